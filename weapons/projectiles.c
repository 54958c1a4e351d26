#include "weapons/missiles.h"
#include "weapons/sides.h"

// Past MOST_LODGED, the oldest arrows vanish.
enum { DART_GRAIN = 64, MOST_LODGED = 3000 };

struct Projectiles {
    ARRAY(Dart) darts;
    ARRAY(Ball) balls;
    ARRAY(Lodged) lodged; // oldest first
    uint32_t serial;
    Landings landings;
};

STATE_TYPE(projectiles_state, Projectiles, STATE_LIST(Projectiles, darts, &dart_state),
           STATE_LIST(Projectiles, balls, &ball_state),
           STATE_LIST(Projectiles, lodged, &lodged_state), STATE_VALUES(Projectiles, serial),
           STATE_LIST(Projectiles, landings, NULL, .role = STATE_ROLE_UNCOPIED));

typedef struct DartJob {
    Dart *darts;
    const ProjectileContext *flight;
} DartJob;

Projectiles *projectiles_create(void) {
    return NEW(Projectiles, 1);
}

void projectiles_launch(Projectiles *projectiles, Physics *physics, const Shot *shot) {
    Missile missile = {.weapon = shot->weapon,
                       .serial = ++projectiles->serial,
                       .shooter = shot->shooter,
                       .scale = shot->scale,
                       .heft = shot->heft};
    if (shot->weapon->shot->radius > 0)
        array_push(&projectiles->balls, ball_create(missile, shot, physics));
    else
        array_push(
            &projectiles->darts,
            (Dart){.missile = missile, .position = shot->position, .velocity = shot->velocity});
}

static void fly_darts(void *context, int begin, int end) {
    const DartJob *job = context;
    for (int i = begin; i < end; i++)
        dart_fly(&job->darts[i], job->flight);
}

static void update_darts(Projectiles *projectiles, Pool *pool, const ProjectileContext *flight) {
    if (projectiles->darts.count == 0) return;
    pool_run(pool, projectiles->darts.count, DART_GRAIN, fly_darts,
             &(DartJob){projectiles->darts.items, flight});
    int kept = 0;
    for (int i = 0; i < projectiles->darts.count; i++) {
        Dart *dart = &projectiles->darts.items[i];
        if (dart_land(dart, flight))
            projectiles->darts.items[kept++] = *dart;
        else if (dart->touched && dart->missile.weapon->shot->sticks)
            array_push(&projectiles->lodged, lodged_from(dart, flight->physics));
    }
    projectiles->darts.count = kept;
}

static void update_balls(Projectiles *projectiles, const ProjectileContext *flight) {
    int kept = 0;
    for (int i = 0; i < projectiles->balls.count; i++)
        if (ball_update(&projectiles->balls.items[i], flight))
            projectiles->balls.items[kept++] = projectiles->balls.items[i];
    projectiles->balls.count = kept;
}

static void update_lodged(Projectiles *projectiles, const Physics *physics) {
    int kept = 0;
    for (int i = maxi(projectiles->lodged.count - MOST_LODGED, 0); i < projectiles->lodged.count;
         i++)
        if (lodged_update(&projectiles->lodged.items[i], physics))
            projectiles->lodged.items[kept++] = projectiles->lodged.items[i];
    projectiles->lodged.count = kept;
}

void projectiles_update(Projectiles *projectiles, Physics *physics, Pool *pool,
                        const WeaponRules *rules, Hits *hits, Blasts *blasts) {
    ProjectileContext flight = {physics, rules, hits, blasts, &projectiles->landings};
    projectiles->landings.count = 0;
    update_lodged(projectiles, physics);
    update_darts(projectiles, pool, &flight);
    update_balls(projectiles, &flight);
}

const Landings *projectiles_landings(const Projectiles *projectiles) {
    return &projectiles->landings;
}

void missile_land(Missile *missile, Vec3 point, Tag on, const ProjectileContext *flight) {
    if (missile->reported) return;
    missile->reported = true;
    HitTarget target = sides_target(on);
    bool struck = target != TARGET_SCENERY && sides_alive(flight->rules, on.owner) &&
                  sides_may_hurt(flight->rules, missile->shooter, on.owner);
    array_push(flight->landings, (Landing){missile->shooter, struck ? on.owner : NO_OWNER, point,
                                           missile->weapon, struck && target != TARGET_PART});
}

int projectiles_count(const Projectiles *projectiles) {
    return projectiles->darts.count + projectiles->balls.count + projectiles->lodged.count;
}

int projectiles_threat(const Projectiles *projectiles, const Physics *physics, int index,
                       float abyss) {
    if (index < projectiles->darts.count) {
        const Dart *dart = &projectiles->darts.items[index];
        return dart->position.z > abyss ? dart->missile.shooter : NO_OWNER;
    }
    index -= projectiles->darts.count;
    if (index >= projectiles->balls.count) return NO_OWNER;
    const Ball *ball = &projectiles->balls.items[index];
    const BodyState *body = physics_body(physics, ball->body);
    return body && body->pose.position.z > abyss && ball_is_live(ball, body) ? ball->missile.shooter
                                                                             : NO_OWNER;
}

static ProjectileView view_of(const Missile *missile, Pose pose, bool flying) {
    return (ProjectileView){missile->serial, missile->weapon, pose, missile->scale, flying};
}

ProjectileView projectiles_view(const Projectiles *projectiles, const Physics *physics, int index) {
    if (index < projectiles->darts.count) {
        const Dart *dart = &projectiles->darts.items[index];
        Quat rotation = quat_between(V3_UP, v3_unit_or(dart->velocity, V3_X));
        return view_of(&dart->missile, (Pose){dart->position, rotation}, true);
    }
    index -= projectiles->darts.count;
    if (index < projectiles->balls.count) {
        const Ball *ball = &projectiles->balls.items[index];
        // Its body goes with its shooter's, should that be removed before they have parted.
        bool there = physics_has_body(physics, ball->body);
        Pose pose =
            there ? physics_body(physics, ball->body)->pose : (Pose){ball->start, QUAT_IDENTITY};
        return view_of(&ball->missile, pose, isinf(ball->landed));
    }
    const Lodged *lodged = &projectiles->lodged.items[index - projectiles->balls.count];
    return view_of(&lodged->missile, lodged_pose(lodged, physics), false);
}
