agents:
  Guard:
    spawn: Post1
    sprite: guard
    traits: {role: guard}
    items: [keyring]
    sight: {range: 12, cone: 90}
    doing: on patrol
    do:
      reactive_fallback:                # he breaks off his round the moment he sees a thief
        - - check: Key.carrier != nil && Key.carrier != self && sees(Key.carrier)
          - {trigger: Arrest, with: {thief: Key.carrier}}
        - - {run: Watch, with: {post: Post3, view: Gate}}
          - {run: Watch, with: {post: Post4, view: Hatch}}
          - set: {self.hunger: 0}       # he has had a bite in the canteen
          - {run: Watch, with: {post: Post3, view: Gate}}
          - {run: Watch, with: {post: Post1, view: Post2}}

trees:
  Watch:
    params: [post, view]
    do:
      - go_to: post
      - face: view
      - wait: 3s..10s
      - fallback:                       # he lets out whoever has served their time
          - check: '!any(things("cell_door"), it.locked && it.opens_at < world.time)'
          - - unlock: best(filter(things("cell_door"), it.locked), -it.opens_at)
            - say: "Out you come, and behave."
      - fallback:                       # and locks the gate if he finds it open
          - check: Gate.locked || !sees(Gate)
          - [{say: "Who left the gate open?"}, {take: Key}, {lock: Gate}, {drop: Key, at: home}]

events:
  Arrest:
    level: 2
    region: everywhere
    vars: {door: ""}
    groups:
      - roles: {officer: {traits: {role: guard}}, thief: {traits: {role: prisoner}}}
        do:
          - {who: thief, set: {event.door: owned("cell_door")}}
          - {who: officer, say: "Halt, {thief}! Drop that key!"}
          - {who: officer, take: Key, pace: 2}
          - {who: thief, say: ["I was only polishing it.", "What key?", "It followed me."]}
          - {needs: 1, parallel: [{who: thief, go_to: owned("bunk")}, {who: officer, follow: thief}]}
          - {who: officer, lock: event.door}
          - set: {event.door.opens_at: world.time + 60}
          - {who: officer, drop: Key, at: home}
