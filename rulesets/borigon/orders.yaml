# What a unit can declare. Each order has a time, which a battle may replace with `with: {minutes: N}`.
# Its phases are: begin and announce, when declared; move, as the clock runs; and missiles and melee,
# when it falls due. A hero alone obeys the same orders, in hero scenes.
options:
  attack_minutes:
    default: 5
    min: 1
    about: The time that a unit's attack takes, if it need not march for longer.
    basis: printed
  form_minutes:
    default: 10
    min: 1
    about: The time that a change of formation takes.
    basis: printed
  volley_minutes:
    default: 2
    min: 1
    about: The time that a bow takes over a volley, which gives two in the course of an attack.
    basis: supplied
  charge_minutes:
    default: 2
    min: 1
    about: The time that a charge takes. It must reach its target in that time.
    basis: supplied
  watch_minutes:
    default: 2
    min: 1
    about: The time between the declarations of a unit that is waiting, falling back or re-forming.
    basis: supplied

attributes:
  unit:
    into:
      type: word
      values: [none, line, column, loose]
      about: The formation that it is changing to.
      basis: supplied
      state: true
    men: {type: int, min: 0, about: The men that it is detaching., basis: printed, state: true}
    detached: {type: int, about: Sub-units that it has detached., basis: printed, state: true}
    task: {type: unit, about: The enemy or place that it was sent against., basis: printed, state: true}
    sending: {type: unit, about: The task of the men that it has just detached., basis: supplied, state: true}
    parting: {type: bool, about: Has just detached men., basis: supplied, state: true}
  battle:
    detaching: {type: bool, about: Men have been detached in this scene., basis: supplied, state: true}

terms:
  march_time:
    of: [goal]
    about: The minutes that it needs to reach a goal.
    basis: supplied
    value: if(term.free_to_move, term.way(goal) / term.pace, 0)
  journey_time:
    about: The march to its destination, to the next tenth of a minute.
    basis: supplied
    value: ceil(10 * term.march_time(destination)) / 10
  whole_journey:
    about: The doctrine keeps to whole minutes, so that units act together in fewer scenes.
    basis: supplied
    value: if(pressed, term.blow_time, ceil(term.journey_time))
  blow_time:
    about: The minutes that an attack takes once in contact.
    basis: supplied
    value: if(hero, option.blow_minutes, option.attack_minutes)
  attack_time:
    about: The minutes that an attack takes, or the march if that is longer.
    basis: supplied
    value: max(term.blow_time, if(pressed, 0, ceil(term.march_time(target))))
  volley_time:
    about: Slower weapons take up to three times as long as a bow.
    basis: supplied
    value: option.volley_minutes * if(described.missile.rate > 0, min(3, 2 / described.missile.rate), 1)
  charge_reach:
    about: The metres that a charge covers.
    basis: supplied
    value: term.pace * option.charge_minutes
  within_a_charge:
    about: The target is near enough, by the way that must be taken.
    basis: supplied
    value: distance(actor, target) <= term.charge_reach and (flies or way(actor, target) <= term.charge_reach)
  can_close:
    about: Is free to go toward its target.
    basis: supplied
    value: term.free_to_move and not pressed and target.fighting
  can_shoot:
    about: Has missiles and a target, and is not in melee.
    basis: supplied
    value: fighting and target.fighting and missile_range > 0 and not term.body.pressed
  full_stride:
    about: The most that it can have moved since it last did.
    basis: supplied
    value: term.pace * minutes_spent
  timed_stride:
    of: [metres]
    about: An attack is paced to arrive when it is due.
    basis: supplied
    value: >-
      if(minutes > 0, min(term.full_stride, metres * minutes_spent / (minutes_spent + minutes)),
         term.full_stride + 0.01)
  wary_stride:
    about: Skirmishers go no more than half way to meet an enemy who is on the move.
    basis: supplied
    value: >-
      if(target.pressed or target.speed == 0 or target.inside or target.order == 'hold'
           or target.order == 'defend' or target.order == 'shoot' or target.order == 'form',
         term.full_stride, min(term.full_stride, (distance(actor, target) - missile_range / 2) / 2))
  ambush_ready:
    about: An ambush is sprung within a charge, or for archers within short range.
    basis: supplied
    value: distance(actor, target) <= if(missile_range > 0, 0.75 * missile_range, term.charge_reach / 2)
  can_detach:
    about: Has a sub-unit left to send.
    basis: supplied
    value: term.body.whole == term.body and term.body.detached < term.body.sub_units
  on_task:
    about: Was sent against somebody or somewhere, and has not finished.
    basis: supplied
    value: >-
      task and if(task.troops or task.hero, task.fighting, term.free_to_move and distance(actor,
      task) > 1)

orders:
  attack:
    about: Close with the enemy and fight. A hero with a unit strikes in person when it does.
    basis: printed
    target: foe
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
            - text: "{actor} {actor|sets|set} out to attack {target}, which will take {minutes} {minutes|minute|minutes}."
      move: [close]
      melee: [engage]
  charge:
    about: Rush an enemy who can be reached in the time. It is heroic.
    basis: supplied
    target: foe
    possible: fighting and term.can_close and term.within_a_charge
    with: {minutes: option.charge_minutes, modifier: 0, location: called_shot}
    do:
      begin: [survey, dare]
      announce:
        - id: declare_charge
          say:
            - {when: hidden, text: "{actor} {actor|makes|make} ready to fall on {target}."}
            - text: "{actor} {actor|charges|charge} {target}."
      move: [close]
      melee: [engage]
  flank:
    about: Go round to the enemy's side, and fight there.
    basis: supplied
    target: foe
    possible: fighting and target.fighting and not with
    with: {minutes: "term.attack_time + if(pressed, 0, option.watch_minutes)", modifier: 0, location: called_shot}
    do:
      begin: [survey]
      announce:
        - {id: declare_flank, say: "{actor} {actor|works|work} round the flank of {target}."}
      move:
        - id: wheeling
          when: term.can_close and not term.engaged
          do:
            - get_moving
            - {id: wheel, when: not pinned, stage: move, toward: target,
               around: engaged(target) or term.may_ride_round,
               distance: term.timed_stride(term.way(target) + target.front + front), flying: flies}
            - {id: ridden, when: "distance(actor, target) <= stride", add: {ridden_round: term.full_stride}}
      melee: [engage]
  shoot:
    about: Stand and shoot. A hero among archers shoots when they do, and any other in his own scenes.
    basis: printed
    target: foe
    possible: term.can_shoot and (term.in_range or with.missile_range > 0)
    with: {aimed: false, minutes: term.volley_time, volleys: 1, modifier: 0, location: called_shot}
    do:
      begin: [draw_bows]
      missiles: [face, own_volley]
  skirmish:
    about: Advance to half range, shooting on the move.
    basis: supplied
    target: foe
    possible: term.can_shoot and term.free_to_move
    with: {aimed: false, minutes: term.volley_time, volleys: 1, modifier: 0, location: called_shot}
    do:
      begin: [draw_bows]
      announce:
        - {id: declare_skirmish, say: "{actor} {actor|moves|move} up to shoot at {target}."}
      move:
        - id: stalking
          when: term.can_close and distance(actor, target) > missile_range / 2
          do:
            - get_moving
            - {id: stalk, when: not pinned, stage: move, toward: target, stop: missile_range / 2,
               distance: term.wary_stride, flying: flies}
      missiles: [own_volley]
  advance:
    about: Come up to within a charge of the enemy.
    basis: supplied
    target: foe
    possible: fighting and term.can_close and (term.line_is_coming or not term.within_a_charge)
    with: {minutes: "max(1, ceil(term.march_time(target) - option.charge_minutes))", keeps_line: false}
    do:
      announce:
        - {id: declare_advance, say: "{actor} {actor|advances|advance} on {target}."}
      move:
        - id: advancing
          when: term.can_close
          do:
            - get_moving
            - {id: come_up, when: not pinned, stage: move, toward: target, flying: flies,
               distance: "if(keeps_line, side.line_pace * minutes_spent, term.full_stride)"}
  hold:
    about: Stay put, and shoot or fight whoever comes.
    basis: supplied
    target: foe
    possible: fighting and not with
    with:
      minutes: if(pressed, term.blow_time, missile_range > 0 and not hidden, term.volley_time, option.watch_minutes)
      modifier: 0
      location: called_shot
    do:
      missiles: [stand_to]
      melee: [stand_and_fight]
  defend:
    about: Hold for the rest of the battle. It takes no time, so the unit only reacts until it is attacked.
    basis: printed
    possible: fighting and troops
    with: {minutes: "if(pressed, term.blow_time, term.volley_time)", modifier: 0, location: called_shot}
    do:
      announce:
        - {id: declare_defense, say: "{actor} {actor|stands|stand} on the defense."}
      missiles: [stand_to]
      melee: [stand_and_fight]
  form:
    about: Change formation, or prepare for what comes next.
    basis: printed
    possible: fighting and troops
    with: {minutes: option.form_minutes, into: "'line'"}
    do:
      announce:
        - {id: declare_form, say: "{actor} {actor|begins|begin} to form up, which will take {minutes} {minutes|minute|minutes}."}
      move:
        - id: forming
          when: term.due
          do:
            - id: formed
              set: {formation: into}
              say:
                - {when: formation == 'loose', text: "{actor} {actor|spreads|spread} out in open order."}
                - text: "{actor} {actor|stands|stand} ready in {formation}."
            - {id: new_frontage, stage: derive, attributes: [engaged, shots]}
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
          do:
            - get_moving
            - {id: march, when: not pinned, stage: move, toward: destination,
               distance: term.full_stride + 0.01, flying: flies}
      melee: [engage]
  withdraw:
    about: Fall back from the enemy without striking, and leave the field at its edge.
    basis: supplied
    target: foe
    possible: fighting and target and term.free_to_move
    with: {minutes: option.watch_minutes}
    do:
      announce:
        - {id: declare_withdrawal, say: "{actor} {actor|falls|fall} back from {target}."}
      move:
        - get_moving
        - {id: fall_back, when: not pinned, stage: move, away: target, distance: term.full_stride,
           flying: flies, leave: true}
  rally:
    about: >-
      A unit out of melee re-forms, for a better Morale roll. A hero rolls his own skills against
      his unit's suppression before it acts.
    basis: supplied
    possible: fighting and term.body.suppression > 0 and (with or not pressed)
    with: {minutes: option.watch_minutes}
    do:
      announce:
        - id: declare_rally
          when: not with
          say: "{actor} {actor|pauses|pause} to re-form."
  detach:
    about: Send a sub-unit against an enemy or to a place, or leave it to make its own declarations.
    basis: printed
    target: nobody
    to: nobody
    possible: fighting and troops and term.can_detach and standing - walking_wounded > sub_unit_size
    with: {minutes: 1, men: sub_unit_size}
    do:
      melee: [send_men]

pipelines:
  survey:
    - {id: slope, set: {climb: term.slope_to_target}}

  close:
    - id: closing
      when: term.can_close and not term.engaged
      do:
        - get_moving
        - {id: approach, when: not pinned, stage: move, toward: target, around: term.should_go_round,
           distance: term.timed_stride(term.way(target)), flying: flies}

  draw_bows:
    - id: steps_allowed
      about: A declaration has no more steps than the Speed Factor.
      basis: printed
      lower: {volleys: "max(1, speed_factor)"}
    - {id: take_aim, when: aimed, set: {minutes: 2 * minutes}}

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
      do:
        - {id: turn, when: target and not term.engaged, stage: face}
        - volley

  stand_and_fight:
    - {id: repel, when: not hidden or pressed, call: engage}

  follow_task:
    - id: attack_task
      when: task.troops or task.hero
      target: task
      set: {order: "'attack'", aim: task, minutes: term.attack_time}
      otherwise:
        - id: march_task
          set: {order: "'move'", aim: nobody, destination: task, minutes: term.whole_journey}

  send_men:
    - id: note_task
      set: {sending: "if(destination, destination, aim)", parting: true, battle.detaching: true}
    - {id: count_off, actor: term.body, add: {detached: 1}}
    - id: part
      about: Only unhurt men are sent, and at least one of them stays.
      basis: supplied
      stage: detach
      of: term.body
      men: min(men, term.body.standing - term.body.walking_wounded - 1)

  detachments:
    - id: take_leave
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
    - {id: all_gone, set: {battle.detaching: false}}
