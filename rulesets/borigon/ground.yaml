module: ground
about: Speeds, slopes and fortresses.
needs: [mounted, flies, stride, minutes_spent]
provides: [speed, fortified, term.pace, term.way, term.height, term.grade_climbed, pipeline.go]

terrain:
  hill: {climb: true}

tables:
  speeds:
    about: Kilometres an hour for a man walking, which is printed, and for a horse. Others are in proportion.
    basis: supplied
    columns: [kph, neutral]
    rows: {foot: [6, 2.7], horse: [15, 8]}

attributes:
  unit:
    speed:
      min: 0
      about: Kilometres an hour, which is 6 on foot and 15 on a horse.
      basis: supplied
      value: >-
        round(if(described.structure != 'none', term.kph(described.structure.speed, 'foot'),
                 mounted, term.kph(described.mount.speed, 'horse'),
                 term.kph(described.build.speed, 'foot') * if(flies, 3, 1)))
    stride:
      about: Metres in the one move by which the doctrine judges what is near.
      value: term.pace
      sheet: false
    fortified:
      type: bool
      about: Fights from a fortress, as the crew and garrison of any structure but a ram do.
      basis: supplied
      value: described.structure.height > 2 or inside and inside.fortified
      sheet: fortified
    storms:
      type: bool
      about: A tower, ram or ship, which brings its men past walls.
      basis: supplied
      value: described.structure.speed > 0
      sheet: storms
    climb: {about: The grade of the slope that this declaration attacks up., state: true}
    housed: {type: bool, about: Owes its walls to a structure., value: inside != nobody, bookkeeping: true}
  place:
    gives_cover: {type: bool, about: Hides and shelters troops., basis: supplied, value: described.terrain.cover > 0}
    high: {type: bool, about: Stands above the plain., basis: supplied, value: described.terrain.high > 0}

terms:
  kph:
    of: [neutral, kind]
    about: A neutral speed in kilometres an hour, for this kind of mover.
    value: neutral * table.speeds(kind).kph / table.speeds(kind).neutral
  pace: {about: Metres a minute., value: speed * 1000 / 60}
  free_to_move:
    about: It can move, and is neither with a unit nor inside a structure.
    value: speed > 0 and not with and not inside
  way:
    of: [goal]
    about: The distance as it is felt. A slope lengthens it by its grade. With no way round, it is the straight line.
    basis: printed
    value: if(flies, distance(actor, goal), term.if_any(way(actor, goal), goal))
  if_any:
    of: [metres, goal]
    about: The length of a way, or the straight distance if there is none.
    value: if(metres < 1000000000, metres, distance(actor, goal))
  height:
    of: [unit]
    about: Walls stand higher than a hill.
    basis: supplied
    value: unit.terrain.high + 2 * unit.fortified
  slope_to_target:
    about: The grade of the high ground that it must climb to reach the target.
    value: if(target.terrain.high and target.terrain != terrain, target.terrain.grade, 0)
  grade_climbed:
    about: The grade of a hill that the target stands on and the actor does not, or did not when it declared.
    basis: supplied
    value: max(term.body.climb, term.slope_to_target)

pipelines:
  survey: [{id: slope, set: {climb: term.slope_to_target}}]

  go:
    - id: exposed
      about: A garrison loses its walls with its structure.
      when: housed and not inside
      set: {housed: false, fortified: false}
    - {id: travel, when: minutes_spent > 0 and term.up(actor), stage: obey, phase: move}
    - {id: travelled, set: {minutes_spent: 0}}

  face_about:
    - id: about_face
      about: A unit taken in flank or rear turns once the blows are struck, unless a foe pins its front.
      basis: supplied
      when: not with and not engaged(actor, 'front') and term.engaged
      target: opponent(actor)
      stage: face
