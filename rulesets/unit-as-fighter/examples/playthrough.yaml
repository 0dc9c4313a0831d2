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
    dice: 6 2 6 12 5 11 5 9 1 6 10 8 12 20 1 18 2 8 12 5 1 15 4 15 3 7 11 1 16 2 4 5 6 19 3 57 6 10 3 4 12 2 6 7 13 1 8 5 18 4 2 10 3 10 1 73
    expect:
      winner: Blue
      end: defeat
      rounds: 8
      units:
        Spearmen: {standing: 20, dead: 0}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 5, dead: 15}
        Riders: {standing: 4, dead: 6}
      events:
        - {text: Axemen charge Archers.}
        - {text: Riders charge Spearmen.}
        - {text: Riders make no headway against Spearmen.}
        - {text: Axemen make no headway against Archers.}
        - {text: "Archers hit Axemen for 5, leaving 20."}
        - {text: Spearmen make no headway against Riders.}
        - {text: Captain makes no headway against Riders.}
        - {text: "Axemen hit Archers for 1, leaving 9."}
        - {text: "Archers hit Axemen for 2, leaving 18."}
        - {text: "Captain hits Riders for 5, leaving 3."}
        - {text: "Axemen hit Archers for 4, leaving 5."}
        - {text: "Archers hit Axemen for 3, leaving 15."}
        - {text: "Captain hits Riders for 1, leaving 2."}
        - {text: "Riders hit Spearmen for 7, leaving 9."}
        - {text: "Spearmen break Riders, killing 6 as the rest run."}
        - {text: Spearmen advance on Axemen.}
        - {text: "Spearmen hit Axemen for 3, leaving 12."}
        - {text: "Captain hits Axemen for 2, leaving 10."}
        - {text: "Archers hit Axemen for 1, leaving 9."}
        - {text: "Captain hits Axemen for 5, leaving 4."}
        - {text: "Axemen hit Archers for 4, leaving 1."}
        - {text: "Archers hit Axemen for 3, leaving 1."}
        - {text: "Captain breaks Axemen, killing 15 as the rest run."}
