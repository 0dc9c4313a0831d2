# Each Loss kills a twentieth of the unit. Eight men of Poor toughness have Retreat and Trashed 6, so
# a Loss Threshold of 1. All here have Maneuverability 11 and no armor.
kind: example
name: The dead of a Loss
battle:
  sides:
    - {name: Blue, units: [{name: A, count: 8, orders: [attack], stats: {earthdawn: {toughness_grade: poor}}}]}
    - {name: Red, units: [{name: B, count: 8, orders: [attack]}]}
checks:
  # 12 x 8 / 20 = 4.8.
  - name: Twelve Losses kill four of eight
    strike: &blow {by: B, at: A}
    dice: =11 =12 5
    expect: {units: {A: {losses: 12, dead: 4, wounded: 4}}, events: [{step: blow, text: killing 4}]}
  # 2 x 0.4.
  - name: Losses that come to less than a man kill nobody
    strike: *blow
    dice: =11 =2 5
    expect: {units: {A: {losses: 2, dead: 0}}, events: [{step: blow, text: shake their ranks}]}
  # 0.8 and 0.8 make 1.6. A misses in both rounds.
  - name: The fraction is carried to the next blow
    run: {rounds: 2}
    dice: =5 =9 =11 =2 5 =2   =5 =9 =11 =2 5 =2
    expect: {units: {A: {losses: 4, dead: 1}}}
  # Trashed 90 makes the threshold 18, and 2 x 30 / 20 = 3.
  - name: A unit of thirty loses a man and a half to each
    set: {A.count: 30, A.stats.earthdawn.split_at: 0, A.stats.earthdawn.toughness_grade: average}
    strike: *blow
    dice: =11 =36 5
    expect: {units: {A: {losses: 2, dead: 3}}}
  # Trashed 75 makes the threshold 15, and 4 x 25 / 20 = 5.
  - name: One of twenty-five loses a man and a quarter
    set: {A.count: 25, A.stats.earthdawn.split_at: 0, A.stats.earthdawn.toughness_grade: average}
    strike: *blow
    dice: =11 =60 5
    expect: {units: {A: {losses: 4, dead: 5}}}

  # The first blow comes to 0.8 of a man, and both to 1.6. The commander is that one man.
  - name: A commander killed by a fraction is counted among the dead, and only once
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: Blue
          units:
            - {name: A, count: 8, at: [500, 500], orders: [attack], stats: {earthdawn: {toughness_grade: poor}}}
            - {name: Friends, count: 20, at: [500, 900], orders: [hold]}
        - {name: Red, units: [{name: B, count: 8, at: [500, 490], orders: [attack]}]}
    run: {rounds: 2}
    dice: =5 =4 =9 =11 =2 1 =2   =5 =4 =9 =11 =2 =2
    expect:
      units: {A: {losses: 4, dead: 1, leaderless: true}}
      events: [{step: commander_dies}]

  # A crew of eight has Trashed 24 and a threshold of 5, and 3 x 8 / 20 = 1.2.
  - name: A small crew dies at the same rate
    battle:
      sides:
        - {name: Blue, units: [{name: Boat, structure: ship, count: 8, orders: [hold]}]}
        - {name: Red, units: [{name: B, count: 8, orders: [earthdawn.board]}]}
    run: {rounds: 1}
    dice: =3 =9  =11 =15  =3
    expect: {units: {Boat: {losses: 3, dead: 1}}}

  # Twenty Losses at a stated threshold of 1 are the whole unit, though 20 is short of its Retreat.
  - name: A unit whose last man dies is finished
    set: {A.stats.earthdawn.loss_threshold: 1, A.stats.earthdawn.retreat: 30}
    strike: *blow
    dice: =11 =20 5
    expect: {units: {A: {dead: 8}}, events: [{step: trashed, text: cut to pieces}]}
