#include "base/look.h"

static const char *const shapes[] = {"box",   "sphere", "capsule", "cylinder", "cone", "dome",
                                     "wedge", "ring",   "blade",   "skirt",    NULL};
static const char *const paints[] = {"plain", "team", "skin", "metal", "glow", NULL};

static const Field fields[] = {
    {FIELD(Piece, shape, ENUM), .required = true, .choices = shapes,
     .help = "The primitive. Its axis runs along z"},
    {FIELD(Piece, on, NAME), .help = "The part that carries it; by default the first"},
    {FIELD(Piece, at, VEC3), .min = -1000, .max = 1000, .unit = "m",
     .help = "Its centre, from the part's centre: forward, left, up"},
    {FIELD(Piece, size, VEC3), .required = true, .min = 0.001, .max = 1000, .unit = "m",
     .help = "The box that it fills"},
    {FIELD(Piece, turn, ANGLES), .min = -360, .max = 360, .help = "Turns about x, then y, then z"},
    {FIELD(Piece, color, COLOR), .fallback = "'#b0a89c'",
     .help = "Its colour, unless painted team or skin"},
    {FIELD(Piece, paint, ENUM), .choices = paints, .help = "Where its colour and shine come from"},
    {FIELD(Piece, mirror, BOOL), .help = "Adds a twin on the other side of the part"},
    {FIELD(Piece, opacity, FLOAT), .fallback = "1", .min = 0.02, .max = 1,
     .help = "Less than 1 lets what is behind it show through"},
    {FIELD(Piece, glow, FLOAT), .min = 0, .max = 1,
     .help = "How much it shines in its own colour, with a halo"},
};

const Schema piece_schema = {SCHEMA(Piece, fields), .name = "piece",
                             .help = "One primitive of a look."};

Quat piece_pointing(Vec3 direction) {
    Vec3 axis = v3_unit_or(direction, V3_UP);
    if (axis.z < -0.99999f) return (Quat){{1, 0, 0, 0}};
    return quat_normalize((Quat){{-axis.y, axis.x, 0, 1 + axis.z}});
}
