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
        Spearmen: {standing: 9.902874, dead: 10.097126}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 0.860665, dead: 0}
        Axemen: {standing: 0, dead: 20}
        Riders: {standing: 0, dead: 10}
      events:
        - {text: Spearmen advance on Riders.}
        - {text: Axemen advance on Archers.}
        - {text: Riders advance on Spearmen.}
        - {text: Archers shoot down 2.4 of Axemen.}
        - {text: "At 25 damage and 2.4 dead a round, Red would run out in round 13, on turn 1."}
        - {text: Axemen stand firm with 10% lost.}
        - {text: Axemen advance on Spearmen.}
        - {text: Riders charge Spearmen.}
        - {text: Riders ride down 5.2 of Spearmen.}
        - {text: 6.3 of Riders die on the set weapons of Spearmen.}
        - {text: Archers shoot down 3.7 of Riders.}
        - {text: Riders have nobody left standing.}
        - {text: Spearmen stand firm with 25% lost.}
        - {text: Spearmen advance on Axemen.}
        - {text: Archers shoot down 3.5 of Axemen.}
        - {text: Spearmen charge Axemen.}
        - {text: Axemen charge Spearmen.}
        - {text: Axemen cut down 4.9 of Spearmen.}
        - {text: Spearmen cut down 3.2 of Axemen.}
        - {text: "Captain hits Axemen 70% of the time, for 16.7 kills a turn."}
        - {text: The other fights take the same toll as before.}
        - {text: Axemen stand firm with 60% lost.}
        - {text: "With 50% lost, Spearmen break and run."}
        - {text: Captain is swept from the field with Spearmen.}
        - {text: Axemen advance on Archers.}
        - {text: Archers shoot down 4.3 of Axemen.}
        - {text: Archers shoot down 2.7 of Axemen.}
        - {text: Axemen have nobody left standing.}
