kind: example
name: Pools and hits
battle:
  sides:
    - name: Blue
      units:
        - {name: Swords, count: 20}
        - {name: Veterans, count: 20, training: veteran, armor: mail}
        - {name: Riders, count: 5, mount: horse}
        - {name: Bows, count: 10, missile: longbow}
        - {name: Lurkers, count: 5, hidden: true}
      heroes:
        - {name: Captain, level: 3, armor: plate}
    - name: Red
      units:
        - {name: Levy, count: 20, training: untrained}
        - {name: Ogres, count: 4, build: large}
        - {name: Wall, count: 1, structure: wall}
        - {name: Garrison, count: 10, inside: Wall}
checks:
  - name: The sheet
    show: true
    expect:
      units:
        Veterans: {prowess: 1.25, guard: 5, nerve: 4}
        Levy: {prowess: 0.50, guard: 4, nerve: 1}
        Ogres: {toughness: 2}
        Captain: {guard: 6, toughness: 3}
        Wall: {guard: 6}
  - name: Twenty men roll four dice, and every second man who falls dies
    strike: {by: Swords, at: Levy}
    dice: 4 3 6 5
    expect:
      units: {Levy: {standing: 17, wounded: 2, dead: 1}}
  - name: Four dice that hit on 4 are four coins
    strike: {by: Swords, at: Levy}
    expect:
      casualties: {distribution: {0: 0.0625, 1: 0.2500, 2: 0.3750, 3: 0.2500, 4: 0.0625}}
  - name: Veterans roll five dice
    strike: {by: Veterans, at: Levy}
    expect: {casualties: 2.500}
  - name: The untrained roll two, and need 5 against mail
    strike: {by: Levy, at: Veterans}
    expect: {casualties: 0.667}
  - name: A hero rolls a die for each level
    strike: {by: Captain, at: Levy}
    expect: {casualties: 1.500}
  - name: Three hits fell one ogre, and one is carried over
    strike: {by: Swords, at: Ogres}
    dice: 4 4 4 1
    expect:
      units: {Ogres: {standing: 3, hits: 1}}
  - name: A hit that was carried over counts
    set: {Ogres.stats.fortune.hits: 1}
    strike: {by: Swords, at: Ogres}
    dice: 4 1 1 1
    expect:
      units: {Ogres: {standing: 3, hits: 0}}
  - name: A charge adds two dice on foot
    strike: {by: Swords, at: Levy, order: charge}
    expect: {casualties: 3.000}
  - name: A charge adds four dice on horseback
    strike: {by: Riders, at: Levy, order: charge}
    expect: {casualties: 2.500}
  - name: An ambush adds two dice
    strike: {by: Lurkers, at: Levy}
    expect: {casualties: 1.500}
  - name: Shots need one more
    strike: {by: Bows, at: Levy, order: shoot}
    expect: {casualties: 0.667}
  - name: A garrison has cover from blows
    strike: {by: Swords, at: Garrison}
    expect: {casualties: 1.333}
  - name: A forest gives cover from shots
    battle:
      field: {size: [400, 400], terrain: [{kind: forest, area: [0, 200, 400, 200]}]}
      sides:
        - {name: Blue, units: [{name: Bows, count: 10, missile: longbow, at: [200, 150]}]}
        - {name: Red, units: [{name: Levy, count: 20, at: [200, 250]}]}
    strike: {by: Bows, at: Levy, order: shoot}
    expect: {casualties: 0.333}
  - name: Three hundred men strike as companies of a hundred
    set: {Swords.count: 300}
    strike: {by: Swords, at: Levy}
    expect: {casualties: 10.000}
