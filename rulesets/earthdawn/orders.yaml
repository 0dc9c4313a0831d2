# What a unit can be told to do.
# A unit moves and strikes in one turn, so the standard orders have no phases here.
terms:
  can_close:
    about: It could get at the target hand to hand.
    basis: supplied
    value: >-
      fighting and target.fighting and (not target.flies or flies or target.swooping)
  free_to_choose:
    about: A hero who has been told the price in Strain can only pay it or fight.
    basis: supplied
    value: not barred_by
  competent:
    about: The competence that combat options call for is a Melee attack grade of Average or better.
    basis: supplied
    value: troops and not crewed and not inside and table.grades(melee_attack_grade).rank >= 0
  pinned:
    about: Held in melee. Hard units and garrisons shoot regardless.
    basis: supplied
    value: not hard and not inside and not with.inside and term.engaged and not foe.crewed
  within_a_move:
    about: It could reach the target this round, over open ground.
    basis: supplied
    value: distance(actor, target) <= stride and distance(actor, target) <= term.pace
  marching:
    of: [who]
    about: It will spend this round on the move.
    basis: supplied
    value: >-
      who.fighting and who.stride > 0 and not who.inside
      and not (who.foe.fighting and distance(who, who.foe) == 0)
      and (who.order == 'move'
           or way(who, who.aim) > who.stride
              and has(words('attack', 'flank', 'board', 'aggressive-attack'), who.order))
  leads_the_march:
    about: The first of its parts that is on the march speaks for a split unit.
    basis: supplied
    value: >-
      term.marching(actor)
      and actor == best(our_side, 0, it.whole == whole and it.order == order and term.marching(it))
  has_followers:
    about: Other parts of its unit are more than a move from the enemy too.
    basis: supplied
    value: >-
      any(our_side, it.whole == whole and it != actor and it.fighting and distance(it, it.foe) > it.stride)

orders:
  attack:
    basis: printed
    possible: term.can_close and term.free_to_choose
    do: [close, melee]
  charge:
    about: Rush an enemy within one move. The grades of riders already count the shock.
    basis: supplied
    possible: >-
      term.can_close and battle.gap > 0 and distance(actor, target) >= option.run_up
      and term.within_a_move and term.free_to_move and not term.engaged
      and (flies or way(actor, target) <= term.pace) and term.free_to_choose
    do: [close, melee]
  shoot:
    basis: printed
    possible: fighting and term.in_range and target.fighting and not term.pinned and term.free_to_choose
    do:
      - id: caught
        about: Archers who are reached before their turn must fight hand to hand.
        basis: supplied
        when: term.pinned
        do:
          - {id: draw_steel, set: {order: "'attack'"}}
          - melee
        otherwise:
          - {id: loose, when: term.in_range, do: [face, reveal, attack]}
  flank:
    about: Close, try to turn the enemy's flank if it is open, and fight.
    basis: printed
    possible: term.can_close and term.free_to_choose
    with: {by_surprise: hidden or target.surprised}
    do:
      - close
      - id: try_the_flank
        when: >-
          troops and target.troops and term.in_contact and term.free_to_move and not target.inside
          and flank_foe != target and term.open_flank
        call: flanking_test
      - melee
  aggressive-attack:
    about: 3 more steps of attack and damage, for 3 of Maneuverability and a point of damage.
    basis: printed
    target: term.foe
    possible: term.can_close and term.competent
    do: [close, melee]
  full-defense:
    about: Stand and fight, 3 harder to hit and with 3 fewer steps of attack.
    basis: printed
    target: term.foe
    possible: fighting and term.competent
    do: [melee]
  hold:
    basis: supplied
    possible: fighting and term.free_to_choose
    do:
      - {id: turn_about, when: target and not crewed and not term.engaged, stage: face}
      - melee
  move:
    basis: supplied
    possible: >-
      fighting and term.free_to_move and destination and distance(actor, destination) > 1
      and term.free_to_choose
    do:
      - id: march
        when: not term.engaged
        stage: move
        toward: destination
        distance: term.pace
        flying: flies
        say:
          - {when: hero, text: "{actor} makes for {destination}."}
      - arrive
      - melee
  withdraw:
    about: Fall back without striking. A hero in the thick of it must first break out.
    basis: supplied
    possible: fighting and target and term.free_to_move and term.free_to_choose
    do:
      - id: give_ground
        when: troops or not term.engaged
        stage: move
        away: target
        distance: term.pace
        flying: flies
        say: "{actor} {actor|falls|fall} back from {target}."
      - arrive
  rally:
    about: Re-form after scattering. It takes a commander.
    basis: printed
    possible: term.can_rally
    do: {regroup: [re_form]}
  flee:
    basis: supplied
    target: term.foe
    do:
      regroup:
        - run_away
        - {id: tire, add: {rounds_fled: 1}}
  reserve:
    about: Wait behind the line, and take the place of the first unit that breaks.
    basis: printed
    target: term.foe
    possible: >-
      fighting and troops and term.free_to_move and not committed and not term.engaged
      and (relieving or any(our_side, it.left_a_gap
                                      or it.fighting and it.troops and it != actor and it.order != 'reserve'))
    do: [stand_in_reserve, melee]
  board:
    about: Go at the people in a structure, or at those who have come aboard, as soft units.
    basis: printed
    target: term.foe
    possible: >-
      term.can_close and troops and not beast
      and (target.crewed or target.inside or target == term.boarders)
    do:
      - close
      - id: come_aboard
        when: term.in_contact
        do:
          - id: deck
            let:
              structure: if(target.inside, target.inside, target)
              garrison: nearest(their_side, it.troops and it.fighting and it.inside == step.deck.structure)
          - id: foothold
            when: step.deck.structure.crewed and not step.deck.structure.boarded_by.fighting
            target: step.deck.structure
            set: {target.boarded_by: actor}
            say: "{actor} {actor|boards|board} {target}."
          - id: deck_fight
            target: if(target.crewed and step.deck.garrison, step.deck.garrison, target)
            do: [reveal, attack]
  drop-stones:
    about: Defenders with no missiles drop what they can on those at the foot of the wall.
    basis: supplied
    target: term.foe
    possible: fighting and troops and (inside or crewed) and term.in_contact and not target.flies
    do: [attack]
  sally:
    about: A garrison leaves its structure.
    basis: supplied
    target: term.foe
    possible: fighting and troops and inside
    do:
      - {id: come_out, say: "{actor} {actor|comes|come} out of {inside}."}
      - {id: outside, set: {inside: nobody}}

pipelines:
  announce:
    - id: on_the_march
      say:
        - when: order == 'move' and term.leads_the_march and term.has_followers
          text: "{actor} {actor|leads|lead} the way to {destination}."
        - when: order == 'move' and term.leads_the_march
          text: "{actor} {actor|makes|make} for {destination}."
        - when: term.leads_the_march and term.has_followers
          text: "{actor} {actor|leads|lead} the advance on {target}."
        - when: term.leads_the_march
          text: "{actor} {actor|advances|advance} on {target}."

  close:
    - id: approach
      when: not term.in_contact and term.free_to_move and not term.engaged
      do:
        - id: advance
          about: Archers stop once they are well in range, and others go on to contact.
          stage: move
          toward: target
          distance: term.pace
          stop: if(missile_range > 0 and not term.in_range and not crewed, 0.8 * missile_range, 0)
          around: order == 'flank' and not term.within_a_move
          flying: flies
          say:
            - when: order == 'charge'
              text: "{actor} {actor|charges|charge} {target}."
            - when: hero
              text: "{actor} advances on {target}."
        - arrive

  arrive:
    - {id: new_ground, when: battle.has_terrain, call: find_footing}
    - {id: climb_away, when: swooping, set: {swooping: false}}
    - {id: halted, when: not term.in_contact and moved < term.pace - 1, call: look}

  melee:
    - id: blows
      about: A unit that did not reach its target fights whoever it did meet.
      target: if(term.in_contact or crewed and not term.engaged, target, foe)
      do:
        - id: covering_fire
          about: A structure that cannot ram shoots as it goes.
          basis: supplied
          when: crewed and target.fighting and term.in_range and not (has_melee and term.in_contact)
          set: {order: "'shoot'"}
        - id: strike
          about: Between troops and a hero the Karma die decides, in the hero's turn.
          basis: supplied
          when: >-
            crewed and order == 'shoot'
            or not hero and (not crewed or has_melee) and (not target.hero or beast) and term.in_contact
          do:
            - id: swoop
              when: option.swooping_flyers and flies and not crewed
              set: {swooping: true}
            - reveal
            - attack
