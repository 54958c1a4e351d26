name: Classic
about: Blows take health by their force, and heavy ones knock down.
strength: force
defence: shields
protection: reduction
harm: health
motion: weapon
damage_per_newton: 0.0035
collisions:
  fall: {threshold: 7, multiplier: 0.7}
  charge: {threshold: 5, multiplier: 0.6}
  trample: {threshold: 2.5, multiplier: 0.8}
