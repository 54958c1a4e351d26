#include "world/thing.h"

static const char *const kinds[] = {"box",   "wall", "post", "platform", "ramp",
                                    "crate", "ball", "area", NULL};
const char *const mirror_names[] = {"none", "x", "y", "xy", NULL};
const char *const category_names[] = {"other",     "fort",   "buildings", "nature", "ornaments",
                                      "breakable", "moving", "hazards",   NULL};

static const struct {
    Vec3 size, color;
    float strength; // J
} defaults[THING_KIND_COUNT] = {
    [THING_BOX] = {{{2, 2, 2}}, {{0.66f, 0.64f, 0.60f}}, 6000},
    [THING_WALL] = {{{0.6f, 6, 3}}, {{0.72f, 0.68f, 0.60f}}, 5000},
    [THING_POST] = {{{0.3f, 0.3f, 2.5f}}, {{0.47f, 0.33f, 0.21f}}, 1000},
    [THING_PLATFORM] = {{{4, 4, 0.3f}}, {{0.69f, 0.51f, 0.32f}}, 1500},
    [THING_RAMP] = {{{6, 3, 2}}, {{0.62f, 0.58f, 0.52f}}, 6000},
    [THING_CRATE] = {{{0.8f, 0.8f, 0.8f}}, {{0.80f, 0.61f, 0.36f}}, 400},
    [THING_BALL] = {{{1.2f, 1.2f, 1.2f}}, {{0.55f, 0.54f, 0.52f}}, 3000},
    [THING_AREA] = {{{3, 3, 0.6f}}, {{0.22f, 0.17f, 0.15f}}, 0},
};

static const float LOOSE_LEAST_SIDE = 0.2f; // m: a smaller one can fall through a floor in a tick
static const float LOOSE_MOST_SIDE = 4;     // m
static const float MOVER_LEAST_SIDE = 0.05f, MOVER_MOST_SIDE = 40; // m
static const float LOOSE_DENSITY = 40;                             // kg/m³: a crate is mostly air
static const float LEAST_MASS = 4;      // kg: keeps the ratio to a torso tame
static const float MOVER_DENSITY = 200; // kg/m³
static const float MOVER_LEAST_MASS = 250, MOVER_MOST_MASS = 3000; // kg
static const float POWDER_STRENGTH = 50;                           // J: one arrow
static const float SAME_COLOR = 0.01f;
static const float PIECES_PER_M2 = 1.2f;
enum { FEWEST_PIECES = 8, USUAL_MOST_PIECES = 16 };

#define GIVEN(member) .given_at = offsetof(ThingDef, has_##member)
#define NONE(member) .none_at = offsetof(ThingDef, no_##member)

// A ThingRow starts with a ThingDef, so one table serves all three schemas, each with a run of it:
// a model's own fields come first, then those of all, those of a placed thing, and a row's own.
enum { MODEL_FIELDS = 3, PLACE_FIELDS = 5, ROW_FIELDS = 3 };
static const Field fields[] = {
    {.name = "name",
     .offset = offsetof(ThingDef, title),
     .type = FIELD_TEXT,
     .help = "Shown among the game's props; without one it is not offered there"},
    {FIELD(ThingDef, about, TEXT), .help = "A line that describes it"},
    {FIELD(ThingDef, category, ENUM), .choices = category_names, .inert = true,
     .help = "Its tab in the map editor"},

    {FIELD(ThingDef, kind, ENUM), GIVEN(kind), .choices = kinds,
     .help = "A crate and a ball are loose; a ramp rises the way it faces; an area is not solid; "
             "the rest are fixed boxes"},
    {FIELD(ThingDef, height, FLOAT), .min = -200, .max = 200, .unit = "m",
     .help = "From the ground at its centre up to its underside. It adds to its model's"},
    {FIELD(ThingDef, size, VEC3), .min = 0.01, .max = 1000, .unit = "m",
     .help = "Along its facing, across it, and up; by default what suits its kind"},
    {FIELD(ThingDef, color, COLOR), .help = "Of it and its rubble; by default what suits its kind"},
    {FIELD(ThingDef, look, BLOCK), .schema = &piece_schema, .most = LOOK_MAX_PIECES,
     .help = "Pieces about its centre, drawn in place of its plain shape"},
    {FIELD(ThingDef, mass, FLOAT), .max = 20000, .unit = "kg",
     .help = "Of a thing that is loose or moves; 0 goes by its size"},
    {FIELD(ThingDef, breakable, BOOL), GIVEN(breakable),
     .help = "Blows, shots, blasts, charges and falls wear it down, and it breaks into pieces"},
    {FIELD(ThingDef, strength, FLOAT), .max = 1e8, .unit = "J",
     .help = "What it takes to break it, which makes it breakable; 0 goes by its kind"},
    {FIELD(ThingDef, pieces, INT), .max = THING_MAX_PIECES,
     .help = "The most pieces that it breaks into; 0 goes by its size"},
    {FIELD(ThingDef, moves, OPTIONAL), NONE(moves), .schema = &thing_moves_schema,
     .help = "Gives it a motor"},
    {FIELD(ThingDef, hurts, OPTIONAL), NONE(hurts), .schema = &thing_hurts_schema,
     .help = "Makes it a hazard"},
    {FIELD(ThingDef, explodes, OPTIONAL), NONE(explodes), .schema = &thing_explodes_schema,
     .help = "Makes it breakable, with a blast"},
    {FIELD(ThingDef, stopped, BOOL), GIVEN(stopped),
     .help = "It neither moves nor hurts until a cue starts it"},

    {.name = "thing",
     .offset = offsetof(ThingDef, model),
     .type = FIELD_REF,
     .schema = &thing_model_schema,
     .help = "One from the things folder, in place of a kind. Other keys replace its own"},
    {FIELD(ThingDef, name, NAME), .help = "What cues call it; by default the id of its `thing`"},
    {FIELD(ThingDef, at, VEC2), .min = -1000, .max = 1000, .unit = "m", .help = "Its centre"},
    {FIELD(ThingDef, absolute, BOOL), .help = "Counts its height from z = 0, as over the void"},
    {FIELD(ThingDef, facing, ANGLE), .min = -360, .max = 360, .help = "From +x toward +y"},

    {FIELD(ThingRow, count, INT), .fallback = "1", .min = 1, .max = 200,
     .help = "How many copies stand in a line"},
    {FIELD(ThingRow, step, VEC3), .min = -1000, .max = 1000, .unit = "m",
     .help = "From each copy to the next; by default they are stacked"},
    {FIELD(ThingRow, mirror, ENUM), .choices = mirror_names,
     .help = "Adds twins with x, y or both negated"},
};

static void check_sides(const ThingDef *thing, float least, float most, const char *what,
                        Review *review) {
    if (glms_vec3_min(thing->size) < least || glms_vec3_max(thing->size) > most)
        review_error(review, &thing->size, "each side of a %s must be within %g..%g m", what,
                     (double)least, (double)most);
}

// `whole` is `thing` resolved.
static void check_body(const ThingDef *thing, const ThingDef *whole, Review *review) {
    ThingKind kind = thing->kind;
    if (kind == THING_CRATE || kind == THING_BALL)
        check_sides(thing, LOOSE_LEAST_SIDE, LOOSE_MOST_SIDE, kinds[kind], review);
    else if (whole->moves)
        check_sides(thing, MOVER_LEAST_SIDE, MOVER_MOST_SIDE, "thing that moves", review);
    if (kind == THING_BALL && glms_vec3_min(thing->size) != glms_vec3_max(thing->size))
        review_error(review, &thing->size, "a ball is as wide every way");
    if (whole->moves && (kind == THING_RAMP || kind == THING_AREA))
        review_error(review, &thing->moves, "a%s %s cannot move", kind == THING_AREA ? "n" : "",
                     kinds[kind]);
}

static void warn_of_idle_keys(const ThingDef *thing, const ThingDef *whole, Review *review) {
    bool area = thing->kind == THING_AREA, has_body = thing_has_body(whole);
    Vec3 usual = thing->model.def ? thing->model.def->color : defaults[thing->kind].color;
    REVIEW_UNUSED(
        review,
        {area, "breakable strength pieces explodes hurts.impact", "to an area, which is not solid"},
        {!area && !whole->breakable, "strength pieces", "to a thing that is not breakable"},
        {!area && !whole->breakable && thing->explodes, "explodes",
         "to a thing that is not breakable"},
        {!has_body, "mass", "to a thing that is neither loose nor moves"},
        {has_body, "hurts.hidden", "to a thing that is loose or moves"},
        {!whole->moves && !whole->hurts, "stopped", "to a thing that neither moves nor hurts"},
        // A saved file gives every colour.
        {whole->look.count && !whole->breakable && v3_distance(thing->color, usual) > SAME_COLOR,
         "color", "to a thing with a look, unless it breaks"});
    for (int i = 0; i < thing->look.count; i++)
        if (*thing->look.items[i].on)
            review_warning(review, &thing->look.items[i].on,
                           "on means nothing to a thing, which has no parts");
}

static void finish_thing(void *def, Review *review) {
    ThingDef *thing = def;
    const ThingDef *model = thing->model.def;
    if (!thing->has_kind && !model) {
        review_error(review, &thing->kind, "is missing; every thing needs it%s",
                     thing->info.id ? "" : ", or `thing` and an id");
        return;
    }
    if (!thing->has_kind) thing->kind = model->kind;
    if (!review_given(review, &thing->size))
        thing->size = model ? model->size : defaults[thing->kind].size;
    if (!review_given(review, &thing->color))
        thing->color = model ? model->color : defaults[thing->kind].color;
    ThingDef whole = thing_resolve(thing);
    check_body(thing, &whole, review);
    warn_of_idle_keys(thing, &whole, review);
}

static void finish_row(void *def, Review *review) {
    ThingRow *row = def;
    finish_thing(&row->thing, review);
    Vec3 stacked = v3(0, 0, row->thing.size.z);
    if (!review_given(review, &row->step))
        row->step = stacked;
    else if (row->count > 1 && v3_length(row->step) == 0)
        review_error(review, &row->step, "a step of zero puts every copy in the same place");
    else if (row->count == 1 && !glms_vec3_eqv(row->step, stacked))
        review_warning(review, &row->step, "step means nothing without a count");
    const ThingDef *thing = &row->thing;
    for (int axis = 0; axis < 2; axis++)
        if (mirror_includes(row->mirror, MIRROR_X << axis) && thing->at.raw[axis] == 0 &&
            row->step.raw[axis] == 0 && thing->facing == 0 && thing->kind != THING_RAMP &&
            !thing->moves)
            review_warning(review, &row->mirror,
                           "mirror puts a twin inside it, as it stands at %c = 0", "xy"[axis]);
}

const Schema thing_model_schema = {.name = "kind of thing",
                                   .help = "A thing that maps and battles place by its id.",
                                   .folder = "things",
                                   .shares_folder = true,
                                   .known_by_id = true,
                                   .size = sizeof(ThingDef),
                                   .fields = fields,
                                   .field_count = COUNT_OF(fields) - PLACE_FIELDS - ROW_FIELDS,
                                   .finish = finish_thing};

const Schema thing_schema = {.name = "thing",
                             .help = "Scenery or a prop.",
                             .size = sizeof(ThingDef),
                             .fields = fields + MODEL_FIELDS,
                             .field_count = COUNT_OF(fields) - MODEL_FIELDS - ROW_FIELDS,
                             .finish = finish_thing};

const Schema thing_row_schema = {.name = "row of things",
                                 .help = "Scenery or a prop on a map, alone or repeated.",
                                 .size = sizeof(ThingRow),
                                 .fields = fields + MODEL_FIELDS,
                                 .field_count = COUNT_OF(fields) - MODEL_FIELDS,
                                 .finish = finish_row};

ThingDef thing_default(ThingKind kind) {
    return (ThingDef){
        .kind = kind, .has_kind = true, .size = defaults[kind].size, .color = defaults[kind].color};
}

ThingDef thing_of_model(const ThingDef *model) {
    return (ThingDef){
        .model = {model}, .kind = model->kind, .size = model->size, .color = model->color};
}

const char *thing_name(const ThingDef *thing) {
    if (thing->name && *thing->name) return thing->name;
    return thing->model.def ? thing->model.def->info.id : "";
}

const char *thing_label(const ThingDef *thing) {
    return *thing_name(thing) ? thing_name(thing) : kinds[thing->kind];
}

static void inherit(ThingDef *thing, const ThingDef *model) {
    Vec3 stretch = v3(thing->size.x / model->size.x, thing->size.y / model->size.y,
                      thing->size.z / model->size.z);
    thing->height += model->height;
    if (!thing->look.count) {
        thing->look = model->look;
        thing->look_scale = stretch;
    }
    if (!thing->moves && !thing->no_moves) {
        thing->moves = model->moves;
        thing->moves_scale = stretch;
    }
    if (!thing->hurts && !thing->no_hurts) thing->hurts = model->hurts;
    if (!thing->has_stopped) thing->stopped = model->stopped;
    if (thing->mass == 0) thing->mass = model->mass * stretch.x * stretch.y * stretch.z;
    if (thing->pieces == 0) thing->pieces = model->pieces;
    if (!thing->has_breakable && thing->strength == 0 && !thing->explodes) {
        thing->has_breakable = model->has_breakable;
        thing->breakable = model->breakable;
    }
    if (thing->strength == 0) thing->strength = model->strength;
    if (!thing->explodes && !thing->no_explodes) thing->explodes = model->explodes;
}

ThingDef thing_resolve(const ThingDef *thing) {
    ThingDef whole = *thing;
    if (thing->resolved) return whole;
    whole.resolved = true;
    whole.name = thing_name(thing);
    whole.model.def = NULL;
    whole.look_scale = whole.moves_scale = v3(1, 1, 1);
    if (thing->model.def) inherit(&whole, thing->model.def);
    if (!whole.has_breakable) whole.breakable |= whole.strength > 0 || whole.explodes;
    whole.breakable &= whole.kind != THING_AREA;
    if (whole.strength == 0)
        whole.strength = whole.explodes ? POWDER_STRENGTH : defaults[whole.kind].strength;
    return whole;
}

float thing_mass(const ThingDef *thing) {
    float volume = thing->size.x * thing->size.y * thing->size.z;
    if (thing->mass > 0) return maxf(thing->mass, LEAST_MASS);
    return thing->moves
               ? clampf(MOVER_DENSITY * volume, MOVER_LEAST_MASS, MOVER_MOST_MASS)
               : maxf(LOOSE_DENSITY * thing->size.x * thing->size.y * thing->size.z, LEAST_MASS);
}

int thing_piece_count(const ThingDef *thing) {
    if (thing->pieces) return thing->pieces;
    float face = thing->size.x * thing->size.y * thing->size.z / glms_vec3_min(thing->size);
    return (int)clampf(PIECES_PER_M2 * face, FEWEST_PIECES, USUAL_MOST_PIECES);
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
