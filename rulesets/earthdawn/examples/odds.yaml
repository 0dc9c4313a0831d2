kind: example
name: The odds of a duel
checks:
  # Worked out apart from Muster, by recursion over each unit's damage and Losses.
  - name: A small duel has exact odds
    battle:
      sides:
        - name: Quick
          units:
            - name: Scouts
              count: 10
              orders: [attack]
              stats:
                earthdawn: {maneuverability: 9, armor: 4, melee_attack: 10, melee_damage: 9,
                            loss_threshold: 6, retreat: 10}
        - name: Stout
          units:
            - name: Guards
              count: 10
              orders: [attack]
              stats:
                earthdawn: {maneuverability: 7, armor: 3, melee_attack: 11, melee_damage: 10,
                            loss_threshold: 7, retreat: 12}
    odds: {exact: true}
    expect:
      sides: {Quick: {win: {p: 0.523679}}}
      rounds: {mean: 2.3290}
  # An even match is 0.5, and the error of 3,000 trials is 0.009. The odd man helps a little.
  - name: 21 men are much the same as 20
    battle:
      sides:
        - {name: More, units: [{name: Twenty-one, count: 21, armor: mail}]}
        - {name: Fewer, units: [{name: Twenty, count: 20, armor: mail}]}
    odds: {trials: 3000, seed: 1}
    expect:
      sides: {More: {win: {p: 0.47..0.56}}}
  - name: A mirror match is even
    battle:
      field: {gap: 60}
      sides:
        - {name: East, units: [{name: Red, like: spearmen, count: 60}]}
        - {name: West, units: [{name: Blue, like: spearmen, count: 60}]}
    odds: {trials: 2000, seed: 1}
    expect:
      sides: {East: {win: {p: 0.46..0.54}}}
