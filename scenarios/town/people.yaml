# Ranges in a personality give each person a value of their own.

x-townsperson: &townsperson
  spawn: {owned: bed}
  owns: {type: bed}
  knows: [Square, Park, Cafe, counter, stall, coffee_machine]
  items: latchkey
  vars: &purse {job: null, coins: 12, paid_at: 0, snubs: 0, greetings: 0, budget: 5, haggles: 0, asks: 0, bought: 0}
  personality:
    resting: {happiness: 0.42..0.62, acceptance: 0.45..0.6, anticipation: 0.45..0.6}
    soothe: 0.06..0.16
    sensitivity: 0.8..1.3
    trust: 0.7..1.2

agents:
  # They get up one after another, in a house that they do not know.
  Otto: &newcomer
    sprite: novice
    spawn: {owned: bed}
    owns: Hostel/Bed1
    traits: {trade: newcomer}
    items: latchkey
    vars: &luggage {job: null, coins: 12, paid_at: 0, snubs: 0, greetings: 0, rises: 0, first_way_out: null}
    knows: [Square]
  Priya: {<<: *newcomer, sprite: person26, owns: Hostel/Bed2, vars: {<<: *luggage, rises: 3m}}
  Ravi: {<<: *newcomer, sprite: person23, owns: Hostel/Bed3, vars: {<<: *luggage, rises: 6m}}

  Weaver:
    <<: *townsperson
    names: [Abe, Bea, Cal, Dot, Emil, Flo, Gil, Hattie, Ivo, June, Kofi, Lena, Milo, Nell, Omar, Pia]
    sprite: [person1, person2, person3, person4, person5, person6, person7, person8,
             person9, person10, person11, person12, person13, person14, person15, person16]
    traits: {trade: weaver, vocation: customer}
    owns: [{type: bed}, {type: workstation}]
    vars: {<<: *purse, job: Workshop}

  Trader:
    <<: *townsperson
    names: [Quinn, Rosa, Sami, Tess, Ugo, Vera]
    sprite: [person21, person23, person25, person26, person27, person30]
    traits: {trade: trader, vocation: customer}
    owns: [{type: bed}, {type: pitch}]
    vars: {<<: *purse, job: Square}

  Pensioner:
    <<: *townsperson
    names: [Walt, Xenia, Yusuf, Zelda, Arno, Bertha, Cyril, Dora, Edgar, Frida]
    sprite: [person17, person22, person29, person31]
    speed: 1.2
    traits: {trade: retired, vocation: customer}
    personality:                      # they love a story, and believe it
      resting: {acceptance: 0.55..0.65, happiness: 0.45..0.6}
      trust: 1.1..1.4

  Youngster:
    <<: *townsperson
    names: [Gigi, Hugo, Ines, Jo, Kit, Lulu]
    sprite: [person18, person20, person24, person28]
    speed: 2
    traits: {trade: idler}
    personality:
      resting: {happiness: 0.55..0.68, surprise: 0.5..0.6}
      soothe: 0.15..0.25
      sensitivity: 1.2..1.6

  Grump:
    <<: *townsperson
    names: [Mort, Norma]
    sprite: [person29, person22]
    bonds: {kin: [Mort, Norma]}
    traits: {trade: retired, vocation: customer}
    personality: {resting: {anger: 0.64, disgust: 0.56}, soothe: 0.2, trust: 0.4}

  Rook:
    <<: *townsperson
    sprite: person32
    traits: {trade: idler, vocation: customer, habit: thieving}

  Warden:
    <<: *townsperson
    sprite: warden
    spawn: Hostel/D
    traits: {trade: warden}
    personality: {expressive: true}
    vars: {<<: *purse, job: Hostel/D}
