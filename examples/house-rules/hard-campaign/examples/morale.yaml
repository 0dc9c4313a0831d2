kind: example
name: The blows of FANGS, and the morale of AD&D
# In each round the foot miss on 2, and the riders hit on 15, are not beaten off on 2, and fell 8 - 3 men.
battle:
  sides:
    - name: Blue
      units:
        - {name: Foot, count: 20, level: 1, stats: {fangs: {tactics: 10, damage: 6, armor: 3}}}
    - name: Red
      units:
        - {name: Riders, count: 50, mount: horse, stats: {fangs: {tactics: 10, damage: 8, armor: 3}}}
checks:
  - name: A tenth lost calls for no Power roll
    set: {Foot.count: 50}
    run: {rounds: 1}
    dice: 2  15 2
    expect: {units: {Foot: {standing: 45, status: fighting}}}
  - name: At a quarter lost, 46 + 5 exceeds the morale of 50
    run: {rounds: 1}
    dice: 2  15 2  46
    expect: {winner: Red, units: {Foot: {fled: 15}}}
  - name: 45 + 5 holds, and at half lost so does 35 + 15
    run: {rounds: 2}
    dice: 2  15 2  45    2  15 2  35
    expect: {units: {Foot: {standing: 10, status: fighting}}}
  - name: Four hit dice have morale 65, so 60 + 5 holds
    set: {Foot.stats.adnd.hit_dice: 4}
    run: {rounds: 1}
    dice: 2  15 2  60
    expect: {units: {Foot: {status: fighting}}}
  - name: The battle can choose 2d6, where 8 exceeds the morale of 7
    set: {options.adnd.morale: 2d6}
    run: {rounds: 1}
    dice: 2  15 2  4 4
    expect: {units: {Foot: {status: routed}}}
