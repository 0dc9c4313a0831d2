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
  - name: Every step in the table has its printed dice
    battle:
      ruleset:
        name: step-sheets
        extends: earthdawn
        attributes:
          unit:
            pool: {type: dice, about: The dice of the step that is its head count., value: step(described.count)}
      sides:
        - name: Low steps
          units:
            - {name: Step 3, count: 3}
            - {name: Step 4, count: 4}
            - {name: Step 5, count: 5}
            - {name: Step 6, count: 6}
            - {name: Step 7, count: 7}
            - {name: Step 8, count: 8}
            - {name: Step 9, count: 9}
            - {name: Step 10, count: 10}
            - {name: Step 11, count: 11}
            - {name: Step 12, count: 12}
            - {name: Step 13, count: 13}
            - {name: Step 14, count: 14}
            - {name: Step 15, count: 15}
            - {name: Step 16, count: 16}
            - {name: Step 17, count: 17}
            - {name: Step 18, count: 18}
            - {name: Step 19, count: 19}
            - {name: Step 20, count: 20}
            - {name: Step 21, count: 21}
            - {name: Step 22, count: 22}
        - name: High steps
          units:
            - {name: Step 23, count: 23}
            - {name: Step 24, count: 24}
            - {name: Step 25, count: 25}
            - {name: Step 26, count: 26}
            - {name: Step 27, count: 27}
            - {name: Step 28, count: 28}
            - {name: Step 29, count: 29}
            - {name: Step 30, count: 30}
            - {name: Step 31, count: 31}
            - {name: Step 32, count: 32}
            - {name: Step 33, count: 33}
            - {name: Step 34, count: 34}
            - {name: Step 35, count: 35}
            - {name: Step 36, count: 36}
            - {name: Step 38, count: 38}
            - {name: Step 40, count: 40}
            - {name: Step 42, count: 42}
            - {name: Step 44, count: 44}
            - {name: Step 46, count: 46}
            - {name: Step 48, count: 48}
            - {name: Step 50, count: 50}
    show: true
    expect:
      units:
        Step 3: {pool: d4!}
        Step 4: {pool: d6!}
        Step 5: {pool: d8!}
        Step 6: {pool: d10!}
        Step 7: {pool: d12!}
        Step 8: {pool: 2d6!}
        Step 9: {pool: d8!+d6!}
        Step 10: {pool: d10!+d6!}
        Step 11: {pool: d10!+d8!}
        Step 12: {pool: 2d10!}
        Step 13: {pool: d12!+d10!}
        Step 14: {pool: d20!+d4!}
        Step 15: {pool: d20!+d6!}
        Step 16: {pool: d20!+d8!}
        Step 17: {pool: d20!+d10!}
        Step 18: {pool: d20!+d12!}
        Step 19: {pool: d20!+2d6!}
        Step 20: {pool: d20!+d8!+d6!}
        Step 21: {pool: d20!+d10!+d6!}
        Step 22: {pool: d20!+d10!+d8!}
        Step 23: {pool: d20!+2d10!}
        Step 24: {pool: d20!+d12!+d10!}
        Step 25: {pool: d20!+d10!+d8!+d4!}
        Step 26: {pool: d20!+d10!+d8!+d6!}
        Step 27: {pool: d20!+d10!+2d8!}
        Step 28: {pool: d20!+2d10!+d8!}
        Step 29: {pool: d20!+d12!+d10!+d8!}
        Step 30: {pool: d20!+d10!+d8!+2d6!}
        Step 31: {pool: d20!+d10!+2d8!+d6!}
        Step 32: {pool: d20!+2d10!+d8!+d6!}
        Step 33: {pool: d20!+2d10!+2d8!}
        Step 34: {pool: d20!+3d10!+d8!}
        Step 35: {pool: d20!+d12!+2d10!+d8!}
        Step 36: {pool: 2d20!+d10!+d8!+d4!}
        Step 38: {pool: 2d20!+d10!+2d8!}
        Step 40: {pool: 2d20!+d12!+d10!+d8!}
        Step 42: {pool: 2d20!+d10!+2d8!+d6!}
        Step 44: {pool: 2d20!+2d10!+2d8!}
        Step 46: {pool: 2d20!+d12!+2d10!+d8!}
        Step 48: {pool: 2d20!+2d10!+2d8!+d6!}
        Step 50: {pool: 2d20!+3d10!+2d8!}
