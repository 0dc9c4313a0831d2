# A duel under a ruleset with no plugin. A strikes first, and wins 0.99933939 of the time.
name: A plain duel
ruleset:
  name: plain-duel
  extends: base
  attributes:
    unit:
      hit_points: {type: int, harm: true}
      speed: {type: int}
      attack_dice: {type: dice}
      needs: {type: int}
      damage_dice: {type: dice}
  pipelines:
    round:
      - {id: fight, scene: all, rank: speed, do: [{id: blow, target: nearest(enemies), call: attack}]}
    attack:
      - {id: hit, stage: test, dice: attack_dice, at_least: needs}
      - {id: wound, when: step.hit.success, add: {target.hit_points: "-max(0, damage_dice)"}}
      - {id: fall, when: target.hit_points <= 0, stage: casualties, count: 1}
sides:
  - name: First
    heroes:
      - name: A
        stats:
          plain-duel: {hit_points: 45, speed: 1, attack_dice: d20!+d12!+d10!, needs: 9, damage_dice: d20!+d10!+d6!-5}
  - name: Second
    heroes:
      - name: B
        stats:
          plain-duel: {hit_points: 35, attack_dice: d10!+d6!, needs: 15, damage_dice: d20!+d6!-10}
