# Three hundred hold twenty metres between the mountain and the sea against four times their number.
# To see what the ground is worth, add: --set 'field.terrain=[]'
name: The Narrows
ruleset: borigon
field:
  size: [1400, 1400]
  terrain:
    - {name: The mountain, kind: cliff, area: [0, 600, 690, 200]}
    - {name: The gulf, kind: water, area: [710, 600, 690, 200]}
sides:
  - name: City
    units:
      - {name: Hoplites, count: 300, training: elite, weapon: spear, armor: scale, shield: true,
         at: [700, 760], facing: north, orders: [hold]}
  - name: Empire
    units:
      - {name: Levies, count: 300, copies: 3, weapon: spear, armor: leather, shield: true,
         at: [700, 1000], facing: south}
      - {name: Guard, count: 300, training: veteran, weapon: spear, armor: scale, shield: true,
         at: [700, 1060], facing: south}
