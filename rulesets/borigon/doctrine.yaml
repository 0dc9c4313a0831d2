# What is declared when a battle gives no order. The text leaves all of this to the players.
# The terms that are not defined here are the common judgements of base/tactics.yaml.
terms:
  foe:
    about: The enemy that a unit fights unless told otherwise.
    basis: supplied
    value: foe
  utmost:
    of: [who]
    about: The most damage that it can do, with the best roll and a charging mount.
    basis: supplied
    value: >-
      max(who.weapon_damage + who.damage_capacity + who.attack_level + who.described.mount.power,
          if(who.missile_range > 0, who.missile_damage + who.missile_level, 0))
  could_ever_hurt:
    of: [who, whom]
    about: Its best blow gets through the least protection. A hero can always be dragged down by troops.
    basis: supplied
    value: >-
      who.scale > whom.scale or whom.hero and who.troops
      or who.scale == whom.scale
         and term.utmost(who)
             > if(size(whom.armor_at) > 0, 0, whom.armor_level) + whom.damage_capacity + whom.other_protection + 1
  would_be_caught:
    about: Shooters who have a line to shelter them do not go out to meet an enemy who is coming to blows.
    basis: supplied
    value: >-
      term.fights_from_afar(actor) and side.line_pace > 0 and not pressed and missile_range / 2 < target.stride
      and target.missile_range == 0 and not target.pressed and (target.moved > 0 or not battle.begun)
  in_step:
    of: [time]
    about: In a great army units keep in step, in whole attacks, so that each does not open a scene of its own.
    basis: supplied
    value: if(side.surveyable or hero, time, option.attack_minutes * ceil(time / option.attack_minutes))
  until_the_lines_meet:
    about: The whole minutes for which it can keep pace with the line, if the enemy comes on as fast.
    basis: supplied
    value: max(1, floor(distance(actor, target) / side.line_pace / 2))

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
  - {id: assault, basis: supplied, do: attack, target: term.engine_target}
  - id: break_off
    # Blows that wound nobody still suppress, so it stays while a friend can do the harm.
    basis: supplied
    do: withdraw
    when: term.fight_is_hopeless and not any(our_side, it.fighting and term.could_ever_hurt(it, target))
  - {id: fight_on, basis: supplied, do: attack, when: pressed and term.free_to_move and not side.holds_goal}
  - id: close_the_range
    basis: supplied
    do: skirmish
    when: target.pressed and distance(actor, target) > 0.75 * missile_range and not side.holds_goal
  - {id: shoot, basis: supplied, do: shoot}
  - {id: keep_the_post, basis: supplied, do: hold, when: term.behind_the_wall or term.holds_a_defile}
  - id: guard
    basis: supplied
    do: hold
    when: side.holds_goal and term.at_its_post and distance(target, side.goal) > 50
  - id: seize
    basis: supplied
    do: move
    to: term.goal_to_take
    when: >-
      destination and (not foe or distance(actor, destination) < distance(actor, foe)
                       or term.before_a_wall and term.has_a_way(actor, destination))
    with: {minutes: term.whole_journey}
  - id: man_the_post
    basis: supplied
    do: move
    when: side.holds_goal and not term.at_its_post and distance(actor, foe) > term.charge_reach
    with: {minutes: term.whole_journey}
  - {id: man_the_walls, basis: supplied, do: hold, when: not term.free_to_move}
  - {id: stay_behind_the_line, basis: supplied, do: hold, when: term.would_be_caught}
  - {id: skirmish, basis: supplied, do: skirmish}
  - {id: cover_the_shooters, basis: supplied, do: attack, target: term.foe_of_our_shooters}
  - {id: through_the_breach, basis: supplied, do: attack, target: term.beyond_the_wall}
  - {id: await_the_breach, basis: supplied, do: hold, when: term.awaits_the_ram}
  - {id: storm_the_gate, basis: supplied, do: attack, target: term.weak_point}
  - {id: find_a_foe, basis: supplied, do: attack, target: term.better_foe}
  - id: keep_the_line
    basis: supplied
    do: advance
    when: mounted and term.line_is_coming
    with: {keeps_line: true, minutes: term.until_the_lines_meet}
  - id: dress_the_line
    basis: supplied
    do: attack
    when: not mounted and term.line_is_coming
    with: {minutes: "max(term.attack_time, ceil(distance(actor, target) / side.line_pace))"}
  - id: charge
    basis: supplied
    do: charge
    when: (mounted or flies or hidden) and term.should_charge and not term.shut_out
  - {id: go_round, basis: supplied, do: flank, when: term.should_go_round}
  - {id: advance, basis: supplied, do: advance, when: mounted or flies}
  - {id: fight, basis: supplied, do: attack, with: {minutes: term.in_step(term.attack_time)}}
  - {id: stand, basis: supplied, do: hold}
