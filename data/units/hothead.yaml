name: Hothead
faction: Cold Feet
about: Hurting him only encourages him.
role: specialist
cost: 167
health: 130
speed: 3
gait: barge
character: brutish
weapon: axe
offhand: axe
skin: "#f0a890"
traits: {melee: 3, block: 0, will: 8, agility: 4, morale: 1000}
abilities:
  - {trigger: hurt, effect: aura, haste: 1.4, guard: 0.3, duration: 4, cooldown: 7}
look:
  - {shape: cone, on: head, at: [-0.02, 0, 0.3], size: [0.2, 0.16, 0.4], color: "#d0652a"}
  - {shape: cone, on: head, at: [-0.03, 0.14, 0.24], size: [0.15, 0.15, 0.34], turn: [-35, 0, 0], color: "#d0652a", mirror: true}
  - {shape: cone, on: head, at: [-0.18, 0, 0.2], size: [0.15, 0.15, 0.34], turn: [0, -50, 0], color: "#d0652a"}
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.07], size: [0.56, 0.63, 0.4], color: "#8a6a4a"}
