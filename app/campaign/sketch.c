#include "app/campaign/sketch.h"

#include "app/ui/portraits.h"
#include "physics/query.h"
#include "sim/campaign/campaign.h"
#include "view/view.h"

static const float TILE = 4;         // points
static const float LEAST_REACH = 16; // m from the origin to the side
static const float BORDER = 8;       // m beyond the outermost block

typedef struct Sketch {
    const Ui *ui;
    Canvas *canvas;
    const MapDef *map;
    Vec2 center;
    float scale; // points a metre
} Sketch;

static Vec2 to_screen(const Sketch *sketch, Vec2 at) {
    return (Vec2){
        {sketch->center.x + at.x * sketch->scale, sketch->center.y - at.y * sketch->scale}};
}

static float fitting_scale(const BattleDef *battle, Rect box) {
    float reach = LEAST_REACH;
    for (int team = 0; team < battle->teams.count; team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++) {
            Vec2 at = battle->teams.items[team].units.items[i].at;
            reach = maxf(reach, maxf(fabsf(at.x) + BORDER, (fabsf(at.y) + BORDER) * box.w / box.h));
        }
    return box.w / 2 / reach;
}

static Color ground_color(const MapDef *map, Vec2 at) {
    float height = terrain_height(&map->terrain, at.x, at.y);
    if (height < map->water || (isnan(height) && !isnan(map->water)))
        return color_from(map->water_color, 1);
    if (isnan(height)) return color_from(map->haze_color, 1);
    float rise = terrain_height(&map->terrain, at.x + 0.5f, at.y - 0.5f) - height;
    if (!(fabsf(rise) < 0.45f)) return color_from(map->cliff_color, 1);
    return color_from(v3_scale(map_color(map, at.x, at.y), 1 + 0.6f * rise), 1);
}

static void draw_ground(const Sketch *sketch, Rect box) {
    for (int row = 0; (float)row * TILE < box.h; row++)
        for (int column = 0; (float)column * TILE < box.w; column++) {
            Rect tile = {box.x + (float)column * TILE, box.y + (float)row * TILE, TILE, TILE};
            Vec2 off = glms_vec2_sub(rect_center(tile), sketch->center);
            Vec2 at = {{off.x / sketch->scale, -off.y / sketch->scale}};
            canvas_box(sketch->canvas, rect_inset(tile, -1, -1), 0, ground_color(sketch->map, at));
        }
}

static void draw_thing(const Sketch *sketch, const ThingDef *thing) {
    Pose pose = {v3(thing->at.x, thing->at.y, 0), quat_from_yaw(thing->facing)};
    Color color = color_from(thing->color, 1);
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        Vec3 corner = pose_point(pose, v3(thing->size.x * (i == 1 || i == 2 ? 0.5f : -0.5f),
                                          thing->size.y * (i < 2 ? 0.5f : -0.5f), 0));
        corners[i] = to_screen(sketch, (Vec2){{corner.x, corner.y}});
    }
    canvas_triangle(sketch->canvas, corners[0], corners[1], corners[2], color);
    canvas_triangle(sketch->canvas, corners[0], corners[2], corners[3], color);
    for (int i = 0; i < 4; i++)
        canvas_line(sketch->canvas, corners[i], corners[(i + 1) % 4], 1.2f,
                    color_mix(color, UI_INK, 0.4f));
}

static void draw_zone(const Sketch *sketch, const Deployment *zone) {
    Vec2 center = to_screen(sketch, zone->at), size = glms_vec2_scale(zone->size, sketch->scale);
    Rect box = rect_centered((Rect){center.x, center.y, 0, 0}, size.x, size.y);
    canvas_box(sketch->canvas, box, 4, color_fade(UI_WHITE, 0.2f));
    canvas_outline(sketch->canvas, box, 4, 2, team_color(sketch->ui, CAMPAIGN_PLAYER));
}

static void draw_block(const Sketch *sketch, Ui *ui, const BattleDef *battle, int team, int index) {
    const PlacementDef *block = &battle->teams.items[team].units.items[index];
    Spot *spots = ARENA_NEW(&ui->arena, Spot, block->count);
    placement_spots(battle, team, block, spots);
    float radius = maxf(0.45f * block->unit.def->scale * sketch->scale, 2);
    for (int i = 0; i < block->count; i++) {
        canvas_disc(sketch->canvas, to_screen(sketch, spots[i].at), radius + 1, UI_INK);
        canvas_disc(
            sketch->canvas, to_screen(sketch, spots[i].at), radius,
            team_color(sketch->ui, battle->teams.items[team].neutral ? VIEW_NEUTRAL : team));
    }
}

void campaign_sketch(Ui *ui, Rect box, const BattleDef *battle) {
    const MapDef *map = battle->map.def;
    Sketch sketch = {ui, ui->canvas, map, rect_center(box), fitting_scale(battle, box)};
    Rect outer = canvas_clip(ui->canvas, box);
    draw_ground(&sketch, box);
    for (int i = 0; i < map->things.count; i++)
        draw_thing(&sketch, &map->things.items[i]);
    for (int i = 0; i < battle->things.count; i++)
        draw_thing(&sketch, &battle->things.items[i]);
    if (map->zones.count) draw_zone(&sketch, &map->zones.items[CAMPAIGN_PLAYER]);
    const ObjectiveDef *goal = &battle->teams.items[CAMPAIGN_PLAYER].objective;
    if (goal->kind == OBJECTIVE_HOLD)
        canvas_arc(ui->canvas, to_screen(&sketch, goal->at), goal->radius * sketch.scale, 2, 0, 1,
                   UI_GOLD);
    for (int team = 0; team < battle->teams.count; team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++)
            draw_block(&sketch, ui, battle, team, i);
    canvas_clip(ui->canvas, outer);
    canvas_outline(ui->canvas, rect_inset(box, -2, -2), 6, 3, UI_INK);
}
