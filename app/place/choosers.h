// Controls for a battle's settings. Each returns its value, which the player may have changed.
#pragma once

#include "app/shell/shell.h"
#include "sim/battle_def.h"

// Zero is empty. It serves one catalog.
typedef struct MapTiles {
    ARRAY(unsigned) pictures; // of its first maps
    bool photographed;        // in this pass
    bool seeking;             // the chosen map is to be scrolled into view
    float scroll;
} MapTiles;

void map_tiles_free(MapTiles *tiles);

// A picture of each map, with the battle's marked.
const MapDef *chooser_map(MapTiles *tiles, App *app, Rect room, const Catalog *catalog,
                          const BattleDef *battle);

const RulesDef *chooser_rules(Ui *ui, Rect row, const Catalog *catalog, const RulesDef *rules);
int chooser_budget(Ui *ui, Rect row, int budget);
SolverKind chooser_solver(Ui *ui, Rect row, SolverKind solver);
