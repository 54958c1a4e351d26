#include "world/world_state.h"

#include "physics/query.h"

static const float SCENERY_FRICTION = 1;
static const float CRATE_FRICTION = 0.7f;
static const float CRATE_DENSITY = 40;    // kg/m³: a crate is mostly air
static const float CRATE_LEAST_MASS = 4;  // kg: keeps the ratio to a torso tame
static const float RAMP_THICKNESS = 0.4f; // m
static const float PANE_THICKNESS = 2;    // m
static const float PANE_HEIGHT = 150;     // m above the abyss
static const float PANE_OVERHANG = 20;    // m past each end of the map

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

static void add_crate(Thing *thing, int index, Pose pose, Physics *physics) {
    Vec3 size = thing->def.size;
    thing->group = physics_add_group(physics);
    physics_set_passive(physics, thing->group, true);
    BodyDef def = {.group = thing->group,
                   .pose = pose,
                   .shape = {.kind = SHAPE_BOX, .half = v3_scale(size, 0.5f)},
                   .mass = maxf(CRATE_DENSITY * size.x * size.y * size.z, CRATE_LEAST_MASS),
                   .friction = CRATE_FRICTION,
                   .tag = {LAYER_PROP, NO_OWNER, index}};
    thing->body = physics_add_body(physics, &def);
}

static void add_thing(World *world, int index, const ThingDef *def, Physics *physics) {
    Thing *thing = &world->things[index];
    thing->def = *def;
    world->prints[index] = map_footprint(world->map, def);
    Pose pose = map_thing_pose(world->map, def);
    if (def->kind == THING_CRATE)
        add_crate(thing, index, pose, physics);
    else if (def->kind == THING_RAMP)
        add_ramp(thing, index, pose, physics);
    else
        thing->solids[0] = add_solid(physics, index, pose, world->prints[index].half);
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
    ways_survey(world);
    return world;
}

void world_update(World *world, Physics *physics) {
    for (int i = 0; i < world->count; i++) {
        Thing *thing = &world->things[i];
        if (thing->gone || thing->def.kind != THING_CRATE) continue;
        thing->gone = physics_faulted(physics, thing->group) ||
                      map_peril(world->map, physics_body(physics, thing->body)->pose.position);
        if (thing->gone) physics_remove_group(physics, thing->group);
    }
    if (world->broken) ways_survey(world);
}

int world_thing_count(const World *world) {
    return world->count;
}

const ThingDef *world_thing(const World *world, int index) {
    return &world->things[index].def;
}

bool world_thing_pose(const World *world, const Physics *physics, int index, Pose *pose) {
    const Thing *thing = &world->things[index];
    if (thing->gone) return false;
    *pose = thing->def.kind == THING_CRATE
                ? physics_body(physics, thing->body)->pose
                : (Pose){world->prints[index].center, quat_from_yaw(thing->def.facing)};
    return true;
}

void world_break(World *world, Physics *physics, int index) {
    Thing *thing = &world->things[index];
    if (thing->gone || !thing->def.breakable) return;
    physics_remove_solid(physics, thing->solids[0]);
    thing->gone = world->broken = true;
}

float world_ground(const World *world, float x, float y) {
    float floors[MAP_MAX_FLOORS];
    Vec3 place = v3(x, y, terrain_height(&world->map->terrain, x, y));
    return map_floors(world->map, world->prints, world->count, place, 0, MAP_HEADROOM, floors)
               ? floors[0]
               : NAN;
}
