// The panel of the selection: its buttons, and the full fields of one item.
#include "app/mapmaker/screen.h"

#include <string.h>

static const float LABEL_WIDTH = 62;

static void pair(MapMaker *maker, App *app, Rect *room, const char *label, Deed less,
                 ButtonLook first, ButtonLook second) {
    Ui *ui = &app->ui;
    Rect row = ui_labelled(ui, rect_cut_top(room, MAKER_ROW, 4), LABEL_WIDTH, label);
    if (ui_button_with(ui, rect_cell(row, 2, row.h, 4, 0), first)) maker_do(maker, app, less);
    if (ui_button_with(ui, rect_cell(row, 2, row.h, 4, 1), second)) maker_do(maker, app, less + 1);
}

static const char *with_key(App *app, const char *tip, Action action) {
    return ui_format(&app->ui, "%s (%s)", tip, app_key_label(app, action));
}

static void buttons(MapMaker *maker, App *app, Rect *room) {
    const Design *design = maker_design(maker);
    bool many = false, scattered = false, mirrored = false;
    for (int i = design->items.count - 1; i >= 0; i--) {
        if (!chosen_has(&maker->selected, i)) continue;
        many |= item_is_many(design->items.items[i]);
        scattered |= item_is_scattered(design->items.items[i]);
        mirrored = item_mirror(design->items.items[i]);
    }
    pair(maker, app, room, "Turn", DEED_TURN_LEFT,
         (ButtonLook){.icon = ICON_UNDO, .name = "Turn left"},
         (ButtonLook){.icon = ICON_REDO,
                      .name = "Turn right",
                      .tip = with_key(app, "Turn right", ACTION_TURN)});
    pair(maker, app, room, "Size", DEED_SHRINK,
         (ButtonLook){.icon = ICON_MINUS, .name = "Smaller", .tip = "Smaller ([)"},
         (ButtonLook){.icon = ICON_PLUS, .name = "Larger", .tip = "Larger (])"});
    pair(maker, app, room, "Height", DEED_LOWER,
         (ButtonLook){.icon = ICON_DOWN, .name = "Sink", .tip = "Sink (Page Down)"},
         (ButtonLook){.icon = ICON_UP, .name = "Lift", .tip = "Lift (Page Up)"});
    const struct {
        Deed deed;
        ButtonLook look;
    } rest[] = {
        {DEED_COPY, {"Copy", ICON_COPY, .tip = with_key(app, "Copy", ACTION_COPY)}},
        {DEED_REMOVE, {"Remove", ICON_BIN, .tip = with_key(app, "Remove", ACTION_REMOVE)}},
        {DEED_MIRROR,
         {"Twin", ICON_MIRROR, .selected = mirrored,
          .tip = with_key(app, "A reflection on the other half of the map", ACTION_MIRROR)}},
        {DEED_GROUND,
         {"Ground", ICON_FLATTEN, .tip = "Stand it on the ground, which it then follows"}},
        {DEED_SPLIT,
         {"Split", ICON_SCISSORS, .disabled = !many,
          .tip = "Part a line, a scattering or twins, so that each moves alone"}},
        {DEED_SHUFFLE,
         {"Shuffle", ICON_DICE, .disabled = !scattered, .tip = "Scatter them another way"}}};
    Rect grid = rect_cut_top(room, 3 * (MAKER_ROW + 4), 4);
    for (int i = 0; i < COUNT_OF(rest); i++) {
        ButtonLook look = rest[i].look;
        look.size = 13;
        if (ui_button_with(&app->ui, rect_cell(grid, 2, MAKER_ROW, 4, i), look))
            maker_do(maker, app, rest[i].deed);
    }
}

// Shows what a thing takes from its model, so that the controls start from what it does now.
static Item spelt_out(const Item *item) {
    Item shown = *item;
    if (item->is_decor) return shown;
    ThingDef whole = thing_resolve(&item->row.thing), *thing = &shown.row.thing;
    thing->breakable = whole.breakable;
    thing->stopped = whole.stopped;
    thing->moves = whole.moves;
    thing->hurts = whole.hurts;
    thing->explodes = whole.explodes;
    if (whole.breakable) thing->strength = whole.strength;
    return shown;
}

static void follow_model(ThingDef *thing) {
    const ThingDef *model = thing->model.def;
    thing->has_kind = !model;
    if (!model) return;
    thing->kind = model->kind;
    thing->size = model->size;
    thing->color = model->color;
}

// Takes one field from the form, and keeps those that depend on it sound.
static void take_field(Item *item, const Item *shown, const Field *field) {
    char *to = (char *)&item->row;
    const char *from = (const char *)&shown->row + field->offset;
    Item before = *item;
    memcpy(to + field->offset, from, field->most ? sizeof(AnyList) : field_size(field));
    if (field->given_at) *(bool *)(to + field->given_at) = true;
    if (item->is_decor) {
        Planting *planting = &item->planting;
        if (planting->count > 1 && !item_is_scattered(item) && glms_vec2_norm(planting->step) == 0)
            planting->step.y = 2 * planting->scale;
        *item = item_tidied(item, NO_ITEM);
        return;
    }
    ThingDef *thing = &item->row.thing;
    if (field->none_at)
        *(bool *)(to + field->none_at) = thing->model.def && !*(const void *const *)from;
    if (field->type == FIELD_REF) follow_model(thing);
    if (!strcmp(field->name, "breakable") && !thing->breakable) thing->strength = 0;
    // Copies with no step are stacked, as in a file, and a stack stays one as its things grow.
    if (glms_vec3_eqv(item->row.step, v3(0, 0, before.row.thing.size.z)) ||
        glms_vec3_eqv(item->row.step, V3_ZERO))
        item->row.step.z = thing->size.z;
}

static void edit_field(MapMaker *maker, Form *form, int index, Field field) {
    Item item = *maker_design(maker)->items.items[index], shown = spelt_out(&item);
    Field plain = field;
    plain.given_at = 0; // every one has a value to show
    if (!form_field(form, &plain, &shown.row, NULL)) return;
    take_field(&item, &shown, &field);
    blueprint_set_item(&maker->blueprint, index, item, form->changed);
}

static void all_fields(MapMaker *maker, App *app, Rect *room, int index) {
    const Schema *schema =
        maker_design(maker)->items.items[index]->is_decor ? &planting_schema : &thing_row_schema;
    Form *form = maker_form(maker, app, *room);
    const Field *name = schema_field(schema, "name");
    if (name) edit_field(maker, form, index, *name);
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        if (field != name) edit_field(maker, form, index, *field);
    *room = form->room;
}

static const char *describe(Ui *ui, const Item *item) {
    const char *title = ui_words(ui, item_title(item));
    int count = item->is_decor ? item->planting.count : item->row.count;
    return count > 1 ? ui_format(ui, "%s × %d", title, count) : title;
}

void maker_selection_panel(MapMaker *maker, App *app, Rect *room) {
    Ui *ui = &app->ui;
    int count = chosen_count(&maker->selected), first = 0;
    while (count && !chosen_has(&maker->selected, first))
        first++;
    maker->all_fields &= count == 1;
    if (!count) {
        maker_note(app, room, "Click scenery, or drag a box round it. Shift adds more.");
        if (ui_button(ui, rect_cut_top(room, MAKER_ROW, UI_GAP), .label = "Paste",
                      .icon = ICON_PASTE, .tip = with_key(app, "Paste", ACTION_PASTE),
                      .disabled = !maker->clipboard))
            maker_do(maker, app, DEED_PASTE);
        maker_snap_rows(maker, app, room);
        return;
    }
    canvas_text(ui->canvas, rect_cut_top(room, 22, 4), UI_BOLD(15),
                count > 1 ? ui_format(ui, "%d selected", count)
                          : describe(ui, maker_design(maker)->items.items[first]));
    if (count == 1 && maker_fields_button(maker, app, room)) {
        all_fields(maker, app, room, first);
        return;
    }
    buttons(maker, app, room);
    maker_snap_rows(maker, app, room);
}
