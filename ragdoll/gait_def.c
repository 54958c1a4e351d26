#include "ragdoll/gait_def.h"

#define LENGTH(low, high) .min = (low), .max = (high), .unit = "m"

#define CADENCE_VARIETY 0.4f // of the rest's: legs are near their limits
#define LEAN_VARIETY DEGREES(25)

static const Field fields[] = {
    {FIELD(GaitDef, cadence, FLOAT), .fallback = "2.87", .min = 2, .max = 4.8, .unit = "1/s",
     .help = "Steps a second at 2 m/s; more at a higher speed"},
    {FIELD(GaitDef, stride, FLOAT), .fallback = "1.2", LENGTH(0.3, 1.2),
     .help = "Its longest step; to go faster it steps more often"},
    {FIELD(GaitDef, bob, FLOAT), LENGTH(0, 0.25), .help = "How far the hips sink at each footfall"},
    {FIELD(GaitDef, knee_lift, FLOAT), .fallback = "0.11", LENGTH(0.04, 0.5),
     .help = "How high a foot is lifted"},
    {FIELD(GaitDef, kick, FLOAT), LENGTH(-0.4, 0.5),
     .help = "How far a lifted foot is thrown ahead; below 0 the heel flicks up behind"},
    {FIELD(GaitDef, stamp, FLOAT), .min = 0, .max = 1,
     .help = "Keeps a foot up until late, and brings it down hard"},
    {FIELD(GaitDef, limp, FLOAT), .min = 0, .max = 1, .help = "Dips on one leg and hurries off it"},
    {FIELD(GaitDef, stance, FLOAT), LENGTH(-0.08, 0.2), .help = "Sets each foot further out"},
    {FIELD(GaitDef, splay, ANGLE), TURNS(-25, 45), .help = "Turns the knees out"},
    {FIELD(GaitDef, crouch, FLOAT), LENGTH(0, 0.28), .help = "Carries the hips lower"},
    {FIELD(GaitDef, sway, ANGLE), .fallback = "5", TURNS(0, 25),
     .help = "Rolls the torso over each planted foot"},
    {FIELD(GaitDef, twist, ANGLE), .fallback = "8", TURNS(-45, 45),
     .help = "Turns the shoulders against the stride"},
    {FIELD(GaitDef, waggle, ANGLE), TURNS(0, 30), .help = "Turns the hips with the stride"},
    {FIELD(GaitDef, lean, ANGLE), TURNS(-35, 45),
     .help = "Carries the torso forward; a part of it stays when it stands"},
    {FIELD(GaitDef, peck, ANGLE), TURNS(0, 25),
     .help = "Ducks the torso and head at each footfall"},
    {FIELD(GaitDef, nod, ANGLE), TURNS(-45, 45), .help = "Carries the chin lower"},
    {FIELD(GaitDef, arm_swing, ANGLE), .fallback = "14", TURNS(0, 35),
     .help = "How far the arms swing, and as much again for each m/s"},
    {FIELD(GaitDef, arm_spread, ANGLE), .fallback = "6", TURNS(0, 25),
     .help = "How far out they hang, likewise"},
    {FIELD(GaitDef, elbow, ANGLE), .fallback = "14", TURNS(0, 35),
     .help = "How far they are bent, likewise"},
    {FIELD(GaitDef, looseness, FLOAT), .fallback = "1", .min = 0, .max = 8,
     .help = "Scales how it reels, lolls and misplaces its feet; from 3 up it weaves"},
    {FIELD(GaitDef, variety, FLOAT), .fallback = "0.15", .min = 0, .max = 0.4,
     .help = "The share by which the seed makes one walker differ from the next"},
    {FIELD(GaitDef, carriage, REF), .schema = &gesture_schema,
     .help = "A gesture that it keeps up as it walks; a loop lasts for two steps"},
};

const Schema gait_schema = {SCHEMA(GaitDef, fields), .name = "gait", .folder = "gaits",
                            .shares_folder = true,
                            .help = "A way of walking, in a human's measures."};

GaitDef gait_def_vary(const GaitDef *def, Rng rng) {
    GaitDef own = *def;
    float *const varied[] = {&own.bob,   &own.knee_lift, &own.kick, &own.stance,
                             &own.sway,  &own.twist,     &own.peck, &own.arm_swing,
                             &own.elbow, &own.looseness};
    for (int i = 0; i < COUNT_OF(varied); i++)
        *varied[i] *= 1 + def->variety * rng_range(&rng, -1, 1);
    own.cadence *= 1 + CADENCE_VARIETY * def->variety * rng_range(&rng, -1, 1);
    own.lean += LEAN_VARIETY * def->variety * rng_range(&rng, -1, 1);
    return own;
}
