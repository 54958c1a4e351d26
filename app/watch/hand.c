// The player's hand in a battle: what each of its tools does at the pointer.
#include "app/watch/screen.h"
#include "view/staging.h"

static const float SHOVE_M = 1.8f, SHOVE_SPEED = 5.5f, SHOVE_LIFT = 0.35f; // m/s, to a man
static const float DROP_M = 1.3f;       // from which a fall does not hurt
static const float CLEARANCE_M = 0.35f; // of the hand, and of a bolt's blast, above the ground
static const float NEAREST_M = 1.5f, FARTHEST_M = 400, DEPTH_PER_NOTCH = 1.12f;
static const float STEPS_PER_METER = 100; // a finer step would only lengthen a saved fight

static Vec3 rounded(Vec3 v) {
    for (int i = 0; i < 3; i++)
        v.raw[i] = roundf(v.raw[i] * STEPS_PER_METER) / STEPS_PER_METER + 0; // never -0
    return v;
}

static Ray ray_at(const Watch *watch, const App *app, Vec2 pointer) {
    Camera camera = watch_camera(watch);
    return camera_ray(&camera, (Vec2){{app->ui.screen.w, app->ui.screen.h}}, pointer);
}

// The ground at a pointer, or under the unit that is there.
static bool spot_at(const Watch *watch, const App *app, Vec2 pointer, Vec3 *spot) {
    const Showing *show = &watch->show;
    Ray ray = ray_at(watch, app, pointer);
    int unit = view_pick_unit(show->assets, show->moment, ray);
    if (unit == NO_OWNER) return view_pick_ground(show->assets, ray, spot);
    *spot = watch_torso(watch, unit);
    spot->z = fmaxf(assets_ground(show->assets, spot->x, spot->y),
                    spot->z - 0.6f * watch_kind(watch, unit)->height);
    return true;
}

// Fills in the nearest limb or loose thing at the pointer, and the place on it.
static bool find_hold(const Watch *watch, const App *app, CueDef *cue) {
    const Showing *show = &watch->show;
    Ray ray = ray_at(watch, app, app->input.pointer);
    int unit = watch_pointed_unit(watch, app);
    float nearest = INFINITY;
    if (unit != NO_OWNER) {
        int part = view_pick_part(show->assets, show->moment, unit, ray, &nearest);
        if (part < 0) part = watch_kind(watch, unit)->torso;
        *cue = cue_for(unit);
        cue->grab = grab_to(moment_pose(show->moment, unit, part).position);
        cue->grab.part = part;
        cue->has_grab = cue->grab.has_part = true;
    }
    for (int i = 0; show->def && i < show->moment.to->things.count; i++) {
        const SnapshotThing *thing = &show->moment.to->things.items[i];
        if (!thing->present || !thing_is_loose(battle_def_thing(show->def, i))) continue;
        float along = view_pick_box(thing->pose, v3_scale(show->assets->things.items[i].size, 0.5f),
                                    false, ray);
        if (along >= nearest) continue;
        nearest = along;
        *cue = cue_blank();
        cue->grab = grab_to(v3_mad(ray.origin, ray.direction, along));
        cue->grab.thing = i;
        cue->grab.at = rounded(pose_local(thing->pose, cue->grab.to));
        cue->has_grab = cue->grab.has_thing = true;
    }
    return unit != NO_OWNER || !isinf(nearest);
}

static Vec3 held_point(const Watch *watch, const CueDef *cue) {
    Moment moment = watch->show.moment;
    if (cue->grab.has_thing)
        return pose_point(moment.to->things.items[cue->grab.thing].pose, cue->grab.at);
    return moment_pose(moment, cue->unit,
                       mini(cue->grab.part, watch_kind(watch, cue->unit)->parts.count - 1))
        .position;
}

void watch_let_go(Watch *watch) {
    if (!watch->show.grip.on) return;
    CueDef cue = cue_blank();
    cue.lets_go = true;
    match_command(watch->show.match, &cue);
    watch->show.grip.on = false;
}

static void take_hold(Watch *watch, App *app) {
    Showing *show = &watch->show;
    CueDef cue;
    if (!find_hold(watch, app, &cue)) return;
    cue.grab.to = rounded(cue.grab.to);
    if (!watch_command(watch, app, &cue)) return;
    Camera camera = watch_camera(watch);
    show->grip =
        (Grip){true, cue, v3_dot(v3_sub(cue.grab.to, camera.position), camera_forward(&camera))};
    show->paused = false;
    watch_set_camera(watch,
                     CAMERA_FREE); // or it would chase what the hand has, and so move the hand
    sound_play(app->sound, SOUND_GRAB);
}

static void drag(Watch *watch, App *app) {
    Showing *show = &watch->show;
    Grip *grip = &show->grip;
    Input *input = app->ui.input;
    bool gone = grip->cue.grab.has_thing
                    ? !show->moment.to->things.items[grip->cue.grab.thing].present
                    : show->moment.to->units.items[grip->cue.unit].removed;
    if (!app->input.buttons[BUTTON_LEFT].down || gone) {
        watch_let_go(watch);
        return;
    }
    grip->depth = clampf(grip->depth * powf(DEPTH_PER_NOTCH, input->wheel), NEAREST_M, FARTHEST_M);
    input->wheel = 0;
    Camera camera = watch_camera(watch);
    Ray ray = ray_at(watch, app, app->input.pointer);
    Vec3 to = v3_mad(ray.origin, ray.direction,
                     grip->depth / v3_dot(ray.direction, camera_forward(&camera)));
    to.z = fmaxf(to.z, assets_ground(show->assets, to.x, to.y) + CLEARANCE_M);
    to = rounded(to);
    if (!glms_vec3_eqv(to, grip->cue.grab.to)) {
        grip->cue.grab.to = to;
        match_command(show->match, &grip->cue);
    }
    Vec2 held;
    if (app->hidden || !camera_project(&camera, (Vec2){{app->ui.screen.w, app->ui.screen.h}},
                                       held_point(watch, &grip->cue), &held))
        return;
    canvas_line(app->ui.canvas, held, app->input.pointer, 6, UI_INK);
    canvas_line(app->ui.canvas, held, app->input.pointer, 3, UI_GOLD);
    canvas_disc(app->ui.canvas, app->input.pointer, 15, UI_INK);
    canvas_disc(app->ui.canvas, app->input.pointer, 13, UI_GOLD);
    icon_draw(app->ui.canvas, ICON_HAND, app->input.pointer, 15, UI_INK);
}

// The way of the drag, or else away from the camera.
static void shove(Watch *watch, App *app) {
    const Showing *show = &watch->show;
    const Input *input = app->ui.input;
    Vec3 spot, end, way = v3_from_yaw(watch->seat.rig.now.yaw);
    if (!spot_at(watch, app, input->buttons[BUTTON_LEFT].origin, &spot)) return;
    if (!input_clicked(input, BUTTON_LEFT) && spot_at(watch, app, input->pointer, &end))
        way = v3_unit_or(v3_flat(v3_sub(end, spot)), way);
    // Going back in time changes the snapshot's place in memory, but nothing in it.
    for (int unit = 0; unit < show->moment.to->units.count; unit++) {
        const KindAsset *kind = watch_kind(watch, unit);
        Vec3 offset = v3_sub(watch_torso(watch, unit), spot);
        if (show->moment.to->units.items[unit].removed ||
            fabsf(offset.z) > kind->height + SHOVE_M ||
            v3_length(v3_flat(offset)) > SHOVE_M + kind->radius)
            continue;
        CueDef cue = cue_for(unit);
        float mass = kind->def ? kind->def->mass : 0; // the heavy give less, as they do to a blast
        cue.shove =
            rounded(v3_scale(v3_mad(way, V3_UP, SHOVE_LIFT),
                             SHOVE_SPEED * minf(mass, 1.5f * sqrtf(mass * WEAPON_USUAL_MASS))));
        if (!watch_command(watch, app, &cue)) return;
    }
    sound_play(app->sound, SOUND_REMOVE);
}

static void smite(Watch *watch, App *app, Vec3 spot) {
    CueDef cue = cue_blank();
    cue.smite = smite_at(rounded(v3_mad(spot, V3_UP, CLEARANCE_M)));
    cue.has_smite = true;
    watch_command(watch, app, &cue);
}

// A team's name comes before a number, and a team may be called "1".
static const char *team_text(const Watch *watch, int team) {
    return watch->show.def ? watch->show.def->teams.items[team].name : "";
}

static void spawn(Watch *watch, App *app, Vec3 spot) {
    const Reserve *reserve = &watch->show.reserve;
    if (!reserve->units.count) return;
    CueDef cue = cue_blank();
    spot = rounded(spot);
    cue.spawn =
        (PlacementDef){.unit.def = reserve->units.items[watch->reserve % reserve->units.count],
                       .at = {{spot.x, spot.y}},
                       .count = watch->squad,
                       .spacing = NAN,
                       .facing = NAN,
                       .height = DROP_M};
    cue.has_spawn = true;
    cue.team = team_text(watch, watch->team);
    if (watch_command(watch, app, &cue)) sound_play(app->sound, SOUND_PLACE);
}

// In a level the hand orders the enemy about too.
static bool obeys(const Watch *watch, int unit) {
    if (watch->bout.on) return watch_is_eligible(watch, &watch->seat, unit);
    return unit != NO_OWNER && watch->show.moment.to->units.items[unit].alive;
}

int watch_ordered_unit(const Watch *watch) {
    return obeys(watch, watch->seat.chosen) ? watch->seat.chosen : NO_OWNER;
}

bool watch_send_order(Watch *watch, App *app, int team, int unit, Order order) {
    CueDef cue = unit != NO_OWNER ? cue_for(unit) : cue_blank();
    if (!cue.has_unit) cue.team = team_text(watch, team);
    Vec3 goal = rounded(v3(order.move_to.x, order.move_to.y, 0));
    cue.order = (Order){order.kind, {{goal.x, goal.y}}};
    cue.has_order = true;
    if (!watch_command(watch, app, &cue)) return false;
    sound_play(app->sound, SOUND_PLACE);
    return true;
}

void watch_order(Watch *watch, App *app, Order order) {
    watch_send_order(watch, app, watch->team, watch_ordered_unit(watch), order);
}

void watch_use_hand(Watch *watch, App *app) {
    const Input *input = app->ui.input;
    const ButtonState *left = &input->buttons[BUTTON_LEFT];
    if (watch->show.grip.on) drag(watch, app);
    if (app->ui.press_covered || (watch->show.verdict_open && watch->tool != HAND_LOOK)) return;
    if (watch->tool == HAND_GRAB && left->pressed) take_hold(watch, app);
    if (watch->tool == HAND_SHOVE && left->released) shove(watch, app);
    if (!input_clicked(input, BUTTON_LEFT)) return;
    int unit = watch_pointed_unit(watch, app);
    if (watch->tool == HAND_LOOK || (watch->tool == HAND_ORDER && obeys(watch, unit))) {
        watch_choose(watch, unit);
        watch->chosen_at = input->pointer;
        watch->pointer_stale = unit != NO_OWNER;
        return;
    }
    Vec3 spot;
    if (!spot_at(watch, app, input->pointer, &spot)) return;
    if (watch->tool == HAND_SMITE) smite(watch, app, spot);
    if (watch->tool == HAND_SPAWN) spawn(watch, app, spot);
    if (watch->tool == HAND_ORDER)
        watch_order(watch, app, (Order){ORDER_MOVE_TO, {{spot.x, spot.y}}});
}

void watch_draw_hand(const Watch *watch, App *app) {
    const Showing *show = &watch->show;
    if (watch->pointer_covered || show->verdict_open || watch->seat.possessing || show->grip.on)
        return;
    const ButtonState *left = &app->input.buttons[BUTTON_LEFT];
    Rgba white = rgba(RGB(0xffffff), 0.8f),
         livery = rgba(
             view_palette_color(app->list.palette, view_livery(show->assets, watch->team)), 0.9f);
    Vec3 spot, end;
    CueDef hold;
    if (watch->tool == HAND_GRAB && find_hold(watch, app, &hold))
        draw_shape(&app->list, PIECE_SPHERE, (Pose){hold.grab.to, QUAT_IDENTITY},
                   v3(0.22f, 0.22f, 0.22f), rgba(RGB(0xffd84a), 0.6f), FINISH_GLOW);
    bool aiming = watch->tool == HAND_SHOVE && left->down;
    if (watch->tool < HAND_SHOVE ||
        !spot_at(watch, app, aiming ? left->origin : app->input.pointer, &spot))
        return;
    if (aiming && spot_at(watch, app, app->input.pointer, &end))
        staging_draw_stripe(show->assets, &app->list, (Vec2){{spot.x, spot.y}},
                            (Vec2){{end.x, end.y}}, 0.2f, white);
    if (watch->tool == HAND_SHOVE) staging_draw_ring(&app->list, spot, SHOVE_M, 0.12f, white);
    if (watch->tool == HAND_SMITE)
        staging_draw_ring(&app->list, spot, smite_at(spot).radius, 0.15f,
                          rgba(RGB(0xffd84a), 0.9f));
    if (watch->tool >= HAND_SPAWN) staging_draw_ring(&app->list, spot, 1, 0.18f, livery);
}
