x-vars: &vars
  coins: 12
  wage: 9             # a day's pay, besides what is earned
  job: null
  bed: null
  sweetheart: null
  # The rest are the rules' own notes.
  earned: 0
  paid_at: -86400
  rent_at: -86400
  stole_at: -86400
  reported: 0
  questioned: 0
  jailed_until: 0
  snubbed_at: -86400
  snubs: 0
  budget: 5
  haggles: 0
  asks: 0
  bought: 0

# Ranges in a personality give each person a value of their own.
x-resident: &resident
  spawn: {owned: bed}
  owns: {type: bed}
  knows: [Square, Park, Cafe, counter, stall, coffee_machine, Constable]
  items: latchkey
  vars: *vars
  personality:
    resting: {happiness: 0.36..0.6, acceptance: 0.45..0.6, anticipation: 0.45..0.6}
    soothe: 0.06..0.16
    sensitivity: 0.8..1.3
    trust: 0.7..1.2

agents:
  Weaver:
    <<: *resident
    names: [Abe, Bea, Cal, Dot, Emil, Flo, Gil, Hattie, Ivo, June, Kofi, Lena, Milo, Nell, Omar, Pia]
    sprite: [person1, person2, person3, person4, person5, person6, person7, person8,
             person9, person10, person11, person12, person13, person14, person15, person16]
    traits: {trade: weaver, vocation: customer, age: adult}
    owns: [{type: bed}, {type: workstation}]
    vars: {<<: *vars, job: Workshop, wage: 0}

  Trader:
    <<: *resident
    names: [Quinn, Rosa, Sami, Tess, Ugo, Vera]
    sprite: [person21, person23, person25, person26, person27, person30]
    traits: {trade: trader, vocation: customer, age: adult}
    owns: [{type: bed}, {type: pitch}]
    vars: {<<: *vars, job: Square, wage: 0}

  Pensioner:
    <<: *resident
    names: [Walt, Xenia, Yusuf, Zelda, Arno, Bertha, Cyril, Dora, Edgar]
    sprite: [person17, person22, person29, person31]
    speed: 1.2
    traits: {trade: retired, vocation: customer, age: old}
    personality:                      # they love a story, and believe it
      resting: {acceptance: 0.55..0.65, happiness: 0.38..0.6}
      trust: 1.1..1.4

  Warden:
    <<: *resident
    sprite: warden
    spawn: Hostel/D
    traits: {trade: warden, age: adult}
    personality: {expressive: true}

  # They get up one after another, in a house that they do not know. They must claim
  # their beds before the others here are dealt them.
  Otto: &guest
    <<: *resident
    sprite: novice
    owns: Hostel/Bed1
    traits: {trade: newcomer, age: adult}
    knows: [Square, Constable]
    vars: &luggage {<<: *vars, wage: 6, rises: 0, first_way_out: null}
  Priya: {<<: *guest, sprite: person26, owns: Hostel/Bed2, vars: {<<: *luggage, rises: 3m}}
  Ravi: {<<: *guest, sprite: person23, owns: Hostel/Bed3, vars: {<<: *luggage, rises: 6m}}

  Youngster:
    <<: *resident
    names: [Gigi, Hugo, Ines, Jo, Kit, Lulu]
    sprite: [person18, person20, person24, person28]
    speed: 2
    traits: {trade: idler, age: child}
    vars: {<<: *vars, wage: 5}
    personality:
      resting: {happiness: 0.52..0.68, surprise: 0.5..0.6}
      soothe: 0.15..0.25
      sensitivity: 1.2..1.6

  Grump:
    <<: *resident
    names: [Mort, Norma]
    sprite: [person29, person22]
    bonds: {kin: [Mort, Norma]}
    traits: {trade: retired, vocation: customer, age: old}
    personality: {resting: {anger: 0.6, sadness: 0.56}, soothe: 0.2, trust: 0.4}

  Rook:
    <<: *resident
    sprite: person32
    traits: {trade: idler, vocation: customer, age: adult}
    vars: {<<: *vars, coins: 0, wage: 5, hunger: 0.8, scruples: 0.1}

  Constable:
    <<: *resident
    sprite: guard
    speed: 1.9
    traits: {trade: constable, age: adult}
    knows: [Square, Park, Cafe, stall, School/PoliceStation]
    vars: {<<: *vars, wage: 11, closed: 0, scruples: 1}

  # Nobody yet: see newcomers.yaml.
  Stranger:
    count: 0
    names: [Alma, Boris, Celia, Dario, Effie, Finn, Greta, Hamid, Isla, Joel, Kaya, Linus]
    sprite: [person25, person27, person30, person21, person26, person23]
    traits: {trade: idler, age: adult}
    knows: [Square, stall, Constable]
    items: latchkey
    vars: {<<: *vars, coins: 6, wage: 6}

# The other scenarios, each under a prefix. Their people follow those while they
# are `open`, and the town's rules on the way there and after hours.
x-shop: &shop
  scenario: ../shop
  open: world.hour >= 7.5 && world.hour < 18
  everyone: {<<: *resident, traits: {age: adult}}

place:
  Office:
    scenario: ../office
    open: world.hour >= 8 && world.hour < 17
    everyone: {<<: *resident, traits: {age: adult}, vars: {<<: *vars, job: Office/Workspace}}
    with:
      agents:                         # they start the day in bed
        {Ada: &abed {spawn: {owned: bed}}, Ben: *abed, Cleo: *abed, Dev: *abed, Eli: *abed, Fay: *abed, Gus: *abed, Hana: *abed, Manager: *abed}
      rules: {GrabAMeal: {satisfies: {hunger: 0.7}}, GrabASnack: {satisfies: {hunger: 0.2}}}
      events: {ScarySpeech: {start: 50m..70m}}
      stories: {TheSpeech: , NervousLaugh: , NoHardFeelings: }     # too common to be news in a town

  School:
    scenario: ../school
    open: world.hour >= 7.5 && world.hour < 15 && world.time >= world.school_shut_until
    everyone: *resident
    with:
      agents: {Mother: {bonds: {kin: Son}}, Son: {bonds: {kin: Mother}}}
      events:
        Fire:
          start: forever              # it needs a cause: see accidents.yaml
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
