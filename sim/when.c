#include "sim/when.h"

#include "sim/battle_def.h"

static const Field region_fields[] = {
    {FIELD(RegionDef, at, VEC2), .required = true, RANGE_OF_PLACE, .help = "Its centre"},
    {FIELD(RegionDef, radius, FLOAT), .fallback = "3", .min = 0.1, .max = 2000, .unit = "m",
     .help = "Of a circle"},
    {FIELD(RegionDef, size, VEC2), .max = 2000, .unit = "m",
     .help = "Makes it a rectangle: along x and y"},
};

static void finish_region(void *def, Review *review) {
    const RegionDef *region = def;
    if (review_given(review, &region->size) && glms_vec2_min(region->size) == 0)
        review_error(review, &region->size, "has a side of 0, so nobody can be in it");
    REVIEW_UNUSED(review, {region->size.x > 0, "radius", "with a size"});
}

static const Schema region_schema = {SCHEMA(RegionDef, region_fields), .name = "region",
                                     .finish = finish_region,
                                     .help = "A part of the map, at any height."};

static const Field when_fields[] = {
    {FIELD(WhenDef, team, TEXT), .help = "Watches a team: its name, or its number from 0"},
    {FIELD(WhenDef, group, NAME),
     .help = "Watches the blocks with this `group`, once one has arrived"},
    {FIELD(WhenDef, unit, INT), .given_at = offsetof(WhenDef, has_unit),
     .max = BATTLE_MAX_UNITS - 1, .help = "Watches the unit with this number, once it has arrived"},
    {FIELD(WhenDef, alive_below, INT), .max = BATTLE_MAX_UNITS + 1,
     .help = "Met once fewer of them than this are alive; mounts do not count"},
    {FIELD(WhenDef, dies, BOOL), .help = "Met once all of them are dead"},
    {FIELD(WhenDef, health_below, FLOAT), .max = 1,
     .help = "Met once they have less than this share of their health left between them"},
    {FIELD(WhenDef, enters, BLOCK), .given_at = offsetof(WhenDef, has_enters),
     .schema = &region_schema,
     .help = "Met once one of them is alive in this region; by default anybody but a neutral"},
    {FIELD(WhenDef, broken, NAME), .help = "Met once a thing with this name is broken or lost"},
    {FIELD(WhenDef, cue, NAME), .help = "Met once a cue with this name has acted"},
    {FIELD(WhenDef, after, FLOAT), RANGE_OF_TIME, .help = "It is not met before this time"},
    {FIELD(WhenDef, delay, FLOAT), RANGE_OF_TIME, .help = "How long the cue waits once it is met"},
};

static void finish_when(void *def, Review *review) {
    const WhenDef *when = def;
    if (when->alive_below == 0 && review_given(review, &when->alive_below))
        review_error(review, &when->alive_below, "0 is outside 1..%d", BATTLE_MAX_UNITS + 1);
    else if (when->health_below == 0 && review_given(review, &when->health_below))
        review_error(review, &when->health_below, "nobody's is below 0; write `dies: true`");
    else
        when_check_form(when, (Critic){.review = review});
}

const Schema when_schema = {
    SCHEMA(WhenDef, when_fields), .name = "condition", .finish = finish_when,
    .help = "What a cue waits for: one test, and whom it watches. It is met once."};

bool when_check_form(const WhenDef *when, Critic critic) {
    bool of_units = when->alive_below || when->dies || when->health_below > 0;
    int tests = (when->alive_below > 0) + when->dies + (when->health_below > 0) + when->has_enters +
                name_given(when->broken) + name_given(when->cue);
    int subjects = name_given(when->team) + name_given(when->group) + when->has_unit;
    // A block and its first key share an address, so a fault of the whole is put at no key.
    if (tests == 0)
        return critic_refuse(critic, &when->alive_below, "alive_below",
                             "is missing; a condition needs it, or one of dies, health_below, "
                             "enters, broken and cue");
    if (tests > 1)
        return critic_refuse(
            critic, NULL, "when",
            "a condition has only one of alive_below, dies, health_below, enters, broken and cue");
    if (subjects > 1)
        return critic_refuse(critic, NULL, "when",
                             "a condition watches only one of team, group and unit");
    if (of_units && !subjects)
        return critic_refuse(critic, NULL, "when",
                             "this condition needs a team, a group or a unit to watch");
    return of_units || when->has_enters || !subjects ||
           critic_refuse(critic, NULL, "when", "a condition with %s watches no team, group or unit",
                         name_given(when->cue) ? "cue" : "broken");
}

bool when_check(const WhenDef *when, const BattleDef *def, const CueNames *names, Critic critic) {
    return name_check(names, NAMED_GROUP, &when->group, "group", critic) &&
           name_check(names, NAMED_CUE, &when->cue, "cue", critic) &&
           name_check_thing(names, &when->broken, "broken", NEED_MORTAL, critic) &&
           (!when->has_enters ||
            placement_check_place(def->map.def, &when->enters.at, "at", critic));
}

bool region_holds(const RegionDef *region, Vec3 place) {
    Vec2 offset = {{place.x - region->at.x, place.y - region->at.y}};
    if (region->size.x == 0) return glms_vec2_norm(offset) <= region->radius;
    return fabsf(offset.x) <= region->size.x / 2 && fabsf(offset.y) <= region->size.y / 2;
}
