#include "sim/census.h"

#include <string.h>

static bool is_of_kind(const KindResult *kind, const Unit *unit) {
    const UnitDef *own = unit->def, *def = kind->def;
    return kind->team == unit->team && kind->is_mount == unit->is_mount &&
           (own == def || (own->cost == def->cost && !strcmp(own->info.id, def->info.id) &&
                           !strcmp(own->name, def->name)));
}

static int find_kind(Census *census, const Unit *unit) {
    for (int i = census->kinds.count - 1; i >= 0; i--)
        if (is_of_kind(&census->kinds.items[i], unit)) return i;
    array_push(&census->kinds,
               (KindResult){.team = unit->team, .def = unit->def, .is_mount = unit->is_mount});
    return census->kinds.count - 1;
}

void census_enrol(Census *census, const Battlefield *field, Arrival arrival) {
    while (!census->closed && census->careers.count < field->units.count) {
        const Unit *unit = &field->units.items[census->careers.count];
        int kind = find_kind(census, unit);
        census->kinds.items[kind].arrivals[arrival]++;
        array_push(&census->careers, (Career){kind, kind, unit->def});
    }
}

static bool is_unit(const Census *census, int id) {
    return id >= 0 && id < census->careers.count;
}

// The index of the kind that a unit is now.
static int kind_now(Census *census, const Battlefield *field, int id) {
    const Career *career = &census->careers.items[id];
    const Unit *unit = &field->units.items[id];
    bool same = career->def == unit->def && census->kinds.items[career->latest].team == unit->team;
    return same ? career->latest : find_kind(census, unit);
}

static void enter_harm(Census *census, const Battlefield *field, const Event *event, int victim) {
    int attacker = is_unit(census, event->other) ? kind_now(census, field, event->other) : -1;
    KindResult *kinds = census->kinds.items;
    // One that was struck down and won over in the same tick took the blow as an enemy.
    if (attacker >= 0 && event->other != event->unit && kinds[attacker].team == kinds[victim].team)
        victim = census->careers.items[event->unit].latest;
    bool died = event->type == EVENT_DEATH;
    double damage = died ? 0 : event->figures.damage;
    kinds[victim].deaths += died;
    kinds[victim].damage_taken += damage;
    if (attacker < 0 || kinds[attacker].team == kinds[victim].team) return;
    kinds[attacker].kills += died;
    kinds[attacker].hits += !died;
    kinds[attacker].damage_dealt += damage;
}

static void enter_event(Census *census, const Battlefield *field, const Event *event) {
    if (!is_unit(census, event->unit)) return;
    int index = kind_now(census, field, event->unit);
    KindResult *kind = &census->kinds.items[index];
    kind->swings += event->type == EVENT_SWING;
    kind->shots += event->type == EVENT_SHOT;
    kind->blocks += event->type == EVENT_BLOCK || event->type == EVENT_DEFLECT;
    kind->effects += event->type == EVENT_ABILITY;
    if (event->type == EVENT_HIT || event->type == EVENT_DEATH)
        enter_harm(census, field, event, index);
}

static void follow(Census *census, const Battlefield *field, int id) {
    if (!is_unit(census, id)) return;
    census->careers.items[id].latest = kind_now(census, field, id);
    census->careers.items[id].def = field->units.items[id].def;
}

static void close_census(Census *census, const Battlefield *field) {
    for (int id = 0; id < census->careers.count; id++) {
        follow(census, field, id);
        Career career = census->careers.items[id];
        KindResult *kinds = census->kinds.items;
        kinds[career.first].left += career.first != career.latest;
        kinds[career.latest].joined += career.first != career.latest;
        kinds[career.latest].alive += field->units.items[id].alive;
        kinds[career.latest].raised += field->units.items[id].risings;
    }
    census->closed = true;
}

void census_update(Census *census, const Battlefield *field) {
    if (census->closed) return;
    census_enrol(census, field, ARRIVAL_SUMMONED);
    const Events *events = &field->events;
    for (int i = 0; i < events->count; i++)
        enter_event(census, field, &events->items[i]);
    for (int i = 0; i < events->count; i++) {
        follow(census, field, events->items[i].unit);
        follow(census, field, events->items[i].other);
    }
    if (field->over) close_census(census, field);
}
