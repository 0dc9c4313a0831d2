kind: example
name: Rest between battles
battle:
  sides:
    - name: Keep
      units:
        - {name: Guards, count: 100, starts: {wounded: 28, dead: 10}}
        - {name: Ogre, count: 1, starts: {wounded: 1}, stats: {adnd: {hit_points: 20}}}
      heroes:
        - {name: Captain, stats: {adnd: {hit_points: 20, rolled_hit_points: 20, hurt: 9}}}
    - {name: Caves, units: [{name: Bandits, count: 20}]}
checks:
  - name: A day gives back a hit point, whether it was lost to dice or to averages
    rest: {days: 7}
    expect: {units: {Captain: {hurt: 2}, Ogre: {standing: 0.350}}}
  - name: Wounded men return evenly over two weeks
    rest: {days: 7}
    expect: {units: {Guards: {standing: 76, wounded: 14}}}
  - name: In time everybody but the dead is whole
    rest: {days: 21}
    expect:
      units:
        Captain: {hurt: 0, rolled_hit_points: 0}
        Ogre: {standing: 1.000}
        Guards: {standing: 90, dead: 10}
