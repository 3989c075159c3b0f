# The school fire of Zieliński, Napieralski, Daszuta and Szajerman. Nobody here
# knows what to do in a fire: the event does, and tells each of them according
# to the trait that is at their fore.
format: 1
name: School fire
map: ../../maps/school.tmx
clock: "08:00"

card:
  about: Nobody here knows what to do in a fire. The fire does, and tells each of them by their role.
  watch:
    - A bin catches fire at 08:00:28. The teacher tries water, then an extinguisher, then leads the way out.
    - The policeman keeps people out while the firefighter puts out the blaze.
  try:
    - Open Events to see the fire's states and, further down, who has been told to do what.
    - Afterwards, click the classroom's floor to see who now fears it.

include:
  - fire.yaml       # the events and their tables
  - actions.yaml    # the trees that the tables name
  - stories.yaml    # what is worth telling
  - checks.yaml     # what `limbic lab school` tests

# Everyone's first trait is at the fore until something primes another.
agents:
  Firefighter:
    sprite: firefighter
    spawn: FireChair
    traits: {age: adult, vocation: firefighter}
    owns: [StationExtinguisher]
    subscribes: [School]              # hears its news from anywhere
    doing: sitting at the desk
    do:
      - {run: PutBack, with: {thing: StationExtinguisher}}
      - {run: SitAt, with: {seat: FireChair}}

  Policeman:
    sprite: policeman
    spawn: PoliceChair
    traits: {age: adult, vocation: policeman}
    subscribes: [School]
    doing: sitting at the desk
    do: {run: SitAt, with: {seat: PoliceChair}}

  Teacher:
    sprite: teacher
    spawn: Lesson
    traits: {age: adult, vocation: teacher}
    doing: teaching
    do:
      - {run: PutBack, with: {thing: Bucket}}
      - {run: PutBack, with: {thing: Towel}}
      - {run: PutBack, with: {thing: HallExtinguisher}}
      - {run: PutBack, with: {thing: Hose}}
      - go_to: Lesson
      - hold: chalk
      - face: Blackboard
      - {wait: 4s, pose: use}
      - face: Bench2
      - fallback:
          - - check: opinion(Classroom).fear > 0.6 && self.fear > 0.55
            - say: ["I can still smell the smoke.", "Today: fire safety.", "Is that bin smoking?"]
          - say: ["Seven eights are…?", "Who can spell 'necessary'?", "Page forty, please."]
      - {wait: 6s, pose: talk}
      - soothe: 0.08

  Student:
    sprite: student
    spawn: Bench2
    traits: {age: child, vocation: student}
    vars: {leader: Teacher}
    doing: sitting at the school desk
    do: {run: SitAt, with: {seat: Bench2}}

  Mother:
    sprite: mother
    spawn: Home
    traits: {age: adult, relation: mother}
    vars: {child: Son}
    doing: taking her son to school
    do:
      - fallback:
          - [{check: self.fear > 0.6}, {say: "It's safe now. I think."}]
          - say: "Come on, we're late!"
      - go_to: Bench6
      - wait: 90s
      - soothe: 0.08
      - say: "Time to go home."
      - go_to: Home
      - wait: 30s

  Son:
    sprite: child
    spawn: Home
    traits: {age: child, relation: son}
    vars: {parent: Mother, leader: Mother}
    doing: following his mother
    do:
      - {follow: self.parent, for: 10s}
      - soothe: 0.08

# The first line that fits the occasion, and names a trait that the agent has, primes it.
priming:
  - {enter: School, primes: {vocation: [teacher, student]}}
  - {emergency: Fire, primes: {vocation: [firefighter, policeman]}}
  - {meet: self.child, primes: {relation: mother}}
  - {meet: self.parent, primes: {relation: son}}

things:
  Classroom: {label: classroom}
  SchoolHall: {label: school hall}
  Bathroom: {label: bathroom}
  FireStation: {label: fire station}
  PoliceStation: {label: police station}
  Street: {label: street}
  Yard: {label: yard}

trees:
  SitAt:
    params: [seat]
    do:
      - go_to: seat
      - {wait: 10s, pose: use}
      - soothe: 0.08

  PutBack:
    params: [thing]
    do:
      - fallback:
          - check: thing.at_home || thing.holder != nil
          - [{take: thing}, {drop: thing, at: home}]
          - check: true               # someone else has it
