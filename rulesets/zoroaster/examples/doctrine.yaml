# What troops do with no orders, and that the battles which follow come out as they should.
kind: example
name: Doctrine
battle:
  include: [../drills/parade.yaml]
  field: {size: [2200, 4200]}
  sides:
    - {name: West, units: [{name: Blue, like: drilled-fighters, at: [1100, 900], facing: north, orders: []}]}
    - {name: East, units: [{name: Red, like: drilled-militia, at: [1100, 2100], facing: south}]}
checks:
  - name: Troops advance, and charge when they can reach
    run: {rounds: 2}
    dice: 20 1  2  1  2 1 1  1 1 1
    expect: {events: [{step: walk, values: {squares: 3}}, {step: rush, values: {squares: 2}}]}
  - name: Troops march while they are out of danger
    set: {Red.at: [1100, 4100]}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Blue: {y: 2100}}}
  - name: A formation keeps to the pace of its slowest unit
    set:
      West.units:
        - {name: Foot, like: imperial-fighters, at: [1100, 300], facing: north}
        - {name: Horse, like: imperial-cavalry, at: [1300, 300], facing: north}
    run: {rounds: 1}
    dice: 20 1  2  1
    expect: {units: {Foot: {x: 1100, y: 900}, Horse: {x: 1300, y: 900}}}
  - name: Horse do not leave the line to charge a front that they cannot get round
    # Four squares are within their Move of 6, and beyond the foot's 3.
    set:
      West.units: &foot_and_horse
        - {name: Foot, like: drilled-fighters, at: [1100, 900], facing: north, orders: []}
        - {name: Horse, like: drilled-fighters, mount: horse, at: [1300, 900], facing: north, orders: [],
           stats: {zoroaster: {member_move: 60}}}
      East.units:
        - {name: Red, like: drilled-militia, at: [1100, 1900], facing: south}
        - {name: Wing, like: drilled-militia, at: [1300, 1900], facing: south}
        - {name: Tip, like: drilled-militia, at: [1500, 1900], facing: south}
    run: {rounds: 1}
    dice: 20 1  6  1
    expect: {units: {Foot: {y: 1500}, Horse: {x: 1300, y: 1500}}}
  - name: Horse go round an open flank
    # Two wheels and two squares take them past the end of the line. Then three squares and a wheel.
    set:
      West.units: *foot_and_horse
      East.units:
        - {name: Red, like: drilled-militia, at: [1100, 1700], facing: south}
        - {name: Wing, like: drilled-militia, at: [1300, 1700], facing: south}
      Foot.orders: [hold]
    run: {rounds: 2}
    dice: 20 1  6  1  6 1 1  1 1 1
    expect: {units: {Horse: {x: 1500, y: 1700}}, events: [{step: rush, actor: Horse, text: in the flank}]}
  - name: A free unit turns on whoever is upon the shooters, and not on the nearest
    set:
      West.units:
        - {name: Blue, like: drilled-fighters, at: [1100, 900], facing: north, orders: []}
        - {name: Bows, like: drilled-fighters, missile: longbow, at: [1100, 1900], facing: south}
      East.units:
        - {name: Red, like: drilled-militia, at: [1100, 1700], facing: north}
        - {name: Near, like: drilled-militia, at: [1100, 500], facing: south}
    run: {rounds: 1}
    dice: 1 20  1 1 1  2 1 1 1 1
    expect: {events: [{step: rush, actor: Blue, target: Red}]}
  - name: A second line goes round a friend who is at blows
    # Two wheels and a square, then two squares and a wheel, are 9 Move.
    set:
      Red.at: [1100, 1100]
      West.units:
        - {name: Blue, like: drilled-fighters, at: [1100, 900], facing: north}
        - {name: Second, like: drilled-militia, at: [1100, 700], facing: north, orders: [],
           stats: {zoroaster: {member_move: 90}}}
    run: {rounds: 1, seed: 1}
    expect: {units: {Second: {y: 1100}}}
  - name: Archers stop when they are in range, and shoot
    set: {Blue.missile: longbow}
    run: {rounds: 2}
    dice: 20 1  2  1  2 13  1
    expect: {units: {Blue: {y: 1300}, Red: {standing: 495}}}
  - name: Archers with an order shoot those who can shoot back, and not the nearest
    set: &two_marks
      Blue.missile: longbow
      East.units:
        - {name: Red, like: drilled-militia, at: [1100, 1300], facing: south}
        - {name: Slings, like: drilled-militia, missile: sling, at: [1100, 1500], facing: south}
    run: {rounds: 1}
    dice: 20 1  2 12  1
    expect: {units: {Red: {standing: 500}, Slings: {standing: 495}}}
  - name: With no order to be had, they shoot the nearest
    set: *two_marks
    run: {rounds: 1}
    dice: 20 1  1 12  1
    expect: {units: {Red: {standing: 495}, Slings: {standing: 500}}}
  - name: Troops stand Ready when that wins the first blow
    set: {Red.at: [1100, 1100], Red.like: drilled-fighters}
    run: {rounds: 1}
    dice: 20 1  2 10 1  1 10 1
    expect: {units: {Blue: {standing: 500}, Red: {standing: 490}}, events: [{step: brace, actor: Blue}]}
  - name: Troops hang back from a Ready enemy whose blow would cripple them, and charge when it lapses
    # Red's average blow is 1.3 hits of 40, against 100 HP. Its second command die gives no orders.
    set: &ready_enemy {Red.at: [1100, 1500], Red.orders: [zoroaster.ready, hold], Red.stats.zoroaster.member_damage: 40}
    run: {rounds: 3}
    dice: 1 20  2  2   2  2   1  2 1 1
    expect: {events: [{step: hang_back}, {step: hang_back}, {step: rush, actor: Blue}]}
  - name: Out of patience, they walk in rather than lower their AC by a charge
    set: *ready_enemy
    options: {patience_turns: 0}
    run: {rounds: 1}
    dice: 1 20  2  2 1 1
    expect: {events: [{step: walk, actor: Blue, values: {squares: 2}}]}
    absent: [{step: rush}]
  - name: They charge a Ready enemy whose blow they can bear
    set: {Red.at: [1100, 1500], Red.orders: [zoroaster.ready]}
    run: {rounds: 1}
    dice: 1 20  2  2 1 1
    expect: {events: [{step: rush, actor: Blue}]}
  - name: Troops turn to face an attack on the flank
    set: {Red.at: [1300, 900], Red.facing: west}
    run: {rounds: 1}
    dice: 20 1  2 1 1  1 1 1
    expect: {events: [{step: new_front, actor: Blue}]}
  - name: Foot stand ready for horse that are riding at them
    set: {Red.at: [1100, 3100], Red.orders: [attack], Red.stats.zoroaster.member_move: 50}
    run: {rounds: 1}
    dice: 1 20  2  2
    expect: {units: {Blue: {y: 900}}, events: [{step: brace, actor: Blue}]}
  - name: Troops cross a river that they cannot go round
    set: {field.terrain: [{kind: river, area: [0, 1000, 2200, 200]}]}
    run: {rounds: 1}
    dice: 20 1  2 20  1
    expect: {units: {Blue: {y: 1300}}}
  - name: Troops go for their objective
    set: {field.objectives: [{name: Mill, at: [1700, 900]}], West.wins: {take: Mill}}
    run: {rounds: 2}
    dice: 20 1  2  1  2 10  1
    expect: {winner: West, end: objective}
  - name: Troops stay on the objective that they must hold
    set: {field.objectives: [{name: Mill, at: [1100, 900]}], West.wins: {hold: Mill, until: 60 min}}
    run: {seed: 1}
    expect: {winner: West, end: objective, units: {Blue: {y: 900}}}
  - name: Troops on their objective turn to a threat, and then stand ready for it
    # Red is two squares off its right flank.
    set:
      field.objectives: [{name: Mill, at: [1100, 900]}]
      West.wins: {hold: Mill, until: 60 min}
      Red.at: [1500, 900]
    run: {rounds: 2}
    dice: 20 1  2  1  2  1
    expect: {units: {Blue: {x: 1100, y: 900}}, events: [{step: new_front, actor: Blue}, {step: brace, actor: Blue}]}
  - name: A reserve stays close behind the friend who holds the objective
    set:
      field.objectives: [{name: Mill, at: [1100, 900]}]
      West.wins: {hold: Mill, until: 60 min}
      West.units:
        - {name: Blue, like: drilled-fighters, at: [1100, 900], facing: north}
        - {name: Reserve, like: drilled-fighters, at: [900, 700], facing: north, orders: []}
    run: {rounds: 1}
    dice: 20 1  6  1
    expect: {units: {Reserve: {x: 900, y: 700}}}
  - name: Troops who already strike first try Double Combat, if one time in three will do
    # Morale 6 needs a 14, which is 7 faces in 20.
    set: {Red.at: [1100, 1100], Blue.stats.zoroaster.morale: 6}
    run: {rounds: 1}
    dice: 20 1  2 14 10 10 1  1 1 1
    expect: {units: {Red: {standing: 490}}}
  - name: A monster with nobody in range of its spell charges
    set: {Blue.count: 1, Blue.traits: [monster, fearless], Blue.spell: blast, Red.at: [1100, 1500]}
    run: {rounds: 1}
    dice: 20 1  2 1 1  1 1 1
    expect: {events: [{step: rush, actor: Blue, values: {squares: 2}}]}
  - name: Hidden troops wait for the enemy to come near
    set: {Blue.hidden: true}
    run: {rounds: 1}
    dice: 20 1  6  1
    expect: {units: {Blue: {y: 900}}}

  # Sampled over 1,000 trials, an even fight is within 0.05 of a half.
  - name: A mirror match is even
    battle: &mirror
      field: {gap: 600}
      sides:
        - {name: West, units: [{name: Blue, like: imperial-fighters, copies: 2}]}
        - {name: East, units: [{name: Red, like: imperial-fighters, copies: 2}]}
    odds: {trials: 1000, seed: 1}
    expect: {sides: {West: {win: {p: 0.45..0.55}}, East: {win: {p: 0.45..0.55}}}}
  - name: Twice the men win more often than not
    battle: *mirror
    set: {Blue.count: 1000}
    odds: {trials: 1000, seed: 1}
    expect: {sides: {West: {win: {p: 0.55..1}}}}
  - name: Veterans beat the untrained
    battle: *mirror
    set: {Blue.training: veteran, Red.training: untrained}
    odds: {trials: 1000, seed: 1}
    expect: {sides: {West: {win: {p: 0.55..1}}}}
  - name: Plate beats no armor
    battle: *mirror
    set: {Blue.armor: plate, Red.armor: none}
    odds: {trials: 1000, seed: 1}
    expect: {sides: {West: {win: {p: 0.55..1}}}}
  - name: A level 10 hero helps his side
    battle: *mirror
    set: {West.heroes: [{name: Rustam, level: 10, leads: Blue 1, general: true}]}
    odds: {trials: 1000, seed: 1}
    expect: {sides: {West: {win: {p: 0.55..1}}}}
  - name: Between small units of equals, the first blow settles it
    # Both die to any hit, and hit on a 2. With neither Ready nor morale, numbers count for nothing.
    battle:
      sides:
        - {name: West, units: [{name: Blue, count: 100, traits: [fearless], orders: [hold]}]}
        - {name: East, units: [{name: Red, count: 50, traits: [fearless], orders: [hold]}]}
    odds: {exact: true}
    expect: {sides: {West: {win: {p: 0.500}}}}
