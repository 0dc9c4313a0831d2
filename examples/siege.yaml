# A curtain wall closes the neck of a headland. A ram goes for the gate and a tower for the wall,
# with the storming parties behind them.
name: The storming of Greywatch
ruleset: earthdawn
field:
  size: [1000, 1000]
  terrain:
    - {name: West cliffs, kind: cliff, area: [0, 600, 395, 400]}
    - {name: The sound, kind: water, area: [605, 600, 395, 400]}
sides:
  - name: Garrison
    units:
      - {name: West wall, structure: wall, front: 100, count: 20, armor: mail, missile: crossbow,
         at: [445, 620], facing: south}
      - {name: Gatehouse, structure: gate, count: 20, armor: mail, missile: crossbow, at: [500, 620], facing: south}
      - {name: East wall, structure: wall, front: 100, count: 20, armor: mail, at: [555, 620], facing: south}
      - {name: Wall archers, like: archers, count: 40, inside: West wall}
      - {name: Gate guards, like: men-at-arms, count: 100, inside: Gatehouse}
      - {name: Reserve, like: spearmen, count: 100, at: [480, 680], facing: south}
  - name: Besiegers
    units:
      - {name: Siege tower, structure: tower, count: 20, armor: mail, missile: ballista, at: [445, 470],
         facing: north}
      - {name: Ram, structure: ram, count: 20, armor: mail, at: [500, 470], facing: north}
      - {name: Stormers, like: men-at-arms, count: 60, inside: Siege tower}
      - {name: Axemen, count: 240, weapon: axe, armor: mail, shield: true, at: [500, 430], facing: north}
      - {name: Crossbowmen, like: crossbowmen, count: 60, at: [580, 450], facing: north}
