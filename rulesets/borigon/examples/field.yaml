kind: example
name: Slopes, fortresses, scouting and surprise
battle:
  field:
    size: [3000, 3000]
    terrain:
      - {name: Hill, kind: hill, area: [0, 1000, 500, 1000], grade: 30}
      - {name: Wood, kind: forest, area: [2000, 1000, 500, 500]}
  sides:
    - name: West
      units:
        - {name: Red, count: 100, missile: longbow, at: [250, 1000], facing: north, orders: [attack],
           stats: {borigon: {attack_level: 0, defense_level: 0, missile_level: 0}}}
    - name: East
      units:
        - {name: Blue, count: 100, at: [1000, 2900], facing: south, orders: [borigon.defend],
           stats: {borigon: {attack_level: 0, defense_level: 0}}}
checks:
  - name: 300 m at a grade of 30% is 390 m and 3.9 minutes (printed as 400 m and eight)
    set: {Red.orders: [{do: move, to: [250, 1300]}]}
    run: {rounds: 1}
    expect: {seconds: 234}
  - name: At 15 km an hour, 2.5 km takes ten minutes
    set: {Red.mount: horse, Red.at: [100, 100], Red.orders: [{do: move, to: [2600, 100]}]}
    run: {rounds: 1}
    expect: {seconds: 600}
  - name: An attack declared from below a steep hill is at -5
    set: {Red.at: [250, 900], Blue.at: [250, 1200]}
    run: {rounds: 1}
    dice: 10 10
    expect: {events: [{step: hit, modifiers: {uphill: -5}}]}
  - name: A flyer is not hindered by the slope
    set: {Red.at: [250, 900], Blue.at: [250, 1200], Red.traits: [flying]}
    run: {rounds: 1}
    dice: 10 10
    expect: {events: [{step: hit, inputs: {level: 0}}]}
  - name: Shooting downhill is +1
    set: {Red.at: [250, 1020], Blue.at: [250, 950]}
    strike: &volley {by: Red, at: Blue, order: shoot}
    dice: 10
    expect: {events: [{step: hit, modifiers: {downhill: 1}}]}
  - name: Shooting into a wood is -2
    set: {Red.at: [2250, 950], Blue.at: [2250, 1020]}
    strike: *volley
    dice: 10
    expect: {events: [{step: hit, modifiers: {cover: -2}}]}
  - name: A wall is a fortress, at -5 to attack
    set: {Red.at: [1000, 2890], Blue.structure: wall}
    strike: &strike {by: Red, at: Blue}
    dice: 10
    expect: {events: [{step: hit, inputs: {level: -5}}]}
  - name: A tower gets past the wall
    set: {Red.at: [1000, 2890], Blue.structure: wall, Red.structure: tower}
    strike: *strike
    dice: 10
    expect: {events: [{step: hit, inputs: {level: 0}}]}
  - name: An army in the open is found without a roll
    set: {Red.orders: [hold]}
    run: {rounds: 1}
    absent: [{step: scouting_roll}]
    expect: {units: {Red: {surprised: false}}}
  - name: A side that does not find an army in a forest must react before it can declare
    set: {Blue.at: [2250, 1200]}
    run: {rounds: 1}
    dice: 2 4 4    # Scouting 1 + IN 2 - 2, and then Speed Factor 1 + 2, twice
    absent: [{step: declare_attack}]
    expect: {events: [{step: scouting_roll, inputs: {level: 1}}], units: {Red: {surprised: true}}}
  - name: Having reacted, it declares
    set: {Blue.at: [2250, 1200]}
    run: {rounds: 1}
    dice: 2 4 3
    expect: {events: [{step: come_to}, {step: declare_attack}]}
  - name: Magic hides an army even from scouts
    set: {Blue.stats.borigon.veil: 8, Red.traits: [scouts]}
    run: {rounds: 1}
    dice: 1 10 10
    expect: {events: [{step: scouting_roll, inputs: {level: 0}, modifiers: {magic: -8}}], units: {Red: {surprised: true}}}
  - name: An ambush that is not found strikes troops who neither defend nor strike back
    set: &ambush {Red.at: [1000, 2890], Blue.hidden: true, Blue.orders: [attack], Red.stats.borigon.defense_level: 5}
    run: {rounds: 1}
    dice: 4 10 10
    absent: [{step: defense}, {step: hit, actor: Red}]
    expect: {events: [{step: sprung}, {step: hit, actor: Blue}]}
  - name: An ambush that is found surprises nobody
    set: *ambush
    run: {rounds: 1}
    dice: 3 10 10 10
    absent: [{step: sprung}]
    expect: {events: [{step: hit, actor: Red}, {step: defense}]}
  - name: An ambush that the enemy walks into strikes at once
    set: {Red.at: [1000, 2500], Blue.hidden: true, Blue.orders: [{do: borigon.hold, with: {minutes: 30}}]}
    run: {rounds: 1}
    dice: 4 10 10
    absent: [{step: hit, actor: Red}]
    expect: {seconds: 300, events: [{step: leap_out}, {step: sprung}, {step: hit, actor: Blue}]}
  - name: Being attacked cuts surprise short
    set: *ambush
    run: {rounds: 1}
    dice: 4 10 6    # Speed Factor 1 + 2 + 3
    expect: {events: [{step: reaction, modifiers: {under attack: 3}}, {step: come_to, actor: Red}]}
  - name: The timbers of a ram shelter its crew
    set: {Red.structure: ram}
    show: true
    expect: {units: {Red: {other_protection: 5, fortified: false}}}
  - name: Shooting into a melee is -3, and a charging mount adds its power to the damage
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: West
          units:
            - {name: Riders, count: 20, mount: warhorse, at: [500, 400], orders: [charge],
               stats: {borigon: {attack_level: 6, weapon_damage: 0, damage_capacity: 0}}}
            - {name: Bows, count: 20, missile: longbow, at: [600, 500], orders: [{do: borigon.shoot, with: {minutes: 3}}]}
        - name: East
          units: [{name: Blue, count: 20, at: [500, 500], facing: south,
                   orders: [borigon.form], stats: {borigon: {defense_level: 0}}}]
    run: {rounds: 2}
    dice: 10  8 1 10  10
    expect:
      events:
        - {step: damage, actor: Riders, values: {full: 4}, modifiers: {mount: 4}}
        - {step: hit, actor: Bows, modifiers: {into a melee: -3}}
