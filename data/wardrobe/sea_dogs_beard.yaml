name: Sea dog's beard
slot: beard
look:
  - {shape: sphere, on: head, at: [0.1, 0, -0.19], size: [0.2, 0.3, 0.26], color: "#c9ccd0"}
