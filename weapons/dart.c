// Small projectiles: in the air, and stuck in what they hit.
#include "weapons/ballistics.h"
#include "weapons/cover.h"
#include "weapons/missiles.h"
#include "weapons/sides.h"

#define DART_LAYERS (LAYERS_GROUND | LAYER_PART | LAYER_SHIELD | LAYER_LOOSE)
#define LONGEST_FLIGHT 10.0f // s
#define DEFLECTED_SPEED 0.4f // share of what it came with
#define LOOSE_KICK 3.0f      // m/s: the most that a dart gives a loose body or a corpse's part
#define LODGED_LIFE 25.0f    // s
#define LODGED_DEPTH 0.08f   // m
#define WOBBLE_RATE 32.0f    // rad/s
#define WOBBLE_DAMPING 4.0f  // 1/s
#define WOBBLE_LEVER 0.4f    // m from the point to the mass that lags
#define WOBBLE_KICK 7.0f     // rad/s, on landing
#define WOBBLE_MOST 0.35f    // radians

static void cast(Dart *dart, const ProjectileContext *flight, bool deflectable) {
    dart->touched = ballistics_cast(flight->physics, flight->rules, dart->missile.shooter,
                                    dart->last, dart->position,
                                    DART_LAYERS | (deflectable ? LAYER_SENSOR : 0), &dart->touch);
}

void dart_fly(Dart *dart, const ProjectileContext *flight) {
    dart->last = dart->position;
    dart->position = ballistics_point(&(Arc){dart->last, dart->velocity, 0}, TICK_SECONDS);
    dart->velocity.z -= GRAVITY * TICK_SECONDS;
    dart->missile.age += TICK_SECONDS;
    cast(dart, flight, !dart->deflected);
}

static Hit hit_of(const Dart *dart, const ProjectileContext *flight) {
    const Physics *physics = flight->physics;
    const Missile *missile = &dart->missile;
    const Touch *touch = &dart->touch;
    Vec3 velocity = dart->velocity;
    if (touch->body.bits)
        velocity =
            v3_sub(velocity, body_velocity_at(physics_body(physics, touch->body), touch->point));
    Hit hit =
        sides_hit(SOURCE_PROJECTILE, missile->weapon, missile->shooter, touch->body, touch->tag);
    hit.point = touch->point;
    hit.direction = v3_unit_or(dart->velocity, V3_X);
    hit.speed = maxf(v3_dot(velocity, hit.direction), 0);
    hit.mass = missile->weapon->shot->mass * missile->heft;
    const WeaponRules *rules = flight->rules;
    hit_stop_dead(&hit, hit.victim == NO_OWNER ? INFINITY
                                               : rules->fighter(rules->context, hit.victim).mass);
    return hit;
}

// Bounces the dart off the sphere that it touched, if that is ready, the dart is coming in, and
// no wall is between.
static bool deflect(Dart *dart, const ProjectileContext *flight) {
    const Touch *touch = &dart->touch;
    Fighter fighter = flight->rules->fighter(flight->rules->context, touch->tag.owner);
    Deflector *deflector = &fighter.weapons[touch->tag.part].deflector;
    Vec3 center = physics_body(flight->physics, touch->body)->pose.position;
    Vec3 normal = v3_unit_or(v3_sub(touch->point, center), V3_UP);
    float inward = -v3_dot(dart->velocity, normal);
    if (!fighter.alive || !deflector->alert || deflector->rest > 0 || inward <= 0 ||
        cover_between(flight->physics, center, touch->point))
        return false;
    deflector->rest = deflector->def->cooldown;
    Hit hit = hit_of(dart, flight);
    array_push(flight->hits, hit);
    Vec3 glancing = v3_mad(v3_mad(dart->velocity, normal, 2 * inward), V3_UP, inward / 2);
    dart->velocity = v3_scale(v3_unit_or(glancing, normal), DEFLECTED_SPEED * hit.speed);
    dart->position = touch->point;
    dart->deflected = true;
    return true;
}

bool dart_land(Dart *dart, const ProjectileContext *flight) {
    if (dart->touched && dart->touch.tag.layer == LAYER_SENSOR) {
        if (deflect(dart, flight)) return true;
        cast(dart, flight, false);
    }
    if (!dart->touched) return dart->missile.age < LONGEST_FLIGHT;
    Hit hit = hit_of(dart, flight);
    if (hit.target != TARGET_SCENERY && !sides_alive(flight->rules, hit.victim)) {
        hit.target = TARGET_SCENERY;
        hit.victim = NO_OWNER;
    }
    if (hit.target == TARGET_SCENERY && hit.body.bits) {
        float push = minf(hit.impulse, LOOSE_KICK * physics_body(flight->physics, hit.body)->mass);
        physics_apply_force(flight->physics, hit.body,
                            v3_scale(hit.direction, push / TICK_SECONDS));
    }
    array_push(flight->hits, hit);
    missile_land(&dart->missile, hit.point, dart->touch.tag, flight);
    missile_explode(&dart->missile, v3_mad(hit.point, hit.direction, -LODGED_DEPTH),
                    flight->blasts);
    return false;
}

Lodged lodged_from(const Dart *dart, const Physics *physics) {
    Vec3 direction = v3_unit_or(dart->velocity, V3_X);
    Lodged lodged = {
        .missile = dart->missile,
        .host = dart->touch.body,
        .pose = {v3_mad(dart->touch.point, direction, LODGED_DEPTH * dart->missile.scale),
                 quat_between(V3_UP, direction)},
        .bend_rate = v3_scale(v3_from_yaw((float)(dart->missile.serial % 7)), WOBBLE_KICK)};
    lodged.missile.age = 0;
    if (!lodged.host.bits) return lodged;
    const BodyState *host = physics_body(physics, lodged.host);
    lodged.host_velocity = body_velocity_at(host, lodged.pose.position);
    lodged.pose = (Pose){pose_local(host->pose, lodged.pose.position),
                         quat_mul(quat_inverse(host->pose.rotation), lodged.pose.rotation)};
    return lodged;
}

bool lodged_update(Lodged *lodged, const Physics *physics) {
    lodged->missile.age += TICK_SECONDS;
    if (lodged->host.bits) {
        if (!physics_has_body(physics, lodged->host)) return false;
        const BodyState *host = physics_body(physics, lodged->host);
        Pose pose = pose_mul(host->pose, lodged->pose);
        Vec3 velocity = body_velocity_at(host, pose.position);
        Vec3 jerk =
            quat_rotate(quat_inverse(pose.rotation), v3_sub(velocity, lodged->host_velocity));
        lodged->host_velocity = velocity;
        lodged->bend_rate = v3_mad(lodged->bend_rate, v3_cross(V3_UP, jerk), 1 / WOBBLE_LEVER);
    }
    Vec3 spring = v3_mad(v3_scale(lodged->bend, -WOBBLE_RATE * WOBBLE_RATE), lodged->bend_rate,
                         -WOBBLE_DAMPING);
    lodged->bend_rate =
        v3_limit(v3_mad(lodged->bend_rate, spring, TICK_SECONDS), WOBBLE_MOST * WOBBLE_RATE);
    lodged->bend = v3_mad(lodged->bend, lodged->bend_rate, TICK_SECONDS);
    // Left to fade for ever, these would become denormal numbers, which are slow.
    if (v3_length(lodged->bend) + v3_length(lodged->bend_rate) < 1e-4f)
        lodged->bend = lodged->bend_rate = V3_ZERO;
    return lodged->missile.age < LODGED_LIFE;
}

Pose lodged_pose(const Lodged *lodged, const Physics *physics) {
    Pose pose = lodged->pose;
    if (physics_has_body(physics, lodged->host))
        pose = pose_mul(physics_body(physics, lodged->host)->pose, pose);
    Quat bend = quat_normalize((Quat){{lodged->bend.x / 2, lodged->bend.y / 2, 0, 1}});
    return (Pose){pose.position, quat_mul(pose.rotation, bend)};
}
