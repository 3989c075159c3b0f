events:
  Fire:
    label: Start a fire
    at: WasteBin
    start: 28s
    region: [School]
    # Heat decides its state and its size. It gains `growth` times its state's
    # rate each second, and those who fight it take heat away.
    vars: {heat: 10, growth: 1}
    effect: fire
    spread: max((event.heat - 12) / 3.5, 1)
    blocks: true                      # nobody walks on its tiles
    heard: {fear: {to: 0.9, by: 0.05}, surprise: {to: 0.9, by: 0.05}}
    states:
      low:
        level: 2
        news: A fire breaks out in the classroom
        seen: {fear: {to: 0.7, by: 0.12}, surprise: {to: 0.9, by: 0.25}}
        do:
          - {trigger: Alarm, at: SchoolBell}
          - {trigger: Alarm, at: FireBell}
          - {trigger: Alarm, at: PoliceBell}
          - {run: Burn, with: {rate: 1.5}}
        next:
          - {when: event.heat <= 0, to: out}
          - {after: 25s, when: event.heat >= 30, to: medium}
      medium:
        level: 3
        news: The fire is spreading
        seen: {fear: {to: 0.85, by: 0.12}}
        impression: {fear: {to: 0.8, by: 0.12}}       # of the place
        do: {run: Burn, with: {rate: 3.2}}
        next:
          - {when: event.heat <= 0, to: out}
          - {after: 25s, when: event.heat >= 65, to: high}
      high:
        level: 4
        news: The classroom is ablaze
        seen: {fear: {to: 1, by: 0.15}}
        impression: {fear: {to: 0.9, by: 0.15}}
        do: {run: Burn, with: {rate: 1.5}}
        next: [{when: event.heat <= 0, to: out}]
      out:
        level: 2
        news: The fire is out
        effect: smoke
        spread: 3
        blocks: false
        seen: {happiness: {to: 0.8, by: 0.2}}
        heard: {happiness: {to: 0.8, by: 0.2}, fear: {to: 0.5, by: 0.1}}
        next: [{after: 14s, to: end}]

    # The paper's table, row for row.
    actions:
      - {primed: {vocation: teacher},     state: low,    doing: fetching water,          do: {run: PourWater}}
      - {primed: {vocation: teacher},     state: medium, doing: using an extinguisher,   do: {run: ExtinguishFire, with: {turn: 2}}}
      - {primed: {vocation: teacher},     state: high,   doing: leading the way out,     do: {run: LeadAwayFromSchool}}
      - {primed: {vocation: student},     state: low,    doing: staring at the fire,     do: {run: StareAtFire}}
      - {primed: {vocation: student},     state: medium, doing: following the teacher,   do: {run: FollowLeader}}
      - {primed: {vocation: student},     state: high,   doing: following the teacher,   do: {run: FollowLeader}}
      - {primed: {vocation: firefighter}, state: low,    doing: smothering the fire,     do: {run: Smother}}
      - {primed: {vocation: firefighter}, state: medium, doing: using an extinguisher,   do: {run: ExtinguishFire, with: {turn: 1}}}
      - {primed: {vocation: firefighter}, state: high,   doing: fighting the fire,       do: {run: FightFire}}
      - {primed: {vocation: policeman},   state: low,    doing: smothering the fire,     do: {run: Smother}}
      - {primed: {vocation: policeman},   state: medium, doing: helping to put it out,   do: {run: ExtinguishFire, with: {turn: 3}}}
      - {primed: {vocation: policeman},   state: high,   doing: keeping people out,      do: {run: ManageCrowd}}
      - {primed: {relation: son},         state: low,    doing: staring at the fire,     do: {run: StareAtFire}}
      - {primed: {relation: son},         state: medium, doing: following his mother,    do: {run: FollowLeader}}
      - {primed: {relation: son},         state: high,   doing: following his mother,    do: {run: FollowLeader}}
      - {primed: {relation: mother},      state: low,    doing: smothering the fire,     do: {run: Smother}}
      - {primed: {relation: mother},      state: medium, doing: leading her son out,     do: {run: LeadAwayFromSchool}}
      - {primed: {relation: mother},      state: high,   doing: leading her son out,     do: {run: LeadAwayFromSchool}}

    groups:
      - name: Roll call
        state: out
        doing: at the roll call
        roles:
          teacher: {traits: {vocation: teacher}}
          children: {traits: {age: child}, count: 1..8}
          parents: {traits: {relation: mother}, count: 0..8}
        do:
          - {who: teacher, say: "Is everyone here?"}
          - wait: 3s
          - who: children
            do:
              - face: teacher
              - say: ["Here!", "Present!", "That was so cool!"]
          - wait: 4s
          - {who: teacher, say: "That's {len(children)}. Well done, all."}
          - {who: parents, feel: {fear: {to: 0.5, by: 0.15}}}
          - wait: forever               # until the event ends

  Alarm:
    label: Ring an alarm bell
    at: {type: bell}
    effect: bell
    states:
      ringing:
        news: The alarm rings in the {event.room}
        next: [{after: 5s, when: '!happening("Fire", "low", "medium", "high")', to: end}]

  # The policeman's doing. It outranks everyday life, but not the fire.
  Cordon:
    label: Close the school
    at: SchoolGate
    level: 1
    region: [Yard, Street]
    states:
      closed:
        news: The school is closed
        next: [{after: 10s, when: event.by == nil || event.by.level < 4, to: end}]
    actions:
      - when: distance(SchoolGate) < 8
        doing: being kept out
        do:
          - go_to: Yard.middle
          - face: SchoolGate
          - wait: forever
