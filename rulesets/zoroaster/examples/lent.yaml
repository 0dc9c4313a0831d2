# Zoroaster's morale in a system whose rounds last a minute, and whose every attack fells one man for each level.
# Regular troops have Morale 1. Where both units are due to roll, the first die says whose roll it is.
kind: example
name: Lent morale
battle:
  ruleset:
    name: plain
    extends: base
    use: {morale: zoroaster}
    options: {round_seconds: 60}
    pipelines:
      attack: [{id: toll, stage: casualties, count: described.level}]
  field: {gap: 0}
  sides:
    - {name: West, units: [{name: Blue, count: 100, orders: [hold]}]}
    - {name: East, units: [{name: Red, count: 100, orders: [hold]}]}
checks:
  - name: Light losses call for no roll until 6 minutes after the first blows
    run: {rounds: 6}
    dice: ""
    expect: {units: {Blue: {standing: 94, status: fighting}, Red: {standing: 94, status: fighting}}}
  - name: Then the pair roll once, and 20 against 10 is a panic
    run: {rounds: 7}
    dice: 1 19 9
    expect: {units: {Blue: {status: fighting}, Red: {status: destroyed, fled: 93}}}
  - name: A fifth lost calls for the roll at once, and 15 against 10 is a flight
    set: {Red.count: 10, Blue.count: 15}
    run: {rounds: 2}
    dice: 9 14
    expect: {units: {Red: {status: routed, standing: 8}}}
  - name: A unit that has the upper hand only gives ground
    set: {Red.count: 10, Blue.count: 12, Blue.level: 2}
    run: {rounds: 1}
    dice: 19 1
    expect: {units: {Blue: {status: fighting, standing: 11}}}
