// The crowd solver against ODE, and against itself at other lane widths, on small seeded systems.
#include "base/hash.h"
#include "base/rng.h"
#include "physics/solve/work.h"
#include "tests/support/sandbox.h"

enum { MOST_GROUPS = 12, MOST_MEMBERS = 6, MOST_BODIES = MOST_GROUPS * MOST_MEMBERS };

// What a contraption has, besides bodies that fall and are pushed.
typedef enum Feature {
    HAS_BALLS = 1 << 0,
    HAS_HINGES = 1 << 1,
    HAS_WELDS = 1 << 2,
    HAS_MOTORS = 1 << 3,
    HAS_STIFFNESS = 1 << 4,
    HAS_BRACES = 1 << 5,
    HAS_CONTACTS = 1 << 6, // with the ground and each other
    HAS_BLOWS = 1 << 7,    // contacts that are asked for, some of which cut
    HAS_TIES = 1 << 8,
    HAS_CORPSES = 1 << 9,
    HAS_ALL = (1 << 10) - 1,
    HAS_JOINTS = HAS_BALLS | HAS_HINGES | HAS_WELDS,
} Feature;

typedef struct Contraption {
    Physics *physics;
    unsigned features;
    Rng rng;
    int groups, bodies;
    GroupId group_ids[MOST_GROUPS];
    BodyId body_ids[MOST_BODIES];
    BodyId parents[MOST_BODIES];
    JointId joints[MOST_BODIES];
} Contraption;

static Quat any_rotation(Rng *rng) {
    return quat_from_euler(sandbox_vector(rng, PI));
}

static Shape any_shape(Rng *rng) {
    Shape shape = {SHAPE_CAPSULE, rng_range(rng, 0.05f, 0.15f), V3_ZERO};
    shape.half = sandbox_vector(rng, 0.2f);
    if (rng_below(rng, 5) == 0) shape = (Shape){SHAPE_BOX, 0, v3(0.1f, 0.15f, 0.2f)};
    return shape;
}

static JointId any_joint(Contraption *made, BodyId a, BodyId b) {
    static const unsigned needs[] = {
        [JOINT_BALL] = HAS_BALLS, [JOINT_HINGE] = HAS_HINGES, [JOINT_FIXED] = HAS_WELDS};
    Rng *rng = &made->rng;
    JointDef def = {(JointKind)rng_below(rng, 3), a, b, .firmness = 0};
    def.anchor = v3_lerp(sandbox_place(made->physics, a), sandbox_place(made->physics, b), 0.5f);
    def.axis = sandbox_vector(rng, 1);
    // Narrow ranges, so that the limits act; and some with none.
    if (rng_below(rng, 4)) def.swing = rng_range(rng, 0.02f, 0.3f);
    if (rng_below(rng, 4)) {
        def.low = rng_range(rng, -0.2f, 0);
        def.high = rng_range(rng, 0, 0.2f);
    }
    if (rng_below(rng, 2)) def.firmness = 0.8f;
    return made->features & needs[def.kind] ? physics_add_joint(made->physics, &def) : (JointId){0};
}

static void add_group(Contraption *made, Vec3 place) {
    Rng *rng = &made->rng;
    GroupId group = made->group_ids[made->groups++] = physics_add_group(made->physics);
    int first = made->bodies, members = 1 + rng_below(rng, MOST_MEMBERS);
    for (int i = first; i < first + members; i++) {
        BodyDef def = {group, .least_radius = 0.2f, .report_impacts = true,
                       .tag = {LAYER_PART, made->groups, i}};
        def.pose.position = v3_add(place, sandbox_vector(rng, 0.25f));
        def.pose.rotation = any_rotation(rng);
        def.shape = any_shape(rng);
        def.mass = rng_range(rng, 2, 20);
        def.friction = rng_below(rng, 4) ? rng_range(rng, 0.2f, 2) : 0;
        made->body_ids[made->bodies++] = physics_add_body(made->physics, &def);
        if (i > first) {
            made->parents[i] = made->body_ids[first + rng_below(rng, i - first)];
            made->joints[i] = any_joint(made, made->parents[i], made->body_ids[i]);
        } else if (i > 0 && (made->features & HAS_TIES) && rng_below(rng, 3) == 0) {
            made->joints[i] = any_joint(made, made->body_ids[i - 1], made->body_ids[i]);
        }
    }
    if (made->features & HAS_CORPSES) physics_set_passive(made->physics, group, rng_below(rng, 2));
}

static Contraption contraption(PhysicsDef def, unsigned features, int seed, int groups) {
    def.terrain = sandbox_floor();
    Contraption made = {physics_create(&def), features, .rng = rng_make((uint64_t)seed, features)};
    for (int i = 0; i < groups; i++) {
        div_t cell = div(i, 3);
        Vec3 place = v3(0.6f * (float)cell.rem, 0.6f * (float)cell.quot, 0.4f);
        add_group(&made, v3_scale(place, features & HAS_CONTACTS ? 1 : 5));
    }
    return made;
}

static void ask_for_blow(Contraption *made, BodyId body) {
    Rng *rng = &made->rng;
    ContactDef def = {body, made->body_ids[rng_below(rng, made->bodies)],
                      .tag_b = {LAYER_SOLID, NO_OWNER, 0}};
    if (rng_below(rng, 4) == 0) def.b = (BodyId){0};
    def.point = v3_add(sandbox_place(made->physics, body), sandbox_vector(rng, 0.2f));
    def.normal = sandbox_vector(rng, 1);
    def.gap = rng_range(rng, -0.01f, 0.01f);
    def.friction = 0.6f * (float)rng_below(rng, 2);
    if (rng_below(rng, 3) == 0) {
        def.most_impulse = rng_range(rng, 1, 10);
        def.kept_speed = rng_range(rng, -1, 1);
    }
    physics_request_contact(made->physics, &def);
}

static void control_body(Contraption *made, int i) {
    Rng *rng = &made->rng;
    Physics *physics = made->physics;
    BodyId body = made->body_ids[i];
    physics_apply_force(physics, body, sandbox_vector(rng, 200));
    physics_apply_torque(physics, body, sandbox_vector(rng, 20));
    if ((made->features & HAS_MOTORS) && rng_below(rng, 2)) {
        SpinMotor motor = {.frame = any_rotation(rng)};
        motor.spin = sandbox_vector(rng, 5);
        motor.torque = v3_add(sandbox_vector(rng, 60), v3(30, 30, 30)); // some axes have none
        physics_drive_spin(physics, body, &motor);
        float speed = rng_range(rng, -5, 5);
        physics_drive_hinge(physics, made->joints[i], speed, rng_range(rng, 1, 100));
    }
    if ((made->features & HAS_STIFFNESS) && rng_below(rng, 2))
        physics_stiffen(physics, made->joints[i], rng_range(rng, 1, 30));
    if ((made->features & HAS_BRACES) && rng_below(rng, 2)) {
        Vec3 axis = sandbox_vector(rng, 1);
        physics_brace(physics, body, made->parents[i], axis, rng_range(rng, 10, 500));
    }
    if ((made->features & HAS_BLOWS) && rng_below(rng, 4) == 0) ask_for_blow(made, body);
}

static void step(Contraption *made) {
    for (int i = 0; i < made->bodies; i++)
        control_body(made, i);
    physics_step(made->physics);
}

// The same state, to be stepped by the other solver.
static Contraption on_crowd_solver(const Contraption *made) {
    Contraption twin = *made;
    twin.physics = NULL;
    state_copy(&physics_state, made->physics, &twin.physics);
    twin.physics->def.solver = SOLVER_CROWD;
    physics_attach(twin.physics, NULL);
    return twin;
}

typedef struct Difference {
    float place, turn, speed, spin, impulse;
} Difference;

static float total_impulse(const Contraption *made, int group) {
    int count;
    const Impact *impacts = physics_impacts(made->physics, made->group_ids[group], &count);
    float total = 0;
    for (int i = 0; i < count; i++)
        total += impacts[i].impulse;
    return total;
}

static Difference difference(const Contraption *one, const Contraption *other) {
    Difference most = {0};
    for (int i = 0; i < one->bodies; i++) {
        const BodyState *a = physics_body(one->physics, one->body_ids[i]);
        const BodyState *b = physics_body(other->physics, one->body_ids[i]);
        most.place = maxf(v3_distance(a->pose.position, b->pose.position), most.place);
        most.turn = maxf(v3_length(quat_error(a->pose.rotation, b->pose.rotation)), most.turn);
        most.speed = maxf(v3_distance(a->velocity, b->velocity), most.speed);
        most.spin = maxf(v3_distance(a->spin, b->spin), most.spin);
    }
    for (int i = 0; i < one->groups; i++)
        most.impulse = maxf(fabsf(total_impulse(one, i) - total_impulse(other, i)), most.impulse);
    return most;
}

static bool took_substeps(const Physics *physics) {
    for (int i = 0; i < physics->work->batch_count; i++)
        if (physics->work->batches.items[i].substeps > 1) return true;
    return false;
}

// Each step starts from ODE's state, so that chaos has no time to act. Between substeps only ODE
// keeps doubles, and the shorter the step, the more speed a rounded place is mended with.
static void compare_solvers(unsigned features) {
    float impulses = 0;
    for (int seed = 1; seed <= check_cases(12, 200); seed++) {
        Contraption made = contraption((PhysicsDef){0}, features, seed, 1 + seed % 5);
        for (int tick = 0; tick < 20; tick++) {
            Contraption twin = on_crowd_solver(&made);
            step(&made);
            step(&twin);
            Difference most = difference(&made, &twin);
            float slack = took_substeps(made.physics) ? 10 : 1;
            if (!(most.place < 1e-5f * slack && most.turn < 1e-4f * slack &&
                  most.speed < 1e-3f * slack && most.spin < 5e-3f * slack &&
                  most.impulse < 0.02f * slack)) {
                fail_msg("seed %d, tick %d: apart by %g m, %g rad, %g m/s, %g rad/s and %g N·s",
                         seed, tick, most.place, most.turn, most.speed, most.spin, most.impulse);
            }
            impulses += total_impulse(&twin, 0);
            physics_destroy(twin.physics);
        }
        physics_destroy(made.physics);
    }
    if (features & HAS_BLOWS) assert_at_least(impulses, 10);
}

static void free_bodies_agree(void **state) {
    (void)state;
    compare_solvers(0);
}

static void each_kind_of_joint_agrees(void **state) {
    (void)state;
    compare_solvers(HAS_BALLS);
    compare_solvers(HAS_HINGES);
    compare_solvers(HAS_WELDS);
}

static void motors_stiffness_and_braces_agree(void **state) {
    (void)state;
    compare_solvers(HAS_JOINTS | HAS_MOTORS);
    compare_solvers(HAS_JOINTS | HAS_STIFFNESS);
    compare_solvers(HAS_BALLS | HAS_BRACES);
}

static void contacts_and_their_impulses_agree(void **state) {
    (void)state;
    compare_solvers(HAS_CONTACTS | HAS_CORPSES);
    compare_solvers(HAS_BLOWS);
}

static void everything_at_once_agrees(void **state) {
    (void)state;
    compare_solvers(HAS_ALL);
}

static uint64_t hash_after_a_while(PhysicsDef def, int seed) {
    Contraption made = contraption(def, HAS_ALL, seed, 1 + seed % MOST_GROUPS);
    for (int tick = 0; tick < 15; tick++)
        step(&made);
    uint64_t hash = state_hash(HASH_START, &physics_state, made.physics);
    physics_destroy(made.physics);
    return hash;
}

static void every_lane_width_gives_the_same_bits(void **state) {
    (void)state;
    assert_int_equal(kernels_choose(1)->width, 1);
    assert_int_equal(kernels_choose(4)->width, 4);
    for (int seed = 1; seed <= check_cases(12, 240); seed++) {
        PhysicsDef def = {.solver = seed % 4 ? SOLVER_CROWD : SOLVER_ODE, .most_lanes = 1};
        if (seed % 3 == 0) def.world_bodies = MOST_BODIES / 2;
        uint64_t plain = hash_after_a_while(def, seed);
        for (def.most_lanes = 4; def.most_lanes <= 16; def.most_lanes *= 2)
            assert_int_equal(hash_after_a_while(def, seed), plain);
    }
}

// The share of the lanes of joints that have work, in the last batch of a step.
static float lanes_filled(const Physics *physics) {
    const Solver *solver = physics->work->solvers.items[0];
    const int *blocks = solver->crowd.schedule.counts;
    return (float)solver->system.joints.count /
           (float)((blocks[BLOCK_BALLS] + blocks[BLOCK_HINGES]) * physics->kernels->width);
}

static void a_rank_that_stands_shoulder_to_shoulder_fills_the_lanes(void **state) {
    (void)state;
    enum { RANK = 64 };
    Physics *physics = physics_create(&(PhysicsDef){
        .terrain = sandbox_floor(), .solver = SOLVER_CROWD, .world_bodies = RANK * DUMMY_PARTS});
    for (int i = 0; i < RANK; i++)
        sandbox_dummy(physics, v3(0.25f * (float)i - 8, 0, 0), 1, i);
    physics_step(physics);
    assert_int_equal(physics_stats(physics).worlds, 1);
    assert_at_least(physics->work->links.count, RANK - 1);
    assert_at_least(lanes_filled(physics), 0.6);
    physics_destroy(physics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_bodies_agree),
        cmocka_unit_test(each_kind_of_joint_agrees),
        cmocka_unit_test(motors_stiffness_and_braces_agree),
        cmocka_unit_test(contacts_and_their_impulses_agree),
        cmocka_unit_test(everything_at_once_agrees),
        cmocka_unit_test(every_lane_width_gives_the_same_bits),
        cmocka_unit_test(a_rank_that_stands_shoulder_to_shoulder_fills_the_lanes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
