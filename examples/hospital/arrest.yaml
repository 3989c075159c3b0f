# While the team cannot be cast, the Events tab says which role is missing. To see it:
#   limbic examples/hospital --at 2m5s --set agents.Porter.traits.job=visitor
events:
  Arrest:
    label: Cardiac arrest
    at: [Patient1, Patient2, Patient3]
    start: 2m
    every: 6m
    level: 5                          # above the everyday rules
    region: [Ward, Station, Store]
    vars: {shocked: false}
    states:
      arrest:
        effect: alert
        seen: {fear: {to: 0.8, by: 0.15}}
        news: "{event.at}'s heart has stopped"
        next: [{when: event.shocked, to: revived}, {after: 2m, to: too_late}]
      revived:
        seen: {fear: {to: 0.5, by: 0.15}, happiness: {to: 0.8, by: 0.1}}
        news: "{event.at} has a pulse again"
        do: {set: {world.revived: world.revived + 1}}
        next: [{after: 5s, to: end}]
      too_late:
        news: "The crash team did not reach {event.at} in time"
        do: {set: {world.missed: world.missed + 1}}
        next: [{after: 5s, to: end}]
    actions:
      - when: self == event.at
        state: arrest
        doing: in cardiac arrest
        do: {wait: forever}
      - traits: {job: nurse}          # whoever is not cast below
        state: arrest
        doing: standing by
        do: [{go_to: event.at, keep_away: 3}, {wait: forever}]
    groups:
      - name: Crash team
        state: arrest
        roles:
          doctor: {traits: {job: doctor}}
          nurse: {traits: {job: nurse}}
          porter: {traits: {job: porter}}
        do:
          - parallel:
              - who: nurse
                sequence: [{say: "No pulse!"}, {go_to: event.at, pace: 2}, {wait: 5s, pose: use}]
              - {who: doctor, go_to: event.at, pace: 2}
              - who: porter
                sequence:
                  - {take: Defibrillator, pace: 2}
                  - {go_to: event.at, pace: 2}
                  - drop: Defibrillator
          - {who: doctor, say: "Clear!"}
          - {who: doctor, wait: 3s, pose: use, effect: sparkle, aim: event.at}
          - set: {event.shocked: true}
