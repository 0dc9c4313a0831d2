kind: example
name: Saul's troops and the ice demons
battle:
  sides:
    - name: Barony
      units:
        - {name: Spearmen, like: barons-spearmen, at: [500, 400], facing: north}
        - {name: Archers, like: barons-archers, at: [500, 380], facing: north}
        - {name: Light horse, like: barons-light-horse, at: [500, 360], facing: north}
        - {name: Heavy horse, like: barons-heavy-horse, at: [500, 340], facing: north}
      heroes:
        - name: Saul
          leads: [Spearmen, Archers, Light horse, Heavy horse]
          stats:
            fangs: {intelligence: 10, power: 12, skills: {spear: 11, archery: 10, ride: 10, lance: 8, sword: 12}}
    - name: Ice
      units:
        - {name: Demons, like: ice-demons, at: [500, 500], facing: south}
checks:
  - name: Tactics are INT / 5 and the unit's weapon skill, or Ride if mounted and higher
    show: true
    expect:
      units:
        Spearmen: {tactics: 13}
        Archers: {tactics: 12}
        Light horse: {tactics: 14}
        Heavy horse: {tactics: 12}
        Demons: {tactics: 11}
  - name: INT / 5 rounds down
    show: true
    set: {Saul.stats.fangs.intelligence: 14}
    expect: {units: {Spearmen: {tactics: 13}}}
  - name: Ride is no use to foot
    show: true
    set: {Saul.stats.fangs.ride: 16}
    expect: {units: {Spearmen: {tactics: 13}, Light horse: {tactics: 18}}}
  - name: A unit has its commander's Power, and otherwise 10
    show: true
    expect: {units: {Archers: {power: 12}, Demons: {power: 10}}}
  - name: Damage is the weapon's maximum, and armor is as printed
    show: true
    expect:
      units:
        Spearmen: {damage: 9, armor: 5}
        Archers: {damage: 12, armor: 2}
        Light horse: {damage: 10, armor: 5}
        Heavy horse: {damage: 11, armor: 8}
        Demons: {damage: 10, armor: 5}

  # In each of these, 15 hits and 2 fails to defend.
  - name: Spears take 9 - 5 demons
    strike: {by: Spearmen, at: Demons}
    dice: 15 2
    expect: {units: {Demons: {standing: 46}}}
  - name: Arrows take 12 - 5 demons
    strike: {by: Archers, at: Demons, order: shoot}
    dice: 15 2
    expect: {units: {Demons: {standing: 43}}}
  - name: Archers in a melee have only their daggers, for 6 - 5
    strike: {by: Archers, at: Demons}
    dice: 15 2
    expect: {units: {Demons: {standing: 49}}}
  - name: Swords take 10 - 5 demons
    strike: {by: Light horse, at: Demons}
    dice: 15 2
    expect: {units: {Demons: {standing: 45}}}
  - name: Lances take 11 - 5 demons
    strike: {by: Heavy horse, at: Demons}
    dice: 15 2
    expect: {units: {Demons: {standing: 44}}}
  - name: Demons take 10 - 5 spearmen
    strike: {by: Demons, at: Spearmen}
    dice: 15 2
    expect: {units: {Spearmen: {standing: 95}}}
  - name: Demons take 10 - 2 archers
    strike: {by: Demons, at: Archers}
    dice: 15 2
    expect: {units: {Archers: {standing: 92}}}
  - name: Demons take 10 - 5 light horse
    strike: {by: Demons, at: Light horse}
    dice: 15 2
    expect: {units: {Light horse: {standing: 45}}}
  - name: Demons take 10 - 8 heavy horse
    strike: {by: Demons, at: Heavy horse}
    dice: 15 2
    expect: {units: {Heavy horse: {standing: 48}}}
  - name: Tactics stated for a hero serve for every unit that he leads
    set: {Saul.stats.fangs.tactics: 16}
    show: true
    expect: {units: {Spearmen: {tactics: 16}, Heavy horse: {tactics: 16}, Demons: {tactics: 11}}}
