needs:
  hunger: {fills_in: 4m..5m, start: 0.4, presses: {anger: 0.8}}

agents:
  Prisoner:
    names: [Alf, Bo, Cal, Dov]
    sprite: [prisoner1, prisoner2, prisoner3, prisoner4]
    traits: {role: prisoner}
    owns: [{type: bunk}, {type: cell_door}]
    spawn: {owned: bunk}

rules:
  Rest:
    doing: taking a rest
    do: [{go_to: owned("bunk")}, {wait: 10s..25s, pose: lie, effect: zzz}]
  Stroll:
    doing: taking a stroll
    when: '!owned("cell_door").locked'
    do: [{wander: Yard}, {wait: 5s..15s}]
  Eat:
    doing: getting a meal
    when: self.hunger > 0.3
    prompted: true                      # by the bell
    satisfies: {hunger: 0.8}
    do:
      - {reserve: Hatch, queue: true, do: [{go_to: Hatch}, {wait: 7s, pose: use}]}
      - hold: meal
      - {reserve: nearest("stool"), as: seat, do: [{go_to: seat}, {wait: 12s, pose: sit}]}
  Escape:
    doing: trying to escape
    level: 1                            # not even the bell stops it
    prefers: {anger: 0.8}               # so hunger drives them to it
    when: >
      Key.at_home && !owned("cell_door").locked && !any(watchers(self), it.role == "guard")
      && !any(agents(), it.rule == "Escape")
    do:
      - take: Key
      - go_to: Gate
      - {wait: 10s..40s, pose: use, effect: sweat}  # the lock is stiff
      - unlock: Gate
      - drop: Key
      - {go_to: Road, pace: 2}
      - say: ["So long!", "Free at last!"]
      - set: {world.escaped: world.escaped + 1}
      - leave: Freedom

events:
  Bell:
    at: Hatch
    region: Prison
    start: 20s
    every: 3m
    actions:
      - {traits: {role: prisoner}, when: '!owned("cell_door").locked', rule: Eat}
