# A town where the three papers meet. It places the other scenarios on one map,
# each under a prefix, and adds only what happens between them. Inside a
# placement a name means its own first, so each shop has its own price.
format: 1
name: Town
map: ../../maps/town.tmx
clock: "07:58"

card:
  about: 62 people go to work, shop and gossip, and news spreads from mouth to mouth.
  watch:
    - Rook steals from a stall soon after 08:01, and the school catches fire at 08:03.
  try:
    - Click a line of the news, or a name below, to dive to that person. F follows them, and Home shows the whole town.
    - Run to 08:15, click someone on the map and open Memory. Pick a line under Most striking to see who told whom.

include:
  - people.yaml     # the townsfolk
  - rules.yaml      # what anyone does who is not at work in a placed scenario
  - checks.yaml     # the effects that `limbic lab town` measures

mind:
  vividness: 60     # what stirs people outlasts their small talk
  hearsay: 0.7
  # A town has more to remember than an office.
  w0: 0.003
  wplus: 0.003
  wmin: 0.0006
  event_weight: 0.0008

vars: {thefts: 0, school_shut_until: 0}

# Ranges give each person a pace of their own.
needs:
  hunger: {fills_in: 5h..7h, start: 0.1..0.6, presses: {anger: 0.62}}
  tiredness: {fills_in: 16h..19h, start: 0.03..0.1, presses: {sadness: 0.58}}

bonds:
  friend:
    forms: opinion(other).acceptance > 0.7 && len(bonds(self, "friend")) < 3
    ends: opinion(other).acceptance < 0.55
  foe: {forms: opinion(other).disgust > 0.8, ends: opinion(other).disgust < 0.6}
  kin: {}

# Someone in a placed scenario follows its rules or routine while it is `open`,
# and the town's rules on the way there and after hours.
x-resident: &resident
  spawn: {owned: bed}
  owns: {type: bed}
  knows: [Square, Park, Cafe, counter, stall, coffee_machine]
  items: latchkey
  vars: &pocket {job: null, coins: 12, paid_at: 0, snubs: 0, greetings: 0}
  personality:
    resting: {happiness: 0.42..0.62, acceptance: 0.45..0.6}
    soothe: 0.06..0.16
    sensitivity: 0.8..1.3
    trust: 0.7..1.2

x-shop: &shop
  scenario: ../shop
  open: world.hour >= 7.5 && world.hour < 18
  everyone: *resident

place:
  Office:
    scenario: ../office
    open: world.hour >= 8 && world.hour < 17
    everyone: {<<: *resident, vars: {<<: *pocket, job: Office/Workspace}}
    with:
      agents:                         # they start the day in bed
        {Ada: &abed {spawn: {owned: bed}}, Ben: *abed, Cleo: *abed, Dev: *abed, Eli: *abed, Fay: *abed, Gus: *abed, Hana: *abed, Manager: *abed}
      rules: {GrabAMeal: {satisfies: {hunger: 0.7}}, GrabASnack: {satisfies: {hunger: 0.2}}}
      events: {ScarySpeech: {start: 50m..70m}}

  School:
    scenario: ../school
    open: world.hour >= 7.5 && world.hour < 15 && world.time >= world.school_shut_until
    everyone: *resident
    with:
      agents: {Mother: {bonds: {kin: Son}}, Son: {bonds: {kin: Mother}}}
      events:
        Fire:
          start: 5m
          states:                     # afterwards everyone has an hour off
            out: {do: [{wait: 12s}, {set: {world.school_shut_until: world.time + 3600}}]}

  EastShop:
    <<: *shop
    with:
      vars: {price: 7, list_price: 7}
      agents: {Customer: , Iris: , Jonas: , Kiki: }      # the townsfolk come instead
      things: {Shop: {label: east shop}}

  WestShop:
    <<: *shop
    with:
      agents: {Customer: , Iris: , Jonas: , Kiki: , Shopkeeper: {sprite: person19}}
      things: {Shop: {label: west shop}}

# The hostel is the house of the evacuation, and as puzzling to a newcomer.
learning:
  WayOut: {goal: Hostel/F, within: Hostel/House}

things:
  Square: {label: square, tags: public}
  Park: {label: park, tags: public}
  Cafe: {label: café, tags: public}
  Workshop: {label: workshop}
  Library: {label: library, tags: public, vars: {coins: 100000}}     # the town pays everyone from here
  School/Yard: {tags: public}
  Hostel/A: {label: hostel's study}
  Hostel/B: {label: hostel's kitchen}
  Hostel/C: {label: dormitory}
  Hostel/D: {label: hostel's hall}
  Hostel/E: {label: common room}
  Hostel/F: {label: hostel's garden}
  door: {door: {key: latchkey}}
  latchkey: {sprite: key}
  loaf: {}
  stall: {vars: {coins: 10}}
  flowerbed: {seen: {happiness: {to: 0.7, by: 0.03}}}
  TownBoard:
    notes: {Park: {happiness: 0.7}, Library: {}, Fountain: {}}
