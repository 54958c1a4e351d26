#include "world/decor.h"

static const Field decor_fields[] = {
    {FIELD(DecorDef, name, TEXT), .help = "Shown in the map editor; by default its id"},
    {FIELD(DecorDef, about, TEXT), .help = "A line that describes it"},
    {FIELD(DecorDef, category, ENUM), .choices = category_names, .inert = true,
     .help = "Its tab in the map editor"},
    {FIELD(DecorDef, look, BLOCK), .schema = &piece_schema, .most = LOOK_MAX_PIECES,
     .help = "What is only seen, from the model's foot"},
    {FIELD(DecorDef, things, BLOCK), .schema = &thing_row_schema, .most = 64,
     .help = "What is solid, from the model's foot"},
};

const Schema decor_schema = {SCHEMA(DecorDef, decor_fields), .name = "decor", .folder = "decor",
                             .help = "A model that maps place: a tree, a tower, a tent."};

static const Field planting_fields[] = {
    {FIELD(Planting, model, REF), .required = true, .schema = &decor_schema,
     .help = "What to place"},
    {FIELD(Planting, at, VEC2), .min = -1000, .max = 1000, .unit = "m",
     .help = "The first one's foot, or the centre of the area"},
    {FIELD(Planting, height, FLOAT), .min = -200, .max = 200, .unit = "m",
     .help = "From the ground up to its foot"},
    {FIELD(Planting, absolute, BOOL), .help = "Counts its height from z = 0, as over the void"},
    {FIELD(Planting, facing, ANGLE), .min = -360, .max = 360, .help = "From +x toward +y"},
    {FIELD(Planting, scale, FLOAT), .fallback = "1", .min = 0.1, .max = 50,
     .help = "Times the model's own size"},
    {FIELD(Planting, count, INT), .fallback = "1", .min = 1, .max = 2000,
     .help = "How many, in a line or scattered"},
    {FIELD(Planting, step, VEC2), .min = -1000, .max = 1000, .unit = "m",
     .help = "From each to the next, in a line"},
    {FIELD(Planting, area, VEC2), .min = 0.1, .max = 2000, .unit = "m",
     .help = "Scatters them over the free, dry ground of this rectangle, turned and sized at "
             "random"},
    {FIELD(Planting, clear, FLOAT), .min = 0, .max = 1000, .unit = "m",
     .help = "The radius of a clearing at the centre of the area"},
    {FIELD(Planting, seed, INT), .max = 1e9,
     .help = "Each gives another scattering; 0 takes its place in the list, counted from 1"},
    {FIELD(Planting, mirror, ENUM), .choices = mirror_names,
     .help = "Adds twins with x, y or both negated"},
};

static void finish_planting(void *def, Review *review) {
    Planting *planting = def;
    bool lined = planting->step.x != 0 || planting->step.y != 0, scattered = planting->area.x > 0;
    if (lined && scattered)
        review_error(review, &planting->step, "give either a step or an area, not both");
    else if (planting->count > 1 && !lined && !scattered)
        review_error(review, &planting->count, "more than one needs a step or an area");
    REVIEW_UNUSED(review, {planting->count == 1 && !scattered, "step", "without a count"},
                  {!scattered, "clear seed", "without an area"},
                  {scattered, "facing", "with an area, which turns each at random"});
}

const Schema planting_schema = {SCHEMA(Planting, planting_fields), .name = "planting",
                                .help = "One model on a map, a line of them, or a scattering.",
                                .finish = finish_planting};

int planting_models(const Planting *planting) {
    return planting->count << __builtin_popcount(planting->mirror);
}
