#include "app/workshop/turntable.h"

static const float LOOK_YAW = DEGREES(90), LOOK_PITCH = DEGREES(-9), LOOK_FOV = DEGREES(32);
static const float FACING = DEGREES(-118), SWAY = DEGREES(32),
                   SWAY_RATE = 0.6f; // rad/s of its phase
static const float TURN_PER_POINT = 0.012f, ZOOM_PER_NOTCH = 0.12f, EASE_RATE = 5;
static const float DISTANCE = 2.7f; // times the unit's size
static const float LEAST_SIZE_M = 2.1f, PLINTH_M = 0.12f;

// The height, or most of the length, of the unit with its gear, mount and crew.
static float measure(const Cast *cast) {
    float size = LEAST_SIZE_M;
    Span figures = cast->kinds.items[0].figures;
    for (int i = 0; i < figures.count; i++) {
        CastFigure figure = cast->figures.items[figures.first + i];
        Span pieces = cast->kinds.items[figure.kind].pieces;
        for (int p = pieces.first; p < pieces.first + pieces.count; p++) {
            const CastPiece *piece = &cast->pieces.items[p];
            Vec3 at = pose_point(cast->poses.items[figure.first_pose + piece->body],
                                 piece->pose.position);
            float reach = glms_vec3_max(piece->half);
            size = maxf(size, maxf(at.z + reach, 1.1f * (v3_length(v3_flat(at)) + reach)));
        }
    }
    return size;
}

void stand_show(Stand *stand, const BattleDef *def) {
    cast_destroy(stand->cast);
    stand->cast = cast_create(NULL);
    cast_add_kind(stand->cast, def->teams.items[0].units.items[0].unit.def);
    if (stand->view) return;
    stand->scenery = cast_create(def);
    stand->view = view_create(stand->scenery);
    stand->size = measure(stand->cast);
}

void stand_free(Stand *stand) {
    view_destroy(stand->view);
    cast_destroy(stand->scenery);
    cast_destroy(stand->cast);
}

static float sway(const Stand *stand, const App *app) {
    return stand->touched ? 0 : SWAY * sinf(SWAY_RATE * app->ui.seconds);
}

void stand_steer(Stand *stand, const App *app) {
    const Ui *ui = &app->ui;
    bool dragging =
        input_dragging(ui->input, BUTTON_LEFT) || input_dragging(ui->input, BUTTON_RIGHT);
    if (dragging && !ui->press_covered) {
        stand->turn += sway(stand, app) + ui->input->motion.x * TURN_PER_POINT;
        stand->touched = true;
    }
    if (!ui->covered)
        stand->zoom = clampf(stand->zoom + ui->input->wheel * ZOOM_PER_NOTCH, -0.7f, 1);
    stand->size = lerpf(measure(stand->cast), stand->size, expf(-EASE_RATE * app->elapsed));
}

void stand_draw(const Stand *stand, App *app, float left) {
    float distance = DISTANCE * stand->size * expf(-stand->zoom),
          ground = cast_ground(stand->scenery, 0, 0);
    // Close up, it is the head that stays in sight.
    Vec3 aim = v3(0, 0, ground + stand->size * (0.44f + 0.3f * maxf(stand->zoom, 0)));
    aim.x -= left / app->ui.screen.h * distance * tanf(LOOK_FOV / 2);
    Camera camera = camera_orbit(aim, LOOK_YAW, LOOK_PITCH, distance);
    camera.fov = LOOK_FOV;
    app_begin_scene(app, camera);
    view_draw_map(stand->view, &app->list, app->ui.seconds);
    app->list.focus = distance;

    float radius = 0.42f * stand->size, half = PLINTH_M / 2;
    Standing standing = {.position = v3(0, 0, ground + PLINTH_M),
                         .facing = FACING + stand->turn + sway(stand, app)};
    Pose plinth = {v3(0, 0, ground + half), quat_from_yaw(standing.facing)};
    draw_shape(&app->list, PIECE_CYLINDER, plinth, v3(radius, radius, half), rgba(RGB(0xd9b47c), 1),
               FINISH_MATT);
    draw_shape(&app->list, PIECE_RING, plinth, v3(radius + half, radius + half, 1.2f * half),
               rgba(RGB(0x8a5a36), 1), FINISH_MATT);
    staging_draw_unit(stand->cast, &app->list, &standing);
}
