// The dialog that keeps the selection as a formation, or renames or deletes one.
#include "app/place/screen.h"
#include "base/files.h"

#include <stdio.h>
#include <string.h>

typedef struct Namer {
    Screen screen;
    Place *place;
    const char *path, *old_name; // of the one that is being changed, or NULL
    char name[ALBUM_NAME_BYTES];
    Arena arena;
} Namer;

const Card *place_show_formation(Place *place, App *app, const char *path) {
    place_let_go(place);
    place_follow_album(place, app, true);
    const Tray *tray = &place->tray;
    for (int i = 0; path && i < tray->stock.cards.count; i++) {
        const Card *card = &tray->stock.cards.items[i];
        if (card->kind == CARD_FORMATION &&
            !strcmp(tray->album.kept.items[card->index].path, path)) {
            place_show_card(place, card);
            return card;
        }
    }
    return NULL;
}

static const char *discard(App *app, const char *path, Errors *errors) {
    Arena *arena = &app->ui.arena;
    return album_discard(path, arena_printf(arena, "%s/deleted/formations", app->folders.data),
                         arena, errors);
}

static void keep(Namer *namer, App *app, const char *path) {
    Errors errors = {0};
    if (namer->path)
        path = album_rename(namer->path, namer->name, &app->ui.arena, &errors);
    else if (album_keep(namer->place->layout, path, &errors))
        notices_say(&app->notices, "It is on the Formations tab, for any battle");
    namer->screen.closed = notices_report(&app->notices, "The formation was not saved", &errors);
    if (namer->screen.closed) place_show_formation(namer->place, app, path);
}

static void delete_formation(Namer *namer, App *app) {
    Errors errors = {0};
    const char *now = discard(app, namer->path, &errors);
    if (now)
        notices_say(&app->notices, "%s is deleted. Its file is in %s", namer->old_name,
                    path_folder(&app->ui.arena, now));
    namer->screen.closed = notices_report(&app->notices, "The formation was not deleted", &errors);
    place_show_formation(namer->place, app, NULL);
}

static void update(Screen *screen, App *app) {
    Namer *namer = (Namer *)screen;
    Ui *ui = &app->ui;
    Rect room = ui_dialog(ui, namer->path ? "Rename or delete" : "Keep as a formation", 560, 236,
                          &screen->closed);
    ui_text_field(ui, rect_cut_top(&room, 42, UI_GAP), "Name", namer->name, sizeof namer->name);
    const char *path = album_path(place_album_folder(app, &ui->arena), namer->name, &ui->arena);
    bool clashes = path && file_exists(path) && (!namer->path || strcmp(path, namer->path) != 0);
    bool allowed = path && !(clashes && namer->path);
    Rect foot = rect_cut_bottom(&room, 46, 0);
    canvas_paragraph(ui->canvas, room, UI_NOTE(13),
                     clashes       ? "You already have a formation of this name."
                     : namer->path ? ""
                                   : "It gets a card, to place in any battle for either team.");
    if (namer->path && ui_button(ui, rect_cut_left(&foot, 130, 0), .icon = ICON_BIN, .size = 16,
                                 .label = "Delete", .color = UI_RED))
        delete_formation(namer, app);
    const char *label = namer->path ? "Rename" : clashes ? "Replace it" : "Keep it";
    bool clicked =
        ui_button(ui, rect_cut_right(&foot, 160, 0), .icon = ICON_CHECK, .size = 16, .label = label,
                  .disabled = !allowed, .color = clashes ? UI_RED : UI_GREEN);
    if (allowed && (clicked || (ui->input->key == GLFW_KEY_ENTER && !clashes)))
        keep(namer, app, path);
}

static void release(Screen *screen, App *app) {
    (void)app;
    arena_free(&((Namer *)screen)->arena);
}

static const char *free_name(App *app) {
    Arena *arena = &app->ui.arena;
    const char *folder = place_album_folder(app, arena), *name = "My formation";
    for (int number = 2; file_exists(album_path(folder, name, arena)); number++)
        name = arena_printf(arena, "My formation %d", number);
    return name;
}

void place_formation_dialog(Place *place, App *app, const Kept *kept) {
    Namer *namer = NEW(Namer, 1);
    *namer = (Namer){{.name = "formation", .update = update, .release = release}, .place = place};
    if (kept) {
        namer->path = arena_printf(&namer->arena, "%s", kept->path);
        namer->old_name = arena_printf(&namer->arena, "%s", kept->name);
    }
    bool fits = kept && strlen(kept->name) < sizeof namer->name;
    snprintf(namer->name, sizeof namer->name, "%s", fits ? kept->name : free_name(app));
    ui_focus(&app->ui, namer->name);
    app_push(app, &namer->screen);
}
