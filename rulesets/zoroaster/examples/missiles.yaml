# Shooting and spells. Bows stands three squares from Red.
kind: example
name: Missiles and spells
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 2200]}
  types:
    - {name: caster, count: 100, spell: blast, level: 6}
  sides:
    - name: West
      units: [{name: Bows, like: drilled-fighters, missile: longbow, at: [1100, 100], facing: north}]
    - name: East
      units:
        - {name: Red, like: drilled-militia, at: [1100, 700], facing: south, stats: {zoroaster: {reflex: 0}}}
checks:
  - name: Every weapon has its printed range
    show: true
    battle:
      types:
        - {name: far, count: 100, stats: {zoroaster: {feats: [far-shot]}}}
      sides:
        - name: West
          units:
            - {name: Short, count: 100, missile: shortbow}
            - {name: Short far, like: far, missile: shortbow}
            - {name: Composite short, count: 100, stats: {zoroaster: {ranged_attack: composite-shortbow}}}
            - {name: Composite short far, like: far, stats: {zoroaster: {ranged_attack: composite-shortbow}}}
            - {name: Long, count: 100, missile: longbow}
            - {name: Long far, like: far, missile: longbow}
            - {name: Composite long, count: 100, stats: {zoroaster: {ranged_attack: composite-longbow}}}
            - {name: Composite long far, like: far, stats: {zoroaster: {ranged_attack: composite-longbow}}}
        - name: East
          units:
            - {name: Engine, count: 100, missile: catapult}
            - {name: Magic missile, count: 100, spell: bolt, level: 11}
            - {name: Fireball, count: 100, spell: blast, level: 10}
            - {name: Great fireball, count: 100, spell: blast, level: 11}
    expect:
      units: {Short: {max_range: 1}, Short far: {max_range: 3}, Composite short: {max_range: 2},
              Composite short far: {max_range: 4}, Long: {max_range: 4}, Long far: {max_range: 5},
              Composite long: {max_range: 5}, Composite long far: {max_range: 7},
              Engine: {min_range: 1, max_range: 8}, Magic missile: {max_range: 1}, Fireball: {max_range: 1},
              Great fireball: {max_range: 2}}
  - name: A battle's own missile falls back on its neutral numbers
    set: {words.missile.musket: {range: 150, power: 6.5, rate: 1}, Bows.missile: musket, Bows.like: archers, Bows.count: 100}
    show: true
    expect: {units: {Bows: {max_range: 2, ranged_damage: 6.5}}}

  - name: Stand and Shoot takes -1 for each square beyond the first, and shoots once a round
    # At three squares a 14 is one hit, where it would have been two.
    set: {Bows.orders: [zoroaster.stand-and-shoot]}
    run: {rounds: 1}
    dice: 20 1  2 14  1
    expect: {units: {Red: {standing: 495}}, events: [{step: hit, modifiers: {range: -2}}]}
  - name: Nobody shoots beyond range
    set: {Bows.orders: [shoot, hold], Red.at: [1100, 1100]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Red: {standing: 500}}}
  - name: Bows that stand still may shoot with no order
    run: {rounds: 1}
    dice: 20 1  1 12  1
    expect: {units: {Red: {standing: 495}}}
  - name: Bows that have moved do not shoot from afar
    set: {Bows.orders: [zoroaster.maneuver], Red.at: [1100, 1300]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Bows: {y: 700}, Red: {standing: 500}}}
  - name: Bows shoot at those who charge them, and fight hand to hand for the rest of the round
    set: {Red.orders: [charge]}
    run: {rounds: 1}
    dice: 1 20  2 8 1  1 1 1
    expect: {units: {Red: {standing: 495}}, events: [{step: draw_bow, actor: Bows}]}
  - name: Cover adds 4 to AC against missiles
    set: {field.terrain: [{kind: forest, area: [1000, 600, 200, 200]}]}
    strike: {by: Bows, at: Red, order: shoot}
    dice: "15"
    expect: {units: {Red: {standing: 500}}, events: [{step: hit, modifiers: {cover: 4}}]}

  - name: One Volley aims every bow in the formation
    # With one order both shoot at Far, and not at the nearer Red. At four squares they need 13.
    battle: &battery
      include: [../drills/parade.yaml]
      field: {size: [2200, 2200]}
      sides:
        - name: West
          units:
            - {name: Left, like: drilled-fighters, missile: longbow, at: [900, 100], facing: north,
               orders: &volley [{do: zoroaster.volley, target: Far}, hold]}
            - {name: Right, like: drilled-fighters, missile: longbow, at: [1100, 100], facing: north,
               orders: *volley, structure: wall}
        - name: East
          units:
            - {name: Red, like: drilled-militia, at: [1100, 700], facing: south}
            - {name: Far, like: drilled-militia, at: [1100, 900], facing: south}
    run: {rounds: 1}
    dice: 20 1  2 13 13  1
    expect: {units: {Far: {standing: 490}, Red: {standing: 500}}}
  - name: Stand and Shoot aims one unit only
    battle: *battery
    set:
      Left.orders: &singly [{do: zoroaster.stand-and-shoot, target: Far}, hold]
      Right.orders: *singly
    run: {rounds: 1}
    dice: 20 1  2 13 13  1
    expect: {units: {Far: {standing: 495}, Red: {standing: 495}}}
  - name: One Bombard aims every engine in the formation, with no range penalty
    battle: *battery
    set:
      Left.missile: catapult
      Right.missile: ballista
      Left.orders: &bombard [{do: zoroaster.bombard, target: Far}, hold]
      Right.orders: *bombard
    run: {rounds: 1}
    dice: 20 1  2 10 10  1
    expect: {units: {Far: {standing: 490}, Red: {standing: 500}}}
  - name: An engine has no shortest range
    # At +10 it hits AC 16 on a 6, and twice on a 9. A hit is 14 HP of the spearmen's 25, or 280 men.
    battle:
      field: {gap: 200}
      sides:
        - {name: Blue, units: [{name: A, count: 60, missile: catapult, orders: [shoot, hold]}]}
        - {name: Red, units: [{name: B, like: spearmen, count: 500, orders: [hold]}]}
    strike: {by: A, at: B, order: shoot}
    expect: {casualties: {distribution: {0: 0.25, 280: 0.15, 500: 0.6}}}
  - name: An engine bombards an enemy in contact
    set: {Bows.missile: ballista, Bows.orders: [zoroaster.bombard, hold], Red.at: [1100, 300]}
    run: {rounds: 1}
    dice: 20 1  2 10 1  1 1 1
    expect: {units: {Red: {standing: 495}}, events: [{step: draw_bow, actor: Bows}]}
  - name: An engine's longest range is from 3 to 8 squares, by the engine
    # A square for each 50 m: 350 m is 7, 250 m is 5, and 100 m and 900 m meet the printed limits.
    battle:
      words:
        missile:
          scorpion: {power: 8, range: 100, siege: 1}
          onager: {power: 12, range: 250, siege: 1}
          trebuchet: {power: 20, range: 900, siege: 1}
      sides:
        - name: West
          units: [{name: Ballista, count: 60, missile: ballista}, {name: Scorpion, count: 60, missile: scorpion}]
        - name: East
          units: [{name: Onager, count: 60, missile: onager}, {name: Trebuchet, count: 60, missile: trebuchet}]
    show: true
    expect:
      units: {Ballista: {min_range: 1, max_range: 7}, Scorpion: {min_range: 1, max_range: 3},
              Onager: {min_range: 1, max_range: 5}, Trebuchet: {min_range: 1, max_range: 8}}
  - name: A stated shortest range holds
    set: {Bows.missile: catapult, Bows.stats.zoroaster.min_range: 3, Bows.orders: [zoroaster.bombard, hold],
          Red.at: [1100, 500]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Red: {standing: 500}}}

  - name: Casters scale their damage by their numbers, and a Reflex save halves it
    # 50 casters do half of 6d6's 21, which is 52.5 men of 20 hit points. The DC is 14.
    set: {Bows.like: caster, Bows.missile: none, Bows.count: 50, Bows.at: [1100, 500]}
    strike: {by: Bows, at: Red, order: shoot}
    expect: {casualties: {distribution: {26: 0.35, 52: 0.65}}}
  - name: Magic missile always hits
    # Three missiles at level 6 are 10.5 HP from 100 casters.
    set: {Bows.like: caster, Bows.missile: none, Bows.spell: bolt, Bows.at: [1100, 500]}
    strike: {by: Bows, at: Red, order: shoot}
    expect: {casualties: {distribution: {52: 1}}}
  - name: A spell with no area takes no more men than there are casters
    # 20 casters would do 2.1 HP, or 105 men of 2 hit points. The cap is 20 / 500 of the unit.
    set: {Bows.like: caster, Bows.missile: none, Bows.spell: bolt, Bows.count: 20, Bows.at: [1100, 500],
          Red.stats.zoroaster.member_hp: 2}
    strike: {by: Bows, at: Red, order: shoot}
    expect: {casualties: {distribution: {20: 1}}}
  - name: An area spell takes no more than its Targets for each caster
    # Two casters of a 5 ft burst would do 0.42 HP, or 42 men of 1 hit point. The cap is 2 x 4.
    set: {Bows.like: caster, Bows.missile: none, Bows.count: 2, Bows.at: [1100, 500],
          Bows.stats.zoroaster.spell_radius: 5, Red.stats.zoroaster.member_hp: 1}
    strike: {by: Bows, at: Red, order: shoot}
    expect: {casualties: {distribution: {8: 1}}}
  - name: Every area has its printed Targets, and each spell its most dice
    show: true
    battle:
      types: [{name: mage, count: 10, spell: blast, level: 20}]
      sides:
        - name: West
          units:
            - {name: Five, like: mage, stats: {zoroaster: {spell_radius: 5}}}
            - {name: Ten, like: mage, stats: {zoroaster: {spell_radius: 10}}}
            - {name: Fifteen, like: mage, stats: {zoroaster: {spell_radius: 15}}}
            - {name: Fireball, like: mage}
            - {name: Twenty-five, like: mage, stats: {zoroaster: {spell_radius: 25}}}
            - {name: Thirty, like: mage, stats: {zoroaster: {spell_radius: 30}}}
        - name: East
          units:
            - {name: Cone, like: mage, stats: {zoroaster: {ranged_attack: cone-of-cold}}}
            - {name: Missiles, like: mage, spell: bolt}
    expect:
      units: {Five: {spell_targets: 4}, Ten: {spell_targets: 12}, Fifteen: {spell_targets: 24},
              Fireball: {spell_targets: 44, ranged_damage: 35}, Twenty-five: {spell_targets: 68},
              Thirty: {spell_targets: 96}, Cone: {spell_targets: 84, ranged_damage: 52.5, spell_dc: 17},
              Missiles: {spell_targets: 1, ranged_damage: 17.5}}
  - name: A misspelt ranged attack is refused
    battle: &bare
      field: {gap: 200}
      sides:
        - {name: West, units: [{name: Blue, count: 500, stats: {zoroaster: {max_range: 2, member_damage: 4}}}]}
        - {name: East, units: [{name: Red, count: 500}]}
    set: {Blue.stats.zoroaster.ranged_attack: longbo}
    show: true
    error: longbow
  - name: A stated range is enough to make bowmen
    battle: *bare
    show: true
    expect: {units: {Blue: {max_range: 2, ranged_damage: 4}}}
