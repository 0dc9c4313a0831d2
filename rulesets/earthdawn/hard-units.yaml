module: hard-units
about: The numbers of walls, ships, siege engines and great beasts.
needs: [strength, maneuverability]
provides: [hard, soft, beast, crewed, defense, critical, derelict, destroyed, term.hull_share, term.hull_defense]

tables:
  hulls:
    about: The tower and ram are printed, and a building is a tower that cannot move.
    basis: supplied
    columns: [maneuverability, defense, armor, critical, derelict, destroyed, cargo, ramming]
    rows:
      tower: [4, 8, 7, 18, 63, 70, 50, 0]
      ram: [5, 8, 7, 19, 63, 75, 0, 15]
      building: [4, 8, 7, 18, 63, 70, 0, 0]
      gate: [4, 10, 13, 20, 80, 90, 0, 0]
      wall: [4, 12, 20, 25, 120, 135, 0, 0]
      ship: [10, 10, 13, 18, 63, 70, 100, 25]
  fits:
    about: The armor of a tower or ram, by what covers it.
    basis: printed
    rows: {bare: 7, hides: 13, iron: 20}
  armaments:
    about: The Firepower of a war tower's eight weapons.
    basis: printed
    columns: [attack, damage, siege]
    rows:
      flame-cannons: [25, 20, true]
      firebolt-ballistae: [25, 25, true]
      ballistae: [25, 14, true]
      longbows: [25, 30, false]
  ram_carriers:
    about: A ram's step, by who carries it.
    basis: printed
    rows: {orks: 15, horses: 18, thundras: 24, dyres: 28}

terms:
  hull_armor:
    about: The armor of a hull, by its fit or its kind.
    value: >-
      if(is_stated(fit), table.fits(fit),
         table.hulls(described.structure).armor
         else if(described.structure == 'none', table.hulls(hull).armor,
                 round(1.5 * described.structure.protection)))
  hauled:
    of: [full_speed]
    about: A tower loses a step of Speed for every 11 points of Strength that its haulers lack.
    basis: printed
    value: >-
      if(undermanned, 0,
         hull == 'tower', max(0, full_speed - floor(max(0, 66 - hauling_strength) / 11)), full_speed)
  soft_blow:
    about: The attack is a soft unit's, or a crew's with hand missiles or stones.
    basis: supplied
    value: not hard or crewed and (order == 'drop-stones' or order == 'shoot' and not siege_weapons)
  hull_share:
    about: Half of a soft blow tells against a hard unit, or three quarters if it breaks timber. Siege shot all does.
    basis: printed
    value: >-
      if(not term.soft_blow or order == 'shoot' and siege_weapons, 1,
         order != 'shoot' and order != 'drop-stones' and breaks_timber and target.wooden, 0.75, 0.5)
  hull_defense:
    about: A hard unit is hit on its bracketed figure, less 1 for each Critical hit.
    basis: printed
    value: max(1, target.defense - target.hampered + term.target_stance)
  boarders:
    about: The enemy who has come aboard it, or aboard the structure that it is in.
    value: if(inside, inside.boarded_by, boarded_by)

attributes:
  unit:
    beast:
      type: bool
      about: A monster, or a single huge creature.
      basis: supplied
      value: >-
        troops and described.structure == 'none'
        and (has(described.traits, 'monster') or described.build.size >= 2 and described.count == 1)
      sheet: beast
    hard:
      type: bool
      about: A structure or a great beast.
      basis: supplied
      value: >-
        troops and not undermanned
        and (beast or described.structure != 'none'
             or is_stated(critical) or is_stated(derelict) or is_stated(destroyed))
      sheet: hard
    soft:
      type: bool
      about: A body of people or animals.
      basis: printed
      value: troops and not hard
      sheet: false
    crewed:
      type: bool
      about: A hard unit with people in it, who can be boarded.
      basis: printed
      value: hard and not beast
      sheet: false
    hull:
      type: word
      values: [tower, ram, building, gate, wall, ship]
      about: Its row in the table of hulls. An unlisted structure is a building, or a ship if it moves.
      basis: supplied
      value: >-
        if((table.hulls(described.structure).critical else 0) > 0, described.structure,
           described.structure.speed > 0, 'ship', 'building')
      sheet: false
    wooden:
      type: bool
      about: Axes and crushing blows bite deeper into it.
      basis: printed
      value: described.structure.wooden > 0
      sheet: wooden
    fit:
      type: word
      values: [bare, hides, iron]
      about: What covers a tower or ram.
      basis: printed
      value: "'bare'"
      sheet: is_stated(fit)
    defense:
      type: int
      min: 1
      about: The difficulty of hitting it, and its step against flanking. The bracketed figure.
      basis: printed
      value: if(crewed and not is_stated(maneuverability), table.hulls(hull).defense, maneuverability)
      sheet: hard
    critical:
      type: int
      min: 1
      about: The damage in one blow that makes a Critical hit. A beast has 12, and 1 for every two levels.
      basis: supplied
      value: if(beast, 12 + floor(described.level / 2), table.hulls(hull).critical)
      sheet: hard
    derelict:
      type: int
      min: 1
      about: The damage that puts it out of action. A beast has 3 for each man that it is worth.
      basis: supplied
      value: if(beast, 3 * strength + 10 * described.build.size, table.hulls(hull).derelict)
      sheet: hard
    destroyed:
      type: int
      min: 1
      about: The damage that wrecks or kills it. Off the table of hulls, a ninth more than Derelict.
      basis: supplied
      value: if(beast or is_stated(derelict), round(derelict * 10 / 9), table.hulls(hull).destroyed)
      sheet: hard
    cargo:
      type: int
      min: 0
      about: What it can carry. No rule reads it.
      basis: printed
      value: table.hulls(hull).cargo
      sheet: cargo > 0
    carriers:
      type: word
      values: [orks, horses, thundras, dyres]
      about: Who carries a ram.
      basis: printed
      value: "'orks'"
      sheet: hull == 'ram'
    ramming:
      type: int
      min: 0
      about: Its step for both attack and damage when it rams.
      basis: printed
      value: if(hull == 'ram', table.ram_carriers(carriers), table.hulls(hull).ramming)
      sheet: ramming > 0
    hauling_strength:
      type: int
      min: 0
      about: The Strength steps of those who move a tower or ram. Enough, unless stated.
      basis: printed
      value: if(hull == 'tower', 66, hull == 'ram', ramming, 0)
      sheet: hauling_strength > 0
    undermanned:
      type: bool
      about: A ram with less Strength than its step, which neither moves nor shelters its crew.
      basis: printed
      value: hull == 'ram' and hauling_strength < ramming
      sheet: undermanned
    armament:
      type: word
      values: [none, flame-cannons, firebolt-ballistae, ballistae, longbows]
      about: A war tower's weapons.
      basis: printed
      value: >-
        if(hull != 'tower', 'none', described.missile == 'ballista', 'ballistae',
           described.missile == 'longbow', 'longbows', 'none')
      sheet: armament != 'none'
    siege_weapons:
      type: bool
      about: Its Firepower does full damage to a hard unit.
      basis: supplied
      value: >-
        table.armaments(armament).siege
        else described.missile.siege > 0 or crewed and described.missile == 'none'
      sheet: siege_weapons and firers > 0
    breaks_timber:
      type: bool
      about: Has axes, picks, or great horns and feet.
      basis: supplied
      value: described.weapon.hews > 0 or described.mount.power >= 5 or described.build.size >= 2
      sheet: breaks_timber and soft and any(their_side, it.wooden)
    has_melee:
      type: bool
      about: Can strike at close quarters. A structure that cannot ram has only its boarding fight.
      basis: supplied
      value: not crewed or ramming > 0 or is_stated(melee_attack)
      sheet: false
    aims_at_haulers:
      type: bool
      about: Attacks the creatures that draw a war tower, while any are left.
      basis: printed
      sheet: aims_at_haulers
    topples:
      type: bool
      about: The referee rules that this war tower, if destroyed, falls on its attackers.
      basis: supplied
      sheet: topples
    garrisoned:
      type: bool
      about: Other units begin the battle inside it.
      value: hard and any(our_side, it.troops and it.inside == actor)
      bookkeeping: true
    crew_damage:
      type: int
      about: Damage that boarders have done to its crew.
      state: true
      harm: true
    losses_aboard:
      type: int
      about: Those of its Losses that its crew took, which cost no Maneuverability as Critical hits do.
      bookkeeping: true
    hauler_damage:
      type: int
      about: Damage done to its haulers since one last fell.
      state: true
      harm: true
    boarded_by: {type: unit, about: The enemy who last came aboard., state: true}
