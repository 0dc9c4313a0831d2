module: contact
about: Who strikes whom, and with how many men. The text leaves this to the referee, who goes by the ground.
needs: [term.acting, pipeline.attack, pipeline.wounding, pipeline.suppress]
provides: [engaged, shots, term.able, term.engaged, pipeline.volley, pipeline.engage, pipeline.pair_off]

attributes:
  unit:
    line_files:
      about: The men abreast in its front rank, as it was drawn up.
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
    loosed: {type: bool, about: Has shot in this scene., state: true}
    # A scene's attacks are all sorted out before any is rolled, and these say how.
    striking: {type: unit, about: Whom it is about to strike in melee., bookkeeping: true}
    foremost: {type: unit, about: The last unit to lead an attack on it., bookkeeping: true}
    leading: {type: unit, about: Whom it is about to roll against., bookkeeping: true}
    joined: {type: int, about: Men of other units who attack on that roll., bookkeeping: true}
    follows: {type: bool, about: Attacks on another unit's roll., bookkeeping: true}
    laps_round: {type: bool, about: Does so from the enemy's flank., bookkeeping: true}
    beset_by: {type: unit, about: Whose attack on its neighbour falls on it too., bookkeeping: true}
    beset_with: {type: int, about: The men of that attack who face it., bookkeeping: true}
    hit_rate: {about: The hits for each man of its own such attack., bookkeeping: true}
    wound_dealt: {type: word, about: The wound that they made., bookkeeping: true}
    wound_site: {type: word, about: Where they fell., bookkeeping: true}
  battle:
    broad_blows: {type: bool, about: Some attack falls on more than one unit., bookkeeping: true}
    massed_bows: {type: bool, value: "any(everyone, term.among_archers(it))", bookkeeping: true}

terms:
  in_contact:
    about: Some of its files can strike the target.
    value: files(actor, target) > 0
  engaged:
    about: An enemy is in contact with it.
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
    about: Fewer than its whole front can strike, as was stated or because it is in column.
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
    about: Its men who are standing and awake. A monster counts as several.
    value: max(0, standing - max(unconscious, waking)) * worth
  strikers:
    about: The conscious men whose weapons reach the target.
    value: min(term.men_in(files(actor, target)), term.conscious)
  able:
    about: The conscious men who can shoot or strike at the target, and what a monster or a blast counts as.
    basis: supplied
    value: if(input.shooting, min(shots, term.conscious * term.burst), term.strikers)
  can_join:
    of: [other]
    about: The other leads an attack on the target. Both are plain troops with no hero, who aim in the same way.
    value: >-
      other.leading == target and not term.crewed and not solitary and not other.solitary
      and not attended and not other.attended
      and other.modifier == modifier and other.location == location and other.scale == scale
  shoots_like:
    of: [other]
    about: The same level and damage, and alike in aiming, in moving and in being at long range.
    value: >-
      term.can_join(other) and other.missile_level == missile_level and other.missile_damage == missile_damage
      and other.aimed == aimed and (other.order == 'skirmish') == (order == 'skirmish')
      and (distance(other, target) > 0.75 * other.missile_range) == (distance(actor, target) > 0.75 * missile_range)
  strikes_like:
    of: [other]
    about: The same level and damage, and both charging or neither.
    value: >-
      term.can_join(other) and other.attack_level == attack_level and other.weapon_damage == weapon_damage
      and other.damage_capacity == damage_capacity and (other.order == 'charge') == (order == 'charge')
  defends_like:
    of: [other]
    about: The target and another body of troops have the same guard and protection.
    value: >-
      not target.solitary and not other.solitary and not target.attended and not other.attended
      and target.defense_level == other.defense_level and target.armor_level == other.armor_level
      and target.damage_capacity == other.damage_capacity and target.other_protection == other.other_protection
      and target.scale == other.scale and target.fortified == other.fortified and target.terrain == other.terrain
      and size(target.armor_at) + size(other.armor_at) == 0 and aspect(target, actor) == aspect(other, actor)
  in_front:
    of: [who]
    about: It lies before the target's front.
    value: aspect(target, who) == 'front'
  precedence:
    of: [level, damage, manner]
    about: >-
      A rank that brings together those who are alike. The worst wounded come first and roll for
      all, since a unit's penalty is that of its worst wound.
    value: 1000 * level + 10 * damage + 2 * manner + attended + wound_penalty / 20 + standing / (standing + 100) / 20
  among_archers:
    of: [who]
    about: Its side has more than one unit that shoots.
    value: who.missile_range > 0 and number(everyone, it.side == who.side and it.troops and it.missile_range > 0) > 1
  about_to_shoot:
    about: Its last volley is due, at an enemy in range.
    value: >-
      missile_range > 0 and term.acting and not pressed and volleys == 1 and aim.fighting
      and (order == 'shoot' or order == 'skirmish' or order == 'hold' and not hidden)
      and distance(actor, aim) <= missile_range
  faces_its_front:
    about: >-
      It is in contact with the target across its front, or lapped round by him, with its whole front free to strike.
    value: >-
      target.fighting and (aspect(actor, target) == 'front' or target.laps_round)
      and term.in_contact and engaged >= term.whole_front
      and target != striking.inside and not (target.inside and target.inside == striking)
  fellows:
    about: The men of other units who attack on this one's roll.
    value: if(target == leading, joined, 0)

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
      do: [{id: with_the_others, call: fall_in, with: {shooting: true}}]

  volley:
    - id: shoot
      about: Nobody shoots out of a melee.
      when: target.fighting and term.in_range and not term.body.pressed
      do:
        - {id: nock, set: {loosed: true}}
        - {id: attack, when: not follows, call: attack, with: {shooting: true, fellows: term.fellows}}
        - {id: let_fly, when: follows or leading, set: {hidden: false, follows: false, leading: nobody, joined: 0}}

  engage:
    - id: find_opponent
      about: A unit that did not reach its target fights whoever it did meet.
      basis: supplied
      target: opponent(actor, if(target.fighting, target, nobody))
      do:
        - {id: cross_swords, when: target.fighting, set: {target.assailed_by: actor, target.pressed: true}}
        - {id: found, when: target.fighting, give: {foe: target}}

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
      do: [{id: with_the_others, target: striking, call: fall_in, with: {shooting: false}}]
    - id: pairs
      about: A hero who fights in person strikes his own foe if he can reach him, and otherwise his unit's.
      scene: all
      who: fighting and (striking or with.striking and term.fights_in_person)
      judge: false
      do:
        - id: own_blow
          stage: schedule
          against: if(striking, striking, aim.fighting and files(actor, aim) > 0, aim, with.striking)
        - {id: others, when: not solitary, each: opponents, where: it != striking, do: [further_blow]}

  fall_in:
    about: The unit adds its men to the last attack on its target if the two are alike, or else leads its own.
    takes: {shooting: bool}
    do:
      - id: kin
        let:
          alike: if(input.shooting, term.shoots_like(target.foremost), term.strikes_like(target.foremost))
          outflanks: >-
            step.kin.alike and not input.shooting and not term.in_front(actor) and term.in_front(target.foremost)
      - id: turn_the_flank
        about: >-
          Those on a flank attack on their own if d100 is at most their men as a percentage of the target's.
          Otherwise they only lap round, as the end of one wide unit does.
        basis: supplied
        when: step.kin.outflanks
        set: {laps_round: standing < target.standing and d100 > 100 * standing / target.standing}
      - id: follow
        when: step.kin.alike and (laps_round or not step.kin.outflanks)
        set: {follows: true}
        add: {target.foremost.joined: term.able}
        otherwise: [{id: lead, set: {target.foremost: actor, leading: target}}]

  further_blow:
    - id: along_the_front
      about: A unit strikes each enemy who faces its front, unless the referee has limited how many can strike.
      basis: supplied
      when: term.faces_its_front
      do:
        - id: lend_files
          when: term.strikes_like(target.foremost) and term.in_front(target.foremost) == term.in_front(actor)
          add: {target.foremost.joined: term.strikers}
          otherwise:
            - id: one_roll
              about: One roll serves against all the alike units that stand in line before it.
              basis: supplied
              part_of: morale   # a borrowed morale must hear of the attack on each of them
              when: leading and term.defends_like(leading)
              set: {target.beset_by: actor, target.beset_with: term.strikers, battle.broad_blows: true}
            - {id: own_roll, when: target.beset_by != actor, stage: schedule}

  strike:
    - {id: blow, when: not follows or target != striking, call: attack, with: {shooting: false, fellows: term.fellows}}
    - id: for_the_line
      when: battle.broad_blows and target == leading
      set: {hit_rate: step.blow.hits_a_man, wound_dealt: step.blow.wound, wound_site: step.blow.location}
    - {id: struck, set: {striking: nobody, follows: false, laps_round: false, leading: nobody, joined: 0}}

  spread_blows:
    - id: neighbours
      about: Those who share a roll take the same wound, from as many hits for each man who faces them.
      scene: unit
      who: beset_by
      judge: false
      do:
        - id: suffer
          when: fighting
          actor: beset_by
          target: actor
          do:
            - {id: same_blow, let: {hits: round(target.beset_with * hit_rate)}}
            - id: wounding
              when: step.same_blow.hits > 0 and wound_dealt != 'none'
              call: wounding
              with: {hits: step.same_blow.hits, wound: wound_dealt, location: wound_site, shooting: false}
            - suppress
        - {id: suffered, set: {beset_by: nobody, beset_with: 0}}
    - {id: all_spread, set: {battle.broad_blows: false}}
