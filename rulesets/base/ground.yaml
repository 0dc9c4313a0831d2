module: ground
about: Walls and impassable ground, as any doctrine needs to know them.
provides: [has_barriers, has_walls, began_outnumbered, term.is_a_fixed_work, term.is_a_barrier, term.has_a_way]

attributes:
  battle:
    has_barriers:
      type: bool
      about: Some of the ground is impassable.
      value: any(places, term.is_a_barrier(it))
      bookkeeping: true
  side:
    has_walls:
      type: bool
      about: It began with a wall, gate or building.
      value: any(our_side, term.is_a_fixed_work(it))
      bookkeeping: true
    began_outnumbered:
      type: bool
      about: It began with fewer men than the enemy.
      value: total(our_side, it.standing) < total(their_side, it.standing)
      bookkeeping: true

terms:
  is_a_fixed_work:
    of: [who]
    about: A wall, gate or building.
    value: who.described.structure != 'none' and who.described.structure.speed == 0
  is_a_barrier:
    of: [ground]
    about: Water or a cliff.
    value: not ground.objective and ground.described.terrain.pace == 0
  has_a_way:
    of: [who, goal]
    about: No wall or barrier shuts one off from the other.
    value: way(who, goal) < 1000000
