# What is declared when a battle gives no order. The text leaves all of this to the players.
doctrine:
  # Heroes.
  - {id: bless, basis: supplied, do: power, when: powers_used == 0 and not pressed}
  - {id: rally_his_unit, basis: supplied, do: rally, when: with and with.suppression >= option.pinned_at}
  - {id: lead_the_charge, basis: supplied, do: lead-charge, when: with.order == 'charge'}
  - {id: duel, basis: supplied, do: duel, when: with.pressed and pressed}
  - {id: aid, basis: supplied, do: aid}

  # Units, and heroes who are alone.
  - id: lie_in_wait
    basis: supplied
    do: hold
    when: hidden and not target.hidden and not term.ambush_ready and battle.seconds < 3600
  - id: close_the_range
    basis: supplied
    do: skirmish
    when: target.pressed and distance(actor, target) > 0.75 * missile_range and not side.holds_goal
  - {id: shoot, basis: supplied, do: shoot}
  - id: guard
    basis: supplied
    do: hold
    when: side.holds_goal and distance(actor, side.goal) <= 50 and distance(target, side.goal) > 50
  - id: seize
    basis: supplied
    do: move
    to: if(side.goal.holder != side, side.goal, nobody)
    when: not foe or distance(actor, destination) < distance(actor, foe)
    with: {minutes: term.whole_journey}
  - id: man_the_post
    basis: supplied
    do: move
    when: side.holds_goal and distance(actor, side.goal) > 50 and distance(actor, foe) > term.charge_reach
    with: {minutes: term.whole_journey}
  - {id: man_the_walls, basis: supplied, do: hold, when: not term.free_to_move}
  - {id: skirmish, basis: supplied, do: skirmish}
  - {id: charge, basis: supplied, do: charge, when: mounted or flies or hidden}
  - {id: advance, basis: supplied, do: advance, when: mounted or flies}
  - {id: fight, basis: supplied, do: attack}
  - {id: stand, basis: supplied, do: hold}
