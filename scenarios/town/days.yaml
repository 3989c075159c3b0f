rules:

  # ---- Home ----------------------------------------------------------------

  SettleIn:
    doing: settling in
    when: self.bed == nil
    importance: 1000000
    do:
      - set: {self.bed: 'owned("bed") ?? best(things("bed"), it.owner?.present || it.sleeper?.present ? 0 : 1)'}
      - set: {self.bed.sleeper: self}

  GoHome:
    doing: resting at home
    when: world.hour >= 17 && world.hour < 22
    prefers: {sadness: 0.54}
    importance: 1.5
    rest: 1
    do: [{go_to: self.bed.room}, {wander: here}, {wait: 10m..25m}]

  TurnIn:
    doing: going home to bed
    when: (world.hour >= 22.5 || world.hour < 6 || world.hour >= 21 && self.tiredness > 0.85) && !inside(self.bed?.room)
    importance: 1000
    level: 1                          # not to be stopped for a chat
    do: {go_to: self.bed.room}

  LockUp:
    doing: locking up for the night
    when: (world.hour >= 21 || world.hour < 6) && inside(self.bed?.room)
    importance: 100000
    level: 1
    with: {door: {type: door, impact: 0, when: sees(door) && !door.locked, best: -distance(door)}}
    do: {lock: door}

  Sleep:
    doing: sleeping
    when: (world.hour >= 22.5 || world.hour < 6 || world.hour >= 21 && self.tiredness > 0.85) && inside(self.bed?.room)
    importance: 1000
    level: 1
    rest: 1
    satisfies: {tiredness: 1, shame: 0.15, loneliness: 0.6, temper: 0.1}
    do:
      - go_to: self.bed
      - {wait: forever, until: world.hour >= 6 && world.hour < 21, pose: lie, effect: zzz}
      - {wait: 0s..80m, pose: lie, effect: zzz}

  OpenUp:
    doing: unlocking the door
    when: world.hour >= 6 && world.hour < 21 && inside(self.bed?.room)
    importance: 1000
    with: {door: {type: door, impact: 0, when: sees(door) && door.locked}}
    do: {unlock: door}

  # ---- Food ----------------------------------------------------------------

  BuyFood:
    doing: buying a loaf
    when: self.coins >= 1 && len(items(self, "loaf")) == 0 && world.hour >= 8 && world.hour < 19
    importance: 20 * self.hunger * self.hunger
    level: 1
    with: {stall: {type: stall, reserve: true, queue: true}}
    do: [{go_to: stall}, {wait: 6s..12s, pose: talk}, {give: {coins: 1}, to: stall}, {make: loaf, to: self}]

  Eat:
    doing: eating a loaf
    when: len(items(self, "loaf")) > 0
    importance: 100 * (self.hunger - 0.6)
    level: 1
    satisfies: {hunger: 0.8}
    rest: 0.5
    do: [{take: loaf}, {wait: 1m..2m}, {remove: loaf}]
    result: {happiness: {to: 0.56, by: 0.05}}

  Cook:
    doing: cooking a meal
    when: self.coins >= 1 && len(items(self, "loaf")) == 0 && inside(self.bed?.room)
    importance: 100 * (self.hunger - 0.6)
    level: 1
    satisfies: {hunger: 0.8}
    with: {stove: {type: stove, reserve: true, when: stove.room == self.room}}
    do:
      - go_to: stove
      - {wait: 1m..2m, pose: use, effect: steam}
      - set: {self.coins: self.coins - 1}
      - {hold: meal}
      - {wander: here}
      - wait: 2m

  # ---- Time off ------------------------------------------------------------

  Stroll:
    doing: strolling to the {place}
    prefers: {surprise: 0.54}
    rest: 0.5
    with:
      # A feared place is too far from this opinion, so people keep away from it.
      place: {type: room, tags: [public], opinion: {fear: 0.5}, limit: 0.1}
    do: [{wander: place}, {wait: 1m..5m}]

  SitDown:
    doing: sitting on a bench
    prefers: {sadness: 0.55}
    importance: 0.7
    rest: 1
    with: {bench: {type: bench, tags: [outdoor], reserve: true}}
    do: [{go_to: bench}, {wait: 5m..12m}]

  HaveCoffee:
    doing: having a coffee
    when: self.coins >= 8
    prefers: {sadness: 0.56, surprise: 0.54}
    importance: 0.15
    rest: 0.8
    do:
      - reserve: CafeCounter
        queue: true
        do: [{go_to: CafeCounter}, {wait: 3s, pose: use}, {give: {coins: 1}, to: CafeCounter}]
      - hold: cup
      - reserve: nearest("chair", "cafe")
        as: seat
        do: [{go_to: seat}, {wait: 4m..10m}]
    result: {happiness: {to: 0.56, by: 0.05}}

  # The more pots someone has bought, the more they must have in hand to want another.
  GoShopping:
    doing: shopping for a pot
    when: self.vocation == "customer" && self.carries == nil && self.coins >= 12 + 6 * self.bought && world.hour < 17.8 && world.hour >= 8
    prefers: {anticipation: 0.58}
    importance: 0.5
    rest: 0.3
    with: {counter: counter}
    do:
      - go_to: counter.room
      - {wander: here}
      - {wait: 3s, pose: use}
      - {trigger: Haggle, at: counter, with: {buyer: self}}     # that shop's own

  # It may have been sold since: they go to where it was, and are surprised.
  AdmireAPot:
    doing: going to admire the {pot}
    when: world.hour >= 8 && world.hour < 18
    prefers: {anticipation: 0.56}
    importance: 0.2
    rest: 0.4
    with: {pot: pot}
    do:
      - reactive_sequence:
          - check: pot.carrier == nil || !sees(pot)     # nobody trails its buyer home
          - {timeout: 90s, do: {go_to: pot}}
      - wait: 20s

  TakeItHome:
    doing: taking a new pot home
    when: self.carries?.type == "pot"
    importance: 200
    do: [{go_to: self.bed.room}, {wait: 3s, pose: use}, {restore: self.carries}, {feel: {happiness: {to: 0.8, by: 0.15}}}]

  ReadTheBoard:
    doing: reading the notices
    prefers: {surprise: 0.58}
    importance: 0.1
    with: {board: {type: notice_board, when: "inside(board, Square)"}}
    do: [{go_to: board}, {wait: 20s}, {read: board}]
