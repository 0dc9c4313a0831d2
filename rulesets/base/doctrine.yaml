module: doctrine
about: What units do when they are told nothing. The first line that applies is taken.
needs: [term.ambush_ready, term.goal_to_take, term.at_its_post, term.should_charge]

doctrine:
  - {id: rally, do: rally}
  - {id: flee, do: flee}
  - id: lie_in_wait
    do: hold
    when: hidden and not target.hidden and not term.ambush_ready and battle.round < 100
  - {id: assault, do: attack, target: term.engine_target}
  - {id: break_off, do: withdraw, when: term.fight_is_hopeless}
  - {id: shoot, do: shoot}
  - {id: keep_the_post, do: hold, when: term.behind_the_wall or term.holds_a_defile}
  - id: guard
    do: hold
    when: side.holds_goal and term.at_its_post and distance(target, side.goal) > 50
  - id: seize
    do: move
    to: term.goal_to_take
    when: >-
      not target or distance(actor, destination) < distance(actor, target)
      or term.before_a_wall and term.has_a_way(actor, destination)
  - id: man_the_post
    do: move
    when: side.holds_goal and not term.at_its_post and distance(actor, target) > stride
  - {id: stand_off, do: hold, when: term.should_stand_off}
  - {id: cover_the_shooters, do: attack, target: term.foe_of_our_shooters}
  - {id: through_the_breach, do: attack, target: term.beyond_the_wall}
  - {id: await_the_breach, do: hold, when: term.awaits_the_ram}
  - {id: storm_the_gate, do: attack, target: term.weak_point}
  - {id: find_a_foe, do: attack, target: term.better_foe}
  - {id: keep_the_line, do: attack, when: term.line_is_coming, with: {keeps_line: true}}
  - {id: charge, do: charge, when: term.should_charge}
  - {id: go_round, do: flank, when: term.should_go_round}
  - {id: fight, do: attack}
  - {id: stand, do: hold}
