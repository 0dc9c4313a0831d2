# Earthdawn mass combat. Twenty soldiers act as one character with large steps, and heroes cut
# through them with the Karma die. This file has the round and the attack of one unit on another.
muster: 1
kind: ruleset
name: earthdawn
title: Earthdawn, Command and Individual Levels
version: "1.0"
about: Units of twenty roll step dice like single characters, while heroes pay Strain to cut through them.
credit: After a mass combat article for the first edition of Earthdawn, FASA's game. Unofficial.
extends: base
include:
  - tables.yaml        # step dice, result levels, grades and speeds
  - descriptions.yaml  # from words to grades
  - worksheet.yaml     # from grades to steps and ratings
  - hard-units.yaml    # structures and great beasts
  - siege.yaml         # attacks on them
  - field.yaml         # foes, footing and flanks
  - scattering.yaml    # flight, rallying, pursuit and reserves
  - orders.yaml
  - doctrine.yaml
  - heroes.yaml        # the numbers of the Individual Level
  - fray.yaml          # and how it is played
  - rest.yaml          # healing between battles
  - notes.yaml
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
      basis: supplied
      value: any(our_side, it != actor)
      state: true
    in_parts:
      type: bool
      about: Its unit is split. Battles with no such unit skip the rules for parts.
      basis: supplied
      value: parts > 1
      state: true
    has_struck:
      type: bool
      about: It has made its one attack of the round.
      basis: base-game
      state: true
    has_acted:
      type: bool
      about: One of this ensign's parts has had a turn this round, so the time to move is past.
      basis: supplied
      state: true
  battle:
    has_approach:
      type: bool
      about: It is more than a duel that begins face to face, so contacts can be made in mid-round.
      basis: supplied
      value: battle.gap > 0 or any(everyone, it.placed or it.has_friends)
      state: true
    lines_shifted:
      type: bool
      about: Somebody has moved or broken this round, which may have brought others into contact.
      basis: supplied
      state: true
    has_heroes:
      type: bool
      about: The Individual Level is in play.
      basis: supplied
      value: any(everyone, it.hero)
      state: true

terms:
  leads: not in_parts or actor == ensign
  initiative:
    about: The step for initiative is Maneuverability.
    basis: printed
    value: maneuverability - hampered - if(order == 'aggressive-attack', 3, 0)
  newly_met:
    about: It is in contact with troops whom it can strike, and has yet to do so this round.
    basis: supplied
    value: >-
      not has_struck and opponent(actor).troops and has_melee and not inside
      and order != 'withdraw' and order != 'sally' and term.can_get_at(opponent(actor))
  attack_rating:
    about: The attack step of the weapon in use. Dropped stones take the grade of rocks dumped blind.
    basis: supplied
    value: >-
      if(order == 'shoot', firepower_attack,
         order == 'drop-stones', term.graded(strength, 'pitiful'),
         term.rams, ramming, melee_attack)
  damage_rating:
    about: The damage step of the weapon in use. Dropped stones are Average.
    basis: supplied
    value: >-
      if(order == 'shoot', firepower_damage,
         order == 'drop-stones', term.graded(strength, 'average'),
         term.rams, ramming, melee_damage)
  rams:
    about: A hard unit uses its Ramming step for both attack and damage.
    basis: supplied
    value: hard and ramming > 0 and order != 'board'
  target_stance:
    about: What the target's combat option does to its Maneuverability as a defense.
    basis: printed
    value: >-
      if(target.order == 'full-defense', 3 * term.target_in_melee, target.order == 'aggressive-attack', -3, 0)
  target_in_melee:
    about: Combat options are for melee, so Full Defense is no help to a unit that is only being shot at.
    basis: supplied
    value: order != 'shoot' or opponent(target)
  target_armor:
    about: Mystic armor against spells, and physical armor against the rest.
    basis: base-game
    value: if(term.casting, target.mystic_armor, target.armor)
  casting: casts_spells and order == 'shoot'
  killed_by:
    of: [points]
    about: The whole men among a twentieth of the target for each Loss, and the fraction carried over.
    basis: supplied
    value: >-
      clamp(floor((target.deaths_owed + floor(points / target.loss_threshold) * target.strength) / 20),
            0, target.standing)
  troops_on_troops:
    about: A unit attacks a soft unit that it can get at.
    basis: supplied
    value: >-
      not hero and not target.hero and not target.hard and term.can_touch
      and (not target.inside or order == 'board')
  can_get_at:
    of: [whom]
    about: Troops on the ground need missiles to reach any flyer, as the text says of airships.
    basis: supplied
    value: not whom.flies or flies or whom.swooping
  can_touch: term.can_get_at(target) or order == 'shoot'
  verb:
    about: What the narration calls the attack.
    basis: supplied
    value: >-
      if(order == 'shoot', if(casts_spells, 'blast', 'shoot'), order == 'drop-stones', 'stone',
         term.rams, 'ram', 'strike')

modifiers:
  attack:
    - name: Losses
      about: Each costs a step, down to step 1.
      basis: printed
      when: losses > 0
      add: -min(losses, term.attack_rating - 1)
    - &flanking
      name: flanking
      about: Won in this round's flanking test.
      basis: printed
      when: flank_steps != 0 and (flank_steps < 0 or target.whole == flank_foe.whole)
      add: flank_steps
    - &aggressive
      name: Aggressive Attack
      about: Paid for with Maneuverability and a point of damage.
      basis: printed
      when: order == 'aggressive-attack'
      add: 3
    - &led
      name: led from the front
      about: The leader counts as one more man, of his own grade, in the part that he fights beside.
      basis: supplied
      when: leader.with == actor and soft and order != 'drop-stones'
      add: term.graded(1, leader.melee_attack_grade)
    - name: Full Defense
      about: The price of being harder to hit.
      basis: printed
      when: order == 'full-defense'
      add: -3
    - &range
      name: range
      about: Medium range costs 2 steps and long range 3.
      basis: base-game
      when: order == 'shoot' and distance(actor, target) > short_range
      add: if(distance(actor, target) > medium_range, -3, -2)
  damage:
    - name: Losses
      about: Each costs a step, down to step 1.
      basis: printed
      when: losses > 0
      add: -min(losses, term.damage_rating - 1)
    - *flanking
    - *aggressive
    - *led
    - *range
  personal:
    - name: Wounds
      about: Each Wound after the first costs a hero a step.
      basis: base-game
      when: wounds > 1
      add: 1 - wounds
    - *range

pipelines:
  round:
    - {id: clock, stage: elapse, seconds: option.round_seconds}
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
        - id: declare
          when: term.leads
          do:
            - {id: first_look, when: "fighting and (not foe.fighting or distance(actor, foe) > 0)", call: look}
            - {id: lost_its_unit, when: in_parts and battle.anyone_scattered, set: {astray: term.is_astray}}
            - decide
            - {id: help, when: has_friends and fighting, call: call_for_help}
        - id: footing_ruling
          when: (maneuver_shift != 0 or hampered != 0) and soft and not battle.has_terrain
          call: find_footing
        - {id: flank_lapses, when: flank_foe, set: {flank_foe: nobody, flank_steps: 0}}
    - id: footing
      about: The ground is judged after the orders, since it tells more on riders who charge.
      when: battle.has_terrain
      call: survey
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
          do:
            - {id: garrison_turn, actor: target, target: target.aim, call: turn}
    - id: new_contacts
      when: battle.has_approach and battle.lines_shifted
      do:
        - {id: lines_settle, set: {battle.lines_shifted: false}}
        - {id: new_footing, when: battle.has_terrain, call: survey}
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
      when: battle.has_heroes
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
        - id: obey_regroup
          when: order == 'rally' or order == 'flee'
          stage: obey
          phase: regroup
          otherwise: [run_away]
    - {id: objectives, when: battle.has_objectives, stage: claim}

  turn:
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
            - {id: think_again, when: not target.fighting and order != 'pursue' and foe, stage: decide}
        - {id: next_in_line, when: not aim.fighting, set: {aim: "part_facing(actor, ensign.aim)"}}
    - {id: obey, target: aim, stage: obey}
    - {id: turn_taken, when: battle.has_approach, set: {ensign.has_acted: true}}

  attack:
    - {id: one_attack, when: battle.has_approach, set: {has_struck: true}}
    - id: hit
      about: The attack step against the target's Maneuverability. An Excellent hit ignores armor, as in the base game.
      basis: printed
      when: term.troops_on_troops
      stage: earthdawn.attack_test
      at_step: term.attack_rating + modifiers(attack)
      difficulty: target.defense - target.hampered + term.target_stance
      say:
        - when: not step.hit.success and order == 'drop-stones'
          text: "{actor} {actor|drops|drop} stones on {target}, and {actor|misses|miss}."
        - when: not step.hit.success
          text: "{actor} {term.verb}{actor|s|} at {target}, and {actor|misses|miss}."
    - id: blow
      about: The damage step, less armor.
      basis: printed
      when: step.hit.success
      stage: earthdawn.damage_test
      at_step: term.damage_rating + modifiers(damage)
      armor: if(step.hit.defeats_armor, 0, term.target_armor)
      say:
        - when: step.blow.points == 0
          text: "{actor} {term.verb}{actor|s|} {target}, but nothing gets through the armor."
        - when: term.killed_by(step.blow.points) > 0 and term.verb == 'strike'
          text: >-
            {actor} {actor|cuts|cut} into {target} for {step.blow.points} damage, killing
            {term.killed_by(step.blow.points)}.
        - when: term.killed_by(step.blow.points) > 0
          text: >-
            {actor} {term.verb}{actor|s|} {target} for {step.blow.points} damage, killing
            {term.killed_by(step.blow.points)}.
        - when: step.blow.points >= target.loss_threshold
          text: >-
            {actor} {term.verb}{actor|s|} {target} for {step.blow.points} damage, and
            {actor|shakes|shake} their ranks.
        - when: step.hit.defeats_armor and term.target_armor > 0 and order != 'shoot'
          text: "{actor} {actor|gets|get} past the armor of {target}, for {step.blow.points} damage."
        - text: "{actor} {term.verb}{actor|s|} {target} for {step.blow.points} damage."
    - {id: harm, when: step.blow.points > 0, call: harm_troops}
    - id: other_targets
      about: Heroes and hard units have rules of their own. A structure takes its garrison's blows.
      basis: supplied
      when: not term.troops_on_troops and term.can_touch
      target: if(target.inside and order != 'board', target.inside, target)
      do:
        - {id: in_person, when: hero or target.hero, call: personal_attack}
        - {id: against_hard, when: troops and target.hard, call: attack_hard_unit}
    - {id: effort, when: order == 'aggressive-attack' or karma_attacks > 0, call: exertion}

  harm_troops:
    - {id: tally, add: {target.damage: step.blow.points}}
    - id: losses
      about: Each Loss Threshold in one blow is a Loss.
      basis: printed
      when: step.blow.points >= target.loss_threshold
      do:
        - id: toll
          let:
            losses: floor(step.blow.points / target.loss_threshold)
            dead: term.killed_by(step.blow.points)
        - id: thinned
          add:
            target.losses: step.toll.losses
            target.deaths_owed: step.toll.losses * target.strength - 20 * step.toll.dead
        - {id: deaths, stage: casualties, count: step.toll.dead, dead: step.toll.dead}
        - id: commander
          about: One roll for the blow, however many Losses it caused.
          basis: printed
          when: not target.leaderless
          actor: target
          target: nobody
          stage: test
          dice: commander_die
          at_most: 1
          say:
            - when: step.commander.success and leader.with != actor
              text: "Their commander is {step.toll.dead > 0|among the dead|struck down}."
        - id: commander_lost
          about: Not recorded for a unit that fights alone, which could never rally.
          basis: supplied
          when: step.commander.success and target.has_friends
          call: kill_commander
    - id: breaking
      when: >-
        target.damage >= target.retreat or target.standing == 0
        or option.rout_on_double_loss and step.toll.losses >= 2
      do:
        - {id: mark_them, when: target.has_friends, set: {ensign.quarry: target, target.broken_by: actor}}
        - {id: give_way, actor: target, call: give_way}

  kill_commander:
    - {id: no_commander, set: {target.leaderless: true}}
    - id: hero_slain
      about: A hero in command runs the risk only with the part that he stands with.
      basis: supplied
      when: target.leader.with == target
      target: target.leader
      say: "{target} is killed at their head."
      do:
        - {id: hero_dies, stage: casualties, count: 1, dead: 1}
        - {id: hero_gone, stage: destroy, of: target}
      otherwise:
        - id: commander_counted
          about: If the blow killed nobody else, he is the man that the next fractions would have made up.
          basis: supplied
          when: step.toll.dead == 0
          do:
            - {id: commander_dies, stage: casualties, count: 1, dead: 1}
            - {id: paid_ahead, add: {target.deaths_owed: -20}}

  give_way:
    - id: trashed
      about: A Trashed unit is finished.
      basis: printed
      when: damage >= trashed or standing == 0
      say: "{actor} {actor|is|are} cut to pieces."
      do:
        - id: survivors
          about: Its survivors count as wounded.
          basis: supplied
          stage: casualties
          of: actor
          count: standing
        - destroy
      otherwise:
        - id: scatter
          about: At its Retreat rating a unit scatters.
          basis: printed
          when: fighting
          stage: rout
          say: "{actor} {actor|breaks and runs|break and scatter}."
    - {id: leave_a_gap, when: has_friends, call: open_the_line}

  exertion:
    - id: strain
      about: An Aggressive Attack costs a point of damage.
      basis: printed
      when: order == 'aggressive-attack'
      do:
        - {id: winded, add: {damage: 1}}
        - {id: spent, when: soft and fighting and damage >= retreat, call: give_way}
    - id: karma
      about: Karma lasts for a stated number of attacks.
      basis: supplied
      when: karma_attacks > 0 and troops
      do:
        - {id: spend_karma, add: {karma_attacks: -1}}
        - id: karma_gone
          when: karma_attacks == 0
          do:
            - {id: no_karma, set: {out_of_karma: true}, say: "{actor} {actor|has|have} no Karma left."}
            - regrade

  regrade:
    - id: lower_grades
      stage: derive
      attributes: [graded_without_karma, melee_attack, melee_damage, firepower_attack, firepower_damage]
