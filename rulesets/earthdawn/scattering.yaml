module: scattering
about: Earthdawn's morale, and what follows a break. Flight, rallying, pursuit and reserves.
needs: [retreat, trashed, term.pace, pipeline.close, pipeline.melee, pipeline.turn_out]
provides: [astray, term.regrouping, pipeline.give_way, pipeline.find_main_bodies, pipeline.heed_borrowed_morale]

attributes:
  battle:
    anyone_scattered: {type: bool, about: Some unit has broken while its side fought on., bookkeeping: true}
    colours_down: {type: bool, about: A split unit may be without a main body., bookkeeping: true}
  side:
    has_gaps: {type: bool, about: A unit has broken since a reserve last found no gap to fill., bookkeeping: true}
  unit:
    rounds_rallying:
      type: int
      about: Full rounds spent re-forming, clear of the enemy.
      basis: printed
      state: true
    main_body:
      type: unit
      about: Kept by the first part of a split unit. A part of the body that its rallied parts rejoin.
      bookkeeping: true
    astray:
      type: bool
      about: It has rallied apart from its unit, and takes no other order until it is back.
      state: true
    quarry: {type: unit, about: The enemy whom it last broke., state: true}
    broken_by: {type: unit, about: The enemy who last broke it., bookkeeping: true}
    left_a_gap:
      type: bool
      about: It broke, and no reserve has been sent to its place.
      bookkeeping: true
    gap_x: {about: Where it stood when it broke., bookkeeping: true}
    gap_y: {about: Where it stood when it broke., bookkeeping: true}
    relieving: {type: unit, about: The broken unit whose place this reserve is to take., state: true}
    committed: {type: bool, about: A reserve that has gone into the line., state: true}

terms:
  regrouping:
    about: Scattered, and either re-forming or still running.
    value: routed and (term.can_rally or term.fleeing)
  fleeing:
    about: It has scattered, and has not yet run for flight_rounds rounds.
    value: routed and not crewed and rounds_fled < option.flight_rounds
  can_rally:
    about: A scattered soft unit needs a commander to re-form.
    basis: printed
    value: routed and soft and not leaderless and not borrows(morale)
  clear_of:
    of: [enemy]
    about: Farther from the enemy than either of them can move.
    basis: supplied
    value: not enemy or distance(actor, enemy) > max(stride, enemy.stride)
  is_astray:
    about: It is free, and its unit is elsewhere, or in a structure, or fighting without it.
    value: >-
      fighting and whole.main_body.ensign != actor and whole.main_body.fighting and term.free_to_move
      and not engaged(actor)
      and (term.far_from(whole.main_body) or whole.main_body.inside or engaged(whole.main_body))
  far_from:
    of: [unit]
    about: More than 20 m off, and so too far to fall in with it at the end of the round.
    value: distance(actor, unit) > 20
  way_to_the_gap:
    of: [who]
    about: Metres to where a broken unit stood.
    value: sqrt(pow(who.gap_x - x, 2) + pow(who.gap_y - y, 2))

orders:
  rally:
    about: Run to the rear, and re-form once clear of the enemy. It takes a commander.
    basis: printed
    possible: term.can_rally
    do: {regroup: [re_form]}
  flee:
    basis: supplied
    target: nobody
    do:
      regroup: [run_away, {id: tire, add: {rounds_fled: 1}}]
  rejoin:
    about: Parts that have rallied go back to their unit.
    basis: supplied
    target: term.foe
    possible: fighting and astray
    do: [fall_in, melee]
  pursue:
    about: Run down a scattered unit, which cannot strike back, or rally with the enemy so near.
    basis: supplied
    target: if(quarry.routed, quarry, nearest(their_side, it.routed and it.soft))
    possible: >-
      fighting and troops and target.routed and target.soft and term.can_get_at(target) and has_melee
      and term.free_to_move and not term.engaged and not astray
    do:
      - close
      - id: run_down
        when: target.routed and not has_struck and distance(actor, target) == 0 and not term.engaged
        call: attack
        otherwise: [melee]
  reserve:
    about: Wait behind the line, and march into the place of the first unit that breaks.
    basis: printed
    target: term.foe
    possible: >-
      fighting and troops and term.free_to_move and not committed and not term.engaged and not astray
      and (relieving or side.has_gaps or any(friendly_units, it.troops and it.order != 'reserve'))
    do:
      - {id: wait, when: term.may_march, actor: ensign, call: stand_in_reserve}
      - melee

pipelines:
  give_way:
    about: A soft unit that can take no more is cut to pieces, or scatters.
    do:
      - id: trashed
        about: At its Trashed rating a unit is finished, whatever morale is in use.
        basis: printed
        when: damage >= trashed or standing == 0
        say: "{actor} {actor|is|are} cut to pieces."
        do:
          - id: survivors
            about: Its survivors count as wounded.
            basis: supplied
            stage: casualties
            of: actor
            count: standing
          - destroy
        otherwise:
          - id: scatter
            about: At its Retreat rating a unit scatters.
            basis: printed
            part_of: morale
            when: fighting
            stage: rout
            say: "{actor} {actor|breaks and runs|break and scatter}."
      - {id: leave_a_gap, when: has_friends and not fighting, call: open_the_line}

  open_the_line:
    - id: gap
      set:
        left_a_gap: true
        gap_x: x
        gap_y: y
        side.has_gaps: true
        battle.anyone_scattered: true
        battle.lines_shifted: true
    - miss_the_colours
    - {id: off_the_walls, when: routed and inside, set: {inside: nobody}}

  run_away:
    - id: run
      when: routed and stride > 0 and (option.rally_rounds > 1 or not term.can_rally)
      stage: move
      away: side
      distance: term.pace
      flying: flies

  re_form:
    - id: gather
      about: It takes three rounds running with no enemy within a move.
      basis: supplied
      part_of: morale
      when: option.rally_rounds == 1 or term.clear_of(nearest(enemies))
      add: {rounds_rallying: 1}
      otherwise:
        - {id: harried, set: {rounds_rallying: 0}}
        - run_away
    - id: rallied
      about: The survivors come back undamaged, as a new unit of their number.
      basis: printed
      part_of: morale
      when: routed and rounds_rallying >= option.rally_rounds
      do:
        - {id: fresh, set: {damage: 0, rounds_rallying: 0}}
        - id: rebuild
          when: not option.rally_keeps_losses
          do:
            - {id: no_losses, set: {losses: 0}}
            - id: recount
              stage: derive
              attributes: [strength, melee_attack, melee_damage, firers, firepower_attack,
                           firepower_damage, retreat, trashed, loss_threshold]
        - {id: return, stage: rally, say: "{actor} {actor|rallies|rally}, {standing} strong."}
        - back_in_the_fight

  back_in_the_fight:
    - {id: flight_ends, set: {rounds_fled: 0, foe: nobody, left_a_gap: false}}
    - miss_the_colours

  heed_borrowed_morale:
    - id: changes_of_heart
      about: >-
        A unit that another system's morale has routed leaves a gap and runs. One that it has rallied
        keeps its damage and Losses. No rally brings back a hull that is derelict or taken.
      basis: supplied
      scene: unit
      who: if(order == 'flee', fighting, routed)
      ties: seniority
      do:
        - id: past_rallying
          when: hard and fighting and (term.is_derelict(actor) or crew_damage >= retreat)
          stage: rout
          say: "{actor} is in no state to fight."
        - id: broken
          when: routed
          do: [{id: take_flight, set: {order: "'flee'"}}, open_the_line, turn_out]
          otherwise: [back_in_the_fight]

  miss_the_colours:
    - {id: no_main_body, when: in_parts and not whole.main_body.fighting, set: {battle.colours_down: true}}

  find_main_bodies:
    - {id: looked_for, set: {battle.colours_down: false}}
    - id: colours
      about: Of the bodies of a split unit, the main one is the one at blows, or else the largest.
      scene: unit
      who: actor == ensign and fighting and in_parts and not whole.main_body.fighting
      rank: front * depth + if(engaged(actor), 1000000000, 0)
      ties: seniority
      do:
        - {id: raise_colours, set: {whole.main_body: actor}}

  fall_in:
    - id: way_back
      when: term.may_march and whole.main_body.fighting and not term.engaged
      actor: ensign
      target: whole.main_body
      do:
        - id: hurry_back
          when: term.far_from(target) or target.inside
          do:
            - id: come_back
              stage: move
              toward: target
              stop: 5
              distance: term.pace
              flying: flies
              say:
                - {when: bound_for != whole, text: "{actor} {actor|heads|head} back to the ranks."}
            - {id: coming_back, set: {bound_for: whole}}
            - arrive
            - {id: climb_up, when: target.inside and not term.far_from(target), set: {inside: target.inside}}
          otherwise:
            - id: close_up
              when: engaged(target) and target.ensign.foe.fighting
              target: target.ensign.foe
              call: advance

  stand_in_reserve:
    - id: find_a_gap
      when: not relieving and side.has_gaps
      set:
        relieving: best(our_side, -term.way_to_the_gap(it), it.left_a_gap)
        side.has_gaps: relieving != nobody
    - id: fill_the_gap
      about: A reserve marches at the enemy before a gap, as far as the line, which closes its neighbours' flanks.
      basis: supplied
      when: relieving
      target: if(relieving.broken_by.fighting, relieving.broken_by, term.foe)
      do:
        - id: route
          let:
            metres: term.way_to_the_gap(relieving)
            to_contact: distance(actor, target) <= step.route.metres + option.line_gap
        - id: step_up
          stage: move
          toward: target
          distance: if(step.route.to_contact, term.pace, min(term.pace, step.route.metres))
          flying: flies
          say: "{actor} {actor|moves|move} up into the gap left by {relieving}."
        - id: in_line
          set:
            relieving.left_a_gap: false
            committed: step.route.metres <= term.pace or term.way_to_the_gap(relieving) >= step.route.metres
        - arrive
