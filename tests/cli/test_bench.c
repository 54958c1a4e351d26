// fracas bench as a user calls it.
#include "tests/support/scratch.h"

static double figure(const json_t *line, const char *key) {
    assert_true(json_is_number(json_object_get(line, key)));
    return json_number_value(json_object_get(line, key));
}

static void it_reports_the_hash_that_a_run_gives_and_stages_that_add_up(void **state) {
    (void)state;
    json_t *bench = scratch_json(scratch_run(0, "fracas bench demo --seconds 1 --json").out);
    json_t *run = scratch_json(scratch_run(0, "fracas run demo --seconds 1 --json").out);
    assert_true(json_equal(json_object_get(bench, "hash"), json_object_get(run, "hash")));
    assert_near(figure(bench, "ticks"), 60, 0);
    assert_at_least(figure(bench, "peak_mb"), 1);
    assert_between(figure(bench, "serial_share"), 0, 1);
    double stages = 0;
    const char *name;
    json_t *stage;
    json_object_foreach(json_object_get(bench, "stage_ms"), name, stage) {
        stages += json_number_value(stage);
    }
    assert_between(stages, 1e-6, figure(bench, "mean_ms"));
}

static void narrower_lanes_give_the_same_hash(void **state) {
    (void)state;
    const char *bench = "fracas bench demo --seconds 1 --solver crowd --json";
    json_t *widest = scratch_json(scratch_run(0, "%s", bench).out);
    const int asked[] = {1, 3, 4, 7}, given[] = {1, 1, 4, 4};
    for (int i = 0; i < COUNT_OF(asked); i++) {
        json_t *narrow = scratch_json(scratch_run(0, "%s --lanes %d", bench, asked[i]).out);
        assert_near(figure(narrow, "lanes"), given[i], 0);
        assert_true(json_equal(json_object_get(narrow, "hash"), json_object_get(widest, "hash")));
    }
    assert_contains(scratch_run(2, "%s --lanes 0", bench).err, "--lanes");
}

static void a_mod_adds_scenes(void **state) {
    (void)state;
    scratch_write("mod/benchmarks/Lone.yml",
                  "{time_limit: 0.5, teams: [{units: [{unit: monk, at: [0, 0]}]}]}");
    assert_contains(scratch_run(0, "fracas bench lone --data mod --threads 1").out,
                    "lone: 1 unit, 30 ticks, 1 thread, hash ");
}

static void a_bad_scene_is_refused_before_any_is_run(void **state) {
    (void)state;
    Ran ran = scratch_run(2, "fracas bench scrum nowhere");
    assert_contains(ran.err, "nowhere");
    assert_string_equal(ran.out, "");
    assert_contains(scratch_run(2, "fracas bench srcum").err, "did you mean 'scrum'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_reports_the_hash_that_a_run_gives_and_stages_that_add_up),
        scratch_test(narrower_lanes_give_the_same_hash),
        scratch_test(a_mod_adds_scenes),
        scratch_test(a_bad_scene_is_refused_before_any_is_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
