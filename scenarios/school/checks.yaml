# What the smart event of Zieliński, Napieralski, Daszuta and Szajerman brings about, for `limbic lab school`.
# Each `without` removes what causes one: with `--without`, all of them must fail.

x-alone: &alone {set: {agents.Firefighter.subscribes: []}}     # he never hears of it

checks:
  HelpComesFromAfar:
    claim: The firefighter hears of the fire at his station, and comes
    reported: He subscribes to the school's board
    for: 4m
    measure: {each: {enter: Classroom}, over: self == Firefighter, first: 1, count: true}
    holds: 1..1
    without: *alone

  TheFireIsPutOut:
    claim: The fire is put out
    for: 4m
    measure: {each: {event: Fire, state: out}, count: true}
    holds: 1..1
    without: *alone

  TheChildrenGetOut:
    claim: Half a minute into the blaze, the children are out of the building
    reported: The teacher and the mother lead them away
    for: 4m
    set: {agents.Firefighter.subscribes: []}                   # so that it lasts
    measure: {each: {event: Fire, state: high}, after: 30s, over: self.age == "child", share: '!inside(School)'}
    holds: 1..1
    without: {set: {trees.LeadAwayFromSchool: {wait: forever}}}

  PrimingPicksTheAction:
    claim: Primed by the school, the teacher fights the fire (with the bucket or an extinguisher)
    reported: The trait at the fore selects the row of the event's table
    for: 4m
    measure: {max: 'Teacher.carries != nil ? 1 : 0', every: 1s, until: 80s}
    holds: 1..1
    without: {set: {priming.0.primes: {age: adult}}}

  TheFireIsRemembered:
    claim: Afterwards the student fears the classroom
    for: 4m
    measure: opinion(Student, Classroom).fear
    holds: 0.55..
    without:
      set: {events.Fire.states.medium.impression: {}, events.Fire.states.high.impression: {}}

measures:
  Fear:
    title: Fear through the fire, which starts after 28 seconds
    for: 4m
    every: 4s
    values:
      student: Student.fear
      teacher: Teacher.fear
      mother: Mother.fear
