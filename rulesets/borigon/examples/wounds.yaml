kind: example
name: Wounds and their effects
# A first die of 10 is a result of 0, and a second of 1 gives no repeats. Then come the location and
# protection, and the damage is the weapon's less that last die.
battle:
  sides:
    - name: West
      units:
        - {name: Red, count: 100, orders: [attack],
           stats: {borigon: {attack_level: 10, defense_level: 0, engaged: 10, weapon_damage: 11, damage_capacity: 0}}}
    - name: East
      units:
        - {name: Blue, count: 100, orders: [attack],
           stats: {borigon: {attack_level: 0, defense_level: 0, damage_capacity: 0, morale: 30}}}
checks:
  - name: Pain 1 is -1, and takes nobody out
    strike: &strike {by: Red, at: Blue}
    dice: 10 1 1 10
    expect: {units: {Blue: {wound_penalty: 1, walking_wounded: 0, standing: 100}}}
  - name: Pain 2 is -1
    strike: *strike
    dice: 10 1 1 8
    expect: {events: [{step: damage, values: {wound: pain-2}}], units: {Blue: {wound_penalty: 1}}}
  - name: Pain 3 is -2, and makes no walking wounded
    strike: *strike
    dice: 10 1 1 6
    expect: {units: {Blue: {wound_penalty: 2, walking_wounded: 0}}}
  - name: A Hit is -3, and the men are walking wounded
    strike: *strike
    dice: 10 1 1 4
    expect: {units: {Blue: {wound_penalty: 3, walking_wounded: 10, standing: 100}}}
  - name: A Serious wound is the same
    strike: *strike
    dice: 10 1 1 1
    expect: {events: [{step: damage, values: {wound: serious}}], units: {Blue: {wound_penalty: 3, walking_wounded: 10}}}
  - name: A Major wound is -4, and the men are incapacitated
    strike: *strike
    dice: 10 1 6 1
    expect: {units: {Blue: {wound_penalty: 4, wounded: 10, dead: 0, walking_wounded: 0}}}
  - name: A Serious wound to the head leaves them unconscious, for a further -3
    strike: *strike
    dice: 10 1 10 6
    expect: {units: {Blue: {wound_penalty: 6, walking_wounded: 10, unconscious: 10, standing: 100}}}
  - name: The dead are a further -3
    set: {Red.stats.borigon.weapon_damage: 21, Blue.stats.borigon.wound_penalty: 4}
    strike: *strike
    dice: 10 1 7 1
    expect: {units: {Blue: {wound_penalty: 7, dead: 10}}}
  - name: No wound to a limb kills
    set: {Red.stats.borigon.weapon_damage: 100}
    strike: *strike
    dice: 10 1 1 1
    expect: {events: [{step: damage, values: {wound: catastrophic}}], units: {Blue: {wounded: 10, dead: 0}}}
  - name: A second hit each moves pain to walking wounded
    set: {Blue.count: 5}
    strike: *strike
    dice: 10 1 1 10
    expect: {units: {Blue: {walking_wounded: 5, standing: 5, wound_penalty: 3}}}
  - name: However many the hits, they do not move the incapacitated to dead
    set: {Blue.count: 2}
    strike: *strike
    dice: 10 1 1 10
    expect: {units: {Blue: {wounded: 2, dead: 0}}}
  - name: The unhurt are struck first, and a Hit on the walking wounded incapacitates
    set: {Blue.stats.borigon.walking_wounded: 96}
    strike: *strike
    dice: 10 1 1 4    # 4 fresh men, and 6 again
    expect: {units: {Blue: {wounded: 6, walking_wounded: 94}}}
  - name: Pain does not worsen the walking wounded
    set: {Blue.stats.borigon.walking_wounded: 96}
    strike: *strike
    dice: 10 1 1 10
    expect: {units: {Blue: {wounded: 0, walking_wounded: 96}}}
  # In the runs, each later round starts with Red's and Blue's Morale rolls, and both miss on a 10.
  - name: Pain lasts through the unit's next scene and no longer
    set: {Red.stats.borigon.attack_level: 7}
    run: {rounds: 3}
    dice: 7 1 1 6 10  10 10 10 10  10 10 10 10
    expect:
      events:
        - {step: hit, actor: Blue, inputs: {level: 0}}
        - {step: hit, actor: Blue, inputs: {level: -2}}
        - {step: hit, actor: Blue, inputs: {level: 0}}
  - name: A Hit's penalty lasts the battle, and hinders Morale too
    set: {Red.stats.borigon.attack_level: 7}
    run: {rounds: 3}
    dice: 7 1 1 4 10  10 10 10 10  10 10 10 10
    expect:
      events:
        - {step: morale, actor: Blue, inputs: {level: 24}}   # 30 - (1 + 2) - 3
        - {step: hit, actor: Blue, inputs: {level: -3}}
        - {step: hit, actor: Blue, inputs: {level: -3}}
  - name: The unconscious miss one scene
    set: {Red.stats.borigon.attack_level: 7, Blue.count: 14, Blue.stats.borigon.engaged: 14,
          Blue.stats.borigon.attack_level: 7, Blue.stats.borigon.morale: 40}
    run: {rounds: 2}
    dice: 7 1 10 6 10  10 10 10 1 1 1 10
    expect:
      events: [{step: hit, actor: Blue, inputs: {level: 1}}, {step: result, actor: Blue, values: {hits: 4}}]
      units: {Blue: {wound_penalty: 3}}
  - name: Blows that land together and end the battle leave no walking wounded among the fallen
    # From front and rear, each Red unit's ten hits incapacitate the same ten walking wounded.
    battle:
      field: {size: [1000, 1000]}
      types:
        - {name: red, count: 40, orders: [attack],
           stats: {borigon: {attack_level: 10, defense_level: 0, engaged: 10, weapon_damage: 11, damage_capacity: 0}}}
      sides:
        - name: West
          units:
            - {name: Red, like: red, at: [500, 500], facing: north}
            - {name: Pink, like: red, at: [500, 501.5], facing: south, stats: {borigon: {attack_level: 8}}}
        - name: East
          units:
            - {name: Blue, count: 10, ranks: 1, at: [500, 500], facing: south, orders: [attack],
               stats: {borigon: {attack_level: 0, defense_level: 0, damage_capacity: 0, walking_wounded: 10}}}
    run: {rounds: 1}
    dice: 10 1 1 4  10 1 1 4  10
    expect: {winner: West, units: {Blue: {standing: 0, wounded: 10, walking_wounded: 0}}}
  - name: The penalty applies to the defense
    # 9 - 3 - 4 is a success of 2, which turns the attack's 0 into a quarter.
    set: {Blue.stats.borigon.defense_level: 9, Blue.stats.borigon.wound_penalty: 3}
    strike: *strike
    dice: 10 4 1 10
    expect: {events: [{step: defense, values: {margin: 2}}, {step: result, values: {share: 0.25}}]}
  - name: The penalty applies to a reaction
    # Speed Factor 1, +2 for being busy and -3 leave a level of 0, which even a 1 fails.
    set: {Blue.orders: [borigon.form], Blue.stats.borigon.wound_penalty: 3}
    run: {rounds: 1}
    dice: 1  10 1 1 10
    expect: {events: [{step: reaction, actor: Blue, values: {success: -1}}]}
