kind: example
name: Every service of ABI 1
battle:
  field: {size: [200, 200]}
  sides:
    - {name: Blue, units: [{name: Scout, count: 1}]}
    - {name: Red, units: [{name: Reds, count: 5}]}
checks:
  - name: Tables, dice, maps and chance, with 2d6+1
    strike: {by: Scout, at: Reds}
    dice: 3 4  4 4  6 6 1 1  5
    expect:
      events:
        - step: look
          values: {lines: 3, key: gold, cost: 50, bonus: 1, sides: 6, second: 4, chance: 0.0556,
                   coin: silver, coins: 7, counted: true}
        - {step: gamble, values: {total: 8, band: 2, successes: 1, drawn: 2}}
  - name: Changes to the state
    run: {rounds: 1}
    expect:
      units: {Scout: {tally: 15}}
      events: [{text: "Scout at 30, 40 eyes Reds."}]
  - name: Failure
    roll: twice(-1)
    error: too little to double
