# What makes the case, for `limbic lab market`. Nobody plays, so the constable works by his own rules.
# Each `without` removes a cause: with `--without`, all of them must fail.

x-no-slips: &no-slips {mind.distortion: 0}
x-no-lies: &no-lies
  rules.Steal.cover.when: false
  trees.Recount.do: [{check: deed.actor != self}, {tell: listener, about: deed}]
x-misled: &misled {at: 4m, share: '!is_true(memory_of("Steal"))', over: memory_of("Steal")?.source == "heard"}

checks:
  DebtorsSteal:
    claim: The thief is deeper in debt than the others
    for: 3m
    measure: world.thief.debt
    control: {measure: {mean: self.debt, over: self != world.thief}}
    holds: 0.2..
    without: {set: {needs.debt.start: 0.9}}

  LiesMislead:
    claim: Lies leave more of those who hear of the theft with a false account
    for: 4m
    measure: *misled
    control: {set: *no-lies}
    holds: 0.15..
    without: {set: *no-lies}

  SlipsMislead:
    claim: Even with no lies, slips of the tongue mislead some
    for: 4m
    set: *no-lies
    measure: *misled
    control: {set: *no-slips}
    holds: more
    without: {set: *no-slips}

  WitnessesSolveIt:
    claim: The constable catches the thief more often when there are witnesses
    for: 10m
    measure: world.arrested == world.thief
    control: {set: {rules.Steal.noticed: 0}}
    holds: 0.15..
    seeds: 100
    without: {set: {rules.Steal.noticed: 0}}
