kind: example
name: Averages with the morale of FANGS
# Five reds cannot miss, and kill five blues a round. The only dice are the Power rolls, which must reach 20.
battle:
  ruleset: &mix {extends: adnd, use: {morale: fangs}}
  sides:
    - name: Red
      units:
        - {name: Reds, count: 5, ranks: 1, stats: {adnd: {thac0: 10, damage: 4}}}
    - name: Blue
      units:
        - {name: Blues, count: 20, ranks: 1, stats: {adnd: {hit_points: 4, attacks: 0}}}
checks:
  - name: A quarter lost is two Power rolls, and no check of AD&D's
    run: {rounds: 1}
    dice: 10 10
    expect: {units: {Blues: {standing: 15.00, status: fighting}}}
  - name: One failure routs
    run: {rounds: 1}
    dice: 10 9
    expect: {winner: Red, units: {Blues: {status: routed}}}
  - name: A Power stated for FANGS is used, and a 1 fails whatever it is
    set: {Blues.stats.fangs.power: 19}
    run: {rounds: 1}
    dice: 2 1
    expect: {units: {Blues: {status: routed}}}
  - name: When the hero falls, his Power of 13 gives way to an officer's 10
    battle:
      ruleset: *mix
      sides:
        - name: Red
          units:
            - {name: Reds, count: 5, orders: [{do: attack, target: Captain}], stats: {adnd: {thac0: 10, damage: 4}}}
        - name: Blue
          units: [{name: Blues, count: 100, stats: {adnd: {attacks: 0}}}]
          heroes: [{name: Captain, level: 9, leads: Blues, stats: {adnd: {hit_points: 4, attacks: 0}}}]
    run: {rounds: 1}
    expect: {units: {Captain: {standing: 0}, Blues: {fangs.power: 10}}}
  - name: With Borigon's healing, a hurt hero still regains a hit point a day, and does not die of it
    battle:
      ruleset: {extends: adnd, use: {recovery: borigon}}
      sides:
        - {name: Red, heroes: [{name: Lord, starts: {wounded: 0.4}, stats: {adnd: {hit_points: 20}}}]}
        - {name: Blue, units: [{name: Blues, count: 20}]}
    rest: {days: 2}
    expect: {units: {Lord: {standing: 0.70, dead: 0}}}
