# What crosses from block to block, for `limbic lab city`. Four blocks are enough to show it.
# Each `without` removes what causes one: with `--without`, all of them must fail.

# Only the first block's school burns.
x-one-fire: &one-fire
  set: &small {repeat.agents: 248, place.School.with.events.Fire.start: forever}
  script: {at: 5m, trigger: School/Fire}

checks:
  HelpComesFromTheNextBlock:
    <<: *one-fire
    claim: The next block's firefighter comes to the school too
    for: 8m
    measure: {each: {enter: School/Classroom}, over: self.block == 2 && self.vocation == "firefighter", first: 1, count: true}
    holds: 1..1
    without: {set: {repeat.on_call: []}}

  CommutersCarryTheNews:
    <<: *one-fire
    claim: In the evening commuters take the news of a fire to the other blocks
    for: 1h
    set:
      <<: *small
      repeat.on_call: []
      clock: "16:30"
      place.School.open: world.time >= world.school_shut_until     # it stays open late
    measure: {share: memory_of("School/Fire") != nil, over: self.block != 1}
    control: {set: {repeat.commuters.share: 0}}
    holds: more
    without: {set: {rules.Chat.prompted: true, rules.ShareAFright.prompted: true}}     # nobody gossips
