bonds:
  sweetheart: {forms: self.sweetheart == other, ends: self.sweetheart != other}

rules:
  Court:
    doing: courting {other}
    told: "{actor} won {other}'s heart!"
    when: self.age != "child" && !self.sweetheart?.present && len(bonds("friend")) > 0
    importance: 0.4 * self.loneliness
    with:
      other:
        type: agent
        reserve: true
        when: other in bonds("friend") && sees(other) && other.age == self.age && !(other in bonds("kin"))
    do:
      - {run: Meet, with: {other: other}}
      - {hold: flower}
      - say: "Will you walk out with me, {other}?"
      - wait: 6s
      - who: other
        fallback:
          - [{check: '!other.sweetheart?.present'}, {chance: 2 * opinion(actor).acceptance - 1, asks: "Say yes?"}, {say: "I thought you'd never ask."}]
          - [{say: "Oh. I'm sorry, no."}, {wait: 4s}, {who: actor, run: Pine, with: {other: other}}, {check: false}]
      - set: {self.sweetheart: other, other.sweetheart: self}
      - {wait: 6s, effect: heart}
    result: {happiness: {to: 0.95, by: 0.35}}
    impression: {acceptance: {to: 0.9, by: 0.1}}
    seen: {happiness: {to: 0.8, by: 0.2}}

  WalkOut:
    doing: walking out with {other}
    when: self.sweetheart?.present && world.hour >= 17 && world.hour < 21
    importance: 0.4
    satisfies: {loneliness: 1, boredom: 0.1}
    with: {other: {type: agent, reserve: true, when: other == self.sweetheart}}
    do:
      - parallel: [{wander: Park}, {who: other, go_to: Park}]
      - {timeout: 1m, do: {go_to: other}}
      - {wait: 5m, effect: heart}
    result: {happiness: {to: 0.75, by: 0.1}}

  # A quarrel or a bad rumour can do it, and so can a restless heart.
  BreakUp:
    doing: breaking it off with {other}
    told: "{actor} broke it off with {other}!"
    when: self.sweetheart?.present && (opinion(self.sweetheart).acceptance < 0.66 || self.boredom > 0.99 && self.scruples < 0.4)
    importance: 0.3
    with: {other: {type: agent, reserve: true, when: other == self.sweetheart && sees(other)}}
    do:
      - {run: Meet, with: {other: other}}
      - say: "It's over, {other}."
      - set: {self.sweetheart: null, other.sweetheart: null, self.boredom: 0, other.temper: other.temper + 0.5}
      - {who: other, run: Pine, with: {other: actor}}
    impression: {disgust: {to: 1, by: 0.25}}
    seen: {sadness: {to: 0.8, by: 0.2}}

trees:
  Pine:
    params: [other]
    do:
      - feel: {sadness: {to: 0.95, by: 0.35}}
      - {feel: {acceptance: {to: 0.5, by: 0.2}}, about: other}
      - {wait: 6s, effect: sweat}
