kind: example
name: The chance to hit, and the hits to kill
# Twenty reds in one rank need 11 and kill with a hit, so a plain attack takes 10 blues.
battle:
  field: {size: [1000, 1000]}
  sides: &sides
    - name: Red
      units:
        - name: Reds
          count: 20
          ranks: 1
          at: [500, 460]
          facing: north
          stats: {adnd: {thac0: 20, armor_class: 9, hit_points: 4, damage: 4}}
    - name: Blue
      units:
        - name: Blues
          count: 100
          at: [500, 500]
          facing: south
          stats: {adnd: {thac0: 20, armor_class: 9, hit_points: 4, damage: 4, frontage: 20}}
checks:
  - name: Kills are attackers times the chance to hit
    strike: &attack {by: Reds, at: Blues}
    expect: {casualties: {mean: 10.00}}
  - name: A bonus lowers the roll needed
    strike: *attack
    set: {Reds.stats.adnd.hit_bonus: 3}
    expect: {casualties: {mean: 13.00}}
  - name: A 20 serves for a need of 25
    strike: *attack
    set: {Blues.stats.adnd.armor_class: -5}
    expect: {casualties: {mean: 1.00}}
  - name: No roll hits automatically
    strike: *attack
    set: {Blues.stats.adnd.armor_class: -6}
    expect: {casualties: {mean: 0}}
  - name: No roll misses automatically
    strike: *attack
    set: {Reds.stats.adnd.thac0: 4}
    expect: {casualties: {mean: 20.00}}
  - name: Attacks may be fractional
    strike: *attack
    set: {Reds.stats.adnd.attacks: 1.5}
    expect: {casualties: {mean: 15.00}}
  - name: A second kind of attack has its own damage    # 10 + 10 / 2
    strike: *attack
    set: {Reds.stats.adnd.extra_attacks: 1, Reds.stats.adnd.extra_damage: 2}
    expect: {casualties: {mean: 15.00}}

  - name: A d6 takes 1.5216 hits to reach a d6    # (7/6)^6 - 1
    roll: hits_to_kill(d6, 1, d6)
    expect: {mean: 1.5216}
  - name: Damage beyond the last hit point is lost    # 10 / 1.5216
    strike: *attack
    set: {Reds.stats.adnd.damage: d6, Blues.stats.adnd.hit_points: d6}
    expect: {casualties: {mean: 6.572}}
  - name: Carried overkill divides the means    # 10 / (4.5 / 3.5)
    strike: *attack
    options: {overkill: carried}
    set: {Reds.stats.adnd.damage: d6, Blues.stats.adnd.hit_points: d8}
    expect: {casualties: {mean: 7.778}}
  - name: Damage may be a stated average    # 4.5 + 4.5 reaches 9
    strike: *attack
    set: {Reds.stats.adnd.damage: 4.5, Blues.stats.adnd.hit_points: 9}
    expect: {casualties: {mean: 5.00}}
  - name: A hit does at least 1 damage
    strike: *attack
    set: {Reds.stats.adnd.damage: d4-5}
    expect: {casualties: {mean: 2.50}}

  - name: Only the frontage fights
    strike: *attack
    set: {Reds.stats.adnd.frontage: 8}
    expect: {casualties: {mean: 4.00}}
  - name: Six can reach each man    # 12 attackers, 4 hits to kill
    strike: *attack
    set: &crowd {Blues.count: 2, Reds.count: 40, Reds.ranks: 2, Reds.weapon: spear, Reds.stats.adnd.damage: 1}
    expect: {casualties: {mean: 1.50}}
  - name: Eight can reach a larger one
    strike: *attack
    set: {<<: *crowd, Blues.build: large}
    expect: {casualties: {mean: 2.00}}
  - name: Both sides strike together
    run: {}
    set: {Blues.count: 10, Reds.count: 10, Blues.ranks: 1, Reds.stats.adnd.thac0: 4, Blues.stats.adnd.thac0: 4,
          Reds.orders: [attack], Blues.orders: [attack]}
    expect: {rounds: 1, units: {Reds: {standing: 0}, Blues: {standing: 0}}}
