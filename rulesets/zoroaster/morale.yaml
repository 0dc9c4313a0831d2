# Morale: the Rally phase that opens a turn, and the opposed rolls that close it.
options:
  formation_morale:
    default: false
    about: A unit also checks morale when another of its formation breaks or is killed.
    basis: printed
  outnumbering:
    default: true
    about: A unit that is outnumbered two to one can at most force a retreat.
    basis: supplied
  flight_turns:
    default: 3
    min: 1
    about: Failed Rally phases after which fleeing troops have left the field.
    basis: supplied
  great_battle:
    default: 100
    min: 0
    about: >-
      In a battle of more units than this, the command die could never gather up the survivors. The
      army that has lost more quits the field, once that is two fifths of its men.
    basis: supplied

tables:
  morale_results:
    about: The loser's setback, by the winner's total over his own. 1 retreats, 2 flees and 3 is destroyed.
    basis: printed
    rows: {1: 1, 1.5: 2, 2: 3}

attributes:
  battle:
    fought_in: {type: word, about: The province in which the battle is fought., basis: supplied}
  side:
    army_house: {type: word, about: The house whose army this is., basis: supplied}
  unit:
    steadfast:
      type: bool
      about: Cannot lose a morale roll. Nobles, structures and the fearless are.
      basis: supplied
      value: hero and champion or structure or has(described.traits, 'fearless')
      sheet: steadfast and troops
    shaken:
      type: bool
      about: Takes -2 on attacks, saves and rolls until it rallies.
      basis: base-game
      sheet: shaken
    full_morale:
      about: The most that the Rally order can restore.
      value: morale
      state: true
    turns_fled: {type: int, about: Rally phases failed since it broke., state: true}
    left_field: {type: bool, about: It has run beyond recall., state: true}
    charged_by: {type: word, about: "Who charged it this turn: fighters or cavalry.", state: true}
    taken_in_rear: {type: bool, about: It was attacked from behind this turn., state: true}
    tested: {type: bool, about: It has made a morale roll this turn., state: true}
    setback: {type: int, about: The worst result of those rolls., state: true}
    beaten_by: {type: unit, about: The winner of that roll., state: true}
    fell: {type: bool, about: It broke or was killed this turn., state: true}

terms:
  morale_dc:
    about: What a morale check with no opponent needs on the die.
    basis: supplied
    value: 20 - morale - modifiers(morale)
  serves_own_house:
    about: The army, or the unit's leader, is of its house.
    basis: supplied
    value: house != 'none' and (house == side.army_house or house == leader.house)
  at_home:
    about: It fights in its own province. If the battle names none, a leader from that province serves.
    basis: supplied
    value: province != 'none' and province == if(battle.fought_in != 'none', battle.fought_in, leader.province)
  shaken_penalty:
    of: [who]
    about: What being shaken costs on attacks, saves and checks.
    basis: base-game
    value: if(who.shaken, -2, 0)
  needs_rallying:
    of: [who]
    about: Shaken, or fleeing and still within recall.
    value: not who.with and (who.routed and not who.left_field or who.fighting and who.shaken)
  can_lose:
    of: [who, other]
    about: A garrison is safe from panic, as are a hero with a unit and a unit that only shot from afar.
    basis: supplied
    value: not who.steadfast and not who.inside and not who.with and not (who.struck == other and who.from_afar)
  opens_a_contest:
    about: Each pair that fought rolls once. A noble's blows count as those of the unit that he is with.
    basis: supplied
    value: >-
      struck.fighting and (struck.struck != actor or term.our_turn) and with.struck != struck
      and (term.can_lose(actor, struck) or term.can_lose(struck, actor))
  flankers:
    about: The enemies on its two sides.
    value: engaged(actor, 'left') + engaged(actor, 'right')
  under_shot:
    about: It lost its morale roll to an enemy who shot from afar.
    value: beaten_by.from_afar and beaten_by.struck == actor
  pull:
    of: [one, other]
    about: Below 0 if two alignments are opposite.
    value: >-
      table.alignments(one).law * table.alignments(other).law
      + table.alignments(one).good * table.alignments(other).good

modifiers:
  morale:
    - {name: opposite alignment, basis: printed, when: "leader and term.pull(alignment, leader.alignment) < 0", add: -2}
    - {name: home house, basis: printed, when: term.serves_own_house, add: 2}
    - {name: home province, basis: printed, when: term.at_home, add: 2}
    - name: led by a noble
      about: A noble has more than one level.
      basis: printed
      when: leader.described.level > 1 and leader != side.general
      add: 4
    - {name: led by the General, basis: printed, when: leader and leader == side.general, add: 4}
    - {name: charged by fighters, basis: printed, when: charged_by == 'fighters', add: -2}
    - {name: charged by cavalry, basis: printed, when: charged_by == 'cavalry', add: -4}
    - {name: attacked from the rear, basis: printed, when: taken_in_rear, add: -4}
    - {name: outflanked, basis: printed, when: term.flankers > 0, add: -2 * term.flankers}
    - name: high ground
      basis: printed
      when: terrain.high_ground and not target.terrain.high_ground
      add: 2
    - {name: difficult ground, basis: printed, when: terrain.difficult_ground and not flies, add: -2}
    - {name: shaken, basis: base-game, when: shaken, add: term.shaken_penalty(actor)}
    - name: victory points
      basis: supplied
      when: battle.has_objectives and any(objectives, it.holder == side and it.morale_bonus != 0)
      add: total(objectives, if(it.holder == side, it.morale_bonus, 0))

pipelines:
  morale_check:
    - id: morale_test
      about: >-
        Every check with no opponent takes the Rally phase's DC of 20 less Morale, and the morale roll
        modifiers. High ground counts unless the enemy in contact shares it.
      basis: supplied
      target: term.adversary(nobody)
      stage: test
      dice: d20
      at_least: term.morale_dc

  rally_phase:
    - id: disorder
      actor: battle.mover
      let: {found: "any(our_side, term.needs_rallying(it))"}
      say:
        - {when: step.disorder.found, text: "It is the turn of {actor}, whose officers try to restore order."}
        - {when: term.nobles_abroad, text: "It is the turn of {actor}."}
    - id: restore_order
      when: step.disorder.found
      do:
        - id: commanders
          about: The commander of each fleeing or shaken unit may try to rally it.
          basis: printed
          scene: all
          ties: seniority
          who: term.our_turn and term.needs_rallying(actor)
          do: [rally_unit]
        - id: general
          about: The General may rally one unit.
          basis: printed
          when: battle.mover.general
          actor: battle.mover.general
          do:
            - id: appeal
              about: His is a second try, for the largest unit that has not rallied.
              basis: supplied
              when: any(our_side, term.needs_rallying(it))
              target: best(our_side, it.standing, term.needs_rallying(it))
              do:
                - {id: call_out, say: "{actor} calls on {target} to stand."}
                - {id: second_chance, actor: target, call: rally_unit}
        - id: fugitives
          scene: all
          ties: seniority
          who: term.our_turn and routed and term.needs_rallying(actor)
          do:
            - {id: tire, add: {turns_fled: 1}}
            - {id: run_on, stage: zoroaster.fall_back, threat: nearest(enemies), allowance: move, in_flight: true}
            - id: gone
              when: turns_fled >= option.flight_turns or step.run_on.squares == 0
              set: {left_field: true}
              say: "{actor} {actor|quits|quit} the field."
              otherwise:
                - {id: running, say: "{actor} {actor|keeps|keep} running."}

  rally_unit:
    - morale_check
    - id: rallied
      when: step.morale_test.success
      say: "{actor} {actor|rallies|rally}."
      do:
        - {id: steady, set: {shaken: false, turns_fled: 0}}
        - id: return
          when: routed
          do: [rally, {id: about_turn, stage: zoroaster.turn, toward: nearest(enemies)}]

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
            and any(our_side, it.fell and it.troops and it.formation == formation)
          do: [waver]
        - give_ground

  day_is_lost:
    - id: reckoning
      basis: supplied
      when: >-
        battle.first.units_fielded + battle.first.enemy.units_fielded > option.great_battle
        and max(battle.first.lost, battle.first.enemy.lost) >= 0.4 and battle.first.lost != battle.first.enemy.lost
      actor: if(battle.first.lost > battle.first.enemy.lost, battle.first, battle.first.enemy)
      say: "The day is lost for {actor}, and the whole army quits the field."
      do:
        - id: general_flight
          each: our_side
          where: it.fighting or it.routed
          do:
            - {id: beyond_recall, stage: rout, of: target}
            - {id: gone_home, set: {target.left_field: true}}

  opposed_morale:
    - id: morale_roll
      about: Each rolls d20 and Morale.
      basis: printed
      let: {total: "max(1, d20 + morale + modifiers(morale))"}
    - id: morale_reply
      basis: printed
      actor: target
      target: actor
      let: {total: "max(1, d20 + morale + modifiers(morale))"}
    - {id: both_tested, set: {tested: true, target.tested: true}}
    - id: verdict
      when: step.morale_roll.total != step.morale_reply.total
      actor: if(step.morale_roll.total < step.morale_reply.total, actor, target)
      target: if(step.morale_roll.total < step.morale_reply.total, target, actor)
      do:
        - id: defeat
          about: The ratio of the totals gives the result, unless the winner is outnumbered two to one.
          basis: supplied
          when: term.can_lose(actor, target)
          let:
            result: >-
              if(option.outnumbering and term.numbers(actor) >= 2 * term.numbers(target), 1,
                 table.morale_results(max(step.morale_roll.total, step.morale_reply.total)
                                      / min(step.morale_roll.total, step.morale_reply.total)))
        - id: worst
          when: step.defeat.result > setback
          set: {setback: step.defeat.result, beaten_by: target}

  waver:
    - morale_check
    - id: dismay
      about: A failed check leaves a unit shaken. Twice shaken is frightened, and it flees.
      basis: supplied
      when: not step.morale_test.success
      set: {setback: "if(shaken, 2, 0)", shaken: true}
      say: "{actor} {actor|is|are} {setback > 0|frightened|shaken}."

  give_ground:
    - id: setbacks
      scene: all
      ties: seniority
      rank: if(term.our_turn, 1, 0)
      judge: false
      who: setback > 0 and fighting
      do:
        - {id: retreats, when: setback == 1, call: driven_back}
        - {id: flees, when: setback == 2, call: break}
        - id: panics
          about: A panicked unit is destroyed.
          basis: printed
          when: setback == 3
          stage: destroy
          say: "{actor} {actor|panics|panic} {term.under_shot|under the shots of|before} {beaten_by}, and {actor|is gone|scatter}."
        - {id: settled, set: {fell: setback > 1, setback: 0}}

  driven_back:
    - id: give_way
      about: It retreats straight back if it can, and otherwise by any way that is open.
      basis: supplied
      stage: zoroaster.fall_back
      threat: if(term.way_back, nobody, beaten_by)
      allowance: move / 2
      say:
        - when: step.give_way.squares > 0
          text: "{actor} {actor|gives|give} ground {term.under_shot|under the shots of|before} {beaten_by}."
        - text: "{actor} {actor|wavers|waver}, but {actor|has|have} no room to fall back."

  break:
    - id: flight
      about: It runs a full move, shaken. With nowhere to run, it cannot be rallied.
      basis: supplied
      stage: zoroaster.fall_back
      threat: if(can_fall_back(actor, nobody, move, true), nobody, beaten_by, beaten_by, nearest(enemies))
      allowance: move
      in_flight: true
    - {id: shake, set: {shaken: true, left_field: step.flight.squares == 0}}
    - id: broken
      stage: rout
      say:
        - {when: left_field, text: "{actor} {actor|breaks|break}, and {actor|quits|quit} the field."}
        - when: beaten_by
          text: "{actor} {actor|breaks|break} {term.under_shot|under the shots of|before} {beaten_by}, and {actor|flees|flee}."
        - {text: "{actor} {actor|breaks and flees|break and flee}."}

charts:
  morale_check:
    about: The chance, in percent, of passing a check with no opponent, in one try or more.
    rows: {label: Morale and modifiers, values: [-3, 0, 3, 6, 9, 12]}
    columns: {label: Tries, values: [1, 2, 3]}
    value: 100 * (1 - pow(1 - chance(d20, 20 - chart.row), chart.column))
