module: notes
about: What a reader of Zoroaster results should know.

notes:
  - id: small
    kind: scale
    when: troops and not champion and not structure and count < 200
    text: The system is written for units of hundreds. One ordinary hit fells about 110 men.
  - id: numbers
    kind: scale
    when: troops and not champion and not structure and total(their_side, it.count) >= 5 * total(our_side, it.count)
    text: >-
      As printed, numbers add hit points but no blows, and a mount adds its own. So a few hardy troops, and
      knights above all, can match many times their number.
  - id: harmless
    kind: scale
    when: troops and not champion and count < 10 and not term.casts
    text: A unit of fewer than 10 deals no damage, and can win only by morale.
  - id: short_range
    kind: scale
    when: shooter and max_range == 1
    text: >-
      These missiles reach only one square. To keep out of melee, their users must shoot from a corner of the enemy's.
  - id: commoners
    kind: supplied
    when: hero and not champion
    text: A hero of level 0 or 1 is no noble. He is a unit of one, whose weapons deal no damage.
  - id: no_spell
    kind: ignored
    when: is_stated(caster_level) and not term.casts
    text: A caster_level does nothing without a spell. Give the unit a spell, or state its ranged_attack.
  - id: no_home
    kind: ignored
    when: >-
      troops and province != 'none' and battle.fought_in == 'none'
      and not any(our_side, it.hero and it.province != 'none')
    text: A unit's province does nothing until the battle states fought_in, or its leader has a province.
  - id: nobles
    kind: supplied
    when: champion and not option.mortal_nobles
    text: A noble or monster strikes as a whole unit does, at half damage, and can cut down a hundred men at a blow.
  - id: monsters
    kind: supplied
    when: term.monstrous(actor)
    text: A monster fights as a noble does, on its own hit points, and casts as a hundred men.
  - id: structures
    kind: supplied
    when: structure
    text: A structure adds to its crew's HP and AC, and must be broken before its garrison can be hurt.
  - id: ambush
    kind: supplied
    when: hidden
    text: Troops in ambush strike as if Ready, and catch all but scouts flat-footed.
  - id: flyers
    kind: supplied
    when: flies
    text: Flyers pass over terrain and troops, but can be fought as usual where they land.
  - id: grade
    kind: ignored
    of: place
    when: grade != 0
    text: A hill is high ground whatever its grade, and slows nobody.
  - id: squares
    kind: scale
    when: placed
    text: Each unit takes a 200 m square of its own, so positions are rounded and crowds are spread out.

rulings:
  - A round is one turn for each side.
  - The size thresholds are literal and add up, so exactly 20 men take -8 and deal full damage.
  - A structure adds its protection to AC and three times as much to HP, and its size is that of its full crew.
  - Heroes of any level act in the Noble Actions phase, and need no order. One can join a unit within his Move.
  - Contact is across an edge, and a unit halts on making it. For range, a diagonal is one square.
  - Units of one formation that take the same order share it. A unit that turns as it moves needs its own.
  - However slow it is, a unit can move one square, or turn on the spot.
  - A route goes round a river or an enemy if that costs no more Move than the grid table's detours.
  - Ready, Fight Defensively and a March's flat-footedness last until the unit's next turn.
  - Disengage is a full move by any open way. Flee takes along those of the formation who have yet to move.
  - One commander's roll to cross a river serves his whole formation.
  - Friends block the way, except to troops in flight.
  - A piece of terrain or a wall covers the squares whose centres it covers, and at least one row of them.
  - A dry way narrower than a square is one square wide.
  - A unit of more than 1,000 men fights as full thousands, and one unit of the rest.
  - An objective in a river is a bridge.
  - A unit that crosses a river to a bank that is held stops in the water, which is difficult ground.
  - Cleave compares the damage of all of an attack's hits with the hit points of one member. Shots never cleave.
  - Troops in ambush catch all but scouts flat-footed.
  - Stand and Shoot takes the range table's -1 a square for bows, and no other range penalty.
  - The ranges of the crossbow, sling, javelin, cone of cold, ballista and catapult are ours.
  - The 11 at which a fireball reaches two squares is its caster level.
  - A spell's cap is a share of the target's full unit HP. A radius between two of the table's takes the nearer.
  - Spellcasters scale by their numbers in place of the size rules.
  - A noble with a unit can be hurt only by attacks of opportunity.
  - Fleeing troops are not attacked, and hold no square.
  - The Rally phase ends flight and shaking. The Rally order restores lost morale, up to the starting value.
  - With formation_morale, a unit makes one check a turn for its neighbours, with no opponent.
