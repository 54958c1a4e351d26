// A monkey at the keyboard: no run of clicks and keys may crash the game or spoil the layout.
#include "app/versus/choices.h"
#include "app/versus/screen.h"
#include "base/save.h"
#include "tests/app/desk.h"

enum { FRAMES = 50, DEEDS_PER_FRAME = 6 };

static void send(App *app, InputEvent event) {
    array_push(&app->window.events, event);
}

static void point_at(App *app, Vec2 points) {
    float scale = (float)app->window.width / app->ui.screen.w;
    send(app, (InputEvent){.kind = INPUT_MOVE, .at = glms_vec2_scale(points, scale)});
}

static void point_anywhere(App *app, Rng *rng) {
    float x = rng_range(rng, 0, app->ui.screen.w), y = rng_range(rng, 0, app->ui.screen.h);
    point_at(app, (Vec2){{x, y}});
}

static void push_button(App *app, Button button, int action) {
    send(app, (InputEvent){.kind = INPUT_BUTTON, .code = (int)button, .action = action});
}

static void strike_a_key(App *app, Rng *rng) {
    int action = rng_below(rng, ACTION_COUNT + 3);
    if (action == ACTION_FULL_SCREEN || action == ACTION_CLIP || action == ACTION_HIDE) return;
    int key = action < ACTION_COUNT ? app->settings.keys.bound[action] : GLFW_KEY_ESCAPE;
    InputEvent event = {.kind = INPUT_KEY,
                        .code = key & ~KEY_CONTROL,
                        .action = GLFW_PRESS,
                        .mods = key & KEY_CONTROL ? GLFW_MOD_CONTROL : 0};
    send(app, event);
    event.action = GLFW_RELEASE;
    send(app, event);
}

static void drag(App *app, Rng *rng) {
    Button button = rng_below(rng, 3) ? BUTTON_LEFT : (Button)rng_below(rng, BUTTON_COUNT);
    point_anywhere(app, rng);
    push_button(app, button, GLFW_PRESS);
    if (rng_below(rng, 2)) point_anywhere(app, rng);
    if (!rng_below(rng, 4)) strike_a_key(app, rng);
    push_button(app, button, GLFW_RELEASE);
}

static void click_a_widget(App *app, Rng *rng) {
    if (!app->ui.landmarks.count) return;
    const Landmark *widget = &app->ui.landmarks.items[rng_below(rng, app->ui.landmarks.count)];
    if (!strcmp(widget->name, "Full screen")) return;
    point_at(app, rect_center(widget->box));
    push_button(app, BUTTON_LEFT, GLFW_PRESS);
    push_button(app, BUTTON_LEFT, GLFW_RELEASE);
}

static void assert_layout_reads_back(const App *app) {
    Arena arena = {0};
    Errors errors = {0};
    const BattleDef *def = layout_battle(place_layout(app->screens.items[0]), &arena);
    const char *text = save_text(&battle_schema, def, (SaveOptions){0}, &arena);
    if (!battle_def_parse(app->content.catalog, "layout", text, &arena, &errors))
        fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
    arena_free(&arena);
}

// It stands in for the screens from which a monkey could reach the network.
static void open_match(App *app) {
    Errors errors = {0};
    Terms *terms = choices_terms(choices_of(app), app->content.catalog, &errors);
    assert_non_null(terms);
    meeting_open_local(app, terms, (const char *const[]){"Bubbles", "Cheeta"});
    errors_free(&errors);
}

static void romp(Desk *desk, Rng rng, const char *battle, bool fight) {
    desk_launch(desk, 0, 0);
    App *app = desk->app;
    // An earlier romp may have left a draft, whose dialog then lies over the sandbox.
    ((Place *)app->screens.items[0])->exits.two_players = open_match;
    Errors errors = {0};
    assert_true(app_open(app, battle, fight, &errors));
    if (fight) desk_await(desk, desk_tick(desk) >= 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        click_a_widget(app, &rng);
        for (int i = rng_below(&rng, DEEDS_PER_FRAME); i > 0; i--)
            (rng_below(&rng, 2) ? drag : strike_a_key)(app, &rng);
        if (!rng_below(&rng, 12)) app_reload(app);
        app->settings.quality = PRESET_LOW; // whatever it chose, the pictures stay cheap
        app_frame(app);
        assert_layout_reads_back(app);
    }
    desk_quit(desk);
}

static void nothing_that_a_player_does_breaks_the_game(void **state) {
    Desk *desk = *state;
    const char *battle = desk_write(desk, "start.yaml",
                                    "{map: bridge, budget: 3000, time_limit: 0.5, teams: [\n"
                                    "  {units: [{unit: archer, at: [-9, 0], count: 3}]},\n"
                                    "  {units: [{unit: lancer, at: [9, 0]}]}]}\n");
    for (int seed = 0; seed < check_cases(2, 6); seed++)
        romp(desk, rng_make((uint64_t)seed, 0), battle, seed % 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {DESK_TEST(nothing_that_a_player_does_breaks_the_game)};
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}
