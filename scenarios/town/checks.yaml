# Each check compares the town with a control in which its cause is removed, on
# the same seeds. Run them with `limbic lab town`. Each `without` takes away the
# means by which the cause works: with `--without`, all of them must fail.

x-discounts: &discounts world["EastShop/discounts"] / world["EastShop/asks"]
x-fear: &fear opinion("School/Classroom").fear
x-saw-fire: &saw-fire source(memory_of("School/Fire")) == "seen"
x-heard-fire: &heard-fire source(memory_of("School/Fire")) == "heard"
x-busy-shops: &busy-shops {rules.GoShopping.importance: 4}
x-even-chances: &even-chances {set: {place.EastShop.with.vars.mood_influence: 0}}
x-no-impression: &no-impression
  set:
    place.School.with.events.Fire.states:
      low: {impression: {}}
      medium: {impression: {fear: }}
      high: {impression: {fear: }}
x-fire: &fire {at: 5m, trigger: School/Fire}
x-theft: &theft {at: 3m, who: Rook, force: Steal}
x-in-public: &in-public              # he goes for a trader in the square, and nobody else steals
  rules.Steal.noticed: 1
  rules.Steal.importance: 0
  rules.Steal.with.victim.when: victim.trade == "trader"
  rules.Steal.do.0.timeout: 2m
x-no-snubbing: &no-snubbing {set: {rules.Snub.with.other.limit: 0.01}}     # no opinion is bad enough

checks:
  AngryShopkeeper:
    claim: An angry shopkeeper gives fewer discounts
    for: 20m
    set: {<<: *busy-shops, place.EastShop.with.agents.Shopkeeper.personality.resting.anger: 0.72}
    measure: *discounts
    control:
      set: {place.EastShop.with.agents.Shopkeeper.personality.resting.anger: 0.5}
    holds: less
    without: *even-chances

  DislikedCustomers:
    claim: He gives fewer still to people he dislikes
    for: 20m
    set:
      <<: *busy-shops
      place.EastShop.with.agents.Shopkeeper.personality.resting.anger: 0.72
      place.EastShop.with.agents.Shopkeeper.knows: {agent: {disgust: 0.68}}
    measure: *discounts
    control:
      set: {place.EastShop.with.agents.Shopkeeper.knows: {agent: {}}}
    holds: less
    without: *even-chances

  SawTheFire:
    claim: People who saw the fire fear the place
    for: 25m
    script: *fire
    measure: {mean: *fear, over: *saw-fire}
    control:
      script: []
      measure: {mean: *fear, over: 'visited("School/Classroom")'}
    holds: 0.1..
    without: *no-impression

  HeardOfTheFire:
    claim: People who only heard of it fear it too
    for: 25m
    script: *fire
    measure: {mean: *fear, over: *heard-fire}
    control: {set: {mind.hearsay: 0}}
    holds: 0.05..
    without: *no-impression

  HeardFearLess:
    claim: They fear it less than those who saw it
    for: 25m
    script: *fire
    measure: {mean: *fear, over: *heard-fire}
    control: {measure: {mean: *fear, over: *saw-fire}}
    holds: ..-0.03
    without: *no-impression

  WitnessesSnubAThief:
    claim: Someone who steals in public is treated worse by witnesses
    for: 20m
    set: *in-public
    script: *theft
    measure: {mean: self.snubs, over: 'source(memory_of("Steal")) == "seen"'}
    control: {set: {rules.Steal.reputation: {}}}
    holds: more
    without: *no-snubbing

  TheToldSnubAThief:
    claim: He is treated worse by those they told, too
    for: 20m
    set: *in-public
    script: *theft
    measure: {mean: self.snubs, over: 'source(memory_of("Steal")) == "heard"'}
    control: {set: {mind.hearsay: 0}}
    holds: more
    without: *no-snubbing

  ALocalsFaceHelps:
    claim: A newcomer finds the way out in fewer moves beside a local who shows feelings
    for: 12m
    measure: {mean: self.first_way_out, over: self.trade == "newcomer"}
    control: {set: {agents.Warden.personality.expressive: false}}
    holds: less
    without: {set: {rules.FindTheWayOut.do.1.do.2: {wait: 0s}}}     # he never looks

  PovertyRaisesTheft:
    claim: Hungry people steal more when they have no money
    for: 30m
    set: {needs.hunger.start: 0.9, agents.Weaver.vars.coins: 0}
    measure: {each: {done: Steal}, count: true}
    control: {set: {agents.Weaver.vars.coins: 12}}
    holds: more
    without: {set: {vars.poor: 0}}     # nobody counts as poor

  LyingRaisesWrongArrests:
    claim: When a thief lies, more innocent people are arrested
    for: 25m
    set: {<<: *in-public, rules.Steal.noticed: 0.12, vars.inquiry: 5m}
    script: *theft
    measure: {each: {story: TheWrongOne}, count: true}
    control: {set: {rules.Blame.prompted: true}}
    holds: more
    without: &nobody-believed {set: {mind.hearsay: 0}}

  ArrestsFollowWhatIsTold:
    claim: The constable arrests a thief because of what he is told
    for: 25m
    set: {<<: *in-public, rules.Steal.noticed: 'witness.trade != "constable"', vars.inquiry: 5m, rules.Blame.prompted: true}
    script: *theft
    measure: {each: {done: Arrest}, count: suspect == Rook}
    control: {set: {rules.Report.prompted: true, rules.Question.prompted: true, rules.Chat.prompted: true, rules.ShareAFright.prompted: true}}
    holds: more
    without: *nobody-believed

measures:
  Rumours:
    title: The share of the town that knows of the theft, and of the fire
    for: 25m
    every: 1m
    set: *in-public
    script: [*theft, *fire]
    values:
      the theft: {share: memory_of("Steal") != nil}
      the fire: {share: memory_of("School/Fire") != nil}
