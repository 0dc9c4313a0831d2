# The troops of the worked examples, with numbers that make dice easy to read. They hit one another
# on a 10, and again for each 3 more. A hit takes 1 of 100 unit HP, which is 5 men.
# Fearless troops make no morale rolls against each other, so those dice can be left out.
muster: 1
kind: roster
types:
  - name: mortal
    count: 500
    orders: [hold]
    stats:
      zoroaster: {member_hp: 20, member_attack: 2, member_ac: 20, dexterity_bonus: 2, member_move: 30,
                  member_damage: 1, will: 0, leader_charisma: 0, battle: 0, feats: [], unit_types: [militia]}
  - {name: mortal-fighters, like: mortal, stats: {zoroaster: {will: -2, unit_types: [fighter]}}}
  - {name: drilled-militia, like: mortal, traits: [fearless]}
  - {name: drilled-fighters, like: mortal-fighters, traits: [fearless]}
