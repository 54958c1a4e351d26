#include "sim/replay/format.h"

#include <limits.h>

enum { MOST_UNITS = 1 << 16, MOST_POSES = 1 << 19, MOST_MISSILES = 1 << 17 };
enum { MOST_DRAWN = 1 << 22 }; // pieces: many units, things or missiles may share the same
enum { MOST_TICKS = 1 << 24 }; // beyond it a float cannot tell ticks apart
enum { MISSILE_SLOTS = 4096, MISSILE_WORDS = 10 };
enum { SHARD_SLOTS = 256, SHARD_WORDS = 11 };

static const float STEPS_PER_POINT = 16; // of health, damage and strength
static const float STEPS_PER_SHARE = 256;
static const float STEPS_FINE = 4096;

// Files hold these enums as numbers, so they may only grow at their ends.
_Static_assert(STANCE_DEAD == 4 && PHASE_DROPPED == 4 && REASON_STALEMATE == 4 &&
                   FACTOR_COUNT == 6 && EVENT_SKIPPED == 21 && FIGURES_IMPULSE == 1 << 12,
               "replays would change their meaning");

static void pass_result(Codec *codec, const Assets *assets, Result *result) {
    codec_index(codec, result->reason, REASON_STALEMATE + 1, "the battle's result");
    result->winner = codec_int(codec, result->winner, -1, assets->team_count - 1, "the winner");
    codec_index(codec, result->ticks, MOST_TICKS, "the battle's length");
    codec_fixed(codec, &result->max_joint_gap, STEPS_FINE);
    codec_fixed(codec, &result->max_speed, STEPS_PER_SHARE);
    codec_index(codec, result->recoveries, MOST_TICKS, "the number of recoveries");
    result->team_count = assets->team_count;
    for (TeamResult *team = result->teams; team < result->teams + assets->team_count; team++) {
        codec_index(codec, team->units, MOST_UNITS, "a team's size");
        codec_index(codec, team->alive, MOST_UNITS, "a team's size");
        codec_fixed(codec, &team->damage_dealt, STEPS_PER_POINT);
        codec_fixed(codec, &team->strength, STEPS_PER_POINT);
    }
}

static void pass_flags(Codec *codec, SnapshotUnit *unit) {
    bool *flags[] = {&unit->alive,  &unit->removed,      &unit->burning,
                     &unit->frozen, &unit->gear_lost[0], &unit->gear_lost[1]};
    int bits = 0;
    for (int i = 0; i < COUNT_OF(flags); i++)
        bits |= *flags[i] << i;
    codec_index(codec, bits, 1 << COUNT_OF(flags), "a unit's state");
    for (int i = 0; i < COUNT_OF(flags); i++)
        *flags[i] = bits >> i & 1;
}

static void pass_unit(Codec *codec, const Assets *assets, SnapshotUnit *unit) {
    codec_index(codec, unit->kind, assets->kinds.count, "a unit's kind");
    codec_index(codec, unit->team, assets->team_count, "a unit's team");
    if (codec->fault) return;
    pass_flags(codec, unit);
    codec_index(codec, unit->stance, STANCE_DEAD + 1, "a unit's stance");
    codec_index(codec, unit->phases[SIDE_RIGHT], PHASE_DROPPED + 1, "a weapon's phase");
    codec_index(codec, unit->phases[SIDE_LEFT], PHASE_DROPPED + 1, "a weapon's phase");
    codec_index(codec, unit->broken_armor, 1 << UNIT_MAX_ARMOR, "a unit's armour");
    codec_index(codec, unit->kills, MOST_UNITS, "a unit's kills");
    codec_fixed(codec, &unit->health, STEPS_PER_POINT);
    codec_fixed(codec, &unit->damage_dealt, STEPS_PER_POINT);
    codec_fixed_run(codec, unit->factors, FACTOR_COUNT, STEPS_PER_SHARE);
    codec_fixed_run(codec, unit->function, assets->kinds.items[unit->kind].parts.count,
                    STEPS_PER_SHARE);
}

// Returns how many poses the units have between them.
static int pass_units(Codec *codec, const Assets *assets, Snapshot *snapshot) {
    int poses = 0;
    codec_length(codec, &snapshot->units, MOST_UNITS, "the number of units");
    for (int i = 0; i < snapshot->units.count; i++) {
        SnapshotUnit *unit = &snapshot->units.items[i];
        pass_unit(codec, assets, unit);
        if (codec->fault) break;
        unit->first_pose = poses;
        poses += assets->kinds.items[unit->kind].body_count;
    }
    return poses;
}

static void pass_things(Codec *codec, const Assets *assets, Snapshot *snapshot, uint32_t version) {
    codec_length(codec, &snapshot->things, assets->things.count, "the number of things");
    codec_require(codec, snapshot->things.count == assets->things.count, "the number of things");
    for (int i = 0; i < snapshot->things.count; i++) {
        codec_bool(codec, &snapshot->things.items[i].present);
        codec_poses(codec, &snapshot->things.items[i].pose, 1);
        if (version < 4) continue;
        codec_bool(codec, &snapshot->things.items[i].stopped);
        codec_bool(codec, &snapshot->things.items[i].lit);
        codec_fixed(codec, &snapshot->things.items[i].wear, STEPS_PER_SHARE);
    }
}

// As with missiles, a serial picks the place that predicts a shard.
static void pass_shards(Codec *codec, Track *track, const Assets *assets, Snapshot *snapshot) {
    codec_follow(codec, NULL, 0);
    codec_length(codec, &snapshot->shards, WORLD_MAX_SHARDS, "the number of shards");
    for (int i = 0, last = -1; i < snapshot->shards.count && !codec->fault; i++) {
        SnapshotShard *shard = &snapshot->shards.items[i];
        codec_follow(codec, NULL, 0);
        shard->serial = last +=
            codec_int(codec, shard->serial - last, 1, MOST_TICKS, "a shard's serial");
        codec_follow(codec, track, shard->serial % SHARD_SLOTS * SHARD_WORDS);
        codec_require(codec, assets->things.count > 0, "a shard's thing");
        codec_index(codec, shard->thing, maxi(assets->things.count, 1), "a shard's thing");
        codec_fixed_run(codec, shard->half.raw, 3, STEPS_PER_SHARE);
        codec_poses(codec, &shard->pose, 1);
    }
}

// Missiles come and go, so each is predicted from a place that its serial picks.
static void pass_missiles(Codec *codec, Track *track, const Assets *assets, Snapshot *snapshot) {
    codec_follow(codec, NULL, 0);
    codec_length(codec, &snapshot->missiles, MOST_MISSILES, "the number of missiles");
    int64_t last = LOAD_SERIAL(0, 0) - 1;
    for (int i = 0; i < snapshot->missiles.count && !codec->fault; i++) {
        SnapshotMissile *missile = &snapshot->missiles.items[i];
        codec_follow(codec, NULL, 0);
        last += codec_int(codec, (int)(missile->serial - last), 1, INT_MAX, "a missile's serial");
        if (!codec_require(codec, last <= INT_MAX, "a missile's serial")) break;
        missile->serial = (int)last;
        int slot = 2 * (missile->serial & (MISSILE_SLOTS - 1)) + (missile->serial < 0);
        codec_follow(codec, track, slot * MISSILE_WORDS);
        codec_index(codec, missile->missile, assets->missiles.count, "a kind of missile");
        codec_bool(codec, &missile->flying);
        codec_fixed(codec, &missile->scale, STEPS_PER_SHARE);
        codec_poses(codec, &missile->pose, 1);
    }
}

static void pass_figures(Codec *codec, HitFigures *f) {
    codec_index(codec, f->groups, 2 * FIGURES_IMPULSE, "a hit's stages");
    if (!f->groups) return;
    float *figures[] = {&f->speed,        &f->mass,           &f->force,
                        &f->multiplier,   &f->quality,        &f->scale,
                        &f->push,         &f->damage,         &f->damage_per_newton,
                        &f->muscle,       &f->striking_mass,  &f->joules,
                        &f->imparted,     &f->roll,           &f->weapon_term,
                        &f->precision,    &f->accuracy,       &f->reflex,
                        &f->defence,      &f->attack,         &f->directness,
                        &f->reduction,    &f->penetration,    &f->skipped,
                        &f->critical,     &f->through,        &f->cut,
                        &f->blunt,        &f->health,         &f->toughness,
                        &f->fracture,     &f->function,       &f->tally,
                        &f->imbalance,    &f->incapacitation, &f->stage,
                        &f->knockback,    &f->growth,         &f->launch,
                        &f->launch_speed, &f->hitstun};
    float *since_version_2[] = {&f->impulse, &f->contact_time, &f->gain};
    _Static_assert(sizeof *f ==
                       sizeof f->groups +
                           (COUNT_OF(figures) + COUNT_OF(since_version_2)) * sizeof(float) +
                           sizeof f->layer_count + sizeof f->layers,
                   "a new figure needs a place in replays");
    for (int i = 0; i < COUNT_OF(figures); i++)
        codec_floats(codec, figures[i], 1);
    for (int i = 0; f->groups & FIGURES_IMPULSE && i < COUNT_OF(since_version_2); i++)
        codec_floats(codec, since_version_2[i], 1);
    codec_index(codec, f->layer_count, UNIT_MAX_ARMOR + 1, "a hit's layers");
    for (LayerFigures *layer = f->layers; layer < f->layers + f->layer_count; layer++) {
        codec_floats(codec, &layer->resistance, 1);
        codec_floats(codec, &layer->padding, 1);
        codec_floats(codec, &layer->wear, 1);
    }
}

static void pass_color(Codec *codec, Vec3 *color) {
    for (int i = 0; i < 3; i++)
        codec_fixed(codec, &color->raw[i], STEPS_PER_SHARE);
}

static void pass_flourish(Codec *codec, const Snapshot *snapshot, Event *event) {
    codec_index(codec, event->flourish.beam, BEAM_COUNT, "a beam");
    codec_index(codec, event->flourish.particles, MOTES_COUNT, "a kind of particle");
    pass_color(codec, &event->flourish.color);
    codec_index(codec, event->relay, snapshot->units.count, "an event's unit");
    event->sound = codec_int(codec, event->sound, EVENT_SILENT, INT_MAX, "an event's sound");
}

// Few units have a status that shows, and fewer a rope, so only those are listed.
static void pass_powers(Codec *codec, const Assets *assets, Snapshot *snapshot) {
    int units = snapshot->units.count;
    for (int id = -1; !codec->fault;) {
        int next = id + 1;
        while (!codec->reading && next < units && !snapshot->units.items[next].statuses[0])
            next++;
        id += codec_int(codec, next - id, 1, units - id, "a status's unit");
        if (id == units) break;
        for (int i = 0; i < SHOWN_STATUSES; i++)
            codec_index(codec, snapshot->units.items[id].statuses[i], assets->statuses.count + 1,
                        "a status");
    }
    codec_length(codec, &snapshot->ropes, units, "the number of ropes");
    for (int i = 0; i < snapshot->ropes.count && !codec->fault; i++) {
        SnapshotRope *rope = &snapshot->ropes.items[i];
        codec_index(codec, rope->unit, units, "a rope's unit");
        rope->holder = codec_int(codec, rope->holder, NO_OWNER, units - 1, "a rope's unit");
        for (int k = 0; k < 3; k++)
            codec_fixed(codec, &rope->stake.raw[k], STEPS_PER_SHARE);
        codec_fixed(codec, &rope->length, STEPS_PER_SHARE);
        pass_color(codec, &rope->color);
    }
    for (int i = 0; i < snapshot->events.count && !codec->fault; i++)
        if (snapshot->events.items[i].type == EVENT_ABILITY)
            pass_flourish(codec, snapshot, &snapshot->events.items[i]);
}

static void pass_event(Codec *codec, const Assets *assets, const Snapshot *snapshot, Event *event) {
    int last_unit = snapshot->units.count - 1, tick = snapshot->tick;
    codec_index(codec, event->type, EVENT_TYPE_COUNT, "an event's type");
    event->tick = tick - codec_int(codec, tick - event->tick, 0, tick, "an event's time");
    event->unit = codec_int(codec, event->unit, NO_OWNER, last_unit, "an event's unit");
    event->other = codec_int(codec, event->other, NO_OWNER, last_unit, "an event's unit");
    for (int i = 0; i < 3; i++) {
        codec_fixed(codec, &event->point.raw[i], STEPS_PER_SHARE);
        codec_fixed(codec, &event->direction.raw[i], STEPS_PER_SHARE);
    }
    codec_fixed(codec, &event->size, STEPS_PER_SHARE);
    codec_text(codec, event->name, EVENT_NAME_SIZE);
    codec_text(codec, event->part, EVENT_NAME_SIZE);
    pass_figures(codec, &event->figures);
    if (event->type != EVENT_MESSAGE && event->type != EVENT_SKIPPED) return;
    event->cue = codec_int(codec, event->cue, 0, FORMAT_MAX_CUE, "an event's cue");
    if (event->type != EVENT_MESSAGE) return;
    event->text = assets_find_message(assets, event->cue);
    codec_require(codec, event->text, "a message from outside the script");
}

static void check_pieces(Codec *codec, const Assets *assets, const Snapshot *snapshot) {
    if (codec->fault) return;
    int64_t pieces = 0;
    for (int i = 0; i < snapshot->units.count; i++)
        pieces += assets->kinds.items[snapshot->units.items[i].kind].pieces.count;
    for (int i = 0; i < snapshot->missiles.count; i++)
        pieces += assets->missiles.items[snapshot->missiles.items[i].missile].pieces.count;
    for (int i = 0; i < assets->things.count; i++)
        pieces += assets->things.items[i].pieces.count;
    codec_require(codec, pieces <= MOST_DRAWN, "the number of pieces in a frame, at most 4194304,");
}

void format_frame(Codec *codec, FrameHistory *history, const Assets *assets, Snapshot *snapshot,
                  uint32_t version) {
    Track *tracks = history->tracks;
    tracks[TRACK_POSES].moving = tracks[TRACK_MISSILES].moving = true;
    codec_follow(codec, &tracks[TRACK_RESULT], 0);
    codec_index(codec, snapshot->tick, MOST_TICKS, "a frame's time");
    pass_result(codec, assets, &snapshot->result);

    codec_follow(codec, &tracks[TRACK_UNITS], 0);
    int poses = pass_units(codec, assets, snapshot);
    codec_follow(codec, &tracks[TRACK_POSES], 0);
    codec_length(codec, &snapshot->poses, MOST_POSES, "the number of bodies");
    codec_require(codec, snapshot->poses.count == poses, "the number of bodies");
    if (!codec->fault) codec_poses(codec, snapshot->poses.items, poses);

    codec_follow(codec, &tracks[TRACK_THINGS], 0);
    pass_things(codec, assets, snapshot, version);
    if (version >= 4) pass_shards(codec, &tracks[TRACK_SHARDS], assets, snapshot);
    pass_missiles(codec, &tracks[TRACK_MISSILES], assets, snapshot);

    codec_follow(codec, NULL, 0);
    codec_length(codec, &snapshot->events, FRAME_MAX_EVENTS, "the number of events");
    for (int i = 0; i < snapshot->events.count && !codec->fault; i++)
        pass_event(codec, assets, snapshot, &snapshot->events.items[i]);
    if (version >= 4) pass_powers(codec, assets, snapshot);
    check_pieces(codec, assets, snapshot);
    snapshot->probes.count = 0;
}

void frame_history_reset(FrameHistory *history) {
    for (int i = 0; i < TRACK_COUNT; i++)
        history->tracks[i].pasts.count = 0;
}

void frame_history_clear(FrameHistory *history) {
    for (int i = 0; i < TRACK_COUNT; i++)
        array_free(&history->tracks[i].pasts);
}
