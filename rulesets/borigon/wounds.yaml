module: wounds
about: What damage does to men, and what their wounds do to the unit.
needs: [walking_wounded, suppression, term.steps, term.verb]
provides: [wound_penalty, hurt, term.up, term.penalty, pipeline.wounding, pipeline.take_stock, pipeline.reckoning]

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
    wound_penalty: {type: int, min: 0, about: What its wounds take off every skill roll., basis: printed, state: true}
    injury: {type: int, about: The penalty of its worst lasting wound., value: wound_penalty, state: true}
    bereaved: {type: bool, about: Men of it have been killed in this battle., state: true}
    pain: {type: int, about: The penalty of pain taken since it last acted., state: true}
    fading_pain: {type: int, about: The penalty of pain that ends with this scene., state: true}
    unconscious: {type: int, about: Men knocked out since it last acted., state: true}
    waking: {type: int, about: Men who come round at the end of this scene., state: true}
    hurt:
      type: int
      about: Men who have taken any damage, the lost included.
      value: min(count, count - standing + walking_wounded)
      state: true
    attacked: {type: bool, about: Attacked since it last took stock., bookkeeping: true}

terms:
  health_lost:
    about: To other systems, one who is walking wounded has lost half his health, since the next wound fells him.
    basis: supplied
    value: walking_wounded / 2
  penalty:
    of: [unit]
    about: The penalty of the worst wound, with a further 3 if any are unconscious and 3 if any are dead.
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
      if(target.hero and target.hurt > 0 and table.wound_effects(input.wound).band == 'pain',
         'walking', table.wound_effects(input.wound).band)
  knocks_out:
    about: A Serious wound to the head leaves a man unconscious.
    basis: supplied
    value: input.wound == 'serious' and input.location == 'head'
  one_of_several:
    about: The blow falls on a limb or a joint, of which a body has several.
    value: input.location == 'limb' or input.location == 'joint'

pipelines:
  wounding:
    about: So many hits, each making the same wound, fall on the target.
    takes: {hits: number, wound: word, location: word, shooting: bool}
    do:
      - id: toll
        about: >-
          The unhurt are struck first. Each hit after a man's first moves him from pain to walking wounded to
          incapacitated, and a Hit or worse incapacitates a man who is already walking wounded.
        basis: supplied
        stage: borigon.share_out
        band: term.band
        hits: input.hits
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
              {actor} {step.toll.killed|kill|fell}{actor|s|} {target} with a {input.shooting|shot|blow}
              to {term.one_of_several|a|the} {input.location}.
          - when: target.count == 1 and step.toll.newly_walking > 0
            text: "{actor} {actor|wounds|wound} {target} in {term.one_of_several|a|the} {input.location}."
          - {when: target.count == 1, text: "{actor} {actor|grazes|graze} {target}."}
          - when: step.toll.killed > 0
            text: >-
              {actor} {term.verb}{actor|s|}{term.at| at|} {target} and {actor|kills|kill} {step.toll.killed}
              outright, struck in the {input.location}.
          - when: step.toll.incapacitated > 0 and step.toll.newly_walking > 0
            text: >-
              {actor} {term.verb}{actor|s|}{term.at| at|} {target}, wounding {step.toll.newly_walking} and
              felling {step.toll.incapacitated} who {step.toll.incapacitated|was|were} wounded before.
          - when: step.toll.incapacitated > 0
            text: >-
              {actor} {term.verb}{actor|s|}{term.at| at|} {target} and {input.shooting|bring|cut}{actor|s|} down
              {step.toll.incapacitated}.
          - when: term.knocks_out and step.toll.newly_walking > 0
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
          target.hurt: "min(step.toll.struck, target.count - target.hurt)"
      - id: effects
        about: Wounds hinder the whole unit, by 1 to 4, unless a hero's one blow among many men made them.
        basis: supplied
        when: troops or target.solitary or step.toll.struck > 1
        add: {target.unconscious: "if(term.knocks_out, step.toll.newly_walking, 0)"}
        raise:
          target.pain: if(step.toll.pained > 0, table.wound_effects(input.wound).penalty, 0)
          target.injury: >-
            if(step.toll.incapacitated > 0, table.wound_effects('major').penalty,
               step.toll.newly_walking > 0, table.wound_effects('hit').penalty, 0)
      - {id: deaths, when: step.toll.killed > 0 and (troops or step.toll.killed > 1), set: {target.bereaved: true}}
      - {id: penalty, set: {target.wound_penalty: term.penalty(target)}}

  # Attacks that land together each saw the unit as it was before, so their sum is put right here.
  # The scene before it has `judge: false`, since a campaign keeps these men if the battle ends.
  count_heads:
    - id: head_count
      scene: all
      who: walking_wounded < 0 or walking_wounded > standing
      do: [{id: recount, set: {walking_wounded: "clamp(walking_wounded, 0, standing)"}}]

  reckoning:
    - count_heads
    - {id: count_the_cost, scene: all, who: attacked and fighting, do: [take_stock]}

  take_stock:
    about: Once attacks have landed, a unit's suppression and wound penalty are worked out from all of them together.
    do:
      - {id: fit, set: {hurt: "min(hurt, count)", attacked: false, assailed_by: nobody, foremost: nobody}}
      - id: steps_missed
        when: term.steps(actor) != steps_counted
        set: {suppression: "max(0, suppression + term.steps(actor) - steps_counted)", steps_counted: term.steps(actor)}
      - {id: present_penalty, set: {wound_penalty: term.penalty(actor)}}
      - bearing
      - id: stirred
        about: Defenders who are under attack go back on the clock.
        basis: supplied
        when: declaration == 'standing' and order == 'defend' and suppression > 0
        set: {declaration: "'running'", minutes: option.attack_minutes}
