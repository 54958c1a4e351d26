// A player who has the code and breaks the rules, against the real program. A host lives on, and
// finishes its match with an honest guest.
#include "tests/versus/cheat.h"
#include "tests/versus/ends.h"

#include <stdio.h>
#include <unistd.h>

static const char RED[] = "- {unit: swordsman, at: [-3, 0]}",
                  BLUE[] = "- {unit: clubman, at: [3, 0]}";

static const Customs FREE_HAND = {.rounds = 1, .orders = true, .possession = true};

// The host's unit is 0, and the guest's 1.
static void write_battle(void) {
    scratch_write("b.yaml",
                  "time_limit: 40\nbudget: 500\nrules: {extends: classic, damage_scale: 0}\n"
                  "teams:\n- units:\n  %s\n- units:\n  %s\n",
                  RED, BLUE);
}

static Job start_host(const char *arguments, int *port) {
    write_battle();
    return job_host("fracas", arena_printf(scratch_arena(), "b.yaml --patience 600 %s", arguments),
                    port);
}

// Both are told.
static void expect_refusal(Cheat *cheat, Job host, const char *deed) {
    Message refusal = cheat_await(cheat, MESSAGE_REFUSAL);
    assert_contains(refusal.text, deed);
    job_await(host, deed);
    cheat_await_loss(cheat);
    cheat_end(cheat);
}

// Nothing that was refused has touched the battle.
static Ran finish_honestly(Job host, int port) {
    const char *hash = hash_in(scratch_run(0, "fracas run b.yaml --json").out);
    assert_string_equal(hash_in(job_finish(job_join("fracas", port, ""), 0).out), hash);
    Ran ran = job_finish(host, 0);
    assert_string_equal(hash_in(ran.out), hash);
    return ran;
}

static Cheat join(int port) {
    Cheat cheat = cheat_call(port);
    cheat_join(&cheat);
    return cheat;
}

static Message turn_of(int player, Command command) {
    return (Message){MESSAGE_TURN, player, .turn = {TURN_TICKS, {command}, 1}};
}

static void an_army_is_held_to_its_commitment_budget_ground_and_roster(void **state) {
    (void)state;
    static const char *const armies[][2] = {
        {"- {unit: clubman, at: [20, 0], count: 99}", "budget"},
        {"- {unit: clubman, at: [-20, 0]}", "ground"},
        {"- {unit: horse, at: [20, 0]}", "roster"},
        {"- {unit: {extends: clubman, mass: 900}, at: [20, 0]}", "by its id"},
    };
    int port;
    Job host = start_host("", &port);
    for (int i = 0; i < COUNT_OF(armies); i++) {
        Cheat cheat = join(port);
        cheat_place(&cheat, armies[i][0]);
        expect_refusal(&cheat, host, armies[i][1]);
    }
    Cheat cheat = join(port);
    cheat_commit(&cheat, BLUE);
    cheat_reveal(&cheat, "- {unit: spearman, at: [3, 0]}");
    expect_refusal(&cheat, host, "changed their army after committing");
    cheat = join(port);
    cheat_commit(&cheat, BLUE);
    cheat_commit(&cheat, BLUE);
    expect_refusal(&cheat, host, "committed to a second army");
    assert_null(strstr(scratch_read("host.err"), "The fight begins"));
    finish_honestly(host, port);
}

// So a guest may drop out after committing, and the next starts afresh.
static void the_host_shows_nothing_until_the_guest_has(void **state) {
    (void)state;
    int port;
    Job host = start_host("", &port);
    Cheat cheat = join(port);
    cheat_commit(&cheat, "- {unit: spearman, at: [3, 0]}");
    cheat_await(&cheat, MESSAGE_COMMIT);
    // The answer to this comes after anything that the commitment brought.
    cheat_send(&cheat, (Message){MESSAGE_TURN, PLAYER_GUEST, .turn.ticks = TURN_TICKS});
    LinkEvent event = link_wait(cheat.link, 300);
    Message next;
    assert_null(message_read(event.bytes, event.size, &next));
    assert_int_equal(next.kind, MESSAGE_REFUSAL);
    cheat_end(&cheat);
    cheat = join(port);
    cheat_commit(&cheat, "- {unit: spearman, at: [3, 0]}");
    cheat_end(&cheat);
    finish_honestly(host, port);
}

static void a_command_for_the_others_unit_is_refused_and_does_nothing(void **state) {
    (void)state;
    const Command commands[] = {{COMMAND_CONTROL, 0, .intent.move.y = 1},
                                {COMMAND_ORDER, 0, .order.kind = ORDER_IDLE},
                                {COMMAND_CONTROL, 500, .intent.move.y = 1}};
    int port;
    Job host = start_host("", &port);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Cheat cheat = join(port);
        if (!i) cheat_place(&cheat, BLUE);
        cheat_send(&cheat, turn_of(PLAYER_GUEST, commands[i]));
        expect_refusal(&cheat, host, "a command for a unit that is not theirs");
    }
    finish_honestly(host, port);
}

static void a_fight_is_held_to_the_terms_and_the_protocol(void **state) {
    (void)state;
    const struct {
        Message message;
        const char *deed;
    } cases[] = {
        {turn_of(PLAYER_GUEST, (Command){COMMAND_CONTROL, .unit = 1}), "took over a unit"},
        {turn_of(PLAYER_GUEST, (Command){COMMAND_ORDER, .unit = 1}), "gave an order"},
        {{MESSAGE_TURN, PLAYER_HOST, .turn.ticks = TURN_TICKS}, "spoke for the other player"},
        {{MESSAGE_TURN, PLAYER_GUEST, .turn.ticks = 0}, "too short"},
        {{MESSAGE_TURN, PLAYER_GUEST, .turn.ticks = 1 << 29}, "far ahead"},
        {{MESSAGE_CHECK, PLAYER_GUEST, .check = {1, .final = true, .winner = 1}},
         "cannot have been"},
        {{MESSAGE_REVEAL, PLAYER_GUEST, .blob = blob_of(BLUE)}, "an army out of turn"},
        {{.kind = MESSAGE_TERMS}, "a message out of turn"},
    };
    int port;
    Job host = start_host("--no-orders --no-possession", &port);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Cheat cheat = join(port);
        if (!i) cheat_place(&cheat, BLUE);
        cheat_send(&cheat, cases[i].message);
        expect_refusal(&cheat, host, cases[i].deed);
    }
    finish_honestly(host, port);
}

static void garbage_an_oversized_message_and_a_flood_are_refused(void **state) {
    (void)state;
    enum { FLOOD = 20000, OVERSIZE = (ARMY_MOST_MB + 1) << 20 };
    int port;
    Job host = start_host("", &port);
    Cheat cheat = join(port);
    link_send(cheat.link, "\x7f", 1);
    expect_refusal(&cheat, host, "a message that cannot be read");
    cheat = join(port);
    link_send(cheat.link, ARENA_NEW(scratch_arena(), char, OVERSIZE), OVERSIZE);
    assert_int_equal(cheat_await_loss(&cheat), LINK_OVERSIZED);
    cheat_end(&cheat);
    job_await(host, "too large");
    cheat = join(port);
    cheat_place(&cheat, BLUE);
    for (int i = 0; i < FLOOD; i++)
        cheat_send(&cheat, (Message){MESSAGE_TURN, PLAYER_GUEST, .turn.ticks = TURN_TICKS});
    expect_refusal(&cheat, host, "far ahead");
    finish_honestly(host, port);
}

static void silent_callers_and_a_flood_of_them_keep_no_guest_out(void **state) {
    (void)state;
    enum { CALLERS = 200 };
    int port, sockets[CALLERS];
    Job host = start_host("", &port);
    for (int i = 0; i < CALLERS; i++) {
        sockets[i] = raw_call(port);
        if (i % 2) raw_write(sockets[i], "GET / HTTP/1.0\r\n\r\n", 18);
    }
    job_await(host, "Refused");
    Ran ran = finish_honestly(host, port);
    assert_at_most(strlen(ran.err), 4000);
    for (int i = 0; i < CALLERS; i++)
        close(sockets[i]);
}

static void one_who_has_the_code_and_says_nothing_loses_the_place(void **state) {
    (void)state;
    int port;
    Job host = start_host("", &port);
    Cheat cheat = cheat_call(port);
    expect_refusal(&cheat, host, "said nothing");
    finish_honestly(host, port);
}

static void another_protocol_or_build_is_named_and_names_stay_text(void **state) {
    (void)state;
    int port;
    Job host = start_host("", &port);
    for (int i = 0; i < 2; i++) {
        Cheat cheat = cheat_call(port);
        snprintf(cheat.hello.build.version, MESSAGE_VERSION_SIZE, "9.%d\x1b[2J", i);
        cheat.hello.build.protocol += !i;
        cheat.hello.build.source++;
        cheat_send(&cheat, (Message){.kind = MESSAGE_HELLO, .hello = cheat.hello});
        cheat_await_loss(&cheat);
        cheat_end(&cheat);
    }
    job_await(host, "has Fracas 9.0?[2J with protocol 2, and this is");
    job_await(host, "has another build: Fracas 9.1?[2J");
    Cheat cheat = cheat_call(port);
    snprintf(cheat.hello.name, MESSAGE_NAME_SIZE, "%s", "Zoë%n%s\x1b]0;x\a\n\xff\xc2\x9b.");
    cheat_join(&cheat);
    cheat_end(&cheat);
    job_await(host, "Zoë%n%s?]0;x? ??. has joined.");
    finish_honestly(host, port);
}

static void a_guest_checks_the_host_as_well(void **state) {
    (void)state;
    static const char DEAR[] = "- {unit: swordsman, at: [-20, 0], count: 99}";
    static const char *const cases[][3] = {{DEAR, DEAR, "budget"},
                                           {RED, "- {unit: clubman, at: [-3, 0]}", "changed their"},
                                           {RED, RED, "a unit that is not theirs"}};
    write_battle();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Cheat cheat = cheat_listen();
        Job guest = job_join("fracas", link_port(cheat.link), "");
        cheat_host(&cheat, "b.yaml", FREE_HAND);
        cheat_commit(&cheat, cases[i][0]);
        cheat_reveal(&cheat, cases[i][1]);
        cheat_send(&cheat, turn_of(PLAYER_HOST, (Command){COMMAND_CONTROL, .unit = 1}));
        expect_refusal(&cheat, guest, cases[i][2]);
        assert_contains(job_finish(guest, 2).err, "Refused the host");
    }
}

static void a_false_hash_stops_the_match_with_status_1(void **state) {
    (void)state;
    int port;
    Job host = start_host("", &port);
    Cheat cheat = join(port);
    cheat_place(&cheat, BLUE);
    cheat_send(&cheat, (Message){MESSAGE_TURN, PLAYER_GUEST, .turn.ticks = CHECK_TICKS});
    Message check = cheat_await(&cheat, MESSAGE_CHECK);
    check.player = PLAYER_GUEST;
    check.check.hash ^= 1ULL << 40;
    cheat_send(&cheat, check);
    cheat_await(&cheat, MESSAGE_GOODBYE);
    cheat_end(&cheat);
    Ran ran = job_finish(host, 1);
    assert_contains(ran.err, "mismatch of hashes");
    assert_string_equal(ran.out, "");
    const char *hash =
        hash_in(scratch_run(0, "fracas run mismatch-*/battle.yaml --seconds 1 --json").out);
    assert_contains(scratch_run(0, "grep '^60 ' mismatch-*/hashes.txt").out, hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        jobs_test(an_army_is_held_to_its_commitment_budget_ground_and_roster),
        jobs_test(the_host_shows_nothing_until_the_guest_has),
        jobs_test(a_command_for_the_others_unit_is_refused_and_does_nothing),
        jobs_test(a_fight_is_held_to_the_terms_and_the_protocol),
        jobs_test(garbage_an_oversized_message_and_a_flood_are_refused),
        jobs_test(silent_callers_and_a_flood_of_them_keep_no_guest_out),
        jobs_test(one_who_has_the_code_and_says_nothing_loses_the_place),
        jobs_test(another_protocol_or_build_is_named_and_names_stay_text),
        jobs_test(a_guest_checks_the_host_as_well),
        jobs_test(a_false_hash_stops_the_match_with_status_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
