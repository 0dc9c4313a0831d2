# A shield wall on a ridge, with a marsh on one hand and a ravine on the other, stands
# against bows, foot and horse.
name: The ridge at Sandlake
ruleset: fangs
field:
  size: [1400, 1400]
  terrain:
    - {name: The ridge, kind: hill, grade: 10, area: [562.5, 700, 275, 200]}
    - {name: The marsh, kind: water, area: [200, 740, 362.5, 260]}
    - {name: The ravine, kind: cliff, area: [837.5, 740, 362.5, 260]}
sides:
  - name: Shires
    orders: [{do: hold, when: battle.seconds < 1200}]
    units:
      - {name: Housecarls, count: 300, ranks: 4, training: veteran, weapon: axe, armor: mail, shield: true,
         at: [700, 780], facing: south}
      - {name: West fyrd, count: 400, front: 100, weapon: spear, armor: padded, shield: true,
         at: [612.5, 780], facing: south}
      - {name: East fyrd, count: 400, front: 100, weapon: spear, armor: padded, shield: true,
         at: [787.5, 780], facing: south}
    heroes:
      - {name: Earl Wulfric, level: 6, weapon: axe, armor: mail, leads: Housecarls, general: true}
  - name: Duchy
    orders: [{do: withdraw, when: side.lost > 0.6 or order == 'withdraw'}]
    units:
      - {name: Serjeants, count: 300, copies: 2, weapon: spear, armor: scale, shield: true,
         at: [700, 500], facing: north}
      - {name: Bowmen, like: archers, count: 80, at: [700, 470], facing: north}
      - {name: Left horse, count: 100, training: veteran, weapon: lance, armor: mail, shield: true,
         mount: horse, at: [590, 490], facing: north}
      - {name: Right horse, like: Left horse, count: 100, at: [810, 490], facing: north}
    heroes:
      - {name: Duke Ranulf, level: 6, armor: mail, leads: Right horse, general: true}
