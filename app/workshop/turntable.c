#include "app/workshop/turntable.h"

static const float LOOK_YAW = DEGREES(90), LOOK_PITCH = DEGREES(-9), LOOK_FOV = DEGREES(32);
static const float FACING = DEGREES(-118), SWAY = DEGREES(32),
                   SWAY_RATE = 0.6f; // rad/s of its phase
static const float TURN_PER_POINT = 0.012f, ZOOM_PER_NOTCH = 0.12f, EASE_RATE = 5;
static const float DISTANCE = 2.7f; // times the unit's size
static const float LEAST_SIZE_M = 2.1f, PLINTH_M = 0.12f;

// The height, or most of the length, of the unit with its gear, mount and crew.
static float measure(const Assets *assets) {
    float size = LEAST_SIZE_M;
    Span figures = assets->kinds.items[0].figures;
    for (int i = 0; i < figures.count; i++) {
        FigureAsset figure = assets->figures.items[figures.first + i];
        Span pieces = assets->kinds.items[figure.kind].pieces;
        for (int p = pieces.first; p < pieces.first + pieces.count; p++) {
            const PieceAsset *piece = &assets->pieces.items[p];
            Vec3 at = pose_point(assets->poses.items[figure.first_pose + piece->body],
                                 piece->pose.position);
            float reach = glms_vec3_max(piece->half);
            size = maxf(size, maxf(at.z + reach, 1.1f * (v3_length(v3_flat(at)) + reach)));
        }
    }
    return size;
}

void turntable_show(Turntable *turntable, const BattleDef *def) {
    assets_destroy(turntable->assets);
    turntable->assets = assets_create(NULL);
    assets_add_kind(turntable->assets, def->teams.items[0].units.items[0].unit.def);
    if (turntable->view) return;
    turntable->scenery = assets_create(def);
    turntable->view = view_create(turntable->scenery);
    turntable->size = measure(turntable->assets);
}

void turntable_free(Turntable *turntable) {
    view_destroy(turntable->view);
    assets_destroy(turntable->scenery);
    assets_destroy(turntable->assets);
}

static float sway(const Turntable *turntable, const App *app) {
    return turntable->touched ? 0 : SWAY * sinf(SWAY_RATE * app->ui.seconds);
}

void turntable_steer(Turntable *turntable, const App *app) {
    const Ui *ui = &app->ui;
    bool dragging =
        input_dragging(ui->input, BUTTON_LEFT) || input_dragging(ui->input, BUTTON_RIGHT);
    if (dragging && !ui->press_covered) {
        turntable->turn += sway(turntable, app) + ui->input->motion.x * TURN_PER_POINT;
        turntable->touched = true;
    }
    if (!ui->covered)
        turntable->zoom = clampf(turntable->zoom + ui->input->wheel * ZOOM_PER_NOTCH, -0.7f, 1);
    turntable->size =
        lerpf(measure(turntable->assets), turntable->size, expf(-EASE_RATE * app->elapsed));
}

void turntable_draw(const Turntable *turntable, App *app, float left) {
    float distance = DISTANCE * turntable->size * expf(-turntable->zoom),
          ground = assets_ground(turntable->scenery, 0, 0);
    // Close up, it is the head that stays in sight.
    Vec3 aim = v3(0, 0, ground + turntable->size * (0.44f + 0.3f * maxf(turntable->zoom, 0)));
    aim.x -= left / app->ui.screen.h * distance * tanf(LOOK_FOV / 2);
    Camera camera = camera_orbit(aim, LOOK_YAW, LOOK_PITCH, distance);
    camera.fov = LOOK_FOV;
    app_begin_scene(app, camera);
    view_draw_map(turntable->view, &app->list, app->ui.seconds);
    app->list.focus = distance;

    float radius = 0.42f * turntable->size, half = PLINTH_M / 2;
    Standing standing = {.position = v3(0, 0, ground + PLINTH_M),
                         .facing = FACING + turntable->turn + sway(turntable, app)};
    Pose plinth = {v3(0, 0, ground + half), quat_from_yaw(standing.facing)};
    draw_shape(&app->list, PIECE_CYLINDER, plinth, v3(radius, radius, half), rgba(RGB(0xd9b47c), 1),
               FINISH_MATT);
    draw_shape(&app->list, PIECE_RING, plinth, v3(radius + half, radius + half, 1.2f * half),
               rgba(RGB(0x8a5a36), 1), FINISH_MATT);
    staging_draw_unit(turntable->assets, &app->list, &standing);
}
