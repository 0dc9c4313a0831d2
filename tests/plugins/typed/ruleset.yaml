kind: ruleset
extends: base
plugin: typed
attributes:
  unit:
    marks: {type: number, state: true, value: 4}
pipelines:
  attack:
    - id: echo
      stage: typed.echo
      number: 1.5
      whole: 2.6
      truth: true
      word: "'axe'"
      words: "'bow'"
      map: map('gold', 3)
      dice: 2d6
      unit: target
    - {id: defaults, stage: typed.defaults}
    - {id: mark, stage: typed.mark}
