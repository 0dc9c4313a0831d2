kind: example
name: The odds of a duel
checks:
  # An even match is 0.5, and the error of 10,000 trials is 0.005. The odd man can only help.
  - name: 21 men are no worse than 20
    battle:
      sides:
        - {name: More, units: [{name: Twenty-one, count: 21, armor: mail}]}
        - {name: Fewer, units: [{name: Twenty, count: 20, armor: mail}]}
    odds: {trials: 10000, seed: 1}
    expect:
      sides: {More: {win: {p: 0.49..0.75}}}
  - name: A mirror match is even
    battle:
      field: {gap: 60}
      sides:
        - {name: East, units: [{name: Red, like: spearmen, count: 60}]}
        - {name: West, units: [{name: Blue, like: spearmen, count: 60}]}
    odds: {trials: 2000, seed: 1}
    expect:
      sides: {East: {win: {p: 0.46..0.54}}}
