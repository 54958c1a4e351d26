#include "view/view.h"

#include "view/ailments.h"
#include "view/first_person.h"
#include "view/landscape.h"
#include "view/nature.h"
#include "view/pose_lanes.h"
#include "view/secondary_motion.h"
#include "view/things.h"

#include <string.h>

static const float LONGEST_GAP_S = 1; // a longer jump passes over events unseen
static const float PROBE_PIXELS = 2.5f;

struct View {
    const Assets *assets;
    Landscaper ground;
    int tick;   // the last one observed, or -1
    int marked; // the last tick whose marks have been taken in
    Particles particles;
    Wakes wakes;
    Scorches scorches;
    ARRAY(SecondaryMotion) motion; // by unit
};

View *view_create(const Assets *assets) {
    View *view = NEW(View, 1);
    *view = (View){.assets = assets, .tick = -1, .marked = -1};
    landscape_start(&view->ground, lattice_of(assets));
    return view;
}

void view_destroy(View *view) {
    if (!view) return;
    landscape_free(&view->ground);
    particles_free(&view->particles);
    wakes_free(&view->wakes);
    scorches_free(&view->scorches);
    array_free(&view->motion);
    free(view);
}

void view_draw_map(const View *view, DrawList *list, float seconds) {
    landscape_draw(&view->ground, list, seconds);
    figure_draw_pieces(view->assets, list, view->assets->map.decor, (Pose){V3_ZERO, QUAT_IDENTITY},
                       1);
    nature_draw(view->assets, &view->scorches, list);
}

// Nothing can be followed across a jump. Bursts from before the snapshot's events are still true.
static void jump_to(View *view, const Snapshot *snapshot) {
    int earliest = snapshot->tick;
    for (int i = 0; i < snapshot->events.count; i++)
        earliest = mini(earliest, snapshot->events.items[i].tick);
    particles_rewind(&view->particles, earliest);
    view->motion.count = view->wakes.missiles.count = view->wakes.tracers.count = 0;
    view->tick = view->marked = snapshot->tick;
}

static void take_event(View *view, const Snapshot *snapshot, const Event *event) {
    particles_add_event(&view->particles, view->assets, snapshot, event);
    scorches_add(&view->scorches, &view->ground.mesh.lattice, snapshot, event);
    if (event->unit < 0 || event->unit >= view->motion.count) return;
    SecondaryMotion *motion = &view->motion.items[event->unit];
    flashes_add(&motion->flashes, view->assets,
                &view->assets->kinds.items[snapshot->units.items[event->unit].kind], event);
    if (flashes_is_blow(event)) motion->struck = (float)event->tick * TICK_SECONDS;
}

void view_observe(View *view, const Snapshot *snapshot) {
    if (snapshot->tick == view->tick && snapshot->units.count == view->motion.count) return;
    float elapsed = (float)(snapshot->tick - view->tick) * TICK_SECONDS;
    if (elapsed <= 0 || elapsed > LONGEST_GAP_S || snapshot->units.count < view->motion.count)
        jump_to(view, snapshot);
    scorches_forget(&view->scorches, view->marked, snapshot->tick);
    // A moment may be drawn as early as the last snapshot.
    float oldest = (float)view->tick * TICK_SECONDS;
    particles_expire(&view->particles, oldest);
    wakes_follow(&view->wakes, view->assets, snapshot, oldest);
    view->tick = view->marked = snapshot->tick;
    while (view->motion.count < snapshot->units.count)
        array_push(&view->motion, (SecondaryMotion){0});
    for (int unit = 0; unit < snapshot->units.count; unit++)
        secondary_motion_follow(&view->motion.items[unit], view->assets, snapshot, unit, elapsed,
                                &view->particles);
    for (int i = 0; i < snapshot->events.count; i++)
        take_event(view, snapshot, &snapshot->events.items[i]);
}

void view_pass_over(View *view, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        scorches_add(&view->scorches, &view->ground.mesh.lattice, NULL, &events->items[i]);
        view->marked = maxi(view->marked, events->items[i].tick);
    }
}

// Pulls a bow's string back to the tail of the arrow on it, and adds a blade's trail.
static void handle_gear(const View *view, DrawList *list, Moment moment, int unit, Figure *figure) {
    for (int side = 0; side < 2; side++) {
        const GearAsset *gear = &figure->kind->gear[side];
        const Trail *trail = &view->motion.items[unit].trails[side];
        if (trail_shows(trail, moment_seconds(moment)))
            trail_draw(trail, list, view_palette_color(list->palette, figure->team),
                       figure->headless
                           ? first_person_shift(view->assets, figure->kind, &list->camera)
                           : V3_ZERO,
                       moment_seconds(moment));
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
    int team = view_livery(view->assets, seen->team);
    if (!headless) secondary_motion_draw_flight(motion, list, kind, team, seconds);
    if (seen->removed || (zoom == 0 && (seen->alive || !is_gear_in_sight(list, kind, now)))) return;
    Pose blended[ASSET_MAX_BODIES];
    const Pose *before = moment_poses_before(moment, unit);
    for (int body = 0; before && body < kind->body_count; body++)
        pose_lanes_blend(&blended[body], &before[body], &now[body], moment.blend);
    float since_hit = motion->struck > 0 ? seconds - motion->struck : -1;
    Figure figure = {
        .kind = kind,
        .poses = before ? blended : now,
        .team = team,
        .tint = ailments_tint(view->assets, seen),
        .gape = ailments_gape(seen, since_hit),
        .complexion = landscape_noise(unit, 0, 0) - 0.4f,
        .dead = !seen->alive,
        .headless = headless,
        .broken_armor = seen->broken_armor,
        .gear_lost = {seen->gear_lost[0], seen->gear_lost[1]},
        .gear_dropped = {seen->phases[0] == PHASE_DROPPED, seen->phases[1] == PHASE_DROPPED}};
    Accent accents[ASSET_MAX_BODIES];
    if (flashes_show(&motion->flashes, seconds)) {
        figure.accents = memset(accents, 0, sizeof accents);
        flashes_light(&motion->flashes, seconds, accents);
    }
    for (int side = 0; side < 2; side++)
        figure.pupils[side] =
            glms_vec2_lerp(motion->pupils[side].before, motion->pupils[side].at, moment.blend);
    handle_gear(view, list, moment, unit, &figure);
    (headless ? first_person_draw : figure_draw)(view->assets, list, &figure, zoom);
    ailments_draw(view->assets, list, seen, unit, &figure, seconds);
}

// `own` is the unit that the camera looks out of, or NO_OWNER.
static void draw_missiles(const Assets *assets, DrawList *list, Moment moment, int own) {
    for (int i = 0; i < moment.to->missiles.count; i++) {
        const SnapshotMissile *missile = &moment.to->missiles.items[i];
        if (draw_list_zoom(list, missile->pose.position, 3 * missile->scale) == 0) continue;
        Pose pose = moment_missile_pose(moment, missile);
        if (own >= 0 &&
            (missile->serial == LOAD_SERIAL(own, 0) || missile->serial == LOAD_SERIAL(own, 1))) {
            const KindAsset *kind = &assets->kinds.items[moment.to->units.items[own].kind];
            pose.position = v3_add(pose.position, first_person_shift(assets, kind, &list->camera));
        }
        figure_draw_pieces(assets, list, assets->missiles.items[missile->missile].pieces, pose,
                           missile->scale);
    }
}

void view_draw_battle(View *view, DrawList *list, Moment moment, ViewOptions options) {
    view_observe(view, moment.to);
    int own =
        options.first_person && options.unit < moment.to->units.count ? options.unit : NO_OWNER;
    for (int unit = 0; unit < moment.to->units.count; unit++)
        draw_unit(view, list, moment, unit, unit == own);
    things_draw(view->assets, list, moment);
    draw_missiles(view->assets, list, moment, own);
    wakes_draw(&view->wakes, list, moment_seconds(moment));
    scorches_draw(&view->scorches, list, moment_seconds(moment));
    particles_draw(&view->particles, view->assets, list, moment_seconds(moment));
    beams_draw(&view->particles.beams, view->assets, list, moment);
    beams_draw_ropes(view->assets, list, moment);
    for (int i = 0; i < moment.to->probes.count; i++) {
        const Probe *probe = &moment.to->probes.items[i];
        draw_line(list, probe->from, probe->to, PROBE_PIXELS,
                  rgba(view_probe_color(probe->kind), 0.95f));
    }
}
