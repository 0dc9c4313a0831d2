# The two units of the comment: level 1 with 8 hit points, and level 10 with 50.
muster: 1
kind: roster
types:
  - {name: fresh-draftees, count: 100, training: green, level: 1, weapon: spear, armor: leather}
  - {name: seasoned-veterans, count: 100, training: veteran, level: 10, weapon: sword, armor: mail, shield: true}
