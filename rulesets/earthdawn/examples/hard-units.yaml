# A war tower is hit on 8 and has Armor 7. An Excellent success against 8 starts at 16.
kind: example
name: Hard units
battle:
  sides:
    - name: Attackers
      units:
        - {name: Swords, count: 20}
        - {name: Axes, count: 20, weapon: axe}
        - {name: Ballistae, count: 20, missile: ballista, stats: {earthdawn: {short_range: 350}}}
        - {name: Ram, like: covered-ram}
        - {name: Bow tower, like: war-tower, missile: longbow, stats: {earthdawn: {short_range: 200}}}
        - {name: Hamstringers, count: 20, stats: {earthdawn: {aims_at_haulers: true}}}
    - name: Defenders
      units:
        - {name: Tower, like: war-tower}
        - {name: Riders, count: 20, inside: Tower}
        - {name: Keep, structure: building, count: 10}
        - {name: Dragon, like: dragon, traits: [monster]}
checks:
  - name: A soft unit's damage step is halved, and an Excellent hit does not defeat the hull
    strike: &swords {by: Swords, at: Tower}
    dice: =23 =12
    expect: {units: {Tower: {damage: 5}}, events: [{step: hull_blow, inputs: {at_step: 10}}]}
  - {name: Three times its Maneuverability does, strike: *swords, dice: =24 =12, expect: {units: {Tower: {damage: 12}}}}
  - {name: Axes use three quarters against timber, strike: {by: Axes, at: Tower}, dice: =8 =12,
     expect: {events: [{step: hull_blow, inputs: {at_step: 15}}]}}
  - {name: But only half against stone, strike: {by: Axes, at: Keep}, dice: =8 =12,
     expect: {events: [{step: hull_blow, inputs: {at_step: 10}}]}}
  - {name: Siege weapons do full damage, strike: {by: Ballistae, at: Keep, order: shoot}, dice: =8 =12,
     expect: {events: [{step: hull_blow, inputs: {at_step: 30}}]}}
  - {name: A tower's longbows do soft damage, strike: {by: Bow tower, at: Keep, order: shoot}, dice: =8 =12,
     expect: {events: [{step: hull_blow, inputs: {at_step: 15}}]}}
  - name: A ram strikes at its full step, and defeats armor on an Excellent hit
    strike: {by: Ram, at: Keep}
    dice: =16 =12
    expect: {units: {Keep: {damage: 12}}, events: [{step: hull_blow, inputs: {at_step: 15}}]}
  - {name: A structure takes the blows aimed at its garrison, strike: {by: Swords, at: Riders}, dice: =24 =12,
     expect: {units: {Tower: {damage: 12}, Riders: {damage: 0}}}}
  - {name: A Critical hit kills one of the garrison, strike: *swords, dice: =24 =18,
     expect: {units: {Tower: {losses: 1, dead: 0}, Riders: {dead: 1}}}}
  - {name: Or one of the crew, strike: {by: Swords, at: Keep}, dice: =24 =40, expect: {units: {Keep: {losses: 1, dead: 1}}}}
  - {name: Derelict is out of action, strike: {by: Swords, at: Keep}, dice: =24 =63, expect: {units: {Keep: {status: routed}}}}
  - {name: Destroyed is the end of it, strike: {by: Swords, at: Keep}, dice: =24 =70, expect: {units: {Keep: {status: destroyed}}}}
  # 32 - 8 = 24, which brings down two thundras and leaves Strength 44.
  - name: Haulers are a soft target with Maneuverability 4 and Armor 8
    strike: {by: Hamstringers, at: Tower}
    dice: =4 =32
    expect:
      units: {Tower: {damage: 0, speed: 2}}
      events: [{step: hauler_blow, inputs: {at_step: 20}, values: {points: 24}}]
  - name: A great beast is a hard unit
    strike: {by: Swords, at: Dragon}
    dice: =200 =12
    expect: {units: {Dragon: {hard: true, damage: 12}}, events: [{step: hull_blow, inputs: {at_step: 10}}]}

  - name: A Critical hit lowers all of its steps by 1
    battle: &tower
      sides:
        - {name: Attackers, units: [{name: Elves, like: theran-swordmasters, orders: [attack]}]}
        - {name: Defenders, units: [{name: Tower, like: war-tower}]}
    run: {rounds: 2}
    dice: =20 =3  =24 =18  =15 =5    =20 =3  =4  =5
    expect:
      events:
        - {step: hit, actor: Tower, inputs: {at_step: 24}}
        - {step: blow, actor: Tower, inputs: {at_step: 13}}
        - {step: hull_hit, inputs: {difficulty: 7}}
  - name: A destroyed tower falls on nobody
    battle: *tower
    strike: {by: Elves, at: Tower}
    dice: =24 =70
    expect: {units: {Tower: {status: destroyed}, Elves: {damage: 0}}}
  # Axes roll step 15, and 62 + 15 - 7 is its Destroyed rating.
  - name: Nor does a damaged one that is finished with axes
    battle:
      sides:
        - {name: Blue, units: [{name: A, count: 20, weapon: axe, training: elite}]}
        - {name: Red, units: [{name: T, like: war-tower, stats: {earthdawn: {damage: 62}}}]}
    strike: {by: A, at: T}
    dice: =8 =15
    expect: {units: {T: {status: destroyed}, A: {damage: 0}}}
  - name: If the referee rules that it falls on its attackers, it does step 25
    battle: *tower
    set: {Tower.stats.earthdawn.topples: true}
    strike: {by: Elves, at: Tower}
    dice: =24 =70 =22
    expect: {units: {Elves: {damage: 12}}, events: [{step: blow, actor: Tower, inputs: {at_step: 25}}]}
  # (20 + 3) / 2 = 11.5. Halving first would give 13.
  - name: Bonuses are added before the step is halved
    battle: *tower
    set: {Elves.orders: [earthdawn.aggressive-attack]}
    run: {rounds: 1}
    dice: =19 =3  =8 =5  =5
    expect: {events: [{step: hull_blow, inputs: {at_step: 12}}]}
  # 7 against Speed 4 is a Good success.
  - name: Flanking a hard unit lowers its steps, and it resists at its bracketed figure
    battle: *tower
    set: {Elves.orders: [flank]}
    run: {rounds: 1}
    dice: =20 =3  =7 =5  =5  =15 =5
    expect:
      events:
        - {step: counter_maneuver, inputs: {at_step: 8}}
        - {step: hull_hit, inputs: {at_step: 24}}
        - {step: hit, actor: Tower, inputs: {at_step: 22}}
        - {step: blow, actor: Tower, inputs: {at_step: 11}}

  - name: Troops on the ground cannot strike an airship
    battle: &airship
      sides:
        - {name: Attackers, units: [{name: Griffins, like: griffin-wing}]}
        - {name: Defenders, units: [{name: Airship, structure: ship, count: 20, armor: leather, traits: [flying]}]}
    set: {Griffins.mount: warhorse}
    strike: {by: Griffins, at: Airship}
    expect: {casualties: {mean: 0}}
  # The crew have Maneuverability 11, Armor 4 and a Loss Threshold of 12.
  - name: Boarders fight the crew as a soft unit, and the crew fight back
    battle: *airship
    run: {rounds: 2}
    dice: =20 =3  =11 =16  =5     =3 =20  =5  =11 =32
    expect:
      units: {Airship: {damage: 0, crew_damage: 40, dead: 3, status: routed}}
      events:
        - {step: crew_blow, inputs: {at_step: 18}, values: {points: 12}}
        - {step: hit, actor: Airship, inputs: {at_step: 19}}

  - name: A tower's troops board a wall and fight its garrison as soft units
    battle: &wall
      sides:
        - name: Attackers
          units:
            - {name: Tower, structure: tower, count: 8}
            - {name: Stormers, count: 20, inside: Tower}
        - name: Defenders
          units:
            - {name: Wall, structure: wall, count: 5}
            - {name: Guards, count: 20, inside: Wall}
    run: {rounds: 1}
    dice: =5 =3  =11 =10  =3
    expect:
      units: {Guards: {damage: 10}, Wall: {damage: 0}}
      events:
        - {step: blow, actor: Stormers, inputs: {at_step: 20}}
  - name: Stones dropped from a wall attack at Pitiful
    battle: *wall
    run: {rounds: 1}
    dice: =3 =5  =3  =5
    expect: {events: [{step: hull_hit, actor: Guards, inputs: {at_step: 5}}]}
  - name: The garrison of a derelict structure fights on in the open
    battle: *wall
    set: {Stormers.orders: [attack], Guards.orders: [attack], Wall.stats.earthdawn.damage: 119}
    run: {rounds: 2}
    # In round 2 the Stormers leave their tower, and the Guards strike at that.
    dice: =5 =3  =36 =5     =3 =11 =5  =11 =10  =5
    expect: {units: {Wall: {status: routed}, Guards: {damage: 10}}}
  - name: A tower shoots as it rolls up to a wall
    battle: *wall
    set: {field.gap: 60, Tower.missile: ballista}
    run: {rounds: 1}
    dice: =5 =3  =12 =25
    expect: {units: {Wall: {damage: 5}}, events: [{step: advance, actor: Tower}, {step: hull_blow, inputs: {at_step: 14}}]}
  - name: A garrison that sallies loses its shelter
    battle: *wall
    set: {Guards.orders: [earthdawn.sally], Stormers.missile: sling, Stormers.orders: [{do: shoot, target: Guards}]}
    run: {rounds: 1}
    dice: =3 =5  =11 =10
    expect: {units: {Guards: {damage: 10}, Wall: {damage: 0}}}
  - name: A stated Destroyed rating holds, even below the hull's Derelict    # 17 - 7
    set: {Keep.stats.earthdawn.destroyed: 10}
    strike: {by: Swords, at: Keep}
    dice: =23 =17
    expect: {units: {Keep: {status: destroyed}}}
  - name: Any stated hull rating makes a unit hard, and one with Melee goes to the fight
    battle:
      field: {gap: 200}
      sides:
        - {name: West, units: [{name: Behemoth, count: 1, stats: {earthdawn: {critical: 20, melee_attack: 25}}}]}
        - {name: East, units: [{name: Orks, count: 20, orders: [hold]}]}
    run: {rounds: 1}
    expect: {units: {Behemoth: {hard: true}}, events: [{step: advance, actor: Behemoth}]}

  # Twenty drop stones for step 20, halved. Against the ram's 8, 17 is Excellent but short of 24.
  - name: Stones are a soft blow, even from a structure's own crew
    battle:
      sides:
        - {name: Attackers, units: [{name: Ram, like: covered-ram, orders: [attack]}]}
        - {name: Defenders, units: [{name: Gate, structure: gate, count: 20}]}
    run: {rounds: 1}
    dice: =5 =3  =3  =17 =12
    expect: {units: {Ram: {damage: 5}}, events: [{step: hull_blow, actor: Gate, inputs: {at_step: 10}}]}
  - name: They are no heavier for being dropped by axemen
    battle:
      sides:
        - {name: Attackers, units: [{name: Ram, like: covered-ram, orders: [attack]}]}
        - name: Defenders
          units: [{name: Gate, structure: gate, count: 5}, {name: Axes, count: 20, weapon: axe, inside: Gate}]
    run: {rounds: 1}
    dice: =5 =3  =3  =9 =12
    expect: {events: [{step: hull_blow, actor: Axes, inputs: {at_step: 10}}]}
  - name: The haulers' Armor does not stop a spell
    set: {Hamstringers.spell: bolt}
    strike: {by: Hamstringers, at: Tower, order: shoot}
    dice: =5 =11
    expect: {events: [{step: hauler_blow, values: {points: 11}}]}
  - name: Critical hits taken before the battle lower its Maneuverability too    # 8 - 2
    set: {Tower.stats.earthdawn.losses: 2}
    strike: *swords
    dice: =4
    expect: {events: [{step: hull_hit, inputs: {difficulty: 6}}]}
  # The boarders cause a Loss in round 1, and go for the hull in round 2. The far wood only makes the
  # ground count.
  - name: A crew's Losses do not
    battle:
      field: {size: [400, 400], terrain: [{name: Wood, kind: forest, area: [0, 0, 50, 50]}]}
      sides:
        - name: Attackers
          units:
            - {name: Pirates, count: 20, at: [200, 190], orders: [{do: earthdawn.board, when: battle.round == 1}, attack]}
        - {name: Defenders, units: [{name: Boat, structure: ship, count: 20, at: [200, 200], orders: [hold]}]}
    run: {rounds: 2}
    dice: =9 =3 =11 =12 =3   =9 =3 =4 =3
    expect: {units: {Boat: {losses: 1}}, events: [{step: hull_hit, inputs: {difficulty: 10}}]}
