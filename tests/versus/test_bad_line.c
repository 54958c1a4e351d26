// Matches in which both players possess a unit, over a network that does its worst.
#include "system/clock.h"
#include "tests/support/relay.h"
#include "tests/versus/bot.h"

#include <stdio.h>
#include <string.h>

enum { MOST_BYTES_A_SECOND = 5000 };

// What TCP and IPv6 add to each of 20 turns and 4 heartbeats a second, and to as many
// acknowledgements.
enum { HEADER_BYTES_A_SECOND = 2 * 24 * 72 };

static void write_battle(int units, double seconds) {
    scratch_write(
        "b.yaml",
        "{time_limit: %g, solver: %s, rules: {extends: classic, damage_scale: 0.1}, teams: ["
        "{units: [{unit: swordsman, at: [-%d, 0], count: %d, spacing: 0.9}]},"
        "{units: [{unit: clubman, at: [%d, 0], count: %d, spacing: 0.9}]}]}",
        seconds, units > 100 ? "crowd" : "ode", units > 100 ? 18 : 2, units / 2,
        units > 100 ? 18 : 2, units / 2);
}

static Job start_host(RelayOptions *options) {
    Job host = bot_start("host", (Bot){"b.yaml", .threads = 1, .save = "m.yaml"});
    options->host_port = (int)strtol(job_await(host, "Listening on port "), NULL, 10);
    return host;
}

static Job start_guest(const Relay *relay) {
    return bot_start("guest", (Bot){.port = relay_port(relay), .threads = 2});
}

static double number_in(const char *json, const char *key) {
    return json_number_value(json_object_get(scratch_json(json), key));
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

// Both end with the hash of the saved fight. It returns what the host printed.
static const char *finish(Job host, Job guest) {
    const char *hash = hash_in(job_finish(guest, 0).out), *out = job_finish(host, 0).out;
    assert_string_equal(hash_in(out), hash);
    assert_string_equal(hash_in(scratch_run(0, "fracas run m.yaml --json").out), hash);
    return out;
}

static void a_guest_is_killed_rejoins_and_finishes_through_delay_stalls_and_splits(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 3); seed++) {
        write_battle(6, check_cases(5, 12));
        RelayOptions options = {.delay = 0.15,
                                .jitter = 0.05,
                                .stall_every = 4,
                                .stall_seconds = 1,
                                .split = seed == 1 ? 1 : 9,
                                .seed = (uint64_t)seed};
        Job host = start_host(&options);
        Relay *relay = relay_start(options);
        Job guest = start_guest(relay);
        job_await(guest, "Tick 120");
        job_kill(guest);
        guest = start_guest(relay);
        assert_at_least(strtol(job_await(guest, "Catching up "), NULL, 10), 100);
        const char *out = finish(host, guest), *saved = scratch_read("m.yaml");
        assert_at_least(number_in(out, "delay"), 0.15 * 60);
        assert_at_least(count_of(saved, "unit: 0\n") + count_of(saved, "unit: 0,"), 20);
        assert_at_least(count_of(saved, "unit: 3\n") + count_of(saved, "unit: 3,"), 20);
        assert_at_least(count_of(saved, "order: hold"), 2);
        relay_stop(relay);
    }
}

// The guest calls again, and each sends what the other has missed.
static void a_cut_an_altered_and_a_replayed_message_cost_only_a_moment(void **state) {
    (void)state;
    const RelayOptions harms[] = {
        {.delay = 0.03},
        {.harm = RELAY_FLIP, .harm_way = RELAY_TO_HOST, .harm_offset = 1200},
        {.harm = RELAY_REPEAT, .harm_way = RELAY_TO_GUEST, .harm_offset = 2000, .harm_size = 60},
        // This one falls within the handshake.
        {.harm = RELAY_FLIP, .harm_way = RELAY_TO_GUEST, .harm_offset = 400},
    };
    for (int i = 0; i < COUNT_OF(harms); i++) {
        write_battle(2, 2.5);
        RelayOptions options = harms[i];
        Job host = start_host(&options);
        Relay *relay = relay_start(options);
        Job guest = start_guest(relay);
        if (!options.harm) {
            job_await(guest, "Tick 60");
            relay_cut(relay);
        }
        finish(host, guest);
        assert_int_equal(relay_connections(relay), 2);
        relay_stop(relay);
    }
}

static void traffic_is_small_for_ten_units_and_for_five_thousand(void **state) {
    (void)state;
    const int sizes[] = {10, check_cases(400, 5000)};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        write_battle(sizes[i], check_cases(2, 4));
        RelayOptions options = {0};
        Job host = start_host(&options);
        Relay *relay = relay_start(options);
        Job guest = start_guest(relay);
        job_await(host, "Catching up");
        job_await(guest, "Catching up");
        double start = clock_seconds();
        const char *out = finish(host, guest);
        // Heartbeats go by the clock, so a fight that runs slowly is spread over more time.
        double seconds = number_in(out, "seconds"), wall = clock_seconds() - start;
        double most = fmax(number_in(out, "sent"), number_in(out, "received"));
        print_message("%d units: %.0f B for each second of the battle, in %.1f s\n", sizes[i],
                      most / seconds, wall);
        assert_between(most, 20 * 19 * seconds,
                       (MOST_BYTES_A_SECOND - HEADER_BYTES_A_SECOND) * seconds + 100 * wall);
        assert_at_least(relay_bytes(relay, RELAY_TO_GUEST), number_in(out, "sent"));
        relay_stop(relay);
    }
}

int main(int argc, char **argv) {
    (void)argc;
    bot_serve(argv);
    const struct CMUnitTest tests[] = {
        jobs_test(a_guest_is_killed_rejoins_and_finishes_through_delay_stalls_and_splits),
        jobs_test(a_cut_an_altered_and_a_replayed_message_cost_only_a_moment),
        jobs_test(traffic_is_small_for_ten_units_and_for_five_thousand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
