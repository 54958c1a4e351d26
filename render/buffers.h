// A draw list's geometry on the graphics card, and the calls that draw it.
#pragma once

#include "render/ground_upload.h"
#include "render/meshes.h"
#include "render/renderer.h"

typedef enum VertexFormat {
    VERTICES_PIECES,
    VERTICES_GROUND,
    VERTICES_SHEETS,
    VERTICES_SPRITES,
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
    SentMesh ground;
    ARRAY(int) ground_firsts, ground_counts; // working memory
    RenderStats stats;                       // since the last upload
} Buffers;

void buffers_create(Buffers *buffers);
void buffers_destroy(Buffers *buffers);

// Sends the list's instances, sheets and stains, the triangles of its puffs after those, and what
// has changed of its landscape's mesh.
void buffers_upload(Buffers *buffers, const DrawList *list, const Sprites *puffs);

// Pieces by the size of their triangles on screen, as bits.
typedef enum PieceSizes { PIECES_SMALL = 1, PIECES_LARGE = 2, PIECES_ALL = 3 } PieceSizes;

// Draws one pass's instances with the bound `program`: a call for each shape and level of detail.
// `coarser` drops that many levels.
void buffers_draw_pieces(Buffers *buffers, const DrawList *list, Pass pass, PieceSizes sizes,
                         unsigned program, int coarser);

// Draws the ground of one kind in one call: what is in sight, or with `to_shadow` what is in that
// shadow map.
void buffers_draw_ground(Buffers *buffers, const DrawList *list, GroundKind kind,
                         const mat4s *to_shadow);

// A place in a buffer, as GL takes it.
const void *buffers_offset(size_t bytes);

// Points an attribute at `floats` floats of the bound buffer, or with none at an Rgba.
void buffers_attribute(unsigned index, int floats, size_t stride, size_t offset);

// Points the attributes of an Instance at those that begin `start` bytes into the bound buffer.
void buffers_point_at_instances(size_t start, size_t stride);

// Draws a run of vertices of another format, in a GL mode.
void buffers_draw(Buffers *buffers, VertexFormat format, unsigned mode, int first, int count);
