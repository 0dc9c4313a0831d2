module: units
about: The numbers of a FANGS unit, and how they follow from a description.
provides: [tactics, damage, melee_damage, damage_dice, melee_dice, armor, hit_points, counts_hit_points, sheltered]

tables:
  weapon_damage:
    about: The most that a hand weapon can do. The sword, spear and lance are printed. A pike is a polearm.
    basis: supplied
    rows: {unarmed: 3, dagger: 6, club: 7, claws: 8, spear: 9, mace: 10, axe: 10, sword: 10,
           lance: 11, pike: 12, polearm: 12, greatsword: 13}
  missile_damage:
    about: The most that a missile can do. The longbow is printed.
    basis: supplied
    rows: {sling: 7, javelin: 9, shortbow: 9, longbow: 12, crossbow: 12, ballista: 16, catapult: 20}
  spell_damage:
    about: The most that a spell can do.
    basis: supplied
    rows: {bolt: 11, blast: 16}
  armor_points:
    about: Padded is soft leather, leather is a jack, and plate is plate mail.
    basis: base-game
    rows: {none: 0, padded: 1, leather: 2, scale: 5, mail: 6, plate: 8}
  damage_die:
    about: The sides of the die that a weapon rolls, by its maximum.
    basis: supplied
    rows: {0: 1, 2: 2, 3: 3, 4: 4, 6: 6, 8: 8}
  skill_names:
    about: >-
      A skill that serves for a weapon which the hero's skills do not name. Archery for the longbow
      is printed.
    basis: supplied
    rows: {shortbow: archery, longbow: archery}

terms:
  armed_to_shoot:
    about: It has a missile or a spell.
    value: described.missile != 'none' or described.spell != 'none'
  can_catch_a_hero:
    about: The enemy has a hero for a Critical to catch.
    value: any(their_side, it.hero)
  hand_weapon_maximum:
    about: Size adds 2 a step above a man's, and quality adds its bonus.
    basis: supplied
    value: >-
      (table.weapon_damage(described.weapon) else round(2.2 * described.weapon.power))
      + 2 * max(0, described.build.size) + described.quality.bonus
  main_weapon_maximum:
    about: The maximum of its missile, its spell or else its hand weapon.
    basis: supplied
    value: >-
      if(described.missile != 'none',
           (table.missile_damage(described.missile) else round(2.5 * described.missile.power))
           + described.quality.bonus,
         described.spell != 'none',
           (table.spell_damage(described.spell) else round(2 * described.spell.power)),
         term.hand_weapon_maximum)
  own_skill:
    about: The weapon skill of a hero, or of the officer who comes with the troops.
    basis: supplied
    value: >-
      min(16, if(hero,
        10 + floor(described.level / 2) + described.training.skill,
        8 + 2 * described.training.skill + max(0, floor((described.level - described.training.level) / 4))))
  damage_roll:
    of: [maximum]
    about: Dice with this maximum, after the pattern of the broadsword's d8+2.
    basis: supplied
    value: if(maximum < 2, maximum, dice(1, table.damage_die(maximum)) + (maximum - table.damage_die(maximum)))

attributes:
  hero:
    skills:
      type: map
      about: A skill for each weapon, and for ride. Any left out is his weapon_skill.
      basis: supplied
      sheet: is_stated(skills)
    tactics_stated:
      type: bool
      about: The battle gives his Tactics outright, so they serve for every unit that he leads.
      basis: supplied
      value: is_stated(tactics)
      sheet: false

  unit:
    main_weapon:
      type: word
      about: The missile or spell if it has one, and otherwise its hand weapon.
      basis: supplied
      value: >-
        if(described.missile != 'none', described.missile,
           described.spell != 'none', described.spell, described.weapon)
      sheet: term.armed_to_shoot
    intelligence:
      type: int
      min: 0
      about: The commander's INT.
      basis: base-game
      value: if(troops and leader, leader.intelligence, 10)
      sheet: not is_stated(tactics)
    weapon_skill:
      type: int
      min: 0
      about: The commander's skill with this unit's main weapon.
      basis: supplied
      value: >-
        if(hero, entry(skills, main_weapon) else term.own_skill,
           leader,
             entry(leader.skills, main_weapon)
             else entry(leader.skills, table.skill_names(main_weapon) else main_weapon)
             else leader.weapon_skill,
           term.own_skill)
      sheet: not is_stated(tactics)
    ride:
      type: int
      min: 0
      about: The commander's Ride. Unless stated, it is 2 short of his skill at arms.
      basis: supplied
      value: >-
        if(hero, entry(skills, 'ride') else max(0, weapon_skill - 2),
           leader, leader.ride, max(0, weapon_skill - 2))
      sheet: (mounted or hero) and not is_stated(tactics)
    tactics:
      type: int
      min: 0
      about: The commander's skill with this unit, for attack and defense.
      basis: printed
      value: >-
        if(troops and leader.tactics_stated, leader.tactics,
           floor(intelligence / 5) + max(weapon_skill, if(mounted, ride, 0)))
    damage:
      type: int
      min: 0
      about: The most that its main weapon can do.
      basis: supplied
      value: term.main_weapon_maximum
    melee_damage:
      type: int
      min: 0
      about: The most that archers and casters can do hand to hand. A stated damage serves for both.
      basis: supplied
      value: if(is_stated(damage), damage, damage - term.main_weapon_maximum + term.hand_weapon_maximum)
      sheet: term.armed_to_shoot
    damage_dice:
      type: dice
      about: The main weapon's damage as it is rolled against a commander.
      basis: supplied
      value: term.damage_roll(damage)
      sheet: troops and term.can_catch_a_hero
    melee_dice:
      type: dice
      about: The same for the hand weapon of archers and casters.
      basis: supplied
      value: if(term.armed_to_shoot, term.damage_roll(melee_damage), damage_dice)
      sheet: troops and term.armed_to_shoot and term.can_catch_a_hero
    shield_armor:
      type: int
      min: 0
      about: The part of its armor that is a shield.
      basis: supplied
      value: if(described.shield, 1, 0)
      sheet: shield_armor > 0
    armor:
      type: int
      min: 0
      about: Damage stopped, shield included. Size adds 1 a step above a man's.
      basis: supplied
      value: >-
        (table.armor_points(described.armor) else described.armor.protection)
        + shield_armor + max(0, described.build.size)
    counts_hit_points:
      type: bool
      about: A hero or a monster, who loses hit points in place of men.
      basis: supplied
      value: hero or has(described.traits, 'monster')
      sheet: false
    hit_points:
      type: int
      min: 1
      about: A character's 10, and 1 for each level after the first. A monster has 10 more for each step of size.
      basis: supplied
      value: 10 + max(0, described.level - 1) + if(hero, 0, 10 * max(0, described.build.size))
      sheet: counts_hit_points
    sheltered:
      type: bool
      about: The crew of a structure, who fight from cover.
      basis: supplied
      value: described.structure != 'none'
      sheet: sheltered
    perch:
      min: 0
      about: Metres above the ground at which a structure's crew and garrison fight. A ram's are under it.
      basis: supplied
      value: if(described.structure == 'ram', 0, described.structure.height)
      sheet: perch > 0
    in_cover:
      type: bool
      about: The referee rules that it fights from cover, wherever it stands.
      basis: printed
      sheet: in_cover
    on_height:
      type: bool
      about: The referee rules that it stands above its foes, unless they have the same ruling.
      basis: printed
      sheet: on_height
    outflanked:
      type: bool
      about: The referee rules that attacks come at its shieldless side.
      basis: printed
      sheet: outflanked
    taken_in_rear:
      type: bool
      about: The referee rules that attacks come from behind it.
      basis: printed
      sheet: taken_in_rear

  place:
    gives_cover:
      type: bool
      about: Troops here fight from cover.
      basis: supplied
      value: described.terrain.cover > 0
    rise:
      about: Metres above the plain.
      basis: supplied
      value: 10 * described.terrain.high
