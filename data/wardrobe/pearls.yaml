name: Pearls
slot: neck
look:
  - {shape: ring, on: torso, at: [0.02, 0, 0.185], size: [0.34, 0.3, 0.015], turn: [0, 20, 0], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: torso, at: [0.175, 0, 0.13], size: [0.055, 0.055, 0.0627], color: "#f7f7f2", paint: metal}
  - {shape: sphere, on: torso, at: [0.154, 0.07, 0.137], size: [0.055, 0.055, 0.0627], color: "#f7f7f2", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [0.098, 0.121, 0.158], size: [0.055, 0.055, 0.0627], color: "#f7f7f2", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [0.02, 0.14, 0.185], size: [0.055, 0.055, 0.0627], color: "#f7f7f2", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [-0.057, 0.121, 0.212], size: [0.055, 0.055, 0.0627], color: "#f7f7f2", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [-0.114, 0.07, 0.233], size: [0.055, 0.055, 0.0627], color: "#f7f7f2", paint: metal, mirror: true}
