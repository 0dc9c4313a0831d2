# Who strikes whom, and with how many men. The text leaves this to the referee, who goes by the ground.
attributes:
  unit:
    line_files:
      about: The men abreast in its front rank, as it was drawn up.
      basis: supplied
      value: max(1, front / max(0.25, described.build.front, described.mount.front))
      state: true
    engaged:
      type: int
      min: 0
      about: How many can strike when its whole front is in contact. If it is stated, no more ever do.
      basis: supplied
      value: term.whole_front
      sheet: troops
    shots:
      type: int
      min: 0
      about: >-
        Hits in a full volley. Two ranks shoot, or as many as are stated to be engaged. An engine
        needs four men, and a blast catches several.
      basis: supplied
      value: >-
        if(is_stated(engaged), engaged,
           solitary, count * worth,
           described.missile.siege > 0, ceil(count / 4),
           min(count, round(2 * line_files))) * term.burst
      sheet: missile_range > 0 and troops
    foremost: {type: unit, about: The last unit to lead an attack on it., basis: supplied, state: true}
    leading: {type: unit, about: Whom it is about to roll against., basis: supplied, state: true}
    joined: {type: int, about: Men of other units who attack on that roll., basis: supplied, state: true}
    follows: {type: bool, about: Attacks on another unit's roll., basis: supplied, state: true}
    laps_round: {type: bool, about: Does so from the enemy's flank., basis: supplied, state: true}
    beset_by: {type: unit, about: Whose attack on its neighbour falls on it too., basis: supplied, state: true}
    beset_with: {type: int, about: The men of that attack who face it., basis: supplied, state: true}
    hit_rate: {about: The hits for each man of its latest attack., basis: supplied, state: true}
    wound_dealt: {type: word, about: The wound that they made., basis: supplied, state: true}
    wound_site: {type: word, about: Where they fell., basis: supplied, state: true}
    broad: {type: bool, about: Its attack falls on more than one unit., basis: supplied, state: true}
  battle:
    broad_blows: {type: bool, about: Some attack falls on more than one unit., basis: supplied, state: true}
    massed_bows:
      type: bool
      about: A side has more than one unit that shoots.
      basis: supplied
      state: true

terms:
  in_contact:
    about: Some of its men can strike the target.
    basis: supplied
    value: files(actor, target) > 0
  engaged:
    about: Is at blows.
    basis: supplied
    value: engaged(actor)
  ranks_striking:
    about: The front rank strikes, and on foot the second too with a reach of 2 m.
    basis: printed
    value: if(described.weapon.reach >= 2 and not solitary and not mounted, 2, 1)
  whole_front:
    about: The men who can strike from all its files, or from half of them in a column.
    basis: supplied
    value: worth * min(count, max(1, round(line_files * term.ranks_striking / if(formation == 'column', 2, 1))))
  limited:
    about: The referee has said how many can strike, or it is in column.
    basis: supplied
    value: is_stated(engaged) or engaged != term.whole_front or formation == 'column'
  men_in:
    of: [abreast]
    about: >-
      The files in contact, times the ranks that reach. A stated `engaged` is the most, and if it is
      more than those ranks hold, it is spread along the front. A blow out of contact has them all.
    basis: supplied
    value: >-
      if(abreast == 0, engaged,
         term.limited,
           min(engaged, max(worth, round(abreast * max(worth * term.ranks_striking, engaged / line_files)))),
         worth * max(1, round(abreast * term.ranks_striking)))
  conscious:
    about: The men who are on their feet, or what so many monsters count as.
    basis: supplied
    value: max(0, standing - max(unconscious, waking)) * worth
  able:
    about: The men who can strike the target, and what a monster or a blast counts as.
    basis: supplied
    value: >-
      if(shooting, min(shots, term.conscious * term.burst),
         min(term.men_in(files(actor, target)), term.conscious))
  alike:
    of: [other]
    about: Two bodies of troops have the same arms and skill, and attack in the same way.
    basis: supplied
    value: >-
      other.leading == target and not term.crewed and not solitary and not other.solitary and not attended and not other.attended
      and other.modifier == modifier and other.location == location and other.scale == scale
      and if(shooting,
             other.missile_level == missile_level and other.missile_damage == missile_damage
               and other.aimed == aimed and (other.order == 'skirmish') == (order == 'skirmish')
               and (distance(other, target) > 0.75 * other.missile_range)
                   == (distance(actor, target) > 0.75 * missile_range),
             other.attack_level == attack_level and other.weapon_damage == weapon_damage
               and other.damage_capacity == damage_capacity and (other.order == 'charge') == (order == 'charge'))
  outflanks:
    of: [other]
    about: It is on the target's flank or rear, and the other is in front.
    basis: supplied
    value: not shooting and aspect(target, actor) != 'front' and aspect(target, other) == 'front'
  defends_like:
    of: [other]
    about: The target and another body of troops have the same guard and protection.
    basis: supplied
    value: >-
      not target.solitary and not other.solitary and not target.attended and not other.attended
      and target.defense_level == other.defense_level and target.armor_level == other.armor_level
      and target.damage_capacity == other.damage_capacity and target.other_protection == other.other_protection
      and target.scale == other.scale and target.fortified == other.fortified and target.terrain == other.terrain
      and size(target.armor_at) + size(other.armor_at) == 0 and aspect(target, actor) == aspect(other, actor)
  precedence:
    of: [level, damage, manner]
    about: >-
      A rank that brings together those who are alike. The worst wounded come first and roll for
      all, since a unit's penalty is that of its worst wound.
    basis: supplied
    value: 1000 * level + 10 * damage + 2 * manner + attended + wound_penalty / 20 + standing / (standing + 100) / 20
  about_to_shoot:
    about: Troops whose single volley falls due.
    basis: supplied
    value: >-
      missile_range > 0 and term.acting and not pressed and volleys == 1 and aim.fighting
      and (order == 'shoot' or order == 'skirmish' or order == 'hold' and not hidden)
      and distance(actor, aim) <= missile_range
  strikes_along_its_front:
    about: A unit that is striking at one enemy strikes the rest of his line too, with the files that face it.
    basis: supplied
    value: >-
      target.fighting and (aspect(actor, target) == 'front' or target.laps_round)
      and term.in_contact and engaged >= term.whole_front
      and target != striking.inside and not (target.inside and target.inside == striking)

pipelines:
  mass_volleys:
    - id: bows_together
      about: Units that are alike and shoot at one enemy in the same instant make one attack.
      basis: supplied
      scene: unit
      who: term.about_to_shoot
      rank: term.precedence(missile_level, missile_damage, order == 'skirmish')
      ties: seniority
      judge: false
      do:
        - {id: ready, set: {shooting: true}}
        - fall_in

  pair_off:
    - id: blades_together
      about: Units that are alike and strike one enemy in the same instant act as a whole, and make one attack.
      basis: supplied
      scene: unit
      who: striking and fighting
      rank: >-
        term.precedence(attack_level, weapon_damage, 2 * (order == 'charge') + (aspect(striking, actor) == 'front'))
      ties: seniority
      judge: false
      do:
        - {id: with_the_others, target: striking, call: fall_in}
    - id: pairs
      scene: all
      who: fighting and (striking or with.striking and term.fights_in_person)
      judge: false
      do:
        - id: own_blow
          stage: schedule
          against: if(striking, striking, aim.fighting and files(actor, aim) > 0, aim, with.striking)
        - {id: others, when: not solitary, each: opponents, where: it != striking, do: [further_blow]}

  fall_in:
    - {id: kin, let: {alike: term.alike(target.foremost)}}
    - id: turn_the_flank
      about: >-
        Those on a flank attack on their own as often as they have men for each of the target's.
        Otherwise they only lap round, as the end of one wide unit does.
      basis: supplied
      when: step.kin.alike and term.outflanks(target.foremost)
      set: {laps_round: "standing < target.standing and d100 > 100 * standing / target.standing"}
    - id: follow
      when: step.kin.alike and (laps_round or not term.outflanks(target.foremost))
      set: {follows: true}
      add: {target.foremost.joined: term.able}
      otherwise:
        - {id: lead, set: {target.foremost: actor, leading: target}}

  further_blow:
    - id: along_the_front
      about: A unit strikes each enemy who faces its front, unless the referee has limited how many can strike.
      basis: supplied
      when: term.strikes_along_its_front
      do:
        - id: lend_files
          when: term.alike(target.foremost) and (aspect(target, target.foremost) == 'front') == (aspect(target, actor) == 'front')
          add: {target.foremost.joined: term.able}
          otherwise:
            - id: one_roll
              about: One roll serves against all the alike units that stand in line before it.
              basis: supplied
              when: leading and term.defends_like(leading)
              set: {target.beset_by: actor, target.beset_with: term.able, broad: true, battle.broad_blows: true}
              otherwise: [schedule]

  spread_blows:
    - id: neighbours
      scene: unit
      who: beset_by
      judge: false
      do:
        - {id: suffer, when: fighting, actor: beset_by, target: actor, call: same_blow}
        - {id: suffered, set: {beset_by.broad: false, beset_by: nobody, beset_with: 0}}
    - {id: all_spread, set: {battle.broad_blows: false}}

  same_blow:
    - {id: hit_location, let: {location: wound_site}}
    - {id: damage, let: {hits: round(target.beset_with * hit_rate), wound: wound_dealt}}
    - {id: wounding, when: step.damage.hits > 0 and step.damage.wound != 'none', call: wounding}
    - suppress
    - {id: seen, set: {target.hidden: false, target.attacked: true}}
