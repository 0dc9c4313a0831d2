module: units
about: The numbers of an AD&D unit, and how they follow from a description.
needs: [hit_dice, table.fighter_thac0, table.armors, table.weapons, table.missiles]
provides: [thac0, armor_class, hit_points, damage, attacks, frontage, surround, perch, term.walls]

terms:
  monstrous:
    about: It has the monster trait.
    value: has(described.traits, 'monster')
  is_a_crew: perch > 0
  oversize:
    about: The steps by which it is larger than a man.
    value: max(0, described.build.size)
  faces_large_foes:
    about: The enemy has creatures larger than a man.
    value: any(their_side, it.bulk > 0)
  goblin_sized:
    about: A small monster of level 0 has 1-1 hit dice.
    basis: supplied
    value: class == 'monster' and described.level == 0 and described.build.size < 0
  dice_rank:
    about: Hit dice as the monsters' table reads them, where a bonus or penalty is part of a die.
    basis: base-game
    value: max(0, hit_dice + clamp(hit_dice_bonus, -1, 1) / 10)
  troop_hit_points:
    about: A d8 for each hit die, or a d4 for casters. Half a die is a d4. With none, a man has d6 and a monster d4.
    basis: base-game
    value: >-
      if(hit_dice < 1, dice(1, if(class == 'monster' or hit_dice > 0, 4, 6)),
         dice(floor(hit_dice), table.hit_die(if(class == 'magic-user', class, 'monster'))))
      + hit_dice_bonus
  own_hit_points:
    about: A hero has the mean for his class, and a lone monster the most that it could roll.
    basis: supplied
    value: >-
      round(max(0.5, hit_dice) * if(term.monstrous, table.hit_die('monster'), (table.hit_die(class) + 1) / 2))
      + hit_dice_bonus
  die_with_mean:
    of: [power]
    about: Damage for a weapon that the tables lack.
    basis: supplied
    value: dice_with_mean(max(1, power))
  melee_bonus:
    about: Quality adds its bonus to damage, and size adds 2 a step above a man's.
    basis: supplied
    value: described.quality.bonus + 2 * term.oversize
  walls:
    of: [who]
    about: The height of the structure that somebody crews or garrisons.
    value: max(who.perch, who.inside.perch, who.with.perch, who.with.inside.perch)

attributes:
  unit:
    class:
      type: word
      values: [fighter, cleric, magic-user, thief, monster]
      about: Whose attack table it uses. Clawed troops, and those not of a man's size, are monsters.
      basis: base-game
      value: >-
        if(term.monstrous, 'monster',
           described.spell != 'none', 'magic-user',
           troops and (described.build.size != 0 or described.weapon == 'claws'), 'monster',
           'fighter')
    hit_dice: if(term.goblin_sized, 1, described.level)
    hit_dice_bonus:
      type: int
      about: The 1 of 4+1 hit dice, or the -1 of 1-1.
      basis: base-game
      value: if(term.goblin_sized and not is_stated(hit_dice), -1, 0)
      sheet: hit_dice_bonus != 0
    under_one_die:
      type: bool
      about: So weak that a fighter attacks it once for each of his levels.
      basis: base-game
      value: term.dice_rank < 1
      sheet: under_one_die
    thac0:
      type: int
      about: The d20 that hits armor class 0.
      basis: base-game
      value: >-
        if(class == 'fighter', table.fighter_thac0(hit_dice),
           class == 'cleric', table.cleric_thac0(hit_dice),
           class == 'magic-user', table.magic_user_thac0(hit_dice),
           class == 'thief', table.thief_thac0(hit_dice),
           table.monster_thac0(term.dice_rank))
    hit_bonus:
      type: int
      about: Added to the d20. It is the quality of the arms, less 1 for troops below regular.
      basis: supplied
      value: described.quality.bonus + clamp(described.training.skill, -1, 0)
      sheet: hit_bonus != 0
    armor_class:
      type: int
      about: Lower is better. Each step of size above a man's is worth 2.
      basis: base-game
      value: >-
        (table.armors(described.armor).armor_class
         else table.armors('none').armor_class - round(described.armor.protection))
        - described.shield - 2 * term.oversize
    armor_type:
      type: int
      min: 0
      max: 10
      about: What it wears, from 2 to 10, or 0 for a hide against which no weapon is adjusted.
      basis: base-game
      value: >-
        if(term.monstrous or described.weapon == 'claws', 0,
           max(2, (table.armors(described.armor).armor_type else 10 - round(described.armor.protection))
                  - described.shield))
      sheet: option.weapon_vs_armor
    hit_points:
      type: dice
      about: One man's hit points.
      basis: base-game
      value: if(hero or term.monstrous, term.own_hit_points, term.troop_hit_points)

    weapon_name:
      type: word
      about: Its line in the tables of weapons, such as morning-star.
      basis: base-game
      value: table.weapon_names(described.weapon) else described.weapon
    damage:
      type: dice
      about: The damage of one hit.
      basis: base-game
      value: (table.weapons(weapon_name).small else term.die_with_mean(described.weapon.power)) + term.melee_bonus
    damage_vs_large:
      type: dice
      about: The same against foes larger than a man. A stated damage serves for both.
      basis: base-game
      value: if(is_stated(damage), damage, table.weapons(weapon_name).large + term.melee_bonus else damage)
      sheet: term.faces_large_foes
    attacks:
      min: 0
      max: 1000
      about: One man's attacks a round. Big creatures claw twice, and a lone monster strikes once for two hit dice.
      basis: base-game
      value: >-
        if(class == 'fighter', table.fighter_attacks(hit_dice),
           term.monstrous, max(2, floor(hit_dice / 2)),
           described.weapon == 'claws' and term.oversize > 0, 2,
           1)
    attacks_vs_weak:
      min: 0
      max: 1000
      about: Attacks against creatures under one hit die. Stated attacks serve for both.
      basis: base-game
      value: if(class == 'fighter' and not is_stated(attacks), max(attacks, floor(hit_dice)), attacks)
      sheet: attacks_vs_weak != attacks and any(their_side, it.under_one_die)
    extra_attacks:
      min: 0
      max: 1000
      about: Attacks in melee with a second kind of damage, such as a troll's bite or a war mount's.
      basis: supplied
      value: if(described.mount.power >= 4, 1, 0)
      sheet: extra_attacks > 0
    extra_damage:
      type: dice
      about: The damage of those attacks.
      basis: supplied
      value: if(described.mount.power >= 4, term.die_with_mean(described.mount.power - 0.5), damage)
      sheet: extra_attacks > 0

    missile_name:
      type: word
      about: Its line in the tables of missiles, such as heavy-crossbow.
      basis: base-game
      value: table.weapon_names(described.missile) else described.missile
      sheet: missile_name != 'none'
    missile_damage:
      type: dice
      about: The damage of one missile. A stated damage serves for missiles too.
      basis: base-game
      value: >-
        if(is_stated(damage) or missile_name == 'none', damage,
           (table.missiles(missile_name).small else term.die_with_mean(described.missile.power))
           + described.quality.bonus)
      sheet: missile_name != 'none'
    missile_damage_vs_large:
      type: dice
      about: The same against foes larger than a man.
      basis: base-game
      value: >-
        if(is_stated(damage) or is_stated(missile_damage), missile_damage,
           table.missiles(missile_name).large + described.quality.bonus else missile_damage)
      sheet: missile_name != 'none' and term.faces_large_foes
    shots:
      min: 0
      max: 1000
      about: One man's shots a round. Stated attacks serve for shots too.
      basis: base-game
      value: >-
        if(is_stated(attacks) or missile_name == 'none', attacks,
           table.missiles(missile_name).shots else described.missile.rate)
      sheet: missile_name != 'none'
    range_increment:
      min: 1
      about: Metres of short range. Medium is as much again, and the rest is long.
      metres: true
      basis: base-game
      value: max(1, round(0.9144 * table.missiles(missile_name).increment else missile_range / 3))
      sheet: missile_name != 'none'

    castings:
      type: int
      min: 0
      about: The spells that each caster has left. A monster breathes three times.
      basis: supplied
      value: if(described.spell == 'none', 0, term.monstrous, 3, max(1, floor(hit_dice / 3)))
      sheet: described.spell != 'none'
    spell_damage:
      type: dice
      about: What a spell does to each victim.
      basis: supplied
      value: >-
        dice(max(1, ceil(hit_dice / table.spells(described.spell).levels)), table.spells(described.spell).die)
        else term.die_with_mean(described.spell.power)
      sheet: described.spell != 'none'
    spell_needs:
      type: int
      about: The d20 that makes a spell tell, whatever the armor.
      basis: supplied
      value: table.spells(described.spell).needs else table.spells('blast').needs
      sheet: described.spell != 'none'
    men_caught:
      type: int
      min: 1
      about: One spell's victims, a man for each metre across its area.
      basis: supplied
      value: max(1, 2 * described.spell.area)
      sheet: described.spell != 'none'

    frontage:
      type: int
      min: 1
      about: The most who can fight one foe at once, however long the contact.
      basis: supplied
      value: max(1, count)
      sheet: frontage < count
    reach_in_ranks:
      type: int
      min: 1
      about: The ranks that can strike to the front.
      basis: supplied
      value: if(mounted, 1, table.fighting_ranks(described.weapon.reach))
      sheet: count > 1 and reach_in_ranks > 1
    surround:
      type: int
      min: 1
      about: How many foes of its own size can reach one of its men.
      basis: base-game
      value: 6
      sheet: count < 20 or is_stated(surround)
    surround_step:
      type: int
      about: How many more can for each step that they are smaller. A stated surround holds for all.
      basis: supplied
      value: if(is_stated(surround), 0, 2)
      sheet: false
    bulk:
      about: Steps of size from a man's.
      basis: supplied
      value: described.build.size
      sheet: bulk != 0
    perch:
      min: 0
      about: The height in metres of the structure that it crews.
      basis: supplied
      value: described.structure.height
      sheet: perch > 0

  place:
    narrows:
      min: 0
      max: 0.95
      about: The share of the men in contact who cannot strike here, which is the share of pace lost.
      basis: supplied
      value: clamp(1 - described.terrain.pace, 0, 0.95)
    missile_cover:
      about: Taken off the d20 of those who shoot into it.
      basis: supplied
      value: 4 * described.terrain.cover
    high_ground:
      type: bool
      about: It stands above the plain.
      basis: supplied
      value: described.terrain.high > 0
