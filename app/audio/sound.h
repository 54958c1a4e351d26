// Positional sound: clips that are synthesised, and a mod's own, over music.
// While there is no sound card, what is played is lost.
#pragma once

#include "app/audio/mixer.h"
#include "sim/snapshot/snapshot.h"

typedef struct Sound Sound;

typedef enum InterfaceSound {
    SOUND_CLICK,
    SOUND_PLACE,
    SOUND_REMOVE,
    SOUND_REFUSE,
    SOUND_HORN,
    SOUND_VICTORY,
    SOUND_DEFEAT,
    SOUND_GRAB,
    SOUND_STAR,
    SOUND_UNLOCK,
    SOUND_INTERFACE_COUNT,
} InterfaceSound;

// 0 is silent and 1 is full. The master's turns the others down, and the interface is an effect.
typedef struct Volumes {
    float master, effects, voices, music;
} Volumes;

// Plays on the default sound card, whenever there is one, and never waits for it. Never NULL. A
// process has one such Sound at a time.
Sound *sound_create(void);

// The same on no card: what is played is mixed by sound_render.
Sound *sound_create_loopback(void);
void sound_destroy(Sound *sound);

// Whether there is anything to play on just now.
bool sound_available(const Sound *sound);

// They start full.
void sound_set_volumes(Sound *sound, Volumes volumes);

// Fades to a mood's music. It starts as MOOD_SILENT, and may be set in every frame.
void sound_set_mood(Sound *sound, Mood mood);

// Puts the ears where the camera is.
void sound_listen(Sound *sound, const Camera *camera);

// Plays the most audible of a snapshot's events. A `speed` under 1 deepens them, for slow motion.
void sound_play_snapshot(Sound *sound, const Assets *assets, const Snapshot *snapshot, float speed);

// The same for events alone, which make only the usual sounds.
void sound_play_events(Sound *sound, const Event *events, int count, float speed);

// Plays a sound that has no place.
void sound_play(Sound *sound, InterfaceSound which);

// Mixes the next `frames` of a loopback into `samples`, left and right in turn.
void sound_render(Sound *sound, int16_t *samples, int frames);
