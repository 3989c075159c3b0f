format: 1
name: My world
map:
  plan: |
    ######################
    #.s..o.o...d.#..f...p#
    #............#.a..a..#
    #.BBBB...H...+...S...#
    #............#.......#
    #..ctc..ctc.p#..ctc..#
    ######+###############
    ......................
    ..T.....l..Y.....T....
  legend:
    H: {room: Hall}
    S: {room: Snug}
    Y: {room: Yard}
    B: {type: bar, name: Bar}
    a: armchair
    c: chair
    d: dartboard
    f: fireplace
    l: lamp
    o: barrel
    p: plant
    s: shelf
    t: table
    T: tree
agents:
  Guest: {count: 4, spawn: Hall, knows: [bar, chair, dartboard]}
  Rook: {spawn: Snug, knows: [bar, chair, dartboard]}
  Keeper:
    spawn: Hall
    sprite: shopkeeper
    doing: keeping the bar
    do:
      - go_to: nearest("barrel")
      - {wait: 4s, pose: use}
      - go_to: Bar
      - say: "Fresh ale!"
      - wait: 20s..30s
rules:
  Stroll:
    doing: strolling
    with: {place: room}
    do: [{wander: place}, {wait: 2s..5s}]
  Greet:
    doing: greeting {other}
    with: {other: agent}
    do: [{go_to: other}, {say: "Hello, {other}!"}, {wait: 3s, pose: talk}]
  Drink:
    doing: having a drink
    prefers: {sadness: 0.7}
    with: {seat: {type: chair, reserve: true}}
    do: [{go_to: Bar}, {hold: cup}, {go_to: seat}, {wait: 15s}]
    result: {happiness: {to: 0.8, by: 0.1}}
  Darts:
    doing: playing darts
    prefers: {happiness: 0.7}
    with: {board: {type: dartboard, reserve: true}}
    do: [{go_to: board}, {wait: 10s, pose: use}]
    result: {sadness: {to: 0.7, by: 0.15}}
  Steal:
    when: self == Rook
    doing: stealing from {victim}
    told: "{actor} stole from {victim}!"
    secret: true
    noticed: 0.3
    with: {victim: {type: agent, aware: false}}
    do: [{go_to: victim}, {hold: purse}, {wait: 3s}]
    reputation: {disgust: {to: 0.9, by: 0.2}}
  Gossip:
    when: self != Rook
    doing: gossiping with {friend}
    with:
      theft: {type: event, tags: [Steal]}
      friend: {type: agent, when: friend != theft.actor}
    do: [{tell: friend, about: theft}, {wait: 5s, pose: talk}]
  Blame:
    when: self == Rook
    doing: blaming {patsy}
    with:
      theft: {type: event, tags: [Steal]}
      friend: agent
      patsy: {type: agent, when: patsy != theft.victim}
    do: [{tell: friend, about: theft, as: {actor: patsy}}, {wait: 5s, pose: talk}]
  Accuse:
    when: self != Rook
    doing: accusing {suspect}
    with:
      theft: {type: event, tags: [Steal]}
      suspect: {type: agent, when: suspect == theft.actor}
    do: [{go_to: suspect}, {say: "{suspect}, you thief!"}, {wait: 4s, pose: talk, effect: grumble}]
stories:
  Framed:
    steps:
      - {done: Steal, actor: thief}
      - {lie: Steal, actor: thief, to: dupe, of: patsy}
      - {done: Accuse, actor: dupe, with: {suspect: patsy}}
    headline: "{dupe} accuses {patsy}, on the word of {thief}"
