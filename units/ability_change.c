// Effects that change what a unit is: its side, its form, and whether it is dead.
#include "units/ability_effects.h"
#include "units/room.h"

#define RETRY_SECONDS 0.25f // for one who has no room to take its own form again

enum { MOST_RISINGS = 3 }; // of one corpse, or two who raise their dead would never be done

static void join(Battlefield *field, Unit *unit, int team) {
    if (unit->team == team) return;
    unit_change_team(field, unit, team);
    field->powers.sides_changed = true;
}

bool convert_useful(const AbilityUse *use) {
    return use->target->alive && use->target->team != use->master->team;
}

static void convert_one(AbilityUse use, Unit *unit) {
    int team = use.master->team;
    join(use.field, unit, team);
    use.target = unit;
    if (isnan(use.effect->duration)) unit->home = team;
    if (unit->home == team)
        status_end(&unit->statuses, STATUS_CONVERTED);
    else
        effect_give_status(&use);
}

// A rider and its mount, or an engine and its crew, go over as one.
float convert_apply(const AbilityUse *use) {
    if (!convert_useful(use)) return 0;
    Battlefield *field = use->field;
    Unit *carrier = &field->units.items[unit_mover(field, use->target)->id];
    convert_one(*use, carrier);
    for (int id = carrier->first_carried, left = carrier->crew_left; left > 0; id++)
        if (field->units.items[id].carrier == carrier->id) {
            convert_one(*use, &field->units.items[id]);
            left--;
        }
    return 0;
}

static void go_home(Battlefield *field, Unit *unit) {
    Unit *carrier = &field->units.items[unit_mover(field, unit)->id];
    join(field, carrier, carrier->home);
    status_end(&carrier->statuses, STATUS_CONVERTED);
    for (int id = carrier->first_carried, left = carrier->crew_left; left > 0; id++)
        if (field->units.items[id].carrier == carrier->id) {
            join(field, &field->units.items[id], carrier->home);
            status_end(&field->units.items[id].statuses, STATUS_CONVERTED);
            left--;
        }
}

void change_forget_sides(Battlefield *field) {
    Unit *units = field->units.items;
    for (Unit *unit = units; unit < units + field->units.count; unit++) {
        int *enemies[] = {&unit->mind.target, &unit->mind.threat};
        int *friends[] = {&unit->mind.patient, &unit->mind.leader, &unit->abilities.patient};
        for (int i = 0; i < COUNT_OF(enemies); i++)
            if (*enemies[i] != NO_OWNER && units[*enemies[i]].team == unit->team)
                *enemies[i] = NO_OWNER;
        for (int i = 0; i < COUNT_OF(friends); i++)
            if (*friends[i] != NO_OWNER && units[*friends[i]].team != unit->team)
                *friends[i] = NO_OWNER;
    }
}

bool raise_suits(const UnitDef *def) {
    const SkeletonDef *skeleton = def->skeleton.def;
    return !def->needs_crew && skeleton->legs.count > 0 && skeleton->wheel_count == 0;
}

// One that is sought out must have finished falling, or it would seem never to have died.
bool raise_useful(const AbilityUse *use) {
    const Unit *unit = use->target;
    bool sought = use->def->trigger == TRIGGER_READY;
    return !unit->alive && !unit->removed && !(sought && unit->body.dying.going) &&
           !unit->is_mount && raise_suits(unit->def) && unit->risings < MOST_RISINGS &&
           !status_has(&unit->statuses, STATUS_HELD) &&
           use_state(use)->made[use->step] < use->effect->limit;
}

float raise_apply(const AbilityUse *use) {
    if (!raise_useful(use)) return 0;
    Unit *unit = use->target;
    int team = use->master->team;
    use_state(use)->made[use->step]++;
    unit_revive(use->field, unit, use->effect->health);
    join(use->field, unit, team);
    unit->home = team;
    effect_give_status(use);
    return 0;
}

static bool can_become(const Battlefield *field, const Unit *unit, const UnitDef *def) {
    return unit->alive && unit->def != def && unit_def_head_count(def) == 1 && !unit->is_mount &&
           unit->crew_left == 0 && !status_has(&unit->statuses, STATUS_HELD) &&
           grab_current(unit).phase == GRAB_NONE &&
           room_is_clear(field->physics, def, unit_soles(field, unit), unit->body.facing);
}

static const UnitDef *form_of(const AbilityUse *use) {
    return use->effect->twin ? use->master->def : use->effect->unit.def;
}

bool transform_useful(const AbilityUse *use) {
    return can_become(use->field, use->target, form_of(use));
}

float transform_apply(const AbilityUse *use) {
    if (!transform_useful(use)) return 0;
    Unit *unit = use->target;
    unit_reshape(use->field, unit, form_of(use));
    if (isnan(use->effect->duration)) unit->native = unit->def;
    if (unit->native == unit->def)
        status_end(&unit->statuses, STATUS_TRANSFORMED);
    else
        effect_give_status(use);
    return 0;
}

static void change_back(Battlefield *field, Unit *unit) {
    bool free = !status_has(&unit->statuses, STATUS_HELD) && grab_current(unit).phase == GRAB_NONE;
    if (!free ||
        !room_is_clear(field->physics, unit->native, unit_soles(field, unit), unit->body.facing)) {
        status_add(&unit->statuses, STATUS_TRANSFORMED, RETRY_SECONDS, NO_OWNER);
        return;
    }
    unit_reshape(field, unit, unit->native);
    harm_event(field, unit, EVENT_ABILITY, effect_name(EFFECT_TRANSFORM), unit->id);
}

void change_settle(Battlefield *field, Unit *unit, unsigned ended) {
    if (!unit->alive) return;
    if (ended & 1u << STATUS_CONVERTED) go_home(field, unit);
    if (ended & 1u << STATUS_TRANSFORMED && unit->def != unit->native) change_back(field, unit);
    if (ended & 1u << STATUS_RAISED)
        unit_kill(field, unit, "expired", NO_OWNER);
    else if (unit->unarmed && unit->body.stance == STANCE_UP)
        unit_rearm(field, unit);
}
