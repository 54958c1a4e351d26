// Fights a battle, by its id or path:  cc fight.c $(pkg-config --cflags --libs fracas)
#include <fracas.h>
#include <stdio.h>

int main(int argc, char **argv) {
    FracasBattleDef def = fracas_default_battle_def();
    def.source = argc > 1 ? argv[1] : "demo";
    FracasCatalog catalog = fracas_catalog_create(NULL);
    FracasBattle battle = catalog.id ? fracas_battle_create(catalog, &def) : (FracasBattle){0};
    if (!battle.id || !fracas_battle_command(battle, "{time: 1, unit: 0, shove: [0, 0, 400]}") ||
        !fracas_battle_step(battle, 300 * FRACAS_TICKS_PER_SECOND)) {
        fprintf(stderr, "%s\n", fracas_last_error());
        return 1;
    }
    FracasResult result = fracas_battle_result(battle);
    const char *winner = result.winner < 0 ? "Nobody" : result.teams[result.winner].name;
    printf("%s wins after %d ticks\n", winner, result.ticks);
    fracas_battle_destroy(battle);
    fracas_catalog_destroy(catalog);
}
