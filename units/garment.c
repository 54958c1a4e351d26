#include "units/garment.h"

const char *const garment_slot_names[] = {"hat",  "hair",  "face",  "beard", "neck", "body", "back",
                                          "arms", "hands", "waist", "legs",  "feet", NULL};

static const Field fields[] = {
    {FIELD(GarmentDef, name, TEXT), .help = "The name under its picture; by default its id"},
    {FIELD(GarmentDef, slot, ENUM), .required = true, .choices = garment_slot_names,
     .help = "Where it is worn. Putting it on takes off whatever else is worn there"},
    {FIELD(GarmentDef, skeleton, REF), .fallback = "human", .schema = &skeleton_schema,
     .help = "The body that it is cut for. It is sized to fit others whose parts are alike"},
    {FIELD(GarmentDef, look, BLOCK), .schema = &piece_schema, .most = LOOK_MAX_PIECES,
     .required = true, .help = "Its pieces, which act as one"},
};

static void finish(void *memory, Review *review) {
    GarmentDef *def = memory;
    if (!def->name[0]) def->name = def->info.id;
    if (!def->skeleton.def) {
        review_error(review, &def->skeleton, "a garment needs a skeleton to be cut for");
        return;
    }
    for (const Piece *piece = def->look.items; piece < def->look.items + def->look.count; piece++) {
        const DefInfo *body = &def->skeleton.def->info;
        bool astray = piece->on[0] && skeleton_find(def->skeleton.def, piece->on) < 0;
        // A mod that reshapes one of the game's skeletons need not mend the game's garments.
        if (astray && body->shipped)
            review_error(review, &piece->on, "the skeleton %s has no part '%s'", body->id,
                         piece->on);
        else if (astray)
            review_warning(review, &piece->on,
                           "on: the skeleton %s has no part '%s', so nobody can wear this",
                           body->id, piece->on);
        if (piece->garment[0])
            review_warning(review, &piece->garment,
                           "garment means nothing in a garment's own file");
    }
}

const Schema garment_schema = {SCHEMA(GarmentDef, fields),
                               .name = "garment",
                               .folder = "wardrobe",
                               .shares_folder = true,
                               .help = "Something to wear, which the workshop offers.",
                               .finish = finish};
