// What a drag makes of one piece of scenery: a wall, a ring of walls or a wood; and gates in walls.
#pragma once

#include "app/mapmaker/item.h"

// Whether it is solid and set into the ground, so that it is never stood on top of another.
bool building_is_founded(const Item *model);

// Each of these takes a `model` at (0, 0), and adds to `built`.

// Walls are stretched to end at the two places, and other things are spaced out between them. An
// area fills the rectangle that they span.
void building_line(const Item *model, Vec2 from, Vec2 to, Items *built);

// Four lines round a rectangle, facing outward.
void building_ring(const Item *model, Vec2 from, Vec2 to, Items *built);

// Decor is scattered over a rectangle, and things fill it in rows.
void building_fill(const Item *model, Vec2 from, Vec2 to, int seed, Items *built);

// The item that a gate at `at` would stand uselessly against, or -1. Other models have none.
int building_wall_beside(const Item *model, const Item *const *items, int count, Vec2 at);

// If `wall` is a straight run of another kind of wall, adds what is left of it and then `model`,
// let into it near `at`. False, with nothing added, if not.
bool building_let_in(const Item *model, const Item *wall, Vec2 at, Items *built);
