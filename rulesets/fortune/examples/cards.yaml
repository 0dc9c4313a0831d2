# A card is drawn as one die with a face for each card left: surge, steady, falter, then dread.
# Cards are dealt by seniority, which does not follow the order of the file.
kind: example
name: Cards and nerve
battle:
  sides:
    - {name: Blue, units: [{name: Blues, count: 10}]}
    - {name: Red, units: [{name: Reds, count: 10}]}
checks:
  - name: A surge strikes first with two more dice, and a falter last with one fewer
    run: {rounds: 1}
    dice: 15  1  4 4 1 1  4
    expect:
      events:
        - {step: throw, actor: Reds, values: {dice: 4, hits: 2}}
        - {step: throw, actor: Blues, values: {dice: 1, hits: 1}}
      units: {Blues: {standing: 8, card: falter}, Reds: {standing: 9, card: surge}}
  - name: A card that is drawn leaves the deck, so a 4 is then steady
    run: {rounds: 1}
    dice: 4  4  1 1 1 1  1 1
    expect:
      units: {Blues: {card: surge}, Reds: {card: steady}}
  - name: A die settles equal cards
    run: {rounds: 1}
    dice: 5  5  2  1 1  1 1
    expect:
      events: [{step: throw, actor: Reds}, {step: throw, actor: Blues}]
  - name: Dread tests a unit that has lost a man, and no 5 or 6 routs it
    run: {rounds: 1}
    dice: 20  5  4 1  1  4 4 4
    expect: {winner: Red, units: {Blues: {status: routed, standing: 9}}}
  - name: Dread does not test a unit that is whole
    run: {rounds: 1}
    dice: 20  5  1 1  1
    absent: [{step: courage}]
  - name: At half strength one 5 holds
    set: {Blues.starts.dead: 5}
    run: {rounds: 1}
    dice: 15  5  1  1  1 1 5
    expect:
      events: [{step: courage, actor: Blues, values: {holds: true}}]
  - name: The fearless never test
    set: {Blues.starts.dead: 5, Blues.traits: fearless}
    run: {rounds: 1}
    dice: 5  15  1  1
    absent: [{step: courage}]
  - name: A leader adds a die to the test
    battle:
      sides:
        - name: Blue
          units: [{name: Blues, count: 10, starts: {dead: 5}}]
          heroes: [{name: Captain, level: 1, leads: Blues}]
        - {name: Red, units: [{name: Reds, count: 10}]}
    run: {rounds: 1, seed: 1}
    expect:
      events: [{step: courage, actor: Blues, modifiers: {leader: 1}}]
  - name: Nobody strikes or shoots at a unit that fell earlier in the round
    battle:
      field: {size: [400, 400]}
      sides:
        - name: Blue
          units:
            - {name: First, count: 5, at: [200, 195]}
            - {name: Second, count: 5, at: [195, 200]}
            - {name: Bows, count: 5, missile: longbow, at: [200, 100]}
        - name: Red
          units:
            - {name: Sentry, count: 1, at: [200, 200]}
            - {name: Reserve, count: 5, arrives: 9}
    run: {rounds: 1}
    dice: 5 1 13 17  6 6 6
    expect: {units: {Sentry: {standing: 0}}}
    absent: [{step: throw, actor: Second}, {step: throw, actor: Bows}]
