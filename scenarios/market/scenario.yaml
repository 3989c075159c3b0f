# A theft to solve. No rule names a person: who steals, who sees it and who
# lies follows from needs, sight and friendship, and differs with the seed.
format: 1
name: Market
map: ../../maps/market.tmx
clock: "10:00"

card:
  about: A purse is about to be stolen, and nobody has written by whom. You are the constable, with ten minutes and one arrest.
  watch:
    - The thief claims to have seen someone else do it. So do the thief's friends, and nobody else lies.
    - Hearsay only repeats one of these, and even an honest witness can get a name wrong.
  try:
    - Ask everyone about the theft, and see who claims to have been there.
    - Click each suspect, and ask who their friends are. Whose story is told only by friends?

include:
  - people.yaml       # who is here, and what they do all morning
  - theft.yaml        # the theft, the lies and the gossip
  - constable.yaml
  - stories.yaml
  - checks.yaml       # the effects that `limbic lab market` measures

game:
  player: Constable
  goal: Find who stole the purse. You have one arrest, before the market closes at 10:10.
  limited: true
  notebook: Steal
  ends: world.arrested != nil
  deadline: world.closing
  won: world.arrested != nil && world.arrested == world.thief
  verdict: >-
    {world.arrested == nil ? "The market has closed, and the thief has gone home."
    : world.arrested == world.thief ? "The purse is found." : string(world.arrested) + " is innocent."}
    {world.thief} robbed {world.victim} to pay a debt, and picked {world.thief?.blames} to take the blame.
  again: Another case

vars: {thief: null, victim: null, alarm: false, arrested: null, closing: 10m}

mind:
  distortion: 0.08    # how often a telling gets a name wrong
  # Light associations, so that small talk does not crowd the theft out of anyone's memory.
  w0: 0.001
  wplus: 0.001
  wmin: 0.0001
  event_weight: 0.0003
  vividness: 60

# The seed draws each person's start. Those that never fill are their character for the day.
needs:
  thirst: {fills_in: 3m..8m, start: 0..0.8}
  loneliness: {fills_in: 1m..3m, start: 0..0.8}
  debt: {fills_in: forever, start: 0..1}
  scruples: {fills_in: forever, start: 0..1}
  wits: {fills_in: forever, start: 0..1}
  taste: {fills_in: forever, start: 0..1}

bonds:
  friend:             # people of like taste, so each has about three
    forms: abs(self.taste - other.taste) < 0.085 && self.trade != "constable" && other.trade != "constable"
