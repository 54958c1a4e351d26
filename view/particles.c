#include "view/particles.h"

#include "base/hash.h"
#include "view/figure.h"

#include <string.h>

// The dust of an army on the march must leave room for its blows.
enum { MOST_BURSTS = 16000, MOST_BURSTS_FOR_STEPS = 8000, MOST_WAVES = 200 };

static const int SOIL_COLOR = 0xe0b584;
static const float WAVE_SECONDS = 0.45f;
static const float HARD_BLOCK_SPEED = 15;    // m/s
static const float HARD_LANDING_SPEED = 12;  // m/s
static const float MOUNTED_GUN_SCALE = 2.4f; // of the smoke of one in the hand

// How each effect of an ability shows: on its target, and as a wave if it has a radius.
static const struct {
    const char *effect;
    Spray spray;
    int wave;
} ABILITIES[] = {{"heal", SPRAY_HEALING, 0x8dffa8},    {"freeze", SPRAY_FROST, 0xbfeaff},
                 {"burn", SPRAY_FLAMES, 0xffa040},     {"summon", SPRAY_MAGIC, 0xd2b0ff},
                 {"aura", SPRAY_MAGIC, 0xffe9a0},      {"leap", SPRAY_DUST, 0xffffff},
                 {"knock_back", SPRAY_DUST, 0xffffff}, {"damage", SPRAY_THUMP, 0xffe27a},
                 {"status", SPRAY_MAGIC, 0xd2b0ff},    {"cure", SPRAY_HEALING, 0x8dffa8},
                 {"pull", SPRAY_DUST, 0xffffff},       {"root", SPRAY_DUST, 0x8fb85a},
                 {"stun", SPRAY_THUMP, 0xffe27a},      {"disarm", SPRAY_SPARKS, 0xffe27a},
                 {"convert", SPRAY_HEARTS, 0xff8fb8},  {"raise", SPRAY_BUBBLES, 0x8dffa8},
                 {"transform", SPRAY_FUMES, 0xffffff}};

// Where a body appears from nowhere, it does so in a cloud that hides it.
static const float TRANSFORM_CLOUD = 2.4f;

static void add_dyed(Particles *particles, Burst burst, int tick) {
    bool steady = burst.spray == SPRAY_STEP || burst.spray == SPRAY_SKID ||
                  burst.spray == SPRAY_WADING || burst.spray == SPRAY_SOOT;
    if (particles->bursts.count >= (steady ? MOST_BURSTS_FOR_STEPS : MOST_BURSTS)) return;
    burst.born = (float)tick * TICK_SECONDS;
    burst.seed =
        hash_bytes(HASH_START + (uint64_t)tick, &burst.point, sizeof burst.point) + burst.spray;
    array_push(&particles->bursts, burst);
}

void particles_add(Particles *particles, Spray spray, Vec3 point, Vec3 direction, float scale,
                   int tick) {
    add_dyed(particles,
             (Burst){.spray = spray,
                     .point = point,
                     .direction = direction,
                     .scale = scale,
                     .height = INFINITY},
             tick);
}

void particles_kick_up(Particles *particles, const Assets *assets, Spray spray, Vec3 point,
                       Vec3 direction, float scale, int tick) {
    if (point.z < assets->map.water) {
        point.z = assets->map.water;
        spray = spray == SPRAY_STEP || spray == SPRAY_SKID ? SPRAY_WADING : SPRAY_SPLASH;
    }
    add_dyed(particles,
             (Burst){.spray = spray, .point = point, .direction = direction, .scale = scale}, tick);
}

static Vec3 on_ground(const Assets *assets, Vec3 point, float reach) {
    float ground = assets_ground(assets, point.x, point.y);
    return v3(point.x, point.y, point.z - ground < reach ? ground : point.z);
}

static void add_wave(Particles *particles, const Assets *assets, const Event *event, Vec3 color) {
    if (particles->waves.count >= MOST_WAVES) return;
    Vec3 center = v3_mad(on_ground(assets, event->point, 4), V3_UP, 0.1f);
    array_push(&particles->waves,
               (Wave){center, color, event->size, (float)event->tick * TICK_SECONDS});
}

static const SnapshotUnit *find_unit(const Snapshot *snapshot, int unit) {
    if (unit < 0 || unit >= snapshot->units.count) return NULL;
    return snapshot->units.items[unit].removed ? NULL : &snapshot->units.items[unit];
}

static void add_shot(Particles *particles, const Assets *assets, const Snapshot *snapshot,
                     const Event *event) {
    const SnapshotUnit *unit = find_unit(snapshot, event->unit);
    for (int side = 0; unit && side < 2; side++) {
        const KindAsset *kind = &assets->kinds.items[unit->kind];
        const GearAsset *gear = &kind->gear[side];
        if (!gear->smokes) continue;
        Pose pose = snapshot->poses.items[unit->first_pose + gear->tip_body];
        Vec3 muzzle = pose_point(pose, gear->tip), along = quat_rotate(pose.rotation, V3_UP);
        float scale =
            figure_has_head(assets, kind) ? kind->height / HUMAN_HEIGHT_M : MOUNTED_GUN_SCALE;
        particles_add(particles, SPRAY_MUZZLE, muzzle, along, scale, event->tick);
        particles_add(particles, SPRAY_POWDER, muzzle, along, scale, event->tick);
    }
}

static void add_ability(Particles *particles, const Assets *assets, const Event *event,
                        float scale) {
    const Flourish *own = &event->flourish;
    int row = 0;
    while (row < COUNT_OF(ABILITIES) && strcmp(ABILITIES[row].effect, event->name) != 0)
        row++;
    bool usual = row < COUNT_OF(ABILITIES);
    beams_add(&particles->beams, event);
    if (!usual && !own->particles) return;
    Spray spray = own->particles ? spray_of(own->particles) : ABILITIES[row].spray;
    if (!strcmp(event->name, "transform")) scale *= TRANSFORM_CLOUD;
    add_dyed(
        particles,
        (Burst){.spray = spray,
                .point = spray == SPRAY_DUST ? on_ground(assets, event->point, 3) : event->point,
                .direction = V3_UP,
                .scale = scale,
                .color = own->color,
                .height = spray == SPRAY_DUST ? 0 : INFINITY},
        event->tick);
    if (usual && event->size > 0)
        add_wave(particles, assets, event,
                 flourish_is_colored(own->color) ? own->color : RGB(ABILITIES[row].wave));
}

static void add_blast(Particles *particles, const Assets *assets, const Event *event) {
    float scale = clampf(event->size * 0.6f, 0.3f, 12);
    particles_add(particles, SPRAY_FIREBALL, event->point, V3_UP, scale, event->tick);
    Vec3 below = on_ground(assets, event->point, event->size / 2);
    bool low = below.z != event->point.z;
    add_dyed(particles,
             (Burst){.spray = SPRAY_SMOKE,
                     .point = event->point,
                     .direction = V3_UP,
                     .scale = scale,
                     .height = low ? event->point.z - below.z : INFINITY},
             event->tick);
    if (low)
        particles_kick_up(particles, assets, SPRAY_BLAST_DUST, below, V3_UP, scale, event->tick);
    particles_add(particles, SPRAY_SPARKS, event->point, V3_ZERO, scale, event->tick);
    add_wave(particles, assets, event, RGB(0xfff2d0));
    beams_add(&particles->beams, event);
}

void particles_add_event(Particles *particles, const Assets *assets, const Snapshot *snapshot,
                         const Event *event) {
    const SnapshotUnit *unit = find_unit(snapshot, event->unit);
    float scale = unit ? sqrtf(assets->kinds.items[unit->kind].height / HUMAN_HEIGHT_M) : 1;
    Vec3 point = event->point;
    Spray spray;
    switch (event->type) {
    case EVENT_HIT:
        if (event->figures.force <= 0) return; // burning has its flames
        spray = SPRAY_THUMP;
        scale = clampf(0.55f + 0.5f * event->figures.damage / HARD_HIT_DAMAGE, 0.55f, 1.5f);
        break;
    case EVENT_BLOCK:
        spray = SPRAY_SPARKS;
        scale *= clampf(2 * event->size / HARD_BLOCK_SPEED, 0.7f, 2);
        break;
    case EVENT_DEFLECT:
    case EVENT_PARRY:
    case EVENT_SPARK:
        spray = SPRAY_SPARKS;
        break;
    case EVENT_LAUNCH:
    case EVENT_BOUNCE:
    case EVENT_LAND:
        particles_kick_up(
            particles, assets, SPRAY_DUST, on_ground(assets, point, 1.5f * scale), V3_UP,
            scale * clampf(0.5f + event->size / HARD_LANDING_SPEED, 0.7f, 1.6f), event->tick);
        return;
    case EVENT_DEATH:
        spray = strcmp(event->name, "drowned") ? SPRAY_POOF : SPRAY_SPLASH;
        if (spray == SPRAY_SPLASH && !isnan(assets->map.water)) point.z = assets->map.water;
        break;
    case EVENT_SMASH:
        spray = SPRAY_CHIPS;
        break;
    case EVENT_ARMOR_BREAK:
        spray = SPRAY_SHARDS;
        break;
    default:
        if (event->type == EVENT_SHOT) add_shot(particles, assets, snapshot, event);
        if (event->type == EVENT_BLAST) add_blast(particles, assets, event);
        if (event->type == EVENT_ABILITY) add_ability(particles, assets, event, scale);
        return;
    }
    particles_add(particles, spray, point, event->direction, scale, event->tick);
}

void particles_expire(Particles *particles, float seconds) {
    int kept = 0;
    for (int i = 0; i < particles->bursts.count; i++) {
        const Burst *burst = &particles->bursts.items[i];
        if (seconds < burst->born + spray_life(burst->spray))
            particles->bursts.items[kept++] = *burst;
    }
    particles->bursts.count = kept;
    kept = 0;
    for (int i = 0; i < particles->waves.count; i++)
        if (seconds < particles->waves.items[i].born + WAVE_SECONDS)
            particles->waves.items[kept++] = particles->waves.items[i];
    particles->waves.count = kept;
    beams_expire(&particles->beams, seconds);
}

void particles_rewind(Particles *particles, int tick) {
    int kept = 0;
    for (int i = 0; i < particles->bursts.count; i++)
        if (particles->bursts.items[i].born < (float)tick * TICK_SECONDS)
            particles->bursts.items[kept++] = particles->bursts.items[i];
    particles->bursts.count = kept;
    particles->waves.count = particles->beams.count = 0;
}

void particles_draw(const Particles *particles, const Assets *assets, DrawList *list,
                    float seconds) {
    // Dust is of the soil under grass, and otherwise of the ground itself: sand, ash or snow.
    for (int i = 0; i < particles->bursts.count; i++) {
        const Burst *burst = &particles->bursts.items[i];
        Vec3 turf = assets_ground_color(assets, burst->point.x, burst->point.y);
        burst_draw(list, burst, seconds, turf.y > maxf(turf.x, turf.z) ? RGB(SOIL_COLOR) : turf);
    }
    for (int i = 0; i < particles->waves.count; i++) {
        const Wave *wave = &particles->waves.items[i];
        float left = 1 - (seconds - wave->born) / WAVE_SECONDS;
        if (left > 0 && left <= 1)
            staging_draw_ring(list, wave->center, wave->radius * (1 - left * left),
                              0.05f + 0.12f * wave->radius * left, rgba(wave->color, 0.8f * left));
    }
}

void particles_free(Particles *particles) {
    array_free(&particles->bursts);
    array_free(&particles->waves);
    array_free(&particles->beams);
}
