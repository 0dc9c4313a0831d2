kind: ruleset
extends: base
plugin: every_service
options:
  bonus: {default: 1}
tables:
  prices:
    columns: [weight, cost]
    rows: {copper: [1, 2], gold: [3, 50], silver: [2, 9]}
attributes:
  unit:
    tally: {type: int}
    purse: {type: map, value: "map('silver', 7)"}
pipelines:
  attack:
    - {id: look, stage: every_service.look}
    - {id: gamble, stage: every_service.gamble, need: twice(4)}
  round:
    - id: turns
      scene: unit
      who: count == 1
      do: [{id: act, stage: every_service.act}]
    - id: later
      scene: scheduled
      do: [{id: report, say: "{actor} at {x}, {y} eyes {target}."}]
