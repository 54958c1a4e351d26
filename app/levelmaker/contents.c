// The campaign's name and its list of levels.
#include "app/campaign/screen.h"
#include "app/levelmaker/screen.h"

static const float CARD_HEIGHT = 46, BADGE = 28;

static void run_words(LevelMaker *maker, App *app, Rect *room) {
    Contents *contents = &maker->book.contents;
    Rect head = rect_cut_top(room, 28, 4);
    if (maker->book.document.id &&
        ui_button(&app->ui, rect_cut_right(&head, head.h, 4), .icon = ICON_BIN, .size = 11,
                  .name = "Delete campaign", .tip = "Delete the whole campaign"))
        editor_delete(&maker->editor, app);
    canvas_text(app->ui.canvas, head, UI_BOLD(16), "Campaign");
    if (rows_text(maker, rect_cut_top(room, MAKER_ROW, MAKER_GAP), "Campaign name", NULL,
                  &contents->name))
        document_changed(&maker->book.document, "Campaign name");
    if (rows_text(maker, rect_cut_top(room, MAKER_ROW, UI_MARGIN), "Campaign story",
                  "What it is about", &contents->about))
        document_changed(&maker->book.document, "Campaign story");
}

static bool run_card(const LevelMaker *maker, Ui *ui, Rect box, int index) {
    const Page *page = book_page(&maker->book, index);
    bool clicked = ui_hotspot(ui, box, ui_format(ui, "Level %d", index + 1));
    if (rect_overlap(box, ui->clip).h == 0) return clicked;
    ui_slab(ui, box, 12,
            index == maker->chosen ? UI_GOLD
            : ui_hovered(ui, box)  ? color_mix(UI_WHITE, UI_GOLD, 0.3f)
                                   : UI_WHITE);
    Proof proof = page_proof(page);
    Rect room = rect_inset(box, 8, 5), badge = rect_cut_left(&room, BADGE, UI_GAP);
    canvas_disc(ui->canvas, rect_center(badge), BADGE / 2, UI_INK);
    canvas_disc(ui->canvas, rect_center(badge), BADGE / 2 - 2,
                proof == PROOF_GOOD    ? UI_GREEN
                : proof == PROOF_STALE ? UI_RED
                                       : UI_SAND);
    canvas_text(ui->canvas, badge, UI_BOLD(index < 99 ? 13 : 10, .align = ALIGN_CENTER),
                ui_format(ui, "%d", index + 1));
    canvas_text(ui->canvas, rect_cut_top(&room, 20, 0), UI_BOLD(14), page->sheet.battle.name);
    canvas_text(ui->canvas, room, UI_PLAIN(11),
                proof == PROOF_GOOD    ? ui_format(ui, "Proved, for %d", sheet_cost(&page->sheet))
                : proof == PROOF_STALE ? "Changed since it was won"
                                       : "Not proved yet");
    return clicked;
}

// An empty field on the chosen level's map, with the armies still to place.
static void add_level(LevelMaker *maker, App *app) {
    Errors errors = {0};
    const BattleDef *model = &maker->page->sheet.battle;
    BattleDef battle = *model;
    TeamDef teams[2];
    for (int i = 0; i < COUNT_OF(teams); i++) {
        library_defaults(NULL, &team_schema, &teams[i], &app->ui.arena);
        teams[i].name = "";
    }
    battle.teams.items = teams;
    battle.teams.count = COUNT_OF(teams);
    battle.things.count = battle.script.count = battle.budget = 0;
    battle.name = ui_format(&app->ui, "Level %d", maker->book.contents.pages.count + 1);
    battle.about = "";
    book_add(&maker->book, &battle, &errors);
    if (!maker_report(app, &errors)) return;
    maker->tab = MAKER_LEVEL;
    maker_follow(maker, app);
    maker_arrange(maker, app);
}

static void run_list(LevelMaker *maker, App *app, Rect box) {
    Ui *ui = &app->ui;
    int count = maker->book.contents.pages.count;
    float pitch = CARD_HEIGHT + MAKER_GAP, top = (float)maker->chosen * pitch;
    if (maker->seeking_level)
        maker->list_scroll = clampf(maker->list_scroll, top + pitch + UI_ROW - box.h, top);
    maker->seeking_level = false;
    Rect list = ui_scroll_begin(ui, box, (float)count * pitch + UI_ROW, &maker->list_scroll);
    for (int i = 0; i < count; i++)
        if (run_card(maker, ui, rect_cut_top(&list, CARD_HEIGHT, MAKER_GAP), i) &&
            i != maker->chosen)
            maker_choose(maker, app, i);
    bool add = ui_button(ui, list, .icon = ICON_PLUS, .label = "New level",
                         .tip = "Place the armies for another level");
    ui_scroll_end(ui);
    if (add) add_level(maker, app);
}

static void run_tools(LevelMaker *maker, App *app, Rect row) {
    Ui *ui = &app->ui;
    Book *book = &maker->book;
    int level = maker->chosen, count = book->contents.pages.count, next = -1;
    if (ui_button(ui, rect_cell(row, 4, row.h, 4, 0), .icon = ICON_UP, .name = "Earlier",
                  .tip = "Move this level earlier", .disabled = level == 0))
        book_swap(book, next = level - 1);
    if (ui_button(ui, rect_cell(row, 4, row.h, 4, 1), .icon = ICON_DOWN, .name = "Later",
                  .tip = "Move this level later", .disabled = level == count - 1)) {
        book_swap(book, level);
        next = level + 1;
    }
    if (ui_button(ui, rect_cell(row, 4, row.h, 4, 2), .icon = ICON_COPY, .name = "Duplicate",
                  .tip = "Duplicate this level")) {
        Errors errors = {0};
        if (book_duplicate(book, level, &errors)) next = level + 1;
        maker_report(app, &errors);
    }
    if (ui_button(ui, rect_cell(row, 4, row.h, 4, 3), .icon = ICON_BIN, .name = "Delete level",
                  .tip = count > 1 ? "Delete this level" : "A campaign needs one level",
                  .disabled = count == 1)) {
        book_remove(book, level);
        next = mini(level, count - 2);
        sound_play(app->sound, SOUND_REMOVE);
    }
    if (next >= 0) maker_choose(maker, app, next);
}

static void run_foot(LevelMaker *maker, App *app, Rect row) {
    Ui *ui = &app->ui;
    Document *document = &maker->book.document;
    bool playable = book_count(&maker->book, PROOF_NONE) < maker->book.contents.pages.count;
    if (!ui_button(ui, row, .icon = ICON_PLAY, .label = "Play it", .disabled = !playable,
                   .tip = playable ? "Save, and play the proved levels as anyone would"
                                   : "Prove a level first"))
        return;
    if ((document->id && !document_is_unsaved(document)) || editor_save(&maker->editor, app)) {
        editor_reload(app);
        campaign_open_at(app, document->id);
    }
}

void maker_contents(LevelMaker *maker, App *app, Rect box) {
    Rect room = ui_panel(&app->ui, box);
    run_words(maker, app, &room);
    Rect foot = rect_cut_bottom(&room, UI_ROW, UI_MARGIN);
    Rect tools = rect_cut_bottom(&room, MAKER_ROW, UI_GAP);
    run_list(maker, app, room);
    run_tools(maker, app, tools);
    run_foot(maker, app, foot);
}
