#include "app/edit/picker.h"

#include "app/edit/form.h"
#include "app/ui/portraits.h"

#include <stdio.h>

static const float WIDTH = 860, MOST_HEIGHT = 460, TITLE_ROOM = 84, CARD_HEIGHT = 124,
                   NAME_HEIGHT = 24;
enum { NAME_COLUMNS = 4, CARD_COLUMNS = 7 };

typedef struct Picker {
    Screen screen;
    const Locks *locks;
    const Schema *kind;
    char title[64];
    ARRAY(const DefInfo *) defs;
    Pick *pick;
    float scroll;
    Assets *assets; // units are shown by their portraits
    Portraits portraits;
} Picker;

const char *picker_name(Ui *ui, const Schema *kind, const DefInfo *def) {
    const Field *field = schema_field(kind, "name");
    const char *name = field ? *(const char *const *)((const char *)def + field->offset) : NULL;
    return name && *name ? name : ui_words(ui, def->id ? def->id : kind->name);
}

static bool offer(Picker *picker, App *app, Rect box, const DefInfo *def) {
    Ui *ui = &app->ui;
    const char *name = ui_format(ui, "pick %s", def ? def->id : "none");
    const char *label = def ? picker_name(ui, picker->kind, def) : "None";
    const Lock *lock = def ? locks_find(picker->locks, picker->kind, def) : NULL;
    const char *advice = lock ? lock_advice(lock, &ui->arena) : "";
    if (!def || !picker->assets)
        return ui_button(ui, box, .label = label, .name = name, .tip = advice, .size = 13,
                         .icon = lock ? ICON_LOCK : ICON_NONE, .disabled = lock != NULL);
    const UnitDef *unit = (const UnitDef *)def;
    bool clicked = ui_button(ui, box, .label = "", .name = name, .tip = lock ? advice : unit->about,
                             .disabled = lock != NULL);
    if (rect_overlap(box, ui->clip).h == 0) return clicked;
    box = rect_inset(box, 6, 6);
    canvas_text(ui->canvas, rect_cut_bottom(&box, NAME_HEIGHT, 0),
                UI_BOLD(12, .align = ALIGN_CENTER), label);
    int kind = assets_add_kind(picker->assets, unit);
    if (lock)
        portraits_draw_locked(&picker->portraits, ui, app->renderer, picker->assets, kind, box);
    else
        portraits_draw(&picker->portraits, ui, app->renderer, picker->assets, kind, 0, box);
    return clicked;
}

static void update(Screen *screen, App *app) {
    Picker *picker = (Picker *)screen;
    Ui *ui = &app->ui;
    int count = picker->defs.count;
    int columns = picker->assets ? CARD_COLUMNS : NAME_COLUMNS,
        rows = maxi((count + columns - 1) / columns, 1);
    float each = picker->assets ? CARD_HEIGHT : UI_ROW, height = (float)rows * (each + UI_GAP);
    bool closed = false;
    Rect room =
        ui_dialog(ui, picker->title, WIDTH, minf(height, MOST_HEIGHT) + TITLE_ROOM, &closed);
    room = ui_scroll_begin(ui, room, height, &picker->scroll);
    if (!count) canvas_paragraph(ui->canvas, room, UI_NOTE(15), "There is none that would fit.");
    for (int i = 0; i < count; i++) {
        const DefInfo *def = picker->defs.items[i];
        if (!offer(picker, app, rect_cell(room, columns, each, UI_GAP, i), def)) continue;
        *picker->pick = (Pick){true, def};
        closed = true;
    }
    ui_scroll_end(ui);
    if (closed) app_close(app, screen);
}

static void release(Screen *screen, App *app) {
    (void)app;
    Picker *picker = (Picker *)screen;
    portraits_clear(&picker->portraits);
    assets_destroy(picker->assets);
    array_free(&picker->defs);
}

void picker_open(App *app, const Catalog *catalog, const Locks *locks, const Schema *kind,
                 const char *title, bool or_none, Pick *pick) {
    picker_open_among(app, catalog, locks, kind, title, or_none, (PickFilter){0}, pick);
}

void picker_open_among(App *app, const Catalog *catalog, const Locks *locks, const Schema *kind,
                       const char *title, bool or_none, PickFilter filter, Pick *pick) {
    Picker *picker = NEW(Picker, 1);
    *picker = (Picker){.screen = {.name = "picker", .update = update, .release = release},
                       .locks = locks,
                       .kind = kind,
                       .pick = pick,
                       .assets = kind == &unit_schema ? assets_create(NULL) : NULL};
    // The player's own and a mod's come first, or they would be lost among the game's.
    for (int shipped = 0; shipped < 2; shipped++)
        for (int i = -or_none; i < catalog_count(catalog, kind); i++) {
            const DefInfo *def = i < 0 ? NULL : catalog_at(catalog, kind, i);
            if ((def && def->shipped) != shipped) continue;
            if (!filter.fits || filter.fits(filter.context, def)) array_push(&picker->defs, def);
        }
    snprintf(picker->title, sizeof picker->title, "%s", title);
    *pick = (Pick){0};
    app_push(app, &picker->screen);
}
