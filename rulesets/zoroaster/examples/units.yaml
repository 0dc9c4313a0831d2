# A unit's sheet, and the size rules. A unit of 100 with 5 hit points a man has 5 unit HP.
kind: example
name: Unit statistics
battle: ../../../examples/zoroaster-clash.yaml
checks:
  - name: The battlefield figures follow from the average member
    # 5 x 500 / 100; 2 + 8; 30 / 10; -1 + 2 + 2 for fighters; the mean of 1d8+1.
    show: true
    expect:
      units:
        Guards: {unit_hp: 25, unit_ab: 10, size_modifier: 0, unit_ac: 15, move: 3, morale: 3, unit_damage: 5.5}
        Orcs: {unit_hp: 40, unit_ab: 12, unit_ac: 13, morale: -2, unit_damage: 9}
  - name: Each 3 points of margin is another hit
    # d20 + 10 against 13: faces 1 and 2 miss, and each three faces more add 5.5 HP, or 110 orcs.
    strike: {by: Guards, at: Orcs}
    expect:
      casualties:
        mean: 346.5
        distribution: {0: 0.10, 110: 0.15, 220: 0.15, 330: 0.15, 440: 0.15, 550: 0.15, 660: 0.15}
  - name: A natural 1 misses and a natural 20 hits once
    set: {Orcs.stats.zoroaster.member_ac: 40}
    strike: {by: Guards, at: Orcs}
    expect: {casualties: {distribution: {0: 0.95, 110: 0.05}}}
  - name: A natural 1 misses whatever the bonus
    set: {Guards.stats.zoroaster.member_attack: 30}
    strike: {by: Guards, at: Orcs}
    dice: "1"
    expect: {units: {Orcs: {standing: 800}}}
  - name: Men standing are rounded up
    # 7 hit points an orc is 56 HP. 800 x 50.5 / 56 = 721.4.
    set: {Orcs.stats.zoroaster.member_hp: 7}
    strike: {by: Guards, at: Orcs}
    dice: "3"
    expect: {units: {Orcs: {standing: 722}}}
  - name: A unit with no HP left is removed
    set: {Orcs.count: 110}
    strike: {by: Guards, at: Orcs}
    dice: "3"
    expect: {units: {Orcs: {standing: 0, status: destroyed}}}
  - name: Damage can be rolled for each hit
    # Two hits of 1d8+1 show 1 and 2: 5 HP, or 100 orcs.
    options: {roll_damage: true}
    strike: {by: Guards, at: Orcs}
    dice: 6 1 2
    expect: {units: {Orcs: {standing: 700}}}

  - name: A mount adds its hit points
    set: {Guards.stats.zoroaster.mount_hp: 22}
    show: true
    expect: {units: {Guards: {unit_hp: 135}}}    # (5 + 22) x 5
  - name: Mounted Combat doubles the mount's hit points
    set: {Guards.stats.zoroaster.mount_hp: 22, Guards.stats.zoroaster.feats: [mounted-combat]}
    show: true
    expect: {units: {Guards: {unit_hp: 245}}}    # (5 + 44) x 5
  - name: Feats of attack, AC and movement work as usual
    set: {Guards.stats.zoroaster.feats: [weapon-focus, dodge, fast-movement]}
    show: true
    expect: {units: {Guards: {unit_ab: 11, unit_ac: 16, move: 4}}}
  - name: A unit above 1,000 is split
    set: {Orcs.count: 1200}
    show: true
    expect: {units: {Orcs: {count: 1200, unit_hp: 50}}}    # the first part is a full thousand

  - name: Fifty men fight at full effect
    set: {Guards.count: 50}
    strike: {by: Guards, at: Orcs}
    expect: {casualties: {mean: 346.5}}
  - name: Forty-nine men take -4 and have no extra hits
    set: {Guards.count: 49}
    strike: {by: Guards, at: Orcs}
    expect: {casualties: {distribution: {0: 0.30, 110: 0.70}}}    # d20 + 6 against 13
  - name: Twenty-one men take -4
    set: {Guards.count: 21}
    strike: {by: Guards, at: Orcs}
    expect: {casualties: {distribution: {0: 0.30, 110: 0.70}}}
  - name: Twenty men take -8 and do full damage
    set: {Guards.count: 20}
    strike: {by: Guards, at: Orcs}
    expect: {casualties: {distribution: {0: 0.50, 110: 0.50}}}    # d20 + 2 against 13
  - name: Nineteen men do half damage
    set: {Guards.count: 19}
    strike: {by: Guards, at: Orcs}
    expect: {casualties: {distribution: {0: 0.50, 55: 0.50}}}
  - name: Ten men still do half damage
    set: {Guards.count: 10}
    strike: {by: Guards, at: Orcs}
    expect: {casualties: {distribution: {0: 0.50, 55: 0.50}}}
  - name: Nine men do no damage
    set: {Guards.count: 9}
    strike: {by: Guards, at: Orcs}
    expect: {casualties: {mean: 0}}
  - name: The size rules follow the men left standing
    set: {Orcs.count: 140}
    strike: {by: Guards, at: Orcs}
    dice: "3"
    expect: {units: {Orcs: {standing: 30, size_modifier: -4}}}

  - name: Each unit type has its morale, and they add up
    show: true
    battle:
      sides:
        - name: Blue
          units:
            - {name: Levy, count: 100, stats: {zoroaster: {will: 0, unit_types: [levy]}}}
            - {name: Militia, count: 100, stats: {zoroaster: {will: 0, unit_types: [militia]}}}
            - {name: Fighters, count: 100, stats: {zoroaster: {will: 0, unit_types: [fighter]}}}
            - {name: Veterans, count: 100, stats: {zoroaster: {will: 0, unit_types: [veteran]}}}
            - {name: Nobles, count: 100, stats: {zoroaster: {will: 0, unit_types: [noble]}}}
            - {name: Cavalry, count: 100, stats: {zoroaster: {will: 0, unit_types: [cavalry]}}}
            - {name: Monks, count: 100, stats: {zoroaster: {will: 0, unit_types: [imperial-monk]}}}
            - {name: Sages, count: 100, stats: {zoroaster: {will: 0, unit_types: [enlightened-monk]}}}
        - name: Red
          units:
            - {name: Lancers, count: 100, stats: {zoroaster: {will: 0, unit_types: [fighter, veteran, cavalry]}}}
    expect:
      units: {Levy: {morale: -2}, Militia: {morale: 0}, Fighters: {morale: 2}, Veterans: {morale: 2},
              Nobles: {morale: 2}, Cavalry: {morale: 2}, Monks: {morale: 2}, Sages: {morale: 4},
              Lancers: {morale: 6}}
  - name: Descriptions give the d20 warrior, and a leader lends his Charisma
    # Level 1 with Strength +1, a longsword, scale and a heavy shield. The duke's Charisma is 1 + 8 / 4.
    show: true
    battle:
      sides:
        - name: Blue
          units: [{name: Foot, like: imperial-fighters}]
          heroes: [{name: Duke, level: 8, leads: Foot}]
        - {name: Red, units: [{name: Ogres, like: d20-ogre, count: 100}]}
    expect:
      units:
        Foot: {unit_hp: 25, unit_ab: 10, unit_ac: 16, unit_damage: 5.5, morale: 4, battle: 14}
        Ogres: {unit_hp: 29, unit_ab: 16, unit_ac: 16, unit_damage: 16}
  - name: The chart of mean hits agrees with the clash
    chart: mean_hits
    expect: {rows: {10: {14: 2.85}}}    # faces 4 to 20: 3 x (1 + 2 + 3 + 4 + 5) + 2 x 6 = 57
