module: movement
about: How far troops move and shoot, from their descriptions. A system with no `round_seconds` gives its own `stride`.
provides: [mounted, flies, stride, missile_range, term.free_to_move, term.in_range]

attributes:
  unit:
    mounted:
      type: bool
      about: Rides into battle.
      basis: supplied
      value: described.mount != 'none'
      sheet: mounted
    flies:
      type: bool
      about: Passes over terrain and troops.
      basis: supplied
      value: described.mount.flies > 0 or has(described.traits, 'flying')
      sheet: flies
    stride:
      about: Metres moved in a round.
      metres: true
      basis: supplied
      min: 0
      value: >-
        round(option.round_seconds * if(
          described.structure != 'none', described.structure.speed,
          mounted, described.mount.speed,
          flies, 3 * described.build.speed,
          described.build.speed))
    missile_range:
      about: The longest shot, in metres.
      metres: true
      basis: supplied
      min: 0
      value: max(described.missile.range, described.spell.range)
      sheet: missile_range > 0

terms:
  free_to_move:
    about: It can move, and is neither with a unit nor inside a structure.
    value: stride > 0 and not with and not inside
  in_range:
    about: The target is within the range of its missiles.
    value: missile_range > 0 and distance(actor, target) <= missile_range
  halts_at:
    about: How far short of its target an advance stops.
    value: if(missile_range > 0 and not term.in_range, 0.8 * missile_range, 0)
  nearer_summit:
    of: [upper, lower]
    about: Both stand in one piece of terrain, and the first is clearly nearer to its centre.
    value: >-
      upper.terrain == lower.terrain
      and from_middle(upper, upper.terrain) + 1 <= from_middle(lower, upper.terrain)
