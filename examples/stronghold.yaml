# The Borigon example: marines and hunters storm a hill fort, with two heroes on each side.
# Under borigon the orders are the text's declarations, and the marines strike in the 15th minute.
# The other systems skip those orders and fight from the descriptions.
name: The stronghold on the hill
ruleset: borigon
field:
  size: [800, 900]
  terrain:
    - {name: Hill, kind: hill, area: [200, 440, 400, 300], grade: 30}
    - {name: Palisade, kind: cover, area: [340, 520, 120, 80]}
sides:
  - name: Borigon
    units:
      - name: Marines
        like: ciridris
        at: [400, 200]
        facing: north
        stats:
          borigon: {formation: column}
        orders:
          - {do: borigon.form, when: "formation == 'column'"}
      - name: Borigonian hunters
        like: borigonian-hunters
        at: [400, 170]
        facing: north
        orders:
          - {do: borigon.form, when: battle.seconds == 0, with: {minutes: 1, into: "'loose'"}}
          - {do: borigon.hold, when: battle.seconds < 600, with: {minutes: 9}}
          - {do: borigon.skirmish, when: battle.seconds == 600, target: Slavers, with: {minutes: 5, volleys: 2}}
    heroes:
      - name: Hesheriuth
        level: 5
        weapon: dagger
        missile: longbow
        quality: magic
        with: Marines
        stats:
          borigon: {skills: {initiation: 3, totems: 5, theology: 5, longbow: 3, dagger: 2}, ma: 1, in: 3,
                    magic_damage: 60}
        orders:
          - {do: borigon.power, when: powers_used == 0, with: {effect: "'ward'", duration: "'afternoon'"}}
          - {do: borigon.power, when: powers_used == 1, with: {effect: "'awareness'", reach: 100}}
          - {do: borigon.join, target: Borigonian hunters, with: {minutes: 0}}
          - borigon.shoot
      - name: Buntheor
        level: 6
        weapon: spear
        armor: leather
        quality: magic
        with: Marines
        general: true
        stats:
          borigon: {skills: {spear: 6, strength: 4, command: 3, tactics: 2}, ma: 4, damage_capacity: 6,
                    magic_damage: 60}
        orders:
          - {do: borigon.command, with: {minutes: 2}}
          - {do: borigon.duel, target: Ricmenith}
  - name: Stronghold
    units:
      - name: Slavers
        like: warrior-slavers
        at: [400, 500]
        facing: south
        orders:
          - {do: borigon.form, when: battle.seconds == 0}
          - {do: borigon.form, when: battle.seconds == 600, with: {minutes: 5}}
          - {do: borigon.attack, target: Marines}
      - name: Shamans
        like: stronghold-shamans
        at: [400, 570]
        facing: south
        stats:
          borigon: {fortified: true, missile_range: 0}
        orders: [borigon.defend]
      - name: Hunters
        like: stronghold-hunters
        at: [400, 535]
        facing: south
        stats:
          borigon: {fortified: true, shots: 25}
        orders: [borigon.defend]
      - name: Children
        like: stronghold-children
        at: [435, 560]
        facing: south
        stats:
          borigon: {fortified: true}
        orders: [borigon.defend]
    heroes:
      - name: Ricmenith
        level: 6
        weapon: axe
        armor: leather
        with: Slavers
        general: true
        stats:
          borigon: {skills: {axe: 6, command: 2, tactics: 2}, damage_capacity: 7, other_protection: 60}
        orders: [borigon.command]
      - name: Rikareth
        level: 6
        weapon: club
        spell: bolt
        with: Shamans
        stats:
          borigon: {skills: {initiation: 4, totems: 5, ritual-magic: 6, club: 2, command: 2}}
        orders:
          - {do: borigon.power, when: powers_used == 0, with: {reach: 100}}
          - {do: borigon.command, with: {reach: 50}}
