// Changing a battle in the window: from its past, with the hand, and by fighting it again.
#include "tests/app/ringside.h"

static const char BRAWL[] = "time_limit: 5\n"
                            "teams: [{units: [{unit: swordsman, at: [-2, 0], count: 2}]},\n"
                            "        {units: [{unit: clubman, at: [2, 0], count: 2}]}]\n";

static const char PARADE[] = "things: [{kind: crate, at: [0, -2]}]\n"
                             "teams: [{units: [{unit: swordsman, at: [-4, 0], order: idle}]},\n"
                             "        {units: [{unit: clubman, at: [4, 0], order: idle},\n"
                             "                 {unit: clubman, at: [4, 5], order: idle}]}]\n";

static void assert_saved_fight_gives(Desk *desk, uint64_t hash) {
    desk_press(desk, "Save fight");
    desk_assert_saved_hash(desk, "--strict", hash);
}

static void the_old_future_stays_until_something_is_changed(void **state) {
    Desk *desk = *state;
    Watch *watch = ringside_start(desk, BRAWL);
    uint64_t first = ringside_finish(desk);
    desk_press(desk, "What if…");
    assert_non_null(watch->show.past);
    assert_true(watch->show.paused && ringside_has(desk, "Back to now"));
    desk_do(desk, "key space");
    desk_await(desk, !watch->show.past);
    assert_int_equal(match_report(watch->show.match).hash, first);
    assert_false(watch->show.meddled);

    // Fought on from the past with no command at all, it ends as it did.
    ringside_slide(desk, "Timeline", 0.2f);
    assert_true(watch_intervene(watch, desk->app));
    assert_false(watch->show.concluded);
    assert_int_equal(ringside_finish(desk), first);

    // A click beside the result is no use of the hand.
    desk_press(desk, "What if…");
    desk_press(desk, "Smite");
    desk_press(desk, "Result");
    desk_do(desk, "mousemove 312 110 click 1 key Escape 1");
    assert_non_null(watch->show.past);
    desk_press(desk, "Back to now");
    assert_null(watch->show.past);
    desk_press(desk, "Go back");
    ringside_slide(desk, "Timeline", 0.2f);
    int tick = desk_tick(desk);
    ringside_freeze(desk);
    desk_press(desk, "Spawn");
    desk_press(desk, "For Blue");
    desk_press(desk, "Drop giant");
    ringside_point(desk, v3(1, -2, 0), "click 1");
    desk_await(desk, watch->show.moment.to->units.count == 5);
    assert_in_range(desk_tick(desk), tick, tick + 4);
    assert_string_equal(watch_kind(watch, 4)->id, "giant");
    assert_true(watch->show.meddled && watch->show.paused && !watch->show.concluded);
    uint64_t changed = ringside_finish(desk);
    assert_int_not_equal(changed, first);
    assert_saved_fight_gives(desk, changed);

    Errors errors = {0};
    desk_press(desk, "Save replay");
    Replay *replay = replay_load(desk_only_file(desk, desk->app->folders.replays), &errors);
    assert_non_null(replay);
    assert_int_equal(replay_seek(replay, 4).to->units.count, 5);
    replay_destroy(replay);
}

static void a_unit_is_taken_over_in_the_past_of_a_fight_that_it_was_steered_in(void **state) {
    Desk *desk = *state;
    Watch *watch = ringside_start(desk, BRAWL);
    desk_do(desk, "key t keydown s");
    int first = watch->seat.chosen, count;
    ringside_wait(desk, 150);
    desk_do(desk, "keyup s key t space");
    ringside_slide(desk, "Timeline", 0.6f);
    int tick = desk_tick(desk);
    watch_choose(watch, (first + 2) % 4);
    desk_press(desk, "Take over");
    assert_true(watch->seat.possessing && !watch->show.past);
    desk_await(desk, !watch_is_branching(watch));
    ringside_wait(desk, 20);
    const CueDef *cue = ringside_commands(desk, &count);
    while (cue_tick(cue) <= tick)
        cue++;
    assert_true(cue[0].hands_back && cue[0].unit == first);
    assert_true(cue[1].has_control && cue[1].unit == (first + 2) % 4);
    assert_saved_fight_gives(desk, ringside_finish(desk));
}

static void the_hand_lifts_flings_shoves_smites_and_orders(void **state) {
    Desk *desk = *state;
    Watch *watch = ringside_start(desk, arena_printf(&desk->arena, "time_limit: 60\n%s", PARADE));
    ringside_freeze(desk);
    desk_press(desk, "Grab");
    ringside_point(desk, moment_pose(watch->show.moment, 0, watch_kind(watch, 0)->head).position,
                   "mousedown 1");
    assert_true(watch->show.grip.on);
    assert_int_equal(watch->show.grip.cue.grab.part, watch_kind(watch, 0)->head);
    float depth = watch->show.grip.depth, distance = watch->seat.rig.goal.distance;
    ringside_point(desk, v3(-3, 0, 4), "click 4");
    assert_true(watch->show.grip.depth > depth && watch->seat.rig.goal.distance == distance);
    desk_await(desk, watch_torso(watch, 0).z > 2.5f);
    desk_do(desk, "mouseup 1");
    desk_await(desk, watch_torso(watch, 0).z < 1);

    int crate = watch->show.moment.to->things.count - 1;
    ringside_point(desk, watch->show.moment.to->things.items[crate].pose.position, "mousedown 1");
    ringside_point(desk, v3(0, -2, 3), "");
    desk_await(desk, watch->show.moment.to->things.items[crate].pose.position.z > 2);
    desk_do(desk, "mouseup 1 key 3");

    Vec3 stood = watch_torso(watch, 1);
    ringside_point(desk, stood, "mousedown 1");
    ringside_point(desk, v3(2, -2, 0), "mouseup 1");
    desk_await(desk, watch_torso(watch, 1).x < stood.x - 0.7f);

    desk_press(desk, "Order");
    ringside_point(desk, watch_torso(watch, 2), "click 1");
    assert_int_equal(watch->seat.chosen, 2);
    ringside_point(desk, v3(1, 3, 0), "click 1");
    desk_await(desk, watch_torso(watch, 2).x < 2);
    desk_press(desk, "For Blue");
    desk_press(desk, "Hold");
    ringside_wait(desk, 30);
    int count;
    const CueDef *last = ringside_commands(desk, &count);
    last += count - 1;
    assert_true(last->has_order && last->order.kind == ORDER_HOLD && !strcmp(last->team, "Blue"));

    desk_do(desk, "key 5");
    desk_press(desk, "Five");
    desk_press(desk, "Drop giant");
    desk_press(desk, "One");
    assert_int_equal(watch->squad, 1);
    desk_press(desk, "Smite");
    while (!watch->show.concluded) {
        if (watch->show.moment.to->units.items[0].alive)
            ringside_point(desk, watch_torso(watch, 0), "click 1");
        ringside_wait(desk, 20);
    }
    assert_int_equal(watch->show.chronicle.result.winner, 1);
    assert_saved_fight_gives(desk, ringside_finish(desk));
}

static void again_rolls_a_seed_and_same_again_keeps_it(void **state) {
    Desk *desk = *state;
    Watch *watch = ringside_start(desk, BRAWL);
    int seed = watch->show.def->seed;
    desk_do(desk, "key 4 f");
    assert_true(watch->show.following);
    desk_press(desk, "Same again");
    assert_int_equal(watch->show.def->seed, seed);
    assert_int_equal(watch->tool, HAND_LOOK);
    assert_int_equal(watch->camera, CAMERA_DIRECTOR); // and not left where the followed unit was
    desk_press(desk, "Again");
    assert_int_not_equal(watch->show.def->seed, seed);
    seed = watch->show.def->seed;
    desk_await(desk, desk_tick(desk) >= 0);
    uint64_t hash = ringside_finish(desk);
    assert_saved_fight_gives(desk, hash);
    desk_do(desk, "key BackSpace");
    desk_await(desk, desk_tick(desk) >= 0);
    assert_int_equal(ringside_finish(desk), hash);
    desk_press(desk, "Again");
    assert_int_not_equal(watch->show.def->seed, seed);
}

static void escape_pauses_the_battle_and_never_throws_it_away(void **state) {
    Desk *desk = *state;
    Watch *watch = ringside_start(desk, PARADE);
    desk_do(desk, "key 2 m Escape Escape");
    assert_true(desk_shows(desk, "watch") && watch->tool == HAND_LOOK && !watch->studio);
    desk_do(desk, "key Escape");
    assert_true(desk_shows(desk, "menu"));
    int tick = watch->show.moment.to->tick;
    desk_do(desk, "sleep 0.2");
    assert_int_equal(watch->show.moment.to->tick, tick);
    desk_do(desk, "key Escape");
    assert_ptr_equal(desk_watch(desk), watch);
    ringside_wait(desk, 2);
    desk_do(desk, "key Escape");
    desk_press(desk, "Leave the battle");
    assert_true(desk_shows(desk, "place"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_old_future_stays_until_something_is_changed),
        DESK_TEST(a_unit_is_taken_over_in_the_past_of_a_fight_that_it_was_steered_in),
        DESK_TEST(the_hand_lifts_flings_shoves_smites_and_orders),
        DESK_TEST(again_rolls_a_seed_and_same_again_keeps_it),
        DESK_TEST(escape_pauses_the_battle_and_never_throws_it_away),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}
