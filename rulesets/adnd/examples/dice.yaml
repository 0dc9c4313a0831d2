kind: example
name: Every attack rolled
# The reds need 11. The dice are their d20s, then each hit's damage, then a fresh victim's hit points.
battle:
  options: {adnd: {resolution: dice, morale: none}}
  sides:
    - name: Red
      units:
        - {name: Reds, count: 3, stats: {adnd: {thac0: 20, damage: d6}}}
    - name: Blue
      units:
        - {name: Blues, count: 10, stats: {adnd: {armor_class: 9, hit_points: d8, attacks: 0}}}
checks:
  - name: Each attack has its d20, and each hit its damage
    strike: &attack {by: Reds, at: Blues}
    dice: 11 10 20  5 5  2 7
    expect: {units: {Blues: {standing: 9, dead: 1, hurt: 2}}}
  - name: Damage adds up on one man, and what is left over is lost
    strike: *attack
    dice: 11 11 11  3 4  6  1 2
    expect: {units: {Blues: {standing: 9, hurt: 1}}}
  - name: Carried overkill goes on to the next man
    strike: *attack
    options: {overkill: carried}
    dice: 11 1 1  6 2 3 5
    expect: {units: {Blues: {standing: 8, hurt: 1}}}
  - name: A hit does at least 1 damage
    strike: *attack
    set: {Reds.stats.adnd.damage: d4-3}
    dice: 11 1 1  1 1
    expect: {units: {Blues: {standing: 9}}}
  - name: A charging lance doubles the roll
    strike: {by: Reds, at: Blues, order: charge}
    set: {Reds.weapon: lance, Reds.mount: horse}
    dice: 9 1 1  4 8
    expect: {units: {Blues: {standing: 9}}}
  - name: A second kind of attack is rolled after the first
    strike: *attack
    set: {Reds.count: 1, Reds.stats.adnd.extra_attacks: 1, Reds.stats.adnd.extra_damage: d12}
    dice: 11 1 8  11 7
    expect: {units: {Blues: {standing: 9}}}
  - name: A wound is still there in the next round
    run: {rounds: 2}
    set: {Reds.count: 1}
    dice: 11 3 6  11 3
    expect: {units: {Blues: {standing: 9}}}
  - name: Three attacks in two rounds go two, one, two
    run: {rounds: 3}
    set: {Reds.count: 1, Reds.stats.adnd.attacks: 1.5, Reds.stats.adnd.damage: 8, Blues.stats.adnd.hit_points: 8}
    dice: 11 11  11  11 11
    expect: {units: {Blues: {standing: 5}}}
  - name: Two units that strike together add their damage on one man
    run: {rounds: 1}
    set: {Reds.count: 1, Reds.copies: 2}
    dice: 11 3 6  11 3
    expect: {units: {Blues: {standing: 9}}}
  - name: Kills by flat damage are binomial
    strike: *attack
    set: {Reds.stats.adnd.damage: 8, Blues.stats.adnd.hit_points: 8}
    expect: {casualties: {distribution: {0: 0.125, 1: 0.375, 2: 0.375, 3: 0.125}}}
  - name: Over many rounds the dice agree with the averages    # 30 x 3 x 50% / 1.5216 = 29.6
    odds: {trials: 1000, seed: 1}
    set: {limit: 30, Blues.count: 100, Blues.stats.adnd.hit_points: d6}
    expect: {sides: {Blue: {casualties: {mean: 28.9..29.9}}}}
