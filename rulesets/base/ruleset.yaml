# What most systems leave to the referee: closing, shooting, ambushes, objectives and flight.
# A ruleset that extends this one need only write the `attack` pipeline.
muster: 1
kind: ruleset
name: base
title: The open field
version: "1.1"
about: Movement, the standard orders and a plain doctrine, for other rulesets to build on.
abstract: true
include: [turns.yaml, movement.yaml, orders.yaml, ground.yaml, tactics.yaml, objectives.yaml, doctrine.yaml,
          recovery.yaml]
