kind: example
name: Closing, turning and lying in wait
# Foot move 54 m in a round, and horses 160 m. A hit takes 10 men, and a 2 misses.
battle:
  field: {size: [1000, 1000]}
  sides:
    - {name: Red, units: [{name: Raiders, count: 150, at: [500, 300], facing: north}]}
    - {name: Blue, units: [{name: Guards, count: 150, at: [500, 500], facing: south}]}
checks:
  - name: Riders charge a foe whose advance brings it within their move    # 200 m apart
    run: {rounds: 1}
    set: {Raiders.mount: horse}
    dice: 9 2  2
    expect: {units: {Guards: {standing: 139}}}
  - name: Troops on the advance need no run-up    # 60 m, and then 6
    run: {rounds: 2}
    set: {Raiders.at: [500, 440], Guards.orders: [hold]}
    dice: 15 2  2
    expect: {units: {Guards: {standing: 139}}}
  - name: Troops at a standstill do
    run: {rounds: 1}
    set: {Raiders.at: [500, 494], Guards.orders: [hold]}
    dice: 15 2  2
    expect: {units: {Guards: {standing: 140}}}
  - name: A unit struck from behind turns round after the first blows    # its rear is 6 m back; 12, and then 10
    run: {rounds: 2}
    set: {Raiders.at: [500, 494], Guards.facing: north}
    dice: 15 2  2  15 2  2  10
    expect: {units: {Guards: {standing: 128}}}
  - name: It cannot while another foe pins its front    # 12 and 12
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: Red
          units:
            - {name: Raiders, count: 150, at: [500, 494], facing: north}
            - {name: Anvil, count: 150, at: [500, 500], facing: south}
        - {name: Blue, units: [{name: Guards, count: 150, at: [500, 500], facing: north}]}
    run: {rounds: 2}
    dice: 15 2  2  2  15 2  2  2  10
    expect: {units: {Guards: {standing: 126}}}
  - name: An ambush is sprung on a foe who is at blows with a friend    # 150 m off; arrows take 12
    battle:
      field: {size: [1000, 1000]}
      sides:
        - name: Red
          units:
            - {name: Bait, count: 150, at: [500, 500], facing: north}
            - {name: Bows, count: 50, missile: longbow, at: [500, 350], facing: north, hidden: true}
        - {name: Blue, units: [{name: Guards, count: 150, at: [500, 500], facing: south}]}
    run: {rounds: 1}
    dice: 2  15 2  2
    expect: {units: {Guards: {standing: 138}}}
