module: clock
about: Every declaration takes time on one clock, and scenes of units and of heroes take turns.
needs: [pipeline.nerve, pipeline.volley, pipeline.pair_off, pipeline.take_stock, pipeline.errands]
provides: [declaration, minutes, pressed, term.due, term.acting, term.body, term.foe, pipeline.round]

attributes:
  unit:
    declaration:
      type: word
      values: [none, deferred, running, due, standing]
      about: A deferred declaration waits for the next hero scene to start, and a standing one is not on the clock.
      state: true
    minutes: {min: 0, about: Time left before its declaration is due., basis: printed, state: true}
    minutes_spent: {about: Time that has passed since it last had a chance to move., bookkeeping: true}
    pressed: {type: bool, about: Locked in melee., state: true}
    foe: {type: unit, about: The nearest enemy when it declared., bookkeeping: true}
  battle:
    begun: {type: bool, about: The opening declarations have been made., state: true}

terms:
  foe: {about: "Unless told otherwise, a unit fights the enemy who is nearest when it declares.", value: foe}
  body: {about: "The unit that a hero stands with, or else the actor.", value: "if(with, with, actor)"}
  due:
    about: Its declaration falls due in this scene.
    value: declaration == 'due'
  acting:
    about: Troops in the fight whose declaration is due.
    value: term.due and troops and fighting
  on_the_clock:
    about: Its declaration is running or due.
    value: declaration == 'running' or declaration == 'due'
  rooted:
    about: It attacks in a melee, or shoots from outside one, and so stays where it is.
    value: if(pressed, order == 'attack', order == 'shoot')
  lapsed:
    about: A declaration ends when its object has left the fight, and a hero's when his unit has acted.
    basis: supplied
    value: >-
      if(declaration == 'standing' and hero,
         not with or with.declaration == 'due' or with.aim and not with.aim.fighting,
         aim and not aim.fighting)
  heroes_busy:
    about: A hero has business of his own, so the narration names the scenes.
    value: >-
      any(everyone, it.fighting and (it.order == 'power' or it.order == 'command' or it.order == 'join'
                                     or it.order == 'mission'))

pipelines:
  round:
    - declarations
    - unit_scene
    - {id: new_declarations, call: declarations}
    - hero_scene

  declarations:
    - id: declare
      about: Anybody without a declaration makes one. Units go first, so that their heroes know what to help with.
      basis: supplied
      scene: all
      who: declaration == 'none' and fighting
      rank: not with
      do:
        - {id: last, let: {order: order, aim: aim}}
        - id: look
          set: {foe: nearest(enemies), pressed: term.engaged, minutes: option.watch_minutes, minutes_spent: 0,
                climb: 0, attended: "attended and any(our_side, it.with == actor)"}
        - {id: call_for_help, when: missile_range > 0 or inside, call: call_for_help}
        - {id: present, when: with, set: {with.attended: true}}
        - {id: wits, when: surprised, call: recover}
        - id: choose
          when: not surprised
          do:
            - {id: own_choice, when: not term.on_task, stage: decide, otherwise: [follow_task]}
            - {id: begin, target: aim, stage: obey, phase: begin}
            - id: announce
              about: A declaration that only repeats the last goes without saying.
              when: >-
                aim != step.last.aim or order == 'form' or order == 'power'
                or order != step.last.order and not (order == 'attack' and pressed and not with)
              target: aim
              stage: obey
              phase: announce
        - id: start
          about: A hero's later declarations wait for the next hero scene, unless they take no time.
          basis: supplied
          set:
            declaration: >-
              if(order == 'defend' and suppression == 0 or term.beside_his_unit, 'standing',
                 hero and battle.begun and minutes > 0, 'deferred', 'running')
            minutes: if(troops, max(minutes, 0.1), minutes)

  unit_scene:
    - id: unit_clock
      about: A unit scene lasts until the next unit is due.
      basis: printed
      stage: borigon.unit_scene
      idle: option.attack_minutes
      say:
        - when: step.unit_clock.minutes > 0 and term.heroes_busy
          text: "A unit scene follows, of {step.unit_clock.minutes} {step.unit_clock.minutes|minute|minutes}."
    - {id: unit_time, stage: elapse, seconds: 60 * step.unit_clock.minutes}
    - {id: under_way, when: not battle.begun, set: {battle.begun: true}}
    - {id: errands, when: step.unit_clock.heroes_due, call: errands}
    - nerve
    - id: movement
      about: Everybody moves for as long as the clock has run.
      basis: printed
      scene: all
      who: term.on_the_clock and not with and fighting and (housed or not term.rooted)
      do: [go]
    - ambushes
    - missiles
    - melee
    - {id: borrowed_morale, scene: all, do: [morale]}
    - id: results
      scene: all
      who: fighting and (attacked or term.acting or term.lapsed)
      do:
        - {id: finish, when: term.acting or term.lapsed, set: {declaration: "'none'", fading_pain: 0, waking: 0}}
        - {id: face_about, when: assailed_by, call: face_about}
        - take_stock
    - detachments
    - {id: objectives, stage: claim}

  missiles:
    - {id: massed, when: battle.massed_bows, call: mass_volleys}
    - id: volleys
      about: Missiles land before any melee, a unit's and then its heroes'.
      basis: supplied
      scene: all
      who: term.acting or with.declaration == 'due' and declaration == 'standing' and fighting
      rank: troops
      judge: false
      do: [{id: loose, stage: obey, phase: missiles}]
    - id: exchange
      when: any(everyone, it.loosed)
      do:
        - count_heads
        - answering_volleys
        - reckoning
        - id: further_volleys
          about: Each further step of a declaration to shoot is another volley, at whoever shot back if anybody did.
          basis: supplied
          repeat: max(0, best(everyone, it.volleys, it.loosed).volleys - 1)
          do:
            - id: next_volley
              scene: all
              who: fighting and loosed and term.body.volleys > 1
              rank: troops
              judge: false
              do:
                - id: again
                  target: if(term.body.answered_by.fighting, term.body.answered_by, term.body.aim)
                  call: volley
            - id: steps_taken
              scene: all
              who: loosed and volleys > 1
              judge: false
              do: [{id: one_fewer, add: {volleys: -1}}]
            - reckoning
        - {id: bows_down, scene: all, who: loosed, do: [{id: unstring, set: {loosed: false, answered_by: nobody}}]}

  melee:
    - close_in
    - id: clash
      when: step.close_in.blows
      do:
        - answering_blows
        - pair_off
        - id: blows
          about: All melee in a scene is simultaneous.
          basis: supplied
          scene: scheduled
          judge: false
          do: [strike]
        - {id: spread, when: battle.broad_blows, call: spread_blows}
        - count_heads

  close_in:
    gives: {blows: bool}
    do:
      - id: arms_raised
        scene: unit
        who: term.acting
        do:
          - square_up
          - {id: mark, when: step.square_up.foe, set: {striking: step.square_up.foe}}
          - {id: noted, when: step.square_up.foe, give: {blows: true}}

  square_up:
    about: Finds the enemy, if any, whom its order brings it to blows with.
    gives: {foe: unit}
    do: [{id: engage, stage: obey, phase: melee}]

  hero_scene:
    - id: hero_clock
      about: A hero scene lasts until the next hero is due, unless a unit is due as soon.
      basis: supplied
      stage: borigon.hero_scene
      say:
        - when: step.hero_clock.minutes > 0 and term.heroes_busy
          text: "A hero scene follows, of {step.hero_clock.minutes} {step.hero_clock.minutes|minute|minutes}."
    - id: heroics
      when: step.hero_clock.heroes_due
      do:
        - {id: hero_time, stage: elapse, seconds: 60 * step.hero_clock.minutes}
        - {id: hero_morale_rolls, scene: hero, who: term.due and fighting, do: [steady]}
        - breaks
        - {id: hero_movement, scene: hero, who: term.due and fighting and not with, do: [go]}
        - {id: deeds, scene: hero, who: term.due and fighting, judge: false, do: [heros_turn]}
        - count_heads
        - detachments
        - reckoning

  heros_turn:
    about: A hero who is due uses his power or ends his errand. One who acts alone shoots or strikes at once.
    do:
      - {id: deed, when: term.up(actor), stage: obey, phase: deed}
      - {id: errand, when: term.up(actor), stage: obey, phase: errand}
      - id: alone
        when: not with or order == 'shoot'
        do:
          - {id: shot, stage: obey, phase: missiles}
          - square_up
          - {id: duel, when: step.square_up.foe, target: step.square_up.foe, call: attack, with: {shooting: false}}
      - id: done
        set: {declaration: "'none'", loosed: false, fading_pain: 0, waking: 0, wound_penalty: term.penalty(actor)}
