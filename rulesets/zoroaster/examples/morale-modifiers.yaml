# Each modifier to the opposed morale roll. Red has Morale 0 and rolls 10, and Blue rolls what ties
# with the modified total, so any other modifier would move somebody and spoil the dice that follow.
# A turn's dice are the command die, the attacks, and the morale rolls with the moving side's first.
kind: example
name: Morale modifiers
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 2200]}
  sides:
    - {name: West, units: [{name: Blue, like: mortal-fighters, at: [1100, 900], facing: north}]}
    - name: East
      units:
        - {name: Red, like: mortal, at: [1100, 1100], facing: south}
        - {name: Escort, like: mortal, at: [100, 2100], facing: south}
checks:
  - name: A leader of the opposite alignment gives -2
    set:
      East.heroes: [{name: Khan, level: 1, leads: [Escort, Red], stats: {zoroaster: {battle: 0, alignment: chaotic-evil}}}]
      Red.stats.zoroaster.alignment: lawful-good
    run: {rounds: 1}
    dice: 20 1  1 1 1 8 10  1 1 1 10 8
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 8}, modifiers: {opposite alignment: -2}}]}
  - name: A leader of a merely different alignment gives nothing
    set:
      East.heroes: [{name: Khan, level: 1, leads: [Escort, Red], stats: {zoroaster: {battle: 0, alignment: lawful-neutral}}}]
      Red.stats.zoroaster.alignment: lawful-good
    run: {rounds: 1}
    dice: 20 1  1 1 1 10 10  1 1 1 10 10
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 10}}]}
  - name: A leader of the home house gives +2
    set:
      East.heroes: [{name: Khan, level: 1, leads: [Escort, Red], stats: {zoroaster: {battle: 0, house: Sasan}}}]
      Red.stats.zoroaster.house: Sasan
    run: {rounds: 1}
    dice: 20 1  1 1 1 12 10  1 1 1 10 12
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 12}, modifiers: {home house: 2}}]}
  - name: So does an army of the home house, with no leader
    set: {East.stats.zoroaster.army_house: Sasan, Red.stats.zoroaster.house: Sasan}
    run: {rounds: 1}
    dice: 20 1  1 1 1 12 10  1 1 1 10 12
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 12}, modifiers: {home house: 2}}]}
  - name: Fighting in the home province gives +2, with no leader
    set: {stats.zoroaster.fought_in: Fars, Red.stats.zoroaster.province: Fars, Blue.stats.zoroaster.province: Media}
    run: {rounds: 1}
    dice: 20 1  1 1 1 12 10  1 1 1 10 12
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 12}, modifiers: {home province: 2}}]}
  - name: Abroad, a leader of the home province gives nothing
    set:
      stats.zoroaster.fought_in: Media
      East.heroes: [{name: Khan, level: 1, leads: [Escort, Red], stats: {zoroaster: {battle: 0, province: Fars}}}]
      Red.stats.zoroaster.province: Fars
    run: {rounds: 1}
    dice: 20 1  1 1 1 10 10  1 1 1 10 10
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 10}}]}
  - name: Where the battle names no province, a leader of the home province gives +2
    set:
      East.heroes: [{name: Khan, level: 1, leads: [Escort, Red], stats: {zoroaster: {battle: 0, province: Fars, house: Sasan}}}]
      Red.stats.zoroaster.province: Fars
      Red.stats.zoroaster.house: Karen
    run: {rounds: 1}
    dice: 20 1  1 1 1 12 10  1 1 1 10 12
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 12}, modifiers: {home province: 2}}]}
  - name: Being led by a noble gives +4
    set:
      East.heroes: [{name: Khan, level: 2, leads: [Escort, Red], stats: {zoroaster: {battle: 0}}}]
    run: {rounds: 1}
    dice: 20 1  1 1 1 14 10  1 1 1 10 14
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 14}, modifiers: {led by a noble: 4}}]}
  - name: Being led by the General gives +4, and no more for his being a noble
    set:
      East.heroes: [{name: Khan, level: 2, leads: [Escort, Red], general: true, stats: {zoroaster: {battle: 0}}}]
    run: {rounds: 1}
    dice: 20 1  1 1 1 14 10  1 1 1 10 14
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 14}, modifiers: {led by the General: 4}}]}
  - name: A charge by fighters gives -2, in that turn only
    set:
      Blue.at: [1100, 500]
      Blue.orders: [charge]
    run: {rounds: 1}
    dice: 20 1  2 1 1 8 10  1 1 1 10 10
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 8}, modifiers: {charged by fighters: -2}}]}
  - name: A charge by cavalry gives -4
    set:
      Blue.at: [1100, 500]
      Blue.orders: [charge]
      Blue.stats.zoroaster.unit_types: [fighter, cavalry]
      Blue.stats.zoroaster.morale: 0
    run: {rounds: 1}
    dice: 20 1  2 1 1 6 10  1 1 1 10 10
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 6}, modifiers: {charged by cavalry: -4}}]}
  - name: A charge by militia gives nothing
    set:
      Blue.at: [1100, 500]
      Blue.orders: [charge]
      Blue.like: mortal
      Red.like: mortal-fighters
    run: {rounds: 1}
    dice: 20 1  2 1 1 10 10  1 1 1 10 10
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 10}}]}
  - name: An attack from the rear gives -4
    set:
      Red.facing: north
    run: {rounds: 1}
    dice: 20 1  1 1 1 6 10  1 1 1 10 6
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 6}, modifiers: {attacked from the rear: -4}}]}
  - name: A unit on the flank gives -2
    set:
      Red.facing: east
    run: {rounds: 1}
    dice: 20 1  1 1 1 8 10  1 1 1 10 8
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 8}, modifiers: {outflanked: -2}}]}
  - name: A unit on each flank gives -4
    set:
      Red.facing: east
      West.units:
        - {name: Blue, like: mortal-fighters, at: [1100, 900], facing: north}
        - {name: Horse, like: mortal, at: [1100, 1300], facing: south, stats: {zoroaster: {unit_types: [cavalry], morale: 0}}}
    run: {rounds: 1}
    dice: 20 1  1 1 1 1 6 10 6 10  1 1 1 1 6 10 10 6
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 6}, modifiers: {outflanked: -4}}]}
  - name: High ground gives +2
    set:
      field.terrain: [{kind: hill, area: [1000, 1000, 200, 200]}]
    run: {rounds: 1}
    dice: 20 1  1 1 1 12 10  1 1 1 10 12
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 12}, modifiers: {high ground: 2}}]}
  - name: High ground that the enemy shares gives nothing
    set:
      field.terrain: [{kind: hill, area: [1000, 800, 200, 400]}]
    run: {rounds: 1}
    dice: 20 1  1 1 1 10 10  1 1 1 10 10
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 10}}]}
  - name: Difficult ground gives -2
    set:
      field.terrain: [{kind: rough, area: [1000, 1000, 200, 200]}]
    run: {rounds: 1}
    dice: 20 1  1 1 1 8 10  1 1 1 10 8
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 8}, modifiers: {difficult ground: -2}}]}
  - name: Being shaken gives -2
    # The second turn opens with a failed Rally roll.
    set:
      Red.stats.zoroaster.shaken: true
    run: {rounds: 1}
    dice: 20 1  1 1 1 8 10  1 1 1 1 10 8
    expect: {events: [{step: morale_reply, actor: Red, values: {total: 8}, modifiers: {shaken: -2}}]}
