module: averages
about: The post's method. No die is rolled, for blows or for morale, and fractions of a man carry over.
needs: [hit_points, reckoned_foe, term.one_off, term.a_turn, pipeline.tell_kills, pipeline.morale_check]
provides: [pipeline.averages, term.hit_chance, term.hits_per_kill]

attributes:
  unit:
    resolve:
      about: Under averages, its chance of having passed every morale check so far.
      value: 1
      state: true

terms:
  hit_chance:
    of: [face]
    about: No roll hits or misses automatically.
    basis: base-game
    value: clamp((21 - face) / 20, 0, 1)
  hits_per_kill:
    of: [blow, times, life]
    about: The hits that one kill takes, on average, where the post only says that the lord kills what he hits.
    basis: supplied
    value: >-
      if(option.overkill == 'lost', hits_to_kill(blow, times, life),
         mean_points(life) / (times * mean_points(blow)))
  quarters_left:
    of: [share]
    about: A share as a number of quarters, rounded up.
    value: ceil(4 * share)

pipelines:
  averages:
    about: The toll that these attacks take on average.
    takes: {swings: number, extra_swings: number, needed: number, blow: dice, times: number}
    do:
      - id: average
        about: Damage and kills are the attacks times the chance to hit, times what one hit does on average.
        basis: printed
        let:
          chance: term.hit_chance(input.needed)
          points: >-
            step.average.chance * (input.swings * input.times * mean_points(input.blow)
                                   + input.extra_swings * mean_points(extra_damage))
          kills: >-
            step.average.chance * (
              input.swings / term.hits_per_kill(input.blow, input.times, target.hit_points)
              + if(input.extra_swings == 0, 0,
                   input.extra_swings / term.hits_per_kill(extra_damage, 1, target.hit_points)))
      - id: slow_work
        about: Less than a man a round is told as a rate, once, and then summed up turn by turn.
        basis: supplied
        when: target == input.foe and step.average.kills < 1 and not term.one_off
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
                   or term.one_off and target == input.foe)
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
              - {id: tell_kills, call: tell_kills, with: {men: step.fallen.men}}
          - id: remember_toll
            set: {reckoned_foe: target, last_toll: step.fallen.men, last_toll_round: battle.round}
      - id: enter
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

  morale_check:
    - before: morale_roll
      insert:
        - id: weigh
          about: With no dice, a unit breaks when its chance of having passed every check falls below half.
          basis: supplied
          when: term.averages
          set:
            resolve: >-
              resolve * if(term.percentile, clamp(step.cause.score / 100, 0, 1),
                           1 - chance(2d6, step.cause.score + 1))
    - change: morale_roll
      to: {when: not term.averages}
    - change: break
      to: {when: "if(term.averages, resolve < 0.5, not step.morale_roll.success)"}
