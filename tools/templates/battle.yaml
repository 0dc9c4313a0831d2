# A battle, in words that belong to no rule system. Each ruleset works out its own numbers.
#
#   muster run FILE        tells one battle
#   muster odds FILE       finds who wins, how often, and at what cost
#   muster compare FILE    does that under every system
#   muster show FILE       prints the numbers that the words became
muster: 1
kind: battle
name: The mill road
ruleset: fangs            # "muster rulesets" lists the others

field:
  gap: 150                # metres between the lines; 0 starts them in contact

sides:                    # exactly two
  - name: Town
    units:
      - name: Spearmen
        count: 80
        training: regular # untrained, green, regular, veteran, elite
        weapon: spear     # unarmed, dagger, club, mace, sword, axe, spear, pike, polearm,
                          # greatsword, lance, claws
        armor: leather    # none, padded, leather, scale, mail, plate
        shield: true
        # A stated number replaces the derived one, under that ruleset alone:
        # stats: {fangs: {tactics: 13}}
      - name: Archers
        count: 40
        weapon: dagger
        missile: shortbow # sling, javelin, shortbow, longbow, crossbow, ballista, catapult
        armor: padded
        # The first order that applies is taken. With none, a unit uses its own judgement.
        # orders:
        #   - {do: withdraw, when: standing < count / 2}
        #   - {do: shoot, target: Riders}
    heroes:
      - {name: Captain, level: 5, weapon: sword, armor: mail, leads: Spearmen, general: true}

  - name: Raiders
    units:
      - {name: Orcs, like: orc, count: 90}     # "like" copies a shipped type or another unit
      - {name: Riders, count: 25, weapon: spear, armor: leather, mount: horse}
    heroes:
      - {name: Chief, level: 5, weapon: axe, armor: scale, leads: Orcs, general: true}
