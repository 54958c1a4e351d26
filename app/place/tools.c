// What the mouse does on the map.
#include "app/place/formation.h"
#include "app/place/screen.h"

static const float GRAB_SLACK_M = 0.3f;

static Vec2 pointed(const Place *place) {
    return (Vec2){{place->pointed.x, place->pointed.y}};
}

void place_refuse(App *app, Refusal refusal) {
    if (!refusal) return;
    notices_say(&app->notices, "%s", refusal_text(refusal));
    sound_play(app->sound, SOUND_REFUSE);
}

// What the ray meets first, or else what stands at the pointer's place on the ground.
static Placed *pick(Place *place, Ray ray) {
    Placed *picked = NULL, *beside = NULL;
    float nearest = INFINITY;
    for (int i = 0; i < place->layout->plan.placed.count; i++) {
        Placed *placed = &place->layout->plan.placed.items[i];
        if (placed->fixed) continue;
        Standing standing = placed->unit ? place_standing(place, placed) : (Standing){0};
        ThingAsset thing = placed->unit ? (ThingAsset){0} : place_thing(place, placed);
        float distance = placed->unit ? staging_pick_unit(place->assets, &standing, ray)
                                      : staging_pick_thing(&thing, ray);
        if (distance < nearest) picked = placed;
        nearest = minf(nearest, distance);
        if (glms_vec2_distance(placed->at, pointed(place)) < placed->radius + GRAB_SLACK_M)
            beside = placed;
    }
    return picked ? picked : beside;
}

// Gives each ghost its team and, unless it is a thing that follows a line, its facing.
static void enlist(Place *place, const App *app, bool arriving) {
    const Layout *layout = place->layout;
    for (int i = 0; i < place->ghosts.count; i++) {
        Placed *ghost = &place->ghosts.items[i];
        ghost->team = layout_team_at(layout, ghost->at, place->team);
        ghost->facing += place->turn + (ghost->unit ? layout_facing(layout, ghost->at) : 0);
        ghost->facing = angle_wrap(ghost->facing);
        ghost->born = arriving ? app->ui.seconds : 0;
    }
}

static void commit(Place *place, App *app, bool loudly) {
    Refusal why;
    int added = layout_add(place->layout, &place->ghosts, place->stroke.edited, &why);
    place->stroke.edited |= added > 0;
    if (added) sound_play(app->sound, SOUND_PLACE);
    if (why == REFUSAL_BUDGET ? loudly : loudly && !added) place_refuse(app, why);
    place->ghosts.count = 0;
}

// A single ghost: on the ground, or on top of the crate under the pointer.
static void hold_one(Place *place, Ray ray) {
    Placed ghost = place->brush;
    ghost.at = pointed(place);
    const Placed *under = ghost.unit || ghost.thing.kind != THING_CRATE ? NULL : pick(place, ray);
    if (under && !under->unit) {
        ghost.at = under->at;
        ghost.height = layout_top_at(place->layout, under->at);
    }
    array_push(&place->ghosts, ghost);
}

static void paint(Place *place, App *app, Ray ray) {
    Stroke *stroke = &place->stroke;
    bool pressed = app->ui.input->buttons[BUTTON_LEFT].pressed;
    if (pressed || !stroke->active) {
        hold_one(place, ray);
    } else {
        Vec2 end = formation_line(&place->brush, stroke->last, pointed(place), &place->ghosts);
        place->ghosts.items[0] = place->ghosts.items[--place->ghosts.count]; // it is there already
        stroke->last = end;
    }
    enlist(place, app, stroke->active);
    if (stroke->active) commit(place, app, pressed);
}

static void drag_out(Place *place, App *app, Ray ray) {
    const Stroke *stroke = &place->stroke;
    if (!stroke->active)
        hold_one(place, ray);
    else if (place->tool == TOOL_LINE)
        formation_line(&place->brush, stroke->from, pointed(place), &place->ghosts);
    else
        formation_block(&place->brush, stroke->from, pointed(place), &place->ghosts);
    bool done = stroke->active && app->ui.input->buttons[BUTTON_LEFT].released;
    enlist(place, app, done);
    if (done) commit(place, app, true);
}

static void remove_near(Place *place, App *app, Ray ray, float radius) {
    Placed *picked = pick(place, ray);
    for (int i = 0; i < place->layout->plan.placed.count; i++) {
        Placed *placed = &place->layout->plan.placed.items[i];
        placed->selected =
            placed == picked ||
            (!placed->fixed && glms_vec2_distance(placed->at, pointed(place)) < radius);
    }
    if (!layout_remove(place->layout, place->stroke.active && place->stroke.edited)) return;
    place->stroke.edited = true;
    sound_play(app->sound, SOUND_REMOVE);
}

static void select_within(Place *place, const App *app, const Camera *camera, Rect band) {
    for (int i = 0; i < place->layout->plan.placed.count; i++) {
        Placed *placed = &place->layout->plan.placed.items[i];
        Vec3 middle = v3(placed->at.x, placed->at.y, placed->ground + placed->height + 0.5f);
        Vec2 seen;
        placed->selected |=
            !placed->fixed &&
            camera_project(camera, (Vec2){{app->ui.screen.w, app->ui.screen.h}}, middle, &seen) &&
            rect_has(band, seen);
    }
}

static void draw_band(Place *place, App *app, const Camera *camera) {
    const Input *input = app->ui.input;
    Vec2 low = glms_vec2_minv(input->buttons[BUTTON_LEFT].origin, input->pointer);
    Vec2 high = glms_vec2_maxv(input->buttons[BUTTON_LEFT].origin, input->pointer);
    Rect band = {low.x, low.y, high.x - low.x, high.y - low.y};
    canvas_box(app->ui.canvas, band, 4, color_fade(UI_GOLD, 0.2f));
    canvas_outline(app->ui.canvas, band, 4, 2, UI_GOLD);
    if (input->buttons[BUTTON_LEFT].released) select_within(place, app, camera, band);
}

static void choose(Place *place, App *app, const Camera *camera, Ray ray) {
    const Input *input = app->ui.input;
    Stroke *stroke = &place->stroke;
    if (input->buttons[BUTTON_LEFT].pressed) {
        Placed *picked = pick(place, ray);
        bool adding = input_shift(input);
        if (!adding && !(picked && picked->selected)) layout_select_all(place->layout, false);
        if (picked) picked->selected = !adding || !picked->selected;
        stroke->carries = picked && !adding;
    }
    Motion motion = {.shift = glms_vec2_sub(pointed(place), stroke->from)};
    if (!stroke->carries) {
        draw_band(place, app, camera);
    } else if (input_dragging(input, BUTTON_LEFT)) {
        layout_preview(place->layout, motion, &place->ghosts);
    } else if (input->buttons[BUTTON_LEFT].released && !input_clicked(input, BUTTON_LEFT)) {
        place_refuse(app, layout_move(place->layout, motion));
    }
}

static void send_selection(Place *place, App *app) {
    if (!place->stroke.active) return;
    if (isnan(map_ground(place->staged_map, place->pointed.x, place->pointed.y)))
        place_refuse(app, REFUSAL_NO_GROUND);
    else
        layout_order(place->layout, (Order){ORDER_MOVE_TO, pointed(place)});
    place->picking_goal = place->stroke.active = false;
}

// Over the void, the pointer is where the ground would have been.
static bool aim(Place *place, Ray ray) {
    if (view_pick_ground(place->assets, ray, &place->pointed)) return true;
    bool downward = ray.direction.z < 0 && ray.origin.z > 0;
    if (downward)
        place->pointed = v3_mad(ray.origin, ray.direction, -ray.origin.z / ray.direction.z);
    return downward;
}

static void use_tool(Place *place, App *app, const Camera *camera, Ray ray) {
    bool has_brush = place->brush.radius > 0;
    if (place->held.placed.count)
        place_carry(place, app);
    else if (place->picking_goal)
        send_selection(place, app);
    else if (place->tool == TOOL_SELECT && place->stroke.active)
        choose(place, app, camera, ray);
    else if (place->tool == TOOL_ERASE && place->stroke.active)
        remove_near(place, app, ray, PLACE_ERASER_M);
    else if (place->tool == TOOL_PAINT && has_brush)
        paint(place, app, ray);
    else if (place->tool <= TOOL_BLOCK && has_brush)
        drag_out(place, app, ray);
}

static void label_ghosts(const Place *place, Ui *ui) {
    int fitting = 0;
    long long cost = 0;
    for (int i = 0; i < place->ghosts.count; i++) {
        const Placed *ghost = &place->ghosts.items[i];
        fitting += !ghost->refusal;
        cost += ghost->unit && !ghost->refusal ? ghost->unit->cost : 0;
    }
    bool buying = place->held.placed.count ? place->held.has_units
                                           : place->brush.unit && place->tool != TOOL_SELECT;
    if (place->ghosts.count < 2 || !buying) return;
    ui_pill(ui, (Vec2){{ui->input->pointer.x, ui->input->pointer.y + 36}},
            ui_format(ui, "%d for %lld", fitting, cost));
}

void place_use_tools(Place *place, App *app) {
    const Input *input = app->ui.input;
    const ButtonState *left = &input->buttons[BUTTON_LEFT];
    Camera camera = rig_camera(&place->rig, place->assets);
    Ray ray = app_pointer_ray(app, &camera);
    bool in_reach = !app->ui.covered && !app->ui.press_covered && input == &app->input &&
                    !app->hidden && !input_dragging(input, BUTTON_RIGHT);
    place->ghosts.count = 0;
    place->on_ground = (in_reach || place->stroke.active) && aim(place, ray);
    bool selecting = place->tool == TOOL_SELECT && !place->held.placed.count;
    if (left->pressed)
        place->stroke = (Stroke){place->on_ground || (in_reach && selecting),
                                 .from = pointed(place), .last = pointed(place)};
    if (!left->down && !left->released) place->stroke.active = false;
    if (place->on_ground || place->stroke.active) use_tool(place, app, &camera, ray);
    if (in_reach && input_clicked(input, BUTTON_RIGHT)) {
        if (place->held.placed.count)
            place_let_go(place);
        else
            remove_near(place, app, ray, 0);
    }
    layout_check(place->layout, &place->ghosts, selecting);
    label_ghosts(place, &app->ui);
}

void place_take_tool(Place *place, Tool tool) {
    place->tool = tool;
    place_let_go(place);
    place->stroke.active = place->picking_goal = false;
    if (tool != TOOL_SELECT) layout_select_all(place->layout, false);
}
