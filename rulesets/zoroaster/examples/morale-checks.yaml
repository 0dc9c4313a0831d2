# Every check with no opponent takes the morale roll modifiers. Blue has Morale 5, and so needs 15
# before them. Nobody rolls opposed morale, as both are fearless unless a check says otherwise.
kind: example
name: Morale checks
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 2200]}
  sides:
    - name: West
      units:
        - {name: Blue, like: drilled-fighters, at: [1100, 900], facing: north, stats: {zoroaster: {morale: 5}}}
        - {name: Reserve, like: drilled-fighters, at: [2100, 100], facing: north}
    - {name: East, units: [{name: Red, like: drilled-militia, at: [1100, 1100], facing: south}]}
checks:
  - name: Double Combat under the General succeeds on 11
    # 15 less his 4.
    set:
      West.heroes: [{name: Shah, level: 5, leads: [Reserve, Blue], general: true, stats: {zoroaster: {battle: 0}}}]
      Blue.orders: [zoroaster.double-combat]
    run: {rounds: 1}
    dice: 20 1  2 11 1 1 1  1 1 1
    expect:
      events:
        - {step: morale_test, actor: Blue, values: {success: true}, modifiers: {led by the General: 4}}
  - name: It fails on 10
    # One short.
    set:
      West.heroes: [{name: Shah, level: 5, leads: [Reserve, Blue], general: true, stats: {zoroaster: {battle: 0}}}]
      Blue.orders: [zoroaster.double-combat]
    run: {rounds: 1}
    dice: 20 1  2 10 1 1  1 1 1
    expect:
      events:
        - {step: morale_test, actor: Blue, values: {success: false}, modifiers: {led by the General: 4}}
  - name: Double Combat with an enemy on the flank fails on 16
    # It needs 17.
    set:
      Blue.orders: [zoroaster.double-combat]
      Blue.facing: east
    run: {rounds: 1}
    dice: 20 1  2 16 1 1  1 1 1
    expect:
      events:
        - {step: morale_test, actor: Blue, values: {success: false}, modifiers: {outflanked: -2}}
  - name: High ground that the enemy in contact shares does not help
    # The home province does, so it needs 13.
    set:
      Blue.orders: [zoroaster.double-combat]
      field.terrain: [{kind: hill, area: [1000, 800, 200, 400]}]
      stats.zoroaster.fought_in: Fars
      Blue.stats.zoroaster.province: Fars
    run: {rounds: 1}
    dice: 20 1  2 12 1 1  1 1 1
    expect:
      events:
        - {step: morale_test, actor: Blue, values: {success: false}, modifiers: {home province: 2}}
  - name: The Rally order takes them
    # Morale 5 of a full 6 needs 11 under the General.
    set:
      West.heroes: [{name: Shah, level: 5, leads: [Reserve, Blue], general: true, stats: {zoroaster: {battle: 0}}}]
      Red.at: [1100, 2100]
      Blue.orders: [rally]
      Blue.stats.zoroaster.full_morale: 6
    run: {rounds: 1}
    dice: 20 1  2 11  1
    expect:
      events:
        - {step: morale_test, actor: Blue, values: {success: true}, modifiers: {led by the General: 4}}
  - name: The Rally phase takes them, and so does a shaken unit's own check
    # Shaken, it needs 17 each time.
    set:
      Blue.stats.zoroaster.shaken: true
      Red.at: [1100, 2100]
      Blue.traits: []
    run: {rounds: 1}
    dice: 20 1  16 1 16  1
    expect:
      events:
        - {step: morale_test, actor: Blue, values: {success: false}, modifiers: {shaken: -2}}
        - {step: morale_test, actor: Blue, values: {success: false}, modifiers: {shaken: -2}}
  - name: A shaken unit with no leader rallies on 15 in its home province
    # The -2 and the +2 cancel.
    set:
      Blue.stats.zoroaster.shaken: true
      Red.at: [1100, 2100]
      stats.zoroaster.fought_in: north
      Blue.stats.zoroaster.province: north
    run: {rounds: 1}
    dice: 20 1  15 1  1
    expect:
      events:
        - {step: morale_test, actor: Blue, values: {success: true}, modifiers: {shaken: -2, home province: 2}}
  - name: The General's second try takes them, high ground included
    # 15 + 2 - 4 - 2 is 11.
    set:
      West.heroes: [{name: Shah, level: 5, leads: [Reserve, Blue], general: true, stats: {zoroaster: {battle: 0}}}]
      Blue.stats.zoroaster.shaken: true
      Red.at: [1100, 2100]
      field.terrain: [{kind: hill, area: [0, 0, 1200, 1000]}]
    run: {rounds: 1}
    dice: 20 1  10 11 1  1
    expect:
      events:
        - {step: morale_test, actor: Blue, values: {success: false}, modifiers: {shaken: -2, led by the General: 4, high ground: 2}}
        - {step: morale_test, actor: Blue, values: {success: true}, modifiers: {shaken: -2, led by the General: 4, high ground: 2}}
  - name: The check for a neighbour's death takes them
    # Red kills Reserve, and Blue needs 17 on difficult ground.
    set:
      Blue.traits: []
      Blue.at: [900, 700]
      Reserve.at: [1100, 900]
      Reserve.stats.zoroaster.unit_hp: 1
      field.terrain: [{kind: rough, area: [800, 600, 200, 200]}]
    options: {formation_morale: true}
    run: {rounds: 1}
    dice: 1 20  1 1 1  1 1 10 16
    expect:
      events:
        - {step: morale_test, actor: Blue, values: {success: false}, modifiers: {difficult ground: -2}}
  - name: The doctrine counts them before it tries Double Combat
    # Morale 2 passes 3 times in 20, and with the General 7, which is over the third that it asks.
    set:
      West.heroes: [{name: Shah, level: 5, leads: [Reserve, Blue], general: true, stats: {zoroaster: {battle: 0}}}]
      Blue.stats.zoroaster.morale: 2
      Blue.orders: []
    run: {rounds: 1}
    dice: 20 1  2 14 1 1 1  1 1 1
    expect: {events: [{step: fury, actor: Blue}]}
