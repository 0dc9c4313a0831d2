module: dice
about: Every attack and every hit is rolled, and hits fall on one man until he drops.
needs: [hit_points, striking, reckoned_foe, term.points_left, pipeline.tell_kills]
provides: [pipeline.rolls, hurt, rolled_hit_points]

attributes:
  unit:
    hurt:
      about: Under dice, the damage taken by the one man who is partly hurt.
      state: true
      lasting: true
      harm: true
    rolled_hit_points:
      about: That man's hit points, which were rolled when he was first hit.
      state: true
      lasting: true
    attacks_ahead:
      about: Under dice, the part of an attack that was made early.
      state: true

terms:
  chosen_foe:
    about: This is the foe that it went for, and not one that it merely touches.
    value: not striking or striking == input.foe

pipelines:
  rolls:
    about: The toll that these attacks take by the dice.
    takes: {swings: number, extra_swings: number, needed: number, blow: dice, times: number}
    do:
      - id: swings
        about: Part of an attack is made early and paid back, so 3/2 goes two, one, two, one.
        basis: base-game
        let:
          whole: if(term.chosen_foe, ceil(input.swings - attacks_ahead), round(input.swings))
          extra: round(input.extra_swings)
      - id: keep_pace
        when: term.chosen_foe
        set: {attacks_ahead: attacks_ahead + step.swings.whole - input.swings}
      - id: hit
        roll_name: to hit
        about: A d20 for every attack.
        basis: base-game
        when: step.swings.whole > 0
        let:
          hits: successes(dice(step.swings.whole, 20), input.needed)
      - id: damage
        roll_name: damage
        about: Damage for every hit, at least 1.
        basis: base-game
        when: step.hit.hits > 0
        stage: adnd.deal_damage
        hits: step.hit.hits
        damage: input.blow
        multiplier: input.times
        men: term.alive(target)
        carry_over: option.overkill == 'carried'
      - id: extra_hit
        roll_name: to hit again
        about: Then a bite, or the mounts' attacks.
        basis: base-game
        when: step.swings.extra > 0 and step.damage.kills < term.alive(target)
        let:
          hits: successes(dice(step.swings.extra, 20), input.needed)
      - id: extra_damage
        roll_name: damage
        when: step.extra_hit.hits > 0
        stage: adnd.deal_damage
        hits: step.extra_hit.hits
        damage: extra_damage
        men: term.alive(target) - step.damage.kills
        carry_over: option.overkill == 'carried'
      - id: result
        let:
          kills: step.damage.kills + step.extra_damage.kills
          points: step.damage.points + step.extra_damage.points
        say:
          - when: step.result.points > 0 and step.result.kills == 0 and target.count == 1
            text: "{actor} {actor|hits|hit} {target} for {step.result.points}, leaving {term.points_left(target)}."
          - when: step.result.points > 0 and step.result.kills == 0
            text: "{actor} {actor|wounds|wound} one of {target}."
          - when: >-
              step.result.points == 0 and step.swings.whole > 0
              and target == input.foe and target != reckoned_foe
            text: "{actor} {actor|misses|miss} {target}."
      - {id: remember_foe, set: {reckoned_foe: input.foe}}
      - id: casualties
        about: A man with no hit points left is killed.
        basis: base-game
        when: step.result.kills > 0
        stage: casualties
        count: step.result.kills
        dead: step.result.kills
        say:
          - {when: target.count == 1, text: "{actor} {actor|slays|slay} {target}."}
      - id: tell_toll
        when: step.result.kills > 0 and target.count > 1
        call: tell_kills
        with: {men: step.casualties.count}
