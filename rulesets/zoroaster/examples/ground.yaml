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
  - name: A unit that withdraws leaves the field unhurt
    # Half a move is one square. In the next turn it goes one more, and then over the edge.
    set: {Blue.orders: [withdraw]}
    run: {}
    dice: 20 1  2  1  2
    expect: {winner: East, rounds: 2, units: {Blue: {status: withdrawn, standing: 500}}}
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
  - name: In a great battle, the army that has lost two fifths and more than the other quits
    # A roll of 10 is one hit, and 40 of 100 unit HP is 200 men. Then everybody misses.
    options: {great_battle: 1}
    set: {Red.at: [500, 700], Blue.stats.zoroaster.member_damage: 40}
    run: {}
    dice: 20 1  2 10 1  1 1 1
    expect: {winner: West, rounds: 1, units: {Red: {standing: 300, status: routed}}}
