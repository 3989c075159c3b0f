format: 1
name: Tavern
map: tavern.tmx
clock: "19:00"
include: [guests.yaml, gossip.yaml, toast.yaml, card.yaml]

agents:
  Keeper:
    spawn: Taproom
    sprite: shopkeeper
    traits: {job: keeper}
    doing: keeping the bar
    do:
      - go_to: Barrel
      - {wait: 4s, pose: use}
      - go_to: Bar
      - say: "Fresh ale!"
      - wait: 20s..30s
