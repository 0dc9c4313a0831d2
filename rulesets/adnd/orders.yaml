module: orders
about: What AD&D changes in the standard orders, for missiles, spells, set spears and walls.
needs: [striking, castings, range_increment, term.walls, term.face_needed]
provides: [term.range_penalty, term.cover, term.storming, term.spell_reaches, term.braced]

options:
  structure_cover:
    default: 7
    min: 0
    about: Taken off the d20 of those who shoot at a structure's crew or garrison.
    basis: supplied
  storming_front:
    default: 0.25
    min: 0.01
    max: 1
    about: The share of the men in contact with a structure who can strike it from below.
    basis: supplied

terms:
  range_penalty:
    about: Nothing at short range, 2 at medium and 5 at long.
    value: table.range_penalty(max(0, ceil(distance(actor, target) / range_increment) - 1))
  cover:
    about: What the target's structure or ground takes off a shot.
    value: if(term.walls(target) > 0, option.structure_cover, target.terrain.missile_cover)
  storming:
    about: The target's structure stands above the attacker, who has no wings, tower or ram.
    basis: supplied
    value: term.walls(target) > term.walls(actor) and not flies and described.structure != 'ram'
  spell_reaches:
    about: It has a casting left, and the target is in its range.
    value: castings > 0 and distance(actor, target) <= described.spell.range
  has_a_shot:
    about: >-
      A round is long enough to cross a whole bowshot, so archers wait for a foe who is about to.
      A monster can breathe on those who are fighting it.
    value: >-
      missile_range > 0 and term.target_remains and (not term.engaged or term.monstrous and castings > 0)
      and distance(actor, target) <= missile_range + if(term.coming_on, target.stride, 0)
  worth_shooting:
    about: Some roll could hit.
    value: >-
      term.spell_reaches or term.face_needed(
        thac0 - target.armor_class - hit_bonus + term.range_penalty + term.cover) <= 20
  halts_at:
    about: Shooters who cannot hit from where they stand close to short range.
    value: >-
      if(term.fights_from_afar(actor) and term.in_range and distance(actor, target) > range_increment,
         range_increment - 1, inherited)
  should_stand_off:
    about: Shooters stand off only at short range.
    value: inherited and distance(actor, target) <= range_increment
  should_charge:
    about: Riders can cross a whole bowshot in a round, so those with bows come into range and try them first.
    value: inherited and (missile_range < option.skirmish_range or term.in_range)
  braced:
    about: Foot who hold their ground with weapons that can be set.
    basis: base-game
    value: order == 'hold' and not mounted and described.weapon.braces > 0

orders:
  shoot:
    do:
      move: [face]
      fight:
        - {id: loose, when: term.in_range, set: {striking: target}}

doctrine:
  - change: shoot
    to: {when: term.worth_shooting or term.coming_on}
  - before: charge
    insert:
      - id: set_spears
        about: Spears and pikes wait for horse who will reach them this round.
        do: hold
        when: >-
          described.weapon.braces > 0 and troops and not mounted and target.mounted and term.coming_on
          and distance(actor, target) <= target.stride + stride and not term.engaged
