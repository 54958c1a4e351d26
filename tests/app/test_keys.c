// Rebinding keys, and the settings file that keeps them.
#include "app/shell/settings.h"
#include "app/ui/keys.h"
#include "base/rng.h"
#include "tests/support/scratch.h"

static void assert_no_clash(const Keys *keys) {
    for (Action a = 0; a < ACTION_COUNT; a++) {
        assert_true(keys_may_bind(a, keys->bound[a]));
        for (Action b = 0; b < a; b++)
            assert_false(keys->bound[a] == keys->bound[b] &&
                         action_info(a)->when & action_info(b)->when);
    }
}

static void any_rebinding_leaves_no_clash_and_comes_back_from_the_file(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(10, 200); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        Errors errors = {0};
        Settings settings, again;
        settings_load(&settings, "none.yaml", &errors);
        for (int i = 0; i < 12; i++) {
            int key = settings.keys.bound[rng_below(&rng, ACTION_COUNT)];
            Action action = (Action)rng_below(&rng, ACTION_COUNT);
            if (keys_may_bind(action, key)) keys_bind(&settings.keys, action, key);
            assert_no_clash(&settings.keys);
        }
        assert_true(settings_save(&settings, "settings.yaml", &errors));
        settings_load(&again, "settings.yaml", &errors);
        assert_int_equal(errors.messages.count, 0);
        assert_memory_equal(&again.keys, &settings.keys, sizeof again.keys);
        settings_free(&settings);
        settings_free(&again);
    }
}

static void a_key_that_a_newer_action_starts_on_can_stay_with_an_older(void **state) {
    (void)state;
    Errors errors = {0};
    Settings settings;
    scratch_write("old.yaml", "keys: [{action: pause, key: Backspace}]");
    settings_load(&settings, "old.yaml", &errors);
    assert_int_equal(settings.keys.bound[ACTION_PAUSE], GLFW_KEY_BACKSPACE);
    assert_int_equal(settings.keys.bound[ACTION_DODGE], GLFW_KEY_SPACE);
    assert_no_clash(&settings.keys);
    settings_free(&settings);
}

static void broken_settings_are_set_aside_before_they_are_replaced(void **state) {
    (void)state;
    skip_on_windows(WINE_HIDES_LINKS);
    scratch_write("dots/fracas.yaml", "volume: loud");
    scratch_run(0, "ln -s dots/fracas.yaml settings.yaml; mkdir dots/fracas.yaml.broken");
    Settings settings;
    settings_load(&settings, "settings.yaml", scratch_errors());
    assert_contains(scratch_take_errors(), "loud");
    assert_false(settings_save(&settings, "settings.yaml", scratch_errors()));
    assert_string_equal(scratch_read("settings.yaml"), "volume: loud");
    scratch_remove("dots/fracas.yaml.broken");
    assert_true(settings_save(&settings, "settings.yaml", scratch_errors()));
    assert_string_equal(scratch_read("dots/fracas.yaml.broken"), "volume: loud");
    scratch_run(0, "[ -L settings.yaml ] && fracas check settings.yaml");
    settings_free(&settings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_rebinding_leaves_no_clash_and_comes_back_from_the_file),
        scratch_test(broken_settings_are_set_aside_before_they_are_replaced),
        scratch_test(a_key_that_a_newer_action_starts_on_can_stay_with_an_older),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
