# The post's lord, and monsters with their first-edition numbers. Other systems read the descriptions.
muster: 1
kind: roster
types:
  - name: adnd-lord
    count: 1
    level: 10
    weapon: sword
    armor: plate
    shield: true
    quality: magic
    traits: [fearless]
    stats:
      adnd: {armor_class: 0, hit_points: 50}
  - name: adnd-kobold
    level: 0
    build: small
    weapon: club
    armor: leather
    shield: true
    stats:
      adnd: {class: monster, hit_dice: 0.5, armor_class: 7, damage: d4}
  - name: adnd-goblin
    level: 0
    build: small
    weapon: spear
    armor: leather
    shield: true
    stats:
      adnd: {class: monster, hit_dice: 1, hit_dice_bonus: -1, armor_class: 6, damage: d6}
  - name: adnd-orc
    weapon: axe
    armor: leather
    shield: true
    stats:
      adnd: {class: monster, hit_dice: 1, armor_class: 6, damage: d8}
  - name: adnd-hobgoblin
    weapon: sword
    armor: scale
    shield: true
    stats:
      adnd: {class: monster, hit_dice: 1, hit_dice_bonus: 1, armor_class: 5, damage: d8}
  - name: adnd-gnoll
    level: 2
    weapon: axe
    armor: mail
    stats:
      adnd: {class: monster, hit_dice: 2, armor_class: 5, damage: 2d4}
  - name: adnd-ogre
    like: ogre
    stats:
      adnd: {class: monster, hit_dice: 4, hit_dice_bonus: 1, armor_class: 5, damage: d10}
  - name: adnd-troll
    like: troll
    stats:
      adnd: {class: monster, hit_dice: 6, hit_dice_bonus: 6, armor_class: 4, attacks: 2, damage: d4+4,
             extra_attacks: 1, extra_damage: 2d6}
  - name: adnd-hill-giant
    level: 8
    build: large
    weapon: club
    armor: scale
    stats:
      adnd: {class: monster, hit_dice: 8, hit_dice_bonus: 1, armor_class: 4, damage: 2d8}
