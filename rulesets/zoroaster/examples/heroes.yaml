# A hero fights as one man. Red's men have 20 hit points each, and are hit on a 10.
kind: example
name: Heroes against units, and against each other
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 2200]}
  types:
    - name: swordsman
      orders: [hold]
      stats:
        zoroaster: {member_hp: 20, member_attack: 2, member_ac: 20, member_damage: 40, morale: 0, battle: 0, feats: []}
  sides:
    - name: West
      heroes: [{name: Hero, like: swordsman, level: 2, at: [1100, 900], facing: north}]
    - name: East
      units: [{name: Red, like: drilled-militia, at: [1100, 1100], facing: south}]
checks:
  - name: A boy does not beat 100 spearmen
    # He deals no damage, and at 1 to 100 can only make them retreat.
    battle:
      sides:
        - {name: Village, heroes: [{name: Boy, level: 0, training: untrained, weapon: dagger}]}
        - {name: Army, units: [{name: Spearmen, like: spearmen, count: 100}]}
    odds: {trials: 300}
    expect: {sides: {Army: {win: {p: 1}}}}
  - name: A level 2 hero does not beat 500 spearmen
    # He fells a few men an attack, and with 17 hit points lasts about two of theirs.
    battle:
      sides:
        - {name: Blue, heroes: [{name: H, level: 2, weapon: sword, armor: mail}]}
        - {name: Red, units: [{name: B, like: spearmen, count: 500}]}
    odds: {trials: 300}
    expect: {sides: {Red: {win: {p: 0.99..1}}}}

  - name: A noble of level 2 fells one man with a man's hit points of damage
    # Half of 40 for each of 1 to 4 hits, on 10, 13, 16 and 19.
    strike: {by: Hero, at: Red}
    expect: {casualties: {distribution: {0: 0.45, 1: 0.15, 2: 0.15, 3: 0.15, 4: 0.1}}}
  - name: So does his arrow
    set: {Hero.missile: longbow}
    strike: {by: Hero, at: Red, order: shoot}
    dice: "10"
    expect: {units: {Red: {standing: 499}}}
  - name: Men who fall one at a time die in the usual share
    # The second casualty makes 0.4 x 2, which rounds to one dead.
    set: {Red.starts: {wounded: 1}}
    strike: {by: Hero, at: Red}
    dice: "10"
    expect: {units: {Red: {wounded: 1, dead: 1}}}
  - name: Against another noble his half damage is not divided
    set: {East.heroes: [{name: Rival, like: swordsman, level: 2, stats: {zoroaster: {member_hp: 50}}}]}
    strike: {by: Hero, at: Rival}
    dice: "10"
    expect: {units: {Rival: {wounds: 20}}}
  - name: A monster listed as a hero casts as one listed as a unit does
    # 4d6 averages 14, and half of it is 7 HP or 35 men. Red fails its save.
    set: {Hero.traits: [monster], Hero.spell: blast, Hero.level: 4, Hero.stats.zoroaster.caster_level: 4}
    strike: {by: Hero, at: Red, order: shoot}
    dice: "1"
    expect: {units: {Red: {standing: 465}}}
  - name: A noble wizard prefers his spell to his dagger
    # Half of 10d6 is 17.5 hit points, and half a dagger blow is 2.75.
    set: {West.heroes: [{name: Mage, level: 10, weapon: dagger, spell: blast, at: [1100, 900], facing: north}]}
    run: {rounds: 1}
    expect: {events: [{step: reflex_save, actor: Red}]}

  - name: A hero of level 1 is a unit of one
    set: {Hero.level: 1}
    show: true
    expect: {units: {Hero: {unit_hp: 0.2, size_modifier: -8, unit_class: fighter}}}
  - name: He deals no damage
    set: {Hero.level: 1}
    strike: {by: Hero, at: Red}
    expect: {casualties: {distribution: {0: 1}}}
  - name: One hit from a unit brings him down
    set: {Hero.level: 1}
    strike: {by: Red, at: Hero}
    dice: "10"
    expect: {units: {Hero: {standing: 0}}}
  - name: His spell is a hundredth of a unit's, and is not halved
    # One missile is 3.5 hit points, or 0.035 HP, and fells a man of 3.
    set: {Hero.level: 1, Hero.spell: bolt, Hero.stats.zoroaster.caster_level: 1, Red.stats.zoroaster.member_hp: 3}
    strike: {by: Hero, at: Red, order: shoot}
    expect: {casualties: {distribution: {1: 1}}}
  - name: He can panic
    # After the command die and two misses, he loses the morale roll by 20 to 10.
    set: {Hero.level: 1}
    run: {rounds: 1}
    dice: 20 1  1 1 1 10 20
    expect: {winner: East, units: {Hero: {status: destroyed}}}
  - name: He can flee, and rally
    # East moves first. He loses by 15 to 10, runs three squares, and rallies on a 20.
    set:
      Hero.level: 1
      Hero.stats.zoroaster.morale: 2
      West.units: [{name: Reserve, like: mortal, at: [100, 100]}]
    run: {rounds: 1}
    dice: 1 20  1 1 1 15 8  20 1
    expect: {units: {Hero: {status: fighting, y: 300}}}
  - name: With a unit he makes no attack of his own
    set:
      West.units: [{name: Blue, like: drilled-fighters, at: [1100, 900], facing: north}]
      West.heroes: [{name: Hero, like: swordsman, level: 1, leads: Blue}]
    run: {rounds: 1}
    absent: [{step: hit, actor: Hero}]
    expect: {events: [{step: hit, actor: Blue}]}
  - name: A noble whose men are cut down fights on alone, against 50 men for each level
    # East moves first. He misses, and one hit fells his five men.
    set: &last_men
      West.units: [{name: Blue, like: drilled-militia, count: 5, at: [1100, 900], facing: north}]
      West.heroes: [{name: Hero, like: swordsman, level: 10, leads: Blue}]
      Red.like: drilled-fighters
    run: {rounds: 1}
    dice: 1 20  1 1 10  1 1 1
    expect: {units: {Blue: {standing: 0}, Hero: {status: fighting}}}
  - name: Against more, he is swept away
    set: {<<: *last_men, Red.count: 501}
    run: {rounds: 1}
    dice: 1 20  1 1 10
    expect: {winner: East, units: {Hero: {status: routed}}}
