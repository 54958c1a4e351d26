#include "units/status_def.h"

static const char *const stackings[] = {"replace", "longest", "extend", "stack", NULL};
static const char *const masters[] = {"bearer", "giver", NULL};
static const char *const perches[PERCH_COUNT] = {"torso", "head", "above", "feet"};

static const Field fields[] = {
    {FIELD(StatusDef, duration, FLOAT), .fallback = "5", .min = 0.1, .max = 600, .unit = "s",
     .help = "How long it lasts, unless the effect that gives it says otherwise"},
    {FIELD(StatusDef, permanent, BOOL), .help = "It lasts until it is cured"},
    {FIELD(StatusDef, bound, BOOL), .help = "It ends when its giver dies"},
    {FIELD(StatusDef, shorter_on_heavy, BOOL),
     .help = "Above 100 kg it is shorter in proportion, as a freeze is"},
    {FIELD(StatusDef, stacking, ENUM), .choices = stackings,
     .help = "Given again: the new one stays, the longer stays, the times add up, or it starts "
             "afresh and counts once more"},
    {FIELD(StatusDef, max_stacks, INT), .fallback = "3", .min = 2, .max = MAX_STACKS,
     .help = "How many times its strength may stack, or its time extend"},
    {FIELD(StatusDef, haste, FLOAT), .fallback = "1", .min = 0.1, .max = 2, .help = "Scales speed"},
    {FIELD(StatusDef, guard, FLOAT), .min = -2, .max = 1,
     .help = "The share of harm that it stops; below 0 it adds harm"},
    {FIELD(StatusDef, might, FLOAT), .fallback = "1", .min = 0, .max = 5,
     .help = "Scales the harm that its bearer does"},
    {FIELD(StatusDef, frenzy, FLOAT), .fallback = "1", .min = 0.2, .max = 5,
     .help = "How fast its bearer's weapons get ready again"},
    {FIELD(StatusDef, damage, FLOAT), .max = 1e4, .help = "Harm each second, past any armour"},
    {FIELD(StatusDef, healing, FLOAT), .max = 1e4, .help = "Health each second"},
    {FIELD(StatusDef, hover, FLOAT), .max = 20, .unit = "m", .help = "Lifts its bearer this high"},
    {FIELD(StatusDef, stuns, BOOL), .help = "Its bearer falls in a heap"},
    {FIELD(StatusDef, freezes, BOOL), .help = "Its bearer stands, and does nothing"},
    {FIELD(StatusDef, roots, BOOL), .help = "Its bearer fights on, but cannot walk, leap or fly"},
    {FIELD(StatusDef, frightens, BOOL), .help = "Its bearer runs away"},
    {FIELD(StatusDef, hides, BOOL), .help = "Nobody picks its bearer for a target"},
    {TAGS_FIELD(StatusDef, tags), .help = "Its bearer has these meanwhile; by default its id"},
    {TAGS_FIELD(StatusDef, cures), .help = "Given, it ends the statuses with any of these tags"},
    {TAGS_FIELD(StatusDef, immune), .help = "Effects, and tags of statuses, that it keeps off"},
    {FIELD(StatusDef, abilities, BLOCK), .schema = &ability_schema, .most = MAX_ABILITIES,
     .help = "Its bearer has these meanwhile"},
    {FIELD(StatusDef, serves, ENUM), .choices = masters,
     .help = "Whose friends and enemies its abilities mean, and who gets their kills"},
    {FIELD(StatusDef, color, COLOR), .fallback = "'#000000'",
     .help = "Of its tint and its particles. Black leaves particles their own"},
    {FIELD(StatusDef, tint, FLOAT), .inert = true, .max = 1,
     .help = "How much its bearer takes on the colour"},
    {FIELD(StatusDef, fade, FLOAT), .inert = true, .max = 0.95,
     .help = "How far its bearer is seen through"},
    {FIELD(StatusDef, particles, ENUM), .inert = true, .choices = motes_names,
     .help = "What its bearer gives off"},
    {FIELD(StatusDef, look, BLOCK), .schema = &piece_schema, .most = LOOK_MAX_PIECES,
     .help = "Pieces `on` the `torso` or the `head`, or upright `above` it or at the `feet`, sized "
             "for a man"},
    {FIELD(StatusDef, spin, ANGLE), .inert = true, .min = -1440, .max = 1440,
     .help = "How far the upright pieces turn each second"},
};

Perch status_def_perch(const Piece *piece) {
    Perch perch = PERCH_TORSO;
    while (piece->on[0] && perch < PERCH_COUNT && strcmp(piece->on, perches[perch]) != 0)
        perch++;
    return perch;
}

bool status_def_helps(const StatusDef *def) {
    return def->haste >= 1 && def->guard >= 0 && def->might >= 1 && def->frenzy >= 1 &&
           def->damage == 0 && !def->stuns && !def->freezes && !def->roots && !def->frightens &&
           def->serves == SERVES_BEARER;
}

static void finish(void *memory, Review *review) {
    StatusDef *def = memory;
    def->kind = STATUS_FROM_FILE;
    def->serial = def->damage > 0 || def->healing > 0 || def->bound;
    // As a tag, the id survives being saved under another.
    if (def->tags.count == 0) def->tags = (Tags){&def->info.id, 1};
    bool upright = false;
    for (int i = 0; i < def->look.count; i++) {
        const Piece *piece = &def->look.items[i];
        upright |= status_def_perch(piece) >= PERCH_ABOVE;
        if (status_def_perch(piece) == PERCH_COUNT)
            review_error(review, &piece->on, "'%s' is not torso, head, above or feet", piece->on);
    }
    REVIEW_UNUSED(
        review, {def->permanent, "duration", "to a permanent status"},
        {def->stacking != STACK_UP && def->stacking != STACK_EXTEND, "max_stacks",
         "unless `stacking` is stack or extend"},
        {def->abilities.count == 0, "serves", "without abilities"},
        {def->tint == 0 && def->particles == MOTES_NONE, "color",
         "without a `tint` or `particles`"},
        {def->roots || def->stuns || def->freezes, "haste hover", "to one who cannot move"},
        {!upright, "spin", "without pieces `above` or at the `feet`"});
}

const Schema status_schema = {SCHEMA(StatusDef, fields),
                              .name = "status",
                              .folder = "statuses",
                              .shares_folder = true,
                              .help = "What lasts on a unit, and changes what it can do.",
                              .finish = finish};

#define ROOT(x, y, roll, pitch, height, green)                                                     \
    {                                                                                              \
        .shape = PIECE_CONE, .on = "feet", .at = {{x, y, 0.45f * (height)}},                       \
        .size = {{0.15f, 0.15f, height}}, .turn = {{DEGREES(roll), DEGREES(pitch), 0}},            \
        .color = {{0.36f, green, 0.18f}}, .mirror = true                                           \
    }

static const Piece roots[] = {ROOT(0.26f, 0.12f, 8, -22, 0.75f, 0.5f),
                              ROOT(0.02f, 0.32f, 22, 0, 0.9f, 0.3f),
                              ROOT(-0.24f, 0.18f, 12, 20, 0.65f, 0.55f)};

#define TAGS(...)                                                                                  \
    { (const char **)(const char *const[]){__VA_ARGS__}, 1 }
#define KIND(which, name)                                                                          \
    .kind = (which), .info = {.id = (name), .shipped = true}, .tags = TAGS(name), .duration = 3,   \
    .might = 1, .frenzy = 1

const StatusDef status_kinds[STATUS_COUNT] = {
    {KIND(STATUS_INSPIRED, "inspired"), .haste = 1},
    {KIND(STATUS_FROZEN, "frozen"), .haste = 0.1f, .freezes = true, .shorter_on_heavy = true,
     .cures = TAGS("burning")},
    {KIND(STATUS_HOVERING, "hovering"), .haste = 1},
    {KIND(STATUS_BURNING, "burning"), .haste = 1, .cures = TAGS("frozen"), .serial = true},
    {KIND(STATUS_STUNNED, "stunned"), .haste = 1, .stuns = true, .shorter_on_heavy = true,
     .stacking = STACK_LONGEST},
    {KIND(STATUS_STEELED, "steeled"), .haste = 1},
    {KIND(STATUS_HELD, "held"), .haste = 1},
    {KIND(STATUS_ROOTED, "rooted"), .haste = 1, .roots = true, .shorter_on_heavy = true,
     .look = {(Piece *)roots, COUNT_OF(roots)}, .stacking = STACK_LONGEST},
    {KIND(STATUS_TETHERED, "tethered"), .haste = 1, .serial = true},
    {KIND(STATUS_CONVERTED, "converted"), .haste = 1, .permanent = true, .bound = true,
     .shorter_on_heavy = true, .serial = true, .particles = MOTES_HEARTS},
    {KIND(STATUS_RAISED, "raised"), .haste = 1, .permanent = true, .serial = true,
     .color = {{0.45f, 0.75f, 0.4f}}, .tint = 0.35f},
    {KIND(STATUS_TRANSFORMED, "transformed"), .haste = 1, .permanent = true, .serial = true},
};
