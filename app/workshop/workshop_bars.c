// The workshop's buttons: along the top, and round the unit.
#include "app/edit/own_files.h"
#include "app/watch/watch.h"
#include "app/workshop/randomise.h"
#include "app/workshop/workshop_screen.h"

static const float PLATE_HEIGHT = 64, TRIAL_HEIGHT = 64, MOST_WIDTH = 520;
static const char *const SPARRING_NAMES[SPARRING_COUNT] = {"Dummy", "Crowd", "Original"};

static void start_again(Editor *editor, App *app, const void *context) {
    // Saving has made a new catalog, in which the same unit may have changed.
    const UnitDef *unit =
        catalog_find(app->content.catalog, &unit_schema, ((const DefInfo *)context)->id);
    if (unit) workshop_change_draft((Workshop *)editor, app, workshop_draft_of(app, unit));
}

// It is the file that is copied, so changes that were discarded stay so.
static void duplicate(Editor *editor, App *app, const void *context) {
    (void)context;
    const Catalog *catalog = editor_reload(app);
    const Document *document = editor->document;
    const char *path = own_path(document->home, &unit_schema, document->id, &app->ui.arena);
    WorkshopDraft *draft = NEW(WorkshopDraft, 1);
    Errors errors = {0};
    workshop_draft_open(draft, catalog, path, app->folders.mods, &errors);
    if (!notices_report(&app->notices, "It was not duplicated", &errors)) {
        free(draft);
        return;
    }

    workshop_draft_fork(draft, catalog);
    workshop_change_draft((Workshop *)editor, app, draft);
    if (editor_save(editor, app))
        notices_say(&app->notices, "You are now working on the copy, %s", draft->values.name);
}

static void randomise(Workshop *workshop, App *app) {
    WorkshopDraft *draft = workshop->draft;
    Document *document = &draft->document;
    randomise_unit(&draft->values,
                   (RandomStock){document->catalog, draft->presets, workshop->locks},
                   rng_next(&workshop->dice), &document->arena);
    draft->values.name =
        own_free_name(app->content.catalog, &unit_schema, draft->values.name, &document->arena);
    document_changed(document, NULL);
}

void workshop_bar(Workshop *workshop, App *app, Rect bar) {
    Ui *ui = &app->ui;
    Editor *editor = &workshop->editor;
    editor_bar(editor, app, &bar);
    bool filed = editor->document->id != NULL;
    if (ui_button(ui, rect_cut_left(&bar, 124, 4), .label = "Start from", .icon = ICON_PERSON,
                  .tip = "Begin again with another unit, or open one of your own"))
        picker_open(app, app->content.catalog, workshop->locks, &unit_schema, "Start from", false,
                    &workshop->start);
    if (ui_button(ui, rect_cut_left(&bar, 132, UI_GAP), .label = "Randomise", .icon = ICON_DICE,
                  .tip = "Turn it into something else altogether. Undo brings it back"))
        randomise(workshop, app);
    if (ui_button(ui, rect_cut_left(&bar, 108, 4), .label = "Rename", .icon = ICON_PENCIL))
        workshop_rename(workshop);
    if (ui_button(ui, rect_cut_left(&bar, 120, 4), .label = "Duplicate", .icon = ICON_COPY,
                  .tip = filed ? "Go on with a copy, and keep this one too" : "Save it first",
                  .disabled = !filed))
        editor_leave(editor, app, duplicate, NULL);
    if (ui_button(ui, rect_cut_left(&bar, 98, 0), .label = "Delete", .icon = ICON_BIN,
                  .tip = filed ? "Take it out of the game" : "It has not been saved",
                  .disabled = !filed))
        editor_delete(editor, app);
    if (!workshop->start.made) return;
    workshop->start.made = false;
    editor_leave(editor, app, start_again, workshop->start.def);
}

static void nameplate(Workshop *workshop, App *app, Rect box) {
    Ui *ui = &app->ui;
    WorkshopDraft *draft = workshop->draft;
    Rect room = ui_panel(ui, box);
    int cost = price_button(&workshop->price, app, rect_cut_right(&room, 130, UI_GAP),
                            draft->document.catalog, draft->built, workshop->locks);
    if (cost) {
        draft->values.cost = cost;
        document_changed(&draft->document, NULL);
    }
    const char *amount = ui_format(ui, "%d", draft->values.cost);
    float width = canvas_text_width(ui->canvas, UI_BOLD(17), amount) + 26;
    ui_cost(ui, rect_cut_right(&room, width, UI_GAP), 17, amount);
    if (ui_hotspot(ui, room, "nameplate")) workshop_rename(workshop);
    ui_tip(ui, room, "Its name, its faction and its cost");
    TextStyle style = UI_BOLD(20);
    float needed = canvas_text_width(ui->canvas, style, draft->values.name) + UI_GAP;
    style.size *= clampf(room.w / needed, 0.65f, 1);
    canvas_text(ui->canvas, rect_cut_top(&room, 24, 0), style, draft->values.name);
    canvas_text(ui->canvas, room, UI_NOTE(12), draft->values.faction);
}

static void try_it(Workshop *workshop, App *app) {
    Errors errors = {0};
    arena_free(&workshop->trial);
    const BattleDef *def = workshop_draft_trial(workshop->draft, (Sparring)workshop->sparring,
                                                &workshop->trial, &errors);
    notices_report(&app->notices, "The workshop has no field to try units on", &errors);
    editor_keep(&workshop->editor, app);
    if (def) watch_battle(app, (WatchOptions){.def = def, .locks = workshop->locks});
}

static void trial_bar(Workshop *workshop, App *app, Rect box) {
    Ui *ui = &app->ui;
    Rect room = ui_panel(ui, box);
    bool fight = ui_button(ui, rect_cut_right(&room, 112, UI_GAP), .label = "Try it",
                           .icon = ICON_SWORDS, .color = UI_GREEN);
    ui_choice(ui, ui_labelled(ui, room, 68, "Against"), SPARRING_NAMES, SPARRING_COUNT,
              &workshop->sparring);
    if (fight) try_it(workshop, app);
}

// In place of the trial's bar, and as much taller as it needs.
static void show_problem(Ui *ui, Rect box, const char *problem) {
    const char *text = ui_format(ui, "%s. Mend that, or undo it.", ui_words(ui, problem));
    float height = canvas_paragraph_height(ui->canvas, box.w - 28, UI_BOLD(14), text) + 20;
    box = rect_cut_bottom(&box, maxf(height, box.h), 0);
    ui_cover(ui, box);
    ui_slab(ui, box, 14, UI_RED);
    canvas_paragraph(ui->canvas, rect_inset(box, 14, 10), UI_BOLD(14), text);
}

static Rect narrowed(Rect row) {
    return rect_centered(row, minf(row.w, MOST_WIDTH), row.h);
}

Rect workshop_surround(Workshop *workshop, App *app, Rect room) {
    nameplate(workshop, app, narrowed(rect_cut_top(&room, PLATE_HEIGHT, 0)));
    Rect foot = narrowed(rect_cut_bottom(&room, TRIAL_HEIGHT, UI_GAP));
    turntable_choice(&workshop->turntable, app, rect_cut_bottom(&room, UI_ROW, 0));
    if (workshop->draft->problem)
        show_problem(&app->ui, foot, workshop->draft->problem);
    else
        trial_bar(workshop, app, foot);
    return room;
}
