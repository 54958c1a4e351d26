#include "tests/app/fort.h"

MapMaker *fort_maker(const Desk *desk) {
    assert_string_equal(app_top(desk->app)->name, "mapmaker");
    return (MapMaker *)app_top(desk->app);
}

static float ground_at(const Desk *desk, float x, float y) {
    return land_height(&maker_design(fort_maker(desk))->land, (Vec2){{x, y}});
}

// The pixel at which a place `height` above the editor's ground is seen.
static Vec2 fort_pixel(Desk *desk, float x, float y, float height) {
    Camera camera = maker_camera(fort_maker(desk));
    Vec2 size = {{(float)desk->app->window.width, (float)desk->app->window.height}}, pixel;
    float ground = ground_at(desk, x, y);
    assert_true(
        camera_project(&camera, size, v3(x, y, (isnan(ground) ? 0 : ground) + height), &pixel));
    return pixel;
}

void fort_click(Desk *desk, float x, float y, float height) {
    Vec2 pixel = fort_pixel(desk, x, y, height);
    desk_do(desk, "mousemove %.0f %.0f mousedown 1 mouseup 1", pixel.x, pixel.y);
}

void fort_drag(Desk *desk, float from_x, float from_y, float to_x, float to_y) {
    Vec2 from = fort_pixel(desk, from_x, from_y, 0), to = fort_pixel(desk, to_x, to_y, 0);
    desk_do(desk, "mousemove %.0f %.0f mousedown 1 mousemove %.0f %.0f mouseup 1", from.x, from.y,
            to.x, to.y);
}

void fort_take_card(Desk *desk, const char *name) {
    Rect box;
    if (!ui_find(&desk->app->ui, name, &box))
        desk_press(desk, fort_maker(desk)->tray.first ? "Earlier cards" : "More cards");
    desk_press(desk, name);
}

static void raise_hill(Desk *desk) {
    desk_press(desk, "Raise");
    desk_do(desk, "key --repeat 5 bracketright");
    Vec2 top = fort_pixel(desk, FORT_X, 0, 0);
    desk_do(desk, "mousemove %.0f %.0f mousedown 1", top.x, top.y);
    desk_await(desk, ground_at(desk, FORT_X, 0) >= FORT_HILL_M);
    desk_do(desk, "mouseup 1");
}

void fort_build(Desk *desk) {
    const float west = FORT_X - FORT_HALF_SIDE, east = FORT_X + FORT_HALF_SIDE;
    desk_press(desk, "Map editor");
    if (desk_shows(desk, "mapmaker")) desk_press(desk, "Start from");
    desk_press(desk, "Level ground");
    raise_hill(desk);

    desk_press(desk, "Scenery");
    fort_take_card(desk, "Stone wall");
    desk_press(desk, "Ring");
    fort_drag(desk, west, -FORT_HALF_SIDE, east, FORT_HALF_SIDE);
    fort_take_card(desk, "Gate");
    fort_click(desk, west - 0.5f, 0, 1.5f);
    fort_take_card(desk, "Round tower");
    for (int i = 0; i < 4; i++)
        fort_click(desk, i & 1 ? east : west, i & 2 ? -FORT_HALF_SIDE : FORT_HALF_SIDE, 3);

    desk_press(desk, "Zones");
    desk_press(desk, "Zone 2");
    desk_do(desk, "keydown shift");
    fort_drag(desk, west + 2, 2 - FORT_HALF_SIDE, east - 2, FORT_HALF_SIDE - 2);
    desk_do(desk, "keyup shift");
}

void fort_save(Desk *desk, const char *name) {
    desk_press(desk, "Map title");
    desk_do(desk, "type '%s'", name);
    desk_do(desk, "key Return ctrl+s");
    assert_string_equal(desk_errors(desk), "");
    assert_false(document_is_unsaved(&fort_maker(desk)->blueprint.document));
}
