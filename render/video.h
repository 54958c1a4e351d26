// Videos, encoded by ffmpeg.
#pragma once

#include "render/picture.h"

typedef struct Video Video;

// Whether a path ends in .mp4, .webm or .gif, in any letter case.
bool video_is_path(const char *path);

// Starts a video in the format that the path's extension names: .mp4, .webm or .gif. NULL if it
// cannot, as when ffmpeg is not installed.
Video *video_open(const char *path, int width, int height, int frames_per_second, Errors *errors);

// Adds a frame of the video's size. False once ffmpeg has failed.
bool video_add(Video *video, const Picture *frame);

// Finishes the file and releases the video. On failure any older file at the path is left whole.
bool video_close(Video *video, Errors *errors);
