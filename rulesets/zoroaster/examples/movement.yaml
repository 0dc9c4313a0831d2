# Moving on the grid. Blue has Move 3. The dice are the two Battle rolls, and then in each turn the
# command die, any Battle roll, and the attacks.
kind: example
name: Movement, rivers and obstacles
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 3000]}
  sides: &sides
    - {name: West, units: [{name: Blue, like: drilled-fighters, at: [1100, 900], facing: north}]}
    - {name: East, units: [{name: Red, like: drilled-militia, at: [1100, 2900], facing: south}]}
checks:
  - name: Maneuver moves a square for each point of Move
    set: {Blue.orders: [zoroaster.maneuver]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {x: 1100, y: 1500}}}
  - name: A quarter turn costs 2 Move
    set: {Blue.orders: [{do: zoroaster.maneuver, to: [2100, 900]}]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {x: 1300, y: 900}}}
  - name: Moving backwards is at half speed
    set: {Blue.orders: [{do: zoroaster.maneuver, to: [1100, 300]}], Blue.stats.zoroaster.member_move: 40}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {y: 500}}, events: [{step: walk, values: {squares: 2, wheels: 0}}]}
  - name: March is a double move
    set: {Blue.orders: [zoroaster.march]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {y: 2100}}}
  - name: Marching troops are flat-footed
    # Without its Dexterity of 2, Blue is hit on an 8.
    set: {Blue.orders: [zoroaster.march], Red.at: [1100, 2300]}
    run: {rounds: 1}
    dice: 20 1  2 1 8  1 1 8
    expect: {units: {Blue: {standing: 490}}, events: [{step: hit, actor: Red, modifiers: {flat-footed: -2}}]}
  - name: Reform turns a unit about, which then moves at full speed
    set:
      Blue.facing: south
      Blue.orders: [zoroaster.reform, zoroaster.maneuver]
    run: {rounds: 2}
    dice: 20 1  2  1  2  1
    expect: {units: {Blue: {y: 1500}}, events: [{step: new_front, actor: Blue}]}
  - name: Difficult ground costs double
    set:
      Blue.orders: [zoroaster.maneuver]
      field.terrain: [{kind: forest, area: [0, 1000, 2200, 200]}]
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {y: 1300}}}
  - name: Flyers pass over rivers and woods
    set:
      Blue.orders: [attack]
      Blue.traits: [flying, fearless]
      field.terrain: [{kind: river, area: [0, 1000, 2200, 200]}, {kind: forest, area: [0, 1200, 2200, 400]}]
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {y: 1500}}}
  - name: The standard flank goes round to the enemy's side
    # A wheel, a square, a wheel, three squares and a wheel are 10 Move.
    set: {Blue.orders: [flank], Blue.stats.zoroaster.member_move: 100, Red.at: [1100, 1500]}
    run: {rounds: 1}
    dice: 20 1  2 1 1  1 1 1
    expect: {units: {Blue: {y: 1500}}}

  - name: Maneuver stops at a river
    set: {Blue.orders: [zoroaster.maneuver], field.terrain: [{kind: river, area: [0, 1200, 2200, 200]}]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {y: 1100}}}
  - name: Cross River takes a Battle roll of 20
    set:
      Blue.orders: [zoroaster.cross-river]
      Blue.stats.zoroaster.battle: 4
      field.terrain: &river [{name: Oxus, kind: river, area: [0, 1000, 2200, 200]}]
    run: {rounds: 1}
    dice: 20 1  2 16  1
    expect: {units: {Blue: {y: 1300, morale: 0}}}
  - name: Missing a crossing by 4 costs only the turn
    set: {Blue.orders: [zoroaster.cross-river], field.terrain: *river}
    run: {rounds: 1}
    dice: 20 1  2 16  1
    expect: {units: {Blue: {y: 900, morale: 0}}}
  - name: Missing a crossing by 5 costs a point of morale
    set: {Blue.orders: [zoroaster.cross-river], field.terrain: *river}
    run: {rounds: 1}
    dice: 20 1  2 15  1
    expect: {units: {Blue: {y: 900, morale: -1}}}
  - name: A river may have its own difficulty, and a narrow one still fills a row of squares
    set:
      Blue.orders: [zoroaster.cross-river]
      field.terrain: [{kind: river, area: [0, 1010, 2200, 30], stats: {zoroaster: {difficulty: 5}}}]
    run: {rounds: 1}
    dice: 20 1  2 5  1
    expect: {units: {Blue: {y: 1300}}}
  - name: One roll takes a whole formation across
    battle: &two_at_the_bank
      include: [../drills/parade.yaml]
      field: {size: [2200, 3000], terrain: *river}
      sides:
        - name: West
          units:
            - {name: Blue, like: drilled-fighters, at: [1100, 900], facing: north, orders: [attack]}
            - {name: Green, like: drilled-fighters, at: [1300, 900], facing: north, orders: [zoroaster.cross-river, hold]}
        - {name: East, units: [{name: Red, like: drilled-militia, at: [1100, 2900], facing: south}]}
    run: {rounds: 1}
    dice: 20 1  2 20  1
    expect: {units: {Blue: {y: 1300}, Green: {y: 1300}}}
  - name: A formation has one try at a river in a round
    battle: *two_at_the_bank
    run: {rounds: 1}
    dice: 20 1  6 19  1
    expect: {units: {Blue: {y: 900}, Green: {y: 900}}}
  - name: A unit stops in the water if the far bank is held
    set: {Blue.orders: [attack], Red.at: [1100, 1300], field.terrain: *river}
    run: {rounds: 1}
    dice: 20 1  2 20 1 1  1 1 1
    expect: {units: {Blue: {y: 1100}}}
  - name: A unit goes round by a bridge that is near, and makes no roll
    # It wheels and steps east, wheels and steps north on to the bridge, and goes on three squares.
    set:
      Blue.orders: [attack]
      Red.at: [1300, 2900]
      field.terrain: [{kind: river, area: [0, 1000, 1200, 200]}, {kind: river, area: [1400, 1000, 800, 200]}]
    run: {rounds: 3}
    dice: 20 1  2 1  2 1  2 1
    expect: {units: {Blue: {x: 1300, y: 1700}}}
  - name: A unit finds its way round a friend who blocks it
    battle:
      include: [../drills/parade.yaml]
      field: {size: [2200, 3000]}
      sides:
        - name: West
          units:
            - {name: Blue, like: drilled-fighters, at: [1100, 900], facing: north, orders: [{do: move, to: [1100, 1500]}, hold]}
            - {name: Wall, structure: wall, count: 20, at: [1100, 1100], facing: north}
        - {name: East, units: [{name: Red, like: drilled-militia, at: [1100, 2900], facing: south}]}
    # Three wheels and five squares are 11 Move.
    run: {rounds: 4}
    dice: 20 1  6 1  6 1  6 1  6 1
    expect: {units: {Blue: {x: 1100, y: 1500}}}
  - name: A unit halts on meeting an enemy that it did not see
    battle:
      include: [../drills/parade.yaml]
      field: {size: [2200, 3000]}
      sides:
        - {name: West, units: [{name: Blue, like: drilled-fighters, at: [1100, 900], facing: north, orders: [attack]}]}
        - name: East
          units:
            - {name: Red, like: drilled-militia, at: [1100, 2900], facing: south}
            - {name: Lurkers, like: drilled-militia, at: [1300, 1100], facing: west, hidden: true}
    # The militia strike first from ambush, and hit the flat-footed fighters on an 8. Then no more.
    run: {rounds: 1}
    dice: 20 1  2 8 1  1 1 8
    expect: {units: {Blue: {y: 1100, standing: 495}}}
