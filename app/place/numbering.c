// A battle numbers its placed units, then their mounts and crews, then those who arrive later.
#include "app/place/numbering.h"

#include <string.h>

static int companions_of(const Placed *placed) {
    return unit_def_head_count(placed->unit) - 1;
}

void numbering_remember(Layout *layout) {
    const Placeds *placed = &layout->plan.placed;
    layout->serials = placed->count;
    layout->companions = ARENA_NEW(&layout->arena, int, placed->count + 1);
    layout->companions[0] = placed->count;
    for (int i = 0; i < placed->count; i++)
        layout->companions[i + 1] = layout->companions[i] + companions_of(&placed->items[i]);
}

// The file's number for the first unit to be spawned or summoned.
static int first_latecomer(const Layout *layout) {
    return layout->companions[layout->serials];
}

const int *numbering_now(const Layout *layout, Arena *arena) {
    const Plan *plan = &layout->plan;
    int *numbers = ARENA_NEW(arena, int, BATTLE_MAX_UNITS), next = 0, extra = 0;
    memset(numbers, -1, sizeof(int[BATTLE_MAX_UNITS]));
    for (int i = 0; i < plan->placed.count; i++)
        extra += plan->placed.items[i].unit != NULL;
    for (int team = 0; team < plan->team_count + plan->neutral_count; team++)
        for (int i = 0; i < plan->placed.count; i++) {
            const Placed *placed = &plan->placed.items[i];
            if (!placed->unit || placed->team != team) continue;
            if (placed->serial != NO_SERIAL) {
                const int *old = &layout->companions[placed->serial];
                numbers[placed->serial] = next;
                for (int k = 0; k < mini(old[1] - old[0], companions_of(placed)); k++)
                    numbers[old[0] + k] = extra + k;
            }
            next++;
            extra += companions_of(placed);
        }
    for (int old = first_latecomer(layout); maxi(old, extra) < BATTLE_MAX_UNITS; old++)
        numbers[old] = extra++;
    return numbers;
}

static bool suits(const CueDef *cue, const BattleDef *def, const CueNames *names) {
    Errors ignored = {0};
    bool sound = cue_check(cue, def, names, BATTLE_MAX_UNITS, (Critic){.errors = &ignored});
    errors_free(&ignored);
    return sound;
}

// Gives a cue that grabs a thing the number that the thing has now. False if it is gone.
static bool follow_thing(const Layout *layout, const BattleDef *def, CueDef *cue) {
    if (!cue->has_grab || !cue->grab.has_thing) return true;
    int serial = 1 + cue->grab.thing - layout->map_things;
    if (serial <= 0) return !strcmp(layout->map_id, def->map.def->info.id);
    cue->grab.thing = def->map.def->things.count;
    for (int i = 0; i < layout->plan.placed.count; i++) {
        const Placed *placed = &layout->plan.placed.items[i];
        if (placed->unit) continue;
        if (placed->thing_serial == serial) return true;
        cue->grab.thing++;
    }
    return false;
}

// Marks the cues whose team and places are still there. Returns the number below which a cue may
// name units.
static int find_suited(const Layout *layout, const BattleDef *def, bool *suited) {
    const Plan *plan = &layout->plan;
    int heads = 0;
    bool summons = false, spawn_lost = false;
    for (const Placed *placed = plan->placed.items;
         placed < plan->placed.items + plan->placed.count; placed++) {
        heads += placed->unit ? unit_def_head_count(placed->unit) : 0;
        summons = summons || (placed->unit && placement_summons(placed->unit));
    }
    int at_first = heads;
    CueNames names = {0};
    names_list(&names, def);
    for (int i = 0; i < plan->battle.script.count; i++) {
        CueDef moved = plan->battle.script.items[i], *cue = &moved;
        int more = cue_heads(cue);
        suited[i] = heads + more <= BATTLE_MAX_UNITS && follow_thing(layout, def, cue) &&
                    suits(cue, def, &names);
        spawn_lost |= more && !suited[i];
        if (!more || !suited[i]) continue;
        heads += more;
        summons = summons || placement_summons(cue->spawn.unit.def);
    }
    names_free(&names);
    // With a spawn gone, a later number would fall to some other unit.
    return spawn_lost ? at_first : summons ? BATTLE_MAX_UNITS : heads;
}

typedef ARRAY(CueDef) Cues;

// A cue for a run of units is cut wherever their new numbers no longer follow on.
static void add_runs(Cues *cues, const CueDef *cue, const int *numbers, int limit) {
    int first = cues->count;
    for (int old = cue->unit; old < cue->unit + cue->count; old++) {
        if (numbers[old] < 0 || numbers[old] >= limit) continue;
        CueDef *run = cues->count > first ? &cues->items[cues->count - 1] : NULL;
        if (run && run->unit + run->count == numbers[old]) {
            run->count++;
            continue;
        }
        CueDef piece = *cue;
        piece.unit = numbers[old];
        piece.count = 1;
        array_push(cues, piece);
    }
}

// Drops the cues that name a cue or a group that went with another, and returns how many.
static int drop_orphans(BattleDef *def) {
    int before = def->script.count;
    for (int count = 0; count != def->script.count;) {
        CueNames names = {0};
        names_list(&names, def);
        count = def->script.count;
        def->script.count = 0;
        for (const CueDef *cue = def->script.items; cue < def->script.items + count; cue++) {
            bool depends =
                name_given(cue->group) || name_given(cue->when.group) || name_given(cue->when.cue);
            if (!depends || suits(cue, def, &names)) def->script.items[def->script.count++] = *cue;
        }
        names_free(&names);
    }
    return before - def->script.count;
}

int numbering_list_cues(const Layout *layout, const int *numbers, BattleDef *def, Arena *arena) {
    const Plan *plan = &layout->plan;
    bool *suited = ARENA_NEW(arena, bool, plan->battle.script.count);
    int limit = find_suited(layout, def, suited), lost = 0;
    Cues cues = {0};
    for (int i = 0; i < plan->battle.script.count; i++) {
        CueDef moved = plan->battle.script.items[i], *cue = &moved;
        follow_thing(layout, def, cue);
        if (cue->when.has_unit) cue->when.unit = numbers[cue->when.unit];
        suited[i] &= !cue->when.has_unit || (cue->when.unit >= 0 && cue->when.unit < limit);
        int before = cues.count;
        if (suited[i] && cue->has_unit) add_runs(&cues, cue, numbers, limit);
        if (suited[i] && !cue->has_unit) array_push(&cues, *cue);
        lost += cues.count == before;
    }
    def->script.items = ARENA_NEW(arena, CueDef, cues.count);
    for (def->script.count = 0; def->script.count < cues.count; def->script.count++)
        def->script.items[def->script.count] = cues.items[def->script.count];
    array_free(&cues);
    return lost + drop_orphans(def);
}
