module: doctrine
about: What a unit does when its own orders are silent. The first line that applies and is possible wins.
needs: [has_walls, has_barriers, began_outnumbered, term.has_a_way, term.mark, term.within_a_charge]
provides: [shooter, term.urgency]

options:
  ambush_turns:
    default: 10
    min: 0
    about: Turns for which hidden troops wait before they go to look for the enemy.
    basis: supplied
  patience_turns:
    default: 10
    min: 0
    about: Turns for which a unit hangs back from a Ready enemy, or waits at its post or for a ram.
    basis: supplied

attributes:
  side:
    raider: {type: unit, about: An enemy who fell on its shooters in the last turn., state: true}
  unit:
    shooter:
      type: bool
      about: Would rather shoot than close, as its shots do at least half the harm of its blows.
      basis: supplied
      value: max_range > 0 and term.shot_weight >= unit_damage / 2
      sheet: false
    born_leader:
      type: bool
      about: A noble who began in command, and takes over another unit if he loses his own.
      value: hero and any(our_side, it.leader == actor)
      bookkeeping: true
    biding: {type: bool, about: It holds because the enemy is Ready., bookkeeping: true}
    turns_bided: {type: int, about: Turns for which it has done so since it last fought., bookkeeping: true}

terms:
  is_a_fixed_work:
    about: A stronghold bars the way.
    value: who.stronghold

  urgency:
    about: The nearest to the enemy act first. Shooters with a target come last, as they can shoot without an order.
    value: -distance(actor, nearest(enemies)) - if(shooter and term.mark, 1000000, 0)
  share_felled:
    of: [mark]
    about: The share of an enemy that an average shot would take.
    value: >-
      min(1, mean_hits(unit_ab + size_modifier + term.range_penalty(mark), mark.unit_ac, term.margin_per_hit(actor))
             * ranged_damage / term.divisor(actor, mark) / max(0.001, term.hp_of(mark)))
  menace:
    of: [mark]
    about: >-
      Those who can shoot back matter most, and then those who are near enough to charge. A handful
      matter little, and so do the odd men of a large unit.
    value: >-
      if(mark.shooter, 4, squares(actor, mark) <= mark.move + 1, 2, 1)
      * if(mark.champion or mark.structure, 1, min(mark.standing / 100, mark.count / mark.whole.count))
  best_mark:
    about: An order lets a unit choose the enemy that it pays best to shoot, or the nearest of over 50 units.
    value: >-
      if(not shooter, nobody, term.pinned or side.enemy.units_fielded > 50, term.mark,
         best(enemies, term.share_felled(it) * term.menace(it), not it.inside and term.reaches(it)))
  would_rather_charge:
    about: Of the shooters with nobody in range, champions charge, and so do those who only throw.
    value: not shooter or champion or max_range == 1 and term.shot_weight < unit_damage
  keeps_its_distance:
    about: Shooters stop at their longest range. With a range of one square, that is a corner of the enemy's.
    value: shooter and (max_range > 1 or not term.would_rather_charge)
  unsprung:
    about: The enemy is not yet near enough for an ambush.
    value: >-
      hidden and battle.round <= option.ambush_turns and not target.hidden and not term.engaged
      and if(shooter, squares(actor, target) > min(2, max_range), not term.within_a_charge(target))
  daunting:
    about: The target stands Ready with nobody else to fight, and its average blow would take half of this unit.
    value: >-
      target.order == 'ready' and unit_class != 'noble' and not hidden and not engaged(target)
      and mean_hits(target.unit_ab + target.size_modifier, unit_ac, term.margin_per_hit(target)) * target.unit_damage
          / term.divisor(target, actor) >= term.hp_of(actor) / 2
  can_wait:
    about: Neither an objective nor the enemy's shot hurries it, and its patience is not spent.
    value: >-
      turns_bided < option.patience_turns and not side.goal and not side.enemy.goal and not any(enemies, it.shooter)
  threatened:
    about: The target could charge this unit in its next turn.
    value: not target.shooter and target.move > 0 and squares(actor, target) <= target.move + 1
  under_fire:
    about: The target can shoot this unit from where it stands.
    value: target.shooter and squares(actor, target) <= target.max_range
  strikes_first:
    about: Even without Ready, it would strike before the target.
    value: >-
      table.combat_sequence(unit_class)
      > table.combat_sequence(if(target.order == 'ready', 'ready', target.unit_class))
  on_the_defensive:
    about: Its side alone has walls, or has fewer men on a field with water or cliffs.
    value: not side.enemy.has_walls and (side.has_walls or side.began_outnumbered and battle.has_barriers)
  well_posted:
    about: A wall shuts the enemy out, or the unit bars a defile.
    value: >-
      term.on_the_defensive and battle.round <= option.patience_turns and term.mobile and not shooter
      and not flies and not term.under_fire and side.holds_goal == (side.goal != nobody)
      and (not exposed(actor, 0) and not any(friends, touching(actor, it)) or not term.has_a_way(target, actor))
  at_its_post:
    about: It is well posted, or on an objective that its side must keep or has yet to secure.
    value: >-
      term.well_posted or battle.has_objectives and not inside
      and any(objectives, squares(actor, it) == 0 and (it.holder != side or it == side.goal))
  in_support:
    about: It stands close by the objective that a friend is holding.
    value: >-
      side.holds_goal and squares(actor, side.goal) <= 2 and occupant(side.goal).side == side
      and not term.under_fire
  prize:
    about: The empty objective that its side needs, if no friend is better placed to go there.
    value: >-
      if(battle.has_objectives,
         nearest(objectives,
                 (it.holder != side or it == side.goal) and not occupant(it)
                 and (it == side.goal or squares(actor, it) < squares(actor, nearest(enemies)))),
         nobody)
  best_placed:
    about: No friend who is free to move stands nearer to the destination.
    value: >-
      not any(friends, it.move > 0 and not it.inside and not engaged(it)
                       and distance(it, destination) < distance(actor, destination))
  engine_target:
    about: A ram goes for a gate, and a tower for a wall. Failing that, they take any stronghold.
    value: >-
      if(not structure or floats or not term.free_to_move, nobody,
         best(enemies,
              1000 * ((it.described.structure.opens > 0) == (described.structure == 'ram')) - squares(actor, it),
              it.stronghold))
  before_a_wall:
    about: Troops who must close to fight, and whose nearest enemy is a stronghold.
    value: side.enemy.has_walls and term.foe.stronghold and not shooter and not flies
  beyond_the_wall:
    about: The nearest enemy in the open.
    value: if(term.before_a_wall, nearest(enemies, not host(it).stronghold), nobody)
  awaits_the_ram:
    about: Horse leave walls to the foot, and foot leave the gate free for a ram that is on its way.
    value: >-
      term.before_a_wall and if(
        mounted, any(friends, it.troops and it.move > 0 and not it.mounted and not it.shooter),
        squares(actor, target) <= move + 1 and battle.round <= option.patience_turns
        and any(friends, it.described.structure == 'ram' and not engaged(it)))
  weak_point:
    about: Troops before a wall make for its gate, while there is room at it.
    value: >-
      if(term.before_a_wall and term.foe.described.structure == 'wall',
         nearest(enemies, it.described.structure.opens > 0 and can_reach(actor, it)), nobody)
  with_the_foot:
    about: Horse in a formation with slower troops, against foot who are free to face them.
    value: >-
      mounted and troops and not flies and formation_move < move and not target.mounted and not target.shooter
      and not engaged(target)
  should_go_round:
    about: Such horse leave the enemy's front to the foot, if they are squarely before it and his flank is open.
    value: >-
      term.with_the_foot and not shooter and squares(actor, target) <= move + 1 and aspect(target, actor) == 'front'
      and abs((x - target.x) * target.facing_y - (y - target.y) * target.facing_x) < table.grid('metres') / 2
      and exposed(target, 0) and term.may_wheel
  line_is_coming:
    about: A charge at the enemy's front would leave the foot behind.
    value: term.with_the_foot and squares(actor, target) > formation_move + 1
  should_charge:
    about: Those who would rather close charge, unless the enemy is Ready and deadly or their own foot are far behind.
    value: term.would_rather_charge and not term.daunting and not term.line_is_coming
  foe_of_our_shooters:
    about: The enemy who fell on this side's shooters in the last turn, for those who fight hand to hand.
    value: if(shooter, nobody, side.raider)
  fight_is_hopeless:
    about: It is too small to do harm, and too badly outnumbered to win by morale.
    value: >-
      troops and term.damage_share == 0 and not term.casts and option.outnumbering and not side.goal
      and term.numbers(target) >= 2 * standing and (term.engaged or term.threatened)
  quarry:
    about: The enemy who sits on its objective, or else the nearest.
    value: >-
      if(side.goal and occupant(side.goal).fighting and occupant(side.goal).side != side,
         occupant(side.goal), term.foe)
  line_pace:
    about: A formation keeps to the pace of its slowest unit.
    value: if(troops, formation_move, move)
  out_of_danger:
    about: Even after a double move it will be beyond the target's charge and shot.
    value: squares(actor, target) > 2 * term.line_pace + max(target.move + 1, target.max_range)

doctrine:
  - id: take_over
    about: A noble who has lost his unit takes over the leaderless one that he is with.
    do: lead
    target: with
    when: born_leader and not target.leader
  - id: stay
    about: A noble stays with his unit.
    do: stay
  - id: lie_in_wait
    about: Hidden troops wait until the enemy is near enough for an ambush.
    do: hold
    when: term.unsprung

  - id: break_off
    about: Troops leave a fight that they cannot win.
    do: withdraw
    when: term.fight_is_hopeless
  - id: face_attacker
    about: In contact, they turn to face the enemy.
    do: reform
    when: term.engaged
  - id: assault
    about: Rams go for gates, and towers for walls.
    do: attack
    target: term.engine_target
  - id: shoot
    about: Shooters choose the best mark, unless they are pinned and their blows do more.
    do: shoot
    target: term.best_mark
    when: shooter and (not term.pinned or term.shot_weight >= unit_damage)
  - id: strike_first
    about: In contact, those who would not strike first stand Ready.
    do: ready
    when: term.engaged and unit_class != 'noble' and not stronghold and not term.strikes_first
  - id: press_home
    about: Others try Double Combat, if they pass its morale check one time in three.
    do: double_combat
    when: troops and term.engaged and chance(d20, term.morale_dc) >= 1 / 3
  - id: fight_on
    about: The rest of those in contact fight on, with no order.
    do: hold
    when: term.engaged
  - id: shoot_unbidden
    about: Shooters with no order to spare shoot the nearest.
    do: hold
    when: shooter and term.mark

  - id: guard
    about: At their post, troops stand Ready for a threat that they face.
    do: ready
    when: "term.at_its_post and term.threatened and faces(actor, target)"
  - id: keep_post
    about: Otherwise they stay there.
    do: hold
    when: term.at_its_post
  - id: seize
    about: The best placed take an empty objective that is within a move.
    do: move
    to: term.prize
    when: destination and squares(actor, destination) <= move and term.best_placed

  - id: cover_the_shooters
    about: Troops charge an enemy who fell on their shooters.
    do: charge
    target: term.foe_of_our_shooters
  - id: through_the_breach
    about: They go through a gap in a wall, if the way is not much more than twice the distance.
    do: attack
    target: term.beyond_the_wall
    when: target and way(actor, target) <= 2 * distance(actor, target) + 2 * table.grid('metres')
  - id: await_the_breach
    about: Foot wait for a ram, and horse for the foot.
    do: hold
    when: term.awaits_the_ram
  - id: storm_the_gate
    about: They attack a wall at its gate.
    do: attack
    target: term.weak_point
  - id: bide
    about: They hang back from a Ready enemy whose blow would take half of them.
    do: hold
    when: term.daunting and term.can_wait and term.within_a_charge(target)
    with: {biding: true}
  - id: go_round
    about: Horse ride round an open flank.
    do: flank
    when: term.should_go_round
  - id: charge
    about: Those who would rather close charge.
    do: charge
    when: term.should_charge
  - id: make_for_objective
    about: The best placed make for an empty objective.
    do: move
    to: term.prize
    when: destination and term.best_placed
  - id: receive_charge
    about: Troops stand Ready for a faster enemy who is coming on.
    do: ready
    when: >-
      not stronghold and term.threatened and faces(actor, target) and target.move > move
      and has(words('maneuver', 'march', 'attack'), target.order) and target.has_moved
  - id: support
    about: They stay by an objective that a friend holds.
    do: hold
    when: term.in_support

  - id: cross_river
    about: At a river, they cross.
    do: cross_river
    target: term.quarry
    when: term.at_a_crossing
  - id: march
    about: Far from the enemy, they march at twice the pace of the line.
    do: march
    target: term.quarry
    when: not flies and term.out_of_danger
    with: {pace: 2 * term.line_pace, stands_off: term.keeps_its_distance}
  - id: advance
    about: Nearer, they maneuver at its pace.
    do: maneuver
    target: term.quarry
    with: {pace: term.line_pace, stands_off: term.keeps_its_distance}
  - id: recover
    about: With nowhere to go, they rally.
    do: rally
  - id: wait
    about: With nothing else to do, they hold.
    do: hold
