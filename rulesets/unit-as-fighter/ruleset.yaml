# A whole unit is one fighter, with a level and hit points, and fights on the usual tables.
# Its hit points are its wind and discipline. Nobody is counted dead until it breaks.
muster: 1
kind: ruleset
name: unit-as-fighter
title: AD&D, a unit as one fighter
version: "1.1"
about: Each unit fights as a single character. At 0 hit points it breaks, and d100% of it is dead.
credit: After a reader's comment on "1 Lord vs. 100 Orcs", on the Greyhawk Grognard blog. Unofficial.
extends: adnd

options:
  resolution: {default: dice, values: [dice]}
  morale: {default: none, values: [none]}    # lost hit points already stand for it
  group:
    default: 0
    min: 0
    about: The men in a standard unit. With 0 it is 100, or 10 if no unit has 50 men.
    basis: supplied

terms:
  alive:
    about: However many men it has, a unit strikes and falls as one.
    value: if(who.standing > 0, 1, 0)
  troop_hit_points:
    about: A standard unit has 8 at level 1 and 50 at level 10, and the rest lie on that line.
    basis: supplied
    value: >-
      max(1, round((8 + (hit_dice - 1) * (50 - 8) / 9)
                   * if(count > 1, standing / battle.standard_unit, 1)))
  killed:
    about: The share of a broken unit that the d100 shows.
    value: if(target.count == 1, 1, round(target.standing * step.slaughter.total / 100))

attributes:
  battle:
    standard_unit:
      type: int
      about: The men who have one fighter's hit points. Other units have theirs in proportion.
      basis: supplied
      value: if(option.group > 0, option.group, any(everyone, it.count >= 50), 100, 10)
  unit:
    class:
      about: Every unit is a fighter. Heroes and lone monsters stay what they are.
      value: if(count > 1, 'fighter', inherited)
    hit_dice:
      about: The unit's level. The rawest draftees are level 1.
      value: max(1, inherited)
    hit_points:
      about: What the whole unit can bear before it breaks.
    frontage: {sheet: false}
    reach_in_ranks: {sheet: false}

pipelines:
  round:
    - change: land
      to: {about: A unit breaks only once., when: target.standing > 0 and target.fighting}

  attack:
    - change: engage
      to:
        about: One fighter attacks each foe that he touches, and a hero is safe while his unit stands.
        let: {foe: target, attackers: 1, heroes: 0, on_each_hero: 0}

  rolls:
    - change: result
      to:
        say:
          - when: step.result.points == 0 and step.swings.whole > 0 and target != reckoned_foe
            text: "{actor} {actor|makes|make} no headway against {target}."
          - when: step.result.points > 0 and step.result.kills == 0
            text: "{actor} {actor|hits|hit} {target} for {step.result.points}, leaving {term.points_left(target)}."
    - remove: tell_toll
    - replace: casualties
      with:
        - id: slaughter
          roll_name: for the dead
          about: A unit with no hit points breaks, and d100% of it is killed.
          basis: printed
          when: step.result.kills > 0 and target.count > 1
          stage: roll
          dice: d100
        - id: casualties
          when: step.result.kills > 0
          stage: casualties
          count: term.killed
          dead: term.killed
          say:
            - {when: target.count == 1, text: "{actor} {actor|slays|slay} {target}."}
            - {when: target.standing == 0, text: "{actor} {actor|breaks|break} {target}, and none escape."}
            - {when: step.casualties.count == 0, text: "{actor} {actor|breaks|break} {target}, who all get away."}
            - {text: "{actor} {actor|breaks|break} {target}, killing {step.casualties.count} as the rest run."}
        - {id: scatter, when: step.result.kills > 0 and target.standing > 0, stage: rout, of: target}

notes:
  - {id: frontage, remove: true}
  - id: heroes
    kind: scale
    when: hero
    text: A hero counts for as much as a whole unit of his level.
  - id: terrain
    when: missile_cover > 0 or high_ground
    text: Cover is worth 4 against missiles, and higher ground adds 1 to hit.
  - id: structures
    text: A structure gives cover until its own crew break.
