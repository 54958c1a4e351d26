// How a thing looks: primitives and meshes fixed to its bodies. Nothing here touches the
// simulation.
#pragma once

#include "base/media.h"

// Each fills a box of the piece's `size`, with its axis along z. Cone and blade point up z; a blade
// is a flat diamond in section; a dome is the upper half of a sphere, flat side down; a skirt is
// the lower half of a cone.
typedef enum PieceShape {
    PIECE_BOX,
    PIECE_SPHERE,
    PIECE_CAPSULE,
    PIECE_CYLINDER,
    PIECE_CONE,
    PIECE_DOME,
    PIECE_WEDGE,
    PIECE_RING,
    PIECE_BLADE,
    PIECE_SKIRT,
    PIECE_SHAPE_COUNT,
    PIECE_MESH = PIECE_SHAPE_COUNT, // it names no primitive to stand in for its mesh
} PieceShape;

typedef enum Paint { PAINT_PLAIN, PAINT_TEAM, PAINT_SKIN, PAINT_METAL, PAINT_GLOW } Paint;

typedef struct Piece {
    PieceShape shape;
    const char *on; // the part that carries it; "" is the first body
    Vec3 at;        // m from that body's centre, in its frame, at scale 1
    Vec3 size;      // m
    Vec3 turn;      // see quat_from_euler
    Vec3 color;
    Paint paint;
    bool mirror;                // a twin stands on the other side of y = 0
    float opacity;              // 1 is solid, and so is the 0 of a piece that is made in code
    float glow;                 // 0..1
    const char *mesh, *texture; // files; NULL or "" for none
    bool stretch;
    const char *garment; // what it is part of, in the workshop; NULL or "" for nothing
    // Derived.
    bool reflected; // it is the twin of a mirrored piece
    bool fitted;    // `size` has been cut down to its mesh's proportions
    Vec3 mean;      // the colour of its mesh or texture from far off
} Piece;

typedef LIST(Piece) Look;

enum { LOOK_MAX_PIECES = 64 };

extern const Schema piece_schema;

// Whether a piece has a mesh or a texture.
bool piece_has_files(const Piece *piece);

// What its paint, and any mesh and texture, are coloured by, unless it is painted team or skin.
Vec3 piece_color(const Piece *piece);

// The shortest turn that lays a piece's axis along `direction`, which may have any length.
Quat piece_pointing(Vec3 direction);
