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
      winner: Blue
      end: defeat
      rounds: 6
      units:
        Spearmen: {standing: 12.29126, dead: 7.70874}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 0.836284, dead: 0}
        Axemen: {standing: 0, dead: 20}
        Riders: {standing: 4.676506, dead: 5.323494}
      events:
        - {text: Spearmen advance on Axemen.}
        - {text: Axemen advance on Spearmen.}
        - {text: Riders advance on Spearmen.}
        - {text: Archers shoot down 2.4 of Axemen.}
        - {text: "At 25 damage and 2.4 dead a round, Red would run out in round 13, on turn 1."}
        - {text: Axemen stand firm with 10% lost.}
        - {text: The fighting takes the same toll as before.}
        - {text: Riders charge Spearmen.}
        - {text: Axemen cut down 1.3 of Spearmen.}
        - {text: Riders ride down 2 of Spearmen.}
        - {text: Spearmen cut down 1.8 of Axemen.}
        - {text: Archers shoot down 3.5 of Axemen.}
        - {text: "Captain hits Axemen 70% of the time, for 16.7 kills a turn."}
        - {text: "Spearmen hit Riders 40% of the time, for 39.9 kills a turn."}
        - {text: Axemen stand firm with 50% lost.}
        - {text: Spearmen stand firm with 15% lost.}
        - {text: Riders cut down 1.3 of Spearmen.}
        - {text: Archers shoot down 4 of Riders.}
        - {text: "Spearmen hit Riders 40% of the time, for 39.9 kills a turn."}
        - {text: The other fights take the same toll as before.}
        - {text: "At 21 damage and 2.7 dead a round, Blue would run out in round 15, on turn 1."}
        - {text: "With 50% lost, Riders break and run."}
        - {text: Archers shoot down 3.5 of Axemen.}
        - {text: The other fights take the same toll as before.}
        - {text: "Axemen hit Spearmen 45% of the time, for 31.4 kills a turn."}
        - {text: Archers shoot down 0.1 of Axemen.}
        - {text: Axemen have nobody left standing.}
