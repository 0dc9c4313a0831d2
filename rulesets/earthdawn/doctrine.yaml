# What a unit or hero does when it is told nothing. The text leaves all of this to the referee.
doctrine:
  - id: pay_the_price
    about: A hero pays any Strain that leaves him standing.
    basis: supplied
    do: pay-strain
    when: barred_by and damage + strain_asked < unconscious
  - {id: refuse_the_price, about: Otherwise he fights., basis: supplied, do: fight-it-out, when: barred_by}
  - {id: rally, about: Scattered troops re-form if they can., basis: supplied, do: rally, when: routed}
  - {id: flee, about: Otherwise they run., basis: supplied, do: flee, when: routed}
  - {id: raise_standard, about: A hero takes over a leaderless unit., basis: supplied, do: raise-standard, when: hero}
  - id: lie_in_wait
    about: An ambush waits until the enemy is close.
    basis: supplied
    do: hold
    when: hidden and not target.hidden and not term.ambush_ready and battle.round < 100
  - id: repel_boarders
    about: Those aboard a structure turn on its boarders.
    basis: supplied
    do: board
    target: term.boarders
    when: term.in_contact
  - id: board
    about: Flyers board a structure, and so do troops carried up to it.
    basis: supplied
    do: board
    when: target.crewed and soft and if(inside, inside.stride > 0 and term.in_contact, flies)
  - id: sally
    about: Troops leave a tower when there is nothing left to storm.
    basis: supplied
    do: sally
    when: inside.stride > 0 and missile_range == 0 and inside.hull != 'ship' and not any(enemies, it.crewed)
  - id: assault
    about: Rams and laden towers make for the nearest structure.
    basis: supplied
    do: attack
    target: if(crewed and stride > 0, nearest(enemies, it.crewed), nobody)
    when: target and (ramming > 0 or garrisoned)
  - {id: shoot, about: Whoever can shoot does., basis: supplied, do: shoot, when: missile_range > 0}
  - id: drop_stones
    about: Defenders without missiles drop stones.
    basis: supplied
    do: drop-stones
    when: if(inside, inside.stride == 0, crewed and stride == 0 and not garrisoned)
  - id: guard
    about: Troops stay on an objective that they must hold.
    basis: supplied
    do: hold
    when: side.holds_goal and distance(actor, side.goal) <= 50 and distance(target, side.goal) > 50
  - id: seize
    about: They go for an objective that is nearer than the enemy.
    basis: supplied
    do: move
    to: term.goal_to_take
    when: destination and (not target or distance(actor, destination) < distance(actor, target))
  - id: man_the_post
    about: They return to an objective that they must hold.
    basis: supplied
    do: move
    when: side.holds_goal and distance(actor, side.goal) > 50 and distance(actor, target) > stride
  - id: idle
    about: A structure with neither Firepower nor Melee stays put.
    basis: supplied
    do: hold
    when: crewed and missile_range == 0 and not is_stated(melee_attack)
  - {id: charge, about: Riders charge., basis: supplied, do: charge, when: mounted and not hidden}
  - id: flank
    about: Ambushers try to flank, and so does the more maneuverable unit.
    basis: supplied
    do: flank
    when: >-
      (hidden or defense - hampered - losses > target.defense - target.hampered - target.losses)
      and not hero and target.stride > 0 and term.within_a_move
  - {id: fight, about: The rest close and fight., basis: supplied, do: attack}
  - {id: get_in_range, about: Archers go after a flyer., basis: supplied, do: move, to: foe, when: missile_range > 0}
  - {id: stand, about: With nobody in reach they stand., basis: supplied, do: hold}
