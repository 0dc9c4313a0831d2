# What most systems leave to the referee: closing, shooting, ambushes, objectives and flight.
# A ruleset that extends this one need only write the `attack` pipeline.
muster: 1
kind: ruleset
name: base
title: The open field
version: "1.0"
about: Movement, the standard orders and a plain doctrine, for other rulesets to build on.
abstract: true
include: [tactics.yaml]

options:
  round_seconds:
    default: 30
    min: 1
    about: The length of a round.
    basis: supplied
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
  recovery_days:
    default: 14
    min: 1
    about: Days of rest after which all the wounded are back in the ranks. They return evenly.
    basis: supplied

attributes:
  unit:
    mounted:
      type: bool
      about: Rides into battle.
      basis: supplied
      value: described.mount != 'none'
      sheet: mounted
    flies:
      type: bool
      about: Passes over terrain and troops.
      basis: supplied
      value: described.mount.flies > 0 or has(described.traits, 'flying')
      sheet: flies
    stride:
      about: Metres moved in a round.
      basis: supplied
      min: 0
      value: >-
        round(option.round_seconds * if(
          described.structure != 'none', described.structure.speed,
          mounted, described.mount.speed,
          flies, 3 * described.build.speed,
          described.build.speed))
    missile_range:
      about: The longest shot, in metres.
      basis: supplied
      min: 0
      value: max(described.missile.range, described.spell.range)
      sheet: missile_range > 0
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
  in_range: missile_range > 0 and distance(actor, target) <= missile_range
  has_a_shot: term.in_range and term.target_remains and not term.engaged
  halts_at:
    about: How far short of its target an advance stops.
    value: if(missile_range > 0 and not term.in_range, 0.8 * missile_range, 0)
  free_to_move: stride > 0 and not with and not inside
  fleeing: routed and rounds_fled < option.flight_rounds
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
  nearer_summit:
    of: [upper, lower]
    about: Both stand in one piece of terrain, and the first is clearly nearer to its centre.
    value: >-
      upper.terrain == lower.terrain
      and from_middle(upper, upper.terrain) + 1 <= from_middle(lower, upper.terrain)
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
          around: true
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
  round:
    - {id: clock, stage: elapse, seconds: option.round_seconds}
    - id: orders
      scene: all
      who: fighting or term.fleeing
      do: [decide, call_for_help]
    - id: movement
      scene: all
      who: fighting or order == 'flee' and term.fleeing
      do:
        - {id: obey_move, stage: obey, phase: move}
    - id: fight
      scene: all
      do:
        - {id: obey_fight, stage: obey, phase: fight}
    - id: nerve
      scene: all
      do: [morale, face_about]
    - {id: objectives, stage: claim}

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

  morale: []

  face_about:
    - id: about_face
      about: A unit taken in flank or rear turns once the blows are struck, unless a foe pins its front.
      basis: supplied
      when: fighting and actor == ensign and engaged(actor) and not engaged(actor, 'front')
      target: nearest(enemies)
      stage: face

  rest:
    - id: camp
      scene: all
      who: wounded > 0
      do:
        - id: recover
          basis: supplied
          stage: restore
          wounded: >-
            if(battle.day >= option.recovery_days, wounded,
               round(wounded / (option.recovery_days - battle.day + 1)))
          say:
            - when: step.recover.wounded > 0 and hero
              text: "{actor} is fit to fight again."
            - when: step.recover.wounded > 0
              text: "{step.recover.wounded} of {actor} {step.recover.wounded|returns|return} to the ranks."

