#include "app/watch/chronicle.h"

#include "base/sort.h"
#include "sim/cue_play.h"

#include <string.h>

enum { SAMPLE_TICKS = 15, MOST_HITS = 40000 };

static void sample(Chronicle *chronicle, const Snapshot *snapshot) {
    StrengthSample sample = {.tick = snapshot->tick};
    for (int team = 0; team < snapshot->result.team_count; team++) {
        sample.strength[team] = snapshot->result.teams[team].strength;
        chronicle->peak = maxf(chronicle->peak, sample.strength[team]);
    }
    array_push(&chronicle->samples, sample);
}

static Tally *tally_of(Chronicle *chronicle, const SnapshotUnit *unit) {
    for (int i = 0; i < chronicle->tallies.count; i++) {
        Tally *tally = &chronicle->tallies.items[i];
        if (tally->team == unit->team && tally->kind == unit->kind) return tally;
    }
    array_push(&chronicle->tallies, (Tally){.team = unit->team, .kind = unit->kind});
    return &chronicle->tallies.items[chronicle->tallies.count - 1];
}

static int by_team_and_damage(const void *first, const void *second) {
    const Tally *a = first, *b = second;
    if (a->team != b->team) return a->team - b->team;
    return a->damage != b->damage ? (a->damage < b->damage ? 1 : -1) : a->kind - b->kind;
}

static void conclude(Chronicle *chronicle, const Snapshot *snapshot) {
    chronicle->result = snapshot->result;
    for (int i = 0; i < snapshot->units.count; i++) {
        const SnapshotUnit *unit = &snapshot->units.items[i];
        Tally *tally = tally_of(chronicle, unit);
        tally->units++;
        tally->alive += unit->alive;
        tally->kills += unit->kills;
        tally->damage += unit->damage_dealt;
    }
    array_sort(&chronicle->tallies, by_team_and_damage);
}

static void keep_hit(Events *hits, const Event *hit) {
    if (hits->count == MOST_HITS) {
        hits->count = MOST_HITS / 2;
        memcpy(hits->items, hits->items + hits->count, sizeof *hit * (size_t)hits->count);
    }
    array_push(hits, *hit);
}

void chronicle_observe(Chronicle *chronicle, const Assets *assets, const Snapshot *snapshot) {
    if (snapshot->tick < chronicle->next_tick) return;
    chronicle->next_tick = snapshot->tick + 1;
    highlights_observe(&chronicle->highlights, assets, snapshot);
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (event->type == EVENT_HIT) keep_hit(&chronicle->hits, event);
        if (cue_is_shown(event)) cue_keep_shown(&chronicle->messages, event);
    }
    if (chronicle->result.reason != REASON_NONE) return;
    bool ended = snapshot->result.reason != REASON_NONE;
    int count = chronicle->samples.count;
    if (ended || !count ||
        snapshot->tick >= chronicle->samples.items[count - 1].tick + SAMPLE_TICKS)
        sample(chronicle, snapshot);
    if (ended) conclude(chronicle, snapshot);
}

void chronicle_read(Chronicle *chronicle, Replay *replay) {
    int last = replay_last_tick(replay);
    for (int tick = replay_first_tick(replay); tick < last + SAMPLE_TICKS; tick += SAMPLE_TICKS)
        chronicle_observe(chronicle, replay_assets(replay),
                          replay_seek(replay, (float)tick * TICK_SECONDS).to);
}

#define CUT(list, last)                                                                            \
    while ((list).count && (list).items[(list).count - 1].tick > (last))                           \
    (list).count--

void chronicle_cut(Chronicle *chronicle, int tick) {
    CUT(chronicle->samples, tick);
    CUT(chronicle->hits, tick);
    CUT(chronicle->messages, tick);
    highlights_cut(&chronicle->highlights, tick);
    chronicle->next_tick = tick + 1;
    if (chronicle->result.ticks <= tick) return;
    chronicle->result = (Result){0};
    chronicle->tallies.count = 0;
}

int chronicle_hits(const Chronicle *chronicle, int unit, int tick, const Event **hits, int most) {
    int count = 0;
    for (int i = chronicle->hits.count - 1; i >= 0 && count < most; i--) {
        const Event *hit = &chronicle->hits.items[i];
        if (hit->unit == unit && hit->tick <= tick) hits[count++] = hit;
    }
    return count;
}

void chronicle_free(Chronicle *chronicle) {
    array_free(&chronicle->samples);
    array_free(&chronicle->hits);
    array_free(&chronicle->messages);
    array_free(&chronicle->tallies);
    highlights_free(&chronicle->highlights);
    *chronicle = (Chronicle){0};
}
