kind: example
name: The attack tables
checks:
  - name: A fighter's THAC0 follows his level
    battle:
      types: [{name: man, count: 1, stats: {adnd: {class: fighter}}}]
      sides:
        - {name: Yard, units: [{name: Post, count: 1}]}
        - name: School
          units:
            - {name: Level 0, like: man, level: 0}
            - {name: Level 1, like: man, level: 1}
            - {name: Level 2, like: man, level: 2}
            - {name: Level 3, like: man, level: 3}
            - {name: Level 5, like: man, level: 5}
            - {name: Level 7, like: man, level: 7}
            - {name: Level 9, like: man, level: 9}
            - {name: Level 11, like: man, level: 11}
            - {name: Level 13, like: man, level: 13}
            - {name: Level 15, like: man, level: 15}
            - {name: Level 17, like: man, level: 17}
    show: true
    expect:
      units:
        Level 0: {thac0: 21}
        Level 1: {thac0: 20}
        Level 2: {thac0: 20}
        Level 3: {thac0: 18}
        Level 5: {thac0: 16}
        Level 7: {thac0: 14}
        Level 9: {thac0: 12}
        Level 11: {thac0: 10}
        Level 13: {thac0: 8}
        Level 15: {thac0: 6}
        Level 17: {thac0: 4}
  - name: A cleric's THAC0 follows his level
    battle:
      types: [{name: man, count: 1, stats: {adnd: {class: cleric}}}]
      sides:
        - {name: Yard, units: [{name: Post, count: 1}]}
        - name: School
          units:
            - {name: Level 1, like: man, level: 1}
            - {name: Level 3, like: man, level: 3}
            - {name: Level 4, like: man, level: 4}
            - {name: Level 7, like: man, level: 7}
            - {name: Level 10, like: man, level: 10}
            - {name: Level 13, like: man, level: 13}
            - {name: Level 16, like: man, level: 16}
            - {name: Level 19, like: man, level: 19}
    show: true
    expect:
      units:
        Level 1: {thac0: 20}
        Level 3: {thac0: 20}
        Level 4: {thac0: 18}
        Level 7: {thac0: 16}
        Level 10: {thac0: 14}
        Level 13: {thac0: 12}
        Level 16: {thac0: 10}
        Level 19: {thac0: 9}
  - name: A magic-user's THAC0 follows his level
    battle:
      types: [{name: man, count: 1, stats: {adnd: {class: magic-user}}}]
      sides:
        - {name: Yard, units: [{name: Post, count: 1}]}
        - name: School
          units:
            - {name: Level 1, like: man, level: 1}
            - {name: Level 5, like: man, level: 5}
            - {name: Level 6, like: man, level: 6}
            - {name: Level 11, like: man, level: 11}
            - {name: Level 16, like: man, level: 16}
            - {name: Level 21, like: man, level: 21}
    show: true
    expect:
      units:
        Level 1: {thac0: 21}
        Level 5: {thac0: 21}
        Level 6: {thac0: 19}
        Level 11: {thac0: 16}
        Level 16: {thac0: 13}
        Level 21: {thac0: 11}
  - name: A thief's THAC0 follows his level
    battle:
      types: [{name: man, count: 1, stats: {adnd: {class: thief}}}]
      sides:
        - {name: Yard, units: [{name: Post, count: 1}]}
        - name: School
          units:
            - {name: Level 1, like: man, level: 1}
            - {name: Level 4, like: man, level: 4}
            - {name: Level 5, like: man, level: 5}
            - {name: Level 9, like: man, level: 9}
            - {name: Level 13, like: man, level: 13}
            - {name: Level 17, like: man, level: 17}
            - {name: Level 21, like: man, level: 21}
    show: true
    expect:
      units:
        Level 1: {thac0: 21}
        Level 4: {thac0: 21}
        Level 5: {thac0: 19}
        Level 9: {thac0: 16}
        Level 13: {thac0: 14}
        Level 17: {thac0: 12}
        Level 21: {thac0: 10}
  - name: A monster's THAC0 follows its hit dice
    battle:
      types: [{name: man, count: 1, stats: {adnd: {class: monster}}}]
      sides:
        - {name: Yard, units: [{name: Post, count: 1}]}
        - name: School
          units:
            - {name: Level 1, like: man, level: 1}
            - {name: Level 2, like: man, level: 2}
            - {name: Level 3, like: man, level: 3}
            - {name: Level 4, like: man, level: 4}
            - {name: Level 6, like: man, level: 6}
            - {name: Level 8, like: man, level: 8}
            - {name: Level 10, like: man, level: 10}
            - {name: Level 12, like: man, level: 12}
            - {name: Level 14, like: man, level: 14}
            - {name: Level 16, like: man, level: 16}
    show: true
    expect:
      units:
        Level 1: {thac0: 19}
        Level 2: {thac0: 16}
        Level 3: {thac0: 16}
        Level 4: {thac0: 15}
        Level 6: {thac0: 13}
        Level 8: {thac0: 12}
        Level 10: {thac0: 10}
        Level 12: {thac0: 9}
        Level 14: {thac0: 8}
        Level 16: {thac0: 7}
