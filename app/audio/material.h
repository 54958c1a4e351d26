// What units, their gear and things are made of. No file says: it is judged from how they look, so
// a mod's own and an old replay's have a material too.
#pragma once

#include "sim/snapshot/assets.h"

typedef enum Material {
    MATERIAL_FLESH, // or anything else that is soft
    MATERIAL_WOOD,
    MATERIAL_STONE,
    MATERIAL_METAL,
    MATERIAL_MAIL,
    MATERIAL_GLASS, // or ice
    MATERIAL_EARTH,
    MATERIAL_COUNT,
} Material;

typedef enum Edge { EDGE_BLUNT, EDGE_BLADE, EDGE_POINT, EDGE_COUNT } Edge;

typedef struct Substance {
    Material material;
    Edge edge;
} Substance;

// The outside of one part of a unit that has lost these slots of armour.
Material material_of_part(const Assets *assets, const KindAsset *kind, int body,
                          unsigned broken_armor);

// The end of a weapon that strikes, or the face of a shield.
Substance material_of_gear(const Assets *assets, const KindAsset *kind, const GearAsset *gear);

Substance material_of_missile(const Assets *assets, const MissileAsset *missile);
Material material_of_thing(const Assets *assets, const ThingAsset *thing);
