#include "tests/app/hills.h"

typedef struct Hills {
    const Land *land;
    HillsDef def;
    Vec2 origin;
} Hills;

static GridSample hills_height(const void *context, int x, int y) {
    const Hills *hills = context;
    float cell = hills->land->cell;
    float height = ground_hills_at(&hills->def, hills->origin.x + (float)x * cell,
                                   hills->origin.y + (float)y * cell);
    return (GridSample){.height = land_round(hills->land, height)};
}

Land land_hills(Vec2 size, HillsDef hills, Arena *arena) {
    Land land = land_blank(size, 0, arena);
    land.heights = tiles_make(land.heights.columns, land.heights.rows, hills_height,
                              &(Hills){&land, hills, land_origin(&land)}, arena);
    return land;
}
