#include "view/director/shot.h"

enum { YAW_COUNT = 12, MOST_EXTRAS = 6 };

static const float FOV = DEGREES(42);
static const float PITCHES[] = {DEGREES(-11), DEGREES(-23), DEGREES(-38), DEGREES(-58),
                                DEGREES(-80)};
static const float CLOSER = 0.55f;       // of the distance, for a camera with a wall behind it
static const float TOGETHER_HEIGHTS = 3; // within which a foe shares the picture
static const float GIANT_HEIGHTS = 1.6f; // of the subject's
static const float EYE_ROOM = 0.16f;     // of the distance: anything nearer would fill the picture
static const float LOW_IN_FRAME = 0.22f; // of the spare room
// What an angle is marked down for.
static const float HIDDEN_COST = 10, FOE_HIDDEN_COST = 2.5f, EXTRAS_HIDDEN_COST = 5,
                   LOOMING_COST = 1.6f, HEMMED_COST = 0.9f, STEEP_COST = 1.1f, END_ON_COST = 1.4f,
                   TURN_COST = 1.1f, CLOSER_COST = 2.5f, RESTLESS_COST = 1;

static const KindAsset *kind_of(const Scene *scene, int unit) {
    return &scene->assets->kinds.items[scene->moment.to->units.items[unit].kind];
}

static Vec3 head_of(const Scene *scene, int unit) {
    return moment_pose(scene->moment, unit, kind_of(scene, unit)->head).position;
}

static Vec3 torso_of(const Scene *scene, int unit) {
    return moment_pose(scene->moment, unit, kind_of(scene, unit)->torso).position;
}

static float size_of(const Scene *scene, int unit) {
    return maxf(kind_of(scene, unit)->height, 2 * kind_of(scene, unit)->radius);
}

static bool is_together(const Scene *scene, int unit, float heights) {
    return unit != NO_OWNER && !scene->moment.to->units.items[unit].removed &&
           v3_distance(torso_of(scene, unit), torso_of(scene, scene->subject)) <
               heights * maxf(size_of(scene, unit), size_of(scene, scene->subject));
}

typedef struct Bounds {
    Vec3 low, high;
} Bounds;

static void take_in(Bounds *bounds, const Scene *scene, int unit) {
    Vec3 torso = torso_of(scene, unit);
    float size = size_of(scene, unit);
    Vec3 half = v3(0.3f * size, 0.3f * size, 0.55f * kind_of(scene, unit)->height);
    bounds->low = glms_vec3_minv(bounds->low, v3_sub(torso, half));
    bounds->high = glms_vec3_maxv(bounds->high, v3_add(torso, half));
}

Orbit shot_frame(const Scene *scene) {
    const Snapshot *now = scene->moment.to;
    Bounds bounds = {torso_of(scene, scene->subject), torso_of(scene, scene->subject)};
    take_in(&bounds, scene, scene->subject);
    if (is_together(scene, scene->foe, TOGETHER_HEIGHTS)) take_in(&bounds, scene, scene->foe);
    float giant = GIANT_HEIGHTS * kind_of(scene, scene->subject)->height;
    for (int unit = 0; unit < now->units.count; unit++)
        if (now->units.items[unit].alive && kind_of(scene, unit)->height > giant &&
            is_together(scene, unit, 1.5f))
            take_in(&bounds, scene, unit);
    Vec3 half = v3_scale(v3_sub(bounds.high, bounds.low), 0.5f);
    float reach = maxf(half.z, v3_length(v3_flat(half)) / scene->aspect);
    // Room is for the fights round about, and a giant's picture has those already.
    float room = 1.25f + (scene->room - 1.25f) * minf(1.1f / reach, 1);
    // A wide shot would be half foreground, with them in the middle.
    Vec3 middle = v3_lerp(bounds.low, bounds.high, 0.5f);
    return (Orbit){.focus = v3_mad(middle, V3_UP, LOW_IN_FRAME * (room - 1.25f) * half.z),
                   .distance = reach * room / tanf(FOV / 2) + v3_length(v3_flat(half)) / 2,
                   .fov = FOV};
}

bool shot_is_clear(const Scene *scene, const Sight *sight, Orbit orbit) {
    Vec3 eye = camera_of_orbit(orbit).position;
    return sight_is_clear(sight, eye, head_of(scene, scene->subject), scene->subject) &&
           sight_is_clear(sight, eye, torso_of(scene, scene->subject), scene->subject);
}

// A duel reads from the side, and a shot from over the shoulder. With no foe, the face does.
static float end_on_share(const Scene *scene, float yaw) {
    Pose torso = moment_pose(scene->moment, scene->subject, kind_of(scene, scene->subject)->torso);
    if (scene->foe == NO_OWNER)
        return (1 + cosf(yaw - v3_yaw(quat_rotate(torso.rotation, V3_X)))) / 2;
    float off =
        fabsf(angle_wrap(yaw - v3_yaw(v3_sub(torso_of(scene, scene->foe), torso.position))));
    float best = is_together(scene, scene->foe, TOGETHER_HEIGHTS) ? DEGREES(100) : DEGREES(28);
    return minf(fabsf(off - best) / DEGREES(80), 1);
}

// Some of the enemies round the subject, who are what the fight is about.
typedef struct Extras {
    int units[MOST_EXTRAS];
    int count;
} Extras;

static Extras find_extras(const Scene *scene) {
    const Snapshot *now = scene->moment.to;
    Extras extras = {0};
    for (int unit = 0; unit < now->units.count && extras.count < MOST_EXTRAS; unit++)
        if (now->units.items[unit].alive &&
            now->units.items[unit].team != now->units.items[scene->subject].team &&
            is_together(scene, unit, TOGETHER_HEIGHTS / 2))
            extras.units[extras.count++] = unit;
    return extras;
}

// It gives up once the cost has passed `limit`.
static float cost_of(const Scene *scene, const Sight *sight, const Extras *extras, Orbit orbit,
                     float cost, float limit) {
    cost += STEEP_COST * (PITCHES[0] - orbit.pitch) / DEGREES(20) +
            END_ON_COST * end_on_share(scene, orbit.yaw);
    if (cost >= limit) return cost;
    Camera camera = camera_of_orbit(orbit);
    if (!sight_has_room(sight, camera.position, EYE_ROOM * orbit.distance)) cost += 2 * HIDDEN_COST;
    if (cost < limit && !shot_is_clear(scene, sight, orbit)) cost += HIDDEN_COST;
    if (cost >= limit) return cost;
    if (is_together(scene, scene->foe, TOGETHER_HEIGHTS) &&
        !sight_is_clear(sight, camera.position, head_of(scene, scene->foe), scene->foe))
        cost += FOE_HIDDEN_COST;
    if (!sight_has_room(sight, v3_lerp(camera.position, orbit.focus, 0.2f),
                        EYE_ROOM * orbit.distance))
        cost += LOOMING_COST;
    for (int i = 0; i < extras->count; i++)
        if (!sight_is_clear(sight, camera.position, torso_of(scene, extras->units[i]),
                            extras->units[i]))
            cost += EXTRAS_HIDDEN_COST / (float)maxi(extras->count, 2);
    // What is just beside the line of sight crowds the picture now, and will be on the line soon.
    for (int i = 0; i < 4; i++) {
        float aside = (float)(i % 2 * 2 - 1) * (i < 2 ? 0.05f : 0.16f) * orbit.distance;
        Vec3 halfway = v3_lerp(camera.position, torso_of(scene, scene->subject), 0.75f);
        if (!sight_is_clear(sight, camera.position, v3_mad(halfway, camera_right(&camera), aside),
                            scene->subject))
            cost += HEMMED_COST;
    }
    return cost;
}

Orbit shot_choose(const Scene *scene, const Sight *sight, Orbit framed, const Orbit *from) {
    Extras extras = find_extras(scene);
    Orbit best = framed;
    float least = INFINITY;
    if (from) {
        best.yaw = from->yaw;
        best.pitch = from->pitch;
        least = cost_of(scene, sight, &extras, best, -RESTLESS_COST, INFINITY);
    }
    // Only one side of a planar map is meant to be seen.
    int yaws = scene->assets->map.planar ? 1 : YAW_COUNT;
    for (int i = 0; i < 2 * COUNT_OF(PITCHES) * yaws; i++) {
        bool closer = i >= COUNT_OF(PITCHES) * yaws;
        Orbit orbit = framed;
        orbit.yaw = PI / 2 + 2 * PI * (float)(i % yaws) / YAW_COUNT;
        orbit.pitch = PITCHES[i / yaws % COUNT_OF(PITCHES)];
        if (closer) orbit.distance *= CLOSER;
        float turn = from ? fabsf(angle_wrap(orbit.yaw - from->yaw)) : 0;
        float cost = cost_of(scene, sight, &extras, orbit,
                             TURN_COST * turn + CLOSER_COST * (float)closer, least);
        if (cost < least) best = orbit;
        least = minf(least, cost);
    }
    return best;
}

float shot_head_offset(const Scene *scene, Orbit orbit) {
    Camera camera = camera_of_orbit(orbit);
    Vec2 size = {{2 * scene->aspect, 2}}, pixel;
    if (!camera_project(&camera, size, head_of(scene, scene->subject), &pixel)) return INFINITY;
    return maxf(fabsf(pixel.x / scene->aspect - 1), fabsf(pixel.y - 1));
}
