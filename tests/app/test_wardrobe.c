// The wardrobe, with no window: what fits, and what becomes of what is worn.
#include "app/workshop/dress_figure.h"
#include "base/save.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

static const GarmentDef *garment_called(const char *id) {
    const GarmentDef *garment = catalog_find(fight_catalog(), &garment_schema, id);
    assert_non_null(garment);
    return garment;
}

static const char *text_of(const UnitDef *unit) {
    SaveOptions options = {.known = catalog_library(fight_catalog())};
    return save_text(&unit_schema, unit, options, scratch_arena());
}

// Saves and loads it, with no complaint and no change.
static UnitDef reopened(const UnitDef *unit) {
    const char *text = text_of(unit);
    const UnitDef *again = library_parse(catalog_library(fight_catalog()), &unit_schema, "dressed",
                                         text, scratch_arena(), scratch_errors());
    if (scratch_errors()->warnings.count) fail_msg("%s", scratch_errors()->warnings.items[0]);
    assert_string_equal(scratch_take_errors(), "");
    assert_string_equal(text_of(again), text);
    return *again;
}

static Outfit outfit_of(const UnitDef *unit) {
    return wardrobe_outfit(fight_catalog(), unit, scratch_arena());
}

static const Worn *worn_by(const UnitDef *unit, const char *id) {
    return wardrobe_find(outfit_of(unit), id, WORN_LOOK);
}

static UnitDef wearing(const char *unit, const char *garment) {
    UnitDef dressed = *fight_kind(unit);
    assert_true(wardrobe_wear(fight_catalog(), &dressed, garment_called(garment), scratch_arena()));
    return dressed;
}

static void replace(UnitDef *unit, const Worn *worn, Look look) {
    assert_true(wardrobe_replace(fight_catalog(), unit, worn, look, scratch_arena()));
}

static void alter(UnitDef *unit, const char *id, const char *part, Alteration change) {
    const Worn *worn = worn_by(unit, id);
    change.part = skeleton_find(unit->skeleton.def, part);
    replace(unit, worn, wardrobe_altered(worn, unit->skeleton.def, change, scratch_arena()));
}

static void a_man_has_80_things_to_wear_and_a_choice_in_every_slot(void **state) {
    (void)state;
    int total = 0;
    for (int slot = 0; slot < GARMENT_SLOT_COUNT; slot++) {
        int count = wardrobe_offers(fight_catalog(), fight_kind("archer"), (GarmentSlot)slot,
                                    scratch_arena())
                        .count;
        assert_at_least(count, 6);
        total += count;
    }
    assert_at_least(total, 80);
}

static void every_garment_loads_on_every_body_that_it_is_offered_for(void **state) {
    (void)state;
    const Catalog *catalog = fight_catalog();
    for (int i = 0; i < catalog_count(catalog, &skeleton_schema); i++) {
        const UnitDef *model = NULL;
        for (int k = 0; !model; k++) {
            assert_true(k < catalog_count(catalog, &unit_schema));
            const UnitDef *unit = catalog_at(catalog, &unit_schema, k);
            if (unit->skeleton.def == catalog_at(catalog, &skeleton_schema, i)) model = unit;
        }
        int offered = 0;
        UnitDef unit = *model;
        for (int slot = 0; slot < GARMENT_SLOT_COUNT; slot++) {
            Garments offers = wardrobe_offers(catalog, &unit, (GarmentSlot)slot, scratch_arena());
            for (int k = 0; k < offers.count; k++, offered++) {
                UnitDef dressed = *model;
                dressed.look = (Look){0};
                assert_true(wardrobe_wear(catalog, &dressed, offers.items[k], scratch_arena()));
                dressed = reopened(&dressed);
                assert_ptr_equal(outfit_of(&dressed).items[0].garment, offers.items[k]);
                assert_true(wardrobe_wear(catalog, &unit, offers.items[k], scratch_arena()));
            }
        }
        assert_at_least(offered, 5);
        reopened(&unit);
    }
}

static void only_what_fits_is_offered_and_it_is_sized_to_fit(void **state) {
    (void)state;
    const SkeletonDef *horse = fight_kind("horse")->skeleton.def;
    assert_true(wardrobe_fits(garment_called("top_hat"), horse));
    assert_false(wardrobe_fits(garment_called("spectacles"), horse));
    assert_false(wardrobe_fits(garment_called("stripes"), horse)); // its trunk lies flat
    assert_false(wardrobe_fits(garment_called("trappings"), fight_kind("archer")->skeleton.def));
    UnitDef cart = *fight_kind("catapult");
    assert_false(wardrobe_wear(fight_catalog(), &cart, garment_called("top_hat"), scratch_arena()));
    assert_ptr_equal(cart.look.items, fight_kind("catapult")->look.items);

    UnitDef mammoth = wearing("mammoth", "top_hat");
    assert_near(worn_by(&mammoth, "top_hat")->look.items[0].size.x,
                garment_called("top_hat")->look.items[0].size.x * 0.58 / 0.155, 0.001);
}

static void a_hat_takes_the_place_of_the_one_that_a_unit_came_with(void **state) {
    (void)state;
    assert_non_null(worn_by(fight_kind("archer"), "feathered_cap"));
    UnitDef archer = wearing("archer", "top_hat");
    archer = reopened(&archer);
    assert_null(worn_by(&archer, "feathered_cap"));
    assert_non_null(worn_by(&archer, "top_hat"));
    assert_non_null(worn_by(&archer, "quiver"));
    assert_int_equal(outfit_of(&archer).count, 3);
    assert_non_null(strstr(text_of(&archer), "garment: top_hat"));
    wardrobe_bare(fight_catalog(), &archer, GARMENT_HAT, scratch_arena());
    assert_int_equal(outfit_of(&archer).count, 2);
}

// Whether hair is the first thing that is seen from above, anywhere on a hat.
static bool pokes_through(const UnitDef *unit, const char *hair, Look hat) {
    DressFigure figure = dress_figure_start(unit);
    Span hats = dress_figure_add(&figure, hat, -1);
    Span hairs = dress_figure_add(&figure, worn_by(unit, hair)->look, -1);
    bool pokes = false;
    for (int x = -5; x <= 5; x++)
        for (int y = -5; y <= 5; y++) {
            Ray down = {v3(0.025f * (float)x, 0.025f * (float)y, 5), v3(0, 0, -1)};
            float along = INFINITY;
            pokes |= dress_figure_pick(&figure, hats, down, &along) >= 0 &&
                     dress_figure_pick(&figure, hairs, down, &along) >= 0;
        }
    dress_figure_free(&figure);
    return pokes;
}

static void wear(UnitDef *unit, const char *id) {
    assert_true(wardrobe_wear(fight_catalog(), unit, garment_called(id), scratch_arena()));
}

static void hair_goes_under_a_hat_and_comes_out_as_it_was(void **state) {
    (void)state;
    const Catalog *catalog = fight_catalog();
    const char *const hats[] = {"top_hat", "bowler", "conical_hat", "hard_hat"};
    Garments styles =
        wardrobe_offers(catalog, fight_kind("clubman"), GARMENT_HAIR, scratch_arena());
    for (int i = 0; i < styles.count; i++) {
        const char *id = styles.items[i]->info.id;
        if (styles.items[i]->look.items[0].paint == PAINT_SKIN) continue; // ears
        UnitDef unit = wearing("clubman", id);
        const Worn *hair = worn_by(&unit, id);
        replace(&unit, hair,
                wardrobe_dyed(hair, 0, (Shade){PAINT_PLAIN, {{1, 0, 1}}}, scratch_arena()));
        const char *bare = text_of(&unit);
        for (int k = 0; k < COUNT_OF(hats); k++) {
            wear(&unit, hats[k]);
            if (pokes_through(&unit, id, worn_by(&unit, hats[k])->look))
                fail_msg("%s pokes through %s", id, hats[k]);
        }
        unit = reopened(&unit);
        wardrobe_take_off(catalog, &unit, worn_by(&unit, "hard_hat"), scratch_arena());
        assert_string_equal(text_of(&unit), bare);
    }

    UnitDef unit = wearing("archer", "mohican");
    assert_int_equal(worn_by(&unit, "mohican")->look.items[0].shape, PIECE_SPHERE);
    wear(&unit, "headband");
    assert_int_equal(worn_by(&unit, "mohican")->look.items[0].shape, PIECE_BLADE);
    alter(&unit, "mohican", "head", (Alteration){.turn = QUAT_IDENTITY, .size = 2});
    wear(&unit, "bowler");
    assert_int_equal(worn_by(&unit, "mohican")->look.items[0].shape, PIECE_BLADE);
}

static void all_the_rosters_gear_can_be_coloured_and_taken_off(void **state) {
    (void)state;
    const Catalog *catalog = fight_catalog();
    const Shade pink = {PAINT_PLAIN, {{1, 0, 1}}};
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++) {
        UnitDef unit = *(const UnitDef *)catalog_at(catalog, &unit_schema, i);
        int things = outfit_of(&unit).count, pieces = unit.look.count;
        for (int k = 0; k < things; k++) {
            const Worn *worn = &outfit_of(&unit).items[k];
            replace(&unit, worn,
                    wardrobe_dyed(worn, 0, k % 2 ? (Shade){.paint = PAINT_TEAM} : pink,
                                  scratch_arena()));
        }
        unit = reopened(&unit);
        assert_int_equal(unit.look.count, pieces);
        Outfit outfit = outfit_of(&unit);
        assert_int_equal(outfit.count, things);
        for (int k = things - 1; k >= 0; k--) {
            Shade shades[WORN_MOST_COLORS];
            assert_at_least(wardrobe_shades(&outfit.items[k], shades), 1);
            assert_int_equal(shades[0].paint, k % 2 ? PAINT_TEAM : PAINT_PLAIN);
            assert_true(k % 2 || glms_vec3_eqv(shades[0].color, pink.color));
            wardrobe_take_off(catalog, &unit, &outfit.items[k], scratch_arena());
        }
        assert_int_equal(outfit_of(&unit).count + unit.look.count, 0);
    }
    assert_int_equal(fight_kind("knight")->armor.items[0].def->look.items[0].paint, PAINT_METAL);
}

static void two_colours_that_were_made_one_can_be_parted_again(void **state) {
    (void)state;
    UnitDef unit = wearing("knight", "horned_helmet");
    alter(&unit, "horned_helmet", "head", (Alteration){.turn = quat_from_yaw(1), .size = 1});
    const Shade team = {.paint = PAINT_TEAM}, red = {PAINT_PLAIN, {{1, 0, 0}}};
    const Shade shades[] = {team, team, red};
    for (int i = 0; i < COUNT_OF(shades); i++) {
        const Worn *worn = worn_by(&unit, "horned_helmet");
        replace(&unit, worn, wardrobe_dyed(worn, i % 2, shades[i], scratch_arena()));
        unit = reopened(&unit);
    }
    Look look = worn_by(&unit, "horned_helmet")->look;
    int reds = 0;
    for (int i = 0; i < look.count; i++)
        reds += glms_vec3_eqv(look.items[i].color, red.color);
    assert_between(reds, 1, look.count - 1);

    // Its crown and brim are two greys, which nobody would take for two colours.
    Shade greys[WORN_MOST_COLORS];
    assert_int_equal(wardrobe_shades(worn_by(fight_kind("swordsman"), "tin_hat"), greys), 1);
}

// The corners of each shape must end where the same motion takes them.
static void a_thing_moves_turns_and_grows_as_one(void **state) {
    (void)state;
    const Catalog *catalog = fight_catalog();
    Rng rng = {7};
    Garments hats = wardrobe_offers(catalog, fight_kind("archer"), GARMENT_HAT, scratch_arena());
    for (int i = 0; i < hats.count; i++) {
        const char *id = hats.items[i]->info.id;
        UnitDef unit = wearing("archer", id);
        const SkeletonDef *skeleton = unit.skeleton.def;
        Alteration change = {.size = rng_range(&rng, 0.5f, 2)};
        Vec3 angles;
        for (int k = 0; k < 3; k++) {
            change.move.raw[k] = rng_range(&rng, -0.2f, 0.2f);
            angles.raw[k] = rng_range(&rng, -PI, PI);
        }
        change.turn = quat_from_euler(i % 5 ? angles : v3(angles.x, PI / 2, 0));
        Vec3 middle = wardrobe_middle(worn_by(&unit, id), skeleton, skeleton->head, SIDE_LEFT);
        DressFigure figure = dress_figure_start(&unit);
        figure.poses[skeleton->head].position = V3_ZERO;
        Span before = dress_figure_add(&figure, worn_by(&unit, id)->look, -1);
        alter(&unit, id, "head", change);
        UnitDef again = reopened(&unit);
        Span after = dress_figure_add(&figure, worn_by(&again, id)->look, -1);
        assert_int_equal(after.count, before.count);
        const float drawn = 1.2f; // a head is drawn so much bigger
        for (int k = 0; k < before.count; k++) {
            Vec3 from[OUTLINE_POINTS], to[OUTLINE_POINTS];
            dress_figure_outline(&figure, before.first + k, from);
            dress_figure_outline(&figure, after.first + k, to);
            for (int p = 0; p < OUTLINE_POINTS; p++) {
                Vec3 arm = quat_rotate(change.turn, v3_mad(from[p], middle, -drawn));
                Vec3 wanted =
                    v3_mad(v3_scale(v3_add(middle, change.move), drawn), arm, change.size);
                assert_at_most(v3_distance(to[p], wanted), 0.006);
            }
        }
        dress_figure_free(&figure);
    }
}

static void the_other_of_a_pair_follows_as_in_a_mirror(void **state) {
    (void)state;
    const Alteration outward = {
        .side = SIDE_RIGHT, .move = {{0, -0.05f, 0}}, .turn = QUAT_IDENTITY, .size = 1};
    UnitDef unit = wearing("archer", "hoop_earrings");
    float was = worn_by(&unit, "hoop_earrings")->look.items[0].at.y;
    alter(&unit, "hoop_earrings", "head", outward);
    Look rings = worn_by(&unit, "hoop_earrings")->look;
    assert_true(rings.count == 1 && rings.items[0].mirror);
    assert_near(rings.items[0].at.y, was + 0.05, 1e-4);

    unit = wearing("archer", "flippers");
    alter(&unit, "flippers", "shin_r", outward);
    Look flippers = worn_by(&unit, "flippers")->look;
    assert_near(flippers.items[0].at.y, 0.05, 1e-4);
    assert_near(flippers.items[1].at.y, -0.05, 1e-4);
}

static void a_click_picks_the_shape_that_is_seen(void **state) {
    (void)state;
    UnitDef unit = wearing("archer", "top_hat");
    DressFigure figure = dress_figure_start(&unit);
    Span hat = dress_figure_add(&figure, worn_by(&unit, "top_hat")->look, -1);
    Span quiver = dress_figure_add(&figure, worn_by(&unit, "quiver")->look, -1);
    float along = INFINITY;
    assert_int_equal(dress_figure_pick(&figure, hat, (Ray){v3(5, 0, 2.1f), v3(-1, 0, 0)}, &along),
                     hat.first + 1);
    assert_near(along, 5 - 1.2 * (0.13 - 0.01), 0.01);
    along = INFINITY; // through a corner of the brim's box
    assert_int_equal(
        dress_figure_pick(&figure, hat, (Ray){v3(0.21f, 0.22f, 5), v3(0, 0, -1)}, &along), -1);
    const Ray at_chest = {v3(5, 0, 1.28f), v3(-1, 0, 0)};
    assert_at_least(dress_figure_pick(&figure, quiver, at_chest, &along), 0);
    assert_at_least(dress_figure_pick(&figure, figure.body, at_chest, &along), 0);
    assert_int_equal(dress_figure_pick(&figure, quiver, at_chest, &along), -1);
    dress_figure_free(&figure);
}

static void a_mods_garment_is_checked_and_a_unit_outlives_it(void **state) {
    (void)state;
    scratch_write(
        "mod/wardrobe/fez.yaml",
        "name: 'Fez: 100%%'\nslot: hat\nlook: [{shape: skirt, on: head, size: [1, 1, 1]}]\n");
    scratch_write("mod/wardrobe/bad.yaml",
                  "slot: hat\nlook: [{shape: box, on: horn, size: [1, 1, 1]}]\n");
    Catalog *modded =
        catalog_load((const char *[]){SOURCE_DIR "/data", "mod"}, 2, scratch_errors());
    assert_non_null(strstr(scratch_take_errors(), "the skeleton human has no part 'horn'"));
    UnitDef unit = *(const UnitDef *)catalog_find(modded, &unit_schema, "archer");
    assert_true(wardrobe_wear(modded, &unit, catalog_find(modded, &garment_schema, "fez"),
                              scratch_arena()));
    const Worn *fez =
        wardrobe_find(wardrobe_outfit(modded, &unit, scratch_arena()), "fez", WORN_LOOK);
    assert_string_equal(fez->name, "Fez: 100%");
    scratch_write("plain/units/turk.yaml", "%s",
                  save_text(&unit_schema, &unit, (SaveOptions){0}, scratch_arena()));
    catalog_destroy(modded);

    Catalog *plain =
        catalog_load((const char *[]){SOURCE_DIR "/data", "plain"}, 2, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    fez = wardrobe_find(
        wardrobe_outfit(plain, catalog_find(plain, &unit_schema, "turk"), scratch_arena()), "fez",
        WORN_LOOK);
    assert_string_equal(fez->name, "Fez");
    catalog_destroy(plain);
}

static void a_mod_may_reshape_a_skeleton_that_garments_are_cut_for(void **state) {
    (void)state;
    scratch_write("mod/skeletons/horse.yaml",
                  "parts: [{name: hull, role: torso, at: [0, 0, 1], size: [2, 1, 1], mass: 1},\n"
                  "  {name: wheel, role: wheel, mirror: true, parent: hull, at: [0, 0.7, 0.4],"
                  " radius: 0.4, mass: 1}]\n");
    Catalog *modded =
        catalog_load((const char *[]){SOURCE_DIR "/data", "mod"}, 2, scratch_errors());
    assert_null(strstr(scratch_take_errors(), "/data/wardrobe/"));
    const GarmentDef *trappings = catalog_find(modded, &garment_schema, "trappings");
    assert_int_equal(trappings->skeleton.def->parts.count, 3);
    assert_false(wardrobe_fits(trappings, trappings->skeleton.def));
    catalog_destroy(modded);
}

static void a_look_that_is_full_refuses_more(void **state) {
    (void)state;
    UnitDef unit = *fight_kind("archer");
    Piece *pieces = ARENA_NEW(scratch_arena(), Piece, UNIT_MAX_PIECES);
    for (int i = 0; i < UNIT_MAX_PIECES; i++)
        pieces[i] = unit.look.items[2];
    unit.look = (Look){pieces, UNIT_MAX_PIECES};
    assert_false(wardrobe_wear(fight_catalog(), &unit, garment_called("beret"), scratch_arena()));
    assert_int_equal(reopened(&unit).look.count, UNIT_MAX_PIECES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_man_has_80_things_to_wear_and_a_choice_in_every_slot),
        scratch_test(every_garment_loads_on_every_body_that_it_is_offered_for),
        scratch_test(only_what_fits_is_offered_and_it_is_sized_to_fit),
        scratch_test(a_hat_takes_the_place_of_the_one_that_a_unit_came_with),
        scratch_test(hair_goes_under_a_hat_and_comes_out_as_it_was),
        scratch_test(all_the_rosters_gear_can_be_coloured_and_taken_off),
        scratch_test(two_colours_that_were_made_one_can_be_parted_again),
        scratch_test(a_thing_moves_turns_and_grows_as_one),
        scratch_test(the_other_of_a_pair_follows_as_in_a_mirror),
        scratch_test(a_click_picks_the_shape_that_is_seen),
        scratch_test(a_mods_garment_is_checked_and_a_unit_outlives_it),
        scratch_test(a_mod_may_reshape_a_skeleton_that_garments_are_cut_for),
        scratch_test(a_look_that_is_full_refuses_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
