kind: example
name: Three dice against two
battle:
  sides:
    - {name: Blue, units: [{name: Blues, count: 10}]}
    - {name: Red, units: [{name: Reds, count: 10}]}
checks:
  - name: The 6 beats the 5, and the defender wins the tied 3s
    strike: {by: Blues, at: Reds}
    dice: 1 6 3  3 5
    expect:
      units: {Reds: {standing: 9}}
  - name: Mail adds 1 to each of the defender's dice
    set: {Reds.armor: mail}
    strike: {by: Blues, at: Reds}
    dice: 1 6 3  3 5
    expect:
      units: {Reds: {standing: 10}}
  - name: Of the 7,776 throws, 2,275 win no pair, 2,611 win one and 2,890 win both
    strike: {by: Blues, at: Reds}
    expect:
      casualties: {distribution: {0: 0.29257, 1: 0.33578, 2: 0.37166}}
