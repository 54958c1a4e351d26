#include "view/wakes.h"

#include <string.h>

enum { MOST_WAKES = 4000, COARSE_STRIDE = 3 };

static const float SLOW_SPEED = 2,
                   FAST_SPEED = 5;       // m/s: a ribbon is clear at one, and whole at the other
static const float LEAST_PIXELS = 0.9f;  // of half its width, or a distant volley would not be seen
static const float SIDE_OPACITY = 0.25f; // of its middle's
static const float RAMP_SHARE = 0.3f;    // of a path, over which its ribbon sets in
static const float COARSE_BELOW_ZOOM = 15;
static const float CLEAR_OF_CAMERA = 15; // half-widths, within which it fades
static const float BULLET_SPEED = 100;   // m/s
static const Ribbon ARROW = {{{1, 1, 1}}, 0.85f, 0.028f, 0.25f};
static const Ribbon BALL = {{{0.95f, 0.94f, 0.9f}}, 0.7f, 0.035f, 0.45f};
static const Ribbon TRACER = {{{1, 0.95f, 0.7f}}, 1, 0.035f, 0.3f};
static const float BALL_WIDTH = 0.85f; // of the ball's own

void path_extend(Path *path, Vec3 point, float seconds, float life) {
    if (!path_shows(path, seconds, life)) path->count = 0;
    // The newest sample is moved on until it is far enough from the one before.
    int last = path->count - 1;
    if (last > 0 && path->times[last] - path->times[last - 1] < life / (PATH_SAMPLES - 2))
        path->count--;
    if (path->count == PATH_SAMPLES) {
        path->count--;
        memmove(path->points, path->points + 1, (PATH_SAMPLES - 1) * sizeof *path->points);
        memmove(path->times, path->times + 1, (PATH_SAMPLES - 1) * sizeof *path->times);
    }
    path->points[path->count] = point;
    path->times[path->count++] = seconds;
}

// The sides and the middle of a ribbon at a time between two samples.
static void find_edge(const Path *path, int from, int to, float time, const DrawList *list,
                      Ribbon ribbon, float seconds, Vertex edge[3]) {
    float span = path->times[to] - path->times[from];
    Vec3 along = v3_sub(path->points[to], path->points[from]);
    Vec3 at = v3_mad(path->points[from], along, (time - path->times[from]) / span);
    Vec3 sight = v3_sub(at, list->camera.position);
    float fresh = 1 - (seconds - time) / ribbon.life, distance = v3_length(sight);
    float fast = clampf((v3_length(along) / span - SLOW_SPEED) / (FAST_SPEED - SLOW_SPEED), 0, 1);
    float clear = clampf(distance / (CLEAR_OF_CAMERA * ribbon.half_width) - 0.3f, 0, 1);
    float half = maxf(ribbon.half_width * fresh, LEAST_PIXELS * distance / list->focal);
    Vec3 across = v3_scale(v3_unit_or(v3_cross(along, sight), V3_X), half);
    float begun = minf((time - path->times[0]) /
                           (RAMP_SHARE * (path->times[path->count - 1] - path->times[0])),
                       1);
    float opacity = ribbon.opacity * fresh * (2 - fresh) * fast * clear * begun;
    Rgba side = rgba(ribbon.color, SIDE_OPACITY * opacity);
    edge[0] = (Vertex){v3_add(at, across), side};
    edge[1] = (Vertex){at, rgba(ribbon.color, opacity)};
    edge[2] = (Vertex){v3_sub(at, across), side};
}

void path_draw(const Path *path, DrawList *list, Ribbon ribbon, float seconds) {
    if (!path_shows(path, seconds, ribbon.life)) return;
    int last = path->count - 1;
    float zoom = draw_list_zoom(list, v3_lerp(path->points[0], path->points[last], 0.5f),
                                v3_distance(path->points[0], path->points[last]));
    int stride = zoom < COARSE_BELOW_ZOOM ? COARSE_STRIDE : 1;
    Vertex older[3], newer[3];
    bool begun = false;
    for (int from = 0; zoom > 0 && from < last; from += stride) {
        int to = mini(from + stride, last);
        float start = maxf(path->times[from], seconds - ribbon.life),
              end = minf(path->times[to], seconds);
        if (start >= end) continue;
        if (!begun) find_edge(path, from, to, start, list, ribbon, seconds, older);
        begun = true;
        find_edge(path, from, to, end, list, ribbon, seconds, newer);
        for (int i = 0; i < 2 && (older[1].color.a || newer[1].color.a); i++)
            draw_quad(&list->sheets, older[i], older[i + 1], newer[i + 1], newer[i]);
        memcpy(older, newer, sizeof older);
    }
}

// As wide as a round missile, and of the colour of one that glows.
static Ribbon ribbon_of(const Assets *assets, const SnapshotMissile *missile) {
    const MissileAsset *look = &assets->missiles.items[missile->missile];
    Ribbon ribbon = look->streaks ? ARROW : BALL;
    for (int i = look->pieces.count - 1; i >= 0; i--) {
        const PieceAsset *piece = &assets->pieces.items[look->pieces.first + i];
        ribbon.half_width =
            maxf(ribbon.half_width, BALL_WIDTH * glms_vec3_min(piece->half) * missile->scale);
        if (piece->paint == PAINT_GLOW || piece->glow > 0)
            ribbon.color = v3_lerp(piece->color, v3(1, 1, 1), 0.3f);
    }
    return ribbon;
}

static int drop_old(Wake *wakes, int count, float oldest) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (path_shows(&wakes[i].path, oldest, wakes[i].ribbon.life)) wakes[kept++] = wakes[i];
    return kept;
}

// A bullet may land before any snapshot has held it.
static void add_tracer(Wakes *wakes, const Assets *assets, const Snapshot *snapshot,
                       const Event *event) {
    bool struck =
        event->type == EVENT_HIT || event->type == EVENT_BLOCK || event->type == EVENT_DEFLECT;
    int shooter = struck ? event->other : event->type == EVENT_SPARK ? event->unit : NO_OWNER;
    if (shooter < 0 || shooter >= snapshot->units.count || event->size < BULLET_SPEED) return;
    const SnapshotUnit *unit = &snapshot->units.items[shooter];
    const GearAsset *gear = assets->kinds.items[unit->kind].gear;
    gear += !gear->smokes;
    if (unit->removed || !gear->smokes || wakes->tracers.count >= MOST_WAKES) return;
    Vec3 muzzle = pose_point(snapshot->poses.items[unit->first_pose + gear->tip_body], gear->tip);
    float landed = (float)event->tick * TICK_SECONDS;
    float fired = landed - v3_distance(muzzle, event->point) / event->size;
    array_push(&wakes->tracers,
               (Wake){.ribbon = TRACER, .path = {{muzzle, event->point}, {fired, landed}, 2}});
}

void wakes_follow(Wakes *wakes, const Assets *assets, const Snapshot *snapshot, float oldest) {
    wakes->missiles.count = drop_old(wakes->missiles.items, wakes->missiles.count, oldest);
    wakes->tracers.count = drop_old(wakes->tracers.items, wakes->tracers.count, oldest);
    for (int i = 0, at = 0; i < snapshot->missiles.count; i++) {
        const SnapshotMissile *missile = &snapshot->missiles.items[i];
        if (!missile->flying) continue;
        while (at < wakes->missiles.count && wakes->missiles.items[at].serial < missile->serial)
            at++;
        if (at == wakes->missiles.count || wakes->missiles.items[at].serial != missile->serial) {
            if (wakes->missiles.count >= MOST_WAKES) continue;
            array_reserve(&wakes->missiles, wakes->missiles.count + 1);
            Wake *room = &wakes->missiles.items[at];
            memmove(room + 1, room, (size_t)(wakes->missiles.count++ - at) * sizeof *room);
            *room = (Wake){.serial = missile->serial, .ribbon = ribbon_of(assets, missile)};
        }
        Wake *wake = &wakes->missiles.items[at];
        path_extend(&wake->path, missile->pose.position, (float)snapshot->tick * TICK_SECONDS,
                    wake->ribbon.life);
    }
    for (int i = 0; i < snapshot->events.count; i++)
        add_tracer(wakes, assets, snapshot, &snapshot->events.items[i]);
}

void wakes_draw(const Wakes *wakes, DrawList *list, float seconds) {
    for (int i = 0; i < wakes->missiles.count; i++)
        path_draw(&wakes->missiles.items[i].path, list, wakes->missiles.items[i].ribbon, seconds);
    for (int i = 0; i < wakes->tracers.count; i++)
        path_draw(&wakes->tracers.items[i].path, list, wakes->tracers.items[i].ribbon, seconds);
}

void wakes_free(Wakes *wakes) {
    array_free(&wakes->missiles);
    array_free(&wakes->tracers);
}
