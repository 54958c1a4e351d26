#include "render/buffers.h"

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
void buffers_point_at_instances(size_t start, size_t stride) {
    GLuint index = FIRST_INSTANCE_ATTRIBUTE;
    buffers_attribute(index++, 3, stride, start + offsetof(Instance, pose.position));
    buffers_attribute(index++, 4, stride, start + offsetof(Instance, pose.rotation));
    buffers_attribute(index++, 3, stride, start + offsetof(Instance, half));
    buffers_attribute(index++, 0, stride, start + offsetof(Instance, color));
    buffers_attribute(index, 1, stride, start + offsetof(Instance, finish));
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
            buffers_point_at_instances(buffers->starts[pass][shape][detail], sizeof(Instance));
            glDrawElementsInstanced(GL_TRIANGLES, range.count, GL_UNSIGNED_SHORT,
                                    buffers_offset((size_t)range.first * sizeof(uint16_t)), count);
            buffers->stats.draw_calls++;
            buffers->stats.triangles += (long long)range.count / 3 * count;
        }
}

void buffers_draw(Buffers *buffers, VertexFormat format, unsigned mode, int first, int count) {
    if (!count) return;
    glBindVertexArray(buffers->arrays[format]);
    glDrawArrays(mode, first, count);
    buffers->stats.draw_calls++;
    buffers->stats.triangles += count / 3;
}
