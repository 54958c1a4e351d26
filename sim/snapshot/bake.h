// The steps that bake definitions into assets.
#pragma once

#include "sim/snapshot/assets.h"

#include <string.h>

// Makes one ARRAY the same as another.
#define array_copy(to, from)                                                                       \
    do {                                                                                           \
        array_reserve(to, (from)->count);                                                          \
        (to)->count = (from)->count;                                                               \
        if ((to)->count)                                                                           \
            memcpy((to)->items, (from)->items, (size_t)(to)->count * sizeof *(to)->items);         \
    } while (0)

// How a look is put on a body.
typedef struct Fitting {
    int body, armor;
    Vec3 scale; // along the body's axes
    Vec3 skin;
} Fitting;

// Copies a name, cutting a long one between characters.
void assets_name(char name[ASSET_NAME_SIZE], const char *text);

// The number of the file at `path`, which is added if it is new; NO_FILE for NULL or "".
int assets_add_file(Assets *assets, MediaKind kind, const char *path);

// Adds a kind's voice, and the sounds of its weapons and abilities.
void assets_add_sounds(Assets *assets, KindAsset *kind);

// Adds a piece, and its twin if it is mirrored.
void assets_add_piece(Assets *assets, const Piece *piece, Fitting fitting);

// Adds a thing, with its look.
void assets_add_thing(Assets *assets, const MapDef *map, const ThingDef *def);

// Adds the parts of a kind, the pieces that flesh them out, and its eyes.
void assets_add_body(Assets *assets, KindAsset *kind);

// The scale at which a part of a unit is drawn, with its girth.
Vec3 assets_part_scale(const UnitDef *def, int part);

// A unit as it settles when left alone, with its mount or crew.
typedef struct RestFigure {
    const UnitDef *def;
    Ragdoll body;
    Weapon weapons[2];
    Pose poses[ASSET_MAX_BODIES];
} RestFigure;

// Stands a unit on level ground for a moment, and returns its figures, its own first. Release them
// with free().
RestFigure *assets_rest(const UnitDef *def, int *count);

// Reads the poses of a unit's parts and then its weapons' bodies; `lost` says which weapons have
// none any more.
void assets_read_poses(const Physics *physics, const Ragdoll *body, const Weapon weapons[2],
                       Pose *poses, bool lost[2]);
