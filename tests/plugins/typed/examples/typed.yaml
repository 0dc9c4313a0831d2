kind: example
name: Typed routines, the view and scratch memory
battle:
  sides:
    - {name: Blue, units: [{name: Blues, count: 5}]}
    - {name: Red, units: [{name: Reds, count: 5}]}
checks:
  - name: Each member is an input or output, and the view shows a change at once
    strike: {by: Blues, at: Reds}
    dice: ""
    expect:
      events:
        - step: echo
          values: {number: 1.5, whole: 3, truth: true, word: axe, dice: 2d6, unit: Reds}
        - step: defaults
          values: {zero: 0, part: -0.35, many: 5000000000, "yes": true, me: Blues, foe: Reds}
        - {step: mark, values: {before: 4, after: 6.5}}
  - name: A whole number that does not fit is refused
    roll: two_lists(3000000000)
    error: a whole number that is too large
  - name: Lists keep their contents as they grow, for the sum is n(n + 1)(n + 2) / 6
    roll: two_lists(1000)
    expect: {mean: 167167000}
  - name: Each call has all the scratch memory, and finds it zeroed
    roll: is_clean() + is_clean() + is_clean()
    expect: {mean: 3}
  - {name: A row past the last, roll: "peek(1, 1)", error: there is no row}
  - {name: A row before the first, roll: "peek(-1, 1)", error: there is no row -1}
  - {name: A slot that was never bound, roll: "peek(0, 0)", error: there is no slot -1}
  - {name: A slot past the last, roll: "peek(0, 9001)", error: there is no slot 9000}
  - {name: A pure function has no view, roll: "pure_peek(0, 1)", error: it called get}
