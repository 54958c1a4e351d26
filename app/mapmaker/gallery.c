#include "app/mapmaker/gallery.h"

#include "app/edit/map_photo.h"
#include "app/edit/own_files.h"
#include "app/mapmaker/blueprint.h"
#include "system/clock.h"

#include <glad/gl.h>

enum { COLUMNS = 6, LEVEL_TILE = 0, HILLS_TILE = 1, HILL_SEEDS = 9999 };

static const float WIDTH = 1000, HEIGHT = 540, TILE_HEIGHT = 132, GAP = 7;

typedef struct GalleryTile {
    const MapDef *map;
    bool own;
    unsigned texture; // 0 until it is first in sight
} GalleryTile;

typedef struct Gallery {
    Screen screen;
    GalleryChoice *choice;
    const MapDef *current;
    ARRAY(GalleryTile) tiles;
    Rng dice;
    int seed; // of the hills
    float scroll;
    bool photographed; // in this pass
    Arena arena;
} Gallery;

static void roll_hills(Gallery *gallery) {
    GalleryTile *tile = &gallery->tiles.items[HILLS_TILE];
    gallery->seed = 1 + rng_below(&gallery->dice, HILL_SEEDS);
    glDeleteTextures(1, &tile->texture);
    *tile = (GalleryTile){.map = blueprint_fresh_map(gallery->seed, &gallery->arena)};
}

static void badge(Ui *ui, Rect picture, const char *text, Color color) {
    Rect box = {picture.x + 4, picture.y + 4, canvas_text_width(ui->canvas, UI_BOLD(11), text) + 16,
                20};
    ui_slab(ui, box, 10, color);
    canvas_text(ui->canvas, box, UI_BOLD(11, .align = ALIGN_CENTER), text);
}

static void show_picture(Gallery *gallery, App *app, GalleryTile *tile, Rect picture) {
    Ui *ui = &app->ui;
    // One picture a frame keeps the dialog quick to open.
    if (!tile->texture && app->elapsed > 0 && !gallery->photographed &&
        rect_overlap(picture, ui->clip).h > 0) {
        tile->texture = map_photograph(app, tile->map, picture);
        gallery->photographed = true;
    }
    if (tile->texture)
        canvas_image(ui->canvas, picture, 8, tile->texture, UI_WHITE);
    else
        canvas_gradient(ui->canvas, picture, 8, color_from(tile->map->sky_color, 1),
                        color_from(tile->map->ground_color, 1));
}

static void offer(Gallery *gallery, App *app, int index, Rect box) {
    Ui *ui = &app->ui;
    GalleryTile *tile = &gallery->tiles.items[index];
    const MapDef *map = tile->map;
    bool fresh = index <= HILLS_TILE, current = map == gallery->current;
    const char *name = !fresh ? map->name : index == LEVEL_TILE ? "Level ground" : "Hills";
    ui_slab(ui, box, 12, ui_hovered(ui, box) ? UI_GOLD : UI_WHITE);
    Rect picture = rect_inset(box, 5, 5);
    canvas_text(ui->canvas, rect_cut_bottom(&picture, 20, 2), UI_BOLD(13, .align = ALIGN_CENTER),
                name);
    show_picture(gallery, app, tile, picture);
    if (fresh || tile->own || current)
        badge(ui, picture,
              fresh       ? "New"
              : tile->own ? "Yours"
                          : "In play",
              fresh ? UI_GREEN : UI_GOLD);
    if (!fresh) ui_tip(ui, box, map->about);
    bool clicked = ui_hotspot(ui, box, name);
    Rect dice = {picture.x + picture.w - 36, picture.y + 4, 32, 32};
    if (index == HILLS_TILE && ui_button(ui, dice, .icon = ICON_DICE, .name = "Other hills")) {
        roll_hills(gallery);
    } else if (clicked) {
        *gallery->choice =
            (GalleryChoice){!current, fresh ? NULL : map, index == HILLS_TILE ? gallery->seed : 0};
        gallery->screen.closed = true;
    }
}

static void update(Screen *screen, App *app) {
    Gallery *gallery = (Gallery *)screen;
    Ui *ui = &app->ui;
    Rect room = ui_dialog(ui, "Start your map from", WIDTH, HEIGHT, &screen->closed);
    canvas_text(ui->canvas, rect_cut_bottom(&room, 20, 6), UI_NOTE(13),
                "Your own maps open as they are. Any other is copied, and stays as it was.");
    int rows = (gallery->tiles.count + COLUMNS - 1) / COLUMNS;
    Rect grid =
        ui_scroll_begin(ui, room, (float)rows * (TILE_HEIGHT + GAP) - GAP, &gallery->scroll);
    gallery->photographed = false;
    for (int i = 0; i < gallery->tiles.count; i++)
        offer(gallery, app, i, rect_cell(grid, COLUMNS, TILE_HEIGHT, GAP, i));
    ui_scroll_end(ui);
}

static void release(Screen *screen, App *app) {
    (void)app;
    Gallery *gallery = (Gallery *)screen;
    for (int i = 0; i < gallery->tiles.count; i++)
        glDeleteTextures(1, &gallery->tiles.items[i].texture);
    array_free(&gallery->tiles);
    arena_free(&gallery->arena);
}

void gallery_open(App *app, const MapDef *current, GalleryChoice *choice) {
    Gallery *gallery = NEW(Gallery, 1);
    *gallery = (Gallery){.screen = {.name = "gallery", .update = update, .release = release},
                         .choice = choice,
                         .current = current,
                         .dice = rng_make((uint64_t)clock_unix_time(), 1)};
    array_push(&gallery->tiles, (GalleryTile){.map = blueprint_fresh_map(0, &gallery->arena)});
    array_push(&gallery->tiles, (GalleryTile){0});
    roll_hills(gallery);
    const Catalog *catalog = app->content.catalog;
    for (int others = 0; others < 2; others++)
        for (int i = 0; i < catalog_count(catalog, &map_schema); i++) {
            const MapDef *map = catalog_at(catalog, &map_schema, i);
            bool own = own_id(app->folders.mods, &map_schema, map->info.path, &gallery->arena);
            if (own != others) array_push(&gallery->tiles, (GalleryTile){map, own, 0});
        }
    *choice = (GalleryChoice){0};
    app_push(app, &gallery->screen);
}
