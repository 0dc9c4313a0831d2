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
    dice: 6 2 2 2 14 11 5 9 1 6 10 8 12 6 1 18 9 8 12 12 1 15
    expect:
      winner: Blue
      end: defeat
      rounds: 1
      units:
        Spearmen: {standing: 20, dead: 0}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 14, dead: 2}
        Riders: {standing: 4, dead: 2}
      events:
        - {text: "The Battle roll goes to Blue, and with it the first turn."}
        - {text: "It is the turn of Blue, with 2 orders to give."}
        - {text: Spearmen charge Axemen.}
        - {text: Archers advance 1 square toward Riders.}
        - {text: Captain cuts down 2 of Axemen.}
        - {text: Captain cleaves through 1 more.}
        - {text: Captain cleaves through 2 more.}
        - {text: Captain cleaves through 1 more.}
        - {text: Axemen make no headway against Spearmen.}
        - {text: The charge of Spearmen spends itself against Axemen.}
        - {text: "Axemen break before Spearmen, and flee."}
        - {text: "It is the turn of Red, whose officers try to restore order."}
        - {text: Axemen keep running.}
        - {text: The command die allows 5 orders.}
        - {text: Riders charge Spearmen in the flank.}
        - {text: Captain makes no headway against Riders.}
        - {text: Archers shoot down 6 of Riders.}
        - {text: The charge of Riders spends itself against Spearmen.}
        - {text: Spearmen make no headway against Riders.}
        - {text: "Riders panic before Spearmen, and scatter."}
