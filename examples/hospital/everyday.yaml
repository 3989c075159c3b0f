# All of these have level 0, so any event outranks them.
rules:
  Examine:
    doing: examining {patient}
    when: self.job in ["doctor", "nurse"]
    with:
      patient: {type: agent, traits: {job: patient}}
    do: [{go_to: patient}, {say: "How are we today?"}, {wait: 8s..12s, pose: talk}]
    result: {happiness: {to: 0.7, by: 0.05}}
    work: 1

  WriteNotes:
    doing: writing notes
    when: self.job in ["doctor", "nurse"]
    with:
      desk: {type: desk, reserve: true}
    do: [{go_to: desk}, {hold: folder}, {wait: 15s..25s, pose: use}]
    result: {sadness: {to: 0.7, by: 0.08}}
    work: 0.7

  ChangeSheets:
    doing: changing the sheets
    when: self.job == "porter"
    with: {linen: linen, bed: bed}
    do: [{go_to: linen}, {hold: bag}, {go_to: bed, keep_away: 1}, {wait: 10s, pose: use}]
    result: {sadness: {to: 0.7, by: 0.08}}
    work: 1

  Coffee:
    doing: having a coffee
    when: self.job != "patient"
    prefers: {sadness: 0.7}
    with: {machine: coffee}
    do: [{go_to: machine}, {hold: coffee}, {wait: 10s}]
    result: {happiness: {to: 0.7, by: 0.15}}
    rest: 1

  Sleep:
    doing: sleeping
    when: self.job == "patient"
    do: [{go_to: owned("bed")}, {wait: 30s..60s, effect: zzz}]
    rest: 1

  SitUp:
    doing: reading in an armchair
    when: self.job == "patient"
    prefers: {happiness: 0.7}
    with:
      chair: {type: chair, reserve: true}
    do: [{go_to: chair}, {hold: book}, {wait: 20s..30s}]
    rest: 0.5

  PutAway:
    doing: putting the defibrillator away
    when: self.job == "porter" && !Defibrillator.at_home
    importance: 100
    do: [{take: Defibrillator}, {drop: Defibrillator, at: home}]
    work: 1
