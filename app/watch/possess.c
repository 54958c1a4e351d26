// Fighting as one of the units.
#include "app/watch/screen.h"

static const float AIM_FAR_M = 40, AIM_NEAREST_M = 2, START_PITCH = DEGREES(-14);
// An enemy draws the aim from this far off the line of sight: a fixed width, and a share of the
// range.
static const float ASSIST_M = 1.0f, ASSIST_SLOPE = 0.04f;

void watch_possess(Watch *watch, bool on) {
    Showing *show = &watch->show;
    show->possessing = on;
    if (!on) {
        match_possess(show->match, NO_OWNER, &(Intent){0});
        watch_follow(watch, true);
        watch->rig.goal.pitch = DEGREES(-22);
        return;
    }
    const KindAsset *kind = &show->assets->kinds.items[watch_chosen(watch)->kind];
    Quat torso = moment_pose(show->moment, show->chosen, kind->torso).rotation;
    watch->rig.goal.yaw = v3_yaw(quat_rotate(torso, V3_X));
    watch->rig.goal.pitch = START_PITCH;
    watch->directing = show->paused = false;
}

// The living enemy nearest to the line of sight, if one is near enough; else NO_OWNER.
static int sighted_enemy(const Watch *watch, Ray sight) {
    const Snapshot *snapshot = watch->show.moment.to;
    int team = watch_chosen(watch)->team, best = NO_OWNER;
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
static bool aim(const Watch *watch, Intent *intent) {
    const Showing *show = &watch->show;
    Camera camera = watch_camera(watch);
    Ray sight = {watch->rig.now.focus, camera_forward(&camera)};
    int enemy = sighted_enemy(watch, sight);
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

static void draw_sights(const Watch *watch, App *app, bool on_enemy) {
    Ui *ui = &app->ui;
    const SnapshotUnit *unit = watch_chosen(watch);
    const KindAsset *kind = &watch->show.assets->kinds.items[unit->kind];
    Vec2 center = rect_center(ui->screen);
    watch_wheel(ui, center, 34, unit->factors);
    canvas_disc(ui->canvas, center, on_enemy ? 7 : 5, color_fade(UI_INK, 0.7f));
    canvas_disc(ui->canvas, center, on_enemy ? 5 : 3, on_enemy ? UI_RED : UI_WHITE);
    Rect bar = {center.x - 150, ui->screen.h - 84, 300, 20};
    canvas_text(ui->canvas, rect_moved(bar, 0, -26), UI_LOUD(18, .align = ALIGN_CENTER),
                kind->name);
    canvas_box(ui->canvas, rect_inset(bar, -2, -2), 12, UI_INK);
    ui_meter(ui, bar, unit->health / kind->health, UI_GREEN);
    ui_pill(ui, (Vec2){{center.x, ui->screen.h - 34}},
            ui_format(ui,
                      "Left click: attack     Right click: parry     %s: dodge     %s: view     "
                      "%s: let go",
                      app_key_label(app, ACTION_DODGE), app_key_label(app, ACTION_PERSON),
                      app_key_label(app, ACTION_POSSESS)));
}

void watch_steer_unit(Watch *watch, App *app) {
    if (!watch_can_possess(watch)) {
        notices_say(&app->notices, "You have fallen. %s takes over someone else.",
                    app_key_label(app, ACTION_POSSESS));
        watch_possess(watch, false);
        return;
    }
    const Input *input = app->ui.input;
    const Keys *keys = &app->settings.keys;
    app->catch_mouse = true;
    if (app_key(app, ACTION_PERSON)) watch->first_person = !watch->first_person;
    if (app->window.pointer_caught) rig_look(&watch->rig, input->motion);
    Vec3 move = v3(keys_axis(keys, input, ACTION_FORWARD, ACTION_BACK),
                   keys_axis(keys, input, ACTION_LEFT, ACTION_RIGHT), 0);
    Intent intent = {.move = quat_rotate(quat_from_yaw(watch->rig.now.yaw), v3_limit(move, 1)),
                     .attack = input->buttons[BUTTON_LEFT].down,
                     .parry = input->buttons[BUTTON_RIGHT].down,
                     .dodge = keys_held(keys, input, ACTION_DODGE)};
    bool on_enemy = aim(watch, &intent);
    match_possess(watch->show.match, watch->show.chosen, &intent);
    if (!app->hidden) draw_sights(watch, app, on_enemy);
}
