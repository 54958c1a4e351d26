// The ways for each size of walker.
#include "world/world_state.h"

// A walker is given the ways of the next size up, in steps of this ratio from a man's.
static const float SIZE_RATIO = 1.1f;
static const float SIZE_SLACK = 0.1f;         // of one such step, so that a man is not rounded up
static const float HAZARD_BERTH = 0.3f;       // m that walkers keep from what hurts
enum { SURVEY_TICKS = TICKS_PER_SECOND / 2 }; // at least, from one to the next
enum { MOST_BYTES = 384 << 20 };        // of all the ways: no more are made that would pass it
enum { SURVEY_BYTES_A_TICK = 4 << 20 }; // larger ways are made again less often
enum { COVER_BYTES_A_M2 = 256 };        // what a thing's cover is worth in that count

static float round_up(float meters, float mans) {
    float steps = maths_logf(maxf(meters, 0.01f) / mans) / maths_logf(SIZE_RATIO);
    return mans * maths_powf(SIZE_RATIO, ceilf(steps - SIZE_SLACK));
}

Stature ways_rounded(Stature stature) {
    const Stature man = STATURE_OF_A_MAN;
    stature.half_width = round_up(stature.half_width, man.half_width);
    stature.height = round_up(stature.height, man.height);
    stature.step = round_up(stature.step, man.step);
    return stature;
}

// Loose things are left out: walkers shove them aside.
bool ways_print(const Thing *thing, Footprint *print) {
    const ThingDef *def = &thing->def;
    if (thing->state.gone || (thing_has_body(def) && !thing->motor.parked)) return false;
    if (def->moves) *print = motor_footprint(def, thing->motor.parked_pose);
    const ThingHurts *hurts = def->hurts;
    if (!hurts || def->moves || hurts->hidden || !thing->state.running ||
        hurts->impact + hurts->per_second == 0)
        return def->kind != THING_AREA;
    print->kind = THING_AREA;
    print->shunned = true;
    print->half = v3_add(print->half, v3(HAZARD_BERTH, HAZARD_BERTH, HAZARD_BERTH));
    return true;
}

static bool find_print(const World *world, int index, Footprint *print) {
    *print = world->prints[index];
    return ways_print(&world->things[index], print);
}

bool ways_is_breached(const ThingDef *def) {
    return def->breakable && def->kind != THING_PLATFORM && def->kind != THING_RAMP;
}

bool world_is_barrier(const World *world, int index) {
    Footprint print;
    return ways_is_breached(&world->things[index].def) && find_print(world, index, &print);
}

static void build(World *world, int size, Stature stature) {
    Footprint *fixed = NEW(Footprint, world->count + 1);
    FREE_ON_FAILURE(fixed);
    int count = 0;
    for (int i = 0; i < world->count; i++)
        if (size < WORLD_MAX_SIZES || !world_is_barrier(world, i))
            count += find_print(world, i, &fixed[count]);
    state_clear(&nav_state, &world->navs[size]);
    nav_build(&world->navs[size], world->map, fixed, count, stature);
    world->editions[size]++;
    world->stale &= ~(1u << size);
    free(fixed);
}

// About what a Nav takes. The sizes of its structs vary between systems, and battles must not.
static int64_t nav_bytes(const Nav *nav) {
    return 8 * (int64_t)nav->cells.count + 16 * (int64_t)nav->floors.count +
           44 * (int64_t)nav->nodes.count + 12 * (int64_t)nav->links.count;
}

static int64_t all_bytes(const World *world) {
    int64_t bytes = 0;
    for (int size = 0; size < WORLD_NAVS; size++)
        bytes += nav_bytes(&world->navs[size]);
    return bytes;
}

static bool has_room_for_more(const World *world) {
    return all_bytes(world) + nav_bytes(&world->navs[WORLD_MAN_SIZE]) <= MOST_BYTES;
}

static int survey_ticks(const World *world) {
    double cover = 0;
    for (int i = 0; i < world->count; i++)
        cover += map_cover(world->map, &world->things[i].def, 1);
    int64_t bytes = all_bytes(world) + (int64_t)cover * COVER_BYTES_A_M2 * world->size_count;
    return maxi(SURVEY_TICKS, (int)(bytes / SURVEY_BYTES_A_TICK));
}

static void count_barriers(World *world) {
    world->barriers = 0;
    for (int i = 0; i < world->lively.count; i++)
        world->barriers += world_is_barrier(world, world->lively.items[i]);
}

void ways_start(World *world) {
    build(world, WORLD_MAN_SIZE, STATURE_OF_A_MAN);
    world->size_count = 1;
    count_barriers(world);
}

// A survey takes one size in each tick, so that a wall's fall does not stall the game. Ways without
// barriers are left stale until they are asked for.
void ways_update(World *world) {
    const unsigned plain = (1u << WORLD_MAX_SIZES) - 1;
    if (world->changed && world->tick >= world->survey_tick) {
        world->stale = ~plain | ((1u << world->size_count) - 1);
        world->survey_tick = world->tick + survey_ticks(world);
        world->changed = false;
        count_barriers(world);
    }
    if (!(world->stale & plain)) return;
    int size = __builtin_ctz(world->stale);
    build(world, size, world->navs[size].stature);
}

bool world_has_barriers(const World *world) {
    return world->barriers > 0;
}

int world_admit_breach(World *world, int size) {
    int breach = WORLD_MAX_SIZES + size;
    if (!world->editions[breach] && !has_room_for_more(world)) return size;
    if (!world->editions[breach] || world->stale >> breach & 1)
        build(world, breach, world->navs[size].stature);
    return breach;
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
    stature = ways_rounded(stature);
    int best = WORLD_MAN_SIZE;
    for (int size = 1; size < world->size_count; size++)
        if (misfit(stature, world->navs[size].stature) < misfit(stature, world->navs[best].stature))
            best = size;
    if (misfit(stature, world->navs[best].stature) == 0 || world->size_count == WORLD_MAX_SIZES ||
        !has_room_for_more(world))
        return best;
    build(world, world->size_count, stature);
    return world->size_count++;
}

int world_node_count(const World *world, int size) {
    return world->navs[size].nodes.count;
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
    if (world->decks.count && decks_steer(world, &world->navs[size], from, radius, &velocity))
        return velocity;
    return nav_steer(&world->navs[size], from, radius, momentum, velocity);
}
