muster: 1
name: fangs-by-turns
extends: fangs
pipelines:
  round:
    - change: fight
      to: {rank: tactics}
