module: charts
about: The average-damage tables, for running a battle on paper. Multiply by the men who can strike.
needs: [table.weapons, table.missiles, term.hit_chance, term.hits_per_kill, term.against_armor]

options:
  chart_thac0:
    default: 20
    about: The attacker's THAC0, less his bonuses, in the tables by weapon. It changes no battle.
    basis: supplied

terms:
  hits_a_turn:
    of: [gap]
    about: Hits in a turn, at one attack a round.
    basis: printed
    value: option.turn_rounds * term.hit_chance(term.face_needed(gap))
  adjusted_hits:
    about: The same for a chart's weapon against its armor type.
    value: term.hits_a_turn(option.chart_thac0 - chart.column - term.against_armor(chart.row, chart.column))
  plain_hits:
    about: The hits in a turn against the armor class of this column.
    value: term.hits_a_turn(option.chart_thac0 - chart.column)
  volley:
    about: One man's average damage in a round, if every shot hits.
    value: table.missiles(chart.row).shots * mean_points(table.missiles(chart.row).small)

charts:
  hit_chance:
    about: The chance to hit, in percent.
    rows: {label: THAC0, values: [21, 20, 19, 18, 16, 15, 14, 13, 12, 10, 9, 8, 7, 6, 4]}
    columns: &armor_classes {label: Armor class, values: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, -2, -4, -6]}
    value: 100 * term.hit_chance(term.face_needed(chart.row - chart.column))
  fighter_damage:
    about: A fighter's average damage a turn with a long sword, with all his attacks.
    rows: {label: Level, values: [0, 1, 3, 5, 7, 9, 11, 13, 15, 17]}
    columns: *armor_classes
    value: >-
      term.hits_a_turn(table.fighter_thac0(chart.row) - chart.column) * table.fighter_attacks(chart.row)
      * mean_points(table.weapons('long-sword').small)
  monster_damage:
    about: A monster's average damage a turn for each attack of d8. 0.75 is 1-1, and 1.1 is 1+.
    rows: {label: Hit dice, values: [0.5, 0.75, 1, 1.1, 2, 4, 6, 8, 10, 12, 14, 16]}
    columns: *armor_classes
    value: term.hits_a_turn(table.monster_thac0(chart.row) - chart.column) * mean(d8)
  weapon_damage:
    about: One man's average damage a turn, by weapon.
    rows: &weapons
      label: Weapon
      values: [bastard-sword, battle-axe, broad-sword, club, dagger, halberd, hammer, hand-axe, heavy-flail,
               heavy-lance, heavy-mace, heavy-pick, light-flail, light-mace, light-pick, long-sword,
               morning-star, pike, scimitar, short-sword, spear, staff, trident, two-handed-sword]
    columns: *armor_classes
    value: term.plain_hits * mean_points(table.weapons(chart.row).small)
  weapon_damage_vs_large:
    about: The same against foes larger than a man.
    rows: *weapons
    columns: *armor_classes
    value: term.plain_hits * mean_points(table.weapons(chart.row).large)
  weapon_damage_vs_armor:
    about: One man's average damage a turn, with the weapon's adjustment against armor built in.
    rows: *weapons
    columns: &armor_types {label: Armor type, values: [10, 9, 8, 7, 6, 5, 4, 3, 2]}
    value: term.adjusted_hits * mean_points(table.weapons(chart.row).small)
  missile_damage:
    about: One man's average damage a turn at short range, with all his shots.
    rows: &missiles
      label: Missile
      values: [composite-longbow, composite-shortbow, dart, heavy-crossbow, hurled-axe, hurled-club,
               hurled-dagger, hurled-hammer, hurled-spear, javelin, light-crossbow, longbow, shortbow,
               sling-bullet, sling-stone]
    columns: *armor_classes
    value: term.plain_hits * term.volley
  missile_damage_vs_armor:
    about: The same with the missile's adjustment against armor built in.
    rows: *missiles
    columns: *armor_types
    value: term.adjusted_hits * term.volley
  hits_to_kill:
    about: The hits that it takes to kill, on average, with d8 hit dice.
    rows: {label: Sides of the damage die, values: [2, 3, 4, 6, 8, 10, 12]}
    columns: {label: Hit dice, values: [1, 2, 3, 4, 5, 6, 8, 10]}
    value: term.hits_per_kill(dice(1, chart.row), 1, dice(chart.column, table.hit_die('monster')))
