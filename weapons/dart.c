// Small projectiles: in the air, and stuck in what they hit.
#include "weapons/ballistics.h"
#include "weapons/cover.h"
#include "weapons/missiles.h"
#include "weapons/sides.h"

#define DART_LAYERS (LAYERS_GROUND | LAYER_PART | LAYER_SHIELD | LAYER_LOOSE)
#define LONGEST_FLIGHT 10.0f   // s
#define DEFLECTED_SPEED 0.4f   // share of what it came with
#define LOOSE_KICK 3.0f        // m/s: the most that a dart gives a loose body or a corpse's part
#define SLOWEST_BOUNCE 3.0f    // m/s
#define BOUNCE_CLEARANCE 0.02f // m from the surface
#define GLANCING_SPEED 0.6f    // share that one that returns keeps past a victim or off a wall
#define DROPPING_SPEED 0.25f   // the same, once it is knocked down
#define WRAPPING_WIDTH 1.0f    // m
#define BODY_DEPTH 0.4f        // m from an outstretched hand back to the trunk
#define LODGED_DEPTH 0.08f     // m
#define WOBBLE_RATE 32.0f      // rad/s
#define WOBBLE_DAMPING 4.0f    // 1/s
#define WOBBLE_LEVER 0.4f      // m from the point to the mass that lags
#define WOBBLE_KICK 7.0f       // rad/s, on landing
#define WOBBLE_MOST 0.35f      // radians

enum { MOST_BRUSHED = 64 };

static Passage passage_of(const Dart *dart, const ProjectileContext *flight) {
    return (Passage){flight->rules, dart->missile.shooter, &dart->course,
                     course_is_circuit(&dart->course, dart->missile.weapon->shot)};
}

// The point of this tick's path that is nearest to a place.
static Vec3 path_beside(const Dart *dart, Vec3 place) {
    Vec3 path = v3_sub(dart->position, dart->last);
    return v3_mad(
        dart->last, path,
        clampf(v3_dot(v3_sub(place, dart->last), path) / maxf(v3_dot(path, path), 1e-9f), 0, 1));
}

// A wide shot catches the nearest unit that its edge brushes, unless its middle is about to.
static void brush(Dart *dart, const ProjectileContext *flight, float radius) {
    const Physics *physics = flight->physics;
    Passage passage = passage_of(dart, flight);
    passage.corpses = true;
    Touch touches[MOST_BRUSHED], ahead;
    int count = physics_overlap(physics, dart->last, dart->position, radius,
                                (Filter){LAYER_PART | LAYER_SHIELD, passage.shooter}, touches,
                                MOST_BRUSHED);
    const Touch *best = NULL;
    float nearest = INFINITY;
    for (const Touch *touch = touches; touch < touches + count; touch++) {
        float distance = v3_distance(touch->point, dart->last);
        if (distance >= nearest || ballistics_passes(&passage, touch->tag) ||
            cover_between(physics, dart->last, touch->point))
            continue;
        nearest = distance;
        best = touch;
    }
    Vec3 end = v3_mad(dart->position, v3_unit_or(dart->velocity, V3_X), radius + BODY_DEPTH);
    if (!best || (ballistics_cast(physics, &passage, dart->position, end, DART_LAYERS, &ahead) &&
                  ahead.tag.owner == best->tag.owner))
        return;
    dart->touched = true;
    dart->touch = *best;
}

static void cast(Dart *dart, const ProjectileContext *flight, bool deflectable) {
    Passage passage = passage_of(dart, flight);
    dart->touched = ballistics_cast(flight->physics, &passage, dart->last, dart->position,
                                    DART_LAYERS | (deflectable ? LAYER_SENSOR : 0), &dart->touch);
    float width = dart->missile.weapon->shot->width * dart->missile.scale;
    if (!dart->touched && width > 0) brush(dart, flight, width / 2);
}

void dart_fly(Dart *dart, const ProjectileContext *flight) {
    const ShotDef *shot = dart->missile.weapon->shot;
    float gravity = GRAVITY;
    if (shot_def_is_steered(shot)) {
        dart->velocity =
            missile_steer(&dart->missile, &dart->course, dart->position, dart->velocity, flight);
        gravity = course_gravity(&dart->course, shot);
    }
    dart->last = dart->position;
    dart->position = ballistics_point(&(Arc){dart->last, dart->velocity, 0, gravity}, TICK_SECONDS);
    dart->velocity.z -= gravity * TICK_SECONDS;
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
    dart->course.leg = LEG_SPENT;
    return true;
}

static void rebound(Dart *dart, float share) {
    const Touch *touch = &dart->touch;
    float inward = maxf(-v3_dot(dart->velocity, touch->normal), 0);
    dart->velocity = v3_scale(v3_mad(dart->velocity, touch->normal, 2 * inward), share);
    dart->position = v3_mad(touch->point, touch->normal, BOUNCE_CLEARANCE);
    dart->course.bounces++;
}

// It glances off flesh and keeps its course. Anything harder sends it home, or the next time down.
static void glance(Dart *dart, const Hit *hit) {
    const ShotDef *shot = dart->missile.weapon->shot;
    Course *course = &dart->course;
    if (hit->target == TARGET_PART) {
        dart->position = path_beside(dart, hit->point);
        dart->velocity = v3_scale(dart->velocity, GLANCING_SPEED);
    } else if (course->bounces > shot->bounce) {
        rebound(dart, DROPPING_SPEED);
        course->leg = LEG_SPENT;
    } else {
        rebound(dart, shot->bounce ? shot->rebound : GLANCING_SPEED);
        if (course->leg == LEG_OUT) course->leg = LEG_TURN;
    }
    if (course->victim_count >= SWING_MAX_VICTIMS) course->leg = LEG_SPENT;
}

// Sends it on from what it has struck, if it is one that goes on.
static bool fly_on(Dart *dart, const Hit *hit) {
    const ShotDef *shot = dart->missile.weapon->shot;
    bool circuit = course_is_circuit(&dart->course, shot);
    bool bounces = dart->course.bounces < shot->bounce &&
                   shot->rebound * v3_length(dart->velocity) >= SLOWEST_BOUNCE;
    if ((!circuit && !bounces) || (shot->blast && hit->victim != NO_OWNER) ||
        dart->missile.age >= LONGEST_FLIGHT)
        return false;
    if (hit->victim != NO_OWNER) course_note_victim(&dart->course, hit->victim);
    if (circuit)
        glance(dart, hit);
    else
        rebound(dart, shot->rebound);
    return true;
}

bool dart_land(Dart *dart, const ProjectileContext *flight) {
    if (dart->touched && dart->touch.tag.layer == LAYER_SENSOR) {
        if (deflect(dart, flight)) return true;
        cast(dart, flight, false);
    }
    if (!dart->touched)
        return dart->missile.age < LONGEST_FLIGHT &&
               !missile_catch(&dart->missile, &dart->course, dart->position, dart->velocity,
                              flight);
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
    bool onward = fly_on(dart, &hit);
    if (!onward || hit.victim != NO_OWNER)
        missile_land(&dart->missile, hit.point, dart->touch.tag, flight);
    if (onward) return true;
    missile_explode(&dart->missile, v3_mad(hit.point, hit.direction, -LODGED_DEPTH),
                    flight->blasts);
    return false;
}

// One that is wider than a man wraps round the heaviest part near, whichever it touched.
static BodyId wrapped_part(const Dart *dart, const Physics *physics) {
    const Touch *touch = &dart->touch;
    float width = dart->missile.weapon->shot->width * dart->missile.scale, heaviest = 0;
    BodyId best = {0};
    if (width < WRAPPING_WIDTH || touch->tag.layer != LAYER_PART) return best;
    Touch near[MOST_BRUSHED];
    int count = physics_overlap(physics, touch->point, touch->point, width / 2,
                                (Filter){LAYER_PART, NO_OWNER}, near, MOST_BRUSHED);
    for (int i = 0; i < count; i++) {
        const BodyState *part = physics_body(physics, near[i].body);
        bool fits = part->shape.radius < width / 4;
        if (near[i].tag.owner != touch->tag.owner || !fits || part->mass <= heaviest) continue;
        heaviest = part->mass;
        best = near[i].body;
    }
    return best;
}

Lodged lodged_from(const Dart *dart, const Physics *physics) {
    Vec3 direction = v3_unit_or(dart->velocity, V3_X);
    Lodged lodged = {
        .missile = dart->missile,
        .host = dart->touch.body,
        .in_solid = !dart->touch.body.bits && dart->touch.tag.layer == LAYER_SOLID,
        .pose = {v3_mad(dart->touch.point, direction, LODGED_DEPTH * dart->missile.scale),
                 quat_between(V3_UP, direction)},
        .bend_rate = v3_scale(v3_from_yaw((float)(dart->missile.serial % 7)), WOBBLE_KICK)};
    lodged.missile.age = 0;
    if (!lodged.host.bits) return lodged;
    BodyId wrapped = wrapped_part(dart, physics);
    if (wrapped.bits) {
        lodged.host = wrapped;
        lodged.pose.position = physics_body(physics, wrapped)->pose.position;
    }
    const BodyState *host = physics_body(physics, lodged.host);
    lodged.host_velocity = body_velocity_at(host, lodged.pose.position);
    lodged.pose = (Pose){pose_local(host->pose, lodged.pose.position),
                         quat_mul(quat_inverse(host->pose.rotation), lodged.pose.rotation)};
    return lodged;
}

// Each looks only now and then, as a wall may bristle with them.
static bool has_lost_its_solid(const Lodged *lodged, const Physics *physics) {
    enum { LOOK_TICKS = 8 };
    Touch touch;
    Vec3 point = lodged->pose.position;
    return lodged->in_solid && ticks_in(lodged->missile.age) % LOOK_TICKS == 0 &&
           !physics_overlap(physics, point, point, 2 * LODGED_DEPTH * lodged->missile.scale,
                            (Filter){LAYER_SOLID, NO_OWNER}, &touch, 1);
}

bool lodged_update(Lodged *lodged, const Physics *physics) {
    lodged->missile.age += TICK_SECONDS;
    if (has_lost_its_solid(lodged, physics)) return false;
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
    return lodged->missile.age < lodged->missile.weapon->shot->linger;
}

Pose lodged_pose(const Lodged *lodged, const Physics *physics) {
    Pose pose = lodged->pose;
    if (physics_has_body(physics, lodged->host))
        pose = pose_mul(physics_body(physics, lodged->host)->pose, pose);
    Quat bend = quat_normalize((Quat){{lodged->bend.x / 2, lodged->bend.y / 2, 0, 1}});
    return (Pose){pose.position, quat_mul(pose.rotation, bend)};
}
