// `fracas check` knows every kind of file that Fracas writes.
#include "tests/support/scratch.h"

#include <string.h>

#define ARCHER "{unit: archer, at: [-3, 0]}"

static const struct {
    const char *path, *sound, *broken, *message;
} KINDS[] = {
    {"settings.yaml", "{volume: 0.5, keys: [{action: pause, key: Ctrl+F5}]}", "volume: 2",
     "settings.yaml:1:9: volume: 2 is outside 0..1"},
    {"settings.yaml.broken", "format: 1", "volum: 1", "did you mean 'volume'?"},
    {"a.yaml", "keys: [{action: jump, key: MouseLeft}]", "keys: [{action: pause, key: MouseLeft}]",
     "MouseLeft works the interface"},
    {"b.yaml", "keys: [{key: Pad3, action: undo}]", "keys: [{key: Hyper, action: undo}]",
     "'Hyper' is not a key"},
    {"progress.yaml", "format: 1", "wins: [{campaign: c}]", "level"},
    {"c.yaml", "wins: [{campaign: c, level: l, spent: 5}]",
     "wins: [{campaign: c, level: l, spent: -1}]", "spent: -1 is outside"},
    {"fight.path.yaml", "keys: [{time: 0, focus: [0, 0, 0]}, {time: 1, focus: [0, 0, 0]}]",
     "keys: []", "at least one keyframe"},
    {"settings-of-a-camera.yaml", "keys: [{time: 0, focus: [0, 0, 0]}]",
     "keys: [{time: 1, focus: [0, 0, 0]}, {time: 0, focus: [0, 0, 0]}]", "at least a tick after"},
    {"armies/level.yaml", "units: [" ARCHER "]", "units: [{unit: archr, at: [0, 0]}]",
     "did you mean 'archer'?"},
    {"list.yaml", "[" ARCHER "]", "[{unit: archer, at: [0, 0], cont: 2}]", "did you mean 'count'?"},
    {"formations/mixed.yaml", "teams: [{units: [{unit: archer, at: [900, 0]}]}, {units: []}]",
     "teams: [{units: [{unit: nobody, at: [0, 0]}]}]", "there is no unit 'nobody'"},
    {"state/unsaved.yaml", "teams: [{units: [" ARCHER "]}, {units: []}]",
     "{map: mars, teams: [{units: []}]}", "there is no map 'mars'"},
    {"state/drafts/1/units/~new.yaml", "{extends: archer, name: Mine}",
     "{extends: archer, mass: 0}", "mass: 0 is outside"},
    // Other kinds keep these names.
    {"old/settings.yaml", "teams: [{units: [" ARCHER "]}]", "teams: 3", "teams"},
    {"old/progress.yaml", "extends: archer", "{extends: archer, mass: -1}", "mass: -1 is outside"},
    {"old/balance.json", "{\"teams\": [{\"units\": [" ARCHER "]}]}", "{\"fights\": 2}",
     "balance.json: Fracas never reads such a file"},
};

static void each_kind_passes_when_sound_and_has_its_own_messages(void **state) {
    (void)state;
    const char *paths = "";
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        scratch_write(KINDS[i].path, "%s", KINDS[i].sound);
        paths = arena_printf(scratch_arena(), "%s '%s'", paths, KINDS[i].path);
    }
    assert_string_equal(scratch_run(0, "fracas check %s", paths).err, "");
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        scratch_write(KINDS[i].path, "%s", KINDS[i].broken);
    const char *said = scratch_run(2, "fracas check %s", paths).err;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        const char *own = strstr(said, arena_printf(scratch_arena(), "%s:", KINDS[i].path));
        assert_non_null(own);
        assert_contains(arena_printf(scratch_arena(), "%.*s", (int)strcspn(own, "\n"), own),
                        KINDS[i].message);
    }
}

static void a_draft_does_not_clash_with_what_it_is_a_draft_of(void **state) {
    (void)state;
    scratch_write("workshop/units/ogg.yaml", "extends: clubman");
    scratch_write("drafts/1/.lock", "%s", "");
    scratch_write("drafts/1/units/ogg.yaml", "{extends: clubman, mass: 90}");
    scratch_run(0, "fracas check --strict --data workshop drafts/1 drafts/1/units/ogg.yaml");
    scratch_write("drafts/1/units/ogg.yaml", "{extends: clubman, mass: 0}");
    assert_contains(scratch_run(2, "fracas check drafts/1").err, "mass: 0 is outside");
}

static void a_journal_is_checked_and_a_log_is_not_taken_for_one(void **state) {
    (void)state;
    scratch_run(0, "cp -r \"$SOURCE/tests/formats/2/balance\" run; cp run/journal.jsonl copy.jsonl;"
                   "fracas check run copy.jsonl \"$SOURCE/tests/formats/1/balance\"");
    Ran ran = scratch_run(2, "sed -i 3s/loss/toss/ run/journal.jsonl; fracas check run");
    assert_contains(ran.err, "run/journal.jsonl:3: warning: this record is damaged");
    scratch_write("events.jsonl", "{\"tick\": 1}\n{\"tick\": 2}\n");
    assert_string_equal(scratch_run(2, "fracas check events.jsonl").err,
                        "events.jsonl: Fracas never reads such a file, so it cannot check one\n");
}

static void a_mesh_is_decoded_or_said_not_to_be(void **state) {
    (void)state;
    scratch_write("whole.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
    scratch_write("cut.obj", "v 0 0 0\n");
#ifdef FRACAS_GUI
    scratch_run(0, "fracas check whole.obj");
    assert_contains(scratch_run(2, "fracas check cut.obj").err, "cut.obj: ");
#else
    assert_contains(scratch_run(2, "fracas check whole.obj").err, "needs a build with");
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_kind_passes_when_sound_and_has_its_own_messages),
        scratch_test(a_draft_does_not_clash_with_what_it_is_a_draft_of),
        scratch_test(a_journal_is_checked_and_a_log_is_not_taken_for_one),
        scratch_test(a_mesh_is_decoded_or_said_not_to_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
