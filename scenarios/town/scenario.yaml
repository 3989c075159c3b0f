# A town where the three papers meet, and life goes on. No rule here names a
# person or a time for a plot: who steals, quarrels or falls in love follows
# from needs, moods and what people have been told, and differs with the seed.
format: 1
name: Town
map: ../../maps/town.tmx
clock: "07:58"

card:
  about: 62 people work, gossip, quarrel, court and steal. Nobody has written what will happen.
  watch:
    - Stories come up as headlines. Switch on the Director, and the camera goes to them.
  try:
    - Click a step of a story to go to its moment, and ask why.
    - After a theft, click someone and open Memory. Pick the theft to see who believes what, and who lied.

include:
  - people.yaml       # who lives here, and the scenarios that are placed on the map
  - days.yaml         # sleep, food and time off
  - money.yaml        # work, pay, rent and luck
  - company.yaml      # gossip, quarrels and making up
  - love.yaml
  - parties.yaml
  - crime.yaml        # theft, lies and the constable
  - accidents.yaml
  - newcomers.yaml    # who comes, and who leaves
  - stories.yaml      # what is worth telling of all this
  - checks.yaml       # the effects that `limbic lab town` measures

mind:
  vividness: 60       # what stirs people outlasts their small talk
  hearsay: 0.7
  news_threshold: 0.08
  distortion: 0.005
  # A town has more to remember than an office.
  w0: 0.003
  wplus: 0.003
  wmin: 0.0006
  event_weight: 0.0008

# Each person draws their own pace from a range, by the seed. That is their temperament.
needs:
  hunger: {fills_in: 5h..7h, start: 0.1..0.6, presses: {anger: 0.6}}
  tiredness: {fills_in: 16h..19h, start: 0.03..0.1}
  loneliness: {fills_in: 2h..12h, start: 0..0.6}
  boredom: {fills_in: 6h..48h, start: 0..0.9}
  temper: {fills_in: 16h..200h, start: 0..0.85, presses: {anger: 0.68}}
  shame: {fills_in: forever, presses: {sadness: 0.9}}
  scruples: {fills_in: forever, start: 0..1}

things:
  Square: {label: square, tags: public}
  Park: {label: park, tags: public}
  Cafe: {label: café, tags: public}
  Workshop: {label: workshop}
  Library: {label: library, tags: public, vars: {coins: 100000}}     # the town's purse
  School/Yard: {tags: public}
  door: {door: {key: latchkey}}
  latchkey: {sprite: key}
  bed: {vars: {sleeper: null}}
  loaf: {}
  stall: {vars: {coins: 0}}
  flowerbed: {seen: {happiness: {to: 0.65, by: 0.03}}}
  TownBoard:
    notes: {Park: {happiness: 0.7}, Library: {}, Fountain: {}}
  Hostel/A: {label: hostel's study}
  Hostel/B: {label: hostel's kitchen}
  Hostel/C: {label: dormitory}
  Hostel/D: {label: hostel's hall}
  Hostel/E: {label: common room}
  Hostel/F: {label: hostel's garden}
