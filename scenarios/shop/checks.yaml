# The haggle's known answers, for `limbic lab shop`. Each ask is a toss of a coin
# and two must be won, so n events have the chance n / 2^(n+1).
# Each `without` removes what causes one: with `--without`, all of them must fail.

x-even: &even
  for: 8m
  set: {vars.mood_influence: 0}
x-first-sale: &first-sale {each: {event: Haggle, state: end}, over: world.sales == 1, first: 1}
# A refusal no longer leaves the price where it had got to.
x-forgetful: &forgetful {set: {events.Haggle.groups.0.do.0.set: {world.price: 6, buyer.haggles: buyer.haggles + 1}}}

checks:
  AQuarterBuyAtOnce:
    <<: *even
    claim: A quarter of customers buy in their first event
    reported: Exactly 1/4
    measure: {<<: *first-sale, share: Customer.haggles == 1}
    holds: 0.2..0.3
    seeds: 2000
    without: {set: {agents.Customer.vars.budget: 5}}     # one toss is enough

  ThreeEvents:
    <<: *even
    claim: A sale takes three events on average
    reported: Exactly 3
    measure: {<<: *first-sale, mean: Customer.haggles}
    holds: 2.75..3.25
    without: *forgetful

  FourAsks:
    <<: *even
    claim: And four asks
    reported: Exactly 4
    measure: {<<: *first-sale, mean: Customer.asks}
    holds: 3.75..4.25
    without: *forgetful

  AngerRefuses:
    claim: An angry shopkeeper gives fewer discounts for each ask
    for: 3m
    script: {every: 2s, who: Shopkeeper, mood: {anger: 0.8}}
    measure: world.discounts / world.asks
    control: {script: {every: 2s, who: Shopkeeper, mood: {anger: 0.5}}}
    holds: less
    without: {set: {vars.mood_influence: 0}}

measures:
  EventsToASale:
    <<: *even
    title: The share of sales that take so many events
    reported: Exactly 0.25, 0.25, 0.1875 and 0.125
    values:
      one: {<<: *first-sale, share: Customer.haggles == 1}
      two: {<<: *first-sale, share: Customer.haggles == 2}
      three: {<<: *first-sale, share: Customer.haggles == 3}
      four: {<<: *first-sale, share: Customer.haggles == 4}
