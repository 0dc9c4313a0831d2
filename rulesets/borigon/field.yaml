# The ground, and finding the enemy on it: movement, slopes, fortresses, scouting and reactions.
terrain:
  hill: {climb: true}

tables:
  speeds:
    about: Kilometres an hour for a man walking, which is printed, and for a horse. Others are in proportion.
    basis: supplied
    columns: [kph, neutral]
    rows: {foot: [6, 2.7], horse: [15, 8]}

attributes:
  unit:
    mounted:
      type: bool
      about: Rides into battle.
      basis: supplied
      value: described.mount != 'none'
      sheet: mounted
    flies:
      type: bool
      about: Passes over terrain, walls and troops.
      basis: supplied
      value: described.mount.flies > 0 or has(described.traits, 'flying')
      sheet: flies
    speed:
      min: 0
      about: Kilometres an hour.
      basis: supplied
      value: >-
        round(if(described.structure != 'none', term.kph(described.structure.speed, 'foot'),
                 mounted, term.kph(described.mount.speed, 'horse'),
                 term.kph(described.build.speed, 'foot') * if(flies, 3, 1)))
    stride:
      about: Metres in a minute, which is the move by which the doctrine judges what is near.
      basis: supplied
      value: term.pace
      state: true
    fortified:
      type: bool
      about: Fights from a fortress, as the crew and garrison of any structure but a ram do.
      basis: supplied
      value: described.structure.height > 2 or inside and inside.fortified
      sheet: fortified
    storms:
      type: bool
      about: A tower, ram or ship, which brings its men past walls.
      basis: supplied
      value: described.structure.speed > 0
      sheet: storms
    housed:
      type: bool
      about: Owes its walls to a structure, and loses them with it.
      basis: supplied
      value: inside != nobody
      state: true
    climb: {about: The grade of the slope that this declaration attacks up., basis: supplied, state: true}
    scouting:
      type: int
      about: The Scouting skill and IN.
      basis: printed
      value: term.scouting_skill + in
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
    reacted: {type: bool, about: "Last acted out of turn, and cannot again.", basis: supplied, state: true}
    assailed_by: {type: unit, about: Who is about to strike it., basis: supplied, state: true}
    answered_by: {type: unit, about: Who has shot back at it in this scene., basis: supplied, state: true}
  side:
    unaware: {type: bool, about: Has not found an ambush., basis: supplied, state: true}
  battle:
    ambush_laid: {type: bool, about: Somebody began the battle hidden., basis: supplied, state: true}
  place:
    gives_cover:
      type: bool
      about: Hides and shelters those in it.
      basis: supplied
      value: described.terrain.cover > 0
    high:
      type: bool
      about: Stands above the plain.
      basis: supplied
      value: described.terrain.high > 0

terms:
  kph:
    of: [neutral, kind]
    about: Kilometres an hour, from a neutral speed.
    basis: supplied
    value: neutral * table.speeds(kind).kph / table.speeds(kind).neutral
  pace:
    about: Metres a minute.
    basis: printed
    value: speed * 1000 / 60
  way:
    of: [goal]
    about: The distance as it is felt. A slope lengthens it by its grade. With no way round, it is the straight line.
    basis: printed
    value: if(flies, distance(actor, goal), term.if_any(way(actor, goal), goal))
  if_any:
    of: [metres, goal]
    about: The length of a route, or the straight line if there is none.
    basis: supplied
    value: if(metres < 1000000000, metres, distance(actor, goal))
  free_to_move:
    about: Is not tied to a unit or a structure.
    basis: supplied
    value: speed > 0 and not with and not inside
  height:
    of: [unit]
    about: Walls stand higher than a hill.
    basis: supplied
    value: unit.terrain.high + 2 * unit.fortified
  slope_to_target:
    about: The grade of a hill that the target stands on and the actor does not.
    basis: supplied
    value: if(target.terrain.high and target.terrain != terrain, target.terrain.grade, 0)
  grade_climbed:
    about: The grade that this attack was declared up, or now faces.
    basis: supplied
    value: max(term.body.climb, term.slope_to_target)
  on_guard:
    about: Standing ready or already fighting, rather than marching, forming or shooting.
    basis: supplied
    value: >-
      not surprised
      and (order == 'hold' or order == 'defend' or order == 'attack' or order == 'charge' or order == 'duel')
  may_react:
    about: Is not due, and did not last act out of turn.
    basis: supplied
    value: not term.due and not reacted and not surprised and not with and fighting
  concealed:
    of: [unit]
    about: Is not in plain sight.
    basis: supplied
    value: unit.hidden or unit.veil > 0 or unit.terrain.gives_cover and not unit.fortified
  must_scout:
    about: An enemy in the open is found without a roll.
    basis: supplied
    value: >-
      any(their_side, it.hidden)
      or battle.gap > 0 and not any(their_side, it.fighting and not it.with and not term.concealed(it))
         and any(their_side, it.fighting)
  scout:
    about: The unit or hero of a side who scouts best, wounds and all.
    basis: supplied
    value: best(our_side, it.scouting - it.wound_penalty, it.fighting)
  reaction_level:
    about: Speed Factor, with all that helps or hinders it.
    basis: printed
    value: speed_factor + modifiers(reaction) + modifiers(awareness) + modifiers(blessing)
  springing:
    about: A hidden unit is about to strike.
    basis: supplied
    value: >-
      term.due and aim.fighting
      and (files(actor, aim) > 0
           or (order == 'shoot' or order == 'skirmish') and distance(actor, aim) <= missile_range)
  stumbled_on:
    about: An enemy has come into contact.
    basis: supplied
    value: not with and term.engaged

modifiers:
  scouting:
    - name: wounds
      about: The scouts' wound penalty.
      basis: printed
      when: term.scout.wound_penalty != 0
      add: -term.scout.wound_penalty
    - name: woods
      about: The enemy is in cover.
      basis: supplied
      when: any(their_side, it.terrain.gives_cover)
      add: -2
    - name: magic
      about: The enemy is veiled.
      basis: supplied
      when: any(their_side, it.veil > 0)
      add: -best(their_side, it.veil).veil

pipelines:
  setup:
    - id: old_wounds
      about: A hero or monster who comes wounded to a battle is still hindered.
      basis: supplied
      scene: all
      who: solitary and walking_wounded > 0
      do:
        - id: still_sore
          raise: {injury: table.wound_effects('hit').penalty, wound_penalty: injury}
    - {id: traps, set: {battle.ambush_laid: "any(everyone, it.hidden)"}}
    - id: count_the_bows
      scene: side
      who: number(our_side, it.troops and it.missile_range > 0) > 1
      do:
        - {id: several, set: {battle.massed_bows: true}}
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
          about: A side's best scouts look for an enemy who is not in plain sight.
          basis: supplied
          stage: borigon.attempt
          level: term.scout.scouting + modifiers(scouting) + step.senses.powers
          say:
            - {when: step.scouting_roll.success >= 0, text: "The scouts of {actor} find the enemy."}
            - {text: "The scouts of {actor} see nothing amiss."}
        - id: found
          when: step.scouting_roll.success >= 0
          each: their_side
          where: it.hidden
          do:
            - {id: uncover, set: {target.hidden: false}}
          otherwise:
            - id: blunder
              about: Surprise waits for an ambush to be sprung, if there is one.
              basis: supplied
              when: any(their_side, it.hidden)
              set: {unaware: true}
              otherwise:
                - {id: caught_out, each: our_side, where: it.fighting, do: [startle]}

  startle:
    - id: surprise
      set:
        target.surprised: true
        target.order: "'none'"
        target.aim: nobody
        target.declaration: "'none'"

  ambushes:
    - id: first_to_spring
      about: A side that did not find the ambush loses its declarations when it is sprung.
      basis: supplied
      scene: all
      who: hidden and fighting and not surprised and (term.springing or term.stumbled_on)
      ties: random
      do:
        - id: leap_out
          about: An ambush that the enemy walks into strikes at once.
          basis: supplied
          when: not term.springing
          set: {order: "'attack'", aim: opponent(actor), declaration: "'due'", minutes: 0}
        - {id: break_cover, set: {hidden: false}, say: "{actor} {actor|breaks|break} cover."}
        - id: sprung
          when: side.enemy.unaware
          say: "The ambush takes {side.enemy} by surprise."
          do:
            - {id: now_aware, set: {side.enemy.unaware: false}}
            - {id: caught, each: their_side, where: it.fighting, do: [startle]}

  recover:
    - react
    - id: come_to
      when: step.reaction.success >= 0
      set: {surprised: false}
      say: "{actor} {actor|gets|get} over the surprise."

  react:
    - id: reaction
      about: A reaction is a roll against Speed Factor.
      basis: printed
      stage: borigon.attempt
      # Surprise is our ruling, and must not last for ever because of wounds.
      level: if(surprised, max(1, term.reaction_level), term.reaction_level)

  # Whoever reacts drops his declaration, acts at once, and then declares afresh.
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
            - id: provoked
              when: target and term.in_range
              do:
                - react
                - id: shoot_back
                  when: step.reaction.success >= 0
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
          when: step.reaction.success >= 0
          do:
            - steady
            - {id: turn_on_them, set: {striking: assailed_by, declaration: "'due'"}}
          otherwise:
            - id: flat_footed
              say:
                - when: not term.on_guard
                  text: "{assailed_by} {assailed_by|is|are} upon {actor} before there is time to react."

  face_about:
    - id: about_face
      about: A unit taken in flank or rear turns once the blows are struck, unless a foe pins its front.
      basis: supplied
      when: pressed and not with and term.engaged and not engaged(actor, 'front')
      target: opponent(actor)
      stage: face

  go:
    - {id: exposed, when: housed and not inside, set: {housed: false, fortified: false}}
    - {id: travel, when: minutes_spent > 0 and term.up(actor), stage: obey, phase: move}
    - {id: travelled, set: {minutes_spent: 0}}
