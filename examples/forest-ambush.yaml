# A column marches on the camp that it can see, past rangers that it cannot.
name: Ambush in the Tanglewood
ruleset: borigon
field:
  size: [1200, 1200]
  terrain:
    - {name: Tanglewood, kind: forest, area: [520, 400, 480, 400]}
sides:
  - name: Foresters
    units:
      - {name: Camp guards, like: militia, count: 100, at: [480, 420], facing: north, orders: [hold]}
      - {name: Rangers, like: rangers, count: 60, at: [610, 560], facing: west, hidden: true}
      - {name: Woodsmen, count: 100, weapon: axe, armor: leather, at: [540, 500], facing: west,
         hidden: true}
  - name: Legion
    units:
      - {name: Leading spears, like: spearmen, count: 120, at: [480, 820], facing: south}
      - {name: Legionaries, like: spearmen, count: 160, at: [480, 1020], facing: south}
