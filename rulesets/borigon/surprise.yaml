module: surprise
about: Scouting, ambushes, and acting out of turn. Whoever reacts drops his declaration, acts, and declares afresh.
needs: [term.due, modifiers.reaction, pipeline.steady, pipeline.volley]
provides: [surprised, term.on_guard, pipeline.ambushes, pipeline.answering_volleys, pipeline.answering_blows]

attributes:
  unit:
    scouting: {type: int, about: The Scouting skill and IN., basis: printed, value: term.scouting_skill + in}
    veil:
      type: int
      min: 0
      about: What magic takes off the enemy's Scouting. A veiled unit is never in plain sight.
      basis: supplied
      sheet: veil > 0
    reaction_time:
      type: int
      about: The Reaction Time skill.
      basis: printed
      value: term.skill('reaction-time', 0)
      sheet: reaction_time != 0
    surprised: {type: bool, about: Must react before it can declare or defend., basis: supplied, state: true}
    reacted: {type: bool, about: "Last acted out of turn, and cannot again.", state: true}
    assailed_by: {type: unit, about: Who is about to strike it., bookkeeping: true}
    answered_by: {type: unit, about: Who has shot back at it in this scene., state: true}
  side:
    unaware: {type: bool, about: Has not found an ambush., state: true}

terms:
  on_guard:
    about: Standing ready or already fighting, rather than marching, forming or shooting.
    basis: supplied
    value: >-
      not surprised
      and (order == 'hold' or order == 'defend' or order == 'attack' or order == 'charge' or order == 'duel')
  may_react:
    about: It is not acting, not surprised, and did not last act out of turn.
    value: not term.due and not reacted and not surprised and not with and fighting
  reaction_level:
    about: Its Speed factor, with what awareness, blessings and other modifiers add.
    value: speed_factor + modifiers(reaction) + modifiers(awareness) + modifiers(blessing)
  concealed:
    of: [unit]
    about: It is hidden, veiled by a power, or in cover that is not a fortification.
    value: unit.hidden or unit.veil > 0 or unit.terrain.gives_cover and not unit.fortified
  must_scout:
    about: A side must scout if any enemy is hidden, or all are veiled or in cover. One in the open needs no roll.
    basis: supplied
    value: >-
      any(their_side, it.hidden)
      or battle.gap > 0 and not any(their_side, it.fighting and not it.with and not term.concealed(it))
         and any(their_side, it.fighting)
  scout:
    about: The best scout of its side, after his wounds.
    value: best(our_side, it.scouting - it.wound_penalty, it.fighting)
  about_to_strike:
    about: Its declaration is due, and its target is within reach of blows or shots.
    value: >-
      term.due and aim.fighting
      and (files(actor, aim) > 0 or (order == 'shoot' or order == 'skirmish') and distance(actor, aim) <= missile_range)

modifiers:
  scouting:
    - {name: wounds, about: The scouts' wound penalty., basis: printed,
       when: term.scout.wound_penalty != 0, add: -term.scout.wound_penalty}
    - {name: woods, about: The enemy is in cover., basis: supplied,
       when: "any(their_side, it.terrain.gives_cover)", add: -2}
    - {name: magic, about: The enemy is veiled., basis: supplied,
       when: "any(their_side, it.veil > 0)", add: "-best(their_side, it.veil).veil"}

pipelines:
  setup:
    - id: old_wounds
      about: A hero or monster who comes wounded to a battle is still at -3.
      basis: supplied
      scene: all
      who: solitary and walking_wounded > 0
      do: [{id: still_sore, raise: {injury: table.wound_effects('hit').penalty, wound_penalty: injury}}]
    - id: reconnaissance
      scene: side
      who: term.must_scout
      do:
        - id: senses
          about: Powers that lie on the scouts help them.
          basis: printed
          when: term.scout
          actor: term.scout
          let: {powers: modifiers(awareness) + modifiers(blessing)}
        - id: scouting_roll
          roll_name: Scouting
          about: A side's best scouts find the enemy, and any ambush, on a d10 of at most their Scouting.
          basis: supplied
          stage: borigon.attempt
          level: term.scout.scouting + modifiers(scouting) + step.senses.powers
          say:
            - {when: step.scouting_roll.success >= 0, text: "The scouts of {actor} find the enemy."}
            - "The scouts of {actor} see nothing amiss."
        - id: found
          when: step.scouting_roll.success >= 0
          each: their_side
          where: it.hidden
          do: [{id: uncover, set: {target.hidden: false}}]
          otherwise:
            - id: blunder
              about: A side that fails is surprised, when the ambush is sprung if there is one, and otherwise at once.
              basis: supplied
              when: any(their_side, it.hidden)
              set: {unaware: true}
              otherwise: [{id: caught_out, each: our_side, where: it.fighting, do: [startle]}]

  startle:
    - id: surprise
      about: The surprised lose their declarations.
      set: {target.surprised: true, target.order: "'none'", target.aim: nobody, target.declaration: "'none'"}

  ambushes:
    - id: first_to_spring
      about: An ambush is sprung when it strikes or is walked into, and surprises a side that did not find it.
      basis: supplied
      scene: all
      who: hidden and fighting and not surprised and (term.about_to_strike or not with and term.engaged)
      ties: random
      do:
        - id: leap_out
          about: An ambush that the enemy walks into strikes at once.
          basis: supplied
          when: not term.about_to_strike
          set: {order: "'attack'", aim: opponent(actor), declaration: "'due'", minutes: 0}
        - {id: break_cover, set: {hidden: false}, say: "{actor} {actor|breaks|break} cover."}
        - id: sprung
          when: side.enemy.unaware
          say: "The ambush takes {side.enemy} by surprise."
          do:
            - {id: now_aware, set: {side.enemy.unaware: false}}
            - {id: caught, each: their_side, where: it.fighting, do: [startle]}

  react:
    gives: {in_time: bool}
    do:
      - id: reaction
        roll_name: to react
        about: A reaction needs a d10 of at most Speed Factor, with modifiers.
        basis: printed
        stage: borigon.attempt
        # Surprise is our ruling, and must not last for ever because of wounds.
        level: if(surprised, max(1, term.reaction_level), term.reaction_level)
      - {id: verdict, give: {in_time: step.reaction.success >= 0}}

  recover:
    - react
    - id: come_to
      when: step.react.in_time
      set: {surprised: false}
      say: "{actor} {actor|gets|get} over the surprise."

  answering_volleys:
    - id: watchers
      about: Archers on guard may shoot back at any enemy in range who has just shot.
      basis: supplied
      scene: all
      who: >-
        missile_range > 0 and (order == 'hold' or order == 'defend') and term.may_react and not hidden
        and not pressed and distance(actor, nearest(enemies)) <= missile_range
      judge: false
      do:
        - id: mark
          target: nearest(enemies, it.loosed)
          do:
            - {id: react, when: target and term.in_range, call: react}
            - id: shoot_back
              when: step.react.in_time
              say: "{actor} {actor|is|are} quick to answer."
              do:
                - steady
                - {id: draw_fire, set: {target.answered_by: actor, declaration: "'due'", volleys: 1}}
                - volley

  answering_blows:
    - id: defenders
      about: Those who are set upon out of their turn may strike back in the same instant.
      basis: supplied
      scene: all
      who: assailed_by and term.may_react
      do:
        - react
        - id: strike_back
          when: step.react.in_time
          do: [steady, {id: turn_on_them, set: {striking: assailed_by, declaration: "'due'"}}]
        - id: flat_footed
          when: not step.react.in_time and not term.on_guard
          say: "{assailed_by} {assailed_by|is|are} upon {actor} before there is time to react."
