// Rays against the ground, cell by cell.
#include "physics/collide/terrain_cell.h"

// Follows the cast over one cell, from `enter` to `leave` along it.
static bool cast_cell(const Cell *cell, RayCast *cast, float enter, float leave, Vec3 side) {
    Vec3 from = v3_sub(cast->from, cell->corner), line = cast->line;
    if (from.z + minf(line.z * enter, line.z * leave) > cell_top(cell) - cell->corner.z)
        return false;
    float diagonal = (from.y - from.x) / (line.x - line.y);
    float stops[3] = {enter, diagonal > enter && diagonal < leave ? diagonal : leave, leave};
    for (int k = 0; k < 2; k++) {
        Vec3 middle = v3_mad(from, line, (stops[k] + stops[k + 1]) / 2);
        Vec3 slope = cell_slope(cell, middle.y > middle.x);
        float start = from.z - v3_dot(from, slope), rate = line.z - v3_dot(line, slope);
        bool sunk = start + rate * stops[k] < -10 * ON_THE_SURFACE;
        if (!sunk && (rate >= 0 || start + rate * stops[k + 1] > 0)) continue;
        float along = sunk ? stops[k] : maxf(-start / rate, stops[k]);
        if (along >= cast->along) return false;
        cast->along = along;
        cast->normal = sunk && along > 0 ? side : slope_normal(slope);
        return true;
    }
    return false;
}

static float grid_line(const Terrain *terrain, int axis, int line) {
    return terrain->origin.raw[axis] + (float)line * terrain->cell;
}

// When the cast crosses a grid line of one axis.
static float crossing(const Terrain *terrain, const RayCast *cast, int axis, int line) {
    float place = grid_line(terrain, axis, line);
    return cast->line.raw[axis] == 0 ? INFINITY
                                     : (place - cast->from.raw[axis]) / cast->line.raw[axis];
}

bool terrain_cast(const Terrain *terrain, RayCast *cast) {
    Cell cell;
    if (!terrain->heights) return false;
    if (cast->line.x == 0 && cast->line.y == 0)
        return cell_under(terrain, cast->from.x, cast->from.y, &cell) &&
               cast_cell(&cell, cast, 0, minf(cast->along, 1), V3_UP);
    int at[2], corners[2] = {terrain->columns, terrain->rows};
    for (int k = 0; k < 2; k++)
        at[k] = span_of(terrain, k, cast->from.raw[k], cast->from.raw[k]).first;
    // A line that runs along the far edge belongs to the cells inside it.
    for (int k = 0; k < 2; k++)
        if (cast->line.raw[k] == 0 && cast->from.raw[k] == grid_line(terrain, k, corners[k] - 1))
            at[k] = corners[k] - 2;
    Vec3 side = V3_UP;
    for (float enter = 0, end = minf(cast->along, 1);;) {
        float exits[2];
        for (int k = 0; k < 2; k++) {
            int line = at[k] + (cast->line.raw[k] > 0);
            if (cast->line.raw[k] != 0 && (line < 0 || line >= corners[k])) return false;
            exits[k] = crossing(terrain, cast, k, line);
        }
        int axis = exits[1]<exits[0], stride = cast->line.raw[axis]> 0 ? 1 : -1;
        float leave = clampf(exits[axis], enter, end);
        if (cell_at(terrain, at[0], at[1], &cell) && cast_cell(&cell, cast, enter, leave, side))
            return true;
        if (leave >= end) return false;
        at[axis] += stride;
        side = v3_scale(axis ? V3_Y : V3_X, (float)-stride);
        enter = leave;
    }
}
