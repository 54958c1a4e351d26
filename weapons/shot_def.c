#include "weapons/shot_def.h"

#define USUAL_RANGE 35.0f  // m
#define LIGHTEST_BODY 1.0f // kg: anything lighter is squeezed through what it meets

static const Field blast_fields[] = {
    {FIELD(BlastDef, radius, FLOAT), .fallback = "3", .min = 0.2, .max = 15, .unit = "m",
     .help = "How far it reaches."},
    {FIELD(BlastDef, speed, FLOAT), .fallback = "9", .min = 0, .max = 30, .unit = "m/s",
     .help = "The speed that it gives a person at its centre."},
    {FIELD(BlastDef, multiplier, FLOAT), .fallback = "2", .min = 0, .max = 100,
     .help = "Multiplies its damage."},
};

const Schema blast_schema = {SCHEMA(BlastDef, blast_fields), .name = "blast",
                             .help = "An explosion that throws what is near it."};

static void use_plain_look(ShotDef *shot, Review *review) {
    Piece *piece = ARENA_NEW(review_arena(review), Piece, 1);
    float across = 2 * shot->radius;
    *piece = (Piece){PIECE_SPHERE, "", .size = v3(across, across, across),
                     .color = v3(0.5f, 0.48f, 0.45f)};
    if (shot->radius == 0)
        *piece = (Piece){PIECE_CAPSULE, "", .at = v3(0, 0, -0.35f), .size = v3(0.03f, 0.03f, 0.7f),
                         .color = v3(0.6f, 0.45f, 0.25f)};
    piece->opacity = 1;
    shot->look = (Look){piece, 1};
}

static void finish_shot(void *def, Review *review) {
    ShotDef *shot = def;
    float farthest = shot->speed * shot->speed / GRAVITY;
    if (isnan(shot->range)) shot->range = minf(USUAL_RANGE, 0.8f * farthest);
    if (shot->range > farthest)
        review_error(review, &shot->range, "%g m is beyond the %.1f m that %g m/s can carry",
                     (double)shot->range, (double)farthest, (double)shot->speed);
    if (shot->radius > 0 && shot->mass < LIGHTEST_BODY)
        review_error(review, &shot->radius,
                     "makes it a rigid body, whose mass must be %g kg or more",
                     (double)LIGHTEST_BODY);
    shot->bowls &= shot->radius > 0;
    if (shot->radius > 0 && shot->speed > 40)
        review_error(review, &shot->speed, "must be at most 40 m/s for a shot with a radius");
    if (shot->look.count == 0) use_plain_look(shot, review);
}

static const char *const releases[] = {"loose", "throw", "hurl", NULL};

static const Field shot_fields[] = {
    {FIELD(ShotDef, release, ENUM), .choices = releases,
     .help = "Loosed from a pointed weapon, thrown by hand, or hurled by a mounted arm."},
    {FIELD(ShotDef, speed, FLOAT), .fallback = "30", .min = 3, .max = 500, .unit = "m/s",
     .help = "The most that it leaves with."},
    {FIELD(ShotDef, range, FLOAT), .fallback = "auto", .min = 0.5, .max = 300, .unit = "m",
     .help = "How far off the shooter starts to shoot."},
    {FIELD(ShotDef, spread, ANGLE), .fallback = "1", .min = 0, .max = 20, .unit = "degrees",
     .help = "The standard deviation of its aim."},
    {FIELD(ShotDef, draw, FLOAT), .fallback = "0.8", .min = 0.05, .max = 10, .unit = "s",
     .help = "Time spent aiming before it is loosed or hurled."},
    {FIELD(ShotDef, mass, FLOAT), .fallback = "0.15", .min = 0.001, .max = 1000, .unit = "kg",
     .help = "Of one projectile."},
    {FIELD(ShotDef, radius, FLOAT), .min = 0, .max = 2, .unit = "m",
     .help = "Above 0, it is a rigid ball that rolls and bowls units over."},
    {FIELD(ShotDef, recoil, FLOAT), .min = 0, .max = 1000, .unit = "N·s",
     .help = "The kick that the shooter takes."},
    {FIELD(ShotDef, sticks, BOOL), .help = "Stays in what it hits."},
    {FIELD(ShotDef, bowls, BOOL), .help = "With a radius, it is sent at the nearest enemy, and on "
                                          "a flat arc even from an arm that hurls, "
                                          "unless scenery or friends are in the way."},
    {FIELD(ShotDef, fuse, FLOAT), .min = 0, .max = 10, .unit = "s",
     .help = "Time from a ball's first touch to its blast."},
    {FIELD(ShotDef, blast, OPTIONAL), .schema = &blast_schema, .help = "Makes it explode."},
    {FIELD(ShotDef, look, BLOCK), .schema = &piece_schema, .most = LOOK_MAX_PIECES,
     .help = "Its pieces, flying along +z with the point, or a ball's centre, at the origin."},
};

const Schema shot_schema = {SCHEMA(ShotDef, shot_fields), .name = "shot",
                            .help = "What a ranged weapon shoots or throws.",
                            .finish = finish_shot};
