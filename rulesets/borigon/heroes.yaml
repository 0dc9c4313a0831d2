module: heroes
about: >-
  What heroes declare. Aid, rallying, leading a charge and fighting beside a unit happen when the unit acts.
  Errands take their own time, and end in either kind of scene. Powers need a hero scene.
needs: [term.skill, term.attack_time, pipeline.send_men, pipeline.detachments, modifiers.power]
provides: [attended, term.beside_his_unit, term.led_in_a_charge, pipeline.errands, pipeline.rally_unit]

options:
  blow_minutes: {default: 1, min: 1, about: The time that a lone hero's attack takes., basis: supplied}
  power_minutes: {default: 2, min: 0, about: The time that a power takes., basis: printed}
  command_minutes: {default: 5, min: 0, about: The time that it takes to assume command., basis: printed}

tables:
  durations:
    about: What each duration takes from a power's success. The hour and the afternoon are printed.
    basis: supplied
    columns: [cost, hours]
    rows: {hour: [0, 1], afternoon: [1, 6], day: [2, 24], week: [3, 168]}
  areas:
    about: >-
      What an area takes, by the least reach in metres. A line 100 m wide reaches 50 and costs 3,
      and a fortress or all within 100 m costs 4, as printed.
    basis: supplied
    rows: {0: 1, 6: 2, 16: 3, 51: 4, 101: 5, 201: 6, 401: 7}

attributes:
  hero:
    aid_skill:
      type: int
      about: The one skill that he adds to a unit's attack and defense, which is Tactics unless stated.
      basis: supplied
      value: term.skill('tactics', 1 + floor(described.level / 3))
    command_skill:
      type: int
      about: What he adds to the Morale of units that he leads or stands with.
      basis: supplied
      value: term.skill('command', 1 + floor(described.level / 3))
    rally_level:
      type: int
      about: Command and the two best of IN, PY, Oratory, Tactics and Theology.
      basis: supplied
      value: command_skill + two_best(in, py, term.skill('oratory', 0), aid_skill, term.skill('theology', 0))
    power_level:
      type: int
      about: Initiation and the two best of Totems, Theology, Ritual Magic, PY and MP.
      basis: supplied
      value: >-
        if(term.initiation == 0, 0,
           term.initiation + two_best(term.skill('totems', 5), term.skill('theology', 5),
                                      term.skill('ritual-magic', 0), py, mp))
      sheet: power_level > 0
    powers_used: {type: int, about: Powers that he has tried in this battle., state: true}
    effect: {type: word, values: [none, blessing, ward, awareness], about: What the power in hand does., state: true}
    duration: {type: word, values: [none, hour, afternoon, day, week], about: How long it is to last., state: true}
    reach: {min: 0, about: The metres that his power or his new command covers., state: true}
    been_sent: {type: bool, about: Has had his special mission., state: true}
  unit:
    attended:
      type: bool
      about: A hero stands with it.
      value: troops and side.has_heroes and any(our_side, it.with == actor)
      bookkeeping: true
  side:
    has_heroes: {type: bool, value: "any(our_side, it.hero)", bookkeeping: true}

terms:
  initiation:
    about: A hero described with a spell is an initiate, at 1 and half his level.
    basis: supplied
    value: term.skill('initiation', if(described.spell != 'none', 1 + floor(described.level / 2), 0))
  fights_in_person:
    about: The hero attacks or duels.
    value: order == 'attack' or order == 'duel'
  beside_his_unit:
    about: Aiding, rallying, leading a charge, and striking or shooting with his unit take no time of their own.
    basis: supplied
    value: >-
      with and (order == 'aid' or order == 'rally' or order == 'lead-charge' or order == 'none'
                or order == 'shoot' and with.missile_range > 0 or term.fights_in_person)
  led_in_a_charge:
    about: A hero who is with it and on his feet leads its charge.
    value: attended and any(our_side, it.with == actor and term.up(it) and it.order == 'lead-charge')
  own_troops:
    about: The target is a unit of his own side, and still in the fight.
    value: target.troops and target.fighting and target.side == side
  errand_due:
    about: His declaration to join, command or go on a mission is due.
    value: term.due and fighting and (order == 'join' or order == 'command' or order == 'mission')
  lasts:
    about: The duration of his power, in seconds.
    value: 3600 * table.durations(duration).hours

orders:
  aid:
    about: Add one skill to his unit's attack and defense.
    basis: printed
    possible: fighting and with
    do: {begin: []}
  lead-charge:
    about: >-
      Turn his unit's attack into a charge that suppression cannot hold, and aid it. The text names
      the act and gives it no effect.
    basis: supplied
    target: with.aim
    possible: >-
      fighting and with and target.fighting and not with.pressed
      and (with.order == 'charge'
           or with.order == 'attack' and not with.inside
              and way(with, target) <= with.speed * 1000 / 60 * option.charge_minutes)
    do:
      begin:
        - {id: sound_the_charge, set: {with.order: "'charge'"}, lower: {with.minutes: option.charge_minutes}}
      announce: [{id: declare_lead, say: "{actor} leads the charge of {with}."}]
  duel:
    about: Fight an enemy hero. One who stands with a unit must find him in the unit's melee.
    basis: supplied
    target: if(hero, nearest(their_side, it.hero and it.fighting and not it.hidden), nobody)
    possible: fighting and hero and target.fighting and (not with or term.in_contact or target.with == with.aim)
    with: {minutes: term.attack_time, modifier: 0, location: called_shot}
    do:
      begin: [survey]
      announce: [{id: declare_duel, say: "{actor} seeks out {target}."}]
      move: [close]
      melee: [engage]
  join:
    about: Go from one unit to another.
    basis: printed
    target: nearest(friends, it.troops and it != with)
    possible: fighting and hero and term.own_troops and target != with
    with: {minutes: "ceil(term.way(target) / max(1, term.pace))"}
    do:
      errand:
        - {id: change_unit, when: target.fighting, stage: join, say: "{actor} joins {target}."}
        - {id: welcome, set: {target.attended: true}}
  command:
    about: Take command of a unit that has no hero to lead it, and of any others within reach of it.
    basis: printed
    target: if(with, with, nearest(friends, it.troops))
    possible: fighting and hero and term.own_troops and not target.leader
    with: {minutes: option.command_minutes, reach: 0}
    do:
      announce:
        - id: declare_command
          say: "{actor} moves to take command of {target}, which will take {minutes} {minutes|minute|minutes}."
      errand:
        - id: assume_command
          when: target.fighting
          stage: join
          command: true
          say: "{actor} takes command of {target}."
        - {id: salute, set: {target.attended: true}}
        - id: wider_command
          when: reach > 0
          each: friends
          where: it.troops and not it.leader and distance(aim, it) <= reach
          do: [{id: take_over, set: {target.leader: actor}}]
  mission:
    about: Go against an enemy or to a place, once in a battle, alone or in command of detached men.
    basis: printed
    target: term.foe
    to: nobody
    possible: fighting and with and not been_sent and (destination or target.fighting)
    with: {minutes: option.watch_minutes, men: 0}
    do:
      errand:
        - {id: sent, set: {been_sent: true}, say: "{actor} goes out on a special mission."}
        - id: escorted
          when: men > 0 and with and term.can_detach and with.standing - with.walking_wounded > 1
          call: send_men
          with: {men: men, task: term.task_named}
          otherwise:
            - {id: own_task, set: {task: term.task_named}}
            - {id: go_alone, stage: join, unit: nobody}
  power:
    about: Lay a blessing, a ward or awareness on the friends around him.
    basis: printed
    possible: fighting and hero and power_level > 0
    with: {minutes: option.power_minutes, effect: "'blessing'", duration: "'hour'", reach: 50, modifier: 0}
    do:
      announce:
        - {id: declare_power, say: "{actor} calls on a power, which will take {minutes} {minutes|minute|minutes}."}
      deed: [use_power]

pipelines:
  errands:
    - id: arrivals
      about: Heroes change units, take command and set out in the course of a unit scene.
      basis: printed
      scene: hero
      who: term.errand_due
      ties: seniority
      do:
        - {id: run_errand, when: term.up(actor), stage: obey, phase: errand}
        - {id: errand_done, set: {declaration: "'none'", pain: 0, unconscious: 0, wound_penalty: term.penalty(actor)}}
    - detachments
    - declarations

  rally_unit:
    - id: rally_roll
      roll_name: to rally
      about: The hero's rally level less a d10 comes off the unit's suppression.
      basis: printed
      stage: borigon.margin
      level: rally_level - wound_penalty + modifiers(blessing)
      most: with.suppression
      say: [{when: step.rally_roll.margin == 0, text: "{actor} tries in vain to rally {with}."}]
    - id: hearten
      when: step.rally_roll.margin > 0
      add: {with.suppression: -step.rally_roll.margin}
      say: "{actor} rallies {with}, and their suppression falls to {with.suppression}."

  use_power:
    - id: power_roll
      roll_name: to use a power
      about: A power's success is its level + 1 less a d10, with -8 for stress the first time and -5 after that.
      basis: printed
      stage: borigon.attempt
      level: power_level + modifiers(power) + modifiers(blessing)
    - id: shape
      about: The success pays for duration and area, and what is left is the effect.
      basis: printed
      let: {points: step.power_roll.success - table.durations(duration).cost - table.areas(reach)}
      say:
        - {when: step.shape.points <= 0, text: "The power of {actor} comes to nothing."}
        - when: effect == 'awareness'
          text: >-
            {actor} sharpens the senses of all friends within {reach} m, at +{step.shape.points} for the {duration}.
        - "{actor} lays a {effect} of +{step.shape.points} on all friends within {reach} m, for the {duration}."
    - {id: tire, add: {powers_used: 1}}
    - id: bestow
      when: step.shape.points > 0
      each: our_side
      where: it.fighting and distance(actor, it) <= reach
      do:
        - {id: bless, when: effect == 'blessing', stage: effect, of: target, group: blessing,
           name: blessing, amount: step.shape.points, seconds: term.lasts}
        - {id: protect, when: effect == 'ward', stage: effect, of: target, group: ward,
           name: ward, amount: step.shape.points, seconds: term.lasts}
        - {id: sharpen, when: effect == 'awareness', stage: effect, of: target, group: awareness,
           name: awareness, amount: step.shape.points, seconds: term.lasts}
