#include "tests/app/umpire.h"

static Umpire appointed;

static void decided(void *context, App *app, const Result *result) {
    (void)app;
    Umpire *umpire = context;
    umpire->verdicts++;
    umpire->winner = result->winner;
}

static void go_on(void *context, App *app) {
    assert_string_equal(app_top(app)->name, "place");
    ((Umpire *)context)->goings_on++;
}

static void leave(void *context, App *app) {
    assert_string_equal(app_top(app)->name, "place");
    ((Umpire *)context)->leavings++;
}

Umpire *umpire_appoint(Desk *desk, const char *battle, Customs customs) {
    bool large = getenv("FRACAS_TEST_PICTURES");
    desk_launch(desk, large ? 1280 : 0, large ? 720 : 0);
    Errors errors = {0};
    const Catalog *catalog = desk->app->content.catalog;
    const BattleDef *def = battle_def_parse(catalog, "round.yaml", battle, &desk->arena, &errors);
    Terms *terms = def ? terms_make(def, customs, catalog, &errors) : NULL;
    if (!terms) fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
    appointed = (Umpire){.terms = terms,
                         .armies = {army_suggested(terms, 0), army_suggested(terms, 1)},
                         .contest = {.names = {"Ada", "Bo"},
                                     .terms = terms,
                                     .decided = decided,
                                     .go_on = go_on,
                                     .leave = leave,
                                     .context = &appointed}};
    return &appointed;
}

Watch *umpire_start(Desk *desk, Umpire *umpire) {
    Errors errors = {0};
    const BattleDef *def = army_battle(umpire->terms, umpire->armies, 0, &desk->arena, &errors);
    if (!def) fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
    watch_contest(desk->app, def, &umpire->contest);
    desk_await(desk, desk_tick(desk) >= 0);
    return desk_watch(desk);
}

void umpire_await_verdict(Desk *desk, Watch *watch) {
    watch->show.encored = true;
    desk_await(desk, watch->show.concluded);
    if (!watch->show.verdict_open) desk_press(desk, "Result");
    app_frame(desk->app);
    assert_true(watch->show.verdict_open);
}

void umpire_assert_saved_hash(Desk *desk, const Watch *watch) {
    desk_assert_saved_hash(desk, "", match_report(watch->show.match).hash);
}

int umpire_controls(Desk *desk, const Watch *watch, int unit, ControlDef *last) {
    BattleDef def = match_logged(watch->show.match, &desk->arena);
    int count = 0;
    for (const CueDef *cue = def.script.items; def.script.count--; cue++) {
        if (!cue->has_control || cue->unit != unit) continue;
        count++;
        if (last) *last = cue->control;
    }
    return count;
}

bool umpire_has_order(Desk *desk, const Watch *watch, int team, OrderKind kind) {
    BattleDef def = match_logged(watch->show.match, &desk->arena);
    for (const CueDef *cue = def.script.items; def.script.count--; cue++)
        if (cue->has_order && cue->order.kind == kind && !cue->has_unit &&
            cue_team(&def, cue->team) == team)
            return true;
    return false;
}

void umpire_picture(Desk *desk, const char *name) {
    const char *folder = getenv("FRACAS_TEST_PICTURES");
    if (!folder) return;
    for (double began = glfwGetTime(); glfwGetTime() < began + 1;) // for the camera to settle
        app_frame(desk->app);
    Picture picture = {0};
    Errors errors = {0};
    desk_look(desk, &picture);
    assert_true(
        picture_save(&picture, arena_printf(&desk->arena, "%s/%s.png", folder, name), &errors));
    picture_free(&picture);
}

void umpire_clear_the_screen(Desk *desk) {
    App *app = desk->app;
    if (app && app->screens.count > 1) app_close(app, app->screens.items[1]);
    if (app) app_sweep(app);
}

int umpire_tear_down(void **state) {
    umpire_clear_the_screen(*state);
    terms_destroy(appointed.terms);
    appointed = (Umpire){0};
    return desk_tear_down(state);
}
