category: nature
look:
  - {shape: cone, at: [0, 0, 2], size: [2.6, 2.2, 6.5], turn: [4, -3, 0], color: '#3a323d'}
  - {shape: cone, at: [1.2, 0.5, 0.8], size: [1.7, 1.7, 3.6], turn: [-6, 12, 0], color: '#473d48'}
  - {shape: cone, at: [-1, -0.6, 0.4], size: [1.4, 1.4, 2.6], turn: [10, -14, 0], color: '#322b35'}
  - {shape: blade, at: [0.3, -1.2, 0.4], size: [0.4, 0.4, 1.3], turn: [20, 0, 0], color: '#ff8a3a', paint: glow}
