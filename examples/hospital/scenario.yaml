# A small ward. Staff and patients go about their day until a heart stops.
format: 1
name: Hospital
map: hospital.tmx
include: [everyday.yaml, arrest.yaml]
vars: {revived: 0, missed: 0}

agents:
  Doctor: {sprite: mentor, spawn: Station, traits: {job: doctor}, knows: [desk, coffee]}
  Nurse: {count: 2, sprite: [ada, ben], spawn: Ward, traits: {job: nurse}, knows: [desk, coffee]}
  Porter: {sprite: gus, spawn: Store, traits: {job: porter}, knows: [linen, bed, coffee]}
  Patient:
    count: 3
    traits: {job: patient}
    owns: {type: bed}
    spawn: {owned: bed}
