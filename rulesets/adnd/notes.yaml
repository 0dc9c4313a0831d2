module: notes
about: What a reader of AD&D results should know.

attributes:
  unit:
    morale: {sheet: troops and option.morale != 'none' and not borrows(morale)}

notes:
  - id: frontage
    kind: supplied
    when: count > 1 and not is_stated(frontage) and any(their_side, it.count > 1)
    text: The files in contact fight, in one rank, or two with spears and three with pikes.
  - id: averaged_morale
    kind: supplied
    when: not borrows(morale) and term.averages and option.morale != 'none' and not fearless and count > 1
    text: With no dice, a unit breaks once it would more likely than not have failed a morale check.
  - id: heroes
    kind: supplied
    when: hero and with
    text: A hero with a unit fights in its front rank, and draws one man's share of the blows.
  - id: command
    kind: supplied
    when: not borrows(morale) and (side.general == actor or troops and leader)
    text: A leader heartens only the unit that he stands with, and his death may break any that he leads.
  - id: spells
    kind: supplied
    when: castings > 0
    text: Spells and breath ignore armor, and run out after a few rounds.
  - id: monsters
    kind: supplied
    when: term.monstrous
    text: A lone monster has the most hit points that it could roll, and an attack for every two hit dice.
  - id: structures
    kind: supplied
    when: perch > 0
    text: A structure gives cover and narrows the front of those who storm it, until its own crew break.
  - id: ambush
    kind: supplied
    when: hidden
    text: An ambush adds 2 to hit in its first round.
  - id: flyers
    kind: supplied
    when: flies
    text: Flyers pass over terrain and walls, but can be fought as usual.
  - id: scouts
    kind: ignored
    when: has(described.traits, 'scouts')
    text: There is no rule for scouting.
  - id: terrain
    kind: supplied
    of: place
    when: narrows > 0 or missile_cover > 0 or high_ground
    text: Slow ground narrows a melee, cover is worth 4 against missiles, and higher ground adds 1 to hit.

rulings:
  - Both sides strike together, with no initiative, and morale is checked afterwards.
  - Every kill is a death.
  - A flank brings more files to bear, and few strike back. The bonus to hit is for the rear.
  - Heroes never check morale, and routed troops never rally.
  - Missiles never run out, and never hit a friend.
