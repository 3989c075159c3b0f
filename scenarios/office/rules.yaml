# A rule is likeliest when the mood is near `prefers`. Its participants (`with`)
# are recalled from memory, `do` is its behaviour tree, and `result` moves the
# mood when it succeeds. Emotions go from 0 to 1, and 0.5 is neutral.

# Opinions never fade by themselves. Seeing someone do ordinary things is what
# slowly makes them less frightening.
x-ordinary: &ordinary {fear: {to: 0.5, by: 0.015}}

rules:

  # ---- Exploring -----------------------------------------------------------

  ExploreNewRoom:
    doing: exploring the {place}
    prefers: {surprise: 0.55}
    importance: 3
    with:
      place: {type: room, when: "!visited(place)"}
    do:
      - go_to: place
      - say: ["So this is the {place}.", "Oh, a {place}!", "I've not been in here."]
      - wait: 2s..4s
    result: {surprise: {to: 0.7, by: 0.05}, happiness: {to: 0.7, by: 0.03}}

  Wander:
    doing: stretching their legs
    prefers: {fear: 0.62}
    importance: 0.3
    rest: 0.4
    do:
      - repeat: 2
        do: [{wander: here}, {wait: 1s..3s}]
    result: {fear: {to: 0.45, by: 0.04}}

  RevisitRoom:
    doing: looking in on the {place}
    prefers: {surprise: 0.62}
    importance: 0.35
    rest: 0.4
    with:
      place: {type: room, when: place != self.room && visited(place)}
    do:
      - go_to: place
      - wait: 3s..6s
    result: {anticipation: {to: 0.7, by: 0.06}}

  LookAtSomething:
    doing: looking at the {sight}
    prefers: {disgust: 0.62}
    importance: 0.6
    rest: 0.5
    with:
      sight: {tags: ["!seat", "!machine"], when: 'sight.type in ["plant", "window", "whiteboard"]'}
    do:
      - go_to: sight
      - wait: 4s..8s
    result: {acceptance: {to: 0.7, by: 0.07}, surprise: {to: 0.7, by: 0.04}}

  # ---- Office life ---------------------------------------------------------

  WorkAtDesk:
    doing: working at their desk
    prefers: {anticipation: 0.58}
    importance: 4.5
    work: 1
    with:
      desk: {type: desk, own: true, impact: 0.02}
    do:
      - go_to: owned("chair")
      - {wait: 30s..70s, pose: use}
      - random:                       # how did it go?
          - feel: {happiness: {to: 0.8, by: 0.08}}
          - feel: {sadness: {to: 0.8, by: 0.1}}
          - feel: {disgust: {to: 0.8, by: 0.1}}
          - feel: {surprise: {to: 0.8, by: 0.1}}
    result: {anticipation: {to: 0.45, by: 0.02}}
    seen: {acceptance: {to: 0.6, by: 0.005}, <<: *ordinary}

  UsePrinter:
    doing: using the {printer}
    prefers: {anticipation: 0.62}
    importance: 1.6
    work: 0.7
    with:
      printer: {type: printer, tags: [machine], impact: 0.02}
    do:
      - go_to: printer
      - retry: 30                     # they wait their turn
        do:
          fallback:
            - reserve: printer
              do: [{go_to: printer}, {wait: 4s..7s, pose: use}]
            - [{wait: 1s}, {check: false}]
      - fallback:
          - chance: 0.7
          - - say: ["Jammed again!", "Out of toner?!", "PC load what?"]
            - set: {world.jams: world.jams + 1}
            - {wait: 2s, effect: alert}
            - check: false            # a jam fails the rule
      - set: {world.pages: "world.pages + random(1, 12)"}
      - run: CarryToDesk
    result: {anger: {to: 0.7, by: 0.06}, sadness: {to: 0.6, by: 0.03}}    # dull, and slow
    failed: {anger: {to: 0.9, by: 0.2}}
    impression: {anger: {to: 0.7, by: 0.04}}     # they come to resent the thing
    seen: *ordinary

  FilePapers:
    doing: filing papers
    prefers: {fear: 0.64, anticipation: 0.54}
    importance: 0.6
    work: 0.6
    with:
      cabinet: {type: cabinet, reserve: true}
    do:
      - hold: folder
      - go_to: cabinet
      - {wait: 8s..14s, pose: use}
    result: {fear: {to: 0.45, by: 0.03}, sadness: {to: 0.7, by: 0.06}}
    seen: *ordinary

  PlanAtWhiteboard:
    doing: sketching a plan
    prefers: {anticipation: 0.66, happiness: 0.6}
    importance: 0.8
    work: 0.8
    with:
      board: {type: whiteboard, reserve: true}
    do:
      - go_to: board
      - {wait: 10s..18s, pose: use}
      - say: ["That could work.", "Up and to the right.", "More arrows, I think."]
      - wait: 2s
    result: {happiness: {to: 0.8, by: 0.06}, anticipation: {to: 0.5, by: 0.04}}
    seen: *ordinary

  AnswerPhone:
    doing: talking on the phone
    prompted: true                    # never drawn: the PhoneCall event gives it
    prefers: {anticipation: 0.6}
    work: 0.9
    with:
      phone: {type: phone, own: true, impact: 0.02}
    do:
      - go_to: owned("chair")
      - hold: handset
      - say: ["Hello, {self} speaking.", "Accounts, {self} here.", "Yes? Speaking."]
      - {wait: 6s..12s, pose: talk}
      - set: {self.calls: self.calls + 1, world.calls_taken: world.calls_taken + 1}
    result: {happiness: {to: 0.75, by: 0.06}, anticipation: {to: 0.7, by: 0.05}}
    seen: *ordinary

  DrinkWater:
    doing: cooling off with some water
    prefers: {anger: 0.62}
    importance: 0.6
    rest: 0.5
    with:
      cooler: {type: water_cooler, reserve: true}
    do:
      - run: Fetch
        with: {machine: cooler}
      - hold: water
      - wait: 4s..7s
    result: {anger: {to: 0.45, by: 0.04}}
    seen: *ordinary

  GetCoffee:
    doing: getting a coffee
    prefers: {sadness: 0.58, surprise: 0.55}
    importance: 0.8
    rest: 0.6
    with:
      machine: {type: coffee_machine, reserve: true}
    do:
      - run: Fetch
        with: {machine: machine}
      - hold: coffee
      - wander: here
      - wait: 5s..9s
    result: {anticipation: {to: 0.85, by: 0.18}, happiness: {to: 0.65, by: 0.05}}
    seen: *ordinary

  GrabASnack:
    doing: having a snack
    prefers: {sadness: 0.66}
    importance: 0.8
    rest: 0.8
    with:
      machine: {type: vending_machine}
      seat: {type: chair, tags: [dining], reserve: true}
    do:
      - reserve: machine              # only for as long as it takes
        do: {run: Fetch, with: {machine: machine}}
      - hold: snack
      - go_to: seat
      - {wait: 8s..14s, pose: use}
    result: {happiness: {to: 0.8, by: 0.16}}
    failed: {anger: {to: 0.7, by: 0.05}}
    seen: *ordinary

  GrabAMeal:
    doing: having a meal
    prefers: {disgust: 0.58, sadness: 0.58}
    importance: 0.7
    rest: 1
    with:
      fridge: {type: fridge}
      seat: {type: chair, tags: [dining], reserve: true}
    do:
      - run: Fetch
        with: {machine: fridge}
      - hold: meal
      - go_to: seat
      - {wait: 15s..25s, pose: use}
    result: {happiness: {to: 0.8, by: 0.12}, acceptance: {to: 0.8, by: 0.16}}
    seen: *ordinary

  NapOnSofa:
    doing: dozing on the sofa
    prefers: {happiness: 0.62, acceptance: 0.58}
    importance: 0.25
    rest: 1
    with:
      sofa: {type: sofa, reserve: true}
    do:
      - go_to: sofa
      - {wait: 15s..25s, effect: zzz}
    result: {anticipation: {to: 0.75, by: 0.1}}
    seen: {disgust: {to: 0.75, by: 0.06}}

  ReadNoticeBoard:
    doing: reading the notice board
    prefers: {surprise: 0.6, acceptance: 0.54}
    importance: 0.35
    rest: 0.3
    with:
      board: {type: notice_board}
    do:
      - go_to: board
      - wait: 4s..7s
      - read: board
    result: {anticipation: {to: 0.75, by: 0.12}}
    seen: *ordinary

  # ---- Between people ------------------------------------------------------
  # `reserve: true` casts the other person, who stops what they are doing.

  Gossip:
    doing: gossiping with {friend}
    prefers: {acceptance: 0.62}
    importance: 0.6
    rest: 0.7
    with:
      friend: {type: agent, reserve: true, opinion: {acceptance: 0.65}, when: sees(friend)}
    do:
      - run: Approach
        with: {other: friend}
      - fallback:
          - - tell: friend            # with no `about`, the most striking thing they remember
            - say: ["You'll never guess…", "Between you and me…", "Did you hear?"]
            - wait: 3s
            - {who: friend, say: ["No!", "Really?", "I knew it.", "Well, well."]}
          - - say: "How are things, {friend}?"
            - wait: 3s
            - {who: friend, say: ["Can't complain.", "Busy, busy."]}
      - wait: 3s
    result: {acceptance: {to: 0.6, by: 0.03}, surprise: {to: 0.62, by: 0.1}}
    seen: *ordinary

  TellJoke:
    doing: telling {listener} a joke
    prefers: {happiness: 0.68}
    importance: 0.4
    rest: 0.7
    with:
      # The listener is first moved by what they think of the teller, so a
      # feared person's joke frightens more than it amuses.
      listener: {type: agent, reserve: true, when: sees(listener), impact: {happiness: 0.2, acceptance: 0.2, fear: 0.2, surprise: 0.2}}
    do:
      - run: Approach
        with: {other: listener}
      - say:
          - "I told the printer a joke. No feedback."
          - "My job is secure. Nobody else wants it."
          - "Our books are so balanced, they do yoga."
          - "I put the 'fun' in 'refund'."
      - wait: 4s
      - who: listener
        fallback:
          - [{check: "opinion(actor).fear > 0.62"}, {say: "Ha… ha. Very good."}]
          - say: ["Ha ha ha!", "Oh, that's terrible!", "Good one!"]
      - wait: 3s
    result: {happiness: {to: 0.65, by: 0.08}, acceptance: {to: 0.65, by: 0.08}}
    seen: {happiness: {to: 0.6, by: 0.02}, <<: *ordinary}

  Argue:
    doing: arguing with {rival}
    prefers: {anger: 0.84}
    importance: 2.5
    rest: 0.2
    with:
      # Someone feared is too far from this opinion, so nobody argues with them.
      rival: {type: agent, reserve: true, opinion: {anger: 0.7}, impact: 0.05}
    do:
      - run: Approach
        with: {other: rival}
      - say: ["Who took my stapler?!", "Those were MY figures!", "You jammed it again!"]
      - {wait: 3s, pose: talk}
      - {who: rival, say: ["Oh, leave me alone!", "That was not me!", "Look who's talking!"]}
      - {who: rival, wait: 3s, pose: talk}
      - feel: {anger: {to: 0.5, by: 0.2}}       # it is out of their system
    result: {anger: {to: 0.62, by: 0.1}, disgust: {to: 0.8, by: 0.14}, sadness: {to: 0.7, by: 0.1}}
    seen: {fear: {to: 0.7, by: 0.06}, disgust: {to: 0.7, by: 0.03}}

  ReportToManager:
    doing: reporting to the manager
    when: self.rank == "worker"
    prefers: {anticipation: 0.62, happiness: 0.56}
    importance: 0.8
    work: 0.6
    with:
      boss: {traits: {rank: manager}, reserve: true, opinion: {anger: 0.5}}
    do:
      - hold: paper
      - run: Approach
        with: {other: boss}
      - say: ["Here are the figures.", "The report is ready."]
      - wait: 3s
      - who: boss
        fallback:
          - - check: self.anger > 0.6
            - say: "Do it again. Properly."
          - say: ["Good work.", "Leave it on my desk."]
      - wait: 3s
    result: {happiness: {to: 0.75, by: 0.08}, anticipation: {to: 0.45, by: 0.06}}
    seen: *ordinary

  CheckOnWorker:
    doing: checking on {worker}
    when: self.rank == "manager"
    prefers: {anticipation: 0.54}
    importance: 3
    work: 0.5
    with:
      worker: {traits: {rank: worker}, reserve: true}
    do:
      - run: Approach
        with: {other: worker}
      - say: ["How is it coming along, {worker}?", "Busy, {worker}?"]
      - wait: 3s
      - who: worker
        fallback:
          - [{check: self.productivity > 0.8}, {say: "Nearly done!"}]
          - [{say: "I was just… thinking."}, {feel: {fear: {to: 0.8, by: 0.14}}}]
      - wait: 3s
    result: {anticipation: {to: 0.75, by: 0.1}}
    impression: {fear: {to: 0.5, by: 0.08}}     # close up, he is not so bad
    seen: {anticipation: {to: 0.7, by: 0.03}, fear: {to: 0.5, by: 0.1}}

  # ---- The speech ----------------------------------------------------------

  ListenToSpeech:
    doing: listening to the manager's speech
    prompted: true                    # the ScarySpeech event gives it
    prefers: {fear: 0.6}
    work: 0.2
    with:
      speaker:
        traits: {rank: manager}
        impression: {fear: {to: 0.9, by: 0.35}}   # in place of the usual tenth of the result
    do:
      - run: SitInMeeting
        with: {time: 24}
    result: {fear: {to: 0.9, by: 0.3}, sadness: {to: 0.7, by: 0.08}}

trees:
  Fetch:
    params: [machine]
    do:
      - go_to: machine
      - {wait: 2s..4s, pose: use}

  CarryToDesk:
    - hold: paper
    - go_to: owned("chair")

  Approach:
    params: [other]
    do:
      - timeout: 40s
        do: {go_to: other}
      - {who: other, face: actor}

  SitInMeeting:
    params: [time]
    do:
      - fallback:
          - reserve: nearest("chair", "meeting")
            as: seat
            do: [{go_to: seat}, {wait: time}]
          - [{go_to: MeetingRoom}, {wait: time}]     # standing room only
