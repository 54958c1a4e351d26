// A video of the game, with its sound and titles. It needs a current GL context, but no window.
//
//     Film *film = film_open("clip.mp4", options, errors);
//     for each frame:
//         film_hear(film, assets, snapshot, speed);  // for each snapshot since the last frame
//         film_add(film, renderer, &list, assets, moment);
//     film_close(film, errors);
//
// Its clock is its frames, so the battle may run at any speed, pause or jump between them.
#pragma once

#include "app/audio/sound.h"
#include "app/film/titles.h"
#include "render/renderer.h"
#include "render/video.h"

typedef struct Film Film;

typedef struct FilmOptions {
    int width, height, fps;
    const char *title; // NULL or "" for none
    bool counter;      // of each army's living
    bool captions;     // the script's messages
    bool silent;       // as a GIF always is
    Volumes volumes;   // the music follows the battle by itself
    unsigned stops;    // see VideoOptions
} FilmOptions;

typedef struct FilmSize {
    const char *name;
    int width, height;
} FilmSize;

// The usual sizes, ending with a NULL name.
extern const FilmSize film_sizes[];

// Starts an .mp4, a .webm or a .gif. NULL if it cannot.
Film *film_open(const char *path, FilmOptions options, Errors *errors);

// Takes note of the messages among events from before the first frame, which may still be up.
void film_recall(Film *film, const Event *events, int count);

// Takes a copy of a snapshot, once and in order. Each of its events sounds with the first frame
// that has the same assets and has reached its tick. A `speed` under 1 deepens it.
void film_hear(Film *film, const Assets *assets, const Snapshot *snapshot, float speed);

// Plays a sound that has no place, from the next frame.
void film_play(Film *film, InterfaceSound which);

// Adds a frame of a list that has the film's size, and the sound that its camera hears meanwhile.
// With no battle, `assets` is NULL and `moment` zero. Leaves framebuffer 0 bound. False once the
// film has failed; film_close then says why.
bool film_add(Film *film, Renderer *renderer, const DrawList *list, const Assets *assets,
              Moment moment);

// Finishes the file and releases the film. On failure any older file at the path is left whole.
bool film_close(Film *film, Errors *errors);

// The quick half of film_close: releases the film, and returns what is left for video_close to do,
// on any thread. NULL on failure.
Video *film_end(Film *film, Errors *errors);

// Releases the film, and leaves nothing of it on the disk.
void film_abandon(Film *film);
