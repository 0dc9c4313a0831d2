module: doctrine
about: What Earthdawn adds to the common doctrine. The text leaves all of this to the referee.
needs: [order.pay-strain, order.fight-it-out, order.raise-standard, order.rejoin, order.pursue, order.board]

terms:
  in_plain_melee:
    about: Troops at blows in the open, who have nothing to choose but whether to try a flank.
    value: soft and not inside and not hidden and not target.crewed and term.engaged
  would_flank:
    about: It is the more maneuverable, or has caught the enemy sideways.
    value: >-
      target.stride > 0
      and (defense - hampered - losses > target.defense - target.hampered - target.losses
           or term.caught_sideways)

doctrine:
  - before: rally
    insert:
      - id: pay_the_price
        about: A hero pays any Strain that leaves him standing.
        do: pay-strain
        when: damage + input.strain < unconscious
      - {id: refuse_the_price, about: Otherwise he fights., do: fight-it-out}
  - after: flee
    insert:
      - {id: rejoin, about: Those who have rallied go back to their unit., do: rejoin}
      - id: raise_standard
        about: A hero takes over a leaderless unit, but does not leave his own to do it.
        do: raise-standard
        when: hero and (not with or target.routed or target.whole == with.whole)
      - id: stay_with_them
        about: A hero with a unit, and nothing to shoot, fights where it fights.
        do: attack
        when: with and missile_range == 0 and not hidden
      - id: press_the_flank
        about: Troops at blows try for a flank if they are likely to win it.
        do: flank
        when: term.in_plain_melee and term.would_flank
        with: {goes_round: false}
      - {id: fight_on, about: Otherwise they fight on., do: attack, when: term.in_plain_melee}
  - before: assault
    insert:
      - id: repel_boarders
        about: Those aboard a structure turn on its boarders.
        do: board
        target: term.boarders
        when: term.touches
      - id: board
        about: Flyers board a structure, and so do troops carried up to it.
        do: board
        when: target.crewed and soft and if(inside, inside.stride > 0 and term.touches, flies)
      - id: sally
        about: Troops leave a tower when there is nothing left to storm.
        do: sally
        when: inside.stride > 0 and missile_range == 0 and inside.hull != 'ship' and not any(enemy_units, it.crewed)
  - change: assault
    to:
      about: A ram makes for a gate, and a laden tower for a wall.
      target: if(crewed and (ramming > 0 or garrisoned), term.engine_target, nobody)
  - after: assault
    insert:
      - id: grapple
        about: Otherwise they, and ships, make for the nearest structure.
        do: attack
        target: if(crewed and stride > 0 and (ramming > 0 or garrisoned), nearest(enemy_units, it.crewed), nobody)
  - after: shoot
    insert:
      - id: drop_stones
        about: Defenders without missiles drop stones.
        do: drop-stones
        when: if(inside, inside.stride == 0, crewed and stride == 0 and not garrisoned)
      - id: man_the_walls
        about: They wait for the enemy to come beneath them.
        do: hold
        when: inside and inside.stride == 0
  - before: cover_the_shooters
    insert:
      - id: idle
        about: A structure with neither Firepower nor Melee stays put.
        do: hold
        when: crewed and missile_range == 0 and not is_stated(melee_attack)
  - before: find_a_foe
    insert:
      - id: pursue
        about: Riders with no other enemy near run down those whom they broke, before they can rally.
        do: pursue
        target: if(mounted and not quarry.leaderless, quarry, nobody)
        when: target.routed and term.within_a_move and term.clear_of(term.foe)
  - change: charge
    to: {about: Only riders charge., when: mounted and not hidden and not term.should_go_round}
  - before: fight
    insert:
      - id: flank
        about: Ambushers try to flank. So do the more maneuverable, and those who catch the enemy sideways.
        do: flank
        when: not hero and term.within_a_move and (hidden and target.stride > 0 or term.would_flank)
        with: {goes_round: false}
  - after: fight
    insert:
      - {id: get_in_range, about: Archers go after a flyer., do: move, to: term.foe, when: missile_range > 0}
