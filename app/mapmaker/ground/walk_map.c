#include "app/mapmaker/ground/walk_map.h"

#include "system/thread.h"

#include <string.h>

static const float STRIP_LIFT = 0.04f; // m

// They differ in lightness too, for colour-blind eyes. None is blue, which would look like water.
static const struct {
    int color;
    float alpha;
    const char *label;
} LOOKS[ACCESS_COUNT] = {
    [ACCESS_NONE] = {0xb81c2a, 0.8f, "Cannot stand"},
    [ACCESS_CUT_OFF] = {0xffa11f, 0.8f, "Cut off"},
    [ACCESS_BREACH] = {0x9257f2, 0.7f, "Must break in"},
    [ACCESS_OPEN] = {0x5cf7b8, 0.6f, "Can walk here"},
};

// A question, and once it is `done` the answer.
typedef struct Inquiry {
    WalkerSize walker;
    int revision;
    AccessMap access;
    GroundLayer wash;
    Thread *thread;
    atomic_bool done;
} Inquiry;

struct WalkMap {
    Inquiry *shown, *pending;
    WalkerSize walker; // that is wanted
    int revision;
};

Stature walk_map_stature(WalkerSize walker) {
    static const float heights[WALKER_COUNT] = {0.6f, 1, 2.8f}; // times a man's
    Stature man = STATURE_OF_A_MAN;
    float scale = heights[walker];
    return (Stature){scale * man.half_width, scale * man.height, scale * man.step, man.wheeled};
}

Vec3 walk_map_color(Access access) {
    return RGB(LOOKS[access].color);
}

const char *walk_map_label(Access access) {
    return LOOKS[access].label;
}

static Rgba tint_of(Access access) {
    return rgba(walk_map_color(access), LOOKS[access].alpha);
}

static void answer(void *context) {
    Inquiry *inquiry = context;
    AccessMap *access = &inquiry->access;
    access_find(access);
    if (!access->ground) return;
    Rgba tints[ACCESS_COUNT],
        *pixels = ARENA_NEW(&access->arena, Rgba, access->columns * access->rows);
    for (Access each = 0; each < ACCESS_COUNT; each++)
        tints[each] = tint_of(each);
    for (int i = 0; i < access->columns * access->rows; i++)
        pixels[i] = tints[access->ground[i]];
    Vec2 size = {{(float)access->columns * access->side, (float)access->rows * access->side}};
    inquiry->wash =
        (GroundLayer){access->columns, access->rows, &pixels->r, access->origin, .size = size};
    ground_layer_touch_all(&inquiry->wash);
}

// The ways of a vast, rough map may be too much for the memory. Then there is no answer to show,
// but the player's work is safe.
static void work(void *context) {
    Inquiry *inquiry = context;
    if (!memory_guard(answer, inquiry)) ground_layer_free(&inquiry->wash);
    inquiry->done = true;
}

static void inquiry_destroy(Inquiry *inquiry) {
    if (!inquiry) return;
    inquiry->access.stop = true;
    if (inquiry->thread) thread_join(inquiry->thread);
    ground_layer_free(&inquiry->wash);
    access_free(&inquiry->access);
    free(inquiry);
}

WalkMap *walk_map_create(void) {
    return NEW(WalkMap, 1);
}

void walk_map_destroy(WalkMap *walk) {
    if (!walk) return;
    inquiry_destroy(walk->pending);
    inquiry_destroy(walk->shown);
    free(walk);
}

bool walk_map_is_current(const WalkMap *walk) {
    return walk->shown && walk->shown->walker == walk->walker &&
           walk->shown->revision == walk->revision;
}

// An answer about an earlier version is still taken, so that the picture follows a long stroke.
static void take_answer(WalkMap *walk) {
    Inquiry *ready = walk->pending;
    if (ready->walker != walk->walker) ready->access.stop = true;
    if (!ready->done) return;
    walk->pending = NULL;
    bool wanted = !ready->access.stop && !walk_map_is_current(walk);
    inquiry_destroy(wanted ? walk->shown : ready);
    if (wanted) walk->shown = ready;
}

void walk_map_update(WalkMap *walk, const MapDef *map, WalkerSize walker, int revision) {
    walk->walker = walker;
    walk->revision = revision;
    if (walk->pending) take_answer(walk);
    if (walk->pending || walk_map_is_current(walk)) return;
    Inquiry *inquiry = walk->pending = NEW(Inquiry, 1);
    inquiry->walker = walker;
    inquiry->revision = revision;
    access_ask(&inquiry->access, map, walk_map_stature(walker));
    inquiry->thread = thread_start(work, inquiry);
    if (!inquiry->thread) work(inquiry);
}

void walk_map_draw(const WalkMap *walk, DrawList *list) {
    if (!walk->shown || !walk->shown->wash.pixels) return;
    list->wash = &walk->shown->wash;
    const AccessMap *access = &walk->shown->access;
    for (int i = 0; i < access->strips.count; i++) {
        const AccessStrip *strip = &access->strips.items[i];
        Vec3 a = v3_mad(strip->corner, V3_UP, STRIP_LIFT), b = v3_mad(a, V3_X, strip->size.x);
        if (draw_list_zoom(list, a, strip->size.x + strip->size.y) == 0) continue;
        Rgba tint = tint_of(strip->access);
        draw_quad(&list->sheets, (Vertex){a, tint}, (Vertex){b, tint},
                  (Vertex){v3_mad(b, V3_Y, strip->size.y), tint},
                  (Vertex){v3_mad(a, V3_Y, strip->size.y), tint});
    }
}

Access walk_map_zone(const WalkMap *walk, int team) {
    return walk->shown && team >= 0 && team < MAP_MAX_ZONES ? walk->shown->access.zones[team]
                                                            : ACCESS_NONE;
}
