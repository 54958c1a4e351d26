// The brushes in the player's hand, and their panel.
#include "app/mapmaker/screen.h"

static const char GESTURE[] = "brush";
static const float LEAST_RADIUS_M = 1, MOST_RADIUS_M = 60, RADIUS_STEP = 1.2f;
static const float LEAST_STRENGTH = 0.05f;
// A click acts for a moment, and a quick drag for as long as a steady one would.
static const float CLICK_SECONDS = 0.1f, SECONDS_PER_RADIUS = 0.12f, MOST_DAB_SECONDS = 1;
static const float DAB_SPACING = 0.25f; // of the radius

static const Swatch PAINTS[] = {{"Earth", 0xa8804f}, {"Mud", 0x6b5138},   {"Sand", 0xe2cb8e},
                                {"Straw", 0xc4b455}, {"Grass", 0x7fae55}, {"Moss", 0x47773f},
                                {"Stone", 0xa7a49c}, {"Slate", 0x646b78}, {"Snow", 0xf1f6fb},
                                {"Clay", 0xb8623c},  {"Ash", 0x35302f},   {"Heather", 0xa57bb8}};

static LandTool land_tool(const MapMaker *maker, bool reversed) {
    switch (maker->tool) {
    case MAP_RAISE:
    case MAP_LOWER:
        return (maker->tool == MAP_RAISE) != reversed ? LAND_RAISE : LAND_LOWER;
    case MAP_PAINT:
        return maker->habits.rubs_out != reversed ? LAND_UNPAINT : LAND_PAINT;
    case MAP_VOID:
        return maker->habits.fills_in != reversed ? LAND_FILL : LAND_CUT;
    default:
        return maker->tool == MAP_SMOOTH ? LAND_SMOOTH : LAND_FLATTEN;
    }
}

float maker_brush_radius(const MapMaker *maker) {
    return maxf(maker->habits.radius,
                land_least_radius(&maker_design(maker)->land, land_tool(maker, false)));
}

static void dab(MapMaker *maker, App *app, Vec3 at, float seconds) {
    Blueprint *blueprint = &maker->blueprint;
    const MapHabits *habits = &maker->habits;
    LandBrush brush = {land_tool(maker, input_shift(app->ui.input)), habits->radius,
                       habits->strength, habits->paint, habits->mirrored ? MIRROR_X : MIRROR_NONE};
    maker->dabbed = at;
    if (!land_stroke_to(&maker->stroke, &blueprint->design.land, brush, at,
                        minf(seconds, MOST_DAB_SECONDS), &blueprint->document.arena))
        return;
    blueprint->design.dabs++;
    document_changed(&blueprint->document, GESTURE);
}

static void go_on(MapMaker *maker, App *app) {
    const Input *input = app->ui.input;
    // Ground that rises under a still pointer would otherwise creep toward the camera.
    bool moved = glms_vec2_norm(input->motion) > 0 && maker->pointing.land != LAND_MISSED;
    Vec3 at = moved ? maker->pointing.ground : maker->aimed;
    float radii = v3_length(v3_flat(v3_sub(at, maker->dabbed))) / maker_brush_radius(maker);
    maker->aimed = at;
    if (app->elapsed > 0 || radii > DAB_SPACING)
        dab(maker, app, at, app->elapsed + SECONDS_PER_RADIUS * radii);
}

void maker_sculpt(MapMaker *maker, App *app) {
    float *radius = &maker->habits.radius;
    if (maker_key(app, '[')) *radius = maxf(*radius / RADIUS_STEP, LEAST_RADIUS_M);
    if (maker_key(app, ']')) *radius = minf(*radius * RADIUS_STEP, MOST_RADIUS_M);
    if (maker->drag == DRAG_BRUSH && !app->ui.input->buttons[BUTTON_LEFT].down) {
        maker_let_go(maker);
    } else if (maker->drag == DRAG_BRUSH) {
        go_on(maker, app);
    } else if (maker_pressed(app) && maker->pointing.land != LAND_MISSED) {
        maker->drag = DRAG_BRUSH;
        maker->grabbed = maker->aimed = maker->pointing.ground;
        dab(maker, app, maker->aimed, CLICK_SECONDS);
    }
}

void maker_brush_panel(MapMaker *maker, App *app, Rect *room) {
    static const char *const paints[] = {"Colour", "Rub out"}, *const voids[] = {"Cut away",
                                                                                 "Fill in"};
    Ui *ui = &app->ui;
    MapHabits *habits = &maker->habits;
    if (maker->tool == MAP_PAINT)
        ui_choice(ui, rect_cut_top(room, MAKER_ROW, UI_GAP), paints, 2, &habits->rubs_out);
    if (maker->tool == MAP_VOID)
        ui_choice(ui, rect_cut_top(room, MAKER_ROW, UI_GAP), voids, 2, &habits->fills_in);
    maker_heading(app, room, ui_format(ui, "Size: %.0f m across", 2 * maker_brush_radius(maker)));
    Rect row = rect_cut_top(room, MAKER_ROW - 6, 4);
    float place = logf(habits->radius);
    if (ui_slider(ui, row, "Brush size", &place, logf(LEAST_RADIUS_M), logf(MOST_RADIUS_M)))
        habits->radius = expf(place);
    ui_tip(ui, row, "The keys [ and ] change it too");
    if (maker->tool != MAP_VOID) {
        maker_heading(app, room, ui_format(ui, "Strength: %.0f%%", 100 * habits->strength));
        ui_slider(ui, rect_cut_top(room, MAKER_ROW - 6, 4), "Brush strength", &habits->strength,
                  LEAST_STRENGTH, 1);
    }
    maker_mirror_row(maker, app, room);
    if (maker->tool != MAP_PAINT) return;
    bool picked = colors_swatches(ui, room, PAINTS, COUNT_OF(PAINTS), &habits->paint);
    if (colors_mix(&maker->mixer, ui, room, &habits->paint) || picked) habits->rubs_out = false;
}
