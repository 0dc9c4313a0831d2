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
    dice: 3 1 3 6 7 6 3 5 1 3 5 4 6 10 1 9 5 4 6 6 1 8 5 8 6 4 6 1 8 5 9
    expect:
      winner: Blue
      end: defeat
      rounds: 5
      units:
        Spearmen: {standing: 20, dead: 0}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 0, dead: 0}
        Riders: {standing: 0, dead: 0}
      events:
        - {text: Spearmen set out to attack Riders.}
        - {text: Archers move up to shoot at Axemen.}
        - {text: Axemen set out to attack Archers.}
        - {text: Riders charge Spearmen.}
        - {text: "Archers shoot at Axemen and wound 12, who fight on."}
        - {text: "Axemen reel, at suppression 13."}
        - {text: "Riders attack, but Spearmen parry."}
        - {text: Axemen are pinned down.}
        - {text: Archers shoot at Riders and graze 10.}
        - {text: "Riders reel, at suppression 21."}
        - {text: Spearmen attack Riders and cut down 10.}
        - {text: Riders have nobody left standing.}
        - {text: Spearmen set out to attack Axemen.}
        - {text: Axemen set out to attack Spearmen.}
        - {text: Archers shoot at Axemen and bring down 11.}
        - {text: Archers shoot at Axemen and bring down 9.}
        - {text: Axemen have nobody left standing.}
