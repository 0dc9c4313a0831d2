# The orders of fighting and of nerve. The dice of a round run: the two Battle rolls; then in each
# turn the command die, any roll that an order needs, and the attacks, fighters before militia.
kind: example
name: Orders in contact
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 2200]}
  sides:
    - {name: West, units: [{name: Blue, like: drilled-fighters, at: [1100, 900], facing: north}]}
    - {name: East, units: [{name: Red, like: drilled-militia, at: [1100, 1100], facing: south}]}
checks:
  - name: Units in contact fight in both turns, with no order
    run: {rounds: 1}
    dice: 20 1  1 10 13  1 16 9
    expect: {seconds: 720, units: {Blue: {standing: 490}, Red: {standing: 480}}}

  - name: Charge gives +2 to attack and -2 AC, in that combat phase only
    # An 8 hits each way in the charge, and misses in the next phase.
    set: {Blue.orders: [charge], Red.at: [1100, 1700]}
    run: {rounds: 1}
    dice: 20 1  2 8 8  1 8 8
    expect:
      units: {Blue: {standing: 495, y: 1500}, Red: {standing: 495}}
      events: [{step: hit, actor: Blue, modifiers: {charge: 2}}, {step: hit, actor: Red, modifiers: {target charging: -2}}]
  - name: Charge is only for moving into contact
    set: {Blue.orders: [charge, hold]}
    run: {rounds: 1}
    dice: 20 1  2 8 8  1 1 1
    expect: {units: {Blue: {standing: 500}, Red: {standing: 500}}}
  - name: Charge reaches no farther than Move
    set: {Blue.orders: [charge, hold], Red.at: [1100, 1900]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {y: 900}}}

  - name: Fight Defensively gives -4 to attack and +2 AC until the next turn
    # Blue needs 14 and Red 12. Each misses by one, and then hits.
    set: {Blue.orders: [zoroaster.fight-defensively]}
    run: {rounds: 1}
    dice: 20 1  2 13 11  1 14 12
    expect: {units: {Blue: {standing: 495}, Red: {standing: 495}}}

  - name: Ready militia strike before fighters
    # Red moves first. The first attack die of each phase is Red's.
    set: {Red.orders: [zoroaster.ready]}
    run: {rounds: 1}
    dice: 1 20  2 10 1  1 10 1
    expect: {units: {Blue: {standing: 490}, Red: {standing: 500}}}
  - name: Ready troops strike before the enemy who charges them
    # Red's 8 hits Blue's lowered AC.
    set: {Red.orders: [zoroaster.ready], Red.at: [1100, 1500], Blue.orders: [charge]}
    run: {rounds: 1}
    dice: 1 20  2  2 8 1
    expect: {units: {Blue: {standing: 495}, Red: {standing: 500, y: 1500}}}

  - name: Double Combat attacks twice on a morale check
    # Morale 3 needs a 17. The next phase has one attack again.
    set: {Blue.orders: [zoroaster.double-combat], Blue.stats.zoroaster.morale: 3}
    run: {rounds: 1}
    dice: 20 1  2 17 10 10 1  1 1 1
    expect: {units: {Blue: {morale: 3}, Red: {standing: 490}}}
  - name: A failed Double Combat costs a point of morale
    set: {Blue.orders: [zoroaster.double-combat], Blue.stats.zoroaster.morale: 3}
    run: {rounds: 1}
    dice: 20 1  2 16 10 1  1 1 1
    expect: {units: {Blue: {morale: 2}, Red: {standing: 495}}}

  - name: Rally regains at least one point
    # Two failed Double Combats take morale from 3 to 1, where Rally needs a 19.
    set:
      Blue.orders: &tire_then_rally [{do: zoroaster.double-combat, when: battle.round < 3}, rally]
      Blue.stats.zoroaster.morale: 3
    run: {rounds: 3}
    dice: 20 1  2 1 1 1  1 1 1  2 1 1 1  1 1 1  2 19 1 1  1 1 1
    expect: {units: {Blue: {morale: 2}}}
  - name: Rally regains the commander's Charisma, up to the starting morale
    set: {Blue.orders: *tire_then_rally, Blue.stats.zoroaster.leader_charisma: 3}
    run: {rounds: 3}
    dice: 20 1  2 1 1 1  1 1 1  2 1 1 1  1 1 1  2 19 1 1  1 1 1
    expect: {units: {Blue: {morale: 3}}}
  - name: A failed Rally regains nothing
    set: {Blue.orders: *tire_then_rally, Blue.stats.zoroaster.morale: 3}
    run: {rounds: 3}
    dice: 20 1  2 1 1 1  1 1 1  2 1 1 1  1 1 1  2 18 1 1  1 1 1
    expect: {units: {Blue: {morale: 1}}}

  - name: Retreat leaves contact unharmed, by half a move straight back
    set: {Blue.orders: [zoroaster.retreat], Blue.stats.zoroaster.member_move: 40}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {standing: 500, x: 1100, y: 500}}}
  - name: The standard withdraw is a Retreat
    set: {Blue.orders: [withdraw]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {y: 700}}}
  - name: Disengage suffers an attack, and makes a full move away
    set: {Blue.orders: [zoroaster.disengage]}
    run: {rounds: 1}
    dice: 20 1  2 10  1
    expect: {units: {Blue: {standing: 495, y: 300}}}
  - name: Disengage gets away from an enemy in the rear, where Retreat cannot
    set: {Blue.orders: [zoroaster.retreat, zoroaster.disengage], Red.at: [1100, 700], Red.facing: north}
    run: {rounds: 1}
    dice: 20 1  2 1  1
    expect: {units: {Blue: {y: 1500}}}
  - name: Flee suffers an attack, and takes the whole formation a full move straight back
    battle:
      include: [../drills/parade.yaml]
      field: {size: [2200, 2200]}
      sides:
        - name: West
          units:
            - {name: Blue, like: drilled-fighters, at: [1100, 900], facing: north, orders: [zoroaster.flee]}
            - {name: Corner, like: drilled-fighters, at: [1300, 700], facing: north}
            - {name: Apart, like: drilled-fighters, at: [300, 900], facing: north}
        - {name: East, units: [{name: Red, like: drilled-militia, at: [1100, 1100], facing: south}]}
    run: {rounds: 1}
    dice: 20 1  2 10  1
    expect: {units: {Blue: {standing: 495, y: 300}, Corner: {y: 100}, Apart: {y: 900}}}
  - name: A unit in contact cannot simply Maneuver away
    set: {Blue.orders: [{do: zoroaster.maneuver, to: [1100, 100]}, hold]}
    run: {rounds: 1}
    dice: 20 1  2 1 1  1 1 1
    expect: {units: {Blue: {y: 900}}}
