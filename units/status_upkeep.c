// What statuses do beyond their bearer's modifiers: harm, healing, ropes, and ending a change.
#include "units/ability_effects.h"

enum { DOSE_TICKS = 30 };

static void dose(Battlefield *field, Unit *unit) {
    for (int i = 0; i < unit->statuses.count && unit->alive; i++) {
        Status status = unit->statuses.items[i];
        float seconds = (float)status.stacks * DOSE_TICKS * TICK_SECONDS;
        if (status.def->healing > 0 && effect_can_heal(unit, field->rules))
            effect_mend(unit, field->rules, status.def->healing * seconds);
        if (status.damage > 0)
            harm_directly(field, unit, SOURCE_BURN, status.source,
                          status.kind == STATUS_BURNING ? "fire" : status.def->tags.items[0],
                          status.damage * seconds);
    }
}

void status_upkeep(Battlefield *field, Unit *unit) {
    for (int i = 0; i < unit->statuses.count; i++) {
        Status *status = &unit->statuses.items[i];
        if (status->def->bound && status->source != NO_OWNER &&
            !field->units.items[status->source].alive)
            status->seconds = 0;
    }
    change_settle(field, unit, status_run_down(&unit->statuses, true));
    if (status_has(&unit->statuses, STATUS_TETHERED)) rope_update(field, unit);
    if (!unit->alive) return;
    if (unit_due(field, unit, DOSE_TICKS)) dose(field, unit);
    // The weapon takes the tick itself off its rest.
    for (Weapon *weapon = unit->weapons; weapon < unit->weapons + 2; weapon++)
        if (unit->modifiers.frenzy != 1 && weapon->def && weapon->rest > 0)
            weapon->rest = maxf(weapon->rest - (unit->modifiers.frenzy - 1) * TICK_SECONDS, 0);
}
