format: 1
name: Potter's Lane
map:
  plan: |
    ########################
    #.p.p.p.#......#.s..t..#
    #.S.....#..L...#..K....#
    #.....w.#......#.....h.#
    #.......+......+.......#
    #..i....#......#.......#
    #.......#......#.......#
    ########################
  legend:
    S: {room: Pottery}
    L: {room: Lane, floor: cobbles}
    K: {room: Bakery}
    p: pot
    s: oven
    t: table
    i: {type: spawn, name: Pip's spot}
    w: {type: spawn, name: Wheel}
    h: {type: spawn, name: Oven}

agents:
  Pip: {spawn: Pip's spot, sprite: student, knows: [agent]}
  Wren: {spawn: Wheel, sprite: cleo, traits: {trade: potter}, knows: [agent]}
  Hal: {spawn: Oven, sprite: shopkeeper, traits: {trade: baker}, knows: [agent], sight: {range: 5}}

rules:
  Steal:
    prompted: true
    playable: true
    doing: stealing a pot
    told: "{actor} stole a pot!"
    with: {pot: pot}
    do: {take: pot}
    seen: {disgust: {to: 1, by: 0.4}}
    reputation: {disgust: {to: 1, by: 0.5}}
  Gossip:
    doing: running to tell
    when: self.trade == "potter" && news_for(Hal) != nil
    do: [{tell: Hal}, {wait: 2s}, {go_to: Wheel}]
  Greet:
    when: self.trade == "baker"
    with: {caller: {type: agent, when: 'caller == Pip && inside(caller, Bakery) && opinion(caller).disgust <= 0.6'}}
    do: [{face: caller}, {say: "Good morning, {caller}!"}, {wait: 8s}]
  Shun:
    when: self.trade == "baker"
    doing: shunning {thief}
    with: {thief: {type: agent, when: 'inside(thief, Bakery) && opinion(thief).disgust > 0.6'}}
    do: [{face: thief}, {say: "No bread for you, {thief}."}, {wait: 8s, effect: grumble}]
