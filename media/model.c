#include "media/import.h"

#include "base/files.h"
#include "base/media.h"
#include "base/words.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <string.h>

static const float CREASE_DEGREES = 40; // where a mesh has no normals, a sharper edge stays sharp

static const unsigned STEPS = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                              aiProcess_GenSmoothNormals | aiProcess_JoinIdenticalVertices;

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

static bool convert(Import *import, Model *model) {
    struct aiFileIO files = {stream_open, stream_close, (aiUserData)import};
    struct aiPropertyStore *options = aiCreatePropertyStore();
    aiSetImportPropertyFloat(options, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, CREASE_DEGREES);
    const struct aiScene *scene = aiImportFileExWithProperties(
        import->offered[import->offered_count - 1].name, STEPS, &files, options);
    aiReleasePropertyStore(options);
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
