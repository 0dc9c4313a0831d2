module: command
about: Who goes first, and how many orders a General can give in his turn.
needs: [battle, lieutenant_general, formation, term.urgency]
provides: [mover, command, singly, term.our_turn, term.commanded, pipeline.noble_actions, pipeline.unit_actions]

tables:
  command_die:
    about: The die that a General rolls each turn, by his Battle.
    basis: printed
    rows: {0: d6-1, 10: d6, 20: 2d6, 30: 3d6, 40: 4d6}

terms:
  commander:
    about: The side's General, or else its most skilled officer.
    basis: supplied
    value: if(side.general, side.general, best(our_side, it.battle, it.fighting))
  general_of:
    of: [army]
    about: A General rolls his own dice. A side without one rolls for itself.
    value: if(army.general, army.general, army)
  command_dice:
    of: [skill]
    about: Past the end of the table, every 10 of Battle is another d6.
    basis: supplied
    value: if(skill < 50, table.command_die(max(0, skill)), dice(floor(skill / 10), 6))
  our_turn:
    about: It is the turn of its side.
    value: side == battle.mover
  nobles_abroad:
    about: A hero of this side stands alone, and so acts before the command die is rolled.
    value: any(our_side, it.hero and it.fighting and not it.with)
  commanded:
    of: [kind]
    about: The General can spare this order. Nobles need none.
    basis: supplied
    value: hero or not unheeded and side.ranks_left > 0 and (side.commands > 0 or passed_on(actor, kind))

attributes:
  battle:
    first: {type: unit, about: The side that has the first turn of each round., state: true}
    mover: {type: unit, about: The side whose turn it is., state: true}
  side:
    units_fielded: {type: int, about: The units that it brought., value: "number(our_side, it.troops)", state: true}
    battle_total: {about: Its General's roll for the first turn., bookkeeping: true}
    commands: {type: int, about: Orders left to give this turn., state: true}
    ranks_left: {type: int, about: Units that the General can still direct this turn., state: true}
    last_ordered: {type: unit, about: The latest unit to take an order for its formation this turn., bookkeeping: true}
  unit:
    command: {type: word, about: The printed order that it has drawn from the command die this turn., state: true}
    unheeded: {type: bool, about: It can have no order this turn., state: true}
    singly: {type: bool, about: Its order this turn does not cover its formation., state: true}
    ordered_before: {type: unit, about: The unit that took such an order before this one did., bookkeeping: true}

pipelines:
  setup:
    - id: strategy
      about: Each General rolls d20 and adds his Battle.
      basis: printed
      scene: side
      do:
        - id: battle_roll
          roll_name: Battle
          actor: term.general_of(actor)
          set: {side.battle_total: roll(d20 + term.commander.battle)}
    - id: initiative
      roll_name: for the first turn
      about: The winner chooses who begins. A tie goes to the greater skill, and then to the toss of a coin.
      basis: base-game
      scene: side
      who: not battle.first
      rank: battle_total + term.commander.battle / 1000
      ties: random
      do:
        - id: choice
          set: {battle.first: "if(term.commander.moves_first, actor, enemy)"}
          say:
            - {when: battle.first == actor, text: "The Battle roll goes to {actor}, and with it the first turn."}
            - {text: "The Battle roll goes to {actor}, whose General lets {enemy} move first."}
    # Exact odds would otherwise follow every pair of rolls to the end.
    - {id: rolls_forgotten, set: {battle.first.battle_total: 0, battle.first.enemy.battle_total: 0}}

  noble_actions:
    - id: nobles
      about: Each noble stays with his unit, joins another, or acts alone.
      basis: printed
      scene: hero
      ties: seniority
      who: fighting and term.our_turn
      do: [decide, obey]
    - id: succession
      about: A unit that changes hands takes its new commander's Charisma and Battle.
      basis: supplied
      scene: unit
      who: fighting and leader != led_by
      do:
        - {id: former, let: {charisma: leader_charisma}}
        - {id: take_over, stage: derive, attributes: [led_by, leader_charisma, battle]}
        - id: new_heart
          when: not is_stated(morale)
          add:
            morale: leader_charisma - step.former.charisma
            full_morale: leader_charisma - step.former.charisma

  unit_actions:
    takes: {announced: "bool = false"}
    do:
      - {id: formations, stage: zoroaster.form_up}
      - id: command_die
        roll_name: for orders
        about: The die is the number of orders, each for one formation or one unit.
        basis: supplied
        actor: term.general_of(battle.mover)
        stage: roll
        dice: term.command_dice(term.commander.battle)
        say:
          - when: (input.announced or term.nobles_abroad) and step.command_die.total == 0
            text: No orders get through to the troops.
          - when: input.announced or term.nobles_abroad
            text: "The command die allows {step.command_die.total} {step.command_die.total|order|orders}."
          - when: term.commander and step.command_die.total == 0
            text: "It is the turn of {side}, but no orders get through."
          - when: term.commander
            text: >-
              It is the turn of {side}, with {step.command_die.total} {step.command_die.total|order|orders} to give.
      - id: staff
        about: The General directs one unit for each rank of Lieutenant General.
        basis: supplied
        actor: battle.mover
        set:
          ranks_left: term.commander.lieutenant_general
          commands: min(step.command_die.total, ranks_left)
      - id: actions
        about: Those nearest to the enemy go first, and so clear the way for the rest.
        basis: supplied
        scene: unit
        ties: seniority
        who: fighting and term.our_turn and command == 'none'
        rank: term.urgency
        do:
          - id: odd_men
            roll_name: to heed the order
            about: >-
              Men left over from the full thousands heed an order, or shoot, only if a d100 shows at most
              half their number. So a few more men are not worth a whole unit more.
            basis: supplied
            when: whole != actor and count < 200 and whole.fighting
            set: {unheeded: d100 > count / 2, has_shot: has_shot or unheeded}
          - decide
          - id: stand_fast
            about: >-
              Troops who hold charge an enemy who has driven them in, or is upon another part of their
              unit. Otherwise they turn to face a threat.
            basis: supplied
            when: order == 'hold' and troops and not hidden and not biding
            set:
              command: >-
                if(target.pressing == whole and not shooter and term.may_charge, 'charge',
                   (term.engaged or term.threatened) and term.may_reform, 'reform', 'none')
              order: if(command == 'none', order, command)
          - obey
          - id: spend
            about: An order costs one of the command die's, unless its formation already has the same.
            when: command != 'none'
            add:
              side.commands: if(singly or not passed_on(actor, command), -1, 0)
              side.ranks_left: -1
          - id: pass_on
            when: command != 'none' and not singly and not passed_on(actor, command)
            set: {ordered_before: side.last_ordered, side.last_ordered: actor}
      - id: evasion
        about: Troops who mean to withdraw slip away from a slower enemy, even before their first turn.
        basis: supplied
        scene: all
        ties: seniority
        who: >-
          (order == 'none' or order == 'withdraw') and not term.our_turn and fighting and term.mobile
          and term.engaged and not term.held
        do:
          - decide
          - id: slip_away
            when: order == 'withdraw'
            do: [obey]
            otherwise:
              - {id: stand, set: {order: "'none'", command: "'none'", aim: nobody}}
