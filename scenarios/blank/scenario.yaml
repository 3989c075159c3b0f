format: 1
name: My world
map:
  plan: |
    ###################
    #p.......#.b.b.b.p#
    #........#........#
    #...H....+...B....#
    #........#........#
    #.....ctc#........#
    ###################
  legend:
    H: {room: Hall}
    B: {room: Bedroom}
    b: bed
    c: chair
    p: plant
    t: table
agents:
  Guest: {count: 3, spawn: Hall}
rules:
  Stroll:
    doing: strolling
    with: {place: room}
    do: [{wander: place}, {wait: 2s..5s}]
  Greet:
    doing: greeting {other}
    with: {other: agent}
    do: [{go_to: other}, {say: "Hello, {other}!"}, {wait: 3s, pose: talk}]
