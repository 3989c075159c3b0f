# What is worth telling. None of this changes what anyone does.

stories:

  # ---- Crime ---------------------------------------------------------------

  Justice:
    steps:
      - &theft {done: Steal, actor: thief, with: {victim: victim}, deed: theft}
      - {done: Report, with: {theft: theft}}
      - {done: Arrest, with: {theft: theft, suspect: thief}}
    within: 1d
    headline: "{thief} robs {victim}, and is arrested for it"

  TheWrongOne:
    steps: [*theft, {done: Arrest, with: {theft: theft, suspect: suspect}, when: suspect != thief}]
    within: 1d
    headline: "{suspect} is arrested, but it was {thief} who robbed {victim}"

  Framed:
    steps:
      - {lie: Steal, actor: liar, of: patsy, deed: theft}
      - {done: Arrest, with: {theft: theft, suspect: patsy}}
    within: 1d
    headline: "{liar}'s lie puts {patsy} behind bars"

  GotAway:
    steps: [*theft, {done: CloseTheCase, with: {theft: theft}}]
    within: 1d
    headline: "{thief} robs {victim}, and gets away with it"

  CaughtOut:
    steps: [*theft, {lie: Steal, actor: thief, deed: theft, to: witness, of: patsy, state: caught}]
    within: 1d
    once: true
    headline: "{thief} blames {patsy} to {witness}, who knows better"

  BadName:
    steps:
      - {lie: Steal, actor: liar, of: patsy, to: dupe, state: [news, convinced]}
      - {done: Snub, actor: dupe, with: {other: patsy}}
    within: 6h
    once: true
    headline: "{dupe} shuns {patsy}, on {liar}'s false word"

  TooLate:
    steps:
      - {done: Arrest, actor: constable, with: {theft: theft, suspect: suspect}}
      - {tell: Steal, deed: theft, actor: witness, to: constable, of: thief, state: convinced, when: is_true(theft)}
    within: 1d
    once: true
    headline: "Too late for {suspect}, {witness} names the real thief: {thief}"

  # ---- Luck ----------------------------------------------------------------

  Streak:
    steps: [{done: PlayDice, actor: winner, with: {other: a}}, {done: PlayDice, actor: winner, with: {other: b}, when: b != a}]
    within: 1d
    once: true
    headline: "The dice are with {winner}, who beats {a} and then {b}"

  Ruin:
    steps: [{done: PlayDice, actor: winner, with: {other: loser}}, {done: Steal, actor: loser, with: {victim: victim}}]
    within: 12h
    once: true
    headline: "{loser} loses to {winner} at dice, and robs {victim}"

  # ---- Quarrels ------------------------------------------------------------

  Revenge:
    steps: [&row {done: Quarrel, actor: a, with: {other: b}}, {done: Quarrel, actor: b, with: {other: a}}]
    unless: [{done: Apologise, actor: a, with: {other: b}}]
    within: 2d
    headline: "{b} gets back at {a}"

  Feud:
    steps: [{bond: foe, actor: a, to: b}, {bond: foe, actor: b, to: a}]
    within: 1d
    headline: "One quarrel too many: {a} and {b} are at daggers drawn"

  FallingOut:
    steps: [*row, {bond: friend, state: end, actor: b, to: a}]
    within: 1m
    headline: "{a}'s temper costs {b}'s friendship"

  StandingBy:
    steps: [{done: Quarrel, actor: a, with: {other: b}, deed: row}, {done: TakeSides, actor: friend, with: {row: row}}]
    within: 1d
    headline: "{friend} stands up to {a} for {b}"

  MakingUp:
    steps: [*row, {done: Apologise, actor: a, with: {other: b}}]
    within: 3d
    headline: "{a} says sorry, and {b} forgives"

  Peace:
    steps: [{bond: foe, actor: a, to: b}, {bond: foe, state: end, actor: a, to: b}]
    headline: "{a} gives up the feud with {b}"

  # ---- Love and kindness ---------------------------------------------------

  Romance:
    steps: [{bond: friend, actor: a, to: b}, {done: Court, actor: a, with: {other: b}}]
    headline: "{a} and {b} were friends, and now are sweethearts"

  Rebuff:
    steps: [{bond: friend, actor: a, to: b}, {fail: Court, actor: a, with: {other: b}}]
    headline: "{a} hoped for more than friendship, but {b} says no"

  SecondChance:
    steps: [{fail: Court, actor: a, with: {other: b}}, {done: Court, actor: a, with: {other: c}, when: c != b}]
    within: 3d
    once: true
    headline: "Turned down by {b}, {a} finds love with {c}"

  Heartbreak:
    steps: [{bond: sweetheart, actor: a, to: b}, {done: BreakUp, actor: b, with: {other: a}}]
    headline: "{b} breaks {a}'s heart"

  Kindness:
    steps: [{done: Beg, actor: a, with: {other: b}}, {bond: friend, actor: a, to: b}]
    within: 1h
    headline: "{b} spares {a} a meal, and makes a friend"

  Rescue:
    steps: [{done: HelpUp, actor: b, with: {other: a}}, {done: Faint, actor: a}]
    within: 10m
    headline: "{a} faints from hunger, and {b} comes to help"

  # ---- The town ------------------------------------------------------------

  Celebration:
    steps: [{plan: Party, actor: host}, {event: Party, actor: host, room: place}, {event: Party, state: end, room: place}]
    within: 1d
    headline: "{host} throws a party in the {place}"

  Mischief:
    steps: [{done: PlayWithMatches, actor: child}, {event: School/Fire, state: out}]
    within: 1h
    headline: "{child} plays with matches, and sets the school alight"

  NearThing:
    steps: [{done: DozeAtTheStove, actor: cook, with: {stove: stove}}, {event: PanFire, state: out, at: stove}]
    within: 1h
    headline: "{cook} dozes off, and nearly burns the house down"

  AtHome:
    steps: [{make: agent, thing: stranger}, {bond: friend, actor: stranger, to: friend}]
    once: true
    headline: "{stranger} is new in town, and finds a friend in {friend}"

  DrivenOut:
    steps: [{done: Snub, with: {other: a}}, {done: LeaveTown, actor: a}]
    within: 1d
    headline: "Shunned by the town, {a} leaves for good"
