// The rows that the tabs are made of.
#include "app/levelmaker/screen.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

static const float PLACE_STEP_M = 0.1f; // so that the file has short numbers

static Ui *ui_of(const LevelMaker *maker) {
    return &maker->form.app->ui;
}

Rect rows_cut(LevelMaker *maker, float height) {
    return rect_cut_top(&maker->form.room, height, MAKER_GAP);
}

Rect rows_labelled(LevelMaker *maker, const char *label) {
    return form_row(&maker->form, (Slot){.field = &(Field){.help = ""}, .label = label});
}

void rows_heading(LevelMaker *maker, const char *text) {
    canvas_text(ui_of(maker)->canvas, rect_cut_top(&maker->form.room, 22, 2), UI_BOLD(13), text);
}

void rows_note(LevelMaker *maker, const char *text) {
    rows_cut(maker,
             canvas_paragraph(ui_of(maker)->canvas, maker->form.room, UI_NOTE(12), text) + 2);
}

bool rows_text(LevelMaker *maker, Rect box, const char *name, const char *blank,
               const char **text) {
    Ui *ui = ui_of(maker);
    const char *now = *text ? *text : "";
    if (ui->focus == maker->text && !strcmp(maker->typing, name)) {
        bool changed = ui_text_field(ui, box, name, maker->text, sizeof maker->text);
        if (ui->input->key == GLFW_KEY_ENTER || ui->input->key == GLFW_KEY_ESCAPE) {
            ui->focus = NULL;
            ui->input->key = 0;
        }
        if (!changed || (!blank && !*maker->text)) return false;
        *text = arena_printf(maker_arena(maker), "%s", maker->text);
        return true;
    }
    if (ui_hotspot(ui, box, name)) {
        snprintf(maker->typing, sizeof maker->typing, "%s", name);
        snprintf(maker->text, sizeof maker->text, "%s", now);
        ui_focus(ui, maker->text);
    }
    ui_slab(ui, box, 10, UI_WHITE);
    Rect line = rect_inset(box, 12, 0);
    canvas_text(ui->canvas, line, *now ? UI_PLAIN(15) : UI_NOTE(14), *now || !blank ? now : blank);
    if (canvas_text_width(ui->canvas, UI_PLAIN(15), now) > line.w) ui_tip(ui, box, now);
    return false;
}

bool rows_number(LevelMaker *maker, const char *label, Field field, void *value) {
    return form_value(&maker->form, (Slot){&field, field.name, label, value, NULL});
}

void rows_point(LevelMaker *maker, const char *name, Quest quest) {
    maker->picking = (Picking){.quest = quest};
    snprintf(maker->picking.control, sizeof maker->picking.control, "%s", name);
}

bool rows_pointer(LevelMaker *maker, Rect box, const char *name, const char *label, Quest quest) {
    Picking *picking = &maker->picking;
    bool own = picking->quest && !strcmp(picking->control, name);
    if (ui_button(ui_of(maker), box, .icon = ICON_SELECT, .label = label, .name = name, .size = 13,
                  .selected = own, .tip = "Choose it on the battlefield"))
        rows_point(maker, name, own ? QUEST_NONE : quest);
    if (!own || !picking->made) return false;
    picking->quest = QUEST_NONE;
    return true;
}

bool rows_place(LevelMaker *maker, const char *name, Vec2 *at) {
    const char *label = ui_format(ui_of(maker), "%ld, %ld", lroundf(at->x), lroundf(at->y));
    if (!rows_pointer(maker, rows_labelled(maker, "Place"), name, label, QUEST_PLACE)) return false;
    for (int i = 0; i < 2; i++)
        at->raw[i] = roundf(maker->picking.at.raw[i] / PLACE_STEP_M) / (1 / PLACE_STEP_M) + 0.0f;
    return true;
}

bool rows_fold(LevelMaker *maker) {
    maker->all_fields ^= ui_button(ui_of(maker), rows_cut(maker, MAKER_ROW), .icon = ICON_SLIDERS,
                                   .size = 13, .label = "All fields", .selected = maker->all_fields,
                                   .tip = "Every key that the file can have");
    return maker->all_fields;
}

static bool edit_field(LevelMaker *maker, const Field *field, const char *prefix, char *def);

static bool edit_inside(LevelMaker *maker, const Schema *schema, const char *path, char *block) {
    static const float INDENT = 10;
    Rect *room = &maker->form.room, margin = rect_cut_left(room, INDENT, 0);
    bool changed = false;
    for (int i = 0; i < schema->field_count; i++)
        changed |= edit_field(maker, &schema->fields[i], path, block);
    canvas_box(ui_of(maker)->canvas, (Rect){margin.x, margin.y, 3, room->y - margin.y - MAKER_GAP},
               1.5f, UI_GOLD);
    room->x = margin.x;
    room->w += INDENT;
    return changed;
}

// A key that may be left out has a box to tick, and its rows come only with it.
static bool edit_presence(LevelMaker *maker, Slot slot, char *def) {
    const Field *field = slot.field;
    Field flag = {.name = field->name, .type = FIELD_BOOL, .help = field->help};
    const char *path = ui_format(ui_of(maker), "%s given", slot.path);
    if (!form_value(&maker->form, (Slot){&flag, path, slot.label, def + field->given_at, NULL}))
        return false;
    memset(slot.value, 0, field_size(field));
    if (field->none_at) def[field->none_at] = false;
    if (field->type == FIELD_BLOCK && field_is_given(field, def))
        library_defaults(catalog_library(maker->sheet.catalog), field->schema, slot.value,
                         maker_arena(maker));
    if (field->schema == &placement_schema && field_is_given(field, def))
        ((PlacementDef *)slot.value)->unit.def = catalog_at(maker->sheet.catalog, &unit_schema, 0);
    return true;
}

static bool edit_field(LevelMaker *maker, const Field *field, const char *prefix, char *def) {
    Ui *ui = ui_of(maker);
    Slot slot = {field, ui_format(ui, "%s.%s", prefix, field->name), ui_words(ui, field->name),
                 def + field->offset, NULL};
    bool changed = field->given_at && edit_presence(maker, slot, def);
    if (!field_is_given(field, def)) return changed;
    if (field->most || field->type == FIELD_REF || field->type == FIELD_OPTIONAL)
        return form_field(&maker->form, field, def, NULL) || changed;
    if (field->given_at) slot.label = "";
    if (field->type == FIELD_TEXT) {
        if (!rows_text(maker, form_row(&maker->form, slot), slot.path, "", slot.value))
            return false;
        snprintf(maker->form.changed, sizeof maker->form.changed, "%s", slot.path);
        return true;
    }
    if (field->type != FIELD_BLOCK) {
        if (!form_value(&maker->form, slot)) return changed;
        // The loader folds names, and the sheet must read as the file does.
        if (field->type == FIELD_NAME)
            *(const char **)slot.value = words_fold(maker_arena(maker), *(const char **)slot.value);
        return true;
    }
    if (!field->given_at) form_row(&maker->form, slot);
    return edit_inside(maker, field->schema, slot.path, slot.value) || changed;
}

bool rows_fields(LevelMaker *maker, const Schema *schema, const char *const *keys, void *def) {
    bool changed = false;
    for (int i = 0; i < schema->field_count; i++)
        if (!keys || words_index(schema->fields[i].name, keys) >= 0)
            changed |= edit_field(maker, &schema->fields[i], schema->name, def);
    return changed;
}
