// Picks what the unit on the stage wears, and drags it.
#include "app/workshop/dress.h"

#include "app/workshop/dress_figure.h"
#include "sim/snapshot/bake.h"

static const float KNOB = 32, CAPTION_GAP = 25, LEAST_RING = 60, MOST_RING = 170,
                   RING_MARGIN = 8; // points
static const float SPIN_PER_POINT = DEGREES(1.2f), ANGLE_STEP = DEGREES(5);
static const float LEAST_FACTOR = 0.2f, MOST_FACTOR = 5; // in one drag
static const float FARTHEST_M = 2.5f;                    // that one drag moves it
static const float CENTRING_M = 0.012f; // with less to the side than this, it keeps to its line
enum { RING_DASHES = 24 };

static const struct {
    Handle handle;
    Icon icon;
    float bearing; // clockwise from the right
    const char *label, *tip;
} KNOBS[] = {{HANDLE_TILT, ICON_TURN, DEGREES(-45), "Tilt", "Drag round the ring to tilt it"},
             {HANDLE_SIZE, ICON_EXPAND, DEGREES(45), "Size", "Drag out or in to size it"},
             {HANDLE_SPIN, ICON_MIRROR, DEGREES(135), "Turn", "Drag sideways to turn it round"},
             {HANDLE_MOVE, ICON_MOVE, DEGREES(-135), "Move", "Drag to move it"}};

// What one pass works on.
typedef struct Scene {
    Dress *dress;
    App *app;
    Document *document;
    UnitDef *unit;
    Turntable *turntable;
    Outfit outfit;
    DressFigure figure;
} Scene;

// What is under the pointer.
typedef struct Touch {
    const Worn *worn; // or NULL
    int part;
    Side side;
} Touch;

// Where the selected thing is on the screen.
typedef struct Ring {
    Vec2 center;
    float radius;
} Ring;

static Vec2 screen_size(const Scene *scene) {
    return (Vec2){{scene->app->ui.screen.w, scene->app->ui.screen.h}};
}

static Vec2 project(const Scene *scene, Vec3 point) {
    Vec2 pixel = rect_center(scene->turntable->room);
    camera_project(&scene->turntable->camera, screen_size(scene), point, &pixel);
    return pixel;
}

static Touch touch(Scene *scene) {
    Ray ray =
        camera_ray(&scene->turntable->camera, screen_size(scene), scene->app->ui.input->pointer);
    Touch touched = {0};
    float along = INFINITY;
    // What is inside a clear body can be seen, and so clicked.
    if (scene->unit->opacity == 1)
        dress_figure_pick(&scene->figure, scene->figure.body, ray, &along);
    for (int i = 0; i < scene->outfit.count; i++) {
        const Worn *worn = &scene->outfit.items[i];
        Span pieces = dress_figure_add(&scene->figure, worn->look, -1);
        int met = dress_figure_pick(&scene->figure, pieces, ray, &along);
        if (met < 0) continue;
        const PieceAsset *piece = &scene->figure.assets->pieces.items[met];
        touched = (Touch){worn, piece->body, piece->pose.position.y > 0 ? SIDE_LEFT : SIDE_RIGHT};
    }
    return touched;
}

// The part that it is held on: the one that was clicked, or else the one of its own nearest to us.
static int held_part(const Scene *scene, const Worn *worn) {
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; i < worn->look.count; i++) {
        int part = wardrobe_part(scene->unit->skeleton.def, &worn->look.items[i]);
        if (part < 0) continue;
        if (part == scene->dress->part) return part;
        float distance =
            v3_distance(scene->figure.poses[part].position, scene->turntable->camera.position);
        if (distance < least) nearest = part;
        least = minf(least, distance);
    }
    return nearest;
}

static Vec3 middle_of(const Scene *scene, const Worn *worn) {
    const Dress *dress = scene->dress;
    Vec3 middle = wardrobe_middle(worn, scene->unit->skeleton.def, dress->part, dress->side);
    return pose_point(scene->figure.poses[dress->part],
                      glms_vec3_mul(middle, assets_part_scale(scene->unit, dress->part)));
}

static Ring ring_round(Scene *scene, const Worn *worn) {
    const Dress *dress = scene->dress;
    Ring ring = {project(scene, middle_of(scene, worn)), 0};
    bool pair = wardrobe_is_pair(worn, scene->unit->skeleton.def, dress->part);
    Span pieces = dress_figure_add(&scene->figure, worn->look, dress->part);
    for (int i = pieces.first; i < pieces.first + pieces.count; i++) {
        bool left = scene->figure.assets->pieces.items[i].pose.position.y > 0;
        if (pair && left != (dress->side == SIDE_LEFT)) continue;
        Vec3 points[OUTLINE_POINTS];
        dress_figure_outline(&scene->figure, i, points);
        for (int k = 0; k < OUTLINE_POINTS; k++)
            ring.radius =
                maxf(ring.radius, glms_vec2_distance(project(scene, points[k]), ring.center));
    }
    ring.radius = clampf(ring.radius + RING_MARGIN, LEAST_RING, MOST_RING);
    return ring;
}

static void begin_drag(Scene *scene, const Worn *worn, Handle handle) {
    DressDrag *drag = &scene->dress->drag;
    arena_free(&drag->arena);
    *drag = (DressDrag){.handle = handle,
                        .worn = *worn,
                        .center = project(scene, middle_of(scene, worn)),
                        .reached = scene->app->ui.input->pointer,
                        .revision = scene->document->revision,
                        .spawns = scene->turntable->rehearsal.spawns};
    drag->worn.name = "";
    drag->worn.look.items = ARENA_NEW(&drag->arena, Piece, worn->look.count);
    for (int i = 0; i < worn->look.count; i++)
        drag->worn.look.items[i] = worn->look.items[i];
}

// Where the ray through a place on the screen meets the plane through `point` that faces us.
static Vec3 on_plane(const Scene *scene, Vec3 point, Vec2 place) {
    Ray ray = camera_ray(&scene->turntable->camera, screen_size(scene), place);
    Vec3 forward = camera_forward(&scene->turntable->camera);
    return v3_mad(ray.origin, ray.direction,
                  v3_dot(v3_sub(point, ray.origin), forward) / v3_dot(ray.direction, forward));
}

static float stepped(float angle) {
    return roundf(angle / ANGLE_STEP) * ANGLE_STEP;
}

// All that the drag has done since the press.
static Alteration alteration_of(const Scene *scene) {
    const Dress *dress = scene->dress;
    const Input *input = scene->app->ui.input;
    Vec2 origin = input->buttons[BUTTON_LEFT].origin;
    Vec2 from = glms_vec2_sub(origin, dress->drag.center),
         to = glms_vec2_sub(input->pointer, dress->drag.center);
    Quat to_part = quat_inverse(scene->figure.poses[dress->part].rotation);
    Alteration change = {
        .part = dress->part, .side = dress->side, .turn = QUAT_IDENTITY, .size = 1};
    if (dress->drag.handle == HANDLE_MOVE) {
        Vec3 middle = middle_of(scene, &dress->drag.worn);
        Vec3 move =
            v3_sub(on_plane(scene, middle, input->pointer), on_plane(scene, middle, origin));
        move =
            glms_vec3_div(quat_rotate(to_part, move), assets_part_scale(scene->unit, dress->part));
        change.move = v3_limit(move, FARTHEST_M);
        if (fabsf(change.move.y) < CENTRING_M) change.move.y = 0;
    } else if (dress->drag.handle == HANDLE_SIZE) {
        change.size = clampf(glms_vec2_dot(to, from) / maxf(glms_vec2_norm2(from), 1), LEAST_FACTOR,
                             MOST_FACTOR);
    } else if (dress->drag.handle == HANDLE_SPIN) {
        change.turn = quat_from_yaw(stepped((to.x - from.x) * SPIN_PER_POINT));
    } else {
        Vec3 sight = quat_rotate(to_part, camera_forward(&scene->turntable->camera));
        change.turn = quat_axis_angle(sight, stepped(atan2f(to.y, to.x) - atan2f(from.y, from.x)));
    }
    return change;
}

static bool alter(Scene *scene) {
    DressDrag *drag = &scene->dress->drag;
    Document *document = scene->document;
    Look look = wardrobe_altered(&drag->worn, scene->unit->skeleton.def, alteration_of(scene),
                                 &scene->app->ui.arena);
    if (!wardrobe_replace(document->catalog, scene->unit, &drag->worn, look, &document->arena)) {
        notices_say(&scene->app->notices, "It has too many pieces to be moved that way");
        return false;
    }
    if (!drag->begun) document_end_gesture(document);
    document_changed(document, "dress");
    drag->begun = true;
    drag->revision = document->revision;
    drag->reached = scene->app->ui.input->pointer;
    return true;
}

static void go_on_dragging(Scene *scene) {
    DressDrag *drag = &scene->dress->drag;
    const Input *input = scene->app->ui.input;
    const ButtonState *left = &input->buttons[BUTTON_LEFT];
    // An undo in mid-drag ends it, and so does a unit that is spawned anew.
    bool going = scene->document->revision == drag->revision &&
                 scene->turntable->rehearsal.spawns == drag->spawns;
    // A drag brings many events a frame, and only the last needs a version.
    bool due = left->released ? !input_clicked(input, BUTTON_LEFT)
                              : scene->app->elapsed > 0 && input_dragging(input, BUTTON_LEFT);
    if (going && due && !glms_vec2_eqv(input->pointer, drag->reached)) going = alter(scene);
    if (going && left->down) return;
    drag->handle = HANDLE_NONE;
    if (drag->begun) document_end_gesture(scene->document);
}

static void draw_ring(Ui *ui, Ring ring) {
    for (int i = 0; i < RING_DASHES; i++) {
        float from = (float)i / RING_DASHES, to = from + 0.6f / RING_DASHES;
        canvas_arc(ui->canvas, ring.center, ring.radius + 2.5f, 5, from, to,
                   color_fade(UI_INK, 0.6f));
        canvas_arc(ui->canvas, ring.center, ring.radius + 1.5f, 3, from, to, UI_WHITE);
    }
}

// The handle that has just been pressed, if any. Each stays within reach, however big the thing is.
static Handle update_knobs(Scene *scene, Ring ring) {
    Ui *ui = &scene->app->ui;
    Handle active = scene->dress->drag.handle, pressed = HANDLE_NONE;
    Rect room = rect_inset(scene->turntable->room, KNOB / 2, KNOB / 2);
    for (int i = 0; i < COUNT_OF(KNOBS); i++) {
        float bearing = KNOBS[i].bearing, reach = ring.radius + KNOB / 4;
        Vec2 at = {{clampf(ring.center.x + reach * cosf(bearing), room.x, room.x + room.w),
                    clampf(ring.center.y + reach * sinf(bearing), room.y, room.y + room.h)}};
        bool own = active == KNOBS[i].handle;
        if (scene->dress->drag.begun && active && !own) continue;
        if (own && active != HANDLE_MOVE && scene->dress->drag.begun) {
            at = ui->input->pointer;
            canvas_line(ui->canvas, ring.center, at, 2, UI_WHITE);
        }
        Rect box = rect_centered((Rect){at.x, at.y, 0, 0}, KNOB, KNOB);
        if (ui->input->buttons[BUTTON_LEFT].pressed && !ui->press_covered && ui_held(ui, box))
            pressed = KNOBS[i].handle;
        canvas_disc(ui->canvas, at, KNOB / 2, UI_INK);
        canvas_disc(ui->canvas, at, KNOB / 2 - 2, own || ui_hovered(ui, box) ? UI_GOLD : UI_WHITE);
        icon_draw(ui->canvas, KNOBS[i].icon, at, 15, UI_INK);
        Rect caption = rect_centered(rect_moved(box, 0, bearing > 0 ? CAPTION_GAP : -CAPTION_GAP),
                                     3 * KNOB, KNOB);
        canvas_text(ui->canvas, caption, UI_LOUD(12, .align = ALIGN_CENTER), KNOBS[i].label);
        ui_hotspot(ui, box, ui_format(ui, "%s handle", KNOBS[i].label));
        // The unit waits for the press, so that the handle does not get away.
        scene->turntable->held |= ui_hovered(ui, box);
        if (!active) ui_tip(ui, box, KNOBS[i].tip);
    }
    return pressed;
}

static void update_selected(Scene *scene, const Worn *worn) {
    Ui *ui = &scene->app->ui;
    Ring ring = ring_round(scene, worn);
    canvas_clip(ui->canvas, scene->turntable->room);
    draw_ring(ui, ring);
    canvas_clip(ui->canvas, ui->clip);
    Handle pressed = update_knobs(scene, ring);
    if (pressed) begin_drag(scene, worn, pressed);
    if (!scene->dress->drag.handle && !ui->focus && app_key(scene->app, ACTION_REMOVE)) {
        wardrobe_take_off(scene->document->catalog, scene->unit, worn, &scene->document->arena);
        document_changed(scene->document, NULL);
    }
}

static bool update_pointer(Scene *scene) {
    Ui *ui = &scene->app->ui;
    Dress *dress = scene->dress;
    const ButtonState *left = &ui->input->buttons[BUTTON_LEFT];
    if (ui->covered || (left->down && !left->pressed) || ui->input->pointer.x < 0) return false;
    Touch touched = touch(scene);
    if (!touched.worn) {
        if (input_clicked(ui->input, BUTTON_LEFT) && !ui->press_covered) dress_deselect(dress);
        return false;
    }
    Vec2 pointer = ui->input->pointer;
    if (touched.worn != dress_selected(dress, scene->outfit))
        ui_tip(ui, (Rect){pointer.x - 1, pointer.y - 14, 2, 28}, touched.worn->name);
    if (!left->pressed) return false;
    dress_select(dress, touched.worn, touched.part, touched.side);
    dress->behind = dress->slot == GARMENT_BACK; // it is in sight from here
    begin_drag(scene, touched.worn, HANDLE_MOVE);
    return true;
}

bool dress_handles(Dress *dress, App *app, Document *document, UnitDef *unit,
                   Turntable *turntable) {
    const Rehearsal *rehearsal = &turntable->rehearsal;
    // The stage may still show an earlier body, if this one does not load.
    if (!rehearsal_has_unit(rehearsal) || !unit->skeleton.def || turntable->camera.fov == 0 ||
        rehearsal->assets->kinds.items[0].parts.count != unit->skeleton.def->parts.count) {
        dress->drag.handle = HANDLE_NONE;
        return false;
    }
    bool open = dress->open;
    dress->open = false;
    if (dress->behind != (open && dress->slot == GARMENT_BACK)) {
        dress->behind = !dress->behind;
        turntable->wanted_turn = dress->behind ? PI : 0;
    }
    Scene scene = {dress, app, document, unit, turntable, .figure = dress_figure_start(unit)};
    for (int part = 0; part < unit->skeleton.def->parts.count; part++)
        scene.figure.poses[part] = moment_pose(turntable_moment(turntable), 0, part);
    bool dragged = dress->drag.handle != HANDLE_NONE;
    if (dragged) go_on_dragging(&scene);
    scene.outfit = wardrobe_outfit(document->catalog, unit, &app->ui.arena);
    const Worn *worn = dress_selected(dress, scene.outfit);
    if (worn) dress->part = held_part(&scene, worn);
    if (worn && dress->part >= 0 && !app_is_bare(app)) update_selected(&scene, worn);
    bool selected = !dragged && !dress->drag.handle && update_pointer(&scene);
    turntable->held |= dress->drag.handle != HANDLE_NONE;
    dress_figure_free(&scene.figure);
    return selected;
}
