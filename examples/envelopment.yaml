# Forty thousand men. A deep mass of foot drives at a thin centre, while veterans wait on either
# wing to close on its flanks, and horse clear the way to its rear.
# By averages the Invaders win, and lose if their veterans and riders are given `orders: [hold]`.
name: The plain of Aufid
ruleset: adnd
limit: 3000    # some systems' rounds are a few seconds
field: {size: [4000, 3000]}
sides:
  - name: Republic
    units:
      - {name: Legions, count: 5600, copies: 3, ranks: 28, training: veteran, weapon: sword, armor: mail,
         shield: true, at: [2000, 1800], facing: south}
      - {name: West horse, count: 1000, weapon: spear, armor: leather, shield: true, mount: horse,
         at: [1350, 1800], facing: south}
      - {name: East horse, like: West horse, count: 1000, at: [2650, 1800], facing: south}
  - name: Invaders
    units:
      - {name: Tribesmen, count: 13000, front: 600, training: veteran, weapon: sword, armor: leather,
         shield: true, at: [2000, 1400], facing: north}
      - name: West veterans
        count: 3200
        training: veteran
        weapon: sword
        armor: mail
        shield: true
        at: [1520, 1300]
        facing: north
        orders: &close_in [{do: flank, target: Legions, when: engaged(target)}, hold]
      - {name: East veterans, like: West veterans, count: 3200, at: [2480, 1300], facing: north,
         orders: *close_in}
      - {name: West riders, count: 800, training: veteran, weapon: spear, armor: mail, shield: true,
         mount: warhorse, at: [1200, 1400], facing: north}
      - {name: East riders, like: West riders, count: 800, at: [2800, 1400], facing: north}
