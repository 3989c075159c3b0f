# The town, repeated on one street grid. Every block runs on the town's own
# files, and in each a name such as Square means that block's own.
format: 1
name: City

card:
  about: The town many times over, on one street grid. Each dot is a person with a mind of their own.
  watch:
    - The dots take the colours of people's moods.
    - Each block's school catches fire in its own time, and glows from afar.
  try:
    - Double-click a block to dive in, and click anyone there. Home shows it all again.
    - Press Start a fire on the Events tab. It breaks out in the block in the middle of the view.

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
