agents:
  Constable:
    sprite: policeman
    traits: {trade: constable}
    spawn: Post
    speed: 3
    sight: {range: 8}
    knows: [agent]

rules:

  # ---- What a player can do, besides asking and telling ----------------------

  AskAboutFriends:
    doing: asking who {person}'s friends are
    offer: “Who are your friends?”
    when: self.trade == "constable"
    prompted: true
    playable: true
    level: 2
    with: {person: {type: agent, reserve: true}}
    do:
      - go_to: person
      - say: Who are your friends, {person}?
      - wait: 1.5s
      - who: person
        do:
          - face: actor
          - fallback:
              - [{check: len(bonds("friend")) == 0}, {say: I keep myself to myself.}]
              - say: I'm friends with {bonds("friend")}.
          - {wait: 4s, pose: talk}

  Arrest:
    doing: arresting {suspect}
    offer: Arrest {suspect}
    told: "{actor} arrested {suspect}!"
    when: self.trade == "constable" && memory_of("Steal") != nil && world.arrested == nil && world.time < world.closing
    refusal: You have one arrest, after you hear of a theft and before the market closes.
    prompted: true
    playable: true
    level: 2
    with: {suspect: {type: agent, reserve: true}}
    do:
      - confirm: Arrest {suspect}? You have only one arrest.
      - {run: Collar, with: {suspect: suspect}}
    seen: {surprise: {to: 0.9, by: 0.3}}

  # ---- Left alone, he asks everyone, and goes by the weight of what he hears --

  Patrol:
    doing: walking the beat
    when: self.trade == "constable"
    playable: false
    do:
      - {wait: 20s, until: memory_of("Steal") != nil}
      - random: [{wander: FishRow}, {wander: Square}, {wander: FlowerRow}, {wander: Tavern}, {wander: Garden}]

  Question:
    doing: questioning {witness}
    when: self.trade == "constable" && memory_of("Steal") != nil && world.arrested == nil
    importance: 1000
    playable: false
    level: 1
    with: {witness: {type: agent, reserve: true, when: '!witness.questioned && sees(witness)', best: -distance(witness)}}
    do:
      - go_to: witness
      - {who: witness, face: actor}
      - fallback: [{ask: witness, about: Steal}, {wait: 0s}]
      - set: {witness.questioned: true}
      - {wait: 5s, pose: talk}
      - {wait: 4s, effect: question}

  CloseTheCase:
    doing: arresting {suspect}
    told: "{actor} arrested {suspect}!"
    when: >-
      self.trade == "constable" && world.arrested == nil && world.time < world.closing &&
      (world.time > world.closing - 90 || all(agents(), it == self || it.questioned))
    importance: 100000
    playable: false
    level: 2
    with: {suspect: {type: agent, reserve: true, when: suspect == memory_of("Steal")?.actor}}
    do: {run: Collar, with: {suspect: suspect}}
    seen: {surprise: {to: 0.9, by: 0.3}}

trees:
  Collar:
    params: [suspect]
    do:
      - go_to: suspect
      - say: "{suspect}, turn out your pockets."
      - {wait: 3s, effect: stop}
      - set: {world.arrested: suspect}
      - who: suspect
        fallback:
          - [{check: self == world.thief}, {say: I only meant to borrow it!}, {give: purse, to: actor}]
          - [{say: But I've done nothing!}, {feel: {anger: {to: 1, by: 0.4}}}]
      - wait: 4s
