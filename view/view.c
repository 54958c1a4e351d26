#include "view/view.h"

#include "view/ailments.h"
#include "view/landscape.h"
#include "view/nature.h"
#include "view/pose_lanes.h"
#include "view/secondary_motion.h"
#include "view/things.h"

static const float LONGEST_GAP_S = 1; // after a longer jump, nothing that lingers is true any more
static const float PROBE_PIXELS = 2.5f;
static const float STREAK_M = 1.6f, STREAK_WIDTH_M = 0.02f;
static const float FOCUS_MOST_M = 120;

struct View {
    const Assets *assets;
    Landscape landscape;
    int tick; // the last one observed, or -1
    Particles particles;
    ARRAY(SecondaryMotion) motion; // by unit
};

View *view_create(const Assets *assets) {
    View *view = NEW(View, 1);
    *view = (View){.assets = assets, .landscape = landscape_build(assets), .tick = -1};
    return view;
}

void view_destroy(View *view) {
    if (!view) return;
    landscape_free(&view->landscape);
    particles_free(&view->particles);
    array_free(&view->motion);
    free(view);
}

// The distance to the ground a little below the picture's centre.
static float find_focus(const Assets *assets, const DrawList *list) {
    Vec3 eye = list->camera.position;
    float ground = assets_ground(assets, eye.x, eye.y),
          height = eye.z - (isnan(ground) ? 0 : ground);
    float dip = sinf(maxf(-list->camera.pitch, 0) + list->camera.fov / 8);
    return clampf(height / dip, 2, FOCUS_MOST_M + maxf(height, 0));
}

void view_draw_map(const View *view, DrawList *list, float seconds) {
    list->landscape = &view->landscape;
    list->seconds = seconds;
    list->focus = find_focus(view->assets, list);
    figure_draw_pieces(view->assets, list, view->assets->map.decor, (Pose){V3_ZERO, QUAT_IDENTITY},
                       1);
    nature_draw(view->assets, list);
}

void view_observe(View *view, const Snapshot *snapshot) {
    if (snapshot->tick == view->tick && snapshot->units.count == view->motion.count) return;
    float elapsed = (float)(snapshot->tick - view->tick) * TICK_SECONDS;
    if (elapsed <= 0 || elapsed > LONGEST_GAP_S || snapshot->units.count < view->motion.count) {
        view->motion.count = 0;
        particles_expire(&view->particles, INFINITY);
    }
    particles_expire(&view->particles, (float)view->tick * TICK_SECONDS);
    view->tick = snapshot->tick;
    while (view->motion.count < snapshot->units.count)
        array_push(&view->motion, (SecondaryMotion){0});
    for (int unit = 0; unit < snapshot->units.count; unit++)
        secondary_motion_follow(&view->motion.items[unit], view->assets, snapshot, unit, elapsed,
                                &view->particles);
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        particles_add_event(&view->particles, view->assets, snapshot, event);
        // A status's damage is too steady to flash at.
        bool sudden = event->figures.force > 0 || !strcmp(event->name, effect_name(EFFECT_DAMAGE));
        if (event->type == EVENT_HIT && sudden && event->unit >= 0 &&
            event->unit < view->motion.count)
            view->motion.items[event->unit].struck = (float)event->tick * TICK_SECONDS;
    }
}

// Pulls a bow's string back to the tail of the arrow on it, and adds a blade's trail.
static void handle_gear(const View *view, DrawList *list, Moment moment, int unit, Figure *figure) {
    for (int side = 0; side < 2; side++) {
        const GearAsset *gear = &figure->kind->gear[side];
        const Trail *trail = &view->motion.items[unit].trails[side];
        if (trail_shows(trail, moment_seconds(moment))) {
            Pose pose = figure->poses[gear->tip_body];
            Segment blade = {pose_point(pose, gear->heel), pose_point(pose, gear->tip)};
            trail_draw(trail, list, blade, moment_seconds(moment));
        }
        const SnapshotMissile *load =
            gear->strung ? snapshot_find_missile(moment.to, LOAD_SERIAL(unit, side)) : NULL;
        if (!load) continue;
        float tail = view->assets->missiles.items[load->missile].tail * load->scale;
        figure->drawn[side] = true;
        figure->pull[side] = pose_point(moment_missile_pose(moment, load), v3(0, 0, -tail));
    }
}

// What the dead have dropped may lie far from them.
static bool is_gear_in_sight(const DrawList *list, const KindAsset *kind, const Pose *poses) {
    for (const GearAsset *gear = kind->gear; gear < kind->gear + 2; gear++)
        if (gear->body_count &&
            draw_list_zoom(list, poses[gear->body].position, figure_reach(kind)) > 0)
            return true;
    return false;
}

static void draw_unit(const View *view, DrawList *list, Moment moment, int unit, bool headless) {
    const SnapshotUnit *seen = &moment.to->units.items[unit];
    const KindAsset *kind = &view->assets->kinds.items[seen->kind];
    const SecondaryMotion *motion = &view->motion.items[unit];
    const Pose *now = moment.to->poses.items + seen->first_pose;
    Vec3 torso = now[kind->torso].position;
    float zoom = draw_list_zoom(list, torso, figure_reach(kind)), seconds = moment_seconds(moment);
    if (seen->removed || (zoom == 0 && (seen->alive || !is_gear_in_sight(list, kind, now)))) return;
    Pose blended[ASSET_MAX_BODIES];
    const Pose *before = moment_poses_before(moment, unit);
    for (int body = 0; before && body < kind->body_count; body++)
        pose_lanes_blend(&blended[body], &before[body], &now[body], moment.blend);
    float since_hit = motion->struck > 0 ? seconds - motion->struck : -1;
    Figure figure = {.kind = kind,
                     .poses = before ? blended : now,
                     .team = view_livery(view->assets, seen->team),
                     .tint = ailments_tint(view->assets, seen, since_hit),
                     .gape = ailments_gape(seen, since_hit),
                     .complexion = landscape_noise(unit, 0, 0) - 0.4f,
                     .dead = !seen->alive,
                     .headless = headless,
                     .broken_armor = seen->broken_armor,
                     .gear_lost = {seen->gear_lost[0], seen->gear_lost[1]}};
    for (int side = 0; side < 2; side++)
        figure.pupils[side] =
            glms_vec2_lerp(motion->pupils[side].before, motion->pupils[side].at, moment.blend);
    handle_gear(view, list, moment, unit, &figure);
    figure_draw(view->assets, list, &figure, zoom);
    ailments_draw(view->assets, list, seen, unit, &figure, seconds);
}

// A pale wake behind what flies, at least a pixel wide, or a distant volley would not be seen.
static void draw_streak(DrawList *list, Vec3 from, Vec3 heading, float zoom) {
    Vec3 sight = v3_sub(from, list->camera.position);
    Vec3 across =
        v3_scale(v3_unit_or(v3_cross(heading, sight), V3_X), maxf(STREAK_WIDTH_M, 0.7f / zoom));
    Vertex end = {v3_mad(from, heading, -STREAK_M), rgba(v3(1, 1, 1), 0)};
    Rgba white = rgba(v3(1, 1, 1), 0.6f);
    draw_quad(&list->sheets, (Vertex){v3_add(from, across), white},
              (Vertex){v3_sub(from, across), white}, end, end);
}

static void draw_missiles(const Assets *assets, DrawList *list, Moment moment) {
    for (int i = 0; i < moment.to->missiles.count; i++) {
        const SnapshotMissile *missile = &moment.to->missiles.items[i];
        const MissileAsset *look = &assets->missiles.items[missile->missile];
        float zoom = draw_list_zoom(list, missile->pose.position, 3 * missile->scale);
        if (zoom == 0) continue;
        Pose pose = moment_missile_pose(moment, missile);
        figure_draw_pieces(assets, list, look->pieces, pose, missile->scale);
        Vec3 heading = quat_rotate(pose.rotation, V3_UP);
        if (missile->flying && look->streaks)
            draw_streak(list, v3_mad(pose.position, heading, -look->tail * missile->scale), heading,
                        zoom);
    }
}

void view_draw_battle(View *view, DrawList *list, Moment moment, ViewOptions options) {
    view_observe(view, moment.to);
    for (int unit = 0; unit < moment.to->units.count; unit++)
        draw_unit(view, list, moment, unit, options.first_person && unit == options.unit);
    things_draw(view->assets, list, moment);
    draw_missiles(view->assets, list, moment);
    particles_draw(&view->particles, view->assets, list, moment_seconds(moment));
    beams_draw(&view->particles.beams, view->assets, list, moment);
    beams_draw_ropes(view->assets, list, moment);
    for (int i = 0; i < moment.to->probes.count; i++) {
        const Probe *probe = &moment.to->probes.items[i];
        draw_line(list, probe->from, probe->to, PROBE_PIXELS,
                  rgba(view_probe_color(probe->kind), 0.95f));
    }
}
