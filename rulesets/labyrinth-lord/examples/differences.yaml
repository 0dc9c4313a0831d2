kind: example
name: What Labyrinth Lord changes
battle:
  sides:
    - name: Keep
      units:
        - {name: Guards, count: 10, ranks: 1, armor: mail, shield: true, stats: {adnd: {damage: 4}}}
    - name: Caves
      units:
        - {name: Bandits, count: 20, stats: {adnd: {hit_points: 4, attacks: 0}}}
checks:
  - name: Unarmored is armor class 9, and armor is as before
    show: true
    expect: {units: {Bandits: {armor_class: 9, armor_type: 10}, Guards: {armor_class: 4}}}
  - name: Fighters have their own table
    battle:
      sides:
        - name: Keep
          heroes: [{name: A, level: 2}, {name: B, level: 3}, {name: C, level: 4}, {name: D, level: 6},
                   {name: E, level: 8}, {name: F, level: 9}]
        - name: Caves
          heroes: [{name: G, level: 11}, {name: H, level: 12}, {name: I, level: 13}, {name: J, level: 17},
                   {name: K, level: 20}]
    show: true
    expect:
      units: {A: {thac0: 19}, B: {thac0: 18}, C: {thac0: 17}, D: {thac0: 15}, E: {thac0: 14}, F: {thac0: 13},
              G: {thac0: 12}, H: {thac0: 11}, I: {thac0: 10}, J: {thac0: 6}, K: {thac0: 4}}
  - name: A THAC0 stated for AD&D still holds
    show: true
    set: {Guards.stats.adnd.thac0: 11}
    expect: {units: {Guards: {thac0: 11}}}
  - name: A round is ten seconds    # 10 men need 19 - 9, and kill 5.5
    run: {rounds: 1}
    expect: {seconds: 10, units: {Bandits: {standing: 14.50}}}
  - name: Morale is 2d6, first rolled at the first death
    run: {rounds: 1}
    options: {resolution: dice}
    dice: 10 9 9 9 9 9 9 9 9 9  4 4
    expect: {units: {Bandits: {standing: 19, status: routed}}}
  - name: A turn is sixty rounds    # 60 x 30% x 4.5
    chart: weapon_damage
    expect: {rows: {long-sword: {5: 81.00}}}
