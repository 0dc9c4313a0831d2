# Earthdawn mass combat. Twenty soldiers act as one character with large steps, and heroes cut
# through them with the Karma die. This file has the round, and each of the others is a chapter.
muster: 1
kind: ruleset
name: earthdawn
title: Earthdawn, Command and Individual Levels
version: "1.1"
about: Units of twenty roll step dice like single characters, while heroes pay Strain to cut through them.
credit: After a mass combat article for the first edition of Earthdawn, FASA's game. Unofficial.
extends: base
include: [tables.yaml, descriptions.yaml, worksheet.yaml, hard-units.yaml, attacks.yaml, siege.yaml, field.yaml,
          scattering.yaml, orders.yaml, doctrine.yaml, heroes.yaml, fray.yaml, rest.yaml, notes.yaml]
plugin: earthdawn
compare: true

options:
  round_seconds: 10
  rally_rounds:
    default: 3
    min: 1
    about: >-
      Full rounds that a scattered unit needs to re-form, once it is clear of the enemy. With 1 it
      re-forms where it broke, as in the text's second battle.
    basis: printed
  rally_keeps_losses:
    default: false
    about: A rallied unit keeps its old steps and its Losses, as in the text's second battle.
    basis: printed
  rout_on_double_loss:
    default: false
    about: Two Losses from one blow scatter a unit, as in the text's first battle.
    basis: printed
  karma_while_engaged:
    default: false
    about: Heroes roll the Karma die even while they are in personal combat.
    basis: printed
  swooping_flyers:
    default: false
    about: A flying creature that attacks hand to hand can be struck back by troops on the ground.
    basis: supplied
  line_gap:
    default: 15
    min: 0
    about: Metres of open ground beside a unit that leave its flank open.
    basis: supplied

attributes:
  unit:
    has_friends:
      type: bool
      about: Somebody else might hold the field while it rallies.
      value: any(our_side, it != actor)
      bookkeeping: true
    in_parts: {type: bool, about: Its unit is split., value: parts > 1, bookkeeping: true}
    has_struck: {type: bool, about: It has made its one attack of the round., bookkeeping: true}
    has_acted: {type: bool, about: One of this ensign's parts has had a turn this round., bookkeeping: true}
  battle:
    has_approach:
      type: bool
      about: It is more than a duel that begins face to face, so contacts can be made in mid-round.
      value: battle.gap > 0 or any(everyone, it.placed or it.has_friends)
      bookkeeping: true
    lines_shifted: {type: bool, about: A move or a break may have brought others into contact., bookkeeping: true}

terms:
  leads:
    about: It is a whole unit, or the part that speaks for one.
    value: not in_parts or actor == ensign
  initiative:
    about: The step for initiative is Maneuverability, less 3 in an Aggressive Attack.
    basis: printed
    value: maneuverability - hampered - if(order == 'aggressive-attack', 3, 0)
  newly_met:
    about: It is in contact with troops whom it can strike, and has yet to do so this round.
    value: >-
      not has_struck and opponent(actor).troops and has_melee and not inside
      and order != 'withdraw' and order != 'sally' and term.can_get_at(opponent(actor))

pipelines:
  round:
    about: Units declare their orders and act by initiative. Then heroes act, and the scattered run or re-form.
    do:
      - {id: clock, stage: elapse, seconds: option.round_seconds}
      - {id: other_morale, when: borrows(morale) and battle.has_approach, call: heed_borrowed_morale}
      - {id: rallying_points, when: battle.colours_down, call: find_main_bodies}
      - id: orders
        about: Everybody declares before initiative, so a combat option holds for the whole round.
        basis: base-game
        scene: unit
        who: >-
          if(fighting,
             term.leads or has_struck or flank_foe or out_of_karma != graded_without_karma
             or maneuver_shift != 0 or hampered != 0,
             term.regrouping)
        ties: seniority
        do:
          - {id: new_round, when: battle.has_approach, set: {has_struck: false, has_acted: false}}
          - {id: karma_ruling, when: out_of_karma != graded_without_karma, call: regrade}
          - {id: declare, when: term.leads, call: declare}
          - id: footing_ruling
            when: (maneuver_shift != 0 or hampered != 0) and soft and not battle.has_terrain
            call: find_footing
          - {id: flank_lapses, when: flank_foe, set: {flank_foe: nobody, flank_steps: 0}}
      - survey
      - id: fight
        about: >-
          Initiative is rolled on Maneuverability, by each ensign and by the parts that shoot or are in
          contact. A garrison goes on its structure's.
        basis: printed
        scene: unit
        who: fighting and not inside and (term.leads or order == 'shoot' or opponent(actor))
        rank: step(term.initiative)
        ties: random
        do:
          - turn
          - id: garrison
            when: garrisoned
            each: our_side
            where: it.inside == actor and it.troops and it.fighting
            do: [{id: garrison_turn, actor: target, target: target.aim, call: turn}]
      - id: new_contacts
        when: battle.has_approach and battle.lines_shifted
        do:
          - {id: lines_settle, set: {battle.lines_shifted: false}}
          - {id: new_footing, call: survey}
          - id: late_blows
            about: Those who came into contact too late for their turn strike now, by a fresh initiative.
            basis: supplied
            scene: unit
            who: fighting and term.newly_met
            rank: step(term.initiative)
            ties: random
            do: [turn]
      - id: heroes
        about: The Individual Level. Initiative between heroes matters only when they have met.
        basis: supplied
        scene: hero
        rank: if(rival or not with and any(enemies, it.hero), step(initiative_step), 0)
        ties: random
        do: [hero_turn]
      - id: regroup
        about: Scattered units run to the rear, and re-form when they are clear.
        basis: supplied
        when: battle.anyone_scattered
        scene: unit
        who: term.regrouping
        rank: if(rounds_rallying + 1 < option.rally_rounds, 1, 0)  # So that none bars a runner's way.
        ties: seniority
        do:
          - {id: obey_regroup, when: order == 'rally' or order == 'flee', stage: obey, phase: regroup,
             otherwise: [run_away]}
      - id: nerve
        about: Earthdawn's units break as they are hit, so only a borrowed rule tests morale here.
        scene: all
        do: [morale]
      - {id: objectives, stage: claim}

  declare:
    - {id: first_look, when: "fighting and (not foe.fighting or distance(actor, foe) > 0)", call: look}
    - {id: lost_its_unit, when: in_parts and battle.anyone_scattered, set: {astray: term.is_astray}}
    - decide
    - {id: help, when: has_friends and fighting, call: call_for_help}

  turn:
    about: A unit moves and strikes in one turn.
    do:
      - id: second_look
        about: A unit whose enemy has gone since it declared may choose again, unless it is still at blows.
        basis: supplied
        when: >-
          side.picks_foes
          or not target.fighting and order != 'pursue' and not (in_parts and order != 'shoot' and engaged(actor))
        do:
          - id: look_round
            when: side.picks_foes or not ensign.aim.fighting
            actor: ensign
            target: ensign.aim
            do:
              - look
              - {id: think_again, when: not target.fighting and order != 'pursue' and term.foe, stage: decide}
          - {id: next_in_line, when: not aim.fighting, set: {aim: "part_facing(actor, ensign.aim)"}}
      - {id: obey, target: aim, stage: obey}
      - {id: turn_taken, when: battle.has_approach, set: {ensign.has_acted: true}}
