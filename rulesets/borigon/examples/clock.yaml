kind: example
name: Declarations, movement and reactions
# At level 0 every attack misses on a 10.
battle:
  field: {gap: 200}
  sides:
    - name: West
      units:
        - {name: Red, count: 100, orders: [attack], stats: {borigon: {attack_level: 0, defense_level: 0, missile_level: 0}}}
    - name: East
      units:
        - {name: Blue, count: 100, orders: [borigon.defend], stats: {borigon: {attack_level: 0, defense_level: 0, missile_level: 0}}}
checks:
  - name: An attack takes five minutes, and a unit that fails to react strikes no blow
    run: {rounds: 1}
    dice: 7 10    # Speed Factor 1 + 5 - 7
    expect: {seconds: 300, units: {Red: {suppression: 0}, Blue: {suppression: 1}}}
  - name: A unit that reacts strikes back in the same scene
    run: {rounds: 1}
    dice: 6 10 10
    expect: {units: {Red: {suppression: 1}, Blue: {suppression: 1}}}
  - name: Reaction Time helps, and being busy hinders
    set: {Blue.orders: [borigon.form], Blue.stats.borigon.skills: {reaction-time: 1}}
    run: {rounds: 1}
    dice: 5 10
    expect: {events: [{step: reaction, inputs: {level: 4}, modifiers: {busy: 2, reaction time: 1}}]}
  - name: Whoever reacts makes a new declaration
    set: {Blue.orders: [borigon.form]}
    run: {rounds: 1}
    dice: 1 10 10
    absent: [{step: formed}]
    expect: {units: {Blue: {minutes: 10}}}
  - name: A stated time replaces the usual one
    set: {Red.orders: [{do: borigon.attack, with: {minutes: 20}}]}
    run: {rounds: 1}
    dice: 7 10
    expect: {seconds: 1200}
  - name: A distant attack takes as long as the march, at 6 km an hour
    set: {field.gap: 1200}
    run: {rounds: 1}
    dice: 7 10
    expect: {seconds: 720}
  - name: A scene ends when the quickest unit is due, and the others' time runs on
    set: {Blue.orders: [{do: borigon.form, with: {minutes: 3}}]}
    run: {rounds: 1}
    expect: {seconds: 180, units: {Red: {minutes: 2}}}
  - name: Archers get two volleys before an attack strikes
    set: {Blue.missile: longbow, Blue.orders: [shoot]}
    run: {rounds: 3}
    dice: 10 10  10 10 10
    expect:
      seconds: 300
      events: [{step: hit, actor: Blue}, {step: hit, actor: Blue}, {step: hit, actor: Red}]
  - name: Within a scene, missiles land before melee
    set: {Blue.missile: longbow, Blue.orders: [shoot], Red.orders: [charge]}
    run: {rounds: 1}
    dice: 10 10
    expect:
      seconds: 120
      events: [{step: hit, actor: Blue}, {step: hit, actor: Red, modifiers: {charge: 1}}]
  - name: A declaration has no more steps than the Speed Factor
    set: {Red.missile: longbow, Red.stats.borigon.speed_factor: 2, Red.orders: [{do: borigon.shoot, with: {volleys: 5}}]}
    run: {rounds: 1}
    dice: 10 10
    expect: {units: {Blue: {suppression: 2}}}
  - name: Aiming doubles a volley's time
    set: {Red.missile: longbow, Red.orders: [{do: borigon.shoot, with: {aimed: true}}]}
    run: {rounds: 1}
    dice: 10
    expect: {seconds: 240, events: [{step: hit, modifiers: {aimed: 2, long range: -3}}]}
  - name: A unit that withdraws opens the distance
    set: {Red.missile: longbow, field.gap: 100, Red.orders: [shoot], Blue.orders: [withdraw]}
    run: {rounds: 1}
    absent: [{step: hit}]
    expect: {seconds: 120}
  - name: A unit that works round the flank strikes at +2
    set: {Red.orders: [flank]}
    run: {rounds: 1}
    dice: 7 10
    expect: {seconds: 420, events: [{step: hit, modifiers: {flank or rear: 2}}]}
  - name: A unit that re-forms rolls Morale at +2
    set: {Red.orders: [rally], Red.stats.borigon.suppression: 4}
    run: {rounds: 1}
    dice: 5
    expect: {units: {Red: {suppression: 1}}}
  - name: Riders can charge although others begin the battle in contact
    battle:
      sides:
        - name: West
          units: [{name: Red, count: 20, at: [500, 500]}, {name: Riders, count: 20, mount: horse, at: [800, 510]}]
        - {name: East, units: [{name: Blue, count: 20, at: [500, 510]}]}
    run: {rounds: 1, seed: 1}
    expect: {events: [{step: declare_charge, actor: Riders}]}
