# One attack: who strikes, and then its toll by averages or by dice.
terms:
  front_rank:
    of: [who]
    about: The men of a unit among whom a melee's blows are spread.
    value: >-
      min(who.frontage, term.alive(who),
          max(files(who, actor),
              who.reach_in_ranks * who.front / if(who.mounted, who.described.mount.front, who.described.build.front)))
  chosen_foe:
    about: This is the foe that it went for, and not one that it merely touches.
    value: not striking or striking == step.engage.foe

pipelines:
  attack:
    - id: engage
      about: A hero who stands with the target draws one front-ranker's share of a melee.
      basis: supplied
      let:
        foe: target
        attackers: term.attackers
        heroes: if(term.shooting or not target.escorted, 0, number(their_side, it.with == target and it.fighting))
        on_each_hero: >-
          if(step.engage.heroes == 0, 0,
             step.engage.attackers / (term.front_rank(target) + step.engage.heroes))
    - {id: at_the_unit, call: blows}
    - id: at_its_heroes
      when: step.engage.heroes > 0
      each: their_side
      where: it.with == step.engage.foe and it.fighting
      do: [blows]
    - {id: spend_spell, when: term.casting, call: spend_spell}

  blows:
    - id: arms
      about: Who strikes, how often, and what the d20 must show.
      basis: base-game
      let:
        men: >-
          if(target == step.engage.foe,
             step.engage.attackers - step.engage.heroes * step.engage.on_each_hero,
             step.engage.on_each_hero)
        swings: step.arms.men * term.rate
        extra_swings: if(term.shooting, 0, step.arms.men * extra_attacks)
        needed: >-
          if(term.casting, spell_needs,
             term.face_needed(thac0 - target.armor_class - hit_bonus - modifiers(attack)))
        blow: term.blow
        times: if(term.doubled, 2, 1)
    - {id: by_averages, when: term.averages, call: averages, otherwise: [rolls]}

  averages:
    - id: average
      about: Damage and kills are the attacks times the chance to hit, times what one hit does on average.
      basis: printed
      let:
        chance: term.hit_chance(step.arms.needed)
        points: >-
          step.average.chance * (step.arms.swings * step.arms.times * mean_points(step.arms.blow)
                                 + step.arms.extra_swings * mean_points(extra_damage))
        kills: >-
          step.average.chance * (
            step.arms.swings / term.hits_per_kill(step.arms.blow, step.arms.times, target.hit_points)
            + if(step.arms.extra_swings == 0, 0,
                 step.arms.extra_swings / term.hits_per_kill(extra_damage, 1, target.hit_points)))
    - id: slow_work
      about: Less than a man a round is told as a rate, once, and then summed up turn by turn.
      basis: supplied
      when: target == step.engage.foe and step.average.kills < 1 and not term.one_off
      do:
        - id: rate
          when: target != reckoned_foe or last_toll > 0
          set: {reckoned_foe: target, last_toll: 0}
          say:
            - when: step.average.kills == 0
              text: "{actor} cannot hit {target} on any roll."
            - when: target.count == 1
              text: >-
                {actor} {actor|hits|hit} {target} {round(100 * step.average.chance)}% of the time, for
                {term.a_turn(step.average.points)} damage a turn.
            - text: >-
                {actor} {actor|hits|hit} {target} {round(100 * step.average.chance)}% of the time, for
                {term.a_turn(step.average.kills)} {term.a_turn(step.average.kills)|kill|kills} a turn.
        - {id: wear_down, when: step.average.kills > 0, set: {target.worn_down: true}}
    - id: toll
      about: Fractions of a man carry over. A single creature is only wounded until it falls.
      basis: supplied
      when: step.average.kills > 0
      stage: casualties
      count: step.average.kills
      dead: if(target.count == 1, 0, step.average.kills)
      say:
        - when: >-
            target.count == 1 and target.standing > 0 and not (term.turn_ends and target.worn_down)
            and (term.quarters_left(target.standing) < term.quarters_left(target.standing + step.toll.count)
                 or term.one_off and target == step.engage.foe)
          text: "{actor} {actor|brings|bring} {target} down to {term.points_left(target)} hit points."
    - id: tell_toll
      when: target.count > 1 and (step.average.kills >= 1 or step.toll.count >= 0.05 and term.one_off)
      do:
        - {id: fallen, let: {men: term.tenths(step.toll.count)}}
        - id: as_before
          about: A toll that repeats the last round's is not told again.
          when: >-
            target == reckoned_foe and step.fallen.men == last_toll and last_toll_round == battle.round - 1
            and not term.one_off
          set: {target.worn_down: true}
          add: {battle.tolls_repeated: 1}
          otherwise:
            - {id: fresh_toll, add: {battle.tolls_told: 1}}
            - tell_kills
        - id: remember_toll
          set: {reckoned_foe: target, last_toll: step.fallen.men, last_toll_round: battle.round}
    - id: enter
      about: The target's side keeps this round's sums for its reckoning.
      add:
        target.side.damage_taken: step.average.points
        target.side.men_lost: step.average.kills
        battle.one_offs: if(term.one_off, 1, 0)
    - id: slain
      when: target.count == 1 and target.standing == 0
      stage: restore
      of: target
      dying: target.wounded
      say: "{actor} {actor|slays|slay} {target}."

  rolls:
    - id: swings
      about: Part of an attack is made early and paid back, so 3/2 goes two, one, two, one.
      basis: base-game
      let:
        whole: if(term.chosen_foe, ceil(step.arms.swings - attacks_ahead), round(step.arms.swings))
        extra: round(step.arms.extra_swings)
    - id: keep_pace
      when: term.chosen_foe
      set: {attacks_ahead: attacks_ahead + step.swings.whole - step.arms.swings}
    - id: hit
      about: A d20 for every attack.
      basis: base-game
      when: step.swings.whole > 0
      let:
        hits: successes(dice(step.swings.whole, 20), step.arms.needed)
    - id: damage
      about: Damage for every hit, at least 1.
      basis: base-game
      when: step.hit.hits > 0
      stage: adnd.deal_damage
      hits: step.hit.hits
      damage: step.arms.blow
      multiplier: step.arms.times
      men: term.alive(target)
      carry_over: option.overkill == 'carried'
    - id: extra_hit
      about: Then a bite, or the mounts' attacks.
      basis: base-game
      when: step.swings.extra > 0 and step.damage.kills < term.alive(target)
      let:
        hits: successes(dice(step.swings.extra, 20), step.arms.needed)
    - id: extra_damage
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
            and target == step.engage.foe and target != reckoned_foe
          text: "{actor} {actor|misses|miss} {target}."
    - {id: remember_foe, set: {reckoned_foe: step.engage.foe}}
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
      do:
        - {id: fallen, let: {men: step.casualties.count}}
        - tell_kills

  tell_kills:
    - id: kills
      say:
        - {when: term.casting, text: "{actor} {actor|blasts|blast} {step.fallen.men} of {target}."}
        - when: term.shooting
          text: "{actor} {actor|shoots|shoot} down {step.fallen.men} {term.crewed|of the crew of|of} {target}."
        - when: order == 'charge' and mounted
          text: "{actor} {actor|rides|ride} down {step.fallen.men} {term.crewed|of the crew of|of} {target}."
        - when: step.arms.times > 1
          text: "{step.fallen.men} of {target} {step.fallen.men|dies|die} on the set weapons of {actor}."
        - {when: target.routed, text: "{actor} {actor|cuts|cut} down {step.fallen.men} of {target} as they run."}
        - {text: "{actor} {actor|cuts|cut} down {step.fallen.men} {term.crewed|of the crew of|of} {target}."}
