#include "units/status.h"

#define SINK_SPEED 2.5f  // m/s, as a hover runs out
#define MOST_PACE 2.5f   // however many hasten it: legs go no faster
#define MOST_SCALE 100.f // of harm, however many add to it

static void remove_at(Statuses *statuses, int place) {
    statuses->count--;
    for (int i = place; i < statuses->count; i++)
        statuses->items[i] = statuses->items[i + 1];
}

// A grab lets go by itself.
static bool is_cured_by(const Status *status, Tags tags) {
    return status->seconds > 0 && status->kind != STATUS_HELD && tags_meet(status->def->tags, tags);
}

bool status_curable(const Statuses *statuses, Tags tags) {
    for (int i = 0; i < statuses->count; i++)
        if (is_cured_by(&statuses->items[i], tags)) return true;
    return false;
}

void status_cure(Statuses *statuses, Tags tags) {
    for (int i = statuses->count - 1; i >= 0; i--) {
        Status *status = &statuses->items[i];
        if (!is_cured_by(status, tags)) continue;
        // These have something to undo when they run out.
        if (status->kind >= STATUS_CONVERTED && status->kind < STATUS_COUNT)
            status->seconds = 0;
        else
            remove_at(statuses, i);
    }
}

static Status *place_for(Statuses *statuses, const StatusDef *def) {
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].def == def) return &statuses->items[i];
    array_push(statuses, (Status){0});
    int place = statuses->count - 1;
    for (; place > 0 && statuses->items[place - 1].kind > def->kind; place--)
        statuses->items[place] = statuses->items[place - 1];
    statuses->items[place] = (Status){0};
    return &statuses->items[place];
}

Status *status_give(Statuses *statuses, const StatusDef *def, float seconds, int source) {
    status_cure(statuses, def->cures);
    Status *status = place_for(statuses, def);
    if (def->stacking == STACK_LONGEST && status->seconds > seconds) return status;
    if (def->stacking == STACK_EXTEND)
        seconds = maxf(status->seconds,
                       minf(status->seconds + seconds, (float)def->max_stacks * seconds));
    bool adds = def->stacking == STACK_UP && status->seconds > 0;
    *status = (Status){.def = def,
                       .kind = def->kind,
                       .seconds = seconds,
                       .source = source,
                       .stacks = adds ? mini(status->stacks + 1, def->max_stacks) : 1,
                       .pace = def->haste,
                       .guard = def->guard,
                       .damage = def->damage,
                       .height = def->hover};
    return status;
}

void status_end(Statuses *statuses, StatusKind kind) {
    for (int i = statuses->count - 1; i >= 0; i--)
        if (statuses->items[i].kind == kind) remove_at(statuses, i);
}

const Status *status_find(const Statuses *statuses, const StatusDef *def) {
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].def == def && statuses->items[i].seconds > 0)
            return &statuses->items[i];
    return NULL;
}

float status_left(const Statuses *statuses, StatusKind kind) {
    const Status *status = status_find(statuses, &status_kinds[kind]);
    return status ? status->seconds : 0;
}

unsigned status_run_down(Statuses *statuses, bool serial) {
    unsigned ended = 0;
    for (int i = statuses->count - 1; i >= 0; i--) {
        Status *status = &statuses->items[i];
        if (status->def->serial != serial) continue;
        if (status->seconds > 0) {
            status->seconds = maxf(0, status->seconds - TICK_SECONDS);
        } else {
            ended |= 1u << status->kind;
            remove_at(statuses, i);
        }
    }
    return ended;
}

// `value` times a factor, once for each stack.
static float compound(float value, const Status *status, float factor) {
    for (int i = 0; i < status->stacks; i++)
        value = minf(value * factor, MOST_SCALE);
    return value;
}

void status_affect(const Statuses *statuses, Modifiers *modifiers) {
    for (int i = 0; i < statuses->count; i++) {
        const Status *status = &statuses->items[i];
        const StatusDef *def = status->def;
        modifiers->pace = compound(modifiers->pace, status, status->pace);
        modifiers->frenzy = compound(modifiers->frenzy, status, def->frenzy);
        modifiers->helpless |= def->stuns;
        modifiers->frozen |= def->freezes;
        modifiers->rooted |= def->roots;
        modifiers->fleeing |= def->frightens;
        modifiers->hover =
            maxf(modifiers->hover, minf(status->height, status->seconds * SINK_SPEED));
    }
    modifiers->pace = modifiers->rooted ? 0 : minf(modifiers->pace, MOST_PACE);
    if (modifiers->frozen || modifiers->rooted) modifiers->hover = 0;
}

float status_exposure(const Statuses *statuses) {
    float exposure = 1;
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].seconds > 0)
            exposure = compound(exposure, &statuses->items[i], 1 - statuses->items[i].guard);
    return exposure;
}

float status_might(const Statuses *statuses) {
    float might = 1;
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].seconds > 0)
            might = compound(might, &statuses->items[i], statuses->items[i].def->might);
    return might;
}

bool status_hides(const Statuses *statuses) {
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].def->hides) return true;
    return false;
}

bool status_harms(const Statuses *statuses) {
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].seconds > 0 && statuses->items[i].damage > 0) return true;
    return false;
}
