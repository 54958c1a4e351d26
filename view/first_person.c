#include "view/first_person.h"

#include <string.h>

// These are in the unit's own heights.
// Shifts are forward, to the right and up. A shooter aims at eye level, and would cover its mark.
static const Vec3 FIGHTER_SHIFT = {{0.2f, 0.02f, 0.05f}}, SHOOTER_SHIFT = {{0.17f, 0.1f, -0.07f}};
static const float SHOULDER_DROP = 0.17f;
static const float GONE_WITHIN = 0.07f, WHOLE_BEYOND = 0.1f; // from the camera
static const float BLINDING_WITHIN = 0.12f;                  // from the line of sight
static const float SHIELD_FADE = 0.45f, SLEEVE_FADE = 0.75f, SLEEVE_GIRTH = 0.85f;

static PartRole role_of(const Assets *assets, const KindAsset *kind, int part) {
    return assets->parts.items[kind->parts.first + part].role;
}

Vec3 first_person_shift(const Assets *assets, const KindAsset *kind, const Camera *camera) {
    bool handed = false, shooter = false;
    for (int part = 0; part < kind->parts.count; part++)
        handed |= role_of(assets, kind, part) == ROLE_HAND;
    for (int side = 0; side < 2; side++)
        shooter |= kind->gear[side].body_count && kind->gear[side].kind == WEAPON_RANGED;
    Vec3 shift = v3_scale(shooter ? SHOOTER_SHIFT : FIGHTER_SHIFT, handed ? kind->height : 0);
    return v3_mad(v3_mad(v3_scale(camera_forward(camera), shift.x), camera_right(camera), shift.y),
                  camera_up(camera), shift.z);
}

static float distance_to_piece(const PieceAsset *piece, Pose body, Vec3 point) {
    Vec3 local = glms_vec3_abs(pose_local(pose_mul(body, piece->pose), point));
    return v3_length(glms_vec3_maxv(v3_sub(local, piece->half), V3_ZERO));
}

static bool is_shield(const KindAsset *kind, int body) {
    return (kind->gear[0].body_count && kind->gear[0].kind == WEAPON_SHIELD &&
            kind->gear[0].body == body) ||
           (kind->gear[1].body_count && kind->gear[1].kind == WEAPON_SHIELD &&
            kind->gear[1].body == body);
}

// What brushes the camera fades away, and a shield is seen through while it covers the way ahead.
static void fade_what_blinds(const Assets *assets, const DrawList *list, const Figure *figure,
                             Accent *accents) {
    const KindAsset *kind = figure->kind;
    Vec3 eye = list->camera.position;
    for (int i = 0; i < kind->pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[kind->pieces.first + i];
        Pose body = figure->poses[piece->body];
        float near = distance_to_piece(piece, body, eye) / kind->height;
        float fade = clampf((WHOLE_BEYOND - near) / (WHOLE_BEYOND - GONE_WITHIN), 0, 1);
        if (is_shield(kind, piece->body)) {
            Vec3 ahead =
                v3_mad(eye, list->forward, v3_dot(v3_sub(body.position, eye), list->forward));
            float aside = distance_to_piece(piece, body, ahead) / kind->height;
            fade = maxf(fade, SHIELD_FADE * clampf(2 - 2 * aside / BLINDING_WITHIN, 0, 1));
        }
        accents[piece->body].fade = maxf(accents[piece->body].fade, fade);
    }
}

// An upper arm is stretched from its moved elbow back to a shoulder that is well out of sight.
static void draw_sleeve(const Assets *assets, DrawList *list, Figure figure, int arm, Vec3 shift,
                        float zoom) {
    const KindAsset *kind = figure.kind;
    const PieceAsset *own = &assets->pieces.items[kind->pieces.first],
                     *end = own + kind->pieces.count;
    while (own < end && (own->body != arm || own->shape != PIECE_CAPSULE))
        own++;
    if (own == end) return;
    const Pose *rest = assets->poses.items + assets->figures.items[kind->figures.first].first_pose;
    Pose at_rest = pose_mul(rest[arm], own->pose), now = pose_mul(figure.poses[arm], own->pose);
    float toward_head = pose_local(at_rest, rest[kind->head].position).z;
    Vec3 upper = v3(0, 0, copysignf(own->half.z - own->half.x, toward_head));
    Vec3 shoulder =
        v3_mad(pose_point(now, upper), camera_up(&list->camera), -SHOULDER_DROP * kind->height);
    Vec3 elbow = v3_add(pose_point(now, v3_scale(upper, -1)), shift);
    PieceAsset sleeve = *own;
    sleeve.body = 0;
    sleeve.pose = (Pose){V3_ZERO, QUAT_IDENTITY};
    sleeve.half = v3_scale(own->half, SLEEVE_GIRTH);
    sleeve.half.z = v3_distance(shoulder, elbow) / 2 + sleeve.half.x;
    Pose pose = {v3_lerp(shoulder, elbow, 0.5f), piece_pointing(v3_sub(elbow, shoulder))};
    figure.poses = &pose;
    Accent accent = figure.accents ? figure.accents[arm] : (Accent){0};
    Vec3 eye = list->camera.position;
    Vec3 ahead = v3_mad(eye, list->forward, v3_dot(v3_sub(elbow, eye), list->forward));
    float aside = minf(distance_to_piece(&sleeve, pose, ahead),
                       distance_to_piece(&sleeve, pose, v3_lerp(eye, ahead, 0.6f))) /
                  kind->height;
    float near = distance_to_piece(&sleeve, pose, eye) / kind->height;
    accent.fade = maxf(SLEEVE_FADE * clampf(2 - 6 * aside / BLINDING_WITHIN, 0, 1),
                       near < GONE_WITHIN / 2 ? 1 : 0);
    figure.accents = &accent;
    figure_draw_piece(assets, list, &figure, &sleeve, zoom);
}

void first_person_draw(const Assets *assets, DrawList *list, const Figure *figure, float zoom) {
    const KindAsset *kind = figure->kind;
    Figure seen = *figure;
    seen.headless = false;
    list->casting = CASTING_ONLY;
    figure_draw(assets, list, &seen, zoom);

    Vec3 shift = first_person_shift(assets, kind, &list->camera);
    Pose poses[ASSET_MAX_BODIES];
    Accent accents[ASSET_MAX_BODIES] = {0};
    if (figure->accents)
        memcpy(accents, figure->accents, (size_t)kind->body_count * sizeof *accents);
    list->casting = CASTING_NONE;
    for (int body = 0; body < kind->body_count; body++) {
        PartRole role = body < kind->parts.count ? role_of(assets, kind, body) : ROLE_HAND;
        poses[body] = figure->poses[body];
        if (role == ROLE_HAND) poses[body].position = v3_add(poses[body].position, shift);
        if (role == ROLE_ARM) draw_sleeve(assets, list, *figure, body, shift, zoom);
        if (role != ROLE_HAND && role != ROLE_WHEEL && role != ROLE_OTHER && role != ROLE_WING)
            accents[body].fade = 1;
    }
    for (int side = 0; side < 2; side++) {
        const GearAsset *gear = &kind->gear[side];
        seen.pull[side] = v3_add(seen.pull[side], shift);
        for (int body = gear->body;
             figure->gear_dropped[side] && body < gear->body + gear->body_count; body++)
            poses[body] = figure->poses[body];
    }
    seen.poses = poses;
    seen.accents = accents;
    seen.headless = true;
    fade_what_blinds(assets, list, &seen, accents);
    figure_draw(assets, list, &seen, zoom);
    list->casting = CASTING_USUAL;
    list->close_up = true;
}
