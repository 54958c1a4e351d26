// The controls that are built from field tables, on definitions that are no unit's.
#include "app/edit/form.h"
#include "sim/placement.h"
#include "sim/when.h"
#include "tests/app/desk.h"

// A screen with the rows for one field.
typedef struct Sheet {
    Screen screen;
    Form form;
    const Field *field;
    void *def;
} Sheet;

static void update(Screen *screen, App *app) {
    Sheet *sheet = (Sheet *)screen;
    sheet->form.room = ui_panel(&app->ui, (Rect){100, 10, 500, 580});
    form_field(&sheet->form, sheet->field, sheet->def, NULL);
}

static void show(Desk *desk, const Schema *schema, const char *key, void *def) {
    App *app = desk->app;
    library_defaults(catalog_library(app->content.catalog), schema, def, &desk->arena);
    Sheet *sheet = NEW(Sheet, 1);
    *sheet = (Sheet){{.name = "sheet", .update = update},
                     {.app = app, .catalog = app->content.catalog, .arena = &desk->arena},
                     schema_field(schema, key),
                     def};
    app_push(app, &sheet->screen);
}

static bool has(const Desk *desk, const char *name) {
    return ui_find(&desk->app->ui, name, &(Rect){0});
}

static void a_form_needs_no_skeleton_and_follows_what_is_given(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    WhenDef when;
    show(desk, &when_schema, "unit", &when);
    desk_press(desk, "unit add");
    assert_true(when.has_unit && has(desk, "unit slider"));
    desk_press(desk, "unit remove");
    assert_false(when.has_unit || has(desk, "unit slider"));

    PlacementDef block;
    show(desk, &placement_schema, "order", &block);
    const Field *choice = order_schema.fields;
    for (int i = 0; choice->choices[i]; i++) {
        desk_press(desk, arena_printf(&desk->arena, "order.%s up", choice->name));
        assert_int_equal(has(desk, "order.move_to.x"), block.order.kind == ORDER_MOVE_TO);
    }

    WeaponDef weapon;
    show(desk, &weapon_schema, "look", &weapon);
    desk_press(desk, "look add");
    assert_true(weapon.pieces.count == 1 && has(desk, "look.0.on"));
    desk_quit(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_form_needs_no_skeleton_and_follows_what_is_given),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}
