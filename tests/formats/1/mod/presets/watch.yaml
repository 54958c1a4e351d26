format: 1
presets:
  - {name: A pole, about: It lights things., weapon: lamp_pole}
  - {name: Sparks, shot: spark_sling}
  - {name: On the beat, gait: rounds}
  - {name: Keen as mustard, character: dutiful}
  - {name: Crier, voice: {pitch: 0.7, volume: 3}}
  - {name: Glare, power: {id: glare, abilities: [{effect: stun, target: enemy, range: 4}]}}
