module: wounds
about: What damage does to a unit or a noble, and how it heals.
needs: [unit_hp, single, size_modifier, term.shooting]
provides: [pipeline.suffer, term.hp_of]

options:
  dead_share:
    default: 0.4
    min: 0
    max: 1
    about: The share of casualties who die. The rest are wounded.
    basis: supplied

attributes:
  unit:
    hp_lost:
      about: Unit HP lost so far.
      value: if(single, 0, unit_hp * (count - standing) / max(1, count))
      state: true
      harm: true
    wounds: {about: Hit points lost by a noble or a lone monster., state: true, harm: true, lasting: true}
    counted: {about: The men for whom its unit HP were worked out., value: count, bookkeeping: true}

terms:
  health_lost:
    about: The share of its health that one creature has lost, which crosses to other systems.
    basis: supplied
    value: if(single, wounds / unit_hp, 0)
  hp_of:
    of: [who]
    about: The hit points that it has left.
    value: who.unit_hp - who.hp_lost - who.wounds

pipelines:
  suffer:
    about: The target loses so many points of unit HP.
    takes: {points: number, cleaving: "bool = false"}
    do:
      - id: lose_hp
        add:
          target.hp_lost: if(target.single, 0, input.points)
          target.wounds: if(target.single, input.points, 0)
      - id: toll
        about: Men stand in proportion to the unit HP left, rounded up. A lone champion dies at -10.
        basis: supplied
        actor: target
        let:
          men: standing - clamp(ceil(count * term.hp_of(actor) / unit_hp), 0, standing)
          lost: count - standing
          past_saving: single and term.hp_of(actor) <= -10
      - id: casualties
        about: The dead are a share of all its losses, so that men who fall one at a time can die too.
        basis: supplied
        stage: casualties
        count: step.toll.men
        dead: >-
          if(target.single, step.toll.past_saving,
             round(option.dead_share * (step.toll.lost + step.toll.men)) - round(option.dead_share * step.toll.lost))
        say:
          - when: input.points == 0
            text: "{actor} {actor|alone cannot|are too few to} do {target} any harm."
          - when: target.structure and term.wrecks and target.standing == 0
            text: "{actor} {actor|lays|lay} {target} in ruins."
          - when: target.structure and term.wrecks
            text: "{actor} {actor|batters|batter} {target}, which has {ceil(term.hp_of(target))} HP left."
          - when: target.structure and target.standing == 0
            text: "{actor} {actor|puts|put} {target} out of action."
          - when: target.structure and step.toll.men > 0 and term.shooting
            text: "{actor} {actor|picks|pick} off {step.toll.men} of the crew of {target}."
          - when: target.structure and step.toll.men > 0
            text: >-
              {actor} {actor|assaults|assault} {target}, and {step.toll.men} of its crew {step.toll.men|falls|fall}.
          - when: step.toll.past_saving
            text: "{actor} {actor|slays|slay} {target}."
          - when: (target.single or target.hero) and target.standing == 0
            text: "{actor} {actor|brings|bring} down {target}."
          - when: target.single
            text: "{actor} {actor|wounds|wound} {target}, who has {ceil(term.hp_of(target))} HP left."
          - when: target.hero
            text: "{actor} {actor|wounds|wound} {target}."
          - when: step.toll.men == 0
            text: "{actor} {actor|bloodies|bloody} {target}, but nobody falls."
          - when: input.cleaving
            text: "{actor} {actor|cleaves|cleave} through {step.toll.men} more."
          - when: term.shooting and term.casts
            text: "{actor} {actor|blasts|blast} {step.toll.men} of {target}."
          - when: term.shooting
            text: "{actor} {actor|shoots|shoot} down {step.toll.men} of {target}."
          - when: mounted and term.charging(actor)
            text: "{actor} {actor|rides|ride} down {step.toll.men} of {target}."
          - when: described.weapon == 'claws'
            text: "{actor} {actor|tears|tear} into {target}, and {step.toll.men} {step.toll.men|falls|fall}."
          - text: "{actor} {actor|cuts|cut} down {step.toll.men} of {target}."
      - id: thinned
        when: step.toll.men > 0
        actor: target
        do:
          - {id: smaller, stage: derive, attributes: [size_modifier]}
          - {id: wiped_out, when: standing == 0, set: {setback: 3}}
      - id: last_stand
        about: A noble whose last men fall fights on alone, unless the enemy have over 50 for each of his levels.
        basis: supplied
        when: target.standing == 0 and target.leader.with == target and target.leader.champion
        actor: target.leader
        do:
          - id: stand_alone
            when: >-
              not any(our_side, it.leader == actor and it.fighting and it.standing > 0)
              and total(enemies, term.numbers(it)) <= 50 * described.level
            stage: join
            unit: nobody
            say: "{actor} fights on alone."

  rest:
    - id: healing
      about: A day's rest gives back a hit point a level, and so returns that share of the wounded.
      basis: base-game
      part_of: none
      scene: all
      who: wounds > 0 or wounded > 0
      do:
        - {id: mend, set: {wounds: "max(0, wounds - max(1, described.level))"}}
        - id: recover
          part_of: recovery
          stage: restore
          wounded: if(single, wounds < unit_hp, ceil(wounded * max(1, described.level) / member_hp))
