# The combat sequence, nobles, and the Cleave feats.
kind: example
name: Sequence, nobles and feats
battle:
  include: [../drills/parade.yaml]
  sides:
    - name: West
      units: [{name: Blue, like: drilled-fighters}]
      heroes:
        # He hits on a 10. A hit is 21 after halving, which fells one man of 20 hit points.
        - {name: Rustam, level: 10, orders: [hold],
           stats: {zoroaster: {member_hp: 60, member_attack: 2, member_ac: 20, member_damage: 42, feats: [], tumble: 0}}}
    - {name: East, units: [{name: Red, like: drilled-militia, count: 1000}]}
checks:
  - name: The eight steps come in the printed order
    battle:
      include: [../drills/parade.yaml]
      field: {size: [2200, 2200]}
      sides:
        - name: West
          units:
            - {name: Militia, like: drilled-militia, at: [1100, 900]}
            - {name: Fighters, like: drilled-fighters, at: [900, 1100]}
            - {name: Cavalry, like: drilled-fighters, at: [1300, 1100], stats: {zoroaster: {unit_types: [cavalry]}}}
            - {name: Ready, like: drilled-militia, at: [1100, 1300], orders: [zoroaster.ready]}
            - {name: Bows, like: drilled-militia, missile: longbow, at: [1100, 500]}
            - {name: Keep, like: drilled-militia, missile: longbow, structure: wall, at: [500, 1100]}
          heroes:
            - {name: Archer, level: 2, missile: longbow, with: Bows}
        - name: East
          heroes: [{name: Giant, level: 20, at: [1100, 1100], orders: [hold],
                    stats: {zoroaster: {feats: [], battle: 0}}}]
    # In the second turn nobody shoots again, so there are five attacks.
    run: {rounds: 1}
    dice: 20 1  2 1 1 1 1 1 1 1 1  1 1 1 1 1 1
    expect:
      events: [{step: hit, actor: Archer}, {step: hit, actor: Giant}, {step: hit, actor: Keep},
               {step: hit, actor: Bows}, {step: hit, actor: Ready}, {step: hit, actor: Cavalry},
               {step: hit, actor: Fighters}, {step: hit, actor: Militia}]

  - name: A noble keeps his own hit points
    show: true
    expect: {units: {Rustam: {unit_hp: 60, size_modifier: 0}}}
  - name: A noble deals half damage, with extra hits, and a hundredth of it to a unit
    strike: {by: Rustam, at: Red}
    dice: "13"
    expect: {units: {Red: {standing: 998}}}    # 0.42 HP is 2.1 men
  - name: Without mortal_nobles it is not divided
    options: {mortal_nobles: false}
    strike: {by: Rustam, at: Red}
    dice: "13"
    expect: {units: {Red: {standing: 790}}}
  - name: A noble falls when his hit points are gone
    set: {Red.stats.zoroaster.member_damage: 30}
    strike: {by: Red, at: Rustam}
    dice: "13"
    expect: {units: {Rustam: {standing: 0, wounded: 1}}}
  - name: A noble dies at -10 hit points
    set: {Red.stats.zoroaster.member_damage: 35}
    strike: {by: Red, at: Rustam}
    dice: "13"
    expect: {units: {Rustam: {dead: 1}}}

  - name: Cleave attacks again, once, if an attack exceeds one member's hit points
    set: {Blue.stats.zoroaster.feats: [cleave], Blue.stats.zoroaster.member_damage: 21}
    strike: {by: Blue, at: Red}
    dice: 10 10
    expect: {units: {Red: {standing: 790}}}
  - name: Cleave needs more than a member's hit points
    set: {Blue.stats.zoroaster.feats: [cleave], Blue.stats.zoroaster.member_damage: 20}
    strike: {by: Blue, at: Red}
    dice: "10"
    expect: {units: {Red: {standing: 900}}}
  - name: Extra hits count toward a Cleave
    # Two hits of 11 exceed a man's 20, and one more makes 33 HP, or 165 men.
    set: {Blue.stats.zoroaster.feats: [cleave], Blue.stats.zoroaster.member_damage: 11}
    strike: {by: Blue, at: Red}
    dice: 13 10
    expect: {units: {Red: {standing: 835}}}
  - name: A miss does not cleave
    set: {Blue.stats.zoroaster.feats: [cleave], Blue.stats.zoroaster.member_damage: 21}
    strike: {by: Blue, at: Red}
    dice: "9"
    expect: {units: {Red: {standing: 1000}}}
  - name: A Cleave is one attack for morale
    battle:
      include: [../drills/parade.yaml]
      sides:
        - {name: West, units: [{name: Blue, like: mortal-fighters, stats: {zoroaster: {feats: [cleave], member_damage: 21}}}]}
        - {name: East, units: [{name: Red, like: mortal}]}
    run: {rounds: 1}
    dice: 20 1  1 10 10 1 10 10  1 1 1 10 10
    expect: {units: {Red: {standing: 290, status: fighting}}}
  - name: Great Cleave is for nobles only
    set: {Blue.stats.zoroaster.feats: [great-cleave], Blue.stats.zoroaster.member_damage: 21}
    strike: {by: Blue, at: Red}
    dice: 10 10
    expect: {units: {Red: {standing: 790}}}
  - name: Great Cleave allows three cleaves
    set: {Rustam.stats.zoroaster.feats: [great-cleave]}
    strike: {by: Rustam, at: Red}
    dice: 10 10 10 10
    expect: {units: {Red: {standing: 996}}}
  - name: Five cleaves take a Tumble roll of 15
    set: {Rustam.stats.zoroaster.feats: [great-cleave], Rustam.stats.zoroaster.tumble: 5}
    strike: {by: Rustam, at: Red}
    dice: 10 10 10 10  10  10 10
    expect: {units: {Red: {standing: 994}, Rustam: {wounds: 0}}}
  - name: Failing that roll gives one attack of opportunity
    set: {Rustam.stats.zoroaster.feats: [great-cleave], Rustam.stats.zoroaster.tumble: 5}
    strike: {by: Rustam, at: Red}
    dice: 10 10 10 10  9 10  10 10
    expect: {units: {Red: {standing: 994}, Rustam: {wounds: 1}}}
  - name: Eight cleaves take a Tumble roll of 25
    set: {Rustam.stats.zoroaster.feats: [great-cleave], Rustam.stats.zoroaster.tumble: 15}
    strike: {by: Rustam, at: Red}
    dice: 10 10 10 10  10  10 10 10 10 10
    expect: {units: {Red: {standing: 991}, Rustam: {wounds: 0}}}
  - name: Failing that roll gives two attacks of opportunity
    set: {Rustam.stats.zoroaster.feats: [great-cleave], Rustam.stats.zoroaster.tumble: 15}
    strike: {by: Rustam, at: Red}
    dice: 10 10 10 10  9 10 10  10 10 10 10 10
    expect: {units: {Red: {standing: 991}, Rustam: {wounds: 2}}}
