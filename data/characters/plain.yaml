# What a unit does unless it picks another character. The others extend this one.
fidgets: [look_about, scratch_head, stretch, inspect]
cheers: [hooray, brandish]
fright: panic
flinch: flinch
clutch: clutch
ail: nurse
work: crank
brace: brace
reflexes: {stumble: windmill, flail: flail, roll: roll_over, rise: push_up}
moves:
  overhead: overhead
  forehand: forehand
  backhand: backhand
  thrust: thrust
  toss: toss
  charge: tilt
  guard: on_guard
  aim: take_aim
  draw: draw_bow
  nock: nock
  reload: reload
  rummage: rummage
powers:
  heal: bless
  aura: roar
  leap: spring
  hover: take_off
  throw: hurl
  summon: raise
  explode: burst
  burn: hex
  freeze: hex
  knock_back: shove
