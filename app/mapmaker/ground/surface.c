#include "app/mapmaker/ground/surface.h"

static const double ON_THE_LINE = 1e-4; // of a cell

static double snapped(double place) {
    double whole = floor(place + 0.5);
    return fabs(place - whole) < ON_THE_LINE ? whole : place;
}

static float height_in_cell(const TileGrid *grid, int left, int low, float across, float up) {
    if (left < 0 || low < 0 || left > grid->columns - 2 || low > grid->rows - 2) return NAN;
    float first = tiles_sample(grid, left, low).height;
    float x = tiles_sample(grid, left + 1, low).height - first;
    float y = tiles_sample(grid, left, low + 1).height - first;
    float both = tiles_sample(grid, left + 1, low + 1).height - first;
    if (isnan(x + y + both)) return NAN;
    return first + (up > across ? across * (both - y) + up * y : across * x + up * (both - x));
}

float surface_height(const TileGrid *heights, double x, double y) {
    x = snapped(x);
    y = snapped(y);
    if (!(x >= 0 && y >= 0 && x <= heights->columns - 1 && y <= heights->rows - 1)) return NAN;
    int left = (int)x, low = (int)y;
    float across = (float)(x - left), up = (float)(y - low);
    if (across == 0 && up == 0) return tiles_sample(heights, left, low).height;
    float height = height_in_cell(heights, left, low, across, up);
    // A place on a line belongs to either side that has ground.
    if (isnan(height) && across == 0) return height_in_cell(heights, left - 1, low, 1, up);
    if (isnan(height) && up == 0) return height_in_cell(heights, left, low - 1, across, 1);
    return height;
}

Vec3 surface_tint(GridSample pixel) {
    return v3_scale(v3(pixel.rgba[0], pixel.rgba[1], pixel.rgba[2]),
                    (float)pixel.rgba[3] / (UINT8_MAX * UINT8_MAX));
}

static uint8_t byte_of(float share) {
    return (uint8_t)lrintf(clampf(share, 0, 1) * UINT8_MAX);
}

GridSample surface_pixel(Vec3 tint, float alpha) {
    if (!byte_of(alpha)) return (GridSample){0};
    return (GridSample){.rgba = {byte_of(tint.x / alpha), byte_of(tint.y / alpha),
                                 byte_of(tint.z / alpha), byte_of(alpha)}};
}

GridSample surface_paint(const TileGrid *paint, double x, double y) {
    x = fmin(fmax(snapped(x), 0), paint->columns - 1);
    y = fmin(fmax(snapped(y), 0), paint->rows - 1);
    float across = (float)(x - floor(x)), up = (float)(y - floor(y)), alpha = 0;
    if (across == 0 && up == 0) return tiles_sample(paint, (int)x, (int)y);
    Vec3 tint = V3_ZERO;
    for (int i = 0; i < 4; i++) {
        GridSample pixel = tiles_sample(paint, mini((int)x + i % 2, paint->columns - 1),
                                        mini((int)y + i / 2, paint->rows - 1));
        float share = (i % 2 ? across : 1 - across) * (i / 2 ? up : 1 - up);
        tint = v3_mad(tint, surface_tint(pixel), share);
        alpha += share * (float)pixel.rgba[3] / UINT8_MAX;
    }
    return surface_pixel(tint, alpha);
}
