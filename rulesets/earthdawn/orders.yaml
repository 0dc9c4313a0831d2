module: orders
about: What a unit can be told to do. It moves and strikes in one turn, as one body.
needs: [astray, term.pace, pipeline.deliver, pipeline.flanking_test]
provides: [term.can_close, term.may_march, pipeline.close, pipeline.melee, pipeline.arrive]

terms:
  can_close:
    about: It could get at the target hand to hand.
    value: fighting and target.fighting and term.can_get_at(target)
  competent:
    about: The competence that combat options call for is a Melee attack grade of Average or better.
    basis: supplied
    value: >-
      troops and not crewed and not inside and not astray and table.grades(melee_attack_grade).rank >= 0
  pinned:
    about: Held in melee. Hard units and garrisons shoot regardless.
    value: not hard and not inside and not with.inside and term.engaged and not term.foe.crewed
  within_a_move:
    about: It could reach the target this round, over open ground.
    value: distance(actor, target) <= stride and distance(actor, target) <= term.pace
  may_march:
    about: A unit moves once in a round, as one body, when the first of its parts has a turn.
    basis: supplied
    value: not ensign.has_acted and moved == 0 and term.free_to_move
  should_go_wide:
    about: A flanker goes round unless he starts within a move of an open front.
    value: >-
      order == 'flank' and goes_round and (engaged(target) or term.may_ride_round)
      and (bound_for.whole == target.whole or engaged(target, 'front') or not term.within_a_move)

orders:
  attack:
    basis: printed
    possible: term.can_close and not astray
  charge:
    about: Rush an enemy within one move. The grades of riders already count the shock.
    basis: supplied
    possible: >-
      term.can_close and battle.gap > 0 and distance(actor, target) >= option.run_up
      and term.within_a_move and term.free_to_move and not term.engaged
      and (flies or way(actor, target) <= term.pace) and not astray
      and (not engaged(target) or can_reach(actor, target))
    do: [close, melee]
  shoot:
    basis: printed
    possible: fighting and term.in_range and target.fighting and not term.pinned and not astray
    do:
      - id: caught
        about: Archers who are reached before their turn must fight hand to hand.
        basis: supplied
        when: term.pinned
        do:
          - {id: draw_steel, set: {order: "'attack'"}}
          - melee
        otherwise:
          - {id: take_aim, when: term.may_march and not engaged(actor), actor: ensign, stage: face}
          - id: loose
            when: term.in_range and target.fighting
            target: part_facing(actor, target)
            call: deliver
  flank:
    about: Close, try to turn the enemy's flank if it is open, and fight.
    basis: printed
    possible: term.can_close and not astray
    with: {by_surprise: hidden or target.surprised, goes_round: true}
    do:
      - close
      - id: at_the_flank
        when: troops and term.free_to_move
        target: opponent(actor, target)
        do:
          - id: try_the_flank
            when: >-
              target.troops and not target.inside and term.can_get_at(target) and flank_foe != target
              and term.open_flank
            call: flanking_test
      - melee
  aggressive-attack:
    about: 3 more steps of attack and damage, for 3 of Maneuverability and a point of damage.
    basis: printed
    target: term.foe
    possible: term.can_close and term.competent
    do: [close, melee]
  full-defense:
    about: Stand and fight, 3 harder to hit and with 3 fewer steps of attack.
    basis: printed
    target: term.foe
    possible: fighting and term.competent
    do: [stand_fast, melee]
  hold:
    about: Stay put, shoot whoever is in range, and fight whoever comes. An ambush keeps still.
    basis: supplied
    possible: fighting and not astray
    with: {order: "if(term.in_range and not hidden and target.fighting and not term.pinned, 'shoot', 'hold')"}
    do:
      - stand_fast
      - id: from_the_walls
        about: A garrison that holds has only stones for those who come beneath it.
        basis: supplied
        when: inside and inside.stride == 0 and opponent(actor) and not opponent(actor).flies
        set: {order: "'drop-stones'"}
      - melee
  move:
    basis: supplied
    possible: fighting and term.free_to_move and destination and distance(actor, destination) > 1 and not astray
    do:
      - id: set_out
        when: term.may_march and not term.held_fast
        actor: ensign
        do:
          - id: march
            stage: move
            toward: destination
            distance: term.pace
            flying: flies
            say:
              - {when: bound_for != destination, text: "{actor} {actor|makes|make} for {destination}."}
          - {id: marching, set: {bound_for: destination}}
          - arrive
      - melee
  withdraw:
    about: Fall back without striking, and leave the field at its edge. A hero in the thick of it must first break out.
    basis: supplied
    do:
      - id: retire
        when: term.may_march and (troops or not term.engaged)
        actor: ensign
        do:
          - id: give_ground
            stage: move
            away: target
            distance: term.pace
            flying: flies
            leave: true
            say:
              - {when: bound_for != side and fighting, text: "{actor} {actor|falls|fall} back from {target}."}
          - {id: falling_back, set: {bound_for: side}}
          - arrive
  board:
    about: Go at the people in a structure, or at those who have come aboard, as soft units.
    basis: printed
    target: term.foe
    possible: >-
      term.can_close and troops and not beast
      and (target.crewed or target.inside or target == term.boarders)
    do:
      - close
      - id: come_aboard
        when: term.in_contact and target.fighting
        do:
          - id: deck
            let:
              structure: if(target.inside, target.inside, target)
              garrison: term.garrison_of(step.deck.structure)
          - id: foothold
            when: >-
              step.deck.structure.crewed and not step.deck.structure.boarded_by.fighting
              and target.ensign != term.boarders.ensign
            target: step.deck.structure
            set: {target.boarded_by: actor}
            say: "{actor} {actor|boards|board} {target}."
          - id: deck_fight
            target: part_facing(actor, if(target.crewed and step.deck.garrison, step.deck.garrison, target))
            call: deliver
  drop-stones:
    about: Defenders with no missiles drop what they can on those at the foot of the wall.
    basis: supplied
    target: term.foe
    possible: fighting and troops and (inside or crewed) and term.touches and not target.flies
    do:
      - id: overhead
        target: opponent(actor, target)
        do:
          - {id: let_fall, when: target and not target.flies, call: deliver}
  sally:
    about: A garrison leaves its structure.
    basis: supplied
    target: term.foe
    possible: fighting and troops and inside
    do:
      - id: come_out
        when: inside
        actor: ensign
        target: inside
        set: {inside: nobody, battle.lines_shifted: true}
        say: "{actor} {actor|comes|come} out of {target}."

pipelines:
  close:
    - id: approach
      when: term.may_march and (side.picks_foes or not engaged(actor, 'front'))
      actor: ensign
      do:
        - {id: free, when: not term.held_fast and not term.touches, call: advance, otherwise: [wheel]}

  advance:
    - id: advance
      about: Archers stop once they are well in range, and others go on to contact.
      stage: move
      toward: target
      distance: >-
        if(keeps_line and order == 'attack' and side.line_pace > 0, min(term.pace, side.line_pace), term.pace)
      stop: if(crewed, 0, term.halts_at)
      around: term.should_go_wide
      flying: flies
      say:
        - when: order == 'charge'
          text: "{actor} {actor|charges|charge} {target}."
        - when: bound_for.whole != target.whole and order == 'pursue'
          text: "{actor} {actor|pursues|pursue} {target}."
        - when: bound_for.whole != target.whole and order == 'flank' and goes_round and not engaged(actor)
          text: "{actor} {actor|works|work} round the flank of {target}."
        - when: bound_for.whole != target.whole
          text: "{actor} {actor|advances|advance} on {target}."
    - {id: advancing, set: {bound_for: target}}
    - id: circling
      when: order == 'flank' and goes_round and distance(actor, target) <= stride
      add: {ridden_round: stride}
    - arrive

  stand_fast:
    - id: on_guard
      when: not engaged(actor, 'front') and not crewed and term.may_march
      actor: ensign
      do:
        - {id: turn_about, when: not engaged(actor), stage: face, otherwise: [wheel]}

  wheel:
    - {id: turn_to_fight, when: not crewed, call: face_about}
    - {id: wheeled, when: in_parts, set: {battle.lines_shifted: true}}

  arrive:
    - {id: shift, when: moved > 0 and engaged(actor), set: {battle.lines_shifted: true}}
    - {id: new_ground, when: battle.has_terrain, call: find_footing}
    - {id: climb_away, when: swooping, set: {swooping: false}}
    - {id: halted, when: side.picks_foes, call: look}

  melee:
    - id: blows
      about: A part fights whoever it is in contact with, and its target for choice.
      target: if(crewed and not engaged(actor), target, opponent(actor, if(target.fighting, target, term.foe)))
      do:
        - id: covering_fire
          about: A structure that cannot ram shoots as it goes.
          basis: supplied
          when: crewed and target.fighting and term.in_range and not (has_melee and term.in_contact)
          set: {order: "'shoot'"}
        - id: strike
          about: Between troops and a hero the Karma die decides, in the hero's turn.
          basis: supplied
          when: >-
            if(crewed, order == 'shoot' or has_melee and term.in_contact, not hero)
            and target.fighting and (target.troops or beast or order == 'shoot')
          do:
            - id: swoop
              when: option.swooping_flyers and flies and not crewed
              set: {swooping: true}
            - deliver
