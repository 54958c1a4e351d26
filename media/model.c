#include "media/import.h"

#include "base/files.h"
#include "base/media.h"
#include "base/words.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <string.h>

static const float CREASE_DEGREES = 40; // where a mesh has no normals, a sharper edge stays sharp

static const unsigned FIRST_STEPS = aiProcess_ValidateDataStructure | aiProcess_Triangulate;
static const unsigned SMOOTHING = aiProcess_GenSmoothNormals | aiProcess_JoinIdenticalVertices;
static const double MOST_COMPARISONS = 1e8; // a fine sphere of the most triangles takes a third

enum { BINS = 10000 };

typedef struct Stream {
    struct aiFile calls;
    const Offered *file;
    size_t at;
} Stream;

static size_t stream_read(struct aiFile *calls, char *to, size_t size, size_t count) {
    Stream *stream = (Stream *)calls;
    size_t left = size ? (stream->file->size - stream->at) / size : 0;
    if (count > left) count = left;
    if (count) memcpy(to, stream->file->bytes + stream->at, size * count);
    stream->at += size * count;
    return count;
}

static size_t stream_tell(struct aiFile *calls) {
    return ((Stream *)calls)->at;
}

static size_t stream_size(struct aiFile *calls) {
    return ((Stream *)calls)->file->size;
}

static enum aiReturn stream_seek(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    Stream *stream = (Stream *)calls;
    size_t size = stream->file->size;
    size_t at = offset + (origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? stream->at : size);
    if (at > size) return aiReturn_FAILURE;
    stream->at = at;
    return aiReturn_SUCCESS;
}

static struct aiFile *stream_open(struct aiFileIO *files, const char *name, const char *mode) {
    (void)mode;
    Import *import = (Import *)files->UserData;
    for (int i = 0; i < import->offered_count; i++) {
        if (strcmp(path_name(name), import->offered[i].name) != 0) continue;
        Stream *stream = ARENA_NEW(&import->scratch, Stream, 1);
        stream->calls = (struct aiFile){.ReadProc = stream_read,
                                        .TellProc = stream_tell,
                                        .FileSizeProc = stream_size,
                                        .SeekProc = stream_seek};
        stream->file = &import->offered[i];
        return &stream->calls;
    }
    return NULL;
}

static void stream_close(struct aiFileIO *files, struct aiFile *stream) {
    (void)files, (void)stream;
}

// To smooth, Assimp sorts a part's points along this line, and compares each with all that are
// within a ten-thousandth of the part's size along it.
static double comparisons_in(const struct aiMesh *mesh, int *bins) {
    const Vec3 line = glms_vec3_normalize(v3(0.8523f, 0.34321f, 0.5736f));
    double count = mesh->mNumVertices, comparisons = 0;
    if (count * count < BINS) return count * count;
    Vec3 low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
    const struct aiVector3D *end = mesh->mVertices + mesh->mNumVertices;
    for (const struct aiVector3D *point = mesh->mVertices; point < end; point++) {
        low = glms_vec3_minv(low, v3(point->x, point->y, point->z));
        high = glms_vec3_maxv(high, v3(point->x, point->y, point->z));
    }
    float size = v3_distance(low, high);
    memset(bins, 0, BINS * sizeof *bins);
    for (const struct aiVector3D *point = mesh->mVertices; point < end; point++) {
        float share = v3_dot(v3_sub(v3(point->x, point->y, point->z), low), line) / size;
        comparisons += ++bins[share > 0 ? (int)(minf(share, 1) * (BINS - 1)) : 0];
    }
    return comparisons;
}

// Where thousands of corners meet that would take minutes, so such a mesh keeps flat faces.
static unsigned last_steps(Import *import, const struct aiScene *scene) {
    int *bins = ARENA_NEW(&import->scratch, int, BINS);
    double comparisons = 0;
    for (unsigned i = 0; i < scene->mNumMeshes; i++)
        comparisons += comparisons_in(scene->mMeshes[i], bins);
    if (comparisons <= MOST_COMPARISONS) return SMOOTHING;
    errors_warn(import->errors, import->path,
                "it is not smoothed, since thousands of its corners lie together");
    return aiProcess_GenNormals;
}

static bool convert(Import *import, Model *model) {
    struct aiFileIO files = {stream_open, stream_close, (aiUserData)import};
    struct aiPropertyStore *options = aiCreatePropertyStore();
    aiSetImportPropertyFloat(options, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, CREASE_DEGREES);
    const struct aiScene *scene = aiImportFileExWithProperties(
        import->offered[import->offered_count - 1].name, FIRST_STEPS, &files, options);
    aiReleasePropertyStore(options);
    if (scene) scene = aiApplyPostProcessing(scene, last_steps(import, scene));
    if (!scene) return import_refuse(import, "the mesh is damaged: %.200s", aiGetErrorString());
    bool converted = scene_convert(import, scene, model);
    aiReleaseImport(scene);
    return converted;
}

static bool prepare(Import *import) {
    const char *bytes =
        file_read(import->path, MESH_MAX_MB, &import->bytes, &import->scratch, import->errors);
    const char *dot = strrchr(import->path, '.');
    import->gltf = !dot || !words_same(dot, ".obj");
    return bytes && (import->gltf ? gltf_prepare : obj_prepare)(import, bytes, import->bytes);
}

bool model_load(Model *model, const char *path, ModelFiles *files, Arena *arena, Errors *errors) {
    ModelFiles unwanted = {0};
    Import import = {.path = path,
                     .arena = arena,
                     .errors = errors,
                     .files = files ? files : &unwanted,
                     .materials = path};
    array_push(import.files, arena_printf(arena, "%s", path));
    *model = (Model){0};
    bool loaded = prepare(&import) && convert(&import, model);
    arena_free(&import.scratch);
    array_free(&unwanted);
    return loaded;
}
