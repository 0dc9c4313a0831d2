kind: example
name: The sample units
battle:
  sides:
    - name: Soft
      units:
        - {name: Swordmasters, like: theran-swordmasters}
        - {name: Heavy infantry, like: theran-heavy-infantry}
        - {name: Thundra, like: thundra-cavalry}
        - {name: Veteran thundra, like: veteran-thundra-cavalry}
        - {name: Six cerri, like: thunderer-cerri-6}
        - {name: Twelve cerri, like: thunderer-cerri-12}
        - {name: Eighteen cerri, like: thunderer-cerri}
        - {name: Griffins, like: griffin-wing}
        - {name: Landed griffins, like: grounded-griffin-wing}
    - name: Hard
      units:
        - {name: Tower, like: war-tower}
        - {name: Hide tower, like: war-tower, stats: {earthdawn: {fit: hides, armament: flame-cannons}}}
        - {name: Iron tower, like: war-tower, stats: {earthdawn: {fit: iron, armament: firebolt-ballistae}}}
        - {name: Bow tower, like: war-tower, missile: longbow}
        - {name: Slow tower, like: war-tower, stats: {earthdawn: {hauling_strength: 44}}}
        - {name: Ram, like: covered-ram}
        - {name: Horse ram, like: covered-ram, stats: {earthdawn: {carriers: horses, fit: hides}}}
        - {name: Thundra ram, like: covered-ram, stats: {earthdawn: {carriers: thundras, fit: iron}}}
        - {name: Dyre ram, like: covered-ram, stats: {earthdawn: {carriers: dyres}}}
        - {name: Stuck ram, like: covered-ram, stats: {earthdawn: {hauling_strength: 14}}}
checks:
  - name: The soft units have their printed figures
    show: true
    expect:
      units:
        Swordmasters:
          {speed: 8, maneuverability: 15, armor: 10, melee_attack: 24, melee_damage: 20,
           loss_threshold: 14, retreat: 45, trashed: 70}
        Heavy infantry:
          {speed: 6, maneuverability: 11, armor: 10, melee_attack: 24, melee_damage: 20,
           loss_threshold: 16, retreat: 50, trashed: 80}
        Thundra:
          {speed: 8, maneuverability: 11, armor: 8, melee_attack: 20, melee_damage: 30,
           loss_threshold: 14, retreat: 45, trashed: 70}
        Veteran thundra:
          {speed: 8, maneuverability: 11, armor: 8, melee_attack: 24, melee_damage: 30,
           loss_threshold: 16, retreat: 50, trashed: 80}
        Six cerri:
          {speed: 10, maneuverability: 23, armor: 12, melee_attack: 8, melee_damage: 9,
           loss_threshold: 8, retreat: 22, trashed: 38}
        Twelve cerri:
          {speed: 10, maneuverability: 23, armor: 12, melee_attack: 15, melee_damage: 18,
           loss_threshold: 12, retreat: 34, trashed: 56}
        Eighteen cerri:
          {speed: 10, maneuverability: 23, armor: 12, melee_attack: 23, melee_damage: 27,
           loss_threshold: 15, retreat: 46, trashed: 74}
        Griffins:
          {speed: 9, maneuverability: 20, armor: 7, melee_attack: 18, melee_damage: 18,
           loss_threshold: 11, retreat: 34, trashed: 56}
        Landed griffins:
          {speed: 5, maneuverability: 17, armor: 7, melee_attack: 18, melee_damage: 18,
           loss_threshold: 11, retreat: 34, trashed: 56}
  - name: The war tower has its printed figures, fits and weapons
    show: true
    expect:
      units:
        Tower: {hard: true, speed: 4, maneuverability: 4, defense: 8, armor: 7, cargo: 50, ramming: 0,
                firepower_attack: 25, firepower_damage: 14, critical: 18, derelict: 63, destroyed: 70}
        Hide tower: {armor: 13, firepower_attack: 25, firepower_damage: 20}
        Iron tower: {armor: 20, firepower_attack: 25, firepower_damage: 25}
        Bow tower: {firepower_attack: 25, firepower_damage: 30}
  # 22 under 66.
  - name: A tower loses a step of Speed for each 11 Strength that it lacks
    show: true
    expect: {units: {Slow tower: {speed: 2}}}
  - name: The covered ram has its printed figures, fits and carriers
    show: true
    expect:
      units:
        Ram: {hard: true, speed: 4, maneuverability: 5, defense: 8, armor: 7, cargo: 0, ramming: 15,
              firepower_attack: 0, critical: 19, derelict: 63, destroyed: 75}
        Horse ram: {ramming: 18, armor: 13}
        Thundra ram: {ramming: 24, armor: 20}
        Dyre ram: {ramming: 28}
  - name: A ram with less Strength than its step neither moves nor shelters
    show: true
    expect: {units: {Stuck ram: {speed: 0, stride: 0, hard: false}}}
