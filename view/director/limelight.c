#include "view/director/limelight.h"

static const float COOLING_SECONDS = 2.5f;
static const float NEAR_M = 7; // at which a unit's appeal is halved, or away from it won back
static const float FAME_POWER = 0.3f; // of its cost
static const float PROMISE = 0.3f;    // the heat of a blow that is on its way
enum { FIGHTING_TICKS = 80, FOE_TICKS = 150 };

// What each kind of event earns its `unit`, and its `other`.
static const float heats[EVENT_TYPE_COUNT][2] = {
    [EVENT_SWING] = {1, 0},       [EVENT_SHOT] = {0.35f, 0},   [EVENT_HIT] = {0.6f, 1},
    [EVENT_BLOCK] = {0.6f, 0.3f}, [EVENT_DEFLECT] = {1.5f, 0}, [EVENT_LAUNCH] = {0.5f, 2.5f},
    [EVENT_DEATH] = {0, 1.5f},    [EVENT_ABILITY] = {0.7f, 0},
};

static float heat_at(const Deeds *deeds, int tick) {
    return deeds->heat * expf((float)(deeds->tick - tick) * TICK_SECONDS / COOLING_SECONDS);
}

static void warm(Limelight *limelight, int unit, int foe, float heat, int tick) {
    if (unit < 0 || unit >= limelight->deeds.count || heat == 0) return;
    Deeds *deeds = &limelight->deeds.items[unit];
    *deeds = (Deeds){heat_at(deeds, tick) + heat, tick, foe >= 0 && foe != unit ? foe : deeds->foe};
}

void limelight_observe(Limelight *limelight, const Assets *assets, const Snapshot *snapshot) {
    if (snapshot->tick < limelight->tick) limelight->deeds.count = 0;
    bool seen = snapshot->tick == limelight->tick && limelight->deeds.count;
    limelight->tick = snapshot->tick;
    while (limelight->deeds.count < snapshot->units.count)
        array_push(&limelight->deeds, (Deeds){.foe = NO_OWNER});
    for (int i = 0; !seen && i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        bool both = event->unit >= 0 && event->other >= 0;
        // Burning is no fight, nor is healing a friend; and a shooter far off is not where it
        // hurts.
        if (both ? snapshot->units.items[event->unit].team ==
                       snapshot->units.items[event->other].team
                 : event->type == EVENT_HIT || event->type == EVENT_ABILITY)
            continue;
        bool present = both && v3_distance(limelight_place(assets, snapshot, event->other),
                                           event->point) < 2 * NEAR_M;
        warm(limelight, event->unit, event->other, heats[event->type][0], snapshot->tick);
        if (present)
            warm(limelight, event->other, event->unit, heats[event->type][1], snapshot->tick);
    }
}

static bool is_striking(const SnapshotUnit *unit) {
    return unit->phases[SIDE_RIGHT] == PHASE_WIND_UP || unit->phases[SIDE_RIGHT] == PHASE_STRIKE;
}

bool limelight_is_fighting(const Limelight *limelight, const Snapshot *snapshot, int unit) {
    const Deeds *deeds = &limelight->deeds.items[unit];
    return snapshot->units.items[unit].alive &&
           (is_striking(&snapshot->units.items[unit]) ||
            (deeds->heat > 0 && snapshot->tick - deeds->tick < FIGHTING_TICKS));
}

float limelight_heat(const Limelight *limelight, int unit) {
    return heat_at(&limelight->deeds.items[unit], limelight->tick);
}

Vec3 limelight_place(const Assets *assets, const Snapshot *snapshot, int unit) {
    const SnapshotUnit *seen = &snapshot->units.items[unit];
    return snapshot->poses.items[seen->first_pose + assets->kinds.items[seen->kind].torso].position;
}

static int choose_fighter(const Limelight *limelight, const Assets *assets,
                          const Snapshot *snapshot, Brief brief) {
    int best = NO_OWNER;
    float most = 0;
    for (int unit = 0; unit < snapshot->units.count; unit++) {
        if (unit == brief.passed || !limelight_is_fighting(limelight, snapshot, unit)) continue;
        const SnapshotUnit *seen = &snapshot->units.items[unit];
        float nearness =
            NEAR_M / (NEAR_M + v3_distance(limelight_place(assets, snapshot, unit), brief.place));
        float appeal = (heat_at(&limelight->deeds.items[unit], snapshot->tick) +
                        (is_striking(seen) ? PROMISE : 0)) *
                       powf((float)assets->kinds.items[seen->kind].cost + 1, FAME_POWER) *
                       (brief.near ? nearness * nearness : 1.5f - nearness);
        if (appeal > most) best = unit;
        most = maxf(most, appeal);
    }
    return best;
}

// The nearest of the living to a place that is not on a team, or with -1 on any.
static int nearest_stranger(const Assets *assets, const Snapshot *snapshot, Vec3 place, int team) {
    int best = NO_OWNER;
    float least = INFINITY;
    for (int unit = 0; unit < snapshot->units.count; unit++) {
        const SnapshotUnit *seen = &snapshot->units.items[unit];
        if (!seen->alive || seen->team == team) continue;
        float distance = v3_distance(limelight_place(assets, snapshot, unit), place);
        if (distance < least) best = unit;
        least = minf(least, distance);
    }
    return best;
}

// Going to the nearest enemy and back again ends on a pair that will soon meet.
static int choose_vanguard(const Assets *assets, const Snapshot *snapshot, Brief brief) {
    int unit = nearest_stranger(assets, snapshot, brief.place, -1);
    for (int hop = 0; unit != NO_OWNER && hop < (brief.near ? 2 : 3); hop++) {
        int next = nearest_stranger(assets, snapshot, limelight_place(assets, snapshot, unit),
                                    snapshot->units.items[unit].team);
        if (next != NO_OWNER) unit = next;
    }
    return unit;
}

static int choose_victor(const Snapshot *snapshot) {
    int best = NO_OWNER;
    for (int unit = 0; unit < snapshot->units.count; unit++) {
        const SnapshotUnit *seen = &snapshot->units.items[unit];
        if (seen->alive && seen->team == snapshot->result.winner &&
            (best == NO_OWNER || seen->kills > snapshot->units.items[best].kills))
            best = unit;
    }
    return best;
}

int limelight_choose(const Limelight *limelight, const Assets *assets, const Snapshot *snapshot,
                     Brief brief) {
    int unit = snapshot->result.reason != REASON_NONE ? choose_victor(snapshot) : NO_OWNER;
    if (unit == NO_OWNER) unit = choose_fighter(limelight, assets, snapshot, brief);
    return unit != NO_OWNER ? unit : choose_vanguard(assets, snapshot, brief);
}

int limelight_foe(const Limelight *limelight, const Assets *assets, const Snapshot *snapshot,
                  int unit) {
    const Deeds *deeds = &limelight->deeds.items[unit];
    if (deeds->foe != NO_OWNER && snapshot->tick - deeds->tick < FOE_TICKS &&
        snapshot->units.items[deeds->foe].alive)
        return deeds->foe;
    return nearest_stranger(assets, snapshot, limelight_place(assets, snapshot, unit),
                            snapshot->units.items[unit].team);
}

void limelight_free(Limelight *limelight) {
    array_free(&limelight->deeds);
}
