// What the steps of reading a mesh share. Private to media/.
//
// Assimp never sees a path. A mesh is first checked and tidied here, and the files that it refers
// to are read and given names of our own. Only those can be opened, and their kinds leave it no
// choice of importer.
#pragma once

#include "media/model.h"

enum { IMPORT_MAX_FILES = 16 };

typedef struct Offered {
    const char *name, *bytes;
    size_t size;
} Offered;

// Where a material's image lies: KHR_texture_transform, which Assimp turns about the wrong point.
typedef struct Mapping {
    unsigned set; // of coordinates
    Vec2 offset, scale;
    float turn;
} Mapping;

typedef struct Import {
    const char *path;
    Arena *arena; // for what the model keeps
    Arena scratch;
    Errors *errors;
    ModelFiles *files;
    size_t bytes;                          // read so far
    Offered offered[IMPORT_MAX_FILES + 1]; // the mesh itself is the last
    int offered_count;
    int material_count; // that an OBJ's files define
    bool gltf;
    bool linear;           // its colours are of light, and not sRGB
    const char *materials; // the file from which the names of images lead
    Mapping *mappings;     // of a glTF's materials, whose names then start with their index here
    const char *image_names[MODEL_MAX_IMAGES];
} Import;

// Reports why the mesh is refused, and returns false.
bool import_refuse(Import *import, const char *format, ...) PRINTF_LIKE(2, 3);

// Refuses more triangles than the limit.
bool import_count(Import *import, double triangles);

// Reads the file that `from` calls `name`. One that is `optional` and missing is only warned of.
// Returns its bytes, and sets `path`; NULL if there are none.
char *import_neighbor(Import *import, const char *from, const char *name, bool optional,
                      const char **path, size_t *size);

// Lets Assimp open some bytes, and returns the name to ask for; NULL if there are too many.
const char *import_offer(Import *import, const char *extension, const char *bytes, size_t size);

// Each checks a file of its format against the limits, and offers it with all that it needs.
bool gltf_prepare(Import *import, const char *bytes, size_t size);
bool obj_prepare(Import *import, const char *bytes, size_t size);

struct aiScene;

// Fills the model from what Assimp made of the files.
bool scene_convert(Import *import, const struct aiScene *scene, Model *model);

// What a material gives to its vertices.
typedef struct Dressing {
    float color[4];
    Mapping mapping;
} Dressing;

// Fills a surface, but for its indices, from one of the materials.
bool material_convert(Import *import, const struct aiScene *scene, unsigned index, Model *model,
                      Surface *surface, Dressing *dressing);

// A colour of the file's as sRGB in 0..1.
float import_channel(const Import *import, float value);
