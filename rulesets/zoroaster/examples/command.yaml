# The Battle roll, the command die, and formations.
kind: example
name: Command
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 4000]}
  sides:
    - name: West
      units:
        - {name: Centre, like: drilled-fighters, at: [1100, 900], facing: north, orders: [zoroaster.maneuver, hold]}
        - {name: Wing, like: drilled-fighters, at: [1300, 700], facing: north, orders: [zoroaster.maneuver, hold]}
      heroes:
        - {name: Shah, level: 5, with: Centre, general: true, stats: {zoroaster: {battle: 0}}}
    - {name: East, units: [{name: Red, like: drilled-militia, at: [1100, 3900], facing: south}]}
checks:
  - name: The Generals' Battle skills add to the roll for the first turn
    # 10 + 9 beats 18, so the first command die is West's.
    set: {Shah.stats.zoroaster.battle: 9}
    run: {rounds: 1}
    dice: 10 18  2  1
    expect: {units: {Centre: {y: 1500}}, events: [{step: command_die, actor: Shah}, {step: command_die, actor: East}]}
  - name: The loser of the Battle roll goes second
    run: {rounds: 1}
    dice: 10 11  1  2
    expect: {units: {Centre: {y: 1500}}, events: [{step: command_die, actor: East}, {step: command_die, actor: Shah}]}
  - name: The winner may choose to go second
    set: {Shah.stats.zoroaster.moves_first: false}
    run: {rounds: 1}
    dice: 20 1  1  2
    expect: {events: [{step: command_die, actor: East}, {step: command_die, actor: Shah}]}
  - name: A tie between equals is settled by a coin
    run: {rounds: 1}
    dice: 7 7 2  1  2
    expect: {events: [{step: command_die, actor: East}, {step: command_die, actor: Shah}]}

  - name: Below Battle 10 the command die is d6-1, and may give no orders
    set: {Shah.stats.zoroaster.battle: 9}
    run: {rounds: 1}
    dice: 20 1  1  1
    expect: {units: {Centre: {y: 900}, Wing: {y: 700}}}
  - name: At Battle 10 the command die is d6
    set: {Shah.stats.zoroaster.battle: 10}
    run: {rounds: 1}
    dice: 20 1  1  1
    expect: {events: [{step: command_die, actor: Shah, values: {total: 1}}]}
  - name: At Battle 19 the command die is still d6
    set: {Shah.stats.zoroaster.battle: 19}
    run: {rounds: 1}
    dice: 20 1  6  1
    expect: {events: [{step: command_die, actor: Shah, values: {total: 6}}]}
  - name: At Battle 20 the command die is 2d6
    set: {Shah.stats.zoroaster.battle: 20}
    run: {rounds: 1}
    dice: 20 1  3 4  1
    expect: {events: [{step: command_die, actor: Shah, values: {total: 7}}]}
  - name: At Battle 30 the command die is 3d6
    set: {Shah.stats.zoroaster.battle: 30}
    run: {rounds: 1}
    dice: 20 1  3 4 5  1
    expect: {events: [{step: command_die, actor: Shah, values: {total: 12}}]}
  - name: At Battle 49 the command die is 4d6
    set: {Shah.stats.zoroaster.battle: 49}
    run: {rounds: 1}
    dice: 20 1  1 2 3 4  1
    expect: {events: [{step: command_die, actor: Shah, values: {total: 10}}]}
  - name: At Battle 50 the command die is 5d6
    set: {Shah.stats.zoroaster.battle: 50}
    run: {rounds: 1}
    dice: 20 1  1 2 3 4 5  1
    expect: {events: [{step: command_die, actor: Shah, values: {total: 15}}]}

  - name: Units that touch at a corner are a formation, and share one order
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Centre: {y: 1500}, Wing: {y: 1300}}}
  - name: Units that do not touch need an order each
    set: {Wing.at: [1500, 700]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Centre: {y: 1500}, Wing: {y: 700}}}
  - name: Different orders in one formation are counted apart
    set: {Wing.orders: [zoroaster.march, hold]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Centre: {y: 1500}, Wing: {y: 700}}}
  - name: Only a single unit can turn as it moves
    set: {Wing.orders: &eastward [{do: zoroaster.maneuver, to: [2100, 700]}]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Wing: {x: 1300, y: 700}}}
  - name: With an order of its own it can
    set: {Wing.orders: *eastward}
    run: {rounds: 1}
    dice: 20 1  3  1
    expect: {units: {Wing: {x: 1500, y: 700}}}
  - name: One Reform turns a whole formation
    set: {Centre.facing: east, Wing.facing: east, Centre.orders: [zoroaster.reform], Wing.orders: [zoroaster.reform]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {events: [{step: new_front, actor: Centre}, {step: new_front, actor: Wing}]}
  - name: A General directs no more units than his ranks of Lieutenant General
    set: {Shah.stats.zoroaster.lieutenant_general: 1}
    run: {rounds: 1}
    dice: 20 1  6  1
    expect: {units: {Centre: {y: 1500}, Wing: {y: 700}}}

  - name: A noble may take command of another unit, which gains his Charisma
    set:
      Shah.orders: [{do: zoroaster.lead, target: Wing}]
      Shah.stats.zoroaster.leader_charisma: 3
      Wing.like: imperial-fighters
    run: {rounds: 1}
    dice: 20 1  1  1
    expect: {units: {Shah: {x: 1300, y: 700}, Wing: {morale: 4}}}    # -1 + 3 + 2
  - name: A noble may leave his unit, and then moves with no order
    # He steps out to the left of Centre, and next round advances three squares.
    set: {Shah.orders: [zoroaster.go-alone, zoroaster.maneuver]}
    run: {rounds: 2}
    dice: 20 1  1  1  1  1
    expect: {units: {Shah: {x: 900, y: 1500}, Centre: {y: 900}}}
  - name: One order takes a long line into contact, and each unit fights the one opposite
    # Equals stand in turn from the middle of the line outward, so each faces its own number.
    battle:
      include: [../drills/parade.yaml]
      field: {gap: 200}
      sides:
        - name: West
          units: [{name: Blue, like: drilled-fighters, copies: 12, orders: [charge], stats: {zoroaster: {battle: 19}}}]
        - name: East
          units: [{name: Red, like: drilled-militia, copies: 12, stats: {zoroaster: {battle: -10}}}]
    run: {rounds: 1, seed: 1}
    expect:
      events:
        - {step: rush, actor: Blue 1}
        - {step: rush, actor: Blue 12}
        - {step: hit, actor: Blue 1, target: Red 1}
        - {step: hit, actor: Red 12, target: Blue 12}
