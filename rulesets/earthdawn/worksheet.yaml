module: worksheet
about: The design worksheet, from head count and grades to steps and damage ratings.
needs: [table.grades, table.speeds, term.multiplier, term.hauled, toughness_grade]
provides: [speed, maneuverability, melee_attack, firepower_attack, retreat, trashed, loss_threshold, damage, losses]

split:
  at: if(beast, 1, described.structure != 'none' or hard, 0, split_at)
  parts: full

terms:
  graded:
    of: [men, named]
    about: A step for each man, times the grade. Running out of Karma costs a grade.
    basis: printed
    value: round(men * term.multiplier(named, out_of_karma))
  stated_men:
    of: [given]
    about: Stated figures are for the head count beside them, or for one full part of a split unit.
    basis: supplied
    value: max(1, if(not soft, strength, split_at > 0, min(given, split_at), given))
  scaled:
    of: [figure, given, named]
    about: A stated step, in proportion to the men who are there and to any Karma lost.
    basis: supplied
    value: >-
      round(figure * strength / term.stated_men(given)
            * term.multiplier(named, out_of_karma) / term.multiplier(named, 0))

attributes:
  unit:
    split_at:
      type: int
      min: 0
      about: A larger unit fights as parts of this size and one remainder. 0 keeps it whole.
      basis: printed
      value: 20
      sheet: split_at != 20
    strength:
      type: int
      min: 1
      about: The head count that its figures rest on. A beast is worth 10 men and 1 for each level.
      basis: supplied
      value: >-
        max(1, if(beast, 10 + described.level,
                  hard and split_at > 0, min(standing, split_at), standing))
      sheet: beast
    speed:
      type: int
      min: 0
      about: The Speed step, from the chart.
      basis: printed
      value: term.hauled(table.speed_steps(combat_movement))
      when_stated: term.hauled(stated)
      sheet: stride > 0
    stride:
      about: Metres moved in a round, before any Losses.
      metres: true
      basis: printed
      value: >-
        if(speed == 0 and (crewed or undermanned), 0,
           round(0.9144 * table.speeds(speed).yards * option.round_seconds / 10))
      sheet: stride > 0
    miles_a_day:
      type: int
      about: Miles in a march of 8 hours. The travel chart has the rest.
      basis: printed
      value: if(stride > 0, table.speeds(speed).march, 0)
      sheet: troops and stride > 0
    maneuverability:
      type: int
      min: 1
      about: The step for initiative and flanking, and the difficulty of hitting a soft unit.
      basis: printed
      value: >-
        if(crewed, table.hulls(hull).maneuverability,
           max(1, round(1.5 * physical_defense * term.multiplier(maneuver_grade, 0))))
      sheet: troops

    melee_attack:
      type: int
      min: 1
      about: The attack step hand to hand.
      basis: printed
      value: max(1, term.graded(strength, melee_attack_grade))
      when_stated: max(1, term.scaled(stated, stated_for, melee_attack_grade))
      sheet: troops
    melee_damage:
      type: int
      min: 1
      about: The damage step hand to hand.
      basis: printed
      value: max(1, term.graded(strength, melee_damage_grade))
      when_stated: max(1, term.scaled(stated, stated_for, melee_damage_grade))
      sheet: troops

    firers:
      type: int
      min: 0
      about: How many of them shoot.
      basis: printed
      value: if(term.armed_to_shoot, strength, 0)
      when_stated: round(stated * strength / term.stated_men(stated_for))
      sheet: troops and firers > 0 and firers != strength
    firepower_attack:
      type: int
      min: 0
      about: The attack step at range.
      basis: printed
      value: table.armaments(armament).attack else term.graded(firers, firepower_attack_grade)
      when_stated: term.scaled(stated, stated_for, firepower_attack_grade)
      sheet: troops and firers > 0
    firepower_damage:
      type: int
      min: 0
      about: The damage step at range.
      basis: printed
      value: table.armaments(armament).damage else term.graded(firers, firepower_damage_grade)
      when_stated: term.scaled(stated, stated_for, firepower_damage_grade)
      sheet: troops and firers > 0
    missile_range:
      about: The end of long range, in metres. Firepower with no weapon named reaches 200.
      metres: true
      value: >-
        if(firers == 0 or troops and firepower_attack == 0, 0,
           described.missile == 'none' and described.spell == 'none', 200,
           casts_spells, described.spell.range, described.missile.range)
    short_range:
      min: 0
      about: The end of short range, a quarter of the longest shot.
      basis: supplied
      value: missile_range / 4
      sheet: missile_range > 0
    medium_range:
      min: 0
      about: The end of medium range, half of the longest shot.
      basis: supplied
      value: missile_range / 2
      sheet: missile_range > 0

    retreat:
      type: int
      min: 1
      about: The damage at which it scatters. 2 a head, with toughness, and 20 for the fearless.
      basis: printed
      value: max(1, 2 * strength + table.grades(toughness_grade).retreat + 20 * fearless)
      when_stated: max(1, stated + 2 * (strength - term.stated_men(stated_for)))
      sheet: soft or crewed
    trashed:
      type: int
      min: 1
      about: The damage that ends it. 3 a head, with toughness, and 10 for the fearless.
      basis: printed
      value: max(retreat, 3 * strength + table.grades(toughness_grade).trashed + 10 * fearless)
      when_stated: max(retreat, stated + 3 * (strength - term.stated_men(stated_for)))
      sheet: soft
    loss_threshold:
      type: int
      min: 1
      about: The damage in one blow that makes a Loss. A fifth of Trashed.
      basis: printed
      value: max(1, round(trashed / 5))
      when_stated: if(strength == term.stated_men(stated_for), stated, max(1, round(trashed / 5)))
      sheet: soft or crewed
    commander_die:
      type: dice
      about: Rolled when it takes Losses, and a 1 kills the commander. Smaller if he stands out.
      basis: printed
      value: d20
      when_stated: dice(1, max(1, highest(stated)))
      sheet: is_stated(commander_die)

    out_of_karma:
      type: bool
      about: Its adepts have no Karma left, so Melee and Firepower are a grade lower.
      basis: printed
      sheet: out_of_karma
    graded_without_karma:
      type: bool
      about: Whether its steps allow for that yet, since the referee may rule it in mid-battle.
      value: out_of_karma
      bookkeeping: true
    karma_attacks:
      type: int
      min: 0
      about: The attacks that its Karma will last for. 0 is for the whole battle.
      basis: supplied
      sheet: karma_attacks > 0

    damage:
      type: int
      min: 0
      about: Damage taken so far.
      basis: printed
      value: lasting_damage
      state: true
      harm: true
    lasting_damage:
      type: int
      min: 0
      about: The damage that a hero, beast or hull carries to the next battle.
      state: true
      lasting: true
    losses:
      type: int
      min: 0
      about: Losses taken, or a hard unit's Critical hits.
      basis: printed
      state: true
    deaths_owed:
      type: int
      about: Twentieths of a man, carried over from one Loss to the next.
      bookkeeping: true
    leaderless:
      type: bool
      about: Its commander has fallen, so it cannot rally.
      basis: printed
      state: true
