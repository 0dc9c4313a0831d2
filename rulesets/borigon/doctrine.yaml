module: doctrine
about: How the common doctrine differs here. The text leaves every declaration to the players.
needs: [term.attack_time, term.charge_reach, term.line_is_coming, term.should_charge]
provides: [term.could_ever_hurt]

terms:
  utmost:
    of: [who]
    about: The most damage that it can do, with the best roll and a charging mount.
    value: >-
      max(who.weapon_damage + who.damage_capacity + who.attack_level + who.described.mount.power,
          if(who.missile_range > 0, who.missile_damage + who.missile_level, 0))
  could_ever_hurt:
    about: Its best blow gets through the least protection. A hero can always be dragged down by troops.
    value: >-
      who.scale > whom.scale or whom.hero and who.troops
      or who.scale == whom.scale
         and term.utmost(who)
             > if(size(whom.armor_at) > 0, 0, whom.armor_level) + whom.damage_capacity + whom.other_protection + 1
  would_be_caught:
    about: Shooters who have a line to shelter them do not go out to meet an enemy who is coming to blows.
    value: >-
      term.fights_from_afar(actor) and side.line_pace > 0 and not pressed and missile_range / 2 < target.stride
      and target.missile_range == 0 and not target.pressed and (target.moved > 0 or not battle.begun)
  in_step:
    of: [time]
    about: Against more than 50, units keep in step, in whole attacks, so that each does not open a scene of its own.
    value: if(side.surveyable or hero, time, option.attack_minutes * ceil(time / option.attack_minutes))
  until_the_lines_meet:
    about: The minutes that its line needs to cover half the way to the target, and at least 1.
    value: max(1, floor(distance(actor, target) / side.line_pace / 2))

doctrine:
  # Broken units neither rally nor run, and heroes look first to the units that they stand with.
  - {replace: flee, with: []}
  - replace: rally
    with:
      - id: bless
        about: A hero uses his power once, before he is in a melee.
        do: power
        when: powers_used == 0 and not pressed
      - id: rally_his_unit
        about: He rallies the unit that he is with, once suppression can pin it.
        do: rally
        when: with and with.suppression >= option.pinned_at
      - id: lead_the_charge
        about: He leads its charge.
        do: lead-charge
        when: with.order == 'charge'
      - id: duel
        about: In a melee, he duels with an enemy hero.
        do: duel
        when: with.pressed and pressed
      - id: aid
        about: Otherwise he aids his unit.
        do: aid
  - change: lie_in_wait
    to: {when: hidden and not target.hidden and not term.ambush_ready and battle.seconds < 3600}
  # Blows that wound nobody still suppress, so it stays while a friend can do the harm.
  - change: break_off
    to: {when: "term.fight_is_hopeless and not any(our_side, it.fighting and term.could_ever_hurt(it, target))"}
  - before: shoot
    insert:
      - id: fight_on
        about: Troops in a melee go on attacking.
        do: attack
        when: pressed and term.free_to_move and not side.holds_goal
      - id: close_the_range
        about: Shooters close to three quarters of their range on an enemy who is in a melee.
        do: skirmish
        when: target.pressed and distance(actor, target) > 0.75 * missile_range and not side.holds_goal
  - change: seize
    to:
      when: >-
        destination and (not term.foe or distance(actor, destination) < distance(actor, term.foe)
                         or term.before_a_wall and term.has_a_way(actor, destination))
      with: {minutes: term.whole_journey}
  - change: man_the_post
    to:
      when: side.holds_goal and not term.at_its_post and distance(actor, term.foe) > term.charge_reach
      with: {minutes: term.whole_journey}
  - replace: stand_off
    with:
      - id: man_the_walls
        about: A garrison holds.
        do: hold
        when: not term.free_to_move
      - id: stay_behind_the_line
        about: Shooters stay behind their line if the enemy would catch them.
        do: hold
        when: term.would_be_caught
      - id: skirmish
        about: Other shooters skirmish.
        do: skirmish
  - replace: keep_the_line
    with:
      - id: keep_the_line
        about: Horse advance at the pace of the line.
        do: advance
        when: mounted and term.line_is_coming
        with: {keeps_line: true, minutes: term.until_the_lines_meet}
      - id: dress_the_line
        about: Foot time their attack to arrive with the line.
        do: attack
        when: not mounted and term.line_is_coming
        with: {minutes: "max(term.attack_time, ceil(distance(actor, target) / side.line_pace))"}
  - {change: charge, to: {when: (mounted or flies or hidden) and term.should_charge and not term.shut_out}}
  - before: fight
    insert:
      - id: advance
        about: Horse and flyers advance until they can charge.
        do: advance
        when: mounted or flies
  - {change: fight, to: {with: {minutes: term.in_step(term.attack_time)}}}
