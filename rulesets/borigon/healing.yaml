module: healing
about: The incapacitated must be healed within a day, and the walking wounded within a week.
provides: [recovery, walking_wounded, pipeline.rest]
when_lent: {rest: [rest]}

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

attributes:
  unit:
    # Where a borrower splits a unit into parts, each part holds the tallies of the whole.
    walking_wounded:
      type: int
      min: 0
      about: Men who are wounded and fight on.
      basis: printed
      state: true
      lasting: sum
      harm: true
    longest_wounded: {type: int, min: 0, about: Those of them longest unhealed., state: true, lasting: sum}
    days_unhealed: {type: int, min: 0, about: The days for which they have been., state: true, lasting: true}

terms:
  reached:
    of: [patients]
    about: The healers reach their share of each kind of wounded in a day. Halves round up.
    basis: supplied
    value: round(option.healed_share * patients)
  scratches_heal:
    about: >-
      A system of averages leaves fractions of men, and they never die. In a unit they heal at once. A hero's or
      monster's are his hit points, which that system has 28 days to heal in its own way.
    basis: supplied
    value: not term.alone or battle.day >= 28
  incapacitated:
    about: The incapacitated of the whole unit.
    value: if(parts > 1, total(our_side, (it.whole == whole) * it.wounded), wounded)
  on_their_feet:
    about: The standing men of the whole unit.
    value: if(parts > 1, total(our_side, (it.whole == whole) * it.standing), standing)
  # The parts of a unit share out its healed and its festering in order of seniority.
  ahead:
    of: [part]
    about: Another part of its unit, which is healed first.
    value: part.whole == whole and part.seniority < seniority
  alone:
    about: It is a single creature.
    value: count == 1 and parts == 1

pipelines:
  rest:
    - id: healing
      part_of: none
      scene: all
      who: count > 0 and (walking_wounded > 0 or longest_wounded > 0 or term.incapacitated > 0)
      do:
        - id: sick_list
          let:
            whole_men: floor(term.incapacitated)
            saved: term.reached(step.sick_list.whole_men)
            scratches: if(term.scratches_heal, term.incapacitated - step.sick_list.whole_men, 0)
            standing: standing
        - id: survivors
          about: Any walking wounded beyond the men still standing have fallen since.
          lower: {walking_wounded: floor(term.on_their_feet), longest_wounded: walking_wounded}
        - id: oldest_wounds
          about: A new battle does not restart the week of those who were wounded before it.
          basis: supplied
          when: longest_wounded == 0
          set: {longest_wounded: walking_wounded, days_unhealed: "mod(battle.day - 1, option.days_to_fester)"}
        - id: dress_wounds
          about: The walking wounded whom the healers reach are whole again.
          basis: supplied
          let: {healed: term.reached(walking_wounded)}
          say:
            - {when: step.dress_wounds.healed > 0 and term.alone, text: "{actor} is whole again."}
            - when: step.dress_wounds.healed > 0 and actor == whole
              text: >-
                Among {actor}, {step.dress_wounds.healed} of the walking wounded {step.dress_wounds.healed|is|are}
                healed.
        - id: mend
          add: {walking_wounded: -step.dress_wounds.healed, longest_wounded: -term.reached(longest_wounded),
                days_unhealed: 1}
        - id: nurse
          about: The incapacitated whom the healers reach can walk again. The rest die within the day.
          basis: printed
          part_of: recovery
          when: wounded > 0 and (step.sick_list.whole_men > 0 or term.scratches_heal)
          stage: restore
          wounded: step.sick_list.saved + step.sick_list.scratches - total(our_side, term.ahead(it) * it.wounded)
          dying: wounded
          say:
            - {when: term.alone, text: "{actor} {step.nurse.dying|dies of wounds|can walk again}."}
            - {when: step.nurse.dying == 0, text: "Among {actor}, {step.nurse.wounded} can walk again."}
            - when: step.nurse.wounded == 0
              text: "Among {actor}, {step.nurse.dying} {step.nurse.dying|dies|die} of wounds."
            - >-
              Among {actor}, {step.nurse.wounded} can walk again and {step.nurse.dying} {step.nurse.dying|dies|die}
              of wounds.
        - id: week_is_out
          part_of: recovery
          when: longest_wounded > 0 and days_unhealed >= option.days_to_fester
          do:
            - id: fester
              about: Walking wounded who are not healed within a week are incapacitated.
              basis: printed
              stage: casualties
              of: actor
              count: clamp(longest_wounded - total(our_side, term.ahead(it) * it.standing), 0, step.sick_list.standing)
              say:
                - {when: term.alone, text: "{actor} is laid low by a festering wound."}
                - when: step.fester.count > 0
                  text: "Among {actor}, {step.fester.count} {step.fester.count|is|are} laid low by festering wounds."
            - {id: laid_low, add: {walking_wounded: -longest_wounded}, set: {longest_wounded: 0}}
        - {id: convalesce, part_of: recovery, add: {walking_wounded: step.sick_list.saved}}
        - {id: week_over, when: longest_wounded == 0, set: {days_unhealed: 0}}

rulings:
  - The incapacitated who are healed become walking wounded.
