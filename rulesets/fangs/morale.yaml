# Other systems borrow this file whole, so it reads nothing else of FANGS, not even the plugin.
module: morale
about: The commander rolls his Power for each tenth of the unit that is lost, and one failure routs it.
provides: [morale, power, table.skill_roll, term.share_lost, term.marks_crossed, term.rolls_owed]
when_lent:
  morale: [morale]

tables:
  skill_roll:
    about: The die, the total that die and skill must reach, and the highest face that always fails.
    basis: base-game
    rows: {sides: 20, total: 20, fumble: 1}

attributes:
  unit:
    power:
      type: int
      min: 0
      about: The commander's PW, rolled to hold the unit together. A hero adds a third of his level.
      basis: supplied
      value: if(hero, 10 + floor(described.level / 3), leader, leader.power, 10)
    fearless:
      type: bool
      about: Makes no Power rolls for its losses.
      basis: supplied
      value: hero or has(described.traits, 'fearless')
      sheet: fearless and troops
    under_a_hero:
      type: bool
      about: Its numbers are those of a hero in command.
      value: troops and leader
      state: true
    marks_rolled:
      type: int
      about: Tenths of its strength for which Power has been rolled.
      value: term.marks_crossed
      state: true

terms:
  men_lost:
    about: The men who are no longer standing.
    value: count - standing
  share_lost:
    about: Its losses as a share of its original strength.
    value: term.men_lost / max(1, count)
  percent_lost:
    about: The same in whole percent.
    value: floor(100 * term.share_lost)
  marks_crossed:
    about: How many tenths of its original strength the unit has lost.
    value: floor(10 * term.share_lost)
  rolls_owed:
    about: The tenths for which Power has yet to be rolled.
    value: term.marks_crossed - marks_rolled
  is_a_crew:
    about: It is the crew of a structure.
    value: described.structure != 'none'

pipelines:
  morale:
    - id: succession
      about: A unit whose hero has fallen goes on under its own officer.
      basis: supplied
      when: under_a_hero and not leader
      stage: derive
      attributes: [under_a_hero, power]
    - id: losses
      about: The commander makes a Power roll for each tenth lost, and one failure routs the unit.
      basis: printed
      when: term.rolls_owed > 0 and standing > 0 and not fearless
      repeat: term.rolls_owed
      until: routed
      do:
        - {id: mark, add: {marks_rolled: 1}}
        - id: power_roll
          roll_name: Power
          about: A d20 and his Power must reach 20, and a 1 always fails.
          target: nobody
          stage: test
          dice: dice(1, table.skill_roll('sides'))
          at_least: max(table.skill_roll('fumble') + 1, table.skill_roll('total') - power)
        - id: outcome
          do:
            - id: stand_firm
              when: step.power_roll.success and term.rolls_owed == 0
              say:
                - {when: leader, text: "{leader} holds {actor} together with {term.percent_lost}% lost."}
                - {text: "{actor} {actor|stands|stand} firm with {term.percent_lost}% lost."}
            - id: break
              when: not step.power_roll.success
              stage: rout
              say:
                - {when: term.is_a_crew, text: "With {term.percent_lost}% lost, the crew abandon {actor}."}
                - {text: "With {term.percent_lost}% lost, {actor} {actor|breaks and runs|break and run}."}
