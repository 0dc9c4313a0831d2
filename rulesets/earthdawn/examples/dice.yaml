kind: example
name: Step dice and result levels
checks:
  # 20 then 6 on the d20, and 1 on the d6.
  - {name: Every die explodes, roll: step(15), dice: 20 6 1, expect: {total: 27}}
  - {name: Step 1 totals at least 1, roll: step(1), dice: "1", expect: {total: 1}}
  # 4 + 4 + 3 - 2.
  - {name: Step 1 subtracts only once, roll: step(1), dice: 4 4 3, expect: {total: 9}}
  - {name: Step 2 is a d4 less 1, roll: step(2), dice: "3", expect: {total: 2}}
  - {name: A step below 1 rolls as step 1, roll: step(-4), dice: 4 1, expect: {total: 3}}
  # k = 97 div 11 = 8, which leaves step 12 (2d10) with 4d20, 4d10 and 4d8.
  - {name: Step 100, roll: step(100), dice: =100, expect: {dice: 4d20!+6d10!+4d8!}}
  # k = 997 div 11 = 90, which leaves step 10 (d10+d6) with 45 each of d20, d10 and d8.
  - {name: Steps have no limit, roll: step(1000), dice: =1000, expect: {dice: 45d20!+46d10!+45d8!+d6!}}
  # 2 x 3.5 x 6/5.
  - {name: Step 8 averages 8.4, roll: step(8), expect: {mean: 8.400}}

  # Against 9, Good starts at 14, Excellent at 18 and Extraordinary at 22.
  - {name: Below the difficulty is a failure, roll: "result_level(8, 9)", expect: {mean: 0}}
  - {name: The difficulty itself is Average, roll: "result_level(9, 9)", expect: {mean: 1}}
  - {name: Good, roll: "result_level(14, 9)", expect: {mean: 2}}
  - {name: Excellent, roll: "result_level(21, 9)", expect: {mean: 3}}
  - {name: Extraordinary, roll: "result_level(22, 9)", expect: {mean: 4}}
  # 1.28 x 50 + 8.6 = 72.6, which rounds to 73.
  - {name: Past the table 72 against 50 is Good, roll: "result_level(72, 50)", expect: {mean: 2}}
  - {name: Past the table 73 against 50 is Excellent, roll: "result_level(73, 50)", expect: {mean: 3}}

  - name: The travel chart
    chart: travel
    expect:
      rows: {0: {1: 1, 8: 13, 16: 26}, 10: {1: 16, 8: 131, 16: 262}, 15: {1: 54, 8: 434, 16: 868}}
