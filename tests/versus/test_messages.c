// Messages to and from bytes, and the score.
#include "base/rng.h"
#include "tests/support/check.h"
#include "versus/online/message.h"

static Message passed(Message message) {
    Bytes bytes = message_write(&message);
    Message read;
    assert_null(message_read(bytes.items, (size_t)bytes.count, &read));
    // Less than all of it, or more, is refused.
    for (int size = 0; size < bytes.count; size++)
        assert_non_null(message_read(bytes.items, (size_t)size, &message));
    array_push(&bytes, 0);
    assert_non_null(message_read(bytes.items, (size_t)bytes.count, &message));
    array_free(&bytes);
    return read;
}

static Command command_passed(Command command) {
    return passed((Message){MESSAGE_TURN, .turn = {3, {command}, 1}}).turn.commands[0];
}

static void a_control_arrives_to_the_centimetre_with_every_button(void **state) {
    (void)state;
    Rng rng = rng_make(17, 0);
    for (int i = 0; i < 200; i++) {
        Intent sent = {.aiming = true, .manual = true, .swing = i % 7, .power = i % 5};
        bool *const buttons[] = {&sent.attack,   &sent.parry, &sent.dodge,
                                 &sent.headlong, &sent.stay,  &sent.jump};
        *buttons[i % COUNT_OF(buttons)] = true;
        sent.move = v3_from_yaw(rng_range(&rng, 0, 7));
        for (int k = 0; k < 3; k++) {
            sent.aim.raw[k] = rng_range(&rng, -500, 500);
            sent.aim_velocity.raw[k] = rng_range(&rng, -30, 30);
        }
        Command command = command_passed((Command){COMMAND_CONTROL, i * 100, .intent = sent});
        Intent got = command.intent;
        assert_int_equal(command.unit, i * 100);
        assert_at_most(v3_distance(got.move, sent.move), 0.001);
        assert_at_most(v3_distance(got.aim, sent.aim), 0.01);
        assert_at_most(v3_distance(got.aim_velocity, sent.aim_velocity), 0.01);
        assert_true(got.attack == sent.attack && got.parry == sent.parry &&
                    got.dodge == sent.dodge && got.headlong == sent.headlong &&
                    got.stay == sent.stay && got.jump == sent.jump && got.aiming && got.manual);
        assert_true(got.swing == sent.swing && got.power == sent.power);
    }
}

// A player's own slip must not get them refused.
static void wild_numbers_are_sent_as_tame_ones(void **state) {
    (void)state;
    Intent wild = {.move = v3(NAN, 9, 0), .aiming = true, .aim = v3(INFINITY, -1e30f, 0)};
    Intent got = command_passed((Command){COMMAND_CONTROL, .intent = wild}).intent;
    assert_true(got.move.x == 0 && got.move.y == 1 && got.aim.x == 1e4f && got.aim.y == -1e4f);
}

static void an_order_a_check_and_a_hello_arrive_whole(void **state) {
    (void)state;
    Command order = command_passed(
        (Command){COMMAND_ORDER, NO_OWNER, .order = {ORDER_MOVE_TO, {{-12.5f, 40.25f}}}});
    assert_true(order.unit == NO_OWNER && order.order.kind == ORDER_MOVE_TO);
    assert_true(order.order.move_to.x == -12.5f && order.order.move_to.y == 40.25f);
    Check check =
        passed((Message){MESSAGE_CHECK, .check = {2, UINT64_MAX - 1, {1, 0xfffe}, true, -1}}).check;
    assert_true(check.hash == UINT64_MAX - 1 && check.marks[1] == 0xfffe && check.winner == -1);
    Introduction sent = {{PROTOCOL_VERSION, "1.2", 3, 4, 5}, "Zoë\x1b", true, {[15] = 9}, 70000};
    Introduction got = passed((Message){MESSAGE_HELLO, .hello = sent}).hello;
    assert_true(got.build.source == 3 && got.build.data == 4 && got.build.rounding == 5);
    assert_true(got.ticket[15] == 9 && got.held == 70000);
    assert_string_equal(got.name, "Zoë?");
}

static void a_later_protocol_may_say_anything_after_its_version(void **state) {
    (void)state;
    static const uint8_t hello[] = {0, 2 * 7, 2 * 3, '2', '.', '0', 0xff, 0xff, 0xff};
    Message message;
    assert_null(message_read(hello, sizeof hello, &message));
    assert_int_equal(message.hello.build.protocol, 7);
    assert_string_equal(message.hello.build.version, "2.0");
}

static void a_match_ends_when_it_is_played_out_or_cannot_be_caught(void **state) {
    (void)state;
    static const struct {
        int rounds;
        const char *winners; // '-' for a draw
        int leader;
    } matches[] = {{1, "-", -1},  {3, "00", 0},   {3, "011", 1},  {3, "0--", 0},
                   {2, "01", -1}, {5, "1-1-", 1}, {4, "0101", -1}};
    for (int i = 0; i < COUNT_OF(matches); i++) {
        Score score = {0};
        for (const char *winner = matches[i].winners; *winner; winner++) {
            assert_false(score_is_final(score, matches[i].rounds));
            score = score_after(score, matches[i].rounds, *winner == '-' ? -1 : *winner - '0');
        }
        assert_true(score_is_final(score, matches[i].rounds));
        assert_int_equal(score_leader(score), matches[i].leader);
        score = score_after(score, matches[i].rounds, PLAYER_GUEST);
        assert_true(score.played == 1 && score.wins[0] == 0 && score.wins[1] == 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_control_arrives_to_the_centimetre_with_every_button),
        cmocka_unit_test(wild_numbers_are_sent_as_tame_ones),
        cmocka_unit_test(an_order_a_check_and_a_hello_arrive_whole),
        cmocka_unit_test(a_later_protocol_may_say_anything_after_its_version),
        cmocka_unit_test(a_match_ends_when_it_is_played_out_or_cannot_be_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
