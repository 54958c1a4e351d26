// A camera's way through a battle, by keyframes, with the speed at which the battle is played.
#pragma once

#include "base/errors.h"
#include "base/schema.h"
#include "render/camera.h"

enum { PATH_MOST_KEYS = 1000 };

#define PATH_SLOWEST 0.05f
#define PATH_FASTEST 8.0f

typedef struct Keyframe {
    float time; // s of the battle
    Orbit orbit;
    float speed;
} Keyframe;

// Zero is empty.
typedef struct CameraPath {
    ARRAY(Keyframe) keys; // in order, at least a tick apart
} CameraPath;

// The keyframe within a few ticks of a time, or -1.
int camera_path_find(const CameraPath *path, float time);

// Adds a keyframe, in place of any that camera_path_find gives. False if there are too many.
bool camera_path_set(CameraPath *path, Keyframe key);
void camera_path_remove(CameraPath *path, int index);

// The camera and the speed at a time, on a path that is not empty. It passes smoothly through each
// keyframe and overshoots none, and rests before the first and after the last.
Keyframe camera_path_at(const CameraPath *path, float time);

extern const Schema camera_path_schema; // of its file

// Reads a file into an empty path.
bool camera_path_load(CameraPath *path, const char *file, Errors *errors);
bool camera_path_save(const CameraPath *path, const char *file, Errors *errors);

// The file that goes with a replay's: its name, with .path.yaml for .replay.
const char *camera_path_beside(const char *replay, Arena *arena);

void camera_path_free(CameraPath *path);
