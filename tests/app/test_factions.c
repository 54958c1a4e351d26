// Faction files, their editing, and the tray's tabs and search.
#include "app/edit/faction_files.h"
#include "app/place/stock.h"
#include "base/rng.h"
#include "sim/data_folder.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

typedef ARRAY(Catalog *) Catalogs;

static const Catalog *load(Catalogs *catalogs, const char *const *folders, int count) {
    array_push(catalogs, catalog_load(folders, count, scratch_errors()));
    return catalogs->items[catalogs->count - 1];
}

static const Catalog *reload(void *catalogs) {
    return load(catalogs, (const char *[]){SOURCE_DIR "/data", "mods/theirs", "mods/" OWN_MOD}, 3);
}

static void unload(Catalogs *catalogs) {
    assert_string_equal(scratch_take_errors(), "");
    while (catalogs->count)
        catalog_destroy(catalogs->items[--catalogs->count]);
    array_free(catalogs);
}

static void write_moles(void) {
    scratch_write("mods/" OWN_MOD "/units/digger.yaml",
                  "# Mine\r\nextends: clubman\r\nfaction: 'Moles' # for now\r\nabout: Moles\r\n");
    scratch_write("mods/" OWN_MOD "/units/flow.yaml", "{faction: Moles, weapon: spade}");
    scratch_write("mods/" OWN_MOD "/units/heir.yaml", "extends: digger");
    scratch_write("mods/" OWN_MOD "/weapons/spade.yaml", "{extends: club, name: Лопата}");
    scratch_write("mods/theirs/units/ally.yaml", "faction: Moles");
}

static void every_shipped_faction_has_a_look_of_its_own(void **state) {
    (void)state;
    Factions all = faction_list(fight_catalog(), scratch_arena());
    assert_int_equal(all.count, catalog_count(fight_catalog(), &faction_schema));
    for (int i = 0; i < all.count; i++) {
        assert_at_least(faction_size(fight_catalog(), all.items[i].name), 5);
        assert_int_not_equal(all.items[i].emblem, EMBLEM_LETTER);
        for (int k = 0; k < i; k++) {
            assert_int_not_equal(all.items[i].emblem, all.items[k].emblem);
            assert_at_least(glms_vec3_distance(all.items[i].color, all.items[k].color), 0.1);
        }
    }
}

static void units_follow_a_renaming_and_an_export_has_them_all(void **state) {
    (void)state;
    static const char NAME[] = "Кроты, \"%s\": #1";
    write_moles();
    Catalogs catalogs = {0};
    const Catalog *catalog = reload(&catalogs);
    FactionDef before = faction_named(catalog, "Moles"), faction = before;
    assert_null(before.info.id);
    assert_contains(faction_name_fault(&before, "tin CROWN", catalog, scratch_arena()),
                    "Tin Crown");
    Document document = {0};
    document_start(&document, &faction_document, catalog, &faction, "mods", NULL);
    document.context = &before;
    faction.name = NAME;
    faction.emblem = EMBLEM_PAW;
    document_changed(&document, NULL);
    assert_non_null(document_save(&document, reload, &catalogs, scratch_errors()));
    document_free(&document);

    // A kill here would leave them all in it.
    catalog = catalogs.items[catalogs.count - 1];
    assert_int_equal(faction_size(catalog, NAME), 4);
    assert_int_equal(faction_refile(catalog, "mods", NAME, NAME, scratch_errors()), 2);
    assert_string_equal(scratch_read("mods/" OWN_MOD "/units/digger.yaml"),
                        "# Mine\r\nextends: clubman\r\nfaction: 'Кроты, \"%s\": #1' # for now\r\n"
                        "about: Moles\r\n");
    assert_string_equal(scratch_read("mods/theirs/units/ally.yaml"), "faction: Moles");
    catalog = reload(&catalogs);
    assert_string_equal(((const UnitDef *)catalog_find(catalog, &unit_schema, "flow"))->faction,
                        NAME);
    assert_contains(faction_name_fault(NULL, "Moles", catalog, scratch_arena()), "still go by");

    const char *pack = faction_export(catalog, NAME, "out", scratch_arena(), scratch_errors());
    const char *top = data_folder_top(pack, scratch_arena(), scratch_errors());
    catalog = load(&catalogs, (const char *[]){SOURCE_DIR "/data", top}, 2);
    assert_int_equal(faction_size(catalog, NAME), 4);
    assert_int_equal(faction_named(catalog, NAME).emblem, EMBLEM_PAW);
    assert_null(faction_export(catalog, "Tin Crown", "out", scratch_arena(), scratch_errors()));
    assert_contains(scratch_take_errors(), "nothing in it");
    unload(&catalogs);
}

static void random_edits_undo_to_the_first_file_and_always_load(void **state) {
    (void)state;
    static const char *const names[] = {"Moles", "null", "a: b", "- [", "土竜", "'", "yes"};
    for (int seed = 1; seed <= check_cases(10, 500); seed++) {
        Rng dice = rng_make((uint64_t)seed, 0);
        FactionDef before = {.name = "Moles"}, faction = before;
        Document document = {0};
        document_start(&document, &faction_document, fight_catalog(), &faction, "mods", NULL);
        document.context = &before;
        const char *first = document_write(&document, &document.arena).text;
        for (int step = 0; step < 30; step++) {
            int move = rng_below(&dice, 6);
            if (move == 0) faction.name = names[rng_below(&dice, COUNT_OF(names))];
            if (move == 1) faction.emblem = (Emblem)rng_below(&dice, EMBLEM_COUNT);
            if (move == 2) faction.color.y = rng_range(&dice, 0, 1);
            if (move <= 2) document_changed(&document, NULL);
            if (move > 2) (move == 3 ? document_redo : document_undo)(&document);
            const FactionDef *read = library_parse(NULL, &faction_schema, "f",
                                                   document_write(&document, &document.arena).text,
                                                   &document.arena, scratch_errors());
            assert_string_equal(scratch_take_errors(), "");
            assert_string_equal(read->name, faction.name);
            assert_int_equal(read->emblem, faction.emblem);
            assert_int_equal(read->formerly.count, strcmp(faction.name, "Moles") != 0);
        }
        while (document_undo(&document))
            continue;
        assert_string_equal(document_write(&document, &document.arena).text, first);
        document_free(&document);
    }
}

// The names of what a search finds, each between bars.
static const char *found_by(const Stock *stock, const char *query) {
    Cards found = {0};
    stock_search(stock, query, &found);
    const char *names = "|";
    for (int i = 0; i < found.count; i++)
        names = arena_printf(scratch_arena(), "%s%s|", names, found.items[i]->name);
    array_free(&found);
    return names;
}

static void a_search_goes_by_name_faction_role_weapon_and_power(void **state) {
    (void)state;
    write_moles();
    scratch_write("mods/theirs/units/a.yaml", "{name: Ёжик, faction: Prickles, role: swarm}");
    scratch_write("mods/theirs/units/b.yaml", "{name: Nurse, extends: healer, cost: 1}");
    scratch_write("mods/theirs/units/c.yaml", "{name: Tin Opener, faction: Zed}");
    scratch_write("mods/theirs/things/hut.yaml", "{name: Mole hut, kind: box, category: fort}");
    scratch_write("kept/Wedge.yaml", "units: [{unit: a, at: [0, 0]}]");
    Catalogs catalogs = {0};
    const Catalog *catalog = reload(&catalogs);
    const UnitDef *units[] = {
        catalog_find(catalog, &unit_schema, "a"), catalog_find(catalog, &unit_schema, "b"),
        catalog_find(catalog, &unit_schema, "c"), catalog_find(catalog, &unit_schema, "flow")};
    Album album = {0};
    album_load(&album, catalog, "kept");
    Stock stock = {0};
    stock_deal(&stock, catalog, units, COUNT_OF(units), &album, false);
    static const char *const searches[][2] = {
        {"ёЖИ", "|Ёжик|Wedge|"}, {"PRICK", "|Ёжик|"},      {"swarm", "|Ёжик|"},
        {"лопата", "|flow|"},    {"heal tin", "|Nurse|"},  {" hut  FORT ", "|Mole hut|"},
        {"wedge", "|Wedge|"},    {"moles line", "|flow|"}, {"%s", "|"}};
    for (int i = 0; i < COUNT_OF(searches); i++)
        assert_string_equal(found_by(&stock, searches[i][0]), searches[i][1]);
    stock_deal(&stock, catalog, units, COUNT_OF(units), &album, true);
    assert_string_equal(found_by(&stock, "tin"), "|Tin Opener|Nurse|");
    assert_string_equal(found_by(&stock, "hut"), "|");
    assert_int_equal(stock.tabs.count, 2);
    stock_free(&stock);
    album_free(&album);
    unload(&catalogs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_shipped_faction_has_a_look_of_its_own),
        scratch_test(units_follow_a_renaming_and_an_export_has_them_all),
        scratch_test(random_edits_undo_to_the_first_file_and_always_load),
        scratch_test(a_search_goes_by_name_faction_role_weapon_and_power),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
