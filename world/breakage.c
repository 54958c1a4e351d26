// Things that wear down, and the pieces that they break into.
#include "base/rng.h"
#include "physics/query.h"
#include "world/world_state.h"

static const float SHARD_LEAST_SIDE = 0.12f, SHARD_MOST_SIDE = 0.95f; // m
static const float SHARD_DENSITY = 90;                                // kg/m³
static const float SHARD_LEAST_MASS = 2, SHARD_MOST_MASS = 25;        // kg: a man can kick it aside
static const float SHARD_FRICTION = 0.6f;
static const float SCATTER_SPEED = 1.2f; // m/s each way, besides the blow's
static const float TOPPLE_SPEED = 3;     // m/s more out of a face, or a wall would stand as a stack
static const float TUMBLE = 3;           // rad/s about each axis
static const float BLOW_SPREAD = 3;      // m from a blow at which it gives half its speed
enum { SHARD_LEAST_TICKS = 7 * TICKS_PER_SECOND, SHARD_SPARE_TICKS = 3 * TICKS_PER_SECOND };

// A thing as it comes apart.
typedef struct Wreck {
    int index;
    Pose pose;
    Vec3 half, velocity;
    Vec3 face; // the level way in which it is thinnest
    Smash smash;
    Rng rng;
} Wreck;

static Vec3 any_vector(Rng *rng, float least, float most) {
    Vec3 vector;
    for (int i = 0; i < 3; i++)
        vector.raw[i] = rng_range(rng, least, most);
    return vector;
}

static void remove_shard(World *world, Physics *physics, int at) {
    physics_remove_group(physics, world->shards.items[at].group);
    for (world->shards.count--; at < world->shards.count; at++)
        world->shards.items[at] = world->shards.items[at + 1];
}

static void add_shard(World *world, Physics *physics, Wreck *wreck, Vec3 center, Vec3 cell) {
    if (world->shards.count == WORLD_MAX_SHARDS) remove_shard(world, physics, 0);
    Vec3 size = glms_vec3_mul(glms_vec3_clamp(cell, 0, SHARD_MOST_SIDE),
                              any_vector(&wreck->rng, 0.55f, 0.95f));
    size = glms_vec3_clamp(size, SHARD_LEAST_SIDE, SHARD_MOST_SIDE);
    float mass =
        clampf(SHARD_DENSITY * size.x * size.y * size.z, SHARD_LEAST_MASS, SHARD_MOST_MASS);
    Shard shard = {.serial = world->serials++,
                   .thing = wreck->index,
                   .ticks_left = SHARD_LEAST_TICKS + rng_below(&wreck->rng, SHARD_SPARE_TICKS),
                   .group = physics_add_group(physics)};
    physics_set_passive(physics, shard.group, true);
    shard.body =
        physics_add_body(physics, &(BodyDef){.group = shard.group,
                                             .pose = {center, wreck->pose.rotation},
                                             .shape = {SHAPE_BOX, .half = v3_scale(size, 0.5f)},
                                             .mass = mass,
                                             .friction = SHARD_FRICTION,
                                             .tag = {LAYER_LOOSE, NO_OWNER, 0}});
    array_push(&world->shards, shard);
    float share = BLOW_SPREAD / (BLOW_SPREAD + v3_distance(center, wreck->smash.point));
    Vec3 velocity = v3_add(wreck->velocity, any_vector(&wreck->rng, -SCATTER_SPEED, SCATTER_SPEED));
    velocity = v3_mad(velocity, wreck->smash.velocity, share);
    velocity = v3_mad(velocity, wreck->face, rng_range(&wreck->rng, -TOPPLE_SPEED, TOPPLE_SPEED));
    physics_apply_force(physics, shard.body, v3_scale(velocity, mass / TICK_SECONDS));
    float inertia = mass * v3_dot(size, size) / 18;
    physics_apply_torque(
        physics, shard.body,
        v3_scale(any_vector(&wreck->rng, -TUMBLE, TUMBLE), inertia / TICK_SECONDS));
}

// Cuts the longest side of the cells again and again, for as long as there are few enough.
static int cut_up(Vec3 half, int most, int cuts[3]) {
    cuts[0] = cuts[1] = cuts[2] = 1;
    for (int cells = 1;;) {
        int longest = 0;
        for (int axis = 1; axis < 3; axis++)
            if (half.raw[axis] / (float)cuts[axis] > half.raw[longest] / (float)cuts[longest])
                longest = axis;
        int more = cells / cuts[longest] * (cuts[longest] + 1);
        if (more > most) return cells;
        cuts[longest]++;
        cells = more;
    }
}

// What is in the ground, or beyond the panes of a planar map, leaves no pieces.
static void trim(const MapDef *map, Wreck *wreck) {
    Vec3 *center = &wreck->pose.position;
    float buried =
        terrain_height(&map->terrain, center->x, center->y) - (center->z - wreck->half.z);
    if (buried > 0 && buried < 2 * wreck->half.z) {
        center->z += buried / 2;
        wreck->half.z -= buried / 2;
    }
    if (!map->planar) return;
    center->y = 0;
    int across = fabsf(quat_rotate(wreck->pose.rotation, V3_Y).y) > 0.7f;
    wreck->half.raw[across] = minf(wreck->half.raw[across], 0.45f * MAP_PLANAR_WIDTH);
}

static void scatter_shards(World *world, Physics *physics, Wreck *wreck) {
    const ThingDef *def = &world->things[wreck->index].def;
    int cuts[3], cells = cut_up(wreck->half, thing_piece_count(def), cuts);
    for (int i = 0; i < cells; i++) {
        Vec3 cell, local;
        for (int axis = 0, rest = i; axis < 3; rest /= cuts[axis++]) {
            cell.raw[axis] = 2 * wreck->half.raw[axis] / (float)cuts[axis];
            local.raw[axis] =
                ((float)(rest % cuts[axis]) + 0.5f) * cell.raw[axis] - wreck->half.raw[axis];
        }
        Vec3 center = pose_point(wreck->pose, local);
        bool over_the_slope =
            def->kind == THING_RAMP && local.z / wreck->half.z > local.x / wreck->half.x;
        if (over_the_slope || v3_distance(center, wreck->smash.point) < wreck->smash.hole ||
            center.z < terrain_height(&world->map->terrain, center.x, center.y))
            continue;
        add_shard(world, physics, wreck, center, cell);
    }
}

static void shatter(World *world, Physics *physics, int index, Smash smash) {
    Thing *thing = &world->things[index];
    Wreck wreck = {.index = index,
                   .half = v3_scale(thing->def.size, 0.5f),
                   .smash = smash,
                   .rng = rng_make((uint64_t)world->tick, (uint64_t)index)};
    world_thing_pose(world, physics, index, &wreck.pose);
    if (wreck.half.z > minf(wreck.half.x, wreck.half.y))
        wreck.face = quat_rotate(wreck.pose.rotation, wreck.half.x < wreck.half.y ? V3_X : V3_Y);
    if (thing->state.body.bits)
        wreck.velocity = physics_body(physics, thing->state.body)->velocity;
    else
        trim(world->map, &wreck);
    world->changed |= !thing->state.body.bits || thing->motor.parked;
    physics_remove_group(physics, thing->state.group);
    for (int i = 0; i < THING_MAX_SOLIDS; i++)
        physics_remove_solid(physics, thing->solids[i]);
    thing->state.gone = true;
    thing->state.lit = false;
    scatter_shards(world, physics, &wreck);
}

void world_smash(World *world, Physics *physics, int index, Smash smash) {
    Thing *thing = &world->things[index];
    if (thing->state.gone || thing->state.lit || !thing->def.breakable) return;
    thing->state.wear = thing->def.strength;
    if (!thing->def.explodes) {
        shatter(world, physics, index, smash);
        return;
    }
    thing->state.lit = true;
    thing->blast_tick = world->tick + (int)(thing->def.explodes->fuse * TICKS_PER_SECOND);
}

void world_wear(World *world, Physics *physics, int index, float joules, Smash smash) {
    Thing *thing = &world->things[index];
    if (thing->state.gone || thing->state.lit || !thing->def.breakable || !(joules > 0)) return;
    thing->state.wear += joules;
    if (thing->state.wear >= thing->def.strength) world_smash(world, physics, index, smash);
}

bool world_detonate(World *world, Physics *physics, int index) {
    const Thing *thing = &world->things[index];
    if (!thing->state.lit || world->tick < thing->blast_tick) return false;
    shatter(world, physics, index, (Smash){0});
    return true;
}

void shards_update(World *world, Physics *physics) {
    for (int i = world->shards.count - 1; i >= 0; i--) {
        Shard *shard = &world->shards.items[i];
        if (--shard->ticks_left == 0 || physics_faulted(physics, shard->group) ||
            physics_body(physics, shard->body)->pose.position.z < world->map->abyss)
            remove_shard(world, physics, i);
    }
}

const Shard *world_shards(const World *world, int *count) {
    *count = world->shards.count;
    return world->shards.items;
}
