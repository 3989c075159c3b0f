# None of these rules names a person, the fire or the theft. What people come to
# think of each other, and of places, follows from what they see and are told.

x-working: &working self.job != nil && world.hour >= 8 && world.hour < 17 && (world.hour < 12 || world.hour >= 13)
x-ordinary: &ordinary {disgust: {to: 0.5, by: 0.005}}

rules:

  # ---- The shape of a day --------------------------------------------------

  GoToWork:
    doing: going to work
    when: self.job != nil && world.hour >= 7.9 && world.hour < 16.8 && !inside(self.job) && (world.hour < 12 || world.hour >= 13)
    importance: 25
    work: 0.3
    do: {go_to: self.job, pace: 1.15}
    result: {anticipation: {to: 0.62, by: 0.06}}

  Weave:
    doing: weaving
    when: *working
    prefers: {anticipation: 0.56}
    importance: 8
    work: 1
    with: {bench: {type: workstation, own: true, impact: 0}}
    do: [{go_to: bench}, {wait: 60s..150s, pose: use}]
    result: {happiness: {to: 0.6, by: 0.03}}

  SellWares:
    doing: selling wares
    when: *working
    importance: 8
    work: 1
    with: {pitch: {type: pitch, own: true, impact: 0}}
    do:
      - go_to: pitch
      - say: ["Fresh today!", "Two for one!", "Best in town!"]
      - wait: 40s..100s
    seen: *ordinary

  CountTheTakings:
    doing: counting the takings of the {stall}
    when: self.trade == "trader"
    importance: 4
    work: 0.5
    with: {stall: {type: stall, impact: 0, when: 'stall.coins >= 15 && distance(stall, owned("pitch")) < 3'}}
    do: [{give: {coins: stall.coins - 10}, from: stall}, {wait: 5s, pose: use}]

  CollectPay:
    doing: collecting their pay
    when: self.coins < 5 && world.time >= self.paid_at && world.hour >= 9 && world.hour < 20
    importance: 6
    do:
      - {give: {coins: 12}, from: Library}
      - set: {self.paid_at: world.time + 20 * 3600}
      - {wait: 4s, pose: use}
    result: {happiness: {to: 0.7, by: 0.1}}

  GoHome:
    doing: resting at home
    when: world.hour >= 17 && world.hour < 22
    prefers: {sadness: 0.54}
    importance: 3
    rest: 1
    do: [{go_to: owned("bed").room}, {wander: here}, {wait: 5m..15m}]
    result: {happiness: {to: 0.6, by: 0.05}}

  TurnIn:
    doing: going home to bed
    when: (world.hour >= 22.5 || world.hour < 6 || world.hour >= 21 && self.tiredness > 0.85) && !inside(owned("bed").room)
    importance: 1000
    level: 1                          # not to be stopped for a chat
    do: {go_to: owned("bed").room}

  LockUp:
    doing: locking up for the night
    when: (world.hour >= 21 || world.hour < 6) && inside(owned("bed").room)
    importance: 100000
    level: 1
    with: {door: {type: door, impact: 0, when: sees(door) && !door.locked, best: -distance(door)}}
    do: {lock: door}

  Sleep:
    doing: sleeping
    when: (world.hour >= 22.5 || world.hour < 6 || world.hour >= 21 && self.tiredness > 0.85) && inside(owned("bed").room)
    importance: 1000
    level: 1
    rest: 1
    satisfies: {tiredness: 1}
    do:
      - go_to: owned("bed")
      - {wait: forever, until: world.hour >= 6 && world.hour < 21, effect: zzz}
      - {wait: 0s..80m, effect: zzz}

  OpenUp:
    doing: unlocking the door
    when: world.hour >= 6 && world.hour < 21 && inside(owned("bed").room)
    importance: 1000
    with: {door: {type: door, impact: 0, when: sees(door) && door.locked}}
    do: {unlock: door}

  # ---- Food ----------------------------------------------------------------

  BuyFood:
    doing: buying a loaf at the {stall}
    when: self.coins >= 1 && len(items(self, "loaf")) == 0 && world.hour >= 8 && world.hour < 19
    prefers: {anticipation: 0.56}
    importance: 0.8 + 20 * self.hunger * self.hunger
    rest: 0.3
    with: {stall: {type: stall, reserve: true, queue: true}}
    do: [{go_to: stall}, {wait: 6s..12s, pose: talk}, {give: {coins: 1}, to: stall}, {make: loaf, to: self}]
    result: {happiness: {to: 0.65, by: 0.05}}
    seen: *ordinary

  Eat:
    doing: eating a loaf
    when: len(items(self, "loaf")) > 0
    importance: 100 * (self.hunger - 0.5)
    satisfies: {hunger: 0.8}
    rest: 0.5
    do: [{take: loaf}, {wait: 30s..60s}, {remove: loaf}]
    result: {happiness: {to: 0.65, by: 0.08}}

  Cook:
    doing: cooking a meal
    when: len(items(self, "loaf")) == 0 && inside(owned("bed").room)
    importance: 100 * (self.hunger - 0.5)
    satisfies: {hunger: 0.8}
    with: {stove: {type: stove, reserve: true, when: stove.room == self.room}}
    do: [{go_to: stove}, {wait: 1m..2m, pose: use, effect: steam}, {hold: meal}, {wander: here}, {wait: 1m}]
    result: {happiness: {to: 0.65, by: 0.08}}

  # ---- Time off ------------------------------------------------------------

  Stroll:
    doing: strolling to the {place}
    prefers: {surprise: 0.54}
    rest: 0.5
    with:
      # A feared place is too far from this opinion, so people keep away from it.
      place: {type: room, tags: [public], opinion: {fear: 0.5}, limit: 0.1}
    do: [{wander: place}, {wait: 15s..45s}]
    result: {happiness: {to: 0.62, by: 0.04}}

  SitDown:
    doing: sitting on a bench
    prefers: {sadness: 0.55}
    importance: 0.7
    rest: 1
    with: {bench: {type: bench, tags: [outdoor], reserve: true}}
    do: [{go_to: bench}, {wait: 40s..90s}]
    result: {acceptance: {to: 0.65, by: 0.05}}

  HaveCoffee:
    doing: having a coffee
    prefers: {sadness: 0.56, surprise: 0.54}
    importance: 0.6
    rest: 0.8
    do:
      - reserve: CafeCounter
        queue: true
        do: [{go_to: CafeCounter}, {wait: 3s, pose: use}]
      - hold: cup
      - reserve: nearest("chair", "cafe")
        as: seat
        do: [{go_to: seat}, {wait: 40s..90s}]
    result: {anticipation: {to: 0.7, by: 0.1}}

  GoShopping:
    doing: shopping for a pot
    when: has(self, "vocation", "customer") && self.carries == nil && self.coins > self.budget && world.hour < 17.8 && world.hour >= 8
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
    importance: 0.4
    rest: 0.4
    with: {pot: pot}
    do:
      - reactive_sequence:
          - check: pot.carrier == nil || !sees(pot)     # nobody trails its buyer home
          - {timeout: 90s, do: {go_to: pot}}
      - wait: 5s
    result: {happiness: {to: 0.65, by: 0.04}}
    failed: {sadness: {to: 0.6, by: 0.04}}

  TakeItHome:
    doing: taking a new pot home
    when: self.carries?.type == "pot"
    importance: 200
    do: [{go_to: owned("bed").room}, {wait: 3s, pose: use}, {restore: self.carries}]
    result: {happiness: {to: 0.8, by: 0.15}}

  ReadTheBoard:
    doing: reading the notices
    prefers: {surprise: 0.58}
    importance: 0.3
    with: {board: {type: notice_board, when: "inside(board, Square)"}}
    do: [{go_to: board}, {wait: 6s}, {read: board}]

  # ---- Meeting people ------------------------------------------------------

  Chat:
    doing: chatting with {friend}
    prefers: {acceptance: 0.55}
    importance: 2
    rest: 0.6
    with:
      friend: {type: agent, reserve: true, opinion: {acceptance: 0.6}, limit: 0.22, impact: 0.05, when: sees(friend)}
    do:
      - {run: Meet, with: {other: friend}}
      - fallback:
          - [{tell: friend}, {say: ["Have you heard?", "You won't believe this.", "Between ourselves…"]}]
          - say: ["Lovely day.", "How's the family?"]
      - wait: 4s
      - who: friend
        fallback:
          - [{tell: actor}, {say: ["Never! And guess what I heard.", "Well, I can top that."]}]
          - say: ["Is that so?", "Well, well."]
      - wait: 4s
    result: {acceptance: {to: 0.58, by: 0.02}}
    impression: {acceptance: {to: 0.8, by: 0.008}}

  LookUp:
    doing: going to find {friend}
    when: world.hour >= 8 && world.hour < 21
    prefers: {sadness: 0.54}
    importance: 0.5
    rest: 0.6
    with: {friend: {type: agent, impact: 0.05, when: 'friend in bonds("friend") && friend.level == 0 && !friend.walking && !sees(friend)'}}
    do: [{timeout: 50s, do: {go_to: friend}}, {say: "There you are, {friend}!"}, {wait: 3s}]
    result: {happiness: {to: 0.7, by: 0.05}}

  ShareAFright:
    doing: unburdening to {friend}
    when: self.fear > 0.6
    prefers: {fear: 0.7}
    importance: 6
    with: {friend: {type: agent, reserve: true, when: sees(friend)}}
    do:
      - {run: Meet, with: {other: friend}}
      - tell: friend
      - say: ["It was dreadful!", "I'm still shaking."]
      - wait: 5s
      - feel: {fear: {to: 0.5, by: 0.05}}

  Greet:
    doing: greeting {other}
    prefers: {happiness: 0.55}
    importance: 1
    with:
      other: {type: agent, opinion: {acceptance: 0.6}, limit: 0.2, impact: 0.03, when: sees(other)}
    do:
      - face: other
      - say: ["Hello, {other}!", "Good to see you, {other}."]
      - set: {other.greetings: other.greetings + 1}
      - wait: 3s
    result: {happiness: {to: 0.6, by: 0.02}}

  Snub:
    doing: snubbing {other}
    prefers: {disgust: 0.55}
    importance: 12
    with:
      other: {type: agent, opinion: {disgust: 1}, limit: 0.4, impact: 0.05, when: sees(other)}
    do:
      - face: other
      - say: ["Shame on you, {other}.", "Keep your hands to yourself!", "Hmph. {other}."]
      - set: {self.snubs: self.snubs + 1}
      - {wait: 3s, effect: grumble}
      - fallback: [{timeout: 15s, do: {go_to: other, keep_away: 9}}, {wait: 0s}]

  Steal:
    doing: stealing from the {stall}
    when: self.habit == "thieving" && world.time > 180 + 7200 * world.thefts && world.hour < 17 && world.hour >= 8
    importance: 30
    level: 1
    with: {stall: stall}
    do:
      - go_to: stall
      - {wait: 3s, pose: use}
      - hold: coins
      - say: "Nobody's looking…"
      - {give: {coins: 'min(3, stall.coins)'}, from: stall}
      - set: {world.thefts: world.thefts + 1}
      - wait: 1s
    result: {happiness: {to: 0.7, by: 0.1}}
    seen: {disgust: {to: 0.95, by: 0.35}, surprise: {to: 0.7, by: 0.1}}
    reputation: {disgust: {to: 1, by: 0.45}}

  # ---- Finding the way -----------------------------------------------------

  LearnTheHouse:
    doing: going over the hostel's plan
    when: self.trade == "warden" && !learned("WayOut")
    importance: 1000
    do: {while: '!learned("WayOut")', do: {rehearse: WayOut}}

  MindTheHostel:
    doing: minding the hostel
    when: self.trade == "warden" && inside("Hostel/House") && people("Hostel/House") > 1
    importance: 100
    work: 0.5
    do: [{go_to: Hostel/C}, {wait: 3s}]

  LieIn:
    doing: having a lie-in
    when: world.time < (self.rises ?? 0)
    importance: 100000
    level: 1
    do: {wait: self.rises - world.time, effect: zzz}

  SeeAGuestOut:
    doing: seeing {guest} out
    when: learned("WayOut")
    importance: 5000
    level: 1
    with: {guest: {traits: {trade: newcomer}, when: 'guest.rule == "FindTheWayOut" && inside(guest, "Hostel/House")'}}
    do: {follow: guest, pace: 1.4, until: '!inside(guest, "Hostel/House")'}

  FindTheWayOut:
    doing: looking for the way out
    when: inside("Hostel/House") && self.trade == "newcomer" && self.first_way_out == nil && world.time >= self.rises
    importance: 1000000
    level: 1
    do:
      - {wait: 8s, effect: question}
      - while: '!arrived("WayOut")'
        do:
          - try: WayOut
          - wait: 3s
          - fallback: [{read_face: WayOut}, {wait: 0s}]
      - set: {self.first_way_out: moves("WayOut")}
      - say: "Fresh air at last!"
    result: {happiness: {to: 0.7, by: 0.1}}

trees:
  Meet:
    params: [other]
    do:
      - timeout: 20s
        do: {go_to: other}
      - {who: other, face: actor}
