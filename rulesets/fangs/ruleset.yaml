# FANGS mass combat. A commander's Tactics decide who hits; weapon less armor decides how many fall.
# This file has the fighting. units.yaml derives the numbers, companies.yaml divides large units, and
# orders.yaml adds orders and doctrine.
muster: 1
kind: ruleset
name: fangs
title: FANGS, Warband Commanders
version: "1.0"
about: Commanders roll Tactics to attack and defend, and a hit takes damage less armor in men.
credit: After the Warband Commanders rules of FANGS, on the RPGnet wiki. Unofficial.
extends: base
include: [units.yaml, companies.yaml, orders.yaml, notes.yaml]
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
  skill_roll:
    about: The die, the total that die and skill must reach, and the highest face that always fails.
    basis: base-game
    rows: {sides: 20, total: 20, fumble: 1}
  critical_range:
    about: The lowest natural roll that may be a Critical, by skill.
    basis: base-game
    rows: {0: 20, 10: 19}

terms:
  weapon_damage:
    about: The maximum of the weapon in use.
    value: if(order == 'shoot' or not term.armed_to_shoot, damage, melee_damage)
  met_by_a_charge: target.order == 'charge' and target.aim.ensign == ensign
  from_behind: target.routed or target.taken_in_rear or aspect(target, actor) == 'rear'
  above:
    about: The target is higher, by ground and structure together, or further up the same hill.
    basis: supplied
    value: >-
      if(on_height, false, target.on_height, true,
         term.elevation(target) > term.elevation(actor)
         or terrain.rise > 0 and term.elevation(target) == term.elevation(actor)
            and term.nearer_summit(target, actor))
  covered: {of: [who], value: who.in_cover or who.terrain.gives_cover or who.sheltered or who.inside}
  elevation: {of: [who], value: who.terrain.rise + who.perch + who.inside.perch}
  worth_telling:
    about: An attack that comes to nothing is told only if it is a charge, or the first on this foe.
    value: actor == ensign and (target.whole != last_foe.whole or order == 'charge')
  casting: order == 'shoot' and described.missile == 'none' and described.spell != 'none'
  crewed: target.sheltered
  toll:
    about: The men that a blow takes. A hero who strikes in person fells only one.
    basis: supplied
    value: if(hero, 1, min(step.blow.share, target.standing))
  deaths_among:
    of: [fallen]
    about: Deaths are counted over all of a unit's losses, so that small ones add up.
    basis: supplied
    value: round(option.dead_share * fallen)
  men_lost: count - standing + hurt / hit_points
  share_lost: term.men_lost / max(1, count)
  percent_lost: floor(100 * term.share_lost)
  marks_crossed:
    about: How many tenths of its original strength the unit has lost, or of a full company's if it has several.
    value: floor(10 * if(parts > 1, whole.unit_losses / option.company, term.share_lost))
  last_mark: whole.marks_rolled == term.marks_crossed

modifiers:
  attack:
    - name: horses
      about: Charging horsemen hit more often.
      basis: printed
      when: order == 'charge' and mounted
      add: 1
  damage:
    - name: charge
      about: The weight of a charge.
      basis: printed
      when: order == 'charge'
      add: 1
    - name: set against a charge
      about: Foot who stand ready for the charge that reaches them.
      basis: printed
      when: term.braced and term.met_by_a_charge
      add: 1
    - name: shieldless side
      about: Attacks on the side that has no shields.
      basis: printed
      when: (target.outflanked or aspect(target, actor) == 'right' or term.laps_the_right) and not term.from_behind
      add: 1
    - name: from behind
      about: Attacks on the rear, or on fleeing troops.
      basis: printed
      when: term.from_behind
      add: 2
    - name: battering ram
      about: A ram at work on a structure.
      basis: supplied
      when: described.structure == 'ram' and target.sheltered
      add: 3
  # These add to the target's armor.
  armor:
    - name: cover
      about: The target fights from cover.
      basis: printed
      when: term.covered(target)
      add: 1
    - name: height
      about: The target stands higher than its attacker.
      basis: printed
      when: term.above and not flies
      add: 1
    - name: no shields in flight
      about: Fleeing troops lose the benefit of their shields.
      basis: printed
      when: target.routed and target.shield_armor > 0
      add: -target.shield_armor

pipelines:
  deploy:
    - {id: losses_brought, when: battle.has_companies, call: pass_over_old_losses}

  round:
    - before: orders
      insert:
        - id: into_companies
          about: A battle that was saved before its units were divided owes no rolls for its losses so far.
          when: battle.has_companies and not battle.fought_in_companies
          do:
            - {id: losses_saved, when: battle.round > 1, call: pass_over_old_losses}
            - {id: divided, set: {battle.fought_in_companies: true}}
    # Fugitives run first, so that pursuers make for where they end up.
    - change: movement
      to: {rank: "if(order == 'flee', 1, 0)"}
    # The victors of a round still owe the Power rolls for what it cost them.
    - change: fight
      to: {judge: false}
    - before: fight
      insert: [{id: weigh_companies, when: battle.has_companies, call: weigh_companies}]
    - after: fight
      insert: [{id: count_companies, when: battle.has_companies, do: [clear_weights, count_losses]}]
    - after: nerve
      insert: [{id: break_companies, when: battle.has_companies, call: break_companies}]
    # Companies break later in the round, and must be able to break together with a smaller foe.
    - change: nerve
      to: {judge: false}

  attack:
    - id: hit
      about: The attacker rolls Tactics.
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
      about: The weapon's maximum is compared with the target's armor.
      basis: printed
      when: step.hit.success and not step.defense.success
      let:
        points: max(0, term.weapon_damage + modifiers(damage) - target.armor - modifiers(armor))
        share: if(weight == 0, step.blow.points, round(toll_carried + step.blow.points * term.share_of_toll))
    - id: carry
      about: What rounding gives or takes is made up at the company's next hit.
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
        - {id: attack_critical, when: step.hit.critical, target: target.leader, call: catch_commander}
        - {id: defense_critical, when: step.defense.critical, actor: target, target: leader, call: catch_commander}
    - {id: remember_foe, set: {last_foe: target}}

  catch_commander:
    - id: caught
      about: The weapon's damage is rolled against him.
      basis: printed
      let:
        points: max(0, roll(if(step.exchange.of_missiles, damage_dice, melee_dice)) - target.armor)
      say:
        - when: step.caught.points == 0
          text: "A Critical! {actor} {actor|catches|catch} {target} in the fighting, but armor turns the blow."
        - text: >-
            A Critical! {actor} {actor|catches|catch} {target} in the fighting, for {step.caught.points}
            hit {step.caught.points|point|points}.
    - {id: commander_hurt, add: {target.hurt: step.caught.points}}
    - {id: commander_falters, actor: target, call: succumb}

  succumb:
    - id: spent
      about: A hero or monster falls when his hit points are gone.
      basis: supplied
      when: hurt >= hit_points and standing > 0
      do:
        - id: fall
          stage: casualties
          of: actor
          count: floor(hurt / hit_points)
          dead: floor(hurt / hit_points)
          say:
            - {when: count == 1, text: "{actor} is slain."}
            - {text: "{actor} lose {step.fall.count} of their number."}
        - {id: next_creature, set: {hurt: "mod(hurt, hit_points)"}}

  morale:
    # Wounds from several foes at once are added up only now.
    - {id: wounds_tell, when: hurt >= hit_points, call: succumb}
    - id: succession
      about: A unit whose hero has fallen goes on under its own officer.
      basis: supplied
      when: under_a_hero and not leader
      stage: derive
      attributes: [under_a_hero, intelligence, weapon_skill, ride, power, tactics]
      say: "{actor} {actor|fights|fight} on under an officer, at Tactics {tactics}."
    - id: losses
      about: The commander makes a Power roll for each tenth lost, and one failure routs the unit.
      basis: printed
      when: term.marks_crossed > whole.marks_rolled and (parts == 1 or actor == ensign) and standing > 0 and not fearless
      repeat: term.marks_crossed - whole.marks_rolled
      until: routed
      do:
        - {id: mark, add: {whole.marks_rolled: 1}}
        - id: power_roll
          target: nobody
          stage: fangs.skill_roll
          skill: power
          say:
            - when: step.power_roll.success and parts > 1 and whole.shaken == 0 and term.last_mark
              text: "{actor} and {actor|its|their} fellow companies stand firm, with {floor(whole.unit_losses)} lost in all."
            - when: step.power_roll.success and parts == 1 and term.last_mark and leader
              text: "{leader} holds {actor} together with {term.percent_lost}% lost."
            - when: step.power_roll.success and parts == 1 and term.last_mark
              text: "{actor} {actor|stands|stand} firm with {term.percent_lost}% lost."
        - id: shake
          about: In a unit of several companies, a failure breaks a full company's worth of men.
          basis: supplied
          when: not step.power_roll.success and parts > 1
          add: {whole.shaken: option.company}
        - id: break
          when: not step.power_roll.success and parts == 1
          stage: rout
          say:
            - when: sheltered
              text: "With {term.percent_lost}% lost, the crew abandon {actor}."
            - text: "With {term.percent_lost}% lost, {actor} {actor|breaks and runs|break and run}."

  rest:
    - before: camp
      insert:
        - id: healing
          about: A hero or monster regains a hit point a day.
          basis: supplied
          scene: all
          who: hurt > 0 and standing > 0
          do:
            - id: mend
              set: {hurt: "max(0, hurt - 1)"}
              say:
                - {when: hurt == 0, text: "{actor} {actor|is|are} whole again."}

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
