kind: example
name: The doctrine at a wall
# A wall and a gate close the neck of a headland. The engines' crews are armored, and the wall's are not.
battle:
  field:
    size: [1000, 1000]
    terrain:
      - {name: Cliffs, kind: cliff, area: [0, 600, 435, 400]}
      - {name: Sea, kind: water, area: [505, 600, 495, 400]}
  sides:
    - name: Town
      units:
        - {name: Wall, structure: wall, count: 20, at: [465, 620], facing: south}
        - {name: Gate, structure: gate, count: 20, at: [500, 620], facing: south}
        - {name: Reserve, count: 60, at: [470, 680], facing: south}
    - name: Host
      units:
        - {name: Ram, structure: ram, count: 20, armor: plate, at: [460, 400], facing: north}
        - {name: Tower, structure: tower, count: 20, armor: plate, at: [480, 400], facing: north}
        - {name: Stormers, like: men-at-arms, count: 40, inside: Tower}
        - {name: Foot, like: men-at-arms, count: 100, at: [500, 340], facing: north}
        - {name: Horse, like: knights, count: 20, at: [580, 340], facing: north}
checks:
  - name: The ram goes for the gate and the tower for the wall
    run: {rounds: 1}
    expect: {events: [{text: Ram advances on Gate.}, {text: Tower advances on Wall.}]}
  - name: The reserve stays behind its wall, and horse leave the wall to others
    run: {rounds: 2}
    expect: {units: {Reserve: {dead: 0}}}
    absent: [{step: advance, actor: Reserve}, {step: rush, actor: Reserve}, {step: advance, actor: Horse}]
  - name: The storming party fights from its tower, and leaves it once a wall is down
    run: {}
    expect: {events: [{step: toll, actor: Stormers, target: Wall}, {text: Stormers pour out of Tower.}]}
  - name: Troops go through the breach to those behind it
    run: {}
    set: {Reserve.orders: [hold], Gate.stats.adnd.hit_points: 200}
    expect: {events: [{step: break, actor: Wall}, {step: break, actor: Reserve}, {step: break, actor: Gate}]}
