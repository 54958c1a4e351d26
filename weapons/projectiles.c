#include "weapons/grip.h"
#include "weapons/missiles.h"

#define UNFURL_SECONDS 0.3f

// Past MOST_LODGED, the oldest arrows vanish.
enum { DART_GRAIN = 64, MOST_LODGED = 3000 };

// With this many about, a volley has only its first shot.
enum { CROWDED_DARTS = 20000, CROWDED_BALLS = 1000 };

// And with this many, none.
enum { MOST_DARTS = 60000, MOST_BALLS = 20000 };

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

bool projectiles_launch(Projectiles *projectiles, Physics *physics, const Shot *shot) {
    const ShotDef *def = shot->weapon->shot;
    bool crowded = def->radius > 0 ? projectiles->balls.count >= CROWDED_BALLS
                                   : projectiles->darts.count >= CROWDED_DARTS;
    bool full = def->radius > 0 ? projectiles->balls.count >= MOST_BALLS
                                : projectiles->darts.count >= MOST_DARTS;
    // Those that return are mostly bounded by the hands that wait for them.
    if (full || (crowded && shot->index > 0 && !def->returns)) return false;
    Missile missile = {.side = shot->side,
                       .weapon = shot->weapon,
                       .serial = ++projectiles->serial,
                       .shooter = shot->shooter,
                       .scale = shot->scale,
                       .heft = shot->heft};
    if (def->radius > 0)
        array_push(&projectiles->balls, ball_create(missile, shot, physics));
    else
        array_push(&projectiles->darts, (Dart){.missile = missile,
                                               .course.goal = shot->goal,
                                               .position = shot->position,
                                               .velocity = shot->velocity});
    return true;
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
        if (dart_land(dart, flight)) {
            projectiles->darts.items[kept++] = *dart;
            continue;
        }
        missile_end(&dart->missile, flight);
        if (dart->touched && dart->missile.weapon->shot->sticks)
            array_push(&projectiles->lodged, lodged_from(dart, flight->physics));
    }
    projectiles->darts.count = kept;
}

static void update_balls(Projectiles *projectiles, const ProjectileContext *flight) {
    int kept = 0;
    for (int i = 0; i < projectiles->balls.count; i++)
        if (ball_update(&projectiles->balls.items[i], flight))
            projectiles->balls.items[kept++] = projectiles->balls.items[i];
        else
            missile_end(&projectiles->balls.items[i].missile, flight);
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

// With its look spun and opened out, after some seconds in the air.
static ProjectileView view_aloft(const Missile *missile, Pose pose, bool flying, float seconds) {
    const ShotDef *shot = missile->weapon->shot;
    ProjectileView view = view_of(missile, pose, flying);
    view.scale *= lerpf(shot->furl, 1, minf(missile->age / UNFURL_SECONDS, 1));
    if (shot->spin == 0) return view;
    Vec3 axis = shot->spin_axis == SPIN_FLAT     ? v3(-1, 0, 0)
                : shot->spin_axis == SPIN_TUMBLE ? V3_Y
                                                 : V3_UP;
    view.pose.rotation =
        quat_mul(pose.rotation, quat_axis_angle(axis, 2 * PI * shot->spin * seconds));
    return view;
}

ProjectileView projectiles_view(const Projectiles *projectiles, const Physics *physics, int index) {
    if (index < projectiles->darts.count) {
        const Dart *dart = &projectiles->darts.items[index];
        Vec3 heading = v3_unit_or(dart->velocity, V3_X);
        // One that spins keeps its +x down, whichever way it flies.
        Quat rotation = dart->missile.weapon->shot->spin > 0 ? grip_rotation(heading, v3(0, 0, -1))
                                                             : quat_between(V3_UP, heading);
        return view_aloft(&dart->missile, (Pose){dart->position, rotation}, true,
                          dart->missile.age);
    }
    index -= projectiles->darts.count;
    if (index < projectiles->balls.count) {
        const Ball *ball = &projectiles->balls.items[index];
        // Its body goes with its shooter's, should that be removed before they have parted.
        bool there = physics_has_body(physics, ball->body);
        Pose pose =
            there ? physics_body(physics, ball->body)->pose : (Pose){ball->start, QUAT_IDENTITY};
        return view_aloft(&ball->missile, pose, isinf(ball->landed),
                          minf(ball->missile.age, ball->landed));
    }
    const Lodged *lodged = &projectiles->lodged.items[index - projectiles->balls.count];
    return view_of(&lodged->missile, lodged_pose(lodged, physics), false);
}
