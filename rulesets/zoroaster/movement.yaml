module: movement
about: The steps that several orders share. The engine finds the routes, and the plugin spends Move on them.
needs: [move, term.commanded]
provides: [term.foe, term.engaged, term.free_to_move, pipeline.travel, pipeline.advance, pipeline.ford]

attributes:
  unit:
    pace: {about: The Move that it means to spend this turn., state: true}
    stands_off: {type: bool, about: It means to advance no nearer than it can shoot from., state: true}
    has_moved: {type: bool, about: It has left its square since its last turn began., state: true}
    crossing: {type: word, about: "How its roll to cross a river went this turn: made or failed.", state: true}

terms:
  adversary:
    of: [preferred]
    about: An enemy in contact, or his structure. It is the one preferred, or else the one most nearly in front.
    value: host(opponent(actor, if(preferred.fighting, preferred, nobody)))
  foe:
    about: The enemy that a unit deals with unless told otherwise.
    value: if(term.engaged, term.adversary(nobody), host(nearest(enemies)))
  engaged:
    about: An enemy is in a square beside it.
    value: engaged(actor)
  held:
    about: It is in contact with an enemy who is as fast as it is.
    value: term.engaged and term.adversary(nobody).move >= move
  mobile:
    about: It can move, and is neither with a unit nor inside a structure.
    value: move > 0 and not with and not inside
  free_to_move:
    about: Only Retreat, Disengage and Flee can take a unit out of contact.
    basis: supplied
    value: term.mobile and not term.engaged
  may_wheel:
    about: A unit that turns on the march acts singly, and so needs an order of its own.
    basis: supplied
    value: hero or side.commands > 0
  way_on:
    about: Its destination, or else its target.
    value: if(destination, destination, target)
  somewhere_to_go:
    about: A square that a friend has taken is reached by standing next to it.
    value: >-
      if(destination, squares(actor, destination) > if(occupant(destination).side == side, 1, 0),
         target.fighting)
  at_a_crossing:
    about: Its best route starts by entering a river.
    value: battle.has_rivers and must_cross(actor, term.way_on)
  may_cross:
    about: A formation has one try at a river each round.
    basis: printed
    value: term.commanded('cross river') and not term.formation_tried('failed')
  formation_tried:
    of: [outcome]
    about: Another unit of its formation has rolled for a river this turn, with this outcome.
    value: troops and any(friends, it.crossing == outcome and it.formation == formation)
  may_travel:
    about: It is free to move, has somewhere to go, and can have a Maneuver order.
    value: term.free_to_move and term.somewhere_to_go and term.commanded('maneuver')

pipelines:
  # The standard orders cross a river where they must. Maneuver and March stop at the bank.
  travel:
    - id: at_the_bank
      when: term.at_a_crossing
      do:
        - {id: try_the_river, when: term.may_cross, call: ford}
      otherwise:
        - {id: under_orders, set: {command: "'maneuver'"}}
        - advance

  advance:
    - id: walk
      about: A unit goes forwards, or backwards at half speed, and halts when it meets the enemy.
      basis: printed
      stage: zoroaster.advance
      toward: term.way_on
      allowance: pace
      may_wheel: term.may_wheel
      flank: order == 'flank'
      nearest: min_range
      farthest: if(stands_off, max_range, 0)
      say:
        - when: step.walk.squares == 0 and step.walk.wheels > 0
          text: "{actor} {actor|changes|change} front."
        - when: step.walk.squares > 0 and term.adversary(target).hidden
          text: "{actor} {actor|stumbles|stumble} upon {term.adversary(target)}."
        - when: step.walk.squares > 0 and term.engaged
          text: "{actor} {actor|closes|close} with {term.adversary(target)}."
        - when: step.walk.squares > 0 and destination and squares(actor, destination) == 0
          text: "{actor} {actor|reaches|reach} {destination}."
        - when: step.walk.squares > 0 and not destination and squares(actor, target) < min_range
          text: "{actor} {actor|draws|draw} back from {target}, to get room to shoot."
        - when: step.walk.squares > 0 and not destination and stands_off and term.reaches(target)
          text: "{actor} {actor|moves|move} into range of {target}."
        - when: step.walk.squares > 0 and order == 'march'
          text: >-
            {actor} {actor|marches|march} {step.walk.squares} {step.walk.squares|square|squares}
            toward {term.way_on}.
        - when: step.walk.squares > 0 and flies
          text: "{actor} {actor|flies|fly} toward {term.way_on}."
        - when: step.walk.squares > 0
          text: >-
            {actor} {actor|advances|advance} {step.walk.squares} {step.walk.squares|square|squares}
            toward {term.way_on}.
    - id: walked
      about: An order that moved nobody is not spent.
      set:
        has_moved: step.walk.squares > 0
        singly: step.walk.wheels > 0
        command: if(step.walk.squares + step.walk.wheels > 0, command, 'none')

  ford:
    - {id: to_the_water, set: {command: "'cross river'"}}
    - id: river_roll
      roll_name: to cross the river
      about: The first commander to try rolls Battle for his whole formation.
      basis: printed
      when: not term.formation_tried('made')
      let:
        short_by: river_beside(actor).difficulty - roll(d20 + term.battle_check)
      say:
        - when: step.river_roll.short_by >= 5
          text: "{actor} {actor|flounders|flounder} in {river_beside(actor)}, and {actor|loses|lose} heart."
        - when: step.river_roll.short_by > 0
          text: "{actor} {actor|finds|find} no way across {river_beside(actor)}."
    - {id: tried, set: {crossing: "if(step.river_roll.short_by > 0, 'failed', 'made')"}}
    - id: flounder
      about: Missing by 5 or more costs a point of morale.
      basis: printed
      when: step.river_roll.short_by >= 5
      add: {morale: -1}
    - id: across
      when: crossing == 'made'
      do:
        - id: wade
          stage: zoroaster.cross
          toward: term.way_on
          say:
            - {when: terrain.river, text: "{actor} {actor|wades|wade} into {terrain}."}
            - {text: "{actor} {actor|crosses|cross} the river."}
        - {id: waded, set: {has_moved: true}}

  retreat:
    - id: step_back
      about: Half a move, straight back.
      basis: printed
      stage: zoroaster.fall_back
      allowance: move / 2
      say: "{actor} {actor|falls|fall} back {step.step_back.squares} {step.step_back.squares|square|squares}."
    - {id: stepped_back, set: {has_moved: true}}

  parting_blows:
    - id: pursuers
      about: Every enemy in contact has one attack on a unit that turns its back.
      basis: supplied
      each: enemies
      where: touching(actor, it)
      do:
        - {id: parting_blow, when: standing > 0, actor: target, target: actor, call: attack}

  run_away:
    - {id: in_flight, set: {order: "'flee'", command: "'flee'"}}
    - parting_blows
    - id: bolt
      when: standing > 0
      stage: zoroaster.fall_back
      allowance: move
      in_flight: true
      say:
        - when: step.bolt.squares > 0
          text: "{actor} {actor|runs|run} {step.bolt.squares} {step.bolt.squares|square|squares} to the rear."
        - text: "{actor} {actor|has|have} nowhere to run."
    - {id: bolted, set: {has_moved: true}}
