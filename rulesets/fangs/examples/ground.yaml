kind: example
name: Numbers, ground and armor that is proof
battle:
  field: {gap: 200}
  sides:
    - {name: Red, units: [{name: Raiders, like: spearmen, count: 100}]}
    - {name: Blue, units: [{name: Guards, like: spearmen, count: 100}]}
checks:
  - name: Ten bands of ten seldom beat a thousand
    set: {Raiders.count: 10, Raiders.copies: 10, Guards.count: 1000}
    odds: {trials: 300, seed: 1}
    expect: {sides: {Red: {win: {p: 0..0.1}}}}
  - name: Nor do sixteen of them beat four hundred
    set: {Raiders.count: 10, Raiders.copies: 16, Guards.count: 400}
    odds: {trials: 300, seed: 1}
    expect: {sides: {Red: {win: {p: 0..0.25}}}}
  - name: Two great hosts come to a decision
    set: {Raiders.count: 10000, Guards.count: 10000}
    odds: {trials: 5, seed: 1}
    expect: {ends: {defeat: {p: 1}}}
  - name: To hold against equals is an even fight
    set: {Raiders.count: 200, Guards.count: 200, Guards.orders: [hold]}
    odds: {trials: 300, seed: 1}
    expect: {sides: {Blue: {win: {p: 0.35..0.65}}}}
  - name: Knights seldom beat ten times their number of pikes
    set: {Raiders.like: knights, Raiders.count: 200, Guards.like: pikemen, Guards.count: 2000}
    odds: {trials: 100, seed: 1}
    expect: {sides: {Red: {win: {p: 0..0.2}}}}
  - name: Riders who withdraw leave the field unhurt
    set: {Raiders.mount: horse, Raiders.orders: [withdraw]}
    run: {seed: 1}
    expect: {winner: Blue, units: {Raiders: {withdrawn: true, standing: 100}}}
  - name: Troops break off from armor that is proof    # a spear's 9 against 9
    set: {Guards.stats.fangs.armor: 9}
    run: {seed: 1}
    expect: {winner: Blue, units: {Raiders: {withdrawn: true, standing: 100}}}
  - name: They attack if one point gets through
    set: {Guards.stats.fangs.armor: 8}
    run: {rounds: 1, seed: 1}
    expect: {events: [{text: Raiders advance on Guards.}]}
  - name: Spears stand to receive horse whom they can hurt only then    # 9 + 1 against 9
    set: {Guards.like: knights, field.gap: 100}
    run: {rounds: 1, seed: 1}
    expect: {events: [{text: Raiders set against a charge by Guards.}]}
  - name: A pass lets one band of four at the defenders    # two attacks, and both miss
    battle:
      field:
        size: [1000, 1000]
        terrain:
          - {name: Cliff, kind: cliff, area: [0, 400, 490, 200]}
          - {name: Sea, kind: water, area: [510, 400, 490, 200]}
      sides:
        - {name: Red, units: [{name: Horde, like: orc, count: 100, copies: 4, at: [500, 520], facing: south}]}
        - {name: Blue, units: [{name: Guards, like: spearmen, count: 100, at: [500, 500], facing: north, orders: [hold]}]}
    run: {rounds: 1}
    dice: 2 2
    expect: {units: {Guards: {standing: 100}}}
  - name: Javelins do not charge with their daggers    # 9 thrown and 6 in the hand, against armor 7
    battle:
      field: {gap: 40}
      sides:
        - {name: Red, units: [{name: Skirmishers, count: 100, missile: javelin, weapon: dagger}]}
        - {name: Blue, units: [{name: Guards, like: men-at-arms, count: 100, orders: [hold]}]}
    run: {rounds: 2, seed: 1}
    expect: {events: [{text: Skirmishers advance on Guards.}]}
    absent: [{step: rush}]
  - name: Archers shoot as they hold    # 12 against no armor
    battle:
      field: {gap: 100}
      sides:
        - {name: Red, units: [{name: Bows, count: 100, missile: longbow, orders: [hold]}]}
        - {name: Blue, units: [{name: Guards, count: 150, orders: [hold]}]}
    run: {rounds: 1}
    dice: 19 2
    expect: {units: {Guards: {standing: 138}}}
