# What a reader of FANGS results should know.
notes:
  - id: numbers
    kind: scale
    when: troops and any(their_side, it.troops and it.count >= 2 * count and not counts_hit_points)
    text: A hit takes the same toll however few men strike it, so each unit counts for more than its size.
  - id: proof
    kind: scale
    when: troops and any(their_side, it.troops and it.armor >= max(damage, melee_damage))
    text: Some troops cannot get through an enemy's armor without a charge or a flank.
  - id: skills
    kind: supplied
    when: troops and not is_stated(tactics) and not is_stated(weapon_skill) and not leader
    text: A unit with no hero has an officer whose skill follows its training, and Power 10.
  - id: heroes
    kind: supplied
    when: hero and with.leader != actor
    text: A hero who commands no unit fights in person, and fells one man with each hit.
  - id: general
    kind: ignored
    when: side.general == actor
    text: A general helps only the units that he leads.
  - id: monsters
    kind: supplied
    when: troops and counts_hit_points
    text: A monster fights as a unit, and loses hit points in place of men.
  - id: structures
    kind: supplied
    when: sheltered
    text: A structure gives cover and height to those in it, until its own crew break.
  - id: ambush
    kind: ignored
    when: hidden
    text: There is no rule for surprise. An ambush gains only its choice of moment and flank.
  - id: flyers
    kind: supplied
    when: flies
    text: Flyers pass over terrain and deny their foes the advantage of height, but can be fought as usual.
  - id: scouts
    kind: ignored
    when: has(described.traits, 'scouts')
    text: There is no rule for scouting.

rulings:
  - INT / 5 rounds down.
  - Both sides strike together, once a round, and Power is rolled afterwards.
  - Cover and height add up. On one hill, the unit nearer the summit has the height.
  - The rear gives its 2 in place of the shieldless side's 1, and both help missiles too.
  - A Critical is confirmed only when there is a commander for it to catch.
  - A Critical in defense is dealt with the defenders' weapon.
  - A Critical in defense against missiles counts only if the defenders can shoot as far.
  - Routed troops never rally, and can be pursued only while a friend of theirs holds the field.
