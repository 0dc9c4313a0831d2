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
    dice: 6 2 6 10 12 2 1 3 1 2 3 3 4 6 1 6 3 3 4 4 1 5 3 5 8 5 7 2 9 2 2 2 2 6 3 4 2 3 3 2 4 2 2 3 4 1 3 4 6 3 1 5 6 4 1 5 1 5 5 2 3 6 6 2 2 4 3 3 6 1 5 3 3 3 4 3 3 2 1 2 4 4 3 3 1 4 2 3 1 2 1 3 5 4 1 6 6 5 5 2 11 16 15 15 9 2 1 2 5 6 4 3 1 3 5 1 2 3 6 6 3 3 3 5 2 1 7 7 12 11 1 2 1 4 1 6 2 4 6 1 5 3 3 1 4 5 5 6 2 4 4 5 6 4 2 6 3 9 7 8 5 6 3 3 2 6 2 2 2 4 3 4 2 6 3 6 3 2 5 6 2 3 6 4 4 5 3 1 3 2 1 2 1 2 1 1 2 2 4 2 4 4 4 2 6 5 3 4 5 3 3 2 3 6 4 3 1 5 20 6 18 16 2 1 3 2 5 1 2 3 3 6
    expect:
      winner: Blue
      end: defeat
      rounds: 9
      units:
        Spearmen: {standing: 9, dead: 3}
        Archers: {standing: 12, dead: 0}
        Captain: {standing: 1, dead: 0}
        Axemen: {standing: 0, dead: 6}
        Riders: {standing: 0, dead: 2}
      events:
        - {text: Spearmen advance on Axemen.}
        - {text: Archers advance on Axemen.}
        - {text: Axemen advance on Spearmen.}
        - {text: Riders advance on Spearmen.}
        - {text: Spearmen surge forward.}
        - {text: Captain falters.}
        - {text: "Spearmen roll 6 dice against Axemen hand to hand, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Axemen roll 5 dice against Spearmen hand to hand, for 2 hits."}
        - {text: Spearmen lose 2.}
        - {text: "Riders roll 2 dice against Spearmen hand to hand, for 0 hits."}
        - {text: "Captain rolls 4 dice against Axemen hand to hand, for 2 hits."}
        - {text: Axemen lose 2.}
        - {text: Riders surge forward.}
        - {text: Captain falters.}
        - {text: "Riders roll 4 dice against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Archers roll 3 dice against Riders at range, for 0 hits."}
        - {text: "Axemen roll 5 dice against Spearmen hand to hand, for 0 hits."}
        - {text: "Spearmen roll 4 dice against Axemen hand to hand, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Captain rolls 4 dice against Axemen hand to hand, for 2 hits."}
        - {text: Axemen lose 2.}
        - {text: Spearmen falter.}
        - {text: Riders surge forward.}
        - {text: "Riders roll 4 dice against Spearmen hand to hand, for 2 hits."}
        - {text: Spearmen lose 2.}
        - {text: "Archers roll 3 dice against Riders at range, for 2 hits."}
        - {text: Riders lose 2.}
        - {text: "Axemen roll 4 dice against Spearmen hand to hand, for 0 hits."}
        - {text: "Spearmen roll 2 dice against Axemen hand to hand, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Captain rolls 4 dice against Axemen hand to hand, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: Axemen falter.}
        - {text: Captain surges forward.}
        - {text: "Captain rolls 7 dice against Axemen hand to hand, for 3 hits."}
        - {text: Axemen lose 3.}
        - {text: "Riders roll 2 dice against Spearmen hand to hand, for 0 hits."}
        - {text: "Spearmen roll 3 dice against Axemen hand to hand, for 0 hits."}
        - {text: "Axemen roll 2 dice against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Archers roll 2 dice against Riders at range, for 1 hit."}
        - {text: Riders lose 1.}
        - {text: Axemen hold firm.}
        - {text: Spearmen falter.}
        - {text: Riders falter.}
        - {text: "Axemen roll 3 dice against Spearmen hand to hand, for 2 hits."}
        - {text: Spearmen lose 2.}
        - {text: "Captain rolls 5 dice against Axemen hand to hand, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Spearmen roll 2 dice against Axemen hand to hand, for 0 hits."}
        - {text: "Riders roll 1 die against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Archers roll 2 dice against Riders at range, for 1 hit."}
        - {text: Riders lose 1.}
        - {text: Axemen hold firm.}
        - {text: Axemen surge forward.}
        - {text: Dread falls on Riders.}
        - {text: "Axemen roll 4 dice against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Spearmen roll 2 dice against Axemen hand to hand, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Archers roll 3 dice against Riders at range, for 1 hit."}
        - {text: Riders lose 1.}
        - {text: "Riders roll 1 die against Spearmen hand to hand, for 0 hits."}
        - {text: "Captain rolls 4 dice against Axemen hand to hand, for 2 hits."}
        - {text: Axemen lose 2.}
        - {text: Spearmen hold firm.}
        - {text: Axemen hold firm.}
        - {text: Riders hold firm.}
        - {text: "Axemen roll 2 dice against Spearmen hand to hand, for 1 hit."}
        - {text: Spearmen lose 1.}
        - {text: "Riders roll 1 die against Spearmen hand to hand, for 0 hits."}
        - {text: "Captain rolls 5 dice against Axemen hand to hand, for 2 hits."}
        - {text: Axemen lose 2.}
        - {text: "Spearmen roll 2 dice against Axemen hand to hand, for 1 hit."}
        - {text: Axemen lose 1.}
        - {text: "Archers roll 2 dice against Riders at range, for 1 hit."}
        - {text: Riders lose 1.}
        - {text: Spearmen hold firm.}
        - {text: Axemen hold firm.}
        - {text: Riders hold firm.}
        - {text: Axemen surge forward.}
        - {text: Spearmen surge forward.}
        - {text: "Archers roll 5 dice against Riders at range, for 0 hits."}
        - {text: "Spearmen roll 4 dice against Axemen hand to hand, for 3 hits."}
        - {text: Axemen lose 2.}
        - {text: Axemen have nobody left standing.}
        - {text: "Captain rolls 5 dice against Riders hand to hand, for 2 hits."}
        - {text: Riders lose 2.}
        - {text: "Riders roll 1 die against Spearmen hand to hand, for 0 hits."}
        - {text: Spearmen hold firm.}
        - {text: Riders hold firm.}
        - {text: Dread falls on Spearmen.}
        - {text: Dread falls on Riders.}
        - {text: Captain falters.}
        - {text: "Archers roll 3 dice against Riders at range, for 0 hits."}
        - {text: "Captain rolls 4 dice against Riders hand to hand, for 1 hit."}
        - {text: Riders lose 1.}
        - {text: "Riders roll 1 die against Spearmen hand to hand, for 0 hits."}
        - {text: "Spearmen roll 1 die against Riders hand to hand, for 1 hit."}
        - {text: Riders lose 1.}
        - {text: Riders have nobody left standing.}
