kind: example
name: FANGS with the morale of AD&D
# The guards hit on 15, unless a 10 beats them off, and take 29 - 4 men. A 2 misses. One hit die is morale 50.
battle:
  ruleset: {extends: fangs, use: {morale: adnd}}
  field: {size: [1000, 1000]}
  sides:
    - name: Red
      units:
        - {name: Host, count: 100, at: [500, 500], facing: north, stats: {fangs: {tactics: 10, damage: 10, armor: 4}}}
    - name: Blue
      units:
        - {name: Guards, count: 150, at: [500, 500], facing: south, stats: {fangs: {tactics: 10, damage: 29, armor: 4}}}
checks:
  - name: Power is not rolled, though two tenths are lost
    set: {Guards.stats.fangs.damage: 28}
    run: {rounds: 1}
    dice: 2  15 2
    expect: {units: {Host: {standing: 76, status: fighting}}}
  - name: At a quarter lost, d100 + 5 must not exceed 50
    run: {rounds: 1}
    dice: 2  15 2  46
    expect: {winner: Blue, units: {Host: {fled: 75}}}
  - name: Each company checks for its own losses, and breaks alone    # 25 of its 100
    set: {Host.count: 200}
    run: {rounds: 1}
    dice: 2 2  15 2  46
    expect: {units: {Host: {standing: 175, fled: 75}}}
  - name: The company behind then steps up, and takes the whole toll    # 10 - 4
    set: {Host.count: 200, Host.front: 20}
    run: {rounds: 2}
    dice: 2  15 2  46  15 2  2
    expect: {units: {Guards: {standing: 144}}}
  - name: A Critical still kills the commander, whose officer takes over and checks at +30
    battle:
      ruleset: {extends: fangs, use: {morale: adnd}}
      sides:
        - name: Red
          units: [{name: Host, count: 100, stats: {fangs: {armor: 19}}}]
          heroes: [{name: Saul, leads: Host, stats: {fangs: {tactics: 15}}}]
        - {name: Blue, units: [{name: Guards, count: 100, orders: [attack], stats: {fangs: {tactics: 10, damage: 19}}}]}
    run: {rounds: 1}
    dice: 2  20 15 2 8  20
    expect: {units: {Saul: {status: destroyed}, Host: {tactics: 10, status: fighting}}}
