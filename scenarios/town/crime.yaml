# The constable knows only what he is told, and arrests whom he believes guilty.

vars: {inquiry: 45m}      # how long he asks round before an arrest

rules:

  # ---- Thieves -------------------------------------------------------------

  Steal:
    doing: stealing from {victim}
    told: "{actor} stole from {victim}!"
    when: self.coins < world.poor && self.age != "child" && world.time > self.stole_at + 8 * 3600 && !any(watchers(self), it.trade == "constable")
    importance: 4 * (self.hunger + self.anger - 0.6 - 1.5 * self.scruples)
    level: 1
    secret: true
    noticed: 0.12
    with:
      victim:
        type: agent
        aware: false
        when: sees(victim) && victim.coins >= 4 && victim.level == 0 && !(victim in bonds("friend")) && victim.trade != "constable"
        best: victim.coins
    do:
      - {timeout: 20s, do: {go_to: victim}}
      - {wait: 2s, pose: use}
      - {timeout: 5s, do: {give: {coins: 'min(victim.coins, 6)'}, from: victim}}
      - set: {self.stole_at: world.time}
    result: {anger: {to: 0.85, by: 0.25}, surprise: {to: 0.8, by: 0.2}}
    impression: {}
    seen: {disgust: {to: 0.95, by: 0.35}, surprise: {to: 0.7, by: 0.1}}
    reputation: {disgust: {to: 1, by: 0.45}}

  # A thief gets a word in with the constable first, or with anyone who will listen.
  Blame:
    doing: having a word with {listener}
    when: world.time - self.stole_at < 1800
    importance: 3 * (0.4 - self.scruples)
    secret: true
    with:
      theft: {type: event, tags: [Steal, '!failed'], when: theft.actor == self, best: theft.time}
      patsy: {type: agent, impact: 0, when: patsy != theft.victim && patsy.age != "child" && patsy.trade != "constable", best: opinion(patsy).disgust}
      listener:
        type: agent
        impact: 0
        when: 'listener != patsy && listener.level == 0 && (self.reported < theft.time ? listener.trade == "constable" : sees(listener))'
    do:
      - set: {self.reported: theft.time}
      - {timeout: 2m, do: {tell: listener, about: theft, as: {actor: patsy}}}
      - {wait: 1m..5m}

  Slander:
    doing: having a word with {listener}
    when: self.scruples < 0.3 && self.temper > 0.5 && self.age != "child" && len(bonds("foe")) > 0
    importance: 0.01
    secret: true
    satisfies: {temper: 0.2}
    with:
      foe: {type: agent, impact: 0, when: foe in bonds("foe")}
      listener: {type: agent, impact: 0, when: listener != foe && sees(listener) && listener.level == 0}
    do: [{timeout: 20s, do: {tell: listener, that: {rule: Steal, actor: foe, victim: self}}}, {wait: 6s, pose: talk}]

  # ---- Victims and witnesses -----------------------------------------------

  Report:
    doing: reporting a theft
    when: self.trade != "constable" && any(deeds("Steal"), it.time > self.reported && it.actor != self && it.source != "heard")
    importance: 10
    with:
      theft:
        type: event
        tags: [Steal, '!failed']
        when: theft.time > self.reported && (theft.victim == self || theft.source == "seen" && self.scruples > 0.7 && !(theft.actor in bonds("friend")))
      constable: {traits: {trade: constable}, impact: 0, when: constable.level == 0}
    do:
      - {timeout: 2m, do: {tell: constable, about: theft}}
      - set: {self.reported: theft.time}
      - {wait: 6s, pose: talk}

  # ---- The constable -------------------------------------------------------
  # He takes the oldest theft that he has not closed.

  Patrol:
    doing: walking the beat
    when: self.trade == "constable"
    importance: 4
    work: 0.5
    with: {place: {type: room, tags: [public], impact: 0}}
    do: [{wander: place}, {wait: 1m..3m}]

  FollowALead:
    doing: following a lead
    when: &has-a-case self.trade == "constable" && any(deeds("Steal"), it.time > self.closed)
    importance: 8
    work: 1
    with:
      theft: &case {type: event, tags: [Steal, '!failed'], when: theft.time > self.closed, best: -theft.time, impact: 0}
    do:
      - timeout: 90s
        do: {go_to: 'theft.actor?.present && world.time - theft.time > world.inquiry ? theft.actor : theft.room'}
      - {wait: 20s, effect: question}

  Question:
    doing: questioning {witness}
    when: *has-a-case
    importance: 20
    work: 1
    with:
      theft: *case
      witness: {type: agent, reserve: true, impact: 0, when: sees(witness) && witness.questioned < theft.time}
    do:
      - {run: Meet, with: {other: witness}}
      - set: {witness.questioned: world.time}
      - fallback: [{ask: witness, about: theft}, {wait: 0s}]
      - {wait: 30s, pose: talk}

  Arrest:
    doing: arresting {suspect}
    told: "{actor} arrested {suspect}!"
    when: *has-a-case
    importance: 200
    level: 2
    work: 1
    with:
      theft: *case
      suspect:
        type: agent
        reserve: true
        impact: 0
        when: suspect == theft.actor && theft.certainty > 0.5 && world.time - theft.time > world.inquiry && sees(suspect) && suspect.age != "child"
    do:
      - {run: Meet, with: {other: suspect}}
      - say: "{suspect}, you're under arrest."
      - {wait: 4s, effect: stop}
      - who: suspect
        fallback:
          - [{check: theft.actor == self}, {say: "I was hungry!"}]
          - [{say: "But I've done nothing!"}, {feel: {anger: {to: 1, by: 0.3}, disgust: {to: 1, by: 0.3}}, about: actor}]
      - set: {self.closed: theft.time, suspect.jailed_until: world.time + 2 * 3600, suspect.shame: suspect.shame + 0.35}
      - wait: 4s
    result: {surprise: {to: 0.9, by: 0.3}}
    impression: {}
    seen: {surprise: {to: 0.9, by: 0.3}}

  CloseTheCase:
    doing: giving up on a case
    when: *has-a-case
    importance: 100
    with: {theft: {<<: *case, when: theft.time > self.closed && world.time - theft.time > 3 * 3600}}
    do: [{set: {self.closed: theft.time}}, {say: "The trail's gone cold."}, {wait: 5s}]

  ServeTime:
    doing: serving time
    when: world.time < self.jailed_until
    importance: 1000000
    level: 2
    satisfies: {hunger: 1}
    do: [{wander: School/PoliceStation}, {wait: 'max(self.jailed_until - world.time, 0)', pose: sit}]
