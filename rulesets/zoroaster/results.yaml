module: results
about: Morale on the grid. The Rally phase opens a turn, and the opposed rolls close it.
needs: [pipeline.opposed_morale, pipeline.give_ground, pipeline.rally_unit, struck, from_afar, formation]
provides: [pipeline.rally_phase, pipeline.results, pipeline.morale, pipeline.day_is_lost, full_morale]

options:
  formation_morale:
    default: false
    about: A unit also checks morale when another of its formation breaks or is killed.
    basis: printed
  great_battle:
    default: 100
    min: 0
    about: >-
      In a battle of more units than this, the command die could never gather up the survivors. The
      army that has lost more quits the field, once that is two fifths of its men.
    basis: supplied

attributes:
  unit:
    full_morale: {about: The most that the Rally order can restore., value: morale, state: true}
    tested: {type: bool, about: It has made a morale roll this turn., bookkeeping: true}

terms:
  head_count: who.standing
  are_fighters: unit_class != 'militia'
  out_of_reach:
    about: One shot at the other this turn from out of contact.
    value: who.struck == other and who.from_afar
  under_shot: term.out_of_reach(beaten_by, actor)
  has_the_upper_hand: {about: "Losses count for nothing here, as printed.", value: false}
  opens_a_contest:
    about: Each pair that fought rolls once. A noble's blows count as those of the unit that he is with.
    basis: supplied
    value: >-
      struck.fighting and (struck.struck != actor or term.our_turn) and with.struck != struck
      and (term.can_lose(actor, struck) or term.can_lose(struck, actor))

modifiers:
  morale:
    - name: victory points
      about: An objective adds its morale_bonus for the side that holds it.
      basis: supplied
      when: battle.has_objectives and any(objectives, it.holder == side and it.morale_bonus != 0)
      add: total(objectives, if(it.holder == side, it.morale_bonus, 0))

pipelines:
  rally_phase:
    gives: {announced: bool}
    do:
      - {id: disorder, actor: battle.mover, let: {found: "any(our_side, term.needs_rallying(it))"}}
      - id: restore_order
        part_of: morale
        when: step.disorder.found
        do:
          - id: officers
            actor: battle.mover
            give: {announced: true}
            say: "It is the turn of {actor}, whose officers try to restore order."
          - id: commanders
            about: The commander of each fleeing or shaken unit may try to rally it.
            basis: printed
            scene: all
            ties: seniority
            who: term.our_turn and term.needs_rallying(actor)
            do: [rally_unit]
          - id: general
            about: The General may rally one unit. His is a second try, for the largest that has not rallied.
            basis: printed
            when: battle.mover.general
            actor: battle.mover.general
            do:
              - id: appeal
                when: any(our_side, term.needs_rallying(it))
                target: best(our_side, it.standing, term.needs_rallying(it))
                say: "{actor} calls on {target} to stand."
                do: [{id: second_chance, actor: target, call: rally_unit}]
      - id: fugitives
        about: Those who still flee run a full move. They quit the field after 3 turns, or with nowhere to run.
        when: step.disorder.found
        scene: all
        ties: seniority
        who: term.our_turn and routed and term.needs_rallying(actor)
        do:
          - {id: run_on, stage: zoroaster.fall_back, threat: nearest(enemies), allowance: move, in_flight: true}
          - id: gone
            set:
              turns_fled: turns_fled + 1
              left_field: turns_fled >= option.flight_turns or step.run_on.squares == 0
            say:
              - {when: left_field, text: "{actor} {actor|quits|quit} the field."}
              - {text: "{actor} {actor|keeps|keep} running."}

  results:
    - id: contests
      about: All the rolls are made before anybody gives ground.
      basis: supplied
      scene: all
      ties: seniority
      who: struck and fighting and term.opens_a_contest
      do:
        - {id: contest, target: struck, call: opposed_morale}
    - id: still_shaken
      about: A shaken unit that has not fought checks morale alone, in its own turn.
      basis: supplied
      scene: all
      ties: seniority
      who: shaken and fighting and term.our_turn and not tested and term.can_lose(actor, actor)
      do: [waver]
    - give_ground
    - id: contagion
      when: option.formation_morale
      do:
        - id: neighbours
          about: Those who see a unit of their formation break or die check morale, once a turn.
          basis: printed
          scene: all
          ties: seniority
          who: >-
            fighting and term.can_lose(actor, actor)
            and any(our_side, it.setback > 1 and not it.fighting and it.troops and it.formation == formation)
          do: [waver]
        - give_ground

  # Where a borrowed rule makes its rolls.
  morale: []

  waver:
    - morale_check
    - id: dismay
      about: A failed check leaves a unit shaken. Twice shaken is frightened, and it flees.
      basis: supplied
      when: not step.morale_check.passed
      set: {setback: "if(shaken, 2, 0)", shaken: true}
      say: "{actor} {actor|is|are} {setback > 0|frightened|shaken}."

  day_is_lost:
    - id: reckoning
      about: In a battle of over 100 units, the army that has lost more quits once that is two fifths of its men.
      basis: supplied
      when: >-
        battle.first.units_fielded + battle.first.enemy.units_fielded > option.great_battle
        and max(battle.first.lost, battle.first.enemy.lost) >= 0.4
        and battle.first.lost != battle.first.enemy.lost
      actor: if(battle.first.lost > battle.first.enemy.lost, battle.first, battle.first.enemy)
      say: "The day is lost for {actor}, and the whole army quits the field."
      do:
        - id: general_flight
          each: our_side
          where: it.fighting or it.routed
          do:
            - {id: beyond_recall, stage: rout, of: target}
            - {id: gone_home, set: {target.left_field: true}}

  # What the grid changes in morale.yaml.
  morale_check:
    - {change: morale_test, to: {target: term.adversary(nobody)}}
  rally_unit:
    - {after: rally, insert: [{id: about_turn, stage: zoroaster.turn, toward: nearest(enemies)}]}
  opposed_morale:
    - {before: verdict, insert: [{id: both_tested, set: {tested: true, target.tested: true}}]}
  give_ground:
    - {change: setbacks, to: {rank: "if(term.our_turn, 1, 0)"}}
    - {change: settled, to: {when: setback == 1}}    # the neighbours have yet to see who broke
  driven_back:
    - id: give_way
      about: It retreats half a move, straight back if it can, and otherwise by any way that is open.
      basis: supplied
      stage: zoroaster.fall_back
      threat: if(term.way_back, nobody, beaten_by)
      allowance: move / 2
      say:
        - when: step.give_way.squares > 0
          text: "{actor} {actor|gives|give} ground {term.under_shot|under the shots of|before} {beaten_by}."
        - text: "{actor} {actor|wavers|waver}, but {actor|has|have} no room to fall back."
  break:
    - before: shake
      insert:
        - id: flight
          about: It runs a full move, shaken. With nowhere to run, it cannot be rallied.
          basis: supplied
          stage: zoroaster.fall_back
          threat: if(can_fall_back(actor, nobody, move, true), nobody, beaten_by, beaten_by, nearest(enemies))
          allowance: move
          in_flight: true
        - {id: cornered, set: {left_field: step.flight.squares == 0}}

charts:
  morale_check:
    about: The chance, in percent, of passing a check with no opponent, in one try or more.
    rows: {label: Morale and modifiers, values: [-3, 0, 3, 6, 9, 12]}
    columns: {label: Tries, values: [1, 2, 3]}
    value: 100 * (1 - pow(1 - chance(d20, 20 - chart.row), chart.column))
