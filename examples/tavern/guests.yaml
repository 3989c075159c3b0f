agents:
  Guest: {count: 4, spawn: Taproom, traits: {job: guest}, knows: [bar, seat, dartboard]}
  Grump: {spawn: Snug, traits: {job: guest}, knows: [bar, seat], personality: {resting: {anger: 0.8}}}

rules:
  Drink:
    doing: having a drink
    prefers: {sadness: 0.6}
    with: {bar: bar, seat: {type: seat, reserve: true}}
    do: [{go_to: bar}, {hold: cup}, {go_to: seat}, {wait: 15s..25s}]
    result: {happiness: {to: 0.8, by: 0.1}}
  Darts:
    doing: playing darts
    prefers: {happiness: 0.65}
    with: {board: {type: dartboard, reserve: true}}
    do: [{go_to: board}, {wait: 10s, pose: use}]
    result: {sadness: {to: 0.7, by: 0.15}}
  Quarrel:
    doing: quarrelling with {other}
    prefers: {anger: 0.85}
    when: self.anger > 0.65
    with: {other: {type: agent, traits: {job: guest}}}
    do: [{go_to: other}, {say: "That is my seat!"}, {wait: 4s, pose: talk, effect: grumble}]
    result: {anger: {to: 0.5, by: 0.2}}
    seen: {disgust: {to: 0.9, by: 0.05}}
    reputation: {disgust: {to: 0.9, by: 0.2}}
