// The ribbons that hang behind what flies: shots, and bodies that are thrown.
#pragma once

#include "render/draw_list.h"
#include "sim/snapshot/snapshot.h"

enum { PATH_SAMPLES = 10 };

// Where something has lately been, oldest first. Zero is empty.
typedef struct Path {
    Vec3 points[PATH_SAMPLES];
    float times[PATH_SAMPLES];
    int count;
} Path;

// How a path is drawn at its head. It narrows and fades to its tail.
typedef struct Ribbon {
    Vec3 color;
    float opacity;
    float half_width; // m
    float life;       // s
} Ribbon;

typedef struct Wake {
    int serial; // of its missile
    Ribbon ribbon;
    Path path;
} Wake;

// Zero is empty.
typedef struct Wakes {
    ARRAY(Wake) missiles; // in the order of their serials
    ARRAY(Wake) tracers;  // from a gun to what it hit
} Wakes;

// Takes a path on to a point, and keeps enough of it for a ribbon that lasts `life` seconds.
void path_extend(Path *path, Vec3 point, float seconds, float life);

// Whether anything of such a ribbon is left at a time.
static inline bool path_shows(const Path *path, float seconds, float life) {
    return path->count && seconds - path->times[path->count - 1] < life;
}

// Adds the part of a path that has been flown by a time. It fades where it was flown slowly.
void path_draw(const Path *path, DrawList *list, Ribbon ribbon, float seconds);

// Follows the missiles and the gunshots of a snapshot, and forgets what was over by `oldest` s.
void wakes_follow(Wakes *wakes, const Assets *assets, const Snapshot *snapshot, float oldest);

void wakes_draw(const Wakes *wakes, DrawList *list, float seconds);
void wakes_free(Wakes *wakes);
