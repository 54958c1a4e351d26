#include "app/mapmaker/ground/brush.h"

#include "app/mapmaker/ground/stroke.h"
#include "app/mapmaker/ground/surface.h"

// At full strength. A wide brush lifts faster, so that its slopes grow about as a narrow one's do.
static const float LIFT_SPEED = 2, LIFT_SPEED_A_METRE = 0.5f; // m/s, and more for its radius
static const float SMOOTH_RATE = 16, FLATTEN_RATE = 20, PAINT_RATE = 6; // 1/s
static const float SMOOTH_REACH = 0.2f; // of its radius: how far round a corner is averaged
static const float CORE = 0.6f;         // of its radius, within which paint and flattening are full
static const float DAB_SPACING = 0.25f; // of its radius
static const float LONGEST_DAB_S = 0.25f; // a frame that hangs raises no spike
static const float LEAST_SAMPLES = 1.5f, LEAST_CUT_SAMPLES = 0.75f; // in a radius
enum { MOST_DABS = 1024 };

// The brush at one place, for a moment.
typedef struct Dab {
    StrokeWork *work;
    const Land *land;
    LandBrush brush;
    Vec2 center, reach; // in samples
    GridBox box;        // of the samples that it may touch
    float seconds;
    Arena *arena;
} Dab;

// The metres between a grid's samples.
static Vec2 spacing(const Land *land, const TileGrid *grid) {
    Vec2 origin = land_origin(land);
    return (Vec2){
        {-2 * origin.x / (float)(grid->columns - 1), -2 * origin.y / (float)(grid->rows - 1)}};
}

float land_least_radius(const Land *land, LandTool tool) {
    Vec2 gap = spacing(land, stroke_paints(tool) ? &land->paint : &land->heights);
    return (tool == LAND_CUT ? LEAST_CUT_SAMPLES : LEAST_SAMPLES) * maxf(gap.x, gap.y);
}

// How far out a sample is: 1 at the brush's edge.
static float distance_of(const Dab *dab, int x, int y) {
    float dx = ((float)x - dab->center.x) / dab->reach.x,
          dy = ((float)y - dab->center.y) / dab->reach.y;
    return sqrtf(dx * dx + dy * dy);
}

static float bell(float distance) {
    return (1 - distance * distance) * (1 - distance * distance);
}

static float plateau(float distance) {
    float t = clampf((1 - distance) / (1 - CORE), 0, 1);
    return t * t * (3 - 2 * t);
}

// The share of the way that something goes in the dab's time, at a rate for full strength.
static float approach(const Dab *dab, float rate) {
    return 1 - expf(-rate * dab->brush.strength * dab->seconds);
}

static void set_height(const Dab *dab, int x, int y, float height) {
    *stroke_amount(dab->work, x, y) = height;
    stroke_write(dab->work, x, y, (GridSample){.height = land_round(dab->land, height)},
                 dab->arena);
}

static void lift(const Dab *dab, int x, int y, float distance) {
    float speed = dab->brush.strength * (LIFT_SPEED + LIFT_SPEED_A_METRE * dab->brush.radius);
    float rise = (dab->brush.tool == LAND_LOWER ? -speed : speed) * dab->seconds * bell(distance);
    set_height(dab, x, y, *stroke_amount(dab->work, x, y) + rise);
}

static void flatten(const Dab *dab, int x, int y, float distance) {
    float share = approach(dab, FLATTEN_RATE * plateau(distance));
    float level = land_round(dab->land, dab->work->level);
    set_height(dab, x, y, lerpf(*stroke_amount(dab->work, x, y), level, share));
}

static void cut(const Dab *dab, int x, int y, float distance) {
    (void)distance;
    set_height(dab, x, y, NAN);
}

// A pass leaves as much paint as the strength says, however fast it is, and lingering adds to that.
static void paint(const Dab *dab, int x, int y, float distance) {
    float *cover = stroke_amount(dab->work, x, y), most = plateau(distance);
    if (*cover >= most) return;
    *cover = maxf(lerpf(*cover, most, approach(dab, PAINT_RATE)), most * dab->brush.strength);
    GridSample under = tiles_sample(&dab->work->before, x, y);
    float added = dab->brush.tool == LAND_PAINT ? *cover : 0, kept = 1 - *cover;
    Vec3 tint = v3_mad(v3_scale(surface_tint(under), kept), dab->brush.color, added);
    float alpha = kept * (float)under.rgba[3] / UINT8_MAX + added;
    stroke_write(dab->work, x, y, surface_pixel(tint, alpha), dab->arena);
}

static void each_sample(const Dab *dab, void (*act)(const Dab *, int, int, float)) {
    for (int y = dab->box.first[1]; y <= dab->box.last[1]; y++)
        for (int x = dab->box.first[0]; x <= dab->box.last[0]; x++) {
            float distance = distance_of(dab, x, y);
            if (distance < 1) act(dab, x, y, distance);
        }
}

static GridBox widened(const Dab *dab, int by) {
    const GridBox *box = &dab->box;
    return (GridBox){{maxi(box->first[0] - by, 0), maxi(box->first[1] - by, 0)},
                     {mini(box->last[0] + by, dab->work->now.columns - 1),
                      mini(box->last[1] + by, dab->work->now.rows - 1)}};
}

typedef struct Total {
    double height, count;
} Total;

// For each place in a box, the sum of the corners with ground that are below and to the left of it.
static Total *running_totals(const Dab *dab, GridBox box, int across) {
    Total *totals = NEW(Total, across * (box.last[1] - box.first[1] + 2));
    for (int y = box.first[1]; y <= box.last[1]; y++) {
        Total row = {0}, *total = totals + (y - box.first[1] + 1) * across + 1;
        for (int x = box.first[0]; x <= box.last[0]; x++, total++) {
            float height = *stroke_amount(dab->work, x, y);
            if (!isnan(height)) row = (Total){row.height + height, row.count + 1};
            *total = (Total){total[-across].height + row.height, total[-across].count + row.count};
        }
    }
    return totals;
}

static void smooth(const Dab *dab) {
    int reach = maxi((int)(SMOOTH_REACH * dab->reach.x), 1);
    GridBox box = widened(dab, reach);
    int across = box.last[0] - box.first[0] + 2;
    Total *totals = running_totals(dab, box, across);
    for (int y = dab->box.first[1]; y <= dab->box.last[1]; y++)
        for (int x = dab->box.first[0]; x <= dab->box.last[0]; x++) {
            float distance = distance_of(dab, x, y), height = *stroke_amount(dab->work, x, y);
            if (distance >= 1 || isnan(height)) continue;
            const Total *low = totals + maxi(y - reach - box.first[1], 0) * across;
            const Total *high = totals + (mini(y + reach, box.last[1]) - box.first[1] + 1) * across;
            int left = maxi(x - reach - box.first[0], 0);
            int right = mini(x + reach, box.last[0]) - box.first[0] + 1;
            double mean =
                (high[right].height - high[left].height - low[right].height + low[left].height) /
                (high[right].count - high[left].count - low[right].count + low[left].count);
            set_height(dab, x, y,
                       lerpf(height, (float)mean, approach(dab, SMOOTH_RATE * bell(distance))));
        }
    free(totals);
}

// The mean of the corners beside one that have ground; NAN if none has.
static float mean_beside(const Dab *dab, int x, int y) {
    const TileGrid *grid = &dab->work->now;
    float sum = 0, count = 0;
    for (int row = maxi(y - 1, 0); row <= mini(y + 1, grid->rows - 1); row++)
        for (int column = maxi(x - 1, 0); column <= mini(x + 1, grid->columns - 1); column++) {
            float height = tiles_sample(grid, column, row).height;
            sum += isnan(height) ? 0 : height;
            count += isnan(height) ? 0 : 1;
        }
    return count > 0 ? sum / count : NAN;
}

typedef struct Gap {
    int x, y;
    float height;
} Gap;

// The ground grows in from its edges, a ring of corners at a time, so that it meets them all.
static void fill(const Dab *dab) {
    ARRAY(Gap) gaps = {0};
    for (int y = dab->box.first[1]; y <= dab->box.last[1]; y++)
        for (int x = dab->box.first[0]; x <= dab->box.last[0]; x++)
            if (distance_of(dab, x, y) < 1 && isnan(tiles_sample(&dab->work->now, x, y).height))
                array_push(&gaps, (Gap){x, y, NAN});
    while (gaps.count) {
        bool grows = false;
        for (Gap *gap = gaps.items; gap < gaps.items + gaps.count; gap++) {
            gap->height = mean_beside(dab, gap->x, gap->y);
            grows |= !isnan(gap->height);
        }
        int left = 0;
        for (const Gap *gap = gaps.items; gap < gaps.items + gaps.count; gap++)
            if (grows && isnan(gap->height))
                gaps.items[left++] = *gap;
            else
                set_height(dab, gap->x, gap->y, grows ? gap->height : dab->work->level);
        gaps.count = left;
    }
    array_free(&gaps);
}

static void dab_at(Dab dab, Vec2 at) {
    static void (*const acts[LAND_TOOL_COUNT])(const Dab *, int, int, float) = {
        [LAND_RAISE] = lift,  [LAND_LOWER] = lift,    [LAND_FLATTEN] = flatten,
        [LAND_PAINT] = paint, [LAND_UNPAINT] = paint, [LAND_CUT] = cut};
    const TileGrid *grid = &dab.work->now;
    Vec2 gap = spacing(dab.land, grid);
    const float last[] = {(float)(grid->columns - 1), (float)(grid->rows - 1)};
    for (int axis = 0; axis < 2; axis++) {
        float center = dab.center.raw[axis] = at.raw[axis] / gap.raw[axis] + last[axis] / 2;
        float reach = dab.reach.raw[axis] = dab.brush.radius / gap.raw[axis];
        if (center + reach < 0 || center - reach > last[axis]) return;
        dab.box.first[axis] = (int)ceilf(maxf(center - reach, 0));
        dab.box.last[axis] = (int)minf(center + reach, last[axis]);
    }
    if (dab.brush.tool == LAND_SMOOTH)
        smooth(&dab);
    else if (dab.brush.tool == LAND_FILL)
        fill(&dab);
    else
        each_sample(&dab, acts[dab.brush.tool]);
}

bool land_stroke_to(LandStroke *stroke, Land *land, LandBrush brush, Vec3 at, float seconds,
                    Arena *arena) {
    if (!isfinite(at.x + at.y + at.z + brush.radius + brush.strength + seconds)) return false;
    TileGrid *grid = stroke_paints(brush.tool) ? &land->paint : &land->heights;
    if (stroke->work &&
        (stroke->work->tool != brush.tool || stroke->work->now.tiles != grid->tiles))
        land_stroke_end(stroke);
    if (!stroke->work) stroke->work = stroke_begin(*grid, brush.tool, at);
    StrokeWork *work = stroke->work;
    brush.radius = maxf(minf(brush.radius, LAND_MOST_SIDE), land_least_radius(land, brush.tool));
    brush.strength = clampf(brush.strength, 0, 1);

    Vec2 from = work->last, to = work->last = (Vec2){{at.x, at.y}};
    float dabs =
        clampf(ceilf(glms_vec2_distance(from, to) / (DAB_SPACING * brush.radius)), 1, MOST_DABS);
    Dab dab = {work, land, brush, .seconds = clampf(seconds, 0, LONGEST_DAB_S) / dabs,
               .arena = arena};
    for (int i = 1; i <= (int)dabs; i++)
        for (int twin = 0; twin <= MIRROR_XY; twin++) {
            Vec2 place = glms_vec2_lerp(from, to, (float)i / dabs);
            mirror_flip(twin, &place, &(float){0});
            if (mirror_includes(brush.mirror, twin)) dab_at(dab, place);
        }
    *grid = work->now;
    return stroke_seal(work);
}
