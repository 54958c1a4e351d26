// The panels for the water, the sky, and the map as a whole.
#include "app/mapmaker/screen.h"

#include <stdio.h>
#include <string.h>

enum { SKY_COLUMNS = 3, OWN_COLORS = 4, SIDE_STEP_M = 8, WATER_PARTS = 20 };

static const float SKY_HEIGHT = 54, WATER_MARGIN_M = 3, NEW_WATER_BELOW_M = 0.4f;
static const float LARGE_SIDE_M = 200, LARGE_STEP_M = 50;

static const Swatch WATERS[] = {{"Lake", 0x3f93b5},  {"Lagoon", 0x35c4c0}, {"Deep sea", 0x2b5f7c},
                                {"Swamp", 0x5d7a3a}, {"Lava", 0xff5a14},   {"Potion", 0xa855d6}};

static const struct {
    const char *name;
    int colors[OWN_COLORS]; // as own_color has them
} SKIES[] = {{"Noon", {0x5fa3e6, 0xdcebf2, 0x7fae55, 0x8c7a66}},
             {"Dawn", {0x6d8fd8, 0xfbdcc0, 0x9db658, 0x9a8068}},
             {"Autumn", {0x5f9fd8, 0xffe6bd, 0xc4b455, 0xa8805c}},
             {"Desert", {0x4d9fdc, 0xf7e3c0, 0xd2a869, 0xb8623c}},
             {"Winter", {0x4f86c9, 0xdff0f5, 0xe8f0f7, 0x8fa3bd}},
             {"Storm", {0x4a5568, 0xaab4bd, 0x5f8250, 0x6b665f}},
             {"Dusk", {0x2c2a6b, 0xe9a3b8, 0x7a8f6a, 0x655a92}},
             {"Night", {0x0e1433, 0x3a4a7a, 0x3f6157, 0x444a63}},
             {"Inferno", {0x3b2347, 0xe8824f, 0x5d5361, 0x35292f}}};

static Vec2 range_of_ground(const Terrain *terrain) {
    Vec2 range = {{0, 0}};
    for (int i = 0; i < terrain->columns * terrain->rows; i++)
        range = (Vec2){{fminf(range.x, terrain->heights[i]), fmaxf(range.y, terrain->heights[i])}};
    return range;
}

void maker_water_panel(MapMaker *maker, App *app, Rect *room) {
    Ui *ui = &app->ui;
    Document *document = &maker->blueprint.document;
    MapDef *map = &maker->blueprint.design.map;
    const Field *field = schema_field(&map_schema, "water");
    bool wet = !isnan(map->water);
    if (ui_switch(ui, rect_cut_top(room, MAKER_ROW, 4), "Fill with water", &wet)) {
        map->water = wet ? -NEW_WATER_BELOW_M : NAN;
        document_changed(document, NULL);
    }
    maker_note(app, room, "It fills whatever lies lower. Over half a metre deep, it drowns.");
    if (!wet) return;
    Vec2 range = range_of_ground(&maker->map.terrain);
    maker_heading(app, room, ui_format(ui, "Level: %.2f m", map->water));
    float level = map->water;
    if (ui_slider(ui, rect_cut_top(room, MAKER_ROW - 6, UI_GAP), "Water level", &level,
                  maxf(range.x - WATER_MARGIN_M, (float)field->min),
                  minf(range.y + 1, (float)field->max))) {
        map->water = item_round(level, WATER_PARTS);
        document_changed(document, "water level");
    }
    if (colors_swatches(ui, room, WATERS, COUNT_OF(WATERS), &map->water_color))
        document_changed(document, NULL);
    if (colors_mix(&maker->mixer, ui, room, &map->water_color))
        document_changed(document, "water colour");
}

static Vec3 *own_color(MapDef *map, int index) {
    Vec3 *const colors[OWN_COLORS] = {&map->sky_color, &map->haze_color, &map->ground_color,
                                      &map->cliff_color};
    return colors[index];
}

static void sky_tile(MapMaker *maker, Ui *ui, int sky, Rect box) {
    MapDef *map = &maker->blueprint.design.map;
    const int *colors = SKIES[sky].colors;
    bool chosen = true;
    for (int i = 0; i < OWN_COLORS; i++)
        chosen &= colors_match(*own_color(map, i), RGB(colors[i]));
    ui_slab(ui, box, 10, chosen || ui_hovered(ui, box) ? UI_GOLD : UI_WHITE);
    Rect picture = rect_inset(box, 4, 4), name = rect_cut_bottom(&picture, 14, 0);
    canvas_gradient(ui->canvas, picture, 6, color_from(RGB(colors[0]), 1),
                    color_from(RGB(colors[1]), 1));
    canvas_box(ui->canvas, rect_cut_bottom(&picture, 10, 0), 4, color_from(RGB(colors[2]), 1));
    canvas_text(ui->canvas, name, UI_BOLD(11, .align = ALIGN_CENTER), SKIES[sky].name);
    if (!ui_hotspot(ui, box, SKIES[sky].name)) return;
    for (int i = 0; i < OWN_COLORS; i++)
        *own_color(map, i) = RGB(colors[i]);
    document_changed(&maker->blueprint.document, NULL);
}

void maker_sky_panel(MapMaker *maker, App *app, Rect *room) {
    static const char *const names[OWN_COLORS] = {"Top", "Haze", "Turf", "Rock"};
    Ui *ui = &app->ui;
    int rows = (COUNT_OF(SKIES) + SKY_COLUMNS - 1) / SKY_COLUMNS;
    Rect grid = rect_cut_top(room, (float)rows * (SKY_HEIGHT + 4), 4);
    for (int i = 0; i < COUNT_OF(SKIES); i++)
        sky_tile(maker, ui, i, rect_cell(grid, SKY_COLUMNS, SKY_HEIGHT, 4, i));
    maker_heading(app, room, "Your own colours");
    ui_choice(ui, rect_cut_top(room, MAKER_ROW, UI_GAP), names, OWN_COLORS, &maker->mixed);
    if (colors_mix(&maker->mixer, ui, room, own_color(&maker->blueprint.design.map, maker->mixed)))
        document_changed(&maker->blueprint.document, "own colour");
}

static void name_row(MapMaker *maker, App *app, Rect row) {
    Ui *ui = &app->ui;
    Blueprint *blueprint = &maker->blueprint;
    if (ui->focus != maker->name) {
        const char *name = blueprint->design.map.name;
        size_t length = strlen(name);
        // A long one is cut between characters.
        while (length >= sizeof maker->name || (name[length] & 0xc0) == 0x80)
            length--;
        snprintf(maker->name, sizeof maker->name, "%.*s", (int)length, name);
    }
    if (maker->renaming) ui_focus(ui, maker->name);
    maker->renaming = false;
    if (ui_text_field(ui, row, "Map name", maker->name, sizeof maker->name)) {
        blueprint->design.map.name = arena_printf(&blueprint->document.arena, "%s", maker->name);
        document_changed(&blueprint->document, "name");
    }
    int *key = &ui->input->key;
    if (ui->focus != maker->name || (*key != GLFW_KEY_ENTER && *key != GLFW_KEY_ESCAPE)) return;
    ui->focus = NULL;
    *key = 0;
}

static void resize(MapMaker *maker, App *app, Vec2 size) {
    int lost = blueprint_resize(&maker->blueprint, size);
    if (lost)
        notices_say(&app->notices, "The new edge cut %d of the scenery's parts. %s undoes that.",
                    lost, app_key_label(app, ACTION_UNDO));
}

static void side_row(MapMaker *maker, App *app, Rect row, int axis) {
    static const char *const names[] = {"Width", "Depth"};
    Ui *ui = &app->ui;
    Vec2 size = maker_design(maker)->land.size;
    float *side = &size.raw[axis];
    int step = ui_stepper(ui, ui_labelled(ui, row, 56, names[axis]), names[axis],
                          ui_format(ui, "%g m", *side));
    if (!step) return;
    float by = *side + (float)step > LARGE_SIDE_M ? LARGE_STEP_M : SIDE_STEP_M;
    float next = by * (step > 0 ? floorf(*side / by) + 1 : ceilf(*side / by) - 1);
    *side = maxf(next, minf(*side, SIDE_STEP_M));
    resize(maker, app, size);
}

// Its size, its ground and its scenery have tools of their own.
static void all_fields(MapMaker *maker, App *app, Rect *room) {
    Form *form = maker_form(maker, app, *room);
    for (int i = 0; i < map_schema.field_count; i++) {
        const Field *field = &map_schema.fields[i];
        bool zones = field->offset == offsetof(MapDef, zones);
        if ((field->schema && !zones) || field->offset == offsetof(MapDef, size)) continue;
        if (form_field(form, field, &maker->blueprint.design.map, NULL))
            document_changed(&maker->blueprint.document, form->changed);
    }
    *room = form->room;
}

static void duplicate(MapMaker *maker, App *app) {
    Document *document = &maker->blueprint.document;
    MapDef *map = &maker->blueprint.design.map;
    map->name = own_free_name(app->content.catalog, &map_schema, map->name, &document->arena);
    document_changed(document, NULL);
    document_detach(document);
    if (editor_save(&maker->editor, app))
        notices_say(&app->notices, "You are now editing the copy, %s", map->name);
}

void maker_map_panel(MapMaker *maker, App *app, Rect *room) {
    Ui *ui = &app->ui;
    if (maker_fields_button(maker, app, room)) {
        all_fields(maker, app, room);
        return;
    }
    maker_heading(app, room, "Name");
    name_row(maker, app, rect_cut_top(room, UI_ROW, UI_GAP));
    for (int axis = 0; axis < 2; axis++)
        side_row(maker, app, rect_cut_top(room, MAKER_ROW, axis ? UI_MARGIN : 4), axis);
    bool unsaved = !maker->blueprint.document.id;
    if (ui_button(ui, rect_cut_top(room, MAKER_ROW, 4), .label = "Duplicate", .icon = ICON_COPY,
                  .size = 13, .disabled = unsaved || maker->editor.problem,
                  .tip = unsaved ? "Save it first" : "Save it as another map, and go on with that"))
        duplicate(maker, app);
    if (ui_button(ui, rect_cut_top(room, MAKER_ROW, 0), .label = "Delete the map", .icon = ICON_BIN,
                  .size = 13, .disabled = unsaved, .tip = unsaved ? "It is not saved yet" : NULL))
        editor_delete(&maker->editor, app);
}
