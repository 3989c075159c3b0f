# Pay comes out of the town's purse, and rent goes back in. In between it runs out for some.

vars: {poor: 2}      # with fewer coins than this, people worry and may steal

x-working: &working self.job != nil && world.hour >= 8 && world.hour < 17 && (world.hour < 12 || world.hour >= 13)

rules:
  GoToWork:
    doing: going to work
    when: self.job != nil && world.hour >= 7.9 && world.hour < 16.8 && !inside(self.job) && (world.hour < 12 || world.hour >= 13)
    importance: 12
    work: 0.3
    do: {go_to: self.job, pace: 1.15}

  Weave:
    doing: weaving
    when: *working
    importance: 8 - 6 * self.boredom
    work: 1
    with: {bench: {type: workstation, own: true, impact: 0}}
    do: [{go_to: bench}, {repeat: 5, do: [{wait: 1m, pose: use}, {set: {self.earned: self.earned + 0.033}}]}]

  SellWares:
    doing: selling wares
    when: *working
    importance: 8
    work: 1
    with: {pitch: {type: pitch, own: true, impact: 0}}
    do: [{go_to: pitch}, {say: ["Fresh today!", "Still warm!", "Best in town!"]}, {wait: 2m..5m}]

  CountTheTakings:
    doing: counting the takings of the {stall}
    when: self.trade == "trader"
    importance: 4
    with: {stall: {type: stall, impact: 0, when: 'stall.coins >= 3 && distance(stall, owned("pitch")) < 3'}}
    do: [{give: {coins: stall.coins}, from: stall}, {wait: 5s, pose: use}]

  CollectPay:
    doing: collecting their pay
    when: world.hour >= 16 && world.hour < 21 && world.time > self.paid_at + 12 * 3600 && self.wage + self.earned >= 1
    importance: 3
    do:
      - {give: {coins: self.wage + floor(self.earned)}, from: Library}
      - set: {self.paid_at: world.time, self.earned: 0}
      - {wait: 4s, pose: use}
    result: {happiness: {to: 0.56, by: 0.05}}

  # The better off pay more, so that nobody's purse grows for ever.
  PayRent:
    doing: paying the rent
    when: self.age != "child" && self.coins >= 1 && world.hour >= 9 && world.hour < 21 && world.time > self.rent_at + 23 * 3600
    importance: 1
    do:
      - {give: {coins: 'min(self.coins, 1 + floor(self.coins / 5))'}, to: Library}
      - set: {self.rent_at: world.time}
      - {wait: 4s, pose: use}

  Worry:
    doing: counting their last coins
    when: self.coins < world.poor && self.sadness < 0.56
    importance: 0.2
    do: [{hold: purse}, {wait: 20s, effect: sweat}, {feel: {sadness: {to: 0.75, by: 0.15}}}]

  Beg:
    doing: asking {other} for a coin
    told: "{actor} had to beg from {other}."
    when: self.coins < 1 && len(items(self, "loaf")) == 0
    importance: 4 * (self.hunger - 0.8) * self.scruples
    with: {other: {type: agent, reserve: true, when: sees(other) && other.coins > 3 && other.age != "child"}}
    do:
      - {run: Meet, with: {other: other}}
      - say: "Could you spare something, {other}?"
      - wait: 4s
      - who: other
        fallback:
          - [{chance: opinion(actor).acceptance * other.scruples + 0.2, asks: "Spare two coins?"}, {give: {coins: 2}, to: actor}, {say: "Here. Get something to eat."}]
          - [{say: "Earn your own."}, {who: actor, do: [{feel: {disgust: {to: 1, by: 0.1}}, about: other}, {wait: 10m}]}, {check: false}]
      - {feel: {acceptance: {to: 1, by: 0.25}}, about: other}
      - wait: 4s
    seen: {sadness: {to: 0.7, by: 0.1}}

  # It succeeds when the one who starts it wins.
  PlayDice:
    doing: playing dice with {other}
    told: "{actor} cleaned {other} out at dice!"
    when: self.age != "child" && self.coins >= 4
    importance: 0.3 * (self.boredom - 0.5 - self.scruples / 2)
    with: {other: {type: agent, reserve: true, when: sees(other) && other.age != "child" && other.coins >= 4 && other.scruples < 0.7}}
    do:
      - {run: Meet, with: {other: other}}
      - say: "Feeling lucky, {other}?"
      - {wait: 1m, pose: use}
      - set: {self.boredom: 0, other.boredom: 0}
      - random:
          - [{who: other, run: Lose, with: {winner: actor}}, {run: Win}]
          - [{run: Lose, with: {winner: other}}, {who: other, run: Win}, {check: false}]
    seen: {surprise: {to: 0.8, by: 0.12}}

trees:
  Win: [{say: "Sixes!"}, {feel: {happiness: {to: 0.9, by: 0.2}}}, {wait: 4s, effect: sparkle}]
  Lose:
    params: [winner]
    do:
      - {give: {coins: 'min(self.coins, 8)'}, to: winner}
      - set: {self.temper: self.temper + 0.3}
      - feel: {sadness: {to: 0.9, by: 0.2}}
