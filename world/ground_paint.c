#include "world/ground_paint.h"

#include "world/raster.h"

void ground_paint_read(GroundPaint *paint, const char *const *member, Review *review) {
    *paint = (GroundPaint){0};
    Raster raster;
    if (!**member || !raster_read(&raster, member, GROUND_PAINT_MOST_SIDE, review)) return;
    FREE_ON_FAILURE(raster.bytes);
    uint8_t *pixels =
        arena_alloc(review_arena(review), (size_t)raster.columns * (size_t)raster.rows, 4);
    *paint = (GroundPaint){raster.columns, raster.rows, pixels};
    for (int row = raster.rows - 1; row >= 0; row--)
        for (int column = 0; column < raster.columns; column++) {
            unsigned rgba[4];
            raster_pixel(&raster, row * raster.columns + column, rgba);
            for (int i = 0; i < 4; i++)
                *pixels++ = (uint8_t)(raster.deep ? (rgba[i] + 128) / 257 : rgba[i]);
        }
    free(raster.bytes);
}

// The paint at `u`, `v`, each 0..1 from the least x and y: its colour times its alpha, and its
// alpha.
static Vec3 ground_paint_sample(const GroundPaint *paint, float u, float v, float *alpha) {
    Vec3 sum = V3_ZERO;
    *alpha = 0;
    if (!paint->pixels) return sum;
    float x = clampf(u, 0, 1) * (float)(paint->columns - 1);
    float y = clampf(v, 0, 1) * (float)(paint->rows - 1);
    float across = x - floorf(x), up = y - floorf(y);
    for (int i = 0; i < 4; i++) {
        int column = mini((int)x + i % 2, paint->columns - 1);
        int row = mini((int)y + i / 2, paint->rows - 1);
        const uint8_t *pixel = paint->pixels + 4 * (size_t)(row * paint->columns + column);
        float share = (i % 2 ? across : 1 - across) * (i / 2 ? up : 1 - up) * (float)pixel[3] / 255;
        sum = v3_mad(sum, v3(pixel[0], pixel[1], pixel[2]), share / 255);
        *alpha += share;
    }
    return sum;
}

Vec3 ground_paint_over(const GroundPaint *paint, const Terrain *terrain, Vec3 bare, float x,
                       float y) {
    if (!paint->pixels) return bare;
    float u = (x - terrain->origin.x) / (terrain->cell * (float)(terrain->columns - 1));
    float v = (y - terrain->origin.y) / (terrain->cell * (float)(terrain->rows - 1));
    float alpha;
    Vec3 color = ground_paint_sample(paint, u, v, &alpha);
    return v3_mad(color, bare, 1 - alpha);
}
