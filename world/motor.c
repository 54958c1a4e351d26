// Things that move. Each is a free body, which its bearings push back on to a rail, a line or a
// circle, while a weaker motor pushes it along. So a crowd can stall it, and nothing places it.
#include "world/world_state.h"

static const float BEARING_WEIGHTS = 60;    // the most that the bearings give
static const float BEARING_FIRMNESS = 0.4f; // of its distance from the rail, made good in a tick
static const float MOTOR_WEIGHTS = 2;       // the motor's force, unless the file gives one
static const float SWING_WEIGHTS = 0.3f;    // likewise, for a swing
static const float MOTOR_GAIN = 12;         // 1/s
static const float MOST_LAG = 0.4f;         // m that it may be behind where it is wanted
static const float RAMP_SHARE = 0.25f;      // of a journey's time, to gather speed and to lose it
static const float SPIN_UP_SECONDS = 1.5f;
static const float SWING_BRAKING = 1;   // 1/s, once it is stopped
static const float STILL_SPEED = 0.03f; // m/s
static const float ASTRAY = 0.3f;       // m from where it was parked
enum { PARK_TICKS = 20, WARNING_TICKS = 45, STALL_TICKS = 2 * TICKS_PER_SECOND };

// Lengths along a rail are metres for a slide, and else radians.
typedef struct Rail {
    bool slides;
    Pose home;
    Vec3 axis;     // that it slides along or turns about
    Vec3 pivot;    // on that axis
    float length;  // to its far end or the top of its swing; for a spin, in a second
    float reach;   // m that its rim moves for each unit of length
    float orbit;   // kg·m² of its mass about the pivot, or kg for a slide
    float inertia; // kg·m² about its own centre
} Rail;

static Rail rail_of(const World *world, int index, const BodyState *body) {
    static const Vec3 axes[] = {
        [AXLE_Z] = {{0, 0, 1}}, [AXLE_X] = {{1, 0, 0}}, [AXLE_Y] = {{0, 1, 0}}};
    const ThingDef *def = &world->things[index].def;
    const ThingMoves *moves = def->moves;
    Rail rail = {.slides = moves->travel == TRAVEL_SLIDE,
                 .home = {world->prints[index].center, quat_from_yaw(def->facing)},
                 .reach = 1,
                 .orbit = body->mass};
    if (rail.slides) {
        Vec3 slide = quat_rotate(rail.home.rotation, glms_vec3_mul(moves->slide, def->moves_scale));
        rail.axis = v3_unit_or(slide, V3_UP);
        rail.length = v3_length(slide);
        return rail;
    }
    Vec3 axis = axes[moves->axis], pivot = glms_vec3_mul(moves->pivot, def->moves_scale);
    Vec3 half = v3_scale(def->size, 0.5f);
    Vec3 arm = v3_mad(pivot, axis, -v3_dot(pivot, axis)),
         rim = v3_mad(half, axis, -v3_dot(half, axis));
    float amount = moves->turn + moves->spin + moves->swing;
    bool reversed = (amount < 0) != (def->moves_scale.y < 0 && moves->axis != AXLE_Y);
    rail.axis = v3_scale(quat_rotate(rail.home.rotation, axis), reversed ? -1 : 1);
    rail.pivot = pose_point(rail.home, arm);
    rail.length = fabsf(amount);
    rail.reach = v3_length(arm) + v3_length(rim);
    rail.orbit = body->mass * v3_dot(arm, arm);
    rail.inertia =
        body->mass * (def->kind == THING_BALL ? 0.4f * half.x * half.x : v3_dot(rim, rim) / 3);
    return rail;
}

static Pose rail_pose(const Rail *rail, float along) {
    if (rail->slides)
        return (Pose){v3_mad(rail->home.position, rail->axis, along), rail->home.rotation};
    Quat turn = quat_axis_angle(rail->axis, along);
    return (Pose){v3_add(rail->pivot, quat_rotate(turn, v3_sub(rail->home.position, rail->pivot))),
                  quat_mul(turn, rail->home.rotation)};
}

// The small turn from one rotation to another, as its axis times its angle.
static Vec3 turn_between(Quat from, Quat to) {
    Quat turn = quat_mul(to, quat_inverse(from));
    return v3_scale(v3(turn.x, turn.y, turn.z), turn.w < 0 ? -2 : 2);
}

// The motion along the rail that has the momentum of a linear and an angular one, at `at`.
static float rail_share(const Rail *rail, const BodyState *body, Pose at, Vec3 linear,
                        Vec3 angular) {
    Vec3 tangent =
        rail->slides ? rail->axis : v3_cross(rail->axis, v3_sub(at.position, rail->pivot));
    return (body->mass * v3_dot(linear, tangent) + rail->inertia * v3_dot(angular, rail->axis)) /
           (rail->orbit + rail->inertia);
}

static float approach(float value, float goal, float most) {
    return value + clampf(goal - value, -most, most);
}

// Moves the place where a slide or a turn is wanted, and turns it round at the end.
static void plan_journey(Thing *thing, const Rail *rail, bool going) {
    const ThingMoves *moves = thing->def.moves;
    Motor *motor = &thing->motor;
    float top = rail->length / ((1 - RAMP_SHARE) * moves->seconds);
    float gain = top / (RAMP_SHARE * moves->seconds);
    float left = motor->returning ? motor->aim : rail->length - motor->aim;
    float pace = going ? minf(top, sqrtf(2 * gain * maxf(left, 0))) : 0;
    motor->pace = approach(motor->pace, motor->returning ? -pace : pace, gain * TICK_SECONDS);
    bool stalled = motor->still > STALL_TICKS && !moves->once &&
                   fabsf(motor->aim - motor->along) * rail->reach > MOST_LAG / 2;
    if (!going || (left > 0 && !stalled)) return;
    motor->returning = !motor->returning;
    motor->pace = 0;
    motor->still = 0;
    motor->wait = moves->once ? 0 : (int)(moves->pause * TICKS_PER_SECOND);
    thing->state.running = !moves->once;
}

// The speed that the motor tries for.
static float wanted_speed(Thing *thing, const Rail *rail, bool going) {
    Motor *motor = &thing->motor;
    bool spins = thing->def.moves->travel == TRAVEL_SPIN;
    if (spins)
        motor->pace = approach(motor->pace, going ? rail->length : 0,
                               rail->length * TICK_SECONDS / SPIN_UP_SECONDS);
    else
        plan_journey(thing, rail, going);
    motor->aim = approach(motor->along, motor->aim, MOST_LAG / rail->reach);
    float speed = motor->pace + MOTOR_GAIN * (motor->aim - motor->along);
    motor->aim += motor->pace * TICK_SECONDS;
    if (!spins) motor->aim = clampf(motor->aim, 0, rail->length);
    if (spins && motor->along > 2 * PI) {
        motor->along -= 2 * PI;
        motor->aim -= 2 * PI;
    }
    return speed;
}

// A swing is pushed the way that it goes, until it has the energy to reach its height.
static float swinging_speed(const Rail *rail, const BodyState *body, float along, float speed,
                            bool going) {
    if (!going) return speed * (1 - SWING_BRAKING * TICK_SECONDS);
    float drop = rail_pose(rail, rail->length).position.z - rail_pose(rail, along).position.z;
    float full = sqrtf(2 * body->mass * GRAVITY * maxf(drop, 0) / (rail->orbit + rail->inertia));
    return drop > 0 ? (speed < -STILL_SPEED / rail->reach ? -full : full) : speed;
}

static void hold_on_rail(Physics *physics, BodyId id, const Rail *rail, float along, float speed) {
    const BodyState *body = physics_body(physics, id);
    Pose here = rail_pose(rail, along), next = rail_pose(rail, along + speed * TICK_SECONDS);
    Vec3 shift = v3_mad(v3_sub(next.position, here.position),
                        v3_sub(here.position, body->pose.position), BEARING_FIRMNESS);
    Vec3 change = v3_sub(v3_scale(shift, TICKS_PER_SECOND), body->velocity);
    float most = BEARING_WEIGHTS * body->mass * GRAVITY;
    physics_apply_force(
        physics, id,
        v3_limit(v3_scale(v3_mad(change, V3_UP, GRAVITY * TICK_SECONDS), body->mass / TICK_SECONDS),
                 most));

    Vec3 spin = v3_scale(turn_between(body->pose.rotation, here.rotation),
                         BEARING_FIRMNESS * TICKS_PER_SECOND);
    float torque = most * (v3_length(body->shape.half) + body->shape.radius);
    physics_drive_spin(physics, id,
                       &(SpinMotor){piece_pointing(rail->axis), spin,
                                    v3(torque, torque, rail->slides ? torque : 0)});
    if (rail->slides) return;
    float lack = speed + v3_dot(v3_sub(spin, body->spin), rail->axis);
    physics_apply_torque(
        physics, id,
        v3_scale(rail->axis, clampf(rail->inertia * lack / TICK_SECONDS, -torque, torque)));
}

Footprint motor_footprint(const ThingDef *def, Pose pose) {
    Vec3 own[] = {quat_rotate(pose.rotation, V3_X), quat_rotate(pose.rotation, V3_Y),
                  quat_rotate(pose.rotation, V3_UP)};
    Vec3 forward =
        v3_unit_or(fabsf(own[0].z) < 0.7f ? v3_flat(own[0]) : v3_cross(own[1], V3_UP), V3_X);
    Vec3 left = v3_cross(V3_UP, forward), half = V3_ZERO;
    for (int i = 0; i < 3; i++)
        half =
            v3_mad(half, glms_vec3_abs(v3(v3_dot(own[i], forward), v3_dot(own[i], left), own[i].z)),
                   def->size.raw[i] / 2);
    return (Footprint){THING_BOX, pose.position, half, .forward = {{forward.x, forward.y}}};
}

// A gate or a ferry is in the ways while it rests. A ferry leaves them just before it goes.
static void park(World *world, Thing *thing, const Rail *rail, Pose pose) {
    Motor *motor = &thing->motor;
    bool leaving =
        thing->def.kind == THING_PLATFORM && thing->state.running && motor->wait < WARNING_TICKS;
    float strayed =
        v3_distance(pose.position, motor->parked_pose.position) +
        v3_length(turn_between(pose.rotation, motor->parked_pose.rotation)) * rail->reach;
    bool parked = !leaving && (motor->parked ? strayed < ASTRAY : motor->still > PARK_TICKS);
    if (parked == motor->parked) return;
    motor->parked = parked;
    motor->parked_pose = pose;
    world->changed = true;
}

void motor_drive(World *world, Physics *physics, int index) {
    Thing *thing = &world->things[index];
    const ThingMoves *moves = thing->def.moves;
    const BodyState *body = physics_body(physics, thing->state.body);
    Motor *motor = &thing->motor;
    Rail rail = rail_of(world, index, body);
    Pose last = rail_pose(&rail, motor->along);
    motor->along += rail_share(&rail, body, last, v3_sub(body->pose.position, last.position),
                               turn_between(last.rotation, body->pose.rotation));
    Pose here = rail_pose(&rail, motor->along);
    float speed = rail_share(&rail, body, here, body->velocity, body->spin);
    motor->still =
        fabsf(speed) * rail.reach < STILL_SPEED ? mini(motor->still + 1, 2 * STALL_TICKS) : 0;

    bool going = thing->state.running && motor->wait == 0, swings = moves->travel == TRAVEL_SWING;
    motor->wait -= thing->state.running && motor->wait > 0;
    // All but a swing have a counterweight.
    if (swings) speed += rail_share(&rail, body, here, v3(0, 0, -GRAVITY * TICK_SECONDS), V3_ZERO);
    float wanted = swings ? swinging_speed(&rail, body, motor->along, speed, going)
                          : wanted_speed(thing, &rail, going);
    float force = isnan(moves->force)
                      ? (swings ? SWING_WEIGHTS : MOTOR_WEIGHTS) * body->mass * GRAVITY
                      : moves->force;
    speed =
        approach(speed, wanted, force * rail.reach * TICK_SECONDS / (rail.orbit + rail.inertia));
    hold_on_rail(physics, thing->state.body, &rail, motor->along, speed);

    if (moves->travel <= TRAVEL_TURN) park(world, thing, &rail, body->pose);
    if (thing->def.kind == THING_PLATFORM && !motor->parked &&
        (rail.slides || moves->axis == AXLE_Z))
        array_push(&world->decks,
                   (Deck){motor_footprint(&thing->def, body->pose), body->velocity, body->spin});
}
