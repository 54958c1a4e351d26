presets:
  - {mount: horse, about: "Gallops at 7 m/s, and rides down whoever is in the way."}
  - mount: {extends: horse, name: Pony, scale: 0.7, mass: 190, speed: 5, health: 120, skin: "#b9824f"}
    about: Slower than a horse, and low enough to use a sword from.
  - mount: {extends: horse, name: Warhorse, scale: 1.2, mass: 800, speed: 6, health: 450, skin: "#3b3533"}
    about: Big, black and hard to stop.
  - mount:
      extends: horse
      name: Unicorn
      skin: "#fbe9f7"
      glow: 0.3
      weapon: {extends: horns, name: Horn, look: [{shape: cone, at: [-0.1, 0, 0.45], size: [0.14, 0.14, 0.8], color: "#f2c230"}]}
    about: A shining horse that tosses people with its head.
  - {mount: piglet, name: Piglet, about: "Short in the leg, and it fights for itself."}
  - mount: {extends: mammoth, name: Mammoth, crew: []}
    about: Out of reach of most, and with tusks of its own.
