module: turns
about: A round in which everybody decides, moves, fights and checks morale, all at the same time.
needs: [rounds_fled, term.fleeing, pipeline.call_for_help, pipeline.face_about]
provides: [option.round_seconds, pipeline.round, pipeline.morale]

options:
  round_seconds:
    default: 30
    min: 1
    about: The length of a round.
    basis: supplied

pipelines:
  round:
    - {id: clock, stage: elapse, seconds: option.round_seconds}
    - id: orders
      scene: all
      who: fighting or term.fleeing
      do: [decide, call_for_help]
    - id: movement
      scene: all
      who: fighting or order == 'flee' and term.fleeing
      do:
        - {id: obey_move, stage: obey, phase: move}
    - id: fight
      scene: all
      do:
        - {id: obey_fight, stage: obey, phase: fight}
    - id: nerve
      scene: all
      do:
        - {id: rallied, when: rounds_fled > 0, set: {rounds_fled: 0}}
        - morale
        - face_about
    - {id: objectives, stage: claim}

  morale: []
