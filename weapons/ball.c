// Projectiles that are rigid bodies: boulders and bombs.
#include "weapons/missiles.h"
#include "weapons/sides.h"

#define CLEARANCE 0.6f // m that it travels, besides its own width, before it can touch its shooter
#define SLOWEST_HIT 3.0f   // m/s
#define ROLLING_DRAG 0.6f  // 1/s
#define ROLLING_LIFE 9.0f  // s after it lands
#define LONGEST_LIFE 20.0f // s
#define TUMBLE 3.0f        // rad/s

static Tag tag_of(const Missile *missile) {
    return (Tag){LAYER_LOOSE, missile->shooter, 0};
}

// It starts in its shooter's group, where it touches neither hand nor cup.
Ball ball_create(Missile missile, const Shot *shot, Physics *physics) {
    float mass = shot->weapon->shot->mass * shot->heft,
          radius = shot->weapon->shot->radius * shot->scale;
    BodyId body = physics_add_body(physics, &(BodyDef){.group = shot->group,
                                                       .pose = {shot->position, QUAT_IDENTITY},
                                                       .shape = {SHAPE_CAPSULE, .radius = radius},
                                                       .mass = mass,
                                                       .friction = 0.8f,
                                                       .report_impacts = true,
                                                       .tag = tag_of(&missile)});
    Vec3 axis = v3_unit_or(v3_cross(V3_UP, shot->velocity), V3_Y);
    physics_push(physics, body, v3_scale(shot->velocity, mass / TICK_SECONDS));
    physics_twist(physics, body,
                  v3_scale(axis, TUMBLE * 0.4f * mass * radius * radius / TICK_SECONDS));
    return (Ball){.missile = missile, .body = body, .start = shot->position, .landed = INFINITY};
}

void ball_strike(Ball *ball, const Impact *impact, const Flight *flight) {
    const Missile *missile = &ball->missile;
    Hit hit =
        sides_hit(SOURCE_COLLISION, missile->weapon, missile->shooter, impact->b, impact->tag_b);
    if (impact->speed < SLOWEST_HIT) return;
    if (hit.target != TARGET_SCENERY) {
        if (!sides_may_hurt(flight->rules, missile->shooter, hit.victim) ||
            !sides_alive(flight->rules, hit.victim))
            return;
        for (int i = 0; i < mini(ball->victim_count, SWING_MAX_VICTIMS); i++)
            if (ball->victims[i] == hit.victim) return;
        ball->victims[ball->victim_count++ % SWING_MAX_VICTIMS] = hit.victim;
    }
    hit.point = impact->point;
    hit.direction = v3_scale(impact->normal, -1);
    hit.speed = impact->speed;
    hit.mass = missile->weapon->shot->mass * missile->heft;
    array_push(flight->hits, hit);
}

static void part_from_shooter(Ball *ball, Physics *physics) {
    const BodyState *body = physics_body(physics, ball->body);
    float clear = CLEARANCE * ball->missile.scale + 2 * body->shape.radius;
    if (v3_distance(body->pose.position, ball->start) < clear && ball->missile.age < 0.5f) return;
    ball->group = physics_add_group(physics);
    physics_regroup(physics, ball->body, ball->group, tag_of(&ball->missile));
    physics_allow_sleep(physics, ball->group, true);
}

bool ball_update(Ball *ball, const Flight *flight) {
    Physics *physics = flight->physics;
    Missile *missile = &ball->missile;
    if (!physics_has_body(physics, ball->body)) return false;
    missile->age += TICK_SECONDS;
    if (!ball->group.bits) part_from_shooter(ball, physics);
    const BodyState *body = physics_body(physics, ball->body);
    if (body->touching) ball->landed = minf(ball->landed, missile->age);
    if (body->touching && v3_length(body->velocity) > 0.05f)
        physics_push(physics, ball->body,
                     v3_scale(v3_flat(body->velocity), -ROLLING_DRAG * body->mass));
    if (!ball->group.bits) return true;
    const ShotDef *shot = missile->weapon->shot;
    bool spent = missile->age - ball->landed >= (shot->blast ? shot->fuse : ROLLING_LIFE);
    if (!spent && missile->age < LONGEST_LIFE && !physics_faulted(physics, ball->group))
        return true;
    if (spent) missile_explode(missile, body->pose.position, flight->blasts);
    physics_remove_group(physics, ball->group);
    return false;
}
