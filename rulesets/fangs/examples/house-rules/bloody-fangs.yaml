muster: 1
name: bloody-fangs
extends: fangs
options: {quick: false}
attributes:
  unit:
    damage:
      value: inherited + 2
pipelines:
  attack:
    - remove: defense
