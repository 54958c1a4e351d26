#include "render/draw_list.h"

#include <string.h>

static const float DETAIL_PIXELS[QUALITY_COUNT][DETAIL_COUNT - 1] = {
    {9, 26, 70}, {2.5f, 9, 28}, {1.5f, 5, 16}};
static const float LEAST_PIXELS[QUALITY_COUNT] = {1.5f, 0.5f, 0.35f};
static const float LEAST_CASTER_M[QUALITY_COUNT] = {0.14f, 0.1f, 0.07f};
// What is out of sight may still cast a shadow into it, this many of its radii away.
static const float SHADOW_REACH = 2.5f;
static const float NEAREST_M = 0.2f;

void draw_list_begin(DrawList *list, Camera camera, int width, int height, Quality quality) {
    for (int pass = 0; pass < PASS_COUNT; pass++)
        for (int shape = 0; shape < PIECE_SHAPE_COUNT; shape++)
            for (int detail = 0; detail < DETAIL_COUNT; detail++)
                list->instances[pass][shape][detail].count = 0;
    list->sheets.count = list->marks.count = 0;
    list->camera = camera;
    list->width = maxi(width, 1);
    list->height = maxi(height, 1);
    list->quality = quality;
    list->landscape = NULL;
    list->seconds = 0;
    list->focus = v3_length(camera.position);
    list->grid = false;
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
    array_free(&list->sheets);
    array_free(&list->marks);
    memset(list, 0, sizeof *list);
}

float draw_list_zoom(const DrawList *list, Vec3 center, float radius) {
    Vec3 offset = v3_sub(center, list->camera.position);
    for (int i = 0; i < COUNT_OF(list->sides); i++)
        if (!(v3_dot(offset, list->sides[i]) >= -radius)) return 0;
    return list->focal / maxf(v3_length(offset), NEAREST_M);
}

void draw_instance(DrawList *list, PieceShape shape, const Instance *instance, float zoom) {
    Instance *room = draw_list_claim(list, shape, instance->half, (Finish)instance->finish,
                                     instance->color.a < 255, zoom);
    if (room) *room = *instance;
}

void draw_shape(DrawList *list, PieceShape shape, Pose pose, Vec3 half, Rgba color, Finish finish) {
    float reach = v3_length(half) * (finish < FINISH_GLOW ? SHADOW_REACH : 1);
    float zoom = draw_list_zoom(list, pose.position, reach);
    if (zoom > 0) draw_instance(list, shape, &(Instance){pose, half, color, (float)finish}, zoom);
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
