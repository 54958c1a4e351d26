#include "render/buffers.h"

#include <cglm/struct/mat4.h>
#include <glad/gl.h>
#include <string.h>

enum { ATTRIBUTE_COUNT = 8 };

const void *buffers_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): GL's offsets are pointers
}

void buffers_attribute(unsigned index, int floats, size_t stride, size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, floats ? floats : 4, floats ? GL_FLOAT : GL_UNSIGNED_BYTE, !floats,
                          (GLsizei)stride, buffers_offset(offset));
}

static void bind_format(const Buffers *buffers, VertexFormat format) {
    glBindVertexArray(buffers->arrays[format]);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->vertices[format]);
}

static void create_pieces(Buffers *buffers) {
    Meshes meshes = meshes_build();
    bind_format(buffers, VERTICES_PIECES);
    glBufferData(GL_ARRAY_BUFFER, BYTES(meshes.vertices), meshes.vertices.items, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, BYTES(meshes.indices), meshes.indices.items,
                 GL_STATIC_DRAW);
    buffers_attribute(0, 3, sizeof(MeshVertex), offsetof(MeshVertex, anchor));
    buffers_attribute(1, 3, sizeof(MeshVertex), offsetof(MeshVertex, offset));
    buffers_attribute(2, 3, sizeof(MeshVertex), offsetof(MeshVertex, normal));
    for (GLuint i = FIRST_INSTANCE_ATTRIBUTE; i < ATTRIBUTE_COUNT; i++)
        glVertexAttribDivisor(i, 1);
    memcpy(buffers->ranges, meshes.ranges, sizeof meshes.ranges);
    meshes_free(&meshes);
}

void buffers_create(Buffers *buffers) {
    glGenVertexArrays(VERTICES_COUNT, buffers->arrays);
    glGenBuffers(VERTICES_COUNT, buffers->vertices);
    glGenBuffers(1, &buffers->indices);
    glGenBuffers(1, &buffers->instances);
    create_pieces(buffers);
    bind_format(buffers, VERTICES_GROUND);
    buffers_attribute(0, 3, sizeof(GroundVertex), offsetof(GroundVertex, position));
    buffers_attribute(1, 3, sizeof(GroundVertex), offsetof(GroundVertex, normal));
    buffers_attribute(2, 0, sizeof(GroundVertex), offsetof(GroundVertex, color));
    buffers_attribute(3, 1, sizeof(GroundVertex), offsetof(GroundVertex, sun));
    bind_format(buffers, VERTICES_SPRITES);
    buffers_attribute(0, 3, sizeof(Sprite), offsetof(Sprite, position));
    buffers_attribute(1, 4, sizeof(Sprite), offsetof(Sprite, spot));
    buffers_attribute(2, 0, sizeof(Sprite), offsetof(Sprite, color));
    bind_format(buffers, VERTICES_SHEETS);
    buffers_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    buffers_attribute(1, 0, sizeof(Vertex), offsetof(Vertex, color));
    glBindVertexArray(0);
}

void buffers_destroy(Buffers *buffers) {
    glDeleteVertexArrays(VERTICES_COUNT, buffers->arrays);
    glDeleteBuffers(VERTICES_COUNT, buffers->vertices);
    glDeleteBuffers(1, &buffers->indices);
    glDeleteBuffers(1, &buffers->instances);
    array_free(&buffers->ground.blocks);
    array_free(&buffers->ground_firsts);
    array_free(&buffers->ground_counts);
}

static void upload_instances(Buffers *buffers, const DrawList *list) {
    enum { EACH = PIECE_SHAPE_COUNT * DETAIL_COUNT };
    const Instances *batches[PASS_COUNT * EACH];
    GLsizeiptr total = 0;
    for (int i = 0; i < COUNT_OF(batches); i++) {
        int pass = i / EACH, shape = i % EACH / DETAIL_COUNT, detail = i % DETAIL_COUNT;
        batches[i] = &list->instances[pass][shape][detail];
        buffers->starts[pass][shape][detail] = (size_t)total;
        buffers->stats.instances += batches[i]->count;
        total += BYTES(*batches[i]);
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffers->instances);
    glBufferData(GL_ARRAY_BUFFER, total, NULL, GL_STREAM_DRAW);
    GLintptr at = 0;
    for (int i = 0; i < COUNT_OF(batches); at += BYTES(*batches[i]), i++)
        if (batches[i]->count)
            glBufferSubData(GL_ARRAY_BUFFER, at, BYTES(*batches[i]), batches[i]->items);
}

static void upload_two(const Buffers *buffers, VertexFormat format, const void *first,
                       GLsizeiptr first_bytes, const void *second, GLsizeiptr second_bytes) {
    bind_format(buffers, format);
    glBufferData(GL_ARRAY_BUFFER, first_bytes + second_bytes, NULL, GL_STREAM_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, 0, first_bytes, first);
    glBufferSubData(GL_ARRAY_BUFFER, first_bytes, second_bytes, second);
}

void buffers_upload(Buffers *buffers, const DrawList *list, const Sprites *puffs) {
    buffers->stats = (RenderStats){0};
    upload_instances(buffers, list);
    upload_two(buffers, VERTICES_SHEETS, list->sheets.items, BYTES(list->sheets), list->marks.items,
               BYTES(list->marks));
    upload_two(buffers, VERTICES_SPRITES, list->stains.items, BYTES(list->stains), puffs->items,
               BYTES(*puffs));

    if (!list->landscape) return;
    bind_format(buffers, VERTICES_GROUND);
    buffers->stats.ground_bytes = ground_upload_mesh(&buffers->ground, list->landscape);
}

// GL 3.3 cannot start a draw at a later instance, so the attributes move instead.
void buffers_point_at_instances(size_t start, size_t stride) {
    GLuint index = FIRST_INSTANCE_ATTRIBUTE;
    buffers_attribute(index++, 3, stride, start + offsetof(Instance, pose.position));
    buffers_attribute(index++, 4, stride, start + offsetof(Instance, pose.rotation));
    buffers_attribute(index++, 3, stride, start + offsetof(Instance, half));
    buffers_attribute(index++, 0, stride, start + offsetof(Instance, color));
    buffers_attribute(index, 1, stride, start + offsetof(Instance, finish));
}

// A box's level of detail says nothing of its length, and a wall is one box.
static PieceSizes size_of(Pass pass, PieceShape shape, int detail) {
    if (shape == PIECE_BOX || shape == PIECE_WEDGE)
        return pass == PASS_DETAIL && detail == 0 ? PIECES_SMALL : PIECES_LARGE;
    bool round = shape == PIECE_SPHERE || shape == PIECE_CAPSULE || shape == PIECE_DOME;
    return detail < DETAIL_COUNT - (round ? 1 : 2) ? PIECES_SMALL : PIECES_LARGE;
}

void buffers_draw_pieces(Buffers *buffers, const DrawList *list, Pass pass, PieceSizes sizes,
                         unsigned program, int coarser) {
    GLint rounding = glGetUniformLocation(program, "rounding");
    glBindVertexArray(buffers->arrays[VERTICES_PIECES]);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->instances);
    // The finest are the nearest, and hide some of the rest before it is shaded.
    for (int detail = DETAIL_COUNT - 1; detail >= 0; detail--)
        for (int shape = 0; shape < PIECE_SHAPE_COUNT; shape++) {
            int count = list->instances[pass][shape][detail].count;
            if (!count || !(sizes & size_of(pass, (PieceShape)shape, detail))) continue;
            MeshRange range = buffers->ranges[shape][maxi(detail - coarser, 0)];
            glUniform1i(rounding, (GLint)mesh_rounding((PieceShape)shape));
            buffers_point_at_instances(buffers->starts[pass][shape][detail], sizeof(Instance));
            glDrawElementsInstanced(GL_TRIANGLES, range.count, GL_UNSIGNED_SHORT,
                                    buffers_offset((size_t)range.first * sizeof(uint16_t)), count);
            buffers->stats.draw_calls++;
            buffers->stats.triangles += (long long)range.count / 3 * count;
        }
}

static bool is_in_shadow_map(const DrawList *list, const GroundPatch *patch,
                             const mat4s *to_shadow) {
    Vec3 at = glms_mat4_mulv3(*to_shadow, v3_sub(patch->center, list->camera.position), 1);
    float per_metre = v3_length(v3(to_shadow->m00, to_shadow->m10, to_shadow->m20));
    return maxf(fabsf(at.x), fabsf(at.y)) < 1 + patch->radius * per_metre;
}

void buffers_draw_ground(Buffers *buffers, const DrawList *list, GroundKind kind,
                         const mat4s *to_shadow) {
    buffers->ground_firsts.count = buffers->ground_counts.count = 0;
    for (int i = 0; i < list->landscape->blocks.count; i++) {
        const GroundPatch *patch = &list->landscape->blocks.items[i].patches[kind];
        if (!patch->count || !(to_shadow ? is_in_shadow_map(list, patch, to_shadow)
                                         : draw_list_zoom(list, patch->center, patch->radius) > 0))
            continue;
        array_push(&buffers->ground_firsts, patch->first);
        array_push(&buffers->ground_counts, patch->count);
        buffers->stats.triangles += patch->count / 3;
    }
    if (!buffers->ground_counts.count) return;
    glBindVertexArray(buffers->arrays[VERTICES_GROUND]);
    glMultiDrawArrays(GL_TRIANGLES, buffers->ground_firsts.items, buffers->ground_counts.items,
                      buffers->ground_counts.count);
    buffers->stats.draw_calls++;
}

void buffers_draw(Buffers *buffers, VertexFormat format, unsigned mode, int first, int count) {
    if (!count) return;
    glBindVertexArray(buffers->arrays[format]);
    glDrawArrays(mode, first, count);
    buffers->stats.draw_calls++;
    buffers->stats.triangles += count / 3;
}
