module: heroes
about: What becomes of a hero when his unit breaks. Every ruleset starts with this module.
provides: [pipeline.hero_stranded]

pipelines:
  hero_stranded:
    about: Runs for a hero whose unit, the target, has just routed or been destroyed. It cannot roll.
    do:
      - id: refuge
        let:
          unit: >-
            best(our_side, -sqrt(pow(it.x - x, 2) + pow(it.y - y, 2)),
                 it.fighting and (it.leader == actor or it.whole == target.whole))
      - id: go_over
        about: He goes over to the nearest unit that he leads, or the nearest part of the same one.
        basis: supplied
        when: step.refuge.unit
        target: step.refuge.unit
        stage: join
        say: "{actor} goes over to {target}."
        otherwise:
          - id: swept_away
            about: With none left in the fight, he routs too.
            basis: supplied
            stage: rout
            say: "{actor} is swept from the field with {target}."
