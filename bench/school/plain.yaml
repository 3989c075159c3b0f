# The school with only what the state machines do too: no moods, alarms, cordon or stories.
# Each six people have a school and a fire of their own.
format: 1
repeat: {scenario: ../../scenarios/school, agents: 6}
stories:

events:
  Alarm:
  Cordon:
  Fire:
    heard:
    states:
      low: {seen: null, do: [{run: Burn, with: {rate: 1.5}}]}
      medium: {seen: null, impression: null}
      high: {seen: null, impression: null}
      out: {seen: null, heard: null}
    groups:
      - name: Roll call
        state: out
        roles:
          teacher: {traits: {vocation: teacher}}
          children: {traits: {age: child}, count: 1..8}
          parents: {traits: {relation: mother}, count: 0..8}
        do:
          - {who: teacher, say: "Is everyone here?"}
          - wait: 3s
          - who: children
            do:
              - face: teacher
              - say: ["Here!", "Present!", "That was so cool!"]
          - wait: 4s
          - {who: teacher, say: "That's {len(children)}. Well done, all."}
          - wait: forever

agents:
  Teacher:
    do:
      - {run: PutBack, with: {thing: Bucket}}
      - {run: PutBack, with: {thing: Towel}}
      - {run: PutBack, with: {thing: HallExtinguisher}}
      - {run: PutBack, with: {thing: Hose}}
      - go_to: Lesson
      - hold: chalk
      - face: Blackboard
      - {wait: 4s, pose: use}
      - face: Bench2
      - say: ["Seven eights are…?", "Who can spell 'necessary'?", "Page forty, please."]
      - {wait: 6s, pose: talk}
  Mother:
    do:
      - say: "Come on, we're late!"
      - go_to: Bench6
      - wait: 90s
      - say: "Time to go home."
      - go_to: Home
      - wait: 30s
  Son:
    do: [{follow: self.parent, for: 10s}]

trees:
  SitAt:
    do: [{go_to: seat}, {wait: 10s, pose: use}]
  LeadAwayFromSchool:
    - say: "This way. Stay close."
    - retry: forever
      do: {go_to: Yard.middle, pace: 1.2}
    - face: SchoolGate
    - wait: forever
  ManageCrowd:
    - retry: forever
      do: {go_to: SchoolGate, pace: 1.6}
    - repeat: forever
      do:
        - face: Yard.middle
        - say: ["Keep back, please!", "Nobody goes in.", "Stay in the yard."]
        - {wait: 9s, effect: stop}
