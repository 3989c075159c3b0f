rules:
  Gossip:
    doing: gossiping with {friend}
    importance: 0.3
    with:
      story: {type: event, tags: [Quarrel]}
      friend: {type: agent, traits: {job: guest}}
    do: [{tell: friend, about: story}, {say: "Have you heard?"}, {wait: 5s, pose: talk}]
