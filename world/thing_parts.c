#include "world/thing_parts.h"

static const char *const axles[] = {"z", "x", "y", NULL};

static const float FASTEST_SLIDE = 20; // m/s

static const Field moves_fields[] = {
    {FIELD(ThingMoves, slide, VEC3), .min = -200, .max = 200, .unit = "m",
     .help = "Slides this far and back: forward, left, up"},
    {FIELD(ThingMoves, turn, ANGLE), .min = -360, .max = 360,
     .help = "Turns this far about its axis, and back"},
    {FIELD(ThingMoves, spin, ANGLE), .min = -720, .max = 720,
     .help = "Turns round and round, by this much in a second"},
    {FIELD(ThingMoves, swing, ANGLE), .min = -120, .max = 120,
     .help = "Hangs from its pivot, and is pushed until it swings this far to each side"},
    {FIELD(ThingMoves, axis, ENUM), .choices = axles,
     .help = "Its own axis to turn about: z is up, x forward, y left. A swing's default is x"},
    {FIELD(ThingMoves, pivot, VEC3), .min = -50, .max = 50, .unit = "m",
     .help = "Where that axis is, from its centre"},
    {FIELD(ThingMoves, seconds, FLOAT), .fallback = "3", .min = 0.2, .max = 600, .unit = "s",
     .help = "How long a slide or a turn takes, one way"},
    {FIELD(ThingMoves, pause, FLOAT), .fallback = "2", .max = 3600, .unit = "s",
     .help = "How long it waits at each end of a slide or a turn"},
    {FIELD(ThingMoves, once, BOOL),
     .help = "Stops at the end of a slide or a turn. Each `start` then sends it to the other end"},
    {FIELD(ThingMoves, delay, FLOAT), .max = 3600, .unit = "s",
     .help = "How long it waits before it first moves"},
    {FIELD(ThingMoves, force, FLOAT), .fallback = "auto", .min = 1, .max = 1e6, .unit = "N",
     .help = "The most that its motor gives, at its rim; by default it goes by its weight"},
};

static void finish_moves(void *def, Review *review) {
    ThingMoves *moves = def;
    const float amounts[] = {v3_length(moves->slide), moves->turn, moves->spin, moves->swing};
    int given = 0;
    for (int i = 0; i < COUNT_OF(amounts); i++) {
        if (amounts[i] == 0) continue;
        moves->travel = (Travel)i;
        given++;
    }
    if (given != 1) {
        review_error(review, NULL, "moves: give one of slide, turn, spin and swing, and not zero");
        return;
    }
    REVIEW_UNUSED(review, {moves->travel == TRAVEL_SLIDE, "axis pivot", "to a slide"},
                  {moves->travel == TRAVEL_SPIN, "seconds pause once", "to a spin"},
                  {moves->travel == TRAVEL_SWING, "seconds pause once", "to a swing"},
                  {moves->travel <= TRAVEL_TURN && moves->once, "pause", "with once"});
    if (amounts[TRAVEL_SLIDE] > FASTEST_SLIDE * moves->seconds)
        review_error(review, &moves->slide, "is too far for %g s; the limit is %g m/s",
                     (double)moves->seconds, (double)FASTEST_SLIDE);
    if (moves->travel != TRAVEL_SWING) return;
    if (!review_given(review, &moves->axis)) moves->axis = AXLE_X;
    if (moves->axis == AXLE_Z) review_error(review, &moves->axis, "a swing needs x or y");
    if (moves->pivot.z <= 0)
        review_error(review, &moves->pivot, "a swing needs one above it, such as [0, 0, 5]");
}

const Schema thing_moves_schema = {
    SCHEMA(ThingMoves, moves_fields), .name = "movement", .finish = finish_moves,
    .help = "How a motor moves a thing: a slide, a turn, a spin or a swing."};

static const Field hurts_fields[] = {
    {FIELD(ThingHurts, impact, FLOAT), .max = 100,
     .help = "Multiplies the damage of meeting it at speed: 1 is a log, 3 spikes or a blade"},
    {FIELD(ThingHurts, per_second, FLOAT), .max = 10000,
     .help = "Damage to whoever touches it, or is in an area. It wears loose things too"},
    {FIELD(ThingHurts, ignites, FLOAT), .max = 60, .unit = "s",
     .help = "Sets them alight as well, to burn for this long at a third of that rate"},
    {FIELD(ThingHurts, flames, BOOL), .inert = true, .help = "It is seen to burn"},
    {FIELD(ThingHurts, hidden, BOOL), .help = "Units do not keep out of it"},
};

static void finish_hurts(void *def, Review *review) {
    const ThingHurts *hurts = def;
    if (hurts->impact == 0 && hurts->per_second == 0 && !hurts->flames)
        review_warning(review, def, "hurts does nothing without impact or per_second");
    REVIEW_UNUSED(review, {hurts->per_second == 0, "ignites", "without per_second"});
}

const Schema thing_hurts_schema = {SCHEMA(ThingHurts, hurts_fields), .name = "hazard",
                                   .finish = finish_hurts, .help = "How a thing hurts."};

static const Field explodes_fields[] = {
    {FIELD(ThingExplodes, radius, FLOAT), .fallback = "4", .min = 0.2, .max = 15, .unit = "m",
     .help = "How far it reaches"},
    {FIELD(ThingExplodes, speed, FLOAT), .fallback = "10", .max = 30, .unit = "m/s",
     .help = "The speed that it gives a person at its centre"},
    {FIELD(ThingExplodes, multiplier, FLOAT), .fallback = "2", .max = 100,
     .help = "Multiplies its damage"},
    {FIELD(ThingExplodes, fuse, FLOAT), .fallback = "0.3", .max = 60, .unit = "s",
     .help = "From when its strength is gone until the blast"},
};

const Schema thing_explodes_schema = {SCHEMA(ThingExplodes, explodes_fields), .name = "explosion",
                                      .help =
                                          "The blast of a thing that breaks. It spares nobody."};
