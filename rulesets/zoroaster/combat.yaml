module: combat
about: The combat phase. Both sides fight in it, in the printed sequence.
needs: [unit_ab, unit_ac, term.can_shoot, pipeline.spell, pipeline.suffer]
provides: [struck, from_afar, term.shooting, pipeline.combat_phase, pipeline.attack]

options:
  roll_damage:
    default: false
    about: Roll each hit's damage, in place of taking the average.
    basis: base-game
  mortal_nobles:
    default: true
    about: >-
      The blows and shots of a noble or monster are divided by 100 against units, as their hit points
      are. Without this he can cut down a hundred men at a blow.
    basis: supplied

tables:
  attack_die:
    about: The die's sides, the highest face that always misses, and the lowest that always hits.
    basis: base-game
    rows: {sides: 20, always_misses: 1, always_hits: 20}
  combat_sequence:
    about: Higher strikes first.
    basis: printed
    rows: {noble-ranged: 8, noble: 7, stronghold: 6, ranged: 5, ready: 4, cavalry: 3, fighter: 2, militia: 1}
  great_cleave:
    about: To cleave this often, a noble must make the Tumble roll or suffer the attacks of opportunity.
    basis: printed
    columns: [tumble_dc, openings]
    rows: {0: [0, 0], 4: [15, 1], 6: [25, 2]}

attributes:
  unit:
    cleaves:
      type: int
      min: 0
      max: 8
      about: >-
        The most further attacks that it will make: 1 with Cleave, and 3, 5 or 8 for a noble with
        Great Cleave. Unless stated, he dares what he has an even chance of tumbling.
      basis: supplied
      value: >-
        if(has(feats, 'great-cleave') and unit_class == 'noble', if(tumble >= 14, 8, tumble >= 4, 5, 3),
           has(feats, 'cleave') or has(feats, 'great-cleave'), 1, 0)
      sheet: cleaves > 0
    will_shoot: {type: bool, about: It shoots in this combat phase., state: true}
    has_shot: {type: bool, about: It has shot this round., state: true}
    doubled: {type: bool, about: It attacks twice in this combat phase., state: true}
    struck: {type: unit, about: Whom it attacked this turn., state: true}
    pressing: {type: unit, about: The unit that it assaulted in the last turn and was not thrown back by., state: true}
    from_afar: {type: bool, about: That attack was a shot from out of contact., bookkeeping: true}

terms:
  shooting:
    about: The attack is a shot.
    value: input.shooting
  charging:
    of: [who]
    about: Somebody charged in this turn.
    value: who.order == 'charge' and (who.side == battle.mover or not battle.mover)
  shot_target:
    about: The enemy that it was told to shoot, or else the nearest in range.
    value: if(term.can_shoot(aim), host(aim), term.mark)
  had_its_turn:
    about: Its own turn of this round has begun.
    value: term.our_turn or side == battle.first
  takes_a_shot:
    about: >-
      A unit shoots once a round, from its own turn on, or sooner at those who reach it. It needs no
      order, unless it has moved and its target is more than a square away.
    basis: supplied
    value: >-
      max_range > 0 and not has_shot and term.can_shoot(term.shot_target) and if(
        has(words('shoot', 'volley', 'bombard', 'stand and shoot'), order), term.had_its_turn or term.engaged,
        has(words('charge', 'march', 'flee', 'disengage', 'double combat'), order), false,
        term.engaged, term.shot_weight >= unit_damage and order != 'attack' and order != 'flank',
        term.had_its_turn and not hidden and (not has_moved or squares(actor, term.shot_target) == 1))
  combat_step:
    about: Its step of the combat sequence. Troops who spring an ambush strike as if they were Ready.
    basis: supplied
    value: >-
      if(unit_class == 'noble', if(will_shoot, 'noble-ranged', 'noble'),
         stronghold, 'stronghold', will_shoot, 'ranged', order == 'ready' or hidden, 'ready', unit_class)
  margin_per_hit:
    of: [who]
    about: The margin that earns another hit, or 0 for a unit that is too small to have any.
    basis: printed
    value: if(who.champion or table.size_rules(if(who.structure, who.count, who.standing)).extra_hits, 3, 0)
  noble_share:
    about: Nobles deal half damage.
    basis: printed
    value: if(unit_class == 'noble', 0.5, 1)
  divisor:
    of: [who, mark]
    about: A champion's damage is one creature's, and a point of a unit's HP is a hundred hit points.
    basis: supplied
    value: if(option.mortal_nobles and who.champion and not mark.champion, 100, 1)
  in_the_ranks:
    about: A hero who is no noble makes no attack apart from the unit that he is with, unless he casts.
    basis: supplied
    value: with and not champion and not (will_shoot and term.casts)
  damage_share:
    about: The part of its damage that it deals, as a noble or as a small unit.
    value: term.noble_share * if(champion, 1, table.size_rules(term.size_for_rules).damage)
  damage_is_rolled:
    about: A damage stated as a battlefield figure has no dice to roll.
    value: option.roll_damage and not if(term.shooting, is_stated(ranged_damage), is_stated(unit_damage))
  wrecks:
    about: It is a ram, or a siege engine that is shooting.
    value: described.structure == 'ram' or term.shooting and ranged_kind == 'engine'
  siegecraft:
    about: The attack ignores a stronghold's protection.
    value: term.wrecks or host(actor).described.structure == 'tower'

modifiers:
  attack:
    - name: unit size
      about: A unit's size gives its bonus or penalty.
      basis: printed
      when: size_modifier != 0
      add: size_modifier
    - name: charge
      about: A charge adds 2.
      basis: printed
      when: term.charging(actor)
      add: 2
    - name: fighting defensively
      about: Fighting defensively takes 4 off.
      basis: base-game
      when: order == 'fight defensively'
      add: -4
    - name: shaken
      about: The shaken take 2 off.
      basis: base-game
      when: shaken
      add: term.shaken_penalty(actor)
    - name: range
      about: Bows lose 1 for each square beyond the first.
      basis: printed
      when: term.shooting and term.range_penalty(target) != 0
      add: term.range_penalty(target)
    - name: siegecraft
      about: Rams, engines, towers and the men in them make light of a stronghold's protection.
      basis: supplied
      when: target.stronghold and term.siegecraft
      add: target.described.structure.protection
    - name: victory points
      about: An objective adds its attack_bonus for the side that holds it.
      basis: supplied
      when: battle.has_objectives and any(objectives, it.holder == side and it.attack_bonus != 0)
      add: total(objectives, if(it.holder == side, it.attack_bonus, 0))
  # These add to the target's AC.
  armor:
    - name: target charging
      about: Those who charge lose 2 AC.
      basis: printed
      when: term.charging(target)
      add: -2
    - name: target fighting defensively
      about: Those who fight defensively gain 2 AC.
      basis: base-game
      when: target.order == 'fight defensively'
      add: 2
    - name: flat-footed
      about: Troops on the march lose their Dexterity bonus, and so do all but scouts when ambushed.
      basis: printed
      when: target.order == 'march' or hidden and not has(target.described.traits, 'scouts')
      add: -target.dexterity_bonus
    - name: cover
      about: Woods and field works add 4 against missiles.
      basis: base-game
      when: term.shooting and target.terrain.gives_cover
      add: 4
    - name: target's victory points
      about: An objective adds its ac_bonus for the side that holds it.
      basis: supplied
      when: battle.has_objectives and any(objectives, it.holder == target.side and it.ac_bonus != 0)
      add: total(objectives, if(it.holder == target.side, it.ac_bonus, 0))

pipelines:
  combat_phase:
    - {id: comrades, when: option.formation_morale, stage: zoroaster.form_up}
    - id: take_aim
      scene: all
      ties: seniority
      who: fighting and max_range > 0
      do:
        - {id: nock, set: {will_shoot: term.takes_a_shot}}
    - id: striking_order
      about: >-
        Both sides attack in the printed sequence, and within a step in random order. A unit makes
        one attack, with missiles or hand to hand, or two under Double Combat.
      basis: supplied
      scene: all
      who: fighting and (will_shoot or term.engaged) and not term.in_the_ranks
      rank: table.combat_sequence(term.combat_step)
      ties: random
      do:
        - id: shot
          when: will_shoot and term.can_shoot(term.shot_target)
          target: term.shot_target
          do:
            - {id: draw_bow, set: {has_shot: true}}
            - {id: attack, call: attack, with: {shooting: true}}
          otherwise:
            - id: melee
              repeat: if(doubled, 2, 1)
              do:
                - id: exchange
                  when: standing > 0 and term.engaged
                  target: term.adversary(if(aim, aim, with.aim))
                  do: [{id: still_there, when: target.standing > 0, call: attack}]

  attack:
    about: One shot, spell or round of blows at the target.
    # With nobody's turn under way, it is a lone `muster strike`.
    takes: {shooting: "bool = order == 'shoot' and not battle.mover"}
    do:
      - id: out_of_range
        when: term.shooting and not term.reaches(target)
        say: "{target} {target|is|are} out of range for {actor}."
        otherwise:
          - id: spring
            when: hidden and not struck and not with
            say: "{actor} {actor|springs|spring} an ambush on {target}."
          - id: engage
            set:
              struck: target
              from_afar: term.shooting and not touching(actor, target)
              target.taken_in_rear: >-
                target.taken_in_rear or touching(actor, target) and aspect(target, actor) == 'rear'
          - {id: cast, when: term.shooting and term.casts, call: spell, otherwise: [blows]}

  blows:
    - id: cleave
      about: An attack that does more damage than one enemy has hit points earns another, as often as Cleave allows.
      basis: printed
      repeat: 1 + if(term.shooting, 0, cleaves)
      until: step.next_blow.dealt <= target.member_hp or standing == 0 or target.standing == 0
      do:
        - {id: overreach, when: step.cleave.pass == 5, call: tumble}
        - {id: next_blow, when: standing > 0, call: blow, with: {cleaving: step.cleave.pass > 1}}

  tumble:
    - id: tumble_roll
      roll_name: Tumble
      about: One Tumble roll before the fourth cleave covers the rest. It is DC 15 for 5 cleaves, and 25 for 8.
      basis: supplied
      stage: test
      dice: d20 + tumble + term.shaken_penalty(actor)
      at_least: table.great_cleave(cleaves).tumble_dc
      say:
        - {when: step.tumble_roll.success, text: "{actor} {actor|tumbles|tumble} through the press."}
        - {text: "{actor} {actor|stumbles|stumble}, and {actor|is|are} open to attack."}
    - id: openings
      when: not step.tumble_roll.success
      repeat: table.great_cleave(cleaves).openings
      do:
        - {id: opportunity, when: standing > 0, actor: target, target: actor, call: blow}

  blow:
    takes: {cleaving: "bool = false"}
    gives: {dealt: number}
    do:
      - id: hit
        roll_name: to hit
        about: A d20 against AC. Each 3 points of margin is another hit, for a unit of 50 or more.
        basis: printed
        stage: zoroaster.attack_roll
        bonus: unit_ab + if(term.shooting, member_ranged_attack - member_attack, 0) + modifiers(attack)
        armor_class: target.unit_ac + modifiers(armor)
        margin_per_hit: term.margin_per_hit(actor)
        say:
          - when: step.hit.hits == 0 and term.shooting
            text: "{actor} {actor|shoots|shoot} at {target}, to no effect."
          - when: step.hit.hits == 0 and input.cleaving
            text: "{actor} {actor|swings|swing} again, and {actor|is|are} checked."
          - when: step.hit.hits == 0 and target.structure
            text: "{actor} {actor|makes|make} no impression on {target}."
          - when: step.hit.hits == 0 and (target.single or target.hero)
            text: "{actor} cannot land a blow on {target}."
          - when: step.hit.hits == 0 and term.charging(actor)
            text: "The charge of {actor} spends itself against {target}."
          - when: step.hit.hits == 0
            text: "{actor} {actor|makes|make} no headway against {target}."
      - id: damage
        roll_name: damage
        about: Each hit does the unit's damage. Nobles and units of 10 to 19 do half, and smaller units none.
        basis: printed
        when: step.hit.hits > 0
        let:
          full: >-
            if(term.damage_is_rolled,
               roll(repeated(if(term.shooting, member_ranged_damage, member_damage), step.hit.hits)),
               step.hit.hits * if(term.shooting, ranged_damage, unit_damage))
          dealt: max(0, step.damage.full) * term.damage_share
          points: step.damage.dealt / term.divisor(actor, target)
      - id: wound
        when: step.hit.hits > 0
        call: suffer
        with: {points: step.damage.points, cleaving: input.cleaving}
      - {id: outcome, give: {dealt: step.damage.dealt}}

charts:
  mean_hits:
    about: The average number of hits by a unit of 50 or more.
    rows: {label: Unit AB, values: [6, 8, 10, 12, 14, 16, 20]}
    columns: {label: AC, values: [10, 12, 14, 16, 18, 20, 24]}
    value: mean_hits(chart.row, chart.column, 3)
