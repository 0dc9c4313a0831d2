kind: example
name: The doctrine in the open
# A round is a minute, in which foot march 162 m, small foot 132 m and warhorses 438 m.
battle:
  field: {size: [2000, 2000]}
  sides:
    - name: Red
      units:
        - {name: Foot, count: 100, at: [1000, 500], facing: north}
        - {name: Horse, like: knights, count: 20, at: [940, 500], facing: north}
    - name: Blue
      units:
        - {name: Blues, count: 100, at: [1000, 1400], facing: south, orders: [hold]}
checks:
  - name: Horse keep pace with the foot, and do not arrive alone    # at their own pace they would in round 3
    run: {rounds: 3}
    expect: {units: {Blues: {dead: 0}}}
  - name: With no foot to wait for, they ride on
    run: {rounds: 3}
    set: {Foot.mount: warhorse}
    expect: {events: [{text: Horse charge Blues.}]}
  - name: Horse go round spears
    run: {rounds: 1}
    set: {Blues.weapon: spear, Blues.at: [1000, 650]}
    expect: {events: [{text: Horse work round the flank of Blues.}]}
    absent: [{step: rush, actor: Horse}]
  - name: Horse charge the flank of a foe who is closing with the foot
    run: {rounds: 1}
    set: {Blues.at: [1000, 600], Blues.orders: [attack],  Horse.at: [980, 500]}
    expect:
      events: [{text: Horse charge Blues.}]
      units: {Horse: {facing_x: 1.00}}
  - name: Slingers who are near enough to charge stop within range instead
    run: {rounds: 3}
    set: {Foot.missile: sling, Blues.at: [1000, 620], Horse.orders: [hold]}
    expect: {units: {Foot: {dead: 0}}, events: [{text: Foot shoot down}]}
  - name: A unit withdraws from what it cannot hit    # 20 + 8 would need 23 on the die
    run: {}
    set: {Blues.stats.adnd.armor_class: -8, Horse.orders: [withdraw]}
    expect: {winner: Blue, units: {Foot: {withdrawn: true, standing: 100}}}
  - name: A side that is ordered to withdraw leaves in good order
    run: {}
    set: {Red.orders: [withdraw]}
    expect: {winner: Blue, units: {Foot: {withdrawn: true, fled: 0}, Horse: {withdrawn: true, fled: 0}}}
  - name: A free unit turns from the nearest enemy to rescue its archers
    battle:
      field: {size: [2000, 2000]}
      sides:
        - name: Red
          units:
            - {name: Bows, like: archers, count: 200, at: [880, 1000], facing: north}
            - {name: Escort, count: 100, at: [1030, 1000], facing: north,
               orders: [{do: hold, when: battle.round == 1}]}
        - name: Blue
          units:
            - {name: Raiders, count: 100, armor: plate, at: [880, 1000], facing: south}
            - {name: Decoy, count: 100, at: [1030, 1100], facing: south, orders: [hold]}
    run: {rounds: 2}
    expect: {events: [{text: Escort advance on Raiders.}]}
  - name: A second line waits in a pass, and steps up when the first breaks
    battle: &pass
      field:
        size: [1000, 1000]
        terrain:
          - {name: Crag, kind: cliff, area: [0, 400, 490, 200]}
          - {name: Lake, kind: water, area: [510, 400, 490, 200]}
      sides:
        - name: Few
          units: [{name: Guards, like: men-at-arms, count: 100, at: [500, 500], facing: north}]
        - name: Many
          units:
            - {name: First, count: 100, at: [500, 700], facing: south}
            - {name: Second, count: 100, at: [500, 720], facing: south}
    run: {}
    expect: {events: [{step: break, actor: First}, {step: toll, actor: Second, target: Guards}]}
  - name: The few do not leave a pass to meet the many
    battle: *pass
    run: {rounds: 2}
    expect: {events: [{text: First charge Guards.}]}
    absent: [{step: advance, actor: Guards}, {step: rush, actor: Guards}]
  - name: The stronger side does come out
    battle: *pass
    run: {rounds: 1}
    set: {Guards.count: 300}
    expect: {events: [{text: Guards advance on First.}]}
  - name: The guards of an objective stay by it until the enemy is near
    battle:
      field: {size: [1000, 1000], objectives: [{name: Well, at: [500, 300]}]}
      sides:
        - name: Red
          wins: {hold: Well, until: 60 min}
          units: [{name: Guards, count: 100, at: [500, 300], facing: north}]
        - name: Blue
          units: [{name: Blues, count: 100, at: [500, 700], facing: south}]
    run: {rounds: 3}
    expect: {events: [{round: 3, step: toll, actor: Guards}]}
    absent: [{step: advance, actor: Guards}, {step: rush, actor: Guards}]
  - name: Shooters cover an objective from where they stand, and leave it to the foot
    battle:
      field: {size: [1000, 1000], objectives: [{name: Well, at: [500, 300]}]}
      sides:
        - name: Red
          wins: {hold: Well, until: 60 min}
          units:
            - {name: Guards, count: 100, at: [500, 300], facing: north}
            - {name: Bows, like: archers, count: 40, at: [500, 220], facing: north}
        - name: Blue
          units: [{name: Blues, count: 100, at: [500, 900], facing: south, orders: [hold]}]
    run: {rounds: 1}
    expect: {rounds: 1}
    absent: [{step: march, actor: Bows}, {step: advance, actor: Bows}]
  - name: Horse look for no flank in a pass
    battle:
      field:
        size: [1000, 1000]
        terrain: [{kind: cliff, area: [0, 400, 490, 200]}, {kind: water, area: [510, 400, 490, 200]}]
      sides:
        - name: Red
          units:
            - {name: Foot, count: 100, front: 20, at: [500, 500], facing: north}
            - {name: Horse, like: knights, count: 20, at: [500, 300], facing: north}
        - {name: Blue, units: [{name: Blues, count: 100, front: 20, at: [500, 500], facing: south}]}
    run: {rounds: 2}
    expect: {events: [{text: Horse advance on Blues.}]}
    absent: [{step: wheel, actor: Horse}]
  - name: Archers who hold shoot
    run: {rounds: 1}
    set: {Blues.missile: longbow, Blues.at: [1000, 600], Red.orders: [hold]}
    expect: {events: [{text: Blues shoot down}]}
  - name: But not while they lie in wait
    run: {rounds: 1}
    set: {Blues.missile: longbow, Blues.at: [1000, 600], Red.orders: [hold], Blues.hidden: true}
    expect: {units: {Foot: {dead: 0}, Horse: {dead: 0}}}
  - name: Horse archers who could charge come into range and shoot
    battle:
      field: {gap: 400}
      sides:
        - {name: Red, units: [{name: Horse, like: horse-archers, count: 100}]}
        - {name: Blue, units: [{name: Blues, count: 100, orders: [hold]}]}
    run: {rounds: 2}
    expect: {units: {Horse: {dead: 0}}, events: [{text: Horse shoot down}]}
