kind: example
name: The stronghold battle, die for die
battle: ../../../examples/stronghold.yaml
checks:
  - name: The sheets give the text's levels, ranks and damage
    show: true
    expect:
      units:
        Marines: {attack_level: 8, weapon_damage: 15, damage_capacity: 3}   # 3 + 2 + 3
        Borigonian hunters: {missile_level: 5, missile_damage: 90, shots: 15}   # 2 + 1 + 2; 20 + 10 + 60
        Slavers: {engaged: 12, armor_level: 5, damage_capacity: 5}
        Hunters: {missile_level: 3, missile_damage: 20}
        Hesheriuth: {power_level: 13, missile_level: 7}
        Rikareth: {power_level: 15}
        Buntheor: {attack_level: 14, weapon_damage: 85}
        Ricmenith: {defense_level: 6}

  - name: Each declaration takes the time that the referee gives it
    run: {rounds: 2}
    dice: 1 3 2
    expect:
      events:
        - {step: start, actor: Marines, values: {minutes: 10}}
        - {step: start, actor: Borigonian hunters, values: {minutes: 1}}
        - {step: start, actor: Slavers, values: {minutes: 10}}
        - {step: start, actor: Shamans, values: {declaration: standing}}
        - {step: start, actor: Hunters, values: {declaration: standing}}
        - {step: start, actor: Children, values: {declaration: standing}}
        - {step: start, actor: Hesheriuth, values: {minutes: 2}}
        - {step: start, actor: Buntheor, values: {minutes: 2}}
        - {step: start, actor: Ricmenith, values: {minutes: 5}}
        - {step: start, actor: Rikareth, values: {minutes: 2}}
        - {step: start, actor: Hesheriuth, values: {minutes: 2}}   # his second power
        - {step: start, actor: Rikareth, values: {minutes: 5}}     # taking command
        - {step: start, actor: Marines, values: {minutes: 5}}      # the attack, which makes 15
        - {step: start, actor: Slavers, values: {minutes: 5}}      # moving into position

  - name: The scenes last 2, 8, 2 and 3 minutes, the first being a unit's minute and a hero's
    run: {rounds: 3}
    # A die marked * is one that the rules call for and the text does not give.
    #   Powers            1 3 2
    #   First volley      2, repeats 5, thorax 8, protection 9
    #   Hesheriuth        9, limb 3, protection 9*
    #   Reaction          7
    #   Defenders         4, repeats 4*, limb 5, protection 5*
    #   Second volley     4, joint 6, protection 5*
    #   Hesheriuth        6, limb 3*, protection 5*
    #   Marines           1, the slavers' suppression roll 5*, repeats 5, joint 6, protection 9
    #   Buntheor          5, thorax 8*, protection 5
    dice: &dice 1 3 2  2 5 8 9  9 3 9  7  4 4 5 5  4 6 5  6 3 5  1 5 5 6 9  5 8 5
    expect:
      seconds: 900
      events:
        - {step: unit_clock, values: {minutes: 1}}
        - {step: hero_clock, values: {minutes: 1}}
        - {step: assume_command, actor: Buntheor}
        - {step: unit_clock, values: {minutes: 8}}
        - {step: assume_command, actor: Ricmenith}
        - {step: formed, actor: Marines}
        - {step: hero_clock, values: {minutes: 2}}
        - {step: unit_clock, values: {minutes: 3}}
        - {step: assume_command, actor: Rikareth}
        - {step: formed, actor: Slavers}

  - name: Each of the three powers succeeds by 5 and leaves 1 point
    run: {rounds: 2}
    dice: 1 3 2
    expect:
      events:
        - {step: power_roll, actor: Hesheriuth, inputs: {level: 6}, values: {success: 5}, modifiers: {difficult skill: 1, stress: -8}}
        - {step: shape, actor: Hesheriuth, values: {points: 1}}
        - {step: power_roll, actor: Rikareth, inputs: {level: 8}, values: {success: 5}}
        - {step: shape, actor: Rikareth, values: {points: 1}}
        - step: power_roll
          actor: Hesheriuth
          inputs: {level: 7}
          values: {success: 5}
          modifiers: {familiar stress: -5, power detriment: -2}
        - {step: shape, actor: Hesheriuth, values: {points: 1}}

  - name: The first volley kills 14 with 93 damage and 74 through (printed as 103 and 94)
    run: {rounds: 3}
    dice: *dice
    expect:
      events:
        - step: hit
          actor: Borigonian hunters
          inputs: {level: 5}
          values: {success: 3}
          modifiers: {into a mass: 2, on the move: -3, awareness: 1}
        - {step: repeat_hits, values: {hits: 1}}
        - {step: hit_location, values: {location: thorax}}
        - {step: damage, values: {hits: 14, dealt: 93, protection: 19, through: 74, wound: dead}}
        - {step: casualties, values: {dead: 14}}
        # The attack's 1 makes 17: 14 of 24 is eleven steps of 5% and five of 10%.
        - {step: shock, values: {attack: 1, steps: 16}}
        - {step: suppression, values: {target.suppression: 17}}

  - name: Hesheriuth's first shot is a quarter success in the arm
    run: {rounds: 3}
    dice: *dice
    expect:
      events:
        - {step: hit, actor: Hesheriuth, inputs: {level: 7}, values: {success: -2}}
        - {step: result, actor: Hesheriuth, values: {share: 0.25}}
        - {step: hit_location, actor: Hesheriuth, values: {location: limb}}
        - {step: toll, actor: Hesheriuth, values: {pained: 1, incapacitated: 0}}

  - name: The defenders react, hit in full with Rikareth's blessing (printed as a quarter), and do no harm
    run: {rounds: 3}
    dice: *dice
    expect:
      events:
        - {step: reaction, actor: Hunters, values: {success: 0}, modifiers: {on guard: 5}}
        - {step: guard, values: {ward: 1}}
        - {step: hit, actor: Hunters, inputs: {level: 4}, values: {success: 0}, modifiers: {downhill: 1, blessing: 1}}
        - {step: result, actor: Hunters, values: {share: 1, hits: 25}}
        - {step: hit_location, actor: Hunters, values: {location: limb}}
        - {step: damage, actor: Hunters, values: {dealt: 20, protection: 69, through: 0}}   # 1 + 3 + 60 + 5
      units:
        Borigonian hunters: {standing: 15, walking_wounded: 0, suppression: 1}

  - name: The second volley is at level 3 and Hesheriuth at 5 (printed as 2 and 3), so both are halves
    run: {rounds: 3}
    dice: *dice
    expect:
      events:
        - step: hit
          actor: Borigonian hunters
          inputs: {level: 3}
          values: {success: -1}
          modifiers: {fortress: -5, crowded walls: 3}
        - {step: hit_location, values: {location: joint}}
        - {step: casualties, actor: Borigonian hunters, values: {wounded: 8}}   # half of 15
        - {step: hit, actor: Hesheriuth, inputs: {level: 5}, values: {success: -1}}
        - {step: casualties, actor: Hesheriuth, values: {wounded: 1}}
      units:
        Hunters: {standing: 16, wounded: 9, dead: 0}

  - name: The marines' 38 hits fall three each on ten slavers (printed as twelve), and Pain 3 rises to incapacitated
    run: {rounds: 3}
    dice: *dice
    expect:
      events:
        - {step: hit, actor: Marines, inputs: {level: 4}, values: {success: 3}, modifiers: {uphill: -5, awareness: 1}}
        - {step: result, actor: Marines, values: {hits: 40}}
        - {step: repeat_hits, actor: Marines, values: {hits: 2}}
        - {step: hit_location, actor: Marines, values: {location: joint}}
        - {step: damage, actor: Marines, values: {hits: 38, dealt: 21, protection: 19, through: 2, wound: pain-3}}
        - {step: toll, actor: Marines, values: {struck: 10, hits_each: 3, incapacitated: 10}}
      units:
        Marines: {standing: 71, engaged: 40}
        Slavers: {standing: 0, wounded: 10, dead: 14, status: destroyed}

  - name: Buntheor's 91 is halved to 45.5 against 77 (printed as 101, 61 and 87), and Ricmenith is unhurt
    run: {rounds: 3}
    dice: *dice
    expect:
      events:
        - {step: hit, actor: Buntheor, inputs: {level: 10}, values: {success: 5}, modifiers: {uphill: -5}}
        - {step: result, actor: Buntheor, values: {success: -1, share: 0.5}}
        - {step: damage, actor: Buntheor, values: {full: 91, dealt: 45.5, protection: 77, through: 0}}
      units:
        Ricmenith: {standing: 1, walking_wounded: 0}
