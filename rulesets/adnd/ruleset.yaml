# AD&D at any scale. The usual attack tables give a chance to hit, and its average gives the kills.
# This file has the options, the arithmetic of a blow and the round. attack.yaml puts them to work.
muster: 1
kind: ruleset
name: adnd
title: AD&D averages
version: "1.0"
about: First-edition combat scaled up by averages, with no dice unless you ask for them.
credit: After "1 Lord vs. 100 Orcs" on the Greyhawk Grognard blog, AD&D and OSRIC. Unofficial.
extends: base
include: [attack.yaml, reckoning.yaml, morale.yaml, orders.yaml, units.yaml, tables.yaml, weapons.yaml,
          charts.yaml, notes.yaml]
plugin: adnd
compare: true
dice_variant: {resolution: dice}

options:
  round_seconds: 60
  turn_rounds:
    default: 10
    min: 1
    about: Rounds in a turn, by which the reckoning and the damage tables count.
    basis: printed
  resolution:
    default: averages
    values: [averages, dice]
    about: Averages roll nothing. Dice roll every attack, and show how far a battle can stray.
    basis: supplied
  overkill:
    default: lost
    values: [lost, carried]
    about: Whether damage beyond a man's last hit point is lost, or carried to the next man.
    basis: base-game
  weapon_vs_armor:
    default: false
    about: Adjusts each attack by the weapon and the type of armor that it meets.
    basis: printed

terms:
  alive:
    of: [who]
    about: A partly hurt man is alive, and fights at full strength.
    basis: base-game
    value: ceil(who.standing)
  averages: option.resolution == 'averages'
  shooting: order == 'shoot'
  casting: term.shooting and term.spell_reaches

  face_needed:
    of: [gap]
    about: The d20 needed for THAC0 less armor class and bonuses. The tables repeat 20 six times.
    basis: base-game
    value: if(gap <= 20, gap, max(20, gap - 5))
  hit_chance:
    of: [face]
    about: No roll hits or misses automatically.
    basis: base-game
    value: clamp((21 - face) / 20, 0, 1)
  hits_per_kill:
    of: [blow, times, life]
    about: The hits that one kill takes, on average, where the post only says that the lord kills what he hits.
    basis: supplied
    value: >-
      if(option.overkill == 'lost', hits_to_kill(blow, times, life),
         mean_points(life) / (times * mean_points(blow)))

  could_ever_hurt:
    of: [who, whom]
    about: Some roll could hit, or a spell is left.
    value: who.castings > 0 or term.face_needed(who.thac0 - whom.armor_class - who.hit_bonus) <= 20

  abreast:
    about: The files of the unit's whole front.
    value: front / if(mounted, described.mount.front, described.build.front)
  files:
    about: A lone creature is mobbed, as far as `surround` allows. A blow tried out from afar has the whole front.
    value: if(target.count == 1 or not term.in_contact, max(term.abreast, files(actor, target)), files(actor, target))
  ranks_striking:
    about: >-
      Long weapons reach past the men in front. To a flank or the rear one rank strikes, and only
      every second man of it while the front is at blows too.
    basis: supplied
    value: >-
      if(term.in_contact and aspect(actor, target) != 'front' and perch == 0 and not inside,
           if(engaged(actor, 'front'), 0.5, 1),
         reach_in_ranks == 1, 1,
         clamp(term.alive(actor) / term.abreast, 1, reach_in_ranks))
  front:
    about: The files in contact, times the ranks that reach. Bad ground or a climb lets fewer in.
    basis: supplied
    value: >-
      if(count == 1, term.alive(actor),
         min(term.alive(actor),
             max(1, min(frontage, term.files * term.ranks_striking)
                    * if(flies, 1, 1 - max(terrain.narrows, target.terrain.narrows))
                    * if(term.storming, option.storming_front, 1))))
  post:
    of: [who]
    about: The body in which somebody stands, which is his own unless he is with a unit or in a structure.
    value: if(who.with.inside, who.with.inside, who.with, who.with, who.inside, who.inside, who)
  share:
    about: No man strikes two foes, and those who man one structure share its edge.
    basis: supplied
    value: >-
      min(1, term.alive(actor) / max(1, committed))
      * if(count > 1 and (inside or manned > 0) and term.post(actor).manned > 0, term.alive(actor) / term.post(actor).manned, 1)
  met_at:
    of: [who, whom]
    about: Only an engine gets at a structure's crew while its garrison stands.
    basis: supplied
    value: if(who.perch == 0 and whom.defender.fighting and whom.defender.inside == whom, whom.defender, whom)
  also_strikes:
    of: [who, whom]
    about: Troops in a melee also strike the other bodies that they touch, besides their chosen foe.
    value: >-
      who.committed > 0 and who.striking != whom and term.post(who.striking) != term.post(whom)
      and contact(who, whom) > 0 and term.met_at(who, term.post(whom)) == whom
  room:
    about: How many attackers can reach the target's men.
    basis: supplied
    value: max(1, target.surround + target.surround_step * (target.bulk - bulk)) * term.alive(target)
  thinned:
    of: [men]
    value: min(men * term.share, term.room * men / max(1, men, target.pressed))
  attackers:
    about: Everybody can shoot. In melee, units that crowd one foe share the room around it.
    basis: supplied
    value: >-
      if(term.shooting, term.alive(actor),
         term.thinned(if(striking == target, strikers, term.front)))

  blow:
    about: The damage of the weapon in use, against a foe of the target's size.
    basis: base-game
    value: >-
      if(term.casting, spell_damage,
         term.shooting, if(target.bulk > 0, missile_damage_vs_large, missile_damage),
         target.bulk > 0, damage_vs_large, damage)
  doubled:
    about: A lance at the charge, or a spear set against the charge that reaches it.
    basis: base-game
    value: >-
      order == 'charge' and mounted and described.weapon == 'lance'
      or term.braced and target.order == 'charge' and target.aim == actor
  rate:
    about: One man's attacks this round. A spell attacks every man that it catches.
    basis: base-game
    value: >-
      if(term.casting, min(men_caught, term.alive(target)),
         term.shooting, shots,
         target.under_one_die, attacks_vs_weak, attacks)

  tenths: {of: [figure], value: round(10 * figure) / 10}
  points_left:
    of: [who]
    value: >-
      if(term.averages, term.tenths(who.standing * mean_points(who.hit_points)),
         who.rolled_hit_points - who.hurt)
  crewed: target.perch > 0
  quarters_left: {of: [share], value: ceil(4 * share)}

modifiers:
  attack:
    - name: charge
      about: The weight of a charge.
      basis: base-game
      when: order == 'charge'
      add: 2
    - name: from behind
      about: Blows on the rear, or on fleeing troops.
      basis: base-game
      when: not term.shooting and (target.routed or aspect(target, actor) == 'rear')
      add: 2
    - name: weapon against armor
      about: How well this weapon does against this type of armor.
      basis: base-game
      when: option.weapon_vs_armor and target.armor_type > 0
      add: term.against_armor(if(term.shooting, missile_name, weapon_name), target.armor_type)
    - name: range
      about: Medium or long range.
      basis: base-game
      when: term.shooting and term.range_penalty > 0
      add: -term.range_penalty
    - name: cover
      about: Trees and field works turn missiles, and a structure turns more.
      basis: supplied
      when: term.shooting and term.cover > 0
      add: -term.cover
    - name: parapet
      about: Defenders of a structure have some of its cover in melee too.
      basis: supplied
      when: not term.shooting and term.storming
      add: -2
    - name: higher ground
      about: Blows struck from a hill, or from nearer its summit.
      basis: supplied
      when: >-
        terrain.high_ground and not term.shooting
        and (not target.terrain.high_ground or term.nearer_summit(actor, target))
      add: 1
    - name: ambush
      about: The first attack out of hiding.
      basis: supplied
      when: hidden
      add: 2

pipelines:
  round:
    # The `fight` step only names each unit's foe. Each foe then takes its attackers one after
    # another, so that two of them never kill the same man, and yet all blows land together.
    - after: fight
      insert:
        - id: escorts
          scene: hero
          who: with and not with.escorted
          do:
            - {id: escort, set: {with.escorted: true}}
        - id: line_up
          about: Attackers queue at their foe, which spares each foe a search of the whole field.
          scene: all
          who: striking
          ties: seniority
          do:
            - id: queue
              when: striking.queued > 0
              target: striking.last_in_queue
              set: {target.next_in_queue: actor}
              otherwise:
                - {id: head_the_queue, set: {striking.first_in_queue: actor}}
            - {id: end_the_queue, set: {striking.last_in_queue: actor}, add: {striking.queued: 1}}
        - id: exchange
          about: Both sides strike together.
          basis: supplied
          scene: all
          who: queued > 0 or beset
          do:
            - id: assailants
              repeat: queued
              do:
                - id: assault
                  actor: first_in_queue
                  target: actor
                  do:
                    - {id: land, when: target.standing > 0, do: [attack, reveal]}
                    - {id: done, set: {target.first_in_queue: next_in_queue, next_in_queue: nobody}}
            - id: neighbours
              when: beset
              each: opponents
              where: term.also_strikes(it, actor)
              do:
                - id: side_blow
                  when: standing > 0 and fighting
                  actor: target
                  target: actor
                  call: attack
            - {id: relief, set: {queued: 0, last_in_queue: nobody, pressed: 0, beset: false}}
        - id: stand_down
          scene: all
          who: striking or manned > 0
          do:
            - {id: lower_arms, set: {striking: nobody, strikers: 0, committed: 0, manned: 0}}
        - {id: reckon, when: term.averages, call: reckoning}
    - change: nerve
      to:
        about: >-
          The worst mauled check first. So the side that is losing breaks first, even when both pass
          a mark in the same round.
        basis: supplied
        rank: round(1000000 * (count - standing) / max(1, count))

  rest:
    - before: camp
      insert:
        - id: healing
          about: A day of rest gives back a hit point.
          basis: base-game
          scene: all
          who: hurt > 0 and standing > 0 or count == 1 and wounded > 0
          do:
            - id: mend
              when: hurt > 0
              set: {hurt: "max(0, hurt - 1)", rolled_hit_points: "if(hurt == 0, 0, rolled_hit_points)"}
              otherwise:
                - {id: convalesce, stage: restore, wounded: 1 / mean_points(hit_points)}
            - id: whole_again
              when: count == 1 and hurt == 0 and wounded == 0
              say: "{actor} is whole again."
    - change: camp
      to: {who: wounded > 0 and count > 1}
