// The workshop in the real window, worked by clicks and keys.
#include "app/workshop/workshop_screen.h"
#include "base/files.h"
#include "tests/app/desk.h"
#include "tests/app/ear.h"
#include "tests/app/ringside.h"

#define UNITS "data/fracas/mods/" OWN_MOD "/units/"

// Turns the wheel over a control's list until it is in sight, and clicks it.
static void reach(Desk *desk, const char *name) {
    const Ui *ui = &desk->app->ui;
    Rect box;
    desk_await(desk, ui_find(ui, name, &box));
    for (int i = ui->landmarks.count - 1; i >= 0; i--) {
        if (strcmp(ui->landmarks.items[i].name, name) != 0) continue;
        if (!ui->landmarks.items[i].hidden) break;
        float scale = (float)desk->app->window.width / ui->screen.w, middle = ui->screen.h / 2;
        int notches = (int)((rect_center(box).y - middle) / 48);
        desk_do(desk, "mousemove %.0f %.0f click --repeat %d --delay 0 %d",
                rect_center(box).x * scale, middle * scale, abs(notches), notches > 0 ? 5 : 4);
        break;
    }
    desk_press(desk, name);
}

static void type(Desk *desk, const char *text) {
    desk_do(desk, "type --delay 0 '%s'", text);
    desk_do(desk, "key Return");
}

static void type_into(Desk *desk, const char *control, const char *text) {
    reach(desk, control);
    type(desk, text);
}

static void press_all(Desk *desk, const char *const *names) {
    for (; *names; names++)
        reach(desk, *names);
}

#define PRESS(desk, ...) press_all(desk, (const char *const[]){__VA_ARGS__, NULL})

static const UnitDef *find(const Desk *desk, const char *id) {
    return catalog_find(desk->app->content.catalog, &unit_schema, id);
}

static void a_unit_is_made_tried_and_saved(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Start from", "pick clubman");
    PRESS(desk, "skin #6fae4a", "girth slider", "Card");
    type_into(desk, "name", "Big Bob");
    PRESS(desk, "Skills");
    type_into(desk, "health", "640");
    type_into(desk, "speed", "99");
    PRESS(desk, "Weapon", "All fields", "weapon");
    assert_false(ui_find(&desk->app->ui, "pick cannon", &(Rect){0}));
    PRESS(desk, "pick flail");
    type_into(desk, "weapon.multiplier", "8");
    PRESS(desk, "Powers", "All fields", "abilities add", "abilities.0.effect up",
          "abilities.0.guard slider", "Clothes", "All fields", "look.0 remove", "Undo", "Try it");
    desk_await(desk, desk_tick(desk) > 0);
    desk_do(desk, "key Tab");
    desk_await(desk, desk_shows(desk, "workshop"));
    PRESS(desk, "Save", "Done");
    assert_string_equal(desk_errors(desk), "");
    assert_false(desk_shows(desk, "workshop"));

    const UnitDef *bob = find(desk, "big_bob"), *clubman = find(desk, "clubman");
    assert_non_null(bob);
    assert_true(bob->health == 640 && bob->speed == 12 && bob->skin.y > bob->skin.x);
    assert_near(bob->girth, 1.3, 0.06);
    assert_true(bob->weapon.def->chain && bob->weapon.def->multiplier == 8);
    assert_int_equal(bob->abilities.items[0].own.effect, EFFECT_AURA);
    assert_int_equal(bob->look.count, clubman->look.count);
    const WeaponDef *flail = catalog_find(desk->app->content.catalog, &weapon_schema, "flail");
    assert_true(flail->multiplier != 8);
    assert_contains(desk_read(desk, bob->info.path), "extends: clubman");
    assert_ptr_equal(desk_place(desk)->brush.unit, bob);
}

static void a_refused_change_is_not_saved_and_leaving_asks_first(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Mount", "All fields", "needs_crew", "Save", "Done", "Keep");
    assert_contains(desk_errors(desk), "it has no crew");
    assert_true(desk_shows(desk, "workshop"));
    assert_false(folder_exists(desk_path(desk, UNITS)));
    PRESS(desk, "Done", "Discard");
    assert_non_null(desk_place(desk));
}

static void closing_the_window_offers_to_keep_a_unit(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Start from", "pick archer", "Skills");
    type_into(desk, "health", "77");
    PRESS(desk, "Try it");
    glfwSetWindowShouldClose(desk->app->window.handle, GLFW_TRUE);
    assert_true(app_frame(desk->app));
    assert_true(app_frame(desk->app));
    PRESS(desk, "Keep");
    assert_near(find(desk, "my_archer")->health, 77, 0);
}

static const char *only_unit(Desk *desk) {
    return desk_only_file(desk, desk_path(desk, UNITS));
}

static WorkshopDraft *draft_of(const Desk *desk) {
    assert_true(desk_shows(desk, "workshop"));
    return ((Workshop *)app_top(desk->app))->draft;
}

static const char *text_of(Desk *desk) {
    return document_write(&draft_of(desk)->document, &desk->arena).text;
}

static void shell(Desk *desk, const char *command) {
    int status;
    const char *said = desk_shell(
        desk, &status,
        arena_printf(&desk->arena, "cd '%s' && PATH='" BINARY_DIR "':$PATH && { %s; } 2>&1",
                     desk->home, command));
    if (status) fail_msg("%s: %s", command, said);
}

static bool wears(const UnitDef *unit, const char *garment) {
    for (int i = 0; i < unit->look.count; i++)
        if (!strcmp(unit->look.items[i].garment, garment)) return true;
    return false;
}

static const Snapshot *shown(const Desk *desk) {
    return desk_watch(desk)->show.moment.to;
}

// Returns its cost.
static int make_and_export(Desk *desk) {
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Clothes", "Bowler", "Weapon", "pick sword", "Powers", "pick lightning",
          "Rename");
    type(desk, "Sparky: 100%s");
    PRESS(desk, "faction", "New faction");
    desk_do(desk, "type --delay 0 Bright");
    PRESS(desk, "Save", "Done", "pick Bright");
    int before = draft_of(desk)->values.cost;
    PRESS(desk, "Price it", "Take the price");
    int cost = draft_of(desk)->values.cost;
    assert_at_least(cost, 2 * before);
    PRESS(desk, "Export", "OK");
    assert_string_equal(desk_errors(desk), "");
    desk_quit(desk);
    return cost;
}

static void a_dressed_and_priced_unit_fights_in_another_home(void **state) {
    Desk *desk = *state;
    int cost = make_and_export(desk);
    shell(desk, "mv data/fracas/exports/*.yaml gift.yaml && rm -rf data config state && fracas "
                "check --strict gift.yaml");

    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_path(desk, "gift.yaml"));
    desk_drop(desk, desk_path(desk, "gift.yaml"));
    assert_string_equal(desk_errors(desk), "");
    assert_contains(only_unit(desk), "sparky_100_s.yaml");
    const UnitDef *unit = find(desk, "sparky_100_s");
    desk_await(desk, desk_place(desk)->brush.unit == unit);
    assert_string_equal(unit->name, "Sparky: 100%s");
    assert_string_equal(unit->faction, "Bright");
    assert_true(unit->cost == cost && wears(unit, "bowler"));
    desk_click(desk, 1, -5, 0);
    desk_click(desk, 1, 5, 0);
    PRESS(desk, "Fight!");
    // They are still out of a sword's reach when the lightning strikes.
    desk_await(desk, desk_tick(desk) > 0 && shown(desk)->units.items[1].damage_dealt +
                                                    shown(desk)->units.items[0].damage_dealt >
                                                0);
    assert_int_equal(shown(desk)->units.count, 2);
    assert_at_least(v3_distance(moment_pose(moment_of(shown(desk)), 0, 0).position,
                                moment_pose(moment_of(shown(desk)), 1, 0).position),
                    4);
}

static void a_unit_is_duplicated_renamed_and_deleted(void **state) {
    Desk *desk = *state;
    const char *first = "{extends: archer, name: Robin, health: 55}\n";
    const char *path = desk_write(desk, UNITS "robin.yaml", first);
    desk_launch(desk, 0, 0);
    Errors errors = {0};
    assert_true(app_open(desk->app, path, true, &errors));
    PRESS(desk, "Randomise");
    assert_string_not_equal(draft_of(desk)->values.name, "Robin");
    PRESS(desk, "Duplicate", "Discard", "Rename");
    assert_true(find(desk, "robin_2")->health == 55);
    type(desk, " ");
    desk_do(desk, "key ctrl+s");
    assert_contains(desk_errors(desk), "a unit needs a name");
    PRESS(desk, "Rename");
    desk_do(desk, "type --delay 0 Marian");
    desk_do(desk, "key ctrl+s"); // while it is still being typed
    assert_string_equal(find(desk, "robin_2")->name, "Marian");
    assert_string_equal(desk->app->notices.remark, "Saved Marian");
    PRESS(desk, "Rename");
    desk_do(desk, "type --delay 0 Tuck");
    assert_string_equal(draft_of(desk)->values.name, "Tuck");
    desk_do(desk, "key ctrl+z");
    assert_string_equal(draft_of(desk)->values.name, "Marian");
    desk_do(desk, "key h");
    assert_false(ui_find(&desk->app->ui, "Delete", &(Rect){0}));
    desk_do(desk, "key Escape");
    PRESS(desk, "Delete");
    desk_await(desk, desk_shows(desk, "delete question"));
    PRESS(desk, "Delete");
    assert_null(find(desk, "robin_2"));
    assert_string_equal(desk_read(desk, only_unit(desk)), first);
    assert_non_null(desk_place(desk));
}

static void a_file_opens_and_its_draft_outlasts_the_game(void **state) {
    Desk *desk = *state;
    const char *gift = "{extends: archer, scale: 1.2}\n";
    const char *path = desk_write(desk, "gift.yaml", gift);
    desk_launch(desk, 0, 0);
    Errors errors = {0};
    assert_false(app_open(desk->app, SOURCE_DIR "/data/units/kraken.yaml", true, &errors));
    assert_contains(errors.messages.items[0], "is still to be won");
    errors_free(&errors);
    assert_true(app_open(desk->app, path, true, &errors));
    PRESS(desk, "Shot", "pick chakrams");
    assert_contains(desk->app->ui.tip, "win Tinned Goods");
    assert_null(strstr(text_of(desk), "weapon"));
    PRESS(desk, "pick volley");
    const char *text = text_of(desk);
    desk_quit(desk);

    desk_launch(desk, 0, 0);
    PRESS(desk, "Carry on");
    assert_string_equal(text_of(desk), text);
    PRESS(desk, "Save");
    assert_int_equal(find(desk, "archer_2")->weapon.def->shot->count, 3);
    assert_string_equal(desk_read(desk, path), gift);
}

// The strongest that anything low is heard in the second after a voice is clicked.
static double hear_voice(Desk *desk, const char *card) {
    sound_destroy(desk->app->sound);
    desk->app->sound = sound_create_loopback();
    sound_set_volumes(desk->app->sound, (Volumes){.master = 1, .voices = 1});
    reach(desk, card);
    return ear_hears(desk->app->sound, TICKS_PER_SECOND, 500);
}

static void own_units_come_first_and_what_a_body_sheds_is_named(void **state) {
    Desk *desk = *state;
    desk_write(desk, UNITS "zed.yaml", "{extends: lancer, name: Zed}");
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Start from");
    Rect own, first;
    assert_true(ui_find(&desk->app->ui, "pick zed", &own) &&
                ui_find(&desk->app->ui, "pick archer", &first));
    assert_true(own.y == first.y && own.x < first.x);
    PRESS(desk, "pick zed", "Try it");
    ringside_finish(desk);
    assert_false(ui_find(&desk->app->ui, "Change armies", &first));
    PRESS(desk, "Back", "pick horse");
    assert_contains(desk->app->notices.remark, "No longer fits: weapon, armour, mount");
}

static void a_voice_is_heard_when_it_is_picked(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Voice");
    double gruff = hear_voice(desk, "pick gruff");
    assert_at_least(gruff, 0.002);
    assert_at_most(hear_voice(desk, "pick silent"), gruff / 20);
}

// Any control in sight in the open tab, but for those that open another screen.
static const char *any_control(Desk *desk, Rng *rng) {
    const Ui *ui = &desk->app->ui;
    Rect rail, bar;
    assert_true(ui_find(ui, "Card", &rail) && ui_find(ui, "nameplate", &bar));
    const char *chosen = "Randomise";
    for (int i = 0, count = 0; i < ui->landmarks.count; i++) {
        const Landmark *mark = &ui->landmarks.items[i];
        bool inside = mark->box.x > rail.x + rail.w && mark->box.x + mark->box.w < bar.x &&
                      mark->box.y >= rail.h + UI_MARGIN * 3;
        if (inside && !mark->hidden && !rng_below(rng, ++count)) chosen = mark->name;
    }
    return arena_printf(&desk->arena, "%s", chosen);
}

static void act_at_random(Desk *desk, Rng *rng) {
    static const char *const tabs[] = {"Body",   "Clothes", "Weapon", "Shot", "Off hand",
                                       "Armour", "Mount",   "Powers", "Gait", "Character",
                                       "Voice",  "Skills",  "Card"};
    int roll = rng_below(rng, 12);
    if (roll < 3) {
        desk_do(desk, roll ? "key ctrl+z" : "key ctrl+y");
        return;
    }
    if (roll < 8) desk_press(desk, tabs[rng_below(rng, COUNT_OF(tabs))]);
    if (roll == 3 && ui_find(&desk->app->ui, "All fields", &(Rect){0}))
        desk_press(desk, "All fields");
    desk_press(desk, roll == 11 ? "Randomise" : any_control(desk, rng));
    if (desk->app->ui.focus) desk_do(desk, "key %d Return", rng_below(rng, 10));
    if (!desk_shows(desk, "workshop")) desk_do(desk, "key Escape");
}

static void press_often(Desk *desk, const char *key, int times) {
    while (times--)
        desk_do(desk, "key %s", key);
}

static void undoing_random_clicks_gives_the_first_file(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Save");
    const char *path = only_unit(desk), *first = desk_read(desk, path);
    const Document *document = &draft_of(desk)->document;
    for (int seed = 1; seed <= check_cases(1, 6); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        for (int step = 0; step < check_cases(16, 40) || document->past.count < 4; step++) {
            act_at_random(desk, &rng);
            if (step % 8 != 7 || draft_of(desk)->problem) continue;
            desk_press(desk, "Save");
            assert_string_equal(desk_read(desk, path), text_of(desk));
            shell(desk, "fracas check data/fracas/mods/" OWN_MOD);
            notices_drop_warnings(&desk->app->notices);
        }
        const char *last = text_of(desk);
        int steps = document->past.count;
        assert_string_not_equal(last, first);
        press_often(desk, "ctrl+z", steps);
        press_often(desk, "ctrl+y", steps);
        assert_string_equal(text_of(desk), last);
        press_often(desk, "ctrl+z", steps);
        desk_press(desk, "Save");
        assert_string_equal(desk_read(desk, path), first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_unit_is_made_tried_and_saved),
        DESK_TEST(closing_the_window_offers_to_keep_a_unit),
        DESK_TEST(a_refused_change_is_not_saved_and_leaving_asks_first),
        DESK_TEST(a_dressed_and_priced_unit_fights_in_another_home),
        DESK_TEST(a_unit_is_duplicated_renamed_and_deleted),
        DESK_TEST(a_file_opens_and_its_draft_outlasts_the_game),
        DESK_TEST(own_units_come_first_and_what_a_body_sheds_is_named),
        DESK_TEST(a_voice_is_heard_when_it_is_picked),
        DESK_TEST(undoing_random_clicks_gives_the_first_file),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}
