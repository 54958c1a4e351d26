name: Cannonballs
slot: waist
skeleton: cart
look:
  - {shape: sphere, on: chassis, at: [-0.35, 0.4, 0.27], size: [0.3, 0.3, 0.3], color: "#4d525a", paint: metal, mirror: true}
