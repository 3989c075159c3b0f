events:
  Toast:
    at: Bar
    start: 3m
    every: 5m
    region: [Taproom, Snug]
    groups:
      - roles:
          host: {traits: {job: keeper}}
          drinkers: {traits: {job: guest}, count: 2..5}
        do:
          - {who: host, go_to: Taproom.middle}
          - {who: host, say: "This round is on the house!"}
          - {who: drinkers, sequence: [{go_to: host, keep_away: 2}, {hold: cup}, {face: host}]}
          - {who: drinkers, say: "Cheers!"}
          - {who: drinkers, feel: {happiness: {to: 0.9, by: 0.2}}}
          - {who: drinkers, wait: 5s, effect: sparkle}
