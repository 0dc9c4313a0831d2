# The rules that go with matched.c. docs/tutorial-plugin.md shows how to build and run them.
muster: 1
kind: ruleset
name: plugin-in-c
title: Matched dice
version: "1.0"
about: Attacker and defender roll a few dice each, and match them from the highest down.
extends: base
plugin: matched

options:
  die_sides: {default: 6, min: 2, max: 100, about: The die that both sides roll.}

attributes:
  unit:
    attack_dice:
      type: int
      about: Dice rolled to attack.
      min: 1
      max: 10
      value: max(1, 3 + described.training.skill)
    edge:
      type: int
      about: Added to each die rolled in defense.
      value: floor(described.armor.protection / 4)

pipelines:
  attack:
    - id: clash
      stage: matched.clash
      dice: attack_dice
      against: 2
      say: "{actor} {actor|wins|win} {step.clash.wins} {step.clash.wins|pair|pairs} against {target}."
    - id: losses
      when: step.clash.wins > 0
      stage: casualties
      count: step.clash.wins * ceil(standing / 10)
      say: "{target} {target|loses|lose} {step.losses.count}."
