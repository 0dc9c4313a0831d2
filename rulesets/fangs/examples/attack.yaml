kind: example
name: Attack, defense and casualties
battle:
  sides:
    - name: Barony
      units:
        - {name: Spearmen, count: 100, orders: [attack], stats: {fangs: {tactics: 13, damage: 9, armor: 5}}}
    - name: Ice
      units:
        - {name: Demons, count: 50, orders: [attack], stats: {fangs: {tactics: 11, damage: 10, armor: 5}}}
checks:
  # The spearmen hit on 7 or more, and the demons defend on 9 or more.
  - name: A total of 20 hits, and a total of 19 does not defend
    strike: {by: Spearmen, at: Demons}
    dice: 7 8
    expect: {units: {Demons: {standing: 46}}}
  - name: The defender does not roll against a miss
    strike: {by: Spearmen, at: Demons}
    dice: "6"
    expect: {units: {Demons: {standing: 50}}}
    absent: [{step: defense}]
  - name: A defense cancels the hit
    strike: {by: Spearmen, at: Demons}
    dice: 18 9
    expect: {units: {Demons: {standing: 50}}}
  - name: A natural 1 fails whatever the skill
    strike: {by: Spearmen, at: Demons}
    set: {Spearmen.stats.fangs.tactics: 25}
    dice: "1"
    expect: {units: {Demons: {standing: 50}}}
  - name: One strike takes four demons or none    # 0.7 x 0.4
    strike: {by: Spearmen, at: Demons}
    expect: {casualties: {distribution: {0: 0.720, 4: 0.280}}}
  - name: Casualties do not depend on the attacker's numbers
    strike: {by: Spearmen, at: Demons}
    set: {Spearmen.count: 2}
    dice: 7 8
    expect: {units: {Demons: {standing: 46}}}
  - name: Armor that equals the damage stops it all
    strike: {by: Spearmen, at: Demons}
    set: {Demons.stats.fangs.armor: 9}
    dice: 7 8
    expect: {units: {Demons: {standing: 50}}}
  - name: Two in five casualties die
    strike: {by: Demons, at: Spearmen}
    dice: 9 6
    expect: {units: {Spearmen: {standing: 95, dead: 2, wounded: 3}}}
  - name: Single casualties add up to deaths    # two in five of 1, and then of 2
    run: {rounds: 2}
    set: {Demons.stats.fangs.armor: 8}
    dice: 7 8 2  7 8 2
    expect: {units: {Demons: {standing: 48, dead: 1, wounded: 1}}}
  - name: The defense is the defender's own roll
    strike: {by: Spearmen, at: Demons}
    dice: 18 9
    expect: {events: [{step: hit, actor: Spearmen}, {step: defense, actor: Demons}]}

  # A roll of 12 is 5 over, so the demons need 14.
  - name: Linked rolls take the attacker's margin off the defense
    strike: {by: Spearmen, at: Demons}
    options: {opposed: linked}
    dice: 12 13
    expect: {units: {Demons: {standing: 46}}}
  - name: A linked defense that makes up the margin succeeds
    strike: {by: Spearmen, at: Demons}
    options: {opposed: linked}
    dice: 12 14
    expect: {units: {Demons: {standing: 50}}}

  - name: In quick resolution any damage destroys the unit
    strike: {by: Spearmen, at: Demons}
    options: {quick: true}
    set: {Demons.stats.fangs.armor: 8}
    dice: 7 8
    expect: {units: {Demons: {standing: 0}}}
  - name: In quick resolution a hit must still get past armor
    strike: {by: Spearmen, at: Demons}
    options: {quick: true}
    set: {Demons.stats.fangs.armor: 9}
    dice: 7 8
    expect: {units: {Demons: {standing: 50}}}
  - name: Both sides strike together
    run: {rounds: 1}
    options: {quick: true}
    dice: 7 8 9 6
    expect: {units: {Spearmen: {standing: 0}, Demons: {standing: 0}}}

  - name: The chart of hits allows for the defense    # 0.7 x 0.4, and 0.6 x 0.3
    chart: hit_chance
    expect: {rows: {13: {11: 28.0}, 11: {13: 18.0}}}
