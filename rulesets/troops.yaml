# Troop types for `like`. They are descriptions alone, so that changing a word changes every system.
muster: 1
kind: roster
types:
  - {name: peasant-levy, training: untrained, weapon: club, quality: crude}
  - {name: militia, training: green, weapon: spear, armor: padded, shield: true}
  - {name: spearmen, weapon: spear, armor: scale, shield: true}
  - {name: pikemen, weapon: pike, armor: leather}
  - {name: men-at-arms, training: veteran, weapon: sword, armor: mail, shield: true}
  - {name: archers, weapon: dagger, missile: longbow, armor: leather}
  - {name: crossbowmen, weapon: dagger, missile: crossbow, armor: padded}
  - {name: rangers, training: veteran, missile: longbow, armor: leather, traits: [scouts]}
  - {name: light-horse, weapon: sword, armor: leather, shield: true, mount: horse}
  - {name: horse-archers, weapon: sword, missile: shortbow, armor: leather, mount: horse}
  - {name: knights, training: elite, weapon: lance, armor: plate, shield: true, mount: warhorse}
  - {name: battle-mages, training: green, level: 5, weapon: dagger, spell: blast}
  - {name: orc, weapon: axe, armor: leather, shield: true}
  - {name: goblin, training: green, level: 0, build: small, weapon: club, armor: leather, shield: true}
  - {name: wolf-riders, build: small, weapon: spear, armor: leather, mount: beast}
  - {name: skeleton, training: green, weapon: sword, shield: true, traits: [fearless]}
  - {name: ogre, level: 4, build: large, weapon: club, armor: leather}
  - {name: troll, level: 6, build: large, weapon: claws, armor: scale, traits: [fearless]}
  - name: dragon
    count: 1
    training: elite
    level: 16
    build: huge
    weapon: claws
    spell: blast
    armor: plate
    traits: [monster, flying, fearless]
