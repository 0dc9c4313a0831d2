# Other systems borrow this file whole, so it reads nothing else of AD&D. averages.yaml takes its dice away.
module: morale
about: A unit checks its morale at a quarter lost, at half, and at its leader's death. One failure routs it.
provides: [morale, fearless, hit_dice, option.morale, term.percentile, pipeline.morale_check]
when_lent:
  morale: [morale]

options:
  morale:
    default: percentile
    values: [percentile, 2d6, none]
    about: The Dungeon Master's d100, the basic game's 2d6, or a fight to the last man.
    basis: base-game
  leadership:
    default: 2
    min: 0
    about: What each level of a leader who stands with a unit adds to its morale. For 2d6, ten of these make 1.
    basis: supplied
  leader_penalty:
    default: 30
    about: Added to the d100 of the check that a leader's death calls for.
    basis: base-game

tables:
  percentile_checks:
    about: Each check in turn, the percent lost that calls for it, and what is added to the d100.
    basis: base-game
    match: exact
    columns: [lost, penalty]
    rows:
      1: [25, 5]
      2: [50, 15]
  two_dice_checks:
    about: The same for 2d6, where 0 stands for the first death.
    basis: base-game
    match: exact
    columns: [lost, penalty]
    rows:
      1: [0, 0]
      2: [50, 0]

terms:
  percentile:
    about: Morale is checked on a d100.
    value: option.morale == 'percentile'
  percent_lost:
    about: The percent of its original strength that it has lost.
    value: 100 * (count - ceil(standing)) / max(1, count)
  losses_call_for:
    of: [check]
    about: Whether the unit has lost enough for its first check, or its second.
    value: >-
      term.percent_lost > 0 and (term.percent_lost >= if(term.percentile,
        table.percentile_checks(check).lost, table.two_dice_checks(check).lost) else false)
  leader_is_dead:
    about: Only the d100 has a check for this.
    value: term.percentile and commander and commander.standing == 0
  heartened:
    about: What its leader adds to its morale, while he fights beside it.
    basis: supplied
    value: >-
      if(leader.fighting and leader.with.whole == whole,
         floor(option.leadership * leader.described.level / if(term.percentile, 1, 10)), 0)
  check_is_due:
    about: Its losses or its leader's death call for a check that it has not made.
    value: term.losses_call_for(checks_made + 1) or term.leader_is_dead
  is_a_crew:
    about: It is the crew of a structure.
    value: described.structure.height > 0

attributes:
  unit:
    morale:
      type: int
      min: 0
      about: >-
        The most that its check can show. It is 50, and 5 for each hit die above the first; or for
        2d6 a supplied 7, with its training and 1 for every four more hit dice.
      basis: base-game
      value: >-
        if(option.morale == '2d6',
           clamp(7 + described.training.skill + max(0, floor((hit_dice - 1) / 4)), 2, 12),
           50 + 5 * max(0, floor(hit_dice) - 1))
      sheet: troops and option.morale != 'none'
    fearless:
      type: bool
      about: Never checks morale.
      basis: supplied
      value: hero or has(described.traits, 'fearless')
      sheet: fearless and troops
    hit_dice:
      min: 0
      max: 1000
      about: Its level or hit dice.
      basis: base-game
      value: described.level
    checks_made:
      type: int
      about: Checks already made for its losses.
      value: term.losses_call_for(1) + term.losses_call_for(2)
      state: true
    commander:
      type: unit
      about: The hero whose death would shake it.
      value: leader
      state: true

pipelines:
  morale:
    - {id: new_leader, when: leader and not commander, set: {commander: leader}}
    - id: checks
      about: One check for each thing that calls for it, until the unit breaks.
      basis: base-game
      when: option.morale != 'none' and not fearless and term.check_is_due
      repeat: 100
      until: routed or not term.check_is_due
      do: [morale_check]

  morale_check:
    - id: cause
      about: >-
        The score is the unit's morale and what its leader adds, less 5 at a quarter lost, 15 at half,
        or 30 for its leader's death.
      let:
        losses: term.losses_call_for(checks_made + 1)
        score: >-
          morale + term.heartened
          - if(not step.cause.losses, option.leader_penalty,
               term.percentile, table.percentile_checks(checks_made + 1).penalty,
               table.two_dice_checks(checks_made + 1).penalty)
    - id: count_check
      when: step.cause.losses
      add: {checks_made: 1}
      otherwise:
        - {id: mourn, set: {commander: nobody}}
    - id: morale_roll
      roll_name: morale
      about: The d100, or 2d6, must not exceed the score.
      basis: base-game
      target: nobody
      stage: test
      dice: if(term.percentile, d100, 2d6)
      at_most: step.cause.score
    - id: break
      when: not step.morale_roll.success
      stage: rout
      say:
        - when: step.cause.losses and term.is_a_crew
          text: "With {round(term.percent_lost)}% lost, the crew abandon {actor}."
        - when: step.cause.losses
          text: "With {round(term.percent_lost)}% lost, {actor} {actor|breaks and runs|break and run}."
        - text: "At the fall of {actor|its|their} leader, {actor} {actor|breaks and runs|break and run}."
      otherwise:
        - id: stand_firm
          say:
            - when: not term.check_is_due and step.cause.losses
              text: "{actor} {actor|stands|stand} firm with {round(term.percent_lost)}% lost."
            - when: not term.check_is_due
              text: "{actor} {actor|fights|fight} on without {actor|its|their} leader."

notes:
  - id: morale_scale
    kind: scale
    when: >-
      is_stated(morale) and (term.percentile and morale <= 12 or option.morale == '2d6' and morale > 12)
    text: A stated morale looks meant for the other kind of check. See the option morale.
