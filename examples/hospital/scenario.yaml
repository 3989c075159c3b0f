# A small ward. Staff and patients go about their day until a heart stops.
format: 1
name: Hospital
map: hospital.tmx
include: [everyday.yaml, arrest.yaml]
vars: {revived: 0, missed: 0}

card:
  about: Staff and patients go about their day on a small ward, until a heart stops.
  watch:
    - At 09:02 a doctor, a nurse and the porter drop their work, and the porter fetches the defibrillator.
  try:
    - Press Cardiac arrest on the Events tab, and follow the crash team's tree.

agents:
  Doctor: {sprite: mentor, spawn: Station, traits: {job: doctor}, knows: [desk, coffee]}
  Nurse: {count: 2, sprite: [ada, ben], spawn: Ward, traits: {job: nurse}, knows: [desk, coffee]}
  Porter: {sprite: gus, spawn: Store, traits: {job: porter}, knows: [linen, bed, coffee]}
  Patient:
    count: 3
    traits: {job: patient}
    owns: {type: bed}
    spawn: {owned: bed}
