// The dialog that lists the factions.
#include "app/edit/faction.h"
#include "app/edit/faction_files.h"
#include "app/ui/emblems.h"

#include <stdio.h>
#include <string.h>

enum { COLUMNS = 3 };

static const float WIDTH = 900, HEIGHT = 500, ENTRY_HEIGHT = 64, BADGE = 44, SMALL_BUTTON = 32;

typedef struct Entry {
    FactionDef def;
    int size;
    bool editable, exportable;
} Entry;

typedef struct Lister {
    Screen screen;
    FactionChoice *choice;
    FactionChoice current; // `made` once an editor has changed it
    FactionChoice created;
    float scroll;
    int generation;
    LIST(Entry) entries;
    Arena arena;
} Lister;

static bool has_newcomers(const Catalog *catalog, const FactionDef *faction) {
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *unit = catalog_at(catalog, &unit_schema, i);
        if (!unit->info.shipped && faction_has(catalog, faction->name, unit)) return true;
    }
    return faction->info.id && !faction->info.shipped;
}

static void add_entry(Lister *lister, const App *app, FactionDef def) {
    const Catalog *catalog = app->content.catalog;
    def.name = arena_printf(&lister->arena, "%s", def.name);
    lister->entries.items[lister->entries.count++] =
        (Entry){def, faction_size(catalog, def.name), faction_is_editable(&def, app->folders.mods),
                has_newcomers(catalog, &def)};
}

// The player's own come first, and the unit's is there even if nobody else is in it yet.
static void list_factions(Lister *lister, const App *app) {
    arena_free(&lister->arena);
    Factions all = faction_list(app->content.catalog, &lister->arena);
    FactionDef current = faction_named(app->content.catalog, lister->current.name);
    lister->entries.items = ARENA_NEW(&lister->arena, Entry, all.count + 1);
    lister->entries.count = 0;
    if (!current.info.id && !faction_size(app->content.catalog, current.name))
        add_entry(lister, app, current);
    for (int own = 1; own >= 0; own--)
        for (int i = 0; i < all.count; i++)
            if (faction_is_editable(&all.items[i], app->folders.mods) == (own == 1))
                add_entry(lister, app, all.items[i]);
    lister->generation = app->content.generation;
}

static void choose(Lister *lister, const char *name) {
    lister->choice->made = true;
    snprintf(lister->choice->name, sizeof lister->choice->name, "%s", name);
}

static void export_entry(App *app, const Entry *entry) {
    Errors errors = {0};
    editor_exported(app,
                    faction_export(app->content.catalog, entry->def.name, app->folders.exports,
                                   &app->ui.arena, &errors),
                    &errors);
}

static bool small_button(Ui *ui, Rect *room, Icon icon, const char *name, const char *tip) {
    Rect box = rect_centered(rect_cut_right(room, SMALL_BUTTON, 4), SMALL_BUTTON, SMALL_BUTTON + 2);
    return ui_button(ui, box, .icon = icon, .size = 12, .name = name, .tip = tip);
}

static void draw_entry(Lister *lister, App *app, const Entry *entry, Rect box) {
    Ui *ui = &app->ui;
    const char *name = entry->def.name;
    bool current = !strcmp(faction_named(app->content.catalog, lister->current.name).name, name);
    Color wash = emblem_wash(&entry->def);
    ui_slab(ui, box, 14, current ? UI_GOLD : ui_hovered(ui, box) ? UI_WHITE : wash);
    Rect room = rect_inset(box, 10, 10);
    if (entry->exportable && small_button(ui, &room, ICON_EXPORT, ui_format(ui, "Export %s", name),
                                          "Export it with its units, as one file"))
        export_entry(app, entry);
    if (entry->editable && small_button(ui, &room, ICON_PENCIL, ui_format(ui, "Edit %s", name),
                                        "Change its name, colour and emblem"))
        faction_edit(app, name, current ? &lister->current : NULL);
    if (ui_hotspot(ui, (Rect){box.x, box.y, room.x + room.w - box.x, box.h},
                   ui_format(ui, "pick %s", name))) {
        choose(lister, name);
        lister->screen.closed = true;
    }
    emblem_draw(ui, &entry->def, rect_center(rect_cut_left(&room, BADGE, 10)), BADGE);
    canvas_text(ui->canvas, rect_cut_top(&room, 24, 0), UI_BOLD(15), name);
    canvas_text(ui->canvas, room, UI_PLAIN(12),
                entry->size ? ui_format(ui, "%d unit%s", entry->size, entry->size > 1 ? "s" : "")
                            : "No units yet");
}

static void update(Screen *screen, App *app) {
    Lister *lister = (Lister *)screen;
    Ui *ui = &app->ui;
    // A faction that is made from here is meant for this unit.
    if (lister->created.made && faction_named(app->content.catalog, lister->created.name).info.id)
        lister->current = lister->created;
    if (lister->current.made) choose(lister, lister->current.name);
    if (lister->current.made || lister->generation != app->content.generation)
        list_factions(lister, app);
    lister->current.made = lister->created.made = false;
    Rect room = ui_dialog(ui, "Choose a faction", WIDTH, HEIGHT, &screen->closed);
    Rect foot = rect_cut_bottom(&room, 42, UI_GAP);
    if (ui_button(ui, rect_cut_right(&foot, 170, UI_GAP), .icon = ICON_PLUS, .label = "New faction",
                  .color = UI_GREEN))
        faction_edit(app, NULL, &lister->created);
    canvas_text(ui->canvas, foot, UI_NOTE(13),
                "Click one to put this unit in it. Each faction has a tab in the tray.");
    int rows = (lister->entries.count + COLUMNS - 1) / COLUMNS;
    Rect grid =
        ui_scroll_begin(ui, room, (float)rows * (ENTRY_HEIGHT + UI_GAP) - UI_GAP, &lister->scroll);
    for (int i = 0; i < lister->entries.count; i++)
        draw_entry(lister, app, &lister->entries.items[i],
                   rect_cell(grid, COLUMNS, ENTRY_HEIGHT, UI_GAP, i));
    ui_scroll_end(ui);
}

static void release(Screen *screen, App *app) {
    (void)app;
    arena_free(&((Lister *)screen)->arena);
}

void faction_choose(App *app, const char *current, FactionChoice *choice) {
    Lister *lister = NEW(Lister, 1);
    lister->screen = (Screen){.name = "factions", .update = update, .release = release};
    lister->choice = choice;
    snprintf(lister->current.name, sizeof lister->current.name, "%s", current);
    choice->made = false;
    list_factions(lister, app);
    app_push(app, &lister->screen);
}

void faction_button(App *app, Rect box, const char *current, FactionChoice *choice) {
    Ui *ui = &app->ui;
    FactionDef faction = faction_named(app->content.catalog, current);
    bool clicked =
        ui_button(ui, box, .label = "", .name = "faction", .color = emblem_wash(&faction),
                  .tip = "Choose a faction, or make one");
    Rect face = rect_inset((Rect){box.x, box.y + 1, box.w, box.h - 4}, 6, 3);
    emblem_draw(ui, &faction, rect_center(rect_cut_left(&face, face.h, UI_GAP)), face.h);
    icon_draw(ui->canvas, ICON_DOWN, rect_center(rect_cut_right(&face, 20, 0)), 11, UI_INK);
    canvas_text(ui->canvas, face, UI_BOLD(14), faction.name);
    if (clicked) faction_choose(app, current, choice);
}
