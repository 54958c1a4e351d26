duration: 6
guard: 0.35
frenzy: 1.5
immune: [plague, poisoned]
color: "#ff9ad0"
particles: hearts
