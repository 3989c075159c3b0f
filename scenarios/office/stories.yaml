# What is worth telling. None of this changes what anyone does.

stories:
  TheSpeech:
    steps:
      - {event: ScarySpeech, state: gathering}
      - {done: ListenToSpeech, actor: worker, when: "opinion(worker, Manager).fear > 0.6"}
    within: 15m
    once: true
    headline: "The manager's speech leaves {worker} shaking"

  NervousLaugh:
    steps:
      - {event: ScarySpeech, state: speaking}
      - {done: TellJoke, actor: Manager, with: {listener: worker}, when: "opinion(worker, Manager).fear > 0.62"}
    within: 1h
    once: true
    headline: "The manager tries a joke, and {worker} is too scared to laugh"

  LastStraw:
    steps:
      - {fail: UsePrinter, actor: a}
      - {fail: UsePrinter, actor: a}
      - {done: Argue, actor: a, with: {rival: Manager}}
    within: 2m
    once: true
    headline: "The printer jams twice, and {a} takes it out on the manager"

  NoHardFeelings:
    steps:
      - {done: Argue, actor: a, with: {rival: Manager}}
      - {done: TellJoke, actor: a, with: {listener: Manager}}
    within: 2m
    headline: "{a} shouts at the manager, and makes up for it with a joke"
