// Screenshots and clips of the scene, without the interface.
#pragma once

#include "app/film/film.h"
#include "app/shell/settings.h"
#include "system/thread.h"

#include <stdatomic.h>

enum { CLIP_FRAMES_PER_SECOND = 30, GIF_FRAMES_PER_SECOND = 25 };

struct App;

// A clip whose file is being finished, on a thread of its own.
typedef struct Finishing {
    Video *video;
    Thread *thread;
    atomic_bool done;
    Errors errors;
    const char *path;
    Arena arena;
} Finishing;

// Zero is idle.
typedef struct Capture {
    bool shot_wanted, clip_wanted;
    char title[4 * TITLE_MOST_CHARACTERS + 1];
    Film *clip;
    int clip_frames, fps;
    int width, height; // of the clip
    Finishing *current;
    ARRAY(Finishing *) finishing;
    float saved_for; // s for which the badge still offers the folder
} Capture;

// The pixels of a clip that began now.
void capture_size(const struct App *app, int *width, int *height);

// Starts and ends clips as is wanted, and reports those that are finished. Call it before a frame's
// time passes, so that the clip hears all that it sees.
void capture_prepare(struct App *app);

// Draws the scene for the screenshot and the clip, if either is under way.
void capture_frame(struct App *app);

// Ends the clip, and keeps nothing of it.
void capture_abandon(Capture *capture);

// The light that shows a clip being made, and then the way to its folder.
void capture_badge(struct App *app);

// Opens the folder that they are saved in.
void capture_reveal(struct App *app);

// Finishes any clips and releases everything.
void capture_finish(struct App *app);
