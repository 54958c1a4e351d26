// The map editor's scene.
#include "app/mapmaker/screen.h"

static const float EDGE_SHARE = 0.005f, CORNER_SHARE = 0.012f; // of the camera's distance
static const Tint HOVERED = {{{1, 1, 0.9f}}, 0.25f, 0};
static const Tint SELECTED = {{{1, 0.8f, 0.15f}}, 0.42f, 0};
static const Tint HELD = {{{1, 1, 1}}, 0.15f, 0.2f};

static void draw_zone(const MapMaker *maker, DrawList *list, int team) {
    const Assets *assets = land_view_assets(maker->view);
    Deployment zone = maker->map.zones.items[team];
    Vec2 low = glms_vec2_muladds(zone.size, -0.5f, zone.at), high = glms_vec2_add(low, zone.size);
    const Vec2 corners[] = {low, {{high.x, low.y}}, high, {{low.x, high.y}}};
    Vec3 color = view_palette_color(list->palette, team);
    bool editing = maker->tool == MAP_ZONES;
    if (editing)
        staging_draw_zone(assets, list, low, high, rgba(color, team == maker->zone ? 0.4f : 0.2f));
    for (int i = 0; i < 4; i++) {
        staging_draw_stripe(assets, list, corners[i], corners[(i + 1) % 4],
                            EDGE_SHARE * list->focus, rgba(color, editing ? 0.95f : 0.6f));
        float ground = assets_ground(assets, corners[i].x, corners[i].y);
        Pose knob = {v3(corners[i].x, corners[i].y, isnan(ground) ? 0 : ground), QUAT_IDENTITY};
        if (editing)
            draw_shape(list, PIECE_SPHERE, knob, glms_vec3_broadcast(CORNER_SHARE * list->focus),
                       rgba(v3_lerp(color, v3(1, 1, 1), 0.3f), 1), FINISH_GLOW);
    }
}

static void draw_brush(const MapMaker *maker, DrawList *list) {
    bool held = maker->drag == DRAG_BRUSH;
    if (!held && maker->pointing.land == LAND_MISSED) return;
    Vec3 at = held ? maker->aimed : maker->pointing.ground;
    Vec3 color = maker->tool == MAP_VOID && !maker->habits.fills_in ? RGB(0xff5a3c) : RGB(0xffffff);
    Vec3 core = maker->tool == MAP_PAINT ? maker->habits.paint : color;
    float radius = maker_brush_radius(maker);
    for (int twin = 0; twin <= maker->habits.mirrored; twin++, at.x = -at.x) {
        land_view_draw_ring(maker->view, list, at, radius, rgba(color, twin ? 0.5f : 0.95f));
        land_view_draw_ring(maker->view, list, at, radius / 2, rgba(core, twin ? 0.25f : 0.5f));
    }
}

static void draw_held(MapMaker *maker, DrawList *list) {
    if (!maker->held.count) return;
    props_lay_out_array(&maker->ghosts, &maker->map, maker->held.items, maker->held.count);
    for (int i = 0; i < maker->held.count; i++) {
        const Item *item = &maker->held.items[i];
        bool fits = item->is_decor || item_is_within(item, maker->map.size);
        props_draw(&maker->ghosts, list, i, fits ? HELD : TINT_REFUSED);
    }
}

static Tint tint_of(const MapMaker *maker, int item) {
    if (chosen_has(&maker->selected, item)) return SELECTED;
    bool hovered =
        maker->tool == MAP_SELECT && item == maker->pointing.item && !maker->pasting.count;
    return hovered ? HOVERED : TINT_NONE;
}

void maker_draw_scene(Screen *screen, App *app) {
    MapMaker *maker = (MapMaker *)screen;
    DrawList *list = &app->list;
    bool bare = app_is_bare(app);
    maker_catch_up(maker);
    app_begin_scene(app, maker_camera(maker));
    land_view_draw(maker->view, list, app->ui.seconds);
    list->focus = maker->rig.now.distance;
    for (int i = 0; i < maker->props.shares.count; i++)
        if (bare || !chosen_has(&maker->replaced, i))
            props_draw(&maker->props, list, i, bare ? TINT_NONE : tint_of(maker, i));
    if (bare) return;
    list->grid = maker_grid(maker) > 0 && (maker->drag == DRAG_BUILD || maker->drag == DRAG_MOVE);
    if (maker->habits.walker) {
        walk_map_update(maker->walk, &maker->map, (WalkerSize)(maker->habits.walker - 1),
                        maker->shown);
        walk_map_draw(maker->walk, list);
    }
    for (int team = 0; team < maker->map.zones.count; team++)
        draw_zone(maker, list, team);
    if (maker_has_brush(maker)) draw_brush(maker, list);
    draw_held(maker, list);
}
