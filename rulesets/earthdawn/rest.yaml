# A day between battles. Wounded troops return as they do under base.
pipelines:
  rest:
    - change: camp
      to: {who: dead < count and (wounded > 0 or damage > 0 or wounds > 0), ties: listed}
    - change: recover
      to: {when: not hero}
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

  convalesce:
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
      when: wounded > 0 and damage < unconscious
      stage: restore
      wounded: 1
      say: "{actor} is fit to fight again."
