// The controls of the cue that is open.
#include "app/levelmaker/cue_words.h"
#include "app/levelmaker/screen.h"

#include <string.h>

enum { MOST_IN_A_WAVE = 200, MOST_TIMES = 20 }; // the full fields go further

static const float REPEAT_SECONDS = 10;

// A copy of the open cue, and whether a control has changed it.
typedef struct CueForm {
    LevelMaker *maker;
    App *app;
    CueDef cue;
    const char *gesture; // NULL if none has
} CueForm;

static void note_change(CueForm *form, bool changed, const char *gesture) {
    if (changed) form->gesture = gesture;
}

static void run_number(CueForm *form, const char *label, Field field, void *value) {
    note_change(form, rows_number(form->maker, label, field, value), field.name);
}

static Field seconds_field(const CueForm *form, const char *name, const char *help, double least) {
    return (Field){name,         .type = FIELD_FLOAT,
                   .help = help, .min = least,
                   .unit = "s",  .max = fmax(form->maker->sheet.battle.time_limit, least + 1)};
}

// For the edits of cues.h, which work on the sheet itself.
static void commit_or_refuse(CueForm *form, bool done, const char *refusal) {
    LevelMaker *maker = form->maker;
    if (done)
        maker_commit(maker, form->app, NULL);
    else
        maker_refuse(form->app, refusal);
    form->cue = maker->sheet.battle.script.items[maker->cue];
}

static bool is_same(const BattleDef *battle, Who a, Who b) {
    if (name_given(a.team) && name_given(b.team))
        return cue_team(battle, a.team) == cue_team(battle, b.team);
    if (name_given(a.group) && name_given(b.group)) return !strcmp(a.group, b.group);
    return !name_given(a.team) && !name_given(b.team) && !name_given(a.group) &&
           !name_given(b.group) && a.unit == b.unit;
}

typedef ARRAY(Who) Whos;

static void add_group(const BattleDef *battle, Whos *all, const char *group) {
    Who who = {"", group, -1};
    for (int i = 0; name_given(group) && i < all->count; i++)
        if (is_same(battle, all->items[i], who)) return;
    if (name_given(group)) array_push(all, who);
}

// The teams, then the groups, and then perhaps anybody.
static Who step_who(const BattleDef *battle, Who now, int step, bool or_anybody) {
    Whos all = {0};
    for (int team = 0; team < battle->teams.count; team++)
        array_push(&all, (Who){battle->teams.items[team].name, NULL, -1});
    for (int team = 0; team < battle->teams.count; team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++)
            add_group(battle, &all, battle->teams.items[team].units.items[i].group);
    for (int i = 0; i < battle->script.count; i++)
        add_group(battle, &all, battle->script.items[i].spawn.group);
    if (or_anybody) array_push(&all, (Who){"", NULL, -1});
    int index = step > 0 ? -1 : 0;
    for (int i = 0; i < all.count; i++)
        if (is_same(battle, all.items[i], now)) index = i;
    Who next = all.items[(index + step + all.count) % all.count];
    array_free(&all);
    return next;
}

static bool run_who(CueForm *form, const char *name, bool or_anybody, Who *who) {
    LevelMaker *maker = form->maker;
    Ui *ui = &form->app->ui;
    Rect row = rows_cut(maker, MAKER_ROW);
    bool picked = rows_pointer(maker, rect_cut_right(&row, 70, 4), ui_format(ui, "%s unit", name),
                               "One", QUEST_UNIT);
    const char *words = who_words(&maker->sheet, *who, &ui->arena);
    int step = ui_stepper(ui, row, name,
                          name_given(who->team) || who->unit >= 0 ? words : ui_words(ui, words));
    if (step) *who = step_who(&maker->sheet.battle, *who, step, or_anybody);
    if (picked) *who = (Who){"", NULL, maker->picking.number};
    note_change(form, step || picked, "");
    return step || picked;
}

static void run_watched(CueForm *form, bool or_anybody) {
    WhenDef *when = &form->cue.when;
    Who who = who_of_condition(when);
    if (!run_who(form, "Watched", or_anybody, &who)) return;
    when->team = who.team;
    when->group = who.group;
    when->has_unit = who.unit >= 0;
    when->unit = maxi(who.unit, 0);
    if (when->has_unit && when->alive_below) when->alive_below = 1;
}

static bool point_at_thing(CueForm *form, const char *control, const char *name, ThingNeed need) {
    LevelMaker *maker = form->maker;
    const char *label = thing_words(&maker->sheet, name, &form->app->ui.arena);
    bool made = rows_pointer(maker, rows_labelled(maker, "Which"), control, label, QUEST_THING);
    if (!strcmp(maker->picking.control, control)) maker->picking.need = need;
    return made;
}

static void run_condition(CueForm *form) {
    LevelMaker *maker = form->maker;
    WhenDef *when = &form->cue.when;
    Wait wait = cues_wait(&form->cue);
    if (wait == WAIT_FEW || wait == WAIT_PLACE) run_watched(form, wait == WAIT_PLACE);
    int left = maxi(when->alive_below - 1, 0);
    Field few = {"Left", .type = FIELD_INT, .max = 100, .help = "How many of them are still alive"};
    if (wait == WAIT_FEW && !when->has_unit && rows_number(maker, "Down to", few, &left)) {
        when->alive_below = left + 1;
        when->dies = false;
        form->gesture = few.name;
    }
    if (wait == WAIT_PLACE)
        note_change(form, rows_place(maker, "Watched place", &when->enters.at), "");
    if (wait == WAIT_PLACE && when->enters.size.x == 0)
        run_number(form, "Radius",
                   (Field){"Radius", .type = FIELD_FLOAT, .min = 1, .max = 40, .unit = "m",
                           .help = "The size of the place"},
                   &when->enters.radius);
    if (wait == WAIT_BROKEN && point_at_thing(form, "Watched thing", when->broken, NEED_MORTAL)) {
        when->broken = cues_name_thing(&maker->sheet, maker->picking.number, maker_arena(maker));
        form->gesture = "";
    }
    if (wait == WAIT_CUE) {
        Ui *ui = &form->app->ui;
        int number = cues_awaited(&maker->sheet.battle, &form->cue) + 1;
        int step = ui_stepper(ui, rows_labelled(maker, "After"), "Awaited",
                              ui_format(ui, "Cue %d", number));
        if (step)
            commit_or_refuse(form,
                             cues_await_next(&maker->sheet, maker->cue, step, maker_arena(maker)),
                             "There is no other cue to wait for");
    }
    run_number(form, "Then wait", seconds_field(form, "Delay", "Before it acts", 0), &when->delay);
}

static void run_wait(CueForm *form) {
    static const struct {
        const char *label, *tip, *refusal;
    } waits[] = {[WAIT_TIME] = {"Time", "At a set time", ""},
                 [WAIT_FEW] = {"Losses", "When a team dwindles, or a unit falls", ""},
                 [WAIT_PLACE] = {"Place", "When somebody reaches a place", ""},
                 [WAIT_CUE] = {"Cue", "After another cue", "There is no other cue to wait for"},
                 [WAIT_BROKEN] = {"Broken", "When a thing breaks", "Nothing here can break"}};
    LevelMaker *maker = form->maker;
    Ui *ui = &form->app->ui;
    rows_heading(maker, "When");
    Rect row = rows_cut(maker, MAKER_ROW);
    Wait now = cues_wait(&form->cue);
    for (int i = 0; i < COUNT_OF(waits); i++) {
        if (!ui_button(ui, rect_cell(row, COUNT_OF(waits), row.h, 3, i), .size = 12,
                       .label = waits[i].label, .tip = waits[i].tip,
                       .name = ui_format(ui, "When %s", waits[i].label),
                       .selected = i == (int)now) ||
            i == (int)now)
            continue;
        commit_or_refuse(form,
                         cues_set_wait(&maker->sheet, maker->cue, (Wait)i, maker_arena(maker)),
                         waits[i].refusal);
        rows_point(maker, "Watched place", i == WAIT_PLACE ? QUEST_PLACE : QUEST_NONE);
    }
    if (form->cue.has_when) {
        run_condition(form);
        return;
    }
    run_number(form, "After", seconds_field(form, "Cue time", "From the start", 0),
               &form->cue.time);
    form->cue.has_time |= form->cue.time > 0;
}

static void run_order(CueForm *form, Order *order) {
    static const char *const labels[] = {"Attack", "Hold", "Idle", "Go to"};
    LevelMaker *maker = form->maker;
    int kind = (int)order->kind;
    if (ui_choice(&form->app->ui, rows_cut(maker, MAKER_ROW), labels, COUNT_OF(labels), &kind)) {
        *order = (Order){.kind = (OrderKind)kind};
        form->gesture = "";
        rows_point(maker, "Order place", kind == ORDER_MOVE_TO ? QUEST_PLACE : QUEST_NONE);
    }
    if (kind == ORDER_MOVE_TO)
        note_change(form, rows_place(maker, "Order place", &order->move_to), "");
}

static bool fits_map(void *map, const void *unit) {
    return placement_fits(map, unit);
}

static void run_wave_unit(CueForm *form) {
    LevelMaker *maker = form->maker;
    App *app = form->app;
    const Sheet *sheet = &maker->sheet;
    const UnitDef *unit = form->cue.spawn.unit.def;
    Rect row = rows_cut(maker, 2 * MAKER_ROW + MAKER_GAP);
    int team = maxi(cue_team(&sheet->battle, form->cue.team), 0), teams = sheet->battle.teams.count;
    Rect picture = rect_cut_left(&row, row.h, UI_GAP);
    portraits_draw(&maker->portraits, &app->ui, app->renderer, maker->card_assets,
                   assets_add_kind(maker->card_assets, unit),
                   team < battle_def_sides(&sheet->battle) ? team : VIEW_NEUTRAL, picture);
    bool asked = ui_hotspot(&app->ui, picture, "Wave picture");
    if (ui_button(&app->ui, rect_cut_top(&row, MAKER_ROW, MAKER_GAP), .label = unit->name,
                  .name = "Wave unit", .tip = "Choose another", .size = 13) ||
        asked)
        picker_open_among(app, sheet->catalog, maker->locks, &unit_schema, "Who arrives?", false,
                          (PickFilter){fits_map, (void *)sheet->battle.map.def}, &maker->wave_unit);
    if (maker->wave_unit.made) form->cue.spawn.unit.def = maker->wave_unit.def;
    int step = ui_stepper(&app->ui, row, "Wave team",
                          ui_format(&app->ui, "For %s", sheet->battle.teams.items[team].name));
    if (step) form->cue.team = sheet->battle.teams.items[(team + step + teams) % teams].name;
    if (step) cues_turn_wave(sheet, &form->cue);
    note_change(form, maker->wave_unit.made || step, "");
    maker->wave_unit.made = false;
}

static void run_wave(CueForm *form) {
    CueDef *cue = &form->cue;
    run_wave_unit(form);
    run_number(form, "How many",
               (Field){"Wave count", .type = FIELD_INT, .min = 1, .max = MOST_IN_A_WAVE,
                       .help = "In each wave"},
               &cue->spawn.count);
    if (rows_place(form->maker, "Wave place", &cue->spawn.at)) {
        cues_turn_wave(&form->maker->sheet, cue);
        form->gesture = "";
    }
    run_order(form, &cue->spawn.order);
    run_number(form, "Waves",
               (Field){"Wave times", .type = FIELD_INT, .min = 1, .max = MOST_TIMES,
                       .help = "How many times they come"},
               &cue->times);
    if (cue->times == 1) cue->every = 0;
    if (cue->times > 1 && cue->every == 0) cue->every = REPEAT_SECONDS;
    if (cue->times > 1)
        run_number(form, "Every", seconds_field(form, "Wave gap", "From one to the next", 0.5),
                   &cue->every);
    if (cue->spawn.count > 1) return;
    cue->spawn.columns = 0; // these would be warned of
    cue->spawn.spacing = NAN;
}

static void run_ordered(CueForm *form) {
    CueDef *cue = &form->cue;
    Who who = who_of_cue(cue);
    if (run_who(form, "Ordered", false, &who)) {
        cue->team = who.team;
        cue->group = who.group;
        cue->has_unit = who.unit >= 0;
        cue->unit = maxi(who.unit, 0);
        cue->count = 1;
    }
    run_order(form, &cue->order);
}

static void run_thing(CueForm *form) {
    static const char *const labels[] = {"Start", "Stop", "Break"};
    LevelMaker *maker = form->maker;
    int deed = (int)cues_thing_deed(&form->cue), thing = -1;
    bool changed =
        ui_choice(&form->app->ui, rows_cut(maker, MAKER_ROW), labels, COUNT_OF(labels), &deed);
    bool breaks = deed == THING_DEED_BREAK;
    if (point_at_thing(form, "Cue thing", cues_target(&form->cue),
                       breaks ? NEED_BREAKABLE : NEED_SWITCH))
        thing = maker->picking.number;
    if (changed || thing >= 0)
        commit_or_refuse(
            form,
            cues_set_thing(&maker->sheet, maker->cue, (ThingDeed)deed, thing, maker_arena(maker)),
            breaks ? "Nothing here can break" : "Nothing here moves or hurts");
}

static void run_plain(CueForm *form, CueDeed deed) {
    LevelMaker *maker = form->maker;
    if (deed == DEED_WAVE) run_wave(form);
    if (deed == DEED_MESSAGE)
        note_change(
            form, rows_text(maker, rows_cut(maker, MAKER_ROW), "Message", NULL, &form->cue.message),
            "Message");
    if (deed == DEED_ORDER) run_ordered(form);
    if (deed == DEED_THING) run_thing(form);
    run_wait(form);
    if (!form->gesture) return;
    cues_put(&maker->sheet, maker->cue, form->cue, maker_arena(maker));
    maker_commit(maker, form->app, form->gesture);
}

// The full fields take the place of the plain ones, which could not show all that they allow.
void maker_cue_rows(LevelMaker *maker, App *app) {
    CueForm form = {maker, app, maker->sheet.battle.script.items[maker->cue], NULL};
    if (*maker->fault) maker->all_fields = true;
    if (!maker->all_fields) run_plain(&form, cues_deed(&form.cue));
    if (!rows_fold(maker)) return;
    CueDef cue = maker->sheet.battle.script.items[maker->cue];
    if (!rows_fields(maker, &cue_schema, NULL, &cue)) return;
    cues_put(&maker->sheet, maker->cue, cue, maker_arena(maker));
    maker_commit_fields(maker);
}
