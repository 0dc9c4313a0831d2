module: attack
about: Who strikes, how often, what the d20 must show, and what a hit does. Averages or dice then take the toll.
needs: [thac0, armor_class, damage, attacks, term.attackers, term.front_rank, pipeline.averages, pipeline.rolls]
provides: [pipeline.attack, pipeline.tell_kills, term.averages, term.shooting, term.casting, term.face_needed]

terms:
  averages:
    about: Attacks do their average damage, and no dice are rolled.
    value: option.resolution == 'averages'
  shooting:
    about: The attack is a shot.
    value: order == 'shoot'
  casting:
    about: The shot is a spell.
    value: term.shooting and term.spell_reaches
  crewed:
    about: The target is a structure, whose crew take the losses.
    value: target.perch > 0
  face_needed:
    of: [gap]
    about: The d20 needed for THAC0 less armor class and bonuses. The tables repeat 20 six times.
    basis: base-game
    value: if(gap <= 20, gap, max(20, gap - 5))
  could_ever_hurt:
    of: [who, whom]
    about: Some roll could hit, or a spell is left.
    value: who.castings > 0 or term.face_needed(who.thac0 - whom.armor_class - who.hit_bonus) <= 20
  blow:
    about: The damage of the weapon in use, against a foe of the target's size.
    basis: base-game
    value: >-
      if(term.casting, spell_damage,
         term.shooting, if(target.bulk > 0, missile_damage_vs_large, missile_damage),
         target.bulk > 0, damage_vs_large, damage)
  doubled:
    about: A lance at the charge, or a spear set against the charge that reaches it.
    basis: base-game
    value: >-
      order == 'charge' and mounted and described.weapon == 'lance'
      or term.braced and target.order == 'charge' and target.aim == actor
  rate:
    about: One man's attacks this round. A spell attacks every man that it catches.
    basis: base-game
    value: >-
      if(term.casting, min(men_caught, term.alive(target)),
         term.shooting, shots,
         target.under_one_die, attacks_vs_weak, attacks)

modifiers:
  attack:
    - name: charge
      about: The weight of a charge adds 2.
      basis: base-game
      when: order == 'charge'
      add: 2
    - name: from behind
      about: Blows on the rear, or on fleeing troops, add 2.
      basis: base-game
      when: not term.shooting and (target.routed or aspect(target, actor) == 'rear')
      add: 2
    - name: weapon against armor
      about: How well this weapon does against this type of armor.
      basis: base-game
      when: option.weapon_vs_armor and target.armor_type > 0
      add: term.against_armor(if(term.shooting, missile_name, weapon_name), target.armor_type)
    - name: range
      about: Medium range takes off 2, and long range 5.
      basis: base-game
      when: term.shooting and term.range_penalty > 0
      add: -term.range_penalty
    - name: cover
      about: Trees and field works take 4 off a shot, and a structure 7.
      basis: supplied
      when: term.shooting and term.cover > 0
      add: -term.cover
    - name: parapet
      about: Those who storm a structure from below take off 2.
      basis: supplied
      when: not term.shooting and term.storming
      add: -2
    - name: higher ground
      about: Blows struck from a hill, or from nearer its summit, add 1.
      basis: supplied
      when: >-
        terrain.high_ground and not term.shooting
        and (not target.terrain.high_ground or term.nearer_summit(actor, target))
      add: 1
    - name: ambush
      about: The first attack out of hiding adds 2.
      basis: supplied
      when: hidden
      add: 2

pipelines:
  attack:
    - id: engage
      about: A hero who stands with the target draws one front-ranker's share of a melee.
      basis: supplied
      let:
        foe: target
        attackers: term.attackers
        heroes: if(term.shooting or not target.escorted, 0, number(their_side, it.with == target and it.fighting))
        on_each_hero: >-
          if(step.engage.heroes == 0, 0,
             step.engage.attackers / (term.front_rank(target) + step.engage.heroes))
    - id: at_the_unit
      call: blows
      with: {foe: target, men: step.engage.attackers - step.engage.heroes * step.engage.on_each_hero}
    - id: at_its_heroes
      when: step.engage.heroes > 0
      each: their_side
      where: it.with == step.engage.foe and it.fighting
      do:
        - {id: at_a_hero, call: blows, with: {foe: step.engage.foe, men: step.engage.on_each_hero}}
    - {id: spend_spell, when: term.casting, call: spend_spell}

  blows:
    about: So many men strike the target, which is the foe that they attack or a hero who stands with it.
    takes: {foe: unit, men: number}
    do:
      - id: arms
        about: Each man makes his attacks, and needs his THAC0 less the target's armor class and all bonuses.
        basis: base-game
        let:
          men: input.men
          swings: step.arms.men * term.rate
          extra_swings: if(term.shooting, 0, step.arms.men * extra_attacks)
          needed: >-
            if(term.casting, spell_needs,
               term.face_needed(thac0 - target.armor_class - hit_bonus - modifiers(attack)))
          blow: term.blow
          times: if(term.doubled, 2, 1)
      - id: by_averages
        when: term.averages
        call: averages
        with: &arms
          swings: step.arms.swings
          extra_swings: step.arms.extra_swings
          needed: step.arms.needed
          blow: step.arms.blow
          times: step.arms.times
        otherwise: [{id: rolls, call: rolls, with: *arms}]

  spend_spell:
    - {id: cast, add: {castings: -1}}
    - id: last_spell
      when: castings == 0
      set: {missile_range: described.missile.range}
      say:
        - {when: term.monstrous, text: "{actor} {actor|has|have} no breath left."}
        - {text: "{actor} {actor|has|have} no spells left."}

  tell_kills:
    takes: {men: number}
    do:
      - id: kills
        say:
          - {when: term.casting, text: "{actor} {actor|blasts|blast} {input.men} of {target}."}
          - when: term.shooting
            text: "{actor} {actor|shoots|shoot} down {input.men} {term.crewed|of the crew of|of} {target}."
          - when: order == 'charge' and mounted
            text: "{actor} {actor|rides|ride} down {input.men} {term.crewed|of the crew of|of} {target}."
          - when: term.doubled
            text: "{input.men} of {target} {input.men|dies|die} on the set weapons of {actor}."
          - {when: target.routed, text: "{actor} {actor|cuts|cut} down {input.men} of {target} as they run."}
          - {text: "{actor} {actor|cuts|cut} down {input.men} {term.crewed|of the crew of|of} {target}."}
