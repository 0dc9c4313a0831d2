module: companies
about: >-
  The text's units have 50 to 100 men, and a hit takes the same toll however many strike it. A far larger
  unit therefore fights as companies, which share the tolls that its front is worth. Power is rolled as often
  as for one full company, and a failure breaks that many men, so that one more man changes little.
needs: [counts_hit_points, sheltered, marks_rolled, term.men_lost, term.share_lost, option.quick]
provides: [term.share_of, term.share_of_toll, term.laps_the_right, term.commander_at_risk]

options:
  company:
    default: 150
    min: 0
    about: A unit of more men than this fights as equal companies. With 0, none does.
    basis: supplied
  band:
    default: 50
    min: 0
    about: Smaller units than this share their tolls when several fall on a unit of companies. With 0, none does.
    basis: supplied
  fighting_ranks:
    default: 4
    min: 1
    about: The ranks of each file in contact that count toward a company's share of the toll.
    basis: supplied

# A quick hit destroys a unit whatever its size.
split:
  at: if(option.quick, 0, option.company)
  parts: equal

# A unit's first company, `whole`, keeps the counts that are the whole unit's.
attributes:
  battle:
    has_companies: {type: bool, value: "any(everyone, it.parts > 1)", bookkeeping: true}
    fought_in_companies: {type: bool, bookkeeping: true}
  unit:
    unit_losses:
      about: The losses of all of a unit's companies, short of those cut down in flight.
      state: true
    shaken:
      about: The men of a unit whom its failed Power rolls have yet to break.
      state: true
    losses_counted: {about: This company's part of unit_losses., bookkeeping: true}
    weight: {about: The men that this company or band brings to bear in this round., bookkeeping: true}
    unit_weight: {about: The same for all of a unit's companies., bookkeeping: true}
    bands_upon_it: {about: The bands that attack a unit in this round., bookkeeping: true}
    toll_carried: {about: The fraction of a man by which its tolls have been rounded., bookkeeping: true}

terms:
  is_a_band:
    about: Fewer men than the smallest of the text's units.
    value: parts == 1 and count < option.band and not counts_hit_points and not sheltered
  men_in_contact:
    about: Four ranks of each file that it fights, which may be more than its own if a neighbour has few in reach.
    basis: supplied
    value: >-
      min(option.fighting_ranks * files(actor, target),
          count * if(parts == 1, 1,
                     max(1, files(actor, target) * max(described.build.front, described.mount.front) / front)))
  share_of_a_band:
    about: >-
      Bands that fall together on a unit of several companies count as the companies that their men would make,
      and as one at least. This comes in by degrees: as a band falls short of 50, and as its foe grows to two companies.
    basis: supplied
    value: >-
      min(1, max(count / option.company, pow(count / option.band, 3), 1 / max(1, target.whole.bands_upon_it),
                 2 - target.count * target.parts / option.company))
  share_of_toll:
    about: >-
      A full company's worth of men takes the printed toll. Companies that bring fewer than that
      between them still share a whole toll, as a small unit would take it. Shaken men
      count for nothing. Fugitives and a few flyers hold no face, and have room for one toll only.
    basis: supplied
    value: >-
      if(parts == 1, term.share_of_a_band,
         order != 'shoot' and (target.routed or target.flies and target.parts == 1), weight / whole.unit_weight,
         weight * max(1 / whole.unit_weight, (1 - whole.shaken / max(1, men(actor))) / option.company))
  share_of:
    of: [points]
    about: A company's share of a hit, in whole men. What rounding gives or takes is made up at its next hit.
    value: if(weight == 0, points, round(toll_carried + points * term.share_of_toll))
  laps_the_right:
    about: A company that overhangs the enemy's front on its own left wraps round his right.
    basis: supplied
    value: >-
      parts > 1 and order != 'shoot' and contact(actor, target) == 0 and files(actor, target) > 0
      and aspect(target, actor) == 'front' and aspect(actor, part_facing(target, actor)) == 'right'
  commander_at_risk:
    of: [who]
    about: A hero can be caught with one company only, which is the one he stands with or else the ensign.
    basis: supplied
    value: >-
      if(who.parts == 1 or who.leader.with == who
         or who == who.ensign and who.fighting and who.leader.with.whole != who.whole,
         who.leader, nobody)
  marks_crossed:
    about: How many tenths of its original strength the unit has lost, or of a full company's if it has several.
    value: floor(10 * if(parts > 1, whole.unit_losses / option.company, term.share_lost))
  rolls_owed:
    about: The tenths for which Power has yet to be rolled. One company rolls for all.
    value: if(parts == 1 or actor == ensign, term.marks_crossed - whole.marks_rolled, 0)

pipelines:
  deploy:
    - {id: losses_brought, part_of: morale, when: battle.has_companies, call: pass_over_old_losses}

  round:
    - before: orders
      insert:
        # A battle that was saved before its units were divided owes no rolls for its losses so far.
        - id: into_companies
          part_of: morale
          when: battle.has_companies and not battle.fought_in_companies
          do:
            - {id: losses_saved, when: battle.round > 1, call: pass_over_old_losses}
            - {id: divided, set: {battle.fought_in_companies: true}}
    - before: fight
      insert:
        - id: weigh_companies
          when: battle.has_companies
          scene: unit
          who: fighting and (parts > 1 or term.is_a_band) and (order == 'shoot' or opponent(actor, aim))
          do:
            - id: bring_to_bear
              target: if(order == 'shoot', aim, opponent(actor, aim))
              set: {weight: "if(parts == 1 and target.parts == 1, 0, order == 'shoot', count, term.men_in_contact)"}
              add: {whole.unit_weight: weight, target.whole.bands_upon_it: weight > 0 and parts == 1}
    - after: fight
      insert:
        - id: clear_weights
          when: battle.has_companies
          scene: unit
          who: weight > 0 or bands_upon_it > 0
          judge: false
          do: [{id: unweigh, set: {weight: 0, whole.unit_weight: 0, bands_upon_it: 0}}]
        - {id: count_companies, part_of: morale, when: battle.has_companies, call: count_losses}
    # Companies break later in the round, and must be able to break together with a smaller foe.
    - change: nerve
      to: {judge: false}
    - after: nerve
      insert: [{id: break_companies, part_of: morale, when: battle.has_companies, call: break_companies}]

  morale:
    - change: mark
      to: {add: {whole.marks_rolled: 1}}
    - change: outcome
      to:
        when: parts == 1
        otherwise:
          - id: companies_stand
            when: step.power_roll.success and whole.shaken == 0 and term.rolls_owed == 0
            say: >-
              {actor} and {actor|its|their} fellow companies stand firm, with {floor(whole.unit_losses)} lost in all.
          - id: shake
            about: In a unit of several companies, a failure breaks a full company's worth of men.
            basis: supplied
            when: not step.power_roll.success
            add: {whole.shaken: option.company}

  count_losses:
    - id: counting
      about: Each company's fresh losses are added to its unit's.
      scene: unit
      who: parts > 1 and term.men_lost > losses_counted and not routed
      judge: false
      do:
        - {id: tally, add: {whole.unit_losses: term.men_lost - losses_counted}, set: {losses_counted: term.men_lost}}

  pass_over_old_losses:
    - count_losses
    - id: old_marks
      about: Losses from before the battle call for no roll.
      scene: unit
      who: parts > 1 and actor == whole
      judge: false
      do: [{id: already_rolled, set: {marks_rolled: term.marks_crossed}}]

  break_companies:
    - id: giving_way
      about: The companies that have lost most are the ones that break.
      basis: supplied
      scene: unit
      who: whole.shaken >= count and fighting
      rank: term.share_lost
      ties: seniority
      judge: false
      do:
        - {id: spend_shaken, add: {whole.shaken: -count}}
        - id: company_breaks
          stage: rout
          say: "With {term.percent_lost}% lost, {actor} {actor|breaks and runs|break and run}."
    - id: last_company
      about: The last company runs with the others as often as the shaken men left over are a share of it.
      basis: supplied
      scene: unit
      who: whole.shaken > 0 and fighting and men(actor) <= standing
      do:
        - {id: panic, roll_name: against panic, stage: test, dice: d100, at_most: round(100 * whole.shaken / count)}
        - {id: steady, set: {whole.shaken: 0}}
        - id: last_breaks
          when: step.panic.success
          stage: rout
          say: "{actor} {actor|runs|run} with the rest."
