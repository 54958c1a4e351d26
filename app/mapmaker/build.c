// Putting down the tray's card, or what has been copied.
#include "app/mapmaker/building.h"
#include "app/mapmaker/screen.h"

enum { SCATTER_SEEDS = 9999 };

static const float LEAST_SCALE = 0.25f, MOST_SCALE = 4, SCALE_STEP = 1.1f;
static const float LEAST_DRAG_M = 0.75f, ON_AXIS_M = 0.3f, ON_TOP_M = 0.05f;

static Item card_in_hand(const MapMaker *maker) {
    Item item = maker->tray.cards.items[maker->tray.chosen].item;
    item_scale(&item, glms_vec2_zero(), maker->scale);
    item_turn(&item, glms_vec2_zero(), maker->turn);
    return item;
}

static Vec2 on_map(const MapMaker *maker, Vec2 at) {
    Vec2 half = glms_vec2_scale(maker->map.size, 0.5f);
    return glms_vec2_maxv(glms_vec2_minv(at, half), glms_vec2_negate(half));
}

// On a planar map, units meet nothing that is off their plane.
static Vec2 snapped_for(const MapMaker *maker, const App *app, const Item *model, Vec3 hit) {
    Vec2 at = maker_snap(maker, app, glms_vec2(hit));
    if (maker->map.planar && !model->is_decor && !input_control(app->ui.input)) at.y = 0;
    return at;
}

// The top of the fixed or loose thing at a place that is nearest to the height `near`; or NAN.
static float top_near(const MapDef *map, Vec2 at, float near) {
    for (int i = 0; i < map->things.count; i++) {
        float top;
        if (map->footprints[i].kind != THING_AREA &&
            footprint_covers(&map->footprints[i], at.x, at.y, 0, &top) &&
            fabsf(top - near) < ON_TOP_M)
            return top;
    }
    return NAN;
}

// Where the foot of a model would be: on a top that is pointed at, or else on the ground.
static bool find_foot(const MapMaker *maker, const App *app, const Item *model, Vec3 *foot) {
    const Pointing *pointing = &maker->pointing;
    bool on_solid = pointing->solid != NO_ITEM;
    if (!on_solid && pointing->land == LAND_MISSED) return false;
    Vec3 hit = on_solid ? pointing->on_solid : pointing->ground;
    Vec2 at = snapped_for(maker, app, model, hit);
    float top = on_solid && !building_is_founded(model)
                    ? top_near(&maker->map, glms_vec2(hit), hit.z)
                    : NAN;
    // A small top may lie between the lines of the grid.
    if (!isnan(top) && isnan(top_near(&maker->map, at, top)))
        at = item_is_many(maker_design(maker)->items.items[pointing->solid])
                 ? glms_vec2(hit)
                 : item_middle(maker_design(maker)->items.items[pointing->solid]);
    float ground = land_height(&maker_design(maker)->land, at);
    *foot = v3(at.x, at.y, !isnan(top) ? top : isnan(ground) ? fmaxf(maker->map.water, 0) : ground);
    return true;
}

// A floor lies level, as a bridge must, and stays out of the water. The rest follows the ground.
static void seat(const MapMaker *maker, Item *item, Vec3 foot, bool dragged) {
    float ground = land_height(&maker_design(maker)->land, glms_vec2(foot));
    bool floor = !item->is_decor && item->row.thing.kind == THING_PLATFORM;
    bool level = isnan(ground) || (floor && (dragged || ground < maker->map.water));
    float own = item->is_decor ? item->planting.height : item->row.thing.height;
    float z = floor ? fmaxf(foot.z, maker->map.water) : foot.z;
    item_seat(item, own + (level ? z : z - ground), level);
}

static Vec2 end_of_drag(const MapMaker *maker, const App *app, const Item *model) {
    Vec2 from = glms_vec2(maker->grabbed);
    if (maker->pointing.land == LAND_MISSED) return from;
    Vec2 to = snapped_for(maker, app, model, maker->pointing.ground);
    if (maker_grid(maker) == 0 && maker->habits.shape == BUILD_LINE) {
        Vec2 way = glms_vec2_sub(to, from);
        Vec3 snapped = v3_from_yaw(maker_snap_angle(maker, app, atan2f(way.y, way.x)));
        to = glms_vec2_muladds(glms_vec2(snapped), glms_vec2_norm(way), from);
    }
    return on_map(maker, to);
}

static void hold_dragged(MapMaker *maker, const Item *model, Vec2 to) {
    Vec2 from = glms_vec2(maker->grabbed);
    Rng dice = maker->dice;
    if (maker->habits.shape == BUILD_LINE)
        building_line(model, from, to, &maker->held);
    else if (maker->habits.shape == BUILD_RING)
        building_ring(model, from, to, &maker->held);
    else
        building_fill(model, from, to, 1 + rng_below(&dice, SCATTER_SEEDS), &maker->held);
}

// What a click at `foot`, or the drag from there, would put down.
static void hold(MapMaker *maker, App *app, const Item *model, Vec3 foot, int wall) {
    const Design *design = maker_design(maker);
    const ButtonState *left = &app->ui.input->buttons[BUTTON_LEFT];
    Vec2 at = glms_vec2(foot), to = maker->drag == DRAG_BUILD ? end_of_drag(maker, app, model) : at;
    bool dragged = maker->drag == DRAG_BUILD && glms_vec2_distance(at, to) > LEAST_DRAG_M &&
                   (left->down ? input_dragging(app->ui.input, BUTTON_LEFT)
                               : !input_clicked(app->ui.input, BUTTON_LEFT));
    if (wall == NO_ITEM && !input_control(app->ui.input))
        wall = building_wall_beside(model, design->items.items, design->items.count, at);
    if (!dragged && wall != NO_ITEM &&
        building_let_in(model, design->items.items[wall], at, &maker->held)) {
        chosen_set(&maker->replaced, wall, true);
        return;
    }
    if (dragged)
        hold_dragged(maker, model, to);
    else
        building_line(model, at, at, &maker->held);
    for (Item *item = maker->held.items; item < maker->held.items + maker->held.count; item++) {
        seat(maker, item, foot, dragged);
        if (maker->habits.mirrored && fabsf(item_middle(item).x) > ON_AXIS_M)
            item_set_mirror(item, MIRROR_X);
    }
}

static void paste(MapMaker *maker, App *app) {
    if (maker->pointing.land == LAND_MISSED) return;
    // They keep their places on the grid.
    Vec2 middle = items_middle(maker->pasting.items, maker->pasting.count);
    Vec2 shift = maker_snap(maker, app, glms_vec2_sub(glms_vec2(maker->pointing.ground), middle));
    for (int i = 0; i < maker->pasting.count; i++) {
        array_push(&maker->held, maker->pasting.items[i]);
        item_move(&maker->held.items[i], shift);
    }
    if (input_clicked(app->ui.input, BUTTON_RIGHT)) maker_let_go(maker);
    if (!maker_pressed(app)) return;
    maker->selected.count = 0;
    if (maker_replace(maker, app, &maker->selected, &maker->held) && !input_shift(app->ui.input))
        maker_let_go(maker);
}

static void take_keys(MapMaker *maker, App *app) {
    if (app_key(app, ACTION_TURN))
        maker->turn += (input_shift(app->ui.input) ? 1.0f : -1.0f) * maker_turn_step(maker);
    if (maker_key(app, '[')) maker->scale = maxf(maker->scale / SCALE_STEP, LEAST_SCALE);
    if (maker_key(app, ']')) maker->scale = minf(maker->scale * SCALE_STEP, MOST_SCALE);
}

void maker_build(MapMaker *maker, App *app) {
    maker->held.count = maker->replaced.count = 0;
    if (maker->pasting.count) {
        paste(maker, app);
        return;
    }
    take_keys(maker, app);
    Item model = card_in_hand(maker);
    if (maker->drag == DRAG_NONE) {
        maker_erase(maker, app);
        if (!find_foot(maker, app, &model, &maker->grabbed)) return;
        maker->grabbed_item = maker->pointing.solid;
        if (maker_pressed(app)) maker->drag = DRAG_BUILD;
    }
    hold(maker, app, &model, maker->grabbed, maker->grabbed_item);
    if (maker->drag != DRAG_BUILD || app->ui.input->buttons[BUTTON_LEFT].down) return;
    if (maker_replace(maker, app, &maker->replaced, &maker->held)) rng_next(&maker->dice);
    maker_let_go(maker);
}

void maker_scenery_panel(MapMaker *maker, App *app, Rect *room) {
    static const char *const shapes[] = {"Line", "Ring", "Fill"};
    static const char *const tips[] = {"A wall or a row", "Four walls round a yard",
                                       "A wood, a meadow or a field of them"};
    Ui *ui = &app->ui;
    maker_heading(app, room, "A drag makes a");
    Rect row = rect_cut_top(room, MAKER_ROW, UI_GAP);
    ui_choice(ui, row, shapes, BUILD_SHAPE_COUNT, &maker->habits.shape);
    for (int i = 0; i < BUILD_SHAPE_COUNT; i++)
        ui_tip(ui, rect_cell(row, BUILD_SHAPE_COUNT, row.h, 4, i), tips[i]);
    maker_heading(app, room, ui_format(ui, "Size: %.0f%%", 100 * maker->scale));
    row = rect_cut_top(room, MAKER_ROW, 4);
    if (ui_button(ui, rect_cut_right(&row, MAKER_ROW + 4, UI_GAP), .icon = ICON_TURN,
                  .name = "Turn the card",
                  .tip = ui_format(ui, "Turn it (%s)", app_key_label(app, ACTION_TURN))))
        maker->turn -= maker_turn_step(maker);
    float place = log2f(maker->scale);
    if (ui_slider(ui, row, "Card size", &place, log2f(LEAST_SCALE), log2f(MOST_SCALE)))
        maker->scale = item_round(exp2f(place), 20);
    maker_snap_rows(maker, app, room);
    maker_mirror_row(maker, app, room);
}
