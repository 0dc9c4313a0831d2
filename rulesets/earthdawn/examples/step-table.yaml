# The printed table of step modification. Each unit below shows three cells of a row: a Low unit
# the multipliers 0.25, 0.5 and 0.75, and a High unit 1.25, 1.5 and 2.
kind: example
name: The table of step modification
checks:
  - name: All 96 cells follow from head count and grade
    battle:
      types:
        - name: low
          stats:
            earthdawn: {split_at: 0, melee_attack_grade: pitiful, melee_damage_grade: poor,
                        firepower_attack_grade: fair}
        - name: high
          stats:
            earthdawn: {split_at: 0, melee_attack_grade: good, melee_damage_grade: excellent,
                        firepower_attack_grade: legendary}
      sides:
        - name: Low grades
          units:
            - {name: Low 10, like: low, count: 10}
            - {name: Low 11, like: low, count: 11}
            - {name: Low 12, like: low, count: 12}
            - {name: Low 13, like: low, count: 13}
            - {name: Low 14, like: low, count: 14}
            - {name: Low 15, like: low, count: 15}
            - {name: Low 16, like: low, count: 16}
            - {name: Low 17, like: low, count: 17}
            - {name: Low 18, like: low, count: 18}
            - {name: Low 19, like: low, count: 19}
            - {name: Low 20, like: low, count: 20}
            - {name: Low 21, like: low, count: 21}
            - {name: Low 22, like: low, count: 22}
            - {name: Low 23, like: low, count: 23}
            - {name: Low 24, like: low, count: 24}
            - {name: Low 25, like: low, count: 25}
        - name: High grades
          units:
            - {name: High 10, like: high, count: 10}
            - {name: High 11, like: high, count: 11}
            - {name: High 12, like: high, count: 12}
            - {name: High 13, like: high, count: 13}
            - {name: High 14, like: high, count: 14}
            - {name: High 15, like: high, count: 15}
            - {name: High 16, like: high, count: 16}
            - {name: High 17, like: high, count: 17}
            - {name: High 18, like: high, count: 18}
            - {name: High 19, like: high, count: 19}
            - {name: High 20, like: high, count: 20}
            - {name: High 21, like: high, count: 21}
            - {name: High 22, like: high, count: 22}
            - {name: High 23, like: high, count: 23}
            - {name: High 24, like: high, count: 24}
            - {name: High 25, like: high, count: 25}
    show: true
    expect:
      units:
        Low 10: {melee_attack: 3, melee_damage: 5, firepower_attack: 8}
        Low 11: {melee_attack: 3, melee_damage: 6, firepower_attack: 8}
        Low 12: {melee_attack: 3, melee_damage: 6, firepower_attack: 9}
        Low 13: {melee_attack: 3, melee_damage: 7, firepower_attack: 10}
        Low 14: {melee_attack: 4, melee_damage: 7, firepower_attack: 11}
        Low 15: {melee_attack: 4, melee_damage: 8, firepower_attack: 11}
        Low 16: {melee_attack: 4, melee_damage: 8, firepower_attack: 12}
        Low 17: {melee_attack: 4, melee_damage: 9, firepower_attack: 13}
        Low 18: {melee_attack: 5, melee_damage: 9, firepower_attack: 14}
        Low 19: {melee_attack: 5, melee_damage: 10, firepower_attack: 14}
        Low 20: {melee_attack: 5, melee_damage: 10, firepower_attack: 15}
        Low 21: {melee_attack: 5, melee_damage: 11, firepower_attack: 16}
        Low 22: {melee_attack: 6, melee_damage: 11, firepower_attack: 17}
        Low 23: {melee_attack: 6, melee_damage: 12, firepower_attack: 17}
        Low 24: {melee_attack: 6, melee_damage: 12, firepower_attack: 18}
        Low 25: {melee_attack: 6, melee_damage: 13, firepower_attack: 19}
        High 10: {melee_attack: 13, melee_damage: 15, firepower_attack: 20}
        High 11: {melee_attack: 14, melee_damage: 17, firepower_attack: 22}
        High 12: {melee_attack: 15, melee_damage: 18, firepower_attack: 24}
        High 13: {melee_attack: 16, melee_damage: 20, firepower_attack: 26}
        High 14: {melee_attack: 18, melee_damage: 21, firepower_attack: 28}
        High 15: {melee_attack: 19, melee_damage: 23, firepower_attack: 30}
        High 16: {melee_attack: 20, melee_damage: 24, firepower_attack: 32}
        High 17: {melee_attack: 21, melee_damage: 26, firepower_attack: 34}
        High 18: {melee_attack: 23, melee_damage: 27, firepower_attack: 36}
        High 19: {melee_attack: 24, melee_damage: 29, firepower_attack: 38}
        High 20: {melee_attack: 25, melee_damage: 30, firepower_attack: 40}
        High 21: {melee_attack: 26, melee_damage: 32, firepower_attack: 42}
        High 22: {melee_attack: 28, melee_damage: 33, firepower_attack: 44}
        High 23: {melee_attack: 29, melee_damage: 35, firepower_attack: 46}
        High 24: {melee_attack: 30, melee_damage: 36, firepower_attack: 48}
        High 25: {melee_attack: 31, melee_damage: 38, firepower_attack: 50}

  - name: The chart prints the same 96 cells
    chart: step_modification
    expect:
      rows:
        10: {0.25: 3, 0.5: 5, 0.75: 8, 1.25: 13, 1.5: 15, 2: 20}
        11: {0.25: 3, 0.5: 6, 0.75: 8, 1.25: 14, 1.5: 17, 2: 22}
        12: {0.25: 3, 0.5: 6, 0.75: 9, 1.25: 15, 1.5: 18, 2: 24}
        13: {0.25: 3, 0.5: 7, 0.75: 10, 1.25: 16, 1.5: 20, 2: 26}
        14: {0.25: 4, 0.5: 7, 0.75: 11, 1.25: 18, 1.5: 21, 2: 28}
        15: {0.25: 4, 0.5: 8, 0.75: 11, 1.25: 19, 1.5: 23, 2: 30}
        16: {0.25: 4, 0.5: 8, 0.75: 12, 1.25: 20, 1.5: 24, 2: 32}
        17: {0.25: 4, 0.5: 9, 0.75: 13, 1.25: 21, 1.5: 26, 2: 34}
        18: {0.25: 5, 0.5: 9, 0.75: 14, 1.25: 23, 1.5: 27, 2: 36}
        19: {0.25: 5, 0.5: 10, 0.75: 14, 1.25: 24, 1.5: 29, 2: 38}
        20: {0.25: 5, 0.5: 10, 0.75: 15, 1.25: 25, 1.5: 30, 2: 40}
        21: {0.25: 5, 0.5: 11, 0.75: 16, 1.25: 26, 1.5: 32, 2: 42}
        22: {0.25: 6, 0.5: 11, 0.75: 17, 1.25: 28, 1.5: 33, 2: 44}
        23: {0.25: 6, 0.5: 12, 0.75: 17, 1.25: 29, 1.5: 35, 2: 46}
        24: {0.25: 6, 0.5: 12, 0.75: 18, 1.25: 30, 1.5: 36, 2: 48}
        25: {0.25: 6, 0.5: 13, 0.75: 19, 1.25: 31, 1.5: 38, 2: 50}

  # The dice printed in the cells. Steps 20, 31 and 50 are corrected, as the manual lists.
  - {name: The dice of step 3, roll: step(3), dice: =3, expect: {dice: d4!}}
  - {name: The dice of step 4, roll: step(4), dice: =4, expect: {dice: d6!}}
  - {name: The dice of step 5, roll: step(5), dice: =5, expect: {dice: d8!}}
  - {name: The dice of step 6, roll: step(6), dice: =6, expect: {dice: d10!}}
  - {name: The dice of step 7, roll: step(7), dice: =7, expect: {dice: d12!}}
  - {name: The dice of step 8, roll: step(8), dice: =8, expect: {dice: 2d6!}}
  - {name: The dice of step 9, roll: step(9), dice: =9, expect: {dice: d8!+d6!}}
  - {name: The dice of step 10, roll: step(10), dice: =10, expect: {dice: d10!+d6!}}
  - {name: The dice of step 11, roll: step(11), dice: =11, expect: {dice: d10!+d8!}}
  - {name: The dice of step 12, roll: step(12), dice: =12, expect: {dice: 2d10!}}
  - {name: The dice of step 13, roll: step(13), dice: =13, expect: {dice: d12!+d10!}}
  - {name: The dice of step 14, roll: step(14), dice: =14, expect: {dice: d20!+d4!}}
  - {name: The dice of step 15, roll: step(15), dice: =15, expect: {dice: d20!+d6!}}
  - {name: The dice of step 16, roll: step(16), dice: =16, expect: {dice: d20!+d8!}}
  - {name: The dice of step 17, roll: step(17), dice: =17, expect: {dice: d20!+d10!}}
  - {name: The dice of step 18, roll: step(18), dice: =18, expect: {dice: d20!+d12!}}
  - {name: The dice of step 19, roll: step(19), dice: =19, expect: {dice: d20!+2d6!}}
  - {name: The dice of step 20, roll: step(20), dice: =20, expect: {dice: d20!+d8!+d6!}}
  - {name: The dice of step 21, roll: step(21), dice: =21, expect: {dice: d20!+d10!+d6!}}
  - {name: The dice of step 22, roll: step(22), dice: =22, expect: {dice: d20!+d10!+d8!}}
  - {name: The dice of step 23, roll: step(23), dice: =23, expect: {dice: d20!+2d10!}}
  - {name: The dice of step 24, roll: step(24), dice: =24, expect: {dice: d20!+d12!+d10!}}
  - {name: The dice of step 25, roll: step(25), dice: =25, expect: {dice: d20!+d10!+d8!+d4!}}
  - {name: The dice of step 26, roll: step(26), dice: =26, expect: {dice: d20!+d10!+d8!+d6!}}
  - {name: The dice of step 27, roll: step(27), dice: =27, expect: {dice: d20!+d10!+2d8!}}
  - {name: The dice of step 28, roll: step(28), dice: =28, expect: {dice: d20!+2d10!+d8!}}
  - {name: The dice of step 29, roll: step(29), dice: =29, expect: {dice: d20!+d12!+d10!+d8!}}
  - {name: The dice of step 30, roll: step(30), dice: =30, expect: {dice: d20!+d10!+d8!+2d6!}}
  - {name: The dice of step 31, roll: step(31), dice: =31, expect: {dice: d20!+d10!+2d8!+d6!}}
  - {name: The dice of step 32, roll: step(32), dice: =32, expect: {dice: d20!+2d10!+d8!+d6!}}
  - {name: The dice of step 33, roll: step(33), dice: =33, expect: {dice: d20!+2d10!+2d8!}}
  - {name: The dice of step 34, roll: step(34), dice: =34, expect: {dice: d20!+3d10!+d8!}}
  - {name: The dice of step 35, roll: step(35), dice: =35, expect: {dice: d20!+d12!+2d10!+d8!}}
  - {name: The dice of step 36, roll: step(36), dice: =36, expect: {dice: 2d20!+d10!+d8!+d4!}}
  - {name: The dice of step 38, roll: step(38), dice: =38, expect: {dice: 2d20!+d10!+2d8!}}
  - {name: The dice of step 40, roll: step(40), dice: =40, expect: {dice: 2d20!+d12!+d10!+d8!}}
  - {name: The dice of step 42, roll: step(42), dice: =42, expect: {dice: 2d20!+d10!+2d8!+d6!}}
  - {name: The dice of step 44, roll: step(44), dice: =44, expect: {dice: 2d20!+2d10!+2d8!}}
  - {name: The dice of step 46, roll: step(46), dice: =46, expect: {dice: 2d20!+d12!+2d10!+d8!}}
  - {name: The dice of step 48, roll: step(48), dice: =48, expect: {dice: 2d20!+2d10!+2d8!+d6!}}
  - {name: The dice of step 50, roll: step(50), dice: =50, expect: {dice: 2d20!+3d10!+2d8!}}
