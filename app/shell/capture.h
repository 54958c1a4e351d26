// Screenshots and clips of the scene, without the interface.
#pragma once

#include "app/ui/notices.h"
#include "render/video.h"

enum { CLIP_FRAMES_PER_SECOND = 30 };

// Zero is idle.
typedef struct Capture {
    bool shot_wanted, clip_wanted;
    Video *clip;
    const char *clip_path;
    int clip_frames;
    Picture picture;
    Arena arena;
} Capture;

// Does what is wanted with the scene that has just been drawn, saving into `folder`.
void capture_frame(Capture *capture, int width, int height, const char *folder, Notices *notices);

// Finishes any clip and releases everything.
void capture_finish(Capture *capture, Notices *notices);
