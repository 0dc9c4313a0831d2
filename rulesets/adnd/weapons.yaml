module: weapons
about: The weapons of the base game, under its own names.
provides: [table.weapons, table.missiles, term.against_armor]

tables:
  weapon_names:
    about: The weapon that a word stands for. A word that is not here stands for itself.
    basis: supplied
    rows: {unarmed: fist, mace: heavy-mace, axe: battle-axe, sword: long-sword, polearm: halberd,
           greatsword: two-handed-sword, lance: heavy-lance, sling: sling-bullet, crossbow: light-crossbow}
  weapons:
    about: Damage against foes up to a man's size, and against larger. The fist and claws are supplied.
    basis: base-game
    columns: [small, large]
    rows:
      bastard-sword:    [2d4, 2d8]
      battle-axe:       [d8, d8]
      broad-sword:      [2d4, d6+1]
      claws:            [d6, d6]
      club:             [d4, d3]
      dagger:           [d4, d3]
      fist:             [d2, d2]
      halberd:          [d10, 2d6]
      hammer:           [d4+1, d4]
      hand-axe:         [d6, d4]
      heavy-flail:      [d6+1, 2d4]
      heavy-hammer:     [d6+1, d6]
      heavy-lance:      [2d4+1, 3d6]
      heavy-mace:       [d6+1, d6]
      heavy-pick:       [d6+1, 2d4]
      light-flail:      [d4+1, d4+1]
      light-mace:       [d4+1, d4+1]
      light-pick:       [d4+1, d4]
      long-sword:       [d8, d12]
      morning-star:     [2d4, d6+1]
      pike:             [d6+1, d10]
      scimitar:         [d8, d8]
      short-sword:      [d6, d8]
      spear:            [d6, d8]
      staff:            [d6, d6]
      trident:          [d6+1, 3d4]
      two-handed-sword: [d10, 3d6]
  missiles:
    about: >-
      Damage, shots a round, and the range increment, whose feet are yards out of doors. The siege
      engines are supplied, and their shots are for each man of the crew.
    basis: base-game
    columns: [small, large, shots, increment]
    rows:
      ballista:           [2d6, 3d6, 0.125, 130]
      catapult:           [2d12, 4d6, 0.05, 150]
      composite-longbow:  [d6, d6, 2, 60]
      composite-shortbow: [d6, d6, 2, 50]
      dart:               [d3, d2, 3, 15]
      heavy-crossbow:     [d6+1, d6+1, 0.5, 60]
      hurled-axe:         [d6, d4, 1, 10]
      hurled-club:        [d4, d3, 1, 10]
      hurled-dagger:      [d4, d4, 2, 10]
      hurled-hammer:      [d4+1, d4, 1, 10]
      hurled-spear:       [d6, d8, 1, 15]
      javelin:            [d6, d4, 1, 20]
      light-crossbow:     [d4+1, d4+1, 1, 60]
      longbow:            [d6, d6, 2, 70]
      shortbow:           [d6, d6, 2, 50]
      sling-bullet:       [d4+1, d6+1, 1, 35]
      sling-stone:        [d4, d4, 1, 35]
  armor_columns:
    about: The column of weapon_vs_armor for each armor type.
    basis: base-game
    rows: {0: type2, 3: type3, 4: type4, 5: type5, 6: type6, 7: type7, 8: type8, 9: type9, 10: type10}
  weapon_vs_armor:
    about: The adjustment to hit, from plate and shield (type 2) to no armor (type 10).
    basis: base-game
    columns: [type2, type3, type4, type5, type6, type7, type8, type9, type10]
    rows:
      bardiche:           [-2, -1,  0,  0,  1,  1,  2,  2,  3]
      bastard-sword:      [ 0,  0,  1,  1,  1,  1,  1,  1,  0]
      battle-axe:         [-3, -2, -1, -1,  0,  0,  1,  1,  2]
      bec-de-corbin:      [ 2,  2,  2,  0,  0,  0,  0,  0, -1]
      bill-guisarme:      [ 0,  0,  0,  0,  0,  0,  1,  0,  0]
      bo-stick:           [-9, -7, -5, -3, -1,  0,  1,  0,  3]
      broad-sword:        [-3, -2, -1,  0,  0,  1,  1,  1,  2]
      club:               [-5, -4, -3, -2, -1, -1,  0,  0,  1]
      composite-longbow:  [-2, -1,  0,  0,  1,  2,  2,  3,  3]
      composite-shortbow: [-3, -3, -1,  0,  1,  2,  2,  2,  3]
      dagger:             [-3, -3, -2, -2,  0,  0,  1,  1,  3]
      dart:               [-5, -4, -3, -2, -1,  0,  1,  0,  1]
      fauchard:           [-2, -2, -1, -1,  0,  0,  0, -1, -1]
      fauchard-fork:      [-1, -1, -1,  0,  0,  0,  1,  0,  1]
      fist:               [-7, -5, -3, -1,  0,  0,  2,  0,  4]
      glaive:             [-1, -1,  0,  0,  0,  0,  0,  0,  0]
      glaive-guisarme:    [-1, -1,  0,  0,  0,  0,  0,  0,  0]
      guisarme:           [-2, -2, -1, -1,  0,  0,  0, -1, -1]
      guisarme-voulge:    [-1, -1,  0,  1,  1,  1,  0,  0,  0]
      halberd:            [ 1,  1,  1,  2,  2,  2,  1,  1,  0]
      hammer:             [ 0,  1,  0,  1,  0,  0,  0,  0,  0]
      hand-axe:           [-3, -2, -2, -1,  0,  0,  1,  1,  1]
      heavy-crossbow:     [-1,  0,  1,  2,  3,  3,  4,  4,  4]
      heavy-flail:        [ 2,  2,  1,  2,  1,  1,  1,  1, -1]
      heavy-lance:        [ 3,  3,  2,  2,  2,  1,  1,  0,  0]
      heavy-mace:         [ 1,  1,  0,  0,  0,  0,  0,  1, -1]
      heavy-pick:         [ 2,  2,  1,  1,  0, -1, -1, -1, -2]
      hurled-axe:         [-4, -3, -2, -1, -1,  0,  0,  0,  1]
      hurled-club:        [-7, -5, -3, -2, -1, -1, -1,  0,  0]
      hurled-dagger:      [-5, -4, -3, -2, -1, -1,  0,  0,  1]
      hurled-hammer:      [-2, -1,  0,  0,  0,  0,  0,  0,  1]
      hurled-spear:       [-3, -3, -2, -2, -1,  0,  0,  0,  0]
      javelin:            [-5, -4, -3, -2, -1,  0,  1,  0,  1]
      jo-stick:           [-8, -6, -4, -2, -1,  0,  1,  0,  2]
      light-crossbow:     [-2, -1,  0,  0,  1,  2,  3,  3,  3]
      light-flail:        [ 0,  0,  0,  0,  0,  1,  1,  1,  0]
      light-lance:        [-2, -2, -1,  0,  0,  0,  0,  0,  0]
      light-mace:         [ 1,  1,  0,  0,  0,  0,  0,  0,  0]
      light-pick:         [ 1,  1,  1,  1,  0,  0, -1, -1, -1]
      long-sword:         [-2, -1,  0,  0,  0,  0,  0,  1,  2]
      longbow:            [-1,  0,  0,  1,  2,  3,  3,  3,  3]
      lucern-hammer:      [ 1,  1,  2,  2,  2,  1,  1,  0,  0]
      medium-lance:       [ 0,  1,  1,  1,  1,  0,  0,  0,  0]
      military-fork:      [-2, -2, -1,  0,  0,  1,  1,  0,  1]
      morning-star:       [ 0,  1,  1,  1,  1,  1,  1,  2,  2]
      partisan:           [ 0,  0,  0,  0,  0,  0,  0,  0,  0]
      pike:               [-1,  0,  0,  0,  0,  0,  0, -1, -2]
      ranseur:            [-2, -1, -1,  0,  0,  0,  0,  0,  1]
      scimitar:           [-3, -2, -2, -1,  0,  0,  1,  1,  3]
      short-sword:        [-3, -2, -1,  0,  0,  0,  1,  0,  2]
      shortbow:           [-5, -4, -1,  0,  0,  1,  2,  2,  2]
      sling-bullet:       [-2, -2, -1,  0,  0,  0,  2,  1,  3]
      sling-stone:        [-5, -4, -2, -1,  0,  0,  2,  1,  3]
      spear:              [-2, -1, -1, -1,  0,  0,  0,  0,  0]
      spetum:             [-2, -1,  0,  0,  0,  0,  0,  1,  2]
      staff:              [-7, -5, -3, -1,  0,  0,  1,  1,  1]
      trident:            [-3, -2, -1, -1,  0,  0,  1,  0,  1]
      two-handed-sword:   [ 2,  2,  2,  2,  3,  3,  3,  1,  0]
      voulge:             [-1, -1,  0,  1,  1,  1,  0,  0,  0]

terms:
  against_armor:
    of: [arm, worn]
    about: A weapon that the table lacks has no adjustment.
    basis: base-game
    value: table.weapon_vs_armor(arm, table.armor_columns(worn)) else 0
