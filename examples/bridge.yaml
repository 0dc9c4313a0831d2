# A few stubborn troops hold a river crossing, and relief is on the road.
name: The bridge at Harrow
ruleset: zoroaster
field:
  size: [1400, 1400]
  terrain:
    - {name: West reach, kind: river, area: [0, 600, 600, 200]}
    - {name: East reach, kind: river, area: [800, 600, 600, 200]}
  objectives:
    - {name: Bridge, at: [700, 700]}
sides:
  - name: Wardens
    wins: {hold: Bridge, until: 90 min}
    units:
      - {name: Bridge guard, like: men-at-arms, count: 160, at: [700, 700], facing: north}
      - {name: Bowmen, like: archers, count: 60, at: [700, 590], facing: north}
      - {name: Relief, like: knights, count: 80, at: [700, 300], facing: north, arrives: 5}
    heroes:
      - {name: Captain Ysolde, level: 6, armor: mail, shield: true, leads: Bridge guard, general: true}
  - name: Reavers
    wins: {take: Bridge}
    units:
      - {name: Axemen, like: orc, count: 200, at: [700, 1000], facing: south}
      - {name: Rearguard, like: orc, count: 160, at: [700, 1200], facing: south}
    heroes:
      - {name: Gorm, level: 6, weapon: axe, armor: mail, leads: Axemen, general: true}
