// Videos, encoded by ffmpeg.
#pragma once

#include "render/picture.h"

// A GIF counts in hundredths of a second, and players show a frame of one for a tenth.
enum { VIDEO_MOST_GIF_FPS = 50 };

typedef struct Video Video;

typedef struct VideoOptions {
    int width, height, fps;
    int sound_rate; // frames a second of stereo; 0 for no sound
    unsigned stops; // held requests to stop (system/process/stop.h) that make video_close fail
} VideoOptions;

// Whether a path ends in .mp4, .webm or .gif, in any letter case.
bool video_is_path(const char *path);

// Whether it is one of those that can hold sound.
bool video_has_sound(const char *path);

// Starts a video in the format that the path's extension names: .mp4, .webm or .gif. NULL if it
// cannot, as when ffmpeg is not installed.
Video *video_open(const char *path, VideoOptions options, Errors *errors);

// Adds a frame of the video's size. False once the video has failed; video_close then says why.
bool video_add(Video *video, const Picture *frame);

// Adds the next `frames` of a video that has sound, left and right in turn. False likewise.
bool video_add_sound(Video *video, const int16_t *samples, int frames);

// Finishes the file and releases the video. On failure any older file at the path is left whole.
// It needs no GL, and takes a while: the sound is encoded now, and a GIF gets its colours.
bool video_close(Video *video, Errors *errors);

// Releases the video, and leaves nothing of it on the disk.
void video_abandon(Video *video);
