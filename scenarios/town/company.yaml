bonds:
  friend:
    forms: opinion(other).acceptance > 0.72 && len(bonds("friend")) < 3
    ends: opinion(other).acceptance < 0.58
  foe:
    forms: opinion(other).anger > 0.85 && opinion(other).disgust > 0.6
    ends: opinion(other).anger < 0.6
  kin: {}

rules:

  # ---- Getting on ----------------------------------------------------------

  Chat:
    doing: chatting with {friend}
    prefers: {acceptance: 0.55}
    importance: 0.3 + 2 * self.loneliness
    rest: 0.6
    with:
      friend: {type: agent, reserve: true, opinion: {acceptance: 0.65}, limit: 0.3, impact: 0.05, when: sees(friend)}
    do:
      - {run: Meet, with: {other: friend}}
      - fallback: [{tell: friend}, {say: ["Lovely day.", "How's the family?"]}]
      - wait: 5s
      - who: friend
        fallback: [{tell: actor}, {say: ["Is that so?", "Well, well."]}]
      - set: {self.loneliness: self.loneliness - 0.1, friend.loneliness: friend.loneliness - 0.1}
      - {wait: 30s..90s, pose: talk}
    result: {happiness: {to: 0.57, by: 0.02}}
    impression: {acceptance: {to: 0.8, by: 0.03}}

  LookUp:
    doing: going to find {friend}
    when: world.hour >= 8 && world.hour < 21 && len(bonds("friend")) > 0
    importance: self.loneliness
    with: {friend: {type: agent, impact: 0.05, when: 'friend in bonds("friend") && friend.level == 0 && !sees(friend)'}}
    do: [{timeout: 50s, do: {go_to: friend}}, {say: "There you are, {friend}!"}, {wait: 3s}]

  ShareAFright:
    doing: unburdening to {friend}
    when: self.fear > 0.6
    prefers: {fear: 0.7}
    importance: 6
    with: {friend: {type: agent, reserve: true, when: sees(friend) && news_for(friend) != nil}}
    do:
      - {run: Meet, with: {other: friend}}
      - tell: friend
      - wait: 5s
      - feel: {fear: {to: 0.5, by: 0.05}}

  Greet:
    doing: greeting {other}
    prefers: {happiness: 0.55}
    importance: 0.3
    with: {other: {type: agent, opinion: {acceptance: 0.7}, limit: 0.19, impact: 0.03, when: sees(other)}}
    do: [{face: other}, {say: ["Hello, {other}!", "Good to see you, {other}."]}, {wait: 4s}]

  # ---- Falling out ---------------------------------------------------------

  Snub:
    doing: snubbing {other}
    when: world.time > self.snubbed_at + 4 * 3600
    prefers: {disgust: 0.55}
    importance: 12
    with: {other: {type: agent, opinion: {disgust: 1}, limit: 0.33, impact: 0.05, when: sees(other) && other.level == 0}}
    do:
      - face: other
      - say: ["Shame on you, {other}.", "I've nothing to say to you.", "Hmph. {other}."]
      - set: {self.snubs: self.snubs + 1, self.snubbed_at: world.time, other.shame: other.shame + 0.02}
      - {wait: 3s, effect: grumble}
      - fallback: [{timeout: 15s, do: {go_to: other, keep_away: 9}}, {wait: 0s}]

  # Whoever is at hand will do, but a grudge comes first. It leaves the other nearer to boiling.
  Quarrel:
    doing: quarrelling with {other}
    told: "{actor} flew at {other}!"
    when: self.temper > 0.9
    prefers: {anger: 0.65}
    importance: 0.15
    level: 1
    satisfies: {temper: 1}
    with:
      other:
        type: agent
        reserve: true
        when: sees(other) && other.level == 0 && (other.age == "child") == (self.age == "child")
        best: opinion(other).anger + random(0, 10) / 100
    do: {run: Row, with: {other: other}}
    result: &heated {anger: {to: 0.85, by: 0.2}, sadness: {to: 0.7, by: 0.1}}
    impression: &grudge {anger: {to: 1, by: 0.14}, disgust: {to: 1, by: 0.16}}
    seen: {surprise: {to: 0.8, by: 0.18}}
    reputation: {disgust: {to: 1, by: 0.06}}

  TakeSides:
    doing: taking sides against {other}
    told: "{actor} took sides against {other}!"
    when: self.temper > 0.4 && any(deeds("Quarrel"), it.other in bonds("friend") && world.time - it.time < 3 * 3600)
    importance: 0.15
    level: 1
    satisfies: {temper: 0.5}
    with:
      row: {type: event, tags: [Quarrel], when: row.other in bonds("friend") && row.actor != self, best: row.time}
      other: {type: agent, reserve: true, when: other == row.actor && sees(other) && other.level == 0}
    do: [{say: "You leave {row.other} alone!"}, {run: Row, with: {other: other}}]
    result: *heated
    impression: *grudge
    seen: {surprise: {to: 0.8, by: 0.18}}

  # ---- Making up -----------------------------------------------------------

  Apologise:
    doing: saying sorry to {other}
    told: "{actor} made it up with {other}."
    when: self.temper < 0.5
    importance: 0.12 * self.scruples
    with:
      other: {type: agent, reserve: true, opinion: {anger: 0.8}, limit: 0.17, impact: 0, when: sees(other)}
    do:
      - {run: Meet, with: {other: other}}
      - say: "I'm sorry, {other}. I was wrong."
      - wait: 5s
      - who: other
        fallback:
          - [{chance: 1.1 - other.temper, asks: "Forgive {actor}?"}, {say: "Let's forget it."}]
          - [{say: "Sorry isn't enough."}, {wait: 4s}, {who: actor, set: {self.temper: 0.5}}, {check: false}]
      - set: {other.temper: other.temper - 0.3}
      - {wait: 4s, effect: sparkle}
    result: {happiness: {to: 0.75, by: 0.15}}
    impression: {anger: {to: 0.5, by: 0.5}, acceptance: {to: 0.68, by: 0.3}}
    seen: {acceptance: {to: 0.7, by: 0.1}}

  # Opinions do not fade by themselves.
  Forgive:
    doing: thinking better of {other}
    prefers: {happiness: 0.6}
    importance: 0.15
    with: {other: {type: agent, opinion: {disgust: 0.8}, limit: 0.24, impact: 0, when: '!(other in bonds("foe")) || random(1, 10) == 1'}}
    do: [{wait: 20s}, {feel: {disgust: {to: 0.5, by: 0.1}, anger: {to: 0.5, by: 0.04}}, about: other}]

trees:
  Meet:
    params: [other]
    do:
      - {timeout: 20s, do: {go_to: other}}
      - {who: other, face: actor}

  Row:
    params: [other]
    do:
      - {run: Meet, with: {other: other}}
      - say: ["I've had enough of you, {other}!", "Who do you think you are?", "You did that on purpose!"]
      - {wait: 5s, effect: grumble}
      - {who: other, do: [{say: ["How dare you!", "Look who's talking!", "Me? What about you?"]}, {wait: 5s, effect: grumble}]}
      - set: {other.temper: other.temper + 0.35}
