kind: example
name: Rest between battles
battle:
  sides:
    - name: Barony
      units: [{name: Spearmen, count: 100, starts: {wounded: 28, dead: 10}}]
      heroes: [{name: Saul, leads: Spearmen, stats: {fangs: {hurt: 9}}}]
    - {name: Ice, units: [{name: Demons, like: ice-demons}]}
checks:
  - name: A week gives back seven hit points, and half of the wounded
    rest: {days: 7}
    expect: {units: {Saul: {hurt: 2}, Spearmen: {standing: 76, wounded: 14}}}
  - name: In two weeks everybody but the dead is whole
    rest: {days: 14}
    expect: {units: {Saul: {hurt: 0}, Spearmen: {standing: 90, dead: 10}}}
  - name: A few wounded return evenly too
    set: {Spearmen.starts.wounded: 6}
    rest: {days: 7}
    expect: {units: {Spearmen: {wounded: 3}}}
