# An ordinary day. Nobody remarks on another's routine, so these have noticed: 0.
x-working: &working self != Bella && world.hour >= 8.5 && world.hour < 17 && (world.hour < 12 || world.hour >= 13)
x-free: &free world.hour < 8.5 || world.hour >= 17 || self != Bella && world.hour >= 12 && world.hour < 13

rules:
  Work:
    doing: working
    when: *working
    importance: 3
    noticed: 0
    do:
      - go_to: owned("workplace")
      - {wait: 30m..50m, pose: use}
      - random:                         # it goes well or badly
          - feel: {happiness: {to: 0.9, by: 0.05}}
          - feel: {sadness: {to: 0.9, by: 0.05}}
  Serve:
    doing: serving in the café
    when: self == Bella && world.hour >= 8 && world.hour < 18
    importance: 3
    noticed: 0
    do: [{go_to: CafeCounter}, {wait: 5m..10m, pose: use}]
  Coffee:
    doing: having a coffee
    when: self != Bella && world.hour >= 8.25 && world.hour < 17
    importance: 'world.hour >= 12 && world.hour < 13 ? 1.5 : 0.2'
    noticed: 0
    do: {reserve: 'nearest("chair", "cafe")', as: seat, do: [{go_to: seat}, {hold: cup}, {wait: 15m..25m}]}
  Stroll:
    doing: taking the air
    when: *free
    importance: 1.5
    noticed: 0
    do: [{wander: Green}, {wait: 15m..30m}]
  Potter:
    doing: pottering at home
    when: *free
    importance: 1.5
    noticed: 0
    do: [{wander: owned("bed").room}, {wait: 20m..40m}]
  Sleep:
    doing: sleeping
    when: world.hour >= 22 || world.hour < 6
    importance: 1000
    level: 1                            # not to be woken for a chat
    noticed: 0
    satisfies: {tiredness: 1}
    do:
      - go_to: owned("bed")
      - {wait: (30.5 - world.hour) % 24 * 3600, pose: lie, effect: zzz}     # until half past six
      - {wait: 0s..1h, pose: lie, effect: zzz}

  # One draw in four, or about a dozen chats a day with those that others begin.
  Chat:
    doing: chatting with {other}
    when: world.time >= self.quiet_until
    noticed: 0
    with: {other: {type: agent, reserve: true, when: sees(other) && world.time >= other.quiet_until}}
    do:
      - go_to: other
      - {who: other, face: actor}
      - {run: Talk, with: {listener: other}}
      - {who: other, run: Talk, with: {listener: actor}}
    impression: {acceptance: {to: 0.8, by: 0.01}}

trees:
  Talk:
    params: [listener]
    do:
      - fallback:
          - [{chance: 'self == Bella ? 1 : world.passing_on'}, {tell: listener}]
          - say: ["Lovely day.", "How's the family?", "Keeping busy?", "You look well, {listener}."]
      - {wait: 5s, pose: talk}
      - set: {self.quiet_until: world.time + 120}     # so that one chat does not run into the next
