kind: example
name: Power rolls
battle:
  sides:
    - name: Barony
      units:
        - {name: Spearmen, count: 100, orders: [attack], stats: {fangs: {tactics: 13, damage: 9, armor: 5}}}
    - name: Ice
      units:
        - {name: Demons, count: 50, orders: [attack], stats: {fangs: {tactics: 11, damage: 10, armor: 5}}}
checks:
  # A round's dice are the spearmen's attack and its defense, the demons' likewise, then Power.
  - name: Losses short of a tenth call for no roll
    run: {rounds: 1}
    dice: 7 8 2
    expect: {units: {Demons: {standing: 46, status: fighting}}}
  - name: A tenth lost calls for a Power roll, which 10 passes
    run: {rounds: 2}
    dice: 7 8 2  7 8 2 10
    expect: {units: {Demons: {standing: 42, status: fighting}}}
  - name: A failed Power roll routs the unit
    run: {rounds: 2}
    dice: 7 8 2  7 8 2 9
    expect: {winner: Barony, units: {Demons: {status: routed, fled: 42}}}
  - name: Tenths are of the original strength    # 4, 8, 12, 16 and 20 lost cross 5, 10, 15 and 20
    run: {rounds: 5}
    dice: 7 8 2  7 8 2 10  7 8 2 10  7 8 2 10  7 8 2 10
    expect: {units: {Demons: {standing: 30, status: fighting}}}
  - name: Two tenths at once call for two rolls
    run: {rounds: 1}
    set: {Demons.count: 20}
    dice: 7 8 2 10 9
    expect: {units: {Demons: {standing: 16, status: routed}}}
  - name: The roll is at the commander's Power
    run: {rounds: 1}
    set: {Demons.count: 40, Demons.stats.fangs.power: 15}
    dice: 7 8 2 5
    expect: {units: {Demons: {status: fighting}}}
  - name: Tenths lost before the battle are not rolled for again
    run: {rounds: 1}
    set: {Demons.starts: {dead: 10}}
    dice: 7 8 2
    expect: {units: {Demons: {standing: 36, status: fighting}}}
  - name: Fearless troops make no Power rolls
    run: {rounds: 1}
    set: {Demons.count: 20, Demons.traits: [fearless]}
    dice: 7 8 2
    expect: {units: {Demons: {standing: 16, status: fighting}}}
  - name: The victors still roll for what the round cost them
    run: {rounds: 1}
    set: {Spearmen.count: 50, Demons.count: 4}
    dice: 7 8 9 6 9
    expect: {units: {Spearmen: {status: routed}, Demons: {status: destroyed}}}
  - name: The whole duel has the odds of its Markov chain
    odds: {exact: true}
    expect:
      sides: {Barony: {win: {p: 0.701358}}, Ice: {win: {p: 0.270265}}}
      draw: {p: 0.028377}
  - name: The chart of holding multiplies the rolls    # 0.55 x 0.55
    chart: holding_chance
    expect: {rows: {10: {10: 55.0, 20: 30.25}}}
