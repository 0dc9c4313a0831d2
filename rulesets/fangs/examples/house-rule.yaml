kind: example
name: A house rule with more damage and no defense
battle:
  ruleset: house-rules/bloody-fangs.yaml
  sides:
    - name: Barony
      units:
        - {name: Spearmen, count: 100, stats: {fangs: {tactics: 13, damage: 9}}}
        - {name: Archers, count: 100, weapon: dagger, missile: longbow}
    - {name: Ice, units: [{name: Demons, like: ice-demons}]}
checks:
  - name: Stated and derived damage both gain 2
    show: true
    expect: {units: {Spearmen: {damage: 11}, Archers: {damage: 14, melee_damage: 8}}}
  - name: Every hit tells    # 7 or more, for 9 + 2 - 5
    strike: {by: Spearmen, at: Demons}
    expect: {casualties: {distribution: {0: 0.300, 6: 0.700}}}
