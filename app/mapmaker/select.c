// Selecting scenery, and dragging it or its handles.
#include "app/mapmaker/screen.h"

enum { HANDLES = 3, CENTIMETRES = 100 };

static const float HANDLE = 34, HANDLE_GAP = 6, ABOVE = 30;
static const float TURN_PER_POINT = DEGREES(0.75f), DOUBLINGS_PER_POINT = 0.007f;
static const float MOST_DOUBLINGS = 3, LIFT_GRID_M = 0.25f;

static const struct {
    MapDrag drag;
    Deed click;
    Icon icon;
    const char *name, *tip;
} handles[HANDLES] = {
    {DRAG_TURN, DEED_TURN_RIGHT, ICON_TURN, "Turn handle", "Drag sideways to turn it"},
    {DRAG_SIZE, DEED_GROW, ICON_EXPAND, "Size handle", "Drag sideways to size it"},
    {DRAG_LIFT, DEED_LIFT, ICON_UP, "Lift handle", "Drag up or down to raise or sink it"}};

static void hold_selection(MapMaker *maker) {
    maker->held.count = maker->replaced.count = 0;
    blueprint_gather(&maker->blueprint, &maker->selected, &maker->held);
    for (int i = 0; i < maker->selected.count; i++)
        chosen_set(&maker->replaced, i, maker->selected.items[i]);
}

// Puts down what is held if the drag has ended, unless it has come back to where it began.
static void settle(MapMaker *maker, App *app, bool changed) {
    if (app->ui.input->buttons[BUTTON_LEFT].down) return;
    if (changed) maker_replace(maker, app, &maker->selected, &maker->held);
    maker_let_go(maker);
}

// Returns what it has come to in words, or NULL for no change.
static const char *drag_handle(MapMaker *maker, App *app) {
    const Input *input = app->ui.input;
    Vec2 pull = glms_vec2_sub(input->pointer, input->buttons[BUTTON_LEFT].origin);
    Vec2 pivot = items_middle(maker->held.items, maker->held.count);
    float angle = maker_snap_angle(maker, app, pull.x * TURN_PER_POINT);
    float doublings = clampf(pull.x * DOUBLINGS_PER_POINT, -MOST_DOUBLINGS, MOST_DOUBLINGS);
    float factor = item_round(exp2f(doublings), 20);
    float lift = item_round(-pull.y * maker->rig.now.distance / app->ui.screen.h, CENTIMETRES);
    if (maker_grid(maker) > 0 && !input_control(input))
        lift = roundf(lift / LIFT_GRID_M) * LIFT_GRID_M;
    for (Item *item = maker->held.items; item < maker->held.items + maker->held.count; item++) {
        if (maker->drag == DRAG_TURN) item_turn(item, pivot, angle);
        if (maker->drag == DRAG_SIZE) item_scale(item, pivot, factor);
        if (maker->drag == DRAG_LIFT) item_raise(item, lift);
    }
    Ui *ui = &app->ui;
    if (maker->drag == DRAG_TURN)
        return angle != 0 ? ui_format(ui, "%+.0f°", angle / DEGREES(1)) : NULL;
    if (maker->drag == DRAG_SIZE) return factor != 1 ? ui_format(ui, "%.0f%%", 100 * factor) : NULL;
    return lift != 0 ? ui_format(ui, "%+.2f m", lift) : NULL;
}

static bool place_handles(MapMaker *maker, const Ui *ui, Rect room) {
    Bounds3 bounds = props_no_bounds();
    for (int i = 0; i < maker->props.shares.count; i++)
        if (chosen_has(&maker->selected, i)) props_bound(&maker->props, i, &bounds);
    Vec3 top = v3_lerp(bounds.low, bounds.high, 0.5f);
    top.z = bounds.high.z;
    Camera camera = maker_camera(maker);
    Vec2 at;
    if (!v3_finite(top) || !camera_project(&camera, (Vec2){{ui->screen.w, ui->screen.h}}, top, &at))
        return false;
    float width = HANDLES * (HANDLE + HANDLE_GAP) - HANDLE_GAP;
    maker->handles =
        (Rect){clampf(at.x - width / 2, room.x, room.x + room.w - width),
               clampf(at.y - ABOVE - HANDLE, room.y + 2 * HANDLE, room.y + room.h - 3 * HANDLE),
               width, HANDLE};
    return true;
}

void maker_handles(MapMaker *maker, App *app, Rect room) {
    Ui *ui = &app->ui;
    bool own = maker->drag >= DRAG_TURN && maker->drag <= DRAG_LIFT;
    if (!own &&
        (maker->drag != DRAG_NONE || maker->pasting.count || !place_handles(maker, ui, room)))
        return;
    for (int i = 0; i < HANDLES; i++) {
        Rect box = rect_cell(maker->handles, HANDLES, HANDLE, HANDLE_GAP, i);
        ui_button(ui, box, .icon = handles[i].icon, .name = handles[i].name, .tip = handles[i].tip,
                  .selected = maker->drag == handles[i].drag);
        if (ui->input->buttons[BUTTON_LEFT].pressed && ui_held(ui, box))
            maker->drag = handles[i].drag;
        if (maker->drag != handles[i].drag) continue;
        if (input_clicked(ui->input, BUTTON_LEFT)) {
            maker_let_go(maker);
            maker_do(maker, app, handles[i].click);
            return;
        }
        hold_selection(maker);
        const char *amount = drag_handle(maker, app);
        if (amount) ui_pill(ui, rect_center(rect_moved(maker->handles, 0, -HANDLE - 4)), amount);
        settle(maker, app, amount != NULL);
    }
}

// It slides on a level through the point that was taken hold of.
static void move(MapMaker *maker, App *app) {
    Camera camera = maker_camera(maker);
    Ray ray = app_pointer_ray(app, &camera);
    float along = (maker->grabbed.z - ray.origin.z) / ray.direction.z;
    const Input *input = app->ui.input;
    bool dragged = input->buttons[BUTTON_LEFT].down ? input_dragging(input, BUTTON_LEFT)
                                                    : !input_clicked(input, BUTTON_LEFT);
    if (!dragged || !(along > 0 && along < 2 * LAND_MOST_SIDE)) {
        maker->held.count = maker->replaced.count = 0;
        settle(maker, app, false);
        return;
    }
    hold_selection(maker);
    Vec2 shift = glms_vec2(v3_sub(v3_mad(ray.origin, ray.direction, along), maker->grabbed));
    shift = glms_vec2_mul(shift, maker->flip);
    // One alone lands on the grid. Lines and groups move by whole steps, so that walls still meet.
    bool alone = maker->held.count == 1 && !item_is_many(maker->held.items);
    Vec2 from = alone ? item_middle(maker->held.items) : glms_vec2_zero();
    shift = glms_vec2_sub(maker_snap(maker, app, glms_vec2_add(from, shift)), from);
    for (int i = 0; i < maker->held.count; i++)
        item_move(&maker->held.items[i], shift);
    settle(maker, app, glms_vec2_norm(shift) > 0);
}

static bool has_foot_in(const MapMaker *maker, const Ui *ui, int item, Rect box) {
    Camera camera = maker_camera(maker);
    // A scattering would otherwise come with anything that stands among it.
    bool needs_all = item_is_scattered(maker_design(maker)->items.items[item]), any = false;
    Vec3 foot;
    for (int i = 0; props_foot(&maker->props, item, i, &foot); i++) {
        Vec2 at;
        bool inside = camera_project(&camera, (Vec2){{ui->screen.w, ui->screen.h}}, foot, &at) &&
                      rect_has(box, at);
        if (inside != needs_all) return inside;
        any |= inside;
    }
    return any;
}

static void drag_box(MapMaker *maker, App *app) {
    Ui *ui = &app->ui;
    const ButtonState *left = &ui->input->buttons[BUTTON_LEFT];
    Vec2 low = glms_vec2_minv(left->origin, ui->input->pointer);
    Vec2 high = glms_vec2_maxv(left->origin, ui->input->pointer);
    Rect box = {low.x, low.y, high.x - low.x, high.y - low.y};
    if (input_dragging(ui->input, BUTTON_LEFT)) {
        canvas_box(ui->canvas, box, 4, color_fade(UI_GOLD, 0.2f));
        canvas_outline(ui->canvas, box, 4, 2, UI_GOLD);
    }
    if (left->down) return;
    for (int i = 0; i < maker_design(maker)->items.count; i++)
        if (has_foot_in(maker, ui, i, box)) chosen_set(&maker->selected, i, true);
    maker_let_go(maker);
}

static void take_hold(MapMaker *maker, App *app) {
    int index = maker->pointing.item;
    bool adds = input_shift(app->ui.input), had = chosen_has(&maker->selected, index);
    if (!adds && !had) maker->selected.count = 0;
    maker->drag = index == NO_ITEM ? DRAG_BOX : adds && had ? DRAG_NONE : DRAG_MOVE;
    if (index == NO_ITEM) return;
    chosen_set(&maker->selected, index, !(adds && had));
    const Item *item = maker_design(maker)->items.items[index];
    maker->grabbed = maker->pointing.on_item;
    for (int axis = 0; axis < 2; axis++) {
        bool twin = mirror_includes(item_mirror(item), MIRROR_X << axis) &&
                    maker->grabbed.raw[axis] * item_middle(item).raw[axis] < 0;
        maker->flip.raw[axis] = twin ? -1 : 1;
    }
}

void maker_select(MapMaker *maker, App *app) {
    if (maker->drag == DRAG_MOVE)
        move(maker, app);
    else if (maker->drag == DRAG_BOX)
        drag_box(maker, app);
    else if (maker_pressed(app))
        take_hold(maker, app);
    else if (maker->drag == DRAG_NONE)
        maker_erase(maker, app);
}
