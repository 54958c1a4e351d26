// Where the living units are, as the tick began, for finding neighbours without a search of all.
#pragma once

#include "units/unit.h"

typedef struct UnitGrid UnitGrid;

UnitGrid *unit_grid_create(void);
void unit_grid_destroy(UnitGrid *grid);

// Counts the units where they are now. A mount whose rider is gone is left out, and so is
// anybody who is deep in a pile.
void unit_grid_fill(UnitGrid *grid, const Unit *units, int count, const Physics *physics,
                    Pool *pool);

// The target that a unit had, or NO_OWNER.
int unit_grid_target(const UnitGrid *grid, int unit);

// How many units had this one as their target.
int unit_grid_attackers(const UnitGrid *grid, int unit);

// Whether a unit was one that keeps rank: see melee_brawls.
bool unit_grid_brawls(const UnitGrid *grid, int unit);

// The enemy at which such a unit was taking its turn, or NO_OWNER.
int unit_grid_pressed(const UnitGrid *grid, int unit);

// Lists up to `most` living units of the teams in the bit mask whose centres are within `radius`
// of `center` on the level, and returns how many.
int unit_grid_near(const UnitGrid *grid, Vec3 center, float radius, unsigned teams, int *units,
                   int most);

// The nearest living unit of the teams in the bit mask, or NO_OWNER.
int unit_grid_nearest(const UnitGrid *grid, Vec3 center, unsigned teams);

// The same, of those within `radius` that `accept` is true for.
typedef bool UnitFilter(const void *context, int unit);
int unit_grid_nearest_that(const UnitGrid *grid, Vec3 center, float radius, unsigned teams,
                           UnitFilter *accept, const void *context);
