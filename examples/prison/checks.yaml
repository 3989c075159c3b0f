x-wrong-key: &wrong_key {things.Gate.door.key: keyring}   # the key on the desk no longer fits
checks:
  EyesAllRound:
    claim: Fewer escape when the guard sees all round
    for: 10m
    set: {agents.Guard.sight.cone: 360}
    measure: world.escaped
    control: {set: {agents.Guard.sight.cone: 90}}
    holds: less
    without: {set: {agents.Guard.sight.range: 0}}   # a blind guard
  TheKeyLetsSomeOut:
    claim: Thanks to the key, someone escapes in a quarter to three quarters of all runs
    for: 10m
    seeds: 100
    measure: min(world.escaped, 1)
    control: {set: *wrong_key}
    holds: 0.25..0.75
    without: {set: *wrong_key}
  NoKeyNoEscape:
    claim: Nobody gets out without a key that fits
    for: 10m
    set: *wrong_key
    measure: {max: people(Road), every: 1s}
    holds: ..0
    without: {set: {things.Gate.door.key: Key}}
