// The sieve, against a test of every pair of bodies.
#include "physics/state/state.h"
#include "tests/support/sandbox.h"

enum { GROUPS = 5, MOST_BODIES = 3 * BLOCK_CAPSULES };

static const float ROUNDING = 1e-3f; // m

// Capsules at rest, within `spread` of the origin. Some are held, and touch nothing.
static void add_tangle(Physics *physics, Rng *rng, float spread) {
    BodyDef def = {.group = physics_add_group(physics), .pose.rotation = QUAT_IDENTITY, .mass = 1};
    for (int left = 1 + rng_below(rng, MOST_BODIES); left > 0; left--) {
        def.pose.position = sandbox_vector(rng, spread);
        def.shape = (Shape){.kind = SHAPE_CAPSULE, .half = sandbox_vector(rng, 0.25f)};
        def.shape.radius = rng_range(rng, 0.03f, 0.15f);
        def.tag.layer = rng_below(rng, 8) ? LAYER_PART : LAYER_HELD;
        physics_add_body(physics, &def);
    }
}

static const BodyState *member(const Physics *physics, int group, int number) {
    return &body_of(physics, group_of(physics, group)->makeup.bodies.items[number])->state;
}

static float gap_between(const BodyState *a, const BodyState *b) {
    if ((a->tag.layer | b->tag.layer) & LAYER_HELD) return INFINITY;
    Manifold manifold;
    manifold_start(&manifold, INFINITY);
    collide_bodies(a, b, &manifold);
    return manifold_deepest(&manifold)->gap;
}

// Checks the parts of one pair of groups, from number `next` on, and returns where they end.
static int check_pair(const Physics *physics, const Sieve *sieve, int pair, int next) {
    GroupPair groups = sieve->pairs.items[pair];
    bool found[MOST_BODIES][MOST_BODIES] = {0};
    for (; next < sieve->parts.count && sieve->parts.items[next].pair == pair; next++) {
        PartPair part = sieve->parts.items[next];
        assert_false(found[part.in_a][part.in_b]);
        found[part.in_a][part.in_b] = true;
    }
    for (int a = 0; a < group_of(physics, groups.a)->makeup.bodies.count; a++)
        for (int b = 0; b < group_of(physics, groups.b)->makeup.bodies.count; b++) {
            float gap = gap_between(member(physics, groups.a, a), member(physics, groups.b, b));
            if (fabsf(gap - CONTACT_SKIN) > ROUNDING)
                assert_int_equal(found[a][b], gap < CONTACT_SKIN);
        }
    return next;
}

static void it_finds_each_pair_that_touches_once_and_no_other(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(10, 200); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        Physics *physics = sandbox_create();
        Sieve sieve = {0};
        for (int b = 0; b < GROUPS; b++) {
            add_tangle(physics, &rng, seed % 2 ? 0.2f : 0.8f);
            for (int a = 0; a < b; a++)
                array_push(&sieve.pairs, (GroupPair){a, b});
        }
        for (int lanes = 1; lanes <= 16; lanes = maxi(4, 2 * lanes)) {
            kernels_choose(lanes)->sift_pairs(physics, &sieve);
            int next = 0;
            for (int pair = 0; pair < sieve.pairs.count; pair++)
                next = check_pair(physics, &sieve, pair, next);
            assert_at_least(next, 1);
            assert_int_equal(next, sieve.parts.count);
        }
        sieve_free(&sieve);
        physics_destroy(physics);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_each_pair_that_touches_once_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
