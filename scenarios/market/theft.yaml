# The player sees bubbles and captions, so a lie has to look like any other talk.

# The thief lies, and so do friends who saw it or were let in on it, unless they are very honest.
x-lies: &lies >-
  deed.actor == self ||
  deed.actor in bonds("friend") && self.scruples < 0.85 && (deed.source == "seen" || self.blames != nil)
# With no story agreed, a liar blames whoever they like least.
x-scapegoat: &scapegoat
  actor: >-
    self.blames ?? best(filter(agents(), it != self && it != deed.victim && it.trade != "constable" &&
    !(it in bonds("friend") || it in bonds(deed.actor, "friend"))), opinion(it).disgust - abs(it.taste - self.wits) / 100)

rules:
  # Those in debt drift to where the crowd is thickest.
  Jostle:
    doing: looking round the market
    when: world.thief == nil && self.trade != "constable" && self.debt > 0.7
    importance: 10
    playable: false
    with:
      other:
        type: agent
        when: other.trade != "constable" && !(other in bonds("friend")) && !any(watchers(other), it.trade == "constable")
        best: len(watchers(other)) - distance(other) / 5
    do: [{timeout: 8s, do: {go_to: other}}, {wait: 500ms}]

  # As the morning goes on, a smaller debt is temptation enough. It takes no time, so nobody can walk in on it.
  Steal:
    doing: stealing {victim}'s purse
    told: "{actor} stole a purse from {victim}!"
    when: >-
      world.thief == nil && self.trade != "constable" && world.time > 15 && self.debt > 1 - world.time / 90 &&
      all(agents(), it.trade != "constable" || distance(it) > 10) &&
      count(watchers(self), !(it in bonds("friend"))) >= 4 &&
      self == best(filter(agents(), it.rule == "" && it.trade != "constable"), it.debt)
    importance: 10000
    level: 1
    playable: false
    secret: true
    cover: {when: *lies, as: *scapegoat}
    # Friends keep an eye on each other. Of the rest of the crowd, the two sharpest notice.
    noticed: >-
      witness in bonds("friend") ||
      count(watchers(self), it != victim && !(it in bonds("friend")) && it.wits > witness.wits) < 2
    with:
      victim: {type: agent, aware: false, when: distance(victim) < 1.5 && sees(victim) && !(victim in bonds("friend"))}
    do:
      - give: purse
        from: victim
      - set:
          world.thief: self
          world.victim: victim
          # Best blame someone who was there, and who may have been looking.
          self.blames: best(filter(watchers(self), it != victim && !(it in bonds("friend"))), it.wits + abs(it.taste - self.taste))
    # The thief's face shows what everyone else's does.
    result: &shock {surprise: {to: 0.85, by: 0.3}}
    seen: *shock
    impression: {}
    reputation: {disgust: {to: 0.8, by: 0.2}}

  RaiseTheAlarm:
    doing: running for the constable
    when: memory_of("Steal")?.source == "took_part" && !self.reported
    importance: 10000
    level: 2
    playable: false
    with: {constable: {traits: {trade: constable}}}
    do:
      - say: My purse! It's gone!
      - set: {world.alarm: true}
      - {wait: 2s, effect: alert}
      - {timeout: 30s, do: {go_to: constable, pace: 2}}
      - {tell: constable, about: Steal}
      - set: {self.reported: true}
      - {wait: 4s, pose: talk}

  # Those with few scruples like to be first with a name, however they came by it.
  HaveAWord:
    doing: having a word with the constable
    when: >-
      world.alarm && !self.reported && self.trade != "constable" &&
      memory_of("Steal")?.actor != nil && (memory_of("Steal").source != "seen" || self.blames != nil)
    importance: 20 * (0.4 - self.scruples)
    playable: false
    with: {constable: {traits: {trade: constable}}}
    do:
      - set: {self.reported: true}
      - {timeout: 20s, do: [{go_to: constable, pace: 1.5}, {run: Gossip, with: {listener: constable}}]}
      - {wait: 4s, pose: talk}

trees:
  Gossip:
    params: [listener]
    do:
      - check: world.alarm && memory_of("Steal") != nil
      - check: self.blames == nil || listener.blames == nil     # those who share a story need not tell it
      - {run: Recount, with: {deed: memory_of("Steal"), listener: listener}}

  Recount:
    params: [deed, listener]
    do:
      - fallback:
          # The thief owns up to a friend, well away from the law, and they agree on a story.
          - - check: >-
                deed.actor == self && listener in bonds("friend") && listener.blames == nil &&
                all(agents(), it.trade != "constable" || distance(it) > 10)
            - {tell: listener, about: deed}
            - set: {listener.blames: self.blames}
            - wait: 50ms
            - say: How's the family?
          - [{check: *lies}, {tell: listener, about: deed, as: *scapegoat}]
          # Anyone repeats a rumour, but a witness tells only friends, until asked.
          - - invert: {check: *lies}
            - check: deed.source != "seen" || listener in bonds("friend")
            - {tell: listener, about: deed}
