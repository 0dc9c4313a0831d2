module: fray
about: The Individual Level, which is a hero's round in the thick of the fighting.
needs: [table.karma_results, modifiers.strain, modifiers.personal, pipeline.harm_hull, pipeline.give_way]
provides: [pipeline.hero_turn, pipeline.personal_attack, pipeline.recovery_test]

terms:
  at_close_quarters:
    of: [who]
    about: In contact, with no wall between. A flyer counts if it has come down to attack him.
    basis: supplied
    value: >-
      who.fighting and distance(actor, who) == 0 and engaged(actor) and not who.inside and not with.inside
      and (flies or not who.flies or who.swooping or who.aim == actor and who.order != 'shoot')
  personal_damage_step:
    about: The damage step of one person's blow or shot.
    value: if(order == 'shoot', shot_step, damage_step) + modifiers(personal) + effects(damage)
  at_commander:
    about: The hero's opponent is the target's commander.
    value: facing_commander and opponents == target
  is_commander:
    about: The soldier who strikes at the hero is his unit's commander.
    value: target.facing_commander and target.opponents == actor and target.soldiers == 1

pipelines:
  hero_turn:
    about: A hero takes an order, and then fights if he is in the thick of it.
    do:
      - look
      - decide
      - obey
      - id: parted
        when: rival and not term.at_close_quarters(rival)
        set: {rival: nobody}
      - id: clear_of_them
        when: soldiers > 0 and not term.at_close_quarters(opponents)
        set: {soldiers: 0, soldier_damage: 0, facing_commander: false}
      - id: thick_of_it
        when: order != 'shoot'
        target: if(soldiers > 0, opponents, target.side != side and term.at_close_quarters(target), target, term.foe)
        do:
          - {id: in_the_fray, when: term.at_close_quarters(target), do: [reveal, fray]}

  fray:
    - {id: challenge, when: target.hero and not rival, set: {rival: target}}
    - id: luck
      about: He rolls only when he is not in personal combat, unless the option says otherwise.
      basis: printed
      when: target.soft and (option.karma_while_engaged or soldiers == 0 and not rival)
      call: roll_karma
    - id: major_foe
      about: Another hero, a great beast or a structure cannot be passed for Strain.
      basis: supplied
      when: standing > 0 and (rival or target.hard)
      target: if(rival, rival, target)
      call: personal_attack
    - {id: hand_to_hand, when: soldiers > 0 and standing > 0 and target.fighting, call: brawl}

  roll_karma:
    about: On 1 to 5 he meets soldiers, on 6 a passing stroke, and on 7 or more he has a moment to himself.
    do:
      - id: karma_roll
        roll_name: Karma
        about: The Karma die, which costs no Karma.
        basis: printed
        stage: roll
        dice: exploding(highest(karma_die))
      - id: fate
        let:
          event: table.karma_results(step.karma_roll.total).event
          soldiers: min(table.karma_results(step.karma_roll.total).soldiers, target.standing - soldiers)
      - id: meeting
        when: step.fate.soldiers > 0
        call: meet_soldiers
        with:
          men: step.fate.soldiers
          wounded: step.fate.event == 'wounded-soldier'
          may_pay: table.karma_results(step.karma_roll.total).may_pay and not target.major
      - id: passing_stroke
        about: One blow comes at him, and the soldier moves on.
        basis: printed
        when: step.fate.event == 'stroke'
        actor: target
        target: actor
        call: personal_attack
      - id: free_moment
        when: (step.fate.event == 'freedom' or step.fate.event == 'escape') and soldiers == 0 and not rival
        do:
          - id: break_out
            about: He leaves the melee if he is withdrawing, or is hurt enough to use a Recovery Test.
            basis: supplied
            when: >-
              step.fate.event == 'escape'
              and (order == 'withdraw' or damage >= recovery_step and recoveries_used < recovery_tests)
            call: take_a_breath
            otherwise: [heroic_deed]

  meet_soldiers:
    about: One or two soldiers bar his way. He pays Strain to cut them down, or fights them.
    takes: {men: number, wounded: bool, may_pay: bool}
    do:
      - id: price
        about: Strain is reckoned for each opponent, and is never less than nothing.
        basis: printed
        when: input.may_pay
        let:
          each: max(0, modifiers(strain))
          strain: input.men * step.price.each
          wounds: if(step.price.each >= wound_threshold, input.men, 0)
          asked: step.price.strain > 0 and order != 'pay-strain' and order != 'fight-it-out'
      - id: choice
        about: He hears the price and then chooses, unless it is nothing or his order has settled the matter.
        basis: printed
        when: step.price.asked
        say: >-
          {input.men|One|Two} of {target} {input.men|bars|bar} {actor}'s way, at a price of {step.price.strain} Strain.
        call: hear_the_price
        with: {strain: step.price.strain}
      - id: pay
        about: An opponent whose cost reaches the hero's Wound Threshold leaves a Wound.
        basis: supplied
        when: input.may_pay and order != 'fight-it-out' and not step.choice.refused
        do:
          - id: strained
            add: {damage: step.price.strain, wounds: step.price.wounds}
            say:
              - when: step.price.asked and step.price.wounds > 0
                text: "{actor} pays, and cuts through with {step.price.wounds|a Wound|two Wounds}."
              - {when: step.price.asked, text: "{actor} pays, and cuts {input.men|him|them} down."}
              - when: step.price.wounds > 0
                text: >-
                  {actor} cuts down {input.men|one|two} of {target}, for {step.price.strain} Strain
                  and {step.price.wounds|a Wound|two Wounds}.
              - when: step.price.strain > 0
                text: "{actor} cuts down {input.men|one|two} of {target}, for {step.price.strain} Strain."
              - text: "{actor} cuts down {input.men|one|two} of {target} with ease."
          - {id: cut_through, repeat: input.men, do: [down_a_soldier]}
          - succumb
        otherwise:
          - engage
          - id: old_wound
            about: A wounded soldier has taken step 14 damage, but is still on his feet.
            basis: printed
            when: input.wounded and soldiers == 0
            set: {soldier_damage: "min(roll(step(14)), target.unconscious - 1)"}
          - id: square_up
            about: No more than four can get at him.
            basis: supplied
            set: {soldiers: "min(4, soldiers + input.men)"}
            say:
              - {when: input.wounded, text: "{actor} squares up to one of {target}, who is already wounded."}
              - {when: soldiers <= 2, text: "{actor} squares up to {soldiers|one|two} of {target}."}
              - {text: "{actor} now faces {soldiers} of {target}."}

  hear_the_price:
    takes: {strain: number}
    gives: {refused: bool}
    do:
      - {id: answer, stage: ask, question: strain}
      - {id: answered, give: {refused: step.answer.order == 'fight-it-out'}}

  engage:
    - id: new_opponents
      when: opponents != target
      set: {opponents: target, soldier_damage: 0, facing_commander: false}

  take_a_breath:
    - id: slip_away
      when: order == 'withdraw' and term.free_to_move
      stage: move
      away: target
      distance: stride
      flying: flies
      say: "{actor} breaks out of the melee."
    - id: breather
      when: damage > 0 and recoveries_used < recovery_tests
      do:
        - {id: use_a_test, add: {recoveries_used: 1}}
        - recovery_test
        - {id: refreshed, say: "{actor} gets clear for a moment, and recovers {step.recovery_test.healed} damage."}

  recovery_test:
    gives: {healed: number}
    do:
      - id: recovery
        roll_name: a Recovery Test
        about: Toughness, less his Wounds, heals at least a point.
        basis: base-game
        target: nobody
        give: {healed: "min(damage, max(1, roll(step(recovery_step)) - wounds))"}
      - {id: mend, set: {damage: damage - result.healed, lasting_damage: damage}}

  heroic_deed:
    about: With a moment to himself he seeks out an important enemy, rescues a friend, loots or looks about.
    do:
      - id: quarry
        when: deed == 'attack'
        let: {who: "nearest(their_side, it.hero and it.fighting and distance(actor, it) == 0 and not it.with.inside)"}
      - id: seek_a_hero
        about: The important enemy is a hero if one is at hand.
        basis: supplied
        when: step.quarry.who
        target: step.quarry.who
        set: {rival: target, target.rival: "if(target.rival, target.rival, actor)"}
        say: "{actor} cuts a path to {target}."
      - id: seek_the_commander
        about: Otherwise it is the unit's commander, who fights as one of its soldiers.
        basis: supplied
        when: deed == 'attack' and not step.quarry.who and not target.leaderless
        set: {opponents: target, soldiers: 1, soldier_damage: 0, facing_commander: true}
        say: "{actor} cuts a path to the commander of {target}."
      - id: rescue
        about: He brings one of his unit's wounded back to its ranks.
        basis: supplied
        when: deed == 'rescue' and with.wounded > 0
        stage: restore
        of: with
        wounded: 1
        say: "{actor} drags one of {with} out of the press."
      - id: pause
        when: not rival and soldiers == 0 and step.rescue.wounded == 0
        say:
          - {when: deed == 'loot', text: "{actor} stops to strip the dead."}
          - {text: "{actor} has a moment to look over the battle."}

  brawl:
    about: He and the soldiers whom he faces trade one blow each, by initiative.
    do:
      - id: personal_initiative
        roll_name: initiative
        about: The soldiers roll once between them, and the hero wins a tie.
        basis: supplied
        stage: earthdawn.step_test
        at_step: initiative_step + modifiers(personal)
      - id: soldiers_initiative
        roll_name: initiative
        actor: target
        target: actor
        stage: earthdawn.opposed_test
        at_step: initiative_step
        to_beat: step.personal_initiative.total
      - {id: soldiers_first, when: step.soldiers_initiative.level > 0, call: soldiers_strike}
      - {id: hero_strikes, when: standing > 0 and not rival, call: personal_attack}
      - id: soldiers_last
        when: step.soldiers_initiative.level == 0 and target.fighting
        call: soldiers_strike

  soldiers_strike:
    - id: each_soldier
      repeat: soldiers
      until: standing == 0
      do: [{id: soldier_strikes, actor: target, target: actor, call: personal_attack}]

  personal_attack:
    about: One person's blow or shot, by the ordinary rules of combat.
    do:
      - id: stroke
        roll_name: to hit
        about: The attack step against Physical Defense. A hard unit is hit as a soft unit would hit it.
        basis: base-game
        stage: earthdawn.attack_test
        at_step: attack_step + modifiers(personal) + effects(attack)
        difficulty: if(target.hard, term.hull_defense, target.physical_defense)
        defeats_armor_at: if(target.hard, 3 * term.hull_defense, 0)
        say:
          - when: not step.stroke.success and term.is_commander
            text: "The commander of {actor} misses {target}."
          - {when: not step.stroke.success and not hero and not beast, text: "One of {actor} misses {target}."}
          - {when: not step.stroke.success and term.at_commander, text: "{actor} misses the commander."}
          - {when: not step.stroke.success and target.soft, text: "{actor} misses one of {target}."}
          - {when: not step.stroke.success, text: "{actor} misses {target}."}
      - id: hull_blow
        roll_name: damage
        when: step.stroke.success and target.hard
        stage: earthdawn.damage_test
        at_step: round(term.hull_share * term.personal_damage_step)
        armor: if(step.stroke.defeats_armor, 0, term.target_armor)
        say:
          - {when: step.hull_blow.points == 0, text: "{actor} leaves no mark on {target}."}
          - {text: "{actor} {term.verb}s {target} for {step.hull_blow.points} damage."}
      - {id: hull_cut, when: step.hull_blow.points > 0, call: harm_hull, with: {points: step.hull_blow.points}}
      - id: cut
        roll_name: damage
        about: The damage step, less armor.
        basis: base-game
        when: step.stroke.success and not target.hard
        stage: earthdawn.damage_test
        at_step: term.personal_damage_step
        armor: if(step.stroke.defeats_armor, 0, term.target_armor)
        say:
          - {when: step.cut.points == 0 and target.hero, text: "{target}'s armor holds against {actor}."}
          - {when: step.cut.points == 0, text: "{actor} {term.verb}s one of {target}, whose armor holds."}
          - when: target.soft
            text: >-
              {actor} {term.verb}s {term.at_commander|the commander|one} of {target} for
              {step.cut.points} damage.
          - when: not hero and not beast
            text: >-
              {term.is_commander|The commander|One} of {actor} {term.verb}s {target} for
              {step.cut.points} damage{step.cut.points >= target.wound_threshold|, a Wound|}.
          - text: >-
              {actor} {term.verb}s {target} for {step.cut.points}
              damage{step.cut.points >= target.wound_threshold|, a Wound|}.
      - id: hero_cut
        when: step.cut.points > 0 and target.hero
        actor: target
        call: harm_hero
        with: {points: step.cut.points}
      - id: soldier_cut
        when: step.cut.points > 0 and target.soft
        call: harm_soldier
        with: {points: step.cut.points}

  harm_hero:
    takes: {points: number}
    do:
      - {id: bleed, add: {damage: input.points}}
      - id: wound
        about: A blow that reaches his Wound Threshold is a Wound.
        basis: base-game
        when: input.points >= wound_threshold
        add: {wounds: 1}
      - succumb

  succumb:
    - {id: scar, set: {lasting_damage: damage}}
    - id: spent
      about: He falls at his Unconsciousness rating, and dies at his Death rating.
      basis: base-game
      when: damage >= unconscious and standing > 0
      do:
        - {id: standard_falls, when: with.leader == actor, set: {with.leaderless: true}}
        - id: fall
          stage: casualties
          of: actor
          count: 1
          dead: damage >= death
          say: "{actor} {damage >= death|is slain|falls senseless}."
        - destroy

  harm_soldier:
    about: A soldier goes down once his damage reaches his Unconsciousness rating.
    takes: {points: number}
    do:
      - engage
      - {id: soldier_bleeds, add: {soldier_damage: input.points}}
      - id: soldier_falls
        when: soldier_damage >= target.unconscious
        do:
          - id: felled
            set: {target.leaderless: target.leaderless or facing_commander}
            say: "The {facing_commander|commander|soldier} goes down."
          - {id: next_soldier, set: {soldiers: "max(0, soldiers - 1)", soldier_damage: 0, facing_commander: false}}
          - down_a_soldier

  down_a_soldier:
    - id: one_down
      about: A soldier whom a hero downs is one wounded, and 3 damage to his unit.
      basis: supplied
      stage: casualties
      count: 1
    - {id: shaken, add: {target.damage: 3}}
    - id: unit_wavers
      when: target.fighting and (target.damage >= target.retreat or target.standing == 0)
      actor: target
      call: give_way
