# A rule system with a native plugin. `base` supplies movement, the standard orders and a doctrine.
#
#   cmake -S FOLDER -B FOLDER/build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build FOLDER/build
#   muster check FOLDER
#   muster run BATTLE --ruleset-path PARENT --ruleset NEW_NAME
#
# PREFIX is where Muster is installed, and PARENT is the folder that holds this one.
# The manual is in share/muster/docs; start with tutorial-plugin.md.
muster: 1
kind: ruleset
name: "NEW_NAME"
title: "NEW_NAME"
version: "0.1"
about: A unit strikes until it misses.
extends: base
compare: true    # Once it is on the search path, `muster compare` includes it.
plugin: "NEW_NAME"      # build/NEW_NAME.so

options:
  most_blows: {default: 3, min: 1, max: 20, about: The most blows in one attack.}
  men_per_casualty: {default: 10, min: 1, about: A hit fells one enemy for this many attackers.}

attributes:
  unit:
    skill:
      type: int
      about: Added to each blow's d20.
      value: described.training.skill + floor(described.level / 2)
    defense:
      type: int
      about: The total that a blow must reach.
      value: 10 + floor(described.armor.protection / 2) + described.shield

pipelines:
  attack:
    - id: flurry
      stage: NEW_NAME.flurry      # in plugin.cpp; its inputs are the keys that follow
      skill: skill
      say: "{actor} {actor|lands|land} {step.flurry.hits} {step.flurry.hits|blow|blows} on {target}."
    - id: losses
      when: step.flurry.hits > 0
      stage: casualties
      count: step.flurry.hits * ceil(standing / option.men_per_casualty)
      say: "{target} {target|loses|lose} {step.losses.count}."
