#include "render/models.h"

#include "media/inspect.h"
#include "render/buffers.h"
#include "render/shaders.h"
#include "render/wrapped.h"

#include <glad/gl.h>
#include <string.h>

enum { ATTRIBUTE_COLOR = 8, ATTRIBUTE_TEAM, ATTRIBUTE_TINT };
enum { FORGOTTEN_PICTURES = 3600 }; // in which it was not drawn

// Once the images that are in use take this much, further ones are made small.
enum { FULL_IMAGES_MB = 256, SMALL_SIDE = 256 };
static const float HOLE_CUTOFF = 0.5f, SHEER_CUTOFF = 0.02f;

// What is kept of a model once it has been sent.
typedef struct Resident {
    uint64_t key;
    int generation, picture; // when it was read, and last drawn
    GLuint array, vertices, indices, textures[MODEL_MAX_IMAGES + 1];
    Surface surfaces[MODEL_MAX_MATERIALS];
    int surface_count; // 0 if it could not be read
    Vec3 half;
    size_t image_bytes;
    int batch;                 // in the last list that held it
    size_t starts[PASS_COUNT]; // bytes into `instances`
} Resident;

struct Models {
    ARRAY(Resident) residents;
    GLuint instances;
    int picture;
};

Models *models_create(void) {
    Models *models = NEW(Models, 1);
    glGenBuffers(1, &models->instances);
    return models;
}

static void evict(Resident *resident) {
    glDeleteVertexArrays(1, &resident->array);
    glDeleteBuffers(1, &resident->vertices);
    glDeleteBuffers(1, &resident->indices);
    glDeleteTextures(COUNT_OF(resident->textures), resident->textures);
    *resident = (Resident){.key = resident->key};
}

void models_destroy(Models *models) {
    if (!models) return;
    for (int i = 0; i < models->residents.count; i++)
        evict(&models->residents.items[i]);
    array_free(&models->residents);
    glDeleteBuffers(1, &models->instances);
    free(models);
}

static GLuint send_image(const Models *models, Resident *resident, Image image) {
    size_t bytes = 0;
    for (int i = 0; i < models->residents.count; i++)
        bytes += models->residents.items[i].image_bytes;
    if (bytes >= (size_t)FULL_IMAGES_MB << 20) image_shrink(&image, SMALL_SIDE);
    resident->image_bytes += 4 * (size_t)image.width * (size_t)image.height;
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

static void send_model(const Models *models, Resident *resident, const Model *model) {
    glGenVertexArrays(1, &resident->array);
    glGenBuffers(1, &resident->vertices);
    glGenBuffers(1, &resident->indices);
    glBindVertexArray(resident->array);
    glBindBuffer(GL_ARRAY_BUFFER, resident->vertices);
    glBufferData(GL_ARRAY_BUFFER, BYTES(model->vertices), model->vertices.items, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, resident->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, BYTES(model->indices), model->indices.items,
                 GL_STATIC_DRAW);
    buffers_attribute(0, 3, sizeof(ModelVertex), offsetof(ModelVertex, position));
    buffers_attribute(1, 3, sizeof(ModelVertex), offsetof(ModelVertex, normal));
    buffers_attribute(2, 2, sizeof(ModelVertex), offsetof(ModelVertex, spot));
    buffers_attribute(ATTRIBUTE_COLOR, 0, sizeof(ModelVertex), offsetof(ModelVertex, color));
    for (GLuint i = FIRST_INSTANCE_ATTRIBUTE; i <= ATTRIBUTE_TINT; i++)
        glVertexAttribDivisor(i, i != ATTRIBUTE_COLOR);
    for (int i = 0; i < model->images.count; i++)
        resident->textures[i] = send_image(models, resident, model->images.items[i]);
    resident->half = model->half;
    resident->surface_count = model->surfaces.count;
    memcpy(resident->surfaces, model->surfaces.items, (size_t)BYTES(model->surfaces));
}

// A piece's own image takes the place of the mesh's, or covers one that has none.
static void cover(const Models *models, Resident *resident, const Image *image) {
    bool bare = true;
    for (int i = 0; i < resident->surface_count; i++)
        bare &= resident->surfaces[i].image == NO_IMAGE;
    resident->textures[MODEL_MAX_IMAGES] = send_image(models, resident, *image);
    for (int i = 0; i < resident->surface_count; i++) {
        Surface *surface = &resident->surfaces[i];
        if (!bare && surface->image == NO_IMAGE) continue;
        surface->image = MODEL_MAX_IMAGES;
        surface->blocky = maxi(image->width, image->height) <= IMAGE_BLOCKY_SIDE;
        surface->sheer |= image->coverage == COVERAGE_SHEER;
        surface->cutoff = surface->sheer ? SHEER_CUTOFF : HOLE_CUTOFF;
    }
}

// A file that has broken is reported when its definition is read again. Till then the old is drawn.
static void load(const Models *models, Resident *resident, const ModelSource *source) {
    Arena arena = {0};
    Errors ignored = {0};
    Model model;
    Image image;
    if (!source->mesh) model = wrapped_model(source->shape, source->half, &arena);
    if ((!source->mesh || model_load(&model, source->mesh, NULL, &arena, &ignored)) &&
        (!source->texture || image_load(&image, source->texture, &arena, &ignored))) {
        evict(resident);
        send_model(models, resident, &model);
        if (source->texture) cover(models, resident, &image);
    }
    resident->generation = media_generation();
    errors_free(&ignored);
    arena_free(&arena);
}

static Resident *find(Models *models, const ModelSource *source) {
    int index = 0;
    while (index < models->residents.count && models->residents.items[index].key != source->key)
        index++;
    if (index == models->residents.count)
        array_push(&models->residents, (Resident){.key = source->key, .generation = -1});
    Resident *resident = &models->residents.items[index];
    if (resident->generation != media_generation()) load(models, resident, source);
    return resident;
}

static void forget_unused(Models *models) {
    for (int i = models->residents.count - 1; i >= 0; i--) {
        Resident *resident = &models->residents.items[i];
        if (models->picture - resident->picture < FORGOTTEN_PICTURES) continue;
        evict(resident);
        *resident = models->residents.items[--models->residents.count];
    }
}

bool models_upload(Models *models, const DrawList *list, RenderStats *stats) {
    forget_unused(models);
    models->picture++;
    if (!list->model_instances) return false;
    glBindBuffer(GL_ARRAY_BUFFER, models->instances);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(ModelInstance) * list->model_instances, NULL,
                 GL_STREAM_DRAW);
    stats->instances += list->model_instances;
    GLintptr at = 0;
    for (int i = 0; i < list->models.count; i++) {
        const ModelBatch *batch = &list->models.items[i];
        for (int pass = 0; pass < PASS_COUNT; at += BYTES(batch->instances[pass]), pass++) {
            if (!batch->instances[pass].count) continue;
            Resident *resident = find(models, &batch->source);
            resident->picture = models->picture;
            resident->batch = i;
            resident->starts[pass] = (size_t)at;
            glBindBuffer(GL_ARRAY_BUFFER, models->instances);
            glBufferSubData(GL_ARRAY_BUFFER, at, BYTES(batch->instances[pass]),
                            batch->instances[pass].items);
        }
    }
    return true;
}

static bool belongs(const Surface *surface, Pass pass, Drawing drawing) {
    if (pass == PASS_SHADOW) return drawing == DRAWING_SHADOW;
    if (drawing == DRAWING_SHADOW) return pass == PASS_SOLID || pass == PASS_CLOUDY;
    if (surface->sheer || pass == PASS_SHEER) return drawing == DRAWING_SHEER;
    return drawing == (pass == PASS_CLOUDY ? DRAWING_CLOUDY : DRAWING_OPAQUE);
}

static void bind_image(const Resident *resident, const Surface *surface, TextureUnit unit,
                       int image) {
    static const GLint wraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    if (image == NO_IMAGE) return;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, resident->textures[image]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[surface->wraps[0]]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[surface->wraps[1]]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, surface->blocky ? GL_NEAREST : GL_LINEAR);
    glActiveTexture(GL_TEXTURE0);
}

static void use_surface(const Resident *resident, const Surface *surface, GLuint program) {
    bind_image(resident, surface, UNIT_IMAGE, surface->image);
    bind_image(resident, surface, UNIT_GLOWING_IMAGE, surface->glowing_image);
    const GLint flags[] = {surface->image != NO_IMAGE, surface->glowing_image != NO_IMAGE,
                           surface->metal, surface->team};
    const char *const names[] = {"pictured", "glow_pictured", "metal", "liveried"};
    for (int i = 0; i < COUNT_OF(flags); i++)
        glUniform1i(glGetUniformLocation(program, names[i]), flags[i]);
    glUniform1i(glGetUniformLocation(program, "sheer"), surface->sheer);
    glUniform1f(glGetUniformLocation(program, "cutoff"), surface->cutoff);
    glUniform3fv(glGetUniformLocation(program, "radiance"), 1, surface->glow.raw);
    glUniform3fv(glGetUniformLocation(program, "extent"), 1, resident->half.raw);
}

static void draw_pass(const Resident *resident, Pass pass, int count, Drawing drawing,
                      GLuint program, RenderStats *stats) {
    size_t start = resident->starts[pass], stride = sizeof(ModelInstance);
    glBindVertexArray(resident->array);
    buffers_point_at_instances(start, stride);
    buffers_attribute(ATTRIBUTE_TEAM, 0, stride, start + offsetof(ModelInstance, team));
    buffers_attribute(ATTRIBUTE_TINT, 0, stride, start + offsetof(ModelInstance, tint));
    for (int i = 0; i < resident->surface_count; i++) {
        const Surface *surface = &resident->surfaces[i];
        if (!belongs(surface, pass, drawing)) continue;
        use_surface(resident, surface, program);
        glDrawElementsInstanced(GL_TRIANGLES, surface->count, GL_UNSIGNED_INT,
                                buffers_offset((size_t)surface->first * sizeof(uint32_t)), count);
        stats->draw_calls++;
        stats->triangles += (long long)surface->count / 3 * count;
    }
}

// Both sides of each triangle are drawn: files hold flags and leaves, and faces turned inside out.
void models_draw(Models *models, const DrawList *list, Drawing drawing, unsigned program,
                 RenderStats *stats) {
    glDisable(GL_CULL_FACE);
    glBindBuffer(GL_ARRAY_BUFFER, models->instances);
    for (int i = 0; i < models->residents.count; i++) {
        const Resident *resident = &models->residents.items[i];
        if (resident->picture != models->picture || !resident->surface_count) continue;
        for (int pass = 0; pass < PASS_COUNT; pass++) {
            int count = list->models.items[resident->batch].instances[pass].count;
            if (count) draw_pass(resident, (Pass)pass, count, drawing, program, stats);
        }
    }
    glEnable(GL_CULL_FACE);
}
