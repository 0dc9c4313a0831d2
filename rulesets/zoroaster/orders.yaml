# `command` names what an order draws from the command die. An order without one is free.
module: orders
about: The fifteen printed orders, the choices of nobles, and the orders that every system understands.
needs: [term.commanded, term.foe, pipeline.travel, pipeline.morale_check]
provides: [term.mark, term.can_shoot, term.within_a_charge]

terms:
  within_a_charge:
    of: [mark]
    about: Its Move would bring it into contact, facing the mark.
    value: can_charge(actor, mark, move, term.may_wheel)
  may_charge:
    about: It has an order to charge the target, and can reach him.
    value: >-
      target.fighting and target.side != side and term.free_to_move and term.commanded('charge')
      and term.within_a_charge(target)
  may_reform:
    about: It has an order to turn, and something to turn to.
    value: term.mobile and term.way_on and not faces(actor, term.way_on) and term.commanded('reform')
  mark:
    about: The nearest enemy that it can shoot. Troops in the open can shoot only those who fight them.
    basis: supplied
    value: >-
      if(max_range == 0, nobody, term.pinned, term.adversary(nobody),
         term.reaches(nearest(enemies)), host(nearest(enemies)),
         squares(actor, nearest(enemies)) > 1.5 * max_range, nobody,
         nearest_in_range(actor, min_range, max_range, nearest(enemies).hidden))
  pinned:
    about: It is in contact, and has no structure to shoot from.
    value: not host(actor).structure and term.engaged
  can_shoot:
    of: [mark]
    about: The mark is an enemy that it may shoot now.
    value: >-
      mark.fighting and mark.side != side and term.reaches(mark)
      and (touching(actor, mark) or not term.pinned)
  shooting_order:
    about: The printed order that suits its weapon.
    value: if(ranged_kind == 'bow', 'volley', ranged_kind == 'engine', 'bombard', 'stand and shoot')
  way_back:
    about: The square behind it is open.
    value: term.mobile and can_fall_back(actor, nobody, move / 2, false)

orders:
  charge:
    about: Move into contact, for +2 to attack and -2 AC in this combat phase.
    basis: printed
    target: >-
      if(term.free_to_move and term.commanded('charge') and squares(actor, nearest(enemies)) <= move + 1,
         nearest_to_charge(actor, move, term.may_wheel, nearest(enemies).hidden), nobody)
    possible: term.may_charge
    with: {command: "'charge'"}
    do:
      - id: rush
        stage: zoroaster.charge
        allowance: move
        may_wheel: term.may_wheel
        say:
          - when: aspect(host(target), actor) == 'front'
            text: "{actor} {actor|charges|charge} {host(target)}."
          - when: aspect(host(target), actor) == 'rear'
            text: "{actor} {actor|charges|charge} {host(target)} in the rear."
          - text: "{actor} {actor|charges|charge} {host(target)} in the flank."
      - {id: rushed, set: {has_moved: true, singly: step.rush.wheels > 0}}
      - id: shock
        about: Only the more frightening of two charges counts.
        basis: supplied
        target: host(target)
        set: {target.charged_by: term.shock}
  maneuver:
    about: A normal move, to a place or toward an enemy. A quarter turn costs 2.
    basis: printed
    target: term.foe
    possible: term.may_travel
    with: {command: "'maneuver'", pace: move, stands_off: false}
    do: [advance]
  retreat:
    about: Leave contact unharmed, by half a move straight back.
    basis: printed
    target: term.foe
    possible: term.commanded('retreat') and term.way_back
    with: {command: "'retreat'"}
    do: [retreat]
  stand_and_shoot:
    about: One unit stays where it is, and shoots or casts at a chosen enemy.
    basis: printed
    target: term.mark
    possible: term.can_shoot(target) and term.commanded('stand and shoot')
    with: {command: "'stand and shoot'", singly: true}
    do: []
  fight_defensively:
    about: Take -4 to attack and +2 AC until its next turn.
    basis: printed
    target: term.foe
    possible: term.commanded('fight defensively')
    with: {command: "'fight defensively'"}
    do:
      - {id: guard, say: "{actor} {actor|fights|fight} defensively."}
  disengage:
    about: Suffer an attack from each enemy in contact, and make a full move by any open way.
    basis: printed
    target: term.foe
    possible: >-
      term.mobile and term.engaged and term.commanded('disengage')
      and can_fall_back(actor, target, move, true)
    with: {command: "'disengage'"}
    do:
      - {id: break_off, say: "{actor} {actor|breaks|break} away from {target}."}
      - parting_blows
      - id: get_clear
        when: standing > 0
        stage: zoroaster.fall_back
        threat: target
        allowance: move
        in_flight: true
      - {id: got_clear, set: {has_moved: true}}
  reform:
    about: Turn on the spot by a quarter or a half, to face an enemy or a place.
    basis: printed
    target: term.foe
    possible: term.may_reform
    with: {command: "'reform'"}
    do:
      - id: new_front
        stage: zoroaster.turn
        toward: term.way_on
        say: "{actor} {actor|turns|turn} to face {term.way_on}."
  march:
    about: A double move. The unit is flat-footed until its next turn.
    basis: printed
    target: term.foe
    possible: term.free_to_move and term.somewhere_to_go and term.commanded('march')
    with: {command: "'march'", pace: 2 * move, stands_off: false}
    do: [advance]
  flee:
    about: The whole formation suffers the attacks of those in contact, and runs a full move straight back.
    basis: printed
    target: term.foe
    possible: term.mobile and term.commanded('flee') and can_fall_back(actor, nobody, move, true)
    do:
      - run_away
      - id: comrades
        when: troops
        each: friends
        where: it.formation == formation and it.troops and it.move > 0 and not it.inside and not it.has_moved
        do:
          - {id: follow, actor: target, call: run_away}
          - {id: swept_along, set: {target.singly: true}}
  bombard:
    about: Siege engines shoot. One order serves all those in a formation.
    basis: printed
    target: term.mark
    possible: ranged_kind == 'engine' and term.can_shoot(target) and term.commanded('bombard')
    with: {command: "'bombard'"}
    do: []
  volley:
    about: Bows shoot. One order serves all those in a formation.
    basis: printed
    target: term.mark
    possible: ranged_kind == 'bow' and term.can_shoot(target) and term.commanded('volley')
    with: {command: "'volley'"}
    do: []
  ready:
    about: Stay put, and strike ahead of cavalry, fighters and militia until its next turn.
    basis: printed
    target: term.foe
    possible: not with and term.commanded('ready')
    with: {command: "'ready'"}
    do:
      - {id: brace, say: "{actor} {actor|stands|stand} ready."}
  double_combat:
    about: Check morale to attack twice in this combat phase. Failure costs a point of morale.
    basis: printed
    target: term.foe
    possible: term.engaged and term.commanded('double combat')
    with: {command: "'double combat'"}
    do:
      - morale_check
      - id: fury
        when: step.morale_check.passed
        set: {doubled: true}
        say: "{actor} {actor|presses|press} the attack with redoubled fury."
        otherwise:
          - id: flag
            add: {morale: -1}
            say: "{actor} {actor|is|are} urged to greater efforts, and only {actor|loses|lose} heart."
  rally:
    about: Check morale to regain lost points, as many as the commander's Charisma and at least 1.
    basis: printed
    target: term.foe
    possible: morale < full_morale and term.commanded('rally')
    with: {command: "'rally'"}
    do:
      - morale_check
      - id: take_heart
        when: step.morale_check.passed
        set: {morale: "min(full_morale, morale + max(1, leader_charisma))"}
        say: "{actor} {actor|takes|take} heart again."
        otherwise:
          - {id: sullen, say: "{actor} will not be cheered."}
  cross_river:
    about: Roll Battle against the river's difficulty, to take the formation across.
    basis: printed
    target: term.foe
    possible: >-
      battle.has_rivers and term.free_to_move and term.may_cross
      and (river_ahead(actor) or term.at_a_crossing)
    do: [ford]

  # Noble actions.
  stay:
    about: A noble stays with his unit, and fights beside it.
    basis: printed
    possible: with != nobody
    do: []
  lead:
    about: A noble takes command of a friendly unit within his Move.
    basis: printed
    target: if(hero, nearest(friends, it.troops and not it.leader), nobody)
    possible: >-
      hero and target.troops and target.fighting and target.side == side
      and (with != target or target.leader != actor) and squares(actor, target) <= move
    do:
      - {id: take_command, stage: join, command: true, say: "{actor} takes command of {target}."}
  go_alone:
    about: A noble leaves his unit for the nearest empty square, and from then on moves by himself.
    basis: printed
    possible: with != nobody
    do:
      - {id: farewell, say: "{actor} leaves {with} to fight alone."}
      - {id: part, stage: join, unit: nobody}

  # The standard orders.
  attack:
    about: Maneuver into contact and fight. Fighting on needs no order.
    basis: supplied
    target: term.foe
    possible: target.fighting and (term.engaged or term.may_travel)
    with: {pace: move, stands_off: false}
    do:
      - {id: close, when: not term.engaged, call: travel}
  flank:
    about: Maneuver round to the enemy's side or rear, and fight there.
    basis: supplied
    target: term.foe
    possible: target.fighting and (term.engaged or term.may_travel)
    with: {pace: move, stands_off: false}
    do:
      - {id: go_round, when: not term.engaged, call: travel}
  move:
    about: Maneuver to a place, crossing rivers on the way.
    basis: supplied
    target: term.foe
    to: side.goal
    possible: destination and term.may_travel
    with: {pace: move, stands_off: false}
    do: [travel]
  shoot:
    about: Volley, Bombard, or Stand and Shoot, whichever suits the weapon.
    basis: supplied
    target: term.mark
    possible: term.can_shoot(target) and term.commanded(term.shooting_order)
    with: {command: term.shooting_order, singly: term.shooting_order == 'stand and shoot'}
    do: []
  withdraw:
    about: Retreat out of contact, make for the side's own edge of the field, and leave.
    basis: supplied
    target: term.foe
    possible: term.mobile and (not term.held or term.commanded('retreat'))
    with: {command: "if(term.held, 'retreat', 'none')"}
    do:
      - id: keep_front
        when: term.held and term.way_back
        call: retreat
        otherwise:
          - id: march_off
            about: It goes at its full Move, as in the printed Flee, and needs no order to quit.
            basis: supplied
            stage: move
            away: side
            distance: if(term.held, move / 2, move) * table.grid('metres')
            flying: flies
            leave: true
            say:
              - {when: fighting, text: "{actor} {actor|falls|fall} back from {target}."}
          - {id: marched_off, set: {has_moved: true}}
  hold:
    about: Keep its ground, and fight or shoot from it. It spends an order only to face a threat, or to strike back.
    basis: supplied
    target: term.foe
    possible: true
    with: {biding: false}
    do:
      - id: hang_back
        when: biding
        set: {biding: false}
        add: {turns_bided: 1}
        say:
          - when: turns_bided == 1
            text: >-
              {actor} {actor|hangs|hang} back, and {actor|watches|watch} for {target} to drop {target|its|their} guard.
