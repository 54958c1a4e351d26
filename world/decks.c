// Walkers on platforms that are under way, where the ways cannot help them.
#include "world/world_state.h"

static const float ABOARD = 0.5f;    // m between a walker's soles and the deck, or a landing
static const float FORESIGHT = 0.8f; // s
static const float RAIL_ROOM = 0.5f; // m that it keeps from the edge, besides its radius

static bool is_landing(const Nav *nav, Vec3 place) {
    Stand stand;
    return nav_find(nav, place, &stand) && v3_distance(nav_point(nav, stand), place) < ABOARD;
}

bool decks_steer(const World *world, const Nav *nav, Vec3 from, float radius, Vec3 *velocity) {
    for (const Deck *deck = world->decks.items; deck < world->decks.items + world->decks.count;
         deck++) {
        const Footprint *print = &deck->print;
        float top;
        if (!footprint_covers(print, from.x, from.y, 0, &top) || fabsf(from.z - top) > ABOARD)
            continue;
        Vec3 offset = v3_flat(v3_sub(from, print->center));
        Vec3 ahead = v3_mad(offset, *velocity, FORESIGHT);
        if (!is_landing(nav, v3(print->center.x + ahead.x, print->center.y + ahead.y, top))) {
            Vec3 axes[] = {v3(print->forward.x, print->forward.y, 0),
                           v3(-print->forward.y, print->forward.x, 0)};
            for (int i = 0; i < 2; i++) {
                float out = v3_dot(ahead, axes[i]),
                      room = maxf(print->half.raw[i] - radius - RAIL_ROOM, 0);
                ahead = v3_mad(ahead, axes[i], clampf(out, -room, room) - out);
            }
            *velocity = v3_scale(v3_sub(ahead, offset), 1 / FORESIGHT);
        }
        *velocity =
            v3_add(*velocity, v3_flat(v3_add(deck->velocity, v3_cross(deck->spin, offset))));
        return true;
    }
    return false;
}
