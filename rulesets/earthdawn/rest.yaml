module: rest
about: A day between battles. Heroes heal, hulls are mended, and wounded troops return as they do under base.
needs: [option.recovery_days, pipeline.recovery_test]

terms:
  health_lost:
    about: The share of its health that one creature has lost, which crosses to other systems.
    basis: supplied
    value: if(hero, lasting_damage / unconscious, hard, lasting_damage / destroyed, 0)

pipelines:
  rest:
    - change: camp
      to: {part_of: none, who: dead < count and (wounded > 0 or damage > 0 or wounds > 0), ties: listed}
    - change: recover
      to: {part_of: recovery, when: not hero}
    - before: recover
      insert:
        - {id: sickbed, when: hero, call: convalesce}
        - id: repairs
          about: Hulls are mended and beasts heal at the rate at which wounded men return.
          basis: supplied
          when: hard and damage > 0
          set:
            damage: damage - ceil(damage / max(1, option.recovery_days - battle.day + 1))
            lasting_damage: damage
          say:
            - {when: damage == 0, text: "{actor} is {beast|healed|fully repaired}."}

  setup:
    - after: old_damage
      insert: [{id: risen_heroes, scene: hero, do: [come_round]}]

  come_round:
    - id: on_his_feet
      about: A hero whom borrowed healing has put on his feet has at most 1 damage less than would fell him.
      basis: supplied
      when: standing > 0 and lasting_damage >= unconscious
      set: {damage: unconscious - 1, lasting_damage: damage}

  convalesce:
    - come_round
    - id: healing
      about: He takes the day's Recovery Tests. A day begun with no damage heals a Wound.
      basis: base-game
      when: damage > 0
      do:
        - {id: morning, let: {damage: damage}}
        - {id: tests, repeat: "max(1, recovery_tests)", until: damage == 0, do: [recovery_test]}
        - {id: evening, say: "{actor} recovers {step.morning.damage - damage} damage."}
      otherwise:
        - {id: wound_heals, when: wounds > 0, add: {wounds: -1}, say: "{actor} recovers from a Wound."}
    - id: wake
      about: He is on his feet once his damage is below his Unconsciousness rating.
      basis: base-game
      part_of: recovery
      when: wounded > 0 and damage < unconscious
      stage: restore
      wounded: 1
      say: "{actor} is fit to fight again."
