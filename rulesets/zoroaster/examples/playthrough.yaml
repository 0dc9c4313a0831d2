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
    dice: 6 2 2 2 14 11 5 9 1
    expect:
      winner: Blue
      end: defeat
      rounds: 1
      units:
        Spearmen: {standing: 20, dead: 0}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 5, dead: 6}
        Riders: {standing: 0, dead: 4}
      events:
        - {text: "The Battle roll goes to Blue, and with it the first turn."}
        - {text: "It is the turn of Blue, with 2 orders to give."}
        - {text: Spearmen charge Riders.}
        - {text: Archers close with Axemen.}
        - {text: Captain cuts down 10 of Riders.}
        - {text: Riders have nobody left standing.}
        - {text: Archers shoot down 15 of Axemen.}
        - {text: Axemen make no headway against Archers.}
        - {text: "Axemen panic before Archers, and scatter."}
