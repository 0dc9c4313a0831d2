module: tactics
about: The judgements of a doctrine, as terms, so that a system with a round of its own can share them.
needs: [stride, mounted, flies, missile_range, term.foe, term.engaged, term.in_range, term.free_to_move,
        term.goal_to_take, has_walls, has_barriers, term.has_a_way]
provides: [term.fights_from_afar, term.line_is_coming, term.should_charge, term.should_go_round, term.should_stand_off,
           term.better_foe, term.foe_of_our_shooters, term.fight_is_hopeless, term.behind_the_wall, term.holds_a_defile,
           term.engine_target, term.weak_point, term.awaits_the_ram, term.beyond_the_wall, pipeline.call_for_help]

options:
  skirmish_range:
    default: 50
    min: 0
    about: Troops on foot who shoot at least this far are shooters, who keep out of melee.
    basis: supplied

attributes:
  unit:
    keeps_line:
      type: bool
      about: Advances no faster than the line.
      bookkeeping: true
    bound_for:
      type: unit
      about: Where it last set out for. A march is told once, and not in every round.
      bookkeeping: true
    ridden_round:
      about: Metres spent close to the enemy in search of a flank.
      bookkeeping: true
  side:
    surveyable:
      type: bool
      about: The enemy are few enough for a unit in reserve to pick among them.
      value: number(their_side, it.troops and it.whole == it and it.status != 'spare') <= 50
      bookkeeping: true
    line_pace:
      about: The stride of the slowest troops in its line, or 0 if it has none.
      basis: supplied
      value: best(our_side, -it.stride, term.of_the_line(it)).stride
      bookkeeping: true
    menace_to_bows:
      type: unit
      about: An enemy who is upon its shooters.
      bookkeeping: true

terms:
  fights_from_afar:
    of: [who]
    about: Fights best from a distance.
    value: who.troops and not who.mounted and who.missile_range >= option.skirmish_range
  of_the_line:
    of: [who]
    about: Foot who fight hand to hand.
    value: >-
      who.troops and who.fighting and who.stride > 0 and not who.mounted and not who.flies
      and not who.inside and not who.hidden and not term.fights_from_afar(who)
  could_ever_hurt:
    of: [who, whom]
    about: Whether one could ever harm the other. A system in which armor can be proof redefines this.
    value: true
  lies_beside:
    of: [ground]
    about: Its edge is within 25 m of the unit's flank.
    value: max(abs(x - ground.x) - ground.width / 2, abs(y - ground.y) - ground.depth / 2) <= front / 2 + 25
  their_nearest_gate:
    about: The nearest of the enemy's gates.
    value: nearest(enemy_units, it.described.structure.opens > 0)
  is_walled_in:
    of: [who]
    about: Is a wall or gate, or mans one.
    value: term.is_a_fixed_work(who) or who.inside and term.is_a_fixed_work(who.inside)
  held_fast:
    about: At blows with troops who could follow it. A wall holds nobody.
    value: term.engaged and not (side.enemy.has_walls and term.is_walled_in(term.foe))
  before_a_wall:
    about: Troops who are free to assault, and whose nearest enemy is behind a parapet.
    value: >-
      side.enemy.has_walls and term.free_to_move and not flies and not term.fights_from_afar(actor)
      and described.structure == 'none' and term.is_walled_in(term.foe)
  engine_target:
    about: A ram goes for a gate, and a tower for a wall. Failing that, they take any structure.
    value: >-
      if(described.structure.speed == 0 or described.structure.floats > 0, nobody,
         best(enemy_units,
              100000 * (2 * (contact(actor, it) > 0)
                        + ((it.described.structure.opens > 0) == (described.structure == 'ram')))
              - distance(actor, it),
              term.is_a_fixed_work(it) and (not term.engaged or contact(actor, it) > 0)))
  beyond_the_wall:
    about: Enemies in the open, who can be reached through a breach or round the end of the wall.
    value: >-
      if(term.before_a_wall,
         nearest(enemy_units, not term.is_walled_in(it) and way(actor, it) <= 2 * distance(actor, it) + 200),
         nobody)
  awaits_the_ram:
    about: Foot leave the gate free for a ram that is on its way, and horse leave walls to the foot.
    value: >-
      term.before_a_wall and not term.engaged
      and if(mounted, any(friendly_units, term.of_the_line(it)),
             distance(actor, target) <= stride
             and any(friendly_units, it.described.structure == 'ram' and it.order == 'attack' and not engaged(it)
                                     and it.aim.fighting and can_reach(it, it.aim)))
  weak_point:
    about: Troops before a wall make for its gate, if there is room at it.
    value: if(term.before_a_wall and not term.engaged and can_reach(actor, term.their_nearest_gate), term.their_nearest_gate, nobody)
  behind_the_wall:
    about: Its own side's wall stands between it and an enemy who must do the attacking.
    value: >-
      side.has_walls and not side.enemy.has_walls and term.free_to_move and not flies and not target.flies
      and not term.engaged and not term.goal_to_take
      and (not term.has_a_way(target, actor)
           or battle.round < 100 and not term.fights_from_afar(target) and not engaged(target)
              and way(target, actor) > distance(actor, target) + 10
              and any(friendly_units, term.is_a_fixed_work(it) and distance(actor, it) <= 50))
  holds_a_defile:
    about: The weaker side stays where it was posted between two barriers, unless it is only shot at.
    value: >-
      battle.has_barriers and not bound_for and (side.began_outnumbered or side.holds_goal) and not term.goal_to_take
      and battle.round < 100 and not term.fights_from_afar(actor) and not term.fights_from_afar(target)
      and number(places, term.is_a_barrier(it) and term.lies_beside(it)) >= 2 and not exposed(actor, 5)
  better_foe:
    about: >-
      A unit that cannot harm the nearest enemy, or finds him surrounded, looks for one that it can
      get at. With none in reach, it waits as a second line.
    value: >-
      if(term.engaged or not term.free_to_move or not term.foe, nobody,
         not term.could_ever_hurt(actor, term.foe), nearest(enemy_units, term.could_ever_hurt(actor, it)),
         side.surveyable and not term.fights_from_afar(actor) and engaged(term.foe) and not can_reach(actor, term.foe),
           nearest(enemy_units, distance(actor, it) <= 3 * stride + front and can_reach(actor, it)),
         nobody)
  fight_is_hopeless:
    about: It can harm none of the enemy, and the nearest can harm it.
    value: >-
      not term.could_ever_hurt(actor, target) and term.could_ever_hurt(target, actor) and not side.goal
      and not any(enemy_units, term.could_ever_hurt(actor, it))
  foe_of_our_shooters:
    about: The enemy who is upon this side's shooters, for a free unit that is near enough.
    value: >-
      if(side.menace_to_bows.fighting and not term.engaged and missile_range == 0 and term.free_to_move
         and distance(actor, side.menace_to_bows) <= stride and distance(actor, term.foe) > stride / 2,
         side.menace_to_bows, nobody)
  line_is_coming:
    about: The enemy is more than a move away, and this side has a line for it to keep.
    value: >-
      side.line_pace > 0 and side.line_pace < stride and troops and not flies and not term.engaged
      and not engaged(target) and not target.mounted and not term.fights_from_afar(target)
      and distance(actor, target) > if(not mounted, stride, target.order == 'hold' or target.order == 'none',
                                       side.line_pace, side.line_pace + target.stride)
  front_is_taken:
    about: The target is at blows to its front, or is about to be with this side's foot.
    value: >-
      engaged(target, 'front')
      or (target.order == 'attack' or target.order == 'charge') and term.of_the_line(target.aim)
  shut_out:
    about: The target is at blows, and ground leaves it no other face.
    value: battle.has_barriers and engaged(target) and not can_reach(actor, target)
  may_ride_round:
    about: It has not yet spent long in search of a flank, against a foe who keeps turning to face it.
    value: ridden_round < 2 * stride + target.front
  should_go_round:
    about: >-
      Horse leave the enemy's front to their own foot, and shun set spears. They give up on a foe
      who keeps turning to face them, and on one whose flanks the ground covers.
    value: >-
      mounted and troops and side.line_pace > 0 and not term.engaged and target.troops and not target.mounted
      and aspect(target, actor) == 'front' and not term.is_walled_in(target)
      and (engaged(target, 'front')
           or (term.front_is_taken or target.described.weapon.braces > 0)
              and term.may_ride_round)
      and not term.shut_out
  should_charge:
    about: Shooters never charge, and horse do not charge set spears that are free to face them.
    value: not term.fights_from_afar(actor) and (not term.should_go_round or term.front_is_taken)
  should_stand_off:
    about: Shooters who are within range leave the melee to others, while there are any.
    value: >-
      term.fights_from_afar(actor) and term.in_range and not term.engaged
      and any(friendly_units, it.troops and it.stride > 0 and not term.fights_from_afar(it))

pipelines:
  # Runs for each unit once it has its order.
  call_for_help:
    - id: alarm
      when: >-
        missile_range > 0 and actor == ensign and term.fights_from_afar(actor) and not inside and term.foe
        and term.foe.missile_range == 0 and distance(actor, term.foe) <= term.foe.stride
        and (term.engaged or term.foe.aim.ensign == ensign)
      set: {side.menace_to_bows: term.foe}
    - id: climb_down
      about: A storming party goes on by itself once a wall has fallen.
      when: >-
        inside and fighting and troops and actor == ensign and inside.stride > 0
        and inside.described.structure.floats == 0 and not term.fights_from_afar(actor)
        and any(their_side, term.is_a_fixed_work(it) and (it.routed or it.status == 'destroyed'))
        and not (term.engaged and term.is_walled_in(term.foe))
      target: inside
      set: {inside: nobody}
      say: "{actor} {actor|pours|pour} out of {target}."
