# The known answers of Shihab and Chalabi's model, for `limbic lab evacuation`.
# Each `without` removes what causes one: with `--without`, all of them must fail.

x-deadpan: &deadpan {set: {agents.Mentor.personality.expressive: false}}
x-first-attempt: &first-attempt {each: {enter: F}, over: self == Novice, first: 1, after: 5s, mean: moves("WayOut")}
x-no-alarm: &no-alarm {events.SmokeAlarm.start: 1h}

checks:
  TheMentorLearnsTheValues:
    claim: The mentor's ten Q-values are the exact ones (the sum of their errors)
    reported: 100, 80, 64 and 51.2, by the number of moves to the outside
    for: 4m
    measure:
      over: self == Mentor
      sum: >
        abs(worth("WayOut", B, F) - 100) + abs(worth("WayOut", E, F) - 100) +
        abs(worth("WayOut", A, E) - 80) + abs(worth("WayOut", D, B) - 80) + abs(worth("WayOut", D, E) - 80) +
        abs(worth("WayOut", B, D) - 64) + abs(worth("WayOut", C, D) - 64) +
        abs(worth("WayOut", E, A) - 64) + abs(worth("WayOut", E, D) - 64) + abs(worth("WayOut", D, C) - 51.2)
    holds: 0..0
    without: {set: {learning.WayOut.discount: 0.5}}

  TheNoviceLearns:
    claim: From his second attempt on, the novice takes the best way (his most moves)
    reported: The best way from C is 3 moves
    for: 12m
    measure: {max: moves("WayOut"), over: self == Novice && attempts("WayOut") >= 2, every: 1s}
    holds: 3..3
    without: *deadpan

  WithNoFaceHeWalksAtRandom:
    <<: *deadpan
    claim: Beside an expressionless mentor he walks at random (moves in his first attempt)
    reported: A random walk from C takes 8 moves on average
    for: 12m
    measure: *first-attempt
    holds: 7..9
    seeds: 600
    without: {set: {agents.Mentor.personality.expressive: true}}

  TheMentorsFaceIsWhy:
    claim: The mentor's face shortens even his first attempt
    for: 12m
    measure: *first-attempt
    control: *deadpan
    holds: less
    without: {set: {agents.Novice.do.5.do.2: {wait: 0s}}}     # he never looks

  TheAfraidRunToFriends:
    claim: Someone afraid retreats, and goes to friends (the times that he turns to it)
    reported: Retreat at 90% over 10%, then to friends at 40% over 30% and 30%
    for: 30s
    set: *no-alarm
    script: {every: 1s, who: Lodger, mood: {fear: 0.9}}
    measure: {each: {choose: RunToFriends}, count: true}
    holds: 1..1
    without: {script: []}

  PanicMakesClumsy:
    claim: In a panic he stumbles more than when only afraid
    reported: Emotion changes how well an action goes
    for: 1m
    set: *no-alarm
    script: {every: 0.5s, who: Lodger, mood: {fear: 0.95}}
    measure: Lodger.stumbles
    control: {script: {every: 0.5s, who: Lodger, mood: {fear: 0.72}}}
    holds: more
    without: {set: {trees.Flee.do.0.while: 'random(1, 100) < 30'}}

measures:
  Learning:
    title: The moves of the novice's latest attempt
    for: 12m
    every: 20s
    values:
      moves: {mean: moves("WayOut"), over: self == Novice && attempts("WayOut") > 0}
