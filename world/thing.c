#include "world/thing.h"

static const char *const kinds[] = {"box", "wall", "post", "platform", "ramp", "crate", NULL};
const char *const mirror_names[] = {"none", "x", "y", "xy", NULL};

static const struct {
    Vec3 size, color;
} defaults[] = {
    [THING_BOX] = {{{2, 2, 2}}, {{0.66f, 0.64f, 0.60f}}},
    [THING_WALL] = {{{0.6f, 6, 3}}, {{0.72f, 0.68f, 0.60f}}},
    [THING_POST] = {{{0.3f, 0.3f, 2.5f}}, {{0.47f, 0.33f, 0.21f}}},
    [THING_PLATFORM] = {{{4, 4, 0.3f}}, {{0.69f, 0.51f, 0.32f}}},
    [THING_RAMP] = {{{6, 3, 2}}, {{0.62f, 0.58f, 0.52f}}},
    [THING_CRATE] = {{{0.8f, 0.8f, 0.8f}}, {{0.80f, 0.61f, 0.36f}}},
};

static const float CRATE_LEAST_SIDE = 0.2f; // m: a smaller one can fall through a floor in a tick
static const float CRATE_MOST_SIDE = 4;     // m

// A ThingRow starts with a ThingDef, so one table serves both; the last rows are the row's own.
enum { ROW_FIELDS = 3 };
static const Field fields[] = {
    {FIELD(ThingDef, kind, ENUM), .required = true, .choices = kinds,
     .help = "A crate is loose; a ramp rises the way it faces; the rest are fixed boxes"},
    {FIELD(ThingDef, at, VEC2), .min = -1000, .max = 1000, .unit = "m", .help = "Its centre"},
    {FIELD(ThingDef, height, FLOAT), .min = -200, .max = 200, .unit = "m",
     .help = "From the ground at its centre up to its underside"},
    {FIELD(ThingDef, absolute, BOOL), .help = "Counts its height from z = 0, as over the void"},
    {FIELD(ThingDef, size, VEC3), .min = 0.01, .max = 1000, .unit = "m",
     .help = "Along its facing, across it, and up; by default what suits its kind"},
    {FIELD(ThingDef, facing, ANGLE), .min = -360, .max = 360, .help = "From +x toward +y"},
    {FIELD(ThingDef, breakable, BOOL), .help = "A platform that a fast fall smashes"},
    {FIELD(ThingDef, color, COLOR), .help = "By default what suits its kind"},
    {FIELD(ThingRow, count, INT), .fallback = "1", .min = 1, .max = 200,
     .help = "How many copies stand in a line"},
    {FIELD(ThingRow, step, VEC3), .min = -1000, .max = 1000, .unit = "m",
     .help = "From each copy to the next; by default they are stacked"},
    {FIELD(ThingRow, mirror, ENUM), .choices = mirror_names,
     .help = "Adds twins with x, y or both negated"},
};

static void finish_thing(void *def, Review *review) {
    ThingDef *thing = def;
    if (!review_given(review, &thing->size)) thing->size = defaults[thing->kind].size;
    if (!review_given(review, &thing->color)) thing->color = defaults[thing->kind].color;
    if (thing->breakable && thing->kind != THING_PLATFORM)
        review_error(review, &thing->breakable, "only a platform can be breakable, not a %s",
                     kinds[thing->kind]);
    if (thing->kind == THING_CRATE && (glms_vec3_min(thing->size) < CRATE_LEAST_SIDE ||
                                       glms_vec3_max(thing->size) > CRATE_MOST_SIDE))
        review_error(review, &thing->size, "each side of a crate must be within %g..%g m",
                     (double)CRATE_LEAST_SIDE, (double)CRATE_MOST_SIDE);
}

static void finish_row(void *def, Review *review) {
    ThingRow *row = def;
    finish_thing(&row->thing, review);
    if (!review_given(review, &row->step))
        row->step = v3(0, 0, row->thing.size.z);
    else if (row->count > 1 && v3_length(row->step) == 0)
        review_error(review, &row->step, "a step of zero puts every copy in the same place");
}

const Schema thing_schema = {.name = "thing",
                             .help = "Scenery or a prop.",
                             .size = sizeof(ThingDef),
                             .fields = fields,
                             .field_count = COUNT_OF(fields) - ROW_FIELDS,
                             .finish = finish_thing};

const Schema thing_row_schema = {SCHEMA(ThingRow, fields), .name = "row of things",
                                 .help = "Scenery or a prop on a map, alone or repeated.",
                                 .finish = finish_row};

ThingDef thing_default(ThingKind kind) {
    return (ThingDef){.kind = kind, .size = defaults[kind].size, .color = defaults[kind].color};
}

ThingDef thing_row_copy(const ThingRow *row, int index) {
    ThingDef copy = row->thing;
    Vec3 shift = v3_scale(row->step, (float)index);
    copy.at.x += shift.x;
    copy.at.y += shift.y;
    copy.height += shift.z;
    return copy;
}

bool mirror_includes(Mirror mirror, int twin) {
    return (twin & (int)mirror) == twin;
}

void mirror_flip(int twin, Vec2 *at, float *facing) {
    if (twin & MIRROR_X) {
        at->x = -at->x;
        *facing = PI - *facing;
    }
    if (twin & MIRROR_Y) {
        at->y = -at->y;
        *facing = -*facing;
    }
}

// A place in the thing's own frame.
static Vec2 local_place(const Footprint *print, float x, float y) {
    Vec2 forward = print->forward;
    float dx = x - print->center.x, dy = y - print->center.y;
    return (Vec2){{dx * forward.x + dy * forward.y, dy * forward.x - dx * forward.y}};
}

static float top_at(const Footprint *print, float along) {
    float rise = print->kind == THING_RAMP ? clampf(along / print->half.x, -1, 1) : 1;
    return print->center.z + print->half.z * rise;
}

bool footprint_covers(const Footprint *print, float x, float y, float half_side, float *top) {
    Vec2 at = local_place(print, x, y);
    float margin = half_side * (fabsf(print->forward.x) + fabsf(print->forward.y));
    if (fabsf(at.x) > print->half.x + margin || fabsf(at.y) > print->half.y + margin) return false;
    *top = top_at(print, at.x);
    return true;
}

float footprint_distance(const Footprint *print, float x, float y, float *top) {
    Vec2 at = local_place(print, x, y);
    *top = top_at(print, at.x);
    return glms_vec2_norm(
        (Vec2){{maxf(fabsf(at.x) - print->half.x, 0), maxf(fabsf(at.y) - print->half.y, 0)}});
}
