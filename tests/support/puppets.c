#include "tests/support/puppets.h"

#include "units/character.h"

#include <string.h>

enum { CORNERS = 81 };
#define CELL 2.0f     // m
#define EDGE (-80.0f) // m

Puppets *puppets_create(int seed, float slope) {
    Puppets *puppets = NEW(Puppets, 1);
    Errors errors = {0};
    const Schema *const kinds[] = {&skeleton_schema, &gesture_schema, &gait_schema,
                                   &character_schema, NULL};
    const char *const folders[] = {SOURCE_DIR "/data"};
    puppets->library = library_load(kinds, folders, 1, &errors);
    if (errors.messages.count) fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
    float *heights = NEW(float, CORNERS *CORNERS);
    for (int i = 0; i < CORNERS * CORNERS; i++)
        heights[i] = tanf(slope) * (EDGE + CELL * (float)(i % CORNERS));
    puppets->terrain = (Terrain){{{EDGE, EDGE}}, CELL, CORNERS, CORNERS, heights};
    puppets->pool = pool_create(1);
    puppets->physics =
        physics_create(&(PhysicsDef){.terrain = puppets->terrain, .pool = puppets->pool});
    puppets->seed = seed;
    return puppets;
}

void puppets_destroy(Puppets *puppets) {
    physics_destroy(puppets->physics);
    pool_destroy(puppets->pool);
    library_destroy(puppets->library);
    free((void *)puppets->terrain.heights);
    free(puppets);
}

static RagdollDef define(Puppets *puppets, Puppet puppet) {
    const char *id = puppet.skeleton ? puppet.skeleton : "human";
    const CharacterDef *plain = library_find(puppets->library, &character_schema, "plain");
    RagdollDef def = {
        .skeleton = puppet.def ? puppet.def : library_find(puppets->library, &skeleton_schema, id),
        .gait = library_find(puppets->library, &gait_schema, puppet.gait ? puppet.gait : "walk"),
        .reflexes = plain->reflexes,
        .position = puppet.at,
        .facing = puppet.facing,
        .scale = puppet.scale > 0 ? puppet.scale : 1,
        .mass = puppet.mass,
        .owner = puppets->count++,
        .seed = (uint64_t)puppets->seed,
    };
    def.position.z += terrain_height(&puppets->terrain, puppet.at.x, puppet.at.y);
    const PartDef *root = def.skeleton->parts.items;
    if (def.mass <= 0) def.mass = root->mass / root->share * powf(def.scale, 3);
    puppets->drives[def.owner] = (Drive){.facing = puppet.facing, .vigor = 1};
    puppets->least_head[def.owner] = INFINITY;
    return def;
}

int puppets_add(Puppets *puppets, Puppet puppet) {
    RagdollDef def = define(puppets, puppet);
    ragdoll_spawn(&puppets->bodies[def.owner], puppets->physics, &def);
    return def.owner;
}

int puppets_seat(Puppets *puppets, Puppet puppet, int carrier, int seat) {
    RagdollDef def = define(puppets, puppet);
    ragdoll_spawn_seated(&puppets->bodies[def.owner], puppets->physics, &def,
                         &puppets->bodies[carrier], seat);
    return def.owner;
}

static void tick(Puppets *puppets) {
    for (int i = 0; i < puppets->count; i++) {
        Ragdoll *body = &puppets->bodies[i];
        bool up = body->stance == STANCE_UP;
        ragdoll_drive(body, puppets->physics, &puppets->drives[i]);
        puppets->falls[i] += up && body->stance == STANCE_DOWN;
    }
    physics_step(puppets->physics);
    for (int i = 0; i < puppets->count; i++) {
        assert_false(physics_faulted(puppets->physics, puppets->bodies[i].group));
        ragdoll_sense(&puppets->bodies[i], puppets->physics);
        puppets->least_head[i] = minf(puppets->least_head[i], puppets_head(puppets, i));
    }
}

void puppets_run(Puppets *puppets, float seconds) {
    puppets_watch(puppets, seconds, NULL);
}

void puppets_watch(Puppets *puppets, float seconds, Stride *stride) {
    for (long left = lroundf(seconds * TICKS_PER_SECOND); left > 0; left--) {
        tick(puppets);
        if (stride) stride_watch(stride, puppets->bodies, puppets->physics, &puppets->terrain);
    }
}

void puppets_shove(Puppets *puppets, int body, Vec3 impulse) {
    const Ragdoll *ragdoll = &puppets->bodies[body];
    physics_apply_force(puppets->physics, ragdoll->parts[ragdoll->skeleton->torso],
                        v3_scale(impulse, TICKS_PER_SECOND));
}

Vec3 puppets_point(const Puppets *puppets, int body, const char *name) {
    NamedPoint points[RAGDOLL_MAX_POINTS];
    int count = ragdoll_points(&puppets->bodies[body], puppets->physics, points);
    for (int i = 0; i < count; i++)
        if (strcmp(points[i].name, name) == 0) return points[i].position;
    fail_msg("there is no point %s", name);
    return V3_ZERO;
}

float puppets_head(const Puppets *puppets, int body) {
    const Ragdoll *ragdoll = &puppets->bodies[body];
    Vec3 head = puppets_point(puppets, body, "head");
    float ground = terrain_height(&puppets->terrain, head.x, head.y);
    const SkeletonDef *skeleton = ragdoll->skeleton;
    return (head.z - ground) / (skeleton->parts.items[skeleton->head].center.z * ragdoll->scale);
}
