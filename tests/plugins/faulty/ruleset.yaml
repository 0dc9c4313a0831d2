# The tests put another stage in place of faulty.sound.
kind: ruleset
extends: base
plugin: faulty
pipelines:
  attack:
    - {id: blow, stage: faulty.sound}
    - {id: losses, stage: casualties, count: step.blow.hits}
