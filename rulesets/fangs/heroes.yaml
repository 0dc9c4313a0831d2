module: heroes
about: Heroes and monsters lose hit points in place of men, and a Critical can catch a commander.
needs: [hit_points, armor, damage_dice, melee_dice, tactics, pipeline.morale]
provides: [hurt, pipeline.catch_commander, pipeline.succumb]

attributes:
  unit:
    hurt:
      type: int
      about: Hit points lost by a hero or monster.
      state: true
      lasting: true
      harm: true

terms:
  men_lost:
    about: A monster's lost hit points count toward its tenths.
    value: count - standing + hurt / hit_points

pipelines:
  catch_commander:
    about: The actor's Critical falls on the target, who commands the other unit.
    takes: {by_missile: bool}
    do:
      - id: caught
        roll_name: damage
        about: The weapon's damage is rolled against him, less his own armor.
        basis: printed
        let:
          points: max(0, roll(if(input.by_missile, damage_dice, melee_dice)) - target.armor)
        say:
          - when: step.caught.points == 0
            text: "A Critical! {actor} {actor|catches|catch} {target} in the fighting, but armor turns the blow."
          - text: >-
              A Critical! {actor} {actor|catches|catch} {target} in the fighting, for {step.caught.points}
              hit {step.caught.points|point|points}.
      - {id: commander_hurt, add: {target.hurt: step.caught.points}}
      - {id: commander_falters, actor: target, call: succumb}

  succumb:
    - id: spent
      about: A hero or monster falls when his hit points are gone.
      basis: supplied
      when: hurt >= hit_points and standing > 0
      do:
        - id: fall
          stage: casualties
          of: actor
          count: floor(hurt / hit_points)
          dead: floor(hurt / hit_points)
          say:
            - {when: count == 1, text: "{actor} is slain."}
            - {text: "{actor} lose {step.fall.count} of their number."}
        - {id: next_creature, set: {hurt: "mod(hurt, hit_points)"}}

  # These two happen whatever the rule of morale.
  morale:
    - before: succession
      insert:
        - id: wounds_tell
          about: Wounds from several foes at once are added up only now.
          part_of: none
          when: hurt >= hit_points
          call: succumb
    - change: succession
      to:
        part_of: none
        attributes: [under_a_hero, intelligence, weapon_skill, ride, power, tactics]
        say: "{actor} {actor|fights|fight} on under an officer, at Tactics {tactics}."

  rest:
    - before: camp
      insert:
        - id: healing
          about: A hero or monster regains a hit point a day.
          basis: supplied
          part_of: none
          scene: all
          who: hurt > 0 and standing > 0
          do:
            - id: mend
              set: {hurt: "max(0, hurt - 1)"}
              say:
                - {when: hurt == 0, text: "{actor} {actor|is|are} whole again."}
