# A mix of three systems: FANGS fights the battle, AD&D says when units break, and Borigon who survives his wounds.
#
#   muster compare examples/river-ford.yaml --ruleset fangs --ruleset examples/house-rules/hard-campaign
muster: 1
kind: ruleset
name: hard-campaign
title: FANGS for a hard campaign
version: "1.0"
about: Units stand until a quarter of them have fallen, and the wounded whom no healer reaches die.
extends: fangs
use: {morale: adnd, recovery: borigon}
