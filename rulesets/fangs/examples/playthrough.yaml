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
    dice: 6 2 6 12 14 11 5 9 1 6 10 8 12 20 1
    expect:
      winner: Blue
      end: defeat
      rounds: 3
      units:
        Spearmen: {standing: 12, dead: 3}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 10, dead: 4}
        Riders: {standing: 5, dead: 2}
      events:
        - {text: Spearmen advance on Axemen.}
        - {text: Archers advance on Axemen.}
        - {text: Axemen advance on Spearmen.}
        - {text: Riders advance on Spearmen.}
        - {text: Spearmen charge Axemen.}
        - {text: Axemen charge Spearmen.}
        - {text: Spearmen cut down 10 of Axemen.}
        - {text: "Archers shoot at Axemen, to no effect."}
        - {text: Spearmen throw back the charge of Axemen.}
        - {text: Riders cut down 8 of Spearmen.}
        - {text: "With 40% lost, Spearmen break and run."}
        - {text: "With 50% lost, Axemen break and run."}
        - {text: Captain is swept from the field with Spearmen.}
        - {text: Riders give chase to Spearmen.}
        - {text: Archers shoot down 5 of Riders.}
        - {text: "With 50% lost, Riders break and run."}
