module: units
about: A unit's character sheet, and how it follows from a description.
needs: [mounted, flies, missile_range, storms]
provides: [attack_level, missile_level, defense_level, damage_capacity, solitary, worth, term.skill]

tables:
  grades:
    about: What each grade of damage adds.
    basis: printed
    rows: {light: 0, medium: 5, heavy: 10, extreme: 20, great: 40, tremendous: 60}
  grade_by_power:
    about: A weapon's grade, by its neutral power. Spears and swords are heavy, and longbows extreme.
    basis: supplied
    rows: {0: light, 3: medium, 4: heavy, 7: extreme, 10: great, 14: tremendous}
  missile_grades:
    about: The grades of missiles and spells, and whether they wound with the point. The longbow is printed.
    basis: supplied
    columns: [grade, thrusts]
    rows:
      sling: [heavy, false]
      javelin: [heavy, true]
      shortbow: [heavy, true]
      longbow: [extreme, false]
      crossbow: [extreme, false]
      ballista: [great, false]
      catapult: [tremendous, false]
      bolt: [heavy, true]
      blast: [extreme, false]
  bonuses:
    about: A thrusting weapon's extra damage, a shield's parry, and the cost of a pip above the norm.
    basis: printed
    rows: {thrusting: 5, parry: 5, pip: 10}
  steel:
    about: Damage for the make of the arms. Magic arms count as black steel, which is printed.
    basis: supplied
    rows: {crude: -2, common: 0, superior: 3, magic: 10}
  armor_levels:
    about: Leather is light protection, as printed, and plate is medium.
    basis: supplied
    rows: {none: 0, padded: 3, leather: 5, scale: 6, mail: 7, plate: 10}
  norms:
    about: The printed attributes of the Dris, taken as the racial norm.
    basis: supplied
    rows: {pf: 1, ma: 1, in: 2, iu: 0, py: 0, mp: 0}

terms:
  skill:
    of: [name, usual]
    about: A skill from the sheet. Troops with no list of skills have the usual level.
    basis: supplied
    value: if(size(skills) > 0, entry(skills, name) else 0, usual)
  experience:
    about: Pips gained by levels, one for every two of a hero's and every three beyond a unit's training.
    basis: supplied
    value: >-
      if(hero, 1 + floor(described.level / 2),
         max(0, floor((described.level - described.training.level) / 3)))
  skill_at_arms:
    about: Regulars have 2, like the Dris. Training and experience add to it, up to 9.
    basis: supplied
    value: clamp(2 + described.training.skill + term.experience, 0, 9)
  launcher:
    about: Its missile, or else its spell.
    value: if(described.missile != 'none', described.missile, described.spell)
  burst:
    about: One shot catches a man, and a spell one more for each 2 of its area.
    basis: supplied
    value: if(described.missile == 'none', 1 + floor(described.spell.area / 2), 1)
  weapon_skill:
    about: Its skill with its hand weapon.
    value: term.skill(described.weapon, term.skill_at_arms)
  missile_skill:
    about: Its skill with its missile or spell, or 0 with neither.
    value: if(term.launcher == 'none', 0, term.skill(term.launcher, term.skill_at_arms))
  shield_skill:
    about: Its skill with a shield, or 0 with none.
    value: term.skill('shield', if(described.shield, term.skill_at_arms, 0))
  marching:
    about: >-
      Its Marching skill: 2, or less for troops below regular training.
    value: term.skill('marching', clamp(2 + described.training.skill, 0, 2))
  scouting_skill:
    about: >-
      Its Scouting skill: 6 for scouts, and 1 for others.
    value: term.skill('scouting', if(has(described.traits, 'scouts'), 6, 1))
  pips:
    of: [value, name]
    about: The points by which a characteristic is above its race's norm.
    value: max(0, value - (entry(racial_norms, name) else table.norms(name)))

attributes:
  unit:
    pf:
      type: int
      about: The physical attribute behind marching and strength. Size adds to it.
      basis: supplied
      value: table.norms('pf') + max(0, described.build.size)
    ma:
      type: int
      about: The attribute behind weapon skills. A hero gains a pip every three levels.
      basis: supplied
      value: table.norms('ma') + if(hero, floor(described.level / 3), 0)
    in: {type: int, about: The attribute behind scouting and survival., basis: printed, value: table.norms('in')}
    iu: {type: int, about: Only adds to the cost., basis: printed, value: table.norms('iu'), sheet: iu != 0}
    py: {type: int, about: Can help a power or a rally., basis: printed, value: table.norms('py'), sheet: py != 0}
    mp: {type: int, about: Can help a power., basis: printed, value: table.norms('mp'), sheet: mp != 0}
    racial_norms:
      type: map
      about: The attributes that its race has for nothing, where they differ from a Borigonian's.
      basis: printed
      sheet: size(racial_norms) > 0
    skills:
      type: map
      about: Its skills. Each weapon's is named as the weapon is.
      basis: printed
      sheet: size(skills) > 0
    speed_factor:
      type: int
      min: 0
      about: >-
        Rolled to react, and the most steps in a declaration. It is 1, with 1 more for training above
        a regular's, and 1 for heroes, riders and flyers.
      basis: supplied
      value: 1 + (described.training.skill > 0) + (hero or mounted or flies)
    damage_capacity:
      type: int
      min: 0
      about: Adds to its melee damage and comes off all that it suffers. A soldier has 3.
      basis: supplied
      value: >-
        3 + if(described.build.size > 0, 3, 1) * described.build.size
        + if(solitary, floor(described.level / 2), term.experience)
    morale:
      type: int
      about: Rolled to shed suppression. Regulars have 10.
      basis: supplied
      value: 10 + 2 * described.training.skill

    attack_level:
      type: int
      about: The weapon's skill and the two best of MA, PF, Strength, Marching and Shield.
      basis: supplied
      value: term.weapon_skill + two_best(ma, pf, term.skill('strength', 0), term.marching, term.shield_skill)
    missile_level:
      type: int
      about: The missile's skill and the two best of MA, PF, IN, Stealth and Perception.
      basis: supplied
      value: term.missile_skill + two_best(ma, pf, in, term.skill('stealth', 0), term.skill('perception', 0))
      sheet: missile_range > 0
    defense_level:
      type: int
      about: Shield, MA and the shield's parry, or else the weapon's skill and MA. A hero has his bare skill.
      basis: supplied
      value: >-
        if(hero and option.hero_defense == 'bare', term.weapon_skill,
           described.shield, term.shield_skill + ma + table.bonuses('parry'),
           term.weapon_skill + ma)

    steel:
      type: int
      about: Damage for the make of its arms. Black steel is 10.
      basis: supplied
      value: table.steel(described.quality) else 3 * described.quality.bonus
      sheet: steel != 0
    magic_damage: {type: int, about: Damage for enchantments on its arms., basis: printed, sheet: magic_damage != 0}
    weapon_damage:
      type: int
      about: The grade, with thrusting, steel and magic. Two hands on a cutting weapon do as well as a point.
      basis: supplied
      value: >-
        table.grades(table.grade_by_power(described.weapon.power)) + steel + magic_damage
        + if(described.weapon.thrusts > 0 or described.weapon.hands > 1, table.bonuses('thrusting'), 0)
    missile_damage:
      type: int
      about: The same for its missile or spell.
      basis: supplied
      value: >-
        table.grades(table.missile_grades(term.launcher).grade
                     else table.grade_by_power(1.6 * max(described.missile.power, described.spell.power)))
        + if(table.missile_grades(term.launcher).thrusts else false, table.bonuses('thrusting'), 0)
        + steel + magic_damage
      sheet: missile_range > 0
    missile_range:
      about: The longest shot, in metres, which is 200 for a missile of which only the damage is stated.
      metres: true
      value: >-
        if(described.missile != 'none', described.missile.range,
           described.spell != 'none', described.spell.range,
           is_stated(missile_damage), 200, 0)
    armor_level:
      type: int
      min: 0
      about: Damage stopped by armor.
      basis: supplied
      value: table.armor_levels(described.armor) else round(1.25 * described.armor.protection)
    armor_at:
      type: map
      about: The armor on any location where it differs from armor_level.
      basis: printed
      sheet: size(armor_at) > 0
    other_protection:
      type: int
      about: Damage stopped by anything else, such as magic, a mount's bulk, or the timbers of a tower or ram.
      basis: supplied
      value: described.mount.protection + if(storms, described.structure.protection, 0)
      sheet: other_protection != 0
    scale: {type: int, min: -3, max: 3, about: "Its game scale, a man's being 0.", basis: printed, sheet: scale != 0}

    formation:
      type: word
      values: [line, column, loose]
      about: A line or column is a mass to shoot into. A column fights with half its frontage.
      basis: supplied
      value: if(solitary or has(described.traits, 'scouts'), 'loose', 'line')
      sheet: not solitary
    solitary:
      type: bool
      about: A hero or monster, who is not a body of men.
      basis: supplied
      value: hero or has(described.traits, 'monster')
      sheet: false
    worth:
      type: int
      min: 1
      about: How many men a monster counts as, in the blows that it deals and the hits that it can take.
      basis: supplied
      value: if(solitary and troops, max(1, floor(described.level / 2) + described.build.size), 1)
      sheet: worth > 1

    base_cost:
      min: 0
      about: The cost of a hundred, which is the sum of their skills and 10 for each pip above the norm.
      basis: supplied
      value: >-
        if(size(skills) > 0, sum(skills),
           term.weapon_skill + term.missile_skill + term.shield_skill + term.marching + term.scouting_skill)
        + table.bonuses('pip') * (term.pips(pf, 'pf') + term.pips(ma, 'ma') + term.pips(in, 'in')
                                  + term.pips(iu, 'iu') + term.pips(py, 'py') + term.pips(mp, 'mp'))
      sheet: troops
    cost:
      min: 0
      about: The base cost, in proportion to its size.
      basis: printed
      value: base_cost * count / 100
      sheet: troops
    sub_units:
      type: int
      min: 0
      max: 12
      about: How many parts of it can be detached. Until then, one declaration serves for all.
      basis: printed
      sheet: sub_units > 0
    sub_unit_size:
      type: int
      min: 1
      about: The men in each of them.
      basis: supplied
      value: max(1, floor(count / (sub_units + 1)))
      sheet: sub_units > 0

split: {at: 0, spare: sub_units}
