kind: example
name: Descriptions, lone heroes and monsters
battle:
  words:
    weapon: {maul: {power: 7, reach: 1}}
    armor: {brigandine: {protection: 3}}
  sides:
    - name: Town
      units:
        - {name: Levy, like: peasant-levy, count: 50}
        - {name: Retinue, like: men-at-arms, count: 50}
        - {name: Smiths, count: 50, weapon: maul, armor: brigandine}
      heroes:
        - {name: Champion, level: 10, armor: mail}
    - name: Wild
      units:
        - {name: Giant, count: 1, level: 5, build: large, weapon: axe, traits: [monster]}
        - {name: Wolves, count: 50, weapon: claws}
checks:
  - name: Training sets the officer's skill, and arms set damage and armor
    show: true
    expect:
      units:
        Levy: {tactics: 6, damage: 6, armor: 0}                         # 2 + 8 - 4; a club's 7, crude
        Retinue: {tactics: 12, damage: 10, armor: 7, shield_armor: 1}   # 2 + 8 + 2; mail and shield
  - name: A word that the tables lack uses its neutral numbers    # 2.2 x 7
    show: true
    expect: {units: {Smiths: {damage: 15, armor: 3}}}
  - name: A Critical rolls the largest usual die that fits the weapon's maximum
    show: true
    set: {Levy.quality: common}
    expect: {units: {Retinue: {damage_dice: d8+2}, Levy: {damage_dice: d6+1}}}
  - name: Level gives a hero skill, Power and hit points    # 2 + 10 + 5, 10 + 3, 10 + 9
    show: true
    expect: {units: {Champion: {tactics: 17, power: 13, hit_points: 19}}}
  - name: Size gives damage, armor and hit points    # 10 + 2, 0 + 1, 10 + 4 + 10
    show: true
    expect: {units: {Giant: {damage: 12, armor: 1, hit_points: 24}}}
  - name: A lone hero fells one man with a hit
    strike: {by: Champion, at: Wolves}
    dice: 15 2
    expect: {units: {Wolves: {standing: 49}}}
  - name: A lone hero loses hit points    # 8 - 6
    strike: {by: Wolves, at: Champion}
    dice: 15 2
    expect: {units: {Champion: {standing: 1, hurt: 2}}}
  - name: A monster loses hit points    # 10 - 1
    strike: {by: Retinue, at: Giant}
    dice: 15 2
    expect: {units: {Giant: {standing: 1, hurt: 9}}}
  - name: A monster falls when they are gone
    strike: {by: Retinue, at: Giant}
    set: {Giant.stats.fangs.hit_points: 9}
    dice: 15 2
    expect: {units: {Giant: {standing: 0}}}
  - name: Quick resolution destroys a monster like any unit
    strike: {by: Retinue, at: Giant}
    options: {quick: true}
    dice: 15 2
    expect: {units: {Giant: {standing: 0}}}
