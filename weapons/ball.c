// Projectiles that are rigid bodies: boulders and bombs.
#include "weapons/missiles.h"
#include "weapons/sides.h"

#define CLEARANCE 0.6f // m that it travels, besides its own width, before it can touch its shooter
#define SLOWEST_HIT 3.0f   // m/s
#define ROLLING_DRAG 0.6f  // 1/s
#define ROLLING_LIFE 9.0f  // s after it lands
#define LONGEST_LIFE 20.0f // s
#define TUMBLE 3.0f        // rad/s

// In ticks. The solver closes a gap in one and stops the ball in the next, and it may be touching
// for one before that.
enum { BOUNCE_TICKS = 2, SETTLING_TICKS = BOUNCE_TICKS + 1, PINNED_TICKS = 24 };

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
    physics_apply_force(physics, body, v3_scale(shot->velocity, mass / TICK_SECONDS));
    physics_apply_torque(physics, body,
                         v3_scale(axis, TUMBLE * 0.4f * mass * radius * radius / TICK_SECONDS));
    if (shot_def_is_steered(shot->weapon->shot))
        physics_apply_force(physics, body,
                            v3(0, 0, mass * (GRAVITY - shot_def_gravity(shot->weapon->shot))));
    return (Ball){.missile = missile,
                  .course.goal = shot->goal,
                  .body = body,
                  .group = shot->group,
                  .start = shot->position,
                  .landed = INFINITY};
}

static int victim_of(Tag tag) {
    return sides_target(tag) == TARGET_SCENERY ? NO_OWNER : tag.owner;
}

static bool may_strike(const Ball *ball, const Impact *impact, const WeaponRules *rules) {
    int victim = victim_of(impact->tag_b);
    if (impact->speed < SLOWEST_HIT) return false;
    if (victim == NO_OWNER) return true;
    return !course_spares(&ball->course, victim) &&
           missile_may_hurt(&ball->missile, impact->tag_b, rules);
}

static void gather(Ball *ball, const Impact *impact, const WeaponRules *rules) {
    int at = 0, victim = victim_of(impact->tag_b);
    while (at < ball->collision_count && victim_of(ball->collisions[at].first.tag_a) != victim)
        at++;
    if (at == ball->collision_count) {
        if (at == BALL_MAX_COLLISIONS || !may_strike(ball, impact, rules)) return;
        ball->collisions[ball->collision_count++] = (Collision){0};
        if (victim != NO_OWNER) course_note_victim(&ball->course, victim);
    }
    Impact struck = impact_reversed(impact);
    collision_add(&ball->collisions[at], &struck);
}

static void report(const Ball *ball, const Collision *collision, Hits *hits) {
    const Missile *missile = &ball->missile;
    const WeaponDef *weapon = missile->weapon;
    Hit hit = sides_hit(SOURCE_COLLISION, weapon, missile->shooter, collision->first.a,
                        collision->first.tag_a);
    hit.mass = weapon->shot->mass * missile->heft;
    collision_describe(collision,
                       isnan(weapon->hardness)
                           ? collision_hardness(hit.mass, hit.mass, COLLISION_STRUCK_MASS)
                           : weapon->hardness,
                       &hit);
    array_push(hits, hit);
}

static bool will_bounce(const Ball *ball, const Collision *collision) {
    return isinf(ball->landed) && ball->course.bounces < ball->missile.weapon->shot->bounce &&
           (collision->first.tag_a.layer & LAYERS_GROUND);
}

// The solver's contacts are dead, so the ball gives back a share of the impulse that stopped it.
static void bounce(Ball *ball, const Collision *collision, Physics *physics) {
    Vec3 force = v3_scale(collision->first.normal,
                          ball->missile.weapon->shot->rebound * collision->impulse / TICK_SECONDS);
    physics_apply_force(physics, ball->body, v3_scale(force, -1));
    physics_apply_force(physics, collision->first.a, force);
    ball->course.bounces++;
    ball->touching = 0;
}

// Reports the collisions that are over, or with `all` every one.
static void end_collisions(Ball *ball, bool all, const ProjectileContext *flight) {
    int kept = 0;
    for (int i = 0; i < ball->collision_count; i++) {
        Collision *collision = &ball->collisions[i];
        bool bounces = will_bounce(ball, collision);
        if (collision_tick(collision) && !all &&
            collision->ticks < (bounces ? BOUNCE_TICKS : LONGEST_BLOW)) {
            ball->collisions[kept++] = *collision;
        } else if (collision->impulse > 0) {
            report(ball, collision, flight->hits);
            if (bounces) bounce(ball, collision, flight->physics);
        }
    }
    ball->collision_count = kept;
}

static void strike(Ball *ball, const ProjectileContext *flight) {
    int count;
    const Impact *impacts = physics_impacts(flight->physics, ball->group, &count);
    for (const Impact *impact = impacts; impact < impacts + count; impact++) {
        if (impact->a.bits != ball->body.bits) continue;
        gather(ball, impact, flight->rules);
        if (!ball->missile.weapon->shot->blast &&
            missile_may_hurt(&ball->missile, impact->tag_b, flight->rules))
            missile_land(&ball->missile, impact->point, impact->tag_b, flight);
    }
    end_collisions(ball, false, flight);
}

// Whether what it is touching ends its flight. One that returns makes for home, unless it is
// pinned.
static bool comes_down(Ball *ball, unsigned touching) {
    const ShotDef *shot = ball->missile.weapon->shot;
    Course *course = &ball->course;
    // Those of one volley jostle in the air.
    if (shot->count > 1) touching &= ~(unsigned)LAYER_LOOSE;
    ball->touching = touching ? ball->touching + 1 : 0;
    if (!touching) return false;
    bool on_unit = touching & (LAYER_PART | LAYER_SHIELD);
    if (!course_is_circuit(course, shot))
        return !shot->bounce || on_unit || ball->touching > SETTLING_TICKS;
    if (course->leg == LEG_OUT) course->leg = LEG_TURN;
    return (on_unit && shot->blast) || ball->touching > PINNED_TICKS;
}

static void steer(Ball *ball, const BodyState *body, const ProjectileContext *flight) {
    Vec3 wanted =
        missile_steer(&ball->missile, &ball->course, body->pose.position, body->velocity, flight);
    Vec3 pull = v3_scale(v3_sub(wanted, body->velocity), TICKS_PER_SECOND);
    pull.z += GRAVITY - course_gravity(&ball->course, ball->missile.weapon->shot);
    physics_apply_force(flight->physics, ball->body, v3_scale(pull, body->mass));
}

static void part_from_shooter(Ball *ball, Physics *physics) {
    const BodyState *body = physics_body(physics, ball->body);
    float clear = CLEARANCE * ball->missile.scale + 2 * body->shape.radius;
    if (v3_distance(body->pose.position, ball->start) < clear && ball->missile.age < 0.5f) return;
    ball->parted = true;
    ball->group = physics_add_group(physics);
    physics_regroup(physics, ball->body, ball->group, tag_of(&ball->missile));
    physics_set_passive(physics, ball->group, true);
}

bool ball_update(Ball *ball, const ProjectileContext *flight) {
    Physics *physics = flight->physics;
    Missile *missile = &ball->missile;
    if (!physics_has_body(physics, ball->body)) return false;
    missile->age += TICK_SECONDS;
    strike(ball, flight);
    if (!ball->parted) part_from_shooter(ball, physics);
    const BodyState *body = physics_body(physics, ball->body);
    const ShotDef *shot = missile->weapon->shot;
    if (isinf(ball->landed) && comes_down(ball, body->touching)) {
        ball->landed = missile->age;
        ball->course.leg = LEG_SPENT;
        if (!shot->blast) missile_land(missile, body->pose.position, TAG_NOTHING, flight);
    }
    if (isinf(ball->landed) && shot_def_is_steered(shot)) steer(ball, body, flight);
    if (body->touching && v3_length(body->velocity) > 0.05f)
        physics_apply_force(physics, ball->body,
                            v3_scale(v3_flat(body->velocity), -ROLLING_DRAG * body->mass));
    if (!ball->parted) return true;
    bool spent = missile->age - ball->landed >= (shot->blast ? shot->fuse : ROLLING_LIFE);
    bool caught =
        missile_catch(missile, &ball->course, body->pose.position, body->velocity, flight);
    if (!spent && !caught && missile->age < LONGEST_LIFE && !physics_faulted(physics, ball->group))
        return true;
    end_collisions(ball, true, flight);
    if (spent) {
        missile_land(missile, body->pose.position, TAG_NOTHING, flight);
        missile_explode(missile, body->pose.position, flight->blasts);
    }
    physics_remove_group(physics, ball->group);
    return false;
}

bool ball_is_live(const Ball *ball, const BodyState *body) {
    return isinf(ball->landed) || ball->missile.weapon->shot->blast || ball->collision_count > 0 ||
           v3_length(body->velocity) >= SLOWEST_HIT;
}
