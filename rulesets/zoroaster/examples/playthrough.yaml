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
    dice: 6 2 2 2 14 11 5 9 1 6 10 8 12 20 1 6 9 8 12 12 1 15 3 2 11 7 11 2 16
    expect:
      winner: Red
      end: defeat
      rounds: 2
      units:
        Spearmen: {standing: 0, dead: 8}
        Archers: {standing: 0, dead: 5}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 15, dead: 2}
        Riders: {standing: 0, dead: 4}
      events:
        - {text: "The Battle roll goes to Blue, and with it the first turn."}
        - {text: "It is the turn of Blue, with 2 orders to give."}
        - {text: Spearmen charge Riders.}
        - {text: Archers close with Axemen.}
        - {text: "Captain bloodies Riders, but nobody falls."}
        - {text: Captain cleaves through 1 more.}
        - {text: "Captain bloodies Riders, but nobody falls."}
        - {text: Captain cleaves through 1 more.}
        - {text: "Archers shoot at Axemen, to no effect."}
        - {text: Riders make no headway against Spearmen.}
        - {text: Axemen cut down 12 of Archers.}
        - {text: Archers have nobody left standing.}
        - {text: The charge of Spearmen spends itself against Riders.}
        - {text: Spearmen give ground before Riders.}
        - {text: "It is the turn of Red, but no orders get through."}
        - {text: "It is the turn of Blue, with 6 orders to give."}
        - {text: Spearmen charge Riders.}
        - {text: "Captain bloodies Riders, but nobody falls."}
        - {text: Captain cleaves through 1 more.}
        - {text: "Captain bloodies Riders, but nobody falls."}
        - {text: Captain cleaves through 1 more.}
        - {text: Riders make no headway against Spearmen.}
        - {text: Spearmen cut down 6 of Riders.}
        - {text: Riders have nobody left standing.}
        - {text: "It is the turn of Red, with 2 orders to give."}
        - {text: Axemen charge Spearmen in the flank.}
        - {text: Captain cuts down 1 of Axemen.}
        - {text: Captain cleaves through 2 more.}
        - {text: Captain cleaves through 2 more.}
        - {text: "Captain bloodies Axemen, but nobody falls."}
        - {text: Axemen cut down 20 of Spearmen.}
        - {text: Spearmen have nobody left standing.}
        - {text: Captain is swept from the field with Spearmen.}
