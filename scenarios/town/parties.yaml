rules:
  PlanAParty:
    doing: planning a party
    when: self.age != "child" && self.coins >= 13 && world.hour >= 9 && world.hour < 15 && expects("Party") == nil && len(bonds("friend")) > 0
    prefers: {happiness: 0.65}
    importance: 0.04 * self.boredom
    satisfies: {boredom: 0.5}
    do:
      - {plan: Party, in: (19 - world.hour) * 3600}
      - set: {self.coins: self.coins - 10}
      - say: "I feel like a party."
      - {wait: 5s, effect: notes}

  # Word of it spreads by gossip. Who goes depends on what they think of the host, and on how they feel.
  GoToAParty:
    doing: going to a party
    when: expects("Party") != nil && expects("Party").time - world.time < 300 && !inside(expects("Party").room)
    importance: 'expects("Party").actor == self ? 100 : 40 * (opinion(expects("Party").actor).acceptance - 0.45 - self.shame) + self.boredom - self.tiredness'
    do: [{check: expects("Party") != nil}, {go_to: expects("Party").room}]     # it may have ended since the rule was chosen

  Dance:
    doing: dancing
    when: expects("Party") != nil && expects("Party").time - world.time < 300 && inside(expects("Party").room)
    importance: 12
    satisfies: {boredom: 0.15, loneliness: 0.1, shame: 0.02, temper: 0.02}
    do: {repeat: 6, do: [{wander: here}, {wait: 10s..20s, effect: notes}]}
    result: {happiness: {to: 0.8, by: 0.05}}

events:
  Party:
    label: Throw a party
    at: [Cafe, Park]
    lasts: 90m
    effect: notes
    news: A party begins in the {event.room}
    seen: {happiness: {to: 0.85, by: 0.2}}
