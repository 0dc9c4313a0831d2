# Where units stand: bad ground, open flanks, scattering and rallying, and reserves.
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
      basis: supplied
      value: any(places, not it.objective)
      state: true
    has_objectives:
      type: bool
      about: There are places to take and hold.
      basis: supplied
      value: any(objectives, true)
      state: true
    anyone_scattered:
      type: bool
      about: Some unit has broken while its side fought on.
      basis: supplied
      state: true
  unit:
    foe:
      type: unit
      about: The nearest enemy that it can fight, when it last looked.
      basis: supplied
      state: true
    picks_foes:
      type: bool
      about: Some of the enemy fly, hold a structure or are heroes, so the nearest may not do.
      basis: supplied
      value: any(their_side, it.flies or it.inside or it.hero and not it.with)
      state: true
    hampered:
      type: int
      about: Steps of Maneuverability lost to the ground and to Critical hits.
      basis: printed
      state: true
    swooping:
      type: bool
      about: A flyer that has come down within reach.
      basis: supplied
      state: true
    flank_foe:
      type: unit
      about: The enemy with whom it has made a flanking test this round.
      basis: supplied
      state: true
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
    left_neighbour: {type: unit, about: The friend on its left at the outset., basis: supplied, state: true}
    right_neighbour: {type: unit, about: The friend on its right at the outset., basis: supplied, state: true}
    rounds_rallying:
      type: int
      about: Full rounds spent re-forming.
      basis: printed
      state: true
    left_a_gap:
      type: bool
      about: It broke, and no reserve has been sent to its place.
      basis: supplied
      state: true
    gap_x: {about: Where it stood when it broke., basis: supplied, state: true}
    gap_y: {about: Where it stood when it broke., basis: supplied, state: true}
    relieving:
      type: unit
      about: The broken unit whose place this reserve is to take.
      basis: supplied
      state: true
    committed:
      type: bool
      about: A reserve that has gone into the line.
      basis: supplied
      state: true

terms:
  foe: foe
  engaged:
    about: In contact with the nearest enemy, and both on the ground or both in the air.
    basis: supplied
    value: foe and distance(actor, foe) == 0 and flies == foe.flies
  plain_foe:
    of: [who]
    about: Troops on the ground and in the open, whom anybody can fight.
    basis: supplied
    value: who.troops and not who.flies and not who.inside
  regrouping:
    about: Scattered, and either re-forming or still running.
    basis: supplied
    value: routed and (term.can_rally or term.fleeing)
  fleeing: routed and not crewed and rounds_fled < option.flight_rounds
  can_rally:
    about: A scattered soft unit needs a commander to re-form.
    basis: printed
    value: routed and soft and not leaderless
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
    basis: supplied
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
    basis: supplied
    value: >-
      if(is_stated(maneuverability), maneuverability / term.multiplier(maneuver_grade, 0),
         1.5 * physical_defense)
  covers:
    of: [friend, ward, hand]
    about: One unit stands close by another, on that side of it.
    basis: supplied
    value: >-
      distance(friend, ward) <= option.line_gap and friend.fighting and friend.troops
      and friend != ward and aspect(ward, friend) == hand
  covered_on:
    of: [hand, neighbour]
    about: A friend covers the target on that side. Its first neighbour usually still does, which saves a search.
    basis: supplied
    value: neighbour and term.covers(neighbour, target, hand) or any(their_side, term.covers(it, target, hand))
  open_flank:
    about: The target is at the end of a line, or beside a gap in it, or is taken from behind.
    basis: printed
    value: >-
      by_surprise or target.flank_open or aspect(target, actor) == 'rear'
      or not term.covered_on('left', target.left_neighbour)
      or not term.covered_on('right', target.right_neighbour)

pipelines:
  deploy:
    - id: take_stock
      scene: unit
      do:
        - look
        - {id: first_footing, when: battle.has_terrain or maneuver_shift != 0 or hard, call: find_footing}
        - id: dress_the_line
          set:
            left_neighbour: nearest(friends, term.covers(it, actor, 'left'))
            right_neighbour: nearest(friends, term.covers(it, actor, 'right'))

  reveal:
    - {change: spring, to: {say: "{actor} {actor|breaks|break} from cover."}}

  look:
    - id: nearest_foe
      when: not picks_foes or term.plain_foe(nearest(enemies))
      set: {foe: nearest(enemies)}
      otherwise:
        - id: nearest_open_foe
          about: Units seek out other units before lone heroes, and pass over what they cannot reach.
          basis: supplied
          set:
            foe: >-
              best(enemies, -distance(actor, it) - if(troops and it.hero, 100000, 0),
                   not it.inside and (not it.flies or flies or missile_range > 0 or it.swooping
                                      or hero and it.aim == actor))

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
    - reveal
    - id: maneuver
      about: Each tests Maneuverability, less Losses, against the other's Speed. The surprised do not.
      basis: printed
      stage: earthdawn.step_test
      at_step: term.flanking_step
      difficulty: term.current_speed(target.speed, target.losses)
    - id: counter_maneuver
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
      when: step.outcome.level > 0 or step.counter_maneuver.level > 0 and target.stride > 0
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
              about: The advantage lasts for this round, and against this enemy.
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

  open_the_line:
    - id: gap
      set:
        left_a_gap: true
        gap_x: x
        gap_y: y
        inside: nobody
        battle.anyone_scattered: true

  re_form:
    - {id: fall_back, when: rounds_rallying == 0, call: run_away}
    - {id: gather, add: {rounds_rallying: 1}}
    - id: rallied
      about: The survivors come back undamaged, as a new unit of their number.
      basis: printed
      when: rounds_rallying >= option.rally_rounds
      do:
        - {id: fresh, set: {damage: 0, rounds_rallying: 0, rounds_fled: 0, foe: nobody, left_a_gap: false}}
        - id: rebuild
          when: not option.rally_keeps_losses
          do:
            - {id: no_losses, set: {losses: 0}}
            - id: recount
              stage: derive
              attributes: [strength, melee_attack, melee_damage, firers, firepower_attack,
                           firepower_damage, retreat, trashed, loss_threshold]
        - {id: return, stage: rally, say: "{actor} {actor|rallies|rally}, {standing} strong."}

  run_away:
    - id: run
      when: foe and stride > 0
      stage: move
      away: foe
      distance: term.pace
      flying: flies

  stand_in_reserve:
    - id: find_a_gap
      when: not relieving
      set: {relieving: "nearest(our_side, it.left_a_gap)"}
    - id: fill_the_gap
      about: A reserve marches to where a broken unit stood, which closes its neighbours' flanks.
      basis: supplied
      when: relieving
      do:
        - id: route
          let:
            east: relieving.gap_x - x
            north: relieving.gap_y - y
            share: min(1, term.pace / max(1, sqrt(pow(step.route.east, 2) + pow(step.route.north, 2))))
        - id: step_up
          stage: place
          x: x + step.route.share * step.route.east
          y: y + step.route.share * step.route.north
          say: "{actor} {actor|moves|move} up into the gap left by {relieving}."
        - {id: in_line, set: {relieving.left_a_gap: false, committed: step.route.share == 1}}
        - look
