format: 1
quality: low
volume: 0.7
effects_volume: 0.9
voice_volume: 0.4
music_volume: 0.25
interface_scale: 1.5
full_screen: true
team_colors: contrast
unlock_all: true
look_sensitivity: 2
invert_look: true
camera_shake: 0.1
deciding_blow: false
clip_size: upright
clip_format: webm
clip_counter: true
mods_off: [old guard.zip]
keys:
- {action: down, key: Ctrl}
- {action: save_fight, key: Ctrl+F5}
- {action: jump, key: Mouse4}
