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
    dice: 3 1 3 5 7 6 3 4 1 3 5 3 6 10 1 9 4 4 4 6 1 8 4 8 6 4 5 1 5 10 7 2 6 8 3 4 6 5 4 4 7 3 6 3 4 1 5 6 8 4 1 5 5 4 1 8 5 8 7 3 4 9 8 2 3 6 4 4 10 1 5 6 8 5 8 11 5 5 3 10 7 5 5 3 2 4 6 3 1 4 1 5 9 6 1 7 6 5 9 2 5 5 9 7 6 6 2 6 9 9 6 4 1 4 9 1 5 5 10 10 5 9 3 5 6 1 3 5 10 10 4 6 1 11 1 8 3 7 10 1 8 4 1 2 5 8 5 10 3 6 6 5 18 7 3 10 4 7 8 10 7 10 6 7 4 6 2 3 3 6 4 6 2 20 9 4 2 3 7 18 4 3 10 6 6 9 5 1 3 5 2 10 3 6 10 5 3 5 4 2 11 6 5 2 8 7 5 6 8 4 3 2 5 8 5 5 1 16 12 4 10 10 6 2 7 4 9 2
    expect:
      winner: Red
      end: defeat
      rounds: 10
      units:
        Spearmen: {standing: 18, dead: 2}
        Archers: {standing: 0, dead: 1}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 19, dead: 1}
        Riders: {standing: 9, dead: 1}
      events:
        - {text: Axemen advance on Spearmen.}
        - {text: Archers advance on Axemen.}
        - {text: Riders advance on Spearmen.}
        - {text: Spearmen advance on Axemen.}
        - {text: "Archers shoot at Axemen, and miss."}
        - {text: "Archers shoot at Axemen, and miss."}
        - {text: "Spearmen cut into Axemen for 21 damage, killing 1."}
        - {text: Axemen strike Spearmen for 6 damage.}
        - {text: Captain squares up to two of Axemen.}
        - {text: One of Axemen strikes Captain for 3 damage.}
        - {text: One of Axemen misses Captain.}
        - {text: Captain strikes one of Axemen for 15 damage.}
        - {text: Archers shoot Axemen for 6 damage.}
        - {text: "Axemen cut into Spearmen for 21 damage, killing 1."}
        - {text: "Riders turn the flank of Spearmen, and gain 5 steps."}
        - {text: "Riders strike at Spearmen, and miss."}
        - {text: "Spearmen strike at Axemen, and miss."}
        - {text: Captain strikes one of Axemen for 7 damage.}
        - {text: "One of Axemen strikes Captain for 11 damage, a Wound."}
        - {text: One of Axemen strikes Captain for 9 damage.}
        - {text: "Axemen try for a flank, but Spearmen are quicker and gain 4 steps."}
        - {text: "Axemen cut into Spearmen for 17 damage, killing 1."}
        - {text: Spearmen break and scatter.}
        - {text: Captain is swept from the field with Spearmen.}
        - {text: Riders charge Archers.}
        - {text: "Riders strike at Archers, and miss."}
        - {text: "Archers strike Riders for 7 damage, and shake their ranks."}
        - {text: Axemen advance on Archers.}
        - {text: "Archers try for a flank, but Riders are quicker and gain 4 steps."}
        - {text: "Archers cut into Riders for 8 damage, killing 1."}
        - {text: "Riders strike at Archers, and miss."}
        - {text: Riders strike Archers for 6 damage.}
        - {text: "Archers turn the flank of Riders, and gain 2 steps."}
        - {text: "Archers strike Riders for 10 damage, and shake their ranks."}
        - {text: Riders break and scatter.}
        - {text: Archers shoot Axemen for 4 damage.}
        - {text: "Axemen strike Archers for 11 damage, and shake their ranks."}
        - {text: "Archers strike at Axemen, and miss."}
        - {text: Archers strike Axemen for 5 damage.}
        - {text: "Axemen turn the flank of Archers, and gain 5 steps."}
        - {text: "Axemen cut into Archers for 20 damage, killing 1."}
        - {text: Archers are cut to pieces.}
