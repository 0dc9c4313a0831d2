module: notes
about: What a reader of Earthdawn results should know.

notes:
  - id: few
    kind: scale
    when: soft and described.count < 6
    text: A unit of fewer than six has tiny steps, and is better played by the ordinary combat rules.
  - id: frail
    kind: scale
    when: soft and parts == 1 and count >= 6 and loss_threshold <= 2
    text: With a Loss Threshold of 1 or 2, one heavy blow is so many Losses that it can kill most of a unit.
  - id: eggshells
    kind: scale
    when: soft and count > 25
    text: A unit kept whole far above twenty hits much harder than it can bear, so first blood decides.
  - id: overloaded
    kind: scale
    when: crewed and hull == 'tower' and total(our_side, if(it.troops and it.inside == actor, it.count, 0)) > 40
    text: A war tower has room for forty, and this one carries more.
  - id: general
    kind: ignored
    when: side.general == actor
    text: A general is a hero like any other. No rule rewards his command.
  - id: cover
    kind: ignored
    of: place
    when: described.terrain.cover > 0 or described.terrain.high > 0
    text: Cover and height protect nobody. Ground only slows troops and lowers their Maneuverability.
  - id: heroes
    kind: supplied
    when: hero
    text: Each soldier whom a hero downs is one wounded and 3 damage to the unit.
  - id: beasts
    kind: supplied
    when: beast
    text: A monster is a hard unit, rated as 10 men and 1 more for each level.
  - id: hulls
    kind: supplied
    when: crewed and not is_stated(derelict) and hull != 'tower' and hull != 'ram' and hull != 'building'
    text: The ratings of walls, gates and ships are modelled on the war tower's.
  - id: flyers
    kind: supplied
    when: flies and not option.swooping_flyers
    text: Troops on the ground can hurt a flyer only with missiles or spells, even as it attacks them.
  - id: ambush
    kind: supplied
    when: hidden
    text: An ambush gains one flanking test in which the enemy does not roll.

rulings:
  - A product is rounded once, at its end, and halves round up.
  - A tie for initiative is settled at random, and a unit that breaks before its turn does not strike.
  - A step below 1 rolls as step 1, and all ones fails an attack.
  - The faster Speed is taken on a tie, and Losses take no step below 1.
  - A large unit is split into full parts and one remainder, which move and take orders as one body.
  - A part with any of its men in contact attacks at its full steps.
  - Stated Retreat and Trashed ratings change by 2 and 3 for each man more or fewer.
  - One blow can cause several Losses. Fractions of a man are carried over from one to the next.
  - The commander dies on a 1. No roll is made for a crew.
  - Running out of Karma lowers all four Melee and Firepower grades.
  - A unit on Full Defense stands still.
  - If Trashed would be below Retreat it equals Retreat, so the unit never rallies.
  - Scattered units rally only while a friend holds the field.
  - Flanking costs nothing. It goes to a unit that meets the enemy's Speed and rolls strictly higher.
  - A flanking bonus counts only against the unit that was flanked, and a surprised unit's flank is open.
  - Against a hard unit, bonuses are added before the damage step is cut down.
  - Any troops in contact with a structure can strike it or board it, unless it flies and they do not.
  - A falling tower needs no attack roll, and armor counts against it.
  - A tower's haulers take a soft unit's full damage, and have no Mystic armor.
  - A garrison shoots with its own Firepower, and is hurt only by Critical hits and boarders.
  - Heroes act after the units in each round, and strike a hard unit as a soft unit would.
  - The Karma die explodes, and the wounded soldier of a 5 is always still on his feet.
  - Spells do not count as a missile weapon for Strain.
