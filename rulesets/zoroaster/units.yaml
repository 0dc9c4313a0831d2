module: units
about: The numbers of a unit, from its average member in d20 terms to the battlefield figures that follow.
needs: [champion, mounted, flies, structure, unit_types, leader_charisma]
provides: [single, stronghold, unit_class, battle, unit_hp, unit_ab, size_modifier, unit_ac, move, unit_damage]

split: {at: 1000, parts: full}

tables:
  size_rules:
    about: What a unit can do with this many men standing.
    basis: printed
    columns: [attack, extra_hits, damage]
    rows:
      0: [-8, false, 0]
      10: [-8, false, 0.5]
      20: [-8, false, 1]
      21: [-4, false, 1]
      50: [0, true, 1]
  feats:
    about: What feats add to attack, to AC and to speed in feet. The last four have rules of their own.
    basis: base-game
    columns: [attack, armor, feet]
    rows:
      weapon-focus: [1, 0, 0]
      greater-weapon-focus: [1, 0, 0]
      dodge: [0, 1, 0]
      two-weapon-defense: [0, 1, 0]
      dash: [0, 0, 5]
      fast-movement: [0, 0, 10]
      cleave: [0, 0, 0]
      great-cleave: [0, 0, 0]
      mounted-combat: [0, 0, 0]
      far-shot: [0, 0, 0]
  weapon_dice:
    about: The damage of a man-sized weapon.
    basis: base-game
    rows: {unarmed: d3, dagger: d4, club: d6, mace: d8, axe: d8, sword: d8, spear: d8, pike: d8,
           lance: d8, polearm: d10, greatsword: 2d6, claws: d6}
  mounts:
    about: The hit points and speed of a light and a heavy warhorse, a wolf and a hippogriff.
    basis: base-game
    columns: [hp, feet]
    rows: {none: [0, 0], horse: [22, 60], warhorse: [30, 50], beast: [13, 50], flyer: [25, 100]}

terms:
  bulk:
    about: The steps by which it is larger than a man.
    value: max(0, described.build.size)
  strength:
    about: The Strength modifier. It grows with size, and with a champion's level.
    basis: supplied
    value: if(described.build.size < 0, 0, 1 + 4 * term.bulk) + if(champion, floor(term.level / 4), 0)
  die_for:
    of: [power]
    about: The dice for a weapon that no table lists, from its mean harm.
    basis: supplied
    value: dice_with_mean(max(1, power))
  size_for_rules:
    about: A structure is worked as well by the last of its crew as by all of it.
    basis: supplied
    value: if(structure, count, standing)

attributes:
  unit:
    # What kind of thing it is. Its types, which decide its Morale, are in morale.yaml.
    single: {type: bool, about: One champion alone., basis: supplied, value: champion and count == 1, sheet: false}
    stronghold:
      type: bool
      about: A structure that stays where it is, and fights in a step of its own.
      basis: supplied
      value: structure and described.structure.speed == 0
      sheet: stronghold
    floats:
      type: bool
      about: Enters rivers without a roll.
      basis: supplied
      value: described.structure == 'ship'
      sheet: floats
    unit_class:
      type: word
      values: [noble, cavalry, fighter, militia]
      about: The step of the combat sequence in which it strikes.
      basis: supplied
      value: >-
        if(champion or has(unit_types, 'noble'), 'noble',
           has(unit_types, 'cavalry'), 'cavalry',
           has(unit_types, 'fighter') or has(unit_types, 'imperial-monk')
           or has(unit_types, 'enlightened-monk'), 'fighter',
           has(unit_types, 'veteran') and not has(unit_types, 'militia') and not has(unit_types, 'levy'),
           'fighter',
           'militia')
    feats:
      type: words
      values: [weapon-focus, greater-weapon-focus, dodge, two-weapon-defense, dash, fast-movement,
               cleave, great-cleave, mounted-combat, far-shot]
      about: Veteran riders have Mounted Combat, elite foot and champions Cleave, and from level 4 Great Cleave.
      basis: supplied
      value: >-
        words(if(mounted and term.skill > 0, 'mounted-combat', 'none'),
              if(champion or term.skill > 1 and not mounted, 'cleave', 'none'),
              if(champion and term.level >= 4, 'great-cleave', 'none'))
      sheet: size(feats) > 0

    # The average member.
    member_hp:
      min: 1
      about: A d8 and 1 for each level. Champions have more, and so do large creatures.
      basis: supplied
      value: >-
        max(3, floor(term.level * (5.5 + 2 * term.bulk) + if(champion, term.level + 4.5, 0)))
    mount_hp:
      min: 0
      about: The hit points of one mount.
      basis: base-game
      value: table.mounts(described.mount).hp else round(7 * described.mount.power)
      sheet: mount_hp > 0
    member_attack:
      about: Level, Strength, size and the quality of the arms. Raw troops lose 1 or 2.
      basis: supplied
      value: term.level + term.strength - described.build.size + described.quality.bonus + min(0, term.skill)
    dexterity_bonus:
      min: 0
      about: The part of its AC that is lost when flat-footed. Seasoned and small troops have some.
      basis: supplied
      value: >-
        min(max(0, term.skill) + if(described.build.size < 0, 1, 0) + if(hero, 1, 0),
            max(1, 8 - described.armor.protection))
      sheet: dexterity_bonus > 0
    member_ac:
      about: 10, armor, a heavy shield's 2, Dexterity and size. A large creature's hide adds 4 a step.
      basis: base-game
      value: >-
        10 + described.armor.protection + if(described.shield, 2, 0) + dexterity_bonus
        - described.build.size + 4 * term.bulk + max(0, described.quality.bonus - 1)
    member_move:
      min: 0
      about: Speed in feet.
      basis: base-game
      value: >-
        if(structure, 10 * round(described.structure.speed),
           mounted, table.mounts(described.mount).feet else 10 * round(0.75 * described.mount.speed),
           10 * round(1.1 * described.build.speed) * if(flies, 2, 1))
    member_damage:
      type: dice
      about: The weapon, Strength and quality, and a d8 for each step of size. A ram does 3d6.
      basis: base-game
      value: >-
        if(described.structure == 'ram', 3d6,
           (table.weapon_dice(described.weapon) else term.die_for(described.weapon.power))
           + dice(term.bulk, 8) + term.strength + described.quality.bonus)
    reflex:
      about: The Reflex save, which halves an area spell.
      basis: base-game
      value: floor(term.level / 3) + dexterity_bonus

    # Its commander.
    battle:
      about: The Battle skill of a hero, or of a unit's commander.
      basis: supplied
      value: if(hero, term.level + 3 + leader_charisma, leader, leader.battle, 4 + 2 * term.skill)
    lieutenant_general:
      type: int
      min: 0
      about: Ranks of Lieutenant General. As General he can direct one unit a turn for each.
      basis: supplied
      value: side.units_fielded
      sheet: side.general == actor
    moves_first:
      type: bool
      about: Whether, as General, he takes the first turn when the choice is his.
      basis: supplied
      value: true
      sheet: not moves_first
    tumble:
      about: The Tumble skill, for a long Great Cleave.
      basis: supplied
      value: dexterity_bonus
      sheet: has(feats, 'great-cleave')

    # The battlefield figures.
    unit_hp:
      min: 0.001
      about: >-
        A hundredth of all its members' and mounts' hit points. Mounted Combat doubles a mount's.
        A champion keeps all of his own, and a structure adds 3 for each point of protection.
      basis: printed
      value: >-
        (member_hp + mount_hp * if(has(feats, 'mounted-combat'), 2, 1)) * count / if(champion, 1, 100)
        + 3 * described.structure.protection
      when_stated: stated * count / max(1, stated_for)
    unit_ab:
      about: The member's attack bonus and 8, before the size modifier.
      basis: printed
      value: member_attack + 8 + table.feats(feats).attack
    size_modifier:
      about: What its numbers add to its attacks.
      basis: printed
      value: if(champion, 0, table.size_rules(term.size_for_rules).attack)
    unit_ac:
      about: The member's AC. A structure adds its protection.
      basis: printed
      value: member_ac + table.feats(feats).armor + described.structure.protection
    move:
      min: 0
      about: Squares moved in a turn.
      basis: printed
      value: (member_move + table.feats(feats).feet) / 10
    unit_damage:
      min: 0
      about: The unit HP that one hit takes.
      basis: printed
      value: max(1, mean(member_damage))
