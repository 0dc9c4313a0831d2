name: Twenty thousand
field: {gap: 200}
sides:
  - name: North
    units:
      - {name: Spears, like: spearmen, count: 1000, copies: 7}
      - {name: Bows, like: archers, count: 1000, copies: 2}
      - {name: Knights, like: knights, count: 500, copies: 2}
  - name: South
    units:
      - {name: Orcs, like: orc, count: 1000, copies: 8}
      - {name: Crossbows, like: crossbowmen, count: 1000}
      - {name: Riders, like: wolf-riders, count: 500, copies: 2}
