// The wardrobe in the real window, worked by clicks and drags.
#include "app/workshop/workshop.h"
#include "app/workshop/workshop_screen.h"
#include "tests/app/desk.h"

static Workshop *workshop_of(const Desk *desk) {
    assert_true(desk_shows(desk, "workshop"));
    return (Workshop *)app_top(desk->app);
}

static void open_on(Desk *desk, const char *id) {
    desk_launch(desk, 0, 0);
    static const Locks none = {0};
    workshop_open(desk->app, catalog_find(desk->app->content.catalog, &unit_schema, id), &none);
    app_frame(desk->app);
}

static const Worn *worn_as(Desk *desk, const char *id) {
    const WorkshopDraft *draft = workshop_of(desk)->draft;
    return wardrobe_find(wardrobe_outfit(draft->document.catalog, draft->built, &desk->arena), id,
                         WORN_LOOK);
}

// The crown of the hat, as the loader has it.
static Piece crown(Desk *desk) {
    return worn_as(desk, "bowler")->look.items[0];
}

static const char *file_text(Desk *desk) {
    return document_write(&workshop_of(desk)->draft->document, &desk->arena).text;
}

static Vec2 in_pixels(const Desk *desk, Vec2 point) {
    return glms_vec2_scale(point, (float)desk->app->window.width / desk->app->ui.screen.w);
}

static Vec2 handle_at(Desk *desk, const char *name) {
    Rect box;
    assert_true(ui_find(&desk->app->ui, name, &box));
    return in_pixels(desk, rect_center(box));
}

// Puts the pointer on a handle, which keeps the unit from fidgeting, and returns where that is.
static Vec2 reach_for(Desk *desk, const char *name) {
    Vec2 at;
    do {
        at = handle_at(desk, name);
        desk_do(desk, "mousemove %.0f %.0f", at.x, at.y);
    } while (glms_vec2_distance(at, handle_at(desk, name)) > 1);
    return at;
}

// The middle of the ring, whose two lower handles are at the corners of a square.
static Vec2 ring_center(Desk *desk) {
    Vec2 right = handle_at(desk, "Size handle");
    return glms_vec2_subs(right, (right.x - handle_at(desk, "Turn handle").x) / 2);
}

static Pose head_of(const Turntable *turntable) {
    return moment_pose(turntable_moment(turntable), 0,
                       turntable->rehearsal.assets->kinds.items[0].head);
}

// Where the stage shows the middle of the crown.
static Vec2 crown_at(Desk *desk) {
    const Turntable *turntable = &workshop_of(desk)->turntable;
    Pose head = head_of(turntable);
    const float drawn = 1.2f; // a head is drawn so much bigger
    Vec2 pixel, size = {{(float)desk->app->window.width, (float)desk->app->window.height}};
    assert_true(camera_project(&turntable->camera, size,
                               pose_point(head, v3_scale(crown(desk).at, drawn)), &pixel));
    return pixel;
}

// Goes by way of the middle, with a frame at each step, and leaves the button down.
static void pull(Desk *desk, Vec2 from, float right, float down) {
    desk_do(desk, "mousemove %.0f %.0f mousedown 1", from.x, from.y);
    desk_do(desk, "mousemove %.0f %.0f", from.x + right / 2, from.y + down / 2);
    desk_do(desk, "mousemove %.0f %.0f", from.x + right, from.y + down);
}

static void drag(Desk *desk, Vec2 from, float right, float down) {
    pull(desk, from, right, down);
    desk_do(desk, "mouseup 1");
}

static Vec3 axis_of(Piece piece, Vec3 axis) {
    return quat_rotate(quat_from_euler(piece.turn), axis);
}

static void a_hat_is_worn_moved_turned_sized_and_coloured(void **state) {
    Desk *desk = *state;
    open_on(desk, "swordsman");
    const char *texts[8] = {file_text(desk)};
    int steps = 0;
    desk_press(desk, "Clothes");
    desk_press(desk, "Bowler");
    assert_null(worn_as(desk, "tin_hat"));
    texts[++steps] = file_text(desk);
    desk_do(desk, "key Escape");
    assert_false(ui_find(&desk->app->ui, "Size handle", &(Rect){0}));

    Piece was = crown(desk);
    Vec2 from = crown_at(desk);
    pull(desk, from, 24, -20);
    assert_near(crown_at(desk).x, from.x + 24, 2);
    assert_near(crown_at(desk).y, from.y - 20, 2);
    desk_do(desk, "mouseup 1");
    assert_at_least(crown(desk).at.z, was.at.z + 0.03);
    assert_true(glms_vec3_eqv(crown(desk).size, was.size));
    assert_near(workshop_of(desk)->turntable.turn, 0, 0);
    texts[++steps] = file_text(desk);

    Vec2 knob = reach_for(desk, "Size handle");
    Vec2 out = glms_vec2_scale(glms_vec2_sub(knob, ring_center(desk)), 0.5f);
    drag(desk, knob, out.x, out.y);
    assert_near(crown(desk).size.x / was.size.x, 1.5, 0.06);
    texts[++steps] = file_text(desk);

    drag(desk, reach_for(desk, "Turn handle"), in_pixels(desk, (Vec2){{75, 0}}).x, 0);
    assert_near(v3_yaw(axis_of(crown(desk), V3_X)), DEGREES(90), DEGREES(6));
    texts[++steps] = file_text(desk);

    // A quarter of the way round the ring, clockwise, turns it so far about the line of sight.
    knob = reach_for(desk, "Tilt handle");
    const Turntable *turntable = &workshop_of(desk)->turntable;
    Vec3 sight =
        quat_rotate(quat_inverse(head_of(turntable).rotation), camera_forward(&turntable->camera));
    Vec2 arm = glms_vec2_sub(knob, ring_center(desk));
    drag(desk, knob, -arm.y - arm.x, arm.x - arm.y);
    assert_at_most(
        v3_angle(axis_of(crown(desk), V3_UP), quat_rotate(quat_axis_angle(sight, PI / 2), V3_UP)),
        DEGREES(6));
    texts[++steps] = file_text(desk);

    desk_press(desk, "Team colour");
    assert_int_equal(crown(desk).paint, PAINT_TEAM);
    texts[++steps] = file_text(desk);
    assert_int_equal(workshop_of(desk)->turntable.rehearsal.spawns, 1);

    for (int step = steps - 1; step >= 0; step--) {
        desk_do(desk, "key ctrl+z");
        assert_string_equal(file_text(desk), texts[step]);
    }
    for (int step = 1; step <= steps; step++)
        desk_press(desk, "Redo");
    was = crown(desk);
    desk_press(desk, "Save");
    assert_string_equal(desk_errors(desk), "");
    const Catalog *catalog = desk->app->content.catalog;
    const UnitDef *saved =
        catalog_find(catalog, &unit_schema, workshop_of(desk)->draft->document.id);
    const Worn *hat =
        wardrobe_find(wardrobe_outfit(catalog, saved, &desk->arena), "bowler", WORN_LOOK);
    assert_string_equal(hat->name, "Bowler");
    assert_true(glms_vec3_eqv(hat->look.items[0].at, was.at) &&
                glms_vec3_eqv(hat->look.items[0].turn, was.turn));
}

static void its_own_hat_is_clicked_in_mid_stride_and_taken_off(void **state) {
    Desk *desk = *state;
    open_on(desk, "werewolf");
    Workshop *workshop = workshop_of(desk);
    Vec3 start = workshop->turntable.anchor;
    desk_press(desk, "Walk");
    desk_await(desk, v3_distance(workshop->turntable.anchor, start) > 2);
    Vec2 hat = crown_at(desk);
    assert_true(rect_has(workshop->turntable.room,
                         glms_vec2_scale(hat, 1 / in_pixels(desk, (Vec2){{1, 1}}).x)));
    desk_do(desk, "mousemove %.0f %.0f click 1", hat.x, hat.y);
    assert_int_equal(workshop->tab, TAB_CLOTHES);
    assert_int_equal(workshop->draft->document.past.count, 0);
    desk_press(desk, "Red");
    assert_at_least(crown(desk).color.x, 0.8);
    desk_do(desk, "key Delete");
    assert_null(worn_as(desk, "bowler"));
    assert_non_null(worn_as(desk, "spectacles"));

    Rect room = workshop->turntable.room;
    drag(desk, in_pixels(desk, (Vec2){{room.x + 20, room.y + room.h / 2}}), 40, 0);
    assert_at_least(fabsf(workshop->turntable.turn), 0.2);
    assert_int_equal(workshop->draft->document.past.count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_hat_is_worn_moved_turned_sized_and_coloured),
        DESK_TEST(its_own_hat_is_clicked_in_mid_stride_and_taken_off),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}
