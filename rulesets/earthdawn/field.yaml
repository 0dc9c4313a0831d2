module: field
about: How units read the ground. Whom they face, their footing, and open flanks.
needs: [maneuverability, speed, option.line_gap, pipeline.attack]
provides: [hampered, term.pace, pipeline.look, pipeline.survey, pipeline.flanking_test, pipeline.deliver]

tables:
  ground:
    about: >-
      Grades of Maneuverability lost by foot, by riders, and by riders as they charge.
      Forest, a river on foot and the charge uphill are printed.
    basis: supplied
    columns: [foot, riders, charging]
    rows:
      forest: [1, 2, 2]
      river: [2, 2, 2]
      rough: [1, 2, 2]
      hill: [0, 0, 1]
      cover: [0, 0, 0]
  flank_bonus:
    about: Steps gained by flanking, for an Average, Good, Excellent and Extraordinary success.
    basis: printed
    rows: {0: 0, 1: 2, 2: 3, 3: 4, 4: 5}

attributes:
  place:
    slows_foot:
      type: int
      about: Grades lost by foot. Unlisted ground goes by its pace.
      basis: supplied
      value: >-
        table.ground(described.terrain).foot
        else (described.terrain.pace < 1) + (described.terrain.pace < 0.5)
    slows_riders:
      type: int
      about: Grades lost by riders.
      basis: supplied
      value: table.ground(described.terrain).riders else 2 * (described.terrain.pace < 1)
    slows_a_charge:
      type: int
      about: Grades lost by riders who charge into it.
      basis: supplied
      value: table.ground(described.terrain).charging else max(slows_riders, described.terrain.high)
  battle:
    has_terrain:
      type: bool
      about: Some of the ground is not open.
      value: any(places, not it.objective)
      bookkeeping: true
  side:
    picks_foes:
      type: bool
      about: There are flyers, structures or lone heroes, so the nearest enemy may not do.
      value: any(everyone, it.flies or it.crewed or it.inside or it.hero and not it.with)
      bookkeeping: true
  unit:
    foe:
      type: unit
      about: The nearest enemy that it can fight, when it last looked.
      bookkeeping: true
    hampered:
      type: int
      about: Steps of Maneuverability lost to the ground and to Critical hits.
      basis: printed
      state: true
    swooping: {type: bool, about: A flyer that has come down within reach., state: true}
    flank_foe: {type: unit, about: The enemy with whom it has made a flanking test this round., bookkeeping: true}
    flank_steps:
      type: int
      about: Steps gained by flanking this round, or lost by a hard unit that was flanked.
      basis: printed
      state: true
    by_surprise:
      type: bool
      about: Its flanking attempt takes the enemy unawares.
      basis: printed
      state: true
    goes_round:
      type: bool
      about: It makes for the enemy's side, and does not only try the ends of his line.
      state: true
    worst_hurt:
      type: unit
      about: Kept by an ensign. The full part of its unit that was last seen to have the most damage.
      bookkeeping: true
    surprised:
      type: bool
      about: The referee rules that the next attempt on its flank takes it unawares.
      basis: printed
      sheet: surprised
    flank_open:
      type: bool
      about: The referee rules that it can be flanked, whoever stands beside it.
      basis: supplied
      sheet: flank_open
    maneuver_shift:
      type: int
      min: -6
      max: 6
      about: Grades of Maneuverability that the referee gives a soft unit for footing or teamwork, or takes away.
      basis: printed
      sheet: maneuver_shift != 0

terms:
  foe:
    about: The enemy whom its unit has chosen.
    value: ensign.foe
  engaged:
    about: Some of the unit is at blows. A flyer overhead does not hold it, nor a hero while it has other foes.
    basis: supplied
    value: >-
      engaged(actor)
      and (not side.picks_foes or distance(actor, term.foe) == 0 and flies == term.foe.flies)
  touches:
    about: Some of the unit is in contact with the target, though this part may not be.
    value: target and distance(actor, target) == 0 and engaged(actor)
  could_ever_hurt:
    about: Any blow may explode past any armor, so only a flyer is ever safe.
    value: not whom.flies or who.flies or who.missile_range > 0 or who.hero or option.swooping_flyers
  plain_foe:
    of: [who]
    about: Troops on the ground and in the open, whom anybody can fight.
    value: who.troops and not who.flies and not who.inside
  flanking_step:
    about: Maneuverability for a flanking test, less Losses.
    basis: printed
    value: defense - hampered - if(soft, losses, 0) - if(order == 'aggressive-attack', 3, 0)
  current_speed:
    of: [full_speed, lost]
    about: Each Loss costs a step of Speed, down to step 1.
    basis: printed
    value: max(min(1, full_speed), full_speed - lost)
  pace:
    about: Metres that it can move now.
    value: >-
      if(losses == 0, stride,
         stride * table.speeds(term.current_speed(speed, losses)).yards / table.speeds(speed).yards)
  grades_lost:
    about: Flyers and ships lose nothing to the ground, and scouts a grade less than others.
    basis: supplied
    value: >-
      if(not terrain or flies or inside or crewed, 0,
         max(0, if(not mounted, terrain.slows_foot, order == 'charge', terrain.slows_a_charge,
                   terrain.slows_riders) - has(described.traits, 'scouts')))
      - if(soft, maneuver_shift, 0)
  open_ground_step:
    about: Maneuverability before its grade and before rounding.
    value: >-
      if(is_stated(maneuverability), maneuverability / term.multiplier(maneuver_grade, 0),
         1.5 * physical_defense)
  open_flank:
    about: The target is at the end of a line, or beside a gap in it, or is taken from the side or behind.
    basis: printed
    value: >-
      by_surprise or target.flank_open or aspect(target, actor) != 'front'
      or exposed(target, option.line_gap)
  caught_sideways:
    about: The target is held in front by one enemy, and this one is on its side or behind it.
    value: engaged(target, 'front') and aspect(target, actor) != 'front'
  in_its_stead:
    about: The part that takes a blow which passes the target by.
    value: if(target.ensign.worst_hurt.ensign == target.ensign, target.ensign.worst_hurt, target.ensign)
  is_remainder:
    of: [who]
    about: The odd men of a split unit, while a full part of it fights.
    value: who.in_parts and who.count < who.ensign.count

pipelines:
  deploy:
    - id: take_stock
      scene: unit
      ties: seniority
      do:
        - {id: first_sight, when: actor == ensign, call: look}
        - {id: first_footing, when: battle.has_terrain or maneuver_shift != 0 or hard, call: find_footing}

  reveal:
    - {change: spring, to: {say: "{actor} {actor|breaks|break} from cover."}}

  look:
    - id: nearest_foe
      when: not side.picks_foes or term.plain_foe(nearest(enemies))
      set: {foe: nearest(enemies)}
      otherwise:
        - id: nearest_open_foe
          about: Units seek out other units before lone heroes, and pass over what they cannot reach.
          basis: supplied
          set:
            foe: >-
              best(enemy_units, -distance(actor, it) - if(troops and it.hero, 100000, 0),
                   not it.inside and (not it.flies or flies or missile_range > 0 or it.swooping
                                      or hero and it.aim == actor))

  survey:
    - id: lie_of_the_land
      about: The ground is judged after the orders, since it tells more on riders who charge.
      when: battle.has_terrain
      scene: unit
      who: fighting and (terrain or hampered != 0 or maneuver_shift != 0 or hard)
      ties: seniority
      do: [find_footing]

  find_footing:
    - id: ground
      about: Bad ground lowers the grade of Maneuverability. A war tower loses 2 steps on any of it.
      basis: printed
      set:
        hampered: >-
          if(hard, max(0, losses - losses_aboard), 0)
          + if(terrain and hull == 'tower', 2, term.grades_lost == 0, 0,
               maneuverability
               - max(1, round(term.open_ground_step * term.multiplier(maneuver_grade, term.grades_lost))))

  flanking_test:
    about: Two units vie for each other's flank, and the winner gains 2 to 5 steps for the round.
    do:
      - reveal
      - id: maneuver
        roll_name: Maneuverability
        about: Each tests Maneuverability, less Losses, against the other's Speed. The surprised do not.
        basis: printed
        stage: earthdawn.step_test
        at_step: term.flanking_step
        difficulty: term.current_speed(target.speed, target.losses)
      - id: counter_maneuver
        roll_name: Maneuverability
        when: not by_surprise
        actor: target
        target: actor
        stage: earthdawn.opposed_test
        at_step: term.flanking_step
        difficulty: term.current_speed(target.speed, target.losses)
        to_beat: step.maneuver.total
      - id: outcome
        about: The higher roll flanks, if it is also a success.
        basis: printed
        let: {level: "if(by_surprise or step.counter_maneuver.beaten, step.maneuver.level, 0)"}
      - id: tested
        about: Two units make one test in a round, even if both tried to flank.
        basis: supplied
        set:
          flank_foe: if(flank_steps > 0, flank_foe, target)
          target.flank_foe: if(target.flank_steps > 0, target.flank_foe, actor)
      - {id: alerted, when: target.surprised, set: {target.surprised: false}}
      - id: won
        about: A unit caught sideways can foil the attempt, but cannot turn the tables.
        basis: supplied
        when: >-
          step.outcome.level > 0
          or step.counter_maneuver.level > 0 and target.stride > 0 and not term.caught_sideways
        actor: if(step.outcome.level > 0, actor, target)
        target: if(step.outcome.level > 0, target, actor)
        do:
          - {id: edge, let: {steps: table.flank_bonus(step.outcome.level + step.counter_maneuver.level)}}
          - id: blind_side
            about: A soft unit that flanks a hard one takes the steps from it, and gains none.
            basis: printed
            when: soft and target.hard
            lower: {target.flank_steps: -step.edge.steps}
            say: "{actor} {actor|gets|get} on the blind side of {target}, which loses {step.edge.steps} steps."
            otherwise:
              - id: flanks
                about: The advantage of 2 to 5 steps lasts for this round, and against this enemy.
                basis: printed
                set: {flank_foe: target, flank_steps: step.edge.steps}
                say:
                  - when: step.outcome.level == 0
                    text: >-
                      {target} {target|tries|try} for a flank, but {actor} {actor|is|are} quicker and
                      {actor|gains|gain} {step.edge.steps} steps.
                  - text: >-
                      {actor} {actor|turns|turn} the flank of {target}, and {actor|gains|gain}
                      {step.edge.steps} steps.

  deliver:
    - id: past_the_remainder
      roll_name: for where the blow falls
      about: >-
        A remainder draws blows only in proportion to its men, and the rest fall on the worst hurt part.
        Otherwise one odd man would spare his unit a whole attack.
      basis: supplied
      when: term.is_remainder(target) and (order == 'shoot' or files(term.in_its_stead, actor) > 0)
      stage: test
      dice: dice(1, target.ensign.count)
      at_least: target.count + 1
    - reveal
    - id: fall_on
      target: if(step.past_the_remainder.success, term.in_its_stead, target)
      do:
        - attack
        - id: note_the_harm
          when: >-
            target.in_parts and target.fighting and not term.is_remainder(target)
            and target.damage >= term.in_its_stead.damage
          set: {target.ensign.worst_hurt: target}
