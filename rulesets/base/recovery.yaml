module: recovery
about: The wounded return to the ranks, a few each day.
provides: [recovery]

options:
  recovery_days:
    default: 14
    min: 1
    about: Days of rest after which all the wounded are back in the ranks. They return evenly.
    basis: supplied

pipelines:
  rest:
    - id: camp
      scene: all
      who: wounded > 0
      do:
        - id: recover
          about: An even share of the wounded return each day, and the last of them after 14 days.
          basis: supplied
          stage: restore
          wounded: >-
            if(battle.day >= option.recovery_days, wounded,
               round(wounded / (option.recovery_days - battle.day + 1)))
          say:
            - when: step.recover.wounded > 0 and hero
              text: "{actor} is fit to fight again."
            - when: step.recover.wounded > 0
              text: "{step.recover.wounded} of {actor} {step.recover.wounded|returns|return} to the ranks."
