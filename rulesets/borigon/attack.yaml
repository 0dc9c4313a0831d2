module: attack
about: One attack. A single roll stands for every man who can strike, and all their hits do the same damage.
needs: [term.able, term.hold_number, modifiers.attack, pipeline.wounding, pipeline.suppress]
provides: [term.die, pipeline.attack]

options:
  die_sides: {default: 10, min: 2, max: 100, about: The sides of the one die that every roll uses., basis: printed}
  hero_defense:
    default: bare
    values: [bare, rolled]
    about: Whether a hero takes his bare skill off an attack, as in the example, or rolls as a unit does.
    basis: printed
  scale_factor: {default: 60, min: 1, about: What a step of game scale multiplies damage by., basis: printed}
  crowd: {default: 4, min: 1, about: The most hits that one attack can land on a hero., basis: supplied}

tables:
  shares:
    about: The share of a full success that each result gives, as inferred from the example. Less is a miss.
    basis: base-game
    rows: {-2: 0.25, -1: 0.5, 0: 1}
  locations:
    about: Where a blow lands, by the lowest face of a d10.
    basis: printed
    rows: {1: limb, 6: joint, 7: thorax, 10: head}

attributes:
  unit:
    called_shot:
      type: word
      values: &locations [none, limb, joint, thorax, head]
      about: The location that it always aims for.
      basis: printed
      sheet: called_shot != 'none'
    location: {type: word, values: *locations, about: Where this declaration aims., value: called_shot, state: true}
    modifier: {type: int, about: The referee's modifier to this declaration's roll., state: true}
    aimed: {type: bool, about: Takes aim for this volley., state: true}
    volleys: {type: int, min: 1, about: Volleys still to come in this declaration., value: 1, state: true}

terms:
  die:
    about: One roll of the game's die, which has die_sides sides.
    value: dice(1, option.die_sides)
  may_parry:
    about: The target can defend, as it cannot against missiles, or when surprised or unconscious.
    basis: supplied
    value: not input.shooting and target.defense_level > 0 and not target.surprised and term.up(target)
  bare_defense:
    about: The target is a hero, and the option gives him his bare defense.
    value: target.hero and option.hero_defense == 'bare'
  landed:
    of: [hits]
    about: Only so many can get at a hero, and it takes as many hits as a monster is worth to count as one on it.
    basis: supplied
    value: if(target.hero, min(hits, option.crowd), ceil(hits / target.worth))
  # The narration's words.
  casting:
    about: It shoots with a spell, having no missile.
    value: input.shooting and described.missile == 'none' and described.spell != 'none'
  verb:
    about: The account's word for this attack.
    value: if(term.casting, 'blast', input.shooting, 'shoot', 'attack')
  at:
    about: The account says "at" after that word.
    value: input.shooting and not term.casting

pipelines:
  attack:
    about: The actor strikes or shoots, with any fellows from alike units who act on the same roll.
    takes: {shooting: "bool = order == 'shoot'", fellows: "int = 0"}
    gives: {hits_a_man: number, wound: word, location: word}
    do:
      - id: as_one
        when: input.fellows > 0
        say: >-
          {actor} {actor|is|are} joined in the {input.shooting|volley|attack} by {input.fellows} more of their kind.
      - id: guard
        about: Each point of a ward on the target takes 1 off the attack, and stops 1 of damage.
        basis: printed
        actor: target
        let: {ward: modifiers(ward)}
      - id: hit
        roll_name: to hit
        about: The attack's success is its level, with modifiers, less a d10.
        basis: printed
        stage: borigon.attempt
        level: >-
          if(input.shooting, missile_level, attack_level) - step.guard.ward
          + modifiers(attack) + modifiers(awareness) + modifiers(blessing)
      - id: suppression_to_defend
        roll_name: against suppression
        about: At suppression 10, a unit must get free of it to defend itself.
        basis: printed
        when: term.may_parry and target.suppression >= option.cower_at and not target.fearless
        actor: target
        target: actor
        stage: test
        dice: term.die
        at_most: term.hold_number
      - id: defense
        roll_name: to parry
        about: In melee the defense is its level less a d10 too, and only a positive success counts.
        basis: printed
        when: term.may_parry and not step.suppression_to_defend.success and not term.bare_defense
        actor: target
        target: actor
        stage: borigon.margin
        level: defense_level + modifiers(defense) + modifiers(blessing)
      - id: bare_skill
        about: A hero's bare skill is no roll, so no blessing adds to it. Wounds and the referee's modifiers count.
        basis: supplied
        when: term.may_parry and term.bare_defense
        actor: target
        target: actor
        let: {level: "max(0, defense_level + modifiers(defense))"}
      - id: result
        about: The defense's success comes off the attack's. At 0 or more every man hits, at -1 half, at -2 a quarter.
        basis: printed
        let:
          success: step.hit.success - step.defense.margin - step.bare_skill.level
          share: table.shares(step.result.success) else 0
          men: if(step.result.share == 0, 0, term.able + input.fellows)
          hits: if(hero, step.result.men, round(step.result.men * step.result.share))
        say:
          - when: step.result.hits == 0 and input.shooting
            text: "{actor} {term.casting|cast|shoot}{actor|s|} at {target} and {actor|misses|miss}."
          - when: (table.shares(step.hit.success) else 0) > 0 and step.result.share == 0
            text: "{actor} {actor|attacks|attack}, but {target} {target|parries|parry}."
          - {when: step.result.hits == 0, text: "{actor} {actor|fails|fail} to land a blow on {target}."}
      - id: repeat_hits
        roll_name: for men hit twice
        about: On a full success a d10 gives the percentage of hits that fall on men already hit.
        basis: printed
        when: troops and step.result.share == 1 and step.result.hits > 0
        stage: borigon.repeats
        hits: step.result.hits
      - id: hit_location
        roll_name: hit location
        about: One d10 gives the location of every hit, unless it was called.
        basis: printed
        when: step.result.hits > 0
        stage: borigon.locate
        called: location
      - id: protection
        roll_name: protection
        about: Armor on the area struck, damage capacity, other protection and a d10.
        basis: printed
        when: step.result.hits > 0
        actor: target
        target: actor
        let:
          armor: entry(armor_at, step.hit_location.location) else armor_level
          total: step.protection.armor + damage_capacity + other_protection + step.guard.ward + roll(term.die)
      - id: damage
        about: >-
          Weapon, result and, in melee, damage capacity, less the protection. A hero's partial
          success lessens his damage, not his hits.
        basis: printed
        when: step.result.hits > 0
        let:
          hits: term.landed(step.result.hits - step.repeat_hits.hits)
          full: >-
            if(input.shooting, missile_damage, weapon_damage + damage_capacity)
            + max(0, step.result.success) + modifiers(damage)
          dealt: step.damage.full * if(hero, step.result.share, 1) * pow(option.scale_factor, scale - target.scale)
          protection: step.protection.total
          through: max(0, step.damage.dealt - step.damage.protection)
          wound: wound_from(step.damage.through, step.hit_location.location)
        say:
          - when: step.damage.wound == 'none' and input.shooting
            text: "{actor} {term.verb}{actor|s|}{term.at| at|} {target}, but {actor|does|do} no harm."
          - {when: step.damage.wound == 'none', text: "{actor} {actor|hits|hit} {target}, but nothing gets through."}
      - id: outcome
        give: {hits_a_man: "step.damage.hits / max(1, step.result.men)", wound: step.damage.wound,
               location: step.hit_location.location}
      - id: wounding
        when: step.damage.wound != 'none'
        call: wounding
        with: {hits: step.damage.hits, wound: result.wound, location: result.location, shooting: input.shooting}
      - suppress
      - {id: seen, set: {hidden: false}}

charts:
  hit_chance:
    about: The chance, in percent, of a full success against a target that does not defend.
    rows: {label: Level, values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12]}
    columns: {label: Modifier, values: [-7, -5, -3, -1, 0, 2]}
    value: 100 * (1 - chance(term.die, chart.row + chart.column + 1))
