// The dialog that makes or changes one faction.
#include "app/edit/faction.h"
#include "app/edit/faction_files.h"
#include "app/ui/emblems.h"

#include <stdio.h>
#include <string.h>

enum { NAME_BYTES = 120, HEX_DIGITS = 6, EMBLEM_COLUMNS = 11 };

static const float WIDTH = 880, HEIGHT = 500, PREVIEW_WIDTH = 230, LABEL = 22, EMBLEM_CELL = 52;

static const int SWATCHES[] = {0xd8402c, 0xe0508f, 0x7a3f9a, 0x4a66b8, 0x3f9fd0,
                               0x1f8a8a, 0x3fae7a, 0x5f8f3a, 0xf2c744, 0xd9801f,
                               0x8a5a36, 0x4a4f5c, 0x23202a, 0xece4d2};

typedef struct FactionEditor {
    Editor editor;
    Document document;
    FactionDef faction;
    FactionDef before; // as the catalog has it; the document's context, unless it is new
    FactionChoice *choice;
    char name[NAME_BYTES], hex[HEX_DIGITS + 2], problem[2 * NAME_BYTES];
    int typed_revision; // that those two show
    bool deleting;
} FactionEditor;

// A copy that outlasts its catalog.
static FactionDef copy_of(const FactionDef *def, Arena *arena) {
    FactionDef copy = {
        .name = arena_printf(arena, "%s", def->name),
        .color = def->color,
        .emblem = def->emblem,
        .formerly = {ARENA_NEW(arena, const char *, def->formerly.count + 1), def->formerly.count}};
    for (int i = 0; i < def->formerly.count; i++)
        copy.formerly.items[i] = arena_printf(arena, "%s", def->formerly.items[i]);
    return copy;
}

static void set_before(FactionEditor *self, const FactionDef *def) {
    self->before = copy_of(def, &self->document.arena);
    self->document.context = &self->before;
}

static void tell_choice(FactionEditor *self, const char *name) {
    if (!self->choice) return;
    self->choice->made = true;
    snprintf(self->choice->name, sizeof self->choice->name, "%s", name);
}

static void refile(App *app, const Catalog *catalog, const char *from, const char *to) {
    Errors errors = {0};
    if (faction_refile(catalog, app->folders.mods, from, to, &errors)) app_reload(app);
    notices_report(&app->notices, "Some units' files still give the old faction", &errors);
}

// Catches up with a save, which the bar or the question on leaving may have made.
static void follow_file(FactionEditor *self, App *app) {
    const Catalog *catalog = self->document.catalog = app->content.catalog;
    const char *id = self->document.id;
    const FactionDef *saved = id ? catalog_find(catalog, &faction_schema, id) : NULL;
    if (!saved || (self->document.context && !strcmp(saved->name, self->before.name))) return;
    set_before(self, saved);
    tell_choice(self, saved->name);
    refile(app, catalog, saved->name, saved->name);
}

static void delete_faction(FactionEditor *self, App *app) {
    const Catalog *with_it = app->content.catalog;
    Errors errors = {0};
    if (own_delete(app->folders.mods, &faction_schema, self->document.id, editor_reload, app,
                   &app->ui.arena, &errors)) {
        refile(app, with_it, self->before.name, FACTION_OF_STRAYS);
        tell_choice(self, FACTION_OF_STRAYS);
        app->made = (Made){0};
        notices_say(&app->notices, "%s is deleted", self->before.name);
        self->document.saved_revision = self->document.revision; // so that no draft is kept
        app_close(app, &self->editor.screen);
    }
    notices_report(&app->notices, "The faction was not deleted", &errors);
}

static void ask_to_delete(FactionEditor *self, App *app) {
    Answer answer =
        editor_ask(app, ui_format(&app->ui, "Delete %s?", self->before.name),
                   faction_size(app->content.catalog, self->before.name)
                       ? "No unit is deleted. Yours move to " FACTION_OF_STRAYS "."
                       : "It has no units.",
                   (ButtonLook){.label = "Cancel"},
                   (ButtonLook){.label = "Delete it", .icon = ICON_BIN, .color = UI_RED});
    self->deleting = answer == ANSWER_NONE;
    if (answer == ANSWER_YES) delete_faction(self, app);
}

static int bits_of(Vec3 color) {
    Rgba bytes = rgba(glms_vec3_adds(color, 0.5f / 255), 1);
    return bytes.r << 16 | bytes.g << 8 | bytes.b;
}

// A change that was typed must not be typed over.
static void typed(FactionEditor *self, const char *gesture) {
    document_changed(&self->document, gesture);
    self->typed_revision = self->document.revision;
}

static void name_row(FactionEditor *self, Ui *ui, Rect row) {
    if (!ui_text_field(ui, row, "Faction name", self->name, sizeof self->name)) return;
    const char *name = self->name + strspn(self->name, " ");
    int length = (int)strlen(name);
    while (length && name[length - 1] == ' ')
        length--;
    self->faction.name = arena_printf(&self->document.arena, "%.*s", length, name);
    typed(self, "name");
}

static void color_row(FactionEditor *self, Ui *ui, Rect row) {
    int now = bits_of(self->faction.color);
    if (ui_text_field(ui, rect_cut_right(&row, 104, UI_GAP), "Colour", self->hex,
                      sizeof self->hex)) {
        const char *digits = self->hex + (self->hex[0] == '#');
        if (strlen(digits) == HEX_DIGITS &&
            strspn(digits, "0123456789abcdefABCDEF") == HEX_DIGITS) {
            int bits = (int)strtol(digits, NULL, 16);
            self->faction.color = RGB(bits);
            typed(self, "color");
        }
    }
    if (ui->focus != self->hex) snprintf(self->hex, sizeof self->hex, "#%06x", now & 0xffffff);
    for (int i = 0; i < COUNT_OF(SWATCHES); i++) {
        Rect box = rect_cell(row, COUNT_OF(SWATCHES), row.h, 3, i);
        bool raised = SWATCHES[i] == now || ui_hovered(ui, box);
        ui_slab(ui, rect_inset(box, 0, raised ? 0 : 5), 8, color_from(RGB(SWATCHES[i]), 1));
        if (!ui_hotspot(ui, box, ui_format(ui, "color #%06x", SWATCHES[i])) || SWATCHES[i] == now)
            continue;
        self->faction.color = RGB(SWATCHES[i]);
        document_changed(&self->document, NULL);
    }
}

static void emblem_grid(FactionEditor *self, Ui *ui, Rect room) {
    FactionDef sample = self->faction;
    for (sample.emblem = 0; sample.emblem < EMBLEM_COUNT; sample.emblem++) {
        Rect box = rect_cell(room, EMBLEM_COLUMNS, EMBLEM_CELL, 2, (int)sample.emblem);
        bool chosen = sample.emblem == self->faction.emblem;
        if (chosen || ui_hovered(ui, box))
            ui_slab(ui, box, 14, chosen ? UI_GOLD : color_mix(UI_WHITE, UI_GOLD, 0.3f));
        emblem_draw(ui, &sample, rect_center(box), minf(box.w, box.h) - 9);
        const char *name = emblem_names[sample.emblem];
        if (!ui_hotspot(ui, box, ui_format(ui, "emblem %s", name)) || chosen) continue;
        self->faction.emblem = sample.emblem;
        document_changed(&self->document, NULL);
    }
}

static void draw_preview(FactionEditor *self, App *app, Rect box) {
    Ui *ui = &app->ui;
    ui_slab(ui, box, 16, emblem_wash(&self->faction));
    Rect room = rect_inset(box, 14, 14);
    if (self->document.id &&
        ui_button(ui, rect_cut_bottom(&room, UI_ROW, UI_GAP), .icon = ICON_BIN, .label = "Delete"))
        self->deleting = true;
    emblem_draw(ui, &self->faction, rect_center(rect_cut_top(&room, 170, 0)), 150);
    canvas_text(ui->canvas, rect_cut_top(&room, 32, 0), UI_BOLD(20, .align = ALIGN_CENTER),
                self->faction.name);
    int size = self->document.context ? faction_size(app->content.catalog, self->before.name) : 0;
    canvas_text(ui->canvas, rect_cut_top(&room, 20, 0), UI_PLAIN(13, .align = ALIGN_CENTER),
                size ? ui_format(ui, "%d unit%s", size, size > 1 ? "s" : "") : "No units yet");
}

static void draw_form(FactionEditor *self, Ui *ui, Rect room) {
    Rect label = rect_cut_top(&room, LABEL, 2);
    canvas_text(ui->canvas, rect_cut_left(&label, 60, 0), UI_BOLD(14), "Name");
    if (self->editor.problem)
        canvas_text(ui->canvas, label,
                    (TextStyle){13, color_mix(UI_RED, UI_INK, 0.3f), ALIGN_RIGHT, .bold = true},
                    self->editor.problem);
    name_row(self, ui, rect_cut_top(&room, 42, UI_GAP));
    canvas_text(ui->canvas, rect_cut_top(&room, LABEL, 2), UI_BOLD(14), "Colour");
    color_row(self, ui, rect_cut_top(&room, 38, UI_GAP));
    canvas_text(ui->canvas, rect_cut_top(&room, LABEL, 2), UI_BOLD(14), "Emblem");
    emblem_grid(self, ui, room);
}

static void catch_up(FactionEditor *self, App *app) {
    follow_file(self, app);
    if (self->typed_revision != self->document.revision) {
        self->typed_revision = self->document.revision;
        const char *name = self->faction.name;
        snprintf(self->name, sizeof self->name, "%s", strlen(name) < NAME_BYTES ? name : "");
        if (app->ui.focus == self->hex) app->ui.focus = NULL;
    }
    self->editor.problem = faction_name_fault(self->document.context, self->faction.name,
                                              app->content.catalog, &app->ui.arena);
    // The question on leaving reads it in later passes.
    if (self->editor.problem) {
        snprintf(self->problem, sizeof self->problem, "%s", self->editor.problem);
        self->editor.problem = self->problem;
    }
}

static void update(Screen *screen, App *app) {
    FactionEditor *self = (FactionEditor *)screen;
    Ui *ui = &app->ui;
    catch_up(self, app);
    if (self->deleting) {
        ask_to_delete(self, app);
        return;
    }
    bool closed;
    Rect room =
        ui_dialog(ui, self->document.context ? "Faction" : "New faction", WIDTH, HEIGHT, &closed);
    Rect bar = rect_cut_bottom(&room, EDITOR_BAR_HEIGHT, 12);
    editor_bar(&self->editor, app, &bar);
    catch_up(self, app);
    draw_preview(self, app, rect_cut_left(&room, PREVIEW_WIDTH, 20));
    draw_form(self, ui, room);
    if (closed) editor_close(&self->editor, app);
}

static void release(Screen *screen, App *app) {
    FactionEditor *self = (FactionEditor *)screen;
    follow_file(self, app);
    editor_release(&self->editor, app);
    document_free(&self->document);
}

// `before` is the faction that it stands for in the catalog, or NULL.
static FactionEditor *push_editor(App *app, const FactionDef *def, const FactionDef *before) {
    FactionEditor *self = NEW(FactionEditor, 1);
    self->editor = (Editor){.screen = {.name = "faction",
                                       .update = update,
                                       .release = release,
                                       .may_quit = editor_may_quit},
                            .kind = &faction_editor,
                            .document = &self->document};
    Arena *arena = &self->document.arena;
    self->faction = copy_of(def, arena);
    const char *id = before && before->info.id
                         ? own_id(app->folders.mods, &faction_schema, before->info.path, arena)
                         : NULL;
    document_start(&self->document, &faction_document, app->content.catalog, &self->faction,
                   app->folders.mods, id);
    if (before) set_before(self, before);
    self->typed_revision = self->document.revision - 1;
    app_push(app, &self->editor.screen);
    return self;
}

void faction_edit(App *app, const char *name, FactionChoice *choice) {
    const Catalog *catalog = app->content.catalog;
    FactionDef def = {.color = RGB(SWATCHES[0]), .emblem = EMBLEM_SHIELD};
    if (name)
        def = faction_named(catalog, name);
    else
        def.name = own_free_name(catalog, &faction_schema, "My faction", &app->ui.arena);
    FactionEditor *self = push_editor(app, &def, name ? &def : NULL);
    self->choice = choice;
    if (!name) ui_focus(&app->ui, self->name);
}

static Editor *open_file(App *app, const char *path, Arrival arrival, Errors *errors) {
    const Catalog *catalog = app->content.catalog;
    Arena arena = {0};
    const FactionDef *def =
        library_read(catalog_library(catalog), &faction_schema, path, &arena, errors);
    FactionEditor *self = NULL;
    if (def) {
        bool renamed = arrival == ARRIVAL_RECOVERED && def->formerly.count &&
                       !faction_named(catalog, def->name).info.id;
        FactionDef before = faction_named(catalog, renamed ? def->formerly.items[0] : def->name);
        // It stands for the player's own file, or gives a look to units that have none.
        bool own = arrival == ARRIVAL_RECOVERED ||
                   own_id(app->folders.mods, &faction_schema, path, &arena);
        bool known = before.info.id ? own : faction_size(catalog, before.name) > 0;
        self = push_editor(app, def, known ? &before : NULL);
        if (!own) self->document.saved_revision = self->document.revision - 1;
    }
    arena_free(&arena);
    return self ? &self->editor : NULL;
}

static const char *export_saved(Editor *editor, App *app, Arena *arena, Errors *errors) {
    FactionEditor *self = (FactionEditor *)editor;
    follow_file(self, app);
    return faction_export(app->content.catalog, self->before.name, app->folders.exports, arena,
                          errors);
}

const EditorKind faction_editor = {&faction_document, open_file, export_saved};
