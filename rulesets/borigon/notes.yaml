module: notes
about: What a reader of Borigon results should know.

attributes:
  side:
    has_horse: {type: bool, value: "any(our_side, it.mounted)", bookkeeping: true}

notes:
  - id: wound_table
    kind: supplied
    of: battle
    when: not borrows(morale)
    text: The wound table and the rule by which units break are supplied, and both weigh on every result.
  - id: lone_heroes
    kind: supplied
    when: hero and not with
    text: A lone hero strikes one man at a time, daunts a large unit only slowly, and can be mobbed or driven off.
  - id: monsters
    kind: supplied
    when: troops and solitary
    text: A monster strikes and bears hits as several men would, and falls to one grave wound.
  - id: structures
    kind: supplied
    when: described.structure != 'none'
    text: A structure is a fortress for those in it, and cannot itself be broken. Towers and rams get past walls.
  - id: flyers
    kind: supplied
    when: flies
    text: Flyers pass over slopes and walls, but can be fought as usual.
  - id: fearless
    kind: supplied
    when: troops and fearless and not borrows(morale)
    text: Suppression never holds fearless troops, and it takes three times as much to break them.
  - id: bracing
    kind: ignored
    when: troops and described.weapon.braces > 0 and not mounted and side.enemy.has_horse
    text: There is no rule for setting spears against a charge.
  - id: few
    kind: scale
    when: troops and not solitary and count < 10
    text: The smallest unit is a tre of ten. In a smaller one, each man hurt adds several levels of suppression.

rulings:
  - Success is the level less a d10. Zero or more is full, -1 a half and -2 a quarter.
  - The times and modifiers that the example's referee gives once serve for every battle.
  - A defending unit only reacts until it is attacked. A hero among men without missiles shoots in hero scenes.
  - A unit scene in which nothing is due lasts as long as an attack.
  - Only a full success reacts. Whoever reacts acts at once and declares afresh, but not twice running.
  - A 1 always ends surprise, however bad the wounds.
  - The steps that Speed Factor allows are volleys, and there is always one.
  - Hits are rounded to the nearest man. A failed defense adds nothing to an attack, nor a result below 0 to damage.
  - The dead add their further -3 to the penalty of the worst wound among the living. Each further -3 counts once.
  - Wounds and blessings count in the roll to react, as in any skill roll, but not in a suppression roll.
  - Awareness helps attacks, reactions and Scouting.
  - A man counts once toward the hurt, however often he is hit.
  - Morale is rolled before the unit acts.
  - A charge is the one heroic act. The fearless make no suppression rolls, nor does a led charge to set out or move.
  - A unit that suppression holds may still attack what it can reach.
  - Rough ground lengthens the way as a slope does, and flyers ignore both.
  - A hero changes unit in the time that the walk takes, and may take command of several units at once.
  - A hero has one special mission in a battle. Only sub-units can be detached, which takes a minute.
  - That an act is exceptional has no effect on the battle.
  - Riders strike with one rank.
  - Unless they are stated, Shield is the skill at arms, Marching is at most 2, and Scouting is 1, or 6 for scouts.
