#include "tests/support/stride.h"

#include "base/sort.h"
#include "tests/support/check.h"

enum { FIRST_FOOT = 3 }; // among a ragdoll's points

// The gap under a round foot, square to the ground.
static float clearance(Vec3 sole, float radius, const Terrain *terrain) {
    if (!terrain) return sole.z;
    float ground = terrain_height(terrain, sole.x, sole.y);
    float along_x = (terrain_height(terrain, sole.x + 0.1f, sole.y) - ground) / 0.1f;
    float along_y = (terrain_height(terrain, sole.x, sole.y + 0.1f) - ground) / 0.1f;
    return (sole.z + radius - ground) / v3_length(v3(along_x, along_y, 1)) - radius;
}

static void watch_lead(Stride *stride, Vec3 travel, float size) {
    Vec3 apart = v3_sub(stride->feet[0], stride->feet[1]);
    float ahead = v3_dot(apart, v3_unit_or(v3_flat(travel), V3_X));
    int lead = ahead > 0.02f * size ? 1 : ahead < -0.02f * size ? -1 : stride->lead;
    if (stride->lead != 0 && lead != stride->lead) {
        if (stride->lead_changes++ == 0) stride->first_change = stride->ticks;
        stride->last_change = stride->ticks;
    }
    stride->lead = lead;
}

void stride_watch(Stride *stride, const Ragdoll *ragdoll, const Physics *physics,
                  const Terrain *terrain) {
    if (stride->ticks == STRIDE_MAX_TICKS) return;
    NamedPoint points[RAGDOLL_MAX_POINTS];
    stride->foot_count = ragdoll_points(ragdoll, physics, points) - FIRST_FOOT;
    float slip = INFINITY;
    bool down = false;
    for (int i = 0; i < stride->foot_count; i++) {
        Vec3 foot = points[FIRST_FOOT + i].position;
        BodyId shin = ragdoll->parts[ragdoll->skeleton->legs.items[i].shin];
        float height = clearance(foot, physics_body(physics, shin)->shape.radius, terrain);
        down |= height < 0.03f * maxf(ragdoll->build.size, 1);
        slip = minf(slip, v3_length(v3_flat(v3_sub(foot, stride->feet[i]))) / TICK_SECONDS);
        stride->rises[i] = maxf(stride->rises[i], height);
        stride->feet[i] = foot;
    }
    if (stride->ticks == 0) stride->start = ragdoll->center;
    stride->end = ragdoll->center;
    watch_lead(stride, v3_sub(stride->end, stride->start), ragdoll->build.size);
    stride->ticks_down += down;
    stride->slips[stride->ticks++] = slip;
}

// A watch that begins just before one change and ends just after another holds a step too many, so
// the steps are timed from the first change to the last.
static float cadence(const Stride *stride, float seconds) {
    if (stride->lead_changes < 2) return (float)stride->lead_changes / seconds;
    float span = (float)(stride->last_change - stride->first_change) * TICK_SECONDS;
    return (float)(stride->lead_changes - 1) / span;
}

StrideFigures stride_figures(Stride *stride) {
    assert_at_least(stride->ticks, 2);
    float seconds = (float)(stride->ticks - 1) * TICK_SECONDS;
    sort_items(stride->slips, stride->ticks, sizeof(float), check_order_floats);
    StrideFigures figures = {
        .velocity = v3_scale(v3_flat(v3_sub(stride->end, stride->start)), 1 / seconds),
        .cadence = cadence(stride, seconds),
        .contact = (float)stride->ticks_down / (float)stride->ticks,
        .slip = stride->slips[stride->ticks / 2],
        .rise = INFINITY,
    };
    for (int i = 0; i < stride->foot_count; i++)
        figures.rise = minf(figures.rise, stride->rises[i]);
    return figures;
}

void stride_check_steps(Stride *stride, const Ragdoll *ragdoll) {
    StrideFigures figures = stride_figures(stride);
    const Build *build = &ragdoll->build;

    assert_between(figures.cadence * build->tempo, 1.4, 5);
    assert_at_least(figures.contact, 0.8);
    // The scene's 0.1 m/s is 4% of its walker's speed, and a gallop is held to the same share.
    assert_at_most(figures.slip, maxf(0.1f * build->tempo, 0.04f * v3_length(figures.velocity)));
    assert_at_least(figures.rise / build->size, 0.05);
}

void stride_check(Stride *stride, const Ragdoll *ragdoll, float speed) {
    assert_near(v3_length(stride_figures(stride).velocity), speed, 0.15f * speed);
    stride_check_steps(stride, ragdoll);
}
