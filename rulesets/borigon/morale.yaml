module: morale
about: >-
  Suppression builds with every attack and every loss, and Morale sheds it. Too much breaks a unit, which is the part
  that gives way to a borrowed morale.
needs: [hurt, term.die, term.acting, term.led_in_a_charge, modifiers.morale]
provides: [suppression, fearless, term.steps, pipeline.suppress, pipeline.nerve, pipeline.steady, pipeline.morale]

options:
  pinned_at: {default: 5, min: 1, about: The suppression at which a unit must get free to move., basis: printed}
  cower_at: {default: 10, min: 1, about: The suppression at which it must get free to defend itself., basis: printed}
  break_after:
    default: 3
    min: 0
    about: A unit breaks after this many morale rolls running leave it at its breaking point. With 0, never.
    basis: supplied
  left_behind:
    default: 0
    min: 0
    max: 1
    about: The share of a broken unit's walking wounded who do not get away with it, and are incapacitated.
    basis: supplied
  hero_daunts:
    default: 36
    min: 1
    about: >-
      The largest unit to which a hero's attack adds a whole level of suppression. A larger one
      takes a share, so that one man cannot rout an army.
    basis: supplied

tables:
  suppression_steps:
    about: The percentage of a unit that must be hurt, or lost, for each level of suppression.
    basis: printed
    rows: {hurt: 5, lost: 10}

attributes:
  unit:
    suppression:
      type: int
      min: 0
      about: How far it has ceased to be a unit.
      basis: printed
      state: true
      harm: true
    fearless:
      type: bool
      about: Suppression never holds it. Heroes are fearless.
      basis: supplied
      value: hero or has(described.traits, 'fearless')
      sheet: fearless and troops
    breaking_point:
      min: 1
      about: >-
        The suppression at which it is in danger of breaking: 10, or 30 for the fearless. A host adds
        the weight of its numbers, being slow to run from a handful.
      basis: supplied
      value: if(fearless, 30, 10 + term.weight_of_numbers(count, side.enemy.mustered))
      sheet: breaking_point != 10 and troops
    steps_counted: {type: int, about: Levels that its losses have caused so far., value: term.steps(actor), bookkeeping: true}
    harried: {about: The share of a level that heroes' attacks have added., state: true}
    dread: {about: The share of a level that numbers have yet to take off its Morale., state: true}
    shaken: {type: int, about: Morale rolls running that left it at its breaking point., state: true}
    pinned: {type: bool, about: Suppression held it when it last tried to move., state: true}
    strain: {type: int, about: Its strain as the narration last told it., value: term.strain, bookkeeping: true}
  side:
    mustered:
      about: The men with which it began, if any are in the ranks.
      value: if(any(our_side, not it.solitary), total(our_side, it.count * it.worth), 0)
      sheet: false

terms:
  steps:
    of: [unit]
    about: Whole steps of the starting strength, of 5% hurt and of 10% lost. A hero or monster has none.
    basis: supplied
    value: >-
      if(unit.solitary or unit.count == 0, 0,
         floor(100 * min(unit.hurt, unit.count) / unit.count / table.suppression_steps('hurt'))
         + floor(100 * (unit.count - unit.standing) / unit.count / table.suppression_steps('lost')))
  suppressible:
    about: A hero is suppressed only when alone, and not by another hero, which is personal combat.
    basis: supplied
    value: target.troops or troops and not target.with
  hero_weight:
    about: The share of a level that a hero's attack adds, which is less for a larger unit.
    value: min(1, option.hero_daunts / max(1, target.count))
  hold_number:
    about: A suppression roll holds the unit on a d10 of at most its suppression. A 10 always frees it.
    basis: supplied
    value: min(suppression, option.die_sides - 1)
  undaunted:
    about: It is fearless, or a hero leads its charge.
    value: fearless or term.led_in_a_charge
  weight_of_numbers:
    of: [many, few]
    about: Two for each time beyond four that the many outnumber the few, up to ten.
    basis: supplied
    value: if(few > 0, clamp(floor(20 * (many / few - 4)) / 10, 0, 10), 0)
  engulfed:
    about: An army of more than four times its own is on its flank or rear, in a body or by lapping round.
    basis: supplied
    value: >-
      side.enemy.mustered > 4 * side.mustered and side.mustered > 0 and troops and not fortified
      and any(opponents, aspect(actor, it) != 'front'
                         or files(it, actor) * max(it.described.build.front, it.described.mount.front)
                            > contact(it, actor) + 1)
  overwhelming:
    about: Its unhurt men are more than four times the enemy's army. It can be pinned, but does not run from so few.
    basis: supplied
    value: side.enemy.mustered > 0 and count - hurt > 4 * side.enemy.mustered
  past_bearing:
    about: Is at its breaking point. A d10 rounds any fraction of that up or down.
    basis: supplied
    value: >-
      not term.overwhelming
      and (suppression >= breaking_point
           or suppression > breaking_point - 1 and d10 > round(10 * (breaking_point - suppression)))
  # For the narration.
  strain:
    about: 0 if it is steady, 1 once suppression can pin it, and 2 once it cowers.
    value: if(fearless, 0, (suppression >= option.pinned_at) + (suppression >= option.cower_at))
  crewed:
    about: It is the crew of a structure.
    value: described.structure != 'none'

pipelines:
  suppress:
    - id: shock
      about: >-
        Every attack adds a level, hit or miss, and so does each step of men hurt or lost. A hero's
        attacks give a large unit theirs only as his shares add up.
      basis: printed
      when: term.suppressible
      let:
        attack: if(hero, max(0, floor(target.harried + term.hero_weight)), 1)
        steps: term.steps(target) - target.steps_counted
    - id: suppression
      when: term.suppressible
      add: {target.suppression: step.shock.attack + step.shock.steps, target.steps_counted: step.shock.steps}
    - {id: harry, when: hero and term.suppressible, add: {target.harried: term.hero_weight - step.shock.attack}}
    - {id: found_out, set: {target.hidden: false, target.attacked: true}}

  bearing:
    - id: strained
      when: term.strain != strain
      say:
        - when: term.crewed and term.strain > strain
          text: "The crew of {actor} {term.strain == 2|reel|waver}, at suppression {suppression}."
        - {when: term.crewed, text: "The crew of {actor} take heart, and suppression falls to {suppression}."}
        - {when: term.strain == 2, text: "{actor} {actor|reels|reel}, at suppression {suppression}."}
        - {when: term.strain > strain, text: "{actor} {actor|wavers|waver}, at suppression {suppression}."}
        - {when: term.strain == 1, text: "{actor} {actor|takes|take} heart, and suppression falls to {suppression}."}
        - "{actor} {actor|steadies|steady}."
      do: [{id: new_strain, set: {strain: term.strain}}]

  nerve:
    about: Before units act, their heroes rally them, they roll Morale, and they may break.
    do:
      - id: rallies
        scene: hero
        who: order == 'rally' and with.declaration == 'due' and with.suppression > 0 and term.up(actor)
        do: [rally_unit]
      - {id: morale_rolls, scene: unit, who: term.acting, do: [steady]}
      - breaks

  steady:
    - id: second_wind
      about: Pain and unconsciousness last through the next scene in which the unit acts.
      basis: supplied
      set: {fading_pain: pain, pain: 0, waking: unconscious, unconscious: 0, reacted: not term.due}
    - id: companions
      about: So they do for the heroes who act when it does.
      when: attended
      each: our_side
      where: it.with == actor and it.declaration == 'standing'
      do: [{id: shared_wind, actor: target, set: {fading_pain: pain, pain: 0, waking: unconscious, unconscious: 0}}]
    - id: dread
      about: The weight of numbers comes off an engulfed unit's Morale. Fractions carry over.
      basis: supplied
      part_of: morale
      when: suppression > 0 and term.engulfed
      let: {weight: "dread + term.weight_of_numbers(side.enemy.mustered, side.mustered)"}
    - id: morale
      roll_name: morale
      about: In a scene in which it acts, a unit sheds Morale less suppression less a d10, if that is above 0.
      basis: printed
      when: suppression > 0
      stage: borigon.margin
      level: morale + modifiers(morale) + modifiers(blessing) - floor(step.dread.weight)
      most: suppression
    - id: shed
      when: suppression > 0 or shaken > 0
      set: {suppression: suppression - step.morale.margin, dread: step.dread.weight - floor(step.dread.weight)}
    - id: falter
      about: A roll that leaves it at its breaking point counts against it, and any other clears the count.
      basis: supplied
      part_of: morale
      when: suppression > 0 or shaken > 0
      set: {shaken: "if(term.past_bearing, min(shaken + 1, option.break_after), 0)"}
      say:
        - when: shaken > 0 and shaken == option.break_after - 1 and term.crewed
          text: "The crew of {actor} are close to breaking."
        - {when: shaken > 0 and shaken == option.break_after - 1, text: "{actor} {actor|is|are} close to breaking."}
    - bearing

  breaks:
    - id: first_to_break
      about: >-
        Three such rolls running break a unit. The most suppressed goes first, then the one with more men lost, then
        with more walking wounded, so that both sides' last units never go together.
      basis: supplied
      part_of: morale
      scene: all
      who: option.break_after > 0 and shaken >= option.break_after and fighting
      rank: suppression + (count - standing + walking_wounded / 1000000) / 1000000
      ties: random
      do:
        - id: collapse
          about: The walking wounded flee with their unit, but for any share that is left behind.
          basis: supplied
          stage: casualties
          of: actor
          count: round(option.left_behind * walking_wounded)
        - {id: abandoned, add: {walking_wounded: -step.collapse.count}}
        - id: rout
          about: It leaves the fight for good. The text has no rout.
          basis: supplied
          stage: rout
          say:
            - {when: solitary, text: "{actor} {actor|is|are} driven from the field."}
            - {when: term.crewed, text: "The crew of {actor} give up the fight."}
            - {when: standing == 0, text: "{actor} {actor|breaks|break}, too badly hurt to run."}
            - when: step.collapse.count > 0
              text: "{actor} {actor|breaks|break}, leaving {step.collapse.count} wounded behind."
            - "{actor} {actor|breaks and runs|break and run}."

  morale:
    about: Runs for everybody after the melee of a unit scene. It is the place for another system's morale.
    do: []

  get_moving:
    - id: suppression_to_move
      roll_name: against suppression
      about: At suppression 5, a unit must get free to move, unless it is fearless or led in a charge.
      basis: printed
      when: suppression >= option.pinned_at and not term.undaunted
      stage: test
      dice: term.die
      at_most: term.hold_number
      say: [{when: step.suppression_to_move.success and not pinned, text: "{actor} {actor|is|are} pinned down."}]
    - {id: pin, set: {pinned: step.suppression_to_move.success, bound_for: "if(target, target, destination)"}}

  dare:
    - id: suppression_to_charge
      roll_name: against suppression
      about: A unit with any suppression must get free to do something heroic.
      basis: printed
      when: suppression > 0 and not term.undaunted
      stage: test
      dice: term.die
      at_most: term.hold_number
      say: [{when: step.suppression_to_charge.success, text: "{actor} will not charge."}]
    - id: think_better
      about: A unit that will not charge makes a plain attack.
      basis: supplied
      when: step.suppression_to_charge.success
      set: {order: "'attack'", minutes: term.attack_time}
