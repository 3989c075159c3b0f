# The lodger goes by a decision table: his dominant emotion selects a decision,
# and the decision an action. Drag his sliders, or set off the smoke alarm, and
# he does something else. The paper's survey is unpublished, so but for the
# afraid row and Retreat, the percentages are our own.

emotions:
  anxious: {fear: 0.58, anticipation: 0.62}

tables:
  Reaction:
    emotions:                         # the highest wins, the first on a tie
      normal:  {Carry on: 70, Investigate: 20, Retreat: 10}
      anxious: {Investigate: 60, Retreat: 30, Carry on: 10}
      afraid:  {Retreat: 90, Investigate: 10}
      angry:   {Complain: 75, Investigate: 25}
    decisions:
      Carry on:    {Read: 60, Cook: 40}
      Investigate: {CheckTheRooms: 70, Cook: 30}
      Retreat:     {RunToFriends: 40, Hide: 30, RunOutside: 30}
      Complain:    {Shout: 80, Read: 20}

agents:
  Lodger:
    sprite: person7
    spawn: E
    traits: {role: lodger}
    personality: {sensitivity: {fear: 1.3}}
    vars: {stumbles: 0}
    doing: minding his own business
    do: {decide: Reaction}

# Three things move him from outside. One is his surroundings:
events:
  SmokeAlarm:
    label: Set off the smoke alarm
    at: B
    start: 40s
    every: 3m
    region: everywhere
    effect: smoke
    states:
      smell:
        news: There is a smell of burning
        heard: &uneasy {fear: {to: 0.62, by: 0.2}, anticipation: {to: 0.75, by: 0.25}}
        seen: *uneasy
        next: [{after: 25s, to: ringing}]
      ringing:
        news: The smoke alarm goes off
        spread: 5
        heard: &shock {fear: {to: 0.95, by: 0.3}, anticipation: {to: 0.45, by: 0.3}}
        seen: *shock
        next: [{after: 25s, to: toast}]
      toast:
        news: It was only toast
        heard: &cross {anger: {to: 0.8, by: 0.7}}
        seen: *cross
        next: [{after: 3s, to: end}]
    actions:                          # it makes him think again at once
      - {traits: {role: lodger}, doing: looking up, do: {wait: 0.5s, effect: alert}}

# The others are what he does himself (feel), and what others do in his sight (show).
trees:
  Read:
    - go_to: Armchair
    - hold: book
    - {wait: 20s, pose: use}
    - soothe: 0.3

  Cook:
    - go_to: B
    - {wait: 6s, pose: use}

  CheckTheRooms:
    - say: ["Is something burning?", "I don't like this.", "Did I leave the stove on?"]
    - random: [{wander: A}, {wander: B}, {wander: D}]
    - {wait: 2s, effect: question}
    - feel: {anticipation: {to: 0.5, by: 0.02}}

  RunToFriends:
    - say: ["Help!", "Wait for me!"]
    - show: {fear: {to: 0.7, by: 0.03}}
    - {run: Flee, with: {to: Novice}}
    - {wait: 2s, effect: sweat}
    - feel: {fear: {to: 0.5, by: 0.02}}

  Hide: [{run: Flee, with: {to: A}}, {wait: 8s, effect: sweat}]

  RunOutside: [{run: Flee, with: {to: F}}, {wait: 8s}]

  Shout:
    - {go_to: Mentor, pace: 1.3}
    - say: ["WHO burnt the toast?!", "Can't a man read in peace?"]
    - show: {disgust: {to: 0.6, by: 0.03}}
    - {wait: 4s, pose: talk, effect: grumble}
    - feel: {anger: {to: 0.5, by: 0.06}}

  # In a panic he is slower, and may stumble before he gets going.
  Flee:
    params: [to]
    do:
      - while: random(1, 100) < 150 * (self.fear - 0.6)
        do:
          - say: ["Ow!", "Who put that there?"]
          - set: {self.stumbles: self.stumbles + 1}
          - {wait: 2s, pose: sit, effect: sweat}
      - go_to: to
        pace: 1.5 - 2 * max(self.fear - 0.5, 0)

# What he calls the rooms.
things:
  A: {label: study}
  B: {label: kitchen}
  C: {label: bedroom}
  D: {label: hall}
  E: {label: living room}
  F: {label: garden}
