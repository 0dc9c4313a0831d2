# AD&D at any scale. The usual attack tables give a chance to hit, and its average gives the kills.
# This file has the options, the order of morale checks and rest. attack.yaml is the place to read on.
muster: 1
kind: ruleset
name: adnd
title: AD&D averages
version: "1.1"
about: First-edition combat scaled up by averages, with no dice unless you ask for them.
credit: After "1 Lord vs. 100 Orcs" on the Greyhawk Grognard blog, AD&D and OSRIC. Unofficial.
extends: base
include: [morale.yaml, contact.yaml, attack.yaml, averages.yaml, dice.yaml, reckoning.yaml, orders.yaml, units.yaml,
          tables.yaml, weapons.yaml, charts.yaml, notes.yaml]
lends: {morale: morale.yaml}
plugin: adnd
compare: true
dice_variant: {resolution: dice}

options:
  round_seconds: 60
  turn_rounds:
    default: 10
    min: 1
    about: Rounds in a turn, by which the reckoning and the damage tables count.
    basis: printed
  resolution:
    default: averages
    values: [averages, dice]
    about: Averages roll nothing. Dice roll every attack, and show how far a battle can stray.
    basis: supplied
  overkill:
    default: lost
    values: [lost, carried]
    about: Whether damage beyond a man's last hit point is lost, or carried to the next man.
    basis: base-game
  weapon_vs_armor:
    default: false
    about: Adjusts each attack by the weapon and the type of armor that it meets.
    basis: printed

terms:
  health_lost:
    about: The share of its health that one creature has lost by the dice, which crosses to other systems.
    basis: supplied
    value: if(term.averages, 0, hurt / if(rolled_hit_points > 0, rolled_hit_points, mean_points(hit_points)))

pipelines:
  round:
    - change: nerve
      to:
        about: >-
          The worst mauled check first. So the side that is losing breaks first, even when both pass
          a mark in the same round.
        basis: supplied
        rank: round(1000000 * (count - standing) / max(1, count))

  rest:
    - before: camp
      insert:
        - id: healing
          about: A day of rest gives back a hit point.
          basis: base-game
          part_of: none
          scene: all
          who: hurt > 0 and standing > 0 or count == 1 and wounded > 0
          do:
            - id: mend
              when: hurt > 0
              set: {hurt: "max(0, hurt - 1)", rolled_hit_points: "if(hurt == 0, 0, rolled_hit_points)"}
              otherwise:
                - {id: convalesce, stage: restore, wounded: 1 / mean_points(hit_points)}
            - id: whole_again
              when: count == 1 and hurt == 0 and wounded == 0
              say: "{actor} is whole again."
    - change: camp
      to: {who: wounded > 0 and count > 1}
