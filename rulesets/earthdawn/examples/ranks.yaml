kind: example
name: Twenties in the ranks
checks:
  # Sixty men on a front of 5 m are three twenties, one behind another.
  - name: Only the twenty in contact rolls and strikes
    battle: &column
      sides:
        - {name: West, units: [{name: Elves, like: theran-swordmasters, orders: [attack]}]}
        - {name: East, units: [{name: Orks, like: theran-heavy-infantry, count: 60, front: 5, orders: [attack]}]}
    run: &one {rounds: 1}
    dice: =20 =5  =5  =5
    expect: {events: [{step: hit, actor: Elves}, {step: hit, actor: Orks A}]}
  - name: When it breaks, the hindmost steps into its place and strikes
    battle: *column
    run: *one
    dice: =20 =5  =21 =50 5  =9  =5
    expect: {events: [{step: scatter, actor: Orks A}, {step: hit, actor: Orks C}]}
  - name: A twenty that has rallied goes back to its unit, though the order is to hold
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: West
          units:
            - name: Archers
              count: 20
              at: [500, 400]
              facing: north
              orders: [{do: shoot, when: battle.round == 1}, earthdawn.full-defense]
              stats: {earthdawn: {firepower_attack: 40, firepower_damage: 10}}
        - name: East
          units:
            - {name: Orks, count: 60, at: [500, 500], facing: south, orders: [hold],
               stats: {earthdawn: {speed: 9, retreat: 1, trashed: 900, armor: 0}}}
    run: {rounds: 6}
    expect: {events: [{step: scatter}, {step: return}, {step: come_back}]}
  - name: One who is reached after his turn still strikes in that round
    battle:
      field: {gap: 20}
      sides:
        - {name: West, units: [{name: Elves, like: theran-swordmasters, orders: [hold]}]}
        - {name: East, units: [{name: Orks, like: theran-heavy-infantry, orders: [attack]}]}
    run: *one
    dice: =20 =5  =5  =9  =5
    expect: {events: [{step: hit, actor: Orks}, {step: hit, actor: Elves}]}
  - name: A unit that withdraws leaves the field unhurt
    battle:
      field: {gap: 100}
      sides:
        - {name: North, units: [{name: Scouts, count: 40, mount: horse, orders: [withdraw]}]}
        - {name: South, units: [{name: Guards, count: 200, armor: mail}]}
    run: {}
    expect: {units: {Scouts: {withdrawn: true, standing: 40}}}
  - name: Troops leave a flyer whom they cannot hurt
    battle:
      field: {gap: 300}
      sides:
        - {name: Sky, units: [{name: Griffins, like: griffin-wing, orders: [hold]}]}
        - {name: Land, units: [{name: Orks, count: 40}]}
    run: {}
    expect: {units: {Orks: {withdrawn: true, standing: 40}}}
  # 21 men are a twenty and one odd man, and the Slingers stand opposite him.
  - name: A blow passes a remainder by unless a d20 finds one of its men
    battle: &odd
      field: {size: [400, 400]}
      sides:
        - {name: West, units: [{name: Slingers, count: 20, missile: sling, at: [203, 180], facing: north, orders: [shoot]}]}
        - {name: East, units: [{name: Orks, count: 21, at: [200, 200], facing: south, orders: [hold]}]}
    run: *one
    dice: =20 =5  2  =4
    expect: {events: [{step: hit, target: Orks A}]}
  - {name: On a 1 it finds the odd man, battle: *odd, run: *one, dice: =20 =5 1 =4,
     expect: {events: [{step: hit, target: Orks B}]}}
  # The Elves face the odd man. 40 against Speed 6 is an Extraordinary success.
  - name: A flank that is won on the odd man tells against the twenty that takes the blow
    battle:
      field: {size: [400, 400]}
      sides:
        - {name: West, units: [{name: Elves, like: theran-swordmasters, at: [204, 200], facing: north, orders: [flank]}]}
        - {name: East, units: [{name: Orks, like: theran-heavy-infantry, count: 21, at: [200, 200], facing: south, orders: [hold]}]}
    run: *one
    dice: =20 =5 =4  =40 =2  2 =5  =5 =1
    expect: {events: [{step: maneuver, target: Orks B}, {step: hit, target: Orks A, modifiers: {flanking: 5}}]}
  # A Tenth Circle adept is Legendary, and one man times 2 is 2 steps.
  - name: A leader counts in the part that he stands with
    battle:
      sides:
        - name: West
          units: [{name: Elves, like: theran-swordmasters}]
          heroes: [{name: Lord, level: 10, leads: Elves}]
        - {name: East, units: [{name: Orks, like: theran-heavy-infantry}]}
    strike: {by: Elves, at: Orks}
    dice: =11 =10
    expect: {events: [{step: hit, inputs: {at_step: 26}}, {step: blow, inputs: {at_step: 22}}]}
  - name: He counts when it shoots, too
    battle:
      sides:
        - name: West
          units: [{name: Bows, count: 20, missile: longbow, stats: {earthdawn: {firepower_attack: 20}}}]
          heroes: [{name: Lord, level: 10, leads: Bows}]
        - {name: East, units: [{name: Orks, like: theran-heavy-infantry}]}
    strike: {by: Bows, at: Orks, order: shoot}
    dice: =5
    expect: {events: [{step: hit, inputs: {at_step: 22}}]}

  # An even match is 0.5, and the error of 400 trials is 0.025.
  - name: To hold against equals is an even match
    battle:
      field: {gap: 200}
      sides:
        - {name: Blue, units: [{name: B, like: spearmen, count: 200, orders: [hold]}]}
        - {name: Red, units: [{name: R, like: spearmen, count: 200}]}
    odds: {trials: 400}
    expect: {sides: {Blue: {win: {p: 0.35..0.65}}}}
  - name: So it is for archers, who shoot as they hold
    battle:
      field: {gap: 200}
      sides:
        - {name: Blue, units: [{name: B, like: archers, count: 60, orders: [hold]}]}
        - {name: Red, units: [{name: R, like: archers, count: 60}]}
    odds: {trials: 400}
    expect: {sides: {Blue: {win: {p: 0.35..0.65}}}}
  - name: Ten bands of ten do not beat a thousand
    battle:
      field: {gap: 200}
      sides:
        - {name: Few, units: [{name: Band, like: spearmen, count: 10, copies: 10}]}
        - {name: Many, units: [{name: Host, like: spearmen, count: 1000}]}
    odds: {trials: 50}
    expect: {sides: {Few: {win: {p: 0..0.1}}}}
  - name: Knights do not ride through ten times their number of pikes
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: Line
          units:
            - {name: Pikes, like: pikemen, count: 2000, at: [515, 400], facing: north, orders: [hold]}
            - {name: Baggage, count: 200, at: [500, 350], facing: north, orders: [hold]}
        - name: Raid
          units:
            - {name: Knights, like: knights, count: 200, at: [500, 700], facing: south,
               orders: [{do: attack, target: Baggage}]}
    odds: {trials: 50}
    expect: {sides: {Raid: {win: {p: 0..0.1}}}}
  - name: A hero of level 10 tips a mirror match
    battle:
      field: {gap: 100}
      sides:
        - name: Led
          units: [{name: A, like: spearmen, count: 60}]
          heroes: [{name: Lord, level: 10, armor: mail, leads: A}]
        - {name: Unled, units: [{name: B, like: spearmen, count: 60}]}
    odds: {trials: 2000}
    expect: {sides: {Led: {win: {p: 0.55..0.75}}}}
  # The two sides are equal in numbers, so anything well above a half is the flank's doing.
  - name: A flank on a unit that is held in front helps
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: Two
          units:
            - {name: Pin, like: spearmen, count: 100, at: [500, 500], facing: north}
            - {name: Wing, like: spearmen, count: 60, at: [530, 504], facing: west}
        - {name: One, units: [{name: Block, like: spearmen, count: 160, ranks: 6, at: [500, 500], facing: south}]}
    odds: {trials: 200}
    expect: {sides: {Two: {win: {p: 0.65..1.0}}}}
