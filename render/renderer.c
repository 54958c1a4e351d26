#include "render/renderer.h"

#include "base/rng.h"
#include "render/buffers.h"
#include "render/frame_block.h"
#include "render/models.h"
#include "render/presenter.h"
#include "render/puffs.h"
#include "render/targets.h"
#include "system/desktop/advice.h"

#include <glad/gl.h>
#include <string.h>

enum { NOISE_PIXELS = 64, SAMPLES = 4 };

const char *const quality_names[] = {"low", "medium", "high", NULL};

static const Effort EFFORTS[QUALITY_COUNT] = {
    {.cascades = 1,
     .shadow_pixels = 768,
     .shadow_taps = 1,
     .vertex_light = true,
     .puff_layers = 1.5f},
    {.cascades = 1, .shadow_pixels = 2048, .shadow_taps = 5, .puff_layers = 6},
    {.cascades = 2, .shadow_pixels = 2048, .shadow_taps = 9, .puff_layers = 12},
};

// A portrait would otherwise take longer to shadow than a whole battle takes to draw.
enum { MOST_SHADOW_PIXELS_PER_PIXEL = 6 };

static Effort effort_for(const DrawList *list) {
    Effort effort = EFFORTS[list->quality];
    effort.shadow_pixels =
        mini(effort.shadow_pixels, MOST_SHADOW_PIXELS_PER_PIXEL * maxi(list->width, list->height));
    return effort;
}

struct Renderer {
    GLuint programs[QUALITY_COUNT][PROGRAM_COUNT];
    GLuint block, noise, borrowed; // `borrowed` is the framebuffer for callers' textures
    Buffers buffers;
    Models *models;
    bool has_models;                          // the list that is being drawn
    bool tried[QUALITY_COUNT][PROGRAM_COUNT]; // of those that are linked when first needed
    SentLayer paint, wash;
    Target shadow, scene, offscreen;
    bool software;
    FrameBlock frame;
    PuffLayout puffs;
    Presenter presenter;
    Target refused; // the size and fault of one that has not been reported
};

static GLuint create_noise(void) {
    uint8_t values[NOISE_PIXELS * NOISE_PIXELS];
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < COUNT_OF(values); i++)
        values[i] = (uint8_t)rng_below(&rng, 256);
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, NOISE_PIXELS, NOISE_PIXELS, 0, GL_RED,
                 GL_UNSIGNED_BYTE, values);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return texture;
}

Renderer *renderer_create(GlLoader *loader, Errors *errors) {
    gladLoadGL(loader);
    if (!GLAD_GL_VERSION_3_3) {
        errors_add(errors, "drawing needs OpenGL 3.3, which this graphics driver lacks; %s",
                   advice_for(NEED_OPENGL));
        return NULL;
    }
    Renderer *renderer = NEW(Renderer, 1);
    const char *name = (const char *)glGetString(GL_RENDERER);
    renderer->software =
        strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader");
    buffers_create(&renderer->buffers);
    renderer->models = models_create();
    glGenBuffers(1, &renderer->block);
    glGenFramebuffers(1, &renderer->borrowed);
    renderer->noise = create_noise();
    for (int quality = 0; quality < QUALITY_COUNT; quality++)
        for (int program = 0; program < PROGRAM_MODEL; program++) {
            GLuint linked = shaders_link((Program)program, &EFFORTS[quality], errors);
            renderer->programs[quality][program] = linked;
            if (linked) continue;
            renderer_destroy(renderer);
            return NULL;
        }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    for (int quality = 0; quality < QUALITY_COUNT; quality++)
        for (int program = 0; program < PROGRAM_COUNT; program++)
            glDeleteProgram(renderer->programs[quality][program]);
    models_destroy(renderer->models);
    buffers_destroy(&renderer->buffers);
    glDeleteBuffers(1, &renderer->block);
    glDeleteFramebuffers(1, &renderer->borrowed);
    glDeleteTextures(1, &renderer->noise);
    ground_upload_free_layer(&renderer->paint);
    ground_upload_free_layer(&renderer->wash);
    target_free(&renderer->shadow);
    target_free(&renderer->scene);
    target_free(&renderer->offscreen);
    puffs_free(&renderer->puffs);
    presenter_free(&renderer->presenter);
    free(renderer);
}

bool renderer_is_software(const Renderer *renderer) {
    return renderer->software;
}

// Multisampling is nearly free on a graphics card, and doubles the work of a software renderer.
// That one's pixels are in main memory already, so they are smoothed there instead.
static int samples_of(const Renderer *renderer, const DrawList *list) {
    return renderer->software && list->quality == QUALITY_LOW ? 0 : SAMPLES;
}

static GLuint use(const Renderer *renderer, const DrawList *list, Program program) {
    GLuint linked = renderer->programs[list->quality][program];
    glUseProgram(linked);
    return linked;
}

static void bind_unit(TextureUnit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

// Most battles have no models or paint, and need not wait for their programs. A driver that took
// the others and refuses one of these draws the rest of the picture.
static bool link_late(Renderer *renderer, const DrawList *list, Program program) {
    GLuint *linked = &renderer->programs[list->quality][program];
    Errors ignored = {0};
    if (!renderer->tried[list->quality][program])
        *linked = shaders_link(program, &EFFORTS[list->quality], &ignored);
    renderer->tried[list->quality][program] = true;
    errors_free(&ignored);
    return *linked;
}

static void draw_models(Renderer *renderer, const DrawList *list, Drawing drawing, int cascade) {
    if (!renderer->has_models) return;
    GLuint program =
        use(renderer, list, drawing == DRAWING_SHADOW ? PROGRAM_MODEL_SHADOW : PROGRAM_MODEL);
    glUniform1i(glGetUniformLocation(program, "cascade"), cascade);
    models_draw(renderer->models, list, drawing, program, &renderer->buffers.stats);
}

static void begin(Renderer *renderer, const DrawList *list) {
    Effort effort = effort_for(list);
    renderer->frame = frame_block(list, &effort);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof renderer->frame, &renderer->frame, GL_STREAM_DRAW);
    puffs_lay_out(&renderer->puffs, list, effort.puff_layers);
    buffers_upload(&renderer->buffers, list, &renderer->puffs.triangles);
    renderer->has_models = models_upload(renderer->models, list, &renderer->buffers.stats) &&
                           link_late(renderer, list, PROGRAM_MODEL) &&
                           link_late(renderer, list, PROGRAM_MODEL_SHADOW);
    bind_unit(UNIT_SHADOW, 0);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
}

// Whatever the terrain hides from the sun lies behind a slope that faces away from it. So only
// those are drawn, and no lit slope can shadow itself.
static void draw_ground_shadows(Renderer *renderer, const DrawList *list, int cascade) {
    if (!list->landscape) return;
    glUniform1i(glGetUniformLocation(use(renderer, list, PROGRAM_GROUND_SHADOW), "cascade"),
                cascade);
    glDisable(GL_CULL_FACE);
    buffers_draw_ground(&renderer->buffers, list, GROUND_CASTER,
                        &renderer->frame.to_shadow[cascade]);
    glEnable(GL_CULL_FACE);
}

static void draw_shadows(Renderer *renderer, const DrawList *list) {
    Effort effort = effort_for(list);
    int pixels = effort.shadow_pixels;
    target_bind_shadow(&renderer->shadow, pixels * effort.cascades, pixels);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 4);
    for (int cascade = 0; cascade < effort.cascades; cascade++) {
        GLuint program = use(renderer, list, PROGRAM_SHADOW);
        glViewport(cascade * pixels, 0, pixels, pixels);
        glUniform1i(glGetUniformLocation(program, "cascade"), cascade);
        int coarser = list->quality == QUALITY_HIGH ? cascade : 1;
        const Pass casting[] = {PASS_SOLID, PASS_CLOUDY, PASS_SHADOW};
        for (int i = 0; i < COUNT_OF(casting); i++)
            buffers_draw_pieces(&renderer->buffers, list, casting[i], PIECES_ALL, program, coarser);
        draw_models(renderer, list, DRAWING_SHADOW, cascade);
        draw_ground_shadows(renderer, list, cascade);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

static void draw_pieces(Renderer *renderer, const DrawList *list, Pass pass) {
    bool apart = EFFORTS[list->quality].vertex_light;
    buffers_draw_pieces(&renderer->buffers, list, pass, apart ? PIECES_LARGE : PIECES_ALL,
                        use(renderer, list, PROGRAM_PIECE), 0);
    if (apart)
        buffers_draw_pieces(&renderer->buffers, list, pass, PIECES_SMALL,
                            use(renderer, list, PROGRAM_SMALL_PIECE), 0);
}

static void bind_layer(Renderer *renderer, TextureUnit unit, SentLayer *sent,
                       const GroundLayer *layer) {
    glActiveTexture(GL_TEXTURE0 + unit);
    renderer->buffers.stats.ground_bytes += ground_upload_layer(sent, layer);
    glActiveTexture(GL_TEXTURE0);
}

static Program ground_program(Renderer *renderer, const DrawList *list, GroundKind kind) {
    Program plain = list->grid ? PROGRAM_GROUND : (Program)(PROGRAM_TURF + kind);
    if (kind == GROUND_DISTANT || !(list->wash || list->landscape->paint.pixels)) return plain;
    Program layered = list->wash                ? PROGRAM_WASHED_GROUND
                      : plain == PROGRAM_GROUND ? PROGRAM_PAINTED_GROUND
                                                : PROGRAM_PAINTED_DRY_GROUND;
    return link_late(renderer, list, layered) ? layered : plain;
}

// Near things first, so that what they hide is never shaded.
static void draw_opaque(Renderer *renderer, const DrawList *list) {
    Buffers *buffers = &renderer->buffers;
    draw_pieces(renderer, list, PASS_SOLID);
    draw_pieces(renderer, list, PASS_DETAIL);
    draw_models(renderer, list, DRAWING_OPAQUE, 0);
    if (!list->landscape) return;
    const GroundLayer *paint = &list->landscape->paint;
    if (list->wash || paint->pixels) bind_layer(renderer, UNIT_PAINT, &renderer->paint, paint);
    if (list->wash) bind_layer(renderer, UNIT_WASH, &renderer->wash, list->wash);
    for (GroundKind kind = 0; kind < GROUND_CASTER; kind++) {
        use(renderer, list, ground_program(renderer, list, kind));
        buffers_draw_ground(buffers, list, kind, NULL);
    }
    use(renderer, list, PROGRAM_SKY);
    buffers_draw(buffers, VERTICES_NONE, GL_TRIANGLES, 0, 3);
}

// Depth first, so that a ghost shows its outside alone and nothing needs sorting.
static void draw_layer(Renderer *renderer, const DrawList *list, Pass pass, Drawing drawing) {
    for (GLboolean color = 0; color <= 1; color++) {
        glColorMask(color, color, color, color);
        draw_pieces(renderer, list, pass);
        draw_models(renderer, list, drawing, 0);
    }
}

static void draw_translucent(Renderer *renderer, const DrawList *list) {
    Buffers *buffers = &renderer->buffers;
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    use(renderer, list, PROGRAM_STAIN);
    buffers_draw(buffers, VERTICES_SPRITES, GL_TRIANGLES, 0, list->stains.count);
    glDisable(GL_POLYGON_OFFSET_FILL);
    if (list->landscape && !isnan(list->landscape->water)) {
        use(renderer, list, PROGRAM_WATER);
        buffers_draw(buffers, VERTICES_NONE, GL_TRIANGLE_STRIP, 0, 4);
    }
    use(renderer, list, PROGRAM_PUFF);
    buffers_draw(buffers, VERTICES_SPRITES, GL_TRIANGLES, list->stains.count,
                 renderer->puffs.triangles.count);
    use(renderer, list, PROGRAM_SHEET);
    buffers_draw(buffers, VERTICES_SHEETS, GL_TRIANGLES, 0, list->sheets.count);

    // The clearer go over the cloudy, so that a ghost shows inside a bubble.
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    draw_layer(renderer, list, PASS_CLOUDY, DRAWING_CLOUDY);
    draw_layer(renderer, list, PASS_SHEER, DRAWING_SHEER);

    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    use(renderer, list, PROGRAM_SHEET);
    buffers_draw(buffers, VERTICES_SHEETS, GL_TRIANGLES, list->sheets.count, list->marks.count);
    glDisable(GL_BLEND);
}

static void note_fault(Renderer *renderer, Target target) {
    if (target.fault && !renderer->refused.fault) renderer->refused = target;
}

void renderer_draw_beside(Renderer *renderer, const DrawList *list, unsigned framebuffer,
                          int left) {
    begin(renderer, list);
    draw_shadows(renderer, list);
    target_bind(&renderer->scene, list->width, list->height, samples_of(renderer, list));
    bind_unit(UNIT_SHADOW, renderer->shadow.texture);
    bind_unit(UNIT_NOISE, renderer->noise);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (list->close_up) glEnable(GL_DEPTH_CLAMP);
    draw_opaque(renderer, list);
    draw_translucent(renderer, list);
    glDisable(GL_DEPTH_CLAMP);
    presenter_show(&renderer->presenter, &renderer->scene, framebuffer, left);
    glBindVertexArray(0);
    note_fault(renderer, renderer->shadow);
    note_fault(renderer, renderer->scene);
    if (renderer->scene.samples) note_fault(renderer, renderer->presenter.resolved);
}

void renderer_draw(Renderer *renderer, const DrawList *list, unsigned framebuffer) {
    renderer_draw_beside(renderer, list, framebuffer, 0);
}

void renderer_draw_texture(Renderer *renderer, const DrawList *list, unsigned texture) {
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->borrowed);
    target_attach(texture, list->width, list->height);
    note_fault(renderer,
               (Target){.width = list->width, .height = list->height, .fault = target_fault()});
    renderer_draw(renderer, list, renderer->borrowed);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void renderer_draw_offscreen(Renderer *renderer, const DrawList *list) {
    // With no samples to resolve, the picture can stay where it is drawn.
    Target *target = samples_of(renderer, list) ? &renderer->offscreen : &renderer->scene;
    target_bind(target, list->width, list->height, 0);
    note_fault(renderer, *target);
    renderer_draw(renderer, list, target->framebuffer);
}

void renderer_draw_picture(Renderer *renderer, const DrawList *list, Picture *picture) {
    renderer_draw_offscreen(renderer, list);
    picture_read(picture, list->width, list->height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

bool renderer_check(Renderer *renderer, Errors *errors) {
    Target refused = renderer->refused;
    if (!refused.fault) return true;
    renderer->refused = (Target){0};
    errors_add(errors,
               "the graphics driver cannot draw at %dx%d (framebuffer status 0x%x); choose a "
               "smaller size or a lower quality, or update the driver",
               refused.width, refused.height, refused.fault);
    return false;
}

RenderStats renderer_stats(const Renderer *renderer) {
    return renderer->buffers.stats;
}
