#include "world/ground.h"

#include "base/rng.h"
#include "base/spending.h"
#include "world/raster.h"

enum { IMAGE_MOST_SIDE = 4096, HILL_OCTAVES = 3 };

static const Field hills_fields[] = {
    {FIELD(HillsDef, height, FLOAT), .fallback = "3", .min = 0, .max = 100, .unit = "m",
     .help = "The most that they rise or sink"},
    {FIELD(HillsDef, width, FLOAT), .fallback = "40", .min = 1, .max = 1000, .unit = "m",
     .help = "From a crest to a hollow"},
    {FIELD(HillsDef, seed, INT), .fallback = "1", .min = 0, .max = 1e9,
     .help = "Each gives other hills"},
};

static const Schema hills_schema = {SCHEMA(HillsDef, hills_fields), .name = "hills",
                                    .help = "Rolling hills from seeded noise."};

static const char *const shapes[] = {"box", "round", NULL};

static const Field patch_fields[] = {
    {FIELD(PatchDef, shape, ENUM), .choices = shapes, .help = "Its outline"},
    {FIELD(PatchDef, at, VEC2), .min = -1000, .max = 1000, .unit = "m", .help = "Its centre"},
    {FIELD(PatchDef, size, VEC2), .required = true, .min = 0.1, .max = 2000, .unit = "m",
     .help = "Along x and y"},
    {FIELD(PatchDef, height, FLOAT), .min = -200, .max = 200, .unit = "m",
     .help = "The level of the ground in it"},
    {FIELD(PatchDef, edge, FLOAT), .min = 0, .max = 500, .unit = "m",
     .help = "The width of the slope around it"},
    {FIELD(PatchDef, hole, BOOL), .help = "Cuts the ground away, and leaves the void"},
};

static void finish_patch(void *def, Review *review) {
    const PatchDef *patch = def;
    REVIEW_UNUSED(review, {patch->hole, "height edge", "to a hole"});
}

static const Schema patch_schema = {SCHEMA(PatchDef, patch_fields), .name = "patch",
                                    .finish = finish_patch,
                                    .help = "A region of ground that is levelled or cut away."};

static const Field fields[] = {
    {FIELD(GroundDef, cell, FLOAT), .fallback = "2", .min = 0.25, .max = 100, .unit = "m",
     .help = "The spacing of the height grid"},
    {FIELD(GroundDef, empty, BOOL), .help = "Starts from the void, so only patches are ground"},
    {FIELD(GroundDef, heights, FLOAT), .most = 257 * 257, .min = -200, .max = 200, .unit = "m",
     .help = "A grid stretched over the map, row by row from the corner at -x, +y"},
    {FIELD(GroundDef, columns, INT), .min = 2, .max = 257,
     .help = "How many of the heights make a row"},
    {FIELD(GroundDef, image, FILE), .self_contained = true,
     .help = "A PNG beside the map, stretched over it with +y up. Clear pixels are the void"},
    {FIELD(GroundDef, image_height, FLOAT), .fallback = "10", .min = -512, .max = 512, .unit = "m",
     .help = "The height of white"},
    {FIELD(GroundDef, image_low, FLOAT), .min = -512, .max = 512, .unit = "m",
     .help = "The height of black"},
    {FIELD(GroundDef, hills, OPTIONAL), .schema = &hills_schema,
     .help = "Added to the heights or the image"},
    {FIELD(GroundDef, patches, BLOCK), .schema = &patch_schema, .most = 256,
     .help = "Applied last, in order"},
    {FIELD(GroundDef, paint, FILE), .self_contained = true, .inert = true,
     .help =
         "A PNG, stretched likewise, that colours gentle ground. Clear pixels leave it as it is"},
};

static void finish(void *def, Review *review) {
    GroundDef *ground = def;
    int count = ground->heights.count;
    if (count && *ground->image)
        review_error(review, &ground->image, "give either an image or heights, not both");
    else if (ground->empty && (count || *ground->image || ground->hills))
        review_error(review, &ground->empty, "empty ground takes only patches");
    else if (count && !ground->columns)
        review_error(review, &ground->heights, "needs `columns`, the length of a row");
    else if (ground->columns && (count % ground->columns || count < 2 * ground->columns))
        review_error(review, &ground->columns, "%d heights do not make two or more rows of %d",
                     count, ground->columns);
    REVIEW_UNUSED(review, {!*ground->image, "image_height image_low", "without an image"});
}

const Schema ground_schema = {SCHEMA(GroundDef, fields), .name = "ground",
                              .help = "The shape of a map's ground.", .finish = finish};

// Heights as a picture has them: the first row is that of the greatest y.
typedef struct Relief {
    const float *heights;
    int columns, rows;
} Relief;

// The weights of red, green and blue in a grey, from Rec. 709. Their sum is a power of two, so a
// pixel that is grey already keeps its number.
enum { RED_WEIGHT = 6966, GREEN_WEIGHT = 23436, BLUE_WEIGHT = 2366, ALL_WEIGHTS = 32768 };

static float pixel_height(const GroundDef *ground, const Raster *raster, int index) {
    unsigned rgba[4];
    raster_pixel(raster, index, rgba);
    if (!rgba[3]) return NAN;
    unsigned sum = RED_WEIGHT * rgba[0] + GREEN_WEIGHT * rgba[1] + BLUE_WEIGHT * rgba[2];
    double grey = (double)sum / ALL_WEIGHTS;
    float low = ground->image_low, range = ground->image_height - low;
    // A float would round the product of two 16-bit numbers, and the height would not be exact.
    return raster->deep ? (float)(low + range * grey / UINT16_MAX)
                        : low + range * (float)grey / UINT8_MAX;
}

// The heights of a PNG, to be freed; NULL if it is refused.
static float *read_image(const GroundDef *ground, Review *review, Relief *relief) {
    Raster raster;
    if (!raster_read(&raster, &ground->image, IMAGE_MOST_SIDE, review)) return NULL;
    FREE_ON_FAILURE(raster.bytes);
    float *heights = NEW(float, raster.columns *raster.rows);
    for (int i = 0; i < raster.columns * raster.rows; i++)
        heights[i] = pixel_height(ground, &raster, i);
    *relief = (Relief){heights, raster.columns, raster.rows};
    free(raster.bytes);
    return heights;
}

// A blend that a NAN with no weight does not spoil.
static float blend(float from, float to, float t) {
    return t < 1e-4f ? from : t > 1 - 1e-4f ? to : lerpf(from, to, t);
}

// The height at `u`, `v`, each 0..1 from the least x and y.
static float relief_at(const Relief *relief, float u, float v) {
    float x = minf(u, 1) * (float)(relief->columns - 1);
    float y = maxf(1 - v, 0) * (float)(relief->rows - 1);
    int left = (int)x, right = mini(left + 1, relief->columns - 1), row = (int)y;
    const float *near = relief->heights + row * relief->columns;
    const float *far = relief->heights + mini(row + 1, relief->rows - 1) * relief->columns;
    return blend(blend(near[left], near[right], x - (float)left),
                 blend(far[left], far[right], x - (float)left), y - (float)row);
}

static float ease(float t) {
    return t * t * (3 - 2 * t);
}

static float lattice(int seed, int x, int y) {
    Rng rng = rng_make((uint64_t)seed, (uint64_t)(uint32_t)x << 32 | (uint32_t)y);
    return rng_range(&rng, -1, 1);
}

static float noise(int seed, float x, float y) {
    int ix = (int)floorf(x), iy = (int)floorf(y);
    float u = ease(x - (float)ix), v = ease(y - (float)iy);
    return lerpf(lerpf(lattice(seed, ix, iy), lattice(seed, ix + 1, iy), u),
                 lerpf(lattice(seed, ix, iy + 1), lattice(seed, ix + 1, iy + 1), u), v);
}

float ground_hills_at(const HillsDef *hills, float x, float y) {
    float sum = 0, total = 0, weight = 1, width = hills->width;
    for (int octave = 0; octave < HILL_OCTAVES; octave++) {
        sum += weight * noise(hills->seed + octave, x / width, y / width);
        total += weight;
        weight *= 0.3f;
        width *= 0.47f;
    }
    return hills->height * sum / total;
}

// How far a place is outside a patch; negative inside.
static float patch_distance(const PatchDef *patch, float x, float y) {
    float dx = fabsf(x - patch->at.x), dy = fabsf(y - patch->at.y);
    float half_x = patch->size.x / 2, half_y = patch->size.y / 2;
    if (patch->shape == PATCH_BOX) {
        Vec3 out = v3(dx - half_x, dy - half_y, 0);
        return out.x > 0 && out.y > 0 ? v3_length(out) : maxf(out.x, out.y);
    }
    float share = v3_length(v3(dx / half_x, dy / half_y, 0));
    return share > 0 ? v3_length(v3(dx, dy, 0)) * (1 - 1 / share) : -half_x;
}

static float patch_apply(const PatchDef *patch, float x, float y, float height) {
    const float rim = 1e-3f; // m: corners on the outline are ground, whichever side the void is
    float reach = patch->edge + 1; // m
    if (fabsf(x - patch->at.x) > patch->size.x / 2 + reach ||
        fabsf(y - patch->at.y) > patch->size.y / 2 + reach)
        return height;
    float distance = patch_distance(patch, x, y);
    if (patch->hole) return distance < -rim ? NAN : height;
    if (distance <= rim) return patch->height;
    if (distance >= patch->edge) return height;
    return lerpf(patch->height, height, ease(distance / patch->edge));
}

static void fill(const GroundDef *ground, const Relief *relief, const Terrain *grid,
                 float *heights) {
    bool matches = relief->columns == grid->columns && relief->rows == grid->rows;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            float x = grid->origin.x + (float)column * grid->cell;
            float y = grid->origin.y + (float)row * grid->cell;
            float height = ground->empty ? NAN : 0;
            if (matches)
                height = relief->heights[(grid->rows - 1 - row) * grid->columns + column];
            else if (relief->heights)
                height = relief_at(relief, (float)column / (float)(grid->columns - 1),
                                   (float)row / (float)(grid->rows - 1));
            if (ground->hills) height += ground_hills_at(ground->hills, x, y);
            for (int i = 0; i < ground->patches.count; i++)
                height = patch_apply(&ground->patches.items[i], x, y, height);
            heights[row * grid->columns + column] = height;
        }
}

Terrain ground_grid(Vec2 size, float cell) {
    int columns = (int)ceilf(size.x / cell - 1e-3f) + 1;
    int rows = (int)ceilf(size.y / cell - 1e-3f) + 1;
    Vec2 origin = {{(float)(1 - columns) * cell / 2, (float)(1 - rows) * cell / 2}};
    return (Terrain){origin, cell, columns, rows, NULL};
}

bool ground_build(const GroundDef *ground, const Vec2 *size, Review *review, Terrain *terrain) {
    Terrain grid = ground_grid(*size, ground->cell);
    int columns = grid.columns, rows = grid.rows;
    if (columns > GROUND_MOST_SIDE || rows > GROUND_MOST_SIDE) {
        review_error(review, size, "a grid of %d by %d is more than %d a side: raise ground.cell",
                     columns, rows, GROUND_MOST_SIDE);
        return false;
    }
    if (!spend_on_ground(review, size, (int64_t)columns * rows * (1 + ground->patches.count)))
        return false;
    Relief relief = {0};
    float *image = NULL;
    FREE_ON_FAILURE(image);
    if (ground->heights.count)
        relief = (Relief){ground->heights.items, ground->columns,
                          ground->heights.count / ground->columns};
    else if (*ground->image && !(image = read_image(ground, review, &relief)))
        return false;

    float *heights = ARENA_NEW(review_arena(review), float, columns *rows);
    grid.heights = heights;
    *terrain = grid;
    fill(ground, &relief, terrain, heights);
    free(image);
    return true;
}
