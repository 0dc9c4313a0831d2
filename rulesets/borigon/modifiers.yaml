module: modifiers
about: Everything that raises or lowers a level. The printed figures are mostly the referee's calls in the example.
needs: [wound_penalty, suppression, term.height, term.grade_climbed, term.on_guard]
provides: [modifiers.attack, modifiers.defense, modifiers.damage, modifiers.morale, modifiers.reaction, modifiers.power]

tables:
  uphill:
    about: The penalty for attacking up a slope, by its grade. The example's hill is taken as 30%.
    basis: supplied
    rows: {0: 0, 5: -1, 10: -2, 20: -3, 30: -5}
  called_shots:
    about: The penalty for choosing where to strike.
    basis: supplied
    rows: {limb: -1, thorax: -2, joint: -4, head: -5}

terms:
  aid:
    about: The one skill that each hero adds to his unit's total.
    basis: printed
    value: total(our_side, if(it.with == actor and term.up(it) and term.aiding(it), it.aid_skill, 0))
  aiding:
    of: [helper]
    about: A hero adds his skill to his unit, as he also does when he leads its charge or has no order.
    basis: supplied
    value: helper.order == 'aid' or helper.order == 'lead-charge' or helper.order == 'none'
  behind_walls:
    about: Walls stand between the target and any shot, or any blow but a flyer's or one from a tower, ram or ship.
    basis: supplied
    value: target.fortified and (input.shooting or not (flies or term.body.storms or term.body.inside.storms))

modifiers:
  attack:
    - &referee {name: referee, about: Given with the declaration., basis: printed, when: modifier != 0, add: modifier}
    - &wounds {name: wounds, about: Its wound penalty., basis: printed, when: wound_penalty != 0, add: -wound_penalty}
    - &heroes {name: heroes, about: A skill from each hero who aids it., basis: printed, when: attended, add: term.aid}
    - {name: called shot, about: Choosing the location., basis: supplied,
       when: location != 'none', add: table.called_shots(location)}
    - name: fortress
      about: >-
        The target is in a fortress. The example's -5 to shoot serves in melee too, except for
        towers, rams and flyers.
      basis: supplied
      when: term.behind_walls
      add: -5
    - {name: crowded walls, about: A fortress gathers its defenders where archers can find them., basis: printed,
       when: input.shooting and target.fortified and not target.solitary, add: 3}
    - {name: into a mass, about: Shooting at troops in close order., basis: printed,
       when: input.shooting and target.formation != 'loose', add: 2}
    - {name: on the move, about: Shooting while advancing., basis: printed,
       when: input.shooting and term.body.order == 'skirmish', add: -3}
    - {name: downhill, about: Shooting from a hill or from walls at those below., basis: printed,
       when: input.shooting and term.height(term.body) > term.height(target), add: 1}
    - {name: aimed, about: A volley that took twice as long., basis: supplied,
       when: input.shooting and aimed, add: 2}
    - {name: long range, about: Beyond three quarters of the longest shot., basis: supplied,
       when: "input.shooting and missile_range > 0 and distance(actor, target) > 0.75 * missile_range", add: -3}
    - {name: cover, about: Shooting into woods or field works., basis: supplied,
       when: input.shooting and target.terrain.gives_cover and not target.fortified, add: -2}
    - {name: into a melee, about: Friends are in the way., basis: supplied,
       when: input.shooting and target.pressed, add: -3}
    - {name: uphill, about: Attacking up a slope. The example's one hill gives the -5., basis: supplied,
       when: not input.shooting and not flies and term.grade_climbed > 0, add: table.uphill(term.grade_climbed)}
    - name: charge
      about: The shock of a charge, which riders who stand ready spur forward to meet.
      basis: supplied
      when: >-
        not input.shooting and term.body.order == 'charge'
        and not (target.mounted and target.order == 'hold' and aspect(target, actor) == 'front')
      add: 1
    - {name: flank or rear, about: Blows on a unit that faces another way., basis: supplied,
       when: "not input.shooting and not solitary and not target.solitary and aspect(target, actor) != 'front'", add: 2}
    - {name: mobbed, about: A body of men sets on one hero., basis: supplied,
       when: not input.shooting and target.hero and standing > option.crowd, add: 5}

  defense:
    - *wounds
    - *heroes

  damage:
    - {name: mount, about: The weight of a charging mount., basis: supplied,
       when: mounted and not input.shooting and term.body.order == 'charge', add: described.mount.power}
    - {name: dragged down, about: A mob finds the gaps in one hero's armor., basis: supplied,
       when: not input.shooting and target.hero and standing > option.crowd, add: 5}

  morale:
    - {name: suppression, about: Suppression works against its own removal., basis: printed,
       when: suppression > 0, add: -suppression}
    - *wounds
    - name: heroes
      about: The command of its leader, and of each hero who stands with it.
      basis: printed
      when: attended or leader
      add: total(our_side, if((it.with == actor or it == leader) and term.up(it), it.command_skill, 0))
    - {name: general, about: The general is on the field., basis: supplied,
       when: side.general and side.general != leader and side.general != actor, add: 1}
    - {name: re-forming, about: The unit does nothing else., basis: supplied,
       when: order == 'rally', add: 2}

  reaction:
    - {name: on guard, about: The example's +5 for any who are ready., basis: supplied, when: term.on_guard, add: 5}
    - {name: busy, about: Doing something else., basis: supplied, when: not term.on_guard, add: 2}
    - {name: under attack, about: Blows and arrows cut surprise short., basis: supplied,
       when: surprised and suppression > 0, add: 3}
    - {name: reaction time, about: A skill of quick response., basis: printed,
       when: reaction_time != 0, add: reaction_time}
    - *wounds

  power:
    - *referee
    - {name: difficult skill, about: A power rests on a difficult skill., basis: printed, when: true, add: 1}
    - {name: stress, about: His first power of the battle., basis: printed, when: powers_used == 0, add: -8}
    - {name: familiar stress, about: Any later one., basis: printed, when: powers_used > 0, add: -5}
    - {name: power detriment, about: Each earlier power tires him., basis: supplied,
       when: powers_used > 0, add: -2 * powers_used}
    - *wounds

  # Powers fill these three. A ward hinders attacks on its bearer and stops damage; awareness helps
  # attacks, reactions and Scouting; a blessing helps every skill.
  ward: []
  awareness: []
  blessing: []
