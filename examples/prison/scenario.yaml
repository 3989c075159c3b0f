format: 1
name: Prison
map: prison.tmx
include: [prisoners.yaml, guard.yaml, checks.yaml]
vars: {escaped: 0}

card:
  about: Four prisoners, a guard who sees only what is ahead, and the gate key on his desk.
  watch:
    - Whoever takes the key must open the gate unseen, or be marched to a cell.
    - When the bell rings, the hungry stand in line at the hatch.
  try:
    - Click the guard to see his cone of sight. Then widen it to 360 in guard.yaml, and save.

things:
  cell_door: {door: {key: keyring, see_through: true}, vars: {opens_at: 0}}
  Gate: {door: {locked: true, key: Key, see_through: true}}
  keyring: {sprite: key}                # for the cells; it never leaves the guard's belt
