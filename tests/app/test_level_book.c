// The level maker's campaign, with no window: its proofs, its files, and random edits.
#include "app/edit/own_files.h"
#include "app/levelmaker/book.h"
#include "app/levelmaker/cue_words.h"
#include "app/levelmaker/cues.h"
#include "base/files.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

#define OWN "mods/" OWN_MOD

static const char SKIRMISH[] =
    "{name: Skirmish, map: arena, things: [{thing: keg, at: [0, 6]}, {thing: sweep, at: [0, "
    "-9]}],\n"
    " teams: [{units: [{unit: swordsman, at: [-5, 0], count: 2}]},\n"
    "         {units: [{unit: clubman, at: [5, 0], count: 2}, {unit: knight, at: [8, 0]}]}],\n"
    " script: [{time: 2, unit: 4, order: hold}]}";

typedef struct Bench {
    Book book;
    ARRAY(Catalog *) catalogs;
} Bench;

static const Catalog *reload(void *context) {
    Errors ignored = {0};
    Catalog *catalog = catalog_load((const char *[]){SOURCE_DIR "/data", OWN}, 2, &ignored);
    errors_free(&ignored);
    array_push(&((Bench *)context)->catalogs, catalog);
    return catalog;
}

static void finish(Bench *bench) {
    document_free(&bench->book.document);
    for (int i = 0; i < bench->catalogs.count; i++)
        catalog_destroy(bench->catalogs.items[i]);
    array_free(&bench->catalogs);
}

static const BattleDef *battle_of(const Catalog *catalog, const char *text) {
    const BattleDef *battle =
        battle_def_parse(catalog, "battle.yaml", text, scratch_arena(), scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    return battle;
}

static Book *start(Bench *bench, const Catalog *catalog, const char *battle) {
    assert_true(
        book_start(&bench->book, catalog, "mods", battle_of(catalog, battle), scratch_errors()));
    return &bench->book;
}

static Book *open_book(Bench *bench, const Catalog *catalog, const char *path) {
    if (!book_open(&bench->book, catalog, "mods", path, scratch_errors()))
        fail_msg("%s", scratch_take_errors());
    return &bench->book;
}

static const char *text_of(const Book *book) {
    return document_write(&book->document, scratch_arena()).text;
}

static Sheet first(const Book *book) {
    return book_page(book, 0)->sheet;
}

static Proof revise(Book *book, Sheet sheet) {
    if (!book_revise(book, 0, sheet, NULL, scratch_errors())) fail_msg("%s", scratch_take_errors());
    return page_proof(book_page(book, 0));
}

static void prove(Book *book, int level) {
    assert_true(book_prove(book, level, book_page(book, level)->sheet, scratch_errors()));
    assert_int_equal(page_proof(book_page(book, level)), PROOF_GOOD);
}

static void save(Bench *bench) {
    if (!document_save(&bench->book.document, reload, bench, scratch_errors()))
        fail_msg("%s", scratch_take_errors());
    book_follow(&bench->book, bench->catalogs.items[bench->catalogs.count - 1]);
}

static void a_battle_keeps_its_script_and_its_first_team_comes_and_goes(void **state) {
    (void)state;
    Bench bench = {0};
    Book *book = start(&bench, fight_catalog(), SKIRMISH);
    Arena *arena = book->folio.arena;
    Sheet sheet = first(book);
    assert_false(sheet_has_allies(&sheet));
    assert_int_equal(sheet_cost(&sheet), 2 * fight_kind("swordsman")->cost);
    assert_at_least(sheet.level.budget, sheet_cost(&sheet));
    for (int round = 0; round < 3; round++) {
        sheet = first(book);
        assert_string_equal(
            deed_words(&sheet, sheet.battle.script.items, arena),
            arena_printf(arena, "Tell Blue's %s to hold its ground", fight_kind("knight")->name));
        assert_int_equal(sheet_set_allies(&sheet, round == 0, arena), 0);
        revise(book, sheet);
        assert_int_equal(sheet_has_allies(&sheet), round == 0);
        assert_int_equal(sheet.level.solution.count, round == 0 ? 0 : 2);
    }
    finish(&bench);

    bench = (Bench){0};
    book = start(&bench, fight_catalog(),
                 "{teams: [{units: [{unit: archer, at: [-5, 0]}]}, {units: [{unit: clubman, at: "
                 "[5, 0]}]}], script: [{time: 1, unit: 0, order: hold}, {time: 2, message: Hi}]}");
    sheet = first(book);
    assert_true(sheet_has_allies(&sheet));
    assert_int_equal(sheet.battle.script.count, 2);
    assert_int_equal(sheet_set_allies(&sheet, false, book->folio.arena), 1);
    assert_int_equal(sheet.battle.script.count, 1);
    finish(&bench);
}

static void only_what_changes_the_fight_takes_the_proof_away(void **state) {
    (void)state;
    Bench bench = {0};
    Book *book = start(&bench, fight_catalog(), SKIRMISH);
    Arena *arena = book->folio.arena;
    Sheet sheet = first(book);
    assert_true(cues_add(&sheet, DEED_WAVE, arena));
    sheet.level.par = sheet.level.budget;
    assert_int_equal(revise(book, sheet), PROOF_NONE);
    prove(book, 0);
    LevelDef level = sheet_level(&book_page(book, 0)->sheet);
    assert_int_equal(level_par(&level), level_cost(&level));

    sheet = first(book);
    sheet.battle.name = "A: \"b\" %s #1 Поле";
    sheet.battle.about = sheet.level.hint = "null";
    sheet.level.budget += 500;
    sheet_offer(&sheet, fight_kind("swordsman"), true, arena);
    assert_true(cues_add(&sheet, DEED_MESSAGE, arena));
    TeamDef team = sheet.battle.teams.items[1];
    team.name = "0";
    sheet_put_team(&sheet, 1, team, arena);
    assert_int_equal(revise(book, sheet), PROOF_GOOD);
    assert_int_equal(cue_team(&sheet.battle, sheet.battle.script.items[1].team), 1);

    for (int change = 0; change < 8; change++) {
        sheet = first(book);
        CueDef wave = sheet.battle.script.items[1];
        if (change == 0) sheet.battle.seed++;
        if (change == 1) sheet.battle.time_limit--;
        if (change == 2) sheet.level.budget = sheet_cost(&sheet) - 1;
        if (change == 3) sheet_offer(&sheet, fight_kind("archer"), true, arena);
        if (change == 3) sheet_offer(&sheet, fight_kind("swordsman"), false, arena);
        if (change == 4) sheet_set_objective(&sheet, 1, OBJECTIVE_SURVIVE, arena);
        if (change == 5) sheet_set_allies(&sheet, true, arena);
        if (change == 6) wave.spawn.count++;
        if (change == 7) wave.time++;
        if (change >= 6) cues_put(&sheet, 1, wave, arena);
        Sheet won = first(book);
        assert_int_equal(revise(book, sheet), PROOF_NONE);
        assert_true(document_undo(&book->document));
        assert_int_equal(page_proof(book_page(book, 0)), PROOF_GOOD);
        assert_true(document_redo(&book->document));
        won.level.draft = true;
        assert_int_equal(revise(book, won), PROOF_GOOD); // putting it right by hand does too
    }
    finish(&bench);
}

static void a_change_to_its_unit_makes_a_proof_stale_but_a_new_hat_does_not(void **state) {
    (void)state;
    Bench bench = {0};
    scratch_write(OWN "/units/brute.yaml", "{extends: clubman, health: 50}");
    Book *book = start(&bench, reload(&bench),
                       "{teams: [{units: [{unit: archer, at: [-5, 0]}]},"
                       "         {units: [{unit: brute, at: [5, 0]}]}]}");
    prove(book, 0);
    save(&bench);
    scratch_write(OWN "/units/brute.yaml", "{extends: clubman, health: 50, name: B, look: []}");
    book_follow(book, reload(&bench));
    assert_int_equal(page_proof(book_page(book, 0)), PROOF_GOOD);
    scratch_write(OWN "/units/brute.yaml", "{extends: clubman, health: 500}");
    book_follow(book, reload(&bench));
    assert_int_equal(page_proof(book_page(book, 0)), PROOF_STALE);
    assert_false(document_is_unsaved(&book->document));
    prove(book, 0);
    finish(&bench);
}

static void a_proof_with_a_unit_of_the_levels_own_holds_when_it_is_opened_again(void **state) {
    (void)state;
    scratch_write(
        OWN "/campaigns/own.yaml",
        "levels: [{id: a, draft: true, budget: 900, roster: [{extends: archer, mass: 60}],"
        " battle: {teams: [{}, {units: [{unit: clubman, at: [5, 0]}]}]}}]");
    Bench bench = {0}, again = {0};
    Book *book = open_book(&bench, fight_catalog(), OWN "/campaigns/own.yaml");
    Sheet sheet = first(book);
    PlacementDef army[2];
    for (int i = 0; i < COUNT_OF(army); i++)
        army[i] = placed_block(
            &(Placed){.unit = sheet.level.roster.items[0].def, .at = {{-5, 2 * (float)i}}});
    sheet.level.solution.items = army;
    sheet.level.solution.count = COUNT_OF(army);
    assert_true(book_prove(book, 0, sheet, scratch_errors()));
    save(&bench);
    book = open_book(&again, fight_catalog(), OWN "/campaigns/own.yaml");
    assert_int_equal(page_proof(book_page(book, 0)), PROOF_GOOD);
    finish(&again);
    finish(&bench);
}

static void drafts_are_saved_and_trouble_neither_the_game_nor_the_commands(void **state) {
    (void)state;
    Bench bench = {0};
    Book *book = start(&bench, fight_catalog(), "{name: Empty, teams: [{}, {}]}");
    save(&bench);
    const CampaignDef **all =
        campaign_load_all(book->document.catalog, scratch_arena(), scratch_errors());
    for (; *all; all++)
        assert_string_not_equal((*all)->info.id, "my_campaign");
    scratch_run(0, "fracas check --strict " OWN);

    for (int i = 0; i < 2; i++)
        assert_true(book_add(book, battle_of(book->document.catalog, SKIRMISH), scratch_errors()));
    prove(book, 2);
    save(&bench);
    const CampaignDef *played =
        library_read(catalog_library(book->document.catalog), &campaign_schema,
                     OWN "/campaigns/my_campaign.yaml", scratch_arena(), scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    assert_int_equal(played->levels.count, 1);
    assert_string_equal(played->levels.items[0].id, "skirmish_2");
    scratch_run(0, "fracas check --strict " OWN);
    assert_contains(scratch_run(1, "fracas prove " OWN " my_campaign/skirmish").out, "no solution");

    // Wins are kept by id, so one that has been saved outlasts a new name, and its own deletion.
    Sheet sheet = book_page(book, 2)->sheet;
    sheet.battle.name = "Renamed";
    assert_true(book_revise(book, 2, sheet, NULL, scratch_errors()));
    assert_string_equal(book_page(book, 2)->sheet.level.id, "skirmish_2");
    book_remove(book, 2);
    assert_true(book_duplicate(book, 1, scratch_errors()));
    assert_string_equal(book_page(book, 2)->sheet.level.id, "skirmish_2_2");
    finish(&bench);
}

static void assert_same_levels(const CampaignDef *typed, const char *text, const Catalog *catalog) {
    const CampaignDef *saved =
        library_parse(catalog_library(catalog), &campaign_schema, OWN "/campaigns/x.yaml", text,
                      scratch_arena(), scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    assert_int_equal(saved->levels.count, typed->levels.count);
    for (int i = 0; i < typed->levels.count; i++) {
        const LevelDef *was = &typed->levels.items[i], *is = &saved->levels.items[i];
        Sheet before = sheet_of_level(catalog, was), after = sheet_of_level(catalog, is);
        assert_true(sheet_fingerprint(&before) == sheet_fingerprint(&after));
        assert_string_equal(is->id, was->id);
        assert_string_equal(is->start.name, was->start.name);
        assert_int_equal(is->start.budget, was->start.budget);
        assert_int_equal(level_par(is), level_par(was));
        assert_int_equal(is->roster.count, was->roster.count);
        assert_int_equal(is->prizes.count, was->prizes.count);
    }
}

static void a_typed_campaign_loses_nothing_and_keeps_its_form(void **state) {
    (void)state;
    scratch_write("typed.yaml",
                  "levels:\n"
                  "- {id: linked, battle: demo}\n"
                  "- {id: heir, budget: 99999, battle: {extends: demo, seed: 4}}\n"
                  "- {id: own, solution: [{unit: archer, at: [-9, 0], count: 2}], par: 310,\n"
                  "   budget: 400, battle: {teams: [{}, {units: [\n"
                  "     {unit: {extends: clubman, scale: 1.5}, at: [5, 0], count: 2}]}]}}\n");
    const char *paths[] = {SOURCE_DIR "/data/campaigns/turnip-war.yaml",
                           SOURCE_DIR "/data/campaigns/unpaid-bill.yaml", "typed.yaml"};
    const Catalog *catalog = fight_catalog();
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Bench bench = {0};
        const CampaignDef *typed = library_read(catalog_library(catalog), &campaign_schema,
                                                paths[i], scratch_arena(), scratch_errors());
        Book *book = open_book(&bench, catalog, paths[i]);
        assert_null(book->document.id);
        assert_same_levels(typed, text_of(book), catalog);
        if (i == 2) assert_contains(text_of(book), "{id: linked, battle: demo}");
        for (int level = 0; level < typed->levels.count; level++) {
            Sheet sheet = book_page(book, level)->sheet;
            sheet.level.hint = sheet.battle.about = "Changed";
            assert_true(book_revise(book, level, sheet, NULL, scratch_errors()));
            // This has the battle written out, with any definitions of its own.
            assert_true(cues_add(&sheet, DEED_MESSAGE, book->folio.arena));
            if (level % 2) assert_true(book_revise(book, level, sheet, NULL, scratch_errors()));
        }
        assert_same_levels(typed, text_of(book), catalog);
        if (i == 2) assert_contains(text_of(book), "{extends: clubman, scale: 1.5}");
        finish(&bench);
    }
}

static void a_typed_level_that_the_game_would_refuse_opens_as_a_draft(void **state) {
    (void)state;
    scratch_write(OWN "/campaigns/rough.yaml",
                  "levels:\n"
                  "- {id: a, budget: 9, solution: [{unit: archer, at: [-9, 0]}], battle: {teams: "
                  "[{}, {units: [{unit: clubman, at: [5, 0]}]}]}}\n"
                  "- {id: b, budget: 500, solution: [], battle: demo}\n"
                  "- {id: c, battle: demo}\n");
    Bench bench = {0};
    Book *book = open_book(&bench, fight_catalog(), OWN "/campaigns/rough.yaml");
    assert_string_equal(book->document.id, "rough");
    assert_int_equal(page_proof(book_page(book, 0)), PROOF_NONE);
    assert_int_equal(book_page(book, 0)->sheet.level.solution.count, 1);
    assert_int_equal(page_proof(book_page(book, 1)), PROOF_NONE);
    assert_true(sheet_has_allies(&book_page(book, 1)->sheet));
    assert_int_equal(page_proof(book_page(book, 2)), PROOF_GOOD);
    save(&bench);
    scratch_run(0, "fracas check --strict " OWN);
    finish(&bench);
}

static void a_picture_beside_the_battle_goes_with_the_level_and_its_draft(void **state) {
    (void)state;
    scratch_copy(SOURCE_DIR "/data/maps/tarn.png", "hat.png");
    Bench bench = {0};
    Book *book = start(&bench, fight_catalog(),
                       "{teams: [{units: [{unit: archer, at: [-5, 0]}]}, {units: [{at: [5, 0], "
                       "unit: {extends: clubman, look: [{shape: box, on: head, size: [1, 1, 1], "
                       "texture: hat.png}]}}]}]}");
    scratch_remove("hat.png");
    assert_int_equal(
        document_store(&book->document, &campaign_schema, "drafts/x.yaml", scratch_errors()),
        STORED_WHOLE);
    prove(book, 0);
    save(&bench);
    scratch_run(0, "fracas check --strict " OWN);
    finish(&bench);
}

static void a_deleted_cue_hands_its_moment_to_those_that_waited(void **state) {
    (void)state;
    Bench bench = {0};
    Book *book = start(&bench, fight_catalog(), SKIRMISH);
    Arena *arena = book->folio.arena;
    Sheet sheet = first(book);
    assert_true(cues_add(&sheet, DEED_WAVE, arena) && cues_add(&sheet, DEED_THING, arena));
    assert_true(cues_set_wait(&sheet, 2, WAIT_CUE, arena));
    CueDef cue = sheet.battle.script.items[2];
    cue.when.delay = 2;
    cues_put(&sheet, 2, cue, arena);
    assert_string_equal(wait_words(&sheet, &cue, arena), "2 s after cue 2");
    assert_string_equal(deed_words(&sheet, &cue, arena), "Break the keg");
    // The wave may wait for the first cue, but not for the one that waits for it.
    for (int i = 0; i < 2; i++) {
        Sheet tried = sheet;
        assert_true(cues_await_next(&tried, 1, i ? 1 : -1, arena));
        assert_int_equal(cues_awaited(&tried.battle, &tried.battle.script.items[1]), 0);
    }
    cues_remove(&sheet, 1, arena);
    assert_string_equal(wait_words(&sheet, &sheet.battle.script.items[1], arena), "After 12 s");
    revise(book, sheet);
    finish(&bench);
}

static void move_a_unit(Sheet *sheet, Rng *rng, Arena *arena) {
    Layout *layout = layout_create(sheet->catalog, sheet_arrangement(sheet, arena), &(Arena){0});
    Placeds *placed = &layout->plan.placed;
    if (placed->count) placed->items[rng_below(rng, placed->count)].selected = true;
    if (rng_below(rng, 2) ? layout_remove(layout, false)
                          : placed->count && !layout_move(layout, (Motion){.shift = {{0, 2.5f}}}))
        sheet_rearrange(sheet, layout_battle(layout, arena), sheet_has_allies(sheet), arena);
    layout_destroy(layout);
}

static void edit_sheet(Sheet *sheet, Rng *rng, Arena *arena) {
    static const char *const words[] = {"a: b", "'", "%s%n", "~", "- x", "Поле", "x.png", "1e3"};
    static const char *const units[] = {"swordsman", "archer", "knight"};
    int cues = sheet->battle.script.count, cue = cues ? rng_below(rng, cues) : -1;
    int deed = rng_below(rng, 12), choice = rng_below(rng, 120), team = choice % 2;
    TeamDef renamed = sheet->battle.teams.items[team];
    renamed.name = arena_printf(arena, "%s%d", words[choice % COUNT_OF(words)], team);
    if (deed == 0) sheet->battle.name = sheet->level.hint = words[choice % COUNT_OF(words)];
    if (deed == 1) sheet->level.budget = 50 + 10 * choice;
    if (deed == 2) sheet_offer(sheet, fight_kind(units[choice % 3]), team, arena);
    if (deed == 3) sheet_set_allies(sheet, !sheet_has_allies(sheet), arena);
    if (deed == 4) sheet_set_objective(sheet, team, (ObjectiveKind)(choice / 2 % 4), arena);
    if (deed == 5) sheet_put_team(sheet, team, renamed, arena);
    if (deed == 6 || deed == 7) cues_add(sheet, (CueDeed)(choice % DEED_OTHER), arena);
    if (deed == 8 && cues) cues_remove(sheet, cue, arena);
    if (deed == 9 && cues) cues_set_wait(sheet, cue, (Wait)(choice % WAIT_OTHER), arena);
    if (deed == 10 && cues && cues_deed(&sheet->battle.script.items[cue]) == DEED_THING)
        cues_set_thing(sheet, cue, (ThingDeed)(choice % 3), -1, arena);
    if (deed == 11) move_a_unit(sheet, rng, arena);
}

static void edit_book(Book *book, Rng *rng) {
    int count = book->contents.pages.count, level = rng_below(rng, count),
        deed = rng_below(rng, 20);
    Sheet sheet = book_page(book, level)->sheet;
    Errors *errors = scratch_errors();
    if (deed == 0 && count < 4) book_duplicate(book, level, errors);
    if (deed == 1 && count < 4) book_add(book, battle_of(fight_catalog(), SKIRMISH), errors);
    if (deed == 2 && count > 1) book_remove(book, level);
    if (deed == 3 && level + 1 < count) book_swap(book, level);
    if (deed == 4) book_prove(book, level, sheet, errors);
    if (deed == 5 || deed == 6) document_undo(&book->document);
    if (deed == 7) document_redo(&book->document);
    if (deed >= 8) {
        edit_sheet(&sheet, rng, book->folio.arena);
        book_revise(book, level, sheet, NULL, errors);
    }
    assert_string_equal(scratch_take_errors(), "");
}

// The file loads with no warning, and opens again as it was, with the same proofs.
static void assert_reads_back(const Book *book) {
    Errors errors = {0};
    const char *text = text_of(book);
    library_parse(catalog_library(fight_catalog()), &campaign_schema, "x.yaml", text, &errors.arena,
                  &errors);
    if (errors.messages.count) fail_msg("%s\n%s", errors.messages.items[0], text);
    if (errors.warnings.count) fail_msg("%s\n%s", errors.warnings.items[0], text);
    errors_free(&errors);
    scratch_write("again.yaml", "%s", text);
    Bench bench = {0};
    const Book *again = open_book(&bench, fight_catalog(), "again.yaml");
    assert_string_equal(text_of(again), text);
    for (int i = 0; i < book->contents.pages.count; i++) {
        assert_int_equal(page_proof(book_page(again, i)), page_proof(book_page(book, i)));
        assert_true(book_page(again, i)->fight == book_page(book, i)->fight);
    }
    finish(&bench);
}

static void random_edits_always_load_and_undo_to_the_first_file(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(6, 100); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        Bench bench = {0};
        Book *book = start(&bench, fight_catalog(), SKIRMISH);
        const char *original = text_of(book);
        for (int step = 0; step < 80; step++) {
            edit_book(book, &rng);
            if (step % 4 == 3) assert_reads_back(book);
        }
        while (document_redo(&book->document))
            continue;
        const char *last = text_of(book);
        assert_string_not_equal(last, original);
        while (document_undo(&book->document))
            continue;
        assert_string_equal(text_of(book), original);
        while (document_redo(&book->document))
            continue;
        assert_string_equal(text_of(book), last);
        finish(&bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_battle_keeps_its_script_and_its_first_team_comes_and_goes),
        scratch_test(only_what_changes_the_fight_takes_the_proof_away),
        scratch_test(a_change_to_its_unit_makes_a_proof_stale_but_a_new_hat_does_not),
        scratch_test(a_proof_with_a_unit_of_the_levels_own_holds_when_it_is_opened_again),
        scratch_test(drafts_are_saved_and_trouble_neither_the_game_nor_the_commands),
        scratch_test(a_typed_campaign_loses_nothing_and_keeps_its_form),
        scratch_test(a_typed_level_that_the_game_would_refuse_opens_as_a_draft),
        scratch_test(a_picture_beside_the_battle_goes_with_the_level_and_its_draft),
        scratch_test(a_deleted_cue_hands_its_moment_to_those_that_waited),
        scratch_test(random_edits_always_load_and_undo_to_the_first_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
