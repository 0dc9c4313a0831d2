kind: example
name: Ground, charges, flanks and pursuit
# A plain hit takes 10 - 5 men. In most checks 15 hits, and 2 fails to defend.
battle:
  field: {size: [1000, 1000]}
  sides: &sides
    - name: Red
      units:
        - {name: Raiders, count: 150, at: [500, 460], facing: north, stats: {fangs: {tactics: 10, damage: 10, armor: 5}}}
    - name: Blue
      units:
        - {name: Guards, count: 150, at: [500, 500], facing: south, stats: {fangs: {tactics: 10, damage: 10, armor: 5}}}
checks:
  - name: Cover adds 1 to armor
    battle:
      field: {size: [1000, 1000], terrain: [{name: Hedge, kind: cover, area: [400, 490, 200, 100]}]}
      sides: *sides
    strike: &raid {by: Raiders, at: Guards}
    dice: 15 2
    expect: {units: {Guards: {standing: 146}}}
  - name: Height adds 1 to armor
    battle:
      field: {size: [1000, 1000], terrain: [{name: Knoll, kind: hill, area: [400, 495, 200, 100]}]}
      sides: *sides
    strike: *raid
    dice: 15 2
    expect: {units: {Guards: {standing: 146}}}
  - name: On one hill, the unit nearer the summit has the height
    battle: &down
      field: {size: [1000, 1000], terrain: [{name: Down, kind: hill, area: [400, 450, 200, 200]}]}
      sides: *sides
    strike: *raid
    dice: 15 2
    expect: {units: {Guards: {standing: 146}}}
  - name: Those below it have none
    battle: *down
    strike: {by: Guards, at: Raiders}
    dice: 15 2
    expect: {units: {Raiders: {standing: 145}}}
  - name: Cover and height add up, as on a wall
    strike: *raid
    set: {Guards.structure: wall}
    dice: 15 2
    expect: {units: {Guards: {standing: 147}}}
  - name: A ram adds 3 against a structure
    strike: *raid
    set: {Guards.structure: gate, Raiders.structure: ram}
    dice: 15 2
    expect: {units: {Guards: {standing: 144}}}
  - name: Nobody has the advantage of height over flyers
    strike: *raid
    set: {Guards.structure: wall, Raiders.traits: [flying]}
    dice: 15 2
    expect: {units: {Guards: {standing: 146}}}

  - name: A charge adds 1 to damage
    strike: &charge {by: Raiders, at: Guards, order: charge}
    dice: 15 2
    expect: {units: {Guards: {standing: 144}}}
  - name: Horses add 1 to the attack in a charge
    strike: *charge
    set: {Raiders.mount: horse}
    dice: 9 2
    expect: {units: {Guards: {standing: 144}}}
  - name: Charging foot have no such bonus
    strike: *charge
    dice: "9"
    expect: {units: {Guards: {standing: 150}}}
  - name: Nor have horses that do not charge
    strike: *raid
    set: {Raiders.mount: horse}
    dice: "9"
    expect: {units: {Guards: {standing: 150}}}

  # The raiders miss with a 2, and the guards strike.
  - name: Setting against a charge adds 1 to damage
    run: {rounds: 1}
    set: {Raiders.orders: [charge], Guards.orders: [fangs.set]}
    dice: 2 15 2
    expect: {units: {Raiders: {standing: 144}}}
  - name: Setting counts only against a charge
    run: {rounds: 1}
    set: {Raiders.orders: [attack], Guards.orders: [fangs.set]}
    dice: 2 15 2
    expect: {units: {Raiders: {standing: 145}}}
  - name: Horsemen cannot set
    run: {rounds: 1}
    set: {Raiders.orders: [charge], Guards.orders: [fangs.set, hold], Guards.mount: horse, Guards.weapon: spear}
    dice: 2 15 2
    expect: {units: {Raiders: {standing: 145}}}
  - name: Spearmen with no orders set against horse
    run: {rounds: 1}
    set: {Raiders.mount: horse, Guards.weapon: spear}
    dice: 2 15 2
    expect: {units: {Raiders: {standing: 144}}}

  - name: The shieldless side adds 1 to damage
    strike: *raid
    set: {Guards.facing: east}
    dice: 15 2
    expect: {units: {Guards: {standing: 144}}}
  - name: The shield side adds nothing
    strike: *raid
    set: {Guards.facing: west}
    dice: 15 2
    expect: {units: {Guards: {standing: 145}}}
  - name: The rear adds 2 to damage
    strike: *raid
    set: {Guards.facing: north}
    dice: 15 2
    expect: {units: {Guards: {standing: 143}}}
  - name: The rear helps missiles too
    strike: {by: Raiders, at: Guards, order: shoot}
    set: {Guards.facing: north, Raiders.missile: longbow}
    dice: 15 2
    expect: {units: {Guards: {standing: 143}}}

  # Round 1: the horse take 10 - 6, the foot miss, and break. Round 2: they take 10 + 2 - 5.
  - name: Fleeing troops can be pursued, are struck from behind, and lose their shields
    battle:
      field: {size: [1000, 3000]}
      sides:
        - name: Red
          units:
            - {name: Horse, count: 50, mount: horse, at: [500, 500], facing: north}
        - name: Blue
          units:
            - {name: Foot, count: 40, armor: scale, shield: true, at: [500, 500], facing: south}
            - {name: Camp, count: 40, at: [500, 2500], facing: south, orders: [hold]}
    run: {rounds: 2}
    dice: 15 2 2 2  15 2
    expect: {units: {Foot: {standing: 29, status: routed}}}

  - {name: The referee may rule cover, set: {Guards.stats.fangs.in_cover: true}, strike: *raid, dice: 15 2,
     expect: {units: {Guards: {standing: 146}}}}
  - {name: Or height, set: {Guards.stats.fangs.on_height: true}, strike: *raid, dice: 15 2,
     expect: {units: {Guards: {standing: 146}}}}
  - name: Two units that are both ruled high are level
    set: {Guards.stats.fangs.on_height: true, Raiders.stats.fangs.on_height: true}
    strike: *raid
    dice: 15 2
    expect: {units: {Guards: {standing: 145}}}
  - {name: He may rule the shieldless side, set: {Guards.stats.fangs.outflanked: true}, strike: *raid, dice: 15 2,
     expect: {units: {Guards: {standing: 144}}}}
  - name: Or the rear, which replaces it
    set: {Guards.stats.fangs.outflanked: true, Guards.stats.fangs.taken_in_rear: true}
    strike: *raid
    dice: 15 2
    expect: {units: {Guards: {standing: 143}}}
