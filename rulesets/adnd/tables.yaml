module: tables
about: The attack tables, as the roll that hits armor class 0, and the other numbers of the base game.

tables:
  fighter_thac0:
    about: By level.
    basis: base-game
    rows: {0: 21, 1: 20, 3: 18, 5: 16, 7: 14, 9: 12, 11: 10, 13: 8, 15: 6, 17: 4}
  cleric_thac0:
    about: By level.
    basis: base-game
    rows: {0: 21, 1: 20, 4: 18, 7: 16, 10: 14, 13: 12, 16: 10, 19: 9}
  magic_user_thac0:
    about: By level.
    basis: base-game
    rows: {0: 21, 6: 19, 11: 16, 16: 13, 21: 11}
  thief_thac0:
    about: By level.
    basis: base-game
    rows: {0: 21, 5: 19, 9: 16, 13: 14, 17: 12, 21: 10}
  monster_thac0:
    about: By hit dice. 0.75 is the line for 1-1, and 1.1 the line for 1+.
    basis: base-game
    rows: {0: 21, 0.75: 20, 1: 19, 1.1: 18, 2: 16, 4: 15, 6: 13, 8: 12, 10: 10, 12: 9, 14: 8, 16: 7}
  fighter_attacks:
    about: A fighter's attacks a round, by level.
    basis: base-game
    rows: {0: 1, 7: 1.5, 13: 2}
  hit_die:
    about: The sides of a hero's hit die, by class. Troops and monsters use the monster's.
    basis: base-game
    rows: {fighter: 10, cleric: 8, thief: 6, magic-user: 4, monster: 8}
  armors:
    about: Armor class, and the type that weapons are adjusted against. A shield takes 1 off each.
    basis: base-game
    columns: [armor_class, armor_type]
    rows:
      none:    [10, 10]
      padded:  [8, 8]
      leather: [8, 8]
      scale:   [6, 6]
      mail:    [5, 5]
      plate:   [3, 3]
  range_penalty:
    about: Short, medium and long range, by the whole increments that a shot has passed.
    basis: base-game
    rows: {0: 0, 1: 2, 2: 5}
  fighting_ranks:
    about: The ranks of foot that can strike, by the weapon's reach in metres.
    basis: supplied
    rows: {0: 1, 2: 2, 4: 3}
  spells:
    about: >-
      Spells ignore armor. `needs` is the d20 that beats the victim's saving throw, and the caster
      rolls one `die` for every `levels` of his.
    basis: supplied
    columns: [needs, die, levels]
    rows:
      bolt:  [1, 6, 2]
      blast: [6, 6, 1]
