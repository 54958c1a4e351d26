// A small fixed system, through the real solver, whose result shows how this ODE rounds.
#include "base/hash.h"
#include "base/rng.h"
#include "physics/ode/world.h"

// Each step starts from the last one's doubles, so that a difference grows and is never rounded
// off.
enum { BODIES = 6, STEPS = 8 };

static Vec3 any_vector(Rng *rng, float most) {
    Vec3 vector;
    for (int k = 0; k < 3; k++)
        vector.raw[k] = rng_range(rng, -most, most);
    return vector;
}

static Vec3 any_axis(Rng *rng) {
    return v3_unit_or(any_vector(rng, 1), V3_UP);
}

// The last spins too fast, and is slowed by ODE.
static Body any_body(Rng *rng, int number) {
    Body body = {
        .slot = number, .most_spin = MAX_SPIN, .inertia = {0.5f, 0.4f, 0.3f, 0.03f, -0.02f, 0.01f}};
    BodyState *state = &body.state;
    state->mass = rng_range(rng, 2, 20);
    state->pose.position = any_vector(rng, 0.5f);
    Vec3 turn = any_vector(rng, 1);
    state->pose.rotation = (Quat){{turn.x, turn.y, turn.z, 1}}; // ODE normalises it
    state->velocity = any_vector(rng, 3);
    state->spin = v3_scale(any_axis(rng), number == BODIES - 1 ? 10 * MAX_SPIN : 5);
    return body;
}

static void add_joints(OdeWorld *world, const Body *bodies, Rng *rng) {
    Joint joint = {0};
    joint.anchor_a = any_vector(rng, 0.2f);
    joint.anchor_b = any_vector(rng, 0.2f);
    ode_pin(world, &bodies[0], &bodies[1], &joint, 0.5f);
    ode_pin(world, &bodies[1], &bodies[2], &joint, 0.2f);
    ode_pin(world, &bodies[2], &bodies[3], &joint, 0.5f);
    // A weak motor, a strong one and a limit.
    SpinRow rows[] = {{.speed = 2, .torque = 3},
                      {.speed = -1, .torque = 3000},
                      {.speed = 6, .torque = SPIN_AT_LEAST}};
    for (int i = 0; i < COUNT_OF(rows); i++)
        rows[i].axis = any_axis(rng);
    ode_spin(world, &bodies[1], &bodies[0], rows, COUNT_OF(rows), TICK_SECONDS);
    ode_spin(world, &bodies[3], NULL, rows, 2, TICK_SECONDS);
    ode_brace(world, &bodies[4], &bodies[3], any_vector(rng, 500));
}

static void add_contacts(OdeWorld *world, const Body *bodies, Rng *rng) {
    // With the ground and with a body; without friction; and with a bound on its force.
    static const struct {
        int a, b;
        float friction, most_force;
    } kinds[] = {{0, NONE, 0.9f, 0}, {2, 4, 0.4f, 0}, {3, 0, 0, 0}, {4, 1, 0, 800}};
    ode_expect(world, COUNT_OF(kinds));
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        SystemContact contact = {.parting_speed = 2,
                                 .friction = kinds[i].friction,
                                 .most_force = kinds[i].most_force,
                                 .watched = true};
        contact.point = any_vector(rng, 0.5f);
        contact.normal = any_axis(rng);
        ode_contact(world, &bodies[kinds[i].a], kinds[i].b == NONE ? NULL : &bodies[kinds[i].b],
                    &contact);
    }
}

static void undo_probe(void *world) {
    ode_abandon(world);
    ode_destroy(world);
}

uint64_t physics_rounding_probe(void) {
    OdeWorld *world = ode_create();
    ON_FAILURE(undo_probe, world);
    ode_begin(world);
    Rng rng = rng_make(1, 0);
    Body bodies[BODIES];
    for (int i = 0; i < BODIES; i++) {
        bodies[i] = any_body(&rng, i);
        ode_add_body(world, &bodies[i]);
    }
    uint64_t hash = HASH_START;
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < BODIES; i++) {
            Vec3 force = any_vector(&rng, 100);
            ode_push(world, &bodies[i], force, any_vector(&rng, 10));
        }
        add_joints(world, bodies, &rng);
        add_contacts(world, bodies, &rng);
        ode_advance(world, TICK_SECONDS);
        hash = ode_hash(world, hash);
    }
    ode_end(world);
    ode_destroy(world);
    return hash;
}
