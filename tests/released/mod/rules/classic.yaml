name: Classic
about: Blows take health by their force, and heavy ones knock down.
strength: force
defence: shields
protection: reduction
harm: health
motion: weapon
damage_per_newton: 0.006
collisions:
  fall: {threshold: 6, multiplier: 0.36}
  charge: {threshold: 5, multiplier: 0.35}
  trample: {threshold: 2.5, multiplier: 0.5}
