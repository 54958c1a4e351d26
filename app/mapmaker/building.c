#include "app/mapmaker/building.h"

enum { MOST_IN_A_ROW = 200, MOST_SCATTERED = 300, MOST_ROWS = 20, MILLIMETRES = 1000 };

static const float LONG_RATIO = 2;   // of its sides, from which decor is laid end to end
static const float OVERHANG = 0.15f; // of its length, by which such a line may fall short
static const float SPACING = 1.2f;   // times their size, for what stands apart
static const float LEAST_GAP_M = 1, LEAST_SIDE_M = 0.5f;
static const float SCATTER_PLOT_M = 1.5f; // added to a model's size, for the plot that each takes
static const float LEAST_STUB_M = 0.5f;   // of wall beside a gate
static const float GATE_REACH_M = 1.5f;   // from the face of a wall
static const float MOVER_CLEARANCE_M = 0.1f, SAME_M = 0.02f;

static bool has_wall(const Item *model) {
    if (!model->is_decor) return model->row.thing.kind == THING_WALL;
    const DecorDef *decor = model->planting.model.def;
    for (int i = 0; i < decor->things.count; i++)
        if (decor->things.items[i].thing.kind == THING_WALL) return true;
    return false;
}

bool building_is_founded(const Item *model) {
    if (model->is_decor) return model->planting.model.def->things.count > 0;
    ThingDef whole = thing_resolve(&model->row.thing);
    return whole.kind != THING_PLATFORM && (whole.height < 0 || whole.kind == THING_RAMP);
}

static Vec3 reach_of(Vec3 at, Quat turn, Vec3 size) {
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    Vec3 reach = glms_vec3_abs(at);
    for (int i = 0; i < 3; i++)
        reach = v3_mad(reach, glms_vec3_abs(quat_rotate(turn, axes[i])), size.raw[i] / 2);
    return reach;
}

// The size of one along its own x and y. That of a wall leaves out its trimmings.
static Vec2 building_extent(const Item *model) {
    if (!model->is_decor) return glms_vec2(model->row.thing.size);
    const DecorDef *decor = model->planting.model.def;
    Vec3 reach = V3_ZERO;
    for (int i = 0; i < decor->things.count; i++) {
        const ThingRow *row = &decor->things.items[i];
        for (int copy = 0; copy < row->count; copy++) {
            ThingDef thing = thing_row_copy(row, copy);
            reach = glms_vec3_maxv(reach, reach_of(v3(thing.at.x, thing.at.y, 0),
                                                   quat_from_yaw(thing.facing), thing.size));
        }
    }
    for (int i = 0; i < decor->look.count && !has_wall(model); i++) {
        const Piece *piece = &decor->look.items[i];
        reach =
            glms_vec3_maxv(reach, reach_of(piece->at, quat_from_euler(piece->turn), piece->size));
    }
    return glms_vec2_scale(glms_vec2(reach), 2 * model->planting.scale);
}

static bool stretches(const Item *model) {
    if (model->is_decor) return false;
    ThingDef whole = thing_resolve(&model->row.thing);
    return !thing_has_body(&whole) && whole.kind != THING_POST;
}

// The axis of its own along which it runs.
static int run_axis(const Item *model) {
    if (!model->is_decor && model->row.thing.kind == THING_RAMP) return 0;
    Vec2 extent = building_extent(model);
    return extent.x > extent.y ? 0 : 1;
}

static float spacing_of(const Item *model) {
    Vec2 extent = building_extent(model);
    return maxf(SPACING * maxf(extent.x, extent.y), LEAST_GAP_M);
}

static Item lined_up(const Item *model, Vec2 first, Vec2 step, int count) {
    Item line = *model;
    if (line.is_decor) {
        line.planting.count = count;
        line.planting.step = step;
    } else {
        line.row.count = count;
        line.row.step = v3(step.x, step.y, 0);
    }
    item_move(&line, first);
    return line;
}

// `count` of them that share the way between two places. One that runs along y faces the right.
static Item end_to_end(const Item *model, int axis, Vec2 from, Vec2 to, int count) {
    Vec2 step = glms_vec2_divs(glms_vec2_sub(to, from), (float)count);
    Item line = lined_up(model, glms_vec2_muladds(step, 0.5f, from), step, count);
    float facing = item_round_angle(atan2f(step.y, step.x) - (float)axis * PI / 2);
    *(line.is_decor ? &line.planting.facing : &line.row.thing.facing) = facing;
    if (stretches(model))
        line.row.thing.size.raw[axis] = item_round(glms_vec2_norm(step), MILLIMETRES);
    return line;
}

static Item stretched(const Item *model, int axis, Vec2 from, Vec2 to) {
    const ThingDef *thing = &model->row.thing;
    float fits = roundf(glms_vec2_distance(from, to) / thing->size.raw[axis]);
    int count = thing->kind == THING_RAMP ? 1 : (int)clampf(fits, 1, MOST_IN_A_ROW);
    return end_to_end(model, axis, from, to, count);
}

// In a ring, each side leaves its last corner to the next.
static Item line_of(const Item *model, Vec2 from, Vec2 to, bool in_ring) {
    float length = glms_vec2_distance(from, to);
    Vec2 way = glms_vec2_divs(glms_vec2_sub(to, from), length), extent = building_extent(model);
    int axis = run_axis(model);
    if (stretches(model)) {
        Vec2 slip = glms_vec2_scale(way, in_ring ? minf(extent.raw[!axis], length) / 2 : 0);
        return stretched(model, axis, glms_vec2_sub(from, slip), glms_vec2_sub(to, slip));
    }
    if (model->is_decor && extent.raw[axis] > LONG_RATIO * extent.raw[!axis] &&
        extent.raw[axis] > 2 * LEAST_GAP_M)
        return end_to_end(
            model, axis, from, to,
            (int)clampf(ceilf(length / extent.raw[axis] - OVERHANG), 1, MOST_IN_A_ROW));
    float gaps = minf(floorf(length / spacing_of(model)), MOST_IN_A_ROW - 1);
    return lined_up(model, from, glms_vec2_scale(way, length / maxf(gaps, 1)),
                    maxi((int)gaps + !in_ring, 1));
}

static Vec2 sides_of(Vec2 from, Vec2 to) {
    return (Vec2){{item_round(maxf(fabsf(to.x - from.x), LEAST_SIDE_M), MILLIMETRES),
                   item_round(maxf(fabsf(to.y - from.y), LEAST_SIDE_M), MILLIMETRES)}};
}

static bool is_area(const Item *model) {
    return !model->is_decor && model->row.thing.kind == THING_AREA;
}

void building_line(const Item *model, Vec2 from, Vec2 to, Items *built) {
    if (glms_vec2_distance(from, to) < LEAST_SIDE_M) {
        array_push(built, lined_up(model, from, glms_vec2_zero(), 1));
    } else if (is_area(model)) {
        Item area = lined_up(model, glms_vec2_lerp(from, to, 0.5f), glms_vec2_zero(), 1);
        Vec2 sides = sides_of(from, to);
        area.row.thing.size = v3(sides.x, sides.y, area.row.thing.size.z);
        area.row.thing.facing = 0;
        array_push(built, area);
    } else {
        array_push(built, line_of(model, from, to, false));
    }
}

void building_ring(const Item *model, Vec2 from, Vec2 to, Items *built) {
    Vec2 low = glms_vec2_minv(from, to), high = glms_vec2_maxv(from, to);
    if (minf(high.x - low.x, high.y - low.y) < LEAST_GAP_M) {
        building_line(model, from, to, built);
        return;
    }
    const Vec2 corners[] = {low, {{high.x, low.y}}, high, {{low.x, high.y}}};
    for (int i = 0; i < 4; i++)
        array_push(built, line_of(model, corners[i], corners[(i + 1) % 4], true));
}

void building_fill(const Item *model, Vec2 from, Vec2 to, int seed, Items *built) {
    Vec2 sides = sides_of(from, to);
    if (is_area(model) || minf(sides.x, sides.y) < LEAST_GAP_M) {
        building_line(model, from, to, built);
    } else if (model->is_decor) {
        float plot = spacing_of(model) + SCATTER_PLOT_M;
        Item wood = lined_up(model, glms_vec2_lerp(from, to, 0.5f), glms_vec2_zero(),
                             (int)clampf(sides.x * sides.y / (plot * plot), 2, MOST_SCATTERED));
        wood.planting.area = sides;
        wood.planting.facing = 0;
        wood.planting.seed = seed;
        array_push(built, wood);
    } else {
        int gaps = (int)minf(sides.x / spacing_of(model), MOST_ROWS - 1);
        for (int i = 0; i <= gaps; i++) {
            float x = lerpf(from.x, to.x, (float)i / (float)maxi(gaps, 1));
            array_push(built, line_of(model, (Vec2){{x, from.y}}, (Vec2){{x, to.y}}, false));
        }
    }
}

// The ends of an unbroken run of wall, in the order in which end_to_end gives its facing.
static bool find_run(const Item *wall, int axis, Vec2 *from, Vec2 *to) {
    const ThingRow *row = &wall->row;
    Vec2 piece = glms_vec2_scale(glms_vec2(v3_from_yaw(row->thing.facing + (float)axis * PI / 2)),
                                 row->thing.size.raw[axis]);
    Vec3 along = v3(piece.x, piece.y, 0);
    if (row->count > 1 && v3_distance(row->step, along) > SAME_M &&
        v3_length(v3_add(row->step, along)) > SAME_M)
        return false;
    *from = glms_vec2_muladds(piece, -(float)row->count / 2, item_middle(wall));
    *to = glms_vec2_muladds(piece, (float)row->count / 2, item_middle(wall));
    return true;
}

static bool let_into_run(const Item *model, const Item *wall, Vec2 at, Items *built) {
    int axis = run_axis(wall);
    Vec2 from, to;
    if (!find_run(wall, axis, &from, &to)) return false;
    float length = glms_vec2_distance(from, to),
          width = building_extent(model).raw[run_axis(model)];
    if (!model->is_decor && !stretches(model)) width += MOVER_CLEARANCE_M;
    if (width > length + SAME_M) return false;
    Vec2 way = glms_vec2_divs(glms_vec2_sub(to, from), length);
    float start = glms_vec2_dot(glms_vec2_sub(at, from), way) - width / 2;
    if (start > length - width - LEAST_STUB_M) start = length - width;
    if (start < LEAST_STUB_M) start = 0;
    Vec2 left = glms_vec2_muladds(way, start, from), right = glms_vec2_muladds(way, width, left);
    Item piece = *wall, gate = *model;
    piece.row.thing.at = glms_vec2_zero();
    if (start > 0) array_push(built, stretched(&piece, axis, from, left));
    if (length - start - width > SAME_M) array_push(built, stretched(&piece, axis, right, to));
    if (wall->row.thing.absolute) item_seat(&gate, wall->row.thing.height, true);
    array_push(built, end_to_end(&gate, run_axis(model), left, right, 1));
    return true;
}

static bool takes_in(const Item *wall, const Item *model) {
    if (!has_wall(model) || !stretches(wall)) return false;
    const ThingDef *old = &wall->row.thing;
    if (old->kind != THING_WALL && (old->kind != THING_BOX || !building_is_founded(wall)))
        return false;
    return model->is_decor || model->row.thing.model.def != old->model.def;
}

static bool gives_way(const ThingDef *thing) {
    ThingDef whole = thing_resolve(thing);
    return whole.breakable || whole.moves;
}

// A fence breaks too, but may well be meant to stand before a wall.
static bool is_gate(const Item *model) {
    if (!model->is_decor) {
        const ThingDef *def = model->row.thing.model.def;
        return def && def->category != CATEGORY_BREAKABLE && gives_way(&model->row.thing);
    }
    const DecorDef *decor = model->planting.model.def;
    for (int i = 0; decor->category == CATEGORY_FORT && i < decor->things.count; i++)
        if (gives_way(&decor->things.items[i].thing)) return true;
    return false;
}

// How far a place is from the face of a run; infinite past its ends, so that one can be continued.
static float gap_to_run(const Item *wall, Vec2 at) {
    int axis = run_axis(wall);
    Vec2 from, to;
    if (!find_run(wall, axis, &from, &to)) return INFINITY;
    float length = glms_vec2_distance(from, to);
    Vec2 way = glms_vec2_divs(glms_vec2_sub(to, from), length), off = glms_vec2_sub(at, from);
    float along = glms_vec2_dot(off, way);
    if (along <= 0 || along >= length) return INFINITY;
    return fabsf(glms_vec2_cross(way, off)) - wall->row.thing.size.raw[!axis] / 2;
}

int building_wall_beside(const Item *model, const Item *const *items, int count, Vec2 at) {
    if (!is_gate(model)) return -1;
    int nearest = -1;
    float least = GATE_REACH_M;
    Items twins = {0};
    for (int i = 0; i < count; i++) {
        twins.count = 0;
        if (takes_in(items[i], model)) item_split_twins(items[i], &twins);
        for (int k = 0; k < twins.count; k++) {
            float gap = gap_to_run(&twins.items[k], at);
            if (gap <= least) nearest = i;
            least = minf(least, gap);
        }
    }
    array_free(&twins);
    return nearest;
}

bool building_let_in(const Item *model, const Item *wall, Vec2 at, Items *built) {
    if (!takes_in(wall, model)) return false;
    Items twins = {0};
    item_split_twins(wall, &twins);
    int nearest = 0, before = built->count;
    for (int i = 1; i < twins.count; i++)
        if (glms_vec2_distance(item_middle(&twins.items[i]), at) <
            glms_vec2_distance(item_middle(&twins.items[nearest]), at))
            nearest = i;
    for (int i = 0; i < twins.count; i++)
        if (i != nearest) array_push(built, twins.items[i]);
    bool fits = let_into_run(model, &twins.items[nearest], at, built);
    if (!fits) built->count = before;
    array_free(&twins);
    return fits;
}
