# The evacuation of Shihab and Chalabi. A mentor learns the way out of a house by
# Q-learning. A novice then learns it too, from nothing but the mentor's face.
# Name another map, its goal and its start, and they learn that house. (The
# lodger knows this one by name, so leave him out.)
format: 1
name: Evacuation
map: ../../maps/evacuation.tmx
clock: "18:00"

card:
  about: A mentor learns the way out of a house. A novice then learns it from the mentor's face alone.
  watch:
    - The arrows on the doors grow as the mentor learns.
    - The mentor smiles or scowls at each door that the novice takes, and the novice's way out gets shorter.
  try:
    - Click the lodger. From 18:00:40 the smoke takes him from anxious to afraid to angry.

include: [lodger.yaml, checks.yaml]

# The rooms and their doors come from the map.
learning:
  WayOut:
    goal: F
    rewards: {F: 100}
    discount: 0.8

vars:
  start: C                # where each of the novice's attempts begins
  trained: false

agents:
  Mentor:
    sprite: mentor
    spawn: C
    traits: {role: mentor}
    personality:
      expressive: true                # with false, the novice has nothing to go by
      sensitivity: 0.1
    doing: teaching the way out
    do:
      - fallback: [{check: world.trained}, {run: Train}]
      - {follow: Novice, pace: 1.7}

  Novice:
    sprite: novice
    spawn: C
    traits: {role: novice}
    personality: {sensitivity: {fear: 0.3}}
    doing: looking for the way out
    do:
      - {wait: forever, until: world.trained}
      - {go_to: world.start, pace: 1.5}
      - {wait: 8s, until: distance(Mentor) < 3}
      - say: 'Attempt {attempts("WayOut") + 1}.'
      - wait: 2s
      - while: '!arrived("WayOut")'
        do:
          - {try: WayOut, pace: 1.2}
          - {wait: 6s, until: sees(Mentor) && distance(Mentor) < 4}
          - fallback: [{read_face: WayOut}, {wait: 0s}]
          - wait: 1.5s
      - say: 'Out in {moves("WayOut")} moves!'
      - feel: {happiness: {to: 0.75, by: 0.08}}
      - wait: 3s
      - soothe: 0.25

trees:
  Train:
    - say: "First, let me learn this house."
    # Two episodes on foot…
    - repeat: 2
      do:
        - {go_to: world.start, pace: 1.8}
        - while: '!arrived("WayOut")'
          do: {explore: WayOut, pace: 1.8}
    # …and the rest in the head.
    - say: "Let me think that through."
    - while: '!learned("WayOut")'
      do: [{rehearse: WayOut}, {wait: 1s, effect: question}]
    - say: "I have it. Your turn!"
    - {go_to: Novice, pace: 1.8}
    - set: {world.trained: true}
