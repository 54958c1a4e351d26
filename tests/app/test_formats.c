// Every sample in tests/formats/ opens whole, and every kind of file has one.
#include "base/files.h"
#include "base/words.h"
#include "physics/query.h"
#include "sim/campaign/kinds.h"
#include "sim/replay/replay.h"
#include "tests/app/samples.h"
#include "tests/support/scratch.h"

#include <string.h>

// A value as a sample writes it, and as it is written again from what was read.
typedef struct Pair {
    const Node *written, *read;
    const Field *field;      // NULL where the schema is not known
    const Node *definitions; // that the sample carries
} Pair;

static void assert_kept(Pair pair);

static bool is_zero(const Node *node) {
    static const char *const zeros[] = {"", "0", "false", "none", NULL};
    for (const Node *child = node->first; child; child = child->next)
        if (!is_zero(child)) return false;
    return words_index(node->text, zeros) >= 0;
}

// What is at its default is not written again.
static void assert_default(Pair pair) {
    const Field *field = pair.field;
    const char *usual = !field                               ? NULL
                        : field->fallback || !field->choices ? field->fallback
                                                             : field->choices[0];
    if (field && !usual && is_zero(pair.written)) return;
    if (!usual) fail_msg("%s:%d: a value is lost", pair.written->path, pair.written->line);
    pair.read = node_parse("", usual, strlen(usual), scratch_arena(), scratch_errors());
    assert_kept(pair);
}

static void assert_keys_kept(Pair pair, const Schema *schema) {
    static const char *const unsaved[] = {"format", "extends", "requires", "definitions", NULL};
    for (const Node *value = pair.written->first; value; value = value->next) {
        const char *key = value->key->text;
        if (words_index(key, unsaved) >= 0 || !strcmp(value->text, "auto")) continue;
        Pair inner = {value, node_get(pair.read, key), schema ? schema_field(schema, key) : NULL,
                      pair.definitions};
        (inner.read ? assert_kept : assert_default)(inner);
    }
}

static void assert_same_scalar(Pair pair, const char *read) {
    const char *written = pair.written->text;
    double number, other;
    if (pair.field && pair.field->type == FIELD_FILE) written = path_name(written);
    if (pair.field && pair.field->type == FIELD_FILE && strchr(written, ':'))
        written = strchr(written, ':') + 1;
    if (words_number(written, &number) && words_number(read, &other)
            ? fabs(number - other) > 1e-5 * fabs(number)
            : strcmp(written, read) != 0)
        fail_msg("%s:%d: %s is read as '%s'", pair.written->path, pair.written->line, written,
                 read);
}

// A link that is not to shipped data is written again in place.
static void assert_link_kept(Pair pair) {
    const Schema *kind = pair.field->schema;
    assert_same_scalar(pair, node_get(pair.read, "id")->text);
    const Node *carried = node_get(pair.definitions, kind->folder);
    for (const Node *def = carried ? carried->first : NULL; def; def = def->next)
        if (!strcmp(node_get(def, "id")->text, pair.written->text))
            assert_keys_kept((Pair){def, pair.read, NULL, pair.definitions}, kind);
}

static void assert_kept(Pair pair) {
    const Node *written = pair.written, *read = pair.read;
    if (written->kind == NODE_MAP) {
        assert_keys_kept(pair, pair.field ? pair.field->schema : NULL);
    } else if (written->kind == NODE_LIST) {
        assert_int_equal(read->count, written->count);
        for (pair.written = written->first, pair.read = read->first; pair.written;
             pair.written = pair.written->next, pair.read = pair.read->next)
            assert_kept(pair);
    } else if (read->kind == NODE_MAP) {
        assert_link_kept(pair);
    } else {
        assert_same_scalar(pair, read->count == 1 ? read->first->text : read->text);
    }
}

static void assert_values_kept(const Sample *sample) {
    Arena *arena = scratch_arena();
    const Node *written = node_load(sample->path, arena, scratch_errors());
    const Node *read =
        node_parse("", sample->contents, strlen(sample->contents), arena, scratch_errors());
    assert_keys_kept((Pair){written, read, NULL, node_get(written, "definitions")}, sample->schema);
}

// What the samples that are not held to their own text must give.
static const char *const CONTENTS[][2] = {
    {"1/home/data/formations/patrol%3a north.yaml",
     "Lamplighter of team 0, order 1, at 0.0 0.0\nLamplighter of team 0, order 1, at 0.0 1.1\n"
     "Sharp of team 0, order 3, at -3.0 1.6\nClubman of team 1, order 0, at 10.0 0.6\n"
     "beacon, at -2.0 4.6\n"},
    {"1/balance/journal.jsonl", "\"name\": \"Clubman\", \"cost\": 50, \"fights\": 2, \"wins\": 2,"},
    {"2/balance/journal.jsonl", "\"fights\": 2, \"wins\": 1,"},
    {"2/soak/journal.jsonl", "\"relief_ticks\": 34,"},
    {"1/soak/journal.jsonl", "\"battles\": 2, \"failures\": 0, \"unit_hours\": 0.26496"},
    {"1/mod/images/badge.jpg", "16 by 8, mean 0.2 0.4 0.8"},
    {"1/mod/images/glass.png", "4 by 2, mean 1.0 0.8 0.2"},
    {"1/mod/meshes/lamp.obj",
     "box 0.50 0.50 1.00; 2 triangles of #bc8963ff, team, metal, glow 0.0 0.0 0.0; "
     "4 triangles of #ffffff80, pictured, glow 0.7 0.7 0.0"},
    {"1/mod/meshes/shade.gltf", "box 0.25 1.00 0.50; 4 triangles of #ff0000ff"},
    {"1/mod/meshes/wick.glb", "box 0.25 1.00 0.50; 4 triangles of #00ff00ff"},
    {"1/mod/sounds/ding.wav", "0.1 s of 400 Hz"},
    {"1/mod/sounds/dong.flac", "0.1 s of 300 Hz"},
    {"1/mod/sounds/pop.opus", "0.1 s of"},
    {"1/mod/sounds/puff.ogg", "0.2 s of 200 Hz"},
    {"1/sample.replay", "Sample, 4 units, 171 ticks"},
    {"2/sample.replay", "Sample, 4 units, 177 ticks"},
    {"3/sample.replay", "Sample, 3 units, 300 ticks"},
    {"4/sample.replay", "Sample of format 4, 5 units, 360 ticks, 0 files, 2 statuses"},
    {"5/sample.replay", "Painted, 1 units, 246 ticks, 0 files, 0 statuses, paint of 16"},
    {"5/mod.replay", "Lights Out, 6 units, 128 ticks, 9 files, 3 statuses, paint of 4"},
};

static void every_value_of_every_sample_is_read(void **state) {
    (void)state;
    Samples samples = samples_open(SAMPLES);
    for (int i = 0; i < samples.files.count; i++) {
        const Sample *sample = &samples.files.items[i];
        if (path_is_yaml(sample->name) && strcmp(sample->kind, "formation") != 0)
            assert_values_kept(sample);
    }
    for (int i = 0; i < COUNT_OF(CONTENTS); i++)
        assert_contains(samples_find(&samples, CONTENTS[i][0])->contents, CONTENTS[i][1]);

    const MapDef *square = samples_find(&samples, "1/mod/maps/square.yaml")->def;
    assert_near(terrain_height(&square->terrain, -20, 0), -0.5, 1e-3);
    assert_near(terrain_height(&square->terrain, 20, 0), 0.5, 1e-3);
    assert_memory_equal(square->paint.pixels, "\xff\xcc\x33\xff", 4);
    const MapDef *knoll = samples_find(&samples, "1/home/state/drafts/3/maps/knoll.yaml")->def;
    assert_near(terrain_height(&knoll->terrain, 0, -8), 0.32, 0.01);
    assert_near(terrain_height(&knoll->terrain, 17, 14), 0, 1e-3);
    assert_int_equal(knoll->paint.columns, 145);
    samples_close(&samples);
}

static void the_mod_and_its_pack_fight_the_same_battle(void **state) {
    (void)state;
    static const char run[] =
        "fracas run lights-out --json --seconds 1.5 --data \"$SOURCE\"/tests/formats/1/";
    Ran folder = scratch_run(0, "%smod", run),
        pack = scratch_run(0, "%shome/data/mods/lamplighters.zip", run);
    assert_contains(pack.err, "Qui va là ? 🏮");
    assert_true(json_equal(json_object_get(scratch_json(folder.out), "hash"),
                           json_object_get(scratch_json(pack.out), "hash")));
}

static void assert_has_sample(const Samples *samples, const char *kind, const char *name_part,
                              const char *contents_part) {
    for (int i = 0; i < samples->files.count; i++) {
        const Sample *sample = &samples->files.items[i];
        if (!strcmp(sample->kind, kind) && strstr(sample->name, name_part) &&
            strstr(sample->contents, contents_part))
            return;
    }
    fail_msg("tests/formats/ needs a sample: %s %s%s", kind, name_part, contents_part);
}

static void every_kind_of_file_has_a_sample(void **state) {
    (void)state;
    static const char *const others[] = {"settings", "progress",  "manifest", "camera path",
                                         "army",     "formation", "soak",     "balance"};
    Arena *arena = scratch_arena();
    Samples samples = samples_open(SAMPLES);
    for (int i = 0; kind_at(i); i++)
        assert_has_sample(&samples, kind_at(i)->folder, arena_printf(arena, "%d/", FORMAT_VERSION),
                          "");
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_has_sample(&samples, others[i], "", "");
    for (int version = 1; version <= REPLAY_VERSION; version++)
        assert_has_sample(&samples, "replay", "", arena_printf(arena, "version %d:", version));
    samples_close(&samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_value_of_every_sample_is_read),
        scratch_test(the_mod_and_its_pack_fight_the_same_battle),
        scratch_test(every_kind_of_file_has_a_sample),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
