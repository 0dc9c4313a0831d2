module: reckoning
about: What is told under averages, which is what a side suffers in a turn and when it would run out.
needs: [option.turn_rounds, hit_points, term.averages]
provides: [reckoned_foe, term.a_turn, term.one_off, term.points_left]

terms:
  tenths:
    of: [figure]
    about: A figure to one decimal.
    value: round(10 * figure) / 10
  points_left:
    of: [who]
    about: The hit points of a hero or monster.
    value: >-
      if(term.averages, term.tenths(who.standing * mean_points(who.hit_points)),
         who.rolled_hit_points - who.hurt)
  a_turn:
    of: [figure]
    about: A round's figure over a whole turn, with tenths only while it is small.
    value: >-
      if(option.turn_rounds * figure < 50, term.tenths(option.turn_rounds * figure),
         round(option.turn_rounds * figure))
  one_off:
    about: A charge, a set spear or a spell, which says nothing of the rounds to come.
    value: order == 'charge' or input.times > 1 or term.casting
  turn_ends:
    about: This round is the last of a turn.
    value: mod(battle.round, option.turn_rounds) == 0

attributes:
  unit:
    reckoned_foe: {type: unit, about: The last foe against whom its attack was told., bookkeeping: true}
    last_toll: {about: The men that it last killed in a round., bookkeeping: true}
    last_toll_round: {type: int, about: The round of that toll., bookkeeping: true}
    worn_down: {type: bool, about: It has had losses this turn that were not told., bookkeeping: true}
  side:
    damage_taken: {about: Average damage in this round., bookkeeping: true}
    men_lost: {about: Average losses in this round., bookkeeping: true}
    reckoned_losses: {about: The losses a round on which it was last reckoned., bookkeeping: true}
  battle:
    one_offs: {type: int, about: "Charges, set spears and spells in this round.", bookkeeping: true}
    tolls_told: {type: int, about: Tolls told in this round., bookkeeping: true}
    tolls_repeated: {type: int, about: Tolls left untold in this round., bookkeeping: true}

pipelines:
  round:
    - before: nerve
      insert: [{id: reckon, when: term.averages, call: reckoning}]

  reckoning:
    - id: no_change
      when: battle.tolls_repeated > 0
      say:
        - {when: battle.tolls_told > 0, text: The other fights take the same toll as before.}
        - {text: The fighting takes the same toll as before.}
    - id: forecast
      scene: side
      who: men_lost > 0
      do:
        - id: outlook
          about: A side is reckoned in its first steady round of losses, and again if they treble.
          basis: supplied
          when: battle.one_offs == 0 and men_lost > 3 * reckoned_losses
          do:
            - id: prospect
              let:
                who: if(number(our_side, true) == 1, best(our_side, 0), actor)
                men: total(our_side, if(it.fighting, it.standing, 0))
                last_round: ceil(battle.round + step.prospect.men / men_lost)
                turn: ceil(step.prospect.last_round / option.turn_rounds)
              say:
                - when: step.prospect.who.count == 1
                  text: "At this rate {step.prospect.who} would fall on turn {step.prospect.turn}."
                - when: option.turn_rounds * men_lost > step.prospect.men + men_lost
                  text: >-
                    At {round(damage_taken)} damage and {term.tenths(men_lost)} dead a round, {step.prospect.who}
                    would run out in round {step.prospect.last_round}, on turn {step.prospect.turn}.
                - text: >-
                    At {term.a_turn(damage_taken)} damage and {term.a_turn(men_lost)} dead a turn,
                    {step.prospect.who} would run out on turn {step.prospect.turn}.
            - {id: given, set: {reckoned_losses: men_lost}}
        - {id: new_page, set: {damage_taken: 0, men_lost: 0}}
    - {id: steady, set: {battle.one_offs: 0, battle.tolls_told: 0, battle.tolls_repeated: 0}}
    - id: turn_end
      about: A slow fight is told turn by turn.
      scene: all
      who: worn_down and fighting and term.turn_ends
      do:
        - id: tally
          set: {worn_down: false}
          say:
            - when: count == 1
              text: "After turn {battle.round / option.turn_rounds}, {actor} has {term.points_left(actor)} hit points."
            - text: "After turn {battle.round / option.turn_rounds}, {actor} have {term.tenths(standing)} left."
