#include "render/buffers.h"

#include <glad/gl.h>
#include <string.h>

enum { FIRST_INSTANCE_ATTRIBUTE = 3, ATTRIBUTE_COUNT = 8 };

static const void *byte_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): GL's offsets are pointers
}

// Points an attribute at `floats` floats, or with none at an Rgba.
static void attribute(GLuint index, int floats, size_t stride, size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, floats ? floats : 4, floats ? GL_FLOAT : GL_UNSIGNED_BYTE, !floats,
                          (GLsizei)stride, byte_offset(offset));
}

static void bind_format(const Buffers *buffers, VertexFormat format) {
    glBindVertexArray(buffers->arrays[format]);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->vertices[format]);
}

#define BYTES(array) ((GLsizeiptr)((size_t)(array).count * sizeof *(array).items))

static void create_pieces(Buffers *buffers) {
    Meshes meshes = meshes_build();
    bind_format(buffers, VERTICES_PIECES);
    glBufferData(GL_ARRAY_BUFFER, BYTES(meshes.vertices), meshes.vertices.items, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, BYTES(meshes.indices), meshes.indices.items,
                 GL_STATIC_DRAW);
    attribute(0, 3, sizeof(MeshVertex), offsetof(MeshVertex, anchor));
    attribute(1, 3, sizeof(MeshVertex), offsetof(MeshVertex, offset));
    attribute(2, 3, sizeof(MeshVertex), offsetof(MeshVertex, normal));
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
    attribute(0, 3, sizeof(GroundVertex), offsetof(GroundVertex, position));
    attribute(1, 3, sizeof(GroundVertex), offsetof(GroundVertex, normal));
    attribute(2, 0, sizeof(GroundVertex), offsetof(GroundVertex, color));
    bind_format(buffers, VERTICES_SHEETS);
    attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    attribute(1, 0, sizeof(Vertex), offsetof(Vertex, color));
    glBindVertexArray(0);
}

void buffers_destroy(Buffers *buffers) {
    glDeleteVertexArrays(VERTICES_COUNT, buffers->arrays);
    glDeleteBuffers(VERTICES_COUNT, buffers->vertices);
    glDeleteBuffers(1, &buffers->indices);
    glDeleteBuffers(1, &buffers->instances);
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

void buffers_upload(Buffers *buffers, const DrawList *list) {
    buffers->stats = (RenderStats){0};
    upload_instances(buffers, list);

    GLsizeiptr sheets = BYTES(list->sheets), marks = BYTES(list->marks);
    bind_format(buffers, VERTICES_SHEETS);
    glBufferData(GL_ARRAY_BUFFER, sheets + marks, NULL, GL_STREAM_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, 0, sheets, list->sheets.items);
    glBufferSubData(GL_ARRAY_BUFFER, sheets, marks, list->marks.items);

    const Landscape *land = list->landscape;
    if (!land || land->hash == buffers->ground_hash) return;
    bind_format(buffers, VERTICES_GROUND);
    glBufferData(GL_ARRAY_BUFFER, BYTES(land->triangles), land->triangles.items, GL_STATIC_DRAW);
    buffers->ground_hash = land->hash;
}

// GL 3.3 cannot start a draw at a later instance, so the attributes move instead.
static void point_at_instances(size_t start) {
    GLuint index = FIRST_INSTANCE_ATTRIBUTE;
    attribute(index++, 3, sizeof(Instance), start + offsetof(Instance, pose.position));
    attribute(index++, 4, sizeof(Instance), start + offsetof(Instance, pose.rotation));
    attribute(index++, 3, sizeof(Instance), start + offsetof(Instance, half));
    attribute(index++, 0, sizeof(Instance), start + offsetof(Instance, color));
    attribute(index, 1, sizeof(Instance), start + offsetof(Instance, finish));
}

void buffers_draw_pieces(Buffers *buffers, const DrawList *list, Pass pass, unsigned program,
                         int coarser) {
    GLint rounding = glGetUniformLocation(program, "rounding");
    glBindVertexArray(buffers->arrays[VERTICES_PIECES]);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->instances);
    // The finest are the nearest, and hide some of the rest before it is shaded.
    for (int detail = DETAIL_COUNT - 1; detail >= 0; detail--)
        for (int shape = 0; shape < PIECE_SHAPE_COUNT; shape++) {
            int count = list->instances[pass][shape][detail].count;
            if (!count) continue;
            MeshRange range = buffers->ranges[shape][maxi(detail - coarser, 0)];
            glUniform1i(rounding, (GLint)mesh_rounding((PieceShape)shape));
            point_at_instances(buffers->starts[pass][shape][detail]);
            glDrawElementsInstanced(GL_TRIANGLES, range.count, GL_UNSIGNED_SHORT,
                                    byte_offset((size_t)range.first * sizeof(uint16_t)), count);
            buffers->stats.draw_calls++;
            buffers->stats.triangles += range.count / 3 * count;
        }
}

void buffers_draw(Buffers *buffers, VertexFormat format, unsigned mode, int first, int count) {
    if (!count) return;
    glBindVertexArray(buffers->arrays[format]);
    glDrawArrays(mode, first, count);
    buffers->stats.draw_calls++;
    buffers->stats.triangles += count / 3;
}
