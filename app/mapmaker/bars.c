// The buttons round the edge of the map editor, the frame of its panel, and its advice.
#include "app/mapmaker/screen.h"

static const float TOOLS_WIDTH = 116, TOOL_HEIGHT = 36, PANEL_WIDTH = 244, FIELDS_WIDTH = 430;
static const float START_WIDTH = 136, TRY_WIDTH = 172, WALK_WIDTH = 392, TITLE_HEIGHT = 28;

typedef void Panel(MapMaker *maker, App *app, Rect *room);

static const struct {
    const char *label;
    Icon icon;
    int key;
    Panel *panel;
    const char *advice;
} tools[MAP_TOOL_COUNT] = {
    {"Raise", ICON_RAISE, '1', maker_brush_panel, "Hold the button on the ground to raise a hill"},
    {"Lower", ICON_LOWER, '2', maker_brush_panel, "Hold the button on the ground to dig"},
    {"Smooth", ICON_SMOOTH, '3', maker_brush_panel, "Rub steep ground to make it walkable"},
    {"Flatten", ICON_FLATTEN, '4', maker_brush_panel, "Drag outward from the height that you want"},
    {"Paint", ICON_PAINT, '5', maker_brush_panel, "Drag to paint paths and fields"},
    {"Void", ICON_ERASE, '6', maker_brush_panel, "Drag to cut the ground away, or to fill it in"},
    {"Scenery", ICON_TREE, '7', maker_scenery_panel,
     "Pick a card. Click for one, or drag for many"},
    {"Select", ICON_SELECT, '8', maker_selection_panel, "Click scenery to move, turn or copy it"},
    {"Zones", ICON_FLAG, '9', maker_zones_panel,
     "Drag a zone or its corner, or drag out a new one"},
    {"Water", ICON_WATER, 0, maker_water_panel, NULL},
    {"Sky", ICON_STAR, 0, maker_sky_panel, NULL},
    {"Map", ICON_MAP, 0, maker_map_panel, NULL}};

// An undo, a redo or a save pulls the version from under a drag.
static void shared_buttons(MapMaker *maker, App *app, Rect *bar) {
    const Document *document = &maker->blueprint.document;
    int revision = document->revision, count = maker_design(maker)->items.count;
    bool in_gesture = *document->gesture;
    editor_bar(&maker->editor, app, bar);
    if (document->revision != revision || (in_gesture && !*document->gesture &&
                                           (maker->drag == DRAG_BRUSH || maker->drag >= DRAG_ZONE)))
        maker_let_go(maker);
    if (maker_design(maker)->items.count != count) maker->selected.count = 0;
    if (document->revision != revision) maker_catch_up(maker);
}

static void top_bar(MapMaker *maker, App *app, Rect bar) {
    Ui *ui = &app->ui;
    shared_buttons(maker, app, &bar);
    if (app_button(app, rect_cut_left(&bar, START_WIDTH, UI_MARGIN), ACTION_OPEN,
                   .label = "Start from", .icon = ICON_OPEN,
                   .tip = "Begin again on level ground, on hills or with any map"))
        gallery_open(app, NULL, &maker->start);
    Rect fight = rect_cut_right(&bar, TRY_WIDTH, UI_MARGIN);
    ButtonLook look = {"Try a fight",
                       ICON_SWORDS,
                       .size = 17,
                       .color = UI_GREEN,
                       .tip = "Small armies, at once",
                       .disabled = maker->editor.problem != NULL};
    if (ui->focus ? ui_button_with(ui, fight, look)
                  : app_button_with(app, fight, ACTION_START, look))
        maker_try(maker, app);
    const char *name = maker_design(maker)->map.name;
    bar.w = minf(bar.w, canvas_text_width(ui->canvas, UI_LOUD(20), name) + UI_MARGIN);
    canvas_text(ui->canvas, bar, UI_LOUD(20), name);
    ui_tip(ui, bar, "Rename it");
    if (!ui_hotspot(ui, bar, "Map title")) return;
    maker_take_tool(maker, MAP_SETTINGS);
    maker->all_fields = false;
    maker->renaming = true;
}

static void tool_buttons(MapMaker *maker, App *app, Rect column) {
    Ui *ui = &app->ui;
    for (MapTool tool = 0; tool < MAP_TOOL_COUNT; tool++) {
        if (tool == MAP_SCENERY || tool == MAP_WATER) rect_cut_top(&column, UI_MARGIN, 0);
        int key = tools[tool].key;
        if (ui_button(ui, rect_cut_top(&column, TOOL_HEIGHT, 3), .label = tools[tool].label,
                      .icon = tools[tool].icon, .flush = true, .selected = tool == maker->tool,
                      .tip = key ? ui_format(ui, "Key %s", key_label(key, &ui->arena)) : NULL) ||
            (key && maker_key(app, key)))
            maker_take_tool(maker, tool);
    }
}

static void legend(Ui *ui, Rect box) {
    canvas_box(ui->canvas, box, 12, color_fade(UI_INK, 0.85f));
    Rect room = rect_inset(box, 10, 5);
    for (Access access = 0; access < ACCESS_COUNT; access++) {
        Rect cell = rect_cell(room, 2, room.h / 2, 0, ACCESS_COUNT - 1 - (int)access);
        canvas_disc(ui->canvas, rect_center(rect_cut_left(&cell, 14, 6)), 6,
                    color_from(walk_map_color(access), 1));
        canvas_text(ui->canvas, cell, (TextStyle){.size = 12, .color = UI_PAPER, .bold = true},
                    walk_map_label(access));
    }
}

static void walkers(MapMaker *maker, App *app, Rect room) {
    static const char *const names[1 + WALKER_COUNT] = {"", "Small", "Normal", "Giant"};
    Ui *ui = &app->ui;
    int *walker = &maker->habits.walker;
    room.w = WALK_WIDTH;
    Rect box = rect_cut_top(&room, UI_ROW + 4, 4), row = rect_inset(box, 5, 5);
    ui_cover(ui, box);
    ui_slab(ui, box, 13, UI_PAPER);
    icon_draw(ui->canvas, ICON_WALK, rect_center(rect_cut_left(&row, 28, 2)), 16, UI_INK);
    row = ui_labelled(ui, row, 128, "Who can walk?");
    for (int i = 1; i <= WALKER_COUNT; i++)
        if (ui_button(ui, rect_cell(row, WALKER_COUNT, row.h, 4, i - 1), .label = names[i],
                      .size = 12, .selected = *walker == i,
                      .tip = *walker == i ? "" : "Show where it gets to from the first zone"))
            *walker = *walker == i ? 0 : i;
    if (*walker) legend(ui, rect_cut_top(&room, 48, 0));
    app->notices.room = (Rect){0, room.y, ui->screen.w, room.h};
}

void maker_bars(MapMaker *maker, App *app, Rect *room) {
    top_bar(maker, app, rect_cut_top(room, EDITOR_BAR_HEIGHT, UI_MARGIN));
    tool_buttons(maker, app, rect_cut_left(room, TOOLS_WIDTH, UI_MARGIN));
    walkers(maker, app, *room);
}

void maker_heading(App *app, Rect *room, const char *text) {
    canvas_text(app->ui.canvas, rect_cut_top(room, 18, 2), UI_BOLD(13), text);
}

void maker_note(App *app, Rect *room, const char *text) {
    rect_cut_top(room, canvas_paragraph(app->ui.canvas, *room, UI_NOTE(13), text), UI_GAP);
}

void maker_mirror_row(MapMaker *maker, App *app, Rect *room) {
    Rect row = rect_cut_top(room, MAKER_ROW, 4);
    ui_switch(&app->ui, row, "Both halves", &maker->habits.mirrored);
    ui_tip(&app->ui, row, "Do the same on the other half, for a fair map");
}

bool maker_fields_button(MapMaker *maker, App *app, Rect *room) {
    if (ui_button(&app->ui, rect_cut_top(room, MAKER_ROW, UI_GAP), .label = "All fields",
                  .icon = ICON_SLIDERS, .size = 13, .selected = maker->all_fields,
                  .tip = "Every setting that its file can hold"))
        maker->all_fields = !maker->all_fields;
    return maker->all_fields;
}

Form *maker_form(MapMaker *maker, App *app, Rect room) {
    Form *form = &maker->form;
    form->app = app;
    form->catalog = maker->blueprint.document.catalog;
    form->arena = &maker->blueprint.document.arena;
    form->room = room;
    return form;
}

// It is as tall as its rows were in the last pass.
void maker_panel(MapMaker *maker, App *app, Rect *room) {
    Ui *ui = &app->ui;
    Rect box = rect_cut_right(room, maker->all_fields ? FIELDS_WIDTH : PANEL_WIDTH, UI_MARGIN);
    box.h = minf(box.h, maker->panel_height + TITLE_HEIGHT + 4 + 2 * UI_MARGIN);
    Rect inside = ui_panel(ui, box), title = rect_cut_top(&inside, TITLE_HEIGHT, 4);
    icon_draw(ui->canvas, tools[maker->tool].icon, rect_center(rect_cut_left(&title, 22, UI_GAP)),
              20, UI_INK);
    canvas_text(ui->canvas, title, UI_BOLD(20), tools[maker->tool].label);
    Rect rows = ui_scroll_begin(ui, inside, maker->panel_height - 0.01f, &maker->scroll);
    float top = rows.y;
    tools[maker->tool].panel(maker, app, &rows);
    maker->panel_height = rows.y - top;
    ui_scroll_end(ui);
}

static void complain(Ui *ui, Rect room, Color color, const char *text) {
    text = ui_words(ui, text);
    room = rect_centered(room, minf(room.w, 520), room.h);
    float height = canvas_paragraph_height(ui->canvas, room.w - 28, UI_BOLD(14), text) + 20;
    Rect box = rect_cut_bottom(&room, height, 0);
    ui_slab(ui, box, 14, color);
    canvas_paragraph(ui->canvas, rect_inset(box, 14, 10), UI_BOLD(14), text);
}

// What the ways say of the first zone that the walker on show does not simply walk to.
static const char *zone_warning(const MapMaker *maker, Ui *ui) {
    static const char *const who[WALKER_COUNT] = {"A small unit", "A normal unit", "A giant"};
    static const char *const fates[ACCESS_OPEN] = {[ACCESS_NONE] = "cannot stand in",
                                                   [ACCESS_CUT_OFF] = "has no way to",
                                                   [ACCESS_BREACH] = "must break into"};
    if (!maker->habits.walker || !walk_map_is_current(maker->walk)) return NULL;
    for (int team = 0; team < maker->map.zones.count; team++) {
        Access access = walk_map_zone(maker->walk, team);
        if (access != ACCESS_OPEN)
            return ui_format(ui, "%s %s zone %d", who[maker->habits.walker - 1], fates[access],
                             team + 1);
    }
    return NULL;
}

void maker_advise(MapMaker *maker, App *app, Rect room) {
    Ui *ui = &app->ui;
    const Appraisal *appraisal = &maker->appraisal;
    if (appraisal->problem || appraisal->warning) {
        complain(ui, room, appraisal->problem ? UI_RED : UI_GOLD,
                 appraisal->problem ? appraisal->problem : appraisal->warning);
        return;
    }
    const char *text = zone_warning(maker, ui);
    if (!text) text = tools[maker->tool].advice;
    if (chosen_count(&maker->selected)) text = "Drag it to move it, or drag its handles";
    if (maker->pasting.count) text = "Click to put the copy down. Shift keeps another";
    if (!text || maker->drag != DRAG_NONE) return;
    Vec2 at = rect_center(rect_cut_bottom(&room, 32, 0));
    ui_pill(ui, at, text);
    if (maker->blueprint.document.past.count || maker->tool != MAP_RAISE) return;
    canvas_text(ui->canvas, rect_cut_bottom(&room, 28, 0), UI_LOUD(14, .align = ALIGN_CENTER),
                ui_format(ui, "Right-drag looks round, the wheel zooms, and %s%s%s%s moves",
                          app_key_label(app, ACTION_FORWARD), app_key_label(app, ACTION_LEFT),
                          app_key_label(app, ACTION_BACK), app_key_label(app, ACTION_RIGHT)));
}
