// A round between two players: what it forbids and offers, and how it goes online, against a
// session on 127.0.0.1 that the test steps.
#include "system/clock.h"
#include "tests/app/umpire.h"

// With no damage there is no stalemate.
static const char ENDLESS[] =
    "time_limit: 600\nrules: {damage_scale: 0}\nteams:\n"
    "  - units:\n"
    "    - {at: [-6, -2], order: idle, unit: {extends: swordsman, abilities:\n"
    "        [{effect: knock_back, speed: 2, target: enemy, range: 40, cooldown: 30}]}}\n"
    "    - {unit: clubman, at: [-8, 2], order: idle}\n"
    "  - units: [{unit: swordsman, at: [6, 2], order: idle}]\n";
static const char ROUT[] = "teams: [{units: [{unit: swordsman, at: [-2, 0], count: 3}]},\n"
                           "        {units: [{unit: clubman, at: [2, 0]}]}]\n";
static const char BRAWL[] = "time_limit: 3\n"
                            "teams: [{units: [{unit: clubman, at: [-2, 0], count: 3}]},\n"
                            "        {units: [{unit: clubman, at: [2, 0], count: 3}]}]\n";
static const char CODE[] = "7G2M-XQ4T-9BVH-K3ZD-W8RN";
static const Customs FREE_HANDS = {.rounds = 3, .orders = true, .possession = true};

static void assert_absent(const Desk *desk, const char *const *widgets) {
    for (; *widgets; widgets++)
        if (ringside_has(desk, *widgets)) fail_msg("%s is on the screen", *widgets);
}

static const char *const MEDDLING[] = {"Grab",       "Shove",    "Smite",       "Spawn", "Again",
                                       "Same again", "What if…", "Back to now", NULL};

static void strict_customs_leave_only_looking_and_leaving(void **state) {
    Desk *desk = *state;
    Umpire *umpire = umpire_appoint(desk, ENDLESS, (Customs){.rounds = 1});
    Watch *watch = umpire_start(desk, umpire);
    const Match *match = watch->show.match;
    watch_choose(watch, 0);
    ringside_wait(desk, 5);
    desk_do(desk, "key 2 3 4 5 6 7 t r n m Return BackSpace");
    assert_true(watch->tool == HAND_LOOK && !watch->seat.possessing && !watch->studio);
    assert_true(watch->show.match == match && !watch->show.past && desk_tick(desk) >= 5);
    assert_absent(desk, MEDDLING);
    assert_absent(desk, (const char *[]){"Order", "Take over", "Timeline", "Go back", NULL});
    assert_true(ringside_has(desk, "Follow") && ringside_has(desk, "Pause"));
    desk_do(desk, "key F1");
    assert_true(ringside_has(desk, "Key for pause"));
    assert_absent(desk, (const char *[]){"Key for tool_smite", "Key for possess", NULL});
    desk_do(desk, "key Escape");
    desk_drop(desk, desk_write(desk, "other.yaml", ROUT));
    assert_contains(desk->app->notices.remark, "Leave the match");

    desk_do(desk, "key Tab");
    desk_press(desk, "Fight on");
    desk->app->quitting = true;
    assert_true(app_frame(desk->app));
    desk_press(desk, "Fight on");
    assert_true(desk_shows(desk, "watch") && !umpire->leavings);
    desk_do(desk, "key Escape Escape");
    desk_press(desk, "Leave the battle");
    desk_press(desk, "Leave");
    assert_true(umpire->leavings == 1 && !umpire->verdicts);
}

static void the_verdict_keeps_the_score_and_the_past(void **state) {
    Desk *desk = *state;
    Umpire *umpire = umpire_appoint(desk, ROUT, FREE_HANDS);
    umpire->contest.score = (Score){.wins = {0, 1}, .played = 1};
    Watch *watch = umpire_start(desk, umpire);
    watch->speed = SPEED_COUNT - 1;
    umpire_await_verdict(desk, watch);
    umpire_picture(desk, "verdict");
    assert_true(ringside_has(desk, "All square after round 2 of 3"));
    assert_absent(desk, MEDDLING);
    uint64_t hash = match_report(watch->show.match).hash;
    desk_do(desk, "key Escape space");
    ringside_slide(desk, "Timeline", 0.1f);
    assert_true(watch->show.past && watch->show.moment.to->result.reason == REASON_NONE);
    watch_choose(watch, 0);
    desk_do(desk, "key t 6 8");
    assert_true(watch->show.past && !watch->seat.possessing && watch->tool == HAND_LOOK);
    assert_absent(desk, MEDDLING);
    desk_do(desk, "key m");
    assert_true(ringside_has(desk, "Save clip"));
    desk_press(desk, "Result");
    assert_true(match_report(watch->show.match).hash == hash);
    desk_do(desk, "key Tab");
    desk_press(desk, "Fight on");
    desk_press(desk, "Leave");
    desk_press(desk, "Fight on");
    desk_do(desk, "key Escape Return");
    assert_true(watch->show.verdict_open && !umpire->leavings && !umpire->goings_on);
    desk_press(desk, "Save replay");
    assert_non_null(desk_only_file(desk, desk->app->folders.replays));
    desk_press(desk, "Next round");
    assert_true(umpire->verdicts == 1 && umpire->winner == 0 && umpire->goings_on == 1);

    umpire->contest.score = (Score){.wins = {1, 1}, .played = 2};
    umpire->contest.names[0] = "%s%n WWWWWWWWWWéééééééééééééééééééééééé";
    watch = umpire_start(desk, umpire);
    watch->speed = SPEED_COUNT - 1;
    umpire_await_verdict(desk, watch);
    umpire_picture(desk, "final");
    Ui *ui = &desk->app->ui;
    const char *name = watch_side_name(watch, ui, 0);
    assert_true(!strncmp(name, "%s%n W", 6) && strstr(name, "…"));
    assert_true(ringside_has(desk, ui_format(ui, "%s has won the match", name)));
    assert_true(ringside_has(desk, "Rematch"));
    desk_press(desk, "Leave");
    assert_true(umpire->verdicts == 2 && umpire->leavings == 1);
}

// A player's end of the line. It has a battle if the test, and not the window, fights for them.
typedef struct Party {
    Session *session;
    Lockstep *lockstep;
    Battle *battle;
} Party;

static Party parties[PLAYERS];

static SessionOptions options_of(Desk *desk, const char *name, int port) {
    return (SessionOptions){.address = {"127.0.0.1", port},
                            .code = CODE,
                            .name = name,
                            .catalog = desk->app->content.catalog,
                            .evidence = desk_path(desk, name)};
}

static void call_the_host(Desk *desk) {
    Errors errors = {0};
    int port = session_status(parties[PLAYER_HOST].session).port;
    Session *guest = parties[PLAYER_GUEST].session =
        session_join(options_of(desk, "Bo", port), &errors);
    assert_non_null(guest);
    desk_await(desk, session_terms(guest));
}

static void await_fight(Desk *desk, int player) {
    desk_await(desk, (parties[player].lockstep = session_fight(parties[player].session, 0)));
}

static Umpire *meet(Desk *desk, const char *battle) {
    Umpire *umpire = umpire_appoint(desk, battle, FREE_HANDS);
    Errors errors = {0};
    parties[PLAYER_HOST].session = session_host(umpire->terms, options_of(desk, "Ada", 0), &errors);
    umpire->terms = NULL;
    assert_non_null(parties[PLAYER_HOST].session);
    call_the_host(desk);
    for (int player = 0; player < PLAYERS; player++) {
        Session *session = parties[player].session;
        assert_true(
            session_ready(session, army_suggested(session_terms(session), player), &errors));
    }
    for (int player = 0; player < PLAYERS; player++)
        await_fight(desk, player);
    return umpire;
}

static Party *fight_for(int player) {
    parties[player].battle =
        battle_create(lockstep_def(parties[player].lockstep), (BattleOptions){0});
    return &parties[player];
}

static Watch *watch_for(Desk *desk, Umpire *umpire, int player) {
    Contest *contest = &umpire->contest;
    contest->session = parties[player].session;
    contest->lockstep = parties[player].lockstep;
    contest->terms = session_terms(contest->session);
    watch_contest(desk->app, lockstep_def(contest->lockstep), contest);
    return desk_watch(desk);
}

// Fights all the ticks that it can, up to the verdict, and returns the last.
static int keep_up(Party *party) {
    while (battle_result(party->battle)->reason == REASON_NONE &&
           lockstep_step(party->lockstep, party->battle, 0.02) == STEP_TAKEN &&
           battle_field(party->battle)->tick % 10)
        continue;
    return battle_field(party->battle)->tick;
}

#define await_with(desk, party, condition) desk_await(desk, (keep_up(party), (condition)))

static void hang_up(int player) {
    if (parties[player].battle) battle_destroy(parties[player].battle);
    if (parties[player].session) session_destroy(parties[player].session);
    parties[player] = (Party){0};
}

static int tear_down(void **state) {
    umpire_clear_the_screen(*state);
    hang_up(PLAYER_GUEST);
    hang_up(PLAYER_HOST);
    return umpire_tear_down(state);
}

static bool has_heard(const Party *party, bool (*test)(const CueDef *cue)) {
    int count;
    const CueDef *cues = battle_commands(party->battle, &count);
    while (count && !test(&cues[count - 1]))
        count--;
    return count;
}

static bool backs_the_hero_away(const CueDef *cue) {
    return cue->has_control && cue->unit == 0 && cue->control.move.x < -0.9f;
}

static bool is_hold(const CueDef *cue) {
    return cue->has_order && cue->order.kind == ORDER_HOLD;
}

static void the_host_steers_and_waits_and_is_never_the_one_to_pause(void **state) {
    Desk *desk = *state;
    Umpire *umpire = meet(desk, ENDLESS);
    Watch *watch = watch_for(desk, umpire, PLAYER_HOST);
    Party *guest = fight_for(PLAYER_GUEST);
    desk_await(desk, ringside_has(desk, "Waiting for Bo"));
    assert_contains(desk->app->notices.remark, "Bo has joined");
    umpire_picture(desk, "waiting");
    await_with(desk, guest, !ringside_has(desk, "Waiting for Bo") && desk_tick(desk) > 0);
    // Half a second goes by without a frame, and then one frame makes it up.
    for (int until = keep_up(guest) + 30; keep_up(guest) < until;)
        continue;
    int fought = lockstep_pace(parties[PLAYER_HOST].lockstep).tick;
    app_frame(desk->app);
    assert_at_least(desk_tick(desk), fought - 3);

    desk_do(desk, "key space minus r");
    assert_true(!watch->show.paused && watch->speed == SPEED_NORMAL && !watch->show.past);
    assert_absent(desk, (const char *[]){"Pause", "2×", "Timeline", NULL});
    watch_choose(watch, 2);
    assert_false(watch_can_possess(watch, &watch->seat));
    assert_int_equal(watch_ordered_unit(watch), NO_OWNER);
    watch_choose(watch, 0);
    desk_press(desk, "Take over");
    desk_do(desk, "key 8 keydown s");
    await_with(desk, guest, has_heard(guest, backs_the_hero_away) && has_heard(guest, is_hold));
    desk_do(desk, "keyup s");
    const int seat = watch->seat.device;
    assert_int_equal(match_report(watch->show.match).gauges[seat].count, 1);
    desk_do(desk, "key 1");
    await_with(desk, guest, match_report(watch->show.match).gauges[seat].powers[0].rest > 0);

    desk_do(desk, "key F1");
    int opened = keep_up(guest);
    desk_await(desk, keep_up(guest) > opened + 90); // more than the screen's queue holds
    desk_do(desk, "key Escape");
    hang_up(PLAYER_GUEST);
    desk_await(desk, ringside_has(desk, "Bo has left"));
    umpire_picture(desk, "dropped");
    assert_false(umpire->leavings);
}

static void a_guest_catches_up_without_frames_and_has_the_whole_fight(void **state) {
    Desk *desk = *state;
    Umpire *umpire = meet(desk, BRAWL);
    Party *host = fight_for(PLAYER_HOST), *earlier = fight_for(PLAYER_GUEST);
    const TeamResult *struck = &battle_result(host->battle)->teams[0];
    while (keep_up(host) < 80 || struck->damage_dealt == 0)
        keep_up(earlier);
    assert_int_equal(battle_result(host->battle)->reason, REASON_NONE);
    int left_at = battle_field(host->battle)->tick;
    hang_up(PLAYER_GUEST);
    desk_await(desk, !session_status(host->session).connected);
    call_the_host(desk);
    await_fight(desk, PLAYER_GUEST);
    Watch *watch = watch_for(desk, umpire, PLAYER_GUEST);
    desk_await(desk, ringside_has(desk, "Catching up with the fight"));
    Lockstep *lockstep = parties[PLAYER_GUEST].lockstep;
    desk_await(desk, watch->show.catching_up || !lockstep_pace(lockstep).backlog);
    while (lockstep_pace(lockstep).backlog)
        clock_sleep(0.01);
    desk_await(desk, !watch->show.catching_up && desk_tick(desk) >= left_at - 1);
    assert_true(watch->show.chronicle.hits.count &&
                watch->show.chronicle.hits.items[0].tick <= left_at);
    await_with(desk, host, watch->show.concluded);
    umpire_await_verdict(desk, watch);
    await_with(desk, host, battle_result(host->battle)->reason != REASON_NONE);
    assert_true(match_report(watch->show.match).hash == battle_hash(host->battle));
    desk_press(desk, "Save battle");
    umpire_assert_saved_hash(desk, watch);
    Replay *replay = match_replay(watch->show.match);
    assert_between(replay_seek(replay, 40 * TICK_SECONDS).to->tick, 39, 43);
    assert_true(umpire->verdicts == 1 && ringside_has(desk, "Next round"));
    hang_up(PLAYER_HOST);
    desk_await(desk, !ringside_has(desk, "Next round"));
    assert_true(desk_shows(desk, "watch"));
    desk_press(desk, "Close");
    assert_true(ringside_has(desk, ui_format(&desk->app->ui, "%s is no longer here",
                                             watch->bout.status.names[PLAYER_HOST])));
    desk_do(desk, "key Tab");
    assert_int_equal(umpire->leavings, 1);
}

static void assert_told_and_leaves(Desk *desk, const Umpire *umpire, const char *words) {
    SessionStatus status = session_status(umpire->contest.session);
    assert_contains(status.why, words);
    desk_press(desk, "Save battle");
    assert_true(ringside_has(desk, status.why));
    assert_non_null(desk_only_file(desk, desk->app->folders.battles));
    umpire_picture(desk, words);
    desk_press(desk, "Leave");
    assert_true(umpire->leavings == 1 && !umpire->verdicts);
}

static void a_guest_is_told_that_the_host_has_gone(void **state) {
    Desk *desk = *state;
    Umpire *umpire = meet(desk, ENDLESS);
    watch_for(desk, umpire, PLAYER_GUEST);
    Party *host = fight_for(PLAYER_HOST);
    await_with(desk, host, desk_tick(desk) > 5);
    desk_do(desk, "key F1");
    hang_up(PLAYER_HOST);
    desk_await(desk, desk_shows(desk, "farewell"));
    assert_told_and_leaves(desk, umpire, "has left");
}

static void a_mismatch_stops_the_round(void **state) {
    Desk *desk = *state;
    Umpire *umpire = meet(desk, ENDLESS);
    watch_for(desk, umpire, PLAYER_HOST);
    Party *guest = fight_for(PLAYER_GUEST);
    battle_tamper(guest->battle)->units.items[0].kills++;
    await_with(desk, guest, desk_shows(desk, "farewell"));
    assert_told_and_leaves(desk, umpire, "mismatch");
}

#define ONLINE_TEST(test) cmocka_unit_test_setup_teardown(test, desk_set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        UMPIRE_TEST(strict_customs_leave_only_looking_and_leaving),
        UMPIRE_TEST(the_verdict_keeps_the_score_and_the_past),
        ONLINE_TEST(the_host_steers_and_waits_and_is_never_the_one_to_pause),
        ONLINE_TEST(a_guest_catches_up_without_frames_and_has_the_whole_fight),
        ONLINE_TEST(a_guest_is_told_that_the_host_has_gone),
        ONLINE_TEST(a_mismatch_stops_the_round),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}
