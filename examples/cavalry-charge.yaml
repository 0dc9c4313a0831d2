# Knights must cross open ground and climb a hill under the arrows of four times their number.
name: The charge up Gallows Hill
ruleset: fangs
field:
  size: [1000, 1200]
  terrain:
    - {name: Gallows Hill, kind: hill, area: [300, 800, 400, 300], grade: 15}
sides:
  - name: Chivalry
    units:
      - {name: Knights, like: knights, count: 60, at: [500, 300], facing: north}
  - name: Yeomanry
    units:
      - {name: Longbowmen, like: archers, count: 240, at: [500, 900], facing: south,
         orders: [shoot, hold]}
