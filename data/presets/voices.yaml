presets:
  - {name: Ordinary, voice: {}, about: "Grunts, yelps and wails like anyone else."}
  - {name: Squeaky, voice: {pitch: 2.2}, about: Like a trodden toy.}
  - {name: Shrill, voice: {pitch: 1.6, volume: 1.6}, about: Cuts through any din.}
  - {name: Boyish, voice: {pitch: 1.25}, about: Has lied about its age.}
  - {name: Gruff, voice: {pitch: 0.8, volume: 1.2}, about: Has shouted at a good many recruits.}
  - {name: Booming, voice: {pitch: 0.6, volume: 2}, about: Can be heard from the next battle.}
  - {name: Monstrous, voice: {pitch: 0.35, volume: 2.5}, about: More of a rumble than a voice.}
  - {name: Timid, voice: {pitch: 1.15, volume: 0.35}, about: Does not like to make a fuss.}
  - {name: Silent, voice: {volume: 0}, about: "Never makes a sound, whatever happens."}
