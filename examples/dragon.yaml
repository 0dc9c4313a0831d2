# One old dragon against a town's whole muster.
name: The dragon of Emberfell
ruleset: adnd
field:
  gap: 400
sides:
  - name: Wyrm
    units:
      - {name: Old Cinder, like: dragon}
  - name: Emberfell
    units:
      - {name: Town pikes, like: pikemen, count: 140}
      - {name: Town bows, like: archers, count: 80}
      - {name: Ballistae, count: 20, weapon: dagger, missile: ballista}
    heroes:
      - {name: Dame Aldith, level: 8, weapon: greatsword, armor: plate, quality: magic,
         leads: Town pikes, general: true}
