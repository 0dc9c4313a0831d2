module: orders
about: The standard orders, each with a phase for moving and one for fighting.
needs: [stride, mounted, flies, missile_range, term.in_range, term.free_to_move, term.should_go_round, pipeline.attack]
provides: [order.attack, order.charge, order.shoot, order.flank, order.hold, order.move, order.withdraw, order.rally,
           order.flee, term.foe, term.engaged, term.fleeing, term.ambush_ready]

options:
  run_up:
    default: 15
    min: 1
    about: Metres of open ground that a charge needs.
    basis: supplied
  flight_rounds:
    default: 3
    min: 0
    about: Rounds for which routed troops run before they are out of reach.
    basis: supplied

attributes:
  unit:
    rounds_fled:
      type: int
      about: Rounds spent running since it routed.
      state: true

terms:
  foe:
    about: The enemy that a unit fights unless told otherwise.
    value: nearest(enemies)
  in_contact:
    about: This part of the unit can strike the target, face to face or by lapping round.
    value: files(actor, target) > 0
  target_remains:
    about: Where turns come one at a time, the enemy chosen earlier may have been destroyed since.
    value: target.fighting or target.routed
  engaged:
    about: Some of the unit is at blows.
    value: engaged(actor)
  has_a_shot:
    about: The target is in range and still in the fight, and no enemy is in contact.
    value: term.in_range and term.target_remains and not term.engaged
  fleeing:
    about: It has routed, and has not yet run for flight_rounds rounds.
    value: routed and rounds_fled < option.flight_rounds
  coming_on:
    about: The target has no missiles, and is on its way here or has yet to show its mind.
    value: >-
      target.missile_range == 0
      and (target.order == 'none'
           or target.aim.ensign == ensign and (target.order == 'attack' or target.order == 'charge'))
  charge_reach:
    about: Riders also charge a foe whose own advance will bring it within their move.
    value: stride + if(mounted and term.coming_on, target.stride, 0)
  under_way:
    about: Already advancing on the target, and so in need of no run-up.
    value: bound_for.ensign == target.ensign and (order == 'attack' or order == 'charge')
  ambush_ready:
    about: >-
      An ambush is sprung on an enemy within one move, within half a bowshot for archers, or at
      blows with a friend.
    value: >-
      distance(actor, target) <= max(stride, missile_range / 2)
      or engaged(target)

orders:
  attack:
    about: Close with the enemy and fight.
    target: term.foe
    possible: fighting and (target.fighting or target.routed)
    with: {keeps_line: false}
    do:
      move: [close]
      fight: [melee]
  charge:
    about: Rush an enemy within one move.
    target: term.foe
    possible: >-
      fighting and target.fighting and battle.gap > 0 and term.free_to_move
      and not term.engaged and (distance(actor, target) >= option.run_up or term.under_way)
      and if(flies, distance(actor, target), way(actor, target)) <= term.charge_reach
      and (not engaged(target) or can_reach(actor, target))
    do:
      move:
        - id: rush
          stage: move
          toward: target
          around: term.should_go_round
          distance: stride
          flying: flies
          say: "{actor} {actor|charges|charge} {target}."
        - {id: rushing, set: {bound_for: target}}
      fight: [melee]
  shoot:
    about: Stand and loose missiles or spells.
    target: term.foe
    possible: fighting and term.has_a_shot
    do:
      move: [face]
      fight:
        - {id: attack, when: term.target_remains, call: attack}
        - reveal
  flank:
    about: Go round to the enemy's side, and fight there.
    target: term.foe
    possible: fighting and target.fighting
    do:
      move:
        - id: wheel
          when: term.free_to_move and not term.engaged
          stage: move
          toward: target
          around: engaged(target) or term.may_ride_round
          distance: stride
          flying: flies
          say:
            - when: bound_for.ensign != target.ensign
              text: "{actor} {actor|works|work} round the flank of {target}."
        - id: wheeling
          when: not term.engaged
          set: {bound_for: target}
          add: {ridden_round: "if(distance(actor, target) <= stride, stride, 0)"}
      fight: [melee]
  hold:
    about: Stay put, and shoot or fight whoever comes.
    target: term.foe
    possible: fighting
    do:
      move:
        - id: turn
          about: A line does not turn its flank to the enemy for a foe whom its neighbour is fighting.
          when: not term.engaged and not engaged(target)
          stage: face
        - id: stand_to
          about: Those who lie in wait keep their arrows.
          when: term.has_a_shot and not hidden
          set: {order: "'shoot'"}
      fight: [melee]
  move:
    about: March to a place, fighting only those who bar the way.
    target: term.foe
    to: side.goal
    possible: fighting and term.free_to_move and destination and distance(actor, destination) > 1
    do:
      move:
        - id: march
          when: not term.held_fast
          stage: move
          toward: destination
          distance: stride
          flying: flies
          say:
            - {when: bound_for != destination, text: "{actor} {actor|makes|make} for {destination}."}
        - {id: marching, when: not term.held_fast, set: {bound_for: destination}}
      fight: [melee]
  withdraw:
    about: Fall back from the enemy without striking, and leave the field at its edge.
    target: nearest(enemies)
    possible: fighting and target and term.free_to_move
    do:
      move:
        - id: fall_back
          stage: move
          away: target
          distance: stride
          flying: flies
          leave: true
          say:
            - {when: bound_for != side and fighting, text: "{actor} {actor|falls|fall} back from {target}."}
        - {id: falling_back, set: {bound_for: side}}
  rally:
    about: Re-form after a rout. Never possible unless the system has a rule for it.
    possible: false
  flee:
    about: Run from the field.
    target: nearest(enemies)
    possible: term.fleeing and not with
    do:
      move:
        - {id: run, when: target and stride > 0, stage: move, away: target, distance: stride, flying: flies}
        - {id: tire, add: {rounds_fled: 1}}

pipelines:
  close:
    - id: advance
      about: Archers stop once they are well in range, and others go on to contact.
      when: term.free_to_move and not term.held_fast and not term.in_contact
      stage: move
      toward: target
      distance: if(keeps_line and side.line_pace > 0, min(stride, side.line_pace), stride)
      stop: term.halts_at
      flying: flies
      say:
        - {when: bound_for.ensign != target.ensign, text: "{actor} {actor|advances|advance} on {target}."}
    - id: advancing
      when: term.free_to_move and not term.held_fast
      set: {bound_for: target}

  melee:
    - id: blows
      about: A unit that did not reach its target, or whose target is gone, fights whoever it did meet.
      target: opponent(actor, if(term.target_remains, target, nobody))
      do:
        - {id: strike, when: target and term.in_contact, do: [attack, reveal]}

  reveal:
    - id: spring
      when: hidden
      set: {hidden: false}
      say: "The ambush is sprung, and {actor} {actor|is|are} in plain sight."

  face_about:
    - id: about_face
      about: A unit taken in flank or rear turns once the blows are struck, unless a foe pins its front.
      basis: supplied
      when: fighting and actor == ensign and engaged(actor) and not engaged(actor, 'front')
      target: nearest(enemies)
      stage: face
