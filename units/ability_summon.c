// Where summoned units appear: near the unit that they are called to, on its floor and on its side
// of every wall.
#include "physics/query.h"
#include "units/ability_effects.h"
#include "units/room.h"
#include "weapons/cover.h"

#define GAP 0.6f              // m between a unit and the first ring of places round it
#define RING_GAP 0.2f         // m between those who stand in one ring and in the next
#define GOLDEN_ANGLE 2.39996f // keeps any number of places round a circle apart
#define SLOPE 0.5f            // m that a floor may rise or fall for each metre out
#define MOST_RISE 1.5f        // m, which is under any ceiling that can be stood under
#define MOST_DROP 30.0f       // m from a flier or a perch down to a floor
#define KERB 0.2f             // m: anything higher is a wall, and not a step

enum { RINGS = 6, BEARINGS = 13 };
enum { MOST_AVOIDED = 256 }; // of the latest summons of the same tick

// What is wrong with a place that would do, as bits. The higher is the worse.
enum {
    FLAW_OTHER_THING = 1 << 0, // level with the floor, but not the same
    FLAW_CROWDED = 1 << 1,
    FLAW_BELOW = 1 << 2,
    FLAW_BRINK = 1 << 3,
    UNFIT = 1 << 4,
};

typedef struct Calling {
    const Battlefield *field;
    Summons what;
    float radius; // m, of what appears
    Touch home;   // the floor under the unit that it is called to
} Calling;

static bool find_floor(const Battlefield *field, Vec3 from, float depth, Touch *floor) {
    return physics_ray(field->physics, from, v3_mad(from, V3_UP, -depth),
                       (Filter){LAYERS_GROUND, NO_OWNER}, floor) &&
           floor->along > 0 && !map_peril(field->map, floor->point);
}

static bool is_slope(const Battlefield *field, Tag tag) {
    return tag.layer == LAYER_TERRAIN || world_thing(field->world, tag.part)->kind == THING_RAMP;
}

static bool is_on_brink(const Calling *calling, Vec3 place) {
    float reach = calling->radius, rise = KERB + SLOPE * reach;
    for (int quarter = 0; quarter < 4; quarter++) {
        Vec3 rim = v3_mad(place, v3_from_yaw((float)quarter * PI / 2), reach);
        Touch floor;
        if (!find_floor(calling->field, v3_mad(rim, V3_UP, rise), 2 * rise, &floor)) return true;
    }
    return false;
}

static bool is_crowded(const Calling *calling, Vec3 place) {
    const Battlefield *field = calling->field;
    for (int i = maxi(field->summons.count - MOST_AVOIDED, 0); i < field->summons.count; i++) {
        const Summons *other = &field->summons.items[i];
        if (v3_distance(other->position, place) < calling->radius + unit_def_radius(other->def))
            return true;
    }
    // From above what lies on the floor, which is stepped on.
    Vec3 low = v3_mad(place, V3_UP, 2 * KERB + calling->radius);
    Touch touch;
    return physics_overlap(field->physics, low, v3_mad(low, V3_UP, calling->radius),
                           calling->radius, (Filter){LAYER_PART, NO_OWNER}, &touch, 1) > 0;
}

// Finds the floor at `offset` from home, and returns its flaws.
static int judge_place(const Calling *calling, Vec3 offset, Vec3 *place) {
    const Battlefield *field = calling->field;
    const Touch *home = &calling->home;
    float leeway = minf(SLOPE * v3_length(offset), MOST_RISE);
    Touch floor;
    if (!find_floor(field, v3_mad(v3_add(home->point, offset), V3_UP, leeway), MOST_DROP, &floor) ||
        floor.tag.layer == LAYER_PROP)
        return UNFIT;
    *place = floor.point;
    float rise = place->z - home->point.z;
    bool same = floor.tag.layer == home->tag.layer && floor.tag.part == home->tag.part;
    if (rise > KERB && !is_slope(field, floor.tag)) return UNFIT;
    bool below = rise < (same ? -leeway : -KERB);
    // The way to a lower floor is out over the edge, and then down.
    Vec3 over = v3_mad(*place, V3_UP, below ? KERB - rise : KERB);
    if (cover_between(field->physics, v3_mad(home->point, V3_UP, KERB), over) ||
        !room_is_clear(field->physics, calling->what.def, *place, calling->what.facing))
        return UNFIT;
    return (same ? 0 : FLAW_OTHER_THING) | (is_crowded(calling, *place) ? FLAW_CROWDED : 0) |
           (below ? FLAW_BELOW : 0) | (is_on_brink(calling, *place) ? FLAW_BRINK : 0);
}

// Takes the nearest of the best places, from `distance` outward. False if none will do.
static bool find_place(Calling *calling, float bearing, float distance) {
    bool planar = calling->field->map->planar;
    int least = UNFIT;
    for (int i = 0; i < RINGS * BEARINGS && least > 0; i++) {
        int ring = i / BEARINGS;
        float out = distance + (float)ring * (2 * calling->radius + RING_GAP);
        Vec3 offset = v3_scale(v3_from_yaw(bearing + GOLDEN_ANGLE * (float)i), out), place;
        if (planar) offset = v3(copysignf(out, offset.x), -calling->home.point.y, 0);
        int flaws = judge_place(calling, offset, &place);
        if (flaws >= least) continue;
        least = flaws;
        calling->what.position = place;
    }
    if (least < UNFIT) return true;
    // In a cell there is only the caller's own spot, and they push each other apart.
    return judge_place(calling, v3_scale(v3_from_yaw(bearing), KERB), &calling->what.position) <
           UNFIT;
}

bool summon_useful(const AbilityUse *use) {
    return use_state(use)->made[use->step] < use->effect->limit &&
           use->field->units.items[use->master->founder].brood < MOST_BROOD;
}

// Returns how far out the first ring of places is.
static float find_home(Calling *calling, const AbilityUse *use) {
    const Battlefield *field = calling->field;
    const Unit *beside = use->at_spot ? NULL : unit_mover(field, use->target);
    Vec3 above =
        beside ? unit_torso(field, beside)->pose.position : v3_mad(use->cause.point, V3_UP, KERB);
    if (!find_floor(field, above, MOST_DROP, &calling->home))
        calling->home = (Touch){.point = beside ? beside->body.center : above};
    return beside ? unit_def_radius(beside->def) + calling->radius + GAP : KERB;
}

float summon_apply(const AbilityUse *use) {
    Battlefield *field = use->field;
    const Unit *user = use->user, *master = use->master;
    const UnitDef *def = use->effect->twin ? master->def : use->effect->unit.def;
    if (!use->at_spot && use->target->removed) return 0;
    Calling calling = {.field = field,
                       .what = {.def = def,
                                .team = master->team,
                                .founder = master->founder,
                                .facing = user->body.facing},
                       .radius = unit_def_radius(def)};
    if (field->map->planar) calling.what.facing = maths_cos(user->body.facing) < 0 ? PI : 0;
    float distance = find_home(&calling, use);
    int *summoned = &use_state(use)->made[use->step];
    for (int i = 0; i < use->effect->count && summon_useful(use); i++) {
        if (unit_def_head_count(def) > field->room) {
            field->curbed[CURB_SUMMONS]++;
            break;
        }
        if (!find_place(&calling, user->body.facing + GOLDEN_ANGLE * (float)*summoned, distance))
            break;
        array_push(&field->summons, calling.what);
        field->room -= unit_def_head_count(def);
        ++*summoned;
        field->units.items[master->founder].brood++;
    }
    return 0;
}
