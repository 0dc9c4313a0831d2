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
    dice: 3 1 3 5 7 6 3 4 1 3 5 3 6 10 1 9 4 4 4 6 1 8 4 8 6 4 5 1 5 10 9 2 6 10 4 5 6 5 4 4 7 3 6 3 4 1 5 6 8 4 1 5 5 4 1 8 5 8 7 3 4 9 8 2 3 6 4 4 10 1 5 6 8 5 8 11 5 5 3 10 7 5 5 3 2 4 6 5 1 7 1 3 10 6 1 9 9 8 7 2 6 7 7 6 4 8 2 8 7 9 5 5 1 4 7 2 3 3 10 10 5 3 5 7 3 1 3 10 4 4 2 13 2 6 1 9 2 13 11 1 16 3 3 3 7 6 8 10 3 6 6 8 6 4 4 10 4 6 5 12 8 10 6 17
    expect:
      winner: Red
      end: defeat
      rounds: 6
      units:
        Spearmen: {standing: 18, dead: 2}
        Archers: {standing: 0, dead: 3}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 19, dead: 1}
        Riders: {standing: 10, dead: 0}
      events:
        - {text: Axemen advance on Spearmen.}
        - {text: Archers advance on Axemen.}
        - {text: Riders advance on Spearmen.}
        - {text: Spearmen advance on Axemen.}
        - {text: "Archers shoot at Axemen, and miss."}
        - {text: "Archers shoot at Axemen, and miss."}
        - {text: "Spearmen cut into Axemen for 25 damage, killing 1."}
        - {text: Axemen strike Spearmen for 6 damage.}
        - {text: Captain squares up to two of Axemen.}
        - {text: One of Axemen strikes Captain for 3 damage.}
        - {text: One of Axemen misses Captain.}
        - {text: Captain strikes one of Axemen for 15 damage.}
        - {text: Archers shoot Axemen for 6 damage.}
        - {text: "Axemen cut into Spearmen for 21 damage, killing 1."}
        - {text: "Riders turn the flank of Spearmen, and gain 5 steps."}
        - {text: "Riders strike at Spearmen, and miss."}
        - {text: Spearmen strike Axemen for 11 damage.}
        - {text: Captain strikes one of Axemen for 17 damage.}
        - {text: One of Axemen strikes Captain for 6 damage.}
        - {text: One of Axemen strikes Captain for 3 damage.}
        - {text: "Spearmen strike at Axemen, and miss."}
        - {text: Archers shoot Riders for 5 damage.}
        - {text: "Riders turn the flank of Spearmen, and gain 4 steps."}
        - {text: Riders strike Spearmen for 8 damage.}
        - {text: "Axemen try for a flank, but Spearmen are quicker and gain 4 steps."}
        - {text: "Axemen cut into Spearmen for 22 damage, killing 1."}
        - {text: Spearmen break and scatter.}
        - {text: Captain is swept from the field with Spearmen.}
        - {text: Axemen advance on Archers.}
        - {text: Archers shoot Riders for 1 damage.}
        - {text: Riders charge Archers.}
        - {text: "Riders cut into Archers for 36 damage, killing 3."}
        - {text: Archers are cut to pieces.}
