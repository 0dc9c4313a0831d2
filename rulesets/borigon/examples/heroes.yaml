kind: example
name: Heroes and monsters
# At level 0 the units miss on a 10.
battle:
  sides:
    - name: West
      units:
        - {name: Red, count: 100, orders: [attack], stats: {borigon: {attack_level: 0, defense_level: 0}}}
      heroes:
        - name: Ann
          with: Red
          stats:
            borigon: {aid_skill: 3, command_skill: 2, rally_level: 8, attack_level: 10, defense_level: 6,
                      weapon_damage: 17, damage_capacity: 3}
    - name: East
      units:
        - {name: Blue, count: 100, orders: [attack], stats: {borigon: {attack_level: 0, defense_level: 0}}}
checks:
  - name: A hero adds one skill to his unit's attack and defense
    set: {Red.stats.borigon.defense_level: 1}
    run: {rounds: 1}
    dice: 10 10 10
    expect:
      events: [{step: hit, actor: Red, inputs: {level: 3}}, {step: defense, inputs: {level: 4}}]
  - name: A hero's command adds to Morale
    set: {Red.stats.borigon.suppression: 4}
    run: {rounds: 1}
    dice: 10 10 10
    expect: {events: [{step: morale, inputs: {level: 8}, modifiers: {heroes: 2}}]}
  - name: A hero who rallies takes his own success off the suppression, and gives no aid
    set: {Red.stats.borigon.suppression: 9}
    run: {rounds: 1}
    dice: 2 10 10 10    # 9 - 6, and 1 for Blue's attack
    expect: {events: [{step: hit, actor: Red, inputs: {level: 0}}], units: {Red: {suppression: 4}}}
  - name: A hero leads a charge that suppression cannot hold
    set: {field.gap: 100, Red.stats.borigon.suppression: 9, Ann.orders: [borigon.lead-charge], Blue.orders: [borigon.defend]}
    run: {rounds: 1}
    dice: 10 10 10    # Morale, Blue's reaction, and the attack
    absent: [{step: suppression_to_move}]
    expect: {seconds: 120, events: [{step: hit, actor: Red, modifiers: {charge: 1, heroes: 3}}]}
  - name: A hero who fights in person strikes one man, and a half success halves the damage
    set: {Ann.orders: [attack], Ann.stats.borigon.attack_level: 9}
    run: {rounds: 1}
    dice: 10  10 7 1  10    # 20 / 2 - 4 on the thorax is a Hit
    expect:
      events: [{step: damage, actor: Ann, values: {dealt: 10, wound: hit}}]
      units: {Blue: {walking_wounded: 1, wound_penalty: 0}}
  - name: A hero defends with his bare skill, and a mob is at +5 to hit and to damage
    strike: &mob {by: Blue, at: Ann}
    dice: 1 1 10    # 5 - 1 - 6
    expect:
      events:
        - {step: result, values: {success: -2}}
        - {step: damage, values: {hits: 4, dealt: 18}}
      units: {Ann: {standing: 0, wounded: 1}}
  - name: By option a hero rolls his defense
    options: {hero_defense: rolled}
    strike: *mob
    dice: 10 4
    expect: {events: [{step: defense, values: {margin: 2}}]}
  - name: A hero alone acts in the hero scene, after the units
    set: {Ann.orders: [{do: borigon.mission, with: {minutes: 1}}]}
    run: {rounds: 1}
    dice: 10 10  10 1 10
    expect:
      seconds: 360
      events: [{step: sent}, {step: hit, actor: Red}, {step: hero_clock, values: {minutes: 1}}, {step: hit, actor: Ann}]
  - name: A hero takes detached men on a special mission, in command of them
    set: {Red.stats.borigon.sub_units: 1, Ann.orders: [{do: borigon.mission, with: {men: 10}}]}
    run: {rounds: 1}
    dice: 10 10
    expect:
      events: [{step: sent}, {step: send_off, actor: Ann}]
      units: {Red: {detached: 1, engaged: 25}}    # the 90 who stay keep the front of 25
  - name: A hero cannot take command from a leader who is able
    battle:
      field: {gap: 2000}
      sides:
        - name: West
          units: [{name: Red, count: 100}]
          heroes: [{name: Ann, leads: Red}, {name: Bob, with: Red, orders: [borigon.command]}]
        - {name: East, units: [{name: Blue, count: 100, orders: [hold]}]}
    run: {rounds: 4}
    absent: [{step: assume_command}]
    expect: {seconds: 480}
  - name: A power's effect expires
    set:
      Ann.stats.borigon.power_level: 14
      Ann.orders: [{do: borigon.power, when: powers_used == 0}, attack]
      Ann.stats.borigon.attack_level: 0
      Red.orders: [{do: borigon.attack, with: {minutes: 30}}]
      Blue.orders: [{do: borigon.attack, with: {minutes: 30}}]
    run: {rounds: 4}
    # She succeeds by 6 in the hero scene at minute 30, and pays 3 for the area.
    dice: 10 10 1  10 10 10 10 10  10 10 10 10 10  10 10 10 10 10
    expect:
      events:
        - {step: shape, values: {points: 3}}
        - {step: hit, actor: Red, inputs: {level: 3}}
        - {step: hit, actor: Red, inputs: {level: 0}}
  - name: A monster strikes as many men, and takes as many hits to feel one
    set: {Blue.count: 1, Blue.level: 16, Blue.build: huge, Blue.traits: [monster], Red.stats.borigon.attack_level: 7}
    strike: {by: Red, at: Blue}
    dice: 10 1 1 10    # 24 hits, on a creature worth 16 / 2 + 2 men
    expect: {events: [{step: damage, values: {hits: 3}}], units: {Blue: {engaged: 10}}}
  - name: A hero's attack adds a whole level of suppression to a kutre
    set: {Blue.count: 36, Ann.stats.borigon.attack_level: 0}
    strike: {by: Ann, at: Blue}
    dice: 10
    expect: {units: {Blue: {suppression: 1}}}
  - name: It takes three of them to add one to a hundred men
    set: {Ann.orders: [attack], Ann.stats.borigon.attack_level: 0}
    run: {rounds: 3}
    dice: 10 10 10  10 10 10 10 10  10 10 10 10 10
    expect: {units: {Blue: {suppression: 4}}}    # and three from Red
  - name: A hero among men without bows shoots in hero scenes, in his own time
    set: {field.gap: 100, Ann.missile: longbow, Ann.orders: [shoot], Ann.stats.borigon.missile_level: 0,
          Red.orders: &wait [{do: borigon.hold, with: {minutes: 3}}], Blue.orders: *wait}
    run: {rounds: 2}
    dice: 10 10    # she is due at minutes 2 and 5, and the units at 3 and 6
    expect: {events: [{step: hit, actor: Ann}, {step: hit, actor: Ann}]}
  - name: A hero changes unit in the time that the walk takes, and aids his new one
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: West
          units:
            - {name: Red, count: 100, at: [100, 100], orders: [hold]}
            - {name: Green, count: 100, at: [410, 100], orders: [hold]}
          heroes: [{name: Ann, with: Red, orders: [{do: borigon.join, target: Green}]}]
        - {name: East, units: [{name: Blue, count: 100, at: [500, 900], orders: [hold]}]}
    run: {rounds: 2}
    expect:
      events:
        - {step: start, actor: Ann, values: {minutes: 3}}
        - {step: change_unit, actor: Ann}
        - {step: own_choice, actor: Ann, values: {order: aid}}
  - name: Heroes in personal combat suppress nobody
    battle: &duel
      sides:
        - name: West
          heroes: [{name: Ann, stats: {borigon: {attack_level: 10, weapon_damage: 2, damage_capacity: 0}}}]
        - name: East
          heroes: [{name: Bob, stats: {borigon: {attack_level: 0, defense_level: 5, damage_capacity: 0}}}]
    strike: {by: Ann, at: Bob}
    dice: 5 1 1    # 2 - 1 on a limb is Pain 1
    expect: {units: {Bob: {suppression: 0, wound_penalty: 1, walking_wounded: 0}}}
  - name: A hero's second graze wounds him, his third fells him, and wounds lower his defense
    battle: *duel
    run: {rounds: 3}
    dice: 5 1 1 10  6 1 1 10  8 1 1 10    # results of 0, against defenses of 5, 4 and 2
    expect:
      winner: West
      events:
        - {step: toll, values: {pained: 1}}
        - {step: toll, values: {newly_walking: 1}}
        - {step: toll, values: {incapacitated: 1}}
  - name: A duel is solved exactly, and its blows land together
    battle:
      sides:
        - {name: West, heroes: [{name: Ann, level: 3, stats: {borigon: {attack_level: 30, weapon_damage: 200}}}]}
        - {name: East, heroes: [{name: Bob, level: 3, stats: {borigon: {attack_level: 5, defense_level: 0, weapon_damage: 200}}}]}
    set: {Ann.stats.borigon.defense_level: 0}
    odds: {exact: true}
    # Ann always fells Bob. He fells her too on a 1 to 7, since even a quarter of his blow is enough.
    expect: {sides: {West: {win: {p: 0.300}}}, draw: {p: 0.700}}
  - name: A power takes the referee's modifier and the hero's wound penalty
    # 12 + 1 - 8 + 4 - 3 is a level of 6.
    battle:
      field: {gap: 2000}
      sides:
        - name: West
          heroes:
            - {name: Ann, orders: [{do: borigon.power, with: {modifier: 4}}],
               stats: {borigon: {power_level: 12, wound_penalty: 3}}}
        - {name: East, units: [{name: Blue, count: 20, orders: [hold]}]}
    run: {rounds: 1}
    dice: 1
    expect: {events: [{step: power_roll, values: {success: 5}}]}
