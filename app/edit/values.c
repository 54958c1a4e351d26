// The controls for single values.
#include "app/edit/form.h"

#include "base/files.h"
#include "base/words.h"
#include "sim/mod_files.h"

#include <stdio.h>
#include <string.h>

static const float ROW = 32, ROW_GAP = 5, LABEL_WIDTH = 112, NUMBER_WIDTH = 84, SWATCH_GAP = 3;
static const float SCRUB_PER_POINT = 0.004f, SCRUB_DEGREES_PER_POINT = 1;
static const float WIDE_RANGE = 40; // past this span, a slider is finer near zero
static const float WIDE_KNEE = 1;
static const int SWATCHES[] = {0xf7f1e3, 0xe8b48a, 0x8a5a36, 0x34302e, 0xc3cad4,
                               0xd8402c, 0xf2c230, 0x6fae4a, 0x4a8fd8, 0xa56fd0};

Rect form_row(Form *form, Slot slot) {
    Ui *ui = &form->app->ui;
    Rect row = rect_cut_top(&form->room, ROW, ROW_GAP), label = rect_cut_left(&row, LABEL_WIDTH, 0);
    canvas_text(ui->canvas, label, UI_BOLD(13), slot.label);
    const char *range = field_range(slot.field, &ui->arena);
    ui_tip(ui, label,
           *range ? ui_format(ui, "%s (%s)", slot.field->help, range) : slot.field->help);
    return row;
}

static bool is_typing(const Form *form, const char *path) {
    return form->app->ui.focus == form->text && !strcmp(form->typing, path);
}

void form_type(Form *form, const char *path, const char *text) {
    snprintf(form->typing, sizeof form->typing, "%s", path);
    snprintf(form->text, sizeof form->text, "%s", strlen(text) < sizeof form->text ? text : "");
    ui_focus(&form->app->ui, form->text);
}

// Shows `shown` until it is clicked, and then edits `plain` in the form's one buffer. Returns
// whether that text changed.
static bool type_in(Form *form, Rect box, const char *path, const char *shown, const char *plain,
                    Align align) {
    Ui *ui = &form->app->ui;
    if (is_typing(form, path)) {
        bool changed = ui_text_field(ui, box, path, form->text, sizeof form->text);
        if (ui->input->key == GLFW_KEY_ENTER || ui->input->key == GLFW_KEY_ESCAPE) {
            ui->focus = NULL;
            ui->input->key = 0;
        }
        return changed;
    }
    if (ui_hotspot(ui, box, path) && input_clicked(ui->input, BUTTON_LEFT))
        form_type(form, path, plain);
    ui_slab(ui, box, 10, UI_WHITE);
    canvas_text(ui->canvas, rect_inset(box, align == ALIGN_LEFT ? 12 : 4, 0),
                UI_PLAIN(14, .align = align), shown);
    return false;
}

static float within(const Field *field, float value) {
    if (field->min == field->max) return value;
    return clampf(value, (float)field->min, (float)field->max);
}

// `value` is in the file's units. A number that is typed out of range counts as the nearest in it.
static bool type_number(Form *form, Rect box, const char *path, const Field *field, float *value,
                        const char *unit) {
    Ui *ui = &form->app->ui;
    const char *plain = isnan(*value) ? "auto" : ui_format(ui, "%.5g", (double)*value);
    const char *shown = isnan(*value) || !unit ? plain : ui_format(ui, "%s %s", plain, unit);
    bool changed = type_in(form, box, path, shown, plain, ALIGN_CENTER);
    if (!is_typing(form, path)) return false;
    double typed = NAN;
    bool automatic =
        field->fallback && !strcmp(field->fallback, "auto") && !strcmp(form->text, "auto");
    bool number = words_number(form->text, &typed);
    float kept = number ? within(field, (float)typed) : NAN;
    if (!automatic && kept != (float)typed) {
        canvas_outline(ui->canvas, rect_inset(box, -2, -2), 12, 3, UI_RED);
        ui->tip = ui_format(ui, "Type a number in %s", field_range(field, &ui->arena));
        ui->tip_owner = box;
    }
    changed &= number || automatic;
    if (changed) *value = kept;
    return changed;
}

static float two_figures(float value) {
    float step = maxf(powf(10, floorf(log10f(maxf(fabsf(value), 1e-6f))) - 1) / 2, 0.01f);
    return (float)(round((double)(value / step)) * round((double)step * 1e3) / 1e3);
}

static bool slide(Ui *ui, Rect box, const char *path, const Field *field, float *value) {
    float low = (float)field->min, high = (float)field->max;
    bool wide = high - low > WIDE_RANGE && !field_is_angle(field);
    float place = wide ? asinhf(*value / WIDE_KNEE) : *value;
    if (!ui_slider(ui, box, ui_format(ui, "%s slider", path), &place,
                   wide ? asinhf(low / WIDE_KNEE) : low, wide ? asinhf(high / WIDE_KNEE) : high))
        return false;
    float before = *value;
    *value = within(field, two_figures(wide ? sinhf(place) * WIDE_KNEE : place));
    return *value != before;
}

static float file_unit(const Field *field) {
    return field_is_angle(field) ? DEGREES(1) : 1;
}

static bool edit_number(Form *form, Rect row, Slot slot) {
    const Field *field = slot.field;
    bool whole = field->type == FIELD_INT;
    float value = whole ? (float)*(int *)slot.value : *(float *)slot.value / file_unit(field);
    float slid = isnan(value) && slot.resolved ? *(const float *)slot.resolved : value;
    Rect box = rect_cut_right(&row, NUMBER_WIDTH, UI_GAP);
    bool changed =
        type_number(form, box, slot.path, field, &value, field_is_angle(field) ? "°" : field->unit);
    if (isnan(slid)) slid = within(field, 0);
    if (slide(&form->app->ui, row, slot.path, field, &slid)) {
        value = slid;
        changed = true;
    }
    if (changed && whole) *(int *)slot.value = (int)lroundf(value);
    if (changed && !whole) *(float *)slot.value = value * file_unit(field);
    return changed;
}

// Each number is typed, or dragged sideways.
static bool edit_vector(Form *form, Rect row, Slot slot) {
    Ui *ui = &form->app->ui;
    int count = field_floats(slot.field);
    float unit = file_unit(slot.field), *floats = slot.value;
    float rate = field_is_angle(slot.field) ? SCRUB_DEGREES_PER_POINT : SCRUB_PER_POINT;
    bool any = false;
    for (int i = 0; i < count; i++) {
        Rect box = rect_cell(row, count, row.h, 4, i);
        const char *path = ui_format(ui, "%s.%c", slot.path, "xyz"[i]);
        float value = floats[i] / unit;
        bool changed = type_number(form, box, path, slot.field, &value, NULL);
        if (!is_typing(form, path)) ui_tip(ui, box, "Drag sideways, or click and type");
        if (ui_held(ui, box) && input_dragging(ui->input, BUTTON_LEFT) &&
            ui->input->motion.x != 0) {
            value = within(slot.field, roundf((value + ui->input->motion.x * rate) * 1000) / 1000);
            changed = true;
        }
        if (changed) floats[i] = value * unit;
        any |= changed;
    }
    return any;
}

static bool edit_color(Form *form, Rect row, Slot slot) {
    Ui *ui = &form->app->ui;
    Vec3 *color = slot.value;
    Rgba bytes = rgba(glms_vec3_adds(*color, 0.5f / 255), 1);
    int now = bytes.r << 16 | bytes.g << 8 | bytes.b, chosen = now;
    const char *hex = ui_format(ui, "#%06x", now), *digits = form->text + 1;
    if (type_in(form, rect_cut_right(&row, NUMBER_WIDTH, UI_GAP), slot.path, hex, hex,
                ALIGN_CENTER) &&
        form->text[0] == '#' && strlen(digits) == 6 &&
        strspn(digits, "0123456789abcdefABCDEF") == 6)
        chosen = (int)strtol(digits, NULL, 16);
    for (int i = 0; i < COUNT_OF(SWATCHES); i++) {
        Rect box = rect_cell(row, COUNT_OF(SWATCHES), row.h, SWATCH_GAP, i);
        if (ui_hotspot(ui, box, ui_format(ui, "%s #%06x", slot.path, SWATCHES[i])))
            chosen = SWATCHES[i];
        ui_slab(ui, rect_inset(box, 0, SWATCHES[i] == now ? 0 : 6), 5,
                color_from(RGB(SWATCHES[i]), 1));
    }
    if (chosen != now) *color = RGB(chosen);
    return chosen != now;
}

static bool step_through(Ui *ui, Rect row, const char *path, const char *shown, int *index,
                         int count) {
    int step = ui_stepper(ui, row, path, ui_words(ui, shown));
    *index = (*index + step + count) % count;
    return step != 0;
}

static bool edit_choice(Ui *ui, Rect row, Slot slot) {
    int count = 0, *index = slot.value;
    while (slot.field->choices[count])
        count++;
    return step_through(ui, row, slot.path, slot.field->choices[*index], index, count);
}

static bool edit_text(Form *form, Rect row, Slot slot) {
    const char **text = slot.value, *now = *text ? *text : "";
    if (form->skeleton && slot.field == schema_field(&piece_schema, "on") &&
        !strncmp(slot.path, "look.", strlen("look."))) {
        const SkeletonDef *skeleton = form->skeleton;
        int part = maxi(skeleton_find(skeleton, now), 0);
        if (!step_through(&form->app->ui, row, slot.path,
                          *now ? now : skeleton->parts.items[0].name, &part, skeleton->parts.count))
            return false;
        *text = arena_printf(form->arena, "%s", skeleton->parts.items[part].name);
        return true;
    }
    if (!type_in(form, row, slot.path, now, now, ALIGN_LEFT)) return false;
    *text = arena_printf(form->arena, "%s", form->text);
    return true;
}

// The files of a kind in all the mods, after "" for none.
static Takes files_of(const Form *form, MediaKind kind, Arena *arena) {
    Mods mods = library_mods(catalog_library(form->catalog));
    ARRAY(const char *) found = {0};
    array_push(&found, "");
    for (int mod = 0; mod < mods.count; mod++) {
        ModFiles files = mod_files(mods.items[mod].folder, arena);
        for (int i = 0; i < files.count; i++)
            if (media_is(kind, files.items[i].name))
                array_push(&found, path_in_mod(arena, mods.items[mod].folder, files.items[i].name));
    }
    Takes kept = {ARENA_NEW(arena, const char *, found.count), found.count};
    memcpy(kept.items, found.items, (size_t)found.count * sizeof *found.items);
    array_free(&found);
    return kept;
}

static bool edit_file(Form *form, Rect row, Slot slot) {
    Ui *ui = &form->app->ui;
    const char **path = slot.value, *now = *path ? *path : "", *key = slot.field->name;
    int step = ui_stepper(ui, row, slot.path, *now ? path_name(now) : "None"), index = 0;
    if (!step) return false;
    Takes files = files_of(form,
                           !strcmp(key, "mesh")      ? MEDIA_MESH
                           : !strcmp(key, "texture") ? MEDIA_IMAGE
                                                     : MEDIA_SOUND,
                           &ui->arena);
    if (files.count == 1)
        notices_say(&form->app->notices, "No mod that is switched on has such a file");
    for (int i = 0; i < files.count; i++)
        if (!strcmp(files.items[i], now)) index = i;
    *path =
        arena_printf(form->arena, "%s", files.items[(index + step + files.count) % files.count]);
    return strcmp(*path, now) != 0;
}

static bool edit_flag(Ui *ui, Rect row, Slot slot) {
    bool *on = slot.value;
    bool clicked = ui_button(ui, rect_cut_left(&row, row.h, 0),
                             .icon = *on ? ICON_CHECK : ICON_NONE, .label = *on ? NULL : "",
                             .name = slot.path, .tip = slot.field->help, .selected = *on);
    *on ^= clicked;
    return clicked;
}

static bool edit(Form *form, Rect row, Slot slot) {
    switch (slot.field->type) {
    case FIELD_BOOL:
        return edit_flag(&form->app->ui, row, slot);
    case FIELD_INT:
    case FIELD_FLOAT:
    case FIELD_ANGLE:
        return edit_number(form, row, slot);
    case FIELD_VEC2:
    case FIELD_VEC3:
    case FIELD_ANGLES:
        return edit_vector(form, row, slot);
    case FIELD_COLOR:
        return edit_color(form, row, slot);
    case FIELD_ENUM:
        return edit_choice(&form->app->ui, row, slot);
    case FIELD_FILE:
        return edit_file(form, row, slot);
    default:
        return edit_text(form, row, slot);
    }
}

bool form_value(Form *form, Slot slot) {
    if (!edit(form, form_row(form, slot), slot)) return false;
    snprintf(form->changed, sizeof form->changed, "%s", slot.path);
    return true;
}
