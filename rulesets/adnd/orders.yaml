# Missiles, spells, set spears and walls: what AD&D changes in the standard orders.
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
  range_penalty: table.range_penalty(max(0, ceil(distance(actor, target) / range_increment) - 1))
  cover: if(term.walls(target) > 0, option.structure_cover, target.terrain.missile_cover)
  storming:
    about: The target's structure stands above the attacker, who has no wings, tower or ram.
    basis: supplied
    value: term.walls(target) > term.walls(actor) and not flies and described.structure != 'ram'
  spell_reaches: castings > 0 and distance(actor, target) <= described.spell.range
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
  should_stand_off: inherited and distance(actor, target) <= range_increment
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
        do: hold
        when: >-
          described.weapon.braces > 0 and troops and not mounted and target.mounted and term.coming_on
          and distance(actor, target) <= target.stride + stride and not term.engaged

pipelines:
  melee:
    - id: close_with
      about: A unit that did not reach its target fights whoever it did meet.
      when: term.engaged
      target: term.met_at(actor, opponent(actor, if(term.target_remains, target, nobody)))
      do:
        - id: press
          when: target
          set: {striking: target, strikers: term.front}
          add: {target.pressed: strikers}
        - id: spread
          when: target and count > 1
          do:
            - {id: commit, set: {committed: strikers}}
            - {id: man_the_wall, when: inside or perch > 0, target: term.post(actor), add: {target.manned: term.alive(actor)}}
            - id: other_foes
              each: opponents
              where: term.also_strikes(actor, it)
              do:
                - id: press_too
                  set: {target.beset: true}
                  add: {target.pressed: term.front, committed: term.front}

  spend_spell:
    - {id: cast, add: {castings: -1}}
    - id: last_spell
      when: castings == 0
      set: {missile_range: described.missile.range}
      say:
        - {when: term.monstrous, text: "{actor} {actor|has|have} no breath left."}
        - {text: "{actor} {actor|has|have} no spells left."}
