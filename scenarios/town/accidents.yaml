vars: {school_shut_until: 0}

rules:
  PlayWithMatches:
    doing: playing with matches
    told: "{actor} started the fire!"
    when: self.age == "child" && self.boredom > 0.95 && world.hour >= 8 && world.hour < 14 && !happening("School/Fire")
    importance: 0.02 * (0.6 - self.scruples)
    secret: true
    noticed: 0.5
    satisfies: {boredom: 1}
    do:
      - go_to: School/WasteBin
      - {wait: 5s, pose: use}
      - {trigger: School/Fire, at: School/WasteBin}
      - say: "Uh-oh."
    result: {fear: {to: 0.9, by: 0.3}}
    seen: {anger: {to: 0.9, by: 0.3}}
    reputation: {disgust: {to: 1, by: 0.25}}

  DozeAtTheStove:
    doing: dozing off at the stove
    told: "{actor} dozed off at the stove!"
    when: self.tiredness > 0.75 && self.hunger > 0.4 && inside(self.bed?.room)
    importance: 0.015
    with: {stove: {type: stove, reserve: true, when: stove.room == self.room}}
    do: [{go_to: stove}, {wait: 20s, pose: use, effect: steam}, {wait: 20s, effect: zzz}, {trigger: PanFire, at: stove}]
    result: {fear: {to: 0.8, by: 0.2}}
    seen: {anger: {to: 0.8, by: 0.2}}

  Faint:
    doing: fainting from hunger
    told: "{actor} fainted from hunger!"
    when: self.hunger >= 1 && self.coins < 1 && len(watchers(self)) > 0
    importance: 0.05
    level: 1
    do: [{say: "I don't feel well…"}, {wait: 2s}, {wait: 5m, pose: lie, until: 'len(items(self, "loaf")) > 0'}]
    result: {sadness: {to: 0.9, by: 0.2}}
    seen: {fear: {to: 0.8, by: 0.2}}

  HelpUp:
    doing: helping {other} up
    told: "{actor} took care of {other}."
    when: self.coins >= 1 && any(agents(self.room), it.rule == "Faint")
    importance: 100 * self.scruples
    level: 1
    with: {other: {type: agent, when: other.rule == "Faint" && sees(other)}}
    do:
      - {go_to: other, pace: 1.5}
      - check: len(items(other, "loaf")) == 0
      - say: "Here, eat this."
      - set: {self.coins: self.coins - 1}
      - {make: loaf, to: other}
      - {wait: 4s, pose: use}
    result: {acceptance: {to: 0.9, by: 0.2}}
    impression: {acceptance: {to: 0.9, by: 0.25}}
    seen: {acceptance: {to: 0.8, by: 0.15}}
    reputation: {acceptance: {to: 0.8, by: 0.08}}

events:
  PanFire:
    label: Start a pan fire
    at: {type: stove}
    level: 2
    vars: {heat: 6}
    effect: fire
    seen: {fear: {to: 0.9, by: 0.25}}
    states:
      burning: {news: "A pan is on fire in {event.room}", next: [{when: event.heat <= 0, to: out}, {after: 3m, to: out}]}
      out: {level: 0, effect: smoke, news: The pan fire is out, seen: {}, next: [{after: 20s, to: end}]}
    actions:
      - {traits: {age: child}, state: burning, doing: running out, do: [{say: "Fire!"}, {go_to: Square, pace: 1.5}]}
      - state: burning
        doing: beating out the flames
        do:
          - {go_to: event.at, pace: 1.6}
          - {repeat: forever, do: [{wait: 4s, effect: flap, aim: event.at}, {set: {event.heat: event.heat - 1}}]}
