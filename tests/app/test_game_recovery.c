// Each editor, killed in the middle of an edit and then saving on to a full disk.
#include "app/edit/editor.h"
#include "base/files.h"
#include "tests/app/author.h"
#include "tests/app/fort.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef void Steps(Desk *desk);

static Editor *editor_on_top(const Desk *desk) {
    assert_true(app_top(desk->app)->may_quit == editor_may_quit);
    return (Editor *)app_top(desk->app);
}

static const char *text_on_top(Desk *desk) {
    return document_write(editor_on_top(desk)->document, &desk->arena).text;
}

static void begin_unit(Desk *desk) {
    desk_press(desk, "Workshop");
    author_type(desk, "Rename", "Ogg");
}

static void randomise(Desk *desk) {
    desk_press(desk, "Randomise");
}

static void begin_map(Desk *desk) {
    desk_press(desk, "Map editor");
    if (desk_shows(desk, "mapmaker")) desk_press(desk, "Start from");
    desk_press(desk, "Level ground");
    author_type(desk, "Map title", "Knoll");
}

static void paint_and_raise(Desk *desk) {
    desk_press(desk, "Paint");
    fort_drag(desk, -10, 5, 10, 5);
    desk_press(desk, "Raise");
    fort_drag(desk, -10, 0, 10, 0);
}

static void begin_campaign(Desk *desk) {
    desk_click(desk, 1, -5, 0);
    desk_click(desk, 1, 5, 0);
    desk_press(desk, "Level maker");
    author_type(desk, "Campaign name", "Raids");
}

static void give_a_hint(Desk *desk) {
    author_type(desk, "Level hint", "Run away.");
}

static void begin_faction(Desk *desk) {
    desk_drop(desk, desk_write(desk, "hats.yaml", "name: Hats\nemblem: crown\n"));
}

static void rename_faction(Desk *desk) {
    author_type(desk, "Faction name", "Caps");
}

static const struct {
    Steps *begin, *go_on;
    const char *file;
} CASES[] = {
    {begin_unit, randomise, "units/ogg.yaml"},
    {begin_map, paint_and_raise, "maps/knoll.yaml"},
    {begin_campaign, give_a_hint, "campaigns/raids.yaml"},
    {begin_faction, rename_faction, "factions/hats.yaml"},
};

// A game that saves what `begin` makes, and dies once the draft has what `go_on` changes.
static _Noreturn void play_and_die(Desk *desk, int index) {
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    desk_launch(desk, 0, 0);
    CASES[index].begin(desk);
    desk_press(desk, "Save");
    assert_string_equal(desk_errors(desk), "");
    desk_write(desk, "saved", text_on_top(desk));
    CASES[index].go_on(desk);
    desk_write(desk, "edited", text_on_top(desk));
    const Editor *editor = editor_on_top(desk);
    desk_await(desk, editor->draft.kept_revision == editor->document->revision);
    raise(SIGKILL);
    abort();
}

static void press_save_with_room(Desk *desk, rlim_t bytes) {
    struct rlimit limit, was;
    getrlimit(RLIMIT_FSIZE, &was);
    limit = (struct rlimit){bytes, was.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    desk_press(desk, "Save");
    setrlimit(RLIMIT_FSIZE, &was);
}

static void assert_survives(Desk *desk, int index) {
    pid_t game = fork();
    if (!game) {
        // A mere fork would share this process's connection to the display.
        execl("/proc/self/exe", "game", (char[]){(char)('0' + index), 0}, desk->home, NULL);
        _exit(1);
    }
    int status;
    waitpid(game, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    const char *path = desk_path(
        desk, arena_printf(&desk->arena, "data/fracas/mods/" OWN_MOD "/%s", CASES[index].file));
    const char *saved = desk_read(desk, desk_path(desk, "saved"));
    const char *edited = desk_read(desk, desk_path(desk, "edited"));
    assert_string_not_equal(saved, edited);
    assert_string_equal(desk_read(desk, path), saved);

    desk_launch(desk, 0, 0);
    desk_press(desk, "Carry on");
    assert_string_equal(desk_errors(desk), "");
    assert_string_equal(text_on_top(desk), edited);

    press_save_with_room(desk, 20);
    assert_contains(desk_errors(desk), "It was not saved");
    assert_string_equal(desk_read(desk, path), saved);
    assert_true(document_is_unsaved(editor_on_top(desk)->document));

    desk_do(desk, "key ctrl+s");
    assert_string_equal(desk_errors(desk), "");
    assert_string_equal(desk_read(desk, path), edited);
    assert_null(desk_only_file(desk, desk->app->folders.drafts));
    author_run(desk, "check --strict --mods");
}

static void the_workshop_survives(void **state) {
    assert_survives(*state, 0);
}

static void the_map_editor_survives(void **state) {
    assert_survives(*state, 1);
}

static void the_level_maker_survives(void **state) {
    assert_survives(*state, 2);
}

static void the_faction_editor_survives(void **state) {
    assert_survives(*state, 3);
}

static void a_draft_waits_until_it_is_taken_or_discarded(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    begin_unit(desk);
    desk_drop(desk, SOURCE_DIR "/data/battles/demo.yaml");
    assert_true(desk_shows(desk, "place"));
    static const char *const answers[] = {"Close", "Discard"};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        assert_non_null(desk_only_file(desk, desk->app->folders.drafts));
        desk_quit(desk);
        desk_launch(desk, 0, 0);
        assert_true(desk_shows(desk, "recovery"));
        desk_press(desk, answers[i]);
    }
    assert_null(desk_only_file(desk, desk->app->folders.drafts));
    begin_unit(desk);
    desk_press(desk, "Done");
    desk_press(desk, "Discard");
    assert_null(desk_only_file(desk, desk->app->folders.drafts));
}

int main(int argc, char **argv) {
    if (argc == 3) play_and_die(&(Desk){.home = argv[2]}, argv[1][0] - '0');
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_workshop_survives),
        DESK_TEST(the_map_editor_survives),
        DESK_TEST(the_level_maker_survives),
        DESK_TEST(the_faction_editor_survives),
        DESK_TEST(a_draft_waits_until_it_is_taken_or_discarded),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}
