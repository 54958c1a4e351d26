#include "view/trails.h"

#include <string.h>

static const float TRAIL_SECONDS = 0.2f, EDGE_OPACITY = 0.95f, BODY_OPACITY = 0.6f;
static const float TRAIL_WIDTH = 0.7f; // of the blade, from its tip
static const float TRAIL_MOST_M = 2;
static const float EDGE_SHARE = 0.22f; // of the trail's width
static const float LINE_WIDTH = 0.02f; // of the same, to each side: a thrust leaves only this
static const float SLOW_SPEED = 2,
                   FAST_SPEED = 6; // m/s of the tip: it is clear at one, and whole at the other
static const float LONGEST_STEP_S = 1 / 14.0f; // just over the widest step of a replay
static const float CHORD_PIXELS = 14;
static const float CLEAR_OF_CAMERA_M = 0.8f;
enum { MOST_CHORDS = 5 }; // between two samples

// A cut across a trail.
typedef struct Rib {
    Vertex inner, middle, tip, line[2];
} Rib;

void trail_extend(Trail *trail, Segment blade, float seconds) {
    if (trail->count && seconds - trail->times[trail->count - 1] > LONGEST_STEP_S) trail->count = 0;
    if (trail->count == TRAIL_SAMPLES) {
        trail->count--;
        memmove(trail->blades, trail->blades + 1, (TRAIL_SAMPLES - 1) * sizeof *trail->blades);
        memmove(trail->times, trail->times + 1, (TRAIL_SAMPLES - 1) * sizeof *trail->times);
    }
    trail->blades[trail->count] = blade;
    trail->times[trail->count++] = seconds;
}

bool trail_shows(const Trail *trail, float seconds) {
    return trail->count && seconds - trail->times[trail->count - 1] <= TRAIL_SECONDS;
}

// The blade turns and keeps its length, so its tip runs on an arc.
static Segment blade_between(Segment from, Segment to, float share) {
    Vec3 heel = v3_lerp(from.heel, to.heel, share),
         along = v3_sub(v3_lerp(from.tip, to.tip, share), heel);
    return (Segment){heel, v3_mad(heel, v3_unit_or(along, V3_UP), v3_distance(to.heel, to.tip))};
}

static Rib rib_of(const DrawList *list, Segment blade, Vec3 velocity, Vec3 color, float age) {
    Vec3 sight = v3_sub(blade.tip, list->camera.position);
    float fresh = clampf(1 - age / TRAIL_SECONDS, 0, 1);
    float shown = fresh *
                  clampf((v3_length(velocity) - SLOW_SPEED) / (FAST_SPEED - SLOW_SPEED), 0, 1) *
                  clampf(v3_length(sight) / CLEAR_OF_CAMERA_M - 0.4f, 0, 1);
    Vec3 inward = v3_scale(
        v3_limit(v3_scale(v3_sub(blade.heel, blade.tip), TRAIL_WIDTH), TRAIL_MOST_M), fresh);
    Vec3 across =
        v3_scale(v3_unit_or(v3_cross(velocity, sight), V3_X), LINE_WIDTH * v3_length(inward));
    Rgba white = rgba(v3(1, 1, 0.96f), EDGE_OPACITY * shown);
    return (Rib){{v3_add(blade.tip, inward), rgba(color, 0)},
                 {v3_mad(blade.tip, inward, EDGE_SHARE),
                  rgba(v3_lerp(color, v3(1, 1, 1), 0.6f), BODY_OPACITY * shown)},
                 {blade.tip, white},
                 {{v3_add(blade.tip, across), white}, {v3_sub(blade.tip, across), white}}};
}

static void join(DrawList *list, const Rib *older, const Rib *newer) {
    if (!older->tip.color.a && !newer->tip.color.a) return;
    draw_quad(&list->sheets, older->inner, older->middle, newer->middle, newer->inner);
    draw_quad(&list->sheets, older->middle, older->tip, newer->tip, newer->middle);
    draw_quad(&list->sheets, older->line[0], older->line[1], newer->line[1], newer->line[0]);
}

void trail_draw(const Trail *trail, DrawList *list, Vec3 color, Vec3 shift, float seconds) {
    Rib older;
    bool begun = false;
    for (int i = 1; i < trail->count && trail->times[i - 1] < seconds; i++) {
        if (trail->times[i] < seconds - TRAIL_SECONDS) continue;
        Segment from = trail->blades[i - 1], to = trail->blades[i];
        float span = trail->times[i] - trail->times[i - 1],
              swung = minf((seconds - trail->times[i - 1]) / span, 1);
        Vec3 moved = v3_sub(to.tip, from.tip);
        float pixels =
            v3_length(moved) * list->focal / maxf(v3_distance(to.tip, list->camera.position), 1);
        int chords = (int)clampf(pixels / CHORD_PIXELS, 1, MOST_CHORDS);
        for (int chord = begun; chord <= chords; chord++) {
            float share = swung * (float)chord / (float)chords;
            Segment blade = blade_between(from, to, share);
            Rib newer = rib_of(list, (Segment){v3_add(blade.heel, shift), v3_add(blade.tip, shift)},
                               v3_scale(moved, 1 / span), color,
                               seconds - trail->times[i - 1] - share * span);
            if (begun) join(list, &older, &newer);
            older = newer;
            begun = true;
        }
    }
}
