# The town, repeated on one street grid. Every block runs on the town's own
# files, and in each a name such as Square means that block's own.
format: 1
name: City

include: checks.yaml

repeat:
  scenario: ../town
  agents: 2000                        # or --agents; the last block may be part full
  # One in ten sleeps in a neighbouring block, and carries its news to work and back.
  commuters: {share: 0.1, home: bed, among: [Weaver, Trader, Office]}
  # They turn out for the next block's fire too.
  on_call: [School/Firefighter]

# Any other key changes the town.
place:
  School:
    with: {events: {Fire: {start: 2m..2h}}}     # each school in its own time
