// The level maker, in the game's window.
#include "base/files.h"
#include "base/words.h"
#include "tests/app/author.h"

// The script settles it in a moment, whoever the player brings.
static const char WALKOVER[] =
    "{name: Walkover, map: arena, things: [{thing: keg, at: [0, 5]}, {thing: keg, at: [0, -5]}],\n"
    " script: [{time: 1.5, team: 1, kill: true}],\n"
    " teams: [{units: [{unit: swordsman, at: [-5, 0], order: idle}]},\n"
    "         {units: [{unit: clubman, at: [5, -2], order: idle},\n"
    "                  {unit: archer, at: [5, 2], order: idle}]}]}\n";

#define SAVED OWN_CAMPAIGNS "/my_campaign.yaml"

static LevelMaker *open_walkover(Desk *desk) {
    desk_launch(desk, 0, 0);
    desk->app->settings.quality = PRESET_LOW;
    desk_drop(desk, desk_write(desk, "walkover.yaml", WALKOVER));
    author_press(desk, "Level maker");
    return author_maker(desk);
}

static void goals_and_cues_are_picked_on_the_battlefield(void **state) {
    Desk *desk = *state;
    LevelMaker *maker = open_walkover(desk);
    author_press(desk, "Goals");
    author_press(desk, "Team 1 Kill one");
    author_click(desk, 5, -2, 1);
    author_press(desk, "Team 2 Hold");
    author_click(desk, -2, 3, 0);
    author_type(desk, "Team 2 name", "Them: 100%");
    author_press(desk, "Cues");
    author_press(desk, "Start or break");
    author_press(desk, "Cue thing");
    author_click(desk, 0, -5, 0.5f);
    author_press(desk, "When Place");
    author_click(desk, 2, 0, 0);
    author_press(desk, "Give an order");
    author_press(desk, "Ordered unit");
    author_click(desk, 5, 2, 1);
    author_press(desk, "When Cue");

    const BattleDef *battle = &maker->page->sheet.battle;
    assert_int_equal(battle->teams.items[0].objective.unit, 0); // and not the dearer archer
    assert_near(battle->teams.items[1].objective.at.x, -2, 0.3);
    assert_near(battle->teams.items[1].objective.at.y, 3, 0.3);
    const CueDef *cues = battle->script.items;
    assert_int_equal(battle->script.count, 3);
    assert_string_equal(cues[0].team, "Them: 100%");
    assert_string_equal(cues[1].smash, thing_name(&battle->things.items[1]));
    assert_string_not_equal(cues[1].smash, thing_name(&battle->things.items[0]));
    assert_near(cues[1].when.enters.at.x, 2, 0.3);
    assert_true(cues[2].has_unit && cues[2].unit == 1);
    assert_int_equal(cues_awaited(battle, &cues[2]), 1);
    author_press(desk, "Mark 2");
    assert_int_equal(maker->cue, 1);

    // The full fields may pass through what does not load, and that is never saved.
    const char *sound = author_text(desk);
    author_press(desk, "All fields");
    author_press(desk, "cue.time given");
    assert_contains(maker->fault, "cannot share a cue with time");
    desk_do(desk, "key ctrl+s");
    assert_false(file_exists(desk_path(desk, SAVED)));
    assert_string_equal(author_text(desk), sound);
    author_press(desk, "cue.when given");
    assert_string_equal(maker->fault, "");
    assert_int_equal(cues_wait(&maker->sheet.battle.script.items[1]), WAIT_TIME);

    // With the clubman gone, the order follows the archer to its new number.
    author_press(desk, "Level");
    author_press(desk, "Armies and map");
    author_press(desk, "Erase");
    desk_click(desk, 1, 5, -2);
    author_press(desk, "Back");
    battle = &maker->page->sheet.battle;
    assert_int_equal(battle->teams.items[1].units.count, 1);
    assert_int_equal(battle->script.items[2].unit, 0);
    assert_int_equal(maker->page->sheet.level.solution.count, 1);
    assert_string_equal(desk_errors(desk), "");
}

static void only_an_unaided_win_is_a_proof_and_its_seed_is_kept(void **state) {
    Desk *desk = *state;
    LevelMaker *maker = open_walkover(desk);
    author_press(desk, "Prove it");
    desk_do(desk, "key Return space");
    desk_await(desk, desk_tick(desk) >= 0);
    Watch *watch = desk_watch(desk);
    watch_choose(watch, 0);
    desk_press(desk, "Take over");
    desk_await(desk, desk_tick(desk) > 20);
    desk_do(desk, "key t");
    assert_contains(author_see_win(desk)->note, "took over");
    assert_int_equal(page_proof(maker->page), PROOF_NONE);

    watch->speed = SPEED_NORMAL;
    author_press(desk, "Same again");
    watch->show.meddled = true;
    assert_contains(author_see_win(desk)->note, "god powers");
    assert_int_equal(page_proof(maker->page), PROOF_NONE);

    author_press(desk, "Again");
    assert_int_equal(author_see_win(desk)->stars, 3);
    int seed = watch->show.def->seed;
    const char *hash = arena_printf(&desk->arena, "%016llx",
                                    (unsigned long long)match_report(watch->show.match).hash);
    author_press(desk, "Level maker");
    assert_int_equal(author_proof(desk), PROOF_GOOD);
    assert_int_not_equal(seed, 1);
    assert_int_equal(maker->sheet.battle.seed, seed);

    author_type(desk, "Level hint", "Wait.");
    assert_int_equal(author_proof(desk), PROOF_GOOD);
    author_press(desk, "Keep my army as allies");
    assert_int_equal(author_proof(desk), PROOF_NONE);
    desk_do(desk, "key ctrl+z");
    assert_int_equal(author_proof(desk), PROOF_GOOD);
    author_press(desk, "Duplicate");
    author_type(desk, "Budget", "1");
    author_press(desk, "Earlier");
    author_press(desk, "Play it");
    assert_contains(author_run(desk, "run --mods --level my_campaign/walkover --json"), hash);
    author_press(desk, "Play");
    assert_string_equal(desk_place(desk)->level.battle->name, "Walkover");
    assert_string_equal(desk_errors(desk), "");
}

static void unsaved_work_comes_back_and_a_saved_campaign_takes_more_levels(void **state) {
    Desk *desk = *state;
    open_walkover(desk);
    author_press(desk, "Export");
    assert_contains(desk_errors(desk), "Prove one first");
    Vec2 notice = glms_vec2_scale(rect_center(desk->app->notices.errors_box),
                                  (float)desk->app->window.width / desk->app->ui.screen.w);
    desk_do(desk, "mousemove %.0f %.0f click 1", notice.x, notice.y);
    author_press(desk, "New level");
    desk_click(desk, 1, 4, 0);
    desk_quit(desk); // with the placing screen still on top

    desk_launch(desk, 0, 0);
    author_press(desk, "Carry on");
    const Book *book = &author_maker(desk)->book;
    assert_int_equal(book->contents.pages.count, 2);
    assert_true(level_has_enemy(&book_page(book, 1)->sheet.battle));
    author_press(desk, "Done");
    author_press(desk, "Keep");
    author_press(desk, "Campaign");
    assert_string_equal(desk_errors(desk), "");
    author_press(desk, "Close");
    author_press(desk, "Level maker");
    author_press(desk, "Add to My campaign");
    assert_int_equal(author_maker(desk)->book.contents.pages.count, 3);
    assert_int_equal(author_maker(desk)->chosen, 2);
    author_press(desk, "Delete campaign");
    author_press(desk, "Delete");
    assert_false(file_exists(desk_path(desk, SAVED)));

    static const char typed[] = "# Mine\nlevels: [{id: a, battle: demo}]\n";
    desk_drop(desk, desk_write(desk, OWN_CAMPAIGNS "/typed.yaml", typed));
    assert_int_equal(author_proof(desk), PROOF_GOOD);
    assert_string_equal(
        desk_read(desk, desk_only_file(desk, desk_path(desk, "data/fracas/originals"))), typed);
}

static bool is_said(const Desk *desk, const char *words) {
    return strstr(desk->app->notices.remark, words) != NULL;
}

static void a_budget_is_judged_once_it_is_typed_and_a_copy_saves_at_once(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(
        desk,
        desk_write(
            desk, "theirs.yaml",
            "name: The Turnip War\n"
            "levels: [{id: a, budget: 900, par: 800, solution: [{unit: clubman, at: [-5, 0]}],\n"
            "  battle: {map: flat, teams: [{}, {units: [{unit: clubman, at: [5, 0]}]}]}}]\n"));
    const LevelMaker *maker = author_maker(desk);
    author_type(desk, "Budget", "1000");
    assert_int_equal(author_proof(desk), PROOF_GOOD);
    assert_int_equal(maker->sheet.level.par, 800);
    assert_false(is_said(desk, "won again"));
    author_type(desk, "Budget", "10");
    desk_await(desk, is_said(desk, "won again"));
    desk_do(desk, "key ctrl+s");
    assert_string_equal(desk_errors(desk), "");

    // An undo that puts another level in the chosen one's place turns to it afresh.
    author_press(desk, "Duplicate");
    author_press(desk, "Earlier");
    desk_do(desk, "mousemove 300 150 click --repeat 3 --delay 0 4");
    float distance = maker->stage.rig.goal.distance;
    desk_do(desk, "key ctrl+z");
    assert_true(maker->stage.rig.goal.distance > distance);
}

static void an_army_outside_the_zone_is_brought_into_it(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_write(desk, "near.yaml",
                               "map: {size: [60, 40], zones: [{at: [-20, 10], size: [10, 10]}]}\n"
                               "teams: [{units: [{unit: clubman, at: [-5, 0], count: 3}]},\n"
                               "        {units: [{unit: clubman, at: [5, 0]}]}]\n"));
    author_press(desk, "Level maker");
    author_press(desk, "Prove it");
    assert_int_equal(layout_totals(desk_place(desk)->layout, CAMPAIGN_PLAYER).units, 3);
}

// A control that edits, and stays in the level maker.
static const Landmark *some_control(const Ui *ui, Rng *rng) {
    static const char *const leaving[] = {
        "Done",      "Export",   "Prove it", "Play it",         "Armies and map",
        "New level", "Place it", "Save",     "Delete campaign", NULL};
    for (;;) {
        const Landmark *widget = &ui->landmarks.items[rng_below(rng, ui->landmarks.count)];
        bool dull = !strncmp(widget->name, "Offer", strlen("Offer")) && rng_below(rng, 4);
        if (!widget->hidden && !dull && words_index(widget->name, leaving) < 0) return widget;
    }
}

static void fiddle(Desk *desk, Rng *rng) {
    static const char *const endings[] = {
        "", "", "", "", "", "key ctrl+z", "key ctrl+z ctrl+y", "click 5 click 5"};
    const Ui *ui = &desk->app->ui;
    float scale = (float)desk->app->window.width / ui->screen.w;
    Vec2 at = rect_center(some_control(ui, rng)->box);
    if (desk_shows(desk, "level maker") && author_maker(desk)->picking.quest) {
        at.x = rng_range(rng, 260, ui->screen.w - 400);
        at.y = rng_range(rng, 200, 400);
    }
    desk_do(desk, "mousemove %.0f %.0f click 1 %s", at.x * scale, at.y * scale,
            endings[rng_below(rng, COUNT_OF(endings))]);
    if (ui->focus) desk_do(desk, "key %d Return", rng_below(rng, 10));
}

static void random_clicks_always_save_and_undo_to_the_first_file(void **state) {
    Desk *desk = *state;
    LevelMaker *maker = open_walkover(desk);
    author_press(desk, "Save");
    const char *first = desk_read(desk, desk_path(desk, SAVED));
    for (int seed = 0; seed < check_cases(1, 10); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        for (int step = 0; step < 40; step++) {
            static const char *const tabs[] = {"Cues", "Goals", "Cues", "Level", "Units"};
            if (step % 8 == 0 && desk_shows(desk, "level maker"))
                author_press(desk, tabs[step / 8]);
            fiddle(desk, &rng);
        }
        while (!desk_shows(desk, "level maker") || maker->picking.quest || *maker->fault)
            desk_do(desk, "key Escape");
        desk_do(desk, "key ctrl+s");
        assert_string_equal(desk_errors(desk), "");
        assert_string_equal(desk_read(desk, desk_path(desk, SAVED)), author_text(desk));
        assert_string_not_equal(author_text(desk), first);
        author_run(desk, "check '%s'", desk_path(desk, "data/fracas/mods/" OWN_MOD));
        while (maker->book.document.past.count)
            desk_do(desk, "key --delay 0 --repeat 10 ctrl+z");
        desk_do(desk, "key ctrl+s");
        assert_string_equal(desk_read(desk, desk_path(desk, SAVED)), first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(goals_and_cues_are_picked_on_the_battlefield),
        DESK_TEST(only_an_unaided_win_is_a_proof_and_its_seed_is_kept),
        DESK_TEST(unsaved_work_comes_back_and_a_saved_campaign_takes_more_levels),
        DESK_TEST(a_budget_is_judged_once_it_is_typed_and_a_copy_saves_at_once),
        DESK_TEST(an_army_outside_the_zone_is_brought_into_it),
        DESK_TEST(random_clicks_always_save_and_undo_to_the_first_file)};
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}
