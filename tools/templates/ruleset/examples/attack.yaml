# A worked example states the dice and what must come of them. Work the answers out on paper.
kind: example
name: Veterans against men in mail
battle:
  sides:
    - {name: Blue, units: [{name: Veterans, count: 20, training: veteran}]}
    - {name: Red, units: [{name: Guards, count: 20, armor: mail}]}
checks:
  - name: Veterans have skill 1 + 1, and mail gives defense 10 + 2
    show: true
    expect:
      units: {Veterans: {skill: 2}, Guards: {defense: 12}}
  - name: A 10 hits, and twenty men fell four
    strike: {by: Veterans, at: Guards}
    dice: 10
    expect:
      units: {Guards: {standing: 16}}
  - name: Eleven faces in twenty hit
    strike: {by: Veterans, at: Guards}
    expect:
      casualties: {distribution: {0: 0.45, 4: 0.55}}
