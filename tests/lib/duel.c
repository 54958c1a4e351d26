#include "tests/lib/duel.h"

const char duel_text[] = "teams:\n"
                         "  - units: [{unit: swordsman, at: [-2, 0], count: 3}]\n"
                         "  - units: [{unit: clubman, at: [2, 0]}]\n";

FracasCatalog duel_catalog(void) {
    static FracasCatalog catalog;
    if (!catalog.id) catalog = fracas_catalog_create(NULL);
    return catalog;
}

FracasBattle duel_create(int seed) {
    FracasBattleDef def = fracas_default_battle_def();
    def.text = duel_text;
    def.seed = seed;
    FracasBattle battle = fracas_battle_create(duel_catalog(), &def);
    if (!battle.id) fail_msg("%s", fracas_last_error());
    return battle;
}

uint64_t duel_finish(FracasBattle battle, int ticks) {
    assert_true(fracas_battle_step(battle, ticks));
    uint64_t hash = fracas_battle_hash(battle);
    assert_true(fracas_battle_destroy(battle));
    return hash;
}
