// A match in two windows, over the loopback. The guest is this program again, with an X server of
// its own, so that each player has a pointer and a keyboard.
#include "app/shell/menu.h"
#include "app/versus/choices.h"
#include "base/files.h"
#include "system/clock.h"
#include "tests/app/ringside.h"
#include "tests/app/rivals.h"
#include "versus/link/link.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const char LOOPBACK[] = "127.0.0.1", GUEST_NAME[] = "Grace %s%n <b>";

// What the guest's process is told. The two leave each other notes in the host's home.
static struct { const char *address, *code, *notes; } told;

static pid_t guest;

static void leave_note(Desk *desk, const char *name, uint64_t number) {
    Errors errors = {0};
    const char *text = arena_printf(&desk->arena, "%016" PRIx64, number);
    assert_true(file_write(arena_printf(&desk->arena, "%s/%s", told.notes, name), text,
                           strlen(text), &errors));
}

static const char *await_note(Desk *desk, const char *name) {
    const char *path = arena_printf(&desk->arena, "%s/%s", told.notes, name);
    desk_await(desk, file_exists(path));
    return desk_read(desk, path);
}

static bool says(const Desk *desk, const char *words) {
    const Ui *ui = &desk->app->ui;
    for (int i = 0; i < ui->landmarks.count; i++)
        if (strstr(ui->landmarks.items[i].name, words)) return true;
    return false;
}

static bool has_heard(const Meeting *meeting, const char *words) {
    for (int i = 0; i < MOST_TIDINGS; i++)
        if (strstr(meeting->tidings[i].text, words)) return true;
    return false;
}

static void join_at_the_second_try(Desk *desk) {
    desk_press(desk, "Two players");
    desk_press(desk, "Join");
    rivals_type(desk, "Your name", GUEST_NAME);
    rivals_type(desk, "Address", told.address);
    char wrong[CODE_SIZE];
    code_make(wrong);
    rivals_type(desk, "Code", wrong);
    desk_press(desk, "Join");
    desk_await(desk, says(desk, "code is wrong"));
    assert_false(versus_is_on(desk->app));
    glfwSetClipboardString(NULL, arena_printf(&desk->arena, " %s\n", told.code));
    desk_press(desk, "Code");
    desk_do(desk, "key ctrl+v Return");
    desk_await(desk, desk_shows(desk, "place"));
}

static void keep_the_hosts_data(Desk *desk) {
    assert_non_null(place_card_of(desk_place(desk), "homemade"));
    assert_null(catalog_find(desk->app->content.catalog, &unit_schema, "homemade"));
    assert_false(folder_exists(desk->app->folders.mods));
    int units = catalog_count(desk->app->content.catalog, &unit_schema);
    desk_press(desk, "Keep as a pack");
    assert_contains(desk_only_file(desk, desk->app->folders.mods), "From Ada");
    assert_int_equal(catalog_count(desk->app->content.catalog, &unit_schema), units + 1);
}

static void quit_and_rejoin(Desk *desk) {
    desk_quit(desk);
    desk_launch(desk, 0, 0);
    Errors errors = {0};
    VersusRequest request = {.code = told.code, .name = GUEST_NAME};
    assert_true(address_parse(told.address, &request.address, &errors));
    assert_true(versus_begin(desk->app, &request, &errors));
    desk_await(desk, versus_is_on(desk->app));
    assert_true(desk_shows(desk, "watch"));
}

static void the_guest_plays(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    join_at_the_second_try(desk);
    const Meeting *meeting = rivals_meeting(desk);
    assert_string_equal(meeting->names[PLAYER_HOST], "Ada");
    keep_the_hosts_data(desk);
    desk_await(desk, meeting->turn.rival_ready);
    assert_int_equal(rivals_count(desk, PLAYER_GUEST), 0);
    rivals_place(desk, "clubman", 1.5f, 1);
    desk_press(desk, "Ready");
    desk_await(desk, meeting->act == ACT_REVEAL);
    // The other player does not wait on a dialog.
    menu_help(desk->app);
    desk_await(desk, meeting->act == ACT_FIGHTING);
    assert_true(desk_shows(desk, "watch"));
    quit_and_rejoin(desk);
    leave_note(desk, "rejoined", 1);
    meeting = rivals_meeting(desk);
    leave_note(desk, "hash", rivals_verdict(desk));

    desk_await(desk, session_status(meeting->session).round == 1 &&
                         session_status(meeting->session).ready[PLAYER_HOST]);
    app_frame(desk->app);
    assert_true(ringside_has(desk, "Ada has won the match"));
    desk_await(desk, ringside_has(desk, "Ada is ready for more"));
    desk_press(desk, "Rematch");
    assert_int_equal(rivals_count(desk, PLAYER_GUEST), 1);
    leave_note(desk, "placing", 1);

    desk_await(desk, meeting->act == ACT_ENDED);
    assert_int_equal(meeting->status.ending, ENDING_LEFT);
    desk_await(desk, says(desk, meeting->status.why));
    desk_press(desk, "OK");
    assert_true(desk_shows(desk, "join"));
}

static const char *copied_by(Desk *desk, const char *button) {
    desk_press(desk, button);
    return arena_printf(&desk->arena, "%s", glfwGetClipboardString(NULL));
}

// A guest that fails would otherwise leave the host to wait out its patience.
static void on_guest_ending(int signal) {
    (void)signal;
    siginfo_t ended = {0};
    if (!waitid(P_PID, (id_t)guest, &ended, WEXITED | WNOHANG | WNOWAIT) && ended.si_status)
        _exit(1);
}

static void start_guest(Desk *desk) {
    told.address = copied_by(desk, "Copy the address");
    told.code = copied_by(desk, "Copy the code");
    told.notes = desk->home;
    assert_string_equal(told.address, arena_printf(&desk->arena, "%s:%d", LOOPBACK,
                                                   rivals_meeting(desk)->status.port));
    guest = fork();
    if (!guest) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execl("/proc/self/exe", "guest", told.address, told.code, told.notes, NULL);
        _exit(1);
    }
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = on_guest_ending, .sa_flags = SA_RESTART},
              NULL);
}

static bool port_is_free(int port) {
    Errors errors = {0};
    Link *link = link_host((LinkOptions){{"127.0.0.1", port}, told.code, .most_bytes = 1}, &errors);
    errors_free(&errors);
    if (link) link_destroy(link);
    return link;
}

static void host_on_the_loopback(Desk *desk) {
    desk_press(desk, "Two players");
    desk_press(desk, "Host");
    desk_press(desk, "The Plinth");
    desk_press(desk, "Rounds down");
    desk_press(desk, "Rounds down");
    rivals_type(desk, "Name", "Ada");
    desk_press(desk, "Listen on down");
    assert_string_equal(choices_of(desk->app)->listen, LOOPBACK);
    rivals_type(desk, "Port", "70000");
    desk_press(desk, "Host");
    assert_contains(desk_errors(desk), "The port is a number up to 65535");
    rivals_type(desk, "Port", "0");
    assert_string_equal(choices_of(desk->app)->port, "0");
    desk_press(desk, "Host");
    assert_true(desk_shows(desk, "invitation"));
}

static void a_match_is_played_in_two_windows(void **state) {
    Desk *desk = *state;
    desk_write(desk, "data/fracas/mods/own/units/homemade.yaml",
               "{extends: swordsman, name: Homemade}");
    desk_launch(desk, 0, 0);
    host_on_the_loopback(desk);
    const Meeting *meeting = rivals_meeting(desk);
    start_guest(desk);
    desk_await(desk, desk_shows(desk, "place"));
    desk_await(desk, has_heard(meeting, "code is wrong"));
    assert_string_equal(meeting->names[PLAYER_GUEST], GUEST_NAME);

    rivals_place(desk, "homemade", -1.5f, 4);
    desk_press(desk, "Ready");
    // With no frames here the fight cannot end, however long the guest takes to come back.
    while (!file_exists(desk_path(desk, "rejoined")))
        clock_sleep(0.05);
    uint64_t hash = rivals_verdict(desk);
    assert_string_equal(await_note(desk, "hash"), arena_printf(&desk->arena, "%016" PRIx64, hash));
    rivals_assert_saves(desk, hash);

    // Ready is final.
    desk_press(desk, "Rematch");
    desk_await(desk, desk_shows(desk, "place"));
    desk_click(desk, 3, -1.5f, 0);
    desk_press(desk, "Ready");
    desk_click(desk, 1, -4, 0);
    desk_do(desk, "key ctrl+z ctrl+a Delete");
    assert_int_equal(rivals_count(desk, PLAYER_HOST), 3);

    await_note(desk, "placing");
    int port = meeting->status.port, status;
    assert_false(port_is_free(port));
    desk_press(desk, "Leave");
    desk_press(desk, "Leave");
    assert_true(port_is_free(port));
    signal(SIGCHLD, SIG_DFL);
    assert_int_equal(waitpid(guest, &status, 0), guest);
    assert_int_equal(status, 0);
}

static void a_call_that_gets_no_answer_can_be_cancelled(void **state) {
    Desk *desk = *state;
    Errors errors = {0};
    char code[CODE_SIZE];
    code_make(code);
    Link *deaf = link_host((LinkOptions){{"127.0.0.1", 0}, code, .most_bytes = 1}, &errors);
    desk_launch(desk, 0, 0);
    VersusRequest request = {.address = {"127.0.0.1", link_port(deaf)}, .code = code};
    assert_true(versus_begin(desk->app, &request, &errors));
    desk_press(desk, "Cancel");
    desk_await(desk, ringside_has(desk, "Join"));
    assert_false(says(desk, "Cannot join"));
    assert_string_equal(choices_of(desk->app)->address,
                        address_text(&request.address, &desk->arena));
    link_destroy(deaf);
}

static void a_host_starts_from_its_battle_or_its_army_file(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    Errors errors = {0};
    VersusRequest request = {.customs.rounds = 1, .address = {"127.0.0.1", 0}};
    request.battle =
        battle_def_parse(desk->app->content.catalog, "battle",
                         "{map: flat, budget: 300, things: [{kind: crate, at: [0, 3]}], teams: [\n"
                         "  {units: [{unit: archer, at: [6, 0], count: 2}]}, {units: [{unit: "
                         "clubman, at: [-6, 0]}]}]}",
                         &desk->arena, &errors);
    request.army_path = desk_write(desk, "army.yaml", "[{unit: archer, at: [6, 0], count: 3}]");
    assert_false(versus_begin(desk->app, &request, &errors));
    assert_contains(errors.messages.items[0], "over the budget");
    assert_false(versus_is_on(desk->app));
    errors_free(&errors);

    request.army_path = NULL;
    assert_true(versus_begin(desk->app, &request, &errors));
    app_frame(desk->app);
    desk_press(desk, "Place my army");
    const Layout *layout = desk_place(desk)->layout;
    assert_int_equal(layout_totals(layout, PLAYER_HOST).units, 2);
    assert_int_equal(layout_totals(layout, PLAYER_GUEST).units, 0);
    desk_do(desk, "key ctrl+a Delete 1");
    assert_int_equal(layout->plan.placed.count, 1); // the crate
    desk_click(desk, 1, -1, 0);
    assert_string_equal(desk->app->notices.remark, refusal_text(REFUSAL_ENEMY_SIDE));
    assert_int_equal(layout->plan.placed.count, 1);
    desk_assert_click_lands(desk, 4, 0);
}

static void a_host_can_show_the_code_to_a_guest_who_left_the_fight(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    Errors errors = {0};
    const Catalog *catalog = desk->app->content.catalog;
    VersusRequest request = {.customs = {.rounds = 1, .orders = true}, .address = {"127.0.0.1", 0}};
    request.battle =
        battle_def_parse(catalog, "battle",
                         "{map: flat, teams: [{units: [{unit: clubman, at: [-6, 0]}]},\n"
                         "  {units: [{unit: clubman, at: [6, 0]}]}]}",
                         &desk->arena, &errors);
    assert_true(versus_begin(desk->app, &request, &errors));
    const Meeting *meeting = rivals_meeting(desk);
    SessionOptions options = {
        {"127.0.0.1", meeting->status.port}, meeting->code, "Bo", .catalog = catalog};
    Session *caller = session_join(options, &errors);
    desk_await(desk, desk_shows(desk, "place") && session_terms(caller));
    assert_true(
        session_ready(caller, army_suggested(session_terms(caller), PLAYER_GUEST), &errors));
    desk_do(desk, "key F1");
    assert_true(ringside_has(desk, "Key for undo") && !ringside_has(desk, "Key for open"));
    ((Meeting *)meeting)->age = -1000; // however slow the frames, the turn has only just begun
    desk_do(desk, "key Escape Return");
    assert_false(meeting->turn.sealed);
    ((Meeting *)meeting)->age = 1;
    desk_do(desk, "key Return");
    desk_await(desk, meeting->act == ACT_FIGHTING);
    session_destroy(caller);
    desk_await(desk, ringside_has(desk, "Invite"));
    desk_press(desk, "Invite");
    assert_false(says(desk, "has joined"));
    options.code = copied_by(desk, "Copy the code");
    options.name = "Cy";
    caller = session_join(options, &errors);
    desk_await(desk, desk_shows(desk, "watch") && ringside_has(desk, "Waiting for Cy"));
    session_destroy(caller);
}

int main(int count, char **arguments) {
    const struct CMUnitTest host[] = {
        DESK_TEST(a_match_is_played_in_two_windows),
        DESK_TEST(a_call_that_gets_no_answer_can_be_cancelled),
        DESK_TEST(a_host_can_show_the_code_to_a_guest_who_left_the_fight),
        DESK_TEST(a_host_starts_from_its_battle_or_its_army_file)};
    const struct CMUnitTest visitor[] = {DESK_TEST(the_guest_plays)};
    if (count != 4) return cmocka_run_group_tests(host, desk_server_start, desk_server_stop);
    told.address = arguments[1];
    told.code = arguments[2];
    told.notes = arguments[3];
    return cmocka_run_group_tests(visitor, desk_server_start, desk_server_stop);
}
