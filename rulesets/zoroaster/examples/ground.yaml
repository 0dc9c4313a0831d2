# Impassable ground, walls, screens and the edge of the field. The dice are the two Battle rolls,
# and then in each turn the command die and the attacks.
kind: example
name: The ground
battle:
  include: [../drills/parade.yaml]
  field: {size: [1000, 2000]}
  sides:
    - {name: West, units: [{name: Blue, like: drilled-fighters, at: [500, 500], facing: north, orders: [attack]}]}
    - {name: East, units: [{name: Red, like: drilled-militia, at: [500, 1900], facing: south}]}
checks:
  - name: Nobody enters water, and no roll crosses it
    set: {field.terrain: [{kind: water, area: [0, 800, 1000, 200]}]}
    run: {rounds: 2}
    dice: 20 1  2  1  2  1
    expect: {units: {Blue: {y: 700}}}
  - name: A dry way narrower than a square is one square wide
    # The way misses the middle of the square, and three squares of Move take Blue through it.
    set: {field.terrain: [{kind: cliff, area: [0, 800, 420, 200]}, {kind: water, area: [440, 800, 560, 200]}]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {x: 500, y: 1100}}}
  - name: A unit in a defile stands on the dry ground
    set:
      Blue.at: [500, 900]
      Blue.orders: [hold]
      field.terrain: [{kind: cliff, area: [0, 800, 420, 200]}, {kind: water, area: [440, 800, 560, 200]}]
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {x: 430, y: 900}}}
  - name: A wall blocks every square that it covers
    # Blue meets it two squares from its middle. Every attack rolls a 1.
    set:
      Blue.at: [100, 500]
      Blue.orders: [{do: attack, target: Red}]
      East.units:
        - {name: Red, like: drilled-militia, at: [100, 1900], facing: south}
        - {name: Wall, like: drilled-militia, structure: wall, front: 1000, at: [500, 900], facing: south}
    run: {rounds: 1}
    dice: 20 1  2 1 1  1 1 1
    expect: {units: {Blue: {x: 100, y: 700}}, events: [{step: hit, actor: Blue, target: Wall}]}
  - name: Troops before a wall make for its gate
    set:
      Blue.at: [300, 300]
      Blue.orders: []
      Blue.stats.zoroaster.member_move: 100
      East.units:
        - {name: Wall, like: drilled-militia, structure: wall, front: 600, at: [300, 900], facing: south}
        - {name: Gate, like: drilled-militia, structure: gate, at: [700, 900], facing: south}
    run: {rounds: 1}
    dice: 20 1  2 1 1  1 1 1
    expect: {units: {Blue: {x: 700, y: 700}}, events: [{step: hit, actor: Blue, target: Gate}]}
  - name: Of two units in one square, the screen keeps it and the other stands behind
    set:
      West.units:
        - {name: Bows, like: drilled-fighters, at: [500, 510], facing: north}
        - {name: Screen, like: drilled-fighters, at: [515, 590], facing: north}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Screen: {x: 500, y: 500}, Bows: {x: 500, y: 300}}}
  - name: A ram goes for the gate, and the foot leave it free
    # Blue could reach the gate in two squares. The ram is nearer to the wall.
    set:
      West.units:
        - {name: Blue, like: drilled-fighters, at: [700, 300], facing: north, orders: []}
        - {name: Ram, like: drilled-fighters, structure: ram, at: [300, 500], facing: east, orders: []}
      East.units: &castle
        - {name: Wall, like: drilled-militia, structure: wall, front: 600, at: [300, 900], facing: south}
        - {name: Gate, like: drilled-militia, structure: gate, at: [700, 900], facing: south}
    run: {rounds: 1}
    dice: 20 1  6  1
    expect: {units: {Blue: {y: 300}, Ram: {x: 700, y: 500}}}
  - name: A tower goes for the wall, though it has something to shoot at
    set:
      West.units:
        - {name: Tower, like: drilled-fighters, structure: tower, missile: ballista, at: [300, 300], facing: north, orders: []}
      East.units: *castle
    run: {rounds: 1}
    dice: 20 1  2 1 1  1 1 1
    expect: {units: {Tower: {x: 300, y: 700}}}
  - name: Troops go through a breach, and not at the wall beside it
    set:
      Blue.at: [900, 500]
      Blue.orders: []
      East.units:
        - {name: Wall, like: drilled-militia, structure: wall, front: 600, at: [300, 900], facing: south}
        - {name: Red, like: drilled-militia, at: [900, 1900], facing: south}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {x: 900, y: 1100}}}
  - name: Defenders do not leave their wall by the gate
    set:
      West.units:
        - {name: Blue, like: drilled-fighters, at: [900, 700], facing: north, orders: []}
        - {name: Wall, like: drilled-militia, structure: wall, front: 800, at: [400, 900], facing: north}
        - {name: Gate, like: drilled-militia, structure: gate, at: [900, 900], facing: north}
    run: {rounds: 1}
    dice: 20 1  6  1
    expect: {units: {Blue: {y: 700}}}
  - name: The weaker side stays in its defile
    set:
      Blue.at: [500, 900]
      Blue.orders: []
      Blue.count: 400
      field.terrain: [{kind: cliff, area: [0, 800, 400, 200]}, {kind: water, area: [600, 800, 400, 200]}]
    run: {rounds: 1}
    dice: 20 1  6  1
    expect: {units: {Blue: {y: 900}}}
  - name: A unit that withdraws needs no order, and leaves the field unhurt
    # Its Move is three squares. In the next turn it goes one more, and then over the edge.
    set: {Blue.at: [500, 900], Blue.orders: [withdraw]}
    run: {}
    dice: 20 1  1  1  1
    expect: {winner: East, rounds: 2, units: {Blue: {withdrawn: true, standing: 500}}}
  - name: Faster troops who mean to withdraw slip away, though the enemy moves first
    set: {Blue.orders: [withdraw], Blue.stats.zoroaster.member_move: 40, Red.at: [500, 900], Red.orders: [charge]}
    run: {}
    dice: 1 20  2
    expect: {units: {Blue: {withdrawn: true, standing: 500}}, events: [{step: rush, actor: Red}]}
  - name: Those who are no faster are caught
    # A charge hits on an 8.
    set: {Blue.orders: [withdraw], Red.at: [500, 900], Red.orders: [charge]}
    run: {rounds: 1}
    dice: 1 20  2 1 8  2
    expect: {units: {Blue: {standing: 495}}}
  - name: Troops who hold turn to face a threat
    set: {Blue.orders: [hold], Red.at: [900, 500]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {x: 500, y: 500}}, events: [{step: new_front, actor: Blue}]}
  - name: Troops who hold win back the ground that they were driven from
    # Both miss, and Blue loses the morale roll by 10 to 11. It falls back a square, and charges.
    set: &assault
      Blue.like: mortal-fighters
      Blue.orders: [hold]
      Red.like: mortal
      Red.at: [500, 700]
    run: {rounds: 1}
    dice: 1 20  1 1 1 11 10  2 1 1 10 12
    expect: {units: {Blue: {y: 500}}, events: [{step: give_way, actor: Blue}, {step: rush, actor: Blue}]}
  - name: They do not follow an enemy whom they have thrown back
    set: *assault
    run: {rounds: 1}
    dice: 1 20  1 1 1 10 11  2
    expect: {units: {Blue: {y: 500}, Red: {y: 900}}}
  - name: The parts of a unit that holds close up to the fight
    # A square and a wheel bring the second thousand onto Red's flank.
    battle:
      include: [../drills/parade.yaml]
      field: {gap: 0}
      sides:
        - {name: West, units: [{name: Blue, like: drilled-fighters, count: 2000}]}
        - {name: East, units: [{name: Red, like: drilled-militia}]}
    run: {rounds: 1}
    dice: 1 20  1 1 1  2 1 1 1 1
    expect: {events: [{step: rush, actor: Blue B, text: in the flank}]}
  - name: Shortbows shoot from a corner, and keep out of melee
    set:
      Blue.at: [300, 1300]
      Blue.orders: []
      Blue.missile: shortbow
    run: {rounds: 1}
    dice: 20 1  2 10  1
    expect: {units: {Blue: {x: 300, y: 1700, standing: 500}, Red: {standing: 495}}}
  - name: The 1,001st man is a unit of one, who leaves the fight
    # He cannot hurt 500 or break them. The thousand face the enemy's middle.
    battle:
      include: [../drills/parade.yaml]
      field: {gap: 200}
      sides:
        - {name: West, units: [{name: Blue, like: drilled-fighters, count: 1001, orders: [], stats: {zoroaster: {battle: 19}}}]}
        - {name: East, units: [{name: Red, like: drilled-militia, stats: {zoroaster: {battle: -10}}}]}
    run: {rounds: 1, seed: 1}
    expect: {events: [{step: rush, actor: Blue A}, {step: march_off, actor: Blue B}]}
  - name: Fifty odd men heed an order one time in four
    # They roll 25 on the d100, and advance beside the thousand.
    battle: &odd_men
      include: [../drills/parade.yaml]
      field: {size: [2200, 4400], gap: 2000}
      sides:
        - {name: West, units: [{name: Blue, like: drilled-fighters, count: 1050, orders: [attack]}]}
        - {name: East, units: [{name: Red, like: drilled-militia}]}
    run: {rounds: 1}
    dice: 20 1  6 25  1
    expect: {events: [{step: walk, actor: Blue B}]}
  - name: Otherwise they stay where they are
    battle: *odd_men
    run: {rounds: 1}
    dice: 20 1  6 26  1
    expect: {events: [{step: walk, actor: Blue A}]}
    absent: [{step: walk, actor: Blue B}]
  - name: Shooters do not spend a volley on the odd men
    battle: *odd_men
    set: {field.gap: 400, Blue.count: 1010, Red.missile: longbow, Red.orders: []}
    run: {rounds: 1}
    dice: 1 20  2 1  1 100
    expect: {events: [{step: hit, actor: Red, target: Blue A}]}
  - name: In a great battle, the army that has lost two fifths and more than the other quits
    # A roll of 10 is one hit, and 40 of 100 unit HP is 200 men. Then everybody misses.
    options: {great_battle: 1}
    set: {Red.at: [500, 700], Blue.stats.zoroaster.member_damage: 40}
    run: {}
    dice: 20 1  2 10 1  1 1 1
    expect: {winner: West, rounds: 2, units: {Red: {standing: 300, status: routed}}}
