# 100,000 men: a deep host of foot against a smaller and better one with more horse.
name: The hundred thousand
field:
  size: [5000, 3000]
  terrain:
    - {name: The lake, kind: water, area: [0, 1000, 500, 1000]}
    - {name: The wood, kind: forest, area: [4200, 1200, 600, 600]}
sides:
  - name: Crown
    units:
      - {name: Levies, count: 12000, copies: 3, weapon: spear, armor: leather, shield: true,
         at: [2500, 1750], facing: south}
      - {name: Bowmen, count: 6000, missile: shortbow, at: [2500, 1830], facing: south}
      - {name: Household, count: 10000, training: veteran, armor: mail, shield: true,
         at: [2500, 1950], facing: south}
      - {name: West horse, count: 2000, weapon: spear, armor: leather, mount: horse,
         at: [1300, 1750], facing: south}
      - {name: East horse, like: West horse, count: 2000, at: [3700, 1750], facing: south}
    heroes: [{name: The king, level: 6, armor: mail, leads: Household, general: true}]
  - name: League
    units:
      - {name: Guildsmen, count: 10000, copies: 3, training: veteran, armor: mail, shield: true,
         at: [2500, 1350], facing: north}
      - {name: Crossbowmen, count: 6000, missile: crossbow, armor: padded, at: [2500, 1270],
         facing: north}
      - {name: West lances, count: 4000, training: veteran, weapon: lance, armor: mail,
         mount: warhorse, at: [1300, 1350], facing: north}
      - {name: East lances, like: West lances, count: 4000, at: [3700, 1350], facing: north}
    heroes: [{name: The marshal, level: 9, armor: plate, leads: West lances, general: true}]
