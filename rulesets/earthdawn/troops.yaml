# The sample units of the text, with their printed figures, and descriptions for the other systems.
# Figures are for the count beside them, and scale when a battle gives another.
muster: 1
kind: roster
types:
  - name: theran-swordmasters
    count: 20
    training: veteran
    weapon: sword
    armor: mail
    shield: true
    stats:
      earthdawn: {speed: 8, physical_defense: 10, maneuverability: 15, armor: 10, melee_attack: 24,
                  melee_damage: 20, loss_threshold: 14, retreat: 45, trashed: 70}
  - name: theran-heavy-infantry
    count: 20
    training: veteran
    weapon: sword
    armor: mail
    shield: true
    stats:
      earthdawn: {speed: 6, physical_defense: 7, maneuverability: 11, armor: 10, melee_attack: 24,
                  melee_damage: 20, loss_threshold: 16, retreat: 50, trashed: 80}

  # The text gives the thundra cavalry no Armor, so 8 is supplied.
  - name: thundra-cavalry
    count: 20
    weapon: lance
    armor: leather
    mount: beast
    stats:
      earthdawn: {circle: 1, speed: 8, maneuverability: 11, armor: 8, melee_attack: 20,
                  melee_damage: 30, loss_threshold: 14, retreat: 45, trashed: 70}
  - name: veteran-thundra-cavalry
    count: 20
    training: veteran
    weapon: lance
    armor: leather
    mount: beast
    stats:
      earthdawn: {speed: 8, maneuverability: 11, armor: 8, melee_attack: 24, melee_damage: 30,
                  loss_threshold: 16, retreat: 50, trashed: 80}

  # Twelve cerri keep their printed Loss Threshold of 12, though the worksheet gives 11.
  - name: thunderer-cerri-6
    count: 6
    training: veteran
    level: 4
    weapon: lance
    armor: mail
    shield: true
    mount: warhorse
    stats:
      earthdawn: {speed: 10, physical_defense: 10, group_pattern: true, maneuverability: 23, armor: 12,
                  melee_attack_grade: good, melee_attack: 8, melee_damage: 9, loss_threshold: 8,
                  retreat: 22, trashed: 38}
  - name: thunderer-cerri-12
    count: 12
    training: veteran
    level: 4
    weapon: lance
    armor: mail
    shield: true
    mount: warhorse
    stats:
      earthdawn: {speed: 10, physical_defense: 10, group_pattern: true, maneuverability: 23, armor: 12,
                  melee_attack_grade: good, melee_attack: 15, melee_damage: 18, loss_threshold: 12,
                  retreat: 34, trashed: 56}
  - name: thunderer-cerri-18
    count: 18
    training: veteran
    level: 4
    weapon: lance
    armor: mail
    shield: true
    mount: warhorse
    stats:
      earthdawn: {speed: 10, physical_defense: 10, group_pattern: true, maneuverability: 23, armor: 12,
                  melee_attack_grade: good, melee_attack: 23, melee_damage: 27, loss_threshold: 15,
                  retreat: 46, trashed: 74}
  - {name: thunderer-cerri, like: thunderer-cerri-18}

  - name: griffin-wing
    count: 12
    training: elite
    level: 5
    weapon: sword
    quality: superior
    armor: leather
    shield: true
    mount: flyer
    stats:
      earthdawn: {speed: 9, maneuverability: 20, armor: 7, melee_attack: 18, melee_damage: 18,
                  loss_threshold: 11, retreat: 34, trashed: 56}
  - name: grounded-griffin-wing
    count: 12
    training: elite
    level: 5
    weapon: sword
    quality: superior
    armor: leather
    shield: true
    mount: beast
    stats:
      earthdawn: {speed: 5, maneuverability: 17, armor: 7, melee_attack: 18, melee_damage: 18,
                  loss_threshold: 11, retreat: 34, trashed: 56}

  # Built from the worksheet's inputs, as the text builds them.
  - name: ork-peasants
    count: 20
    training: untrained
    weapon: spear
    missile: sling
    armor: padded
    shield: true
    stats:
      earthdawn: {combat_movement: 29, physical_defense: 6, melee_damage_grade: fair}

  # These two take their printed figures from the ruleset's tables. State fit, armament, carriers or
  # hauling_strength for the variants.
  - {name: war-tower, count: 8, structure: tower, missile: ballista}
  - {name: covered-ram, count: 12, structure: ram}
