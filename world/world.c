#include "world/world_state.h"

#include "physics/query.h"

static const float SCENERY_FRICTION = 1;
static const float BODY_FRICTION = 0.7f;
static const float RAMP_THICKNESS = 0.4f; // m
static const float PANE_THICKNESS = 2;    // m
static const float PANE_HEIGHT = 150;     // m above the abyss
static const float PANE_OVERHANG = 20;    // m past each end of the map

static bool is_lively(const ThingDef *def) {
    return def->breakable || def->moves || def->hurts || def->kind == THING_BALL;
}

static SolidId add_solid(Physics *physics, int index, Pose pose, Vec3 half) {
    SolidDef def = {.pose = pose, .half = half, .friction = SCENERY_FRICTION, .index = index};
    return physics_add_solid(physics, &def);
}

// A tilted slab is the slope, and steps below it fill the wedge.
static void add_ramp(Thing *thing, int index, Pose pose, Physics *physics) {
    Vec3 size = thing->def.size;
    Quat tilt = quat_axis_angle(V3_Y, -maths_atan2(size.z, size.x));
    float thickness = minf(RAMP_THICKNESS, size.x / 4);
    Pose slab = {quat_rotate(tilt, v3(0, 0, -thickness / 2)), tilt};
    thing->solids[0] = add_solid(physics, index, pose_mul(pose, slab),
                                 v3(maths_hypot(size.x, size.z) / 2, size.y / 2, thickness / 2));
    float run = size.x / THING_MAX_SOLIDS;
    for (int i = 1; i < THING_MAX_SOLIDS; i++) {
        float rise = size.z * ((float)i - 0.25f) / THING_MAX_SOLIDS;
        Pose step = {v3(((float)i + 0.5f) * run - size.x / 2, 0, (rise - size.z) / 2),
                     QUAT_IDENTITY};
        thing->solids[i] =
            add_solid(physics, index, pose_mul(pose, step), v3(run / 2, size.y / 2, rise / 2));
    }
}

static void add_body(Thing *thing, int index, Pose pose, Physics *physics) {
    const ThingDef *def = &thing->def;
    Vec3 half = v3_scale(def->size, 0.5f);
    thing->state.group = physics_add_group(physics);
    physics_set_passive(physics, thing->state.group, !def->moves);
    BodyDef body = {.group = thing->state.group,
                    .pose = pose,
                    .shape = def->kind == THING_BALL ? (Shape){SHAPE_CAPSULE, .radius = half.x}
                                                     : (Shape){SHAPE_BOX, .half = half},
                    .mass = thing_mass(def),
                    .friction = def->moves && def->kind == THING_PLATFORM ? SCENERY_FRICTION
                                                                          : BODY_FRICTION,
                    .report_impacts = is_lively(def),
                    .tag = {LAYER_PROP, NO_OWNER, index}};
    thing->state.body = physics_add_body(physics, &body);
}

Thing world_thing_at_start(const MapDef *map, const ThingDef *given) {
    Thing thing = {.def = thing_resolve(given)};
    const ThingDef *def = &thing.def;
    thing.state.running = !def->stopped;
    if (def->moves)
        thing.motor = (Motor){.wait = (int)(def->moves->delay * TICKS_PER_SECOND),
                              .parked = def->moves->travel <= TRAVEL_TURN,
                              .parked_pose = map_thing_pose(map, def)};
    return thing;
}

static void add_thing(World *world, int index, const ThingDef *given, Physics *physics) {
    Thing *thing = &world->things[index];
    *thing = world_thing_at_start(world->map, given);
    const ThingDef *def = &thing->def;
    world->prints[index] = map_footprint(world->map, def);
    Pose pose = map_thing_pose(world->map, def);
    if (is_lively(def)) array_push(&world->lively, index);
    if (thing_has_body(def))
        add_body(thing, index, pose, physics);
    else if (def->kind == THING_RAMP)
        add_ramp(thing, index, pose, physics);
    else if (def->kind != THING_AREA)
        thing->solids[0] = add_solid(physics, index, pose, world->prints[index].half);
}

static void drive_motors(World *world, Physics *physics) {
    world->decks.count = 0;
    for (int i = 0; i < world->lively.count; i++) {
        const Thing *thing = &world->things[world->lively.items[i]];
        if (thing->def.moves && !thing->state.gone)
            motor_drive(world, physics, world->lively.items[i]);
    }
}

static void add_panes(const MapDef *map, Physics *physics) {
    for (int side = -1; side <= 1; side += 2) {
        float y = (float)side * (MAP_PLANAR_WIDTH + PANE_THICKNESS) / 2;
        SolidDef pane = {
            .pose = {v3(0, y, map->abyss + PANE_HEIGHT / 2), QUAT_IDENTITY},
            .half = v3(map->size.x / 2 + PANE_OVERHANG, PANE_THICKNESS / 2, PANE_HEIGHT / 2),
            .unseen = true,
            .index = -1};
        physics_add_solid(physics, &pane);
    }
}

static void undo_create(void *world) {
    world_destroy(world);
}

World *world_create(const MapDef *map, const ThingDef *things, int thing_count, Physics *physics) {
    World *world = NEW(World, 1);
    ON_FAILURE(undo_create, world);
    world->map = map;
    world->count = map->things.count + thing_count;
    world->things = NEW(Thing, world->count + 1);
    world->prints = NEW(Footprint, world->count + 1);
    for (int i = 0; i < map->things.count; i++)
        add_thing(world, i, &map->things.items[i], physics);
    for (int i = 0; i < thing_count; i++)
        add_thing(world, map->things.count + i, &things[i], physics);
    if (map->planar) add_panes(map, physics);
    ways_start(world);
    drive_motors(world, physics);
    return world;
}

void world_update(World *world, Physics *physics) {
    world->tick++;
    for (Thing *thing = world->things; thing < world->things + world->count; thing++) {
        ThingState *state = &thing->state;
        if (state->gone || !state->body.bits) continue;
        // What is on a motor may dip under the water, and comes back.
        state->gone = physics_faulted(physics, state->group) ||
                      (!thing->def.moves &&
                       map_peril(world->map, physics_body(physics, state->body)->pose.position));
        if (!state->gone) continue;
        physics_remove_group(physics, state->group);
        state->lit = false;
        world->changed |= thing->motor.parked;
    }
    shards_update(world, physics);
    drive_motors(world, physics);
    ways_update(world);
}

int world_thing_count(const World *world) {
    return world->count;
}

const ThingDef *world_thing(const World *world, int index) {
    return &world->things[index].def;
}

bool world_thing_pose(const World *world, const Physics *physics, int index, Pose *pose) {
    const Thing *thing = &world->things[index];
    if (thing->state.gone) return false;
    *pose = thing->state.body.bits
                ? physics_body(physics, thing->state.body)->pose
                : (Pose){world->prints[index].center, quat_from_yaw(thing->def.facing)};
    return true;
}

const ThingState *world_thing_state(const World *world, int index) {
    return &world->things[index].state;
}

const int *world_lively_things(const World *world, int *count) {
    *count = world->lively.count;
    return world->lively.items;
}

void world_mark_thrown(World *world, int index) {
    world->things[index].state.thrown = true;
    for (int i = 0; i < world->lively.count; i++)
        if (world->lively.items[i] == index) return;
    array_push(&world->lively, index);
}

int world_thing_tagged(const World *world, Tag tag) {
    return tag.layer & (LAYER_SOLID | LAYER_PROP) && tag.part < world->count ? tag.part : -1;
}

void world_run(World *world, int index, bool running) {
    Thing *thing = &world->things[index];
    world->changed |=
        thing->state.running != running && thing->def.hurts && !thing_has_body(&thing->def);
    thing->state.running = running;
}

float world_ground(const World *world, float x, float y) {
    float floors[MAP_MAX_FLOORS];
    Vec3 place = v3(x, y, terrain_height(&world->map->terrain, x, y));
    return map_floors(world->map, world->prints, world->count, place, 0, MAP_HEADROOM, floors)
               ? floors[0]
               : NAN;
}
