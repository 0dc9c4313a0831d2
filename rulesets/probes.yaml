# The battles that `muster profile` fights under every ruleset. A plain man is a regular with a sword and
# no armor; `--set plain.armor=mail` changes him in all of them.
types:
  - {name: plain}

# The count of each battle's last unit is changed until the fight is even. That count, less `besides`, is
# divided by `for`, or by the even count when the settings of `control` take the advantage away.
worth:
  - name: plate
    about: A man in plate
    for: 110
    battle:
      sides:
        - {name: Favoured, units: [{name: Tested, like: plain, count: 110, armor: plate}]}
        - &rivals {name: Others, units: [{name: Rivals, like: plain, count: 110}]}
  - name: veteran
    about: A veteran
    for: 110
    battle:
      sides: [{name: Favoured, units: [{name: Tested, like: plain, count: 110, training: veteran}]}, *rivals]
  - name: mounted
    about: A man on a warhorse
    for: 110
    battle:
      field: {gap: 200}
      sides: [{name: Favoured, units: [{name: Tested, like: plain, count: 110, mount: warhorse}]}, *rivals]
  - name: longbows
    about: A man with a longbow too, from 200 m
    for: 110
    battle:
      field: {gap: 200}
      sides: [{name: Favoured, units: [{name: Tested, like: plain, count: 110, missile: longbow}]}, *rivals]
  - name: cover
    about: An archer in cover, against archers
    control: ["field.terrain=[]"]
    battle:
      field: {size: [2200, 2200], terrain: [{kind: cover, area: [0, 0, 2200, 1000]}]}
      sides:
        - name: Favoured
          units: [{name: Tested, like: plain, count: 110, missile: longbow, at: [1100, 980], facing: north, orders: [hold]}]
        - name: Others
          units: [{name: Rivals, like: plain, count: 110, missile: longbow, at: [1100, 1120], facing: south, orders: [hold]}]
  - name: height
    about: A man on higher ground
    control: ["field.terrain=[]"]
    battle:
      field: {size: [2200, 2200], terrain: [{kind: hill, area: [0, 0, 2200, 1000], grade: 30}]}
      sides:
        - {name: Favoured, units: [{name: Tested, like: plain, count: 110, at: [1100, 999.5], facing: north, orders: [hold]}]}
        - {name: Others, units: [{name: Rivals, like: plain, count: 110, at: [1100, 1020], facing: south}]}
  - name: flank
    about: A man whose army has half on the flank
    control: ["Wing.at=[1128, 1100]", Wing.facing=north]
    battle:
      field: {size: [2200, 2200]}
      sides:
        - name: Favoured
          units:
            - {name: Centre, like: plain, count: 110, at: [1100, 1100], facing: north}
            - {name: Wing, like: plain, count: 110, at: [1160, 1115], facing: west}
        - {name: Others, units: [{name: Rivals, like: plain, count: 220, at: [1100, 1100], facing: south}]}
  - name: hero
    about: A level 10 hero in mail, alone
    battle:
      sides:
        - {name: Favoured, heroes: [{name: Tested, like: plain, level: 10, armor: mail}]}
        - {name: Others, units: [{name: Rivals, like: plain, count: 20}]}
  - name: leader
    about: The same hero, leading 110
    besides: 110
    battle:
      sides:
        - name: Favoured
          units: [{name: Led, like: plain, count: 110}]
          heroes: [{name: Tested, like: plain, level: 10, armor: mail, leads: Led, general: true}]
        - *rivals

# The first side is the stronger.
mismatches:
  - name: three_to_two
    about: Three to two
    battle:
      sides: [{name: Favoured, units: [{name: Tested, like: plain, count: 165}]}, *rivals]
  - name: two_to_one
    about: Two to one
    battle:
      sides: [{name: Favoured, units: [{name: Tested, like: plain, count: 220}]}, *rivals]
  - name: better_all_round
    about: Five to four, and in leather
    battle:
      field: {gap: 100}
      sides: [{name: Favoured, units: [{name: Tested, like: plain, count: 138, armor: leather}]}, *rivals]

# Watched round by round. The sides differ a little, so that a ruleset with no dice does not draw.
pitched:
  about: A pitched battle of about 300 foot, bows and horse a side
  battle:
    field: {gap: 200}
    sides:
      - name: North
        units:
          - {name: North foot, like: plain, count: 100, copies: 2, weapon: spear, armor: leather, shield: true}
          - {name: North bows, like: plain, count: 60, missile: shortbow}
          - {name: North horse, like: plain, count: 40, armor: mail, mount: horse}
        heroes: [{name: North captain, like: plain, level: 5, armor: mail, leads: North horse, general: true}]
      - name: South
        units:
          - {name: South foot, like: plain, count: 110, copies: 2, weapon: spear, armor: leather, shield: true}
          - {name: South bows, like: plain, count: 50, missile: shortbow}
          - {name: South horse, like: plain, count: 40, armor: mail, mount: horse}
        heroes: [{name: South captain, like: plain, level: 5, armor: mail, leads: South horse, general: true}]
