// The dialog that chooses the map, rules, seed, budget, solver and teams.
#include "app/place/screen.h"

#include <glad/gl.h>
#include <stdio.h>
#include <string.h>

enum { MAP_COLUMNS = 4, MOST_DIGITS = 9, DICE_SEEDS = 100000 };

static const float HEIGHT = 476, LABEL_WIDTH = 84, MAP_TILE_HEIGHT = 111;
static const int budgets[] = {0, 500, 1000, 1500, 2000, 3000, 5000, 10000, 20000, 50000};

typedef struct Setup {
    Screen screen;
    Place *place;
    ARRAY(unsigned) pictures; // of the first maps of the catalog
    int generation;           // of that catalog
    bool photographed;        // in this pass
    float scroll;
    char seed[sizeof "-2147483648"];
} Setup;

static void tell_losses(App *app, int lost) {
    if (lost)
        notices_say(&app->notices, "%d had no place left. %s undoes that.", lost,
                    app_key_label(app, ACTION_UNDO));
}

static unsigned photograph(const Setup *setup, App *app, const MapDef *map, Rect box) {
    BattleDef bare = setup->place->layout->plan.battle;
    bare.map.def = map;
    bare.script.count = 0;
    bare.teams.count = bare.things.count = 0;
    Assets *assets = assets_create(&bare);
    View *view = view_create(assets);
    float distance = minf(map->size.x * 0.5f, 46),
          pixels = 2 * (float)app->window.width / app->ui.screen.w;
    DrawList list = {0};
    draw_list_begin(
        &list, camera_orbit(v3(0, 0, 3), DEGREES(map->planar ? 90 : 66), DEGREES(-18), distance),
        (int)(box.w * pixels), (int)(box.h * pixels), QUALITY_LOW);
    list.focus = distance;
    place_draw_map(assets, view, &list, 0);
    unsigned texture;
    glGenTextures(1, &texture);
    renderer_draw_texture(app->renderer, &list, texture);
    draw_list_free(&list);
    view_destroy(view);
    assets_destroy(assets);
    return texture;
}

static void map_tile(Setup *setup, App *app, int index, Rect box) {
    Ui *ui = &app->ui;
    Place *place = setup->place;
    const MapDef *map = catalog_at(place->layout->catalog, &map_schema, index);
    bool chosen = map == place->layout->plan.battle.map.def;
    ui_slab(ui, box, 12, chosen || ui_hovered(ui, box) ? UI_GOLD : UI_WHITE);
    Rect picture = rect_inset(box, 5, 5), name = rect_cut_bottom(&picture, 18, 2);
    // One picture a frame keeps the dialog quick to open.
    if (index == setup->pictures.count && app->elapsed > 0 && !setup->photographed) {
        array_push(&setup->pictures, photograph(setup, app, map, picture));
        setup->photographed = true;
    }
    if (index < setup->pictures.count)
        canvas_image(ui->canvas, picture, 8, setup->pictures.items[index], UI_WHITE);
    else
        canvas_gradient(ui->canvas, picture, 8, color_from(map->sky_color, 1),
                        color_from(map->ground_color, 1));
    canvas_text(ui->canvas, name, UI_BOLD(12, .align = ALIGN_CENTER), map->name);
    ui_tip(ui, box, map->about);
    if (!ui_hotspot(ui, box, map->name) || chosen) return;
    tell_losses(app, layout_set_map(place->layout, map));
    place_frame(place, app);
}

static void release(Screen *screen, App *app) {
    (void)app;
    Setup *setup = (Setup *)screen;
    glDeleteTextures(setup->pictures.count, setup->pictures.items);
    array_free(&setup->pictures);
}

static void choose_map(Setup *setup, App *app, Rect room) {
    if (setup->generation != setup->place->generation) release(&setup->screen, app);
    setup->generation = setup->place->generation;
    setup->photographed = false;
    int count = catalog_count(setup->place->layout->catalog, &map_schema);
    int rows = (count + MAP_COLUMNS - 1) / MAP_COLUMNS;
    Rect grid =
        ui_scroll_begin(&app->ui, room, (float)rows * (MAP_TILE_HEIGHT + 6) - 6, &setup->scroll);
    for (int i = 0; i < count; i++)
        map_tile(setup, app, i, rect_cell(grid, MAP_COLUMNS, MAP_TILE_HEIGHT, 6, i));
    ui_scroll_end(&app->ui);
}

static void choose_rules(Layout *layout, Ui *ui, Rect row) {
    const RulesDef *rules = layout->plan.battle.rules.def;
    int step = ui_stepper(ui, row, "Rules", rules->name), index = 0;
    int count = catalog_count(layout->catalog, &rules_schema);
    if (!step || !count) return;
    for (int i = 0; i < count; i++)
        if (catalog_at(layout->catalog, &rules_schema, i) == rules) index = i;
    layout_checkpoint(layout);
    layout->plan.battle.rules.def =
        catalog_at(layout->catalog, &rules_schema, (index + step + count) % count);
}

static void choose_seed(Setup *setup, Ui *ui, Rect row) {
    Layout *layout = setup->place->layout;
    int seed = layout->plan.battle.seed;
    if (ui_button(ui, rect_cut_right(&row, UI_ROW, 4), .icon = ICON_DICE, .name = "Random seed"))
        seed = rng_below(&setup->place->dice, DICE_SEEDS);
    if (ui->focus != setup->seed) snprintf(setup->seed, sizeof setup->seed, "%d", seed);
    if (ui_text_field(ui, row, "Seed", setup->seed, MOST_DIGITS + 1)) {
        setup->seed[strspn(setup->seed, "0123456789")] = 0;
        seed = (int)strtol(setup->seed, NULL, 10);
    }
    if (seed == layout->plan.battle.seed) return;
    layout_checkpoint(layout);
    layout->plan.battle.seed = seed;
}

static void choose_budget(Layout *layout, Ui *ui, Rect row) {
    int budget = layout->plan.battle.budget, chosen = budget;
    int step = ui_stepper(ui, row, "Budget", budget ? ui_format(ui, "%d", budget) : "No limit");
    for (int i = 0; i < COUNT_OF(budgets); i++)
        if ((step < 0 && budgets[i] < budget) ||
            (step > 0 && chosen == budget && budgets[i] > budget))
            chosen = budgets[i];
    if (chosen == budget) return;
    layout_checkpoint(layout);
    layout->plan.battle.budget = chosen;
}

static void choose_solver(Layout *layout, Ui *ui, Rect row) {
    static const char *const labels[] = {[SOLVER_ODE] = "Standard", [SOLVER_CROWD] = "Crowd"};
    int solver = (int)layout->plan.battle.solver;
    if (ui_choice(ui, row, labels, COUNT_OF(labels), &solver))
        layout_set_solver(layout, (SolverKind)solver);
    ui_tip(ui, row, "Crowd physics is much faster with big armies. The rules are the same");
}

static void choose_teams(Layout *layout, App *app, Rect row, Rect line_row) {
    Ui *ui = &app->ui;
    int count = layout->plan.team_count;
    int wanted = count + ui_stepper(ui, row, "Teams", ui_format(ui, "%d", count));
    if (wanted != count && wanted >= 2 && wanted <= MAX_TEAMS - layout->plan.neutral_count)
        tell_losses(app, layout_set_team_count(layout, wanted));
    bool line = layout->plan.line;
    if (count != 2) return;
    ui_tip(ui, line_row, "Without it, click a team's plate and place its units anywhere");
    if (!ui_switch(ui, line_row, "Team line", &line)) return;
    layout_checkpoint(layout);
    layout->plan.line = line;
}

// A saved fight's script would otherwise steer its unit through every later change of the armies.
static void offer_to_drop_script(Layout *layout, Ui *ui, Rect row) {
    int cues = layout->plan.battle.script.count;
    if (!ui_button(ui, row, .icon = ICON_BIN, .name = "Remove the script",
                   .label = ui_format(ui, "Remove %d cue%s", cues, cues == 1 ? "" : "s"),
                   .tip = "The orders, spawns and player's moves that this battle's file holds"))
        return;
    layout_checkpoint(layout);
    layout->plan.battle.script.count = 0;
}

static Rect next_row(Ui *ui, Rect *room, const char *label) {
    return ui_labelled(ui, rect_cut_top(room, UI_ROW, UI_GAP), LABEL_WIDTH, label);
}

static void update(Screen *screen, App *app) {
    Setup *setup = (Setup *)screen;
    Ui *ui = &app->ui;
    Layout *layout = setup->place->layout;
    bool scripted = layout->plan.battle.script.count > 0;
    Rect room = ui_dialog(ui, "The battlefield", 980, HEIGHT + (scripted ? UI_ROW + UI_GAP : 0),
                          &screen->closed);
    Rect side = rect_cut_right(&room, 290, 28);
    choose_map(setup, app, room);
    screen->closed |= ui_button(ui, rect_cut_bottom(&side, 44, 0), .icon = ICON_CHECK,
                                .label = "Done", .color = UI_GREEN, .size = 16);
    choose_rules(layout, ui, next_row(ui, &side, "Rules"));
    canvas_paragraph(ui->canvas, rect_cut_top(&side, 66, 4), UI_NOTE(12),
                     layout->plan.battle.rules.def->about);
    choose_seed(setup, ui, next_row(ui, &side, "Seed"));
    choose_budget(layout, ui, next_row(ui, &side, "Budget"));
    choose_solver(layout, ui, next_row(ui, &side, "Physics"));
    if (scripted) offer_to_drop_script(layout, ui, next_row(ui, &side, "Script"));
    Rect teams = next_row(ui, &side, "Teams");
    choose_teams(layout, app, teams, rect_cut_top(&side, UI_ROW, 0));
}

void place_setup(Place *place, App *app) {
    Setup *setup = NEW(Setup, 1);
    *setup = (Setup){{.name = "setup", .update = update, .release = release}, .place = place};
    app_push(app, &setup->screen);
}
