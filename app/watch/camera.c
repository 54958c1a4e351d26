// The watching screen's camera: free, following one unit, or keeping all in sight.
#include "app/watch/screen.h"

static const float DIRECTOR_NEAREST_M = 9, DIRECTOR_PITCH = DEGREES(-21);
static const float DIRECTOR_YAW = DEGREES(68); // ranks seen end-on hide each other
static const float STRAY_SPREADS = 2.5f, STRAY_M = 12;
// The survivors are shown above the victory screen; both are in distances to them.
static const float VERDICT_RETREAT = 1.3f, VERDICT_DROP = 0.33f;
static const float FOLLOW_HEIGHTS = 3, FOLLOW_RATE = 6;
// Behind a possessed unit, in its own heights.
static const float SHOULDER_BACK = 2.0f, SHOULDER_RIGHT = 0.4f, SHOULDER_UP = 0.26f;
static const float FIRST_PERSON_FOV = DEGREES(75);
static const float FIRST_PERSON_RATE = 30;

const SnapshotUnit *watch_chosen(const Watch *watch) {
    const Showing *show = &watch->show;
    bool there = show->chosen != NO_OWNER && show->chosen < show->moment.to->units.count;
    return there ? &show->moment.to->units.items[show->chosen] : NULL;
}

static const KindAsset *kind_of(const Watch *watch, int unit) {
    return &watch->show.assets->kinds.items[watch->show.moment.to->units.items[unit].kind];
}

Vec3 watch_torso(const Watch *watch, int unit) {
    return moment_pose(watch->show.moment, unit, kind_of(watch, unit)->torso).position;
}

Camera watch_camera(const Watch *watch) {
    Camera camera = rig_camera(&watch->rig, watch->show.assets);
    if (watch->show.possessing && watch->first_person) camera.fov = FIRST_PERSON_FOV;
    return camera;
}

static int unit_at_pointer(const Watch *watch, const App *app) {
    Camera camera = watch_camera(watch);
    return view_pick_unit(watch->show.assets, watch->show.moment, app_pointer_ray(app, &camera));
}

static bool is_eligible(const Watch *watch, int unit) {
    if (unit == NO_OWNER) return false;
    const SnapshotUnit *seen = &watch->show.moment.to->units.items[unit];
    return seen->alive && (!watch->options.level || seen->team == 0);
}

bool watch_choose_someone(Watch *watch, const App *app) {
    int best = watch->show.chosen;
    if (!is_eligible(watch, best)) best = unit_at_pointer(watch, app);
    float nearest = is_eligible(watch, best) ? 0 : INFINITY;
    for (int unit = 0; unit < watch->show.moment.to->units.count; unit++) {
        if (!is_eligible(watch, unit)) continue;
        float distance = v3_distance(watch_torso(watch, unit), watch->rig.now.focus);
        if (distance < nearest) best = unit;
        nearest = minf(nearest, distance);
    }
    if (is_eligible(watch, best)) watch_choose(watch, best);
    return is_eligible(watch, best);
}

bool watch_can_possess(const Watch *watch) {
    return !watch->show.past && is_eligible(watch, watch->show.chosen);
}

void watch_follow(Watch *watch, bool on) {
    watch->show.following = on;
    if (!on) return;
    watch->directing = false;
    watch->rig.goal.distance = FOLLOW_HEIGHTS * kind_of(watch, watch->show.chosen)->height;
}

// Leaves out the few who have run far from the rest, and returns how many points are left.
static int drop_strays(Vec3 *points, int count) {
    Vec3 middle = V3_ZERO;
    float spread = 0;
    for (int i = 0; i < count; i++)
        middle = v3_mad(middle, points[i], 1 / (float)count);
    for (int i = 0; i < count; i++)
        spread += v3_distance(points[i], middle) / (float)count;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (v3_distance(points[i], middle) <= maxf(STRAY_SPREADS * spread, STRAY_M))
            points[kept++] = points[i];
    return kept;
}

static void direct(Watch *watch, const App *app) {
    const Snapshot *snapshot = watch->show.moment.to;
    Vec3 *points = NEW(Vec3, snapshot->units.count);
    int count = 0;
    for (int unit = 0; unit < snapshot->units.count; unit++)
        if (snapshot->units.items[unit].alive) points[count++] = watch_torso(watch, unit);
    count = drop_strays(points, count);
    rig_frame(&watch->rig, points, count, app->ui.screen.w / app->ui.screen.h, DIRECTOR_NEAREST_M);
    Orbit *goal = &watch->rig.goal;
    if (watch->show.verdict_open && count) {
        goal->distance *= VERDICT_RETREAT;
        goal->focus =
            v3_mad(goal->focus, camera_up(&(Camera){.yaw = goal->yaw, .pitch = goal->pitch}),
                   -VERDICT_DROP * goal->distance);
    }
    free(points);
}

static void ride(Watch *watch) {
    Orbit *goal = &watch->rig.goal;
    const KindAsset *kind = kind_of(watch, watch->show.chosen);
    goal->focus = moment_pose(watch->show.moment, watch->show.chosen, kind->head).position;
    goal->distance = watch->first_person ? 0 : SHOULDER_BACK * kind->height;
    if (watch->first_person) return;
    goal->focus =
        v3_mad(goal->focus, v3_from_yaw(goal->yaw - PI / 2), SHOULDER_RIGHT * kind->height);
    // It stays at standing height when the unit falls, to see over the heap.
    float standing =
        assets_ground(watch->show.assets, goal->focus.x, goal->focus.y) + 0.8f * kind->height;
    goal->focus.z = fmaxf(goal->focus.z, standing) + SHOULDER_UP * kind->height;
}

void watch_move_camera(Watch *watch, const App *app) {
    Showing *show = &watch->show;
    const SnapshotUnit *chosen = watch_chosen(watch);
    show->following &= chosen && !chosen->removed;
    float rate = RIG_BRISK;
    if (show->possessing) {
        ride(watch);
        if (watch->first_person) rate = FIRST_PERSON_RATE;
    } else if (show->following) {
        watch->rig.goal.focus = watch_torso(watch, show->chosen);
        rate = FOLLOW_RATE;
    } else if (watch->directing) {
        if (!watch->looked && !show->assets->map.planar) {
            watch->rig.goal.pitch = view_pitch_at(DIRECTOR_PITCH, watch->rig.now.distance);
            watch->rig.goal.yaw = DIRECTOR_YAW;
        }
        direct(watch, app);
        rate = RIG_GENTLE;
    }
    rig_ease(&watch->rig, show->assets, rate, app->elapsed);
}

void watch_take_pointer(Watch *watch, App *app) {
    Showing *show = &watch->show;
    const Input *input = app->ui.input;
    if (show->possessing) return;
    if (input_clicked(input, BUTTON_LEFT) && !app->ui.press_covered)
        watch_choose(watch, unit_at_pointer(watch, app));
    watch->looked |= input_dragging(input, BUTTON_RIGHT);
    CameraRig steered = watch->rig;
    if (watch->directing) steered.goal = steered.now; // the player takes over from where it is
    Vec3 focus = steered.goal.focus;
    bool moved = rig_steer(&steered, &app->ui, &app->settings.keys, app->elapsed);
    if (moved || input_dragging(input, BUTTON_RIGHT)) watch->rig = steered;
    watch->directing &= !moved;
    show->following &= v3_distance(focus, steered.goal.focus) == 0;
    if (app_key(app, ACTION_FRAME)) {
        watch->directing = true;
        show->following = false;
    }
}
