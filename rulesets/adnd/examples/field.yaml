kind: example
name: Charges, ground and walls
# Twenty reds in one rank need 11 and kill with a hit: 10 blues, and one more for each +1.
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
  - name: A charge is +2 to hit
    strike: &charge {by: Reds, at: Blues, order: charge}
    expect: {casualties: {mean: 12.00}}
  - name: A rear attack is +2 to hit
    strike: &attack {by: Reds, at: Blues}
    set: {Blues.facing: north}
    expect: {casualties: {mean: 12.00}}
  - name: A charging lance does double damage
    strike: *charge
    set: {Reds.weapon: lance, Reds.mount: horse, Blues.stats.adnd.hit_points: 8}
    expect: {casualties: {mean: 12.00}}
  - name: A lance at a standstill does not
    strike: *attack
    set: {Reds.weapon: lance, Reds.mount: horse, Blues.stats.adnd.hit_points: 8}
    expect: {casualties: {mean: 5.00}}
  - name: Spears are set against horse, and do double damage
    run: {rounds: 1}
    set: {Reds.weapon: spear, Blues.mount: horse, Blues.stats.adnd.hit_points: 8}
    expect: {units: {Blues: {standing: 90.00}}}
  - name: A set spear counts only against a charge
    run: {rounds: 1}
    set: {Reds.weapon: spear, Reds.orders: [hold], Blues.orders: [attack], Blues.stats.adnd.hit_points: 8}
    expect: {units: {Blues: {standing: 95.00}}}
  - name: An ambush is +2 to hit
    strike: *attack
    set: {Reds.hidden: true}
    expect: {casualties: {mean: 12.00}}

  - name: A forest halves the men who strike
    battle: &forest
      field: {size: [1000, 1000], terrain: [{name: Wood, kind: forest, area: [400, 490, 200, 100]}]}
      sides: *sides
    strike: *attack
    expect: {casualties: {mean: 5.00}}
  - name: Cover is -4 to missiles
    battle: *forest
    strike: &shoot {by: Reds, at: Blues, order: shoot}
    set: {Reds.missile: crossbow}
    expect: {casualties: {mean: 6.00}}
  - name: Higher ground is +1 to hit
    battle:
      field: {size: [1000, 1000], terrain: [{name: Knoll, kind: hill, area: [400, 400, 200, 100]}]}
      sides: *sides
    strike: *attack
    expect: {casualties: {mean: 11.00}}
  - name: On one hill, the unit nearer the summit has the higher ground
    battle: &down
      field: {size: [1000, 1000], terrain: [{name: Down, kind: hill, area: [400, 350, 200, 200]}]}
      sides: *sides
    strike: *attack
    expect: {casualties: {mean: 11.00}}
  - name: Those below it have nothing
    battle: *down
    strike: {by: Blues, at: Reds}
    expect: {casualties: {mean: 10.00}}
  - name: A wall is -7 to missiles
    strike: *shoot
    set: {Reds.missile: crossbow, Blues.structure: wall}
    expect: {casualties: {mean: 3.00}}
  - name: A wall is stormed by a quarter of the front, at -2    # 5 x 40%
    strike: *attack
    set: {Blues.structure: wall}
    expect: {casualties: {mean: 2.00}}
  - name: A siege tower tops the wall, six abreast    # 6 x 50%
    strike: *attack
    set: {Blues.structure: wall, Reds.structure: tower}
    expect: {casualties: {mean: 3.00}}

  - name: A hero draws one man's share of the blows on his unit    # 20 / (19 + 1) attackers
    battle:
      sides:
        - name: Red
          units: [{name: Reds, count: 20, ranks: 1, stats: {adnd: {thac0: 20, damage: 4}}}]
        - name: Blue
          units: [{name: Blues, count: 19, ranks: 1, stats: {adnd: {armor_class: 9, hit_points: 4}}}]
          heroes: [{name: Captain, with: Blues, stats: {adnd: {armor_class: 9, hit_points: 20}}}]
    run: {rounds: 1}
    expect: {units: {Blues: {standing: 9.50}, Captain: {standing: 0.900}}}
