module: siege
about: Attacks on a hard unit, at its hull, at its crew, or at the creatures that draw it.
needs: [term.hull_share, term.hull_defense, pipeline.harm_troops, pipeline.take_losses]
provides: [pipeline.attack_hard_unit, pipeline.harm_hull, pipeline.turn_out, term.garrison_of, term.is_derelict]

terms:
  garrison_of:
    about: The nearest enemy troops inside a structure.
    of: [structure]
    value: nearest(their_side, it.troops and it.fighting and it.inside == structure)
  is_derelict:
    about: Its damage has reached the point at which it is derelict.
    of: [who]
    value: who.damage >= min(who.derelict, who.destroyed)

pipelines:
  setup:
    - id: old_damage
      about: A hull or beast that has not been mended since it was put out of action takes no part.
      basis: supplied
      scene: unit
      who: hard and fighting and term.is_derelict(actor)
      do:
        - {id: unfit, stage: rout, say: "{actor} is in no state to fight."}
        - turn_out

  attack_hard_unit:
    - id: at_crew
      when: order == 'board' and target.crewed
      call: attack_crew
      otherwise:
        - id: at_haulers
          when: aims_at_haulers and order != 'board' and target.hull == 'tower' and target.hauling_strength > 0
          call: attack_haulers
          otherwise: [attack_hull]

  attack_hull:
    about: An attack on the body of a structure or a great beast.
    do:
      - id: hull_hit
        roll_name: to hit
        about: A soft unit needs three times the target's Maneuverability to defeat its armor.
        basis: printed
        stage: earthdawn.attack_test
        at_step: term.attack_rating + modifiers(attack)
        difficulty: term.hull_defense
        defeats_armor_at: if(term.soft_blow, 3 * term.hull_defense, 0)
        say:
          - when: not step.hull_hit.success and order == 'drop-stones'
            text: "{actor} {actor|drops|drop} stones on {target}, and {actor|misses|miss}."
          - when: not step.hull_hit.success
            text: "{actor} {term.verb}{actor|s|} at {target}, and {actor|misses|miss}."
      - id: hull_blow
        roll_name: damage
        about: A soft unit's damage step is halved, or three quarters with axes against timber.
        basis: printed
        when: step.hull_hit.success
        stage: earthdawn.damage_test
        at_step: round(term.hull_share * (term.damage_rating + modifiers(damage)))
        armor: if(step.hull_hit.defeats_armor, 0, term.target_armor)
        say:
          - when: step.hull_blow.points == 0
            text: "{actor} {term.verb}{actor|s|} {target}, and {actor|leaves|leave} no mark."
          - text: >-
              {actor} {term.verb}{actor|s|} {target} for {step.hull_blow.points}
              damage{step.hull_hit.defeats_armor|, finding a weak spot|}.
      - {id: hull_harmed, when: step.hull_blow.points > 0, call: harm_hull, with: {points: step.hull_blow.points}}

  harm_hull:
    about: A blow adds to a hard unit's damage, which lasts until it is mended.
    takes: {points: number}
    do:
      - {id: hull_tally, set: {target.damage: target.damage + input.points, target.lasting_damage: target.damage}}
      - id: critical_hit
        about: A Critical hit lowers all of its steps by 1, and kills somebody inside.
        basis: printed
        when: input.points >= target.critical
        do:
          - id: holed
            add: {target.losses: 1, target.hampered: 1}
            say: [{when: target.beast, text: "It is a Critical hit, and {target} reels."}]
          - id: occupant
            about: He is one of the garrison, or else any of the crew but the last.
            basis: supplied
            when: target.crewed and (target.standing > 1 or term.garrison_of(target))
            stage: casualties
            of: if(term.garrison_of(target), term.garrison_of(target), target)
            count: 1
            dead: 1
            say: "The Critical hit tears a hole in {target}, and kills one of those inside."
      - id: collapse
        about: If the referee so rules, a destroyed tower falls on the troops at its foot who brought it down.
        basis: supplied
        when: >-
          target.topples and target.hull == 'tower' and target.damage >= target.destroyed
          and soft and term.in_contact and not inside
        actor: target
        target: actor
        do:
          - id: blow
            roll_name: damage
            about: A falling tower does step 25.
            basis: printed
            stage: earthdawn.damage_test
            at_step: 25
            armor: target.armor
            say:
              - when: term.killed_by(step.blow.points) > 0
                text: >-
                  {actor} topples onto {target} for {step.blow.points} damage, killing
                  {term.killed_by(step.blow.points)}.
              - text: "{actor} topples onto {target}, for {step.blow.points} damage."
          - {id: crushed, when: step.blow.points > 0, call: harm_troops, with: {points: step.blow.points}}
      - id: out_of_action
        about: Derelict is out of action. Destroyed kills a beast, and leaves a crew wounded in the wreck.
        basis: supplied
        when: term.is_derelict(target)
        actor: target
        do:
          - id: wreck
            when: damage >= destroyed
            say: "{actor} {beast|falls dead|is destroyed}."
            do:
              - {id: in_the_wreck, stage: casualties, of: actor, count: standing, dead: "if(beast, standing, 0)"}
              - destroy
            otherwise:
              - {id: abandon, stage: rout, say: "{actor} {beast|is driven from the field|is derelict}."}
          - turn_out

  turn_out:
    - id: evict
      about: The garrison of a lost structure fights on in the open.
      basis: supplied
      when: garrisoned
      each: our_side
      where: it.inside == actor
      do:
        - {id: into_the_open, set: {target.inside: nobody}}

  attack_crew:
    about: Boarders go at the crew of a structure that has no garrison.
    do:
      - id: crew_hit
        roll_name: to hit the crew
        about: Boarders and crew fight as two soft units.
        basis: printed
        stage: earthdawn.attack_test
        at_step: term.attack_rating + modifiers(attack)
        difficulty: round(1.5 * target.physical_defense)
        say:
          - when: not step.crew_hit.success
            text: "The crew of {target} hold off {actor}."
      - id: crew_blow
        roll_name: damage
        when: step.crew_hit.success
        stage: earthdawn.damage_test
        at_step: term.damage_rating + modifiers(damage)
        armor: if(step.crew_hit.defeats_armor, 0, target.personal_armor)
        say: "{actor} {actor|falls|fall} on the crew of {target}, for {step.crew_blow.points} damage."
      - {id: crew_tally, add: {target.crew_damage: step.crew_blow.points}}
      - id: crew_losses
        when: step.crew_blow.points >= target.loss_threshold
        do:
          - {id: toll, call: take_losses, with: {points: step.crew_blow.points}}
          - id: crew_thinned
            add: {target.losses_aboard: step.toll.losses}
            say:
              - {when: step.toll.dead > 0, text: "{step.toll.dead} of the crew {step.toll.dead|dies|die}."}
      - id: taken
        about: A structure whose crew reaches its Retreat rating is out of action.
        basis: supplied
        when: target.crew_damage >= target.retreat
        actor: target
        do:
          - {id: give_up, stage: rout, say: "{actor} is taken."}
          - turn_out

  attack_haulers:
    about: An attack on the creatures that draw a war tower slows it, and does the hull no harm.
    do:
      - id: hauler_hit
        roll_name: to hit the haulers
        about: The haulers are a soft target, at the tower's lower Maneuverability and with Armor 8.
        basis: printed
        stage: earthdawn.attack_test
        at_step: term.attack_rating + modifiers(attack)
        difficulty: max(1, target.maneuverability - target.hampered)
        say:
          - when: not step.hauler_hit.success
            text: "{actor} {term.verb}{actor|s|} at the haulers of {target}, and {actor|misses|miss}."
      - id: hauler_blow
        roll_name: damage
        when: step.hauler_hit.success
        stage: earthdawn.damage_test
        at_step: term.damage_rating + modifiers(damage)
        armor: if(step.hauler_hit.defeats_armor or term.casting, 0, 8)
        say: "{actor} {term.verb}{actor|s|} the haulers of {target} for {step.hauler_blow.points} damage."
      - {id: hauler_tally, add: {target.hauler_damage: step.hauler_blow.points}}
      - id: haulers_fall
        about: Every 12 damage brings down 11 points of Strength, which is one thundra.
        basis: supplied
        when: target.hauler_damage >= 12
        actor: target
        do:
          - id: unyoke
            set:
              hauling_strength: max(0, hauling_strength - 11 * floor(hauler_damage / 12))
              hauler_damage: mod(hauler_damage, 12)
          - id: slow_down
            stage: derive
            attributes: [speed, stride]
            say:
              - {when: speed == 0, text: "{actor} grinds to a halt."}
              - {text: "{actor} slows to Speed {speed}."}
