// The map editor's document: what it keeps of a map, and its history.
#include "app/mapmaker/building.h"
#include "app/mapmaker/ground/brush.h"
#include "base/state.h"
#include "physics/query.h"
#include "tests/app/drawing_board.h"

#include <string.h>

static const float HEIGHT_SLACK_M = 0.01f; // heights are saved in 16 bits

static const MapDef *shipped(const char *id) {
    return catalog_find(fight_catalog(), &map_schema, id);
}

static void assert_same_files(Written a, Written b) {
    assert_string_equal(a.text, b.text);
    assert_int_equal(a.companions.count, b.companions.count);
    for (int i = 0; i < a.companions.count; i++) {
        assert_int_equal(a.companions.items[i].size, b.companions.items[i].size);
        assert_memory_equal(a.companions.items[i].bytes, b.companions.items[i].bytes,
                            a.companions.items[i].size);
    }
}

static void assert_same_place(Vec3 a, Vec3 b) {
    assert_near(v3_length(v3_flat(v3_sub(a, b))), 0, 0.005);
    assert_near(a.z, b.z, HEIGHT_SLACK_M);
}

static void assert_same_ground(const MapDef *before, const MapDef *after) {
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < 2000; i++) {
        float x = before->size.x * rng_range(&rng, -0.5f, 0.5f);
        float y = before->size.y * rng_range(&rng, -0.5f, 0.5f);
        float was = terrain_height(&before->terrain, x, y),
              is = terrain_height(&after->terrain, x, y);
        assert_int_equal(isnan(was), isnan(is));
        if (!isnan(was)) assert_near(is, was, HEIGHT_SLACK_M);
        assert_near(v3_distance(map_color(before, x, y), map_color(after, x, y)), 0, 0.1);
    }
}

static void assert_same_scenery(const MapDef *before, const MapDef *after) {
    assert_int_equal(after->rows.count, before->rows.count);
    assert_int_equal(after->plantings.count, before->plantings.count);
    assert_int_equal(after->things.count, before->things.count);
    for (int i = 0; i < before->things.count; i++) {
        ThingDef was = before->things.items[i], is = after->things.items[i];
        assert_same_place(before->footprints[i].center, after->footprints[i].center);
        assert_string_equal(thing_name(&was), thing_name(&is));
        assert_memory_equal(&was.color, &is.color, sizeof was.color);
        is.height = was.height;
        assert_int_equal(state_hash_def(0, &thing_schema, &was),
                         state_hash_def(0, &thing_schema, &is));
    }
    assert_int_equal(after->decor.count, before->decor.count);
    for (int i = 0; i < before->decor.count; i++) {
        assert_same_place(before->decor.items[i].at, after->decor.items[i].at);
        assert_memory_equal(&before->decor.items[i].size, &after->decor.items[i].size,
                            sizeof(Vec3));
    }
}

static void every_shipped_map_is_saved_as_the_same_battlefield(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &map_schema); i++) {
        const MapDef *before = catalog_at(fight_catalog(), &map_schema, i);
        Blueprint first, second;
        board_start(&first, before);
        const MapDef *after = board_saved(&first);
        assert_same_ground(before, after);
        assert_same_scenery(before, after);
        assert_string_equal(after->about, before->about);
        assert_int_equal(after->planar, before->planar);
        assert_memory_equal(&after->size, &before->size, sizeof after->size);
        assert_true(after->water == before->water || (isnan(after->water) && isnan(before->water)));
        assert_memory_equal(&after->ground_color, &before->ground_color, 5 * sizeof(Vec3));
        assert_int_equal(after->zones.count, before->zones.count);
        for (int team = 0; team < before->zones.count; team++)
            assert_memory_equal(&after->zones.items[team], &before->zones.items[team],
                                sizeof(Deployment));
        board_start(&second, after);
        assert_same_files(document_write(&first.document, scratch_arena()),
                          document_write(&second.document, scratch_arena()));
        blueprint_free(&first);
        blueprint_free(&second);
    }
}

static void a_wood_stays_put_when_earlier_decor_is_removed(void **state) {
    (void)state;
    const MapDef *before = shipped("ford");
    Blueprint blueprint;
    board_start(&blueprint, before);
    assert_null(board_put(&blueprint, before->rows.count, &(Items){0}));
    const MapDef *after = board_saved(&blueprint);
    assert_in_range(before->decor.count - after->decor.count, 1, 2 * LOOK_MAX_PIECES);
    assert_same_place(before->decor.items[before->decor.count - 1].at,
                      after->decor.items[after->decor.count - 1].at);
    blueprint_free(&blueprint);
}

// How a thing sets off, in the world.
static Vec3 motion_of(const ThingDef *thing) {
    if (!thing->moves) return V3_ZERO;
    const ThingMoves *moves = thing->moves;
    bool reversed = thing->moves_scale.y < 0 && moves->axis != AXLE_Y;
    Vec3 own = glms_vec3_mul(v3_add(moves->slide, moves->pivot), thing->moves_scale);
    own.z += (moves->turn + moves->spin + moves->swing) * (reversed ? -1.0f : 1.0f);
    return quat_rotate(quat_from_yaw(thing->facing), own);
}

static void splitting_leaves_everything_where_and_as_it_was(void **state) {
    (void)state;
    const MapDef *before = library_parse(
        catalog_library(fight_catalog()), &map_schema, "map",
        "things:\n"
        "- {thing: swing-door, at: [9, 4], facing: 20, size: [0.25, 4, 3], mirror: xy}\n"
        "- {kind: crate, at: [3, 3], count: 3, step: [1, 2, 0.5], mirror: x}\n"
        "decor: [{model: pine, at: [20, 0], area: [20, 30], count: 9, mirror: x}]\n",
        scratch_arena(), scratch_errors());
    Blueprint blueprint;
    board_start(&blueprint, before);
    Props props = {0};
    props_lay_out(&props, before, blueprint.design.items.items, 3);
    Items parts = {0};
    Chosen all = {0};
    for (int i = 0; i < 3; i++) {
        item_split(blueprint.design.items.items[i], props.furniture.sites.items,
                   props.shares.items[i].sites.count, &parts, scratch_arena());
        chosen_set(&all, i, true);
    }
    assert_null(blueprint_replace(&blueprint, &all, &parts, scratch_arena()));
    const MapDef *after = board_saved(&blueprint);
    assert_int_equal(after->rows.count + after->plantings.count, 4 + 6 + 18);
    assert_int_equal(after->things.count, before->things.count);
    for (int i = 0; i < before->things.count; i++) {
        assert_same_place(before->footprints[i].center, after->footprints[i].center);
        assert_near(angle_wrap(before->things.items[i].facing - after->things.items[i].facing), 0,
                    1e-3);
        assert_same_place(motion_of(&before->things.items[i]), motion_of(&after->things.items[i]));
    }
    array_free(&parts);
    array_free(&all);
    props_free(&props);
    blueprint_free(&blueprint);
}

static void what_would_not_load_is_refused_with_its_cause(void **state) {
    (void)state;
    Blueprint blueprint;
    board_start(&blueprint, NULL);
    Item crate = item_of_thing(thing_default(THING_CRATE)), huge = crate, twinned = crate;
    item_scale(&huge, AT(0, 0), 8);
    item_set_mirror(&twinned, MIRROR_X);
    item_move(&crate, AT(49, 0));
    const struct {
        Item item;
        const char *cause;
    } cases[] = {
        {crate, "off the map"}, {huge, "each side of a crate"}, {twinned, "twin inside it"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Items one = {0};
        array_push(&one, cases[i].item);
        assert_contains(board_put(&blueprint, NO_ITEM, &one), cases[i].cause);
    }
    assert_int_equal(blueprint.design.items.count, 0);
    assert_false(document_is_unsaved(&blueprint.document));
    blueprint_free(&blueprint);
}

static void a_smaller_map_shortens_its_walls_and_keeps_its_zones(void **state) {
    (void)state;
    Blueprint blueprint;
    board_start(&blueprint, NULL);
    Item wall = board_thing("stone-wall"), tower = board_decor("tower");
    Items built = {0};
    building_line(&wall, AT(-40, 3), AT(40, 3), &built);
    building_line(&tower, AT(30, 0), AT(30, 0), &built);
    assert_null(board_put(&blueprint, NO_ITEM, &built));
    assert_int_equal(blueprint_resize(&blueprint, AT(32, 16)), 2);
    const MapDef *map = board_saved(&blueprint);
    assert_int_equal(map->things.count, 8);
    assert_near(map->things.items[0].at.x, -14, 1e-3);
    assert_int_equal(map->zones.count, 2);
    assert_true(map_in_zone(map, 1, AT(15, 7)) && !map_in_zone(map, 1, AT(17, 0)));
    for (int width = 32; width >= 8; width -= 8) {
        blueprint_resize(&blueprint, AT((float)width, 16));
        map = board_saved(&blueprint);
        assert_false(map_in_zone(map, 0, AT(0.1f, 0)) || map_in_zone(map, 1, AT(-0.1f, 0)));
    }
    blueprint_free(&blueprint);
}

static Vec2 any_place(const Blueprint *blueprint, Rng *rng) {
    float x = rng_range(rng, -0.52f, 0.52f), y = rng_range(rng, -0.52f, 0.52f);
    return glms_vec2_mul(AT(x, y), blueprint->design.land.size);
}

static void brush_at_random(Blueprint *blueprint, Rng *rng) {
    LandStroke stroke = {0};
    LandBrush brush = {(LandTool)rng_below(rng, LAND_TOOL_COUNT), 5, 0.8f, RGB(0xa8804f), MIRROR_X};
    for (int i = 0; i < 2; i++) {
        Vec2 at = any_place(blueprint, rng);
        blueprint->design.dabs +=
            land_stroke_to(&stroke, &blueprint->design.land, brush, v3(at.x, at.y, 1), 0.5f,
                           &blueprint->document.arena);
        document_changed(&blueprint->document, "brush");
    }
    land_stroke_end(&stroke);
    document_end_gesture(&blueprint->document);
}

static void alter_at_random(Blueprint *blueprint, Rng *rng) {
    int index = rng_below(rng, blueprint->design.items.count), how = rng_below(rng, 8);
    Item item = *blueprint->design.items.items[index], gate = board_thing("wooden-gate");
    Vec2 middle = item_middle(&item);
    Items items = {0};
    if (how == 0) item_move(&item, glms_vec2_sub(any_place(blueprint, rng), middle));
    if (how == 1) item_turn(&item, middle, rng_range(rng, -7, 7));
    if (how == 2) item_scale(&item, middle, exp2f(rng_range(rng, -3, 3)));
    if (how == 3) item_raise(&item, rng_range(rng, -3, 3));
    if (how == 4) item_set_mirror(&item, (Mirror)rng_below(rng, 4));
    if (how <= 5) array_push(&items, item);
    if (how == 5) {
        blueprint_unclip(blueprint, blueprint_clip(blueprint, &items, scratch_arena()), &items,
                         scratch_errors());
        assert_int_equal(items.count, 2);
    }
    if (how == 6) building_let_in(&gate, &item, middle, &items);
    board_put(blueprint, index, &items);
}

static void edit_at_random(Blueprint *blueprint, Rng *rng) {
    Document *document = &blueprint->document;
    Vec2 from = any_place(blueprint, rng), to = any_place(blueprint, rng);
    Item model = board_model_at(rng_below(rng, board_model_count()));
    Items built = {0};
    int what = rng_below(rng, 16);
    if (what == 0) building_line(&model, from, to, &built);
    if (what == 1) building_ring(&model, from, to, &built);
    if (what == 2) building_fill(&model, from, glms_vec2_lerp(from, to, 0.3f), 3, &built);
    board_put(blueprint, NO_ITEM, &built);
    if (what == 3) blueprint_set_zone(blueprint, rng_below(rng, 4), (Deployment){from, to}, NULL);
    if (what == 4) blueprint_remove_zone(blueprint, rng_below(rng, 3));
    if (what == 5) blueprint_resize(blueprint, AT(40 + roundf(from.x / 2), 40 + roundf(to.y / 2)));
    if (what == 6 || what == 7) brush_at_random(blueprint, rng);
    if (what == 8 || what == 9) document_undo(document);
    if (what == 10) document_redo(document);
    if (what > 10 && blueprint->design.items.count) alter_at_random(blueprint, rng);
}

static void any_edits_can_be_saved_and_all_undone(void **state) {
    (void)state;
    const Catalog *catalog = fight_catalog();
    for (int seed = 0; seed < check_cases(8, 150); seed++) {
        Rng rng = rng_make((uint64_t)seed, 5);
        Blueprint blueprint;
        board_start(&blueprint, catalog_at(catalog, &map_schema,
                                           rng_below(&rng, catalog_count(catalog, &map_schema))));
        Document *document = &blueprint.document;
        Written first = document_write(document, scratch_arena());
        for (int step = 1; step <= 60; step++) {
            edit_at_random(&blueprint, &rng);
            if (step % 20 == 0) board_saved(&blueprint);
        }
        while (document_redo(document))
            continue;
        Written last = document_write(document, scratch_arena());
        assert_string_not_equal(first.text, last.text);
        while (document_undo(document))
            continue;
        assert_same_files(first, document_write(document, scratch_arena()));
        while (document_redo(document))
            continue;
        assert_same_files(last, document_write(document, scratch_arena()));
        blueprint_free(&blueprint);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_shipped_map_is_saved_as_the_same_battlefield),
        scratch_test(a_wood_stays_put_when_earlier_decor_is_removed),
        scratch_test(splitting_leaves_everything_where_and_as_it_was),
        scratch_test(what_would_not_load_is_refused_with_its_cause),
        scratch_test(a_smaller_map_shortens_its_walls_and_keeps_its_zones),
        scratch_test(any_edits_can_be_saved_and_all_undone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
