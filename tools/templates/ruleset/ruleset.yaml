# A rule system in YAML alone. `base` supplies movement, the standard orders and a doctrine,
# which leaves the attack and morale to this file.
#
#   muster check FOLDER                    tests it, and runs the files in examples/
#   muster run BATTLE --ruleset FOLDER     fights a battle under it
#
# The manual is in share/muster/docs; start with tutorial-ruleset.md.
muster: 1
kind: ruleset
name: "NEW_NAME"
title: "NEW_NAME"
version: "0.1"
about: One d20 for each attack, and 2d6 for morale.
extends: base
compare: true    # Once it is on the search path, `muster compare` includes it.

# A battle file or --option can change these.
options:
  men_per_casualty: {default: 5, min: 1, about: A hit fells one enemy for this many attackers.}

# Worked out once for each unit and hero, from the words of the battle file.
attributes:
  unit:
    skill:
      type: int
      about: Added to attack and morale rolls.
      value: described.training.skill + floor(described.level / 2)
    defense:
      type: int
      about: The total that an attack must reach.
      value: 10 + floor(described.armor.protection / 2) + described.shield

# modifiers(attack) sums those that apply, and run --explain names each.
modifiers:
  attack:
    - {name: charge, when: order == 'charge', add: 2}

pipelines:
  # One unit, the actor, strikes another, the target.
  attack:
    - id: hit
      stage: test
      dice: d20 + skill + modifiers(attack)
      at_least: target.defense
      say: "{actor} {actor|attacks|attack} {target}: {step.hit.success|a hit|a miss}."
    - id: losses
      when: step.hit.success
      stage: casualties
      count: ceil(standing / option.men_per_casualty)
      say: "{target} {target|loses|lose} {step.losses.count}."

  # Every unit runs this at the end of each round.
  morale:
    - id: shaken
      when: troops and standing <= count / 2 and not has(described.traits, 'fearless')
      do:
        - id: courage
          stage: test
          dice: 2d6 + skill
          at_least: 6
          say: "{actor} {step.courage.success|hold firm|break and run}."
        - {id: flight, when: not step.courage.success, stage: rout}
