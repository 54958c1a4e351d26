format: 1
name: Sample
levels:
  - {id: first, battle: sample, budget: 1000, roster: [veteran, archer], hint: Stand still., solution: [{unit: archer, at: [-8, -2]}]}
