# The text's two battles, with its dice. Where it gives only a total, so does the check.
kind: example
name: The Therans and the ork village
battle:
  sides:
    - name: Village
      units:
        - {name: Peasants, like: ork-peasants, orders: [attack]}
    - name: Thera
      units:
        - {name: Therans, like: theran-swordmasters, orders: [attack]}
checks:
  # Initiative 10 against 27, attack 16, damage 29 less 5, and 17 for the commander.
  - name: Soft against soft, as printed
    options: {rout_on_double_loss: true}
    run: {rounds: 1}
    dice: 7 3  20 6 1  4 7 5  19 7 3  17
    expect:
      winner: Thera
      units:
        Peasants: {status: routed, damage: 24, losses: 2, dead: 2}
        Therans: {damage: 0}
  # They strike back at 10 - 2 = step 8, and miss with 3 + 4.
  - name: By the rules the peasants stand, since 24 is short of their Retreat of 35
    run: {rounds: 1}
    dice: 7 3  20 6 1  4 7 5  19 7 3  17  3 4
    expect:
      units: {Peasants: {status: fighting, damage: 24, dead: 2}}
      events: [{step: hit, actor: Peasants, inputs: {at_step: 8}}]

  - name: Soft against hard, first round
    battle:
      sides:
        - name: Thera
          units:
            - {name: Therans, like: theran-swordmasters, orders: [attack]}
        - name: Village
          units:
            - {name: Temple, structure: building, count: 1}
            - {name: Villagers, like: ork-peasants, inside: Temple}
    run: {rounds: 1}
    # Initiative 18 against 1. Attack 28 defeats the armor, for 4. The slings hit with 15, for 8.
    dice: 14 4  1  15 7 6  1 3  7 6 2  =8
    expect:
      units: {Temple: {damage: 4}, Therans: {damage: 0}}
      events:
        - {step: hull_hit, values: {success: true, defeats_armor: true}}
        - {step: hull_blow, inputs: {at_step: 10}}
        - {step: hit, actor: Villagers, values: {success: true}}

  # The first battle is round 1, and the second is rounds 2 and 3. The text stops before the
  # villagers' last shot, which here misses with 1 + 2.
  - name: Both battles in one, as printed
    battle: &village
      field: {size: [200, 200]}
      sides:
        - name: Thera
          units:
            - name: Therans
              like: theran-swordmasters
              at: [100, 100]
              orders: [{do: attack, target: Temple}, attack]
        - name: Village
          units:
            - {name: Temple, structure: building, count: 1, at: [100, 110], arrives: 2}
            - {name: Villagers, like: ork-peasants, inside: Temple, arrives: 2}
            - name: Peasants
              like: ork-peasants
              at: [100, 90]
              orders: [{do: earthdawn.flank, with: {by_surprise: true}}]
    options: {rout_on_double_loss: true, rally_rounds: 1, rally_keeps_losses: true}
    run: {rounds: 3}
    dice: >-
      20 6 1  7 3  4 7 5  19 7 3  17
      14 4  1  15 7 6  1 3  7 6 2  =8
      =17 =2 =7  =31 =19  9 =15 =20  1 2
    expect:
      units:
        Therans: {damage: 10, losses: 0, status: fighting}
        Temple: {damage: 23, losses: 1}
        Villagers: {dead: 1}
        Peasants: {status: fighting, standing: 18, damage: 0}
      events:
        - {step: maneuver, actor: Peasants, inputs: {at_step: 7, difficulty: 8}, values: {level: 1}}
        - {step: hit, actor: Peasants, inputs: {at_step: 10}, modifiers: {flanking: 2}}
        - {step: blow, actor: Peasants, inputs: {at_step: 15}, values: {points: 10}}
  # Eighteen men have 9/14 and no Losses, so they flank at step 9.
  - name: By the rules the rallied peasants flank at 11/16
    battle: *village
    options: {rout_on_double_loss: true, rally_rounds: 1}
    run: {rounds: 3}
    dice: >-
      20 6 1  7 3  4 7 5  19 7 3  17
      14 4  1  15 7 6  1 3  7 6 2  =8
      =17 =2 =7  =31 =19  =9 =15 =20  1 2
    expect:
      units: {Peasants: {melee_attack: 9, melee_damage: 14, retreat: 31, trashed: 44, loss_threshold: 9}}
      events:
        - {step: maneuver, actor: Peasants, inputs: {at_step: 9}}
        - {step: hit, actor: Peasants, inputs: {at_step: 11}}
        - {step: blow, actor: Peasants, inputs: {at_step: 16}}
