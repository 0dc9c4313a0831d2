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
    dice: 3 1 3 5 7 6 3 4 1 3 5 3 6 10 1 9 4 4 4 6 1 15 4 5 11 3 4 2 7 6 9 3 3 10 4 6 3 5 3 2 5 3 3 4 5 1 4 5 6 3 1 10 5 3 2 6 3 16 6 2 5 7 10 3 3 6 4 5 6 1 9 10 4 4 3 11 6 5 3 8 6 7 5 4 1 5 2 5 2 4 1 5 9 6 1 9 6 5 17 3 5 4 4 4 3 15 2 5 17 9 6 4 1 4 7 1 3 4 10 10 5 4 3 7 3 1 5 5 8 8 4 4 1 6 1 9 3 7 8 1 16 4 4 1 13 6 5 20
    expect:
      winner: Red
      end: defeat
      rounds: 7
      units:
        Spearmen: {standing: 18, dead: 2}
        Archers: {standing: 11, dead: 1}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 20, dead: 0}
        Riders: {standing: 8, dead: 2}
      events:
        - {text: Spearmen advance on Riders.}
        - {text: Archers advance on Axemen.}
        - {text: Axemen advance on Archers.}
        - {text: Riders advance on Spearmen.}
        - {text: Spearmen advance on Riders.}
        - {text: Axemen advance on Archers.}
        - {text: Riders charge Archers.}
        - {text: "Riders strike at Archers, and miss."}
        - {text: "Archers strike at Riders, and miss."}
        - {text: "Spearmen cut into Riders for 18 damage, killing 1."}
        - {text: Captain cuts a path to the commander of Riders.}
        - {text: The commander of Riders misses Captain.}
        - {text: Captain strikes the commander of Riders for 9 damage.}
        - {text: Axemen advance on Archers.}
        - {text: "Riders strike at Spearmen, and miss."}
        - {text: "Spearmen try for a flank, but Riders are quicker and gain 3 steps."}
        - {text: "Spearmen cut into Riders for 8 damage, killing 1."}
        - {text: Riders break and scatter.}
        - {text: "Archers shoot at Axemen, and miss."}
        - {text: Spearmen advance on Axemen.}
        - {text: Axemen advance on Spearmen.}
        - {text: Archers shoot Axemen for 9 damage.}
        - {text: "Axemen cut into Spearmen for 22 damage, killing 1."}
        - {text: Captain cuts a path to the commander of Axemen.}
        - {text: Captain misses the commander.}
        - {text: The commander of Axemen misses Captain.}
        - {text: "Axemen try for a flank, but Spearmen are quicker and gain 5 steps."}
        - {text: "Axemen cut into Spearmen for 22 damage, killing 1."}
        - {text: Spearmen break and scatter.}
        - {text: Captain is swept from the field with Spearmen.}
        - {text: Archers shoot Axemen for 5 damage.}
        - {text: Axemen advance on Archers.}
        - {text: Archers shoot Axemen for 7 damage.}
        - {text: "Riders rally, 8 strong."}
        - {text: "Riders strike at Archers, and miss."}
        - {text: "Archers strike at Riders, and miss."}
        - {text: "Axemen try for a flank, but Archers are quicker and gain 5 steps."}
        - {text: "Axemen cut into Archers for 24 damage, killing 1."}
        - {text: Archers break and scatter.}
