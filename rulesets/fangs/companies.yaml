# The text's units have 50 to 100 men, and a hit takes the same toll however many strike it.
# A far larger unit therefore fights as companies, which share the tolls that its front is worth.
options:
  company:
    default: 150
    min: 0
    about: A unit of more men than this fights as equal companies. With 0, none does.
    basis: supplied
  fighting_ranks:
    default: 4
    min: 1
    about: The ranks of a company that count toward its share of the toll in a melee.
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
  unit:
    weight:
      about: The men that this company brings to bear in this round.
      state: true
    unit_weight:
      about: The same for all of a unit's companies. Its first company keeps the count.
      state: true
    toll_carried:
      about: The fraction of a man by which this company's tolls have been rounded.
      state: true

terms:
  men_abreast: front / max(described.build.front, described.mount.front)
  share_of_toll:
    about: >-
      A full company's worth of men takes the printed toll. Companies that bring fewer than that
      between them still share a whole toll, as a small unit would take it.
    basis: supplied
    value: if(weight > 0, weight / min(option.company, whole.unit_weight), 1)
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
      who: parts > 1 and fighting and (order == 'shoot' or order == 'pursue' or opponent(actor, aim))
      do:
        - id: weigh
          set: {weight: "if(order == 'shoot', count, min(count, option.fighting_ranks * term.men_abreast))"}
        - {id: sum_weights, add: {whole.unit_weight: weight}}

  clear_weights:
    - id: clearing
      scene: unit
      who: weight > 0
      judge: false
      do:
        - {id: unweigh, set: {weight: 0, whole.unit_weight: 0}}
