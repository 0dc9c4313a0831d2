# Morale results. Both units have Morale 0, so a total is the die. In each turn the dice are any
# Rally rolls, the command die, the attacks, and the morale rolls with the moving side's first.
kind: example
name: Morale results and rallying
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 4200]}
  sides:
    - {name: West, units: [{name: Blue, like: mortal-fighters, at: [1100, 900], facing: north}]}
    - name: East
      units:
        - {name: Red, like: mortal, at: [1100, 1100], facing: south}
        - {name: Reserve, like: mortal, at: [100, 4100], facing: south}
checks:
  - name: A tie does nothing
    run: {rounds: 1}
    dice: 20 1  1 1 1 10 10  1 1 1 5 5
    expect: {units: {Blue: {y: 900}, Red: {y: 1100}}}
  - name: The loser retreats
    run: {rounds: 1}
    dice: 20 1  1 1 1 14 10  1
    expect: {units: {Red: {y: 1300, status: fighting}}}
  - name: The attacker can be the loser
    run: {rounds: 1}
    dice: 20 1  1 1 1 10 11  1
    expect: {units: {Blue: {y: 700}, Red: {y: 1100}}}
  - name: Beaten by half as much again, it flees shaken
    # Red moves first, and so has no Rally phase after it breaks.
    run: {rounds: 1}
    dice: 1 20  1 1 1 5 5  1 1 1 15 10
    expect: {units: {Red: {y: 1700, status: routed, shaken: true, fled: 500}}}
  - name: Beaten by double, it is destroyed, and its men are not casualties
    run: {rounds: 1}
    dice: 20 1  1 1 1 20 10  1
    expect: {units: {Red: {status: destroyed, fled: 500, dead: 0, wounded: 0}}}
  - name: No total is less than 1
    set: {Blue.stats.zoroaster.morale: -9, Red.stats.zoroaster.morale: -5}
    run: {rounds: 1}
    dice: 20 1  1 1 1 1 4  1 1 1 6 1
    expect: {units: {Blue: {y: 900}, Red: {y: 1100}}}
  - name: A unit outnumbered two to one can only force a retreat
    set: {Blue.count: 250}
    run: {rounds: 1}
    dice: 20 1  1 1 1 20 1  1
    expect: {units: {Red: {y: 1300, status: fighting}}}
  - name: Without the outnumbering ruling it can destroy
    set: {Blue.count: 250}
    options: {outnumbering: false}
    run: {rounds: 1}
    dice: 20 1  1 1 1 20 1  1
    expect: {units: {Red: {status: destroyed}}}
  - name: Fearless troops cannot lose
    set: {Red.traits: [fearless]}
    run: {rounds: 1}
    dice: 20 1  1 1 1 20 1  1 1 1 1 20
    expect: {units: {Red: {y: 1100, status: fighting}}}
  - name: A unit that is shot at rolls for morale
    set: {Blue.missile: longbow, Blue.at: [1100, 500]}
    run: {rounds: 1}
    dice: 20 1  1 1 14 10  1
    expect: {units: {Red: {y: 1300}}}
  - name: A unit that only shot from afar cannot lose
    set: {Blue.missile: longbow, Blue.at: [1100, 500]}
    run: {rounds: 1}
    dice: 20 1  1 1 1 20  1
    expect: {units: {Blue: {y: 500, status: fighting}}}
  - name: A unit hit by a spell rolls for morale
    set: {Blue.spell: bolt, Blue.at: [900, 900]}
    run: {rounds: 1}
    dice: 20 1  1 14 10  1
    expect: {units: {Red: {y: 1300, standing: 475}}}    # 500 casters do 5 x 1 HP

  - name: A commander rallies his unit on 20 less Morale, which ends flight and shaking
    # Morale 4, and -2 for being shaken, needs an 18.
    set: {Red.stats.zoroaster.morale: 4}
    run: {rounds: 1}
    dice: 20 1  1 1 1 15 6  18 1
    expect: {units: {Red: {y: 1700, status: fighting, shaken: false}}}
  - name: A unit that fails to rally runs on
    set: {Red.stats.zoroaster.morale: 4}
    run: {rounds: 1}
    dice: 20 1  1 1 1 15 6  17 1
    expect: {units: {Red: {y: 2300, status: routed}}}
  - name: The General may try again for one unit
    set:
      East.heroes: [{name: Khan, level: 5, with: Reserve, general: true, stats: {zoroaster: {battle: 0}}}]
      Red.stats.zoroaster.morale: 2
    run: {rounds: 1}
    dice: 20 1  1 1 1 15 8  19 20 1
    expect: {units: {Red: {status: fighting}}}
  - name: After three failed Rally phases it has left the field
    run: {rounds: 4}
    dice: 20 1  1 1 1 15 10  1 1  1 1 1  1 1 1  1 1
    expect: {units: {Red: {status: routed, left_field: true}}}

  - name: A shaken unit takes -2 on its attacks
    set: {Blue.stats.zoroaster.shaken: true}
    strike: {by: Blue, at: Red}
    dice: "11"
    expect: {units: {Red: {standing: 500}}}
  - name: A shaken unit checks morale, and if frightened it flees at once
    # It fails its Rally roll, and then its check.
    set: {Red.stats.zoroaster.shaken: true, Red.at: [1100, 1900]}
    run: {rounds: 1}
    dice: 20 1  1  19 1 19
    expect: {units: {Red: {status: routed, y: 2500}}}
  - name: By default a unit ignores the fate of its formation
    set: {Reserve.at: [1300, 1300]}
    run: {rounds: 1}
    dice: 20 1  1 1 1 20 10  1
    expect: {units: {Reserve: {shaken: false}}}
  - name: With formation morale, it checks when a neighbour breaks
    set: {Reserve.at: [1300, 1300]}
    options: {formation_morale: true}
    run: {rounds: 1}
    dice: 1 20  1 1 1 5 5  1 1 1 15 10 19
    expect: {units: {Reserve: {shaken: true, status: fighting}}}
  - name: With formation morale, it checks when a neighbour is killed
    set: {Reserve.at: [1300, 1300], Red.stats.zoroaster.unit_hp: 1}
    options: {formation_morale: true}
    run: {rounds: 1}
    dice: 1 20  1 1 1 5 5  1 10 19
    expect: {units: {Red: {standing: 0}, Reserve: {shaken: true}}}
