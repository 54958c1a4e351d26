#include "sim/neutrals.h"

static bool has_neutrals(const BattleDef *def) {
    return def->teams.count && def->teams.items[def->teams.count - 1].neutral != NEUTRAL_NO;
}

Truces truces_start(const BattleDef *def) {
    Truces truces = {0};
    for (int team = 0; team < def->teams.count; team++)
        for (int other = 0; other < def->teams.count; other++)
            if (def->teams.items[team].neutral == NEUTRAL_PEACEFUL ||
                def->teams.items[other].neutral == NEUTRAL_PEACEFUL)
                truces.with[team] |= (uint8_t)(1u << other);
    return truces;
}

void truces_review(Truces *truces, const BattleDef *def, const Battlefield *field) {
    for (int i = 0; has_neutrals(def) && i < field->events.count; i++) {
        const Event *event = &field->events.items[i];
        if (event->type != EVENT_HIT || event->other == NO_OWNER || !(event->figures.damage > 0))
            continue;
        int hurt = field->units.items[event->unit].team, by = field->units.items[event->other].team;
        if (def->teams.items[hurt].neutral != NEUTRAL_PEACEFUL) continue;
        truces->with[hurt] &= (uint8_t) ~(1u << by);
        truces->with[by] &= (uint8_t) ~(1u << hurt);
    }
}

void truces_proclaim(const Truces *truces, const BattleDef *def, Battlefield *field) {
    for (int id = 0; has_neutrals(def) && id < field->units.count; id++)
        field->units.items[id].spared = truces->with[field->units.items[id].team];
}
