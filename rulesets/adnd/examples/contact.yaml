kind: example
name: Who can strike
# Everybody hits half the time and kills with a hit, so a unit kills half as many as it has strikers.
# A hundred men stand 25 wide and 4 deep, which is 6 m.
battle:
  field: {size: [1000, 1000]}
  options: {adnd: {morale: none}}
  sides: &sides
    - name: Red
      units:
        - {name: Reds, count: 100, at: [500, 500], facing: north, orders: [hold],
           stats: &plain {adnd: {thac0: 20, armor_class: 9, hit_points: 4, damage: 4}}}
    - name: Blue
      units:
        - {name: Blues, count: 100, at: [500, 500], facing: south, orders: [hold], stats: *plain}
checks:
  - name: Swords strike with the front rank
    run: &round {rounds: 1}
    expect: {units: {Blues: {dead: 12.50}, Reds: {dead: 12.50}}}
  - name: Spears strike with two ranks, and pikes with three
    run: *round
    set: {Reds.weapon: spear, Blues.weapon: pike}
    expect: {units: {Blues: {dead: 25.00}, Reds: {dead: 37.50}}}
  - name: Pikes drawn up two deep have no third rank    # 50 men
    run: *round
    set: {Reds.weapon: pike, Reds.count: 50, Reds.ranks: 2}
    expect: {units: {Blues: {dead: 25.00}}}
  - name: A stated frontage caps the files in contact
    run: *round
    set: {Reds.stats.adnd.frontage: 10}
    expect: {units: {Blues: {dead: 5.00}}}
  - name: A wider unit laps round a narrower    # 25 files, and 2 down each flank
    run: *round
    set: {Reds.count: 116}
    expect: {units: {Blues: {dead: 14.50}, Reds: {dead: 12.50}}}
  - name: A unit strikes every foe that it touches    # 25 files against each
    run: *round
    set: {Reds.count: 200, Blues.copies: 2}
    expect: {units: {Blues 1: {dead: 12.50}, Blues 2: {dead: 12.50}, Reds: {dead: 25.00}}}
  - name: Pikes taken in the rear strike back with one rank    # and are struck at +2
    run: *round
    set: {Reds.weapon: pike, Blues.at: [500, 494], Blues.facing: north}
    expect: {units: {Blues: {dead: 12.50}, Reds: {dead: 15.00}}}
  - name: In a pass of 10 m, ten strike on each side
    battle:
      field:
        size: [1000, 1000]
        terrain:
          - {name: Crag, kind: cliff, area: [0, 400, 495, 200]}
          - {name: Lake, kind: water, area: [505, 400, 495, 200]}
      sides: *sides
    run: *round
    expect: {units: {Blues: {dead: 5.00}, Reds: {dead: 5.00}}}
  - name: A garrison shares the wall with its crew, and shields them
    # 20 m of wall give 20 strikers between them. A quarter of 20 stormers strike at -2: 5 x 40%.
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: Red
          units:
            - {name: Wall, structure: wall, count: 20, at: [500, 500], facing: north, stats: *plain}
            - {name: Reds, count: 60, inside: Wall, stats: *plain}
        - name: Blue
          units:
            - {name: Blues, count: 80, at: [500, 500], facing: south, orders: [{do: attack, target: Wall}],
               stats: *plain}
    run: *round
    expect: {units: {Blues: {dead: 10.00}, Reds: {dead: 2.00}, Wall: {dead: 0}}}
  - name: With no dice a mirror match is a draw
    battle: &mirror
      field: {gap: 200}
      sides:
        - name: Red
          units:
            - {name: Red spears, like: spearmen, count: 100, copies: 2}
            - {name: Red bows, like: archers, count: 40}
            - {name: Red horse, like: knights, count: 20}
        - name: Blue
          units:
            - {name: Blue horse, like: knights, count: 20}
            - {name: Blue bows, like: archers, count: 40}
            - {name: Blue spears, like: spearmen, count: 100, copies: 2}
    run: {}
    expect: {winner: null, end: defeat}
  - name: With dice, equals seldom break together
    battle:
      field: {gap: 200}
      sides:
        - {name: Red, units: [{name: Reds, like: spearmen, count: 200, orders: [hold]}]}
        - {name: Blue, units: [{name: Blues, like: spearmen, count: 200}]}
    odds: {trials: 400}
    options: {resolution: dice}
    expect: {draw: {p: 0.0..0.1}, sides: {Red: {win: {p: 0.35..0.65}}}}
