// A draw list's geometry on the graphics card, and the calls that draw it.
#pragma once

#include "render/meshes.h"
#include "render/renderer.h"

typedef enum VertexFormat {
    VERTICES_PIECES,
    VERTICES_GROUND,
    VERTICES_SHEETS,
    VERTICES_NONE,
    VERTICES_COUNT
} VertexFormat;

enum { FIRST_INSTANCE_ATTRIBUTE = 3 };

// The size of an ARRAY's or a LIST's items.
#define BYTES(array) ((GLsizeiptr)((size_t)(array).count * sizeof *(array).items))

typedef struct Buffers {
    unsigned arrays[VERTICES_COUNT], vertices[VERTICES_COUNT], indices, instances;
    MeshRange ranges[PIECE_SHAPE_COUNT][DETAIL_COUNT];
    size_t starts[PASS_COUNT][PIECE_SHAPE_COUNT][DETAIL_COUNT]; // bytes into `instances`
    uint64_t ground_hash;
    RenderStats stats; // since the last upload
} Buffers;

void buffers_create(Buffers *buffers);
void buffers_destroy(Buffers *buffers);

// Sends the list's instances and sheets, and its landscape if that has changed.
void buffers_upload(Buffers *buffers, const DrawList *list);

// Draws one pass's instances with the bound `program`: a call for each shape and level of detail.
// `coarser` drops that many levels.
void buffers_draw_pieces(Buffers *buffers, const DrawList *list, Pass pass, unsigned program,
                         int coarser);

// A place in a buffer, as GL takes it.
const void *buffers_offset(size_t bytes);

// Points an attribute at `floats` floats of the bound buffer, or with none at an Rgba.
void buffers_attribute(unsigned index, int floats, size_t stride, size_t offset);

// Points the attributes of an Instance at those that begin `start` bytes into the bound buffer.
void buffers_point_at_instances(size_t start, size_t stride);

// Draws a run of vertices of another format, in a GL mode.
void buffers_draw(Buffers *buffers, VertexFormat format, unsigned mode, int first, int count);
