# The troops of the FANGS example: the Baron's elite, whom Saul commands, and the ice demons.
muster: 1
kind: roster
types:
  - {name: barons-spearmen, count: 100, training: veteran, weapon: spear, armor: scale}
  - {name: barons-archers, count: 100, training: veteran, weapon: dagger, missile: longbow, armor: leather}
  - name: barons-light-horse
    count: 50
    training: veteran
    weapon: sword
    armor: mail
    mount: horse
    stats:
      fangs: {armor: 5}
  - {name: barons-heavy-horse, count: 50, training: veteran, weapon: lance, armor: plate, mount: warhorse}
  - name: ice-demons
    count: 50
    weapon: claws
    armor: scale
    stats:
      fangs: {tactics: 11, damage: 10, armor: 5}
