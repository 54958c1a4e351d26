// Each team's name and objective.
#include "app/levelmaker/cue_words.h"
#include "app/levelmaker/screen.h"

static const double MOST_SECONDS = 600, MOST_LIMIT = 3600,
                    MOST_RADIUS_M = 30; // the full fields go further

static void run_kind(LevelMaker *maker, App *app, int team) {
    static const struct {
        const char *label, *tip;
    } kinds[] = {
        [OBJECTIVE_KILL_ALL] = {"Beat all", "It wins when no enemy is left"},
        [OBJECTIVE_SURVIVE] = {"Survive", "It also wins if anyone is alive when the time is up"},
        [OBJECTIVE_KILL_UNIT] = {"Kill one", "It also wins when one marked unit falls"},
        [OBJECTIVE_HOLD] = {"Hold", "It also wins by keeping the enemy out of a place"}};
    Ui *ui = &app->ui;
    Rect row = rows_cut(maker, MAKER_ROW);
    ObjectiveKind now = maker->sheet.battle.teams.items[team].objective.kind;
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        if (!ui_button(ui, rect_cell(row, COUNT_OF(kinds), row.h, 4, kind), .size = 12,
                       .label = kinds[kind].label, .tip = kinds[kind].tip,
                       .name = ui_format(ui, "Team %d %s", team + 1, kinds[kind].label),
                       .selected = kind == (int)now) ||
            kind == (int)now)
            continue;
        maker->picking = (Picking){0};
        if (!sheet_set_objective(&maker->sheet, team, (ObjectiveKind)kind, maker_arena(maker)))
            maker_refuse(app, "No other team has a unit on the field to kill");
        else if (maker_commit(maker, app, NULL) && kind >= OBJECTIVE_KILL_UNIT)
            rows_point(maker, ui_format(ui, "Team %d target", team + 1),
                       kind == OBJECTIVE_HOLD ? QUEST_PLACE : QUEST_UNIT);
    }
}

static bool run_quarry(LevelMaker *maker, App *app, int team, const char *name, int *unit) {
    const char *label = who_words(&maker->sheet, (Who){.unit = *unit}, &app->ui.arena);
    if (!rows_pointer(maker, rows_labelled(maker, "Target"), name, label, QUEST_UNIT)) return false;
    int owner;
    sheet_block_of(&maker->sheet, maker->picking.number, &owner);
    if (owner == team)
        maker_refuse(app, "That is one of its own");
    else
        *unit = maker->picking.number;
    return owner != team;
}

// Returns the name of the control that changed it, or NULL.
static const char *run_terms(LevelMaker *maker, App *app, int team, ObjectiveDef *objective) {
    Ui *ui = &app->ui;
    const char *target = ui_format(ui, "Team %d target", team + 1), *changed = NULL;
    Field seconds = {ui_format(ui, "Team %d seconds", team + 1),
                     .type = FIELD_FLOAT,
                     .help = "How long",
                     .min = 1,
                     .max = MOST_SECONDS,
                     .unit = "s"};
    Field radius = {ui_format(ui, "Team %d radius", team + 1),
                    .type = FIELD_FLOAT,
                    .help = "The size of the place",
                    .min = 1,
                    .max = MOST_RADIUS_M,
                    .unit = "m"};
    bool holds = objective->kind == OBJECTIVE_HOLD;
    if (objective->kind == OBJECTIVE_KILL_UNIT &&
        run_quarry(maker, app, team, target, &objective->unit))
        changed = "";
    if (holds && rows_place(maker, target, &objective->at)) changed = "";
    if (holds && rows_number(maker, "Radius", radius, &objective->radius)) changed = radius.name;
    if ((holds || objective->kind == OBJECTIVE_SURVIVE) &&
        rows_number(maker, "For", seconds, &objective->seconds))
        changed = seconds.name;
    return changed;
}

static void run_team(LevelMaker *maker, App *app, int index) {
    Ui *ui = &app->ui;
    Rect head = rows_cut(maker, MAKER_ROW);
    ui_slab(ui, rect_cut_left(&head, head.h, UI_GAP), 10, team_color(ui, index));
    canvas_text(ui->canvas, rect_cut_right(&head, 84, UI_GAP), UI_NOTE(13),
                index == CAMPAIGN_PLAYER ? "The player" : "An enemy");
    TeamDef team = maker->sheet.battle.teams.items[index];
    const char *name = ui_format(ui, "Team %d name", index + 1);
    if (rows_text(maker, head, name, NULL, &team.name)) {
        sheet_put_team(&maker->sheet, index, team, maker_arena(maker));
        maker_commit(maker, app, name);
    }
    run_kind(maker, app, index);
    team = maker->sheet.battle.teams.items[index];
    const char *gesture = run_terms(maker, app, index, &team.objective);
    if (gesture) {
        sheet_put_team(&maker->sheet, index, team, maker_arena(maker));
        maker_commit(maker, app, gesture);
    }
    rows_cut(maker, UI_GAP);
}

// Each team's controls need names of their own, which they take from the schema's.
static void run_fields(LevelMaker *maker, App *app, int index) {
    static const char *const keys[] = {"objective", "hours_marched", "neutral", NULL};
    TeamDef team = maker->sheet.battle.teams.items[index];
    Schema schema = team_schema;
    schema.name = ui_format(&app->ui, "teams.%d", index);
    rows_heading(maker, team.name);
    if (!rows_fields(maker, &schema, keys, &team)) return;
    sheet_put_team(&maker->sheet, index, team, maker_arena(maker));
    maker_commit_fields(maker);
}

// A shorter time limit would leave a cue or an objective with no chance.
static double least_limit(const BattleDef *battle) {
    float least = 1;
    for (int i = 0; i < battle->script.count; i++)
        least = maxf(least, maxf(battle->script.items[i].time, battle->script.items[i].when.after));
    for (int i = 0; i < battle->teams.count; i++) {
        const ObjectiveDef *objective = &battle->teams.items[i].objective;
        if (objective->kind == OBJECTIVE_SURVIVE || objective->kind == OBJECTIVE_HOLD)
            least = maxf(least, objective->seconds);
    }
    return fmin(least, MOST_LIMIT - 1);
}

void maker_goals_tab(LevelMaker *maker, App *app) {
    BattleDef *battle = &maker->sheet.battle;
    rows_note(maker, "The first team to do what it must is the winner.");
    for (int team = 0; team < battle_def_sides(battle); team++)
        run_team(maker, app, team);
    Field limit = {"Time limit",
                   .type = FIELD_FLOAT,
                   .min = least_limit(battle),
                   .max = MOST_LIMIT,
                   .unit = "s",
                   .help = "The player loses if nobody has won by then"};
    if (rows_number(maker, limit.name, limit, &battle->time_limit))
        maker_commit(maker, app, limit.name);
    rows_cut(maker, 2);
    bool unfolded = rows_fold(maker);
    for (int team = 0; unfolded && team < battle->teams.count; team++)
        run_fields(maker, app, team);
}
