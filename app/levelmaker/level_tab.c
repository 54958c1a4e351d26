// A level's words, its budget, and its allies.
#include "app/levelmaker/screen.h"

#include <string.h>

enum { BUDGET_STEP = 50, MOST_BUDGET = 1000000000 };

static void run_text(LevelMaker *maker, App *app, const char *label, const char *blank,
                     const char **text) {
    const char *name = ui_format(&app->ui, "Level %s", label);
    rows_heading(maker, ui_words(&app->ui, label));
    if (rows_text(maker, rows_cut(maker, MAKER_ROW), name, blank, text))
        maker_commit(maker, app, name);
}

static void run_budget(LevelMaker *maker, App *app) {
    Ui *ui = &app->ui;
    LevelDef *level = &maker->sheet.level;
    if (ui->focus != maker->text || strcmp(maker->typing, "Budget") != 0) maker->par = level->par;
    rows_heading(maker, "Budget");
    Rect row = rows_cut(maker, MAKER_ROW);
    int budget = level->budget, step = BUDGET_STEP * (budget >= 40 * BUDGET_STEP ? 10 : 1);
    if (ui_button(ui, rect_cut_left(&row, row.h, 4), .icon = ICON_MINUS, .name = "Less budget",
                  .tip = "", .disabled = budget <= BUDGET_STEP))
        budget = (budget - 1) / step * step;
    const char *digits = ui_format(ui, "%d", level->budget);
    if (rows_text(maker, rect_cut_left(&row, 110, 4), "Budget", NULL, &digits)) {
        char *end;
        long typed = strtol(digits, &end, 10);
        if (*end || typed < 1 || typed > MOST_BUDGET)
            maker_refuse(app, "A budget is a whole number, from 1 to 1000000000");
        else
            budget = (int)typed;
    }
    if (ui_button(ui, rect_cut_left(&row, row.h, UI_MARGIN), .icon = ICON_PLUS,
                  .name = "More budget", .tip = "", .disabled = budget > MOST_BUDGET - step))
        budget = (budget / step + 1) * step;
    int cost = sheet_cost(&maker->sheet);
    if (cost) canvas_text(ui->canvas, row, UI_NOTE(13), ui_format(ui, "Your army costs %d", cost));
    if (budget == level->budget) return;
    level->budget = budget;
    level->par = maker->par;
    maker_commit(maker, app, "Budget");
}

static void run_allies(LevelMaker *maker, App *app) {
    Ui *ui = &app->ui;
    Sheet *sheet = &maker->sheet;
    const char *team = sheet->battle.teams.items[CAMPAIGN_PLAYER].name;
    bool allies = sheet_has_allies(sheet);
    if (!allies && !sheet->level.solution.count) return;
    if (ui_switch(ui, rows_cut(maker, MAKER_ROW), "Keep my army as allies", &allies)) {
        int lost = sheet_set_allies(sheet, allies, maker_arena(maker));
        if (maker_commit(maker, app, NULL) && lost)
            notices_say(&app->notices, "%d %s about those units went too. %s undoes that.", lost,
                        lost == 1 ? "cue" : "cues", app_key_label(app, ACTION_UNDO));
    }
    rows_note(maker, ui_format(ui,
                               allies ? "The units of “%s” stay, and the player's army joins them."
                                      : "The ghosts of “%s” are your answer. Players bring theirs.",
                               team));
}

void maker_level_tab(LevelMaker *maker, App *app) {
    static const char *const of_level[] = {"id", "par", "unlocks", NULL};
    static const char *const of_battle[] = {"rules", "solver", "seed", "time_limit", NULL};
    Sheet *sheet = &maker->sheet;
    run_text(maker, app, "name", NULL, &sheet->battle.name);
    run_text(maker, app, "story", "A line for the level screen", &sheet->battle.about);
    run_text(maker, app, "hint", "Shown to a player who asks", &sheet->level.hint);
    run_budget(maker, app);
    rows_cut(maker, 4);
    bool arrange = ui_button(&app->ui, rows_cut(maker, UI_ROW + 4), .icon = ICON_MAP,
                             .label = "Armies and map",
                             .tip = "Change who stands where, the props, the map and the rules");
    run_allies(maker, app);
    rows_cut(maker, 2);
    if (arrange) maker_arrange(maker, app);
    if (!rows_fold(maker)) return;
    const Schema *level = schema_field(&campaign_schema, "levels")->schema;
    bool changed = rows_fields(maker, level, of_level, &sheet->level);
    if (rows_fields(maker, &battle_schema, of_battle, &sheet->battle) || changed)
        maker_commit_fields(maker);
}
