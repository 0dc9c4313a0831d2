# A few stubborn troops hold a bridge 12 m wide against a horde, and relief is on the road.
name: The bridge at Harrow
ruleset: zoroaster
field:
  size: [1400, 1400]
  terrain:
    - {name: The Harrow, kind: water, area: [0, 660, 1400, 80]}
    - {name: The span, kind: none, area: [694, 660, 12, 80]}
  objectives:
    - {name: Bridge, at: [700, 700]}
sides:
  - name: Wardens
    wins: {hold: Bridge, until: 60 min}
    units:
      - {name: Bridge guards, like: men-at-arms, armor: scale, count: 160, at: [700, 700], facing: north}
      - {name: Bowmen, like: archers, count: 40, at: [660, 650], facing: north}
      - {name: Relief knights, like: knights, count: 60, at: [700, 390], facing: north, arrives: 2 min}
    heroes:
      - {name: Captain Ysolde, level: 2, armor: mail, shield: true, leads: Bridge guards, general: true}
  - name: Reavers
    wins: {take: Bridge}
    units:
      - {name: Axemen, like: orc, count: 260, at: [700, 1000], facing: south}
      - {name: Blood guards, like: orc, training: veteran, armor: scale, count: 200, at: [700, 1150],
         facing: south}
      - {name: Stragglers, like: orc, count: 200, at: [700, 1300], facing: south}
      - {name: Hunters, like: orc, missile: shortbow, count: 60, at: [790, 980], facing: south}
    heroes:
      - {name: Gorm, level: 6, weapon: axe, armor: mail, leads: Blood guards, general: true}
