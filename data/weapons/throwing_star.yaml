extends: javelin
name: Throwing star
multiplier: 11.5
penetration: 1.5
cooldown: 0.35
length: 0.12
butt: 0.05
shot:
  speed: 22
  range: 14
  mass: 0.1
  look:
    - {shape: blade, at: [0, 0, -0.04], size: [0.07, 0.015, 0.16], color: "#c3cad4", paint: metal}
    - {shape: blade, at: [0.07, 0, -0.11], size: [0.07, 0.015, 0.16], turn: [0, 90, 0], color: "#c3cad4", paint: metal}
    - {shape: blade, at: [0, 0, -0.18], size: [0.07, 0.015, 0.16], turn: [0, 180, 0], color: "#c3cad4", paint: metal}
    - {shape: blade, at: [-0.07, 0, -0.11], size: [0.07, 0.015, 0.16], turn: [0, -90, 0], color: "#c3cad4", paint: metal}
