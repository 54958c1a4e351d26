// The placing screen's scene.
#include "app/place/screen.h"
#include "app/ui/marks.h"
#include "view/things.h"

enum { MOST_PATHS = 200 }; // more would cover the ground, and cost more than the armies

static const float HOP_SECONDS = 0.35f, HOP_M = 0.5f; // a newcomer's jump for joy

static Vec3 foot_of(const Place *place, const Placed *placed) {
    float ground = isnan(placed->ground) ? place->pointed.z : placed->ground;
    return v3(placed->at.x, placed->at.y, ground + placed->height);
}

Standing place_standing(Place *place, const Placed *placed) {
    return (Standing){.kind = assets_add_kind(place->assets, placed->unit),
                      .team = placed->team < place->layout->plan.team_count ? placed->team
                                                                            : VIEW_NEUTRAL,
                      .position = foot_of(place, placed),
                      .facing = placed->facing};
}

ThingAsset place_thing(const Place *place, const Placed *placed) {
    ThingDef thing = placed_thing(placed);
    return assets_thing(place->assets, place->staged_map, &thing);
}

static void draw_placed(Place *place, App *app, const Placed *placed, Tint tint) {
    if (!placed->unit) {
        ThingAsset thing = place_thing(place, placed);
        staging_draw_thing(place->assets, &app->list, &thing, tint);
        return;
    }
    Standing standing = place_standing(place, placed);
    float age = (app->ui.seconds - placed->born) / HOP_SECONDS;
    if (placed->born > 0 && age < 1) standing.position.z += HOP_M * 4 * age * (1 - age);
    standing.tint = tint;
    staging_draw_unit(place->assets, &app->list, &standing);
}

static void draw_marks(const Place *place, DrawList *list, const Placed *placed, bool with_path) {
    Vec3 foot = foot_of(place, placed);
    if (placed->selected)
        staging_draw_ring(list, foot, placed->radius + 0.2f, 0.1f, rgba(RGB(0xffd84a), 1));
    if (!placed->unit || placed->order.kind == ORDER_ATTACK) return;
    Rgba chalk = rgba(RGB(0xffffff), placed->order.kind == ORDER_IDLE ? 0.35f : 0.8f);
    if (placed->order.kind == ORDER_MOVE_TO) {
        Vec2 goal = placed->order.move_to;
        if (with_path) staging_draw_stripe(place->assets, list, placed->at, goal, 0.06f, chalk);
        foot = v3(goal.x, goal.y, fmaxf(map_ground(place->staged_map, goal.x, goal.y), -1e3f));
    }
    staging_draw_ring(list, foot, placed->radius, 0.07f, chalk);
}

// Of a great many who are sent somewhere, an even sample shows its paths.
static void draw_all_marks(const Place *place, DrawList *list) {
    const Placeds *placed = &place->layout->plan.placed;
    int sent = 0;
    for (int i = 0; i < placed->count; i++)
        sent += placed->items[i].order.kind == ORDER_MOVE_TO;
    int every = maxi((sent + MOST_PATHS - 1) / MOST_PATHS, 1);
    for (int i = 0, seen = 0; i < placed->count; i++) {
        draw_marks(place, list, &placed->items[i], seen % every == 0);
        seen += placed->items[i].order.kind == ORDER_MOVE_TO;
    }
}

static void draw_sides(const Place *place, DrawList *list) {
    const Plan *plan = &place->layout->plan;
    const MapDef *map = place->staged_map;
    int only = place->layout->only_team;
    if (place->level.turn) {
        place_draw_ground(place, list);
    } else if (only >= 0 && only < map->zones.count) {
        Vec2 at = map->zones.items[only].at, size = map->zones.items[only].size;
        staging_draw_zone(place->assets, list, glms_vec2_muladds(size, -0.5f, at),
                          glms_vec2_muladds(size, 0.5f, at),
                          rgba(view_palette_color(list->palette, only), 0.18f));
    }
    for (int side = 0; plan->line && side < 2; side++) {
        float x = side ? 0.16f : -0.16f, reach = map->size.y / 2;
        int team = side ? 1 - plan->left_team : plan->left_team;
        staging_draw_stripe(place->assets, list, (Vec2){{x, -reach}}, (Vec2){{x, reach}}, 0.22f,
                            rgba(view_palette_color(list->palette, team), 0.9f));
    }
}

static void draw_objectives(Place *place, App *app) {
    const Plan *plan = &place->layout->plan;
    for (int team = 0; team < plan->team_count; team++) {
        const ObjectiveDef *objective = &plan->teams[team].objective;
        marks_hold(&app->list, place->staged_map, objective, team);
        for (int i = 0; objective->kind == OBJECTIVE_KILL_UNIT && i < plan->placed.count; i++) {
            if (plan->placed.items[i].serial != objective->unit) continue;
            Standing quarry = place_standing(place, &plan->placed.items[i]);
            quarry.position.z += place->assets->kinds.items[quarry.kind].height;
            marks_quarry(&app->list, quarry.position, team, app->ui.seconds);
        }
    }
}

static void draw_aids(Place *place, App *app) {
    draw_sides(place, &app->list);
    draw_objectives(place, app);
    draw_all_marks(place, &app->list);
    for (int i = 0; i < place->ghosts.count; i++) {
        const Placed *ghost = &place->ghosts.items[i];
        draw_placed(place, app, ghost, ghost->refusal ? TINT_REFUSED : TINT_GHOST);
        Vec3 color = ghost->refusal ? RGB(0xff2a1a) : RGB(0xffffff);
        staging_draw_ring(&app->list, foot_of(place, ghost), ghost->radius + 0.1f, 0.06f,
                          rgba(color, 0.8f));
    }
    if (place->on_ground && !place->held.placed.count &&
        (place->tool == TOOL_ERASE || place->picking_goal))
        staging_draw_ring(&app->list, place->pointed, PLACE_ERASER_M, 0.1f,
                          rgba(place->picking_goal ? RGB(0xffffff) : RGB(0xff2a1a), 0.9f));
}

void place_draw_map(const Assets *assets, const View *view, DrawList *list, float seconds) {
    view_draw_map(view, list, seconds);
    for (int i = 0; i < assets->things.count; i++) {
        staging_draw_thing(assets, list, &assets->things.items[i], TINT_NONE);
        things_draw_flames(list, &assets->things.items[i], i, seconds);
    }
}

void place_draw(Screen *screen, App *app) {
    Place *place = (Place *)screen;
    app_begin_scene(app, rig_camera(&place->rig, place->assets));
    app->list.focus = place->rig.now.distance;
    place_draw_map(place->assets, place->view, &app->list, app->ui.seconds);
    bool bare = app_is_bare(app);
    for (int i = 0; i < place->layout->plan.placed.count; i++) {
        const Placed *placed = &place->layout->plan.placed.items[i];
        draw_placed(place, app, placed, placed->selected && !bare ? TINT_SELECTED : TINT_NONE);
    }
    if (!bare) draw_aids(place, app);
}
