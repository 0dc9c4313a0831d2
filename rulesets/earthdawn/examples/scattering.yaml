# Orks move 30 m in a round, or 16 m with three Losses. Elves move 46 m.
kind: example
name: Flight, rallying, pursuit and reserves
battle:
  field: {size: [1000, 1000]}
  sides:
    - name: West
      units: [{name: Elves, like: theran-swordmasters, at: [500, 500], facing: north, orders: [hold]}]
    - name: East
      units:
        - {name: Orks, like: theran-heavy-infantry, at: [500, 500], facing: south, orders: [hold]}
        - {name: Friends, count: 20, at: [500, 900], facing: south, orders: [hold]}
checks:
  # The Orks break in round 1 with three dead, and are 16, 33 and 49 m off after rounds 1 to 3.
  # So rounds 4, 5 and 6 are the first with no enemy within a move.
  - name: A scattered unit does not rally until it has been clear for three rounds
    run: {rounds: 5}
    dice: =20 =5 =4  =21 =50 5   =20 =4  =20 =4  =20 =4  =20 =4
    expect: {units: {Orks: {status: routed, rounds_rallying: 2}}}
  # 17 men: 24 x 17/20 = 20.4, 20 x 17/20, 50 - 6, 80 - 9, and 71 / 5.
  - name: Then it is back, undamaged and rated for its survivors
    run: {rounds: 6}
    dice: =20 =5 =4  =21 =50 5   =20 =4  =20 =4  =20 =4  =20 =4  =20 =4
    expect:
      units:
        Orks: {status: fighting, standing: 17, damage: 0, losses: 0, melee_attack: 20, melee_damage: 17,
               retreat: 44, trashed: 71, loss_threshold: 14}
  - name: A unit whose commander died cannot rally
    run: {rounds: 6}
    dice: =20 =5 =4  =21 =50 1   =20 =4  =20 =4  =20 =4  =20 =4  =20 =4
    expect: {units: {Orks: {status: routed, leaderless: true}}}
  - name: A hero who raises the standard lets it rally
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: West
          units: [{name: Elves, like: theran-swordmasters, at: [500, 500], facing: north, orders: [hold]}]
        - name: East
          units: [{name: Orks, like: theran-heavy-infantry, at: [500, 500], facing: south, orders: [hold]}]
          heroes: [{name: Reez, level: 5, at: [500, 540], orders: [earthdawn.raise-standard, hold]}]
    run: {rounds: 6}
    dice: =20 =5  =21 =50 1   =20  =20  =20  =20  =20
    expect:
      units: {Orks: {status: fighting}}
      events: [{step: take_over, actor: Reez}]
  # The Elves catch up in every round, and miss.
  - name: A unit that is pursued cannot rally
    set: {Elves.orders: [earthdawn.pursue, hold]}
    run: {rounds: 6}
    dice: =20 =5 =4  =21 =50 5   =20 =4 =5  =20 =4 =5  =20 =4 =5  =20 =4 =5  =20 =4 =5
    expect: {units: {Orks: {status: routed, rounds_rallying: 0}}}
  # 50 and 30 more is its Trashed rating.
  - name: Pursuers can finish it
    set: {Elves.orders: [earthdawn.pursue, hold]}
    run: {rounds: 2}
    dice: =20 =5 =4  =21 =50 5   =20 =4  =21 =30 5
    expect: {units: {Orks: {status: destroyed}}}

  # The Raiders scatter Left in round 1. The Elves try for Centre's flank in round 2.
  - name: A unit that retreats opens its neighbour's flank
    battle: &breach
      field: {size: [400, 400]}
      sides:
        - name: West
          units:
            - {name: Raiders, like: theran-swordmasters, at: [195, 200], facing: north, orders: [hold]}
            - {name: Elves, like: theran-swordmasters, at: [200, 200], facing: north,
               orders: [{do: flank, when: battle.round == 2}, hold]}
        - name: East
          units:
            - {name: Left, like: theran-heavy-infantry, at: [195, 200], facing: south, orders: [hold]}
            - {name: Centre, like: theran-heavy-infantry, at: [200, 200], facing: south, orders: [hold]}
            - {name: Right, like: theran-heavy-infantry, at: [205, 200], facing: south, orders: [hold]}
            - {name: Reserve, like: theran-heavy-infantry, at: [195, 225], facing: south, orders: [hold]}
    run: {rounds: 2}
    dice: =20 =19 =5 =6 =7 =8  =21 =50 5  =5  =5     =19 =20 =6 =7 =8  =9 =8 =5  =5
    expect: {events: [{step: scatter, actor: Left}, {step: maneuver, actor: Elves}]}
  # It strikes as it arrives, and the Raiders strike at it in round 2.
  - name: A reserve marches into the gap
    battle: *breach
    set: {Reserve.orders: [earthdawn.reserve, hold]}
    run: {rounds: 2}
    dice: =20 =19 =5 =6 =7 =8  =21 =50 5  =5  =5  =5     =19 =20 =6 =7 =8  =5  =5  =5  =5
    expect: {events: [{step: scatter, actor: Left}, {step: step_up, actor: Reserve}, {step: hit, actor: Reserve}]}
    absent: [{step: maneuver}]
