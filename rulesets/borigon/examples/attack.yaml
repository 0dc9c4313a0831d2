kind: example
name: The fifteen steps of an attack
# Red's damage is 10 + 3 + the result, against 5 + 3 + a d10.
# The dice are the attack, any defense, repeats on a full success, the location and protection.
battle:
  sides:
    - name: West
      units:
        - {name: Red, count: 40, stats: {borigon: {attack_level: 6, missile_level: 6, engaged: 20,
                                                   weapon_damage: 10, missile_damage: 20}}}
    - name: East
      units:
        - {name: Blue, count: 40, stats: {borigon: {defense_level: 0, armor_level: 5}}}
checks:
  - name: One strike by the marines takes all 24 slavers with chance 0.0978, and otherwise none
    battle: ../../../examples/borigon-clash.yaml
    strike: {by: Marines, at: Slavers}
    expect:
      casualties: {distribution: {0: 0.9022, 24: 0.0978}}
  - name: A d10 of 10 makes two of twenty hits repeats
    strike: &strike {by: Red, at: Blue}
    dice: 1 10 1 1    # 18 - 9 = 9 on a limb is a Hit
    expect:
      events: [{step: damage, values: {hits: 18, dealt: 18, protection: 9, wound: hit}}]
      units: {Blue: {standing: 40, walking_wounded: 18}}
  - name: A result of 0 is a full success
    strike: *strike
    dice: 6 1 1 1
    expect: {events: [{step: result, values: {share: 1, hits: 20}}]}
  - name: A result of -1 hits with half, has no repeats and takes nothing off the damage
    strike: *strike
    dice: 7 1 1
    expect: {events: [{step: damage, values: {hits: 10, dealt: 13}}]}
  - name: A result of -2 hits with a quarter
    strike: *strike
    dice: 8 1 1
    expect: {events: [{step: damage, values: {hits: 5}}]}
  - name: A result of -3 misses
    strike: *strike
    dice: 9
    expect: {units: {Blue: {hurt: 0}}}
  - name: The defense's success comes off the attack's
    set: {Blue.stats.borigon.defense_level: 5}
    strike: *strike
    dice: 1 2 1 1 1    # 5 - 3
    expect: {events: [{step: result, values: {success: 2}}]}
  - name: A failed defense adds nothing
    set: {Blue.stats.borigon.defense_level: 5}
    strike: *strike
    dice: 1 9 1 1 1
    expect: {events: [{step: result, values: {success: 5}}]}
  - name: Missiles meet no defense and add no damage capacity
    set: {Blue.stats.borigon.defense_level: 5}
    strike: &volley {by: Red, at: Blue, order: shoot}
    dice: 5 1 1 1    # 6 + 2 for the mass - 5 = 3
    expect: {events: [{step: damage, values: {dealt: 23}}]}
  - name: No more can strike than are standing
    set: {Red.count: 12}
    strike: *strike
    dice: 1 1 1 1
    expect: {events: [{step: result, values: {hits: 12}}]}
  - name: A 5 is a limb
    strike: *strike
    dice: 7 5 1
    expect: {events: [{step: hit_location, values: {location: limb}}]}
  - name: A 7 is the thorax
    strike: *strike
    dice: 7 7 1
    expect: {events: [{step: hit_location, values: {location: thorax}}]}
  - name: A 9 is the thorax
    strike: *strike
    dice: 7 9 1
    expect: {events: [{step: hit_location, values: {location: thorax}}]}
  - name: A called shot rolls no location, at a penalty
    set: {Red.stats.borigon.called_shot: head}
    strike: *strike
    dice: 1 1 1
    expect:
      events:
        - {step: hit, inputs: {level: 1}, modifiers: {called shot: -5}}
        - {step: hit_location, values: {location: head}}
  - name: The armor that counts is on the area struck
    set: {Blue.stats.borigon.armor_at: {head: 0}}
    strike: *strike
    dice: 7 10 1
    expect: {events: [{step: damage, values: {protection: 4}}]}
  - name: Other protection comes off the damage
    set: {Blue.stats.borigon.other_protection: 7}
    strike: *strike
    dice: 7 1 1
    expect: {events: [{step: damage, values: {protection: 16, through: 0}}]}
  - name: Damage of a higher scale is multiplied by 60
    set: {Red.stats.borigon.scale: 1}
    strike: *strike
    dice: 7 1 1
    expect: {events: [{step: damage, values: {dealt: 780}}]}
  - name: Damage of a lower scale is divided by 60
    set: {Blue.stats.borigon.scale: 1}
    strike: *strike
    dice: 1 1 1 1
    expect: {events: [{step: damage, values: {dealt: 0.3}}]}
  - name: The referee can add any modifier
    set: {Red.orders: [{do: borigon.attack, with: {modifier: -4}}], Blue.orders: [{do: borigon.hold, with: {minutes: 9}}]}
    run: {rounds: 1}
    dice: 10 10    # Blue fails to react
    expect: {events: [{step: hit, inputs: {level: 2}, modifiers: {referee: -4}}]}
  - name: The six grades of damage
    roll: >-
      table.grades('light') == 0 and table.grades('medium') == 5 and table.grades('heavy') == 10
      and table.grades('extreme') == 20 and table.grades('great') == 40 and table.grades('tremendous') == 60
    expect: {mean: 1}
