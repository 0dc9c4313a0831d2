# The Zoroaster battle system: d20 combat between units of hundreds, on a grid, in alternating turns.
# This file has the sequence of a turn. Each of the included files begins by saying what it holds.
muster: 1
kind: ruleset
name: zoroaster
title: Zoroaster Battle System
version: "1.1"
about: Units of up to 1,000 fight as single d20 characters on a grid, under a limited number of orders.
credit: After the Battle System of the Zoroaster wiki, and the d20 System Reference Document. Unofficial.
include: [base/ground, units.yaml, morale.yaml, missiles.yaml, field.yaml, command.yaml,
          movement.yaml, orders.yaml, doctrine.yaml, combat.yaml, wounds.yaml, results.yaml, notes.yaml]
lends: {morale: morale.yaml}
plugin: zoroaster
compare: true
square: &square 200

tables:
  grid:
    about: >-
      The side of a square in metres; the Move that a quarter turn costs; and the cost of a step
      backwards, in steps forwards. The detours are supplied, and say how much Move a unit will
      spend to avoid crossing a river or brushing past an enemy.
    basis: printed
    rows: {metres: *square, wheel: 2, backwards: 2, river_detour: 9, contact_detour: 9}

pipelines:
  deploy:
    - id: grid
      about: Units that touch on the grid are a formation.
      basis: printed
      stage: zoroaster.form_up
    - id: convalescents
      about: A noble whom a borrowed rule has put back on his feet has a hit point.
      scene: all
      who: single and standing > 0 and wounds >= unit_hp
      do: [{id: on_his_feet, set: {wounds: "max(0, unit_hp - 1)"}}]

  round:
    - id: recount
      scene: unit
      # A saved game may have split a large unit into equal parts.
      who: parts > 1 and counted != count
      do: [{id: resize, stage: derive, attributes: [unit_hp, counted]}]
    - day_is_lost
    - {id: first_turn, set: {battle.mover: battle.first}}
    - id: turns
      about: Each side has a turn of 6 minutes, in which it moves and both sides fight.
      repeat: 2
      do:
        - {id: clock, stage: elapse, seconds: option.turn_seconds}
        - rally_phase
        - id: herald
          actor: battle.mover
          say: [{when: not step.rally_phase.announced and term.nobles_abroad, text: "It is the turn of {actor}."}]
        - noble_actions
        - {id: unit_actions, call: unit_actions, with: {announced: step.rally_phase.announced}}
        - combat_phase
        - {id: results, part_of: morale, call: results}
        - {id: nerve, scene: all, do: [morale]}
        - victory_points
        - end_of_turn

  end_of_turn:
    - id: tidy
      scene: all
      ties: seniority
      who: true
      do:
        - id: reveal
          about: Hidden troops are seen once they move or fight.
          when: hidden and fighting and (struck or has_moved or term.engaged)
          set: {hidden: false}
          say:
            - {when: not with and not struck, text: "{actor} {actor|is|are} now in plain sight."}
        - id: alarm
          about: A side marks the enemy who has fallen on its shooters.
          when: struck.shooter and struck.fighting and not from_afar and term.our_turn and not with
          set: {side.enemy.raider: host(actor)}
        - id: forget
          set:
            pressing: if(term.our_turn and not from_afar and not beaten_by, struck.whole, nobody)
            unheeded: false
            command: "'none'"
            singly: false
            ordered_before: nobody
            crossing: "'none'"
            doubled: false
            will_shoot: false
            turns_bided: if(struck, 0, turns_bided)
            struck: nobody
            from_afar: false
            charged_by: "'none'"
            taken_in_rear: false
            tested: false
            setback: 0
            beaten_by: nobody
            turns_fled: if(fighting, 0, turns_fled)
            left_field: left_field and not fighting
            has_moved: has_moved and term.our_turn
            has_shot: has_shot and battle.mover == battle.first
    - id: next_turn
      set:
        battle.mover.commands: 0
        battle.mover.ranks_left: 0
        battle.mover.last_ordered: nobody
        battle.mover.raider: nobody
        battle.mover: battle.mover.enemy
