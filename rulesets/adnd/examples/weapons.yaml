kind: example
name: Weapons, missiles and spells
# Twenty reds need 10 against no armor. Any hit kills: 11 blues, and one more for each +1.
battle:
  field: {size: [1000, 1000]}
  sides:
    - name: Red
      units: [{name: Reds, count: 20, ranks: 1, at: [500, 460], facing: north}]
    - name: Blue
      units: [{name: Blues, count: 100, at: [500, 500], facing: south, stats: {adnd: {hit_points: 1}}}]
checks:
  - name: Weapons are not adjusted against armor unless asked
    strike: &attack {by: Reds, at: Blues}
    expect: {casualties: {mean: 11.00}}
  - name: A long sword is +2 against no armor
    strike: *attack
    options: {weapon_vs_armor: true}
    expect: {casualties: {mean: 13.00}}
  - name: A long sword is -2 against plate and shield    # 18 + 2
    strike: *attack
    options: {weapon_vs_armor: true}
    set: {Blues.armor: plate, Blues.shield: true}
    expect: {casualties: {mean: 1.00}}
  - name: The adjustment follows the armor's type and not its class    # a mace, +1 against type 3
    strike: *attack
    options: {weapon_vs_armor: true}
    set: {Reds.weapon: mace, Blues.armor: plate, Blues.stats.adnd.armor_class: 10}
    expect: {casualties: {mean: 12.00}}
  - name: A battle may name any weapon of the table    # -1 against no armor
    strike: *attack
    options: {weapon_vs_armor: true}
    set: {Reds.stats.adnd.weapon_name: bec-de-corbin}
    expect: {casualties: {mean: 10.00}}
  - name: No weapon is adjusted against a hide
    strike: *attack
    options: {weapon_vs_armor: true}
    set: {Blues.weapon: claws}
    expect: {casualties: {mean: 11.00}}
  - name: A long sword does d12 to large foes    # 11 x 6.5 / 13
    strike: *attack
    options: {overkill: carried}
    set: {Blues.build: large, Blues.stats.adnd.armor_class: 10, Blues.stats.adnd.hit_points: 13}
    expect: {casualties: {mean: 5.50}}

  - name: A bow shoots twice a round, whatever the frontage
    strike: &shoot {by: Reds, at: Blues, order: shoot}
    set: {Reds.missile: longbow, Reds.stats.adnd.frontage: 5}
    expect: {casualties: {mean: 22.00}}
  - name: A heavy crossbow shoots every other round
    strike: *shoot
    set: {Reds.missile: crossbow, Reds.stats.adnd.missile_name: heavy-crossbow}
    expect: {casualties: {mean: 5.50}}
  - name: A missile does its own damage    # 22 x 3.5 / 7
    strike: *shoot
    options: {overkill: carried}
    set: {Reds.missile: longbow, Blues.stats.adnd.hit_points: 7}
    expect: {casualties: {mean: 11.00}}
  - name: A missile has its own adjustment against armor    # +3
    strike: *shoot
    options: {weapon_vs_armor: true}
    set: {Reds.missile: longbow}
    expect: {casualties: {mean: 28.00}}
  - name: Medium range is -2    # past 64 m
    strike: *shoot
    set: {Reds.missile: longbow, Blues.at: [500, 570]}
    expect: {casualties: {mean: 18.00}}
  - name: Long range is -5    # past 128 m
    strike: *shoot
    set: {Reds.missile: longbow, Blues.at: [500, 650]}
    expect: {casualties: {mean: 12.00}}
  - name: Archers wait to shoot a foe who is about to come into range    # 300 - 162 m is long range
    run: {rounds: 1}
    set: {Reds.missile: longbow, Blues.at: [500, 770]}
    expect: {units: {Blues: {standing: 88.00}}}

  - name: A blast catches twelve men, ignores armor, and tells on 6    # 2 x 12 x 75%
    strike: *shoot
    set: {Reds.spell: blast, Reds.count: 2, Blues.armor: plate}
    expect: {casualties: {mean: 18.00}}
  - name: Spells run out    # a bolt never misses, and at level 6 there are two
    run: {rounds: 4}
    options: {morale: none}
    set: {Reds.spell: bolt, Reds.level: 6, Reds.orders: [shoot, hold], Blues.orders: [hold]}
    expect: {units: {Blues: {standing: 60.00}}}
  - name: A monster breathes on those who are fighting it    # 12 x 75%, where its claws would take 8
    run: {rounds: 1}
    set: {Reds.count: 1, Reds.level: 16, Reds.spell: blast, Reds.traits: [monster], Blues.at: [500, 470]}
    expect: {units: {Blues: {standing: 91.00}, Reds: {castings: 2}}}
