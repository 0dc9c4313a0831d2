# Reez has Toughness step 8 and two Recovery Tests a day, and falls at 50 damage.
kind: example
name: Between battles
battle:
  sides:
    - name: Heroes
      units: [{name: Guards, count: 20}]
      heroes:
        - name: Reez
          stats: {earthdawn: {recovery_step: 8, recovery_tests: 2, unconscious: 50}}
    - name: Scorchers
      units: [{name: Tower, like: war-tower}]
checks:
  # 30 - (9 - 2) - (3 - 2).
  - name: Each Recovery Test heals its roll less his Wounds
    set: {Reez.stats.earthdawn.lasting_damage: 30, Reez.stats.earthdawn.wounds: 2}
    rest: {days: 1}
    dice: =9 =3
    expect: {units: {Reez: {damage: 22, lasting_damage: 22, wounds: 2}}}
  - name: A Wound heals on each day that begins with no damage
    set: {Reez.stats.earthdawn.lasting_damage: 5, Reez.stats.earthdawn.wounds: 3}
    rest: {days: 3}
    dice: =9
    expect: {units: {Reez: {damage: 0, wounds: 1}}}
  - name: A fallen hero stays down until his damage is below his Unconsciousness rating
    set: &felled {Reez.starts: {wounded: 1}, Reez.stats.earthdawn.lasting_damage: 56}
    rest: {days: 1}
    dice: =3 =3
    expect: {units: {Reez: {damage: 50, standing: 0}}}
  - {name: Then he rises, set: *felled, rest: {days: 1}, dice: =3 =4, expect: {units: {Reez: {standing: 1}}}}
  # Half of the 14 days brings back half of the wounded, and mends half of the hull.
  - name: Men return and hulls are mended evenly
    set: {Guards.starts: {wounded: 14}, Tower.stats.earthdawn.lasting_damage: 28}
    rest: {days: 7}
    expect: {units: {Guards: {wounded: 7}, Tower: {lasting_damage: 14}}}
  - name: A hull that is still derelict cannot fight
    set: {Tower.stats.earthdawn.lasting_damage: 63}
    run: {rounds: 1}
    expect: {winner: Heroes, units: {Tower: {status: routed}}}
