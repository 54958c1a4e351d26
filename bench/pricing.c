// What Price it takes on random units, which it saves at their prices for `fracas balance` to
// judge: bench_pricing FIRST_SEED COUNT FOLDER
#include "app/workshop/price_search.h"
#include "app/workshop/randomise.h"
#include "base/files.h"
#include "base/save.h"
#include "system/clock.h"

#include <stdio.h>

// Each is a mod of its own, so that none is among another's opponents.
static void measure(RandomStock stock, int seed, const char *folder, Errors *errors) {
    Arena arena = {0};
    UnitDef unit = {.faction = "Workshop"};
    double began = clock_process_seconds();
    randomise_unit(&unit, stock, (uint64_t)seed, &arena);
    double made = clock_process_seconds();
    PriceSearch *search =
        price_search_start(stock.catalog, presets_build(stock.presets, &unit, &arena), 1);
    PriceReport report = price_search_finish(search);
    price_search_destroy(search);
    printf("%d, %s: made in %.0f ms; %s %d after %d fights and %.1f s of processor time\n", seed,
           unit.name, 1000 * (made - began), report.verdict == PRICE_FAIR ? "worth" : "no price at",
           report.cost, report.fight_count, clock_process_seconds() - made);
    unit.cost = report.cost;
    const char *units = arena_printf(&arena, "%s/%d/%s", folder, seed, unit_schema.folder);
    if (folder_make(units, errors))
        save_file(&unit_schema, &unit, (SaveOptions){.known = catalog_library(stock.catalog)},
                  arena_printf(&arena, "%s/random.yaml", units), errors);
    arena_free(&arena);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: bench_pricing FIRST_SEED COUNT FOLDER\n", stderr);
        return 2;
    }
    Errors errors = {0};
    Catalog *catalog = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    Presets *presets = presets_load(catalog, &errors);
    int first = (int)strtol(argv[1], NULL, 10), count = (int)strtol(argv[2], NULL, 10);
    for (int i = 0; i < count && !errors.messages.count; i++)
        measure((RandomStock){catalog, presets, NULL}, first + i, argv[3], &errors);
    bool failed = errors.messages.count > 0;
    if (failed) fprintf(stderr, "%s\n", errors.messages.items[0]);
    presets_free(presets);
    catalog_destroy(catalog);
    errors_free(&errors);
    return failed;
}
