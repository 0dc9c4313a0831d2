kind: example
name: Building, costing and dividing units
battle:
  field: {gap: 2000}
  sides:
    - name: Borigon
      units:
        - {name: Kujutre, like: dris-kujutre}
        - {name: Jutre, like: dris-jutre}
        - {name: Kutre, like: dris-kutre}
        - {name: Tre, like: dris-tre}
    - name: Enemy
      units:
        - {name: Raiders, like: orc, count: 50, orders: [hold]}
checks:
  - name: The Dris cost 11 a hundred, so 3.96, 12.98 and 41.14 (printed as 3, 11 and 35)
    show: true
    expect:
      units:
        Tre: {base_cost: 11, cost: 1.10}
        Kutre: {cost: 3.96}
        Jutre: {cost: 12.98}
        Kujutre: {cost: 41.14}
  - name: A pip beyond the racial norm costs 10, and fifty men cost half
    set: {Tre.count: 50, Tre.stats.borigon.pf: 3}
    show: true
    expect: {units: {Tre: {base_cost: 31, cost: 15.5}}}
  - name: Another race has other norms
    set: {Tre.stats.borigon.pf: 3, Tre.stats.borigon.racial_norms: {pf: 3}}
    show: true
    expect: {units: {Tre: {base_cost: 11}}}
  - name: The Dris have a heavy thrusting spear, light armor and a shield's parry of 5
    show: true
    expect:
      units:
        # Spear 2 + Shield 2 + Marching 2; Shield 2 + MA 1 + 5
        Tre: {attack_level: 6, defense_level: 8, weapon_damage: 15, armor_level: 5, morale: 10, speed_factor: 1}
  - name: Short weapons engage one rank and spears two, and a column half as many
    set: {Jutre.count: 80, Kutre.count: 80, Kutre.weapon: sword, Tre.count: 80, Tre.stats.borigon.formation: column}
    show: true
    expect: {units: {Jutre: {engaged: 40}, Kutre: {engaged: 20}, Tre: {engaged: 20}}}   # 20 files, four deep
  - name: A word of the user's own falls back on its neutral numbers
    battle:
      words:
        weapon: {maul: {power: 7, reach: 1, hands: 1}}
        missile: {musket: {power: 5, range: 100, rate: 1}}
        armor: {lamellar: {protection: 4}}
      sides:
        - {name: West, units: [{name: Red, count: 20, weapon: maul, missile: musket, armor: lamellar}]}
        - {name: East, units: [{name: Blue, count: 20}]}
    show: true
    expect: {units: {Red: {weapon_damage: 20, missile_damage: 20, missile_range: 100, armor_level: 5}}}
  - name: A kujutre detaches a jutre in mid-battle, and sends it against the enemy
    set: {Kujutre.orders: [{do: borigon.detach, target: Raiders, when: detached == 0}, hold]}
    run: {rounds: 1}
    expect:
      events: [{step: send_off, actor: Kujutre}, {step: declare_attack}]
      units: {Kujutre: {count: 374, cost: 28.16, detached: 1}}   # 256 men stay
  - name: A unit detaches no more sub-units than it has
    set: {Kujutre.orders: [{do: borigon.detach, with: {men: 10}}, hold]}
    run: {rounds: 6}
    expect: {units: {Kujutre: {detached: 3}}}
