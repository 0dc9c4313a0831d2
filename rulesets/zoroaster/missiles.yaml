module: missiles
about: How far bows, siege engines and spells reach, and what they do.
needs: [term.numbers, pipeline.suffer]
provides: [ranged_kind, min_range, max_range, ranged_damage, term.casts, term.reaches, pipeline.spell]

tables:
  ranged_attacks:
    about: >-
      Ranges in squares, plain and with Far Shot. The crossbow, sling, javelin and cone of cold are
      supplied, and so is each engine's place within the printed 3 to 8. Damage is the base game's.
    basis: printed
    columns: [kind, nearest, farthest, far_shot, damage]
    rows:
      shortbow: [bow, 1, 1, 3, d6]
      composite-shortbow: [bow, 1, 2, 4, d6]
      longbow: [bow, 1, 4, 5, d8]
      composite-longbow: [bow, 1, 5, 7, d8]
      crossbow: [bow, 1, 3, 4, d10]
      sling: [thrown, 1, 1, 2, d4]
      javelin: [thrown, 1, 1, 1, d6]
      siege-engine: [engine, 1, 8, 8, 3d8]
      ballista: [engine, 1, 7, 7, 3d8]
      catapult: [engine, 1, 8, 8, 4d6]
      magic-missile: [spell, 1, 1, 1, ~]
      fireball: [spell, 1, 1, 1, ~]
      cone-of-cold: [spell, 1, 1, 1, ~]
  spells:
    about: >-
      A spell's level, the most dice or missiles that it can have, and the radius or cone that it
      fills, in feet. From the caster level `farther_at` it reaches one more square.
    basis: base-game
    columns: [spell_level, most, radius, cone, farther_at]
    rows:
      magic-missile: [1, 5, 0, 0, ~]
      fireball: [3, 10, 20, 0, 11]
      cone-of-cold: [5, 15, 0, 60, ~]
  targets_in_radius:
    about: The men caught by a burst, by its radius in feet.
    basis: printed
    match: nearest
    rows: {0: 1, 5: 4, 10: 12, 15: 24, 20: 44, 25: 68, 30: 96}
  targets_in_cone:
    about: The men caught by a cone, by its length in feet.
    basis: printed
    rows: {60: 84}

terms:
  casts:
    about: Its ranged attack is a spell.
    value: ranged_kind == 'spell'
  spell_dice:
    about: A d4+1 for each magic missile, one for every second level; otherwise a d6 a level.
    basis: base-game
    value: >-
      if(ranged_attack == 'magic-missile',
         dice(term.spell_power(ceil(caster_level / 2)), 4) + term.spell_power(ceil(caster_level / 2)),
         dice(term.spell_power(caster_level), 6))
  spell_power:
    of: [dice_earned]
    about: >-
      The dice that a spell does: at least 1, and no more than the spell allows.
    value: clamp(dice_earned, 1, table.spells(ranged_attack).most else 1)
  casting_share:
    about: The printed hundredth for each caster, except that one champion casts at another in full.
    basis: supplied
    value: if(single and target.champion, 1, term.numbers(actor) / 100)
  reaches:
    of: [mark]
    about: The enemy lies between its shortest range and its longest.
    value: squares(actor, mark) <= max_range and squares(actor, mark) >= min_range
  range_penalty:
    of: [mark]
    about: Bows lose 1 for each square beyond the first.
    basis: printed
    value: if(ranged_kind == 'bow', min(0, 1 - squares(actor, mark)), 0)
  shot_weight:
    about: The damage of a shot or spell, to set beside that of a blow, which may be slight or harmless.
    value: >-
      ranged_damage
      * if(term.casts, term.numbers(actor) / if(option.mortal_nobles and champion or term.damage_share == 0, 1, 100), 1)

attributes:
  unit:
    ranged_attack:
      type: word
      values: [none, shortbow, composite-shortbow, longbow, composite-longbow, crossbow, sling, javelin,
               siege-engine, ballista, catapult, magic-missile, fireball, cone-of-cold]
      about: A line of the table of ranged attacks. A bolt is magic missile, and a blast is a fireball.
      basis: supplied
      value: >-
        if(described.spell == 'none', described.missile,
           described.spell.area > 0, 'fireball', 'magic-missile')
      sheet: ranged_attack != 'none'
    ranged_kind:
      type: word
      values: [none, bow, thrown, engine, spell]
      about: Bows lose accuracy with range and can Volley. Engines can Bombard.
      basis: supplied
      value: >-
        table.ranged_attacks(ranged_attack).kind
        else if(described.missile == 'none' and not is_stated(max_range), 'none',
                described.missile.siege > 0, 'engine', 'bow')
      sheet: false
    min_range:
      type: int
      min: 0
      about: The shortest shot, in squares. The text gives none, even for an engine.
      basis: supplied
      value: table.ranged_attacks(if(ranged_kind == 'engine', 'siege-engine', ranged_attack)).nearest else 1
      sheet: min_range > 1
    max_range:
      type: int
      min: 0
      about: >-
        The longest shot, in squares. An unlisted engine has one for each 50 m of range, within the
        printed 3 to 8, and any other unlisted missile one for each 25 m past 100.
      basis: supplied
      value: >-
        if(ranged_kind == 'none', 0,
           if(has(feats, 'far-shot'), table.ranged_attacks(ranged_attack).far_shot,
              table.ranged_attacks(ranged_attack).farthest)
           else if(ranged_kind == 'engine',
                   clamp(round(described.missile.range / 50), 3, table.ranged_attacks('siege-engine').farthest),
                   max(1, floor((described.missile.range - 100) / 25))))
        + if(caster_level >= (table.spells(ranged_attack).farther_at else caster_level + 1), 1, 0)
      sheet: max_range > 0
    member_ranged_attack:
      about: The member's bonus with a missile. It is his melee bonus unless stated.
      basis: base-game
      value: member_attack
      sheet: member_ranged_attack != member_attack
    member_ranged_damage:
      type: dice
      about: The damage of a missile or spell. A stated member_damage serves for these too.
      basis: base-game
      value: >-
        if(ranged_kind == 'none', 0,
           term.casts and (is_stated(caster_level) or not is_stated(member_damage)), term.spell_dice,
           is_stated(member_damage) or ranged_attack == 'none', member_damage,
           (table.ranged_attacks(ranged_attack).damage else term.die_for(described.missile.power))
           + described.quality.bonus)
      sheet: max_range > 0
    ranged_damage:
      min: 0
      about: The unit HP that one hit from afar takes, or that a hundred casters do.
      basis: printed
      value: >-
        if(ranged_kind == 'none', 0,
           is_stated(unit_damage) and not term.casts and not is_stated(member_ranged_damage), unit_damage,
           max(1, mean(member_ranged_damage)))
      sheet: max_range > 0
    caster_level:
      type: int
      min: 1
      about: The level at which it casts.
      basis: supplied
      value: max(1, described.level)
      sheet: term.casts
    spell_radius:
      min: 0
      about: The radius of its spell, in feet.
      basis: supplied
      value: >-
        if(ranged_attack == 'fireball' and described.spell.area > 0, round(described.spell.area / 0.3),
           table.spells(ranged_attack).radius else 0)
      sheet: spell_radius > 0
    spell_targets:
      type: int
      min: 1
      about: The men that one caster's spell can catch.
      basis: printed
      value: >-
        table.targets_in_cone(table.spells(ranged_attack).cone) else table.targets_in_radius(spell_radius)
      sheet: term.casts
    spell_dc:
      about: 10, the spell's level, and the least ability modifier that can cast it. Magic missile has none.
      basis: base-game
      value: >-
        if(ranged_attack == 'magic-missile', 0,
           10 + floor(1.5 * table.spells(ranged_attack).spell_level) else 0)
      sheet: spell_dc > 0

pipelines:
  spell:
    - id: reflex_save
      roll_name: a Reflex save
      about: A Reflex save halves an area spell. No spell needs an attack roll.
      basis: base-game
      when: spell_dc > 0
      actor: target
      target: actor
      stage: test
      dice: d20 + reflex + term.shaken_penalty(actor)
      at_least: target.spell_dc
    - id: damage
      roll_name: damage
      about: >-
        Damage is scaled by the number of casters, and can take no greater share of the target
        than the men that their spells can catch.
      basis: printed
      let:
        each: if(option.roll_damage, roll(member_ranged_damage), ranged_damage)
        cast: >-
          step.damage.each * term.casting_share
          * term.noble_share * if(step.reflex_save.success, 0.5, 1)
        cap: target.unit_hp * term.numbers(actor) * spell_targets / target.count
        points: min(step.damage.cast, step.damage.cap)
    - {id: suffer, call: suffer, with: {points: step.damage.points}}
