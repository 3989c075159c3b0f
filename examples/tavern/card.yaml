card:
  about: A keeper, four guests and a grump spend an evening in a tavern.
  watch:
    - Only Grump picks quarrels, and the others gossip about them.
  try:
    - Click a guest and drag the slider to anger. Soon that guest quarrels too.
    - Press Toast on the Events tab.
