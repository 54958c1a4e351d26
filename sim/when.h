// The conditions that cues wait for.
#pragma once

#include "sim/cue_names.h"

// A circle, or with a `size` a rectangle.
typedef struct RegionDef {
    Vec2 at;
    float radius;
    Vec2 size;
} RegionDef;

// One test, and whom it watches. A text that is not given is "" or NULL.
typedef struct WhenDef {
    const char *team; // a name or a number
    const char *group;
    int unit;
    int alive_below;
    bool dies;
    float health_below; // a share
    RegionDef enters;
    const char *broken, *cue;
    float after; // s before which it is not watched for
    float delay; // s from when it is met until the cue acts
    bool has_unit, has_enters;
} WhenDef;

extern const Schema when_schema;

// Whether its keys go together. If not, the critic hears why.
bool when_check_form(const WhenDef *when, Critic critic);

// The same for whether it suits a battle, apart from its team and its unit.
bool when_check(const WhenDef *when, const BattleDef *def, const CueNames *names, Critic critic);

// Whether a place is in a region.
bool region_holds(const RegionDef *region, Vec3 place);
