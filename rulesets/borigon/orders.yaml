module: orders
about: >-
  What a unit can declare, and how long it takes. An order's phases are begin and announce, when declared; move, as
  the clock runs; and missiles and melee, when it falls due. A hero alone obeys the same orders, in hero scenes.
needs: [term.foe, term.pace, term.way, pipeline.get_moving, pipeline.dare, pipeline.volley, pipeline.engage]
provides: [term.attack_time, term.charge_reach, term.ambush_ready, pipeline.send_men, pipeline.detachments]

options:
  attack_minutes: {default: 5, min: 1, about: "The time of a unit's attack, unless it marches longer.", basis: printed}
  form_minutes: {default: 10, min: 1, about: The time of a change of formation., basis: printed}
  volley_minutes: {default: 2, min: 1, about: "The time of a bow's volley, so two to an attack.", basis: supplied}
  charge_minutes: {default: 2, min: 1, about: The time in which a charge must reach its target., basis: supplied}
  watch_minutes: {default: 2, min: 1, about: "The time of waiting, falling back or re-forming.", basis: supplied}

attributes:
  unit:
    into: {type: word, values: [none, line, column, loose], about: The formation that it is changing to., state: true}
    men: {type: int, min: 0, about: The men that it has declared it will detach., state: true}
    detached: {type: int, about: Sub-units that it has detached., state: true}
    task: {type: unit, about: The enemy or place that it was sent against., state: true}
    # Men who are detached exist only once the scene is over, and are given their task then.
    parting: {type: bool, bookkeeping: true}
    sending: {type: unit, bookkeeping: true}

terms:
  march_time:
    of: [goal]
    about: The minutes that it needs to get there.
    value: if(term.free_to_move, term.way(goal) / term.pace, 0)
  journey_time:
    about: The same for its destination, rounded up to a tenth.
    value: ceil(10 * term.march_time(destination)) / 10
  whole_journey:
    about: The doctrine keeps to whole minutes, so that units act together in fewer scenes.
    value: if(pressed, term.blow_time, ceil(term.journey_time))
  blow_time:
    about: The minutes that a hero's blow or a unit's attack takes.
    value: if(hero, option.blow_minutes, option.attack_minutes)
  attack_time:
    about: An attack takes its own time, or the whole minutes of the march if that is longer.
    basis: supplied
    value: max(term.blow_time, if(pressed, 0, ceil(term.march_time(target))))
  volley_time:
    about: Slower weapons take up to three times as long as a bow.
    basis: supplied
    value: option.volley_minutes * if(described.missile.rate > 0, min(3, 2 / described.missile.rate), 1)
  charge_reach:
    about: The metres that it covers in a charge of charge_minutes.
    value: term.pace * option.charge_minutes
  within_a_charge:
    about: The way to the target is no longer than that.
    value: distance(actor, target) <= term.charge_reach and (flies or way(actor, target) <= term.charge_reach)
  can_close:
    about: It is free to move, is in no melee, and has a target.
    value: term.free_to_move and not pressed and target.fighting
  can_shoot:
    about: It has missiles and a target, and is in no melee.
    value: fighting and target.fighting and missile_range > 0 and not term.body.pressed
  can_detach:
    about: It is no detachment itself, and has sub-units left.
    value: term.body.whole == term.body and term.body.detached < term.body.sub_units
  full_stride:
    about: The metres that it can cover in the time that has passed.
    value: term.pace * minutes_spent
  timed_stride:
    of: [detour]
    about: An attack is paced to arrive when it is due, with any metres of going round.
    basis: supplied
    value: >-
      if(minutes > 0, min(term.full_stride, (term.way(target) + detour) * minutes_spent / (minutes_spent + minutes)),
         term.full_stride + 0.01)
  wary_stride:
    about: Skirmishers go no more than half way to meet an enemy who is on the move.
    basis: supplied
    value: >-
      if(target.pressed or target.speed == 0 or target.inside or target.order == 'hold'
           or target.order == 'defend' or target.order == 'shoot' or target.order == 'form',
         term.full_stride, min(term.full_stride, (distance(actor, target) - missile_range / 2) / 2))
  ambush_ready:
    about: An ambush is sprung within half a charge, or for archers within three quarters of their range.
    basis: supplied
    value: distance(actor, target) <= if(missile_range > 0, 0.75 * missile_range, term.charge_reach / 2)
  task_named:
    about: The place or enemy that its order names.
    value: if(destination, destination, aim)
  on_task:
    about: The enemy that it was sent against still fights, or it has yet to reach the place.
    value: task and if(task.troops or task.hero, task.fighting, term.free_to_move and distance(actor, task) > 1)

orders:
  attack:
    about: Close with the enemy and fight. A hero with a unit strikes in person when it does.
    basis: printed
    target: term.foe
    possible: fighting and target.fighting
    with: {minutes: term.attack_time, modifier: 0, location: called_shot}
    do:
      begin: [survey]
      announce:
        - id: declare_attack
          say:
            - {when: with, text: "{actor} will go for {target} in person."}
            - {when: pressed and not battle.begun, text: "{actor} {actor|squares|square} up to {target}."}
            - {when: pressed, text: "{actor} {actor|turns|turn} on {target}."}
            - {when: not term.free_to_move, text: "{actor} {actor|awaits|await} {target}."}
            - {when: minutes == term.blow_time, text: "{actor} {actor|sets|set} out to attack {target}."}
            - "{actor} {actor|sets|set} out to attack {target}, which will take {minutes} {minutes|minute|minutes}."
      move: [close]
      melee: [engage]
  charge:
    about: Rush an enemy who can be reached in the time. It is heroic.
    basis: supplied
    target: term.foe
    possible: fighting and term.can_close and term.within_a_charge
    with: {minutes: option.charge_minutes, modifier: 0, location: called_shot}
    do:
      begin: [survey, dare]
      announce:
        - id: declare_charge
          say:
            - {when: hidden, text: "{actor} {actor|makes|make} ready to fall on {target}."}
            - "{actor} {actor|charges|charge} {target}."
      move: [close]
      melee: [engage]
  flank:
    about: Go round to the enemy's side, and fight there.
    basis: supplied
    target: term.foe
    possible: fighting and target.fighting and not with
    with: {minutes: "term.attack_time + if(pressed, 0, option.watch_minutes)", modifier: 0, location: called_shot}
    do:
      begin: [survey]
      announce: [{id: declare_flank, say: "{actor} {actor|works|work} round the flank of {target}."}]
      move:
        - id: wheeling
          when: term.can_close and not term.engaged
          do:
            - id: wheel
              call: march
              with:
                metres: term.timed_stride(target.front + front)
                around: engaged(target) or term.may_ride_round
            - {id: ridden, when: "distance(actor, target) <= stride", add: {ridden_round: term.full_stride}}
      melee: [engage]
  shoot:
    about: Stand and shoot. A hero among archers shoots when they do, and any other in his own scenes.
    basis: printed
    target: term.foe
    possible: term.can_shoot and (term.in_range or with.missile_range > 0)
    with: {aimed: false, minutes: term.volley_time, volleys: 1, modifier: 0, location: called_shot}
    do: {begin: [draw_bows], missiles: [face, own_volley]}
  skirmish:
    about: Advance to half range, shooting on the move.
    basis: supplied
    target: term.foe
    possible: term.can_shoot and term.free_to_move
    with: {aimed: false, minutes: term.volley_time, volleys: 1, modifier: 0, location: called_shot}
    do:
      begin: [draw_bows]
      announce: [{id: declare_skirmish, say: "{actor} {actor|moves|move} up to shoot at {target}."}]
      move:
        - id: stalk
          when: term.can_close and distance(actor, target) > missile_range / 2
          call: march
          with: {metres: term.wary_stride, stop: missile_range / 2}
      missiles: [own_volley]
  advance:
    about: Come up to within a charge of the enemy.
    basis: supplied
    target: term.foe
    possible: fighting and term.can_close and (term.line_is_coming or not term.within_a_charge)
    with: {minutes: "max(1, ceil(term.march_time(target) - option.charge_minutes))", keeps_line: false}
    do:
      announce: [{id: declare_advance, say: "{actor} {actor|advances|advance} on {target}."}]
      move:
        - id: come_up
          when: term.can_close
          call: march
          with: {metres: "if(keeps_line, side.line_pace * minutes_spent, term.full_stride)"}
  hold:
    about: Stay put, and shoot or fight whoever comes.
    basis: supplied
    target: term.foe
    possible: fighting and not with
    with:
      minutes: if(pressed, term.blow_time, missile_range > 0 and not hidden, term.volley_time, option.watch_minutes)
      modifier: 0
      location: called_shot
    do: {missiles: [stand_to], melee: [stand_and_fight]}
  defend:
    about: Hold for the rest of the battle. It takes no time, so the unit only reacts until it is attacked.
    basis: printed
    possible: fighting and troops
    with: {minutes: "if(pressed, term.blow_time, term.volley_time)", modifier: 0, location: called_shot}
    do:
      announce: [{id: declare_defense, say: "{actor} {actor|stands|stand} on the defense."}]
      missiles: [stand_to]
      melee: [stand_and_fight]
  form:
    about: Change formation, or prepare for what comes next.
    basis: printed
    possible: fighting and troops
    with: {minutes: option.form_minutes, into: "'line'"}
    do:
      announce:
        - id: declare_form
          say: "{actor} {actor|begins|begin} to form up, which will take {minutes} {minutes|minute|minutes}."
      move:
        - id: formed
          when: term.due
          set: {formation: into}
          say:
            - {when: formation == 'loose', text: "{actor} {actor|spreads|spread} out in open order."}
            - "{actor} {actor|stands|stand} ready in {formation}."
        - {id: new_frontage, when: term.due, stage: derive, attributes: [engaged, shots]}
  move:
    about: March to a place, fighting only those who bar the way.
    basis: printed
    to: side.goal
    possible: fighting and term.free_to_move and destination and distance(actor, destination) > 1
    with: {minutes: "if(pressed, term.blow_time, term.journey_time)"}
    do:
      announce:
        - id: declare_march
          say: "{actor} {actor|makes|make} for {destination}, {minutes} {minutes|minute|minutes} away."
      move:
        - id: marching
          when: not pressed and not term.engaged
          call: march
          with: {goal: destination, metres: term.full_stride + 0.01}
      melee: [engage]
  withdraw:
    about: Fall back from the enemy without striking, and leave the field at its edge.
    basis: supplied
    target: term.foe
    possible: fighting and target and term.free_to_move
    with: {minutes: option.watch_minutes}
    do:
      announce: [{id: declare_withdrawal, say: "{actor} {actor|falls|fall} back from {target}."}]
      move:
        - get_moving
        - {id: fall_back, when: not pinned, stage: move, away: target, distance: term.full_stride, flying: flies,
           leave: true}
  rally:
    about: Out of melee, a unit re-forms for +2 to Morale. A hero rolls against his unit's suppression before it acts.
    basis: supplied
    possible: fighting and term.body.suppression > 0 and (with or not pressed)
    with: {minutes: option.watch_minutes}
    do:
      announce: [{id: declare_rally, when: not with, say: "{actor} {actor|pauses|pause} to re-form."}]
  detach:
    about: Send a sub-unit against an enemy or to a place, or leave it to make its own declarations.
    basis: printed
    target: nobody
    to: nobody
    possible: fighting and troops and term.can_detach and standing - walking_wounded > sub_unit_size
    with: {minutes: 1, men: sub_unit_size}
    do:
      melee: [{id: send_men, call: send_men, with: {men: men, task: term.task_named}}]

pipelines:
  march:
    about: Moves toward a goal, unless suppression pins the unit down.
    takes: {metres: number, goal: "unit = target", stop: "number = 0", around: "bool = false"}
    do:
      - get_moving
      - {id: step_out, when: not pinned, stage: move, toward: input.goal, distance: input.metres, stop: input.stop,
         around: input.around, flying: flies}

  close:
    - id: approach
      when: term.can_close and not term.engaged
      call: march
      with: {metres: term.timed_stride(0), around: term.should_go_round}

  draw_bows:
    - id: steps_allowed
      about: A declaration has no more steps than the Speed Factor.
      basis: printed
      lower: {volleys: "max(1, speed_factor)"}
    - {id: take_aim, about: Aiming takes twice as long., when: aimed, set: {minutes: 2 * minutes}}

  own_volley:
    - id: keep_time
      about: A hero among archers shoots when they do, and at the same enemy.
      basis: printed
      when: term.due or with.loosed
      target: if(term.due, aim, with.aim)
      call: volley

  stand_to:
    - id: watch
      when: not hidden and not pressed
      target: if(target.fighting and term.in_range, target, nearest(enemies))
      do: [{id: turn, when: target and not term.engaged, stage: face}, volley]

  stand_and_fight: [{id: repel, when: not hidden or pressed, call: engage}]

  follow_task:
    - id: attack_task
      about: Those who were sent against an enemy or to a place declare nothing else until they are done.
      when: task.troops or task.hero
      target: task
      set: {order: "'attack'", aim: task, minutes: term.attack_time}
      otherwise:
        - {id: march_task, set: {order: "'move'", aim: nobody, destination: task, minutes: term.whole_journey}}

  send_men:
    takes: {men: int, task: unit}
    do:
      - {id: note_task, set: {sending: input.task, parting: true}}
      - {id: count_off, actor: term.body, add: {detached: 1}}
      - id: part
        about: Only unhurt men are sent, and at least one of them stays.
        basis: supplied
        stage: detach
        of: term.body
        men: min(input.men, term.body.standing - term.body.walking_wounded - 1)

  detachments:
    - id: take_leave
      about: Men who have been detached get a sheet and a task of their own, and a hero who sent them takes command.
      scene: all
      who: parting and aim.troops and aim.side == side
      do:
        - id: fresh_part
          actor: aim
          set: {walking_wounded: 0, longest_wounded: 0, hurt: 0, steps_counted: 0, parting: false,
                declaration: "'none'"}
        - id: resize
          each: our_side
          where: it == aim or it == term.body
          do:
            - {id: new_sheet, actor: target, stage: derive, attributes: [line_files, engaged, shots, cost]}
            - {id: new_steps, set: {target.steps_counted: term.steps(target)}}
        - id: send_off
          set: {aim.task: sending, parting: false}
          say: "{actor} {actor|detaches|detach} {aim.count} men."
        - {id: go_with_them, when: hero, stage: join, unit: aim, command: true}
