// What a unit can wear and does wear. It needs no window.
//
// What is worn is in the unit's `look`, each piece marked with its garment's id. An edit puts a new
// list in `arena` and changes nothing that the unit pointed at.
#pragma once

#include "units/catalog.h"
#include "units/garment.h"
#include "units/unit_def.h"

enum { WORN_LOOK = -1, WORN_MOST_COLORS = 4 };

typedef LIST(const GarmentDef *) Garments;

// One thing that a unit has on.
typedef struct Worn {
    const char *id, *name;
    GarmentSlot slot;
    const GarmentDef *garment; // NULL for gear that the wardrobe lacks
    int armor;                 // its place in the unit's `armor`, or WORN_LOOK
    Look look;                 // its pieces as they are now
} Worn;

typedef LIST(Worn) Outfit;

// Whether a body has the parts that a garment is on, in much the same shapes.
bool wardrobe_fits(const GarmentDef *garment, const SkeletonDef *skeleton);

// The pieces of a garment that fits, sized for that body and marked as its own.
Look wardrobe_fitted(const GarmentDef *garment, const SkeletonDef *skeleton, Arena *arena);

// The garments of a slot that fit a unit, in the order of their ids.
Garments wardrobe_offers(const Catalog *catalog, const UnitDef *unit, GarmentSlot slot,
                         Arena *arena);

// All that a unit has on, its armour too. Unmarked pieces count as the garment that they match, and
// the rest as one thing for each slot.
Outfit wardrobe_outfit(const Catalog *catalog, const UnitDef *unit, Arena *arena);

// The thing in an outfit with this id and place, or NULL.
const Worn *wardrobe_find(Outfit outfit, const char *id, int armor);

// Puts a garment on in place of what is in its slot, other than armour. False, with nothing
// changed, if it does not fit or the look would have too many pieces.
bool wardrobe_wear(const Catalog *catalog, UnitDef *unit, const GarmentDef *garment, Arena *arena);

// Takes off all that is in a slot, other than armour.
void wardrobe_bare(const Catalog *catalog, UnitDef *unit, GarmentSlot slot, Arena *arena);

// Takes one thing off. Armour takes its protection with it.
void wardrobe_take_off(const Catalog *catalog, UnitDef *unit, const Worn *worn, Arena *arena);

// Gives one thing other pieces. False, with nothing changed, if they are too many.
bool wardrobe_replace(const Catalog *catalog, UnitDef *unit, const Worn *worn, Look look,
                      Arena *arena);

// Tucks the wardrobe's hair under a hat or a helmet that covers the crown, or lets it out if none
// does. Hair that has been moved or sized is left alone. Putting on and taking off do this
// themselves.
void wardrobe_settle_hair(const Catalog *catalog, UnitDef *unit, Arena *arena);

// Whether what is on a unit's head covers its crown, as a band or a feather does not.
bool wardrobe_covers_hair(const UnitDef *unit, Outfit outfit);

// A colour to wear.
typedef struct Shade {
    Paint paint; // PAINT_TEAM, PAINT_SKIN, or else PAINT_PLAIN for `color` in the piece's own shine
    Vec3 color;
} Shade;

// Fills in the colours of a thing, the one that covers most first, and returns how many it has.
int wardrobe_shades(const Worn *worn, Shade shades[WORN_MOST_COLORS]);

// Its pieces with one of those colours changed, for wardrobe_replace.
Look wardrobe_dyed(const Worn *worn, int which, Shade shade, Arena *arena);

// A change to what a thing has on one part, in that part's frame and about its own middle there.
typedef struct Alteration {
    int part;
    Side side; // of a pair on one part, the one that is held
    Vec3 move; // m at scale 1
    Quat turn;
    float size; // a factor
} Alteration;

// Its pieces so changed, for wardrobe_replace. The other of a pair changes as in a mirror.
Look wardrobe_altered(const Worn *worn, const SkeletonDef *skeleton, Alteration alteration,
                      Arena *arena);

// The middle of what a thing has on one part, in that part's frame; of a pair, that of one side.
Vec3 wardrobe_middle(const Worn *worn, const SkeletonDef *skeleton, int part, Side side);

// Whether what it has on one part is two things, one on each side, as ears are.
bool wardrobe_is_pair(const Worn *worn, const SkeletonDef *skeleton, int part);

// Whether a part is round, and neither long nor a box.
bool wardrobe_is_ball(const Shape *shape);

// The part that carries a piece; -1 if the skeleton lacks it.
int wardrobe_part(const SkeletonDef *skeleton, const Piece *piece);
