# What is worth telling once the case is over. None of this changes what anyone does.

stories:
  Frame:
    steps:
      - &theft {done: Steal, actor: thief, with: {victim: victim}, deed: theft}
      - {lie: Steal, actor: thief, of: patsy}
    once: true
    headline: "{thief} robs {victim}, and blames {patsy}"

  Loyalty:
    steps: [*theft, {lie: Steal, actor: friend, to: constable, when: friend != thief && constable.trade == "constable"}]
    once: true
    headline: "{friend} lies to the constable for {thief}"

  Confidence:
    steps: [*theft, {tell: Steal, actor: thief, of: thief, to: friend}]
    once: true
    headline: "{thief} owns up to {friend}"

  Muddle:
    steps: [*theft, {slip: Steal, actor: teller, of: other, to: constable, when: other != thief && other != world.thief.blames && constable.trade == "constable"}]
    once: true
    headline: "{teller} muddles the story, and gives the constable {other}'s name"

  Justice:
    steps: [*theft, {done: [Arrest, CloseTheCase], with: {suspect: thief}}]
    headline: "{thief} is caught with {victim}'s purse"

  TheWrongOne:
    steps: [*theft, {done: [Arrest, CloseTheCase], with: {suspect: suspect}, when: suspect != thief}]
    headline: "{suspect} is arrested, and {thief} keeps the purse"
