// The dialog that chooses the map, rules, seed, budget, solver and teams.
#include "app/place/choosers.h"
#include "app/place/screen.h"

#include <stdio.h>
#include <string.h>

enum { MOST_DIGITS = 9, DICE_SEEDS = 100000 };

static const float HEIGHT = 476, LABEL_WIDTH = 84;

typedef struct Setup {
    Screen screen;
    Place *place;
    MapTiles maps;
    int generation; // of their catalog
    char seed[sizeof "-2147483648"];
} Setup;

static void tell_losses(App *app, int lost) {
    if (lost)
        notices_say(&app->notices, "%d had no place left. %s undoes that.", lost,
                    app_key_label(app, ACTION_UNDO));
}

static void release(Screen *screen, App *app) {
    (void)app;
    map_tiles_free(&((Setup *)screen)->maps);
}

static void choose_map(Setup *setup, App *app, Rect room) {
    Place *place = setup->place;
    Layout *layout = place->layout;
    if (setup->generation != place->generation) map_tiles_free(&setup->maps);
    setup->generation = place->generation;
    const MapDef *map = chooser_map(&setup->maps, app, room, layout->catalog, &layout->plan.battle);
    if (map == layout->plan.battle.map.def) return;
    tell_losses(app, layout_set_map(layout, map));
    place_frame(place, app);
}

static void choose_rules(Layout *layout, Ui *ui, Rect row) {
    const RulesDef *rules = chooser_rules(ui, row, layout->catalog, layout->plan.battle.rules.def);
    if (rules == layout->plan.battle.rules.def) return;
    layout_checkpoint(layout);
    layout->plan.battle.rules.def = rules;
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
    int budget = chooser_budget(ui, row, layout->plan.battle.budget);
    if (budget == layout->plan.battle.budget) return;
    layout_checkpoint(layout);
    layout->plan.battle.budget = budget;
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
    layout_set_solver(
        layout, chooser_solver(ui, next_row(ui, &side, "Physics"), layout->plan.battle.solver));
    if (scripted) offer_to_drop_script(layout, ui, next_row(ui, &side, "Script"));
    Rect teams = next_row(ui, &side, "Teams");
    choose_teams(layout, app, teams, rect_cut_top(&side, UI_ROW, 0));
}

void place_setup(Place *place, App *app) {
    Setup *setup = NEW(Setup, 1);
    *setup = (Setup){{.name = "setup", .update = update, .release = release}, .place = place};
    app_push(app, &setup->screen);
}
