# The text's units have 50 to 100 men, and a hit takes the same toll however many strike it.
# A far larger unit therefore fights as companies, which share the tolls that its front is worth.
# Power is rolled as often as for one full company, and a failure breaks that many men, so that
# one more man, who may add a company, changes little.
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

attributes:
  battle:
    has_companies:
      type: bool
      about: Some unit fights as companies.
      basis: supplied
      value: any(everyone, it.parts > 1)
      sheet: false
    fought_in_companies:
      type: bool
      about: A round has been fought in companies.
      state: true
  unit:
    weight:
      about: The men that this company or band brings to bear in this round.
      state: true
    unit_weight:
      about: The same for all of a unit's companies. Its first company keeps the count.
      state: true
    bands_upon_it:
      about: The bands that attack a unit in this round. Its first company keeps the count.
      state: true
    toll_carried:
      about: The fraction of a man by which this company's tolls have been rounded.
      state: true
    losses_counted:
      about: This company's losses that are already in its unit's count.
      state: true
    unit_losses:
      about: The losses of all of a unit's companies, short of those cut down in flight. Its first company keeps the count.
      state: true
    shaken:
      about: The men of a unit whom its failed Power rolls have yet to break. Its first company keeps the count.
      state: true

terms:
  is_a_band:
    about: Fewer men than the smallest of the text's units.
    value: parts == 1 and count < option.band and not counts_hit_points and not sheltered
  men_in_contact:
    about: Four ranks of each file that it fights, which may be more than its own if a neighbour has only a few in reach.
    basis: supplied
    value: >-
      min(option.fighting_ranks * files(actor, target),
          count * if(parts == 1, 1, max(1, files(actor, target) * max(described.build.front, described.mount.front) / front)))
  share_of_a_band:
    about: >-
      Bands that fall together on a unit of several companies count as the units that their men
      would make, and as one at least. This comes in by degrees, as that unit outgrows one company.
    basis: supplied
    value: >-
      min(1, max(count / option.band, 1 / max(1, target.whole.bands_upon_it), option.company / max(1, men(target))))
  share_of_toll:
    about: >-
      A full company's worth of men takes the printed toll. Companies that bring fewer than that
      between them still share a whole toll, as a small unit would take it. Shaken men
      count for nothing. Fugitives and a few flyers hold no face, and have room for one toll only.
    basis: supplied
    value: >-
      if(weight == 0, 1,
         parts == 1, term.share_of_a_band,
         order != 'shoot' and (target.routed or target.flies and target.parts == 1), weight / whole.unit_weight,
         weight * max(1 / whole.unit_weight, (1 - whole.shaken / max(1, men(actor))) / option.company))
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

pipelines:
  weigh_companies:
    - id: weighing
      scene: unit
      who: fighting and (parts > 1 or term.is_a_band) and (order == 'shoot' or opponent(actor, aim))
      do:
        - id: bring_to_bear
          target: if(order == 'shoot', aim, opponent(actor, aim))
          do:
            - id: weigh
              when: parts > 1 or target.parts > 1
              set: {weight: "if(order == 'shoot', count, term.men_in_contact)"}
            - {id: sum_weights, add: {whole.unit_weight: weight, target.whole.bands_upon_it: weight > 0 and parts == 1}}

  clear_weights:
    - id: clearing
      scene: unit
      who: weight > 0 or bands_upon_it > 0
      judge: false
      do:
        - {id: unweigh, set: {weight: 0, whole.unit_weight: 0, bands_upon_it: 0}}

  count_losses:
    - id: counting
      scene: unit
      who: parts > 1 and term.men_lost > losses_counted and not routed
      judge: false
      do:
        - {id: tally, add: {whole.unit_losses: term.men_lost - losses_counted}}
        - {id: tallied, set: {losses_counted: term.men_lost}}

  pass_over_old_losses:
    - count_losses
    - id: old_marks
      scene: unit
      who: parts > 1 and actor == whole
      judge: false
      do:
        - {id: already_rolled, set: {marks_rolled: term.marks_crossed}}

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
        - {id: panic, stage: test, dice: d100, at_most: round(100 * whole.shaken / count)}
        - {id: steady, set: {whole.shaken: 0}}
        - id: last_breaks
          when: step.panic.success
          stage: rout
          say: "{actor} {actor|runs|run} with the rest."
