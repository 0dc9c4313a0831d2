# Elves have Maneuverability 15 and Speed 8; Orks have 11 and 6.
# Against Speed 6 the better successes start at 10, 13 and 17, and against 8 at 13, 16 and 20.
kind: example
name: Flanks and footing
battle:
  sides:
    - {name: West, units: [{name: Elves, like: theran-swordmasters, orders: [flank]}]}
    - {name: East, units: [{name: Orks, like: theran-heavy-infantry, orders: [attack]}]}
checks:
  - name: An Average flank adds 2 to attack and damage
    run: &one {rounds: 1}
    dice: =20 =5  =9 =8  =11 =10  =5
    expect: {events: [{step: hit, actor: Elves, inputs: {at_step: 26}}, {step: blow, inputs: {at_step: 22}}]}
  - {name: A Good flank adds 3, run: *one, dice: =20 =5 =10 =8 =5 =5, expect: {events: [{step: hit, modifiers: {flanking: 3}}]}}
  - {name: An Excellent flank adds 4, run: *one, dice: =20 =5 =13 =8 =5 =5, expect: {events: [{step: hit, modifiers: {flanking: 4}}]}}
  - {name: An Extraordinary flank adds 5, run: *one, dice: =20 =5 =17 =8 =5 =5, expect: {events: [{step: hit, modifiers: {flanking: 5}}]}}
  - {name: A tie flanks nobody, run: *one, dice: =20 =5 =12 =12 =5 =5, expect: {units: {Elves: {flank_steps: 0}, Orks: {flank_steps: 0}}}}
  - {name: The higher roll must also meet the Speed, run: *one, dice: =20 =5 =5 =4 =5 =5, expect: {units: {Elves: {flank_steps: 0}}}}
  - name: The defender flanks if it rolls higher
    run: *one
    dice: =20 =5  =12 =13  =5  =5
    expect: {events: [{step: hit, actor: Elves, inputs: {at_step: 24}}, {step: hit, actor: Orks, inputs: {at_step: 27}}]}
  - name: The advantage lasts one round
    run: {rounds: 2}
    dice: =20 =5 =12 =13 =5 =5   =5 =20 =5 =4 =4 =5
    expect: {events: [{step: hit, actor: Orks, inputs: {at_step: 27}}, {step: hit, actor: Orks, inputs: {at_step: 24}}]}
  - name: Losses come off the flanking step, and off the Speed that it must meet
    set: {Elves.stats.earthdawn.losses: 2, Orks.stats.earthdawn.losses: 1}
    run: *one
    dice: =20 =5 =4 =4 =5 =5
    expect: {events: [{step: maneuver, actor: Elves, inputs: {at_step: 13, difficulty: 5}},
                      {step: counter_maneuver, actor: Orks, inputs: {at_step: 10, difficulty: 6}}]}
  - name: A unit surprised by an ambush does not roll
    set: {Elves.hidden: true}
    run: *one
    dice: =20 =5  =6  =5  =5
    expect: {events: [{step: hit, actor: Elves, modifiers: {flanking: 2}}]}
  - name: Nor does one that the referee rules surprised, that once
    set: {Orks.stats.earthdawn.surprised: true}
    run: {rounds: 2}
    dice: =20 =5 =6 =5 =5   =20 =5 =6 =5 =5 =5
    expect: {events: [{step: hit, actor: Elves, modifiers: {flanking: 2}}, {step: counter_maneuver, actor: Orks}]}
  # The Orks are Poor, 11 x 0.5, and the Elves Good, 15 x 1.25.
  - name: The referee may move Maneuverability by whole grades
    set: {Elves.orders: [attack], Orks.stats.earthdawn.maneuver_shift: -2, Elves.stats.earthdawn.maneuver_shift: 1}
    run: *one
    dice: =20 =5  =5  =18
    expect: {events: [{step: hit, actor: Elves, inputs: {difficulty: 6}}, {step: hit, actor: Orks, inputs: {difficulty: 19}}]}

  - name: The middle of a line cannot be flanked
    battle: &line
      field: {size: [400, 400]}
      sides:
        - name: West
          units:
            - {name: Elves, like: theran-swordmasters, at: [200, 200], facing: north,
               orders: [{do: flank, target: Centre}]}
        - name: East
          units:
            - {name: Left, like: theran-heavy-infantry, at: [195, 200], facing: south, orders: [earthdawn.full-defense]}
            - {name: Centre, like: theran-heavy-infantry, at: [200, 200], facing: south, orders: [hold]}
            - {name: Right, like: theran-heavy-infantry, at: [205, 200], facing: south, orders: [earthdawn.full-defense]}
    run: *one
    dice: =20 =5 =6 =7  =5  =5
    expect: {events: [{step: hit, actor: Elves}]}
    absent: [{step: maneuver}]
  - name: The referee may rule a flank open
    battle: *line
    set: {Centre.stats.earthdawn.flank_open: true}
    run: *one
    dice: =20 =5 =6 =7  =9 =8 =5  =5
    expect: {events: [{step: maneuver, actor: Elves}]}
  - name: A gap in the line opens a flank
    battle: *line
    set: {Left.at: [150, 200]}
    run: *one
    dice: =20 =5 =6 =7  =9 =8 =5  =5
    expect: {events: [{step: maneuver, actor: Elves}]}

  # Centre is held in front by the Elves. Its 13 beats the Wing's 9, and would be a Good flank.
  - name: A unit caught sideways foils a flank, but gains none
    battle: &sideways
      field: {size: [400, 400]}
      sides:
        - name: West
          units:
            - {name: Elves, like: theran-swordmasters, at: [200, 200], facing: north, orders: [attack]}
            - {name: Wing, like: theran-heavy-infantry, at: [202.5, 203], facing: west}
        - name: East
          units: [{name: Centre, like: theran-heavy-infantry, at: [200, 200], facing: south, orders: [hold]}]
    run: *one
    dice: =5 =20 =6  =9 =13 =5  =5  =5
    expect: {units: {Wing: {flank_steps: 0}, Centre: {flank_steps: 0}}, events: [{step: maneuver, actor: Wing}]}

  - name: The commander roll kills a hero at the head of his unit
    battle:
      sides:
        - {name: West, units: [{name: Elves, like: theran-swordmasters}]}
        - name: East
          units: [{name: Orks, like: theran-heavy-infantry}]
          heroes: [{name: Karak, level: 6, leads: Orks}]
    strike: {by: Elves, at: Orks}
    dice: =21 =16 1
    expect: {units: {Karak: {dead: 1}, Orks: {leaderless: true}}}

  # Physical Defense 8 makes Maneuverability 12: Fair is 9 and Poor is 6.
  - name: Foot in a forest are Fair
    battle: &ground
      field:
        size: [400, 400]
        terrain:
          - {name: Wood, kind: forest, area: [0, 0, 100, 100]}
          - {name: Ford, kind: river, area: [100, 0, 100, 100]}
      sides:
        - {name: West, units: [{name: Elves, like: theran-swordmasters, at: [300, 300]}]}
        - name: East
          units:
            - {name: Woodsmen, count: 20, at: [20, 50], stats: &eight {earthdawn: {physical_defense: 8}}}
            - {name: Horse, count: 20, mount: warhorse, at: [60, 50], stats: *eight}
            - {name: Waders, count: 20, at: [150, 50], stats: *eight}
            - {name: Cerri, like: thunderer-cerri, at: [60, 20]}
            - {name: Tower, like: war-tower, at: [20, 20]}
    strike: {by: Elves, at: Woodsmen}
    dice: =4
    expect: {events: [{step: hit, inputs: {difficulty: 9}}]}
  - {name: Warhorses in a forest are Poor, battle: *ground, strike: {by: Elves, at: Horse}, dice: =4,
     expect: {events: [{step: hit, inputs: {difficulty: 6}}]}}
  - {name: Foot in a river are Poor, battle: *ground, strike: {by: Elves, at: Waders}, dice: =4,
     expect: {events: [{step: hit, inputs: {difficulty: 6}}]}}
  # Excellent drops two grades to Average: 23 / 1.5 = 15.3.
  - {name: Ground lowers a stated Maneuverability too, battle: *ground, strike: {by: Elves, at: Cerri}, dice: =4,
     expect: {events: [{step: hit, inputs: {difficulty: 15}}]}}
  - {name: A war tower loses 2 steps off open ground, battle: *ground, strike: {by: Elves, at: Tower}, dice: =4,
     expect: {events: [{step: hull_hit, inputs: {difficulty: 6}}]}}
  - name: Horses charging uphill are Fair
    battle:
      field:
        size: [400, 400]
        terrain: [{name: Knoll, kind: hill, area: [100, 200, 200, 100], grade: 10}]
      sides:
        - {name: West, units: [{name: Horse, count: 20, mount: warhorse, at: [200, 180], stats: *eight}]}
        - {name: East, units: [{name: Foot, count: 20, at: [200, 230], orders: [hold]}]}
    run: *one
    dice: =19 =4  =4  =4
    expect: {events: [{step: hit, actor: Foot, inputs: {difficulty: 9}}]}
