#include "weapons/cover.h"

#include "physics/query.h"

#define SUNK 0.005f // m that a body may be pressed into what it rests on; half the thinnest wall

static const Filter scenery = {LAYERS_GROUND, NO_OWNER};

// Unlike a held weapon, a mount's pivot or a centre of mass, these parts are never in a wall.
static Vec3 torso_of(const Physics *physics, const Ragdoll *body) {
    return physics_body(physics, body->parts[body->skeleton->torso])->pose.position;
}

static Vec3 head_of(const Physics *physics, const Ragdoll *body) {
    return physics_body(physics, body->parts[body->skeleton->head])->pose.position;
}

bool cover_between(const Physics *physics, Vec3 from, Vec3 to) {
    Touch touch;
    return physics_ray(physics, from, v3_add(to, v3_limit(v3_sub(from, to), SUNK)), scenery,
                       &touch);
}

bool cover_hides_place(const Physics *physics, const Ragdoll *body, Vec3 place) {
    return cover_between(physics, torso_of(physics, body), place) &&
           cover_between(physics, head_of(physics, body), place);
}

bool cover_hides_body(const Physics *physics, const Ragdoll *body, const Ragdoll *other) {
    return cover_hides_place(physics, body, torso_of(physics, other)) &&
           cover_hides_place(physics, body, head_of(physics, other));
}

Vec3 cover_reach(const Physics *physics, const Ragdoll *body, Vec3 place, float radius) {
    Vec3 torso = torso_of(physics, body);
    Touch wall, other;
    if (!physics_ray(physics, torso, place, scenery, &wall) ||
        !physics_ray(physics, head_of(physics, body), place, scenery, &other))
        return place;
    return v3_add(wall.point, v3_limit(v3_sub(torso, wall.point), radius + SUNK));
}
