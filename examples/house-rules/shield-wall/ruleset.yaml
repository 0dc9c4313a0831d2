# A house rule for FANGS: drilled foot with shields can lock them against horsemen.
#
#   muster compare examples/river-ford.yaml --ruleset fangs --ruleset examples/house-rules/shield-wall
muster: 1
kind: ruleset
name: shield-wall
title: FANGS with shield walls
version: "1.0"
about: Foot with shields may stand in a wall, which is hard to hurt from the front and hits less hard.
extends: fangs

options:
  wall_armor: {default: 2, min: 0, about: Armor that a wall adds against its front.}

attributes:
  unit:
    drilled:
      type: bool
      about: Can form a shield wall.
      value: troops and described.shield and not mounted and described.training.skill >= 0
      sheet: drilled

modifiers:
  armor:
    - name: shield wall
      when: target.order == 'wall' and aspect(target, actor) == 'front'
      add: option.wall_armor
  damage:
    - {name: cramped, when: order == 'wall', add: -1}

orders:
  wall:
    about: Lock shields and stand.
    target: term.foe
    possible: fighting and drilled and standing > count / 2
    do:
      move:
        - {id: lock, when: not term.engaged, stage: face, say: "{actor} lock shields."}
      fight: [melee]

doctrine:
  - before: charge
    insert:
      - id: wall
        do: wall
        when: target.mounted and distance(actor, target) <= target.stride and target.missile_range == 0
