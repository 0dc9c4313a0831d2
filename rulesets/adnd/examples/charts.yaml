kind: example
name: The average-damage tables
checks:
  - name: The chance to hit repeats 20 six times
    chart: hit_chance
    expect: {rows: {20: {10: 55.0, 0: 5.0, -4: 5.0, -6: 0}, 4: {10: 100.0}}}
  - name: A fighter's damage counts all his attacks    # 10 x 75% x 1.5 x 4.5
    chart: fighter_damage
    expect: {rows: {9: {6: 50.625}}}
  - name: An orc does 4.5 a turn to the lord    # 10 x 10% x 4.5
    chart: monster_damage
    expect: {rows: {1: {0: 4.50}}}
  - name: A long sword does 13.5 a turn to mail    # 10 x 30% x 4.5
    chart: weapon_damage
    expect: {rows: {long-sword: {5: 13.50}}}
  - name: The tables by weapon follow the chosen THAC0    # 10 x 50% x 4.5
    chart: weapon_damage
    options: {chart_thac0: 16}
    expect: {rows: {long-sword: {5: 22.50}}}
  - name: Large foes take the weapon's other damage    # 10 x 30% x 6.5
    chart: weapon_damage_vs_large
    expect: {rows: {long-sword: {5: 19.50}}}
  - name: The adjustment against armor can be built in    # 10 x (30% + 10%) x 5.5
    chart: weapon_damage_vs_armor
    expect: {rows: {halberd: {5: 22.00}}}
  - name: A bow's damage counts both shots    # 10 x 30% x 2 x 3.5
    chart: missile_damage
    expect: {rows: {longbow: {5: 21.00}}}
  - name: Missiles have adjustments too    # 10 x (30% + 5%) x 2 x 3.5
    chart: missile_damage_vs_armor
    expect: {rows: {longbow: {5: 24.50}}}
  - name: A d8 takes 1.5658 hits to reach a d8    # (9/8)^8 - 1
    chart: hits_to_kill
    expect: {rows: {8: {1: 1.5658}}}
