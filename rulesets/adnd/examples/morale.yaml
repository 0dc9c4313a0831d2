kind: example
name: Morale
# Five reds cannot miss, and kill five blues a round. Under dice they roll five d20 first.
battle:
  sides:
    - name: Red
      units:
        - {name: Reds, count: 5, ranks: 1, stats: {adnd: {thac0: 10, damage: 4}}}
    - name: Blue
      units:
        - {name: Blues, count: 20, ranks: 1, stats: {adnd: {hit_points: 4, attacks: 0}}}
checks:
  - name: Morale is 50, and 5 for each hit die above the first
    show: true
    set: {Blues.level: 4}
    expect: {units: {Reds: {morale: 50}, Blues: {morale: 65}}}
  - name: Under averages a 45% chance breaks at a quarter lost
    run: {}
    expect: {rounds: 1, units: {Blues: {status: routed, fled: 15.00}}}
  - name: Exactly half holds, until the check at half losses
    run: {}
    set: {Blues.stats.adnd.morale: 55}
    expect: {rounds: 2, units: {Blues: {status: routed}}}
  - name: The chances multiply    # 0.75 x 0.65 = 0.4875
    run: {}
    set: {Blues.stats.adnd.morale: 80}
    expect: {rounds: 2, units: {Blues: {status: routed}}}
  - name: A unit that passes both checks fights to the end    # 0.76 x 0.66 = 0.5016
    run: {}
    set: {Blues.stats.adnd.morale: 81}
    expect: {rounds: 4, units: {Blues: {status: destroyed}}}
  - name: When both sides pass a mark in one round, the worse mauled breaks first    # 5 of 19, 5 of 20
    run: {}
    set: &both_strike {Reds.count: 19, Reds.stats.adnd.frontage: 5, Reds.stats.adnd.hit_points: 4,
          Blues.stats.adnd.frontage: 5, Blues.stats.adnd.attacks: 1, Blues.stats.adnd.thac0: 10,
          Blues.stats.adnd.damage: 4}
    expect: {winner: Blue, rounds: 1, units: {Reds: {status: routed}, Blues: {status: fighting}}}
  - name: Equal losses break both
    run: {}
    set: {<<: *both_strike, Reds.count: 20}
    expect: {rounds: 1, units: {Reds: {status: routed}, Blues: {status: routed}}}
  - name: With no morale nobody breaks
    run: {}
    options: {morale: none}
    expect: {rounds: 4}
  - name: Fearless troops never check
    run: {}
    set: {Blues.traits: [fearless]}
    expect: {rounds: 4}
  - name: Losses from before the battle call for no check
    run: {}
    set: {Blues.count: 100, Blues.starts: {dead: 30}}
    expect: {rounds: 4, units: {Blues: {fled: 50.00}}}

  - name: At a quarter lost, d100 + 5 must not exceed morale
    run: {rounds: 1}
    options: {resolution: dice}
    dice: 9 9 9 9 9 46
    expect: {units: {Blues: {status: routed}}}
  - name: At half, d100 + 15 must not
    run: {rounds: 2}
    options: {resolution: dice}
    dice: 9 9 9 9 9 45  9 9 9 9 9 36
    expect: {rounds: 2, units: {Blues: {status: routed}}}
  - name: There is no third check for losses
    run: {}
    options: {resolution: dice}
    dice: 9 9 9 9 9 45  9 9 9 9 9 35  9 9 9 9 9  9 9 9 9 9
    expect: {rounds: 4, units: {Blues: {status: destroyed}}}

  - name: 2d6 is rolled at the first death, and a roll above the score breaks
    run: {rounds: 1}
    options: {resolution: dice, morale: 2d6}
    set: {Blues.count: 100}
    dice: 9 9 9 9 9 4 4
    expect: {units: {Blues: {status: routed}}}
  - name: 2d6 is rolled again at half losses
    run: {}
    options: {resolution: dice, morale: 2d6}
    set: {Blues.count: 30}
    dice: 9 9 9 9 9 3 4  9 9 9 9 9  9 9 9 9 9 4 4
    expect: {rounds: 3, units: {Blues: {status: routed}}}
  - name: Under averages a score of 7 breaks at half losses    # 21/36, then 0.34
    run: {}
    options: {morale: 2d6}
    expect: {rounds: 2, units: {Blues: {status: routed}}}

  - name: A leader's death calls for a check at +30    # 79 - 30 is under half
    battle: &led
      sides:
        - name: Red
          units:
            - {name: Reds, count: 5, orders: [{do: attack, target: Captain}], stats: {adnd: {thac0: 10, damage: 4}}}
        - name: Blue
          units:
            - {name: Blues, count: 100, stats: {adnd: {morale: 79, attacks: 0}}}
          heroes:
            - {name: Captain, leads: Blues, stats: {adnd: {hit_points: 4, attacks: 0}}}
    run: {rounds: 1}
    expect: {units: {Captain: {standing: 0}, Blues: {status: routed}}}
  - name: That check is made only once
    battle: *led
    run: {rounds: 2}
    set: {Blues.stats.adnd.morale: 80}
    expect: {units: {Captain: {standing: 0}, Blues: {status: fighting}}}

  - name: A level 5 leader adds 10    # 45 + 10 - 5 is half
    battle: &heartened
      sides:
        - name: Red
          units: [{name: Reds, count: 5, ranks: 1, stats: {adnd: {thac0: 10, damage: 4}}}]
        - name: Blue
          units:
            - {name: Blues, count: 16, ranks: 1, stats: {adnd: {hit_points: 4, attacks: 0, morale: 45}}}
          heroes: [{name: Captain, level: 5, leads: Blues, stats: {adnd: {attacks: 0}}}]
    run: {rounds: 1}
    expect: {units: {Blues: {status: fighting}}}
  - name: A level 4 leader adds only 8
    battle: *heartened
    set: {Captain.level: 4}
    run: {rounds: 1}
    expect: {units: {Blues: {status: routed}}}
