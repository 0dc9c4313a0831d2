module: doctrine
about: What units do when they are told nothing. The first line that applies is taken.
needs: [term.ambush_ready, term.goal_to_take, term.at_its_post, term.should_charge]

doctrine:
  - id: rally
    about: Broken troops rally, where the rules let them.
    do: rally
  - id: flee
    about: Otherwise they run.
    do: flee
  - id: lie_in_wait
    about: Hidden troops wait until the enemy is near enough for an ambush.
    do: hold
    when: hidden and not target.hidden and not term.ambush_ready and battle.round < 100
  - id: assault
    about: Rams go for gates, and towers for walls.
    do: attack
    target: term.engine_target
  - id: break_off
    about: Troops leave a fight in which they can be hurt and can do no harm.
    do: withdraw
    when: term.fight_is_hopeless
  - id: shoot
    about: Whoever has a shot takes it.
    do: shoot
  - id: keep_the_post
    about: Defenders stay behind their wall, and the weaker side in its defile.
    do: hold
    when: term.behind_the_wall or term.holds_a_defile
  - id: guard
    about: Troops stay on an objective that they must hold, until the enemy is within 50 m of it.
    do: hold
    when: side.holds_goal and term.at_its_post and distance(target, side.goal) > 50
  - id: seize
    about: They make for an objective that is nearer than the enemy, or lies open behind a wall.
    do: move
    to: term.goal_to_take
    when: >-
      not target or distance(actor, destination) < distance(actor, target)
      or term.before_a_wall and term.has_a_way(actor, destination)
  - id: man_the_post
    about: They go to the objective that they must hold, unless the enemy is within a move.
    do: move
    when: side.holds_goal and not term.at_its_post and distance(actor, target) > stride
  - id: stand_off
    about: Shooters do not walk into a melee.
    do: hold
    when: term.should_stand_off
  - id: cover_the_shooters
    about: Troops fall on an enemy who threatens their shooters.
    do: attack
    target: term.foe_of_our_shooters
  - id: through_the_breach
    about: They go through a gap in a wall, at those behind it.
    do: attack
    target: term.beyond_the_wall
  - id: await_the_breach
    about: They wait for a ram that is on its way.
    do: hold
    when: term.awaits_the_ram
  - id: storm_the_gate
    about: They attack a wall at its gate.
    do: attack
    target: term.weak_point
  - id: find_a_foe
    about: They pass over an enemy whom they cannot hurt or reach, for one whom they can.
    do: attack
    target: term.better_foe
  - id: keep_the_line
    about: The faster keep pace with the line as it advances.
    do: attack
    when: term.line_is_coming
    with: {keeps_line: true}
  - id: charge
    about: Those who gain by a charge make one.
    do: charge
    when: term.should_charge
  - id: go_round
    about: Horse ride round an open flank.
    do: flank
    when: term.should_go_round
  - id: fight
    about: The rest attack the nearest enemy.
    do: attack
  - id: stand
    about: With nothing else to do, they hold.
    do: hold
