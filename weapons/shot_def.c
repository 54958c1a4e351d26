#include "weapons/shot_def.h"

#define USUAL_RANGE 35.0f  // m
#define LIGHTEST_BODY 1.0f // kg: anything lighter is squeezed through what it meets
#define FASTEST_BODY 40.0f // m/s, and the same for one that returns
#define LEAST_LOB_GRAVITY 0.2f
#define LONGEST_SHOT 7.0f   // s at its full speed
#define LONGEST_LEG 2.5f    // s, likewise, on the way out
#define TIGHT_PATTERN 0.35f // m, one deviation: about half of a man's trunk
#define LOOSE_PATTERN 0.7f  // m, at which a volley is just worth shooting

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

bool shot_def_can_lob(const ShotDef *shot) {
    return !shot->returns && shot->gravity >= LEAST_LOB_GRAVITY;
}

float shot_def_error(const ShotDef *shot) {
    return shot->count > 1 ? maths_hypot(shot->spread, shot->scatter) : shot->spread;
}

float shot_def_tight_range(const ShotDef *shot) {
    bool scatters = shot->count > 1 && shot->scatter > 0 && shot->homing == 0 && !shot->blast;
    return scatters ? (TIGHT_PATTERN + shot->radius + shot->width / 2) / shot->scatter : INFINITY;
}

static float farthest_carry(const ShotDef *shot) {
    float gravity = shot_def_gravity(shot),
          flown = shot->speed * (shot->returns ? LONGEST_LEG : LONGEST_SHOT);
    return gravity > 0 ? minf(shot->speed * shot->speed / gravity, flown) : flown;
}

static void check_flight(const ShotDef *shot, Review *review) {
    if (shot->radius > 0 && shot->count > SHOT_MAX_BALLS)
        review_error(review, &shot->count, "must be at most %d for a shot with a radius",
                     SHOT_MAX_BALLS);
    if (shot->returns && shot->speed > FASTEST_BODY)
        review_error(review, &shot->speed, "must be at most %g m/s for a shot that returns",
                     (double)FASTEST_BODY);
    if (shot->release != RELEASE_HURL || shot_def_can_lob(shot)) return;
    if (shot->returns)
        review_error(review, &shot->returns, "a shot that an arm hurls cannot return");
    else
        review_error(review, &shot->gravity, "must be %g or more for an arm that hurls",
                     (double)LEAST_LOB_GRAVITY);
}

static void finish_shot(void *def, Review *review) {
    ShotDef *shot = def;
    float farthest = farthest_carry(shot);
    float loose = shot_def_tight_range(shot) * LOOSE_PATTERN / TIGHT_PATTERN;
    if (isnan(shot->range)) shot->range = minf(minf(USUAL_RANGE, loose), 0.8f * farthest);
    check_flight(shot, review);
    if (shot->range > farthest)
        review_error(review, &shot->range, "%g m is beyond the %.1f m that %g m/s can carry",
                     (double)shot->range, (double)farthest, (double)shot->speed);
    if (shot->radius > 0 && shot->mass < LIGHTEST_BODY)
        review_error(review, &shot->radius,
                     "makes it a rigid body, whose mass must be %g kg or more",
                     (double)LIGHTEST_BODY);
    shot->bowls &= shot->radius > 0 && !shot->returns;
    if (shot->radius > 0 && shot->speed > FASTEST_BODY)
        review_error(review, &shot->speed, "must be at most 40 m/s for a shot with a radius");
    if (shot->look.count == 0) use_plain_look(shot, review);
}

static const char *const releases[] = {"loose", "throw", "hurl", NULL};
static const char *const spin_axes[] = {"flat", "tumble", "roll", NULL};

static const Field shot_fields[] = {
    {FIELD(ShotDef, release, ENUM), .choices = releases,
     .help = "Loosed from a pointed weapon, thrown by hand, or hurled by a mounted arm."},
    {FIELD(ShotDef, speed, FLOAT), .fallback = "30", .min = 3, .max = 500, .unit = "m/s",
     .help = "The most that it leaves with."},
    {FIELD(ShotDef, range, FLOAT), .fallback = "auto", .min = 0.5, .max = 300, .unit = "m",
     .help = "How far off the shooter starts to shoot."},
    {FIELD(ShotDef, spread, ANGLE), .fallback = "1", .min = 0, .max = 20, .unit = "degrees",
     .help = "The standard deviation of its aim."},
    {FIELD(ShotDef, count, INT), .fallback = "1", .min = 1, .max = SHOT_MAX_COUNT,
     .help = "Shots in one attack; at most 8 with a radius."},
    {FIELD(ShotDef, scatter, ANGLE), .min = 0, .max = 20, .unit = "degrees",
     .help = "The standard deviation of each of them from the volley's aim."},
    {FIELD(ShotDef, fan, ANGLE), .min = 0, .max = 180, .unit = "degrees",
     .help = "They are spaced evenly over this much, from side to side."},
    {FIELD(ShotDef, interval, FLOAT), .min = 0, .max = 2, .unit = "s",
     .help = "Time between them, which makes a burst; 0 is all at once."},
    {FIELD(ShotDef, gravity, FLOAT), .fallback = "1", .min = 0, .max = 4,
     .help = "Multiplies the gravity that it feels in the air; 0 flies straight."},
    {FIELD(ShotDef, bounce, INT), .min = 0, .max = SHOT_MAX_BOUNCES,
     .help = "How many times it bounces: a small shot off anything, a ball off scenery."},
    {FIELD(ShotDef, rebound, FLOAT), .fallback = "0.7", .min = 0.1, .max = 1,
     .help = "The share of its speed that a bounce leaves it."},
    {FIELD(ShotDef, homing, FLOAT), .min = 0, .max = 500, .unit = "m/s²",
     .help = "The most sideways force, for each kg of it, with which it steers at an enemy."},
    {.name = "return",
     .offset = offsetof(ShotDef, returns),
     .type = FIELD_BOOL,
     .help =
         "It curves out and back, strikes on both legs, and is caught. The cooldown starts then."},
    {FIELD(ShotDef, curve, ANGLE), .fallback = "25", .min = 0, .max = 60, .unit = "degrees",
     .help = "How far off the line to its target one that returns sets off."},
    {FIELD(ShotDef, width, FLOAT), .min = 0, .max = 4, .unit = "m",
     .help = "Without a radius, it catches units over this width, and not at its point alone."},
    {FIELD(ShotDef, draw, FLOAT), .fallback = "0.8", .min = 0.05, .max = 10, .unit = "s",
     .help = "Time spent aiming before it is loosed or hurled."},
    {FIELD(ShotDef, mass, FLOAT), .fallback = "0.15", .min = 0.001, .max = 1000, .unit = "kg",
     .help = "Of one projectile."},
    {FIELD(ShotDef, radius, FLOAT), .min = 0, .max = 2, .unit = "m",
     .help = "Above 0, it is a rigid ball that rolls and bowls units over."},
    {FIELD(ShotDef, recoil, FLOAT), .min = 0, .max = 1000, .unit = "N·s",
     .help = "The kick that the shooter takes."},
    {FIELD(ShotDef, sticks, BOOL), .help = "Stays in what it hits."},
    {FIELD(ShotDef, linger, FLOAT), .fallback = "25", .min = 0.1, .max = 60, .unit = "s",
     .help = "How long it stays there."},
    {FIELD(ShotDef, bowls, BOOL), .help = "With a radius, it is sent at the nearest enemy, and on "
                                          "a flat arc even from an arm that hurls, "
                                          "unless scenery or friends are in the way."},
    {FIELD(ShotDef, fuse, FLOAT), .min = 0, .max = 10, .unit = "s",
     .help = "Time from a ball's first touch to its blast."},
    {FIELD(ShotDef, blast, OPTIONAL), .schema = &blast_schema, .help = "Makes it explode."},
    {FIELD(ShotDef, look, BLOCK), .schema = &piece_schema, .most = LOOK_MAX_PIECES,
     .help = "Its pieces, flying along +z with the point, or a ball's centre, at the origin."},
    {FIELD(ShotDef, spin, FLOAT), .inert = true, .min = 0, .max = 6, .unit = "turns/s",
     .help = "How fast its look turns about its origin in the air."},
    {FIELD(ShotDef, spin_axis, ENUM), .inert = true, .choices = spin_axes,
     .help = "Flat like a plate, about x; end over end, about y; or rolling about its flight."},
    {FIELD(ShotDef, furl, FLOAT), .inert = true, .fallback = "1", .min = 0.05, .max = 1,
     .help = "The size of its look before it is shot, from which it opens out in the air."},
};

const Schema shot_schema = {SCHEMA(ShotDef, shot_fields), .name = "shot",
                            .help = "What a ranged weapon shoots or throws.",
                            .finish = finish_shot};
