// Drawing, moving and sizing the teams' zones.
#include "app/mapmaker/screen.h"
#include "app/ui/portraits.h"

enum { TEAM_COLUMNS = 4 };

static const char GESTURE[] = "zone";
static const float CORNER_REACH = 0.035f; // of the camera's distance
static const Vec2 NEW_ZONE = {{12, 12}};

// A corner of the zone in hand that is near `at` gives the opposite one.
static bool find_corner(const MapMaker *maker, Deployment zone, Vec2 at, Vec2 *opposite) {
    for (int i = 0; i < 4; i++) {
        Vec2 arm = glms_vec2_mul(zone.size, (Vec2){{i & 1 ? 0.5f : -0.5f, i & 2 ? 0.5f : -0.5f}});
        if (glms_vec2_distance(glms_vec2_add(zone.at, arm), at) >
            CORNER_REACH * maker->rig.now.distance)
            continue;
        *opposite = glms_vec2_sub(zone.at, arm);
        return true;
    }
    return false;
}

static void take_hold(MapMaker *maker, App *app, Vec2 at) {
    const MapDef *map = &maker->map;
    Vec2 anchor = maker_snap(maker, app, at);
    maker->drag = DRAG_ZONE;
    // The zone in hand comes first where they overlap.
    for (int i = 0; i < map->zones.count && !input_shift(app->ui.input); i++) {
        int team = (maker->zone + i) % map->zones.count;
        bool corner = find_corner(maker, map->zones.items[team], at, &anchor);
        if (!corner && !map_in_zone(map, team, at)) continue;
        maker->zone = team;
        if (!corner) maker->drag = DRAG_ZONE_MOVE;
        if (!corner) anchor = glms_vec2_sub(at, map->zones.items[team].at);
        break;
    }
    maker->grabbed = v3(anchor.x, anchor.y, maker->pointing.ground.z);
}

void maker_zone(MapMaker *maker, App *app) {
    const Input *input = app->ui.input;
    const MapDef *map = &maker->map;
    maker->zone = mini(maker->zone, map->zones.count);
    if (maker->drag != DRAG_NONE && !input->buttons[BUTTON_LEFT].down) maker_let_go(maker);
    if (maker->pointing.land == LAND_MISSED) return;
    Vec2 at = glms_vec2(maker->pointing.ground), anchor = glms_vec2(maker->grabbed);
    if (maker_pressed(app)) take_hold(maker, app, at);
    if (maker->drag == DRAG_NONE || !input_dragging(input, BUTTON_LEFT)) return;
    Deployment zone;
    if (maker->drag == DRAG_ZONE_MOVE) {
        zone = map->zones.items[maker->zone];
        Vec2 shift = glms_vec2_sub(glms_vec2_sub(at, anchor), zone.at);
        zone.at = glms_vec2_add(zone.at, maker_snap(maker, app, shift));
    } else {
        Vec2 half = glms_vec2_scale(map->size, 0.5f);
        at = glms_vec2_maxv(glms_vec2_minv(maker_snap(maker, app, at), half),
                            glms_vec2_negate(half));
        zone = (Deployment){glms_vec2_lerp(anchor, at, 0.5f),
                            {{fabsf(at.x - anchor.x), fabsf(at.y - anchor.y)}}};
    }
    blueprint_set_zone(&maker->blueprint, maker->zone, zone, GESTURE);
}

// The first two face each other, and later ones stand to the sides.
static Deployment fresh_zone(const MapDef *map, int team) {
    static const Vec2 places[MAP_MAX_ZONES] = {{{-1, 0}},  {{1, 0}}, {{0, 1}},  {{0, -1}},
                                               {{-1, -1}}, {{1, 1}}, {{-1, 1}}, {{1, -1}}};
    Vec2 reach = glms_vec2_minv(glms_vec2_scale(map->size, 0.35f), glms_vec2_fill(24));
    Vec2 at = glms_vec2_mul(places[team], reach);
    return (Deployment){{{roundf(at.x), roundf(at.y)}}, NEW_ZONE};
}

void maker_zones_panel(MapMaker *maker, App *app, Rect *room) {
    Ui *ui = &app->ui;
    const MapDef *map = &maker_design(maker)->map;
    int count = map->zones.count, rows = (count + TEAM_COLUMNS - 1) / TEAM_COLUMNS;
    maker_note(app, room, "Where each team lines up. In a level, the player has the first.");
    Rect grid = rect_cut_top(room, (float)rows * (UI_ROW + 4), 4);
    for (int team = 0; team < count; team++) {
        Rect box = rect_cell(grid, TEAM_COLUMNS, UI_ROW, 4, team);
        if (ui_button(ui, box, .label = ui_format(ui, "%d", team + 1), .size = 16,
                      .name = ui_format(ui, "Zone %d", team + 1),
                      .icon = team == maker->zone ? ICON_PENCIL : ICON_NONE,
                      .color = color_mix(team_color(ui, team), UI_WHITE,
                                         team == maker->zone ? 0.1f : 0.5f)))
            maker->zone = team;
    }
    if (maker->zone < count) {
        Vec2 size = map->zones.items[maker->zone].size;
        maker_heading(app, room,
                      ui_format(ui, "Team %d: %g by %g m", maker->zone + 1, size.x, size.y));
    }
    Rect row = rect_cut_top(room, MAKER_ROW, 0);
    if (ui_button(ui, rect_cell(row, 2, row.h, 4, 0), .label = "Add", .icon = ICON_PLUS, .size = 13,
                  .name = "Add a zone", .disabled = count == MAP_MAX_ZONES))
        blueprint_set_zone(&maker->blueprint, maker->zone = count, fresh_zone(&maker->map, count),
                           NULL);
    if (app_button(app, rect_cell(row, 2, row.h, 4, 1), ACTION_REMOVE, .label = "Remove",
                   .icon = ICON_BIN, .size = 13, .name = "Remove the zone",
                   .disabled = maker->zone >= count || maker->drag != DRAG_NONE)) {
        blueprint_remove_zone(&maker->blueprint, maker->zone);
        maker->zone = maxi(maker->zone - 1, 0);
    }
}
