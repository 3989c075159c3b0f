events:
  Arrival:
    label: Bring a stranger
    at: [NorthStreet1, SouthRoad6]
    start: 2h..10h
    every: 10h..30h
    lasts: 1s
    do:
      - check: world.hour >= 6 && world.hour < 20 && any(things("bed"), !it.owner?.present && !it.sleeper?.present)
      - make: Stranger

# The hostel is the house of the evacuation, and as puzzling to a newcomer.
learning:
  WayOut: {goal: Hostel/F, within: Hostel/House}

rules:

  # ---- Leaving -------------------------------------------------------------

  LeaveTown:
    doing: leaving town
    told: "{actor} left town for good!"
    when: self.shame > 0.9 && self.age != "child" && !self.sweetheart?.present && self.trade in ["weaver", "idler", "retired", "newcomer"]
    importance: 0.1
    level: 1
    do: [{hold: bag}, {say: "I know when I'm not wanted."}, {go_to: Square}, {wait: 10s}, {tag: leaving}]
    seen: {sadness: {to: 0.8, by: 0.2}}

  Vanish:
    doing: walking out of town
    when: has(self, "leaving")
    importance: 1000000
    level: 3
    do: [{hold: bag}, {go_to: SouthRoad6}, {while: 'len(items(self)) > 0', do: {remove: 'best(items(self), 0)'}}, {remove: self}]

  # ---- Finding the way out of the hostel -----------------------------------

  LearnTheHouse:
    doing: going over the hostel's plan
    when: self.trade == "warden" && !learned("WayOut")
    importance: 1000
    do: {while: '!learned("WayOut")', do: {rehearse: WayOut}}

  MindTheHostel:
    doing: minding the hostel
    when: self.trade == "warden" && inside("Hostel/House") && any(agents("Hostel/House"), it.trade == "newcomer" && it.first_way_out == nil)
    importance: 100
    work: 0.5
    do: [{go_to: Hostel/C}, {wait: 3s}]

  LieIn:
    doing: having a lie-in
    when: world.time < (self.rises ?? 0)
    importance: 100000
    level: 1
    do: {wait: self.rises - world.time, pose: lie, effect: zzz}

  SeeAGuestOut:
    doing: seeing {guest} out
    when: learned("WayOut")
    importance: 5000
    level: 1
    with: {guest: {traits: {trade: newcomer}, when: 'guest.rule == "FindTheWayOut" && inside(guest, "Hostel/House")'}}
    do: {follow: guest, pace: 1.4, until: '!inside(guest, "Hostel/House")'}

  FindTheWayOut:
    doing: looking for the way out
    when: inside("Hostel/House") && self.trade == "newcomer" && self.first_way_out == nil && world.time >= self.rises
    importance: 1000000
    level: 1
    do:
      - {wait: 8s, effect: question}
      - while: '!arrived("WayOut")'
        do:
          - try: WayOut
          - wait: 3s
          - fallback: [{read_face: WayOut}, {wait: 0s}]
      - set: {self.first_way_out: moves("WayOut")}
      - say: "Fresh air at last!"
    result: {happiness: {to: 0.7, by: 0.1}}
