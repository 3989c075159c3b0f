# What people do in a fire. Each tree goes on until the event's state changes and
# halts it; whoever is halted drops what they carry.

trees:
  Burn:
    params: [rate]
    do:
      - repeat: forever
        do:
          - wait: 1s
          - set: {event.heat: "min(event.heat + rate * event.growth, 120)"}

  # Goes as close as the flames allow, and takes some heat away.
  Attack:
    params: [cooling]
    do:
      - run: GetClose
      - set: {event.heat: event.heat - cooling}

  GetClose:
    retry: forever
    do:
      - go_to: event.at
        keep_away: 1 + floor(event.heat / 30)
        pace: 1.6

  PourWater:
    - say: "Stay back, children!"
    - reserve: Bucket
      do:
        - {take: Bucket, pace: 1.6}
        - repeat: forever
          do:
            - {go_to: Tap, pace: 1.6}
            - {wait: 1.5s, pose: use}
            - run: GetClose
            - {wait: 1s, effect: splash, aim: event.at}
            - set: {event.heat: event.heat - 6}

  Smother:
    - fallback:
        - - check: owned("extinguisher") != nil     # brought along, for later
          - {take: owned("extinguisher"), pace: 1.6}
          - run: GetClose
          - drop: owned("extinguisher")
        - - check: inside(School)
          - reserve: Towel
            do: [{take: Towel, pace: 1.6}, {run: Beat}]
        - check: true
    - run: Beat                       # with a coat

  Beat:
    repeat: forever
    do:
      - {run: Attack, with: {cooling: 0.2}}
      - {wait: 1s, pose: use, effect: flap, aim: event.at}

  # There are only two extinguishers, so people take turns to pick one.
  ExtinguishFire:
    params: [turn]
    do:
      - wait: turn / 2
      - fallback:
          - reserve: nearest("extinguisher")
            as: extinguisher
            do:
              - {take: extinguisher, pace: 1.6}
              - repeat: forever
                do:
                  - {run: Attack, with: {cooling: 0.6}}
                  - {wait: 1s, effect: foam, aim: event.at}
          - run: Beat

  FightFire:
    - say: "Everybody out! Now!"
    - fallback:
        - reserve: Hose
          do:
            - retry: forever
              do: {take: Hose, pace: 1.6}
            - repeat: forever
              do:
                - {run: Attack, with: {cooling: 4.5}}
                - {wait: 1s, effect: water, aim: event.at}
        - run: Beat                   # another firefighter has the hose

  StareAtFire:
    - say: ["Whoa!", "Fire! Fire!", "Is that for science?"]
    - {go_to: event.at, keep_away: 4}
    - wait: forever

  LeadAwayFromSchool:
    - fallback:
        - [{check: self.fear > 0.8}, {say: "Run! Stay with me!"}]
        - say: "This way. Stay close."
    - retry: forever
      do: {go_to: Yard.middle, pace: 1.2}
    - face: SchoolGate
    - wait: forever

  FollowLeader:
    - fallback:
        - follow: self.leader
          pace: 1.5
          until: '!inside(School) && !inside(self.leader, School) && !self.leader.walking'
        - go_to: Yard.middle             # with nobody to follow
    - wait: forever

  ManageCrowd:
    - retry: forever
      do: {go_to: SchoolGate, pace: 1.6}
    - trigger: Cordon
    - repeat: forever
      do:
        - face: Yard.middle
        - say: ["Keep back, please!", "Nobody goes in.", "Stay in the yard."]
        - {wait: 9s, effect: stop}
