# One attack. A single roll stands for every man who can strike, and all their hits do the same damage.
options:
  die_sides:
    default: 10
    min: 2
    max: 100
    about: The sides of the one die that every roll uses.
    basis: printed
  hero_defense:
    default: bare
    values: [bare, rolled]
    about: Whether a hero takes his bare skill off an attack, as in the example, or rolls as a unit does.
    basis: printed
  scale_factor:
    default: 60
    min: 1
    about: What each step of game scale multiplies or divides damage by.
    basis: printed
  crowd:
    default: 4
    min: 1
    about: The most hits that one attack can land on a hero.
    basis: supplied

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
      values: [none, limb, joint, thorax, head]
      about: The location that it always aims for.
      basis: printed
      sheet: called_shot != 'none'
    location:
      type: word
      values: [none, limb, joint, thorax, head]
      about: The location that this declaration aims for.
      basis: printed
      value: called_shot
      state: true
    modifier:
      type: int
      about: The referee's modifier to this declaration's roll.
      basis: printed
      state: true
    aimed:
      type: bool
      about: Takes twice as long over this volley, to aim.
      basis: supplied
      state: true
    volleys:
      type: int
      min: 1
      about: Volleys still to come in this declaration.
      basis: supplied
      value: 1
      state: true
    shooting: {type: bool, about: The attack in hand is with missiles., basis: supplied, state: true}
    loosed: {type: bool, about: Has shot in this scene., basis: supplied, state: true}
    striking: {type: unit, about: Whom it is about to strike in melee., basis: supplied, state: true}
  battle:
    arrows_flew: {type: bool, about: Somebody has shot in this scene., basis: supplied, state: true}
    blows_fell: {type: bool, about: Somebody strikes in this scene., basis: supplied, state: true}

terms:
  die:
    about: The die that every roll uses.
    basis: printed
    value: dice(1, option.die_sides)
  in_range:
    about: Close enough to shoot the target.
    basis: supplied
    value: missile_range > 0 and distance(actor, target) <= missile_range
  casting:
    about: The attack in hand is a spell.
    basis: supplied
    value: shooting and described.missile == 'none' and described.spell != 'none'
  verb:
    about: The narration's word for this attack.
    basis: supplied
    value: if(term.casting, 'blast', shooting, 'shoot', 'attack')
  at:
    about: The narration needs "at" after its verb.
    basis: supplied
    value: shooting and not term.casting
  may_parry:
    about: The target can defend, as it cannot against missiles, or when surprised or unconscious.
    basis: supplied
    value: not shooting and target.defense_level > 0 and not target.surprised and term.up(target)
  bare_defense:
    about: The target defends without a roll.
    basis: printed
    value: target.hero and option.hero_defense == 'bare'
  landed:
    of: [hits]
    about: Only so many can get at a hero, and it takes several hits to count as one on a monster.
    basis: supplied
    value: if(target.hero, min(hits, option.crowd), ceil(hits / target.worth))

pipelines:
  volley:
    - id: shoot
      when: target.fighting and term.in_range and not term.body.pressed
      do:
        - {id: nock, set: {shooting: true, loosed: true, battle.arrows_flew: true}}
        - {id: attack, when: not follows, call: attack}
        - {id: let_fly, set: {shooting: false, hidden: false, follows: false, leading: nobody, joined: 0}}

  engage:
    - id: find_opponent
      about: A unit that did not reach its target fights whoever it did meet.
      basis: supplied
      target: opponent(actor, if(target.fighting, target, nobody))
      do:
        - id: cross_swords
          when: target.fighting
          set: {striking: target, target.assailed_by: actor, target.pressed: true, battle.blows_fell: true}

  attack:
    - {id: with_missiles, when: order == 'shoot' and not striking, set: {shooting: true}}
    - id: as_one
      say:
        - when: joined > 0 and target == leading
          text: "{actor} {actor|is|are} joined in the {shooting|volley|attack} by {joined} more of their kind."
    - id: guard
      about: Powers that protect the target hinder the attack and stop damage.
      basis: printed
      actor: target
      let: {ward: modifiers(ward)}
    - id: hit
      about: The attack is an ability attempt, with what the heroes add.
      basis: printed
      stage: borigon.attempt
      level: >-
        if(shooting, missile_level, attack_level) - step.guard.ward
        + modifiers(attack) + modifiers(awareness) + modifiers(blessing)
    - id: suppression_to_defend
      about: A badly suppressed unit must get free of its suppression to defend itself.
      basis: printed
      when: term.may_parry and target.suppression >= option.cower_at and not target.fearless
      actor: target
      target: actor
      stage: test
      dice: term.die
      at_most: term.hold_number
    - id: defense
      about: In melee the defense is an ability attempt too.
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
      about: The defense's success comes off the attack's. Results of -1 and -2 hit in part.
      basis: printed
      let:
        success: step.hit.success - step.defense.margin - step.bare_skill.level
        share: table.shares(step.result.success) else 0
        hits: >-
          if(step.result.share == 0, 0, hero, term.able,
             round((term.able + if(target == leading, joined, 0)) * step.result.share))
      say:
        - when: step.result.hits == 0 and shooting
          text: "{actor} {term.casting|cast|shoot}{actor|s|} at {target} and {actor|misses|miss}."
        - when: (table.shares(step.hit.success) else 0) > 0 and step.result.share == 0
          text: "{actor} {actor|attacks|attack}, but {target} {target|parries|parry}."
        - when: step.result.hits == 0
          text: "{actor} {actor|fails|fail} to land a blow on {target}."
    - id: repeat_hits
      about: On a full success a d10 gives the percentage of hits that fall on men already hit.
      basis: printed
      when: troops and step.result.share == 1 and step.result.hits > 0
      stage: borigon.repeats
      hits: step.result.hits
    - id: hit_location
      about: One location serves for every hit.
      basis: printed
      when: step.result.hits > 0
      stage: borigon.locate
      called: location
    - id: protection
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
          if(shooting, missile_damage, weapon_damage + damage_capacity)
          + max(0, step.result.success) + modifiers(damage)
        dealt: step.damage.full * if(hero, step.result.share, 1) * pow(option.scale_factor, scale - target.scale)
        protection: step.protection.total
        through: max(0, step.damage.dealt - step.damage.protection)
        wound: wound_from(step.damage.through, step.hit_location.location)
      say:
        - when: step.damage.wound == 'none' and shooting
          text: "{actor} {term.verb}{actor|s|}{term.at| at|} {target}, but {actor|does|do} no harm."
        - when: step.damage.wound == 'none'
          text: "{actor} {actor|hits|hit} {target}, but nothing gets through."
    - id: for_the_line
      when: broad and target == leading
      set:
        hit_rate: step.damage.hits / max(1, term.able + joined)
        wound_dealt: step.damage.wound
        wound_site: step.hit_location.location
    - {id: wounding, when: step.damage.wound != 'none', call: wounding}
    - suppress
    - {id: seen, set: {shooting: false, hidden: false, target.hidden: false, target.attacked: true}}

charts:
  hit_chance:
    about: The chance, in percent, of a full success against a target that does not defend.
    rows: {label: Level, values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12]}
    columns: {label: Modifier, values: [-7, -5, -3, -1, 0, 2]}
    value: 100 * (1 - chance(term.die, chart.row + chart.column + 1))
