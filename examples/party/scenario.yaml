# After the experiment in Park and others, "Generative Agents" (2023).
format: 1
name: Party
map: village.tmx
clock: "07:30"
include: [days.yaml, party.yaml, checks.yaml]

card:
  about: 25 villagers. Bella plans a party in her café for six tomorrow evening, and word gets round.
  watch:
    - Bella brings it up in her chats, until it is old news. The others pass it on now and then, at work and at home.
    - Just before the party, each who has heard decides whether to go, and says why not.
  try:
    - Click someone and open Memory, to see who told them.
    - Set passing_on to 0 in scenario.yaml and start again. Now only Bella spreads the word.

vars:
  passing_on: 0.25                      # the chance that someone brings up their news in a chat

needs:
  tiredness: {fills_in: 14h..20h, start: 0.03}

things:
  Cafe: {label: café}
  door: {door: true}

# The map deals out beds four to a home, and sends each household to several places of work.
x-villager: &villager
  owns: [{type: bed}, {type: workplace}]
  spawn: {owned: bed}
  vars: {answer: "", came: false, quiet_until: 0}
  personality: {resting: {happiness: 0.45..0.65}}

agents:
  Friend:
    <<: *villager
    names: [Ada, Bram, Cora, Dirk, Edie, Finn, Gwen, Hugo]
    sprite: [person1, person2, person3, person4, person5, person6, person7, person8]
    traits: {circle: friend}
    knows: {Bella: {acceptance: 0.8}}
  Neighbour:
    <<: *villager
    names: [Ines, Joel, Kit, Lena, Milo, Nell, Otto, Pia, Quin, Rosa, Sam, Tess]
    sprite: [person9, person10, person11, person12, person13, person14, person15, person16, person17, person19, person21, person22]
    traits: {circle: neighbour}
    knows: {Bella: {acceptance: 0.55}}
  Rival:                                # a household that has fallen out with her
    <<: *villager
    names: [Ugo, Vera, Walt, Yara]
    sprite: [person23, person25, person26, person27]
    traits: {circle: rival}
    knows: {Bella: {acceptance: 0.3}}
  Bella:
    <<: *villager
    owns: {type: bed}
    sprite: mother
    traits: {circle: host}
