# Other systems can borrow this file, so it knows nothing of the grid or of turns. results.yaml fits it to those.
module: morale
about: The Morale score, the opposed roll after a fight, and rallying.
provides: [morale, champion, unit_types, shaken, term.numbers, term.morale_dc, term.shaken_penalty, term.shock,
           pipeline.morale_check, pipeline.opposed_morale, pipeline.give_ground, pipeline.rally_unit]

options:
  turn_seconds: {default: 360, min: 1, about: The length of one side's turn., basis: printed}
  outnumbering:
    default: true
    about: A unit that is outnumbered two to one can at most force a retreat.
    basis: supplied
  flight_turns:
    default: 3
    min: 1
    about: Failed Rally phases after which fleeing troops have left the field.
    basis: supplied

tables:
  morale_results:
    about: The loser's setback, by the winner's total over his own. 1 retreats, 2 flees and 3 is destroyed.
    basis: printed
    rows: {1: 1, 1.5: 2, 2: 3}
  type_morale:
    about: Morale for each of a unit's types.
    basis: printed
    rows: {levy: -2, militia: 0, fighter: 2, veteran: 2, noble: 2, cavalry: 2, imperial-monk: 2,
           enlightened-monk: 4}
  alignments:
    about: Two alignments are opposite when they pull against each other more than together.
    basis: supplied
    columns: [law, good]
    rows: {none: [0, 0], neutral: [0, 0], true-neutral: [0, 0],
           lawful: [1, 0], chaotic: [-1, 0], good: [0, 1], evil: [0, -1],
           lawful-good: [1, 1], neutral-good: [0, 1], chaotic-good: [-1, 1],
           lawful-neutral: [1, 0], chaotic-neutral: [-1, 0],
           lawful-evil: [1, -1], neutral-evil: [0, -1], chaotic-evil: [-1, -1]}

attributes:
  battle:
    fought_in: {type: word, about: The province in which the battle is fought., basis: supplied}
  side:
    army_house: {type: word, about: The house whose army this is., basis: supplied}
  place:
    high_ground:
      type: bool
      about: Troops here gain morale against those below.
      basis: supplied
      value: described.terrain.high > 0
    difficult_ground:
      type: bool
      about: Troops lose morale on ground that slows them.
      basis: supplied
      value: described.terrain.pace > 0 and described.terrain.pace < 1
  unit:
    champion:
      type: bool
      about: >-
        A noble or a monster. He keeps his own hit points, and is exempt from the size rules. A hero
        of level 0 or 1 is no noble, and is a unit of one.
      basis: supplied
      value: hero and term.level > 1 or has(described.traits, 'monster')
      sheet: false
    structure:
      type: bool
      about: A structure with its crew.
      basis: supplied
      value: described.structure != 'none'
      sheet: false
    mounted: {type: bool, about: Rides into battle., basis: supplied, value: described.mount != 'none', sheet: false}
    flies:
      type: bool
      about: Passes over terrain and troops.
      basis: supplied
      value: described.mount.flies > 0 or has(described.traits, 'flying')
      sheet: flies
    unit_types:
      type: words
      values: [levy, militia, fighter, veteran, noble, cavalry, imperial-monk, enlightened-monk]
      about: Untrained men are a levy, green ones militia, and the rest fighters. Mounted fighters are cavalry.
      basis: supplied
      value: >-
        words(if(term.skill <= -2, 'levy', term.skill < 0, 'militia', 'fighter'),
              if(term.skill > 0, 'veteran', 'none'),
              if(term.skill >= 0 and mounted, 'cavalry', 'none'),
              if(champion and term.level > 1, 'noble', 'none'))
    will:
      about: The Will save is a third of its level, with +2 for a champion and -1 for anybody else.
      basis: supplied
      value: floor(term.level / 3) + if(champion, 2, -1)
    leader_charisma:
      about: The Charisma modifier of a hero, or of a unit's commander. It is 1, and 1 more for each 4 levels.
      basis: supplied
      value: if(hero, 1 + floor(term.level / 4), leader, leader.leader_charisma, 0)
    morale:
      about: Will, the commander's Charisma, and the unit's types.
      basis: printed
      value: will + leader_charisma + table.type_morale(unit_types)
    alignment:
      type: word
      values: [none, neutral, true-neutral, lawful, chaotic, good, evil, lawful-good, neutral-good,
               chaotic-good, lawful-neutral, chaotic-neutral, lawful-evil, neutral-evil, chaotic-evil]
      about: Troops mistrust a leader of the opposite alignment.
      basis: printed
      sheet: alignment != 'none'
    house:
      type: word
      about: Troops take heart in the army of their own house, or under a leader of it.
      basis: supplied
      sheet: house != 'none'
    province:
      type: word
      about: Troops take heart when they fight in their own province.
      basis: supplied
      sheet: province != 'none'
    steadfast:
      type: bool
      about: Cannot lose a morale roll. Nobles, structures and the fearless are.
      basis: supplied
      value: hero and champion or structure or has(described.traits, 'fearless')
      sheet: steadfast and troops
    shaken:
      type: bool
      about: Takes -2 on attacks, saves and rolls until it rallies.
      basis: base-game
      sheet: shaken
    led_by: {type: unit, about: The hero whose Charisma it has., value: leader, bookkeeping: true}
    turns_fled: {type: int, about: Rally phases failed since it broke., state: true}
    left_field: {type: bool, about: It has run beyond recall., state: true}
    charged_by: {type: word, about: "Who charged it this turn: fighters or cavalry.", state: true}
    taken_in_rear: {type: bool, about: It was attacked from behind this turn., state: true}
    setback: {type: int, about: "Its worst result this turn, as in the table of results.", state: true}
    beaten_by: {type: unit, about: The winner of that roll., state: true}
    # Only a borrower keeps these, on the first part of each unit.
    assailant: {type: unit, about: Who has attacked it in this bout., bookkeeping: true}
    bout_began: {about: The second at which the bout began., bookkeeping: true}
    bout_men: {about: The men that it had then., bookkeeping: true}

terms:
  level:
    about: Its level or hit dice.
    value: described.level
  skill:
    about: Its steps of training above regular troops.
    value: described.training.skill
  monstrous:
    of: [who]
    about: A creature that is a match for a unit, whether it is listed as a unit or as a hero.
    value: who.champion and (who.troops or has(who.described.traits, 'monster'))
  head_count:
    of: [who]
    about: The men whose losses count toward its morale.
    value: if(who.troops, men(who), who.standing)
  numbers:
    of: [who]
    about: Men standing, with a monster reckoned as a hundred.
    basis: supplied
    value: term.head_count(who) * if(term.monstrous(who), 100, 1)
  share_left:
    of: [who]
    about: The share that it has left of the men that it had at its last roll.
    value: term.head_count(who) / max(1, who.whole.bout_men)
  turn_is_up:
    about: A whole turn has passed since its last roll.
    value: battle.seconds >= whole.bout_began + option.turn_seconds
  morale_dc:
    about: A morale check with no opponent needs 20 on the die, less Morale and its modifiers.
    basis: supplied
    value: 20 - morale - modifiers(morale)
  serves_own_house:
    about: The army, or the unit's leader, is of its house.
    basis: supplied
    value: house != 'none' and (house == side.army_house or house == leader.house)
  at_home:
    about: It fights in its own province. If the battle names none, a leader from that province serves.
    basis: supplied
    value: province != 'none' and province == if(battle.fought_in != 'none', battle.fought_in, leader.province)
  shaken_penalty:
    of: [who]
    about: Being shaken costs 2 on attacks, saves and checks.
    basis: base-game
    value: if(who.shaken, -2, 0)
  needs_rallying:
    of: [who]
    about: Shaken, or fleeing and still within recall.
    value: not who.with and (who.routed and not who.left_field or who.fighting and who.shaken)
  out_of_reach:
    of: [who, other]
    about: It only shot at the other from afar.
    value: who.whole.assailant.whole != other.whole and distance(who, other) > 0
  can_lose:
    of: [who, other]
    about: A garrison is safe from panic, as are a hero with a unit and a unit that only shot from afar.
    basis: supplied
    value: not who.steadfast and not who.inside and not who.with and not term.out_of_reach(who, other)
  has_the_upper_hand:
    about: In this bout, the target has lost over twice the share of its men that this unit has.
    value: 1 - term.share_left(target) > 2 * (1 - term.share_left(actor))
  are_fighters:
    about: They count as fighters when they charge.
    value: has(unit_types, 'fighter')
  shock:
    about: What the target has been charged by, once this unit has too. Only the more frightening counts.
    value: >-
      if(target.charged_by == 'cavalry' or has(unit_types, 'cavalry'), 'cavalry',
         term.are_fighters, 'fighters', target.charged_by)
  flankers:
    about: How many of its two flanks have an enemy on them.
    value: engaged(actor, 'left') + engaged(actor, 'right')
  under_shot:
    about: It was beaten by shots, and not by blows.
    value: beaten_by.order == 'shoot'
  pull:
    of: [one, other]
    about: Below 0 if two alignments are opposite.
    value: >-
      table.alignments(one).law * table.alignments(other).law
      + table.alignments(one).good * table.alignments(other).good

modifiers:
  morale:
    - name: opposite alignment
      about: A leader of an opposed alignment takes 2 off.
      basis: printed
      when: leader and term.pull(alignment, leader.alignment) < 0
      add: -2
    - name: home house
      about: Troops who serve their own house add 2.
      basis: printed
      when: term.serves_own_house
      add: 2
    - name: home province
      about: Troops in their own province add 2.
      basis: printed
      when: term.at_home
      add: 2
    - name: led by a noble
      about: A noble has more than one level.
      basis: printed
      when: leader.described.level > 1 and leader != side.general
      add: 4
    - name: led by the General
      about: The General's own unit adds 4.
      basis: printed
      when: leader and leader == side.general
      add: 4
    - name: charged by fighters
      about: A charge by fighters takes 2 off.
      basis: printed
      when: charged_by == 'fighters'
      add: -2
    - name: charged by cavalry
      about: A charge by cavalry takes 4 off.
      basis: printed
      when: charged_by == 'cavalry'
      add: -4
    - name: attacked from the rear
      about: An attack from behind takes 4 off.
      basis: printed
      when: taken_in_rear
      add: -4
    - name: outflanked
      about: Each flank with an enemy on it takes 2 off.
      basis: printed
      when: term.flankers > 0
      add: -2 * term.flankers
    - name: high ground
      about: Higher ground than the enemy's adds 2.
      basis: printed
      when: terrain.high_ground and not target.terrain.high_ground
      add: 2
    - name: difficult ground
      about: Difficult ground takes 2 off, except for flyers.
      basis: printed
      when: terrain.difficult_ground and not flies
      add: -2
    - name: shaken
      about: The shaken take 2 off.
      basis: base-game
      when: shaken
      add: term.shaken_penalty(actor)

pipelines:
  morale_check:
    gives: {passed: bool}
    do:
      - id: morale_test
        roll_name: morale
        about: >-
          Every check with no opponent takes the Rally phase's DC of 20 less Morale, and the morale roll
          modifiers. High ground counts unless the enemy in contact shares it.
        basis: supplied
        target: opponent(actor)
        stage: test
        dice: d20
        at_least: term.morale_dc
      - {id: outcome, give: {passed: step.morale_test.success}}

  rally_unit:
    about: A unit that passes a morale check is no longer shaken, and stops fleeing.
    do:
      - morale_check
      - id: rallied
        when: step.morale_check.passed
        say: "{actor} {actor|rallies|rally}."
        do:
          - {id: steady, set: {shaken: false, turns_fled: 0}}
          - {id: return, when: routed, do: [rally]}

  opposed_morale:
    - id: morale_roll
      roll_name: morale
      about: One of the pair rolls d20 and adds Morale and its modifiers. No total is less than 1.
      basis: printed
      let: {total: "max(1, d20 + morale + modifiers(morale))"}
    - id: morale_reply
      roll_name: morale
      about: So does the other.
      basis: printed
      actor: target
      target: actor
      let: {total: "max(1, d20 + morale + modifiers(morale))"}
    - id: verdict
      when: step.morale_roll.total != step.morale_reply.total
      actor: if(step.morale_roll.total < step.morale_reply.total, actor, target)
      target: if(step.morale_roll.total < step.morale_reply.total, target, actor)
      do:
        - id: defeat
          about: >-
            The loser retreats. Against 1.5 times its total it flees, and against twice its total it panics.
            If it has twice the winner's numbers it only retreats, as it does in a borrowed bout that it was winning.
          basis: supplied
          when: term.can_lose(actor, target)
          let:
            result: >-
              if(option.outnumbering and term.numbers(actor) >= 2 * term.numbers(target)
                 or term.has_the_upper_hand, 1,
                 table.morale_results(max(step.morale_roll.total, step.morale_reply.total)
                                      / min(step.morale_roll.total, step.morale_reply.total)))
        - id: worst
          when: step.defeat.result > setback
          set: {setback: step.defeat.result, beaten_by: target}

  give_ground:
    - id: setbacks
      scene: all
      ties: seniority
      judge: false
      who: setback > 0 and fighting
      do:
        - id: whole_ranks
          about: The parts of a unit that stand in the same ranks share its fate.
          when: setback > 1 and term.head_count(actor) > standing
          each: our_side
          where: it.troops and it.fighting and it.ensign == ensign and it != actor
          say: "Fear runs through the whole line in which {actor} stand."
          do:
            - {id: runs_too, when: setback == 2, stage: rout, of: target}
            - {id: scatters_too, when: setback == 3, stage: destroy, of: target}
        - {id: retreats, when: setback == 1, call: driven_back}
        - {id: flees, when: setback == 2, call: break}
        - id: panics
          about: A panicked unit is destroyed.
          basis: printed
          when: setback == 3
          stage: destroy
          say: >-
            {actor} {actor|panics|panic} {term.under_shot|under the shots of|before} {beaten_by}, and
            {actor|is gone|scatter}.
        - {id: settled, set: {setback: 0}}

  driven_back:
    - id: give_way
      about: It gives up 10 metres of ground.
      basis: supplied
      stage: move
      away: beaten_by
      distance: 10
      say: "{actor} {actor|gives|give} ground {term.under_shot|under the shots of|before} {beaten_by}."

  break:
    - {id: shake, about: A unit that flees is shaken., set: {shaken: true}}
    - id: broken
      stage: rout
      say:
        - {when: left_field, text: "{actor} {actor|breaks|break}, and {actor|quits|quit} the field."}
        - when: beaten_by
          text: >-
            {actor} {actor|breaks|break} {term.under_shot|under the shots of|before} {beaten_by}, and
            {actor|flees|flee}.
        - {text: "{actor} {actor|breaks and flees|break and flee}."}

rulings:
  - The morale of a unit's types adds up, but the General's +4 replaces a noble's.
  - High ground does not count against an enemy who shares it, nor difficult ground for flyers.
  - A morale total is at least 1, a tie does nothing, and the winner's margin is the ratio of the totals.
  - A unit destroyed by panic scatters. Its men have fled, and are not casualties.

# Another system's rounds are far shorter than a turn, so there a unit rolls once for each bout of fighting.
when_lent:
  setup:
    - id: roll_call
      scene: all
      who: true
      do: [{id: count_heads, add: {whole.bout_men: standing}}]

  attack:
    - id: assailed
      when: target.fighting and not target.with
      actor: if(with, with, actor)
      target: target.ensign
      do:
        - id: bout_begins
          when: not target.whole.assailant.ensign.fighting
          set: {target.whole.bout_began: battle.seconds}
        - id: note_attacker
          about: A unit rolls against its latest attacker, and against shooters only if it is not at blows.
          when: distance(actor, target) == 0 or not engaged(target)
          set:
            target.whole.assailant: actor
            target.taken_in_rear: >-
              target.taken_in_rear or distance(actor, target) == 0 and aspect(target, actor) == 'rear'
        - {id: note_charge, when: order == 'charge', set: {target.charged_by: term.shock}}

  morale:
    - id: succession
      about: A unit whose leader falls loses his Charisma.
      basis: supplied
      when: leader != led_by
      stage: derive
      attributes: [led_by, leader_charisma, morale]

  round:
    - id: bouts
      about: >-
        A unit and its attacker roll morale once it has lost a fifth of the men that it had at its last roll, or
        a turn of 6 minutes after it was first attacked.
      basis: supplied
      scene: all
      ties: random
      who: >-
        whole.assailant.ensign.fighting and fighting and actor == ensign
        and (term.turn_is_up or term.share_left(actor) <= 0.8)
      do:
        - id: contest
          target: whole.assailant.ensign
          do:
            - {id: opposed, when: "term.can_lose(actor, target) or term.can_lose(target, actor)", call: opposed_morale}
            - id: theirs_ends
              when: not term.out_of_reach(target, actor)
              actor: target
              set: &new_bout
                whole.assailant: nobody
                whole.bout_began: battle.seconds
                whole.bout_men: term.head_count(actor)
                charged_by: "'none'"
                taken_in_rear: false
            - {id: ours_ends, set: *new_bout}
    - give_ground
    - id: rallying
      about: A fleeing or shaken unit tries to rally every 6 minutes. After 3 failures, fugitives are beyond recall.
      basis: supplied
      scene: all
      ties: seniority
      who: shaken and term.turn_is_up and term.needs_rallying(actor) and (routed or not whole.assailant.fighting)
      do:
        - rally_unit
        - id: tried
          set:
            whole.bout_began: battle.seconds
            turns_fled: if(routed, turns_fled + 1, 0)
            left_field: turns_fled >= option.flight_turns
        - id: ranks_return
          when: fighting and parts > 1
          each: our_side
          where: it.routed and it.whole == whole
          do: [{id: returns_too, stage: rally, of: target}]
