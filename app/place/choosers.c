#include "app/place/choosers.h"

#include "app/edit/map_photo.h"
#include "app/place/screen.h"

#include <glad/gl.h>

enum { MAP_COLUMNS = 4 };

static const float MAP_TILE_HEIGHT = 111, MAP_GAP = 6;
static const int budgets[] = {0, 500, 1000, 1500, 2000, 3000, 5000, 10000, 20000, 50000};

static bool map_tile(MapTiles *tiles, App *app, const BattleDef *battle, const MapDef *map,
                     int index, Rect box) {
    Ui *ui = &app->ui;
    ui_slab(ui, box, 12, map == battle->map.def || ui_hovered(ui, box) ? UI_GOLD : UI_WHITE);
    Rect picture = rect_inset(box, 5, 5), name = rect_cut_bottom(&picture, 18, 2);
    // One picture a frame keeps the dialog quick to open.
    if (index == tiles->pictures.count && app->elapsed > 0 && !tiles->photographed) {
        array_push(&tiles->pictures, map_photograph(app, map, picture));
        tiles->photographed = true;
    }
    if (index < tiles->pictures.count)
        canvas_image(ui->canvas, picture, 8, tiles->pictures.items[index], UI_WHITE);
    else
        canvas_gradient(ui->canvas, picture, 8, color_from(map->sky_color, 1),
                        color_from(map->ground_color, 1));
    canvas_text(ui->canvas, name, UI_BOLD(12, .align = ALIGN_CENTER), map->name);
    ui_tip(ui, box, map->about);
    return ui_hotspot(ui, box, map->name);
}

void map_tiles_free(MapTiles *tiles) {
    glDeleteTextures(tiles->pictures.count, tiles->pictures.items);
    array_free(&tiles->pictures);
}

const MapDef *chooser_map(MapTiles *tiles, App *app, Rect room, const Catalog *catalog,
                          const BattleDef *battle) {
    const MapDef *chosen = battle->map.def;
    int count = catalog_count(catalog, &map_schema), rows = (count + MAP_COLUMNS - 1) / MAP_COLUMNS;
    float pitch = MAP_TILE_HEIGHT + MAP_GAP;
    for (int i = 0; tiles->seeking && i < count; i++) {
        int row = i / MAP_COLUMNS;
        if (catalog_at(catalog, &map_schema, i) == chosen)
            tiles->scroll = (float)row * pitch + MAP_TILE_HEIGHT - room.h;
    }
    tiles->photographed = tiles->seeking = false;
    Rect grid = ui_scroll_begin(&app->ui, room, (float)rows * pitch - MAP_GAP, &tiles->scroll);
    for (int i = 0; i < count; i++) {
        const MapDef *map = catalog_at(catalog, &map_schema, i);
        Rect box = rect_cell(grid, MAP_COLUMNS, MAP_TILE_HEIGHT, MAP_GAP, i);
        if (map_tile(tiles, app, battle, map, i, box)) chosen = map;
    }
    ui_scroll_end(&app->ui);
    return chosen;
}

const RulesDef *chooser_rules(Ui *ui, Rect row, const Catalog *catalog, const RulesDef *rules) {
    int step = ui_stepper(ui, row, "Rules", rules->name), index = 0;
    int count = catalog_count(catalog, &rules_schema);
    if (!step || !count) return rules;
    for (int i = 0; i < count; i++)
        if (catalog_at(catalog, &rules_schema, i) == rules) index = i;
    return catalog_at(catalog, &rules_schema, (index + step + count) % count);
}

int chooser_budget(Ui *ui, Rect row, int budget) {
    int chosen = budget;
    int step = ui_stepper(ui, row, "Budget", budget ? ui_format(ui, "%d", budget) : "No limit");
    for (int i = 0; i < COUNT_OF(budgets); i++)
        if ((step < 0 && budgets[i] < budget) ||
            (step > 0 && chosen == budget && budgets[i] > budget))
            chosen = budgets[i];
    return chosen;
}

SolverKind chooser_solver(Ui *ui, Rect row, SolverKind solver) {
    static const char *const labels[] = {[SOLVER_ODE] = "Standard", [SOLVER_CROWD] = "Crowd"};
    int chosen = (int)solver;
    ui_choice(ui, row, labels, COUNT_OF(labels), &chosen);
    ui_tip(ui, row, "Crowd physics is much faster with big armies. The rules are the same");
    return (SolverKind)chosen;
}
