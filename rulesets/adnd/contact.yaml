module: contact
about: How many men can strike each foe, and how the blows of a round all land together.
needs: [frontage, reach_in_ranks, surround, surround_step, bulk, perch, term.storming, pipeline.attack]
provides: [striking, escorted, term.alive, term.attackers, term.front_rank]

attributes:
  unit:
    striking: {type: unit, about: The foe that it strikes this round., bookkeeping: true}
    strikers: {about: The men who can get at that foe in melee., bookkeeping: true}
    committed: {about: The men that it would need for all the foes that it strikes., bookkeeping: true}
    pressed: {about: The men who try to reach it in this round's melee., bookkeeping: true}
    beset: {type: bool, about: Troops who have chosen another foe strike it too., bookkeeping: true}
    manned: {about: The men who fight from this structure in this round., bookkeeping: true}
    first_in_queue: {type: unit, about: The first of those who have yet to strike it., bookkeeping: true}
    next_in_queue: {type: unit, about: Who strikes the same foe after it., bookkeeping: true}
    escorted:
      type: bool
      about: A hero has stood with it in this battle.
      value: troops and side.has_heroes and any(our_side, it.with == actor)
      bookkeeping: true
    defender:
      type: unit
      about: The largest garrison of this structure.
      value: if(perch > 0, best(our_side, it.standing, it.inside == actor and it.troops), nobody)
      bookkeeping: true
  side:
    has_heroes: {type: bool, value: "any(our_side, it.hero)", bookkeeping: true}

terms:
  alive:
    of: [who]
    about: A partly hurt man is alive, and fights at full strength.
    basis: base-game
    value: ceil(who.standing)
  abreast:
    about: The files of the unit's whole front.
    value: front / if(mounted, described.mount.front, described.build.front)
  files:
    about: A lone creature is mobbed, as far as `surround` allows. A blow tried out from afar has the whole front.
    value: >-
      if(target.count == 1 or not term.in_contact, max(term.abreast, files(actor, target)), files(actor, target))
  ranks_striking:
    about: >-
      Long weapons reach past the men in front. To a flank or the rear one rank strikes, and only
      every second man of it while the front is at blows too.
    basis: supplied
    value: >-
      if(term.in_contact and aspect(actor, target) != 'front' and perch == 0 and not inside,
           if(engaged(actor, 'front'), 0.5, 1),
         reach_in_ranks == 1, 1,
         clamp(term.alive(actor) / term.abreast, 1, reach_in_ranks))
  front:
    about: The files in contact, times the ranks that reach. Bad ground or a climb lets fewer in.
    basis: supplied
    value: >-
      if(count == 1, term.alive(actor),
         min(term.alive(actor),
             max(1, min(frontage, term.files * term.ranks_striking)
                    * if(flies, 1, 1 - max(terrain.narrows, target.terrain.narrows))
                    * if(term.storming, option.storming_front, 1))))
  post:
    of: [who]
    about: The body in which somebody stands, which is his own unless he is with a unit or in a structure.
    value: if(who.with.inside, who.with.inside, who.with, who.with, who.inside, who.inside, who)
  share:
    about: No man strikes two foes, and those who man one structure share its edge.
    basis: supplied
    value: >-
      min(1, term.alive(actor) / max(1, committed))
      * if(count > 1 and (inside or manned > 0) and term.post(actor).manned > 0,
           term.alive(actor) / term.post(actor).manned, 1)
  met_at:
    of: [who, whom]
    about: Only an engine gets at a structure's crew while its garrison stands.
    basis: supplied
    value: if(who.perch == 0 and whom.defender.fighting and whom.defender.inside == whom, whom.defender, whom)
  also_strikes:
    of: [who, whom]
    about: Troops in a melee also strike the other bodies that they touch, besides their chosen foe.
    value: >-
      who.committed > 0 and who.striking != whom and term.post(who.striking) != term.post(whom)
      and contact(who, whom) > 0 and term.met_at(who, term.post(whom)) == whom
  room:
    about: How many attackers can reach the target's men.
    basis: supplied
    value: max(1, target.surround + target.surround_step * (target.bulk - bulk)) * term.alive(target)
  thinned:
    of: [men]
    about: Those of these men who are not busy with another foe, and who find room.
    value: min(men * term.share, term.room * men / max(1, men, target.pressed))
  attackers:
    about: Everybody can shoot. In melee, units that crowd one foe share the room around it.
    basis: supplied
    value: >-
      if(term.shooting, term.alive(actor),
         term.thinned(if(striking == target, strikers, term.front)))
  front_rank:
    of: [who]
    about: The men of a unit among whom a melee's blows are spread.
    value: >-
      min(who.frontage, term.alive(who),
          max(files(who, actor),
              who.reach_in_ranks * who.front / if(who.mounted, who.described.mount.front, who.described.build.front)))

pipelines:
  melee:
    - id: close_with
      about: A unit that did not reach its target fights whoever it did meet.
      when: term.engaged
      target: term.met_at(actor, opponent(actor, if(term.target_remains, target, nobody)))
      do:
        - id: press
          when: target
          set: {striking: target, strikers: term.front}
          add: {target.pressed: strikers}
        - id: spread
          when: target and count > 1
          do:
            - {id: commit, set: {committed: strikers}}
            - id: man_the_wall
              when: inside or perch > 0
              target: term.post(actor)
              add: {target.manned: term.alive(actor)}
            - id: other_foes
              each: opponents
              where: term.also_strikes(actor, it)
              do:
                - id: press_too
                  set: {target.beset: true}
                  add: {target.pressed: term.front, committed: term.front}

  # The `fight` step only names each unit's foe. Each foe then takes its attackers one after
  # another, so that two of them never kill the same man, and yet all blows land together.
  round:
    - after: fight
      insert:
        - id: escorts
          scene: hero
          who: with and not with.escorted
          do: [{id: escort, set: {with.escorted: true}}]
        # A queue spares each foe a search of the field. The senior joins last, at its head.
        - id: line_up
          scene: all
          who: striking
          rank: seniority
          do: [{id: queue, set: {next_in_queue: striking.first_in_queue, striking.first_in_queue: actor}}]
        - id: exchange
          about: Both sides strike together.
          basis: supplied
          scene: all
          who: first_in_queue or beset
          do:
            - id: assailants
              when: first_in_queue
              repeat: 1000000
              until: not first_in_queue
              do:
                - id: assault
                  actor: first_in_queue
                  target: actor
                  do:
                    - {id: land, when: target.standing > 0, do: [attack, reveal]}
                    - {id: done, set: {target.first_in_queue: next_in_queue, next_in_queue: nobody}}
            - id: neighbours
              about: Troops who touch it strike it too, though they have chosen another foe.
              when: beset
              each: opponents
              where: term.also_strikes(it, actor)
              do:
                - {id: side_blow, when: standing > 0 and fighting, actor: target, target: actor, call: attack}
            - {id: relief, set: {pressed: 0, beset: false}}
        - id: stand_down
          scene: all
          who: striking or manned > 0
          do: [{id: lower_arms, set: {striking: nobody, strikers: 0, committed: 0, manned: 0}}]
