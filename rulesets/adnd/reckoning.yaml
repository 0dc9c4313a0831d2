# The post's reckoning, under averages: what a side suffers in a turn, and when it would run out.
terms:
  a_turn:
    of: [figure]
    about: A round's figure over a whole turn, with tenths only while it is small.
    value: >-
      if(option.turn_rounds * figure < 50, term.tenths(option.turn_rounds * figure),
         round(option.turn_rounds * figure))
  one_off:
    about: A charge, a set spear or a spell, which says nothing of the rounds to come.
    value: order == 'charge' or step.arms.times > 1 or term.casting
  turn_ends: mod(battle.round, option.turn_rounds) == 0

attributes:
  unit:
    reckoned_foe: {type: unit, about: The last foe against whom its rate or a miss was told., state: true}
    worn_down: {type: bool, about: It has had losses this turn that were too small to tell., state: true}
  side:
    damage_taken: {about: Average damage in this round., state: true}
    men_lost: {about: Average losses in this round., state: true}
    reckoned_losses: {about: The losses a round on which it was last reckoned., state: true}
  battle:
    one_offs: {type: int, about: "Charges, set spears and spells in this round.", state: true}

pipelines:
  reckoning:
    - id: forecast
      scene: side
      who: men_lost > 0
      do:
        - id: outlook
          about: A side is reckoned in its first steady round of losses, and again if they double.
          basis: printed
          when: battle.one_offs == 0 and men_lost > 2 * reckoned_losses
          do:
            - id: prospect
              let:
                who: if(number(our_side, true) == 1, best(our_side, 0), actor)
                men: total(our_side, if(it.fighting, it.standing, 0))
                turn: ceil((battle.round + step.prospect.men / men_lost) / option.turn_rounds)
              say:
                - when: step.prospect.who.count == 1
                  text: "At this rate {step.prospect.who} would fall on turn {step.prospect.turn}."
                - text: >-
                    At {term.a_turn(damage_taken)} damage and {term.a_turn(men_lost)} dead a turn,
                    {step.prospect.who} would run out on turn {step.prospect.turn}.
            - {id: given, set: {reckoned_losses: men_lost}}
        - {id: new_page, set: {damage_taken: 0, men_lost: 0}}
    - {id: steady, set: {battle.one_offs: 0}}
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
