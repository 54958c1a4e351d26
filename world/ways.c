// The ways for each size of walker.
#include "world/world_state.h"

// A walker is given the ways of the next size up, in steps of this ratio from a man's.
static const float SIZE_RATIO = 1.1f;
static const float SIZE_SLACK = 0.1f; // of one such step, so that a man is not rounded up

static float round_up(float meters, float mans) {
    float steps = maths_logf(maxf(meters, 0.01f) / mans) / maths_logf(SIZE_RATIO);
    return mans * maths_powf(SIZE_RATIO, ceilf(steps - SIZE_SLACK));
}

// Crates are left out: walkers shove them aside.
static void build(World *world, Nav *nav, Stature stature) {
    Footprint *fixed = NEW(Footprint, world->count + 1);
    FREE_ON_FAILURE(fixed);
    int count = 0;
    for (int i = 0; i < world->count; i++)
        if (!world->things[i].gone && world->things[i].def.kind != THING_CRATE)
            fixed[count++] = world->prints[i];
    state_clear(&nav_state, nav);
    nav_build(nav, world->map, fixed, count, stature);
    free(fixed);
}

void ways_survey(World *world) {
    build(world, &world->navs[WORLD_MAN_SIZE], STATURE_OF_A_MAN);
    world->size_count = maxi(world->size_count, 1);
    for (int size = 1; size < world->size_count; size++)
        build(world, &world->navs[size], world->navs[size].stature);
    world->edition++;
    world->broken = false;
}

// Zero for the same size. A way that it cannot take is worse than one that it does not know of.
static float misfit(Stature own, Stature ways) {
    const float too_bold = 4;
    float ratios[] = {own.half_width / ways.half_width, own.height / ways.height,
                      ways.step / own.step};
    float sum = own.wheeled == ways.wheeled ? 0 : 1;
    for (int i = 0; i < COUNT_OF(ratios); i++)
        sum += fabsf(maths_logf(ratios[i])) * (ratios[i] > 1 ? too_bold : 1);
    return sum;
}

int world_admit(World *world, Stature stature) {
    if (world_is_open(world)) return WORLD_MAN_SIZE;
    const Stature man = STATURE_OF_A_MAN;
    stature.half_width = round_up(stature.half_width, man.half_width);
    stature.height = round_up(stature.height, man.height);
    stature.step = round_up(stature.step, man.step);
    int best = WORLD_MAN_SIZE;
    for (int size = 1; size < world->size_count; size++)
        if (misfit(stature, world->navs[size].stature) < misfit(stature, world->navs[best].stature))
            best = size;
    if (misfit(stature, world->navs[best].stature) == 0 || world->size_count == WORLD_MAX_SIZES)
        return best;
    build(world, &world->navs[world->size_count], stature);
    return world->size_count++;
}

bool world_is_open(const World *world) {
    return world->navs[WORLD_MAN_SIZE].open;
}

bool world_walkable_by(const World *world, int size, Vec3 from, Vec3 to) {
    const Nav *nav = &world->navs[size];
    Stand start, end;
    if (!nav_find(nav, from, &start) || !nav_find(nav, to, &end)) return false;
    if (nav->open) return true;
    Stand out = start, goal = end;
    // One that is already in a tight place makes the best of it.
    if (!nav_take_refuge(nav, &out) || !nav_is_beside(nav, out, from))
        return nav_line(nav, nav_tread, start, from, end, to);
    return nav_take_refuge(nav, &goal) &&
           (goal.floor == end.floor || nav_is_beside(nav, goal, to)) &&
           nav_line(nav, nav_step, out, from, goal, to);
}

bool world_walkable(const World *world, Vec3 from, Vec3 to) {
    return world_walkable_by(world, WORLD_MAN_SIZE, from, to);
}

Vec3 world_steer(const World *world, int size, Vec3 from, float radius, Vec3 momentum,
                 Vec3 velocity) {
    return nav_steer(&world->navs[size], from, radius, momentum, velocity);
}
