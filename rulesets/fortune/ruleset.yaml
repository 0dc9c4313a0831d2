# A small system with no plugin: a card for each unit's turn, and a handful of dice for its blows.
muster: 1
kind: ruleset
name: fortune
title: Fortune of war
version: "1.1"
about: Cards set the order of battle, and pools of six-sided dice count hits.
credit: Made for Muster.
extends: base

options:
  men_per_die:
    default: 5
    min: 1
    about: Troops roll one die for this many men, rounded up.
    basis: supplied
  company:
    default: 100
    min: 1
    max: 1000
    about: A larger unit fights as equal companies of at most this many, each with its own card.
    basis: supplied

split: {at: option.company, parts: equal}

decks:
  fortune:
    about: One card for each unit and hero, each round. The deck is shuffled when it runs out.
    basis: supplied
    cards: {surge: 4, steady: 10, falter: 4, dread: 2}

tables:
  cards:
    about: Higher speeds strike first, and dice are added to the pool.
    basis: supplied
    columns: [speed, dice]
    rows:
      surge: [3, 2]
      steady: [2, 0]
      falter: [1, -1]
      dread: [0, -1]
  guard:
    about: The face that hits, by the protection of armor and shield or of a structure.
    basis: supplied
    rows: {0: 4, 3: 5, 7: 6}

attributes:
  unit:
    champion:
      type: bool
      about: A hero or a monster, who fights by level and not by numbers.
      basis: supplied
      value: hero or has(described.traits, 'monster')
      sheet: champion
    prowess:
      about: Multiplies the pool, by a quarter for each step of training, size and quality.
      basis: supplied
      min: 0
      value: >-
        max(0.25, 1 + (described.training.skill + described.build.size + described.quality.bonus) / 4)
    guard:
      type: int
      about: The face that a die must show to hit it.
      basis: supplied
      min: 2
      max: 6
      value: table.guard(max(described.armor.protection + described.shield, described.structure.protection))
    toughness:
      type: int
      about: The hits that fell one man.
      basis: supplied
      min: 1
      value: (1 + max(0, described.build.size)) * if(champion, max(1, described.level), 1)
    nerve:
      type: int
      about: Dice rolled to keep from routing.
      basis: supplied
      min: 1
      value: max(1, 3 + described.training.skill)
    card:
      type: word
      about: This round's card.
      state: true
    hits:
      type: int
      about: Hits taken that have not yet felled a man.
      state: true
      harm: true
  place:
    shelters:
      type: bool
      about: Gives cover from missiles.
      basis: supplied
      value: described.terrain.cover > 0

terms:
  in_contact:
    about: Turns come one at a time, so the enemy may be gone when a unit's turn comes.
    value: inherited and target.fighting
  pool:
    about: The dice of an attack, never fewer than one.
    basis: supplied
    value: >-
      max(1, modifiers(pool)
             + ceil(prowess * if(champion, standing * described.level, standing / option.men_per_die)))
  shaken:
    about: Troops test their nerve at half strength, or on a dread card once anybody has fallen.
    basis: supplied
    value: >-
      troops and not has(described.traits, 'fearless')
      and (standing <= count / 2 or card == 'dread' and standing < count)

modifiers:
  pool:
    - name: card
      about: A surge adds two dice, and a falter or dread takes one away.
      basis: supplied
      add: table.cards(card).dice else 0
    - name: charge
      about: A charge adds two dice, or four on horseback.
      basis: supplied
      when: order == 'charge'
      add: if(mounted, 4, 2)
    - {name: ambush, about: An ambush adds two dice., basis: supplied, when: hidden, add: 2}
  guard:
    - {name: range, about: Shots need one more to hit., basis: supplied, when: order == 'shoot', add: 1}
    - name: cover
      about: An attack on a garrison, or a shot into cover, needs one more to hit.
      basis: supplied
      when: target.inside or order == 'shoot' and target.terrain.shelters
      add: 1
  nerve:
    - {name: leader, about: A leader adds a die., basis: supplied, when: leader, add: 1}

orders:
  shoot:
    do:
      fight:
        - {change: attack, to: {when: target.fighting}}

pipelines:
  round:
    - before: fight
      insert:
        - id: deal
          about: Cards are alike wherever they lie in the deck, so the order of dealing favours nobody.
          scene: all
          ties: seniority
          do:
            - {id: turn_card, roll_name: for a card, stage: draw, deck: fortune}
            - id: keep_card
              set: {card: step.turn_card.card}
              say:
                - {when: term.engaged and card == 'surge', text: "{actor} {actor|surges|surge} forward."}
                - {when: term.engaged and card == 'falter', text: "{actor} {actor|falters|falter}."}
            - id: dread
              part_of: morale
              say:
                - {when: card == 'dread' and term.shaken, text: "Dread falls on {actor}."}
    - change: fight
      to: {rank: table.cards(card).speed else 0, ties: random}

  attack:
    - id: throw
      roll_name: to hit
      about: Each die of the pool that reaches the target's guard is a hit, and a 6 always is.
      basis: supplied
      let:
        dice: term.pool
        face: min(6, target.guard + modifiers(guard))
        hits: successes((step.throw.dice)d6, step.throw.face)
      say: >-
        {actor} {actor|rolls|roll} {step.throw.dice} {step.throw.dice|die|dice} against {target}
        {order == 'shoot'|at range|hand to hand}, for {step.throw.hits} {step.throw.hits|hit|hits}.
    - id: toll
      about: Hits equal to his toughness fell a man, and the rest are carried over.
      let:
        hits: target.hits + step.throw.hits
        men: min(target.standing, floor(step.toll.hits / target.toughness))
    - id: carry_over
      set:
        target.hits: mod(step.toll.hits, target.toughness)
    - id: losses
      about: Of those who fall, every second man dies.
      basis: supplied
      when: step.toll.men > 0
      stage: casualties
      count: step.toll.men
      dead: floor(step.toll.men / 2)
      say:
        - {when: target.count == 1, text: "{target} falls."}
        - {text: "{target} lose {step.losses.count}."}

  morale:
    - id: waver
      when: term.shaken
      do:
        - id: courage
          roll_name: courage
          about: One five or six keeps the unit in the fight.
          basis: supplied
          let:
            holds: successes((nerve + modifiers(nerve))d6, 5) > 0
          say:
            - {when: step.courage.holds, text: "{actor} {actor|holds|hold} firm."}
            - {text: "{actor} {actor|breaks and runs|break and run}."}
        - {id: flight, when: not step.courage.holds, stage: rout}
