# In each round the enemy unit rolls initiative first, and then Reez rolls his Karma die.
kind: example
name: The Individual Level
battle:
  sides:
    - name: Heroes
      heroes:
        - name: Reez
          stats:
            earthdawn: &reez {circle: 6, race: troll, attack_step: 14, damage_step: 15, physical_defense: 10,
                              armor: 6, wound_threshold: 12, unconscious: 50, death: 60}
    - name: Scorchers
      units:
        - name: Orks
          count: 20
          stats:
            earthdawn: {physical_defense: 7, armor: 4, unconscious: 30, attack_step: 8, damage_step: 11}
checks:
  # 1, with 2 for the Circle and 2 for tricks. Then each guard costs 1 + 1 + 2 + 6 + 2 = 12.
  - name: Reez pays 5, and then 24 with two Wounds
    battle:
      field: {size: [200, 200]}
      sides:
        - name: Heroes
          heroes:
            - name: Reez
              at: [100, 100]
              facing: north
              orders: [{do: earthdawn.pay-strain, target: Skull Whargs, when: damage == 0},
                       {do: earthdawn.pay-strain, target: Guard}]
              stats: {earthdawn: *reez}
        - name: Scorchers
          units:
            - {name: Skull Whargs, count: 20, level: 2, at: [100, 100], facing: south, orders: [hold],
               stats: {earthdawn: {tricks: true}}}
            - {name: Guard, count: 20, level: 6, weapon: greatsword, quality: magic, at: [100, 98.5], facing: north,
               orders: [hold], stats: {earthdawn: {tricks: true}}}
    run: {rounds: 2}
    dice: =9 =8  3   =9 =8  2
    expect:
      units:
        Reez: {karma_die: d4, damage: 29, wounds: 2}
        Skull Whargs: {wounded: 1, damage: 3}
        Guard: {wounded: 2, damage: 6}
      events:
        - {step: price, values: {strain: 5, wounds: 0}}
        - {step: price, values: {strain: 24, wounds: 2}}

  # Personal initiative 9 against 3; Reez misses, and so do both soldiers.
  - name: On a 1 he must fight two soldiers
    run: &one {rounds: 1}
    dice: =9  1  =9 =3  =3  =3 =3
    expect: {units: {Reez: {soldiers: 2, damage: 0}}}
  - {name: On a 2 he may pay for two, run: *one, dice: =9 2, expect: {units: {Reez: {damage: 2}, Orks: {wounded: 2}}}}
  - {name: On a 3 he may pay for one, run: *one, dice: =9 3, expect: {units: {Reez: {damage: 1}, Orks: {wounded: 1}}}}
  - {name: A 4 is one soldier too, set: {Reez.stats.earthdawn.karma_die: d8}, run: *one, dice: =9 4,
     expect: {units: {Reez: {damage: 1}, Orks: {wounded: 1}}}}
  - {name: On a 5 the soldier is wounded and costs 1 less, run: *one, dice: =9 4 1,
     expect: {units: {Reez: {damage: 0}, Orks: {wounded: 1}}}}
  # 20 taken already, and 14 - 4 more.
  - name: A wounded soldier has already taken step 14
    set: {Reez.orders: [earthdawn.fight-it-out]}
    run: *one
    dice: =9  4 1  17 3  =9 =3  =7 =14
    expect: {units: {Reez: {soldiers: 0}, Orks: {wounded: 1, damage: 3}}}
  - {name: On a 6 one stroke comes at him, run: *one, dice: =9 4 2 =10 =9, expect: {units: {Reez: {damage: 3, soldiers: 0}}}}
  - {name: On a 7 he is free to act, set: {Reez.stats.earthdawn.deed: observe}, run: *one, dice: =9 4 3,
     expect: {units: {Reez: {damage: 0}}, events: [{step: pause}]}}
  - {name: He can use it to bring down the commander, run: *one, dice: =9 4 3 =9 =3 =7 =34,
     expect: {units: {Orks: {leaderless: true, wounded: 1}}}}
  # 9 less one Wound.
  - name: On an 8 or more he can take a Recovery Test
    set: {Reez.stats.earthdawn.damage: 20, Reez.stats.earthdawn.wounds: 1}
    run: *one
    dice: =9  4 4 1  =9
    expect: {units: {Reez: {damage: 12}}}
  - {name: Or break out of the melee, set: {Reez.orders: [withdraw]}, run: *one, dice: =9 4 4 1,
     expect: {events: [{step: slip_away}]}}
  - {name: Until then he cannot withdraw, set: {Reez.orders: [withdraw]}, run: *one, dice: =9 3,
     expect: {units: {Reez: {damage: 1}}}}

  - {name: A missile weapon costs 2, set: {Orks.missile: sling}, run: *one, dice: =9 3, expect: {units: {Reez: {damage: 3}}}}
  - {name: A high-damage weapon costs 1, set: {Orks.weapon: polearm}, run: *one, dice: =9 3, expect: {units: {Reez: {damage: 2}}}}
  - {name: A forged weapon costs 2, set: {Orks.quality: superior}, run: *one, dice: =9 3, expect: {units: {Reez: {damage: 3}}}}
  - {name: Each of his own Wounds costs 1, set: {Reez.stats.earthdawn.wounds: 2}, run: *one, dice: =9 3,
     expect: {units: {Reez: {damage: 3}}}}
  - name: An opponent engaged with another costs 1 less
    battle: &press
      field: {size: [200, 200]}
      sides:
        - name: Heroes
          units: [{name: Allies, count: 20, at: [100, 100], facing: north, orders: [attack]}]
          heroes: [{name: Reez, at: [102.5, 103], facing: west, stats: {earthdawn: *reez}}]
        - {name: Scorchers, units: [{name: Orks, count: 20, at: [100, 100], facing: south, orders: [attack]}]}
    run: *one
    dice: =9 =8 =5 =5  3
    expect: {units: {Reez: {damage: 0}, Orks: {wounded: 1}}}
  # 1 for the base cost, less 1.
  - name: So does one engaged with the hero's own unit
    battle:
      sides:
        - name: Blue
          units: [{name: A, count: 20, orders: [attack]}]
          heroes: [{name: H, level: 5, with: A, orders: [earthdawn.pay-strain]}]
        - {name: Red, units: [{name: B, count: 20, orders: [attack]}]}
    run: *one
    dice: =9 =8 =5 =5  3
    expect: {units: {H: {damage: 0}, B: {wounded: 1}}, events: [{step: price, values: {strain: 0}}]}
  - name: And one whose unit is under attack while it goes for the hero
    battle: *press
    set: {Orks.orders: [{do: attack, target: Reez}]}
    run: *one
    dice: =9 =8 =5  3
    expect: {units: {Reez: {damage: 0}, Orks: {wounded: 1}}}
  - {name: Strain is never negative, battle: *press, run: *one, dice: =9 =8 =5 =5 4 1,
     expect: {events: [{step: price, values: {strain: 0}}]}}
  - name: A major character cannot be bought off
    set: {Orks.stats.earthdawn.major: true}
    run: *one
    dice: =9  3  =9 =3  =3  =3
    expect: {units: {Reez: {soldiers: 1}, Orks: {wounded: 0}}}
  - name: Left to himself he does not pay Strain that would fell him
    set: {Reez.stats.earthdawn.damage: 49}
    run: *one
    dice: =9  3  =9 =3  =3  =3
    expect: {units: {Reez: {soldiers: 1, damage: 49}}}
  - name: He hears the price before he chooses
    set: {Reez.orders: [hold, earthdawn.fight-it-out]}
    run: *one
    dice: =9  3  =9 =3  =3  =3
    expect:
      units: {Reez: {soldiers: 1, damage: 0}}
      events: [{step: choice, text: 1 Strain}]
  - name: An answer that waits for the question leaves his order for the round alone
    set: {Reez.stats.earthdawn.damage: 49, Reez.orders: [hold, earthdawn.pay-strain]}
    run: *one
    dice: =9  3
    expect: {units: {Reez: {damage: 50, wounded: 1}, Orks: {wounded: 1}}, events: [{step: decide, actor: Reez, values: {order: hold}}]}
  - name: Soldiers whom he downs can break their unit
    set: {Orks.stats.earthdawn.damage: 37}
    run: *one
    dice: =9 3
    expect: {winner: Heroes}

  - name: In personal combat he rolls no Karma die
    run: {rounds: 2}
    dice: =9 1 =9 =3 =3 =3 =3   =9 =9 =3 =3 =3 =3
    expect: {units: {Reez: {soldiers: 2, damage: 0}}}
  - name: By option he does, and pays to hold off more
    options: {karma_while_engaged: true}
    run: {rounds: 2}
    dice: =9 1 =9 =3 =3 =3 =3   =9 2 =9 =3 =3 =3 =3
    expect: {units: {Reez: {soldiers: 2, damage: 2}}}
  # Both soldiers go first and do 18 - 6, so he strikes with two Wounds.
  - name: Blows at the Wound Threshold are Wounds, and each after the first costs a step
    run: *one
    dice: =9  1  =3 =9  =10 =18  =10 =18  =3
    expect:
      units: {Reez: {damage: 24, wounds: 2}}
      events: [{step: stroke, actor: Reez, inputs: {at_step: 13}}]
  - {name: He falls at his Unconsciousness rating, strike: &stab {by: Orks, at: Reez}, dice: =10 =56,
     expect: {units: {Reez: {wounded: 1, dead: 0}}}}
  - {name: He dies at his Death rating, strike: *stab, dice: =19 =60, expect: {units: {Reez: {dead: 1}}}}

  # The units miss. Reez rolls 7 and hits Karak for 20 less no armor, and Karak's answer misses.
  - name: A free moment brings him to the enemy's champion
    battle:
      sides:
        - name: Heroes
          units: [{name: Allies, count: 20, orders: [attack]}]
          heroes: [{name: Reez, with: Allies, stats: {earthdawn: *reez}}]
        - name: Scorchers
          units: [{name: Orks, count: 20, orders: [attack]}]
          heroes: [{name: Karak, level: 6, leads: Orks}]
    run: *one
    dice: =9 =8 =5 =5  1  4 3  =12 =20  =4
    expect:
      units: {Karak: {damage: 20, wounds: 1}, Orks: {wounded: 0}}
      events: [{step: seek_a_hero, actor: Reez}, {step: stroke, actor: Karak, target: Reez}]
  - name: Or lets him drag a friend away
    battle:
      sides:
        - name: Heroes
          units: [{name: Allies, count: 20, orders: [attack], starts: {wounded: 2}}]
          heroes: [{name: Reez, with: Allies, stats: {earthdawn: {race: troll, deed: rescue}}}]
        - {name: Scorchers, units: [{name: Orks, count: 20, orders: [attack]}]}
    run: *one
    dice: =9 =8 =5 =5  4 3
    expect: {units: {Allies: {wounded: 1}}}
  - name: Two lone heroes roll initiative and trade blows
    battle:
      sides:
        - {name: Heroes, heroes: [{name: Reez, stats: {earthdawn: *reez}}]}
        - {name: Scorchers, heroes: [{name: Karak, stats: {earthdawn: *reez}}]}
    run: *one
    dice: =3 =9  =10 =16  =19 =11
    expect: {units: {Reez: {damage: 10}, Karak: {damage: 11}}}
  - name: The Karma die goes by race
    battle:
      sides:
        - name: Heroes
          heroes:
            - {name: Obsidiman, stats: {earthdawn: {race: obsidiman}}}
            - {name: Elf, stats: {earthdawn: {race: elf}}}
        - name: Others
          heroes:
            - {name: Human}
            - {name: Windling, stats: {earthdawn: {race: windling}}}
    show: true
    expect: {units: {Obsidiman: {karma_die: d4}, Elf: {karma_die: d6}, Human: {karma_die: d8}, Windling: {karma_die: d10}}}
  - name: Flyers who attack a hero come within his reach
    set: {Orks.traits: [flying]}
    run: *one
    dice: =9 3
    expect: {units: {Reez: {damage: 1}, Orks: {wounded: 1}}}
  - name: His damage is carried to the next battle
    strike: *stab
    dice: =10 =16
    expect: {units: {Reez: {lasting_damage: 10}}}
