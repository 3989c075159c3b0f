# Each run ends with the party, which starts at 34h30m.
x-only-bella: &only_bella {vars.passing_on: 0}        # nobody passes it on
x-heard: &heard {share: expects("Party") != nil, at: 34h30m}
x-guests: &guests {count: self.came, over: self != Bella}

checks:
  WordGetsRound:
    claim: More hear of the party when people pass it on
    for: 37h30m
    measure: *heard
    control: {set: *only_bella}
    holds: more
    without: {set: *only_bella}
  WordFillsTheCafe:
    claim: More come when people pass it on
    for: 37h30m
    measure: *guests
    control: {set: *only_bella}
    holds: more
    without: {set: *only_bella}
  RivalsStayAway:
    claim: Of those who have heard, Bella's friends are likelier to come than her rivals
    for: 37h30m
    measure: {share: self.came, over: self.circle == "friend" && self.answer != ""}
    control: {measure: {share: self.came, over: self.circle == "rival" && self.answer != ""}}
    holds: more
    without: {set: {agents.Rival.knows.Bella.acceptance: 0.8}}    # they have made it up

measures:
  Turnout:
    title: Who heard, Bella included, and what the others who heard did
    reported: In one run of Park and others, 13 of 25 heard (0.52), and 5 of the 12 invited came (0.42)
    for: 37h30m
    values: &turnout
      heard: *heard
      guests: *guests
      came: {share: self.came, over: &invited self != Bella && self.answer != ""}
      dislike: {share: self.answer == "dislike", over: *invited}
      mood: {share: self.answer == "mood", over: *invited}
      tired: {share: self.answer == "tired", over: *invited}
      busy: {share: self.answer == "busy", over: *invited}
  TurnoutUnaided:
    title: The same when nobody passes it on
    for: 37h30m
    set: *only_bella
    values: *turnout
