// The soak's battles reach scenery, neutrals and every kind of cue.
#include "cli/soak/case.h"
#include "tests/support/fight.h"

#include <string.h>

static bool has_key(const Node *node, const char *key) {
    if (node->key && !strcmp(node->key->text, key)) return true;
    for (const Node *child = node->first; child; child = child->next)
        if (has_key(child, key)) return true;
    return false;
}

static void generated_battles_use_every_key(void **state) {
    (void)state;
    enum { MOST_CASES = 3000 };
    const char *keys[] = {"thing", "strength", "moves", "hurts",        "neutral", "group",
                          "every", "delay",    "dies",  "health_below", "enters",  "broken",
                          "cue",   "start",    "stop",  "break"};
    int left = COUNT_OF(keys);
    for (int index = 0; left && index < MOST_CASES; index++) {
        Arena arena = {0};
        const Node *battle = case_generate(fight_catalog(), 1, index, true, &arena);
        for (int i = left - 1; battle && i >= 0; i--)
            if (has_key(battle, keys[i])) keys[i] = keys[--left];
        arena_free(&arena);
    }
    if (left) fail_msg("no battle has `%s`", keys[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(generated_battles_use_every_key)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
