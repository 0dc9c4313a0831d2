kind: example
name: Exact and sampled odds
# Any hit is fatal, and Morale sheds all suppression. One man's half success rounds up to a hit and
# his quarter down to none, so Red hits on 1 to 5 and Blue on 1 to 3. A round settles it with
# chance 1 - 0.5 * 0.7 = 0.65: West wins 0.35 / 0.65 of duels, East 0.15 / 0.65, and the rest are drawn.
battle:
  types:
    - {name: duellist, count: 1, stats: {borigon: {defense_level: 0, weapon_damage: 60, morale: 30}}}
  sides:
    - {name: West, units: [{name: Red, like: duellist, stats: {borigon: {attack_level: 4}}}]}
    - {name: East, units: [{name: Blue, like: duellist, stats: {borigon: {attack_level: 2}}}]}
checks:
  - name: A duel of units is solved exactly
    odds: {exact: true}
    expect: {sides: {West: {win: {p: 0.538462}}, East: {win: {p: 0.230769}}}, draw: {p: 0.230769}}
  - name: Sampling agrees, to three standard errors
    odds: {trials: 10000}
    expect: {sides: {West: {win: {p: 0.523..0.554}}, East: {win: {p: 0.218..0.244}}}}
