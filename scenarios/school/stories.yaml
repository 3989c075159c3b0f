# What is worth telling. None of this changes what anyone does.

stories:
  ToTheRescue:
    steps:
      - {event: Fire, state: low}
      - {enter: Classroom, actor: Firefighter}
      - {event: Fire, state: out}
    within: 30m
    once: true
    headline: "The firefighter comes running, and the school is saved"

  SafeAndSound:
    steps:
      - {event: Fire, state: medium}
      - {enter: Yard, actor: child, when: child.age == "child"}
      - {cast: Fire, actor: child, role: children}
    within: 30m
    once: true
    headline: "{child} flees the flames, and is there for the roll call"

  BackToSchool:
    steps:
      - {event: Fire, state: out}
      - {enter: Classroom, actor: child, when: 'child.age == "child" && opinion(child, Classroom).fear > 0.55'}
    within: 1d
    once: true
    headline: "{child} is still afraid, but goes back to the classroom"
