module: orders
about: What FANGS adds to the standard orders, which is setting against a charge, pursuit and command.
needs: [damage, melee_damage, armor, sheltered, term.covered]
provides: [order.set, order.pursue, order.command, term.braced]

terms:
  braced:
    about: Foot under the set order, or holding with weapons made to be set.
    basis: supplied
    value: not mounted and (order == 'set' or order == 'hold' and described.weapon.braces > 0)
  horse_coming:
    about: The target is a body of horse that is riding at this unit and can reach it.
    value: >-
      target.mounted and term.coming_on and distance(actor, target) <= target.stride + stride
      and not term.engaged
  could_ever_hurt:
    of: [who, whom]
    about: >-
      Armor and cover that equal a weapon's maximum are proof against it. A charge is too brief to
      count. A ram counts, as do a place on the flank or rear, and spears that have yet to receive horse.
    basis: supplied
    value: >-
      max(who.damage, who.melee_damage) > whom.armor + 2
      or max(who.damage, who.melee_damage) + term.edge(who, whom) > whom.armor + term.shelter(who, whom)
  edge:
    of: [who, whom]
    about: The damage that one adds against the other, where they stand.
    value: >-
      if(who.described.structure == 'ram' and whom.sheltered, 3,
         whom.taken_in_rear, 2,
         whom.outflanked, 1,
         distance(who, whom) > 0,
           whom.mounted and not who.mounted and who.described.weapon.braces > 0 and who.order != 'withdraw',
         aspect(whom, who) == 'rear', 2,
         aspect(whom, who) == 'right')
  shelter:
    of: [who, whom]
    about: The armor that the other adds for as long as it stays where it is.
    value: >-
      term.covered(whom)
      + (not who.flies and not who.on_height
         and (whom.on_height or whom.perch + whom.inside.perch > who.perch + who.inside.perch))
  quarry:
    about: The nearest enemy that is running and not yet out of reach.
    value: nearest(their_side, it.routed and it.troops and it.rounds_fled < option.flight_rounds - 1)

attributes:
  unit:
    chasing: {type: unit, about: Whom it last pursued., bookkeeping: true}

orders:
  hold:
    about: Stay put, shoot whoever is in range, and fight whoever comes. An ambush keeps still.
    # Unlike the standard order, this turns archers to a foe whom their neighbour is fighting.
    with: {order: "if(term.in_range and not hidden and target.fighting and not term.engaged, 'shoot', 'hold')"}
  set:
    about: Stand ready for a charge. Horsemen cannot.
    basis: printed
    target: term.foe
    possible: fighting and not mounted
    do:
      move:
        - id: brace
          when: not term.engaged
          stage: face
          say:
            - when: distance(actor, target) <= target.stride and target.order == 'charge'
              text: "{actor} {actor|sets|set} against a charge by {target}."
      fight: [melee]
  pursue:
    about: Run down a fleeing unit.
    basis: supplied
    target: term.quarry
    possible: >-
      fighting and target.routed and target.rounds_fled < option.flight_rounds
      and term.free_to_move and not term.engaged
    do:
      move:
        - id: chase
          stage: move
          toward: target
          distance: stride
          flying: flies
          say:
            - {when: target != chasing, text: "{actor} {actor|gives|give} chase to {target}."}
        - {id: give_chase, set: {chasing: target}}
      fight: [melee]
  command:
    about: A hero directs the unit that he stands with, and strikes no blow of his own.
    basis: supplied
    possible: fighting and with.leader == actor
    do: {move: [], fight: []}

doctrine:
  - before: lie_in_wait
    insert:
      - id: command
        about: A hero directs the unit that he leads and is with.
        do: command
  # Troops whose missiles do more than their hand weapons close only to throw them.
  - {change: charge, to: {when: melee_damage >= damage and term.should_charge}}
  - before: charge
    insert:
      - id: set
        about: Spears and pikes are set when horse ride at them.
        do: set
        when: described.weapon.braces > 0 and term.horse_coming
      - id: pursue
        about: Horse with no foe close by run down fugitives whom they can catch.
        do: pursue
        target: if(mounted and distance(actor, term.foe) > stride / 2, term.quarry, nobody)
        when: target and distance(actor, target) + target.stride <= stride
