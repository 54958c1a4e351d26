#include "view/scorches.h"

#include "view/bursts.h"

#include <string.h>

enum {
    MOST_SCORCHES = 300,
    MOST_PILED = 3,
    RIM_SIDES = 8,
    MOST_CORNERS = 3 + RIM_SIDES,
    WISPS = 5
};

static const float BLAST_SHARE = 0.85f; // of a blast's radius
static const float LIGHTNING_M = 0.8f, PYRE_M = 1;
static const float LEAST_M = 0.25f, MOST_M = 9;
static const float BURNT_SHARE = 0.6f; // of its radius, in which nothing grows
static const float SAME_M = 0.05f;     // a replay rounds an event's place by less
static const float LIFT_M = 0.004f;
static const float SPREAD_SECONDS = 0.12f, EMBER_SECONDS = 3.5f, WEATHER_SECONDS = 40;
static const float FRESH_OPACITY = 0.88f, WEATHERED_OPACITY = 0.6f;
static const float WISP_EVERY_S = 0.8f, WISP_SCALE_M = 1.8f;
static const float LEAST_PIXELS = 1.5f;
static const Vec3 SOOT = {{0.15f, 0.12f, 0.1f}};

// How far an event burns from its point, and from how high above the ground; 0 if it does not.
static Vec2 reach_of(const Assets *assets, const Snapshot *snapshot, const Event *event) {
    bool ability = event->type == EVENT_ABILITY;
    if (event->type == EVENT_BLAST || (ability && event->size > 0 && !strcmp(event->name, "burn")))
        return (Vec2){{BLAST_SHARE * event->size, event->size}};
    if (ability && event->flourish.beam == BEAM_LIGHTNING)
        return (Vec2){{LIGHTNING_M, 1.5f * HUMAN_HEIGHT_M}};
    if (event->type != EVENT_DEATH || !snapshot || event->unit < 0 ||
        event->unit >= snapshot->units.count)
        return (Vec2){{0, 0}};
    const SnapshotUnit *unit = &snapshot->units.items[event->unit];
    float height = assets->kinds.items[unit->kind].height;
    return (Vec2){{unit->burning ? PYRE_M * height / HUMAN_HEIGHT_M : 0, 1.5f * height}};
}

// Keeps the part of a convex polygon that is no farther than `limit` along `outward`.
static int clip(Vec3 corners[MOST_CORNERS], int count, Vec3 outward, float limit) {
    Vec3 kept[MOST_CORNERS];
    int left = 0;
    for (int i = 0; i < count; i++) {
        Vec3 a = corners[i], b = corners[(i + 1) % count];
        float past_a = v3_dot(a, outward) - limit, past_b = v3_dot(b, outward) - limit;
        if (past_a <= 0 && left < MOST_CORNERS) kept[left++] = a;
        if ((past_a <= 0) != (past_b <= 0) && left < MOST_CORNERS)
            kept[left++] = v3_lerp(a, b, past_a / (past_a - past_b));
    }
    memcpy(corners, kept, (size_t)left * sizeof *kept);
    return left;
}

static void add_triangle(Scorch *scorch, Vec3 a, Vec3 b, Vec3 c) {
    Vec3 corners[MOST_CORNERS] = {a, b, c};
    int count = 3;
    for (int side = 0; side < RIM_SIDES; side++) {
        Vec3 outward = v3_from_yaw(2 * PI * (float)side / RIM_SIDES);
        count = clip(corners, count, outward, v3_dot(scorch->center, outward) + scorch->radius);
    }
    float seed = fmodf(0.618f * (float)scorch->tick + fabsf(scorch->center.x), 1);
    for (int i = 0; i < 3 * (count - 2); i++) {
        Vec3 at = corners[i % 3 ? i / 3 + i % 3 : 0];
        Vec3 spot = v3_scale(v3_sub(at, scorch->center), 1 / scorch->radius);
        // It does not climb a cliff.
        float opacity = 2 - 2 * fabsf(spot.z);
        array_push(&scorch->triangles, (Sprite){v3_mad(at, V3_UP, LIFT_M),
                                                {{spot.x, spot.y}},
                                                {{seed, 0}},
                                                rgba(SOOT, opacity)});
    }
}

static void drape(Scorch *scorch, const Lattice *lattice) {
    const Terrain *terrain = &lattice->assets->map.terrain;
    float cell = (float)lattice->stride * terrain->cell, reach = scorch->radius / cell;
    float column = (scorch->center.x - terrain->origin.x) / cell,
          row = (scorch->center.y - terrain->origin.y) / cell;
    int right = (int)minf(column + reach, (float)lattice->columns),
        top = (int)minf(row + reach, (float)lattice->rows);
    for (int y = (int)maxf(row - reach, 0); y <= top; y++)
        for (int x = (int)maxf(column - reach, 0); x <= right; x++) {
            Vec3 corners[4];
            if (!lattice_cell(lattice, x, y, corners)) continue;
            add_triangle(scorch, corners[0], corners[1], corners[2]);
            add_triangle(scorch, corners[0], corners[2], corners[3]);
        }
}

// Ground that is black already takes no more, so a long bombardment costs no more to draw.
static bool is_needless(const Scorches *scorches, const Scorch *scorch) {
    int piled = 0;
    for (int i = 0; i < scorches->count; i++) {
        const Scorch *other = &scorches->items[i];
        float apart = v3_distance(other->center, scorch->center);
        if (other->tick == scorch->tick && apart < SAME_M) return true;
        piled +=
            other->tick <= scorch->tick && apart + BURNT_SHARE * scorch->radius < other->radius;
    }
    return piled >= MOST_PILED;
}

void scorches_add(Scorches *scorches, const Lattice *lattice, const Snapshot *snapshot,
                  const Event *event) {
    const Assets *assets = lattice->assets;
    Vec2 reach = reach_of(assets, snapshot, event);
    if (!(reach.x > 0)) return;
    Vec3 center =
        v3(event->point.x, event->point.y, assets_ground(assets, event->point.x, event->point.y));
    float height = (event->point.z - center.z) / reach.y;
    Scorch scorch = {
        .center = center, .radius = reach.x * sqrtf(1 - height * height), .tick = event->tick};
    if (!(scorch.radius >= LEAST_M) || center.z < assets->map.water) return;
    scorch.radius = minf(scorch.radius, MOST_M);
    if (is_needless(scorches, &scorch)) return;
    if (scorches->count == MOST_SCORCHES) {
        array_free(&scorches->items[0].triangles);
        memmove(scorches->items, scorches->items + 1, (size_t)--scorches->count * sizeof scorch);
    }
    drape(&scorch, lattice);
    array_push(scorches, scorch);
}

void scorches_forget(Scorches *scorches, int after, int until) {
    int kept = 0;
    for (int i = 0; i < scorches->count; i++) {
        Scorch *scorch = &scorches->items[i];
        if (scorch->tick > after && scorch->tick <= until)
            array_free(&scorch->triangles);
        else
            scorches->items[kept++] = *scorch;
    }
    scorches->count = kept;
}

static float age_of(const Scorch *scorch, float seconds) {
    return seconds - (float)scorch->tick * TICK_SECONDS;
}

bool scorches_cover(const Scorches *scorches, Vec3 point, float seconds) {
    for (int i = 0; i < scorches->count; i++) {
        const Scorch *scorch = &scorches->items[i];
        Vec3 apart = v3_scale(v3_sub(point, scorch->center), 1 / BURNT_SHARE);
        if (v3_dot(apart, apart) < scorch->radius * scorch->radius && age_of(scorch, seconds) > 0)
            return true;
    }
    return false;
}

static void smoulder(const Scorch *scorch, DrawList *list, float seconds) {
    for (int i = 0; i < WISPS; i++) {
        Burst wisp = {
            .spray = SPRAY_SOOT,
            .point = v3_mad(scorch->center, v3_from_yaw(2.4f * (float)i), 0.15f * scorch->radius),
            .direction = V3_UP,
            .scale = scorch->radius / WISP_SCALE_M * (1 - 0.1f * (float)i),
            .born = (float)scorch->tick * TICK_SECONDS + WISP_EVERY_S * (float)(i + 1),
            .seed = (uint64_t)scorch->tick * WISPS + (uint64_t)i};
        burst_draw(list, &wisp, seconds, V3_ZERO);
    }
}

void scorches_draw(const Scorches *scorches, DrawList *list, float seconds) {
    for (int i = 0; i < scorches->count; i++) {
        const Scorch *scorch = &scorches->items[i];
        float age = age_of(scorch, seconds);
        if (age <= 0) continue;
        smoulder(scorch, list, seconds);
        if (draw_list_zoom(list, scorch->center, 1.5f * scorch->radius) * scorch->radius <
            LEAST_PIXELS)
            continue;
        float opacity = minf(age / SPREAD_SECONDS, 1) *
                        lerpf(FRESH_OPACITY, WEATHERED_OPACITY, minf(age / WEATHER_SECONDS, 1));
        for (int k = 0; k < scorch->triangles.count; k++) {
            Sprite corner = scorch->triangles.items[k];
            corner.color.a = (uint8_t)(opacity * (float)corner.color.a);
            corner.detail.y = maxf(1 - age / EMBER_SECONDS, 0);
            array_push(&list->stains, corner);
        }
    }
}

void scorches_free(Scorches *scorches) {
    for (int i = 0; i < scorches->count; i++)
        array_free(&scorches->items[i].triangles);
    array_free(scorches);
}
