#include "view/director/path.h"

#include "base/save.h"

#include <string.h>

enum { CHANNELS = 8 };

static const float SAME_SECONDS = 0.06f;

int camera_path_find(const CameraPath *path, float time) {
    for (int i = 0; i < path->keys.count; i++)
        if (fabsf(path->keys.items[i].time - time) < SAME_SECONDS) return i;
    return -1;
}

bool camera_path_set(CameraPath *path, Keyframe key) {
    key.orbit.yaw = angle_wrap(key.orbit.yaw);
    int at = camera_path_find(path, key.time);
    if (at >= 0) {
        key.time = path->keys.items[at].time;
    } else {
        if (path->keys.count == PATH_MOST_KEYS) return false;
        array_push(&path->keys, key);
        for (at = path->keys.count - 1; at > 0 && path->keys.items[at - 1].time > key.time; at--)
            path->keys.items[at] = path->keys.items[at - 1];
    }
    path->keys.items[at] = key;
    return true;
}

void camera_path_remove(CameraPath *path, int index) {
    Keyframe *key = &path->keys.items[index];
    memmove(key, key + 1, (size_t)(--path->keys.count - index) * sizeof *key);
}

// Distance and speed change by ratios, and the yaw goes the short way round from `yaw`.
static void spread(const Keyframe *key, float yaw, float channels[CHANNELS]) {
    const Orbit *orbit = &key->orbit;
    const float values[CHANNELS] = {
        orbit->focus.x, orbit->focus.y,        orbit->focus.z, yaw + angle_wrap(orbit->yaw - yaw),
        orbit->pitch,   logf(orbit->distance), orbit->fov,     logf(key->speed)};
    memcpy(channels, values, sizeof values);
}

// The harmonic mean of the slopes on either side keeps a cubic between its ends.
static float tangent(float before, float after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

Keyframe camera_path_at(const CameraPath *path, float time) {
    const Keyframe *keys = path->keys.items;
    int last = path->keys.count - 1, next = 0;
    while (next <= last && keys[next].time <= time)
        next++;
    if (next == 0 || next > last) return keys[mini(next, last)];
    float values[4][CHANNELS], spans[3], mixed[CHANNELS];
    for (int i = 0; i < 4; i++) {
        int index = clampi(next - 2 + i, 0, last);
        spread(&keys[index], i ? values[i - 1][3] : 0, values[i]);
        if (i < 3)
            spans[i] = maxf(keys[mini(next - 1 + i, last)].time - keys[index].time, TICK_SECONDS);
    }
    float t = (time - keys[next - 1].time) / spans[1], u = 1 - t;
    for (int c = 0; c < CHANNELS; c++) {
        float slopes[3];
        for (int i = 0; i < 3; i++)
            slopes[i] = (values[i + 1][c] - values[i][c]) / spans[i];
        mixed[c] = lerpf(values[1][c], values[2][c], t * t * (3 - 2 * t)) +
                   spans[1] * t * u *
                       (u * tangent(slopes[0], slopes[1]) - t * tangent(slopes[1], slopes[2]));
    }
    return (Keyframe){
        time,
        {v3(mixed[0], mixed[1], mixed[2]), mixed[3], mixed[4], expf(mixed[5]), mixed[6]},
        expf(mixed[7])};
}

#define ORBIT_FIELD(member, kind)                                                                  \
    .name = #member, .offset = offsetof(Keyframe, orbit.member), .type = FIELD_##kind

static const Field key_fields[] = {
    {FIELD(Keyframe, time, FLOAT), .required = true, .max = 1e6, .unit = "s",
     .help = "Of the battle"},
    {ORBIT_FIELD(focus, VEC3), .required = true, .min = -1e5, .max = 1e5, .unit = "m",
     .help = "What the camera looks at"},
    {ORBIT_FIELD(yaw, ANGLE), .fallback = "90", .min = -360, .max = 360,
     .help = "The way it looks, from +x toward +y"},
    {ORBIT_FIELD(pitch, ANGLE), .fallback = "-20", .min = -89, .max = 89, .help = "Up from level"},
    {ORBIT_FIELD(distance, FLOAT), .fallback = "10", .min = 0.01, .max = 5000, .unit = "m",
     .help = "From the focus"},
    {ORBIT_FIELD(fov, ANGLE), .fallback = "45", .min = 5, .max = 120,
     .help = "From the picture's bottom to its top"},
    {FIELD(Keyframe, speed, FLOAT), .fallback = "1", .min = PATH_SLOWEST, .max = PATH_FASTEST,
     .help = "At which the battle is played"},
};

static const Schema key_schema = {SCHEMA(Keyframe, key_fields), .name = "keyframe",
                                  .help = "The camera at one time."};

typedef struct PathFile {
    LIST(Keyframe) keys;
} PathFile;

static void finish_path(void *def, Review *review) {
    const PathFile *file = def;
    if (!file->keys.count) review_error(review, &file->keys, "needs at least one keyframe");
    for (int i = 1; i < file->keys.count; i++)
        if (file->keys.items[i].time < file->keys.items[i - 1].time + 0.99f * TICK_SECONDS)
            review_error(review, &file->keys.items[i].time,
                         "must be at least a tick after that of the keyframe before");
}

static const Field path_fields[] = {
    {FIELD(PathFile, keys, BLOCK), .schema = &key_schema, .most = PATH_MOST_KEYS,
     .help = "In order"},
};

const Schema camera_path_schema = {SCHEMA(PathFile, path_fields), .name = "path",
                                   .finish = finish_path,
                                   .help = "A camera's way through a battle."};

bool camera_path_load(CameraPath *path, const char *file, Errors *errors) {
    Arena arena = {0};
    const PathFile *read = library_read(NULL, &camera_path_schema, file, &arena, errors);
    for (int i = 0; read && i < read->keys.count; i++)
        array_push(&path->keys, read->keys.items[i]);
    arena_free(&arena);
    return path->keys.count > 0;
}

bool camera_path_save(const CameraPath *path, const char *file, Errors *errors) {
    return save_file(&camera_path_schema, &(PathFile){{path->keys.items, path->keys.count}},
                     (SaveOptions){0}, file, errors);
}

const char *camera_path_beside(const char *replay, Arena *arena) {
    const char *dot = strrchr(replay, '.');
    return arena_printf(arena, "%.*s.path.yaml",
                        (int)(dot ? (size_t)(dot - replay) : strlen(replay)), replay);
}

void camera_path_free(CameraPath *path) {
    array_free(&path->keys);
}
