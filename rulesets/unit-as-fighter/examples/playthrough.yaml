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
    dice: 6 2 6 12 14 4 2 9 1 6 10 8 12 6 1 18 9 3 12 12 1 15 3 15 5 7 11 2 16 4 18 1 2 19 3 12 3 49 7 4 12 5 6 7 13 2 8 11 18 9 1 10 5 49
    expect:
      winner: Blue
      end: defeat
      rounds: 6
      units:
        Spearmen: {standing: 20, dead: 0}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 10, dead: 10}
        Riders: {standing: 5, dead: 5}
      events:
        - {text: Spearmen charge Axemen.}
        - {text: Axemen charge Spearmen.}
        - {text: Riders work round the flank of Spearmen.}
        - {text: Axemen make no headway against Spearmen.}
        - {text: Riders make no headway against Spearmen.}
        - {text: Spearmen make no headway against Axemen.}
        - {text: "Archers hit Axemen for 6, leaving 19."}
        - {text: "Captain hits Axemen for 1, leaving 18."}
        - {text: Spearmen make no headway against Riders.}
        - {text: "Spearmen hit Axemen for 6, leaving 12."}
        - {text: "Archers hit Riders for 3, leaving 5."}
        - {text: Spearmen make no headway against Riders.}
        - {text: "Spearmen hit Axemen for 3, leaving 9."}
        - {text: "Captain hits Axemen for 5, leaving 4."}
        - {text: Spearmen make no headway against Riders.}
        - {text: "Axemen hit Spearmen for 4, leaving 12."}
        - {text: "Riders hit Spearmen for 4, leaving 8."}
        - {text: "Spearmen hit Axemen for 3, leaving 1."}
        - {text: "Captain breaks Axemen, killing 10 as the rest run."}
        - {text: Spearmen make no headway against Riders.}
        - {text: Spearmen make no headway against Riders.}
        - {text: Captain makes no headway against Riders.}
        - {text: "Archers hit Riders for 1, leaving 4."}
        - {text: "Captain breaks Riders, killing 5 as the rest run."}
