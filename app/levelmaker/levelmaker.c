// The level maker's life and its passes.
#include "app/levelmaker/screen.h"
#include "app/place/screen.h"

#include <stdio.h>

void maker_refuse(App *app, const char *reason) {
    notices_say(&app->notices, "%s", reason);
    sound_play(app->sound, SOUND_REFUSE);
}

bool maker_report(App *app, Errors *errors) {
    bool none = !errors->messages.count;
    if (!none)
        maker_refuse(app, ui_format(&app->ui, "That cannot be: %s", errors->messages.items[0]));
    errors_free(errors);
    return none;
}

static void take_page(LevelMaker *maker) {
    maker->shown = maker->book.contents;
    maker->page = book_page(&maker->book, maker->chosen);
    maker->sheet = maker->page->sheet;
    maker->fault[0] = '\0';
    if (maker->cue >= maker->sheet.battle.script.count) maker->cue = NO_CUE;
    stage_set(maker);
}

void maker_choose(LevelMaker *maker, App *app, int level) {
    maker->chosen = level;
    maker->was_won = false;
    maker->cue = NO_CUE;
    maker->scroll = 0;
    maker->seeking_level = true;
    maker->picking = (Picking){0};
    take_page(maker);
    stage_frame(maker, app);
}

// The level that an undo or a redo has changed, so that the author sees it.
static int changed_level(const LevelMaker *maker) {
    const Contents *now = &maker->book.contents, *before = &maker->shown;
    for (int i = 0; i < now->pages.count; i++)
        if (i == before->pages.count || now->pages.items[i] != before->pages.items[i]) return i;
    return mini(maker->chosen, now->pages.count - 1);
}

// Whether levels have come, gone or changed places, which an edit of one never does.
static bool has_another_list(const LevelMaker *maker) {
    const Contents *now = &maker->book.contents, *before = &maker->shown;
    if (now->pages.count != before->pages.count) return true;
    int changed = 0;
    for (int i = 0; i < now->pages.count; i++)
        changed += now->pages.items[i] != before->pages.items[i];
    return changed > 1;
}

void maker_follow(LevelMaker *maker, App *app) {
    book_follow(&maker->book, app->content.catalog);
    if (maker->shown.pages.items != maker->book.contents.pages.items) {
        int level = changed_level(maker);
        maker->picking = (Picking){0};
        if (level != maker->chosen || has_another_list(maker))
            maker_choose(maker, app, level);
        else
            take_page(maker);
    }
    if (maker->sheet.catalog != maker->page->sheet.catalog) take_page(maker);
}

bool maker_commit(LevelMaker *maker, App *app, const char *gesture) {
    if (*maker->fault) { // it may be what puts the full fields right
        maker_commit_fields(maker);
        return !*maker->fault;
    }
    Errors errors = {0};
    maker->was_won |= page_proof(maker->page) != PROOF_NONE;
    book_revise(&maker->book, maker->chosen, maker->sheet, gesture, &errors);
    take_page(maker);
    return maker_report(app, &errors);
}

void maker_commit_fields(LevelMaker *maker) {
    Errors errors = {0};
    maker->was_won |= page_proof(maker->page) != PROOF_NONE;
    if (book_revise(&maker->book, maker->chosen, maker->sheet, maker->form.changed, &errors))
        take_page(maker);
    else
        snprintf(maker->fault, sizeof maker->fault, "%s", errors.messages.items[0]);
    errors_free(&errors);
}

// It waits for the end of the word or the drag, which may pass through what takes the proof away.
static void tell_of_lost_proof(LevelMaker *maker, App *app) {
    if (app->ui.focus || app->input.buttons[BUTTON_LEFT].down) return;
    if (maker->was_won && page_proof(maker->page) == PROOF_NONE)
        notices_say(&app->notices, "The level must now be won again. %s brings the proof back.",
                    app_key_label(app, ACTION_UNDO));
    maker->was_won = false;
}

static void run_tabs(LevelMaker *maker, App *app, Rect box) {
    static const char *const labels[MAKER_TABS] = {"Level", "Units", "Goals", "Cues"};
    static void (*const tabs[MAKER_TABS])(LevelMaker *, App *) = {maker_level_tab, maker_units_tab,
                                                                  maker_goals_tab, maker_cues_tab};
    Ui *ui = &app->ui;
    Rect room = ui_panel(ui, box);
    int tab = (int)maker->tab;
    if (ui_choice(ui, rect_cut_top(&room, UI_ROW, UI_MARGIN), labels, MAKER_TABS, &tab)) {
        maker->tab = (MakerTab)tab;
        maker->scroll = 0;
        maker->all_fields = false;
        maker->picking = (Picking){0};
    }
    Form *form = &maker->form;
    form->room = ui_scroll_begin(ui, room, maker->height, &maker->scroll);
    float top = form->room.y;
    tabs[tab](maker, app);
    maker->height = form->room.y - top;
    ui_scroll_end(ui);
}

static void run_bar(LevelMaker *maker, App *app, Rect bar) {
    int revision = maker->book.document.revision;
    maker->editor.problem = *maker->fault ? maker->fault : NULL;
    // What does not load yet is not a step, and is the first thing to be undone.
    if (*maker->fault && app_key(app, ACTION_UNDO)) take_page(maker);
    editor_bar(&maker->editor, app, &bar);
    if (revision != maker->book.document.revision) app->ui.focus = NULL;
    maker_follow(maker, app);
    canvas_text(app->ui.canvas, rect_inset(bar, UI_GAP, 0), UI_LOUD(22), "Level maker");
}

static void escape(LevelMaker *maker, App *app) {
    if (maker->picking.quest)
        maker->picking = (Picking){0};
    else if (*maker->fault)
        take_page(maker);
    else
        editor_close(&maker->editor, app);
}

static void update(Screen *screen, App *app) {
    LevelMaker *maker = (LevelMaker *)screen;
    Ui *ui = &app->ui;
    maker_follow(maker, app);
    Form *form = &maker->form;
    form->app = app;
    form->catalog = maker->sheet.catalog;
    form->locks = maker->locks;
    form->arena = maker_arena(maker);
    if (!app->hidden) {
        Rect room = rect_inset(ui->screen, UI_MARGIN, UI_MARGIN);
        run_bar(maker, app, rect_cut_top(&room, EDITOR_BAR_HEIGHT, UI_GAP));
        maker_contents(maker, app, rect_cut_left(&room, MAKER_LEFT_WIDTH, UI_MARGIN));
        run_tabs(maker, app, rect_cut_right(&room, MAKER_RIGHT_WIDTH, UI_MARGIN));
        stage_badges(maker, app, room);
        maker_status(maker, app, room);
        tell_of_lost_proof(maker, app);
        rect_cut_top(&room, maker->picking.quest ? UI_ROW : 0, 0);
        if (app_top(app) == screen) app->notices.room = room;
    }
    stage_steer(maker, app);
    if (ui->input->key == GLFW_KEY_ESCAPE) escape(maker, app);
}

static void release(Screen *screen, App *app) {
    LevelMaker *maker = (LevelMaker *)screen;
    editor_release(&maker->editor, app);
    stage_free(&maker->stage);
    portraits_clear(&maker->portraits);
    assets_destroy(maker->card_assets);
    document_free(&maker->book.document);
}

void maker_push(LevelMaker *maker, App *app, int level) {
    maker->editor = (Editor){{.name = "level maker",
                              .update = update,
                              .draw = stage_draw,
                              .release = release,
                              .may_quit = editor_may_quit},
                             .kind = &levelmaker_kind,
                             .document = &maker->book.document};
    maker->locks = &((const Place *)app->screens.items[0])->locks;
    maker->card_assets = assets_create(NULL);
    maker_choose(maker, app, level);
    app_push(app, &maker->editor.screen);
}
