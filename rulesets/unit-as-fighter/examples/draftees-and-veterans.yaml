kind: example
name: Draftees against veterans
battle:
  sides:
    - {name: Old guard, units: [{name: Veterans, like: seasoned-veterans}]}
    - {name: Levy, units: [{name: Draftees, like: fresh-draftees}]}
checks:
  - name: Draftees are level 1 with 8 hit points, and veterans level 10 with 50
    show: true
    expect:
      units:
        Draftees: {hit_dice: 1, hit_points: 8, thac0: 20}
        Veterans: {hit_dice: 10, hit_points: 50, thac0: 12, attacks: 1.5}
  - name: Hit points go in proportion to a unit's size
    show: true
    set: {Draftees.count: 200}
    expect: {units: {Draftees: {hit_points: 16}}}
  - name: A small battle has units of ten
    show: true
    set: {Draftees.count: 10, Veterans.count: 20}
    expect: {units: {Draftees: {hit_points: 8}, Veterans: {hit_points: 100}}}
  - name: The size of a standard unit can be chosen
    show: true
    options: {group: 25}
    expect: {units: {Draftees: {hit_points: 32}}}
  - name: Any troops are fighters of at least level 1
    show: true
    set: {Draftees.level: 0, Draftees.build: small}
    expect: {units: {Draftees: {class: fighter, hit_dice: 1, hit_dice_bonus: 0, hit_points: 8}}}

  # The draftees need 20 - 4 + 1, and the veterans 12 - 8 with two attacks in their first round.
  - name: A unit makes one fighter's attack, and lost hit points kill nobody
    strike: {by: Draftees, at: Veterans}
    dice: 17 6
    expect: {units: {Veterans: {standing: 100, hurt: 6, status: fighting}}}
  - name: At 0 hit points a unit breaks, d100% are dead, and the rest run
    strike: {by: Veterans, at: Draftees}
    dice: 4 4  5 3  37
    expect: {units: {Draftees: {dead: 37, fled: 63, status: routed}}}
  - name: On 100 none escape
    strike: {by: Veterans, at: Draftees}
    dice: 4 3  8  100
    expect: {units: {Draftees: {dead: 100, standing: 0}}}
  - name: One d8 breaks the draftees an eighth of the time    # 85% x 1/8 x 50.5
    strike: {by: Veterans, at: Draftees}
    set: {Veterans.stats.adnd.attacks: 1}
    expect: {dead: {mean: 5.366}}
  - name: A single creature simply falls
    strike: {by: Veterans, at: Draftees}
    set: {Draftees.count: 1}
    dice: 4 3  8
    expect: {units: {Draftees: {dead: 1}}}
  # Left breaks them, and Right has nobody to strike. The draftees' own blow lands together with it, and misses.
  - name: A unit breaks only once, however many strike it
    battle:
      field: {size: [200, 200]}
      sides:
        - name: Levy
          units:
            - {name: Draftees, like: fresh-draftees, at: [100, 100], facing: south, stats: {adnd: {attacks: 0}}}
        - name: Town
          units:
            - {name: Halves, like: fresh-draftees, copies: 2, at: [100, 100], facing: north,
               stats: {adnd: {damage: 8}}}
    run: {rounds: 1}
    dice: 20 37
    expect: {units: {Draftees: {dead: 37, fled: 63}}}
