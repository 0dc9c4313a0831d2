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
    dice: 3 1 3 6 7 6 3 5 1 3 5 4 6 10 1 9 5 4 6 6 1 8 5 8 6 4 6 1 8 5 9 3 3 10 4 6 3 5 4 2 6 3 3 4 7 1 4 6 9 5 1 5 7 5
    expect:
      winner: Blue
      end: defeat
      rounds: 12
      units:
        Spearmen: {standing: 20, dead: 0}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 20, dead: 0}
        Riders: {standing: 0, dead: 0}
      events:
        - {text: Spearmen set out to attack Axemen.}
        - {text: Axemen set out to attack Spearmen.}
        - {text: Riders advance on Spearmen.}
        - {text: Riders charge Spearmen.}
        - {text: "Archers shoot at Axemen and wound 10, who fight on."}
        - {text: "Axemen reel, at suppression 11."}
        - {text: Axemen are pinned down.}
        - {text: "Spearmen attack Riders and wound 10, who fight on."}
        - {text: Riders attack Spearmen and graze 4.}
        - {text: "Spearmen waver, at suppression 5."}
        - {text: "Riders reel, at suppression 21."}
        - {text: Spearmen turn on Riders.}
        - {text: Archers shoot at Riders and bring down 9.}
        - {text: "Archers shoot at Riders, but do no harm."}
        - {text: "Captain rallies Spearmen, and their suppression falls to 0."}
        - {text: Spearmen steady.}
        - {text: Archers shoot at Riders and miss.}
        - {text: Spearmen attack Riders and cut down 1.}
        - {text: "Riders attack, but Spearmen parry."}
        - {text: Riders have nobody left standing.}
        - {text: Spearmen set out to attack Axemen.}
        - {text: Axemen are close to breaking.}
        - {text: "Archers shoot at Axemen and wound 3, who fight on."}
        - {text: Archers shoot at Axemen and miss.}
        - {text: "Spearmen attack Axemen and wound 5, who fight on."}
        - {text: Archers shoot at Axemen and miss.}
        - {text: Archers move up to shoot at Axemen.}
        - {text: Axemen break and run.}
