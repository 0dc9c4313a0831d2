kind: example
name: Large units fight as companies
# A plain hit takes 10 - 4 men. 15 hits, 2 misses or fails to defend, and Power needs 10.
battle:
  field: {size: [1000, 1000]}
  sides:
    - name: Red
      units:
        - {name: Host, count: 200, at: [500, 500], facing: north, stats: &plain {fangs: {tactics: 10, damage: 10, armor: 4}}}
    - name: Blue
      units:
        - {name: Guards, count: 150, at: [500, 500], facing: south, stats: *plain}
checks:
  - name: 150 men are one company
    set: {Host.count: 150}
    show: true
    expect: {units: {Host: {parts: 1}}}
  - name: 151 are two
    set: {Host.count: 151}
    show: true
    expect: {units: {Host: {parts: 2}}}
  - name: A quick hit destroys a unit of any size, so none is divided
    set: {options.fangs.quick: true}
    show: true
    expect: {units: {Host: {parts: 1}}}

  - name: Each company takes its share of the toll    # 6 x 100 / 150, twice
    run: {rounds: 1}
    dice: 15 2  15 2  2
    expect: {units: {Guards: {standing: 142}}}
  - name: Two companies of 151 men take what 150 would    # 3 and 3
    set: {Host.count: 151}
    run: {rounds: 1}
    dice: 15 2  15 2  2
    expect: {units: {Guards: {standing: 144}}}
  - name: Fractions of a man add up    # 1 x 100 / 150, three times
    set: {Guards.stats.fangs.armor: 9}
    run: {rounds: 3}
    dice: 15 2 2 2  15 2 2 2  15 2 2 2
    expect: {units: {Guards: {standing: 148}}}
  - name: Only the front company of a column fights, and alone it takes the whole toll
    set: {Host.front: 20}
    run: {rounds: 1}
    dice: 15 2  2
    expect: {units: {Guards: {standing: 144}}}
  - name: Every company shoots    # 6 x 100 / 150, twice
    set: {Host.front: 20, Host.missile: longbow, Host.at: [500, 400], Guards.orders: [hold]}
    run: {rounds: 1}
    dice: 15 2  15 2
    expect: {units: {Guards: {standing: 142}}}
  # A wing finds room for 26.75 files: the foe's 6 m of depth, half of his 37.5 m rear, and 2 at the corner. That is 107 men.
  - name: Of two companies that lap round a narrow foe, one is on its shieldless side    # 6 + (6 + 7) x 107 / 150
    set: {Host.count: 450, Host.ranks: 4, Guards.traits: [fearless]}
    run: {rounds: 1}
    dice: 15 2  15 2  15 2  2
    expect: {units: {Guards: {standing: 135}}}
  - name: It is the one on the foe's right, whichever way they face
    set: {Host.count: 300, Host.ranks: 4, Host.facing: east, Guards.facing: west, Guards.at: [500, 481.25],
          Guards.traits: [fearless]}
    run: {rounds: 1}
    dice: 15 2  15 2  2
    expect: {units: {Guards: {standing: 139}}}    # Facing west, their right is to the north: 6 + 5
  - name: One that laps round his left gains nothing
    set: {Host.count: 300, Host.ranks: 4, Host.facing: east, Guards.facing: west, Guards.at: [500, 518.75],
          Guards.traits: [fearless]}
    run: {rounds: 1}
    dice: 15 2  15 2  2
    expect: {units: {Guards: {standing: 140}}}

  # The Guards shoot, and the Host has nothing to answer with.
  - name: One band takes the printed toll from any number
    set: {Host.count: 600, Host.orders: [hold], Guards.count: 10, Guards.missile: longbow, Guards.at: [500, 600]}
    run: {rounds: 1}
    dice: 15 2
    expect: {units: {Host: {standing: 594}}}
  - name: Two bands of ten share it    # 3 and 3
    set: {Host.count: 600, Host.orders: [hold], Guards.count: 10, Guards.missile: longbow, Guards.at: [500, 600], Guards.copies: 2}
    run: {rounds: 1}
    dice: 15 2  15 2
    expect: {units: {Host: {standing: 594}}}
  - name: Against one company each takes its own
    set: {Host.count: 150, Host.orders: [hold], Guards.count: 10, Guards.missile: longbow, Guards.at: [500, 600], Guards.copies: 2}
    run: {rounds: 1}
    dice: 15 2  15 2
    expect: {units: {Host: {standing: 138}}}

  - name: Pursuers share one toll    # 6 break the guards, and then each company takes (10 + 2 - 4) / 2
    battle:
      field: {size: [1000, 3000]}
      sides:
        - {name: Red, units: [{name: Horse, count: 300, front: 30, mount: horse, at: [500, 500], facing: north, stats: *plain}]}
        - name: Blue
          units:
            - {name: Guards, count: 60, at: [500, 500], facing: south, stats: *plain}
            - {name: Camp, count: 40, at: [500, 2500], facing: south, orders: [hold]}
    run: {rounds: 2}
    dice: 15 2  2  9  15 2  15 2
    expect: {units: {Guards: {standing: 46, status: routed}}}

  # The host misses, and the guards hit.
  - name: Power is not rolled before 15 men are lost, though that is a tenth of a company
    set: {Guards.stats.fangs.damage: 18}
    run: {rounds: 1}
    dice: 2 2  15 2
    expect: {units: {Host: {standing: 186, fled: 0}}}
  - name: A failed roll breaks 150 men, the hardest hit first    # 150 - 15 run
    set: {Host.count: 300, Guards.stats.fangs.damage: 19}
    run: {rounds: 1}
    dice: 2 2  15 2  9
    expect: {units: {Host: {standing: 285, fled: 135}}}
  - name: The last company of 100 goes too on 50 in a hundred, for the 50 shaken men left over
    set: {Guards.stats.fangs.damage: 19}
    run: {rounds: 1}
    dice: 2 2  15 2  9 50
    expect: {winner: Blue, units: {Host: {fled: 185}}}
  - name: On 51 it stands
    set: {Guards.stats.fangs.damage: 19}
    run: {rounds: 1}
    dice: 2 2  15 2  9 51
    expect: {units: {Host: {fled: 85}}}
  - name: Losses from before the battle are not rolled for    # 30, and 6 more
    set: {Host.starts: {wounded: 30}}
    run: {rounds: 1}
    dice: 2 2  15 2
    expect: {units: {Host: {standing: 164, fled: 0}}}
  - name: They count toward the next roll    # 40, and 6 more, pass 45
    set: {Host.starts: {wounded: 40}}
    run: {rounds: 1}
    dice: 2 2  15 2  9 51
    expect: {units: {Host: {standing: 154, fled: 74}}}

  - name: A hero's Tactics and Power serve every company    # 5 hits at 15, and holds at 15
    battle: &led
      field: {size: [1000, 1000]}
      sides:
        - name: Red
          units: [{name: Host, count: 300, at: [500, 500], facing: north, stats: {fangs: {damage: 10, armor: 4}}}]
          heroes: [{name: Saul, leads: Host, stats: {fangs: {tactics: 15, power: 15}}}]
        - name: Blue
          units: [{name: Guards, count: 150, at: [500, 500], facing: south, stats: {fangs: {tactics: 10, damage: 19, armor: 4}}}]
    run: {rounds: 1}
    dice: 5 2  5 2  15 2  5
    expect: {units: {Guards: {standing: 138}, Host: {standing: 285, fled: 0}}}
  - name: A Critical in defense catches him only with his own company    # one 20 is confirmed, and d8+11 kills
    battle: *led
    run: {rounds: 1}
    dice: 5 20 15 1  5 20  2
    expect: {units: {Saul: {status: destroyed}}}

  - name: The 151st man is no leap
    set: {Host.count: 151}
    odds: {trials: 2000, seed: 1}
    expect: {sides: {Red: {win: {p: 0.45..0.54}}}}
