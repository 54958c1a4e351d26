// The dialog that chooses the terms of a match, to play at one screen or to host.
#include "app/place/choosers.h"
#include "app/ui/emblems.h"
#include "app/versus/choices.h"
#include "app/versus/screen.h"

#include <stdio.h>
#include <string.h>

enum { FACTION_COLUMNS = 5, HIGHEST_PORT = 65535 };

static const float WIDTH = 1100, HEIGHT = 678, SIDE_WIDTH = 300, LABEL_WIDTH = 84, ROW_GAP = 6;
static const float FACTION_HEIGHT = 38, FACTIONS_HEIGHT = 82, HEADING = 28, EMBLEM = 22;
static const float LEAST_NAME_SIZE = 10;
static const char NOT_BEGUN[] = "The match cannot begin";

typedef struct TermsDialog {
    Screen screen;
    bool hosting;
    Choices *choices;
    MapTiles maps;
    float faction_scroll;
    // For one catalog.
    int generation;
    BattleDef *battle;
    Factions factions;
    ARRAY(const char *) addresses; // to listen on
    Arena arena;
} TermsDialog;

static void release(Screen *screen, App *app) {
    (void)app;
    TermsDialog *dialog = (TermsDialog *)screen;
    map_tiles_free(&dialog->maps);
    array_free(&dialog->addresses);
    arena_free(&dialog->arena);
}

static bool catch_up(TermsDialog *dialog, App *app) {
    if (dialog->battle && dialog->generation == app->content.generation) return true;
    release(&dialog->screen, app);
    Errors errors = {0};
    dialog->generation = app->content.generation;
    dialog->maps.seeking = true;
    dialog->battle = choices_battle(dialog->choices, app->content.catalog, &dialog->arena, &errors);
    dialog->factions = choices_factions(app->content.catalog, &dialog->arena);
    if (dialog->hosting) {
        array_push(&dialog->addresses, "");
        for (const char **own = address_list_own(&dialog->arena); *own; own++)
            array_push(&dialog->addresses, *own);
        array_push(&dialog->addresses, VERSUS_LOOPBACK);
    }
    return notices_report(&app->notices, NOT_BEGUN, &errors);
}

static void faction_chip(Choices *choices, Ui *ui, Rect box, const FactionDef *faction) {
    bool allowed = choices_allow(choices, faction->name);
    if (ui_hotspot(ui, box, faction->name)) choices_set_faction(choices, faction->name, !allowed);
    ui_slab(ui, box, 11,
            ui_hovered(ui, box) ? color_mix(emblem_wash(faction), UI_GOLD, 0.4f)
                                : emblem_wash(faction));
    Rect room = rect_inset(box, 6, 0);
    Vec2 badge = rect_center(rect_cut_left(&room, EMBLEM, 4));
    emblem_draw(ui, faction, badge, EMBLEM);
    TextStyle style = UI_BOLD(13);
    while (style.size > LEAST_NAME_SIZE &&
           canvas_text_width(ui->canvas, style, faction->name) > room.w)
        style.size--;
    canvas_text(ui->canvas, room, style, faction->name);
    ui_tip(ui, box, allowed ? "Click to bar it" : "Barred. Click to allow it");
    if (allowed) return;
    canvas_box(ui->canvas, box, 11, color_fade(UI_PAPER, 0.75f));
    icon_draw(ui->canvas, ICON_CLOSE, badge, 14, UI_INK);
}

static void choose_factions(TermsDialog *dialog, Ui *ui, Rect room) {
    Factions all = dialog->factions;
    int allowed = 0, rows = (all.count + FACTION_COLUMNS - 1) / FACTION_COLUMNS;
    for (int i = 0; i < all.count; i++)
        allowed += choices_allow(dialog->choices, all.items[i].name);
    Rect head = rect_cut_top(&room, HEADING, ROW_GAP);
    bool none = ui_button(ui, rect_cut_right(&head, 60, 4), .label = "None", .size = 12,
                          .name = "No faction", .disabled = !allowed);
    bool every = ui_button(ui, rect_cut_right(&head, 60, 4), .label = "All", .size = 12,
                           .name = "Every faction", .disabled = allowed == all.count);
    canvas_text(ui->canvas, ui_labelled(ui, head, 72, "Factions"), UI_NOTE(13),
                ui_format(ui, "Both may hire from %d of %d", allowed, all.count));
    Rect grid = ui_scroll_begin(ui, room, (float)rows * (FACTION_HEIGHT + ROW_GAP) - ROW_GAP,
                                &dialog->faction_scroll);
    for (int i = 0; i < all.count; i++) {
        if (none || every) choices_set_faction(dialog->choices, all.items[i].name, every);
        faction_chip(dialog->choices, ui,
                     rect_cell(grid, FACTION_COLUMNS, FACTION_HEIGHT, ROW_GAP, i), &all.items[i]);
    }
    ui_scroll_end(ui);
}

static Rect next_row(Ui *ui, Rect *room, const char *label) {
    return ui_labelled(ui, rect_cut_top(room, UI_ROW, ROW_GAP), LABEL_WIDTH, label);
}

static void choose_names(TermsDialog *dialog, App *app, Rect *side) {
    Ui *ui = &app->ui;
    Choices *choices = dialog->choices;
    for (int player = 0; player < (dialog->hosting ? 1 : PLAYERS); player++) {
        const char *label = dialog->hosting ? "Name" : ui_format(ui, "Player %d", player + 1);
        Rect row = next_row(ui, side, label), badge = rect_cut_left(&row, UI_ROW, 4);
        ui_slab(ui, badge, 10, team_color(ui, player));
        icon_draw(ui->canvas, ICON_PERSON, rect_center(badge), 18, UI_WHITE);
        versus_field(app, row, label, dialog->battle->teams.items[player].name,
                     dialog->hosting ? choices->name : choices->names[player], PLAYER_NAME_SIZE);
    }
}

static void choose_customs(Choices *choices, Ui *ui, Rect *side) {
    choices->budget = chooser_budget(ui, next_row(ui, side, "Budget"), choices->budget);
    int step =
        ui_stepper(ui, next_row(ui, side, "Rounds"), "Rounds",
                   choices->rounds == 1 ? "One" : ui_format(ui, "Best of %d", choices->rounds));
    choices->rounds = clampi(choices->rounds + step, 1, TERMS_MOST_ROUNDS);
    choices->solver = chooser_solver(ui, next_row(ui, side, "Physics"), choices->solver);
    Rect row = rect_cut_top(side, UI_ROW, 0);
    ui_switch(ui, row, "Orders in the fight", &choices->orders);
    ui_tip(ui, row, "Each may tell their own units to attack, hold or move");
    row = rect_cut_top(side, UI_ROW, ROW_GAP);
    ui_switch(ui, row, "Possession", &choices->possession);
    ui_tip(ui, row, "Each may take over one of their own units");
}

static void choose_address(TermsDialog *dialog, App *app, Rect *side) {
    Ui *ui = &app->ui;
    Choices *choices = dialog->choices;
    int count = dialog->addresses.count, index = 0;
    for (int i = 0; i < count; i++)
        if (!strcmp(dialog->addresses.items[i], choices->listen)) index = i;
    const char *shown = !*choices->listen                           ? "Every network"
                        : !strcmp(choices->listen, VERSUS_LOOPBACK) ? "This computer"
                                                                    : choices->listen;
    int step = ui_stepper(ui, next_row(ui, side, "Listen on"), "Listen on", shown);
    if (step)
        snprintf(choices->listen, sizeof choices->listen, "%s",
                 dialog->addresses.items[(index + step + count) % count]);
    Rect row = next_row(ui, side, "Port");
    versus_field(app, row, "Port", "Any that is free", choices->port, sizeof choices->port);
}

static void host(const TermsDialog *dialog, App *app, Errors *errors) {
    const Choices *choices = dialog->choices;
    Address address = {.port = (int)strtol(choices->port, NULL, 10)};
    if (choices->port[strspn(choices->port, "0123456789")] || address.port > HIGHEST_PORT) {
        errors_add(errors, "The port is a number up to %d, and not '%s'.", HIGHEST_PORT,
                   choices->port);
        return;
    }
    snprintf(address.host, sizeof address.host, "%s", choices->listen);
    Terms *terms = choices_terms(choices, app->content.catalog, errors);
    if (terms) remote_host(app, terms, address, NULL, choices->name, NULL, errors);
}

static void play(const TermsDialog *dialog, App *app, Errors *errors) {
    const char *names[PLAYERS];
    for (int player = 0; player < PLAYERS; player++) {
        const char *typed = dialog->choices->names[player];
        typed += strspn(typed, " ");
        names[player] = *typed ? typed : dialog->battle->teams.items[player].name;
    }
    Terms *terms = choices_terms(dialog->choices, app->content.catalog, errors);
    if (terms) meeting_open_local(app, terms, names);
}

static void run_buttons(TermsDialog *dialog, App *app, Rect row) {
    Ui *ui = &app->ui;
    if (ui_button(ui, rect_cut_left(&row, LABEL_WIDTH + UI_ROW - 4, UI_GAP), .icon = ICON_LEFT,
                  .label = "Back", .size = 16)) {
        app_close(app, &dialog->screen);
        versus_open(app);
    }
    if (!ui_button(ui, row, .icon = dialog->hosting ? ICON_FLAG : ICON_SWORDS,
                   .label = dialog->hosting ? "Host" : "Begin", .color = UI_GREEN, .size = 18))
        return;
    Errors errors = {0};
    (dialog->hosting ? host : play)(dialog, app, &errors);
    notices_report(&app->notices, NOT_BEGUN, &errors);
}

static void remember(Choices *choices, const char **id, const DefInfo *chosen) {
    if (strcmp(*id, chosen->id) != 0) *id = arena_printf(&choices->arena, "%s", chosen->id);
}

static void update(Screen *screen, App *app) {
    TermsDialog *dialog = (TermsDialog *)screen;
    Ui *ui = &app->ui;
    if (!catch_up(dialog, app)) {
        app_close(app, screen);
        return;
    }
    const Catalog *catalog = app->content.catalog;
    Choices *choices = dialog->choices;
    BattleDef *battle = dialog->battle;
    Rect room = ui_dialog(ui, dialog->hosting ? "Host a match" : "A match at one screen", WIDTH,
                          HEIGHT, &screen->closed);
    Rect side = rect_cut_right(&room, SIDE_WIDTH, 28), foot = rect_cut_bottom(&side, 48, UI_GAP);
    choose_factions(dialog, ui, rect_cut_bottom(&room, HEADING + ROW_GAP + FACTIONS_HEIGHT, 12));
    battle->map.def = chooser_map(&dialog->maps, app, room, catalog, battle);
    choose_names(dialog, app, &side);
    Rect row = next_row(ui, &side, "Rules");
    battle->rules.def = chooser_rules(ui, row, catalog, battle->rules.def);
    const char *about = battle->rules.def->about;
    // It has the room that the other rows leave.
    float spare = side.h - (dialog->hosting ? 7.0f : 5.0f) * (UI_ROW + ROW_GAP);
    if (canvas_paragraph_height(ui->canvas, side.w, UI_NOTE(12), about) <= spare)
        canvas_paragraph(ui->canvas, side, UI_NOTE(12), about);
    else
        ui_tip(ui, row, about);
    rect_cut_top(&side, clampf(spare, 0, 2 * UI_ROW), 0);
    choose_customs(choices, ui, &side);
    if (dialog->hosting) choose_address(dialog, app, &side);
    remember(choices, &choices->map, &battle->map.def->info);
    remember(choices, &choices->rules, &battle->rules.def->info);
    run_buttons(dialog, app, foot);
}

void terms_dialog_open(App *app, bool hosting) {
    TermsDialog *dialog = NEW(TermsDialog, 1);
    *dialog = (TermsDialog){{.name = "terms", .update = update, .release = release},
                            .hosting = hosting,
                            .choices = choices_of(app)};
    app_push(app, &dialog->screen);
}
