// An event says who struck whom and where, but not with what; the snapshot shows what was there.
#include "app/audio/impact.h"

#include <string.h>

// A blow's heft is 0 at a tap and 1 at a giant's swing, and goes by the logarithm between.
static const float TAP = 1, CRUSHING = 1000, LEAST_HEFT = -0.5f; // N·s, N·s
static const float TAP_GAIN = 0.5f, CRUSHING_GAIN = 2.4f, TAP_PITCH = 1.25f, CRUSHING_PITCH = 0.62f;
static const float HEAVY = 0.5f;       // the heft from which a blow shakes the ground
static const float WEIGHT_GAIN = 0.8f; // of that, at its most
static const float STRIKER_GAIN = 0.4f, RING_GAIN = 0.6f;   // beside the sound of what was struck
static const float USUAL_MASS = 1, USUAL_HEIGHT = 1.8f;     // kg behind a man's weapon, and his m
static const float BULLET_SPEED = 120, BULLET_IMPULSE = 12; // m/s, N·s
static const float NEAR = 0.6f; // m from a blow, within which something may have had a part in it
static const float LAG = 4 * TICK_SECONDS; // s by which a replay's poses may follow its events
static const float THRUST = 0.8f;          // the cosine between a blade and a blow that stabs
static const float KEEN = 1.5f;            // the multiplier under which it was the haft that landed

static const Clip STRUCK_CLIPS[MATERIAL_COUNT][EDGE_COUNT] = {
    [MATERIAL_FLESH] = {CLIP_THUD, CLIP_SLICE, CLIP_STAB},
    [MATERIAL_WOOD] = {CLIP_KNOCK, CLIP_CHOP, CLIP_THUNK},
    [MATERIAL_STONE] = {CLIP_CRACK, CLIP_CRACK, CLIP_CRACK},
    [MATERIAL_METAL] = {CLIP_CLANK, CLIP_CLANG, CLIP_TINK},
    [MATERIAL_MAIL] = {CLIP_JINGLE, CLIP_JINGLE, CLIP_JINGLE},
    [MATERIAL_GLASS] = {CLIP_TINKLE, CLIP_TINKLE, CLIP_TINKLE},
    [MATERIAL_EARTH] = {CLIP_SCUFF, CLIP_SCUFF, CLIP_SCUFF},
};

static const Clip STRIKER_CLIPS[MATERIAL_COUNT] = {
    [MATERIAL_FLESH] = CLIP_SLAP,  [MATERIAL_WOOD] = CLIP_KNOCK,  [MATERIAL_STONE] = CLIP_CRACK,
    [MATERIAL_METAL] = CLIP_CLANK, [MATERIAL_MAIL] = CLIP_JINGLE, [MATERIAL_GLASS] = CLIP_TINKLE,
    [MATERIAL_EARTH] = CLIP_SCUFF};

static const Clip BREAKING_CLIPS[MATERIAL_COUNT] = {
    [MATERIAL_FLESH] = CLIP_FLOP,    [MATERIAL_WOOD] = CLIP_SMASH,
    [MATERIAL_STONE] = CLIP_CRUMBLE, [MATERIAL_METAL] = CLIP_CLATTER,
    [MATERIAL_MAIL] = CLIP_CLATTER,  [MATERIAL_GLASS] = CLIP_SHATTER,
    [MATERIAL_EARTH] = CLIP_CRUMBLE};

// Fire, poison and magic make hits with no blow to them.
bool impact_is_blow(const Event *event) {
    if (event->type == EVENT_HIT) return event->figures.speed > 0;
    return event->type == EVENT_BLOCK || event->type == EVENT_SPARK;
}

static int attacker_of(const Event *event) {
    return event->type == EVENT_SPARK ? event->unit : event->other;
}

// The solver's, where the event has it. A hit in a replay of version 1 is taken to have stopped
// dead. A block or a spark has only a speed, so the mass is that of a weapon to suit the attacker.
static float impulse_of(const Soundscape *scene, const Event *event) {
    const HitFigures *figures = &event->figures;
    if (figures->groups & FIGURES_IMPULSE) return figures->impulse;
    if (figures->groups & FIGURES_CONTACT) return figures->mass * figures->speed;
    const KindAsset *kind = soundscape_kind(scene, attacker_of(event));
    float mass = USUAL_MASS * (kind ? powf(kind->height / USUAL_HEIGHT, 3) : 1);
    return event->size > BULLET_SPEED ? BULLET_IMPULSE : mass * event->size;
}

static float heft_of(const Soundscape *scene, const Event *event) {
    float impulse = impulse_of(scene, event);
    if (!(impulse > 0)) return LEAST_HEFT;
    return clampf(logf(impulse / TAP) / logf(CRUSHING / TAP), LEAST_HEFT, 1);
}

void impact_weigh(const Soundscape *scene, const Event *event, SoundCue *cue) {
    float heft = heft_of(scene, event);
    cue->gain *= TAP_GAIN * powf(CRUSHING_GAIN / TAP_GAIN, heft);
    cue->pitch *= TAP_PITCH * powf(CRUSHING_PITCH / TAP_PITCH, maxf(heft, 0));
}

static Material part_material(const Soundscape *scene, int unit, const char *part) {
    const KindAsset *kind = soundscape_kind(scene, unit);
    if (!kind) return MATERIAL_FLESH;
    int body = kind->torso;
    for (int i = 0; i < kind->parts.count; i++)
        if (!strcmp(scene->assets->parts.items[kind->parts.first + i].name, part)) body = i;
    return material_of_part(scene->assets, kind, body,
                            scene->snapshot->units.items[unit].broken_armor);
}

// A unit's gear that is nearest to a point, and how it lies.
typedef struct Held {
    const GearAsset *gear; // NULL if it holds nothing
    Vec3 along;
    float gap; // m
} Held;

static Held nearest_gear(const Soundscape *scene, int unit, Vec3 point) {
    const KindAsset *kind = soundscape_kind(scene, unit);
    Held nearest = {.gap = INFINITY};
    for (int side = 0; kind && side < 2; side++) {
        const SnapshotUnit *seen = &scene->snapshot->units.items[unit];
        const GearAsset *gear = &kind->gear[side];
        if (!gear->body_count || seen->gear_lost[side] || seen->removed) continue;
        Pose pose = moment_pose(moment_of(scene->snapshot), unit, gear->tip_body);
        Vec3 heel = pose_point(pose, gear->heel), tip = pose_point(pose, gear->tip);
        Vec3 along = v3_unit_or(v3_sub(tip, heel), V3_UP);
        float reach = clampf(v3_dot(v3_sub(point, heel), along), 0, v3_distance(heel, tip));
        float gap = v3_distance(point, v3_mad(heel, along, reach));
        if (gear->kind == WEAPON_SHIELD) gap -= NEAR / 2; // for its breadth
        if (gap < nearest.gap) nearest = (Held){gear, along, gap};
    }
    return nearest;
}

// One that has just broken is where it was last.
static Material scenery_at(const Soundscape *scene, Vec3 point, bool broken) {
    const ThingAsset *nearest = NULL;
    float least = broken ? INFINITY : NEAR;
    for (int i = 0; i < scene->snapshot->things.count; i++) {
        const SnapshotThing *seen = &scene->snapshot->things.items[i];
        const ThingAsset *thing = &scene->assets->things.items[i];
        if (thing->kind == THING_AREA || !(seen->present || broken)) continue;
        Vec3 outside = v3_mad(glms_vec3_abs(pose_local(seen->pose, point)), thing->size, -0.5f);
        float gap = v3_length(glms_vec3_maxv(outside, V3_ZERO));
        if (broken && seen->present) gap += NEAR; // it may only have been holed
        if (!(gap < least)) continue;
        least = gap;
        nearest = thing;
    }
    return nearest ? material_of_thing(scene->assets, nearest) : MATERIAL_EARTH;
}

static const MissileAsset *missile_near(const Soundscape *scene, Vec3 point, float within) {
    const MissileAsset *nearest = NULL;
    for (int i = 0; i < scene->snapshot->missiles.count; i++) {
        const SnapshotMissile *missile = &scene->snapshot->missiles.items[i];
        float gap = v3_distance(missile->pose.position, point);
        if (missile->serial < 0 || !(gap < within)) continue; // the first are yet to be shot
        within = gap;
        nearest = &scene->assets->missiles.items[missile->missile];
    }
    return nearest;
}

static Substance wielded(const Soundscape *scene, const Event *event, Held held) {
    Substance head =
        material_of_gear(scene->assets, soundscape_kind(scene, attacker_of(event)), held.gear);
    if (held.gear->kind == WEAPON_SHIELD) head.edge = EDGE_BLUNT;
    if (head.edge == EDGE_BLADE && v3_dot(held.along, event->direction) > THRUST)
        head.edge = EDGE_POINT;
    if (event->figures.groups && event->figures.multiplier < KEEN) head.edge = EDGE_BLUNT;
    return head;
}

static Substance striker_of(const Soundscape *scene, const Event *event) {
    int attacker = attacker_of(event);
    if (!strcmp(event->name, "charge") || !strcmp(event->name, "trample"))
        return (Substance){part_material(scene, attacker, ""), EDGE_BLUNT};
    if (strcmp(event->name, "fall") != 0) {
        if (event->size > BULLET_SPEED) return (Substance){MATERIAL_METAL, EDGE_POINT};
        float within = NEAR + event->size * LAG;
        Held held = nearest_gear(scene, attacker, event->point);
        if (held.gap < within && held.gear->kind != WEAPON_RANGED)
            return wielded(scene, event, held);
        const MissileAsset *missile = missile_near(scene, event->point, within);
        if (missile) return material_of_missile(scene->assets, missile);
    }
    return (Substance){scenery_at(scene, event->point, false), EDGE_BLUNT};
}

static Material struck_by(const Soundscape *scene, const Event *event) {
    if (event->type == EVENT_SPARK) return scenery_at(scene, event->point, false);
    Held guard =
        event->type == EVENT_BLOCK ? nearest_gear(scene, event->unit, event->point) : (Held){0};
    if (!guard.gear) return part_material(scene, event->unit, event->part);
    return material_of_gear(scene->assets, soundscape_kind(scene, event->unit), guard.gear)
        .material;
}

Contact impact_contact(const Soundscape *scene, const Event *event) {
    return (Contact){striker_of(scene, event), struck_by(scene, event)};
}

static SoundCue layer(SoundCue cue, Clip clip, float share) {
    cue.clip = clip;
    cue.gain *= share;
    return cue;
}

int impact_layers(const Soundscape *scene, const Event *event, SoundCue cue,
                  SoundCue layers[IMPACT_MOST_LAYERS]) {
    layers[0] = cue;
    if (!scene || cue.file || cue.bus != BUS_EFFECTS) return 1;
    if (event->type == EVENT_SMASH)
        layers[0].clip = BREAKING_CLIPS[scenery_at(scene, event->point, true)];
    if (!impact_is_blow(event)) return 1;
    Contact contact = impact_contact(scene, event);
    Material striker = contact.striker.material;
    int count = 1;
    layers[0].clip = STRUCK_CLIPS[contact.struck][contact.striker.edge];
    // An edge sinks into what is soft, and is not heard itself. Metal rings on what is as hard.
    bool hard = contact.struck == MATERIAL_METAL || contact.struck == MATERIAL_STONE;
    bool rings = hard && striker == MATERIAL_METAL && contact.striker.edge != EDGE_POINT;
    Clip own = rings ? CLIP_CLANG : STRIKER_CLIPS[striker];
    if ((rings || contact.striker.edge == EDGE_BLUNT) && own != layers[0].clip)
        layers[count++] = layer(cue, own, rings ? RING_GAIN : STRIKER_GAIN);
    float weight = (heft_of(scene, event) - HEAVY) / (1 - HEAVY);
    if (weight > 0) layers[count++] = layer(cue, CLIP_THUMP, WEIGHT_GAIN * weight);
    return count;
}
