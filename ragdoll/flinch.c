// Giving to a blow. For a moment the muscles near the struck part go slack and the feet only follow
// the body, so that it folds round the blow and is carried by it. Then it has to catch itself.
#include "ragdoll/control.h"

#define SHORTEST_FLINCH 0.2f // s
#define LONGEST_FLINCH 0.6f  // s
#define FULL_KICK 1.6f       // m/s, for the longest
#define LEAST_SIZE 0.08f     // of that: less is not felt
#define FELLING_KICK 2.75f   // m/s
#define KICK_MEMORY 0.94f    // a tick: kicks that come close together add up
#define FELLED_SECONDS 0.9f
#define JADED_SECONDS 2.0f // for which a full flinch lessens the next
#define RALLY_SHARE 0.4f   // of the time, over which the muscles come back
#define PLANTED_SECONDS 0.15f
#define BALK_SECONDS 0.3f

// The part, and those that it is jointed to.
static uint32_t parts_near(const SkeletonDef *skeleton, int part) {
    uint32_t parts = 1U << part;
    for (int i = 0; i < skeleton->parts.count; i++)
        if (skeleton->parts.items[i].parent_index == part ||
            skeleton->parts.items[part].parent_index == i)
            parts |= 1U << i;
    return parts;
}

void ragdoll_flinch(Ragdoll *ragdoll, int part, Vec3 kick, float pain) {
    const SkeletonDef *skeleton = ragdoll->skeleton;
    Flinch *flinch = &ragdoll->flinch;
    float tempo = ragdoll->build.tempo, speed = v3_length(kick) / tempo;
    float size = minf(maxf(speed / FULL_KICK, pain), 1);
    if (size < LEAST_SIZE || ragdoll->stance == STANCE_DEAD) return;
    flinch->wound = part;
    flinch->pain = maxf(flinch->pain, maxf(pain, LEAST_SIZE));
    flinch->kicked = v3_add(flinch->kicked, kick);
    if (v3_length(flinch->kicked) > FELLING_KICK * tempo)
        ragdoll_knock_down(ragdoll, FELLED_SECONDS * tempo);
    // Whatever is hit, the trunk takes some of it.
    flinch->parts =
        (flinch->left > 0 ? flinch->parts : 0) | parts_near(skeleton, part) | 1U << skeleton->torso;
    // Or two could keep a third reeling until he died.
    size /= 1 + flinch->jaded;
    flinch->jaded += size;
    float duration = lerpf(SHORTEST_FLINCH, LONGEST_FLINCH, size) * tempo;
    if (duration < flinch->left) return;
    flinch->left = flinch->duration = duration;
    flinch->size = size;
    flinch->way = v3_unit_or(v3_flat(kick), V3_ZERO);
}

void ragdoll_balk(Ragdoll *ragdoll, Vec3 direction) {
    if (ragdoll->flinch.barred_for == 0 && ragdoll->skeleton->upright) {
        // Both feet come down.
        gait_halt(&ragdoll->gait);
        ragdoll->gait.wait = PLANTED_SECONDS * ragdoll->build.tempo;
    }
    ragdoll->flinch.barred = v3_unit_or(v3_flat(direction), V3_ZERO);
    ragdoll->flinch.barred_for = BALK_SECONDS * ragdoll->build.tempo;
}

void flinch_update(Ragdoll *ragdoll) {
    Flinch *flinch = &ragdoll->flinch;
    flinch->pain = 0;
    flinch->left = maxf(flinch->left - TICK_SECONDS, 0);
    flinch->kicked = flinch->left > 0 ? v3_scale(flinch->kicked, KICK_MEMORY) : V3_ZERO;
    flinch->jaded = maxf(flinch->jaded - TICK_SECONDS / (JADED_SECONDS * ragdoll->build.tempo), 0);
    flinch->barred_for = maxf(flinch->barred_for - TICK_SECONDS, 0);
}

float flinch_depth(const Ragdoll *ragdoll) {
    const Flinch *flinch = &ragdoll->flinch;
    if (flinch->left == 0) return 0;
    return minf(flinch->left / (RALLY_SHARE * flinch->duration), 1) * sqrtf(flinch->size);
}

float ragdoll_slack(const Ragdoll *ragdoll, int part) {
    return ragdoll->flinch.parts >> part & 1 ? flinch_depth(ragdoll) : 0;
}
