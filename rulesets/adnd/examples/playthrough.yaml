# Written by `muster check FOLDER --record`. It shows that a change of the rules is noticed,
# and not that they are right. Read it, and record it again after a change that you meant.
kind: example
name: A whole battle
battle:
  field: {gap: 150}
  sides:
    - name: Blue
      units:
        - {name: Spearmen, count: 20, weapon: spear, armor: leather, shield: true}
        - {name: Archers, count: 12, missile: shortbow, weapon: dagger}
      heroes:
        - {name: Captain, level: 5, armor: mail, leads: Spearmen, general: true}
    - name: Red
      units:
        - {name: Axemen, count: 20, training: veteran, weapon: axe}
        - {name: Riders, count: 10, weapon: lance, armor: scale, mount: horse}
checks:
  - name: It plays as recorded
    run: {}
    dice: ""
    expect:
      winner: Red
      end: defeat
      rounds: 2
      units:
        Spearmen: {standing: 11.464383, dead: 8.535617}
        Archers: {standing: 3.697453, dead: 8.302547}
        Captain: {standing: 0.889892, dead: 0}
        Axemen: {standing: 12.483056, dead: 7.516944}
        Riders: {standing: 4.175435, dead: 5.824565}
      events:
        - {text: Axemen charge Archers.}
        - {text: Riders charge Spearmen.}
        - {text: Riders ride down 4.7 of Spearmen.}
        - {text: Axemen cut down 8.3 of Archers.}
        - {text: Archers shoot down 4.3 of Axemen.}
        - {text: 5.5 of Riders die on the set weapons of Spearmen.}
        - {text: "Captain hits Riders 55% of the time, for 3.5 kills a turn."}
        - {text: "With 67% lost, Archers break and run."}
        - {text: "With 50% lost, Riders break and run."}
        - {text: Spearmen advance on Axemen.}
        - {text: Axemen advance on Spearmen.}
        - {text: Axemen cut down 3.8 of Spearmen.}
        - {text: Spearmen cut down 2.9 of Axemen.}
        - {text: "Captain hits Axemen 75% of the time, for 3 kills a turn."}
        - {text: "At 28 damage and 3.9 dead a round, Blue would run out in round 6, on turn 1."}
        - {text: "At 34 damage and 3.2 dead a round, Red would run out in round 6, on turn 1."}
        - {text: "With 40% lost, Spearmen break and run."}
        - {text: Captain is swept from the field with Spearmen.}
