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
    dice: 6 2 6 10 12 2 1 3 1 2 3 3 4 6 1 6 3 3 4 4 1 12 7 10 7 4 2 1 2 3 6 2 2 6 3 4 2 3 3 2 4 2 2 3 4 1 3 4 9 4 1 4 4 2 1 5 3 5 5 2 3 6 6 2 2 4 3 3 6 1 5 3 3 3 5 4 5 5 1 4 2 2 1 1 1 4 2 3 1 2 1 3 5 4 1 6 6 5 5 2 4 5 5 6 4 5 1 15 16 16 10 7 1 2 2 1 2 3 6 6 3 3 3 5 2 1 3 3 6 6 3 10 2 7 1 10 1 2 6 1 5 3 3 1 4 5 5 6 2 4 4 5 6 4 2 6 3 6 8 9 6 7 2 6 4 6 2 2 2 4 3 4 2 6 3 6 3 2 4 4 1 1 2 4 4 5 3 1 3 3 2 6 2 4 3 3 2 2 4 2 4 4
    expect:
      winner: Blue
      end: defeat
      rounds: 8
      units:
        Spearmen: {standing: 13, dead: 1}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 0, dead: 8}
        Riders: {standing: 1, dead: 3}
      events:
        - {text: Spearmen advance on Riders.}
        - {text: Archers advance on Axemen.}
        - {text: Axemen advance on Archers.}
        - {text: Riders charge Spearmen.}
        - {text: Riders falter.}
        - {text: "Captain rolls 5 dice against Riders hand to hand, for 0 hits."}
        - {text: "Spearmen roll 4 dice against Riders hand to hand, for 2 hits."}
        - {text: Riders lose 2.}
        - {text: "Riders roll 5 dice against Spearmen hand to hand, for 0 hits."}
        - {text: Axemen charge Spearmen.}
        - {text: Spearmen falter.}
        - {text: Captain falters.}
        - {text: "Axemen roll 7 dice against Spearmen hand to hand, for 2 hits."}
        - {text: Spearmen lose 2.}
        - {text: "Archers roll 3 dice against Riders at range, for 0 hits."}
        - {text: "Riders roll 2 dice against Spearmen hand to hand, for 0 hits."}
        - {text: "Captain rolls 4 dice against Riders hand to hand, for 0 hits."}
        - {text: "Spearmen roll 3 dice against Riders hand to hand, for 0 hits."}
        - {text: Dread falls on Spearmen.}
        - {text: Captain surges forward.}
        - {text: "Captain rolls 7 dice against Axemen hand to hand, for 4 hits."}
        - {text: Axemen lose 4.}
        - {text: "Axemen roll 4 dice against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Archers roll 3 dice against Axemen at range, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Riders roll 2 dice against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Spearmen roll 3 dice against Axemen hand to hand, for 0 hits."}
        - {text: Spearmen hold firm.}
        - {text: Spearmen surge forward.}
        - {text: Axemen falter.}
        - {text: Riders surge forward.}
        - {text: "Spearmen roll 6 dice against Axemen hand to hand, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Riders roll 4 dice against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Captain rolls 5 dice against Axemen hand to hand, for 4 hits."}
        - {text: Axemen lose 4.}
        - {text: "Axemen roll 2 dice against Spearmen hand to hand, for 0 hits."}
        - {text: "Archers roll 2 dice against Axemen at range, for 2 hits."}
        - {text: Axemen lose 2.}
        - {text: Axemen hold firm.}
        - {text: Spearmen falter.}
        - {text: Captain falters.}
        - {text: "Axemen roll 2 dice against Spearmen hand to hand, for 0 hits."}
        - {text: "Riders roll 2 dice against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Archers roll 2 dice against Axemen at range, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Captain rolls 4 dice against Axemen hand to hand, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Spearmen roll 2 dice against Axemen hand to hand, for 0 hits."}
        - {text: Axemen hold firm.}
        - {text: Axemen surge forward.}
        - {text: Dread falls on Riders.}
        - {text: "Archers roll 5 dice against Axemen at range, for 2 hits."}
        - {text: Axemen lose 2.}
        - {text: "Axemen roll 3 dice against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Captain rolls 5 dice against Axemen hand to hand, for 4 hits."}
        - {text: Axemen lose 4.}
        - {text: Axemen have nobody left standing.}
        - {text: "Spearmen roll 3 dice against Riders hand to hand, for 2 hits."}
        - {text: Riders lose 2.}
        - {text: "Riders roll 1 die against Spearmen hand to hand, for 0 hits."}
        - {text: Riders hold firm.}
        - {text: Riders falter.}
        - {text: "Captain rolls 5 dice against Riders hand to hand, for 2 hits."}
        - {text: Riders lose 2.}
        - {text: "Spearmen roll 3 dice against Riders hand to hand, for 0 hits."}
        - {text: "Riders roll 1 die against Spearmen hand to hand, for 0 hits."}
        - {text: "Archers roll 2 dice against Riders at range, for 1 hit."}
        - {text: Riders lose 1.}
        - {text: Riders hold firm.}
        - {text: Spearmen surge forward.}
        - {text: Riders surge forward.}
        - {text: "Spearmen roll 5 dice against Riders hand to hand, for 1 hit."}
        - {text: Riders lose 1.}
        - {text: "Riders roll 3 dice against Spearmen hand to hand, for 0 hits."}
        - {text: "Captain rolls 5 dice against Riders hand to hand, for 1 hit."}
        - {text: Riders lose 1.}
        - {text: "Archers roll 3 dice against Riders at range, for 0 hits."}
        - {text: Riders break and run.}
