module: descriptions
about: What goes on the worksheet. A unit's grades, pace and armor follow from its description.
needs: [table.grade_names, circle, beast, crewed, term.hull_armor]
provides: [maneuver_grade, melee_attack_grade, toughness_grade, combat_movement, physical_defense, armor, mystic_armor]

# A rank is a number of grades above or below Average. The text only names troops for each grade, so
# these formulas are ours, and examples/grades.yaml holds them to the troops that it names.
tables:
  weapon_ranks:
    about: The damage rank of a hand weapon in human hands.
    basis: supplied
    rows: {unarmed: -2, dagger: -1, club: -1, claws: 0, sword: 0, spear: 0, mace: 0, axe: 0, pike: 0,
           polearm: 0, lance: 0, greatsword: 1}
  missile_ranks:
    about: What a missile adds to the attack rank, and its damage rank.
    basis: supplied
    columns: [attack, damage]
    rows:
      sling: [0, -2]
      javelin: [0, -1]
      shortbow: [0, -1]
      longbow: [0, 0]
      crossbow: [1, 1]
      ballista: [0, 2]
      catapult: [0, 2]
  spell_ranks:
    about: The damage rank of a spell.
    basis: supplied
    rows: {bolt: 1, blast: 2}
  armor_ratings:
    about: Physical armor. Padded is cloth, leather is padded leather, and mail is chain.
    basis: base-game
    rows: {none: 0, padded: 2, leather: 4, scale: 6, mail: 7, plate: 9}

terms:
  skill_rank:
    about: Training, or a rank for every two Circles if that is better.
    basis: supplied
    value: >-
      max(described.training.skill, min(0, described.training.skill) + floor(term.graded_circle / 2))
  archery_rank:
    about: Archer adepts are Good from the First Circle, and Excellent from the Third.
    basis: supplied
    value: >-
      max(term.skill_rank,
          min(0, described.training.skill) + (term.graded_circle >= 1) + (term.graded_circle >= 3))
  graded_circle:
    about: The Circle that grades go by. A level of 2 or more counts as one, adept or not.
    value: max(circle, if(described.level >= 2, described.level, 0))
  size_rank:
    about: A rank for each step of size. Small folk with wings are windlings, and lose two.
    basis: supplied
    value: described.build.size - (described.build.size < 0 and has(described.traits, 'flying') and not mounted)
  shock_rank:
    about: >-
      A warhorse or a couched lance gives one rank. A lance gives two on a great beast, or on a
      warhorse from the Fourth Circle, as the sample cerri have.
    basis: supplied
    value: >-
      if(not mounted, 0, described.weapon != 'lance', described.mount.power >= 4,
         1 + (described.mount.power >= 5 or described.mount.power >= 4 and term.graded_circle >= 4))
  mount_rank:
    about: Whatever full-sized riders hold, a warhorse's charge is Good and a griffin's Excellent.
    basis: supplied
    value: if(described.mount.power >= 4 and described.build.size >= 0, 1 + described.mount.flies, -3)
  missile_rank:
    about: The damage rank of its missile in human hands.
    value: table.missile_ranks(described.missile).damage else min(2, round(described.missile.power - 4.5))
  armed_to_shoot:
    about: It has missiles or spells, or the battle states its Firepower.
    value: >-
      described.missile != 'none' or described.spell != 'none' or armament != 'none'
      or is_stated(firepower_attack) or is_stated(firepower_attack_grade)
      or is_stated(firepower_damage) or is_stated(firepower_damage_grade)

attributes:
  unit:
    maneuver_grade:
      type: word
      values: &grades [legendary, excellent, good, average, fair, poor, pitiful]
      about: Teamwork and agility on open ground. Flyers are Excellent, and veterans or adepts on riding horses Good.
      basis: supplied
      value: >-
        if(group_pattern or flies and not hard, 'excellent',
           mounted and described.mount.power < 4 and (described.training.skill > 0 or circle > 0), 'good',
           'average')
      sheet: soft and not is_stated(maneuverability)
    group_pattern:
      type: bool
      about: Adepts who act as one, and so maneuver at Excellent.
      basis: printed
      sheet: group_pattern
    melee_attack_grade:
      type: word
      values: *grades
      about: Skill hand to hand. It is also the competence that combat options call for.
      basis: supplied
      value: table.grade_names(term.skill_rank)
      sheet: (soft or beast) and not is_stated(melee_attack)
    melee_damage_grade:
      type: word
      values: *grades
      about: The weapon, with ranks for size, quality and a mount. A huge beast has one more, as a behemoth does.
      basis: supplied
      value: >-
        table.grade_names(max(term.mount_rank,
          (table.weapon_ranks(described.weapon) else round((described.weapon.power - 4.5) / 1.5))
          + term.size_rank + (beast and described.build.size >= 2) + described.quality.bonus
          + term.shock_rank))
      sheet: (soft or beast) and not is_stated(melee_damage)
    casts_spells:
      type: bool
      about: Its Firepower is magic, which only Mystic armor stops.
      basis: supplied
      value: described.spell != 'none' and described.missile == 'none'
      sheet: casts_spells
    firepower_attack_grade:
      type: word
      values: *grades
      about: Skill at range. Spells are Good at least, and shooting from the saddle costs a rank.
      basis: supplied
      value: >-
        table.grade_names(if(casts_spells, max(1, term.skill_rank),
          term.archery_rank + (table.missile_ranks(described.missile).attack else 0) - mounted))
      sheet: troops and firers > 0 and armament == 'none' and not is_stated(firepower_attack)
    firepower_damage_grade:
      type: word
      values: *grades
      about: >-
        The spell, or the missile with ranks for quality and size. Size takes none below Poor, and
        does nothing for a siege engine.
      basis: supplied
      value: >-
        table.grade_names(if(casts_spells,
          table.spell_ranks(described.spell) else round(described.spell.power / 5),
          described.quality.bonus + if(described.missile.siege > 0, term.missile_rank,
                                       max(term.missile_rank + term.size_rank, min(term.missile_rank, -2)))))
      sheet: troops and firers > 0 and armament == 'none' and not is_stated(firepower_damage)
    toughness_grade:
      type: word
      values: *grades
      about: >-
        Fair for raw troops, a rank for each Circle past the first, and ranks for size. Riders of great
        beasts gain one up to the Second Circle, as the sample thundra cavalry do.
      basis: supplied
      value: >-
        table.grade_names(term.size_rank + (described.mount.power >= 5 and term.graded_circle <= 2)
          + if(term.graded_circle >= 2, term.graded_circle - 1, described.training.skill < 0, -1, 0))
      sheet: soft and not is_stated(retreat)
    fearless:
      type: bool
      about: Feels neither pain nor fear.
      basis: printed
      value: has(described.traits, 'fearless')
      sheet: fearless and soft

    combat_movement:
      type: int
      min: 0
      about: Yards in a round, for the mounts if it has any.
      basis: supplied
      value: >-
        floor(10 / 0.9144 * if(
          described.structure != 'none', described.structure.speed,
          mounted, described.mount.speed,
          flies, 3 * described.build.speed,
          described.build.speed))
      sheet: not is_stated(speed) and combat_movement > 0
    physical_defense:
      type: int
      min: 1
      about: That of one soldier or mount, or of a hero.
      basis: supplied
      value: >-
        if(troops and mounted, 7,
           max(1, 7 + floor(described.training.skill / 2) + floor(circle / 2)
                  - described.build.size))
      sheet: hero or soft and not is_stated(maneuverability)
    personal_armor:
      type: int
      min: 0
      about: What one soldier wears, with 3 for a shield and 2 for each step of size above a man's.
      basis: supplied
      value: >-
        (table.armor_ratings(described.armor) else round(1.25 * described.armor.protection))
        + 3 * described.shield + 2 * max(0, described.build.size)
      sheet: troops and (mounted and not is_stated(armor) or crewed and personal_armor > 0)
    mount_armor:
      type: int
      min: 0
      about: The hide or barding of its mounts.
      basis: supplied
      value: 4 * described.mount.protection
      sheet: troops and mounted and not is_stated(armor)
    armor:
      type: int
      min: 0
      about: Taken off each blow. Cavalry average rider and mount, and a structure has its hull.
      basis: printed
      value: >-
        if(crewed, term.hull_armor,
           troops and mounted, round((personal_armor + mount_armor) / 2), personal_armor)
    mystic_armor:
      type: int
      min: 0
      about: "Taken off each spell: a point for every two Circles, or half a hull's armor."
      basis: supplied
      value: if(crewed, round(armor / 2), floor(circle / 2))
      sheet: mystic_armor > 0 and any(their_side, it.casts_spells)
