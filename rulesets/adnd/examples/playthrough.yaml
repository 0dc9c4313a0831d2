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
      rounds: 3
      units:
        Spearmen: {standing: 13.918672, dead: 6.081328}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 0.889944, dead: 0}
        Axemen: {standing: 6.276383, dead: 13.723617}
        Riders: {standing: 5.341943, dead: 4.658057}
      events:
        - {text: Spearmen charge Axemen.}
        - {text: Axemen charge Spearmen.}
        - {text: Riders work round the flank of Spearmen.}
        - {text: Axemen cut down 1.5 of Spearmen.}
        - {text: Riders cut down 1.2 of Spearmen.}
        - {text: Spearmen cut down 2.1 of Axemen.}
        - {text: Archers shoot down 3.5 of Axemen.}
        - {text: "Captain hits Axemen 75% of the time, for 3 kills a turn."}
        - {text: Spearmen cut down 0.7 of Riders.}
        - {text: Axemen stand firm with 25% lost.}
        - {text: Axemen cut down 1.2 of Spearmen.}
        - {text: Spearmen cut down 1.8 of Axemen.}
        - {text: Archers shoot down 3.3 of Riders.}
        - {text: "Spearmen hit Riders 35% of the time, for 5.8 kills a turn."}
        - {text: The other fights take the same toll as before.}
        - {text: "At 182 damage and 23.6 dead a turn, Blue would run out on turn 2."}
        - {text: "At 47 damage and 6 dead a round, Red would run out in round 5, on turn 1."}
        - {text: "With 40% lost, Riders break and run."}
        - {text: Archers shoot down 3.5 of Axemen.}
        - {text: The other fights take the same toll as before.}
        - {text: "With 65% lost, Axemen break and run."}
