// Items as they are seen and pointed at, each with the things and pieces that it comes to.
#pragma once

#include "app/mapmaker/item.h"
#include "view/staging.h"

enum { NO_ITEM = -1 };

typedef struct Bounds3 {
    Vec3 low, high;
} Bounds3;

// What one item has among the furniture, and so among the assets.
typedef struct Share {
    Span things, pieces, sites;
} Share;

// Zero is empty.
typedef struct Props {
    Furniture furniture;
    Assets *assets;
    ARRAY(Share) shares; // by item
} Props;

// Lays items out on the ground of `map` as the loader would, in place of what was there.
void props_lay_out(Props *props, const MapDef *map, const Item *const *items, int count);

// The same for items that lie side by side in memory.
void props_lay_out_array(Props *props, const MapDef *map, const Item *items, int count);
void props_free(Props *props);

// Draws one item, with its flames unless it is tinted.
void props_draw(const Props *props, DrawList *list, int item, Tint tint);

// The nearest item on a ray, or NO_ITEM, and how far along that is. With `solids`, what is only
// seen does not count.
int props_pick(const Props *props, Ray ray, bool solids, float *along);

// Grows a box round all of an item. Start from props_no_bounds.
void props_bound(const Props *props, int item, Bounds3 *bounds);
Bounds3 props_no_bounds(void);

// Where copy number `index` of an item stands; false past the last.
bool props_foot(const Props *props, int item, int index, Vec3 *foot);
