# Against the Orks' Maneuverability of 11, an Excellent success starts at 21.
# In a round the dice begin with initiative, in the order of the file.
kind: example
name: One unit against another
battle:
  sides:
    - {name: West, units: [{name: Elves, like: theran-swordmasters, orders: [attack]}]}
    - {name: East, units: [{name: Orks, like: theran-heavy-infantry, orders: [attack]}]}
checks:
  - {name: Below Maneuverability is a miss, strike: &blow {by: Elves, at: Orks}, dice: =10, expect: {units: {Orks: {damage: 0}}}}
  - {name: Equalling it hits and armor comes off, strike: *blow, dice: =11 =25, expect: {units: {Orks: {damage: 15, losses: 0}}}}
  - {name: A Good hit does not defeat armor, strike: *blow, dice: =20 =15, expect: {units: {Orks: {damage: 5}}}}
  - {name: An Excellent hit ignores armor, strike: *blow, dice: =21 =15, expect: {units: {Orks: {damage: 15}}}}
  - name: All ones fails even against a low Maneuverability
    set: {Orks.stats.earthdawn.maneuverability: 2}
    strike: *blow
    dice: 1 1 1
    expect: {units: {Orks: {damage: 0}}}
  - {name: The Loss Threshold kills a man, strike: *blow, dice: =11 =26 5, expect: {units: {Orks: {losses: 1, dead: 1}}}}
  - name: One blow can cause several Losses, with one commander roll
    strike: *blow
    dice: =21 =48 5
    expect: {units: {Orks: {losses: 3, dead: 3, status: fighting}}}
  # Trashed is 80 + 3 x 40 = 200, so the threshold is 40.
  - name: A Loss kills a twentieth of a large unit
    set: {Orks.count: 60, Orks.stats.earthdawn.split_at: 0}
    strike: *blow
    dice: =21 =40 5
    expect: {units: {Orks: {losses: 1, dead: 3}}}
  - {name: A unit scatters at its Retreat rating, strike: *blow, dice: =21 =50 5, expect: {units: {Orks: {status: routed, fled: 17}}}}
  - name: A Trashed unit's survivors are wounded
    strike: *blow
    dice: =21 =80 5
    expect: {units: {Orks: {status: destroyed, dead: 5, wounded: 15}}}
  - name: Losses lower both Melee steps at once
    run: {rounds: 1}
    dice: =20 =5  =21 =32 5  =15 =12
    expect:
      events:
        - {step: hit, actor: Orks, inputs: {at_step: 22}, modifiers: {Losses: -2}}
        - {step: blow, actor: Orks, inputs: {at_step: 18}}
  - name: A unit that breaks before its turn does not strike
    run: {rounds: 1}
    dice: =5 =20  =27 =45 5
    expect: {winner: East, units: {Orks: {damage: 0}}}
  - name: A 1 on the commander roll is told even of a unit that fights alone
    strike: *blow
    dice: =21 =16 1
    expect: {events: [{step: commander, values: {success: true}}]}
  - name: A commander who stands out is risked on a smaller die
    set: {Orks.stats.earthdawn.commander_die: d10}
    strike: *blow
    dice: =21 =16 17
    error: d10

  - name: Aggressive Attack adds 3 steps, lowers Maneuverability by 3 and costs a point
    set: {Elves.orders: [earthdawn.aggressive-attack]}
    run: {rounds: 1}
    # Initiative is step 12, which is 2d10.
    dice: 9 9  =5  =11 =12  =12 =10
    expect:
      units: {Elves: {damage: 1}}
      events:
        - {step: hit, actor: Elves, inputs: {at_step: 27}}
        - {step: blow, actor: Elves, inputs: {at_step: 23}}
        - {step: hit, actor: Orks, inputs: {difficulty: 12}}
  - name: Full Defense adds 3 to defense all round, and takes 3 from the attack step alone
    set: {Elves.orders: [earthdawn.full-defense]}
    run: {rounds: 1}
    dice: =5 =20  =17  =11 =12
    expect:
      events:
        - {step: hit, actor: Orks, inputs: {difficulty: 18}, values: {success: false}}
        - {step: hit, actor: Elves, inputs: {at_step: 21}}
        - {step: blow, actor: Elves, inputs: {at_step: 20}}
  - name: Combat options are closed to troops below Average
    set: {Elves.orders: [earthdawn.aggressive-attack, attack], Elves.stats.earthdawn.melee_attack_grade: fair}
    run: {rounds: 1}
    dice: =20 =5  =5  =5
    expect:
      units: {Elves: {damage: 0}}
      events: [{step: hit, actor: Elves, inputs: {at_step: 24}}]
  # 24 x 1 / 1.25 = 19.2, and 20 x 0.75.
  - name: Karma can run out in mid-battle
    set: {Elves.stats.earthdawn.karma_attacks: 1}
    run: {rounds: 1}
    dice: =20 =5  =5  =5
    expect: {units: {Elves: {melee_attack: 19, melee_damage: 15}}}
  # The house rule stands in for the referee's hand.
  - name: It can be ruled gone, from the next round
    battle:
      ruleset:
        extends: earthdawn
        pipelines: {setup: [{id: ruling, scene: unit, do: [{id: spent, set: {out_of_karma: true}}]}]}
      sides:
        - {name: West, units: [{name: Elves, count: 20}]}
        - {name: East, units: [{name: Orks, count: 20}]}
    run: {rounds: 1}
    dice: =20 =5  =5  =5
    expect: {events: [{step: hit, actor: Elves, inputs: {at_step: 15}}]}
  - name: A stated Firepower damage is enough to shoot
    set: {Elves.stats.earthdawn.firepower_damage: 12}
    show: true
    expect: {units: {Elves: {firers: 20, firepower_attack: 25, firepower_damage: 12}}}

  # A longbow reaches 200 m, so short range ends at 50 and medium at 100.
  - name: Short range costs nothing
    battle: &butts
      field: {gap: 50}
      sides:
        - {name: West, units: [{name: Bows, count: 20, missile: longbow}]}
        - {name: East, units: [{name: Orks, like: theran-heavy-infantry, orders: [attack]}]}
    strike: &volley {by: Bows, at: Orks, order: shoot}
    dice: =11 =12
    expect: {events: [{step: hit, inputs: {at_step: 20}}, {step: blow, inputs: {at_step: 20}}]}
  - name: Medium range costs 2 steps of attack and damage
    battle: *butts
    set: {field.gap: 100}
    strike: *volley
    dice: =11 =12
    expect: {events: [{step: hit, inputs: {at_step: 18}}, {step: blow, inputs: {at_step: 18}}]}
  - name: Long range costs 3
    battle: *butts
    set: {field.gap: 101}
    strike: *volley
    dice: =11 =12
    expect: {events: [{step: hit, inputs: {at_step: 17}}, {step: blow, inputs: {at_step: 17}}]}
  # Two Losses make Speed 4, and 30 m x 22 / 33 yards is 20 m.
  - name: Losses lower Speed
    battle: *butts
    run: {rounds: 1}
    dice: =20 =5  =21 =32 5
    expect: {events: [{step: advance, actor: Orks, inputs: {distance: 20}}]}
  - name: Full Defense is for melee, and no help against arrows from afar
    battle: *butts
    set: {Orks.orders: [earthdawn.full-defense]}
    run: {rounds: 1}
    dice: =20 =5  =5
    expect: {events: [{step: hit, actor: Bows, inputs: {difficulty: 11}}]}
  - name: Spells are stopped by Mystic armor
    battle: *butts
    set: {Bows.missile: none, Bows.spell: bolt, Orks.stats.earthdawn.mystic_armor: 3}
    strike: *volley
    dice: =11 =12
    expect: {units: {Orks: {damage: 9}}}
  - name: Troops on the ground cannot strike a flyer
    battle: &sky
      sides:
        - {name: West, units: [{name: Bows, count: 20, missile: longbow}]}
        - {name: East, units: [{name: Griffins, like: griffin-wing, orders: [attack]}]}
    strike: {by: Bows, at: Griffins}
    expect: {casualties: {mean: 0}}
  - name: They can shoot it
    battle: *sky
    strike: {by: Bows, at: Griffins, order: shoot}
    dice: =20 =12
    expect: {units: {Griffins: {damage: 5}}}
  - name: By option they can strike one that has swooped on them
    battle: *sky
    set: {Bows.missile: none}
    options: {swooping_flyers: true}
    run: {rounds: 1}
    dice: =5 =20  =5  =20 =12
    expect: {units: {Griffins: {damage: 5}}}
