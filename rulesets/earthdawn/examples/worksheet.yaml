kind: example
name: The design worksheet
battle:
  sides:
    - name: Printed
      units:
        - name: Peasants
          count: 40
          stats:
            earthdawn: {combat_movement: 29, physical_defense: 6, armor: 5, toughness_grade: fair,
                        firepower_attack_grade: poor, firepower_damage_grade: poor,
                        melee_attack_grade: poor, melee_damage_grade: fair}
        - {name: Shipped peasants, like: ork-peasants}
        - name: Cerri
          count: 12
          stats:
            earthdawn: {combat_movement: 80, physical_defense: 10, group_pattern: true,
                        melee_attack_grade: good, melee_damage_grade: excellent, toughness_grade: excellent}
        - {name: Good fighters, count: 20, stats: {earthdawn: {melee_attack_grade: good}}}
        - {name: Tied pace, count: 20, stats: {earthdawn: {combat_movement: 30}}}
        - {name: Nimble, count: 20, stats: {earthdawn: {physical_defense: 7, maneuver_grade: good}}}
        - {name: Riders, count: 20, mount: beast, armor: mail, shield: true}
        - {name: Few bows, count: 20, missile: longbow, stats: {earthdawn: {firers: 8}}}
        - {name: False men, count: 20, traits: [fearless]}
        - {name: Few false men, count: 6, traits: [fearless]}
        - {name: Children, count: 10, stats: {earthdawn: {toughness_grade: pitiful}}}
        - {name: Kitten, count: 1, stats: {earthdawn: {toughness_grade: pitiful, melee_damage_grade: pitiful}}}
        - {name: Heroes of old, count: 20, stats: {earthdawn: {toughness_grade: legendary}}}
        - {name: Spent, count: 20, training: veteran, missile: longbow, stats: {earthdawn: {out_of_karma: true}}}
    - name: Sizes
      units:
        - {name: Fifty, count: 50}
        - {name: Fifty as one, count: 50, stats: {earthdawn: {split_at: 0}}}
        - {name: Ten swordmasters, like: theran-swordmasters, count: 10}
        - {name: Sixty swordmasters, like: theran-swordmasters, count: 60}
        - {name: Stated hundred, count: 100, stats: {earthdawn: {melee_attack: 24, retreat: 45}}}
        - {name: Crossbows, count: 20, weapon: dagger, missile: crossbow}
        - {name: Horse archers, count: 20, missile: shortbow, mount: horse}
        - {name: Mages, like: battle-mages, count: 20}
        - {name: Lancers, count: 20, training: veteran, weapon: lance, mount: warhorse}
checks:
  - name: The ork peasants come out as printed
    show: true
    expect:
      units:
        Peasants: &peasants {speed: 5, maneuverability: 9, firepower_attack: 10, firepower_damage: 10,
                             melee_attack: 10, melee_damage: 15, armor: 5, retreat: 35, trashed: 50,
                             loss_threshold: 10}
        Shipped peasants: *peasants
  # 10 x 1.5 x 1.5 = 22.5, and 56 / 5 = 11.2.
  - name: Twelve cerri come out as printed, but for a Loss Threshold of 11
    show: true
    expect:
      units:
        Cerri: {speed: 10, maneuverability: 23, melee_attack: 15, melee_damage: 18, retreat: 34,
                trashed: 56, loss_threshold: 11, miles_a_day: 131}
  - {name: Twenty Good fighters attack at 25, show: true, expect: {units: {Good fighters: {melee_attack: 25}}}}
  # 30 yards is midway between 27 and 33.
  - {name: A tie on the speed chart goes to the faster, show: true, expect: {units: {Tied pace: {speed: 6}}}}
  # 7 x 1.5 x 1.25 = 13.1. Rounding 10.5 first would give 14.
  - {name: A product is rounded once, show: true, expect: {units: {Nimble: {maneuverability: 13}}}}
  # (7 + 3 + 8) / 2.
  - {name: Cavalry average the mount into their armor, show: true, expect: {units: {Riders: {armor: 9}}}}
  - name: Firepower counts only the firers
    show: true
    expect: {units: {Few bows: {firepower_attack: 8, firepower_damage: 8, melee_attack: 20}}}
  - name: The fearless add 20 to Retreat and 10 to Trashed
    show: true
    expect: {units: {False men: {retreat: 60, trashed: 70, loss_threshold: 14}}}
  # 12 + 20 against 18 + 10.
  - name: A fearless Retreat above Trashed serves for both
    show: true
    expect: {units: {Few false men: {retreat: 32, trashed: 32}}}
  # 20 - 15 against 30 - 30.
  - name: A small weak unit has only its Retreat rating
    show: true
    expect: {units: {Children: {retreat: 5, trashed: 5, loss_threshold: 1}}}
  - name: No rating but Armor and Firepower is below 1
    show: true
    expect: {units: {Kitten: {melee_damage: 1, retreat: 1, trashed: 1, loss_threshold: 1, armor: 0, firepower_attack: 0}}}
  - name: Legendary toughness adds 15 and 30
    show: true
    expect: {units: {Heroes of old: {retreat: 55, trashed: 90, loss_threshold: 18}}}
  # Good, Average, Good and Average each drop one grade.
  - name: Running out of Karma lowers each multiplier a grade
    show: true
    expect: {units: {Spent: {melee_attack: 20, melee_damage: 15, firepower_attack: 20, firepower_damage: 15}}}
  - name: A large unit fights in twenties unless it is kept whole
    show: true
    expect: {units: {Fifty: {melee_attack: 20, retreat: 40}, Fifty as one: {melee_attack: 50, retreat: 100}}}
  # Half of 24 and 20; 45 - 20 and 70 - 30.
  - name: Stated steps scale with the count, and ratings change by 2 and 3 a head
    show: true
    expect:
      units:
        Ten swordmasters: {melee_attack: 12, melee_damage: 10, retreat: 25, trashed: 40, loss_threshold: 8}
  - name: Stated figures of a split unit are for one full part
    show: true
    expect:
      units:
        Sixty swordmasters: {melee_attack: 24, retreat: 45}
        Stated hundred: {melee_attack: 24, retreat: 45}
  - name: Descriptions take the grades of the text's examples
    show: true
    expect:
      units:
        Crossbows: {firepower_attack: 25, firepower_damage: 25, melee_damage: 15}
        Horse archers: {firepower_attack: 15, firepower_damage: 15}
        Mages: {firepower_attack: 25, firepower_damage: 30}
        Lancers: {speed: 10, melee_attack: 25, melee_damage: 25, retreat: 45, trashed: 70}
