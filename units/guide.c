#include "units/guide.h"

#include "units/breach.h"
#include "weapons/cover.h"

enum {
    TURN_TICKS = 4, // between the aimings of one size's fields and the next's
    AIM_TICKS = 32, // for which a field is fresh
};

static const float STEP_PER_LEG = 0.416f;   // of its length: 0.36 m for a man
static const float STEP_PER_WHEEL = 0.35f;  // of its radius
static const float SEATED_HEIGHT = 0.52f;   // of a rider's, above the saddle
static const float SHIELD_OVERHANG = 0.55f; // of its width, from its bearer's middle
static const float OVERHEAD_M = 1.5f;       // a flier this high is no use to walk to

typedef struct Guide {
    Flow *flow;       // NULL until it is first wanted
    ARRAY(int) units; // by goal
} Guide;

struct Guides {
    Guide guides[WORLD_MAX_SIZES][MAX_TEAMS][ERRAND_COUNT];
    int due[WORLD_MAX_SIZES]; // the tick from which a size's fields are stale
    ARRAY(Vec3) places;
};

STATE_TYPE(guide_state, Guide, STATE_OWNED(Guide, flow, &flow_state),
           STATE_LIST(Guide, units, NULL));

STATE_TYPE(guides_state, Guides, STATE_STRUCT(Guides, guides, &guide_state),
           STATE_VALUES(Guides, due),
           STATE_LIST(Guides, places, NULL, .role = STATE_ROLE_UNCOPIED));

Guides *guides_create(void) {
    return NEW(Guides, 1);
}

static Stature own_stature(const UnitDef *def) {
    const SkeletonDef *skeleton = def->skeleton.def;
    float half_width = 0, step = INFINITY;
    for (int i = 0; i < skeleton->parts.count; i++) {
        const PartDef *part = &skeleton->parts.items[i];
        if (part->role == ROLE_WHEEL) step = minf(step, STEP_PER_WHEEL * part->radius);
        if (part->role != ROLE_WING)
            half_width = maxf(half_width, fabsf(part->center.y) + fabsf(part->shape.half.y) +
                                              part->shape.radius);
    }
    const WeaponDef *shield = def->offhand.def;
    if (shield && shield->kind == WEAPON_SHIELD)
        half_width = maxf(half_width, SHIELD_OVERHANG * shield->width);
    for (int i = 0; i < skeleton->legs.count; i++)
        step = minf(step,
                    STEP_PER_LEG * (skeleton->legs.items[i].upper + skeleton->legs.items[i].lower));
    return (Stature){.half_width = half_width * def->scale,
                     .height = skeleton->height * def->scale,
                     .step = isinf(step) ? 0 : step * def->scale,
                     .wheeled = skeleton->legs.count == 0};
}

static void seat_rider(Stature *stature, const UnitDef *carrier, int index, const UnitDef *rider) {
    const SeatDef *seat = &carrier->skeleton.def->seats.items[index];
    Stature own = own_stature(rider);
    float height = own.height * (seat->standing ? 1 : SEATED_HEIGHT);
    float half_width = maxf(own.half_width, seat->standing ? 0 : seat->width * carrier->scale / 2);
    stature->height = maxf(stature->height, seat->at.z * carrier->scale + height);
    stature->half_width =
        maxf(stature->half_width, fabsf(seat->at.y) * carrier->scale + half_width);
}

Stature guide_stature(const UnitDef *def) {
    Stature stature = own_stature(def->mount.def ? def->mount.def : def);
    if (def->mount.def) seat_rider(&stature, def->mount.def, 0, def);
    for (int i = 0; !def->mount.def && i < def->crew.count; i++)
        seat_rider(&stature, def, i, def->crew.items[i].def);
    return stature;
}

// A rider needs ways of its own only once it is on foot.
static void measure(Battlefield *field, Unit *unit) {
    if (unit->mind.measured || unit->carrier != NO_OWNER) return;
    Stature stature = own_stature(unit->def);
    if (unit->rider != NO_OWNER)
        stature = guide_stature(field->units.items[unit->rider].def);
    else if (unit->crew_left > 0)
        stature = guide_stature(unit->def);
    unit->mind.size = world_admit(field->world, stature);
    unit->mind.measured = true;
}

static void list_enemies(Guide *guide, const Battlefield *field, int team, float highest) {
    for (int id = 0; id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        if (unit->alive && unit_enemies(unit) >> team & 1 && !unit->is_mount &&
            unit_mover(field, unit)->body.altitude < highest)
            array_push(&guide->units, id);
    }
}

static void list_patients(Guide *guide, const Battlefield *field, int team) {
    for (int id = 0; id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        if (unit->alive && unit->team == team && unit->mind.patient != NO_OWNER)
            array_push(&guide->units, unit->mind.patient);
    }
}

static void aim(Guides *guides, const Battlefield *field, int size, int team, Errand errand) {
    Guide *guide = &guides->guides[size][team][errand];
    int ways = errand == ERRAND_BREACH ? world_admit_breach(field->world, size) : size;
    if (!guide->flow) guide->flow = flow_create(field->world, ways);
    guide->units.count = guides->places.count = 0;
    if (errand == ERRAND_HEAL) {
        list_patients(guide, field, team);
    } else {
        list_enemies(guide, field, team, OVERHEAD_M);
        if (!guide->units.count) list_enemies(guide, field, team, INFINITY);
    }
    for (int i = 0; i < guide->units.count; i++)
        array_push(&guides->places,
                   unit_footing(unit_mover(field, &field->units.items[guide->units.items[i]])));
    flow_aim(guide->flow, guides->places.items, guides->places.count);
}

// Bit masks of the teams that have a walker who cannot go straight.
typedef struct Wants {
    unsigned teams[ERRAND_COUNT];
} Wants;

static void list_wants(Battlefield *field, Wants wants[WORLD_MAX_SIZES]) {
    for (int id = 0; id < field->units.count; id++)
        if (field->units.items[id].alive) measure(field, &field->units.items[id]);
    for (int id = 0; id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        if (!unit->alive || unit->mind.order.kind == ORDER_IDLE) continue;
        unsigned *teams = wants[unit_mover(field, unit)->mind.size].teams;
        if (!unit->mind.direct || unit->mind.led) teams[ERRAND_FIGHT] |= 1u << unit->team;
        if (breach_is_wanted(unit, field)) teams[ERRAND_BREACH] |= 1u << unit->team;
        if (unit->mind.patient != NO_OWNER) teams[ERRAND_HEAL] |= 1u << unit->team;
    }
}

// All teams are aimed in one tick, so that none is the first to hear of a move.
static void aim_size(Guides *guides, const Battlefield *field, int size, Wants wants) {
    for (int team = 0; team < MAX_TEAMS; team++)
        for (int errand = 0; errand < ERRAND_COUNT; errand++)
            if (wants.teams[errand] & 1u << team) aim(guides, field, size, team, (Errand)errand);
    guides->due[size] = field->tick + AIM_TICKS;
}

// Whether the ways have changed under a field that is in use.
static bool is_outdated(const Guides *guides, int size, Wants wants) {
    for (int team = 0; team < MAX_TEAMS; team++) {
        const Flow *flow = guides->guides[size][team][ERRAND_FIGHT].flow;
        if (wants.teams[ERRAND_FIGHT] & 1u << team && flow && flow_is_stale(flow)) return true;
    }
    return false;
}

void guides_update(Guides *guides, Battlefield *field) {
    if (field->tick % TURN_TICKS != 0 || world_is_open(field->world)) return;
    Wants wants[WORLD_MAX_SIZES] = {0};
    list_wants(field, wants);
    int stalest = -1;
    for (int turn = 0; turn < WORLD_MAX_SIZES; turn++) {
        int size = field_turn(field, turn, WORLD_MAX_SIZES);
        bool wanted = wants[size].teams[ERRAND_FIGHT] || wants[size].teams[ERRAND_HEAL];
        if (wanted && is_outdated(guides, size, wants[size])) guides->due[size] = 0;
        if (!wanted || guides->due[size] > field->tick) continue;
        if (field->tick == 0)
            aim_size(guides, field, size, wants[size]);
        else if (stalest < 0 || guides->due[size] < guides->due[stalest])
            stalest = size;
    }
    if (stalest >= 0) aim_size(guides, field, stalest, wants[stalest]);
}

Way guide_way(const Battlefield *field, const Unit *unit, Errand errand) {
    const Unit *mover = unit_mover(field, unit);
    const Guide *guide = &field->guides->guides[mover->mind.size][unit->team][errand];
    Way way = guide->flow ? flow_way(guide->flow, unit_footing(mover)) : WAY_NONE;
    way.goal = way.goal < 0 ? NO_OWNER : guide->units.items[way.goal];
    return way;
}

bool guide_can_fly_to(const Battlefield *field, const Unit *mover, Vec3 place) {
    Vec3 from = mover->body.center;
    return unit_flies(mover) && !cover_between(field->physics, from, v3(place.x, place.y, from.z));
}

bool guide_is_direct(const Battlefield *field, const Unit *unit, const Unit *other) {
    const Unit *mover = unit_mover(field, unit);
    return world_is_open(field->world) || guide_can_fly_to(field, mover, other->body.center) ||
           world_walkable_by(field->world, mover->mind.size, unit_footing(mover),
                             unit_footing(unit_mover(field, other)));
}
