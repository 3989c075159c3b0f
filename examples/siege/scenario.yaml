format: 1
name: Short rations
clock: "11:50"
card:
  about: The fort is under siege, and the bread is counted. Finch has a copy of the key to the store.
  watch:
    - When Finch is hungry he raids the store, and then tells the others that it was someone else.
    - The captain counts the bread, rings the bell, and sends whoever is named to the cell.
  try:
    - Move the cook into the store as Finch goes in, to have a witness.
    - Whisper the truth to the captain.

map:
  plan: |
    ##########################
    #b.b.b.b#.s.f.w..#o.xx.oo#
    #.......#........#.......#
    #...Q...+..M.....D...P..L#
    #b......#.cTTTTc.#x.....o#
    ####+#######+#############
    #.......A..........#..C..#
    #.oo.......Y.......G.....#
    #.x..............t.#..S.k#
    ##########################
  legend:
    Q: {room: Barracks, floor: planks, wall: brick}
    M: {room: Mess, floor: terracotta, wall: brick}
    P: {room: Store, floor: stone, wall: brick}
    C: {room: Cell, floor: stone, wall: brick}
    Y: {room: Yard, floor: cobbles, wall: brick}
    D: {type: door, name: StoreDoor}
    G: {type: door, name: CellDoor}
    L: {type: chest, name: BreadChest}
    A: {type: alarm_bell, name: Bell}
    S: {type: stool, name: Stool}
    T: {type: table, name: Table}
    s: {type: stove, name: Stove}
    b: bunk
    c: chair
    f: fireplace
    k: bucket
    o: barrel
    t: tree
    w: shelf_jars
    x: crate

needs:
  hunger: {fills_in: 6m..9m, start: 0.1..0.4, presses: {anger: 0.75}}
vars: {missing: 0}
things:
  StoreDoor: {door: {locked: true, key: key}}
  CellDoor: {door: {see_through: true}}
  key: {}
  loaf: {}

agents:
  Captain:
    spawn: Yard
    sprite: guard
    doing: keeping the watch
    do:
      - wander: Yard
      - wait: 20s
      - set: {self.hunger: 0}          # officers dine elsewhere
      - check: world.missing >= 2
      - trigger: Muster
  Cook:
    spawn: Mess
    sprite: shopkeeper
    items: [key]
    doing: handing out rations
    do:
      - go_to: BreadChest
      - {make: loaf, to: self}
      - {give: loaf, to: 'best(filter(agents(), it != self && it != Finch), it.hunger)'}
      - go_to: Stove
      - {wait: 40s, pose: use, effect: steam}
      - set: {self.hunger: 0}          # a cook tastes
  Finch: {spawn: Barracks, items: [key], knows: [agent, bunk]}
  Soldier: {names: [Moss, Pike, Wren, Tam], spawn: Yard, knows: [agent, bunk]}

rules:
  Patrol:
    doing: pacing the yard
    do: [{wander: Yard}, {wait: 5s..15s}]
  Nap:
    doing: dozing
    importance: 0.4
    with: {bed: {type: bunk, reserve: true}}
    do: [{go_to: bed}, {wait: 20s, pose: lie, effect: zzz}]
  Eat:
    when: len(items(self, "loaf")) > 0
    doing: eating a ration
    importance: 20
    satisfies: {hunger: 0.7}
    do: [{go_to: Table}, {hold: loaf}, {wait: 8s, pose: use}, {remove: loaf}]
  Raid:
    when: self == Finch && self.hunger > 0.3
    doing: raiding the bread chest
    told: "{actor} raided the bread chest!"
    importance: 20 * self.hunger
    secret: true
    noticed: 0.4
    satisfies: {hunger: 0.2}
    do: [{go_to: BreadChest}, {hold: loaf}, {wait: 6s, pose: use}, {set: {world.missing: world.missing + 1}}]
    seen: {disgust: {to: 0.9, by: 0.2}}
    reputation: {disgust: {to: 0.9, by: 0.3}}
  Blame:
    when: self == Finch && world.missing > 0 && memory_of("Raid") != nil
    doing: blaming {patsy}
    with:
      friend: {type: agent, when: friend != Captain}
      patsy: {type: agent, when: patsy != Captain, best: opinion(patsy).disgust}
    do: [{tell: friend, about: Raid, as: {actor: patsy}}, {wait: 10s, pose: talk}]
  Gossip:
    doing: gossiping with {friend}
    with: {friend: {type: agent, when: friend != Captain && news_for(friend) != nil}}
    do: [{tell: friend}, {wait: 5s, pose: talk}]

events:
  Muster:
    at: Bell
    region: everywhere
    groups:
      - doing: mustering
        roles:
          captain: {when: self == Captain}
          men: {count: 3..6}
        do:
          - {who: captain, do: [{go_to: Bell}, {say: "Fall in!"}, {wait: 2s, effect: bell}]}
          - {who: men, go_to: captain, pace: 1.5}
          - {who: captain, do: [{say: "Bread is missing. Who took it?"}, {wait: 3s, pose: talk}]}
          - {who: men, fallback: [[{wait: 1s..10s}, {tell: captain, about: Raid}], {wait: 1s}]}
          - set: {world.missing: 0}
          - who: captain
            do:
              - check: memory_of("Raid") != nil
              - say: 'To the cell, {memory_of("Raid").actor}!'
              - {trigger: Arrest, with: {suspect: 'memory_of("Raid").actor'}}
  Arrest:
    at: Cell
    level: 2
    groups:
      - doing: doing time
        roles: {suspect: {}}
        do: {who: suspect, do: [{wait: 2s}, {say: "It wasn't me!"}, {go_to: Stool}, {wait: 1m, effect: grumble}]}

stories:
  Framed:
    steps:
      - {lie: Raid, actor: thief, of: patsy}
      - {cast: Arrest, actor: patsy}
    once: true
    headline: "{patsy} goes to the cell for what {thief} ate"
  FoundOut:
    steps:
      - {tell: Raid, actor: informer, to: Captain, of: Finch}
      - {cast: Arrest, actor: Finch}
    once: true
    headline: Finch is found out, thanks to {informer}

checks:
  LiesJailTheInnocent:
    claim: Finch's lies send others to the cell
    for: 20m
    measure: {each: {story: Framed}, count: true}
    holds: 1..
    without: {set: {rules.Blame.importance: 0}}
