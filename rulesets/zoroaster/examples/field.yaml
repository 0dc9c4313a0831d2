# Deployment, strongholds and victory points.
kind: example
name: The field
battle:
  include: [../drills/parade.yaml]
  field: {size: [1000, 2000]}
  sides:
    - {name: West, units: [{name: Blue, like: drilled-fighters}]}
    - {name: East, units: [{name: Red, like: drilled-militia}]}
checks:
  - name: A gap of 0 deploys in contact
    run: {rounds: 1}
    dice: 20 1  1 10 1  1 1 1
    expect: {units: {Blue: {x: 500, y: 900}, Red: {x: 500, y: 1100, standing: 495}}}
  - name: Each 200 m of gap is one empty square
    set: {field.gap: 400}
    run: {rounds: 1}
    dice: 20 1  1  1
    expect: {units: {Blue: {y: 700}, Red: {y: 1300}}}
  - name: Placed units snap to squares, and a corner is not contact
    set: {Blue.at: [410, 590], Red.at: [799, 601]}
    run: {rounds: 1}
    dice: 20 1  1  1
    expect: {units: {Blue: {x: 500, y: 500}, Red: {x: 700, y: 700}}}
  - name: One unit stands in a square, and a newcomer steps aside to where he lay
    battle:
      include: [../drills/parade.yaml]
      field: {size: [1000, 2000]}
      sides:
        - name: West
          units:
            - {name: Aside, like: drilled-fighters, at: [450, 300], facing: north}
            - {name: Blue, like: drilled-fighters, at: [500, 300], facing: north}
            - {name: Late, like: drilled-fighters, at: [510, 300], facing: north, arrives: 2}
        - {name: East, units: [{name: Red, like: drilled-militia, at: [500, 1900], facing: south}]}
    run: {rounds: 2}
    dice: 20 1  1  1  1  1
    expect: {units: {Blue: {x: 500, y: 300}, Aside: {x: 300, y: 300}, Late: {x: 700, y: 300}}}

  - name: A unit on a victory point takes it with a Battle roll against its DC
    battle: &shrine
      include: [../drills/parade.yaml]
      field:
        size: [1000, 2000]
        objectives: [{name: Shrine, at: [500, 900], stats: {zoroaster: {dc: 15}}}]
      sides:
        - name: West
          units: [{name: Blue, like: drilled-fighters, at: [500, 900], facing: north, stats: {zoroaster: {battle: 4}}}]
        - {name: East, units: [{name: Red, like: drilled-militia, at: [500, 1900], facing: south}]}
    set: {West.wins: {take: Shrine}}
    run: {rounds: 2}
    dice: 20 1  1 10  1  1 11  1
    expect: {winner: West, end: objective, rounds: 2}
  - name: A victory point's effects are modifiers for its holder
    # In the second turn Blue hits on a 9, and Red's 11 misses.
    battle: *shrine
    set: {Shrine.stats.zoroaster.attack_bonus: 1, Shrine.stats.zoroaster.ac_bonus: 2, Red.at: [500, 1100]}
    run: {rounds: 1}
    dice: 20 1  1 9 1 11  1 9 11
    expect: {units: {Blue: {standing: 500}, Red: {standing: 495}}}
  - name: A victory point can add to morale rolls
    battle: *shrine
    set: {Shrine.stats.zoroaster.morale_bonus: 3, Red.at: [500, 1100], Red.like: mortal}
    run: {rounds: 1}
    dice: 20 1  1 1 1 10 10 11  1 1 1 13 10
    expect: {events: [{step: morale_reply, actor: Blue, values: {total: 13}, modifiers: {victory points: 3}}]}

  - name: A stronghold adds to its crew's HP and AC
    battle: &keep
      include: [../drills/parade.yaml]
      field: {size: [1000, 2000]}
      sides:
        - name: West
          units: [{name: Blue, like: drilled-fighters, at: [500, 900], facing: north}]
        - name: East
          units:
            - {name: Keep, like: drilled-militia, count: 100, structure: gate, at: [500, 1100], facing: south,
               stats: {zoroaster: {member_ac: 12}}}
            - {name: Red, like: drilled-militia, inside: Keep}
    show: true
    expect: {units: {Keep: {unit_hp: 44, unit_ac: 20}}}    # 20 + 3 x 8, and 12 + 8
  - name: A stronghold strikes first, and takes the blows meant for its garrison
    # The dice are the keep's, Blue's and the garrison's. 100 x 43 / 44 leaves 98 of the crew.
    battle: *keep
    set: {Blue.orders: [{do: attack, target: Red}]}
    run: {rounds: 1}
    dice: 20 1  1 13 10 16  1 1 1 1
    expect: {units: {Blue: {standing: 475}, Keep: {standing: 98}, Red: {standing: 500}}}
  - name: A garrison is exposed when its stronghold falls
    battle: *keep
    set: {Keep.stats.zoroaster.unit_hp: 1}
    run: {rounds: 1}
    dice: 20 1  1 1 10 1  1 10 1
    expect: {units: {Keep: {status: destroyed}, Red: {standing: 495}}}
  - name: A ram ignores a stronghold's protection
    battle: *keep
    set: {Blue.structure: ram}
    strike: {by: Blue, at: Keep}
    dice: "2"
    expect: {events: [{step: hit, values: {hits: 1}, modifiers: {siegecraft: 8}}]}
