# The best Tactics strike first. The Swords hit on 15, the Picket fails on 2, and 10 - 5 is all of it.
kind: example
name: A house rule in which units strike by turns
battle:
  ruleset: house-rules/fangs-by-turns.yaml
  field: {size: [1000, 1000]}
  sides:
    - name: Red
      units:
        - {name: Swords, count: 100, at: [500, 490], facing: north, stats: {fangs: {tactics: 14, damage: 10}}}
        - {name: Spears, count: 100, at: [490, 500], facing: east, stats: {fangs: {tactics: 12, damage: 10}}}
    - name: Blue
      units:
        - {name: Picket, count: 5, at: [500, 500], facing: south, stats: {fangs: {tactics: 5, armor: 5}}}
        - {name: Camp, count: 100, at: [500, 900], orders: [hold]}
checks:
  - name: Nobody strikes a unit that was destroyed earlier in the round
    run: {rounds: 1}
    dice: 15 2
    expect: {units: {Picket: {status: destroyed}}}
    absent: [{step: hit, actor: Spears}]
  - name: Nobody shoots at it
    set: {Spears.missile: longbow, Spears.at: [400, 500]}
    run: {rounds: 1}
    dice: 15 2
    expect: {units: {Picket: {status: destroyed}}}
    absent: [{step: hit, actor: Spears}]
