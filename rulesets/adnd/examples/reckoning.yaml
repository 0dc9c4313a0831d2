kind: example
name: The reckoning by the turn
# The post's figures: 3 x 5% x 5 x 10 is 7.5 damage a turn, and 80% x 10 is 8 kills of 8 damage each.
battle:
  options: {adnd: {morale: none}}
  sides:
    - name: The bridge
      heroes:
        - name: Lord
          stats: {adnd: {thac0: 11, armor_class: 0, hit_points: 50, damage: 8, surround: 3}}
    - name: Horde
      units:
        - {name: Orcs, count: 100, stats: {adnd: {thac0: 20, armor_class: 6, hit_points: 4, damage: 5}}}
checks:
  - name: It gives damage and kills a turn, and the turn on which each side would run out
    run: {rounds: 1}
    expect:
      events:
        - {text: "Orcs hit Lord 5% of the time, for 7.5 damage a turn."}
        - {text: "Lord hits Orcs 80% of the time, for 8 kills a turn."}
        - {text: "At this rate Lord would fall on turn 7."}
        - {text: "At 64 damage and 8 dead a turn, Orcs would run out on turn 13."}
  - name: It is not repeated while nothing changes
    run: {rounds: 2}
    expect: {rounds: 2}
    absent: [{step: prospect, round: 2}, {step: rate, round: 2}]
  - name: A slow fight is summed up after each turn
    run: {rounds: 10}
    expect:
      events:
        - {text: "After turn 1, Lord has 42.5 hit points."}
        - {text: "After turn 1, Orcs have 92 left."}
  - name: A side of several units is reckoned as a whole    # 200 / 8
    run: {rounds: 1}
    set: {Orcs.copies: 2}
    expect: {events: [{text: "At 64 damage and 8 dead a turn, Horde would run out on turn 25."}]}
  - name: A side that would not last a turn is reckoned by the round    # 20 x 80% of 8 damage; 100 / 16
    run: {rounds: 1}
    set: {Lord.stats.adnd.attacks: 20}
    expect: {events: [{text: "At 128 damage and 16 dead a round, Orcs would run out in round 7, on turn 1."}]}
  - name: A steady toll is told once
    run: {rounds: 2}
    set: {Lord.stats.adnd.attacks: 20}
    expect:
      units: {Orcs: {standing: 68.00}}
      events:
        - {round: 1, text: "Lord cuts down 16 of Orcs."}
        - {round: 2, text: "The fighting takes the same toll as before."}
    absent: [{step: kills, round: 2}]
