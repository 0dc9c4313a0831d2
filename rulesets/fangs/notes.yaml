module: notes
about: What a reader of FANGS results should know.

attributes:
  side:
    largest_company: {value: "best(our_side, it.count, it.troops).count", bookkeeping: true}
    best_armor: {value: "best(our_side, it.armor, it.troops).armor", bookkeeping: true}

notes:
  - id: numbers
    kind: scale
    when: >-
      troops and parts == 1 and not counts_hit_points and side.enemy.largest_company >= 2 * count
    text: A hit takes the same toll however few men strike it, so each unit counts for more than its size.
  - id: companies
    kind: supplied
    when: parts > 1
    text: A large unit fights as equal companies, and only those in contact strike.
  - id: proof
    kind: scale
    when: troops and side.enemy.best_armor >= max(damage, melee_damage)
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
  - The text leaves movement and the choice of orders to the players, so the whole doctrine is supplied.
  - Both sides strike together, once a round, and Power is rolled afterwards.
  - A unit of more than 150 men fights as equal companies, which take a toll for each 150 men in contact, and never less than one.
  - Such a unit rolls Power for each 15 men lost, and a failure breaks 150 men, the hardest hit first.
  - Units of fewer than 50 men that fall together on such a unit share a toll for each 50 men, and never less than one.
  - A company that laps round the enemy's right strikes the shieldless side.
  - Troops who can get through no enemy's armor leave the field.
  - Woods, field works and structures are cover. Flyers deny their foes the advantage of height.
  - Cover and height add up. On one hill, the unit nearer the summit has the height.
  - Setting counts only against the charge that arrives, and spears that hold their ground are set.
  - The shieldless side is the right, whether or not the troops have shields.
  - The rear gives its 2 in place of the shieldless side's 1, and both help missiles too.
  - A hero who strikes in person fells one man, even in quick resolution.
  - In quick resolution the dead are a share of the men that the blow would have taken, and the rest are wounded.
  - Heroes and fearless troops make no Power rolls. A monster's lost hit points count toward its tenths.
  - A Critical catches only a hero, wherever he stands, and his own armor comes off the damage. Of a unit's companies, only one exposes him.
  - A Critical is confirmed only when there is a commander for it to catch.
  - A Critical in defense is dealt with the defenders' weapon.
  - A Critical in defense against missiles counts only if the defenders can shoot as far.
  - Routed troops never rally, and can be pursued only while a friend of theirs holds the field.
