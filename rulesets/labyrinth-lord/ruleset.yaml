# AD&D averages with the numbers of Labyrinth Lord. It changes three options and two tables.
muster: 1
kind: ruleset
name: labyrinth-lord
title: Labyrinth Lord averages
version: "1.1"
about: AD&D averages with ten-second rounds, 2d6 morale and the Labyrinth Lord fighter.
credit: After Labyrinth Lord, and "1 Lord vs. 100 Orcs" on the Greyhawk Grognard blog. Unofficial.
extends: adnd

options:
  round_seconds: 10
  turn_rounds: 60    # a turn is still ten minutes
  morale: 2d6

tables:
  fighter_thac0:
    about: By level. Level 0 is supplied.
    rows: {0: 20, 1: 19, 3: 18, 4: 17, 5: 16, 6: 15, 7: 14, 9: 13, 10: 12, 11: 12, 12: 11, 13: 10,
           14: 9, 15: 8, 16: 7, 17: 6, 18: 5, 19: 4}
  armors:
    rows:
      none: [9, 10]

rulings:
  - Other classes, monsters, weapons and multiple attacks keep their AD&D numbers.
