// Which unit the player means.
#include "app/watch/screen.h"

static const float BESIDE_POINTS = 36; // from a unit's line from head to hips
static const float NEAR_POINTS = 160;  // with nobody else in mind

static const SnapshotUnit *unit_at(const Watch *watch, int unit) {
    return &watch->show.moment.to->units.items[unit];
}

static bool is_steered_by(const UnitDef *def, const UnitDef *master) {
    for (int i = 0; i < master->crew.count; i++)
        if (master->crew.items[i].def == def) return true;
    return master->mount.def == def;
}

// A snapshot does not say who is in which saddle, but nobody else is as near.
int watch_master_of(const Watch *watch, int unit) {
    const KindAsset *kind = watch_kind(watch, unit);
    int best = unit;
    float nearest = INFINITY;
    for (int other = 0; kind->def && other < watch->show.moment.to->units.count; other++) {
        const KindAsset *master = watch_kind(watch, other);
        if (!unit_at(watch, other)->alive ||
            unit_at(watch, other)->team != unit_at(watch, unit)->team ||
            !is_steered_by(kind->def, master->def))
            continue;
        float distance = v3_distance(watch_torso(watch, unit), watch_torso(watch, other));
        if (distance >= minf(nearest, maxf(kind->height, master->height) + master->radius))
            continue;
        nearest = distance;
        best = other;
    }
    return best;
}

bool watch_is_eligible(const Watch *watch, const WatchSeat *seat, int unit) {
    if (unit == NO_OWNER || !unit_at(watch, unit)->alive) return false;
    int team = unit_at(watch, unit)->team;
    return seat->player == SEAT_OF_ANYONE ? !watch->bout.on || team < PLAYERS
                                          : team == seat->player;
}

// The living unit that is seen nearest to a place on the screen, within some points.
static int seen_near(const Watch *watch, const App *app, Vec2 place, float within, bool eligible) {
    Camera camera = watch_camera(watch);
    Vec2 size = {{app->ui.screen.w, app->ui.screen.h}}, head, torso;
    int best = NO_OWNER;
    for (int unit = 0; unit < watch->show.moment.to->units.count; unit++) {
        if (!(eligible ? watch_is_eligible(watch, &watch->seat, unit)
                       : unit_at(watch, unit)->alive) ||
            !camera_project(&camera, size, watch_torso(watch, unit), &torso) ||
            !camera_project(
                &camera, size,
                moment_pose(watch->show.moment, unit, watch_kind(watch, unit)->head).position,
                &head))
            continue;
        Vec2 hips = glms_vec2_lerp(head, torso, 2);
        float off = minf(glms_vec2_distance(place, torso),
                         minf(glms_vec2_distance(place, head), glms_vec2_distance(place, hips)));
        if (off < within) best = unit;
        within = minf(within, off);
    }
    return best;
}

static int under_pointer(const Watch *watch, const App *app) {
    Camera camera = watch_camera(watch);
    return view_pick_unit(watch->show.assets, watch->show.moment, app_pointer_ray(app, &camera));
}

int watch_pointed_unit(const Watch *watch, const App *app) {
    int unit = under_pointer(watch, app);
    return unit != NO_OWNER ? unit
                            : seen_near(watch, app, app->input.pointer, BESIDE_POINTS / 2, false);
}

int watch_nearest_own(const Watch *watch, const WatchSeat *seat, Vec3 place) {
    int best = NO_OWNER;
    float nearest = INFINITY;
    for (int unit = 0; unit < watch->show.moment.to->units.count; unit++) {
        float distance = v3_distance(watch_torso(watch, unit), place);
        if (!watch_is_eligible(watch, seat, unit) || distance >= nearest) continue;
        nearest = distance;
        best = unit;
    }
    return best;
}

int watch_candidate(const Watch *watch, const App *app) {
    const Showing *show = &watch->show;
    bool pointing = !watch->pointer_covered && !watch->pointer_stale;
    int directed = watch->camera == CAMERA_DIRECTOR ? show->director.subject : NO_OWNER;
    int unit = pointing ? under_pointer(watch, app) : NO_OWNER;
    if (!watch_is_eligible(watch, &watch->seat, unit) && pointing)
        unit = seen_near(watch, app, app->input.pointer, BESIDE_POINTS, true);
    if (!watch_is_eligible(watch, &watch->seat, unit)) unit = watch->seat.chosen;
    if (!watch_is_eligible(watch, &watch->seat, unit) && pointing && directed == NO_OWNER)
        unit = seen_near(watch, app, app->input.pointer, NEAR_POINTS, true);
    if (!watch_is_eligible(watch, &watch->seat, unit) && directed < show->moment.to->units.count)
        unit = directed;
    if (!watch_is_eligible(watch, &watch->seat, unit))
        unit = seen_near(watch, app, rect_center(app->ui.screen), app->ui.screen.w / 2, true);
    if (unit == NO_OWNER) unit = watch_nearest_own(watch, &watch->seat, watch->seat.rig.now.focus);
    return unit == NO_OWNER ? unit : watch_master_of(watch, unit);
}
