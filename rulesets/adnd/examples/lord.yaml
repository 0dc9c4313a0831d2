kind: example
name: One lord against a hundred orcs
battle:
  options: {adnd: {morale: none}}
  sides:
    - name: The bridge
      heroes:
        - name: Lord
          level: 10
          stats:
            adnd: {thac0: 11, armor_class: 0, hit_points: 50, damage: 8, attacks: 1, surround: 3}
    - name: Horde
      units:
        - name: Orcs
          count: 100
          stats:
            adnd: {thac0: 20, armor_class: 6, hit_points: 4, damage: 5}
checks:
  - name: The lord hits 80% of the time, and kills what he hits
    strike: {by: Lord, at: Orcs}
    expect: {casualties: {mean: 0.800}, dead: {mean: 0.800}}
  - name: Only three orcs can reach him    # 3 x 5% / 10 hits to kill
    strike: {by: Orcs, at: Lord}
    expect: {casualties: {mean: 0.0150}}
  - name: In a turn he kills 8 orcs, and loses 7.5 of 50 hit points
    run: {rounds: 10}
    expect: {seconds: 600, units: {Orcs: {standing: 92.00}, Lord: {standing: 0.850}}}
  - name: He falls in round 67, at full strength to the last    # 1 / 0.015, and 100 - 67 x 0.8
    run: {}
    expect:
      winner: Horde
      rounds: 67
      units: {Orcs: {standing: 46.40}, Lord: {standing: 0, dead: 1.00}}
  - name: He would have needed until turn 13    # 100 / 0.8
    run: {}
    set: {Lord.stats.adnd.hit_points: 500}
    expect: {winner: The bridge, rounds: 125}
  - name: Averages roll no dice
    odds: {trials: 10, seed: 1}
    expect: {method: deterministic, sides: {Horde: {win: {p: 1}}}}
  - name: Six can reach a man in the open    # 1 / 0.03
    run: {}
    set: {Lord.stats.adnd.surround: 6}
    expect: {rounds: 34}
  - name: Two bands of orcs have no more room than one
    run: {rounds: 10}
    set: {Orcs.copies: 2}
    expect: {units: {Lord: {standing: 0.850}}}
  - name: The last orcs strike with the men that they have left
    # 3, 2.2, 1.4 and 0.6 stand, so 3 + 3 + 2 + 1 attacks take 0.005 of the lord each.
    run: {}
    set: {Orcs.count: 3}
    expect: {rounds: 4, units: {Lord: {standing: 0.955}}}
  - name: With dice he sometimes wins
    # He lives through 125 rounds if fewer than 10 of about 372 attacks hit: about 1%.
    odds: {trials: 2000, seed: 1}
    options: {resolution: dice}
    expect: {sides: {The bridge: {win: {p: 0.003..0.025}}}, rounds: {mean: 65.0..69.0}}
  - name: By the book he hits on 4 and attacks 3/2 times
    # THAC0 12 - 6 - 2 = 4. A d8+2 against a d8 takes 1 + (5+4+3+2+1)/64 + (2+2)/512 = 1.2422 hits.
    battle:
      sides:
        - {name: The bridge, units: [{name: Lord, like: adnd-lord}]}
        - {name: Horde, units: [{name: Orcs, like: adnd-orc, count: 100}]}
    strike: {by: Lord, at: Orcs}
    expect: {casualties: {mean: 1.0264}}    # 1.5 x 0.85 / 1.2422
