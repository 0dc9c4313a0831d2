kind: example
name: Criticals and commanders
battle:
  sides:
    - name: Barony
      units:
        - {name: Spearmen, count: 100, weapon: spear, armor: scale, orders: [attack]}
      heroes:
        - {name: Saul, armor: leather, leads: Spearmen, stats: {fangs: {weapon_skill: 11}}}
    - name: Ice
      units:
        - {name: Demons, like: ice-demons, orders: [attack]}
checks:
  # The demons have Tactics 11 and do d8+2. Saul has Tactics 13, 10 hit points and 2 of armor.
  # The dice are the attack, its confirmation, the defense, and the damage.
  - name: A Critical in attack rolls weapon damage, less armor, against the other commander
    strike: {by: Demons, at: Spearmen}
    dice: 20 9 2 6
    expect: {units: {Saul: {hurt: 6}, Spearmen: {standing: 95}}}
  - name: A Critical stands even if the attack is beaten off
    strike: {by: Demons, at: Spearmen}
    dice: 20 9 15 6
    expect: {units: {Saul: {hurt: 6}, Spearmen: {standing: 100}}}
  - name: A Critical must be confirmed
    strike: {by: Demons, at: Spearmen}
    dice: 20 8 2
    expect: {units: {Saul: {hurt: 0}}}
  - name: At skill 10 a 19 may be a Critical
    strike: {by: Demons, at: Spearmen}
    set: {Demons.stats.fangs.tactics: 10}
    dice: 19 10 2 6
    expect: {units: {Saul: {hurt: 6}}}
  - name: At skill 9 it may not
    strike: {by: Demons, at: Spearmen}
    set: {Demons.stats.fangs.tactics: 9}
    dice: 19 2
    expect: {units: {Saul: {hurt: 0}}}
  - name: A Critical is confirmed at the unmodified skill
    strike: {by: Demons, at: Spearmen, order: charge}
    set: {Demons.mount: horse}
    dice: 20 8 2
    expect: {units: {Saul: {hurt: 0}}}
  - name: A Critical in defense catches the attacker's commander
    strike: {by: Spearmen, at: Demons}
    dice: 10 20 9 3
    expect: {units: {Saul: {hurt: 3}, Demons: {standing: 50}}}
  - name: Troops who cannot shoot back catch nobody
    strike: {by: Spearmen, at: Demons, order: shoot}
    set: {Spearmen.missile: longbow, field.gap: 100}
    dice: 10 20
    expect: {units: {Saul: {hurt: 0}}}
  - name: A unit with no hero has nobody to catch
    strike: {by: Spearmen, at: Demons}
    dice: 20 2
    expect: {units: {Demons: {standing: 46}}}
  # Without his armor, 8 + 2 fells him. A regular officer has 10 / 5 + 8.
  - name: When the commander falls, the unit goes on under its own officer
    run: {rounds: 1}
    set: {Saul.armor: none}
    dice: 2  20 9 2 8
    expect: {units: {Saul: {standing: 0}, Spearmen: {status: fighting, tactics: 10}}}
