# The findings of Rogalski and Szajerman, as claims that `limbic lab office` tests.
# Each `without` removes what causes one: with `--without`, all of them must fail.

x-back: &back self in [Gus, Hana]
x-others: &others self in [Ada, Ben, Cleo, Dev, Eli, Fay]
x-front: &front self in [Ada, Ben]
x-workers: &workers self != Manager
x-printing: &printing {each: {decide: UsePrinter}, share: printer == HallPrinter}

# One speech, an hour in, in place of the usual ones.
x-speech: &speech
  for: 4h
  set: {events.ScarySpeech.start: forever}
  script: {at: 1h, trigger: ScarySpeech}
x-fear: &fear {mean: opinion(Manager).fear, over: *workers}
x-harmless: &harmless
  set: {rules.ListenToSpeech.with.speaker.impression: {}}

# Everyone's mood is held on one axis, and left to itself on the others.
x-working: &working {mean: self.productivity, over: *workers, from: 15m, every: 1m}
x-indifferent: &indifferent
  set: {mind.temperature: 1000, mind.shortlist: 0}     # mood no longer steers the choice of rule

# The six moods of the paper's Table 1, one to a worker.
x-table: &table
  for: 0s
  script:
    - {who: Ada,  mood: {happiness: 0.5, acceptance: 0.5, anger: 0.5, anticipation: 0.5}}
    - {who: Ben,  mood: {happiness: 0,   acceptance: 0,   anger: 0,   anticipation: 0}}
    - {who: Cleo, mood: {happiness: 1,   acceptance: 1,   anger: 1,   anticipation: 1}}
    - {who: Dev,  mood: {happiness: 0.6, acceptance: 0.5, anger: 0.5, anticipation: 0.7}}
    - {who: Eli,  mood: {happiness: 0.6, acceptance: 0.5, anger: 0.4, anticipation: 0.2}}
    - {who: Fay,  mood: {happiness: 0.2, acceptance: 0.5, anger: 0.5, anticipation: 0.5}}
x-calm: &calm
  script: {mood: {happiness: 0.5, acceptance: 0.5, anger: 0.5, anticipation: 0.5}}

checks:
  HallPrinterIsPreferred:
    claim: Workers prefer the hall printer, but for those at the back
    reported: Much more likely, with no figure
    for: 4h
    measure: {<<: *printing, over: *others}
    holds: 0.5..
    without: {set: {mind.prefer_near: false}}

  BackDesksUseBoth:
    claim: The two at the back use both printers
    reported: Equally, with no figure
    for: 4h
    measure: {<<: *printing, over: *back}
    holds: 0.3..0.7
    without: {set: {rules.UsePrinter.with.printer.when: printer == HallPrinter}}     # there is only the one

  BackDesksUseItLess:
    claim: They use the hall printer less than the others do
    for: 4h
    measure: {<<: *printing, over: *back}
    control: {measure: {<<: *printing, over: *others}}
    holds: less
    without:                          # they change desks with the two at the front
      set:
        agents.Gus.owns: [Desk1, Chair1, Phone1]
        agents.Hana.owns: [Desk2, Chair2, Phone2]
        agents.Ada.owns: [Desk7, Chair7, Phone7]
        agents.Ben.owns: [Desk8, Chair8, Phone8]

  ItsSightIrritates:
    claim: Those who enter the hall are often irritated by the sight of its printer
    reported: Often, with no figure
    for: 4h
    measure: {each: {enter: Hall}, from: 1h, after: 1s, share: 'stirred("anger", HallPrinter) > 0'}
    holds: 0.25..
    without: {set: {mind.sight_effect: 0}}

  MemoryStaysSmall:
    claim: Memory stays far below 1,000 associations
    reported: Nowhere near the 1,000 that fit
    for: 4h
    measure: {max: self.associations, every: 5m}
    holds: ..600
    without: {set: {mind.wmin: 0.0001}}

  MemoryLevelsOff:
    claim: Memory levels off (the associations gained from the third hour to the fourth)
    for: 4h
    measure: {mean: self.associations, from: 3h, every: 5m}
    control: {measure: {mean: self.associations, from: 2h, until: 3h, every: 5m}}
    holds: -10..10
    without: {set: {mind.wmin: 0.0001, mind.w0: 0.0002, mind.event_weight: 0, mind.wplus: 0.0002}}

  ASpeechMakesHimFeared:
    <<: *speech
    claim: The opinion of the manager drops after a speech
    measure: {<<: *fear, at: 65m}
    control: {measure: {<<: *fear, at: 1h}}
    holds: 0.2..
    without: *harmless

  TheFearFades:
    <<: *speech
    claim: Three hours later it has recovered
    measure: {<<: *fear, at: 4h}
    control: {measure: {<<: *fear, at: 1h}}
    holds: -0.05..0.05
    without:
      set:                            # nothing that he does afterwards reassures anyone
        rules.CheckOnWorker.impression: {}
        rules.CheckOnWorker.reputation: {}
        rules.WorkAtDesk.reputation: {}

  NobodyArguesWithHim:
    <<: *speech
    claim: A feared manager is not argued with
    script:                           # everyone is cross, so that there are arguments to count
      - {at: 1h, trigger: ScarySpeech}
      - {at: 40m, every: 1m, until: 75m, who: *workers, mood: {anger: 0.8}}
    for: 75m
    measure: {each: {decide: Argue}, over: *workers, from: 62m, share: rival == Manager}
    control: {measure: {each: {decide: Argue}, over: *workers, until: 1h, share: rival == Manager}}
    holds: less
    without: *harmless

  HisJokesFrighten:
    <<: *speech
    claim: After the speech his jokes frighten
    script:                           # he is in high spirits
      - {at: 1h, trigger: ScarySpeech}
      - {at: 40m, every: 30s, until: 80m, who: Manager, mood: {happiness: 0.85}}
    for: 80m
    measure: &joke {each: {done: TellJoke}, over: self == Manager, from: 62m, was: listener.fear, share: listener.fear > was}
    control: {measure: {<<: *joke, from: 0s, until: 1h}}
    holds: more
    without: *harmless

  BackDesksMissMoreCalls:
    claim: The back desks miss more calls than the front ones
    for: 4h
    measure: {mean: self.missed / (self.missed + self.calls), over: *back}
    control: {measure: {mean: self.missed / (self.missed + self.calls), over: *front}}
    holds: more
    without: {set: {events.PhoneCall.states.ringing.next.1.after: 2m}}

  BackDesksAreSadder:
    claim: They are sadder for it
    for: 4h
    measure: {mean: self.sadness, over: *back, every: 1m}
    control: {measure: {mean: self.sadness, over: *front, every: 1m}}
    holds: more
    without: {set: {events.PhoneCall.states.ringing.next.1.after: 2m}}

  AnticipationRaisesProductivity:
    claim: Productivity rises with anticipation
    for: 45m
    script: {every: 5s, mood: {anticipation: 0.7}}
    measure: *working
    control: {script: {every: 5s, mood: {anticipation: 0.3}}}
    holds: 0.2..
    without: *indifferent

  AngerLowersProductivity:
    claim: Productivity falls with anger
    for: 45m
    script: {every: 5s, mood: {anger: 0.8}}
    measure: *working
    control: {script: {every: 5s, mood: {anger: 0.5}}}
    holds: ..-0.2
    without: *indifferent

  ExtremeMoodsWorkLeast:
    <<: *table
    claim: Of Table 1's moods, the two extremes are the least willing to work
    reported: 0.19 and 0.22, against 0.36 or more
    measure: {max: self.willingness_to_work, over: 'self in [Ben, Cleo]'}
    control: {measure: {min: self.willingness_to_work, over: 'self in [Ada, Dev, Eli, Fay]'}}
    holds: less
    without: *calm

measures:
  Figure3:
    title: Productivity, as anticipation and then anger are held high or low
    reported: Figure 3 follows one worker through these three
    for: 150m
    every: 2m
    set: {events.ScarySpeech.start: forever}
    script:
      - {at: 30m, every: 5s, until: 1h, mood: {anticipation: 0.7}}
      - {at: 1h, every: 5s, until: 90m, mood: {anticipation: 0.3}}
      - {at: 2h, every: 5s, mood: {anger: 0.8}}
    values:
      productivity: {mean: self.productivity, over: *workers}
      anticipation: {mean: self.anticipation, over: *workers}
      anger: {mean: self.anger, over: *workers}

  Figure4:
    title: Memories and associations, from an empty mind
    reported: Figure 4 levels off well below 1,000 associations
    for: 4h
    every: 5m
    values:
      associations: {mean: self.associations}
      memories: {mean: self.memories}

  Figure5:
    <<: *speech
    title: The workers' fear of the manager, with a speech after an hour
    reported: Figure 5 jumps at the speech, and slowly returns
    every: 2m
    values: {fear of the manager: *fear}

  Table1:
    <<: *table
    title: Willingness to work and to rest, in the six moods of Table 1
    values:
      work 1: Ada.willingness_to_work
      work 2: Ben.willingness_to_work
      work 3: Cleo.willingness_to_work
      work 4: Dev.willingness_to_work
      work 5: Eli.willingness_to_work
      work 6: Fay.willingness_to_work
      rest 1: Ada.willingness_to_rest
      rest 2: Ben.willingness_to_rest
      rest 3: Cleo.willingness_to_rest
      rest 4: Dev.willingness_to_rest
      rest 5: Eli.willingness_to_rest
      rest 6: Fay.willingness_to_rest
