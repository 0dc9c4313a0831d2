module: field
about: Terrain, rivers and victory points.
provides: [river, gives_cover, formation, formation_move, term.battle_check, pipeline.victory_points]

attributes:
  battle:
    has_rivers: {type: bool, about: There is a river., value: "any(places, it.river)", bookkeeping: true}
    has_objectives: {type: bool, about: There is a victory point., value: "any(objectives, true)", bookkeeping: true}

  place:
    river:
      type: bool
      about: It takes a Cross River order to enter. So does any terrain that is as slow.
      basis: supplied
      value: described.terrain == 'river' or described.terrain.pace > 0 and described.terrain.pace <= 0.25
    difficulty:
      about: The DC of crossing a river.
      basis: printed
      value: 20
    entry_cost:
      min: 1
      about: The Move that it takes to enter one square.
      basis: base-game
      value: if(river or described.terrain.pace == 0, 1, max(1, 1 / described.terrain.pace))
    difficult_ground: river or entry_cost > 1
    gives_cover:
      type: bool
      about: Troops here are harder to shoot.
      basis: base-game
      value: described.terrain.cover > 0
    dc:
      about: The DC of the Battle roll that takes a victory point.
      basis: supplied
      value: 10
    attack_bonus: {about: What a victory point adds to its holder's attacks., basis: supplied}
    ac_bonus: {about: What a victory point adds to its holder's AC., basis: supplied}
    morale_bonus: {about: What a victory point adds to its holder's morale rolls., basis: supplied}

  unit:
    formation: {type: int, about: "The group of friends that it touches, at a corner or more.", state: true}
    formation_move: {about: The Move of the slowest unit in its formation., state: true}

terms:
  battle_check:
    about: Its bonus to a Battle check, less any for being shaken.
    value: actor.battle + term.shaken_penalty(actor)

pipelines:
  victory_points:
    - id: claims
      when: battle.has_objectives
      scene: all
      ties: seniority
      who: fighting and term.our_turn and host(actor) == actor
      do:
        - id: prizes
          each: objectives
          where: it.holder != side and squares(actor, it) == 0
          do:
            - id: take_objective
              roll_name: to secure the objective
              about: A unit on a victory point's square takes it with a Battle roll against its DC.
              basis: supplied
              stage: test
              dice: d20 + term.battle_check
              at_least: target.dc
              say:
                - {when: step.take_objective.success, text: "{actor} {actor|takes|take} {target}."}
                - {text: "{actor} {actor|stands|stand} on {target}, but cannot secure it yet."}
            - {id: taken, when: step.take_objective.success, set: {target.holder: side}}
