events:
  Party:
    at: Cafe
    lasts: 3h
    effect: notes
    news: Bella's party begins.

rules:
  PlanAParty:
    doing: planning a party
    when: self == Bella && self.answer == ""
    importance: 1000000
    noticed: 0
    do:
      - {plan: Party, in: (42 - world.hour) * 3600, at: Cafe}     # at six tomorrow evening
      - set: {self.answer: '"yes"'}
      - say: "I'll throw a party tomorrow!"
      - wait: 5s

  # Each decides once, from half an hour before. The first reason that holds keeps them away.
  MakeUpMind:
    doing: deciding about the party
    when: self.answer == "" && expects("Party") != nil && expects("Party").time - world.time < 1800
    importance: 1000
    noticed: 0
    do:
      - check: expects("Party") != nil      # it may have ended since the rule was chosen
      - fallback:
          - - check: opinion(expects("Party").actor).acceptance < 0.45
            - set: {self.answer: '"dislike"'}
            - say: "A party of hers? No, thank you."
          - [{check: self.sadness > 0.55}, {set: {self.answer: '"mood"'}}, {say: "I'm in no mood for a party."}]
          - [{check: self.tiredness > 0.75}, {set: {self.answer: '"tired"'}}, {say: "I'm too tired for a party."}]
          - [{chance: 0.25}, {set: {self.answer: '"busy"'}}, {say: "A pity. I have things to do tonight."}]
          - [{set: {self.answer: '"yes"'}}, {say: "I'm going to that party!"}]
      - wait: 5s

  Celebrate:
    doing: enjoying the party
    when: self.answer == "yes" && expects("Party") != nil && happening("Party")
    importance: 1000
    noticed: 0
    do:
      - check: expects("Party") != nil
      - wander: expects("Party").room
      - set: {self.came: true}
      - hold: cup
      - say: ["Cheers!", "What a spread!", "Play that one again!", "Here's to us!"]
      - {wait: 2m..6m, pose: talk}
    result: {happiness: {to: 0.85, by: 0.05}}
