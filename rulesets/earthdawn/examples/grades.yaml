# The troops that the text names for each grade, or rates among its samples, in the vocabulary's words.
# A windling is small and flies, a thundra is a beast, and a forged weapon is superior.
kind: example
name: Grades from descriptions
checks:
  - name: Melee damage
    battle:
      sides:
        - {name: Others, units: [{name: Bystanders, count: 20}]}
        - name: Graded
          units:
            - {name: Obsidimen on dyres, count: 20, build: large, weapon: lance, quality: superior, mount: beast}
            - {name: Behemoth, count: 1, build: huge, weapon: claws}
            - {name: Thundra lancers, count: 20, weapon: lance, mount: beast}
            - {name: Sky raiders, count: 20, build: large, weapon: axe, quality: superior}
            - {name: Griffin riders, count: 20, mount: flyer}
            - {name: Forged griffin riders, count: 20, level: 5, quality: superior, mount: flyer}
            - {name: Cerri, count: 20, level: 4, weapon: lance, mount: warhorse}
            - {name: Lancers, count: 20, weapon: lance, mount: warhorse}
            - {name: Knights, count: 20, like: knights}
            - {name: Warhorses, count: 20, weapon: club, mount: warhorse}
            - {name: Obsidimen, count: 20, build: large, weapon: polearm}
            - {name: Spears, count: 20, weapon: spear}
            - {name: Zoak riders, count: 20, build: small, weapon: spear, mount: flyer}
            - {name: Clubs, count: 20, weapon: club}
            - {name: Windling spears, count: 20, build: small, weapon: spear, traits: [flying]}
            - {name: Fists, count: 20, weapon: unarmed}
            - {name: Windling fists, count: 20, build: small, weapon: unarmed, traits: [flying]}
    show: true
    expect:
      units:
        Obsidimen on dyres: {melee_damage_grade: legendary}
        Behemoth: {melee_damage_grade: legendary}
        Thundra lancers: {melee_damage_grade: excellent}
        Sky raiders: {melee_damage_grade: excellent}
        Griffin riders: {melee_damage_grade: excellent}
        Forged griffin riders: {melee_damage_grade: excellent}
        Cerri: {melee_damage_grade: excellent}
        Lancers: {melee_damage_grade: good}
        Knights: {melee_damage_grade: good}
        Warhorses: {melee_damage_grade: good}
        Obsidimen: {melee_damage_grade: good}
        Spears: {melee_damage_grade: average}
        Zoak riders: {melee_damage_grade: average}
        Clubs: {melee_damage_grade: fair}
        Windling spears: {melee_damage_grade: poor}
        Fists: {melee_damage_grade: poor}
        Windling fists: {melee_damage_grade: pitiful}
  - name: Melee attack
    battle:
      sides:
        - {name: Others, units: [{name: Bystanders, count: 20}]}
        - name: Graded
          units:
            - {name: Sixth Circle, count: 20, level: 6}
            - {name: Fourth Circle, count: 20, level: 4}
            - {name: Stated Fourth Circle, count: 20, stats: {earthdawn: {circle: 4}}}
            - {name: Third Circle, count: 20, level: 3}
            - {name: First Circle, count: 20, stats: {earthdawn: {circle: 1}}}
            - {name: Recruits, count: 20, training: green}
            - {name: Rabble, count: 20, training: untrained}
    show: true
    expect:
      units:
        Sixth Circle: {melee_attack_grade: legendary}
        Fourth Circle: {melee_attack_grade: excellent}
        Stated Fourth Circle: {melee_attack_grade: excellent}
        Third Circle: {melee_attack_grade: good}
        First Circle: {melee_attack_grade: average}
        Recruits: {melee_attack_grade: fair}
        Rabble: {melee_attack_grade: poor}
  - name: Firepower attack
    battle:
      sides:
        - {name: Others, units: [{name: Bystanders, count: 20}]}
        - name: Graded
          units:
            - {name: Third Circle, count: 20, level: 3, missile: longbow}
            - {name: First Circle, count: 20, missile: longbow, stats: {earthdawn: {circle: 1}}}
            - {name: Spells, count: 20, spell: bolt}
            - {name: Crossbows, count: 20, missile: crossbow}
            - {name: Longbows, count: 20, missile: longbow}
            - {name: Horse archers, count: 20, missile: shortbow, mount: horse}
            - {name: Peasants, count: 20, training: untrained, missile: shortbow, quality: crude}
    show: true
    expect:
      units:
        Third Circle: {firepower_attack_grade: excellent}
        First Circle: {firepower_attack_grade: good}
        Spells: {firepower_attack_grade: good}
        Crossbows: {firepower_attack_grade: good}
        Longbows: {firepower_attack_grade: average}
        Horse archers: {firepower_attack_grade: fair}
        Peasants: {firepower_attack_grade: poor}
  - name: Firepower damage
    battle:
      sides:
        - {name: Others, units: [{name: Bystanders, count: 20}]}
        - name: Graded
          units:
            - {name: Troll warbows, count: 20, build: large, missile: longbow, quality: superior}
            - {name: Goblin catapults, count: 20, build: small, missile: catapult}
            - {name: Troll ballistae, count: 20, build: large, missile: ballista}
            - {name: Fireballs, count: 20, spell: blast}
            - {name: Crossbows, count: 20, missile: crossbow}
            - {name: Longbows, count: 20, missile: longbow}
            - {name: Shortbows, count: 20, missile: shortbow}
            - {name: Small slingers, count: 20, build: small, missile: sling}
            - {name: Windling archers, count: 20, build: small, missile: longbow, traits: [flying]}
    show: true
    expect:
      units:
        Troll warbows: {firepower_damage_grade: excellent}
        Goblin catapults: {firepower_damage_grade: excellent}
        Troll ballistae: {firepower_damage_grade: excellent}
        Fireballs: {firepower_damage_grade: excellent}
        Crossbows: {firepower_damage_grade: good}
        Longbows: {firepower_damage_grade: average}
        Shortbows: {firepower_damage_grade: fair}
        Small slingers: {firepower_damage_grade: poor}
        Windling archers: {firepower_damage_grade: poor}
  - name: Maneuverability
    battle:
      sides:
        - {name: Others, units: [{name: Bystanders, count: 20}]}
        - name: Graded
          units:
            - {name: Griffins, count: 20, mount: flyer}
            - {name: Adepts on horses, count: 20, level: 2, mount: horse}
            - {name: Warhorses, count: 20, level: 2, mount: warhorse}
            - {name: Thundra, count: 20, mount: beast}
    show: true
    expect:
      units:
        Griffins: {maneuver_grade: excellent}
        Adepts on horses: {maneuver_grade: good}
        Warhorses: {maneuver_grade: average}
        Thundra: {maneuver_grade: average}
  - name: Toughness
    battle:
      sides:
        - {name: Others, units: [{name: Bystanders, count: 20}]}
        - name: Graded
          units:
            - {name: Fourth Circle, count: 20, level: 4}
            - {name: Behemoth, count: 1, build: huge}
            - {name: Third Circle thundra, count: 20, level: 3, mount: beast}
            - {name: Second Circle thundra, count: 20, level: 2, mount: beast}
            - {name: Thundra, count: 20, mount: beast}
            - {name: Second Circle, count: 20, level: 2}
            - {name: Peasants, count: 20, training: untrained}
            - {name: Windling peasants, count: 20, training: untrained, build: small, traits: [flying]}
    show: true
    expect:
      units:
        Fourth Circle: {toughness_grade: legendary}
        Behemoth: {toughness_grade: excellent}
        Third Circle thundra: {toughness_grade: excellent}
        Second Circle thundra: {toughness_grade: excellent}
        Thundra: {toughness_grade: good}
        Second Circle: {toughness_grade: good}
        Peasants: {toughness_grade: fair}
        Windling peasants: {toughness_grade: pitiful}
