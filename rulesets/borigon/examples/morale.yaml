kind: example
name: Suppression and morale
# At level 0 both sides miss on a 10. A round's dice are the Morale rolls of units that have any
# suppression, and then the attacks.
battle:
  sides:
    - name: West
      units:
        - {name: Red, count: 100, orders: [attack],
           stats: {borigon: {attack_level: 0, defense_level: 0, engaged: 14, weapon_damage: 11, damage_capacity: 0}}}
    - name: East
      units:
        - {name: Blue, count: 100, orders: [attack],
           stats: {borigon: {attack_level: 0, defense_level: 0, damage_capacity: 0}}}
checks:
  - name: A miss still adds 1
    strike: &strike {by: Red, at: Blue}
    dice: 10
    expect: {units: {Blue: {suppression: 1}}}
  - name: Each whole 5% hurt adds 1
    set: {Red.stats.borigon.attack_level: 10}
    strike: *strike
    dice: 10 1 1 10    # 14 in pain
    expect: {units: {Blue: {suppression: 3}}}
  - name: The incapacitated are hurt and lost, and each whole 10% lost adds 1
    set: {Red.stats.borigon.attack_level: 10}
    strike: *strike
    dice: 10 1 6 1
    expect: {units: {Blue: {wounded: 14, suppression: 4}}}
  - name: The steps are counted from the starting strength, cumulatively
    set: {Red.stats.borigon.attack_level: 10, Blue.starts: {wounded: 6}}
    strike: *strike
    dice: 10 1 6 1    # from 6% to 20%: three steps hurt and two lost
    expect: {units: {Blue: {suppression: 6}}}
  - name: Attacks that land together share their steps
    # Their arms differ, so they do not act as a whole.
    battle:
      types:
        - {name: few, count: 40, orders: [attack],
           stats: {borigon: {attack_level: 10, defense_level: 0, engaged: 3, weapon_damage: 11, damage_capacity: 0}}}
      sides:
        - {name: West, units: [{name: Red, like: few}, {name: Pink, like: few, stats: {borigon: {weapon_damage: 12}}}]}
        - name: East
          units:
            - {name: Blue, count: 100, orders: [attack],
               stats: {borigon: {attack_level: 0, defense_level: 0, damage_capacity: 0, engaged: 10}}}
    run: {rounds: 1}
    dice: 10 1 1 10  10 1 1 10  10    # 3% and 3% make one step
    expect: {units: {Blue: {suppression: 3}}}
  - name: Morale less suppression less a d10 is shed
    set: {Red.stats.borigon.suppression: 4}
    run: {rounds: 1}
    dice: 3 10 10    # 10 - 4 - 3 = 3, and then Blue's attack adds 1
    expect: {units: {Red: {suppression: 2}}}
  - name: A failed Morale roll adds nothing
    set: {Red.stats.borigon.suppression: 4}
    run: {rounds: 1}
    dice: 9 10 10
    expect: {units: {Red: {suppression: 5}}}
  - name: At 5 a unit that suppression holds cannot move
    set: {field.gap: 100, Red.stats.borigon.suppression: 5, Blue.orders: [{do: borigon.hold, with: {minutes: 5}}]}
    run: {rounds: 1}
    dice: 10 5
    expect: {units: {Red: {pinned: true}, Blue: {suppression: 0}}}
  - name: At 5 a unit that gets free moves and attacks
    set: {field.gap: 100, Red.stats.borigon.suppression: 5, Blue.orders: [{do: borigon.hold, with: {minutes: 5}}]}
    run: {rounds: 1}
    dice: 10 6 10 10
    expect: {units: {Blue: {suppression: 1}}}
  - name: At 10 a unit that suppression holds cannot defend
    set: {Blue.stats.borigon.suppression: 10, Blue.stats.borigon.defense_level: 5}
    strike: *strike
    dice: 10 9
    absent: [{step: defense}]
    expect: {events: [{step: suppression_to_defend, values: {success: true}}]}
  - name: A 10 always frees it
    set: {Blue.stats.borigon.suppression: 20, Blue.stats.borigon.defense_level: 5}
    strike: *strike
    dice: 10 10 3
    expect: {events: [{step: defense, values: {margin: 2}}]}
  - name: A heroic act needs a suppression roll at any level
    set: {field.gap: 100, Red.stats.borigon.suppression: 2, Red.orders: [charge], Blue.orders: [{do: borigon.hold, with: {minutes: 5}}]}
    run: {rounds: 1}
    dice: 2 10 10 10    # held, so it makes a plain attack of five minutes
    expect: {seconds: 300, events: [{step: suppression_to_charge, values: {success: true}}]}
  - name: Three Morale rolls running at 10 or more break a unit, and its walking wounded flee with it
    set: &failing {Red.stats.borigon.suppression: 10, Red.stats.borigon.walking_wounded: 4}
    run: {rounds: 5}
    dice: 10 10 10  10 10 10 10  10 10
    expect: {winner: East, rounds: 3, units: {Red: {status: routed, standing: 100, wounded: 0, walking_wounded: 4}}}
  - name: By option a share of them is left behind
    set: *failing
    options: {left_behind: 0.75}
    run: {rounds: 5}
    dice: 10 10 10  10 10 10 10  10 10
    expect: {units: {Red: {status: routed, standing: 97, wounded: 3, walking_wounded: 1}}}
  - name: A rout adds nothing to the losses of a unit that is mostly walking wounded
    battle:
      sides:
        - name: Blue
          units:
            - {name: A, like: spearmen, count: 100, orders: [hold],
               stats: {borigon: {walking_wounded: 60, suppression: 25}}}
        - {name: Red, units: [{name: B, count: 100, weapon: unarmed}]}
    run: {seed: 1}
    expect: {winner: Red, units: {A: {status: routed, standing: 100, wounded: 0, walking_wounded: 60}}}
  - name: A wounded hero who is driven from the field is still on his feet
    battle:
      field: {gap: 2000}
      sides:
        - {name: West, heroes: [{name: Ann, orders: [hold], stats: {borigon: {walking_wounded: 1, suppression: 30}}}]}
        - {name: East, units: [{name: Blue, count: 20, orders: [{do: borigon.hold, with: {minutes: 3}}]}]}
    run: {seed: 1}
    expect: {units: {Ann: {status: routed, standing: 1, wounded: 0, walking_wounded: 1}}}
  - name: With break_after 0 nobody breaks
    set: {Red.stats.borigon.suppression: 20}
    options: {break_after: 0}
    run: {rounds: 4}
    dice: 10 10 10  10 10 10 10  10 10 10 10  10 10 10 10
    expect: {units: {Red: {status: fighting}}}
  - name: Of two last units that would break together, only the more suppressed does
    set: {Red.stats.borigon.suppression: 12, Blue.stats.borigon.suppression: 13, Red.starts: {dead: 3}}
    options: &at_once {break_after: 1}
    run: {rounds: 1}
    dice: 10 10
    expect: {winner: West, units: {Red: {status: fighting}}}
  - name: On a tie, the one with more men lost breaks
    set: {Red.stats.borigon.suppression: 12, Blue.stats.borigon.suppression: 12, Red.starts: {dead: 1},
          Blue.stats.borigon.walking_wounded: 50}
    options: *at_once
    run: {rounds: 1}
    dice: 10 10
    expect: {winner: East}
  - name: And then the one with more walking wounded
    set: {Red.stats.borigon.suppression: 12, Blue.stats.borigon.suppression: 12, Blue.stats.borigon.walking_wounded: 1}
    options: *at_once
    run: {rounds: 1}
    dice: 10 10
    expect: {winner: West}
  - name: And then either, at random
    set: {Red.stats.borigon.suppression: 12, Blue.stats.borigon.suppression: 12}
    options: *at_once
    odds: {exact: true}
    expect: {sides: {West: {win: {p: 0.500}}, East: {win: {p: 0.500}}}}
  - name: The fearless are not held, and do not break at 10
    set: {Blue.stats.borigon.suppression: 15, Blue.stats.borigon.defense_level: 1, Blue.traits: [fearless]}
    options: *at_once
    run: {rounds: 1}
    dice: 10 10 10 10
    absent: [{step: suppression_to_defend}]
    expect: {units: {Blue: {status: fighting}}}
  - name: One declaration and one Morale roll serve all the sub-units of a command
    set: {Red.stats.borigon.sub_units: 3, Red.stats.borigon.suppression: 4}
    run: {rounds: 1}
    dice: 3 10 10
    expect: {units: {Red: {suppression: 2}, Blue: {suppression: 1}}}
  - name: A general on the field adds 1 to Morale
    battle:
      sides:
        - name: West
          units:
            - {name: Red, count: 100, orders: [rally], at: [0, 0], stats: {borigon: {suppression: 4}}}
            - {name: Guard, count: 100, orders: [hold], at: [200, 0]}
          heroes: [{name: Ann, leads: Guard, general: true}]
        - {name: East, units: [{name: Blue, count: 100, orders: [hold], at: [0, 500]}]}
    run: {rounds: 1}
    dice: 10
    expect: {events: [{step: morale, actor: Red, modifiers: {general: 1}}]}
