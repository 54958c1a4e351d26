// The shipped battle of thousands, whose objectives and script name units by number.
#include "tests/support/fight.h"

// The block that a unit is the first of, or NULL.
static const PlacementDef *block_from(const BattleDef *def, int unit) {
    for (int team = 0; team < def->teams.count; team++)
        for (int i = 0; i < def->teams.items[team].units.count; i++) {
            const PlacementDef *block = &def->teams.items[team].units.items[i];
            if (!unit) return block;
            unit -= block->count;
        }
    return NULL;
}

static void its_numbers_fit_its_blocks(void **state) {
    (void)state;
    Arena arena = {0};
    const BattleDef *def = battle_def_load(fight_catalog(), "crowd-showcase", &arena, &(Errors){0});
    assert_non_null(def);
    assert_int_equal(def->solver, SOLVER_CROWD);
    assert_at_least(battle_def_heads(def), 5000);
    int attackers = 0, placed = 0;
    for (int team = 0; team < 2; team++) {
        // Each must kill the other's king, who comes first.
        assert_ptr_equal(block_from(def, def->teams.items[team].objective.unit),
                         def->teams.items[1 - team].units.items);
        for (int i = 0; i < def->teams.items[team].units.count; i++) {
            const PlacementDef *block = &def->teams.items[team].units.items[i];
            placed += block->count;
            if (block->order.kind == ORDER_ATTACK) attackers += block->count;
        }
    }
    for (const CueDef *cue = def->script.items; cue < def->script.items + def->script.count;
         cue++) {
        if (!cue->has_unit) continue;
        assert_non_null(block_from(def, cue->unit));
        assert_true(cue->unit + cue->count == placed || block_from(def, cue->unit + cue->count));
        attackers += cue->count;
    }
    // Nobody is left standing about.
    assert_int_equal(attackers, placed);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(its_numbers_fit_its_blocks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
