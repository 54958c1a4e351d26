// Where the living units are, as the tick began, for finding neighbours without a search of all.
#pragma once

#include "units/unit.h"

typedef struct Census Census;

Census *census_create(void);
void census_destroy(Census *census);

// Counts the units where they are now. A mount whose rider is gone is left out.
void census_take(Census *census, const Unit *units, int count);

// How many units had this one as their target.
int census_attackers(const Census *census, int unit);

// Whether a unit was one that keeps rank: see melee_brawls.
bool census_brawls(const Census *census, int unit);

// The enemy at which such a unit was taking its turn, or NO_OWNER.
int census_pressed(const Census *census, int unit);

// Lists up to `most` living units of the teams in the bit mask whose centres are within `radius`
// of `center` on the level, and returns how many.
int census_near(const Census *census, Vec3 center, float radius, unsigned teams, int *units,
                int most);

// The nearest living unit of the teams in the bit mask, or NO_OWNER.
int census_nearest(const Census *census, Vec3 center, unsigned teams);

// The same, of those within `radius` that `accept` is true for.
typedef bool CensusFilter(const void *context, int unit);
int census_nearest_that(const Census *census, Vec3 center, float radius, unsigned teams,
                        CensusFilter *accept, const void *context);
