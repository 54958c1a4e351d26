// Fighting as one of the units.
#include "app/watch/bout.h"

static const float AIM_FAR_M = 40, AIM_NEAREST_M = 2, START_PITCH = DEGREES(-10);
// An enemy draws the aim from this far off the line of sight: a fixed width, and a share of the
// range.
static const float ASSIST_M = 1.0f, ASSIST_SLOPE = 0.04f;

static const float MOURNING_SECONDS = 4;
static const float ASKING_SECONDS = 0.6f; // for which a press waits for a power to be free

bool watch_can_possess(const Watch *watch, const WatchSeat *seat) {
    return watch->show.match && watch_offers(watch, ACTION_POSSESS) &&
           watch_is_eligible(watch, seat, seat->chosen);
}

void watch_hand_back(Watch *watch, WatchSeat *seat) {
    if (!seat->possessing) return;
    seat->possessing = false;
    match_possess(watch->show.match, seat->device, NO_OWNER, &(Intent){0});
    if (!watch_is_shared(watch)) {
        watch_follow(watch, true);
        seat->rig.goal.pitch = DEGREES(-22);
        return;
    }
    seat->marked = seat->chosen;
    seat->chosen = NO_OWNER; // or its card would cover the field
    if (seat == &watch->seat) watch_set_camera(watch, watch->automatic);
}

void watch_hand_all_back(Watch *watch) {
    for (int i = 0; i < SEAT_COUNT; i++)
        watch_hand_back(watch, &watch->seats[i]);
}

void watch_take_over(Watch *watch, WatchSeat *seat, App *app) {
    Showing *show = &watch->show;
    if (!watch_intervene(watch, app)) return;
    watch_let_go(watch);
    if (!watch_is_ridden(watch)) seat->rig = watch->seat.rig; // it swoops in from what was shown
    if (seat == &watch->seat) watch_set_camera(watch, CAMERA_FREE);
    if (watch_is_shared(watch)) watch->speed = SPEED_NORMAL;
    seat->chosen = watch_master_of(watch, seat->chosen);
    seat->possessing = true;
    seat->mourning = 0;
    seat->steering = (Steering){0};
    Quat torso =
        moment_pose(show->moment, seat->chosen, watch_kind(watch, seat->chosen)->torso).rotation;
    seat->rig.goal.yaw = v3_yaw(quat_rotate(torso, V3_X));
    seat->rig.goal.pitch = START_PITCH;
    show->paused = show->verdict_open = watch->studio = false;
}

static const SnapshotUnit *unit_of(const Watch *watch, const WatchSeat *seat) {
    return &watch->show.moment.to->units.items[seat->chosen];
}

// The living enemy nearest to the line of sight, if one is near enough; else NO_OWNER.
static int sighted_enemy(const Watch *watch, const WatchSeat *seat, Ray sight) {
    const Snapshot *snapshot = watch->show.moment.to;
    int team = unit_of(watch, seat)->team, best = NO_OWNER;
    float least = INFINITY;
    for (int unit = 0; unit < snapshot->units.count; unit++) {
        if (!snapshot->units.items[unit].alive || snapshot->units.items[unit].team == team)
            continue;
        Vec3 offset = v3_sub(watch_torso(watch, unit), sight.origin);
        float range = v3_dot(offset, sight.direction);
        float miss = v3_length(v3_mad(offset, sight.direction, -range));
        float score = miss + range * ASSIST_SLOPE * 4;
        if (range <= 0 || miss > ASSIST_M + range * ASSIST_SLOPE || score >= least) continue;
        least = score;
        best = unit;
    }
    return best;
}

// Returns whether the aim is on an enemy.
static bool aim(const Watch *watch, const WatchSeat *seat, Intent *intent) {
    const Showing *show = &watch->show;
    Camera camera = rig_camera(&seat->rig, show->assets);
    Ray sight = {seat->rig.now.focus, camera_forward(&camera)};
    int enemy = sighted_enemy(watch, seat, sight);
    intent->aiming = true;
    if (enemy != NO_OWNER) {
        int torso = show->assets->kinds.items[show->moment.to->units.items[enemy].kind].torso;
        Moment before = show->moment, after = show->moment;
        before.blend = 0;
        after.blend = 1;
        intent->aim = moment_pose(after, enemy, torso).position;
        intent->aim_velocity = v3_scale(
            v3_sub(intent->aim, moment_pose(before, enemy, torso).position), TICKS_PER_SECOND);
        return true;
    }
    if (!view_pick_ground(show->assets, sight, &intent->aim))
        intent->aim = v3_mad(sight.origin, sight.direction, AIM_FAR_M);
    if (v3_length(v3_flat(v3_sub(intent->aim, sight.origin))) < AIM_NEAREST_M)
        intent->aim = v3_mad(intent->aim, v3_from_yaw(camera.yaw), AIM_NEAREST_M);
    return false;
}

// 0, for each in turn, comes after the last that can open.
static int next_swing(const WeaponDef *weapon, int swing) {
    while (weapon && weapon_def_strikes(weapon) && swing < weapon->swings.count)
        if (weapon->swings.items[swing++].opens) return swing;
    return 0;
}

static void take_choices(Watch *watch, WatchSeat *seat, App *app) {
    Showing *show = &watch->show;
    Steering *steering = &seat->steering;
    if (seat_key(seat, app, ACTION_SWING))
        steering->swing =
            next_swing(watch_kind(watch, seat->chosen)->def->weapon.def, steering->swing);
    Gauges gauges = match_report(show->match).gauges[seat->device];
    for (int i = 0; i < gauges.count; i++)
        if (seat_key(seat, app, (Action)(ACTION_POWER_1 + i)) &&
            gauges.powers[i].rest < ASKING_SECONDS / 2) {
            steering->power = i + 1;
            steering->asking = ASKING_SECONDS + gauges.powers[i].rest +
                               (float)watch->bout.pace.delay * TICK_SECONDS;
        }
    if (!steering->power) return;
    const Gauge *asked = &gauges.powers[steering->power - 1];
    bool used = steering->power > gauges.count || asked->busy || asked->rest > steering->asking;
    steering->asking -= app->elapsed * minf(watch_speeds[watch->speed], 1) * (1 - show->lag);
    if (!used && steering->asking <= 0)
        notices_say(&app->notices, "That power has no use just now, or nobody in reach");
    if (used || steering->asking <= 0) steering->power = 0;
}

static void fall(Watch *watch, WatchSeat *seat, App *app) {
    bool alive = unit_of(watch, seat)->alive;
    seat->fallen = seat->chosen;
    watch_hand_back(watch, seat);
    if (watch_is_shared(watch)) { // the player's plate says the rest
        seat->mourning = watch_is_ridden(watch) ? MOURNING_SECONDS : 0;
        return;
    }
    const char *what = alive ? "Your unit has changed sides" : "You have fallen";
    int team = unit_of(watch, seat)->team, friends = 0;
    const Snapshot *now = watch->show.moment.to;
    for (int unit = 0; unit < now->units.count; unit++)
        friends +=
            watch_is_eligible(watch, seat, unit) && (alive || now->units.items[unit].team == team);
    if (friends && now->result.reason == REASON_NONE)
        notices_say(&app->notices, "%s. %s takes over someone else.", what,
                    app_key_label(app, ACTION_POSSESS));
    else if (watch->bout.on)
        notices_say(&app->notices, "%s", what);
    else
        notices_say(&app->notices, "%s%s. %s rewinds, to try it another way.", what,
                    friends || alive ? "" : ", the last of your side",
                    app_key_label(app, ACTION_REWIND));
}

void watch_steer_unit(Watch *watch, WatchSeat *seat, App *app) {
    if (!watch_can_possess(watch, seat)) {
        fall(watch, seat, app);
        return;
    }
    const Input *input = seat_input(seat, app);
    const Keys *keys = &app->settings.keys;
    app->catch_mouse |= seat == &watch->seat;
    if (seat_key(seat, app, ACTION_PERSON)) seat->first_person = !seat->first_person;
    rig_look(&seat->rig, input_look(input, app->window.pointer_caught, app->elapsed));
    take_choices(watch, seat, app);
    Vec3 move = v3(keys_axis(keys, input, ACTION_FORWARD, ACTION_BACK) - input->stick_move.y,
                   keys_axis(keys, input, ACTION_LEFT, ACTION_RIGHT) - input->stick_move.x, 0);
    Intent intent = {.move = quat_rotate(quat_from_yaw(seat->rig.now.yaw), v3_limit(move, 1)),
                     .attack = keys_held(keys, input, ACTION_ATTACK),
                     .parry = keys_held(keys, input, ACTION_PARRY),
                     .dodge = keys_held(keys, input, ACTION_DODGE),
                     .jump = keys_held(keys, input, ACTION_JUMP),
                     .manual = true,
                     .swing = seat->steering.swing,
                     .power = seat->steering.power};
    bool on_enemy = aim(watch, seat, &intent);
    match_possess(watch->show.match, seat->device, seat->chosen, &intent);
    if (!app->hidden) watch_sights(watch, seat, app, on_enemy);
}
