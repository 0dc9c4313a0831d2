# Borigon mass combat. Each file is a chapter, and clock.yaml has the order of a round.
muster: 1
kind: ruleset
name: borigon
title: Borigon, Mass Combat
version: "1.1"
about: Timed declarations, one d10 roll for a whole unit, wounds by location, and suppression.
credit: After the Mass Combat chapter of the Borigon role-playing game. Unofficial.
include:
  - base/movement
  - base/ground
  - base/tactics
  - base/objectives
  - base/doctrine
  - units.yaml      # skills, levels, arms and cost
  - clock.yaml      # declarations, and the scenes of units and of heroes
  - orders.yaml     # what a unit can declare, and how long it takes
  - heroes.yaml     # what a hero can declare, and powers
  - doctrine.yaml   # what is declared when no order is given
  - contact.yaml    # who strikes whom, and with how many men
  - attack.yaml     # the fifteen steps
  - modifiers.yaml
  - wounds.yaml     # wound tables and penalties
  - healing.yaml    # the day and the week
  - morale.yaml     # suppression and breaking
  - ground.yaml     # speeds, slopes and fortresses
  - surprise.yaml   # scouting, ambushes and reactions
  - notes.yaml
plugin: borigon
compare: true
lends: {recovery: healing.yaml}
