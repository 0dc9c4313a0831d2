kind: example
name: The day and the week
# Red has 40 incapacitated and 20 walking wounded. With a healed_share of 0, nobody is healed.
battle:
  sides:
    - name: West
      units:
        - {name: Red, count: 100, starts: {wounded: 40}, stats: {borigon: {walking_wounded: 20}}}
      heroes:
        - {name: Ann, starts: {wounded: 1}}
    - {name: East, units: [{name: Blue, count: 100}]}
checks:
  - name: The incapacitated who are not healed within a day are dead
    options: &untended {healed_share: 0}
    rest: {days: 1}
    expect:
      units:
        Red: {standing: 60, wounded: 0, dead: 40, walking_wounded: 20}
        Ann: {dead: 1}
  - name: The walking wounded are still walking after six days
    options: *untended
    rest: {days: 6}
    expect: {units: {Red: {standing: 60, wounded: 0, walking_wounded: 20}}}
  - name: Those who are not healed within a week are incapacitated
    options: *untended
    rest: {days: 7}
    expect: {units: {Red: {standing: 40, wounded: 20, dead: 40, walking_wounded: 0}}}
  - name: And a day later they are dead
    options: *untended
    rest: {days: 8}
    expect: {units: {Red: {standing: 40, wounded: 0, dead: 60}}}
  - name: A second battle does not restart the week of those wounded in the first
    set: &two_battles {Red.stats.borigon.longest_wounded: 8, Red.stats.borigon.days_unhealed: 5}
    options: *untended
    rest: {days: 2}
    expect: {units: {Red: {wounded: 8, walking_wounded: 12}}}
  - name: Nor does it shorten the week of those wounded in the second
    set: *two_battles
    options: *untended
    rest: {days: 7}
    expect: {units: {Red: {wounded: 12, dead: 48, walking_wounded: 0}}}
  - name: The healers reach half in a day, and the incapacitated whom they save can walk
    rest: {days: 1}
    expect:
      units:
        Red: {standing: 80, wounded: 0, dead: 20, walking_wounded: 30}   # 20 / 2 + 40 / 2
        Ann: {standing: 1, walking_wounded: 1}
  - name: Everybody who lived through the first day is whole within the week
    rest: {days: 6}    # 30, 15, 7, 3, 1, 0
    expect:
      units:
        Red: {standing: 80, dead: 20, walking_wounded: 0}
        Ann: {standing: 1, walking_wounded: 0}
  - name: With healers enough, nobody dies
    options: {healed_share: 1}
    rest: {days: 2}
    expect: {units: {Red: {standing: 100, walking_wounded: 0}}}
  - name: A hero who comes wounded to a battle is at -3
    set: {Ann.starts: {wounded: 0}, Ann.stats.borigon.walking_wounded: 1}
    run: {rounds: 1, seed: 1}
    expect: {events: [{step: still_sore, actor: Ann, values: {wound_penalty: 3}}]}
  - name: A fraction of a man, left by a system of averages, heals at once in a unit, and is a hero's walking wound
    set: {Red.starts: {wounded: 2.5}, Ann.starts: {wounded: 0.4}}
    options: *untended
    rest: {days: 1}
    expect:
      units:
        Red: {standing: 98, wounded: 0, dead: 2}
        Ann: {standing: 1, walking_wounded: 1, dead: 0}
  - name: A hero's fraction is gone after four weeks
    set: {Ann.starts: {wounded: 0.4}}
    rest: {days: 28}
    expect: {units: {Ann: {standing: 1, walking_wounded: 0}}}
  - name: Lent to a system that splits its units, the healers still reach half of the whole
    battle: &lent
      ruleset: {extends: earthdawn, use: {recovery: borigon}}
      sides:
        - {name: West, units: [{name: Red, count: 100, starts: {wounded: 5}, stats: {borigon: {walking_wounded: 33}}}]}
        - {name: East, units: [{name: Blue, count: 100}]}
    rest: {days: 1}    # 3 of the 5 are saved, where a half of each part's one man would save all
    expect: {units: {Red: {standing: 98, wounded: 0, dead: 2}}}
  - name: And the walking wounded of the whole fester once
    battle: *lent
    options: {borigon.healed_share: 0}
    rest: {days: 7}
    expect: {units: {Red: {standing: 62, wounded: 33, dead: 5}}}
