module: objectives
about: What a side's objective asks of its units.
needs: [line_pace, missile_range, term.fights_from_afar]
provides: [term.goal_to_take, term.at_its_post]

terms:
  goal_to_take:
    about: The objective that this side must take, or must win back.
    value: if(side.goal.holder != side, side.goal, nobody)
  at_its_post:
    about: Near the objective that its side holds. Shooters who have a line to stand there only cover it.
    value: >-
      distance(actor, side.goal)
      <= if(side.line_pace > 0 and term.fights_from_afar(actor), max(50, missile_range / 2), 50)
