# The text names kinds of troops and gives no sheets. These are its kinds, at its scale, and then
# the d20 creatures that it is meant to be played with.
muster: 1
kind: roster
types:
  - {name: imperial-levy, count: 1000, training: untrained, weapon: spear}
  - {name: imperial-militia, count: 800, training: green, weapon: spear, armor: leather, shield: true}
  - {name: imperial-fighters, count: 500, weapon: sword, armor: scale, shield: true}
  - {name: imperial-veterans, count: 400, training: veteran, weapon: sword, armor: mail, shield: true}
  - {name: imperial-cavalry, count: 200, training: veteran, weapon: lance, armor: mail, shield: true, mount: warhorse}
  - name: imperial-bowmen
    count: 400
    weapon: dagger
    missile: longbow
    armor: leather
    stats:
      zoroaster: {ranged_attack: composite-longbow}
  - {name: imperial-siege-train, count: 100, training: green, weapon: dagger, missile: catapult}
  - name: imperial-monks
    count: 200
    training: veteran
    weapon: unarmed
    stats:
      zoroaster: {unit_types: [fighter, imperial-monk], member_damage: 1d6+1, member_ac: 14, will: 4}
  - name: enlightened-monks
    count: 100
    training: elite
    weapon: unarmed
    stats:
      zoroaster: {unit_types: [fighter, enlightened-monk], member_damage: 1d6+2, member_ac: 15, will: 6,
                  feats: [fast-movement]}
  - {name: imperial-sorcerers, count: 50, training: green, level: 6, weapon: dagger, spell: blast}

  - name: d20-orc
    weapon: greatsword
    missile: javelin
    armor: leather
    stats:
      zoroaster: {member_hp: 5, member_attack: 4, member_damage: 2d4+4, member_ac: 13, dexterity_bonus: 0,
                  member_ranged_attack: 1, member_ranged_damage: 1d6+3, member_move: 30,
                  reflex: 0, will: -2, unit_types: [militia]}
  - name: d20-goblin
    build: small
    weapon: mace
    missile: javelin
    armor: leather
    shield: true
    stats:
      zoroaster: {member_hp: 5, member_attack: 2, member_damage: 1d6, member_ac: 15, dexterity_bonus: 1,
                  member_ranged_attack: 3, member_ranged_damage: 1d4, member_move: 30,
                  reflex: 1, will: -1, unit_types: [militia]}
  - name: d20-hobgoblin
    weapon: sword
    missile: javelin
    armor: leather
    shield: true
    stats:
      zoroaster: {member_hp: 6, member_attack: 2, member_damage: 1d8+1, member_ac: 15, dexterity_bonus: 1,
                  member_ranged_attack: 2, member_ranged_damage: 1d6+1, member_move: 30,
                  reflex: 1, will: -1, unit_types: [militia]}
  - name: d20-kobold
    build: small
    weapon: spear
    missile: sling
    armor: leather
    stats:
      zoroaster: {member_hp: 4, member_attack: 1, member_damage: 1d6-1, member_ac: 15, dexterity_bonus: 1,
                  member_ranged_attack: 3, member_ranged_damage: 1d3, member_move: 30,
                  reflex: 1, will: -1, unit_types: [militia]}
  - name: d20-dwarf
    weapon: axe
    missile: shortbow
    armor: scale
    shield: true
    stats:
      zoroaster: {member_hp: 6, member_attack: 3, member_damage: 1d10+1, member_ac: 16, dexterity_bonus: 0,
                  member_ranged_attack: 1, member_ranged_damage: 1d6, member_move: 20,
                  reflex: 0, will: -1, unit_types: [militia]}
  - name: d20-elf
    weapon: sword
    missile: longbow
    armor: leather
    shield: true
    stats:
      zoroaster: {member_hp: 4, member_attack: 2, member_damage: 1d8+1, member_ac: 15, dexterity_bonus: 1,
                  member_ranged_attack: 3, member_ranged_damage: 1d8, member_move: 30,
                  reflex: 1, will: -1, unit_types: [militia]}
  - name: d20-gnoll
    level: 2
    weapon: axe
    missile: shortbow
    armor: leather
    shield: true
    stats:
      zoroaster: {member_hp: 11, member_attack: 3, member_damage: 1d8+2, member_ac: 15, dexterity_bonus: 0,
                  member_ranged_attack: 1, member_ranged_damage: 1d6, member_move: 30,
                  reflex: 0, will: 0, unit_types: [militia]}
  - name: d20-ogre
    level: 4
    build: large
    weapon: club
    missile: javelin
    armor: leather
    stats:
      zoroaster: {member_hp: 29, member_attack: 8, member_damage: 2d8+7, member_ac: 16, dexterity_bonus: 0,
                  member_ranged_attack: 1, member_ranged_damage: 1d8+5, member_move: 30,
                  reflex: 0, will: 1, unit_types: [militia]}
  - name: d20-human
    weapon: sword
    missile: crossbow
    armor: scale
    shield: true
    stats:
      zoroaster: {member_hp: 5, member_attack: 2, member_damage: 1d8+1, member_ac: 15, dexterity_bonus: 0,
                  member_ranged_attack: 1, member_ranged_damage: 1d8, member_move: 30,
                  reflex: 0, will: -1, unit_types: [militia]}
