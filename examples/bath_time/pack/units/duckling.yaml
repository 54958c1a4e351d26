name: Duckling
faction: Bath Time
about: Cannot swim. Will not be told.
role: swarm
cost: 80
health: 85
scale: 0.85
girth: 1.35
gait: waddle
character: keen
weapon: lollipop
skin: "#ffd628"
eyes: false # its mesh has its own
voice:
  attack: [sounds/quack.wav, sounds/quock.wav]
  hurt: sounds/quock.wav
  death: sounds/wah.wav
  cheer: sounds/quack.wav
look:
  - {mesh: meshes/sailor.glb, on: head, at: [0.06, 0, 0.11], size: [0.66, 0.66, 0.66]}
  - {mesh: meshes/ring.obj, on: pelvis, at: [0, 0, 0.06], size: [0.66, 0.66, 0.22], stretch: true}
  - {shape: capsule, on: thigh_l, size: [0.2, 0.2, 0.62], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: thigh_r, size: [0.2, 0.2, 0.62], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_l, size: [0.16, 0.16, 0.56], turn: [0, 11, 0], color: "#ff7d19"}
  - {shape: capsule, on: shin_r, size: [0.16, 0.16, 0.56], turn: [0, 11, 0], color: "#ff7d19"}
  - {shape: dome, on: shin_l, at: [0.06, 0, -0.2], size: [0.44, 0.28, 0.19], color: "#ff7d19"}
  - {shape: dome, on: shin_r, at: [0.06, 0, -0.2], size: [0.44, 0.28, 0.19], color: "#ff7d19"}
