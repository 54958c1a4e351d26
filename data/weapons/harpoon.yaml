extends: javelin
name: Harpoon
cooldown: 2.6
reload: haul_in
penetration: 7
abilities:
  - {trigger: hit, target: enemy, effect: tether, length: 2, speed: 6, duration: 2.4, cooldown: 1}
shot:
  range: 13
  spread: 0.6
  linger: 2.4
  look:
    - {shape: cylinder, at: [0, 0, -1], size: [0.05, 0.05, 1.2], color: "#9a6a3a"}
    - {shape: cylinder, at: [0, 0, -0.28], size: [0.028, 0.028, 0.4], color: "#4d525a", paint: metal}
    - {shape: blade, at: [0, 0, -0.1], size: [0.13, 0.035, 0.22], color: "#d3d9e0", paint: metal}
    - {shape: blade, at: [0, 0.06, -0.27], size: [0.04, 0.05, 0.2], turn: [-150, 0, 0], color: "#d3d9e0", paint: metal, mirror: true}
    - {shape: cylinder, at: [0, 0, -1.4], size: [0.085, 0.085, 0.16], color: "#d8c08a"}
