#include "units/status.h"

#define SINK_SPEED 2.5f // m/s, as a hover runs out

// What a kind of status does, besides its strengths.
typedef struct StatusRule {
    float pace;         // unless its source gives another
    bool stuns;         // see Modifiers.helpless
    bool freezes;       // see Modifiers.frozen; it also brings a flier down
    bool longer_stays;  // of two; otherwise the newer does
    unsigned cures;     // a bit for each kind that it ends
    const char *weapon; // see status_weapon
} StatusRule;

static const StatusRule rules[STATUS_COUNT] = {
    [STATUS_INSPIRED] = {.pace = 1},
    [STATUS_FROZEN] = {.pace = 0.1f, .freezes = true, .cures = 1u << STATUS_BURNING},
    [STATUS_HOVERING] = {.pace = 1},
    [STATUS_BURNING] = {.pace = 1, .cures = 1u << STATUS_FROZEN, .weapon = "fire"},
    [STATUS_STUNNED] = {.pace = 1, .stuns = true, .longer_stays = true},
    [STATUS_STEELED] = {.pace = 1},
    [STATUS_HELD] = {.pace = 1},
};

static void remove_at(Statuses *statuses, int place) {
    statuses->count--;
    for (int i = place; i < statuses->count; i++)
        statuses->items[i] = statuses->items[i + 1];
    statuses->items[statuses->count] = (Status){0};
}

// `kinds` has a bit for each.
static void end_kinds(Statuses *statuses, unsigned kinds) {
    for (int i = statuses->count - 1; i >= 0; i--)
        if (kinds & 1u << statuses->items[i].kind) remove_at(statuses, i);
}

Status *status_add(Statuses *statuses, StatusKind kind, float seconds, int source) {
    end_kinds(statuses, rules[kind].cures);
    int place = 0;
    while (place < statuses->count && statuses->items[place].kind < kind)
        place++;
    Status *status = &statuses->items[place];
    if (place == statuses->count || status->kind != kind) {
        for (int i = statuses->count++; i > place; i--)
            statuses->items[i] = statuses->items[i - 1];
    } else if (rules[kind].longer_stays && status->seconds > seconds) {
        return status;
    }
    *status = (Status){kind, seconds, source, .pace = rules[kind].pace};
    return status;
}

void status_end(Statuses *statuses, StatusKind kind) {
    end_kinds(statuses, 1u << kind);
}

float status_left(const Statuses *statuses, StatusKind kind) {
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].kind == kind) return statuses->items[i].seconds;
    return 0;
}

const char *status_weapon(StatusKind kind) {
    return rules[kind].weapon;
}

void status_run_down(Statuses *statuses, bool damaging) {
    for (int i = statuses->count - 1; i >= 0; i--) {
        Status *status = &statuses->items[i];
        if (status->seconds <= 0)
            remove_at(statuses, i);
        else if ((rules[status->kind].weapon != NULL) == damaging)
            status->seconds = maxf(0, status->seconds - TICK_SECONDS);
    }
}

void status_affect(const Statuses *statuses, Modifiers *modifiers) {
    for (int i = 0; i < statuses->count; i++) {
        const Status *status = &statuses->items[i];
        modifiers->pace *= status->pace;
        modifiers->helpless |= rules[status->kind].stuns;
        modifiers->frozen |= rules[status->kind].freezes;
        modifiers->hover =
            maxf(modifiers->hover, minf(status->height, status->seconds * SINK_SPEED));
    }
    if (modifiers->frozen) modifiers->hover = 0;
}

float status_exposure(const Statuses *statuses) {
    float exposure = 1;
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].seconds > 0) exposure *= 1 - statuses->items[i].guard;
    return exposure;
}
