// The watching screen's camera: free, on one unit, on everyone, the director's or a path's.
#include "app/watch/screen.h"
#include "view/figure.h"

static const float OVERVIEW_NEAREST_M = 9, OVERVIEW_PITCH = DEGREES(-21);
static const float OVERVIEW_YAW = DEGREES(68); // ranks seen end-on hide each other
static const float STRAY_SPREADS = 2.5f, STRAY_M = 12;
// The survivors are shown above the victory screen; both are in distances to them.
static const float VERDICT_RETREAT = 1.3f, VERDICT_DROP = 0.33f, VERDICT_RATE = 4;
static const float FOLLOW_HEIGHTS = 3, FOLLOW_RATE = 6;
// Behind a possessed unit, in its own heights.
static const float SHOULDER_BACK = 2.0f, SHOULDER_RIGHT = 0.4f, SHOULDER_UP = 0.26f;
static const float FIRST_PERSON_FOV = DEGREES(82);
// From the head, in heights: it looks over the arms, to see the hands.
static const float EYE_BACK = 0.03f, EYE_UP = 0.02f, ENGINE_BACK = 2.2f;
static const float LENS_STEP = 1.1f;
static const float FIRST_PERSON_RATE = 30;
static const float SPLIT_FOV = DEGREES(72); // half a screen is narrow
static const float MOURNING_PITCH = DEGREES(-35), MOURNING_RATE = 2;

const SnapshotUnit *watch_chosen(const Watch *watch) {
    const Showing *show = &watch->show;
    bool there =
        watch->seat.chosen != NO_OWNER && watch->seat.chosen < show->moment.to->units.count;
    return there ? &show->moment.to->units.items[watch->seat.chosen] : NULL;
}

const KindAsset *watch_kind(const Watch *watch, int unit) {
    return &watch->show.assets->kinds.items[watch->show.moment.to->units.items[unit].kind];
}

Vec3 watch_torso(const Watch *watch, int unit) {
    return moment_pose(watch->show.moment, unit, watch_kind(watch, unit)->torso).position;
}

Camera watch_camera(const Watch *watch) {
    return rig_camera(&watch->seat.rig, watch->show.assets);
}

void watch_set_camera(Watch *watch, CameraMode mode) {
    if (mode == CAMERA_DIRECTOR && watch->camera != mode) watch->show.director.rolling = false;
    if (mode == CAMERA_FREE && watch->camera != mode) watch->seat.rig.goal = watch->seat.rig.now;
    if (mode == CAMERA_DIRECTOR || mode == CAMERA_EVERYONE) watch->automatic = mode;
    watch->show.following = false;
    watch->camera = mode;
}

void watch_set_lens(Watch *watch, float fov) {
    if (watch->camera == CAMERA_DIRECTOR || watch->camera == CAMERA_PATH)
        watch_set_camera(watch, CAMERA_FREE);
    watch->lens = watch->seat.rig.goal.fov = clampf(fov, LENS_NARROWEST, LENS_WIDEST);
}

void watch_follow(Watch *watch, bool on) {
    if (on) watch_set_camera(watch, CAMERA_FREE);
    watch->show.following = on;
    if (!on) return;
    watch->seat.rig.goal.distance = FOLLOW_HEIGHTS * watch_kind(watch, watch->seat.chosen)->height;
    watch->seat.rig.goal.fov = watch->lens;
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

static void show_everyone(Watch *watch, const App *app) {
    const Snapshot *snapshot = watch->show.moment.to;
    Vec3 *points = NEW(Vec3, snapshot->units.count);
    int count = 0;
    for (int unit = 0; unit < snapshot->units.count; unit++)
        if (snapshot->units.items[unit].alive) points[count++] = watch_torso(watch, unit);
    count = drop_strays(points, count);
    watch->seat.rig.goal.fov = watch->lens;
    rig_frame(&watch->seat.rig, points, count, watch_aspect(watch, app), OVERVIEW_NEAREST_M);
    Orbit *goal = &watch->seat.rig.goal;
    if (watch->show.verdict_open && count) {
        goal->distance *= VERDICT_RETREAT;
        goal->focus =
            v3_mad(goal->focus, camera_up(&(Camera){.yaw = goal->yaw, .pitch = goal->pitch}),
                   -VERDICT_DROP * goal->distance);
    }
    free(points);
}

// The top of an engine as it rests, with its arm and its crew.
static float engine_height(const Assets *assets, const KindAsset *engine) {
    float top = engine->height;
    for (int i = 0; i < engine->figures.count; i++) {
        FigureAsset figure = assets->figures.items[engine->figures.first + i];
        Span pieces = assets->kinds.items[figure.kind].pieces;
        for (int k = 0; k < pieces.count; k++) {
            const PieceAsset *piece = &assets->pieces.items[pieces.first + k];
            Pose pose = pose_mul(assets->poses.items[figure.first_pose + piece->body], piece->pose);
            Vec3 up = glms_vec3_abs(quat_rotate(quat_inverse(pose.rotation), V3_UP));
            top = maxf(top, pose.position.z + v3_dot(up, piece->half));
        }
    }
    return top;
}

// Its head is some part of its frame, so both views are from over the top.
static void ride_engine(const Watch *watch, WatchSeat *seat, const KindAsset *kind) {
    Orbit *goal = &seat->rig.goal;
    float height = engine_height(watch->show.assets, kind);
    goal->focus = v3_mad(watch_torso(watch, seat->chosen), V3_UP, height);
    goal->distance =
        seat->first_person ? EYE_BACK * height : ENGINE_BACK * maxf(height, 2 * kind->radius);
}

static void aim_from_unit(const Watch *watch, WatchSeat *seat) {
    Orbit *goal = &seat->rig.goal;
    const KindAsset *kind = watch_kind(watch, seat->chosen);
    goal->focus = moment_pose(watch->show.moment, seat->chosen, kind->head).position;
    goal->distance = (seat->first_person ? EYE_BACK : SHOULDER_BACK) * kind->height;
    goal->fov = seat->first_person      ? FIRST_PERSON_FOV
                : watch_is_split(watch) ? SPLIT_FOV
                                        : watch->lens;
    if (!figure_has_head(watch->show.assets, kind)) {
        ride_engine(watch, seat, kind);
        return;
    }
    if (seat->first_person) {
        goal->focus.z += EYE_UP * kind->height;
        return;
    }
    goal->focus =
        v3_mad(goal->focus, v3_from_yaw(goal->yaw - PI / 2), SHOULDER_RIGHT * kind->height);
    // It stays at standing height when the unit falls, to see over the heap.
    float standing =
        assets_ground(watch->show.assets, goal->focus.x, goal->focus.y) + 0.8f * kind->height;
    goal->focus.z = fmaxf(goal->focus.z, standing) + SHOULDER_UP * kind->height;
}

static void ride(const Watch *watch, WatchSeat *seat, float seconds) {
    CameraRig *rig = &seat->rig;
    aim_from_unit(watch, seat);
    rig_ease(rig, watch->show.assets, seat->first_person ? FIRST_PERSON_RATE : RIG_BRISK, seconds);
    // A lag would put the eyes inside the back of the head whenever it runs.
    if (seat->first_person && rig->now.distance < 2 * rig->goal.distance)
        rig->now.focus = rig->goal.focus;
}

// Draws back from the fallen.
static void mourn(const Watch *watch, WatchSeat *seat, float seconds) {
    Orbit *goal = &seat->rig.goal;
    if (!watch->show.moment.to->units.items[seat->fallen].removed)
        goal->focus = watch_torso(watch, seat->fallen);
    goal->distance = FOLLOW_HEIGHTS * watch_kind(watch, seat->fallen)->height;
    goal->pitch = MOURNING_PITCH;
    goal->fov = SPLIT_FOV;
    rig_ease(&seat->rig, watch->show.assets, MOURNING_RATE, seconds);
}

static void look_on(Watch *watch, const App *app) {
    Showing *show = &watch->show;
    const SnapshotUnit *chosen = watch_chosen(watch);
    show->following &= chosen && !chosen->removed;
    // The victory screen would cover the director's subject.
    CameraMode mode =
        watch->camera == CAMERA_DIRECTOR && show->verdict_open ? CAMERA_EVERYONE : watch->camera;
    if (mode != CAMERA_DIRECTOR) show->director.rolling = false;
    float rate = RIG_BRISK;
    if (show->following) {
        watch->seat.rig.goal.focus = watch_torso(watch, watch->seat.chosen);
        rate = FOLLOW_RATE;
    } else if (mode == CAMERA_PATH) {
        watch->seat.rig.now = watch->seat.rig.goal =
            camera_path_at(&watch->path, watch_seconds(watch)).orbit;
    } else if (mode == CAMERA_DIRECTOR) {
        float pace = show->paused ? 0 : minf(watch_speeds[watch->speed], 1);
        watch->seat.rig.now = watch->seat.rig.goal =
            director_shoot(&show->director, show->assets, show->moment, watch_aspect(watch, app),
                           pace * app->elapsed);
    } else if (mode == CAMERA_EVERYONE) {
        if (!watch->looked && !show->assets->map.planar) {
            watch->seat.rig.goal.pitch =
                view_pitch_at(OVERVIEW_PITCH, watch->seat.rig.now.distance);
            watch->seat.rig.goal.yaw = OVERVIEW_YAW;
        }
        show_everyone(watch, app);
        rate = show->verdict_open ? VERDICT_RATE : RIG_GENTLE;
    }
    rig_ease(&watch->seat.rig, show->assets, rate, app->elapsed);
}

void watch_move_camera(Watch *watch, const App *app) {
    for (int i = 0; i < SEAT_COUNT; i++) {
        WatchSeat *seat = &watch->seats[i];
        if (seat->possessing)
            ride(watch, seat, app->elapsed);
        else if (seat->mourning > 0)
            mourn(watch, seat, app->elapsed);
        else if (seat == &watch->seat)
            look_on(watch, app);
    }
}

static void take_camera_keys(Watch *watch, App *app) {
    if (app_key(app, ACTION_FRAME)) watch_set_camera(watch, CAMERA_EVERYONE);
    if (app_key(app, ACTION_DIRECTOR)) watch_set_camera(watch, CAMERA_DIRECTOR);
    if (app_key(app, ACTION_NARROWER)) watch_set_lens(watch, watch->seat.rig.goal.fov / LENS_STEP);
    if (app_key(app, ACTION_WIDER)) watch_set_lens(watch, watch->seat.rig.goal.fov * LENS_STEP);
}

void watch_take_pointer(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (watch_is_ridden(watch)) return;
    watch_use_hand(watch, app);
    CameraRig steered = watch->seat.rig;
    if (watch->camera != CAMERA_FREE)
        steered.goal = steered.now; // the player takes over from there
    Orbit before = steered.goal;
    bool moved = rig_steer(&steered, &app->ui, &app->settings.keys, app->elapsed);
    bool turned = before.yaw != steered.goal.yaw || before.pitch != steered.goal.pitch;
    watch->looked |= turned;
    if (moved || turned) watch->seat.rig = steered;
    if (moved || (turned && watch->camera != CAMERA_EVERYONE)) watch->camera = CAMERA_FREE;
    show->following &= v3_distance(before.focus, steered.goal.focus) == 0;
    take_camera_keys(watch, app);
}
