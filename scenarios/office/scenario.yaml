# The office of Rogalski and Szajerman: eight workers and their manager, who
# start the day knowing nothing. Save any of these files while the window is
# open and the change shows at once; everyone keeps their mind.
format: 1
name: Office
map: ../../maps/office.tmx
clock: "09:00"

card:
  about: Eight workers and their manager start the day knowing nothing, and choose what to do by how they feel.
  watch:
    - A phone rings, and its owner hurries back to the desk.
    - Before 09:10 the manager calls everyone to a scary speech. 16× gets you there sooner.
  try:
    - Click someone, drag their anger to the top, and see what they do next.
    - After the speech, open a worker's Memory tab. The manager has turned teal, for fear.
  hints:
    - Now reach in. Take Move, at the right, and drag someone to another room.
    - Ready for a game? Open Market, above, and solve a theft that nobody scripted.

include:
  - rules.yaml      # what people can choose to do
  - events.yaml     # what happens to them
  - stories.yaml    # what is worth telling
  - checks.yaml     # the paper's findings, for `limbic lab office`

mind:
  model: tuned      # or paper, for the model read literally

# Tallies for `limbic run`.
vars: {pages: 0, jams: 0, calls_taken: 0, calls_missed: 0, speeches: 0}

# Shared by all agents below; a key that starts with x- only holds an anchor.
x-worker: &worker
  traits: {vocation: accountant, rank: worker}
  vars: {calls: 0, missed: 0}
x-seller: &seller
  <<: *worker
  traits: {vocation: sales, rank: worker}

# Desks 1 and 2 are by the hall. Desks 7 and 8 are at the back, far from everything.
agents:
  Ada:  {<<: *worker, sprite: ada,  spawn: Chair1,   owns: [Desk1, Chair1, Phone1], mood: {anticipation: 0.62}}
  Ben:  {<<: *seller, sprite: ben,  spawn: Chair2,   owns: [Desk2, Chair2, Phone2], mood: {anger: 0.7}}
  Cleo: {<<: *worker, sprite: cleo, spawn: Chair3,   owns: [Desk3, Chair3, Phone3], mood: {happiness: 0.7}}
  Dev:  {<<: *seller, sprite: dev,  spawn: Chair4,   owns: [Desk4, Chair4, Phone4], mood: {surprise: 0.65}}
  Eli:  {<<: *worker, sprite: eli,  spawn: Chair5,   owns: [Desk5, Chair5, Phone5], mood: {sadness: 0.65}}
  Fay:  {<<: *seller, sprite: fay,  spawn: Chair6,   owns: [Desk6, Chair6, Phone6], mood: {acceptance: 0.68}}
  Gus:  {<<: *worker, sprite: gus,  spawn: Chair7,   owns: [Desk7, Chair7, Phone7]}
  Hana: {<<: *seller, sprite: hana, spawn: Chair8,   owns: [Desk8, Chair8, Phone8], mood: {surprise: 0.6}}
  Manager:
    <<: *worker
    traits: {vocation: manager, rank: manager}
    sprite: manager
    spawn: Chair9
    owns: [Desk9, Chair9, Phone9]

things:
  # How the rooms read in a sentence.
  Workspace: {label: workspace}
  Kitchen: {label: kitchen}
  Facilities: {label: facilities room}
  ManagerRoom: {label: manager's room}
  MeetingRoom: {label: meeting room}
  Hall: {label: hall}

  # Whoever reads the board learns where these are, and some of the writer's opinion.
  NoticeBoard:
    notes:
      VendingMachine: {happiness: 0.75}
      CoffeeMachine: {anticipation: 0.7}
      Sofa1: {acceptance: 0.7}
      BackPrinter: {}
      Whiteboard: {}
