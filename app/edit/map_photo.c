#include "app/edit/map_photo.h"

#include "sim/battle_def.h"
#include "view/staging.h"
#include "view/things.h"

#include <glad/gl.h>

unsigned map_photograph(App *app, const MapDef *map, Rect box) {
    Assets *assets = assets_create(&(BattleDef){.map = {map}});
    View *view = view_create(assets);
    float distance = minf(map->size.x * 0.5f, 46),
          pixels = 2 * (float)app->window.width / app->ui.screen.w;
    DrawList list = {0};
    draw_list_begin(
        &list, camera_orbit(v3(0, 0, 3), DEGREES(map->planar ? 90 : 66), DEGREES(-18), distance),
        (int)(box.w * pixels), (int)(box.h * pixels), QUALITY_LOW);
    list.focus = distance;
    view_draw_map(view, &list, 0);
    for (int i = 0; i < assets->things.count; i++) {
        staging_draw_thing(assets, &list, &assets->things.items[i], TINT_NONE);
        things_draw_flames(&list, &assets->things.items[i], i, 0);
    }
    unsigned texture;
    glGenTextures(1, &texture);
    renderer_draw_texture(app->renderer, &list, texture);
    draw_list_free(&list);
    view_destroy(view);
    assets_destroy(assets);
    return texture;
}
