# The FANGS example: 400 of the Baron's best against 800 ice demons in bands of 50.
# Saul's Tactics are 13 with the spearmen, 12 with the archers, 14 with the light horse and 12 with
# the heavy horse. He stands on a hill, where the spears screen the bows and the horse wait on the
# wings. The demons come in four waves.
name: Saul and the ice demons
ruleset: fangs
field:
  size: [1000, 1200]
  terrain:
    - {name: Barrow Down, kind: hill, area: [400, 280, 200, 160], grade: 10}
sides:
  - name: Barony
    units:
      - {name: Left spears, like: barons-spearmen, at: [488, 420], facing: north, orders: [hold]}
      - {name: Right spears, like: barons-spearmen, at: [512, 420], facing: north, orders: [hold]}
      - {name: Archers, like: barons-archers, at: [500, 390], facing: north, orders: [shoot, hold]}
      - name: Light horse
        like: barons-light-horse
        at: [440, 380]
        facing: north
        orders:
          - {do: fangs.pursue, when: "distance(actor, target) <= 100"}
          - {do: charge, when: "distance(actor, target) <= 80"}
          - {do: hold, when: "distance(actor, target) > 80"}
      - name: Heavy horse
        like: barons-heavy-horse
        at: [560, 380]
        facing: north
        orders:
          - {do: hold, when: "distance(actor, target) > 100"}
    heroes:
      - name: Saul
        level: 5
        weapon: sword
        armor: mail
        leads: [Left spears, Right spears, Archers, Light horse, Heavy horse]
        general: true
        stats:
          fangs: {intelligence: 10, ride: 10, skills: {spear: 11, archery: 10, lance: 8, sword: 12}}
  - name: Ice
    units:
      - {name: First demons, like: ice-demons, copies: 4, at: [500, 800], facing: south}
      - {name: Second demons, like: ice-demons, copies: 4, at: [500, 800], facing: south, arrives: 5 min}
      - {name: Third demons, like: ice-demons, copies: 4, at: [500, 800], facing: south, arrives: 10 min}
      - {name: Last demons, like: ice-demons, copies: 4, at: [500, 800], facing: south, arrives: 15 min}
