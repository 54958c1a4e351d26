#include "app/workshop/turntable.h"

static const float LOOK_PITCH = DEGREES(-9), LOOK_FOV = DEGREES(32);
static const float FRONT_VIEW = DEGREES(208), SIDE_VIEW = DEGREES(245); // from the unit's heading
static const float TURN_PER_POINT = 0.012f, ZOOM_PER_NOTCH = 0.12f;
static const float EASE_RATE = 5;       // per s
static const float MOST_LAG = 0.07f;    // of its size: how far the camera lets the unit get ahead
static const float FILL = 0.84f;        // of the room, that its size takes
static const float ATTACK_ROOM = 0.35f; // more of its size, for a swing
static const float LEAST_SIZE_M = 2.2f, LONGEST_WEAPON = 1.2f; // times the size without weapons
static const float CHOICE_WIDTH = 330;
enum { MOST_TICKS = 8 }; // in a frame

// The height, or most of the length, of the unit with its gear, mount and crew.
static float measure(const Assets *assets) {
    float sizes[2] = {0}; // without weapons and with
    Span figures = assets->kinds.items[0].figures;
    for (int i = 0; i < figures.count; i++) {
        FigureAsset figure = assets->figures.items[figures.first + i];
        const KindAsset *kind = &assets->kinds.items[figure.kind];
        for (int p = kind->pieces.first; p < kind->pieces.first + kind->pieces.count; p++) {
            const PieceAsset *piece = &assets->pieces.items[p];
            Vec3 at = pose_point(assets->poses.items[figure.first_pose + piece->body],
                                 piece->pose.position);
            float reach = glms_vec3_max(piece->half),
                  *size = &sizes[piece->body >= kind->parts.count];
            *size = maxf(*size, maxf(at.z + reach, 1.5f * (v3_length(v3_flat(at)) + reach)));
        }
    }
    float least = minf(LEAST_SIZE_M, 1.3f * sizes[0]);
    return maxf(maxf(least, sizes[0]), minf(sizes[1], LONGEST_WEAPON * sizes[0]));
}

bool turntable_show(Turntable *turntable, const Catalog *catalog, const UnitDef *unit,
                    Errors *errors) {
    if (!rehearsal_show(&turntable->rehearsal, catalog, unit, errors)) return false;
    if (turntable->view) return true;
    turntable->view = view_create(turntable->rehearsal.assets);
    turntable->size = measure(turntable->rehearsal.assets);
    return true;
}

void turntable_free(Turntable *turntable) {
    view_destroy(turntable->view);
    rehearsal_free(&turntable->rehearsal);
    *turntable = (Turntable){0};
}

Moment turntable_moment(const Turntable *turntable) {
    return (Moment){&turntable->rehearsal.before, &turntable->rehearsal.now, turntable->blend};
}

void turntable_choice(Turntable *turntable, App *app, Rect row) {
    static const ButtonLook looks[ROUTINE_COUNT] = {
        {"Stand", ICON_PERSON, .tip = "Drag beside it to look round it, and scroll to come closer"},
        {"Walk", ICON_WALK, .tip = "See its gait"},
        {"Attack", ICON_SWORDS, .tip = "Set it on a dummy"}};
    row = rect_centered(row, minf(row.w, CHOICE_WIDTH), UI_ROW);
    for (int i = 0; i < ROUTINE_COUNT; i++) {
        ButtonLook look = looks[i];
        look.selected = turntable->rehearsal.routine == (Routine)i;
        if (ui_button_with(&app->ui, rect_cell(row, ROUTINE_COUNT, row.h, 4, i), look))
            rehearsal_set_routine(&turntable->rehearsal, (Routine)i);
    }
}

static void steer(Turntable *turntable, const Ui *ui) {
    bool dragging =
        input_dragging(ui->input, BUTTON_LEFT) || input_dragging(ui->input, BUTTON_RIGHT);
    if (dragging && !ui->press_covered)
        turntable->wanted_turn = turntable->turn -= ui->input->motion.x * TURN_PER_POINT;
    if (!ui->covered)
        turntable->zoom = clampf(turntable->zoom + ui->input->wheel * ZOOM_PER_NOTCH, -0.7f, 1);
}

static void play(Turntable *turntable, float elapsed) {
    turntable->blend = minf(turntable->blend + elapsed / TICK_SECONDS, MOST_TICKS);
    while (turntable->blend > 1) {
        rehearsal_tick(&turntable->rehearsal);
        view_observe(turntable->view, &turntable->rehearsal.now);
        turntable->blend--;
    }
}

static void follow(Turntable *turntable, float elapsed) {
    const Rehearsal *rehearsal = &turntable->rehearsal;
    const Assets *assets = rehearsal->assets;
    float keep = expf(-EASE_RATE * elapsed);
    turntable->size = lerpf(measure(assets), turntable->size, keep);
    turntable->aside =
        lerpf(rehearsal->routine == ROUTINE_ATTACK ? 1.0f : 0, turntable->aside, keep);
    turntable->turn += angle_wrap(turntable->wanted_turn - turntable->turn) * (1 - keep);
    const SnapshotUnit *unit = rehearsal->now.units.items;
    if (unit->removed) return;
    FigureAsset figure = assets->figures.items[assets->kinds.items[unit->kind].figures.first];
    Vec3 at = moment_pose(turntable_moment(turntable), 0, 0).position;
    at.z = maxf(at.z - assets->poses.items[figure.first_pose].position.z, 0);
    if (turntable->spawns != rehearsal->spawns) keep = 0;
    turntable->spawns = rehearsal->spawns;
    Vec3 lag = v3_scale(v3_sub(turntable->anchor, at), keep);
    turntable->anchor = v3_add(at, v3_limit(lag, MOST_LAG * turntable->size));
}

static Camera frame(const Turntable *turntable, Rect screen) {
    Rect room = turntable->room;
    float size = turntable->size, slope = tanf(LOOK_FOV / 2),
          heading = turntable->rehearsal.heading;
    float span = size * (1 + ATTACK_ROOM * turntable->aside) * expf(-turntable->zoom) / FILL;
    float per_point = span / maxf(minf(room.w, room.h), 1);
    // Close up, it is the head that stays in sight.
    Vec3 aim = v3_mad(turntable->anchor, V3_UP, size * (0.5f + 0.28f * maxf(turntable->zoom, 0)));
    aim = v3_mad(aim, v3_from_yaw(heading), 0.22f * size * turntable->aside);
    float yaw = heading + lerpf(FRONT_VIEW, SIDE_VIEW, turntable->aside) + turntable->turn;
    Camera camera = camera_orbit(aim, yaw, LOOK_PITCH, per_point * screen.h / (2 * slope));
    camera.fov = LOOK_FOV;
    Vec2 off = glms_vec2_sub(rect_center(room), rect_center(screen));
    camera.position = v3_mad(camera.position, camera_right(&camera), -off.x * per_point);
    camera.position = v3_mad(camera.position, camera_up(&camera), off.y * per_point);
    return camera;
}

void turntable_update(Turntable *turntable, App *app, Rect room) {
    bool held = turntable->held;
    turntable->held = false;
    turntable->room = room;
    if (!turntable->view || held) return;
    steer(turntable, &app->ui);
    play(turntable, app->elapsed);
    follow(turntable, app->elapsed);
    turntable->camera = frame(turntable, app->ui.screen);
}

void turntable_draw(Turntable *turntable, App *app) {
    // A screen is drawn before its first update when it was opened in this frame.
    if (turntable->camera.fov == 0) {
        turntable->room = app->ui.screen;
        if (turntable->view) follow(turntable, 0);
        turntable->camera = frame(turntable, app->ui.screen);
    }
    app_begin_scene(app, turntable->camera);
    if (!turntable->view) return;
    view_draw_map(turntable->view, &app->list, app->ui.seconds);
    app->list.focus = v3_distance(turntable->camera.position, turntable->anchor);
    view_draw_battle(turntable->view, &app->list, turntable_moment(turntable), (ViewOptions){0});
}
