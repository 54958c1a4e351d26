#include "sim/hand_def.h"

#include "ragdoll/skeleton.h"

#define GRAB_STRENGTH 90
#define SMITE_RADIUS 3
#define SMITE_SPEED 11
#define SMITE_MULTIPLIER 2

#define SPELT(number) #number
#define FALLBACK(number) .fallback = SPELT(number)

static const Field grab_fields[] = {
    {FIELD(GrabDef, to, VEC3), .required = true, .min = -1e5, .max = 1e5, .unit = "m",
     .help = "Where the hand is, in the world"},
    {FIELD(GrabDef, part, INT), .given_at = offsetof(GrabDef, has_part),
     .max = SKELETON_MAX_PARTS - 1,
     .help = "The part that it holds, by its place in the skeleton from 0; by default the torso"},
    {FIELD(GrabDef, thing, INT), .given_at = offsetof(GrabDef, has_thing), .max = 1e6,
     .help = "A loose thing to hold in place of a unit: the map's from 0, and then the battle's"},
    {FIELD(GrabDef, at, VEC3), .min = -1000, .max = 1000, .unit = "m",
     .help = "Where it holds that thing, from the thing's centre and along its own axes"},
    {FIELD(GrabDef, strength, FLOAT), FALLBACK(GRAB_STRENGTH), .min = 1, .max = 200, .unit = "m/s²",
     .help = "The most that the spring speeds its load up by"},
};

const Schema grab_schema = {SCHEMA(GrabDef, grab_fields), .name = "grab",
                            .help = "A hand that holds a limb or a thing on a spring."};

static const Field smite_fields[] = {
    {FIELD(SmiteDef, at, VEC3), .required = true, .min = -1e5, .max = 1e5, .unit = "m",
     .help = "Where it strikes, in the world"},
    {FIELD(SmiteDef, radius, FLOAT), FALLBACK(SMITE_RADIUS), .min = 0.1, .max = 20, .unit = "m",
     .help = "How far its blast reaches"},
    {FIELD(SmiteDef, speed, FLOAT), FALLBACK(SMITE_SPEED), .max = 40, .unit = "m/s",
     .help = "That it gives a body at the centre"},
    {FIELD(SmiteDef, multiplier, FLOAT), FALLBACK(SMITE_MULTIPLIER), .max = 100,
     .help = "Of its damage"},
};

const Schema smite_schema = {SCHEMA(SmiteDef, smite_fields), .name = "smite",
                             .help = "A bolt from the sky, with a blast that is nobody's."};

GrabDef grab_to(Vec3 to) {
    return (GrabDef){.to = to, .strength = GRAB_STRENGTH};
}

SmiteDef smite_at(Vec3 at) {
    return (SmiteDef){at, SMITE_RADIUS, SMITE_SPEED, SMITE_MULTIPLIER};
}
