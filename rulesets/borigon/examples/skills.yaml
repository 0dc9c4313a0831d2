kind: example
name: Wounds and powers touch every skill roll
# The sides are too far apart to meet, unless a check says otherwise.
battle:
  field: {gap: 2000}
  sides:
    - name: West
      units: [{name: Red, count: 100, orders: [hold]}]
    - name: East
      units: [{name: Blue, count: 100, orders: [hold], stats: {borigon: {attack_level: 0, defense_level: 0}}}]
checks:
  - name: Wounds hinder Morale
    battle:
      sides:
        - name: Blue
          units: [{name: A, like: spearmen, count: 100, stats: {borigon: {suppression: 3, wound_penalty: 4}}}]
        - {name: Red, units: [{name: B, like: spearmen, count: 100}]}
    run: {rounds: 1, seed: 1}
    expect: {events: [{step: morale, actor: A, inputs: {level: 3}, modifiers: {wounds: -4}}]}    # 10 - 3 - 4
  - name: So a wounded unit sheds less
    set: {Red.stats.borigon.suppression: 4, Red.stats.borigon.wound_penalty: 3}
    run: {rounds: 1}
    dice: 2    # 10 - 4 - 3 - 2 = 1
    expect: {units: {Red: {suppression: 3}}}
  - name: A blessing helps Morale
    battle:
      field: {gap: 2000}
      sides:
        - name: West
          units: [{name: Red, count: 100, orders: [{do: borigon.hold, with: {minutes: 3}}], stats: {borigon: {suppression: 6}}}]
          heroes:
            - {name: Ann, with: Red, orders: [{do: borigon.power, when: powers_used == 0}],
               stats: {borigon: {power_level: 14, command_skill: 0}}}
        - {name: East, units: [{name: Blue, count: 100, orders: [{do: borigon.hold, with: {minutes: 1}}]}]}
    run: {rounds: 3}
    # Her 14 + 1 - 8 - 1 = 6 pays 3 for the area. Morale is then 10 - 6 + 3.
    dice: 1 10 5
    expect: {events: [{step: morale, actor: Red, inputs: {level: 7}, modifiers: {blessing: 3}}], units: {Red: {suppression: 4}}}
  - name: A lone hero's wounds hinder his Morale
    battle:
      field: {gap: 2000}
      sides:
        - {name: West, heroes: [{name: Ann, orders: [hold], stats: {borigon: {walking_wounded: 1, suppression: 2}}}]}
        - {name: East, units: [{name: Blue, count: 20, orders: [hold]}]}
    run: {rounds: 1}
    dice: 10
    expect: {events: [{step: morale, actor: Ann, inputs: {level: 5}}]}    # 10 - 2 - 3

  - name: Wounds hinder Scouting
    set: {Blue.stats.borigon.veil: 1, Red.stats.borigon.scouting: 8, Red.stats.borigon.wound_penalty: 4}
    run: {rounds: 1}
    dice: 1
    expect: {events: [{step: scouting_roll, inputs: {level: 3}}]}    # 8 - 4 - 1
  - name: Whole men scout in place of better scouts who are wounded
    battle:
      field: {gap: 2000}
      sides:
        - name: West
          units:
            - {name: Red, count: 20, orders: [hold], stats: {borigon: {scouting: 8, wound_penalty: 4}}}
            - {name: Green, count: 20, orders: [hold], stats: {borigon: {scouting: 6}}}
        - {name: East, units: [{name: Blue, count: 20, orders: [hold], stats: {borigon: {veil: 1}}}]}
    run: {rounds: 1}
    dice: 1
    expect: {events: [{step: scouting_roll, inputs: {level: 5}}]}    # 6 - 1
  - name: Powers that lie on the scouts help them
    battle:
      ruleset:
        extends: borigon
        modifiers:
          blessing: [{name: omen, when: troops, add: 1}]
          awareness: [{name: far sight, when: troops, add: 2}]
      field: {gap: 2000}
      sides:
        - {name: West, units: [{name: Red, count: 20, orders: [hold], stats: {borigon: {scouting: 4}}}]}
        - {name: East, units: [{name: Blue, count: 20, orders: [hold], stats: {borigon: {veil: 1}}}]}
    run: {rounds: 1}
    dice: 1
    expect: {events: [{step: scouting_roll, inputs: {level: 6}}]}    # 4 - 1 + 1 + 2

  - name: Wounds hinder the reaction that ends surprise
    set: {Red.stats.borigon.surprised: true, Red.stats.borigon.speed_factor: 4, Red.stats.borigon.wound_penalty: 3}
    run: {rounds: 1}
    dice: 4 4
    expect: {events: [{step: reaction, inputs: {level: 3}}], units: {Red: {surprised: true}}}    # 4 + 2 - 3
  - name: But a 1 always ends it
    set: {Red.stats.borigon.surprised: true, Red.stats.borigon.wound_penalty: 7}
    run: {rounds: 1}
    dice: 2 1
    expect: {events: [{step: reaction, values: {success: -1}}, {step: come_to}]}

  - name: The pain of a hero who stands with a unit lasts through its next scene and no longer
    battle: &champions
      sides:
        - name: West
          units: [{name: Red, count: 100, orders: [attack], stats: &feeble {borigon: {attack_level: -9, defense_level: 0, morale: 30}}}]
          heroes:
            - {name: Ann, with: Red, orders: [borigon.duel],
               stats: {borigon: {attack_level: 5, weapon_damage: 6, damage_capacity: 0, command_skill: 0}}}
        - name: East
          units: [{name: Blue, count: 100, orders: [attack], stats: *feeble}]
          heroes:
            - {name: Bob, with: Blue, orders: [borigon.duel],
               stats: {borigon: {attack_level: 0, defense_level: 0, damage_capacity: 0, aid_skill: 3, command_skill: 2}}}
    run: {rounds: 3}
    # Ann's 6 - 1 on a limb is Pain 3, and every other blow misses.
    dice: 10 5 1 1 10 10  10 10 10 10 10 10  10 10 10 10 10 10
    expect:
      events:
        - {step: hit, actor: Bob, inputs: {level: 0}}
        - {step: hit, actor: Bob, inputs: {level: -2}}
        - {step: hit, actor: Bob, inputs: {level: 0}}
  - name: Knocked out, he neither aids nor commands it for one scene, and then comes round
    battle: *champions
    set: {Bob.orders: [borigon.aid]}
    run: {rounds: 3}
    # 6 - 1 on the head is Serious.
    dice: 10 5 10 1 10  10 10 10 10 10  10 10 10 10 10
    expect:
      events:
        - {step: hit, actor: Blue, inputs: {level: -6}}
        - {step: morale, actor: Blue, inputs: {level: 29}}
        - {step: hit, actor: Blue, inputs: {level: -9}}
        - {step: morale, actor: Blue, inputs: {level: 31}}
        - {step: hit, actor: Blue, inputs: {level: -6}}
      units: {Bob: {wound_penalty: 3}}
  - name: An unconscious hero does not defend
    battle: *champions
    set: {Bob.stats.borigon.unconscious: 1, Bob.stats.borigon.defense_level: 9}
    strike: {by: Ann, at: Bob}
    dice: 5 1 10
    expect: {events: [{step: result, values: {success: 0}}]}
  - name: Nor does he finish a power
    battle: *champions
    set: {Ann.orders: [borigon.aid], Bob.orders: [borigon.power], Bob.stats.borigon.power_level: 14,
          Bob.stats.borigon.unconscious: 1}
    run: {rounds: 1}
    dice: 10 10
    absent: [{step: power_roll}]
    expect: {units: {Bob: {unconscious: 0, waking: 0}}}
  - name: A unit whose men are all unconscious does not march
    set: {field.gap: 100, Red.orders: [attack], Red.stats.borigon.unconscious: 100,
          Blue.orders: [{do: borigon.hold, with: {minutes: 5}}]}
    run: {rounds: 1, seed: 1}
    absent: [{step: approach}]
    expect: {seconds: 300}
  - name: A modifier to defense counts toward a hero's bare skill
    battle:
      ruleset: {extends: borigon, modifiers: {defense: [{name: doorway, when: hero, add: 2}]}}
      sides:
        - {name: West, heroes: [{name: Ann, stats: {borigon: {attack_level: 5}}}]}
        - {name: East, heroes: [{name: Bob, stats: {borigon: {defense_level: 6, wound_penalty: 1}}}]}
    strike: {by: Ann, at: Bob}
    dice: 5
    expect: {events: [{step: result, values: {success: -7}}]}    # 5 - 5 - (6 + 2 - 1)
