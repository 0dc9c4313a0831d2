kind: example
name: Who can strike, and who acts as a whole
# A man takes a metre of front. At level 10 a d10 of 10 is a bare full success, and at level 0 a miss.
# After a hit come the dice for repeats, location and protection, and 5 damage less 10 does nothing.
battle:
  field: {size: [1000, 1000]}
  types: &types
    - {name: red, count: 100, weapon: sword, orders: [attack],
       stats: {borigon: {attack_level: 10, defense_level: 0, weapon_damage: 5, damage_capacity: 0}}}
    - {name: blue, count: 100, weapon: sword, orders: [attack],
       stats: {borigon: {attack_level: 0, defense_level: 0, damage_capacity: 0}}}
  sides:
    - {name: West, units: [{name: Red, like: red, at: [500, 400], facing: north}]}
    - {name: East, units: [{name: Blue, like: blue, at: [500, 500], facing: south}]}
checks:
  - name: A hundred swordsmen four deep strike with 25 files
    run: {rounds: 1}
    dice: &one_hit 10 1 1 10  10
    expect: {events: [{step: result, actor: Red, values: {hits: 25}}]}
  - name: Spears strike with two ranks
    set: {Red.weapon: spear}
    run: {rounds: 1}
    dice: *one_hit
    expect: {events: [{step: result, actor: Red, values: {hits: 50}}]}
  - name: A stated engaged is the most who strike
    set: {Red.stats.borigon.engaged: 12}
    run: {rounds: 1}
    dice: *one_hit
    expect: {events: [{step: result, actor: Red, values: {hits: 12}}]}
  - name: In a pass of 10 m only ten files strike
    set:
      field.terrain: [{kind: cliff, area: [0, 420, 495, 60]}, {kind: water, area: [505, 420, 495, 60]}]
      Blue.at: [500, 450]
      Blue.orders: [{do: borigon.hold, with: {minutes: 5}}]
    run: {rounds: 1}
    dice: *one_hit
    expect: {events: [{step: result, actor: Red, values: {hits: 10}}]}
  - name: A stated engaged of 50 is two to a file, and so 20 in the pass
    set:
      field.terrain: [{kind: cliff, area: [0, 420, 495, 60]}, {kind: water, area: [505, 420, 495, 60]}]
      Blue.at: [500, 450]
      Blue.orders: [{do: borigon.hold, with: {minutes: 5}}]
      Red.stats.borigon.engaged: 50
    run: {rounds: 1}
    dice: *one_hit
    expect: {events: [{step: result, actor: Red, values: {hits: 20}}]}
  - name: Two alike units side by side make one attack, for one level of suppression
    battle: &halves
      field: {size: [1000, 1000]}
      types: *types
      sides:
        - name: West
          units:
            - {name: Red, like: red, count: 48, at: [494, 500], facing: north}
            - {name: Pink, like: red, count: 40, at: [505, 500], facing: north}
        - {name: East, units: [{name: Blue, like: blue, at: [500, 500], facing: south}]}
    run: {rounds: 1}
    dice: *one_hit
    absent: [{step: hit, actor: Pink}]
    expect:
      events: [{step: result, actor: Red, values: {hits: 22}}]   # 12 files and 10
      units: {Blue: {suppression: 1}}
  - name: Unlike units make an attack each
    battle: *halves
    set: {Pink.stats.borigon.weapon_damage: 6}
    run: {rounds: 1}
    dice: 10 1 1 10  10 1 1 10  10
    expect: {units: {Blue: {suppression: 2}}}
  - name: One roll falls on both of the alike units before its front
    battle: *halves
    set: {Blue.count: 88, Blue.at: [499, 500], Blue.stats.borigon.attack_level: 10,
          Blue.stats.borigon.weapon_damage: 17}
    run: {rounds: 1}
    dice: 10 1 1 10  10 1 1 10    # 17 less 10 is a Hit to a limb
    expect: {units: {Red: {walking_wounded: 12}, Pink: {walking_wounded: 10}}}
  - name: Alike archers who shoot together make one volley
    battle: *halves
    set: {Red.missile: longbow, Pink.missile: longbow, Red.orders: [shoot], Pink.orders: [shoot],
          Blue.at: [500, 600], Blue.orders: [borigon.form]}
    run: {rounds: 1}
    dice: 10
    expect: {units: {Blue: {suppression: 1}}}
  - name: A unit taken in the rear turns about
    set: {Blue.facing: north, Blue.orders: [{do: borigon.hold, with: {minutes: 5}}],
          Red.stats.borigon.attack_level: 0}
    run: {rounds: 2}
    dice: 10 10  10 10  10 10
    expect: {events: [{step: hit, actor: Red, inputs: {level: 2}}, {step: hit, actor: Red, inputs: {level: 0}}]}
  - name: Riders who withdraw leave the field unhurt
    set: {Red.mount: horse, Red.orders: [withdraw]}
    run: {seed: 1}
    expect: {units: {Red: {withdrawn: true, standing: 100}}}
  - name: Troops break off from an enemy whom nobody on their side can hurt
    set: {Red.orders: [], Blue.stats.borigon.other_protection: 60}
    run: {rounds: 1}
    expect: {events: [{step: declare_withdrawal, actor: Red}]}
  - name: Holding against equals is an even fight
    battle:
      field: {gap: 200}
      sides:
        - {name: West, units: [{name: Red, like: spearmen, count: 200, orders: [hold]}]}
        - {name: East, units: [{name: Blue, like: spearmen, count: 200}]}
    odds: {trials: 400}
    expect: {sides: {West: {win: {p: 0.35..0.65}}}}
  - name: A garrison has its walls, though it is listed before them
    battle:
      sides:
        - {name: West, units: [{name: Red, count: 20, inside: Keep}, {name: Keep, count: 20, structure: wall}]}
        - {name: East, units: [{name: Blue, count: 20}]}
    show: true
    expect: {units: {Red: {fortified: true}}}
  - name: A host is slow to run from a handful
    set: {Red.count: 600}
    show: true
    expect: {units: {Red: {breaking_point: 14}, Blue: {breaking_point: 10}}}   # 10 + 2 * (6 - 4)
  - name: A hero's rallies do not let 110 men outlast 3,000
    battle:
      sides:
        - name: Few
          units: [{name: Band, count: 110}]
          heroes: [{name: Captain, level: 10, armor: mail, leads: Band, general: true}]
        - {name: Many, units: [{name: Host, count: 3000}]}
    odds: {trials: 200}
    expect: {sides: {Few: {win: {p: 0..0.15}}}}
  - name: A hundred men typed as ten bands seldom beat a thousand
    battle:
      field: {gap: 200}
      sides:
        - {name: Few, units: [{name: Band, like: spearmen, count: 10, copies: 10}]}
        - {name: Many, units: [{name: Host, like: spearmen, count: 1000}]}
    odds: {trials: 1000}
    expect: {sides: {Few: {win: {p: 0..0.10}}}}
  - name: Riders strike with one rank, whatever their reach    # 100 riders four deep
    set: {Red.mount: horse, Red.weapon: lance}
    show: true
    expect: {units: {Red: {engaged: 25}}}
  - name: A fifth as many men on the flank attack on their own one time in five
    battle: &hooked
      field: {size: [1000, 1000]}
      types: *types
      sides:
        - name: West
          units:
            - {name: Red, like: red, at: [500, 500], facing: north}
            - {name: Pink, like: red, count: 20, at: [512.5, 503], facing: west}
        - {name: East, units: [{name: Blue, like: blue, at: [500, 500], facing: south}]}
    run: {rounds: 1}
    dice: 20  10 1 1 10  10 1 1 10  10
    expect: {events: [{step: hit, actor: Pink, modifiers: {flank or rear: 2}}], units: {Blue: {suppression: 2}}}
  - name: Otherwise they lap round as part of the line, and are struck with it
    battle: *hooked
    run: {rounds: 1}
    dice: 21  10 1 1 10  10
    absent: [{step: hit, actor: Pink}]
    expect: {units: {Blue: {suppression: 1}, Pink: {suppression: 1}}}
  - name: A unit that six times its number lap round is at -4 to Morale
    set:
      Red.count: 600
      Red.at: [500, 500]
      Red.stats.borigon.attack_level: 0
      Blue.stats.borigon.suppression: 1
    run: {rounds: 1}
    dice: 10 10 10
    expect: {events: [{step: morale, actor: Blue, inputs: {level: 5}}]}   # 10 - 1 - 2 * (6 - 4)
  - name: In a pass they cannot, and it is not
    set:
      field.terrain: [{kind: cliff, area: [0, 300, 495, 400]}, {kind: water, area: [505, 300, 495, 400]}]
      Red.count: 600
      Red.at: [500, 500]
      Red.stats.borigon.attack_level: 0
      Blue.stats.borigon.suppression: 1
    run: {rounds: 1}
    dice: 10 10 10
    expect: {events: [{step: morale, actor: Blue, inputs: {level: 9}}]}
  - name: Knights seldom beat ten times as many pikemen
    battle:
      field: {gap: 200}
      sides:
        - {name: Few, units: [{name: Knights, like: knights, count: 200}]}
        - {name: Many, units: [{name: Host, like: pikemen, count: 2000}]}
    odds: {trials: 200}
    expect: {sides: {Few: {win: {p: 0..0.10}}}}
  - name: Riders who stand ready meet a charge, which gains nothing to hit
    set: {Red.mount: horse, Red.orders: [charge], Blue.mount: horse, Blue.orders: [hold]}
    run: {rounds: 1, seed: 1}
    expect: {events: [{step: hit, actor: Red, inputs: {level: 10}}]}
  - name: Against more than fifty units, a march of six minutes is made in step, in ten
    battle:
      field: {size: [2000, 2000]}
      sides:
        - {name: West, units: [{name: Red, count: 20, at: [1000, 400], facing: north}]}
        - {name: East, units: [{name: Blue, count: 20, copies: 51, at: [1000, 1000], facing: south, orders: [hold]}]}
    run: {rounds: 1}
    expect: {events: [{text: which will take 10 minutes}]}
