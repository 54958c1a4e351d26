#include "render/draw_list.h"

#include <string.h>

static const float DETAIL_PIXELS[QUALITY_COUNT][DETAIL_COUNT - 1] = {
    {9, 26, 70}, {2.5f, 9, 28}, {1.5f, 5, 16}};
static const float LEAST_PIXELS[QUALITY_COUNT] = {1.5f, 0.5f, 0.35f};
static const float LEAST_CASTER_M[QUALITY_COUNT] = {0.14f, 0.1f, 0.07f};
static const float NEAREST_M = 0.2f;
// At full glow a halo reaches this far past its piece: a little, and so many times its girth.
static const float HALO_LEAST_M = 0.06f, HALO_REACH = 1.5f, HALO_MOST_M = 1.5f;
static const float HALO_ALPHA = 0.9f, HALO_PALLOR = 0.25f, HALO_LEAST_PIXELS = 3;
static const float HALO_KNEE = 0.62f; // the share of its radius at which it has all but faded
static const float PUFF_LEAST_PIXELS = 1.2f;
static const float PUFF_GONE_RADII = 1.8f, PUFF_WHOLE_RADII = 5; // from the camera
enum { HALO_SIDES = 12 };

enum { MOST_HALO_CORNERS = 4000000, MOST_PUFFS = 500000 };

void draw_list_begin(DrawList *list, Camera camera, int width, int height, Quality quality) {
    for (int pass = 0; pass < PASS_COUNT; pass++)
        for (int shape = 0; shape < PIECE_SHAPE_COUNT; shape++)
            for (int detail = 0; detail < DETAIL_COUNT; detail++)
                list->instances[pass][shape][detail].count = 0;
    for (int i = 0; i < list->models.count; i++)
        for (int pass = 0; pass < PASS_COUNT; pass++)
            list->models.items[i].instances[pass].count = 0;
    list->model_instances = list->pieces = 0;
    list->sheets.count = list->marks.count = list->stains.count = list->puffs.count = 0;
    list->camera = camera;
    list->width = maxi(width, 1);
    list->height = maxi(height, 1);
    list->quality = quality;
    list->palette = PALETTE_CLASSIC;
    list->landscape = NULL;
    list->wash = NULL;
    list->seconds = 0;
    list->focus = v3_length(camera.position);
    list->grid = list->close_up = false;
    list->casting = CASTING_USUAL;
    list->least_pixels = LEAST_PIXELS[quality];
    list->least_caster = LEAST_CASTER_M[quality];
    memcpy(list->detail_pixels, DETAIL_PIXELS[quality], sizeof list->detail_pixels);

    float tall = tanf(camera.fov / 2), wide = tall * (float)list->width / (float)list->height;
    Vec3 forward = camera_forward(&camera), right = camera_right(&camera), up = camera_up(&camera);
    list->forward = forward;
    list->focal = (float)list->height / 2 / tall;
    list->sides[0] = glms_vec3_normalize(v3_mad(right, forward, wide));
    list->sides[1] = glms_vec3_normalize(v3_sub(v3_scale(forward, wide), right));
    list->sides[2] = glms_vec3_normalize(v3_mad(up, forward, tall));
    list->sides[3] = glms_vec3_normalize(v3_sub(v3_scale(forward, tall), up));
}

void draw_list_free(DrawList *list) {
    for (int pass = 0; pass < PASS_COUNT; pass++)
        for (int shape = 0; shape < PIECE_SHAPE_COUNT; shape++)
            for (int detail = 0; detail < DETAIL_COUNT; detail++)
                array_free(&list->instances[pass][shape][detail]);
    for (int i = 0; i < list->models.count; i++)
        for (int pass = 0; pass < PASS_COUNT; pass++)
            array_free(&list->models.items[i].instances[pass]);
    array_free(&list->models);
    arena_free(&list->paths);
    array_free(&list->sheets);
    array_free(&list->marks);
    array_free(&list->stains);
    array_free(&list->puffs);
    memset(list, 0, sizeof *list);
}

float draw_list_zoom(const DrawList *list, Vec3 center, float radius) {
    Vec3 offset = v3_sub(center, list->camera.position);
    for (int i = 0; i < COUNT_OF(list->sides); i++)
        if (!(v3_dot(offset, list->sides[i]) >= -radius)) return 0;
    return list->focal / maxf(v3_length(offset), NEAREST_M);
}

void draw_instance(DrawList *list, PieceShape shape, const Instance *instance, float zoom) {
    Finish finish = (Finish)instance->finish;
    Pass pass = draw_list_pass(list, instance->half, finish, instance->color.a < 255, false);
    Instance *room = draw_list_claim(list, shape, instance->half, finish, pass, zoom);
    if (room) *room = *instance;
}

void draw_piece(DrawList *list, PieceShape shape, Instance instance, float glow, float zoom) {
    Finish finish = (Finish)instance.finish;
    Pass pass = draw_list_pass(list, instance.half, finish, instance.color.a < 255,
                               instance.color.a >= CLOUDY_ALPHA);
    Instance *room = draw_list_claim(list, shape, instance.half, finish, pass, zoom);
    if (!room) return;
    instance.finish += GLOW_SPAN * glow;
    *room = instance;
    if (glow > 0) draw_halo(list, instance.pose, instance.half, instance.color, glow, zoom);
}

static ModelBatch *batch_of(DrawList *list, const ModelSource *source) {
    for (int i = 0; i < list->models.count; i++)
        if (list->models.items[i].source.key == source->key) return &list->models.items[i];
    ModelBatch batch = {.source = *source};
    if (source->mesh) batch.source.mesh = arena_printf(&list->paths, "%s", source->mesh);
    if (source->texture) batch.source.texture = arena_printf(&list->paths, "%s", source->texture);
    array_push(&list->models, batch);
    return &list->models.items[list->models.count - 1];
}

void draw_model(DrawList *list, const ModelSource *source, ModelInstance instance, float glow) {
    if (list->pieces >= DRAW_MOST_PIECES) return;
    list->pieces++;
    Instance *piece = &instance.piece;
    Pass pass = draw_list_pass(list, glms_vec3_abs(piece->half), (Finish)piece->finish,
                               piece->color.a < 255, piece->color.a >= CLOUDY_ALPHA);
    piece->finish += GLOW_SPAN * glow;
    ModelBatch *batch = batch_of(list, source);
    array_push(&batch->instances[pass], instance);
    list->model_instances++;
}

// An oval that faces the camera and fades to its rim, laid along the box's longest side.
void draw_halo(DrawList *list, Pose pose, Vec3 half, Rgba color, float glow, float zoom) {
    int longest = half.z >= maxf(half.x, half.y) ? 2 : half.y > half.x;
    float girth = maxf(half.raw[(longest + 1) % 3], half.raw[(longest + 2) % 3]);
    float wide = girth + glow * minf(HALO_LEAST_M + HALO_REACH * girth, HALO_MOST_M);
    if (wide * zoom < HALO_LEAST_PIXELS || list->casting == CASTING_ONLY ||
        list->sheets.count >= MOST_HALO_CORNERS)
        return;
    Vec3 axis = V3_ZERO, sight = v3_unit_or(v3_sub(pose.position, list->camera.position), V3_X);
    axis.raw[longest] = half.raw[longest] - girth;
    axis = quat_rotate(pose.rotation, axis);
    Vec3 across = v3_unit_or(v3_cross(sight, axis), camera_right(&list->camera));
    Vec3 along = v3_mad(axis, v3_cross(across, sight), wide);
    Vec3 light =
        v3_lerp(v3_scale(v3(color.r, color.g, color.b), 1 / 255.0f), v3(1, 1, 1), HALO_PALLOR);
    Vertex middle = {pose.position, rgba(light, HALO_ALPHA * sqrtf(glow * (float)color.a / 255))};
    Vertex inner[2], outer[2];
    for (int i = 0; i <= HALO_SIDES; i++) {
        Vec3 turn = v3_from_yaw(2 * PI * (float)i / HALO_SIDES);
        Vec3 out = v3_mad(v3_scale(along, turn.x), across, wide * turn.y);
        inner[i & 1] = (Vertex){v3_mad(pose.position, out, HALO_KNEE), middle.color};
        outer[i & 1] = (Vertex){v3_add(pose.position, out), middle.color};
        inner[i & 1].color.a /= 4;
        outer[i & 1].color.a = 0;
        if (!i) continue;
        draw_quad(&list->sheets, inner[0], outer[0], outer[1], inner[1]);
        const Vertex wedge[] = {middle, inner[0], inner[1]};
        for (int corner = 0; corner < COUNT_OF(wedge); corner++)
            array_push(&list->sheets, wedge[corner]);
    }
}

void draw_shape(DrawList *list, PieceShape shape, Pose pose, Vec3 half, Rgba color, Finish finish) {
    float reach = v3_length(half) * (finish < FINISH_GLOW ? SHADOW_REACH : 1);
    float zoom = draw_list_zoom(list, pose.position, reach);
    if (zoom > 0) draw_instance(list, shape, &(Instance){pose, half, color, (float)finish}, zoom);
}

void draw_puff(DrawList *list, Puff puff) {
    float zoom = draw_list_zoom(list, puff.center, puff.radius);
    if (!(zoom * puff.radius >= PUFF_LEAST_PIXELS)) return;
    float radii = v3_dot(v3_sub(puff.center, list->camera.position), list->forward) / puff.radius;
    float shown = clampf((radii - PUFF_GONE_RADII) / (PUFF_WHOLE_RADII - PUFF_GONE_RADII), 0, 1);
    puff.color.a = (uint8_t)(shown * (float)puff.color.a);
    if (puff.color.a && list->puffs.count < MOST_PUFFS) array_push(&list->puffs, puff);
}

void draw_rod(DrawList *list, Vec3 from, Vec3 to, float radius, Rgba color, Finish finish) {
    Vec3 along = v3_sub(to, from);
    Pose pose = {v3_lerp(from, to, 0.5f), piece_pointing(along)};
    draw_shape(list, PIECE_CYLINDER, pose, v3(radius, radius, v3_length(along) / 2), color, finish);
}

void draw_quad(Vertices *vertices, Vertex a, Vertex b, Vertex c, Vertex d) {
    const Vertex corners[] = {a, b, c, a, c, d};
    array_reserve(vertices, vertices->count + COUNT_OF(corners));
    memcpy(vertices->items + vertices->count, corners, sizeof corners);
    vertices->count += COUNT_OF(corners);
}

void draw_line(DrawList *list, Vec3 from, Vec3 to, float pixels, Rgba color) {
    Vec3 middle = v3_lerp(from, to, 0.5f), eye = list->camera.position;
    if (draw_list_zoom(list, middle, v3_distance(from, to) / 2) == 0) return;
    Vec3 across = v3_unit_or(v3_cross(v3_sub(to, from), v3_sub(middle, eye)), V3_X);
    Vec3 near = v3_scale(across, pixels / 2 * v3_distance(from, eye) / list->focal);
    Vec3 far = v3_scale(across, pixels / 2 * v3_distance(to, eye) / list->focal);
    draw_quad(&list->marks, (Vertex){v3_sub(from, near), color},
              (Vertex){v3_add(from, near), color}, (Vertex){v3_add(to, far), color},
              (Vertex){v3_sub(to, far), color});
}
