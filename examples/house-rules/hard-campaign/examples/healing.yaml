kind: example
name: The healing of Borigon
battle:
  sides:
    - name: Blue
      units: [{name: Foot, count: 100, starts: {wounded: 28, dead: 10}}]
      heroes: [{name: Saul, leads: Foot, stats: {fangs: {hurt: 9}}}]
    - {name: Red, units: [{name: Riders, count: 50}]}
checks:
  - name: The healers reach half of the 28 incapacitated, and the rest die after a day
    rest: {days: 1}
    expect: {units: {Foot: {standing: 76, wounded: 0, dead: 24}}}
  - name: With healers for all, nobody dies
    set: {options.borigon.healed_share: 1}
    rest: {days: 1}
    expect: {units: {Foot: {standing: 90, dead: 10}}}
  - name: A hero still regains a hit point a day
    rest: {days: 7}
    expect: {units: {Saul: {hurt: 2, standing: 1}}}
