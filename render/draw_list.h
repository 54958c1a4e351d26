// What one picture holds. Filling a draw list needs no GL.
#pragma once

#include "base/look.h"
#include "render/camera.h"
#include "render/landscape.h"

typedef enum Quality { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

// The colours that teams wear. The second is further apart to colour-blind eyes.
typedef enum TeamPalette { PALETTE_CLASSIC, PALETTE_CONTRAST } TeamPalette;

enum { DETAIL_COUNT = 4 }; // levels of detail, from the coarsest

enum { DRAW_MOST_PIECES = 2000000 };

// Glowing things take no light, and soft ones, such as dust, little. Neither casts a shadow.
typedef enum Finish { FINISH_MATT, FINISH_METAL, FINISH_GLOW, FINISH_SOFT } Finish;

// One primitive, as the shaders read it.
typedef struct Instance {
    Pose pose;
    Vec3 half;
    Rgba color;
    float finish; // a Finish, plus GLOW_SPAN times its glow
} Instance;

#define GLOW_SPAN 0.5f

// One mesh, or one primitive with an image. A negative half size reflects it.
typedef struct ModelInstance {
    Instance piece;
    Rgba team; // for its team's materials. With no alpha, it keeps its proportions in its box
    Rgba tint; // all its colours go toward this, by its alpha
} ModelInstance;

// What a model is made from.
typedef struct ModelSource {
    uint64_t key;               // differs whenever the rest does
    const char *mesh, *texture; // paths; either may be NULL
    PieceShape shape;           // with no mesh, the primitive
    Vec3 half;                  // and its proportions
} ModelSource;

typedef struct Vertex {
    Vec3 position;
    Rgba color;
} Vertex;

// A corner of a puff or a stain, whose shape its shader works out.
typedef struct Sprite {
    Vec3 position;
    Vec2 spot;   // from its middle, in radii
    Vec2 detail; // a puff's hardness and share of height over its floor; a stain's seed and heat
    Rgba color;
} Sprite;

// A soft ball of dust or smoke.
typedef struct Puff {
    Vec3 center;
    float radius;
    Rgba color;
    float hardness; // 1 fades all the way from its middle; 4 has a clear edge
    float floor;    // the height at which it fades out, so that the ground does not cut it
    float turn;     // of its lumps about the line of sight
    float rank;     // in 0..1: when there are too many, the highest go first
} Puff;

typedef ARRAY(Sprite) Sprites;
typedef ARRAY(Instance) Instances;
typedef ARRAY(Vertex) Vertices;

typedef enum Pass {
    PASS_SOLID,  // casts shadows
    PASS_DETAIL, // too small or too bright to cast any
    PASS_SHEER,  // translucent
    PASS_CLOUDY, // translucent, and dense enough to cast shadows
    PASS_SHADOW, // casts a shadow, and is not itself drawn
    PASS_COUNT
} Pass;

// Whether what is added casts a shadow, is only a shadow, or has none.
typedef enum Casting { CASTING_USUAL, CASTING_ONLY, CASTING_NONE } Casting;

typedef struct ModelBatch {
    ModelSource source; // its paths are the list's own
    ARRAY(ModelInstance) instances[PASS_COUNT];
} ModelBatch;

enum { CLOUDY_ALPHA = 126 }; // a half: the least at which a piece casts a shadow

// What is out of sight may still cast a shadow into it, this many of its radii away.
#define SHADOW_REACH 2.8f

// Water this many metres deep hides what is under it.
#define WATER_CLEAR_M 2.5f

// Zero is empty. Beginning again reuses its memory.
typedef struct DrawList {
    Camera camera;
    int width, height; // pixels
    Quality quality;
    TeamPalette palette;        // classic, unless it is set after draw_list_begin
    const Landscape *landscape; // with none, the background is transparent
    const GroundLayer *wash;    // optional: unlit colour over its terrain, to show something
    float seconds;              // moves the water
    float focus;                // m from the camera to what it looks at: shadows are sharpest there
    bool grid;                  // rules the ground in metres
    bool close_up;              // what is nearer than the near plane is drawn too
    Casting casting;            // of what is added next
    Instances instances[PASS_COUNT][PIECE_SHAPE_COUNT][DETAIL_COUNT];
    ARRAY(ModelBatch) models; // all that the list has ever held
    int model_instances;
    int pieces; // primitives and models: past DRAW_MOST_PIECES, more are left out
    Arena paths;
    Vertices sheets; // unlit, translucent triangles
    Vertices marks;  // the same, seen through everything
    Sprites stains;  // triangles that lie on the ground
    ARRAY(Puff) puffs;
    // Derived from the camera.
    Vec3 forward, sides[4]; // the inward normals of the planes that bound the view
    float focal;            // pixels that a metre covers at a metre's distance
    // Derived from the quality. Sizes are a primitive's half-width.
    float least_pixels, least_caster; // below which it is left out, and in metres casts no shadow
    float detail_pixels[DETAIL_COUNT - 1]; // from which each finer mesh is used
} DrawList;

// Empties the list for a new picture.
void draw_list_begin(DrawList *list, Camera camera, int width, int height, Quality quality);
void draw_list_free(DrawList *list);

// The pixels that a metre covers at a ball's distance; 0 if the ball is out of sight.
float draw_list_zoom(const DrawList *list, Vec3 center, float radius);

// Adds a primitive at the level of detail that suits `zoom`, or leaves it out if it is too small.
void draw_instance(DrawList *list, PieceShape shape, const Instance *instance, float zoom);

// The same for a piece of a look, which may glow, and casts a shadow unless it is mostly clear.
void draw_piece(DrawList *list, PieceShape shape, Instance instance, float glow, float zoom);

// The same for a model, but with no halo.
void draw_model(DrawList *list, const ModelSource *source, ModelInstance instance, float glow);

// Adds the light that spills round a box. `glow` is in 0..1.
void draw_halo(DrawList *list, Pose pose, Vec3 half, Rgba color, float glow, float zoom);

// The pass for something of this size. One that is `cloudy` is sheer too.
static inline Pass draw_list_pass(const DrawList *list, Vec3 half, Finish finish, bool sheer,
                                  bool cloudy) {
    bool casts = maxf(maxf(half.x, half.y), half.z) > list->least_caster && finish < FINISH_GLOW;
    if (list->casting == CASTING_ONLY) return PASS_SHADOW;
    casts &= list->casting == CASTING_USUAL;
    if (sheer) return casts && cloudy ? PASS_CLOUDY : PASS_SHEER;
    return casts ? PASS_SOLID : PASS_DETAIL;
}

// As draw_instance, for a caller that works out the pose and the colour only if they are needed.
// Returns the primitive to fill those into, or NULL.
static inline Instance *draw_list_claim(DrawList *list, PieceShape shape, Vec3 half, Finish finish,
                                        Pass pass, float zoom) {
    float girth = maxf(half.x, half.y), largest = maxf(girth, half.z);
    if (largest * zoom < list->least_pixels || list->pieces >= DRAW_MOST_PIECES) return NULL;
    list->pieces++;
    // A box's finer meshes only round its edges, which its thinnest side limits.
    if (shape == PIECE_BOX) girth = minf(minf(half.x, half.y), half.z);
    const float *steps = list->detail_pixels;
    float pixels = girth * zoom;
    int detail = (pixels > steps[0]) + (pixels > steps[1]) + (pixels > steps[2]);
    Instances *batch = &list->instances[pass][shape][detail];
    array_reserve(batch, batch->count + 1);
    Instance *instance = &batch->items[batch->count++];
    instance->half = half;
    instance->finish = (float)finish;
    return instance;
}

// Adds a primitive if it is in sight.
void draw_shape(DrawList *list, PieceShape shape, Pose pose, Vec3 half, Rgba color, Finish finish);

// Adds a puff if it is in sight. One that would fill the picture fades away.
void draw_puff(DrawList *list, Puff puff);

// Adds a round rod between two points.
void draw_rod(DrawList *list, Vec3 from, Vec3 to, float radius, Rgba color, Finish finish);

// Adds two triangles between corners given in order round the edge.
void draw_quad(Vertices *vertices, Vertex a, Vertex b, Vertex c, Vertex d);

// Adds a line that is seen through everything.
void draw_line(DrawList *list, Vec3 from, Vec3 to, float pixels, Rgba color);
