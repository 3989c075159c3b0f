# An event tells the people in its region what to do. Anyone whose own business
# has a lower level drops it; rules have level 0.

events:
  PhoneCall:
    label: Ring a phone
    at: {type: phone}                 # each call draws one of them
    start: 8s..14s
    every: 25s..70s
    level: 1
    region: everywhere                # its owner hears it from anywhere
    vars: {answered: false}
    states:
      ringing:
        news: "{event.at.owner}'s phone rings"
        effect: ring
        next:
          - {when: event.answered, to: talking}
          - {after: 10s, to: missed}
      talking:
        next: [{when: event.acting == 0, to: end}]
      missed:
        news: "{event.at.owner} misses a call"
        do:
          - set:
              event.at.owner.missed: event.at.owner.missed + 1
              world.calls_missed: world.calls_missed + 1
        next: [{after: 2s, to: end}]
    actions:
      - when: self == event.at.owner
        state: ringing
        doing: hurrying to the phone
        do:
          - {go_to: owned("chair"), pace: 1.15}
          - wait: 1s..2s
          - set: {event.answered: true}
          - wait: forever
      - when: self == event.at.owner
        state: talking
        rule: AnswerPhone
        with: {phone: event.at}
      - when: self == event.at.owner
        state: missed
        doing: missing a call
        do:
          - say: ["Missed it!", "Too late…", "They always hang up."]
          - feel: {sadness: {to: 0.9, by: 0.18}}
          - wait: forever

  ScarySpeech:
    label: Give a scary speech
    at: Lectern
    start: 6m..9m
    every: 150m..210m
    level: 2                          # phones ring unanswered
    region: everywhere
    states:
      gathering:
        news: The manager calls everyone to the meeting room
        next: [{after: 35s, to: speaking}]
      speaking:
        news: The manager gives a scary speech
        do: {set: {world.speeches: world.speeches + 1}}
        next: [{when: event.acting == 0, to: end}]
    actions:
      - traits: {rank: manager}
        state: gathering
        doing: calling a meeting
        do:
          - say: "Meeting room. Everyone. Now."
          - go_to: Lectern
          - wait: forever
      - state: gathering
        doing: going to the meeting
        do: {run: SitInMeeting, with: {time: 3600}}
      - traits: {rank: manager}
        state: speaking
        doing: giving a scary speech
        do:
          - go_to: Lectern
          - face: MeetingChair9
          - {run: Declare, with: {line: '"These figures are a disgrace."'}}
          - {run: Declare, with: {line: '"Head office is watching every one of you."'}}
          - {run: Declare, with: {line: '"I have nine desks, and a budget for six."'}}
          - {run: Declare, with: {line: '"Back to work!"'}}
      - state: speaking
        rule: ListenToSpeech
        with: {speaker: Manager}

trees:
  Declare:
    params: [line]
    do:
      - say: "{line}"
      - {wait: 6s, pose: talk}
