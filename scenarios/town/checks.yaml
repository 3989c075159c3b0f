# Each check compares the town with a control in which its cause is removed, on
# the same seeds. Run them with `limbic lab town`.

x-discounts: &discounts world["EastShop/discounts"] / world["EastShop/asks"]
x-fear: &fear opinion("School/Classroom").fear
x-saw-fire: &saw-fire source(memory_of("School/Fire")) == "seen"
x-heard-fire: &heard-fire source(memory_of("School/Fire")) == "heard"

checks:
  AngryShopkeeper:
    claim: An angry shopkeeper gives fewer discounts
    for: 20m
    set: {place.EastShop.with.agents.Shopkeeper.personality.resting.anger: 0.72}
    measure: *discounts
    control:
      set: {place.EastShop.with.agents.Shopkeeper.personality.resting.anger: 0.5}
    holds: less

  DislikedCustomers:
    claim: He gives fewer still to people he dislikes
    for: 20m
    set:
      place.EastShop.with.agents.Shopkeeper.personality.resting.anger: 0.72
      place.EastShop.with.agents.Shopkeeper.knows: {agent: {disgust: 0.68}}
    measure: *discounts
    control:
      set: {place.EastShop.with.agents.Shopkeeper.knows: {agent: {}}}
    holds: less

  SawTheFire:
    claim: People who saw the fire fear the place
    for: 25m
    measure: {mean: *fear, over: *saw-fire}
    control:
      set: {place.School.with.events.Fire.start: forever}
      measure: {mean: *fear, over: 'visited("School/Classroom")'}
    holds: more

  HeardOfTheFire:
    claim: People who only heard of it fear it too
    for: 25m
    measure: {mean: *fear, over: *heard-fire}
    control: {set: {mind.hearsay: 0}}
    holds: more

  HeardFearLess:
    claim: They fear it less than those who saw it
    for: 25m
    measure: {mean: *fear, over: *heard-fire}
    control: {measure: {mean: *fear, over: *saw-fire}}
    holds: less

  WitnessesSnubAThief:
    claim: Someone who steals in public is treated worse by witnesses
    for: 20m
    measure: {mean: self.snubs, over: 'source(memory_of("Steal")) == "seen"'}
    control: {set: {rules.Steal.reputation: {}}}
    holds: more

  TheToldSnubAThief:
    claim: He is treated worse by those they told, too
    for: 20m
    measure: {mean: self.snubs, over: 'source(memory_of("Steal")) == "heard"'}
    control: {set: {mind.hearsay: 0}}
    holds: more

  ALocalsFaceHelps:
    claim: A newcomer finds the way out in fewer moves beside a local who shows feelings
    for: 12m
    measure: {mean: self.first_way_out, over: self.trade == "newcomer"}
    control: {set: {agents.Warden.personality.expressive: false}}
    holds: less
