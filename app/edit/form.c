// The controls for what holds other values: blocks, lists and links.
#include "app/edit/form.h"

#include <stdio.h>
#include <string.h>

static const float ROW = 32, ROW_GAP = 5, INDENT = 10;
static const float NEW_SIZE = 0.25f; // what a number that must be given starts at
static const Vec3 NEW_PIECE_AT = {{0, 0, 0.22f}};

static bool edit_slot(Form *form, Slot slot, bool *removed);
static bool edit_field(Form *form, Slot slot, char *block);

static void *duplicate(Arena *arena, const void *value, size_t size) {
    void *copy = arena_alloc(arena, 1, size);
    return size ? memcpy(copy, value, size) : copy;
}

static void *fresh_block(Form *form, const Schema *schema, const char *path) {
    char *block = arena_alloc(form->arena, 1, schema->size);
    library_defaults(catalog_library(form->catalog), schema, block, form->arena);
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        for (int i = 0; field->required && !field->most && i < field_floats(field); i++)
            ((float *)(block + field->offset))[i] =
                clampf(NEW_SIZE, (float)field->min, (float)field->max);
    if (schema == &piece_schema) ((Piece *)block)->shape = PIECE_BOX;
    // A hat, since a piece in the middle of the hips would not show.
    if (form->skeleton && !strcmp(path, "look")) {
        Piece *piece = (Piece *)block;
        piece->on =
            arena_printf(form->arena, "%s", form->skeleton->parts.items[form->skeleton->head].name);
        piece->at = NEW_PIECE_AT;
    }
    if (schema == &ability_schema || schema == &effect_schema)
        ((EffectDef *)block)->effect = EFFECT_HEAL;
    return block;
}

static bool is_unfolded(const Form *form, const char *path) {
    size_t length = strlen(path);
    return !strncmp(form->unfolded, path, length) &&
           (!form->unfolded[length] || form->unfolded[length] == '.');
}

// Closing a fold leaves those around it open.
static void set_fold(Form *form, const char *path, bool open) {
    snprintf(form->unfolded, sizeof form->unfolded, "%s", path);
    char *dot = strrchr(form->unfolded, '.');
    if (!open) *(dot ? dot : form->unfolded) = '\0';
}

static void fold_button(Form *form, Rect box, const char *path, const char *label,
                        const char *tip) {
    Ui *ui = &form->app->ui;
    bool open = is_unfolded(form, path);
    if (ui_button(ui, box, .label = label, .icon = label ? ICON_NONE : ICON_SLIDERS, .size = 13,
                  .name = ui_format(ui, "%s fold", path), .tip = tip, .selected = open))
        set_fold(form, path, !open);
}

// An effect shows only its own keys, so those of the one that it was go back to their defaults.
static void forget_unused(Form *form, const Schema *schema, char *block) {
    const char *fresh = fresh_block(form, schema, "");
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        if (!effect_takes((const EffectDef *)block, field))
            memcpy(block + field->offset, fresh + field->offset,
                   field->most ? sizeof(AnyList) : field_size(field));
}

// A variant has its choice, and only the field that has that choice's name.
static bool is_chosen(const Schema *schema, const Field *field, const char *block) {
    const Field *choice = schema->fields;
    return !schema->variant || field == choice ||
           !strcmp(field->name, choice->choices[*(const int *)(block + choice->offset)]);
}

static bool edit_fields(Form *form, const Schema *schema, const char *path, void *block) {
    Ui *ui = &form->app->ui;
    bool changed = false;
    bool is_effect = schema == &ability_schema || schema == &effect_schema;
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        if ((is_effect && !effect_takes(block, field)) || !is_chosen(schema, field, block))
            continue;
        changed |=
            edit_field(form,
                       (Slot){field, ui_format(ui, "%s.%s", path, field->name),
                              ui_words(ui, field->name), (char *)block + field->offset, NULL},
                       block);
    }
    if (is_effect && changed) forget_unused(form, schema, block);
    return changed;
}

// A mesh keeps its proportions, so one side of its box could not grow it alone.
static void resize_evenly(Piece *piece, Vec3 before) {
    for (int side = 0; side < 3; side++)
        if (piece->size.raw[side] != before.raw[side]) {
            const Field *field = schema_field(&piece_schema, "size");
            piece->size =
                glms_vec3_clamp(v3_scale(before, piece->size.raw[side] / before.raw[side]),
                                (float)field->min, (float)field->max);
            return;
        }
}

// The fields of an open fold, set in behind a line.
static bool edit_inside(Form *form, Slot slot, void *block) {
    if (!is_unfolded(form, slot.path)) return false;
    Rect margin = rect_cut_left(&form->room, INDENT, 0);
    Piece *piece = slot.field->schema == &piece_schema ? block : NULL;
    Vec3 size = piece ? piece->size : V3_ZERO;
    bool changed = edit_fields(form, slot.field->schema, slot.path, block);
    if (piece && piece->mesh && *piece->mesh && !piece->stretch) resize_evenly(piece, size);
    canvas_box(form->app->ui.canvas,
               (Rect){margin.x, margin.y, 3, form->room.y - margin.y - ROW_GAP}, 1.5f, UI_GOLD);
    form->room.x = margin.x;
    form->room.w += INDENT;
    return changed;
}

// The same for a block that is pointed at, which others may share.
static bool edit_pointed(Form *form, Slot slot) {
    const void **pointer = slot.value;
    size_t size = slot.field->schema->size;
    if (!*pointer || !is_unfolded(form, slot.path)) return false;
    void *copy = duplicate(&form->app->ui.arena, *pointer, size);
    if (!edit_inside(form, slot, copy)) return false;
    *pointer = duplicate(form->arena, copy, size);
    return true;
}

// What tells one block from its neighbours: "Cone, head".
static const char *summary(Ui *ui, const Schema *schema, const char *block) {
    const char *text = NULL;
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        const void *value = block + field->offset;
        const char *word = NULL;
        if (field->most) continue;
        if (field->type == FIELD_ENUM &&
            (field->required || !strcmp(field->name, "effect") || field == piece_schema.fields))
            word = field->choices[*(const int *)value];
        if (field->type == FIELD_NAME) word = *(const char *const *)value;
        if (word && *word) text = text ? ui_format(ui, "%s, %s", text, word) : word;
    }
    return ui_words(ui, text ? text : schema->name);
}

// A row for the slot, with a bin at its end if it is an item of a list.
static Rect item_row(Form *form, Slot slot, bool *removed) {
    Ui *ui = &form->app->ui;
    if (!removed) return form_row(form, slot);
    Rect row = rect_cut_top(&form->room, ROW, ROW_GAP);
    *removed = ui_button(ui, rect_cut_right(&row, ROW, 4), .icon = ICON_BIN, .tip = "Remove",
                         .name = ui_format(ui, "%s remove", slot.path));
    return row;
}

static bool fits_picking(void *context, const void *def) {
    const Form *form = context;
    return !form->fits || form->fits(form->context, form->picking, def);
}

static void open_picker(Form *form, Slot slot, bool or_none) {
    snprintf(form->picking, sizeof form->picking, "%s", slot.path);
    picker_open_among(form->app, form->catalog, form->locks, slot.field->schema, slot.label,
                      or_none, (PickFilter){fits_picking, form}, &form->pick);
}

static bool take_pick(Form *form, const char *path, const void **def) {
    if (!form->pick.made || strcmp(form->picking, path) != 0) return false;
    form->pick.made = false;
    *def = form->pick.def;
    return true;
}

static bool edit_link(Form *form, Slot slot, bool *removed) {
    Ui *ui = &form->app->ui;
    const Schema *kind = slot.field->schema;
    const DefInfo *def = *(const DefInfo **)slot.value;
    Rect row = item_row(form, slot, removed);
    if (def)
        fold_button(form, rect_cut_right(&row, ROW, 4), slot.path, NULL,
                    "Alter it, for this unit alone");
    const char *name = def ? picker_name(ui, kind, def) : "None";
    if (def && (!def->id || catalog_find(form->catalog, kind, def->id) != def))
        name = ui_format(ui, "%s, altered", name);
    if (ui_button(ui, row, .label = name, .name = slot.path, .size = 13, .tip = "Choose another"))
        open_picker(form, slot, !removed && !slot.field->fallback);
    return take_pick(form, slot.path, slot.value) || edit_pointed(form, slot);
}

static bool edit_optional(Form *form, Slot slot) {
    const void **pointer = slot.value;
    Rect row = form_row(form, slot);
    bool toggled = ui_button(&form->app->ui, rect_cut_left(&row, ROW, 4), .name = slot.path,
                             .icon = *pointer ? ICON_CHECK : ICON_PLUS, .tip = slot.field->help,
                             .selected = *pointer != NULL);
    if (toggled) {
        *pointer = *pointer ? NULL : fresh_block(form, slot.field->schema, slot.path);
        set_fold(form, slot.path, *pointer != NULL);
    }
    if (*pointer) fold_button(form, row, slot.path, "Details", slot.field->help);
    return edit_pointed(form, slot) || toggled;
}

// `removed` is NULL unless the slot is an item of a list.
static bool edit_slot(Form *form, Slot slot, bool *removed) {
    Ui *ui = &form->app->ui;
    if (slot.field->type == FIELD_REF) return edit_link(form, slot, removed);
    if (slot.field->type == FIELD_OPTIONAL) return edit_optional(form, slot);
    if (slot.field->type == FIELD_BLOCK) {
        fold_button(form, item_row(form, slot, removed), slot.path,
                    removed ? summary(ui, slot.field->schema, slot.value) : "Details",
                    slot.field->schema->help);
        return edit_inside(form, slot, slot.value);
    }
    if (!removed) return form_value(form, slot);
    Rect bin = rect_cut_right(&form->room, ROW, 4);
    bin.h = ROW;
    *removed = ui_button(ui, bin, .icon = ICON_BIN, .tip = "Remove",
                         .name = ui_format(ui, "%s remove", slot.path));
    bool changed = form_value(form, slot);
    form->room.w += ROW + 4;
    return changed;
}

// Fills in `item` and returns true when the player adds one.
static bool add_item(Form *form, Slot slot, int count, void *item) {
    Ui *ui = &form->app->ui;
    const Field *field = slot.field;
    bool clicked =
        ui_button(ui, form_row(form, slot), .label = "Add", .icon = ICON_PLUS, .size = 13,
                  .name = ui_format(ui, "%s add", slot.path), .disabled = count == field->most);
    if (field->type == FIELD_REF) {
        if (clicked) open_picker(form, slot, false);
        return take_pick(form, slot.path, item);
    }
    if (clicked && field->type == FIELD_NAME) *(const char **)item = "new";
    if (!clicked || field->type != FIELD_BLOCK) return clicked;
    memcpy(item, fresh_block(form, field->schema, slot.path), field->schema->size);
    set_fold(form, ui_format(ui, "%s.%d", slot.path, count), true);
    return true;
}

static bool edit_list(Form *form, Slot slot) {
    Ui *ui = &form->app->ui;
    AnyList list;
    memcpy(&list, slot.value, sizeof list);
    size_t size = field_size(slot.field);
    char *items = arena_alloc(&ui->arena, (size_t)list.count + 1, size);
    if (list.count) memcpy(items, list.items, (size_t)list.count * size);
    bool changed = add_item(form, slot, list.count, items + (size_t)list.count * size);
    int count = list.count + changed, kept = 0;
    for (int i = 0; i < count; i++) {
        bool removed = false;
        Slot item = {slot.field, ui_format(ui, "%s.%d", slot.path, i),
                     ui_format(ui, "   %d", i + 1), items + (size_t)i * size, NULL};
        if (slot.field->type == FIELD_REF) item.label = slot.label;
        changed |= edit_slot(form, item, &removed) || removed;
        if (removed) set_fold(form, item.path, false);
        if (!removed) memmove(items + (size_t)kept++ * size, item.value, size);
    }
    if (!changed) return false;
    list = (AnyList){duplicate(form->arena, items, (size_t)kept * size), kept};
    memcpy(slot.value, &list, sizeof list);
    return true;
}

static bool edit_member(Form *form, Slot slot) {
    return slot.field->most ? edit_list(form, slot) : edit_slot(form, slot, NULL);
}

// One that may be left out, and has no default to stand for that, is added and removed.
static bool edit_field(Form *form, Slot slot, char *block) {
    Ui *ui = &form->app->ui;
    const Field *field = slot.field;
    bool changed = false, *given = (bool *)(block + field->given_at);
    if (!field->given_at) {
        changed = edit_member(form, slot);
    } else if (*given) {
        Rect bin = rect_cut_right(&form->room, ROW, 4);
        bin.h = ROW;
        *given = !ui_button(ui, bin, .icon = ICON_BIN, .tip = "Leave it out",
                            .name = ui_format(ui, "%s remove", slot.path));
        changed = edit_member(form, slot) || !*given;
        form->room.w += ROW + 4;
    } else {
        Rect row = form_row(form, slot);
        changed = *given =
            ui_button(ui, rect_cut_left(&row, ROW, 4), .icon = ICON_PLUS,
                      .name = ui_format(ui, "%s add", slot.path), .tip = field->help);
        if (changed && field->type == FIELD_BLOCK && !field->most)
            memcpy(slot.value, fresh_block(form, field->schema, slot.path), field->schema->size);
    }
    if (changed && field->none_at) block[field->none_at] = false;
    return changed;
}

bool form_field(Form *form, const Field *field, void *def, const void *built) {
    Slot slot = {field, field->name, ui_words(&form->app->ui, field->name),
                 (char *)def + field->offset, built ? (const char *)built + field->offset : NULL};
    form->changed[0] = '\0';
    if (field->type == FIELD_BLOCK && !field->most && !field->given_at)
        return edit_fields(form, field->schema, slot.path, slot.value);
    return edit_field(form, slot, def);
}
