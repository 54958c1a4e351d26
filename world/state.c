// The state tables of a world.
#include "world/world_state.h"

STATE_TYPE(nav_state, Nav,
           STATE_VALUES(Nav, stature.half_width, stature.height, stature.step, stature.wheeled),
           // The rest follows from that, the map and what has broken.
           STATE_UNHASHED(Nav, map, origin, columns, rows, tile_count, open),
           STATE_OWNED_MANY(Nav, tiles, tile_count, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_LIST(Nav, cells, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_LIST(Nav, floors, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_LIST(Nav, refuges, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_LIST(Nav, nodes, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_LIST(Nav, links, NULL, .role = STATE_ROLE_UNHASHED));

STATE_TYPE(motor_state, Motor,
           STATE_VALUES(Motor, along, aim, pace, wait, still, returning, parked, parked_pose));

STATE_TYPE(standing_state, ThingState,
           STATE_VALUES(ThingState, gone, running, lit, thrown, wear, group, body));

STATE_TYPE(thing_state, Thing, STATE_STRUCT(Thing, state, &standing_state),
           STATE_VALUES(Thing, solids, blast_tick), STATE_STRUCT(Thing, motor, &motor_state),
           STATE_UNHASHED(Thing, def));

STATE_TYPE(world_state, World, STATE_OWNED_MANY(World, things, count, &thing_state),
           STATE_LIST(World, shards, NULL), STATE_STRUCT(World, navs, &nav_state),
           STATE_VALUES(World, serials, tick, editions, size_count, barriers, changed, stale,
                        survey_tick),
           // These follow from the things' bodies.
           STATE_LIST(World, decks, NULL, .role = STATE_ROLE_UNHASHED),
           // These are as the battle's definition has them.
           STATE_UNHASHED(World, map, count),
           STATE_LIST(World, lively, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_OWNED_MANY(World, prints, count, NULL, .role = STATE_ROLE_UNHASHED));

void world_destroy(World *world) {
    state_destroy(&world_state, world);
}
