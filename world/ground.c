#include "world/ground.h"

#include "base/files.h"
#include "base/rng.h"

#include <errno.h>
#include <png.h>
#include <string.h>

enum { GRID_MOST_SIDE = 1025, IMAGE_MOST_SIDE = 4096, IMAGE_MOST_MB = 256, HILL_OCTAVES = 3 };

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
    {FIELD(GroundDef, image_height, FLOAT), .fallback = "10", .min = 0, .max = 200, .unit = "m",
     .help = "The height of white; black is 0"},
    {FIELD(GroundDef, hills, OPTIONAL), .schema = &hills_schema,
     .help = "Added to the heights or the image"},
    {FIELD(GroundDef, patches, BLOCK), .schema = &patch_schema, .most = 256,
     .help = "Applied last, in order"},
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
    REVIEW_UNUSED(review, {!*ground->image, "image_height", "without an image"});
}

const Schema ground_schema = {SCHEMA(GroundDef, fields), .name = "ground",
                              .help = "The shape of a map's ground.", .finish = finish};

// Heights as a picture has them: the first row is that of the greatest y.
typedef struct Relief {
    const float *heights;
    int columns, rows;
} Relief;

// libpng says only in words that memory ran out, but malloc's errno is still there.
static void refuse_image(const GroundDef *ground, Review *review, const char *cause) {
    if (errno == ENOMEM) memory_exhausted();
    review_error(review, &ground->image, "cannot read %s: %s", ground->image, cause);
}

static void close_image(void *image) {
    png_image_free(image);
}

static float *decode_image(const GroundDef *ground, const char *bytes, size_t size, Review *review,
                           Relief *relief) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    ON_FAILURE(close_image, &image);
    errno = 0;
    if (!png_image_begin_read_from_memory(&image, bytes, size)) {
        refuse_image(ground, review, image.message);
        return NULL;
    }
    if (image.width > IMAGE_MOST_SIDE || image.height > IMAGE_MOST_SIDE) {
        review_error(review, &ground->image, "%u by %u pixels is more than %d a side", image.width,
                     image.height, IMAGE_MOST_SIDE);
        png_image_free(&image);
        return NULL;
    }
    // Heights are not light: this keeps libpng from putting 16-bit samples through a gamma curve.
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    image.format = PNG_FORMAT_GA;
    *relief = (Relief){.columns = (int)image.width, .rows = (int)image.height};
    int count = relief->columns * relief->rows;
    png_byte *pixels = NEW(png_byte, 2 * count);
    FREE_ON_FAILURE(pixels);
    float *heights = NULL;
    if (png_image_finish_read(&image, NULL, pixels, 0, NULL)) {
        relief->heights = heights = NEW(float, count);
        for (int i = 0; i < count; i++)
            heights[i] =
                pixels[2 * i + 1] ? ground->image_height * (float)pixels[2 * i] / 255 : NAN;
    } else {
        refuse_image(ground, review, image.message);
    }
    free(pixels);
    return heights;
}

// The heights of a PNG, to be freed; NULL if it is refused.
static float *read_image(const GroundDef *ground, Review *review, Relief *relief) {
    Errors file = {0};
    ON_FAILURE(errors_undo, &file);
    size_t size;
    const char *bytes = file_read(ground->image, IMAGE_MOST_MB, &size, &file.arena, &file);
    if (!bytes) review_error(review, &ground->image, "cannot read %s", file.messages.items[0]);
    float *heights = bytes ? decode_image(ground, bytes, size, review, relief) : NULL;
    errors_free(&file);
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

static float hills_at(const HillsDef *hills, float x, float y) {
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
    float distance = patch_distance(patch, x, y);
    if (patch->hole) return distance < -rim ? NAN : height;
    if (distance <= rim) return patch->height;
    if (distance >= patch->edge) return height;
    return lerpf(patch->height, height, ease(distance / patch->edge));
}

static void fill(const GroundDef *ground, const Relief *relief, const Terrain *grid,
                 float *heights) {
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            float x = grid->origin.x + (float)column * grid->cell;
            float y = grid->origin.y + (float)row * grid->cell;
            float height = ground->empty ? NAN : 0;
            if (relief->heights)
                height = relief_at(relief, (float)column / (float)(grid->columns - 1),
                                   (float)row / (float)(grid->rows - 1));
            if (ground->hills) height += hills_at(ground->hills, x, y);
            for (int i = 0; i < ground->patches.count; i++)
                height = patch_apply(&ground->patches.items[i], x, y, height);
            heights[row * grid->columns + column] = height;
        }
}

bool ground_build(const GroundDef *ground, const Vec2 *size, Review *review, Terrain *terrain) {
    int columns = (int)ceilf(size->x / ground->cell - 1e-3f) + 1;
    int rows = (int)ceilf(size->y / ground->cell - 1e-3f) + 1;
    if (columns > GRID_MOST_SIDE || rows > GRID_MOST_SIDE) {
        review_error(review, size, "a grid of %d by %d is more than %d a side: raise ground.cell",
                     columns, rows, GRID_MOST_SIDE);
        return false;
    }
    Relief relief = {0};
    float *image = NULL;
    FREE_ON_FAILURE(image);
    if (ground->heights.count)
        relief = (Relief){ground->heights.items, ground->columns,
                          ground->heights.count / ground->columns};
    else if (*ground->image && !(image = read_image(ground, review, &relief)))
        return false;

    float *heights = ARENA_NEW(review_arena(review), float, columns *rows);
    Vec2 origin = {{(float)(1 - columns) * ground->cell / 2, (float)(1 - rows) * ground->cell / 2}};
    *terrain = (Terrain){origin, ground->cell, columns, rows, heights};
    fill(ground, &relief, terrain, heights);
    free(image);
    return true;
}
