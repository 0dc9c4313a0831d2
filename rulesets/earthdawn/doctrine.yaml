# What a unit or hero does when it is told nothing. The text leaves all of this to the referee.
terms:
  in_plain_melee:
    about: Troops at blows in the open, who have nothing to choose but whether to try a flank.
    basis: supplied
    value: soft and not inside and not hidden and not target.crewed and term.engaged
  would_flank:
    about: It is the more maneuverable, or has caught the enemy sideways.
    basis: supplied
    value: >-
      target.stride > 0
      and (defense - hampered - losses > target.defense - target.hampered - target.losses
           or term.caught_sideways)

doctrine:
  - id: pay_the_price
    about: A hero pays any Strain that leaves him standing.
    basis: supplied
    do: pay-strain
    when: barred_by and damage + strain_asked < unconscious
  - {id: refuse_the_price, about: Otherwise he fights., basis: supplied, do: fight-it-out, when: barred_by}
  - {id: rally, about: Scattered troops re-form if they can., basis: supplied, do: rally, when: routed}
  - {id: flee, about: Otherwise they run., basis: supplied, do: flee, when: routed}
  - {id: rejoin, about: Those who have rallied go back to their unit., basis: supplied, do: rejoin}
  - id: raise_standard
    about: A hero takes over a leaderless unit, but does not leave his own to do it.
    basis: supplied
    do: raise-standard
    when: hero and (not with or target.routed or target.whole == with.whole)
  - id: stay_with_them
    about: A hero with a unit, and nothing to shoot, fights where it fights.
    basis: supplied
    do: attack
    when: with and missile_range == 0 and not hidden
  - id: press_the_flank
    about: Troops at blows try for a flank if they are likely to win it.
    basis: supplied
    do: flank
    when: term.in_plain_melee and term.would_flank
    with: {goes_round: false}
  - {id: fight_on, about: Otherwise they fight on., basis: supplied, do: attack, when: term.in_plain_melee}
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
    when: term.touches
  - id: board
    about: Flyers board a structure, and so do troops carried up to it.
    basis: supplied
    do: board
    when: target.crewed and soft and if(inside, inside.stride > 0 and term.touches, flies)
  - id: sally
    about: Troops leave a tower when there is nothing left to storm.
    basis: supplied
    do: sally
    when: inside.stride > 0 and missile_range == 0 and inside.hull != 'ship' and not any(enemy_units, it.crewed)
  - id: assault
    about: A ram makes for a gate, and a laden tower for a wall.
    basis: supplied
    do: attack
    target: if(crewed and (ramming > 0 or garrisoned), term.engine_target, nobody)
  - id: grapple
    about: Otherwise they, and ships, make for the nearest structure.
    basis: supplied
    do: attack
    target: if(crewed and stride > 0 and (ramming > 0 or garrisoned), nearest(enemy_units, it.crewed), nobody)
  - {id: break_off, about: Troops leave an enemy whom they cannot hurt., basis: supplied, do: withdraw, when: term.fight_is_hopeless}
  - {id: shoot, about: Whoever can shoot does., basis: supplied, do: shoot, when: missile_range > 0}
  - id: drop_stones
    about: Defenders without missiles drop stones.
    basis: supplied
    do: drop-stones
    when: if(inside, inside.stride == 0, crewed and stride == 0 and not garrisoned)
  - {id: man_the_walls, about: They wait for the enemy to come beneath them., basis: supplied, do: hold, when: inside and inside.stride == 0}
  - id: keep_the_post
    about: Troops stay behind their own wall, and the weaker side in its defile.
    basis: supplied
    do: hold
    when: term.behind_the_wall or term.holds_a_defile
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
    when: >-
      destination and (not target or distance(actor, destination) < distance(actor, target)
                       or term.before_a_wall and term.has_a_way(actor, destination))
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
  - id: cover_the_shooters
    about: A free unit goes for an enemy who is upon its side's shooters.
    basis: supplied
    do: attack
    target: term.foe_of_our_shooters
  - id: through_the_breach
    about: Troops pass a wall by if they can get at those beyond it.
    basis: supplied
    do: attack
    target: term.beyond_the_wall
  - {id: await_the_breach, about: Foot leave the gate to the ram., basis: supplied, do: hold, when: term.awaits_the_ram}
  - {id: storm_the_gate, about: Troops before a wall make for its gate., basis: supplied, do: attack, target: term.weak_point}
  - id: pursue
    about: Riders with no other enemy near run down those whom they broke, before they can rally.
    basis: supplied
    do: pursue
    target: if(mounted and not quarry.leaderless, quarry, nobody)
    when: target.routed and term.within_a_move and term.clear_of(term.foe)
  - id: find_a_foe
    about: A unit with no room at the nearest enemy looks for another, or waits as a second line.
    basis: supplied
    do: attack
    target: term.better_foe
  - id: keep_the_line
    about: The faster troops wait for the line.
    basis: supplied
    do: attack
    when: term.line_is_coming
    with: {keeps_line: true}
  - id: go_round
    about: Horse leave the front of spears, or of troops at blows, to their own foot.
    basis: supplied
    do: flank
    when: term.should_go_round
  - {id: charge, about: Riders charge., basis: supplied, do: charge, when: mounted and not hidden}
  - id: flank
    about: Ambushers try to flank. So do the more maneuverable, and those who catch the enemy sideways.
    basis: supplied
    do: flank
    when: not hero and term.within_a_move and (hidden and target.stride > 0 or term.would_flank)
    with: {goes_round: false}
  - {id: fight, about: The rest close and fight., basis: supplied, do: attack}
  - {id: get_in_range, about: Archers go after a flyer., basis: supplied, do: move, to: term.foe, when: missile_range > 0}
  - {id: stand, about: With nobody in reach they stand., basis: supplied, do: hold}
