# Borigon mass combat. Every declaration takes time on one clock, and scenes of units and of heroes
# take turns. This file has the clock and the order of a round; the rest is by topic.
muster: 1
kind: ruleset
name: borigon
title: Borigon, Mass Combat
version: "1.0"
about: Timed declarations, one d10 roll for a whole unit, wounds by location, and suppression.
credit: After the Mass Combat chapter of the Borigon role-playing game. Unofficial.
include:
  - base/tactics    # the judgements that every system's doctrine shares
  - base/objectives
  - units.yaml      # skills, levels, arms and cost
  - orders.yaml     # what a unit can declare, and how long it takes
  - heroes.yaml     # what a hero can declare, and powers
  - doctrine.yaml   # what is declared when no order is given
  - contact.yaml    # who can strike whom
  - attack.yaml     # the fifteen steps
  - modifiers.yaml
  - wounds.yaml     # wound tables, penalties and healing
  - morale.yaml     # suppression and breaking
  - field.yaml      # movement, scouting, surprise and reactions
  - notes.yaml
plugin: borigon
compare: true

attributes:
  unit:
    declaration:
      type: word
      values: [none, deferred, running, due, standing]
      about: >-
        Where its declaration stands. A deferred one waits for the next hero scene to start, and a
        standing one is not on the clock.
      basis: supplied
      state: true
    minutes:
      min: 0
      about: Time left before its declaration is due.
      basis: printed
      state: true
    minutes_spent:
      about: Time that has passed since it last had a chance to move.
      basis: supplied
      state: true
    foe:
      type: unit
      about: The nearest enemy when it declared.
      basis: supplied
      state: true
    pressed:
      type: bool
      about: Locked in melee.
      basis: supplied
      state: true
  battle:
    begun:
      type: bool
      about: The opening declarations have been made.
      basis: supplied
      state: true

terms:
  due:
    about: Its declaration has run its time.
    basis: printed
    value: declaration == 'due'
  acting:
    about: A unit whose declaration falls due in this scene.
    basis: printed
    value: term.due and troops and fighting
  body:
    about: The unit that a hero stands with, or else the actor.
    basis: supplied
    value: if(with, with, actor)
  on_the_clock:
    about: Its declaration is running or due.
    basis: supplied
    value: declaration == 'running' or declaration == 'due'
  rooted:
    about: Its declaration takes it nowhere.
    basis: supplied
    value: if(pressed, order == 'attack', order == 'shoot')
  heroes_busy:
    about: A hero has business of his own, so the narration names the scenes.
    basis: supplied
    value: >-
      any(everyone, it.fighting and (it.order == 'power' or it.order == 'command' or it.order == 'join'
                                     or it.order == 'mission'))
  lapsed:
    about: A declaration ends when its object has left the fight.
    basis: supplied
    value: >-
      if(declaration == 'standing' and hero,
         not with or with.declaration == 'due' or with.aim and not with.aim.fighting,
         aim and not aim.fighting)

pipelines:
  round:
    - declarations
    - unit_scene
    - {id: new_declarations, call: declarations}
    - hero_scene

  declarations:
    - id: declare
      about: Units declare first, so that their heroes know what there is to help with.
      basis: supplied
      scene: all
      who: declaration == 'none' and fighting
      rank: not with
      do:
        - {id: last, let: {order: order, aim: aim}}
        - id: look
          set:
            foe: nearest(enemies)
            pressed: term.engaged
            minutes: option.watch_minutes
            minutes_spent: 0
            climb: 0
            attended: attended and any(our_side, it.with == actor)
        - {id: call_for_help, when: missile_range > 0 or inside, call: call_for_help}
        - {id: present, when: with, set: {with.attended: true}}
        - {id: wits, when: surprised, call: recover}
        - id: choose
          when: not surprised
          do:
            - {id: own_choice, when: not term.on_task, stage: decide, otherwise: [follow_task]}
            - id: commit
              target: aim
              do:
                - {id: begin, stage: obey, phase: begin}
                - announce
        - id: start
          about: A hero's later declarations wait for the next hero scene, unless they take no time.
          basis: supplied
          set:
            declaration: >-
              if(order == 'defend' and suppression == 0 or term.beside_his_unit, 'standing',
                 hero and battle.begun and minutes > 0, 'deferred', 'running')
            minutes: if(troops, max(minutes, 0.1), minutes)

  announce:
    - id: news
      about: A declaration that only repeats the last goes without saying.
      when: >-
        aim != step.last.aim or order == 'form' or order == 'power'
        or order != step.last.order and not (order == 'attack' and pressed and not with)
      do:
        - {id: tell, stage: obey, phase: announce}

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
    - {id: ambushes, when: battle.ambush_laid, call: ambushes}
    - missiles
    - melee
    - id: results
      scene: all
      who: fighting and (attacked or term.acting or term.lapsed)
      do:
        - id: finish
          when: term.acting or term.lapsed
          set: {declaration: "'none'", fading_pain: 0, waking: 0}
        - {id: face_about, when: assailed_by, call: face_about}
        - take_stock
    - {id: detachments, when: battle.detaching, call: detachments}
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
      do:
        - {id: loose, stage: obey, phase: missiles}
    - id: exchange
      when: battle.arrows_flew
      do:
        - count_heads
        - answering_volleys
        - {id: answers_counted, call: count_heads}
        - {id: volleys_told, call: reckoning}
        - id: further_volleys
          about: Each further step of a declaration to shoot is another volley.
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
            - {id: next_volley_counted, call: count_heads}
            - id: steps_taken
              scene: all
              who: loosed and volleys > 1
              do:
                - {id: one_fewer, add: {volleys: -1}}
            - {id: further_volleys_told, call: reckoning}
        - id: bows_down
          scene: all
          who: loosed
          do:
            - {id: unstring, set: {loosed: false, answered_by: nobody}}
        - {id: quiet, set: {battle.arrows_flew: false}}

  melee:
    - id: close_in
      scene: unit
      who: term.acting
      do:
        - {id: engage, stage: obey, phase: melee}
    - id: clash
      when: battle.blows_fell
      do:
        - answering_blows
        - pair_off
        - id: blows
          about: All melee in a scene is simultaneous.
          basis: supplied
          scene: scheduled
          judge: false
          do:
            - {id: strike, when: not follows or target != striking, call: attack}
            - {id: struck, set: {striking: nobody, follows: false, laps_round: false, leading: nobody, joined: 0}}
        - {id: spread, when: battle.broad_blows, call: spread_blows}
        - count_heads
        - {id: lull, set: {battle.blows_fell: false}}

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
        - {id: hero_nerve, call: hero_nerve}
        - id: hero_movement
          scene: hero
          who: term.due and fighting and not with
          do: [go]
        - id: deeds
          scene: hero
          who: term.due and fighting
          judge: false
          do:
            - {id: deed, when: term.up(actor), stage: obey, phase: deed}
            - {id: errand, when: term.up(actor), stage: obey, phase: errand}
            - id: alone
              when: not with or order == 'shoot'
              do:
                - {id: shot, stage: obey, phase: missiles}
                - {id: square_up, stage: obey, phase: melee}
                - {id: duel, when: striking, target: striking, call: attack}
            - id: done
              set: {declaration: "'none'", striking: nobody, loosed: false, fading_pain: 0, waking: 0}
            - {id: recovered, set: {wound_penalty: term.penalty(actor)}}
        - count_heads
        - {id: missions, when: battle.detaching, call: detachments}
        - {id: deeds_told, call: reckoning}
        - {id: calm, set: {battle.arrows_flew: false, battle.blows_fell: false}}
