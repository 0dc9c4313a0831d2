kind: example
name: Fighters, monsters and descriptions
battle:
  words:
    weapon: {maul: {power: 6.5, reach: 1}}
    armor: {brigandine: {protection: 3}}
  sides:
    - name: Town
      units:
        - {name: Retinue, like: men-at-arms, count: 200}
        - {name: Pikes, like: pikemen, count: 200}
        - {name: Smiths, count: 12, weapon: maul, armor: brigandine}
        - {name: Knights, like: knights, count: 40}
      heroes:
        - {name: Lord, level: 10}
    - name: Wild
      units:
        - {name: Kobolds, like: adnd-kobold, count: 100}
        - {name: Goblins, like: adnd-goblin, count: 100, stats: {adnd: {hit_points: 1}}}
        - {name: Orcs, like: adnd-orc, count: 100, stats: {adnd: {hit_points: 1}}}
        - {name: Hobgoblins, like: adnd-hobgoblin, count: 10}
        - {name: Gnolls, like: adnd-gnoll, count: 10}
        - {name: Ogres, like: adnd-ogre, count: 10}
        - {name: Trolls, like: adnd-troll, count: 10}
        - {name: Giants, like: adnd-hill-giant, count: 10}
        - {name: Dragon, like: dragon}
checks:
  - name: Monsters have their book numbers
    show: true
    expect:
      units:
        Kobolds: {thac0: 21, armor_class: 7, hit_points: d4}
        Goblins: {thac0: 20, armor_class: 6}
        Orcs: {thac0: 19, armor_class: 6, damage: d8}
        Hobgoblins: {thac0: 18, armor_class: 5, hit_points: d8+1}
        Gnolls: {thac0: 16, hit_points: 2d8, damage: 2d4}
        Ogres: {thac0: 15, hit_points: 4d8+1, damage: d10}
        Trolls: {thac0: 13, hit_points: 6d8+6, attacks: 2, extra_damage: 2d6}
        Giants: {thac0: 12, hit_points: 8d8+1, damage: 2d8}
  - name: Armor and shield give armor class and type
    show: true
    expect: {units: {Retinue: {armor_class: 4, armor_type: 4}, Knights: {armor_class: 2}, Lord: {armor_class: 10}}}
  - name: Pikes fight in three ranks, and riders in one
    show: true
    expect: {units: {Retinue: {reach_in_ranks: 1}, Pikes: {reach_in_ranks: 3}, Knights: {reach_in_ranks: 1}}}
  - name: A war mount has an attack of its own
    show: true
    expect: {units: {Knights: {extra_attacks: 1, extra_damage: d6}}}
  - name: A word that the tables lack uses its neutral numbers
    show: true
    expect: {units: {Smiths: {damage: d12, armor_class: 7}}}
  - name: A lone monster has 8 hit points a die, and an attack for every two
    show: true
    expect: {units: {Dragon: {thac0: 7, armor_class: -1, hit_points: 128, attacks: 8, castings: 3}}}

  - name: A fighter attacks once at level 6
    show: true
    set: {Lord.level: 6}
    expect: {units: {Lord: {attacks: 1}}}
  - name: A fighter attacks 3/2 times from level 7
    show: true
    set: {Lord.level: 7}
    expect: {units: {Lord: {attacks: 1.5}}}
  - name: A fighter attacks twice from level 13
    show: true
    set: {Lord.level: 13}
    expect: {units: {Lord: {attacks: 2}}}
  - name: A fighter attacks goblins once for each level    # 10 x 75%
    strike: {by: Lord, at: Goblins}
    expect: {casualties: {mean: 7.50}}
  - name: Orcs have a whole hit die, and are spared that    # 1.5 x 75%
    strike: {by: Lord, at: Orcs}
    expect: {casualties: {mean: 1.125}}
