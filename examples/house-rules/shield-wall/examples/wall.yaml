kind: example
name: Riders against a wall
battle:
  sides:
    - name: Blue
      units:
        - {name: Foot, count: 50, shield: true, stats: {fangs: {tactics: 10, damage: 6, armor: 3}}}
    - name: Red
      units:
        - {name: Riders, count: 50, mount: horse, stats: {fangs: {tactics: 10, damage: 8, armor: 3}}}
checks:
  - name: Both hit, and the wall loses 8 - 3 - 2 men and fells 6 - 1 - 3
    run: {rounds: 1}
    dice: 15 2  15 2
    expect:
      units: {Foot: {standing: 47}, Riders: {standing: 48}}
  - name: Green troops cannot form it, so they lose 8 - 3 and fell 6 - 3
    set: {Foot.training: green, Foot.count: 100}
    run: {rounds: 1}
    dice: 15 2  15 2
    expect:
      units: {Foot: {standing: 95}, Riders: {standing: 47}}
