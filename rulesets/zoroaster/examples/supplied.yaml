# What the text has no rule for: ambushes, monsters, ships, siege towers and rest.
kind: example
name: Ambushes, monsters, structures and rest
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 2200]}
  sides:
    - {name: West, units: [{name: Blue, like: drilled-militia, at: [1100, 900], facing: north}]}
    - {name: East, units: [{name: Red, like: drilled-fighters, at: [1100, 1100], facing: south}]}
checks:
  - name: Troops in ambush strike first and catch the enemy flat-footed, once
    # Blue's 8 hits AC 18. In the next phase Red strikes first, and Blue's 8 misses.
    set: {Blue.hidden: true}
    run: {rounds: 1}
    dice: 20 1  1 8 1  1 10 8
    expect: {units: {Blue: {standing: 495}, Red: {standing: 495}}}
  - name: Scouts are not caught flat-footed
    set: {Blue.hidden: true, Red.traits: [fearless, scouts]}
    run: {rounds: 1}
    dice: 20 1  1 8 1  1 1 1
    expect: {units: {Red: {standing: 500}}}

  - name: A monster keeps its own hit points, and is exempt from the size rules
    # Two hits of 40, halved, are 40 hit points or 2 men.
    set: {Blue.count: 1, Blue.traits: [monster], Blue.stats.zoroaster.member_damage: 40}
    strike: {by: Blue, at: Red}
    dice: "13"
    expect: {units: {Blue: {unit_hp: 20}, Red: {standing: 498}}}
  - name: A monster casts as a hundred men
    # 4d6 averages 14, and half of it is 7 HP or 35 men. Red fails its save.
    set: {Blue.count: 1, Blue.traits: [monster], Blue.spell: blast, Blue.stats.zoroaster.caster_level: 4}
    strike: {by: Blue, at: Red, order: shoot}
    dice: "1"
    expect: {units: {Red: {standing: 465}}, events: [{step: reflex_save, actor: Red}]}

  - name: A ship needs no roll to enter a river
    set:
      field.terrain: [{kind: river, area: [0, 1000, 2200, 400]}]
      Blue.structure: ship
      Blue.orders: [{do: move, to: [1100, 1300]}]
      Red.at: [1100, 2100]
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {y: 1300}}}
  - name: Men in a siege tower ignore a wall's protection
    set:
      Red.structure: wall
      West.units:
        - {name: Tower, like: drilled-militia, structure: tower, at: [1100, 900], facing: north}
        - {name: Blue, like: drilled-militia, inside: Tower}
    strike: {by: Blue, at: Red}
    dice: "10"
    expect: {events: [{step: hit, values: {hits: 1}, modifiers: {siegecraft: 12}}]}

  - name: Rest returns a hit point a level each day, as a share of the wounded
    # Men of level 1 and 20 hit points: 5 of the 100 on the first day, and 5 of the 95 on the next.
    set: {Blue.starts: {wounded: 100, dead: 10}}
    rest: {days: 2}
    expect: {units: {Blue: {standing: 400, wounded: 90, dead: 10}}}
  - name: Every wounded man returns in time
    set: {Blue.starts: {wounded: 100}}
    rest: {days: 100}
    expect: {units: {Blue: {standing: 500}}}
  - name: A hero heals his level each day
    set: {West.heroes: [{name: Rustam, level: 4, stats: {zoroaster: {member_hp: 30, wounds: 20}}}]}
    rest: {days: 3}
    expect: {units: {Rustam: {wounds: 8}}}
  - name: A fallen hero is up again once he has a hit point
    set: &fallen
      West.heroes: [{name: Rustam, level: 4, starts: {wounded: 1}, stats: {zoroaster: {member_hp: 30, wounds: 38}}}]
    rest: {days: 3}
    expect: {units: {Rustam: {standing: 1, wounds: 26}}}
  - name: Until then he stays down
    set: *fallen
    rest: {days: 2}
    expect: {units: {Rustam: {standing: 0, wounds: 30}}}
