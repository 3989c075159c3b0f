x-local: &local
  knows: [agent, stall, chair, bench, bar, fountain]
  items: purse
  vars: {met: null, blames: null, questioned: false, reported: false}
  personality: {resting: {happiness: 0.5..0.7, acceptance: 0.5..0.6}}

# No two names start with the same letter.
agents:
  Trader:
    <<: *local
    names: [Finn, Clem, Bess, Lily, Vera, Otto]
    sprite: [person6, shopkeeper, person21, person25, person23, person17]
    traits: {trade: trader}
    owns: {type: pitch}
    spawn: {owned: pitch}
  Gus: {<<: *local, sprite: gus, traits: {trade: innkeeper}, owns: Taps, spawn: Taps}
  Shopper:
    <<: *local
    names: [Ada, Dev, Hana, Ivo, Jude]
    sprite: [ada, dev, hana, person11, person12]
    traits: {trade: shopper}
    spawn: FishRow
  Idler:
    <<: *local
    names: [Edith, Kit, Mort, Nell, Pia]
    sprite: [person19, person30, person26, person15, cleo]
    traits: {trade: shopper}
    spawn: Square
  Stroller:
    <<: *local
    names: [Rosa, Sam, Walt]
    sprite: [person10, person3, person22]
    traits: {trade: shopper}
    spawn: FlowerRow

things:
  purse: {}

rules:
  Sell:
    doing: minding the {pitch}
    when: self.trade == "trader"
    importance: 8
    work: 1
    playable: false
    with: {pitch: {type: pitch, own: true}}
    do:
      - go_to: pitch
      - fallback:
          - chance: 0.6
          - [{check: world.time > world.closing - 60}, {say: ["Closing soon!", "Last chance!"]}]
          - say: ["Best in town!", "Come and see!", "Two for a penny!", "Who'll buy?"]
      - {wait: 6s..12s, pose: use}

  Pour:
    doing: pouring ale
    when: self.trade == "innkeeper"
    importance: 10
    work: 1
    playable: false
    do: [{go_to: Taps}, {wait: 6s..12s, pose: use}]

  Shop:
    doing: shopping at the {stall}
    when: self.trade == "shopper"
    importance: 2
    playable: false
    with: {stall: stall}
    do:
      - go_to: stall
      - fallback: [{chance: 0.7}, {say: ["How much?", "That's dear!", "I'll take two.", "Just looking."]}]
      - {wait: 3s..6s, pose: use}
      - random: [{hold: bag}, {hold: parcel}]
      - wander: here

  Drink:
    doing: having a drink
    when: self.trade in ["shopper", "trader"] && self.thirst > 0.7
    importance: 3 * self.thirst
    satisfies: {thirst: 1}
    rest: 1
    playable: false
    with: {chair: {type: chair, reserve: true}}
    do: [{go_to: Bar}, {hold: cup}, {go_to: chair}, {wait: 10s..20s, pose: sit}]
    result: {happiness: {to: 0.8, by: 0.1}}

  Rest:
    doing: resting on a bench
    when: self.trade == "shopper"
    importance: 0.5
    rest: 1
    playable: false
    with: {bench: {type: bench, reserve: true}}
    do: [{go_to: bench}, {wait: 8s..16s, pose: sit}]

  Stroll:
    doing: looking round the market
    when: self.trade == "shopper"
    importance: 0.4
    rest: 0.5
    playable: false
    do: [{go_to: Fountain}, {wait: 3s..6s}]

  # Anyone who watches can learn who is whose friend.
  SeeAFriend:
    doing: catching up with a friend, {friend}
    when: len(bonds("friend")) > 0
    importance: 'self.loneliness * (self.trade == "shopper" ? 2.5 : 0.7) + (self.blames != nil ? 5 : 0)'
    satisfies: {loneliness: 0.6}
    playable: false
    with: {friend: {type: agent, reserve: true, when: friend in bonds("friend") && friend != self.met}}
    do: {run: Talk, with: {other: friend}}
    result: {happiness: {to: 0.75, by: 0.05}}

  Chat:
    doing: chatting with {other}
    when: self.trade != "constable"
    importance: 'self.loneliness + (self.blames != nil ? 8 : len(deeds("Steal")) > 0 ? 1.5 : 0.3)'
    satisfies: {loneliness: 0.3}
    playable: false
    with:
      other:
        type: agent
        reserve: true
        when: >-
          sees(other) && !other.walking && other != self.met && other.trade != "constable" && !(other in bonds("friend")) &&
          (self.trade == "shopper" || distance(other) < 3)
    do: {run: Talk, with: {other: other}}

trees:
  Talk:
    params: [other]
    do:
      - {timeout: 20s, do: {go_to: other}}
      - {who: other, face: actor}
      - set: {self.met: other, other.met: self}
      - fallback: [{run: Gossip, with: {listener: other}}, {say: ["Morning, {other}!", "Fine day for it.", "How's the family?"]}]
      - {wait: 4s, pose: talk}
      - who: other
        do:
          - fallback: [{run: Gossip, with: {listener: actor}}, {say: ["Well, well.", "Mustn't grumble.", "Is that so?"]}]
          - {wait: 4s, pose: talk}
