# FANGS mass combat. A commander's Tactics decide who hits; weapon less armor decides how many fall.
# This file has the attack. Each file that it includes says what it adds.
muster: 1
kind: ruleset
name: fangs
title: FANGS, Warband Commanders
version: "1.1"
about: Commanders roll Tactics to attack and defend, and a hit takes damage less armor in men.
credit: After the Warband Commanders rules of FANGS, on the RPGnet wiki. Unofficial.
extends: base
include: [units.yaml, morale.yaml, heroes.yaml, companies.yaml, orders.yaml, notes.yaml]
lends: {morale: morale.yaml}
plugin: fangs
compare: true

options:
  round_seconds: 20
  quick:
    default: false
    about: Any damage that gets past armor destroys the unit.
    basis: printed
  opposed:
    default: separate
    values: [separate, linked]
    about: If linked, the attacker's margin over 20 comes off the defender's roll.
    basis: base-game
  dead_share:
    default: 0.4
    min: 0
    max: 1
    about: The share of casualties who die. The rest are wounded.
    basis: supplied

tables:
  critical_range:
    about: The lowest natural roll that may be a Critical, by skill.
    basis: base-game
    rows: {0: 20, 10: 19}

terms:
  health_lost:
    about: The share of its health that one creature has lost, which crosses to other systems.
    basis: supplied
    value: hurt / hit_points
  weapon_damage:
    about: The maximum of the weapon in use.
    value: if(order == 'shoot' or not term.armed_to_shoot, damage, melee_damage)
  met_by_a_charge:
    about: The target is charging this very unit.
    value: target.order == 'charge' and target.aim.ensign == ensign
  from_behind:
    about: The target has its back to the attacker, or is running.
    value: target.routed or target.taken_in_rear or aspect(target, actor) == 'rear'
  above:
    about: The target is higher, by ground and structure together, or further up the same hill.
    basis: supplied
    value: >-
      if(on_height, false, target.on_height, true,
         term.elevation(target) > term.elevation(actor)
         or terrain.rise > 0 and term.elevation(target) == term.elevation(actor)
            and term.nearer_summit(target, actor))
  covered:
    of: [who]
    about: In woods, field works or a structure.
    value: who.in_cover or who.terrain.gives_cover or who.sheltered or who.inside
  elevation:
    of: [who]
    about: How high it stands, by ground and structure together.
    value: who.terrain.rise + who.perch + who.inside.perch
  worth_telling:
    about: An attack that comes to nothing is told only if it is a charge, or the first on this foe.
    value: actor == ensign and (target.whole != last_foe.whole or order == 'charge')
  casting:
    about: It shoots with a spell, having no missile.
    value: order == 'shoot' and described.missile == 'none' and described.spell != 'none'
  crewed:
    about: The target is a structure, whose crew take the losses.
    value: target.sheltered
  toll:
    about: The men that a blow takes. A hero who strikes in person fells only one.
    basis: supplied
    value: if(hero, 1, min(step.blow.share, target.standing))
  deaths_among:
    of: [fallen]
    about: Deaths are counted over all of a unit's losses, so that small ones add up.
    basis: supplied
    value: round(option.dead_share * fallen)

attributes:
  unit:
    last_foe: {type: unit, about: Whom it last attacked., bookkeeping: true}

modifiers:
  attack:
    - name: horses
      about: Charging horsemen add 1 to the roll.
      basis: printed
      when: order == 'charge' and mounted
      add: 1
  damage:
    - name: charge
      about: The weight of a charge adds 1.
      basis: printed
      when: order == 'charge'
      add: 1
    - name: set against a charge
      about: Foot who stand ready add 1 against the charge that reaches them.
      basis: printed
      when: term.braced and term.met_by_a_charge
      add: 1
    - name: shieldless side
      about: Attacks on the right, where there are no shields, add 1.
      basis: printed
      when: (target.outflanked or aspect(target, actor) == 'right' or term.laps_the_right) and not term.from_behind
      add: 1
    - name: from behind
      about: Attacks on the rear, or on fleeing troops, add 2.
      basis: printed
      when: term.from_behind
      add: 2
    - name: battering ram
      about: A ram at work on a structure adds 3.
      basis: supplied
      when: described.structure == 'ram' and target.sheltered
      add: 3
  # These add to the target's armor.
  armor:
    - name: cover
      about: Cover is worth 1 point of armor.
      basis: printed
      when: term.covered(target)
      add: 1
    - name: height
      about: Standing higher than an attacker who cannot fly is worth 1.
      basis: printed
      when: term.above and not flies
      add: 1
    - name: no shields in flight
      about: Fleeing troops lose the benefit of their shields.
      basis: printed
      when: target.routed and target.shield_armor > 0
      add: -target.shield_armor

pipelines:
  round:
    # Fugitives run first, so that pursuers make for where they end up.
    - change: movement
      to: {rank: "if(order == 'flee', 1, 0)"}
    # The victors of a round still owe the Power rolls for what it cost them.
    - change: fight
      to: {judge: false}

  attack:
    - id: hit
      roll_name: to hit
      about: The attacker hits if d20 + Tactics reaches 20.
      basis: printed
      stage: fangs.skill_roll
      skill: tactics
      modifier: modifiers(attack)
      can_be_critical: target.leader and term.commander_at_risk(target)
      keep_margin: option.opposed == 'linked'
      say:
        - when: not step.hit.success and term.worth_telling and term.casting
          text: "{actor} {actor|lets|let} fly at {target}, to no effect."
        - when: not step.hit.success and term.worth_telling and order == 'shoot'
          text: "{actor} {actor|shoots|shoot} at {target}, to no effect."
        - when: not step.hit.success and term.worth_telling
          text: "{actor} {actor|finds|find} no opening against {target}."
    - id: defense
      roll_name: to defend
      about: The defender rolls Tactics against a hit, and cancels it by succeeding.
      basis: base-game
      when: step.hit.success
      actor: target
      target: actor
      stage: fangs.skill_roll
      skill: tactics
      modifier: -step.hit.margin
      can_be_critical: >-
        target.leader and term.commander_at_risk(target)
        and (target.order != 'shoot' or distance(actor, target) <= missile_range)
    - id: blow
      about: A hit is worth the weapon's maximum damage, less the target's armor.
      basis: printed
      when: step.hit.success and not step.defense.success
      let:
        points: max(0, term.weapon_damage + modifiers(damage) - target.armor - modifiers(armor))
        share: term.share_of(step.blow.points)
    - id: carry
      when: weight > 0 and step.blow.points > 0
      add: {toll_carried: step.blow.points * term.share_of_toll - step.blow.share}
    - id: foiled
      when: step.hit.success and step.blow.points == 0 and term.worth_telling
      say:
        - when: not step.defense.success
          text: "{actor} {actor|hits|hit} {target}, but nothing gets through the armor."
        - when: target.routed and order != 'shoot'
          text: "{target} {target|keeps|keep} ahead of {actor}."
        - when: order == 'shoot'
          text: "{target} {target|weathers|weather} the {term.casting|blast|volley} from {actor}."
        - when: order == 'charge'
          text: "{target} {target|throws|throw} back the charge of {actor}."
        - text: "{target} {target|holds|hold} {actor} at bay."
    - id: casualties
      about: Each point takes a man. A quick hit takes everybody.
      basis: printed
      when: step.blow.share > 0 and not target.counts_hit_points
      stage: casualties
      count: if(option.quick and not hero, target.standing, term.toll)
      dead: >-
        term.deaths_among(target.count - target.standing + term.toll)
        - term.deaths_among(target.count - target.standing)
      say:
        - when: option.quick and not hero
          text: "{actor} {actor|shatters|shatter} {target}."
        - when: term.casting
          text: "{actor} {actor|blasts|blast} {step.casualties.count} of {target}."
        - when: order == 'shoot'
          text: "{actor} {actor|shoots|shoot} down {step.casualties.count} {term.crewed|of the crew of|of} {target}."
        - when: target.routed
          text: "{actor} {actor|cuts|cut} down {step.casualties.count} of {target} as they run."
        - when: order == 'charge' and mounted
          text: "{actor} {actor|rides|ride} down {step.casualties.count} {term.crewed|of the crew of|of} {target}."
        - when: term.braced and term.met_by_a_charge
          text: "{step.casualties.count} of {target} {step.casualties.count|falls|fall} on the set weapons of {actor}."
        - when: term.from_behind
          text: "{actor} {actor|cuts|cut} down {step.casualties.count} of {target} from behind."
        - text: "{actor} {actor|cuts|cut} down {step.casualties.count} {term.crewed|of the crew of|of} {target}."
    - id: wound
      about: A monster or a lone hero loses hit points in place of men.
      basis: supplied
      when: step.blow.share > 0 and target.counts_hit_points
      do:
        - id: bleed
          add:
            target.hurt: >-
              if(option.quick and troops and target.troops, target.standing * target.hit_points, step.blow.share)
          say:
            - when: option.quick and troops and target.troops
              text: "{actor} {actor|overwhelms|overwhelm} {target}."
            - text: "{actor} {actor|wounds|wound} {target} for {step.blow.share} hit {step.blow.share|point|points}."
        - {id: falter, actor: target, call: succumb}
    - id: critical
      about: A Critical, in attack or defense, catches the other unit's commander in the fighting.
      basis: printed
      when: step.hit.critical or step.defense.critical
      do:
        - {id: exchange, let: {of_missiles: order == 'shoot'}}
        - id: attack_critical
          when: step.hit.critical
          target: target.leader
          call: catch_commander
          with: {by_missile: step.exchange.of_missiles}
        - id: defense_critical
          when: step.defense.critical
          actor: target
          target: leader
          call: catch_commander
          with: {by_missile: step.exchange.of_missiles}
    - {id: remember_foe, set: {last_foe: target}}

charts:
  hit_chance:
    about: The chance, in percent, that an attack hits and is not beaten off.
    rows: {label: Attacker's Tactics, values: [6, 8, 10, 11, 12, 13, 14, 16, 18]}
    columns: {label: Defender's Tactics, values: [6, 8, 10, 11, 12, 13, 14, 16, 18]}
    value: 100 * success_chance(chart.row) * (1 - success_chance(chart.column))
  holding_chance:
    about: The chance, in percent, that a unit is still fighting after these losses.
    rows: {label: Power, values: [8, 10, 12, 14, 16, 18]}
    columns: {label: Percent lost, values: [10, 20, 30, 40, 50, 70, 90]}
    value: 100 * pow(success_chance(chart.row), chart.column / 10)
