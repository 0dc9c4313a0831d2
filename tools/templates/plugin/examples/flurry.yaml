# A worked example states the dice and what must come of them. Work the answers out on paper.
kind: example
name: Twenty regulars, who need an 11 against leather
battle:
  sides:
    - {name: Blue, units: [{name: Swords, count: 20}]}
    - {name: Red, units: [{name: Guards, count: 20, armor: leather}]}
checks:
  - name: Two hits and a miss fell two men each
    strike: {by: Swords, at: Guards}
    dice: 11 20 10
    expect:
      units: {Guards: {standing: 16}}
  - name: Each further hit is half as likely, up to the third
    strike: {by: Swords, at: Guards}
    expect:
      casualties: {distribution: {0: 0.500, 2: 0.250, 4: 0.125, 6: 0.125}}
