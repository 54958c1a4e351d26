#include "app/workshop/workshop.h"

#include "app/edit/form.h"
#include "app/watch/watch.h"
#include "app/workshop/draft.h"
#include "app/workshop/turntable.h"

#include <string.h>

static const float PANEL_WIDTH = 470, BAR_HEIGHT = 44, TRIAL_WIDTH = 330;

// The first tab takes every field that no other names, so a new field is never left out.
static const char *const TABS[] = {"Stats", "Body", "Arms", "Skills", "Powers", "Gear"};
static const struct {
    const char *field;
    int tab;
} TAB_OF[] = {{"mass", 1},      {"scale", 1},   {"skeleton", 1}, {"gait", 1},    {"character", 1},
              {"skin", 1},      {"girth", 1},   {"mount", 1},    {"crew", 1},    {"needs_crew", 1},
              {"weapon", 2},    {"offhand", 2}, {"armor", 2},    {"deflect", 2}, {"traits", 3},
              {"abilities", 4}, {"tags", 4},    {"immune", 4},   {"look", 5},    {"opacity", 1},
              {"glow", 1},      {"eyes", 1},    {"voice", 1}};
static const char *const SPARRING_NAMES[SPARRING_COUNT] = {"Dummy", "Crowd", "Original"};

typedef struct Workshop {
    Screen screen;
    WorkshopDraft draft;
    const Locks *locks;
    Form form;
    Turntable turntable;
    int tab, sparring;
    float scroll, form_height;
    bool stale;                   // the draft has changed since it was checked
    char gesture[FORM_PATH_SIZE]; // the control whose changes now make one step of undo
    Pick start;                   // another unit to start from
    Arena trial;
} Workshop;

// The question before unsaved changes are dropped.
typedef struct Leaving {
    Screen screen;
    Workshop *workshop;
    const UnitDef *next; // to start from; NULL leaves the workshop
    bool quitting;
} Leaving;

static const BattleDef *make_trial(Workshop *workshop, App *app) {
    Errors errors = {0};
    arena_free(&workshop->trial);
    const BattleDef *def = workshop_draft_trial(&workshop->draft, (Sparring)workshop->sparring,
                                                &workshop->trial, &errors);
    notices_report(&app->notices, "The workshop has no field to try units on", &errors);
    return def;
}

static bool refresh(Workshop *workshop, App *app) {
    workshop_draft_check(&workshop->draft);
    workshop->stale = false;
    const BattleDef *def = make_trial(workshop, app);
    Errors errors = {0};
    if (def)
        turntable_show(&workshop->turntable, workshop->draft.catalog, workshop->draft.built,
                       &errors);
    notices_report(&app->notices, "The unit cannot be shown", &errors);
    return def != NULL;
}

static const Catalog *reload(void *context) {
    App *app = context;
    app_reload(app);
    return app->content.catalog;
}

static bool save(Workshop *workshop, App *app) {
    Errors errors = {0};
    if (!settings_mod_is_on(&app->settings, WORKSHOP_MOD)) {
        settings_switch_mod(&app->settings, WORKSHOP_MOD, true);
        app_settings_changed(app);
    }
    const char *path = workshop_draft_save(&workshop->draft, reload, app, &errors);
    if (!notices_report(&app->notices, "The unit was not saved", &errors)) return false;
    notices_say(&app->notices, "Saved as %s", path);
    return true;
}

static void move_on(Workshop *workshop, App *app, const UnitDef *next) {
    if (!next) {
        app_close(app, &workshop->screen);
        return;
    }
    // Saving has made a new catalog, in which the same unit may have changed.
    const UnitDef *current = catalog_find(app->content.catalog, &unit_schema, next->info.id);
    if (!current) return;
    workshop_draft_free(&workshop->draft);
    workshop_draft_start(&workshop->draft, app->content.catalog, current, app->folders.mods);
    workshop->form = (Form){0};
    refresh(workshop, app);
}

static void update_leaving(Screen *screen, App *app) {
    Leaving *leaving = (Leaving *)screen;
    Ui *ui = &app->ui;
    bool closed = false;
    Rect room = ui_dialog(ui, "Keep this unit?", 460, 180, &closed);
    canvas_text(ui->canvas, rect_cut_top(&room, UI_ROW, UI_GAP), UI_PLAIN(15),
                "It has changes that are not saved.");
    bool drop = ui_button(ui, rect_cell(room, 2, BAR_HEIGHT, UI_GAP, 0), .label = "Discard",
                          .icon = ICON_BIN);
    bool keep = ui_button(ui, rect_cell(room, 2, BAR_HEIGHT, UI_GAP, 1), .label = "Keep",
                          .icon = ICON_SAVE, .color = UI_GREEN);
    if (closed || drop || keep) app_close(app, screen);
    if (!drop && !(keep && save(leaving->workshop, app))) return;
    move_on(leaving->workshop, app, leaving->next);
    app->quitting = leaving->quitting;
}

static void ask(Workshop *workshop, App *app, const UnitDef *next, bool quitting) {
    Leaving *leaving = NEW(Leaving, 1);
    *leaving = (Leaving){
        {.name = "workshop question", .update = update_leaving}, workshop, next, quitting};
    app_push(app, &leaving->screen);
}

static void leave(Workshop *workshop, App *app, const UnitDef *next) {
    if (workshop->draft.hash == workshop->draft.saved_hash)
        move_on(workshop, app, next);
    else
        ask(workshop, app, next, false);
}

static bool may_quit(Screen *screen, App *app) {
    Workshop *workshop = (Workshop *)screen;
    if (workshop->draft.hash == workshop->draft.saved_hash) return true;
    while (app_top(app) != screen) {
        app_close(app, app_top(app));
        app_sweep(app);
    }
    ask(workshop, app, NULL, true);
    return false;
}

static int tab_of(const Field *field) {
    for (int i = 0; i < COUNT_OF(TAB_OF); i++)
        if (!strcmp(TAB_OF[i].field, field->name)) return TAB_OF[i].tab;
    return 0;
}

// A drag or a typed word is one step of undo.
static void edit_field(Workshop *workshop, const Field *field) {
    WorkshopDraft *draft = &workshop->draft;
    UnitDef before = draft->values;
    if (!form_field(&workshop->form, field, &draft->values, draft->built)) return;
    const char *control = workshop->form.changed;
    if (!*control || strcmp(control, workshop->gesture) != 0) array_push(&draft->history, before);
    memcpy(workshop->gesture, control, sizeof workshop->gesture);
    workshop->stale = true;
}

static void update_panel(Workshop *workshop, App *app, Rect box) {
    Ui *ui = &app->ui;
    WorkshopDraft *draft = &workshop->draft;
    Rect room = ui_panel(ui, box), title = rect_cut_top(&room, UI_ROW, UI_GAP);
    ui_cost(ui, rect_cut_right(&title, 90, UI_GAP), 16, ui_format(ui, "%d", draft->values.cost));
    canvas_text(ui->canvas, title, UI_BOLD(22), draft->values.name);
    if (ui_choice(ui, rect_cut_top(&room, UI_ROW, UI_MARGIN), TABS, COUNT_OF(TABS), &workshop->tab))
        workshop->scroll = 0;
    if (ui->input->buttons[BUTTON_LEFT].pressed) workshop->gesture[0] = '\0';

    Form *form = &workshop->form;
    form->app = app;
    form->catalog = draft->catalog;
    form->locks = workshop->locks;
    form->skeleton = draft->values.skeleton.def;
    form->arena = &draft->arena;
    form->room = ui_scroll_begin(ui, room, workshop->form_height, &workshop->scroll);
    float top = form->room.y;
    for (int i = 0; i < unit_schema.field_count; i++)
        if (tab_of(&unit_schema.fields[i]) == workshop->tab)
            edit_field(workshop, &unit_schema.fields[i]);
    workshop->form_height = form->room.y - top;
    ui_scroll_end(ui);
}

static void update_top_bar(Workshop *workshop, App *app, Rect bar) {
    Ui *ui = &app->ui;
    WorkshopDraft *draft = &workshop->draft;
    if (ui_button(ui, rect_cut_left(&bar, 160, UI_GAP), .label = "Start from", .icon = ICON_PERSON,
                  .tip = "Begin again with another unit"))
        picker_open(app, app->content.catalog, workshop->locks, &unit_schema, "Start from", false,
                    &workshop->start);
    bool undo = ui_button(ui, rect_cut_left(&bar, bar.h, UI_GAP), .icon = ICON_UNDO, .name = "Undo",
                          .disabled = !draft->history.count);
    if (undo || app_key(app, ACTION_UNDO)) {
        workshop_draft_undo(draft);
        workshop->gesture[0] = '\0';
        refresh(workshop, app);
    }
    if (ui_button(ui, rect_cut_right(&bar, 110, UI_GAP), .label = "Done", .icon = ICON_CHECK) ||
        ui->input->key == GLFW_KEY_ESCAPE)
        leave(workshop, app, NULL);
    if (ui_button(ui, rect_cut_right(&bar, 110, UI_GAP), .label = "Save", .icon = ICON_SAVE,
                  .color = UI_GOLD, .tip = "Keep it among your own mods",
                  .disabled = draft->problem != NULL))
        save(workshop, app);
}

static void update_trial_bar(Workshop *workshop, App *app, Rect box) {
    Ui *ui = &app->ui;
    const char *problem = workshop->draft.problem;
    if (problem) {
        ui_slab(ui, box, 14, UI_RED);
        canvas_paragraph(ui->canvas, rect_inset(box, 14, 10), UI_BOLD(14), ui_words(ui, problem));
        return;
    }
    Rect room = ui_panel(ui, rect_centered(box, minf(box.w, TRIAL_WIDTH + 190), box.h));
    bool fight = ui_button(ui, rect_cut_right(&room, 130, UI_MARGIN), .label = "Try it",
                           .icon = ICON_SWORDS, .color = UI_GREEN);
    ui_choice(ui, ui_labelled(ui, room, 70, "Against"), SPARRING_NAMES, SPARRING_COUNT,
              &workshop->sparring);
    const BattleDef *def = fight ? make_trial(workshop, app) : NULL;
    if (def) watch_battle(app, (WatchOptions){.def = def});
}

static void update(Screen *screen, App *app) {
    Workshop *workshop = (Workshop *)screen;
    Rect room = rect_inset(app->ui.screen, UI_MARGIN, UI_MARGIN);
    update_panel(workshop, app, rect_cut_left(&room, PANEL_WIDTH, UI_MARGIN));
    // A drag brings many events a frame, and only the last needs building.
    if (workshop->stale && (app->elapsed > 0 || !app->input.buttons[BUTTON_LEFT].down))
        refresh(workshop, app);
    update_top_bar(workshop, app, rect_cut_top(&room, BAR_HEIGHT, 0));
    update_trial_bar(workshop, app, rect_cut_bottom(&room, 68, 0));
    turntable_choice(&workshop->turntable, app, rect_cut_bottom(&room, UI_ROW + UI_MARGIN, 0));
    turntable_update(&workshop->turntable, app, room);
    if (!workshop->start.made) return;
    workshop->start.made = false;
    leave(workshop, app, workshop->start.def);
}

static void draw(Screen *screen, App *app) {
    turntable_draw(&((Workshop *)screen)->turntable, app);
}

static void release(Screen *screen, App *app) {
    (void)app;
    Workshop *workshop = (Workshop *)screen;
    turntable_free(&workshop->turntable);
    arena_free(&workshop->trial);
    workshop_draft_free(&workshop->draft);
}

void workshop_open(App *app, const UnitDef *unit, const Locks *locks) {
    Workshop *workshop = NEW(Workshop, 1);
    workshop->locks = locks;
    workshop->screen = (Screen){.name = "workshop",
                                .update = update,
                                .draw = draw,
                                .release = release,
                                .may_quit = may_quit};
    workshop_draft_start(&workshop->draft, app->content.catalog, unit, app->folders.mods);
    if (refresh(workshop, app)) {
        app_push(app, &workshop->screen);
        return;
    }
    release(&workshop->screen, app);
    free(workshop);
}

const EditorKind workshop_kind = {0};
