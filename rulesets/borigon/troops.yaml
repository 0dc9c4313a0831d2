# The units of the Borigon text: the 1st Dris at each size, and both sides of the stronghold battle.
muster: 1
kind: roster
types:
  - name: dris-tre
    count: 10
    weapon: spear
    armor: leather
    shield: true
    stats:
      borigon:
        {pf: 1, ma: 1, in: 2, iu: 0, py: 0, mp: 0, speed_factor: 1, damage_capacity: 3, morale: 10,
         skills: {spear: 2, shield: 2, marching: 2, pain-capacity: 1, plains-survival: 2, sword: 1, armor: 1}}
  # Each size is three of the last, and a headquarters.
  - {name: dris-kutre, like: dris-tre, count: 36, stats: {borigon: {sub_units: 3, sub_unit_size: 10}}}
  - {name: dris-jutre, like: dris-tre, count: 118, stats: {borigon: {sub_units: 3, sub_unit_size: 36}}}
  - {name: dris-kujutre, like: dris-tre, count: 374, stats: {borigon: {sub_units: 3, sub_unit_size: 118}}}

  - name: ciridris
    count: 71
    front: 20
    training: veteran
    weapon: spear
    armor: leather
    shield: true
    stats:
      borigon: {skills: {spear: 3, marching: 2, shield: 3}, speed_factor: 1, morale: 10}
  - name: borigonian-hunters
    count: 15
    ranks: 2
    weapon: dagger
    missile: longbow
    quality: magic
    traits: [scouts]
    stats:
      borigon: {skills: {longbow: 2, stealth: 2, dagger: 1, scouting: 2}, in: 1, speed_factor: 2,
                magic_damage: 60, other_protection: 60}
  - name: warrior-slavers
    count: 24
    ranks: 2
    training: veteran
    weapon: axe
    missile: longbow
    armor: leather
    stats:
      borigon: {damage_capacity: 5}
  - name: stronghold-shamans
    count: 5
    training: green
    level: 3
    weapon: club
    spell: bolt
  - name: stronghold-hunters
    count: 25
    training: green
    weapon: dagger
    missile: longbow
    stats:
      borigon: {skills: {longbow: 1, dagger: 1}, in: 1}
  - {name: stronghold-children, count: 60, training: untrained, build: small, weapon: axe}
