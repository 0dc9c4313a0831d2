# What damage does to men, what their wounds do to the unit, and what becomes of them afterwards.
options:
  healed_share:
    default: 0.5
    min: 0
    max: 1
    about: The share of the wounded whom the healers reach in a day of rest.
    basis: supplied
  days_to_fester:
    default: 7
    min: 1
    about: Days after which unhealed walking wounded are incapacitated.
    basis: printed

tables:
  wounds:
    about: The least damage that makes each wound, by location.
    basis: supplied
    columns: [limb, joint, thorax, head]
    rows:
      pain-1:       [1, 1, 1, ~]
      pain-2:       [3, ~, 2, 1]
      pain-3:       [5, 2, 4, 2]
      hit:          [7, 5, 6, 3]
      serious:      [10, 7, 8, 5]
      major:        [15, 10, 11, 8]
      catastrophic: [25, 20, 15, 11]
      dead:         [~, ~, 20, 15]
  wound_effects:
    about: What each wound makes of a man, and what it takes off his unit's skill attempts.
    basis: printed
    columns: [band, penalty]
    rows:
      pain-1:       [pain, 1]
      pain-2:       [pain, 1]
      pain-3:       [pain, 2]
      hit:          [walking, 3]
      serious:      [walking, 3]
      major:        [incapacitated, 4]
      catastrophic: [incapacitated, 4]
      dead:         [dead, 0]
  further_penalties:
    about: What the unconscious and the dead add to the penalty.
    basis: printed
    rows: {unconscious: 3, dead: 3}

attributes:
  unit:
    walking_wounded:
      type: int
      min: 0
      about: Men who are wounded and fight on.
      basis: printed
      state: true
      lasting: true
      harm: true
    longest_wounded:
      type: int
      min: 0
      about: Those of the walking wounded who have gone unhealed the longest.
      basis: supplied
      state: true
      lasting: true
    days_unhealed:
      type: int
      min: 0
      about: The days for which they have.
      basis: printed
      state: true
      lasting: true
    wound_penalty:
      type: int
      min: 0
      about: What its wounds take off every skill attempt.
      basis: printed
      state: true
    injury:
      type: int
      about: The penalty of its worst lasting wound.
      basis: supplied
      value: wound_penalty
      state: true
    bereaved: {type: bool, about: Men of it have been killed in this battle., basis: supplied, state: true}
    pain: {type: int, about: The penalty of pain taken since it last acted., basis: supplied, state: true}
    fading_pain: {type: int, about: The penalty of pain that ends with this scene., basis: supplied, state: true}
    unconscious: {type: int, about: Men knocked out since it last acted., basis: printed, state: true}
    waking: {type: int, about: Men who come round at the end of this scene., basis: supplied, state: true}
    hurt:
      type: int
      about: Men who have taken any damage, the lost included.
      basis: supplied
      value: min(count, count - standing + walking_wounded)
      state: true
    attacked: {type: bool, about: Attacked since its losses were last reckoned., basis: supplied, state: true}

terms:
  penalty:
    of: [unit]
    about: The penalty of the worst wound, and each further one once.
    basis: supplied
    value: >-
      max(unit.injury, unit.pain, unit.fading_pain)
      + if(unit.unconscious + unit.waking > 0, table.further_penalties('unconscious'), 0)
      + if(unit.bereaved, table.further_penalties('dead'), 0)
  up:
    of: [unit]
    about: Is in the fight, with somebody conscious to act.
    basis: printed
    value: unit.fighting and unit.standing > max(unit.unconscious, unit.waking)
  band:
    about: A hero's hurts add up, so that after his first even pain counts as a Hit.
    basis: supplied
    value: >-
      if(target.hero and target.hurt > 0 and table.wound_effects(step.damage.wound).band == 'pain',
         'walking', table.wound_effects(step.damage.wound).band)
  knocked_out:
    about: A Serious wound to the head leaves a man unconscious.
    basis: supplied
    value: if(step.damage.wound == 'serious' and step.hit_location.location == 'head', step.toll.newly_walking, 0)
  reached:
    of: [patients]
    about: Those whom the healers reach in a day.
    basis: supplied
    value: round(option.healed_share * patients)
  one_of_several:
    about: The narration says "a limb", but "the head".
    basis: supplied
    value: step.hit_location.location == 'limb' or step.hit_location.location == 'joint'

pipelines:
  wounding:
    - id: toll
      about: The hits are shared among the men standing.
      basis: supplied
      stage: borigon.share_out
      band: term.band
      hits: step.damage.hits
      men: target.standing
      already_walking: target.walking_wounded
    - id: casualties
      about: The incapacitated and the dead are out of the fight.
      basis: printed
      stage: casualties
      count: step.toll.incapacitated + step.toll.killed
      dead: step.toll.killed
      say:
        - when: target.count == 1 and step.casualties.count > 0
          text: >-
            {actor} {step.toll.killed|kill|fell}{actor|s|} {target} with a {shooting|shot|blow}
            to {term.one_of_several|a|the} {step.hit_location.location}.
        - when: target.count == 1 and step.toll.newly_walking > 0
          text: "{actor} {actor|wounds|wound} {target} in {term.one_of_several|a|the} {step.hit_location.location}."
        - when: target.count == 1
          text: "{actor} {actor|grazes|graze} {target}."
        - when: step.toll.killed > 0
          text: >-
            {actor} {term.verb}{actor|s|}{term.at| at|} {target} and {actor|kills|kill} {step.toll.killed}
            outright, struck in the {step.hit_location.location}.
        - when: step.toll.incapacitated > 0 and step.toll.newly_walking > 0
          text: >-
            {actor} {term.verb}{actor|s|}{term.at| at|} {target}, wounding {step.toll.newly_walking} and
            felling {step.toll.incapacitated} who {step.toll.incapacitated|was|were} wounded before.
        - when: step.toll.incapacitated > 0
          text: >-
            {actor} {term.verb}{actor|s|}{term.at| at|} {target} and {shooting|bring|cut}{actor|s|} down
            {step.toll.incapacitated}.
        - when: term.knocked_out > 0
          text: >-
            {actor} {term.verb}{actor|s|}{term.at| at|} {target} and {actor|knocks|knock}
            {step.toll.newly_walking} senseless.
        - when: step.toll.newly_walking > 0
          text: >-
            {actor} {term.verb}{actor|s|}{term.at| at|} {target} and {actor|wounds|wound}
            {step.toll.newly_walking}, who {step.toll.newly_walking|fights|fight} on.
        - when: step.toll.pained > 0
          text: "{actor} {term.verb}{actor|s|}{term.at| at|} {target} and {actor|grazes|graze} {step.toll.pained}."
    - id: tally
      add:
        target.walking_wounded: step.toll.walking
        target.hurt: min(step.toll.struck, target.count - target.hurt)
    - id: effects
      about: Wounds hinder the whole unit, unless a hero's one blow among many men made them.
      basis: supplied
      when: troops or target.solitary or step.toll.struck > 1
      add: {target.unconscious: term.knocked_out}
      raise:
        target.pain: if(step.toll.pained > 0, table.wound_effects(step.damage.wound).penalty, 0)
        target.injury: >-
          if(step.toll.incapacitated > 0, table.wound_effects('major').penalty,
             step.toll.newly_walking > 0, table.wound_effects('hit').penalty, 0)
    - id: deaths
      when: step.toll.killed > 0 and (troops or step.toll.killed > 1)
      set: {target.bereaved: true}
    - {id: penalty, set: {target.wound_penalty: term.penalty(target)}}

  reckoning:
    - id: count_the_cost
      scene: all
      who: attacked and fighting
      do: [take_stock]

  # Attacks that land together each saw the unit as it was before, so their sum is put right here.
  # The scene before it has `judge: false`, since a campaign keeps these men if the battle ends.
  count_heads:
    - id: head_count
      scene: all
      who: walking_wounded < 0 or walking_wounded > standing
      do:
        - {id: recount, set: {walking_wounded: "clamp(walking_wounded, 0, standing)"}}

  take_stock:
    - {id: fit, set: {hurt: "min(hurt, count)", attacked: false, assailed_by: nobody, foremost: nobody}}
    - id: steps_missed
      when: term.steps(actor) != steps_counted
      set:
        suppression: max(0, suppression + term.steps(actor) - steps_counted)
        steps_counted: term.steps(actor)
    - id: present_penalty
      set: {wound_penalty: term.penalty(actor)}
    - bearing
    - id: stirred
      about: Defenders who are under attack go back on the clock.
      basis: supplied
      when: declaration == 'standing' and order == 'defend' and suppression > 0
      set: {declaration: "'running'", minutes: option.attack_minutes}

  rest:
    - id: healing
      scene: all
      who: wounded > 0 or walking_wounded > 0 or longest_wounded > 0
      do:
        - id: oldest_wounds
          about: A new battle does not restart the week of those who were wounded before it.
          basis: supplied
          when: min(longest_wounded, walking_wounded) == 0
          set:
            longest_wounded: walking_wounded
            days_unhealed: mod(battle.day - 1, option.days_to_fester)
          otherwise:
            - {id: survivors, lower: {longest_wounded: walking_wounded}}
        - id: dress_wounds
          about: The healers cure some of the walking wounded.
          basis: supplied
          let: {healed: term.reached(walking_wounded)}
          say:
            - {when: step.dress_wounds.healed > 0 and count == 1, text: "{actor} is whole again."}
            - when: step.dress_wounds.healed > 0
              text: "Among {actor}, {step.dress_wounds.healed} of the walking wounded {step.dress_wounds.healed|is|are} healed."
        - id: mend
          add:
            walking_wounded: -step.dress_wounds.healed
            longest_wounded: -term.reached(longest_wounded)
            days_unhealed: 1
        - id: nurse
          about: The incapacitated who are not healed within a day die.
          basis: printed
          when: wounded > 0
          stage: restore
          wounded: term.reached(wounded)
          dying: wounded - term.reached(wounded)
          say:
            - {when: count == 1, text: "{actor} {step.nurse.dying|dies of wounds|can walk again}."}
            - {when: step.nurse.dying == 0, text: "Among {actor}, {step.nurse.wounded} can walk again."}
            - when: step.nurse.wounded == 0
              text: "Among {actor}, {step.nurse.dying} {step.nurse.dying|dies|die} of wounds."
            - text: >-
                Among {actor}, {step.nurse.wounded} can walk again and {step.nurse.dying}
                {step.nurse.dying|dies|die} of wounds.
        - id: fester
          about: Walking wounded who are not healed within a week are incapacitated.
          basis: printed
          when: longest_wounded > 0 and days_unhealed >= option.days_to_fester
          stage: casualties
          of: actor
          count: longest_wounded
          say:
            - {when: count == 1, text: "{actor} is laid low by a festering wound."}
            - text: "Among {actor}, {step.fester.count} {step.fester.count|is|are} laid low by festering wounds."
        - id: convalesce
          add:
            walking_wounded: step.nurse.wounded - step.fester.count
            longest_wounded: -step.fester.count
        - {id: week_over, when: longest_wounded == 0, set: {days_unhealed: 0}}
