// The legs, landmarks and measures of an assembled skeleton.
#include "ragdoll/anatomy.h"

#define LEAST_BONE 0.05f // m
#define LEAST_REST_BEND DEGREES(5)
#define KNEE_STRAIGHTEST DEGREES(2)
#define KNEE_TIGHTEST DEGREES(155)
#define PIVOT_MARGIN 0.2f // m
#define SEAT_MARGIN 1.0f  // m
#define SOLE_MARGIN 0.03f // m that a skeleton may miss z = 0 by

static const char *const foot_names[SKELETON_MAX_LEGS][2] = {
    {"foot_r", "foot_l"},   {"foot_r2", "foot_l2"}, {"foot_r3", "foot_l3"}, {"foot_r4", "foot_l4"},
    {"foot_r5", "foot_l5"}, {"foot_r6", "foot_l6"}, {"foot_r7", "foot_l7"}, {"foot_r8", "foot_l8"}};

static int find_role(const SkeletonDef *skeleton, PartRole role, int fallback) {
    for (int i = 0; i < skeleton->parts.count; i++)
        if (skeleton->parts.items[i].role == role) return i;
    return fallback;
}

static Side side_of(const PartDef *part) {
    return part->center.y > 0 ? SIDE_LEFT : SIDE_RIGHT;
}

// Half the sides of the box round a part.
static Vec3 extent(const PartDef *part) {
    return glms_vec3_adds(glms_vec3_abs(part->shape.half), part->shape.radius);
}

static void weigh(SkeletonDef *skeleton) {
    float total = 0;
    for (int i = 0; i < skeleton->parts.count; i++)
        total += skeleton->parts.items[i].mass;
    skeleton->center = V3_ZERO;
    for (int i = 0; i < skeleton->parts.count; i++) {
        PartDef *part = &skeleton->parts.items[i];
        part->share = part->mass / total;
        skeleton->center = v3_mad(skeleton->center, part->center, part->share);
    }
}

static void measure(SkeletonDef *skeleton, Review *review) {
    int lowest = 0;
    float sole = INFINITY;
    skeleton->height = skeleton->radius = 0;
    for (int i = 0; i < skeleton->parts.count; i++) {
        const PartDef *part = &skeleton->parts.items[i];
        Vec3 half = extent(part);
        skeleton->height = maxf(skeleton->height, part->center.z + half.z);
        if (part->center.z - half.z < sole) {
            sole = part->center.z - half.z;
            lowest = i;
        }
        // Necks, tails and wings reach over a neighbour without crowding it.
        if (i > 0 && (part->role == ROLE_OTHER || part->role == ROLE_WING)) continue;
        if (i > 0 && part->role == ROLE_HEAD) continue;
        float reach = maxf(fabsf(part->center.x) + half.x, fabsf(part->center.y) + half.y);
        skeleton->radius = maxf(skeleton->radius, reach);
    }
    if (fabsf(sole) > SOLE_MARGIN)
        review_error(review, &anatomy_source(skeleton, lowest)->at,
                     "the lowest point, on '%s', is at z = %.2f: a skeleton stands on z = 0",
                     skeleton->parts.items[lowest].name, (double)sole);
}

// How far a place is outside the box round a part.
static float distance_from(const PartDef *part, Vec3 place) {
    Vec3 outside = v3_sub(glms_vec3_abs(v3_sub(place, part->center)), extent(part));
    return v3_length(glms_vec3_maxv(outside, V3_ZERO));
}

// A joint on a long lever from a small part cannot be kept shut.
static void check_pivots(const SkeletonDef *skeleton, Review *review) {
    for (int i = 1; i < skeleton->parts.count; i++) {
        const PartDef *part = &skeleton->parts.items[i];
        const PartDef *ends[] = {part, &skeleton->parts.items[part->parent_index]};
        for (int k = 0; k < 2; k++) {
            float distance = distance_from(ends[k], part->pivot);
            float most = maxf(PIVOT_MARGIN, glms_vec3_min(extent(ends[k])));
            if (distance <= most) continue;
            const PartDef *source = anatomy_source(skeleton, i);
            review_error(
                review, review_given(review, &source->pivot) ? &source->pivot : &source->at,
                "the joint of '%s' is %.2f m from '%s': put it within %.2f m of both parts",
                part->name, (double)distance, ends[k]->name, (double)most);
            return;
        }
    }
}

void anatomy_check_seat(const SkeletonDef *skeleton, const SeatDef *seat, Review *review) {
    float distance = distance_from(&skeleton->parts.items[seat->part], seat->at);
    if (distance > SEAT_MARGIN)
        review_error(review, &seat->at, "the seat is %.2f m from '%s': put it within %g m",
                     (double)distance, seat->on, (double)SEAT_MARGIN);
    else if (seat->at.z < 0)
        review_error(review, &seat->at, "the seat is under the ground, at z = %.2f",
                     (double)seat->at.z);
}

static void find_landmarks(SkeletonDef *skeleton) {
    skeleton->torso = find_role(skeleton, ROLE_TORSO, find_role(skeleton, ROLE_PELVIS, 0));
    skeleton->pelvis = find_role(skeleton, ROLE_PELVIS, skeleton->torso);
    skeleton->head = find_role(skeleton, ROLE_HEAD, skeleton->torso);
    Vec3 to_head = v3_sub(skeleton->parts.items[skeleton->head].center, skeleton->center);
    skeleton->upright = to_head.z > maxf(3 * v3_length(v3_flat(to_head)), skeleton->height / 8);
    skeleton->hands[SIDE_RIGHT] = skeleton->hands[SIDE_LEFT] = -1;
    skeleton->wheel_count = 0;
    for (int i = skeleton->parts.count - 1; i >= 0; i--) {
        const PartDef *part = &skeleton->parts.items[i];
        if (part->role == ROLE_HAND) skeleton->hands[side_of(part)] = i;
        skeleton->wheel_count += part->role == ROLE_WHEEL;
    }
}

// Why this shin makes no leg, or NULL.
static const char *leg_fault(const SkeletonDef *skeleton, const PartDef *shin) {
    const PartDef *thigh = &skeleton->parts.items[maxi(shin->parent_index, 0)];
    if (shin->parent_index < 0 || thigh->role != ROLE_THIGH) return "a shin hangs from a thigh";
    if (thigh->parent_index < 0 || thigh->joint != JOINT_BALL)
        return "its thigh must hang from the body by a ball joint";
    Vec3 upper = v3_sub(shin->pivot, thigh->pivot);
    Vec3 lower = v3_sub(shin->to, shin->pivot);
    if (minf(v3_length(upper), v3_length(lower)) < LEAST_BONE)
        return "a thigh and a shin are each 0.05 m long or more";
    float bend = v3_angle(upper, lower);
    if (bend < LEAST_REST_BEND || bend > KNEE_TIGHTEST - LEAST_REST_BEND)
        return "bend the knee by 5 to 150 degrees, the way that it should fold";
    if (fabsf(shin->to.z - shin->radius) > SOLE_MARGIN)
        return "a shin ends on the ground: `to` is one radius above z = 0";
    if (thigh->pivot.z < shin->to.z + LEAST_BONE) return "a hip is above its foot";
    return skeleton->legs.count == SKELETON_MAX_LEGS ? "a skeleton has at most 8 legs" : NULL;
}

static void add_leg(SkeletonDef *skeleton, int index) {
    PartDef *parts = skeleton->parts.items;
    PartDef *shin = &parts[index];
    Vec3 upper = v3_sub(shin->pivot, parts[shin->parent_index].pivot);
    Vec3 lower = v3_sub(shin->to, shin->pivot);
    LegDef leg = {.thigh = shin->parent_index,
                  .shin = index,
                  .side = side_of(shin),
                  .upper = v3_length(upper),
                  .lower = v3_length(lower),
                  .bend = v3_angle(upper, lower)};
    shin->axis = v3_unit_or(v3_cross(upper, lower), V3_Y);
    shin->low = KNEE_STRAIGHTEST - leg.bend;
    shin->high = KNEE_TIGHTEST - leg.bend;
    LegDef *legs = skeleton->legs.items;
    int place = skeleton->legs.count++;
    for (; place > 0 && parts[legs[place - 1].shin].to.x < shin->to.x; place--)
        legs[place] = legs[place - 1];
    legs[place] = leg;
}

static void find_legs(SkeletonDef *skeleton, Review *review) {
    skeleton->legs.items = ARENA_NEW(review_arena(review), LegDef, SKELETON_MAX_LEGS);
    skeleton->legs.count = 0;
    const PartDef *blamed = NULL;
    for (int i = 0; i < skeleton->parts.count; i++) {
        if (skeleton->parts.items[i].role != ROLE_SHIN) continue;
        const char *fault = leg_fault(skeleton, &skeleton->parts.items[i]);
        const PartDef *source = anatomy_source(skeleton, i);
        if (!fault) add_leg(skeleton, i);
        if (!fault || source == blamed) continue;
        review_error(review, &source->role, "'%s' makes no leg: %s", source->name, fault);
        blamed = source;
    }
    // Beats alternate across the body and along it: a walk on two legs, a trot on four.
    int rank[2] = {0, 0};
    for (int i = 0; i < skeleton->legs.count; i++) {
        LegDef *leg = &skeleton->legs.items[i];
        leg->beat = ((int)leg->side + rank[leg->side]) % 2;
        leg->foot = foot_names[rank[leg->side]++][leg->side];
    }
    if (!blamed && skeleton->legs.count == 1)
        review_error(review, &anatomy_source(skeleton, skeleton->legs.items[0].shin)->role,
                     "one leg cannot walk: mirror it, or add another");
}

void anatomy_measure(SkeletonDef *skeleton, Review *review) {
    weigh(skeleton);
    measure(skeleton, review);
    check_pivots(skeleton, review);
    find_landmarks(skeleton);
    find_legs(skeleton, review);
}
