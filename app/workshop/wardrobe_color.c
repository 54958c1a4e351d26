// The colours of what is worn.
#include "app/workshop/wardrobe.h"

static const float ONE_COLOR = 0.16f; // in sRGB: nearer colours are shades of one

// Pieces sorted into the colours that they share.
typedef struct Sorting {
    int count;
    int colors[UNIT_MAX_PIECES];   // by piece; 0 covers most
    Paint shines[UNIT_MAX_PIECES]; // by piece: its paint while it has a colour of its own
} Sorting;

static bool is_borrowed(Paint paint) {
    return paint == PAINT_TEAM || paint == PAINT_SKIN;
}

static bool share_color(const Piece *a, const Piece *b) {
    if (is_borrowed(a->paint) || is_borrowed(b->paint)) return a->paint == b->paint;
    return v3_distance(a->color, b->color) < ONE_COLOR;
}

// Finds each piece in the garment that it came from, so that two colours stay two after they have
// been made the same. False if the pieces no longer follow it. A twin may have become a piece.
static bool trace(const Worn *worn, const Piece **origins) {
    int next = 0;
    for (int i = 0; worn->garment && i < worn->garment->look.count; i++) {
        const Piece *origin = &worn->garment->look.items[i];
        if (next == worn->look.count) return false;
        for (int copies = origin->mirror && !worn->look.items[next].mirror ? 2 : 1; copies--;) {
            if (next == worn->look.count || worn->look.items[next].shape != origin->shape)
                return false;
            origins[next++] = origin;
        }
    }
    return next == worn->look.count;
}

static Sorting sort_colors(const Worn *worn) {
    const Piece *origins[UNIT_MAX_PIECES], *pieces = worn->look.items;
    int count = worn->look.count, leaders[UNIT_MAX_PIECES];
    float areas[UNIT_MAX_PIECES] = {0}; // by leader: the first piece of each colour
    bool traced = trace(worn, origins);
    Sorting sorting = {0};
    for (int i = 0; i < count; i++) {
        if (!traced) origins[i] = &pieces[i];
        int leader = 0;
        while (leader < i &&
               !(leaders[leader] == leader && share_color(origins[leader], origins[i]) &&
                 share_color(&pieces[leader], &pieces[i])))
            leader++;
        leaders[i] = leader;
        sorting.count += leader == i;
        Vec3 size = origins[i]->size;
        float twins = origins[i]->mirror && pieces[i].mirror ? 2 : 1;
        areas[leader] += twins * (size.x * size.y + size.y * size.z + size.z * size.x);
        Paint shine = is_borrowed(pieces[i].paint) ? origins[i]->paint : pieces[i].paint;
        sorting.shines[i] = is_borrowed(shine) ? PAINT_PLAIN : shine;
    }
    for (int i = 0; i < count; i++)
        for (int k = 0, own = leaders[i]; k < count; k++)
            sorting.colors[i] +=
                leaders[k] == k && (areas[k] > areas[own] || (areas[k] == areas[own] && k < own));
    return sorting;
}

int wardrobe_shades(const Worn *worn, Shade shades[WORN_MOST_COLORS]) {
    Sorting sorting = sort_colors(worn);
    for (int i = worn->look.count - 1; i >= 0; i--) {
        const Piece *piece = &worn->look.items[i];
        if (sorting.colors[i] < WORN_MOST_COLORS)
            shades[sorting.colors[i]] =
                (Shade){is_borrowed(piece->paint) ? piece->paint : PAINT_PLAIN, piece->color};
    }
    return mini(sorting.count, WORN_MOST_COLORS);
}

Look wardrobe_dyed(const Worn *worn, int which, Shade shade, Arena *arena) {
    Sorting sorting = sort_colors(worn);
    Look look = {ARENA_NEW(arena, Piece, worn->look.count), worn->look.count};
    // A file leaves the default colour out, and is warned of any other that a paint hides.
    Piece usual;
    library_defaults(NULL, &piece_schema, &usual, arena);
    for (int i = 0; i < look.count; i++) {
        look.items[i] = worn->look.items[i];
        if (sorting.colors[i] != which) continue;
        look.items[i].paint = is_borrowed(shade.paint) ? shade.paint : sorting.shines[i];
        look.items[i].color = is_borrowed(shade.paint) ? usual.color : shade.color;
    }
    return look;
}
