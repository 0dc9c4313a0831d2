module: heroes
about: The numbers and orders of the Individual Level. A unit has the numbers too, for one of its soldiers.
needs: [term.can_close, pipeline.close]
provides: [circle, attack_step, damage_step, unconscious, wounds, table.karma_results, modifiers.strain]

tables:
  karma_dice:
    about: The sides of the Karma die, by race.
    basis: base-game
    rows: {troll: 4, obsidiman: 4, dwarf: 6, elf: 6, tskrang: 6, human: 8, ork: 8, windling: 10}
  karma_results:
    about: What a hero meets in the thick of the fighting, by the roll of his Karma die.
    basis: printed
    columns: [soldiers, may_pay, event]
    rows:
      1: [2, false, soldiers]
      2: [2, true, soldiers]
      3: [1, true, soldiers]
      5: [1, true, wounded-soldier]
      6: [0, false, stroke]
      7: [0, false, freedom]
      8: [0, false, escape]
  weapon_steps:
    about: What a weapon adds to Strength for damage.
    basis: supplied
    rows: {unarmed: 0, dagger: 2, club: 3, claws: 4, mace: 4, spear: 4, pike: 4, sword: 5, axe: 5,
           lance: 5, polearm: 6, greatsword: 7}

terms:
  opponent_engaged:
    about: Troops of the hero's side, his own unit among them, are in contact with the soldier's unit.
    basis: supplied
    value: any(our_side, it.troops and it.fighting and distance(it, target) == 0)

modifiers:
  # The Strain to get past one soldier of the target.
  strain:
    - {name: base cost, about: For any opponent., basis: printed, when: true, add: 1}
    - name: missile weapon
      about: The opponent can shoot.
      basis: printed
      when: target.missile_range > 0 and not target.casts_spells
      add: 2
    - name: high-damage weapon
      about: One that adds 6 steps or more to Strength.
      basis: printed
      when: target.weapon_step >= 6
      add: 1
    - {name: forged weapon, about: Or any superior one., basis: printed, when: target.forged, add: 2}
    - {name: weapon tricks, about: Talents beyond plain blows., basis: printed, when: target.tricks, add: 2}
    - {name: wounded opponent, about: He is hurt already., basis: printed, when: input.wounded, add: -1}
    - name: opponent engaged
      about: He has another combatant to deal with.
      basis: printed
      when: term.opponent_engaged
      add: -1
    - {name: adept, about: His Circle., basis: printed, when: target.circle > 0, add: target.circle}
    - {name: own Wounds, about: 1 for each., basis: printed, when: wounds > 0, add: wounds}

attributes:
  unit:
    circle:
      type: int
      min: 0
      about: The adept's Circle, which is his level. Troops below level 2 are not adepts.
      basis: supplied
      value: if(hero or described.level >= 2, min(15, described.level), 0)
      sheet: circle > 0 and (hero or soft and any(their_side, it.hero))
    weapon_step:
      type: int
      min: 0
      about: What the hand weapon adds to Strength.
      basis: supplied
      value: table.weapon_steps(described.weapon) else round(described.weapon.power)
      sheet: is_stated(weapon_step)
    forged:
      type: bool
      about: Has forged or superior weapons.
      basis: printed
      value: described.quality.bonus > 0
      sheet: forged and troops and any(their_side, it.hero)
    tricks:
      type: bool
      about: Has unusual tricks with a weapon, as elite troops do.
      basis: supplied
      value: described.training.skill >= 2
      sheet: tricks and soft and any(their_side, it.hero)
    major:
      type: bool
      about: Its soldiers are major characters, who cannot be passed for Strain.
      basis: printed
      sheet: major
    initiative_step:
      type: int
      min: 1
      about: Dexterity, in personal combat.
      basis: supplied
      value: 6 + floor(circle / 3)
      sheet: hero
    attack_step:
      type: int
      min: 1
      about: The attack step in personal combat. Dexterity, training and a rank for each Circle.
      basis: supplied
      value: max(1, initiative_step + described.training.skill + max(1, circle))
      sheet: hero or beast
    damage_step:
      type: int
      min: 1
      about: The damage step in personal combat. Strength, the weapon and its quality.
      basis: supplied
      value: >-
        max(1, 6 + floor(circle / 3) + 2 * described.build.size + weapon_step + described.quality.bonus)
      sheet: hero or beast
    shot_step:
      type: int
      min: 1
      about: The damage step of one missile or spell.
      basis: supplied
      value: >-
        if(is_stated(damage_step), damage_step,
           max(1, damage_step - weapon_step
                  + round(if(casts_spells, described.spell.power, described.missile.power))))
      sheet: hero and missile_range > 0
    unconscious:
      type: int
      min: 1
      about: The damage that fells one person. Durability adds 5 for each Circle.
      basis: supplied
      value: max(1, 26 + 5 * circle + 6 * described.build.size)
      sheet: hero
    wounds:
      type: int
      min: 0
      about: A hero's Wounds.
      basis: base-game
      state: true
      lasting: true

  hero:
    race:
      type: word
      values: [troll, obsidiman, dwarf, elf, tskrang, human, ork, windling]
      about: Decides the Karma die. A large hero is a troll, and a small one a dwarf or a windling.
      basis: supplied
      value: if(described.build.size > 0, 'troll', described.build.size == 0, 'human', flies, 'windling', 'dwarf')
      sheet: not is_stated(karma_die)
    karma_die:
      type: dice
      about: Rolled each round in the thick of the fighting. It explodes.
      basis: base-game
      value: dice(1, table.karma_dice(race))
      when_stated: dice(1, max(2, highest(stated)))
    wound_threshold:
      type: int
      min: 1
      about: The damage in one blow, or the Strain for one opponent, that gives a Wound.
      basis: supplied
      value: max(1, 9 + floor(circle / 4) + 2 * described.build.size)
    death:
      type: int
      min: 1
      about: The damage that kills him.
      basis: supplied
      value: unconscious + 8 + circle
    recovery_step:
      type: int
      min: 1
      about: Toughness, rolled to heal damage.
      basis: supplied
      value: max(1, 6 + floor(circle / 3) + described.build.size)
    recovery_tests:
      type: int
      min: 0
      about: Recovery Tests in a day.
      basis: supplied
      value: 2 + floor(circle / 5)
    deed:
      type: word
      values: [attack, rescue, loot, observe]
      about: What he does with a free moment.
      basis: printed
      value: "'attack'"
      sheet: is_stated(deed)

    recoveries_used: {type: int, about: Recovery Tests taken in this battle., state: true}
    rival: {type: unit, about: The enemy hero whom he is fighting., state: true}
    opponents: {type: unit, about: The unit whose soldiers he is fighting., state: true}
    soldiers: {type: int, about: How many of them he faces., state: true}
    soldier_damage: {type: int, about: Damage to the first of them., state: true, harm: true}
    facing_commander: {type: bool, about: The first of them is their commander., state: true}

orders:
  pay-strain:
    about: Close with the enemy, and pay any Strain without being asked, even if it fells him.
    basis: printed
    answers: strain
    target: term.foe
    possible: hero and term.can_close
    do: [close]
  fight-it-out:
    about: Close with the enemy, and fight every soldier blow by blow.
    basis: printed
    answers: strain
    target: term.foe
    possible: hero and term.can_close
    do: [close]
  raise-standard:
    about: A hero takes over a unit whose commander has fallen, so that it can rally.
    basis: printed
    target: if(hero, nearest(our_side, it.leaderless and (it.fighting or it.routed)), nobody)
    possible: >-
      hero and fighting and target.leaderless and target.side == side and soldiers == 0 and not rival
      and (distance(actor, target) <= 2 * stride or term.free_to_move and not term.engaged)
    do:
      - id: take_over
        about: He can run twice his move, since he strikes no blow on the way.
        basis: supplied
        when: distance(actor, target) <= 2 * stride
        set: {target.leaderless: false, target.leader: actor}
        say: "{actor} raises the fallen standard of {target}."
        otherwise:
          - id: run_to_them
            stage: move
            toward: target
            distance: 2 * stride
            flying: flies
            say: "{actor} runs for the standard of {target}."
      - {id: stand_with_them, when: target.fighting and not target.leaderless, stage: join, command: true}
