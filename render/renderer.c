#include "render/renderer.h"

#include "base/rng.h"
#include "render/buffers.h"
#include "render/frame_block.h"
#include "render/models.h"
#include "render/targets.h"

#include <glad/gl.h>
#include <string.h>

enum { NOISE_PIXELS = 64 };

const char *const quality_names[] = {"low", "medium", "high", NULL};

static const Effort EFFORTS[QUALITY_COUNT] = {
    {.samples = 0, .cascades = 1, .shadow_pixels = 768, .shadow_taps = 1, .vertex_light = true},
    {.samples = 4, .cascades = 1, .shadow_pixels = 2048, .shadow_taps = 5},
    {.samples = 4, .cascades = 2, .shadow_pixels = 2048, .shadow_taps = 9},
};

struct Renderer {
    GLuint programs[QUALITY_COUNT][PROGRAM_COUNT];
    GLuint block, noise, borrowed; // `borrowed` is the framebuffer for callers' textures
    Buffers buffers;
    Models *models;
    bool has_models; // the list that is being drawn
    bool models_linked[QUALITY_COUNT];
    Target shadow, scene, resolved, offscreen;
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
    int version = gladLoadGL(loader);
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        errors_add(errors, "OpenGL 3.3 is needed, and the graphics driver offers %d.%d",
                   GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
        return NULL;
    }
    Renderer *renderer = NEW(Renderer, 1);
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
    target_free(&renderer->shadow);
    target_free(&renderer->scene);
    target_free(&renderer->resolved);
    target_free(&renderer->offscreen);
    free(renderer);
}

bool renderer_is_software(const Renderer *renderer) {
    (void)renderer;
    const char *name = (const char *)glGetString(GL_RENDERER);
    return strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader");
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

// Most battles have no models, and need not wait for their programs. A driver that took the others
// and refuses these draws the rest of the picture.
static bool link_models(Renderer *renderer, Quality quality) {
    GLuint *programs = renderer->programs[quality];
    Errors ignored = {0};
    for (int i = PROGRAM_MODEL; i < PROGRAM_COUNT && !renderer->models_linked[quality]; i++)
        programs[i] = shaders_link((Program)i, &EFFORTS[quality], &ignored);
    renderer->models_linked[quality] = true;
    errors_free(&ignored);
    return programs[PROGRAM_MODEL] && programs[PROGRAM_MODEL_SHADOW];
}

static void draw_models(Renderer *renderer, const DrawList *list, Drawing drawing, int cascade) {
    if (!renderer->has_models) return;
    GLuint program =
        use(renderer, list, drawing == DRAWING_SHADOW ? PROGRAM_MODEL_SHADOW : PROGRAM_MODEL);
    glUniform1i(glGetUniformLocation(program, "cascade"), cascade);
    models_draw(renderer->models, list, drawing, program, &renderer->buffers.stats);
}

static void begin(Renderer *renderer, const DrawList *list) {
    FrameBlock block = frame_block(list, &EFFORTS[list->quality]);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
    buffers_upload(&renderer->buffers, list);
    renderer->has_models = models_upload(renderer->models, list, &renderer->buffers.stats) &&
                           link_models(renderer, list->quality);
    bind_unit(UNIT_SHADOW, 0);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
}

static void draw_shadows(Renderer *renderer, const DrawList *list) {
    const Effort *effort = &EFFORTS[list->quality];
    int pixels = effort->shadow_pixels;
    target_bind_shadow(&renderer->shadow, pixels * effort->cascades, pixels);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 4);
    for (int cascade = 0; cascade < effort->cascades; cascade++) {
        GLuint program = use(renderer, list, PROGRAM_SHADOW);
        glViewport(cascade * pixels, 0, pixels, pixels);
        glUniform1i(glGetUniformLocation(program, "cascade"), cascade);
        int coarser = list->quality == QUALITY_HIGH ? cascade : 1;
        buffers_draw_pieces(&renderer->buffers, list, PASS_SOLID, program, coarser);
        buffers_draw_pieces(&renderer->buffers, list, PASS_CLOUDY, program, coarser);
        draw_models(renderer, list, DRAWING_SHADOW, cascade);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

// Near things first, so that what they hide is never shaded.
static void draw_opaque(Renderer *renderer, const DrawList *list) {
    Buffers *buffers = &renderer->buffers;
    GLuint program = use(renderer, list, PROGRAM_PIECE);
    buffers_draw_pieces(buffers, list, PASS_SOLID, program, 0);
    buffers_draw_pieces(buffers, list, PASS_DETAIL, program, 0);
    draw_models(renderer, list, DRAWING_OPAQUE, 0);
    if (!list->landscape) return;
    bool plain = !list->grid && isnan(list->landscape->water);
    use(renderer, list, plain ? PROGRAM_PLAIN_GROUND : PROGRAM_GROUND);
    buffers_draw(buffers, VERTICES_GROUND, GL_TRIANGLES, 0, list->landscape->triangles.count);
    use(renderer, list, PROGRAM_SKY);
    buffers_draw(buffers, VERTICES_NONE, GL_TRIANGLES, 0, 3);
}

// Depth first, so that a ghost shows its outside alone and nothing needs sorting.
static void draw_layer(Renderer *renderer, const DrawList *list, Pass pass, Drawing drawing) {
    for (GLboolean color = 0; color <= 1; color++) {
        glColorMask(color, color, color, color);
        buffers_draw_pieces(&renderer->buffers, list, pass, use(renderer, list, PROGRAM_PIECE), 0);
        draw_models(renderer, list, drawing, 0);
    }
}

static void draw_translucent(Renderer *renderer, const DrawList *list) {
    Buffers *buffers = &renderer->buffers;
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    if (list->landscape && !isnan(list->landscape->water)) {
        use(renderer, list, PROGRAM_WATER);
        buffers_draw(buffers, VERTICES_NONE, GL_TRIANGLE_STRIP, 0, 4);
    }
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

static void copy(const DrawList *list, GLuint from, GLuint to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, list->width, list->height, 0, 0, list->width, list->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void present(Renderer *renderer, const DrawList *list, GLuint framebuffer) {
    if (renderer->scene.samples) {
        // Samples resolve only into the same format, which a window's need not be.
        target_bind(&renderer->resolved, list->width, list->height, 0);
        copy(list, renderer->scene.framebuffer, renderer->resolved.framebuffer);
    }
    const Target *flat = renderer->scene.samples ? &renderer->resolved : &renderer->scene;
    if (flat->framebuffer != framebuffer) copy(list, flat->framebuffer, framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void renderer_draw(Renderer *renderer, const DrawList *list, unsigned framebuffer) {
    begin(renderer, list);
    draw_shadows(renderer, list);
    target_bind(&renderer->scene, list->width, list->height, EFFORTS[list->quality].samples);
    bind_unit(UNIT_SHADOW, renderer->shadow.texture);
    bind_unit(UNIT_NOISE, renderer->noise);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_opaque(renderer, list);
    draw_translucent(renderer, list);
    present(renderer, list, framebuffer);
    glBindVertexArray(0);
}

void renderer_draw_texture(Renderer *renderer, const DrawList *list, unsigned texture) {
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->borrowed);
    target_attach(texture, list->width, list->height);
    renderer_draw(renderer, list, renderer->borrowed);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void renderer_draw_offscreen(Renderer *renderer, const DrawList *list) {
    // With no samples to resolve, the picture can stay where it is drawn.
    Target *target = EFFORTS[list->quality].samples ? &renderer->offscreen : &renderer->scene;
    target_bind(target, list->width, list->height, 0);
    renderer_draw(renderer, list, target->framebuffer);
}

void renderer_draw_picture(Renderer *renderer, const DrawList *list, Picture *picture) {
    renderer_draw_offscreen(renderer, list);
    picture_read(picture, list->width, list->height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

RenderStats renderer_stats(const Renderer *renderer) {
    return renderer->buffers.stats;
}
