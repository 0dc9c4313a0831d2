module: attacks
about: One unit attacks another. Damage adds up, and heavy blows are Losses.
needs: [loss_threshold, pipeline.give_way, pipeline.attack_hard_unit, pipeline.personal_attack]
provides: [pipeline.attack, pipeline.harm_troops, pipeline.take_losses, modifiers.attack, modifiers.damage]

terms:
  attack_rating:
    about: The attack step of the weapon in use. Dropped stones take the grade of rocks dumped blind.
    basis: supplied
    value: >-
      if(order == 'shoot', firepower_attack,
         order == 'drop-stones', term.graded(strength, 'pitiful'),
         term.rams, ramming, melee_attack)
  damage_rating:
    about: The damage step of the weapon in use. Dropped stones are Average.
    basis: supplied
    value: >-
      if(order == 'shoot', firepower_damage,
         order == 'drop-stones', term.graded(strength, 'average'),
         term.rams, ramming, melee_damage)
  rams:
    about: A hard unit uses its Ramming step for both attack and damage.
    basis: supplied
    value: hard and ramming > 0 and order != 'board'
  target_stance:
    about: A target on Full Defense is 3 harder to hit, and one in an Aggressive Attack 3 easier.
    basis: printed
    value: >-
      if(target.order == 'full-defense', 3 * term.target_in_melee, target.order == 'aggressive-attack', -3, 0)
  target_in_melee:
    about: Combat options are for melee, so Full Defense is no help to a unit that is only being shot at.
    basis: supplied
    value: order != 'shoot' or opponent(target)
  target_armor:
    about: Mystic armor against spells, and physical armor against the rest.
    basis: base-game
    value: if(term.casting, target.mystic_armor, target.armor)
  casting:
    about: The attack is a spell.
    value: casts_spells and order == 'shoot'
  killed_by:
    of: [points]
    about: The whole men among a twentieth of the target for each Loss, and the fraction carried over.
    basis: supplied
    value: >-
      clamp(floor((target.deaths_owed + floor(points / target.loss_threshold) * target.strength) / 20),
            0, target.standing)
  troops_on_troops:
    about: A unit attacks a soft unit that it can get at.
    value: >-
      not hero and not target.hero and not target.hard and term.can_touch
      and (not target.inside or order == 'board')
  can_get_at:
    of: [whom]
    about: Troops on the ground need missiles to reach any flyer, as the text says of airships.
    basis: supplied
    value: not whom.flies or flies or whom.swooping
  can_touch:
    about: It shoots, or can get at the target hand to hand.
    value: term.can_get_at(target) or order == 'shoot'
  verb:
    about: What the narration calls the attack.
    value: >-
      if(order == 'shoot', if(casts_spells, 'blast', 'shoot'), order == 'drop-stones', 'stone',
         term.rams, 'ram', 'strike')

modifiers:
  attack:
    - name: Losses
      about: Each costs a step, down to step 1.
      basis: printed
      when: losses > 0
      add: -min(losses, term.attack_rating - 1)
    - &flanking
      name: flanking
      about: From 2 to 5 steps, won in this round's flanking test.
      basis: printed
      when: flank_steps != 0 and (flank_steps < 0 or target.whole == flank_foe.whole)
      add: flank_steps
    - &aggressive
      name: Aggressive Attack
      about: 3 steps, paid for with 3 of Maneuverability and a point of damage.
      basis: printed
      when: order == 'aggressive-attack'
      add: 3
    - &led
      name: led from the front
      about: The leader counts as one more man, of his own grade, in the part that he fights beside.
      basis: supplied
      when: leader.with == actor and soft and order != 'drop-stones'
      add: term.graded(1, leader.melee_attack_grade)
    - name: Full Defense
      about: 3 steps are the price of being 3 harder to hit.
      basis: printed
      when: order == 'full-defense'
      add: -3
    - &range
      name: range
      about: Medium range costs 2 steps and long range 3.
      basis: base-game
      when: order == 'shoot' and distance(actor, target) > short_range
      add: if(distance(actor, target) > medium_range, -3, -2)
  damage:
    - name: Losses
      about: Each costs a step, down to step 1.
      basis: printed
      when: losses > 0
      add: -min(losses, term.damage_rating - 1)
    - *flanking
    - *aggressive
    - *led
    - *range
  personal:
    - name: Wounds
      about: Each Wound after the first costs a hero a step.
      basis: base-game
      when: wounds > 1
      add: 1 - wounds
    - *range

pipelines:
  attack:
    about: A test to hit and a test for damage, as between two characters.
    do:
      - {id: one_attack, when: battle.has_approach, set: {has_struck: true}}
      - id: hit
        roll_name: to hit
        about: The attack step against the target's Maneuverability. An Excellent hit ignores armor.
        basis: printed
        when: term.troops_on_troops
        stage: earthdawn.attack_test
        at_step: term.attack_rating + modifiers(attack)
        difficulty: target.defense - target.hampered + term.target_stance
        say:
          - when: not step.hit.success and order == 'drop-stones'
            text: "{actor} {actor|drops|drop} stones on {target}, and {actor|misses|miss}."
          - when: not step.hit.success
            text: "{actor} {term.verb}{actor|s|} at {target}, and {actor|misses|miss}."
      - id: blow
        roll_name: damage
        about: The damage step, less armor.
        basis: printed
        when: step.hit.success
        stage: earthdawn.damage_test
        at_step: term.damage_rating + modifiers(damage)
        armor: if(step.hit.defeats_armor, 0, term.target_armor)
        say:
          - when: step.blow.points == 0
            text: "{actor} {term.verb}{actor|s|} {target}, but nothing gets through the armor."
          - when: term.killed_by(step.blow.points) > 0 and term.verb == 'strike'
            text: >-
              {actor} {actor|cuts|cut} into {target} for {step.blow.points} damage, killing
              {term.killed_by(step.blow.points)}.
          - when: term.killed_by(step.blow.points) > 0
            text: >-
              {actor} {term.verb}{actor|s|} {target} for {step.blow.points} damage, killing
              {term.killed_by(step.blow.points)}.
          - when: step.blow.points >= target.loss_threshold
            text: >-
              {actor} {term.verb}{actor|s|} {target} for {step.blow.points} damage, and
              {actor|shakes|shake} their ranks.
          - when: step.hit.defeats_armor and term.target_armor > 0 and order != 'shoot'
            text: "{actor} {actor|gets|get} past the armor of {target}, for {step.blow.points} damage."
          - text: "{actor} {term.verb}{actor|s|} {target} for {step.blow.points} damage."
      - {id: harm, when: step.blow.points > 0, call: harm_troops, with: {points: step.blow.points}}
      - id: other_targets
        about: Heroes and hard units have rules of their own. A structure takes its garrison's blows.
        basis: supplied
        when: not term.troops_on_troops and term.can_touch
        target: if(target.inside and order != 'board', target.inside, target)
        do:
          - {id: in_person, when: hero or target.hero, call: personal_attack}
          - {id: against_hard, when: troops and target.hard, call: attack_hard_unit}
      - {id: effort, when: order == 'aggressive-attack' or karma_attacks > 0, call: exertion}

  harm_troops:
    about: A blow adds to a soft unit's damage, and may cost it men, its commander and its nerve.
    takes: {points: number}
    do:
      - {id: tally, add: {target.damage: input.points}}
      - id: losses
        about: Each Loss Threshold in one blow is a Loss.
        basis: printed
        when: input.points >= target.loss_threshold
        do:
          - {id: toll, call: take_losses, with: {points: input.points}}
          - id: commander
            roll_name: for the commander
            about: One roll for the blow, however many Losses it caused. A 1 kills him.
            basis: printed
            when: not target.leaderless
            actor: target
            target: nobody
            stage: test
            dice: commander_die
            at_most: 1
            say:
              - when: step.commander.success and leader.with != actor
                text: "Their commander is {step.toll.dead > 0|among the dead|struck down}."
          - id: commander_lost
            about: Not recorded for a unit that fights alone, which could never rally.
            basis: supplied
            when: step.commander.success and target.has_friends
            call: kill_commander
            with: {among_others: step.toll.dead > 0}
      - id: breaking
        when: >-
          target.damage >= target.retreat or target.standing == 0
          or option.rout_on_double_loss and step.toll.losses >= 2
        do:
          - {id: mark_them, when: target.has_friends, set: {ensign.quarry: target, target.broken_by: actor}}
          - {id: give_way, actor: target, call: give_way}

  take_losses:
    about: Each Loss kills a twentieth of the unit or crew, and what is short of a whole man is carried over.
    takes: {points: number}
    gives: {losses: number, dead: number}
    do:
      - {id: reckon, give: {losses: floor(input.points / target.loss_threshold), dead: term.killed_by(input.points)}}
      - id: thinned
        add: {target.losses: result.losses, target.deaths_owed: result.losses * target.strength - 20 * result.dead}
      - {id: deaths, stage: casualties, count: result.dead, dead: result.dead}

  kill_commander:
    about: With its commander dead, a unit cannot rally.
    takes: {among_others: bool}
    do:
      - {id: no_commander, set: {target.leaderless: true}}
      - id: hero_slain
        about: A hero in command runs the risk only with the part that he stands with.
        basis: supplied
        when: target.leader.with == target
        target: target.leader
        say: "{target} is killed at their head."
        do:
          - {id: hero_dies, stage: casualties, count: 1, dead: 1}
          - {id: hero_gone, stage: destroy, of: target}
        otherwise:
          - id: commander_counted
            about: If the blow killed nobody else, he is the man that the next fractions would have made up.
            basis: supplied
            when: not input.among_others
            do:
              - {id: commander_dies, stage: casualties, count: 1, dead: 1}
              - {id: paid_ahead, add: {target.deaths_owed: -20}}

  exertion:
    - id: strain
      about: An Aggressive Attack costs a point of damage.
      basis: printed
      when: order == 'aggressive-attack'
      do:
        - {id: winded, add: {damage: 1}}
        - {id: spent, when: soft and fighting and damage >= retreat, call: give_way}
    - id: karma
      about: Karma lasts for a stated number of attacks.
      basis: supplied
      when: karma_attacks > 0 and troops
      do:
        - {id: spend_karma, add: {karma_attacks: -1}}
        - id: karma_gone
          when: karma_attacks == 0
          do:
            - {id: no_karma, set: {out_of_karma: true}, say: "{actor} {actor|has|have} no Karma left."}
            - regrade

  regrade:
    - id: lower_grades
      stage: derive
      attributes: [graded_without_karma, melee_attack, melee_damage, firepower_attack, firepower_damage]
