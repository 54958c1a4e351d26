// Checks a glTF file against the limits by its JSON alone, and leaves Assimp only what is drawn.
#include "media/import.h"

#include "base/from_json.h"
#include "base/media.h"
#include "base/text.h"
#include "base/words.h"

#include <ctype.h>
#include <jansson.h>
#include <string.h>

enum { MOST_NODES = 4096, MOST_DEPTH = 64, GLB_HEADER = 12, CHUNK_HEADER = 8, MODE_TRIANGLES = 4 };
enum { MOST_VALUES = 1000000, MOST_PARTS = 20000 };

typedef struct Chunk {
    const char *bytes;
    size_t size;
} Chunk;

typedef struct Document {
    Import *import;
    json_t *root;
    Chunk binary;
    bool *placed; // by node
    double triangles, vertices;
    int parts;
} Document;

static size_t read_u32(const char *bytes) {
    const uint8_t *at = (const uint8_t *)bytes;
    return at[0] | (size_t)at[1] << 8 | (size_t)at[2] << 16 | (size_t)at[3] << 24;
}

// Cuts the next chunk of a .glb from `rest`. Its bytes are NULL if there is not a whole one.
static Chunk take_chunk(Chunk *rest) {
    if (rest->size < CHUNK_HEADER || read_u32(rest->bytes) > rest->size - CHUNK_HEADER)
        return (Chunk){0};
    Chunk chunk = {rest->bytes + CHUNK_HEADER, read_u32(rest->bytes)};
    *rest = (Chunk){chunk.bytes + chunk.size, rest->size - CHUNK_HEADER - chunk.size};
    return chunk;
}

static bool parse(Document *document, Chunk text) {
    Import *import = document->import;
    if (text.size >= GLB_HEADER && !memcmp(text.bytes, "glTF", 4)) {
        if (read_u32(text.bytes + 4) != 2) return import_refuse(import, "only glTF 2 is read");
        Chunk rest = {text.bytes + GLB_HEADER, text.size - GLB_HEADER};
        text = take_chunk(&rest);
        document->binary = take_chunk(&rest);
        if (!text.bytes || (rest.size >= CHUNK_HEADER && !document->binary.bytes))
            return import_refuse(import, "the mesh is cut short");
    }
    text.bytes = text_decode(text.bytes, &text.size, &import->scratch);
    if (from_json_weight(text.bytes, text.size) > MOST_VALUES)
        return import_refuse(
            import, "the mesh's JSON passes the limit of %d values; export it without animations",
            MOST_VALUES);
    json_error_t error;
    document->root = json_loadb(text.bytes, text.size, JSON_DISABLE_EOF_CHECK, &error);
    if (!document->root)
        return import_refuse(import, "this is not glTF: at line %d, %s", error.line, error.text);
    const char *version =
        json_string_value(json_object_get(json_object_get(document->root, "asset"), "version"));
    return (version && version[0] == '2') || import_refuse(import, "only glTF 2 is read");
}

static bool starts_with(const char *text, const char *start) {
    return !strncmp(text, start, strlen(start));
}

// Compression is among those refused: it would hide a mesh's size until it was unpacked.
static bool check_extensions(Document *document) {
    size_t index;
    json_t *item;
    json_array_foreach(json_object_get(document->root, "extensionsRequired"), index, item) {
        const char *name = json_is_string(item) ? json_string_value(item) : "";
        if (!starts_with(name, "KHR_materials_") && !starts_with(name, "KHR_lights_") &&
            strcmp(name, "KHR_texture_transform") != 0)
            return import_refuse(document->import,
                                 "the mesh needs %s; export it without that, and uncompressed",
                                 words_excerpt(&document->import->scratch, name));
    }
    return true;
}

// Deletes all of an object's members but those named, between spaces.
static void keep_only(json_t *object, const char *keys) {
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe(object, next, key, value) {
        bool kept = false;
        for (const char *at = keys; *at && !kept; at += strspn(at, " ")) {
            size_t length = strcspn(at, " ");
            kept = length == strlen(key) && !strncmp(at, key, length);
            at += length;
        }
        if (!kept) json_object_del(object, key);
    }
}

static void keep_in_each(json_t *array, const char *keys) {
    for (size_t i = 0; i < json_array_size(array); i++)
        keep_only(json_array_get(array, i), keys);
}

static double number_in(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static Vec2 pair_in(const json_t *object, const char *key, float otherwise) {
    const json_t *pair = json_object_get(object, key);
    if (json_array_size(pair) != 2) return (Vec2){{otherwise, otherwise}};
    return (Vec2){{(float)json_number_value(json_array_get(pair, 0)),
                   (float)json_number_value(json_array_get(pair, 1))}};
}

static Mapping mapping_of(json_t *material) {
    json_t *glossy = json_object_get(json_object_get(material, "extensions"),
                                     "KHR_materials_pbrSpecularGlossiness");
    json_t *uses[] = {
        json_object_get(material, "emissiveTexture"),
        json_object_get(json_object_get(material, "pbrMetallicRoughness"), "baseColorTexture"),
        json_object_get(glossy, "diffuseTexture")};
    Mapping mapping = {.scale = {{1, 1}}};
    for (int i = 0; i < COUNT_OF(uses); i++) {
        const json_t *change =
            json_object_get(json_object_get(uses[i], "extensions"), "KHR_texture_transform");
        if (uses[i])
            mapping = (Mapping){
                number_in(json_object_get(change, "texCoord") ? change : uses[i], "texCoord") == 1,
                pair_in(change, "offset", 0), pair_in(change, "scale", 1),
                (float)number_in(change, "rotation")};
        keep_only(uses[i], "index");
    }
    return mapping;
}

// Left out, a material is of metal, which nobody means; with a map, only parts of it are.
static void prune_material(json_t *material) {
    keep_only(material, "name pbrMetallicRoughness emissiveFactor emissiveTexture alphaMode "
                        "alphaCutoff extensions");
    json_t *extensions = json_object_get(material, "extensions");
    keep_only(extensions, "KHR_materials_pbrSpecularGlossiness");
    keep_only(json_object_get(extensions, "KHR_materials_pbrSpecularGlossiness"),
              "diffuseFactor diffuseTexture");
    if (!json_is_object(json_object_get(material, "pbrMetallicRoughness")))
        json_object_set_new(material, "pbrMetallicRoughness", json_object());
    json_t *surface = json_object_get(material, "pbrMetallicRoughness");
    if (!json_object_get(surface, "metallicFactor") ||
        json_object_get(surface, "metallicRoughnessTexture"))
        json_object_set_new(surface, "metallicFactor", json_real(0));
    keep_only(surface, "baseColorFactor baseColorTexture metallicFactor");
}

static void prune(Import *import, json_t *root) {
    keep_only(root, "scene scenes nodes meshes accessors bufferViews buffers materials textures "
                    "images samplers");
    json_object_set_new(root, "asset", json_pack("{ss}", "version", "2.0"));
    json_object_set_new(root, "extensionsUsed",
                        json_pack("[s]", "KHR_materials_pbrSpecularGlossiness"));
    keep_in_each(json_object_get(root, "nodes"), "children mesh matrix translation rotation scale");
    keep_in_each(json_object_get(root, "meshes"), "primitives");
    keep_in_each(json_object_get(root, "textures"), "source sampler");
    keep_in_each(json_object_get(root, "buffers"), "uri byteLength");
    keep_in_each(json_object_get(root, "images"), "uri bufferView mimeType");
    json_t *materials = json_object_get(root, "materials");
    import->mappings = ARENA_NEW(&import->scratch, Mapping, json_array_size(materials) + 1);
    for (size_t i = 0; i < json_array_size(materials); i++) {
        json_t *material = json_array_get(materials, i);
        const char *name = json_string_value(json_object_get(material, "name"));
        json_object_set_new(
            material, "name",
            json_sprintf("%zu %s", i, words_excerpt(&import->scratch, name ? name : "")));
        import->mappings[i] = mapping_of(material);
        prune_material(material);
    }
}

// The item of one of the top lists that a number refers to, or NULL.
static json_t *item_at(const Document *document, const char *list, const json_t *number) {
    if (!json_is_integer(number) || json_integer_value(number) < 0) return NULL;
    return json_array_get(json_object_get(document->root, list),
                          (size_t)json_integer_value(number));
}

static bool is_damaged(const Document *document, const char *what) {
    return import_refuse(document->import, "the mesh is damaged: %s", what);
}

// The bytes of one of an accessor's items; 0 unless it is of a type in `types`.
static int item_size(const json_t *accessor, const char *types) {
    static const char *const names[] = {"SCALAR", "VEC2", "VEC3", "VEC4", NULL};
    static const int sizes[] = {1, 1, 2, 2, 0, 4, 4}; // from BYTE, which is 5120, to FLOAT
    const char *type = json_string_value(json_object_get(accessor, "type"));
    double component = number_in(accessor, "componentType") - 5120;
    if (!type || !strstr(types, type) || component < 0 || component >= COUNT_OF(sizes)) return 0;
    return (words_index(type, names) + 1) * sizes[(int)component];
}

// A size or an offset, which is 0 if it is left out; NAN unless it is a whole number from 0 up.
static double bytes_in(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return !value || (json_is_integer(value) && json_integer_value(value) >= 0)
               ? json_number_value(value)
               : NAN;
}

// The length of the view that an object refers to; NAN unless that lies within its buffer.
static double view_length(const Document *document, const json_t *object) {
    const json_t *view = item_at(document, "bufferViews", json_object_get(object, "bufferView"));
    const json_t *buffer = item_at(document, "buffers", json_object_get(view, "buffer"));
    double length = bytes_in(view, "byteLength");
    return buffer && bytes_in(view, "byteOffset") + length <= bytes_in(buffer, "byteLength")
               ? length
               : NAN;
}

// Whether an accessor is of one of the types, and lies within its buffer.
static bool is_sound(const Document *document, const json_t *accessor, const char *types) {
    const json_t *view = item_at(document, "bufferViews", json_object_get(accessor, "bufferView"));
    double size = item_size(accessor, types), count = bytes_in(accessor, "count");
    double stride = bytes_in(view, "byteStride"), start = bytes_in(accessor, "byteOffset");
    return size > 0 && count >= 1 && (stride == 0 || stride >= size) &&
           !json_object_get(accessor, "sparse") &&
           start + fmax(stride, size) * (count - 1) + size <= view_length(document, accessor);
}

static bool check_primitive(Document *document, json_t *primitive) {
    static const char *const kept[][2] = {{"POSITION", "VEC3"},
                                          {"NORMAL", "VEC3"},
                                          {"TEXCOORD_0", "VEC2"},
                                          {"TEXCOORD_1", "VEC2"},
                                          {"COLOR_0", "VEC3 VEC4"}};
    if (++document->parts > MOST_PARTS)
        return import_refuse(document->import, "the mesh has more parts than the limit of %d",
                             MOST_PARTS);
    json_t *attributes = json_object_get(primitive, "attributes");
    keep_only(primitive, "attributes indices material mode");
    keep_only(attributes, "POSITION NORMAL TEXCOORD_0 TEXCOORD_1 COLOR_0");
    double vertices =
        number_in(item_at(document, "accessors", json_object_get(attributes, "POSITION")), "count");
    const json_t *listed = json_object_get(primitive, "indices");
    const json_t *indices = item_at(document, "accessors", listed);
    double corners = listed ? number_in(indices, "count") : vertices;
    document->triangles +=
        floor(number_in(primitive, "mode") > MODE_TRIANGLES ? fmax(corners - 2, 0) : corners / 3);
    document->vertices += vertices;
    if (document->triangles > MODEL_MAX_TRIANGLES) return true; // that is the better message
    if (vertices < 1) return is_damaged(document, "a part has no points");
    if (listed && !is_sound(document, indices, "SCALAR"))
        return is_damaged(document, "its indices lie outside their buffer");
    for (int i = 0; i < COUNT_OF(kept); i++) {
        const json_t *number = json_object_get(attributes, kept[i][0]);
        const json_t *accessor = item_at(document, "accessors", number);
        if (number &&
            (!is_sound(document, accessor, kept[i][1]) || number_in(accessor, "count") != vertices))
            return is_damaged(document, arena_printf(&document->import->scratch,
                                                     "its %s does not fit its buffer", kept[i][0]));
    }
    return true;
}

static bool check_node(Document *document, const json_t *number, int depth) {
    json_t *node = item_at(document, "nodes", number), *item;
    if (!node || document->placed[json_integer_value(number)] || depth > MOST_DEPTH)
        return is_damaged(document, "its nodes do not form a tree");
    document->placed[json_integer_value(number)] = true;
    size_t index;
    json_t *mesh = item_at(document, "meshes", json_object_get(node, "mesh"));
    json_array_foreach(json_object_get(mesh, "primitives"), index, item) {
        if (!check_primitive(document, item)) return false;
    }
    json_array_foreach(json_object_get(node, "children"), index, item) {
        if (!check_node(document, item, depth + 1)) return false;
    }
    return true;
}

// Leaves the file only the scene that it shows first.
static bool check_scene(Document *document) {
    Import *import = document->import;
    json_t *root = document->root,
           *scene = item_at(document, "scenes", json_object_get(root, "scene"));
    if (!scene) scene = json_array_get(json_object_get(root, "scenes"), 0);
    json_t *tops = json_object_get(scene, "nodes");
    size_t nodes = json_array_size(json_object_get(root, "nodes"));
    if (nodes > MOST_NODES)
        return import_refuse(import, "the mesh has %zu nodes, and the limit is %d", nodes,
                             MOST_NODES);
    document->placed = ARENA_NEW(&import->scratch, bool, nodes + 1);
    for (size_t i = 0; i < json_array_size(tops); i++)
        if (!check_node(document, json_array_get(tops, i), 0)) return false;
    if (document->triangles < 1) return import_refuse(import, "the mesh has no faces");
    if (!import_count(import, document->triangles)) return false;
    // Parts may share their points, and each gets a copy of them all.
    if (document->vertices > 20.0 * MODEL_MAX_TRIANGLES)
        return import_refuse(import, "the mesh's parts have %.0f points, and the limit is %d",
                             document->vertices, 20 * MODEL_MAX_TRIANGLES);
    json_object_set_new(root, "scenes", json_pack("[{sO}]", "nodes", tops));
    json_object_set_new(root, "scene", json_integer(0));
    return true;
}

// The name of the file that an object's `uri` is, without its % escapes; NULL if it names none.
static char *file_named(const Document *document, const json_t *object) {
    const char *uri = json_string_value(json_object_get(object, "uri"));
    if (!uri || starts_with(uri, "data:")) return NULL;
    char *name = arena_printf(&document->import->scratch, "%s", uri), *to = name;
    for (const char *from = uri; *from; from++) {
        bool escaped = from[0] == '%' && isxdigit((uint8_t)from[1]) && isxdigit((uint8_t)from[2]);
        *to++ = (char)(escaped ? strtol((char[]){from[1], from[2], 0}, NULL, 16) : *from);
        from += escaped ? 2 : 0;
    }
    *to = '\0';
    return name;
}

// Checks what an object holds in a data: URI, if any. Assimp trusts its type, so it gets `type`.
static bool check_held(Document *document, json_t *object, const char *type) {
    static const char LETTERS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *uri = json_string_value(json_object_get(object, "uri"));
    if (!uri || !starts_with(uri, "data:")) return true;
    const char *mark = strstr(uri, ";base64,"), *text = mark ? mark + strlen(";base64,") : "";
    size_t length = strspn(text, LETTERS);
    if (length < 4 || length % 4 == 1 || text[length + strspn(text + length, "=")])
        return is_damaged(document, "what it holds is not in base 64");
    json_object_set_new(
        object, "uri",
        json_sprintf("data:%s;base64,%.*s%.*s", type, (int)length, text, (int)(-length % 4), "=="));
    return true;
}

static bool offer_buffer(Document *document, json_t *buffer) {
    Import *import = document->import;
    const char *name = file_named(document, buffer), *path;
    double length = number_in(buffer, "byteLength");
    if (length < 1 || length > MESH_MAX_MB << 20) return is_damaged(document, "a buffer's length");
    if (!name && json_object_get(buffer, "uri"))
        return check_held(document, buffer, "application/octet-stream");
    Chunk chunk = document->binary;
    if (name) chunk.bytes = import_neighbor(import, import->path, name, false, &path, &chunk.size);
    if (name && !chunk.bytes) return false;
    if ((double)chunk.size < length)
        return import_refuse(import, "%s is cut short", name ? path : "the mesh");
    name = import_offer(import, "bin", chunk.bytes, chunk.size);
    return name && !json_object_set_new(buffer, "uri", json_string(name));
}

static bool offer_all(Document *document) {
    size_t index;
    json_t *item;
    json_array_foreach(json_object_get(document->root, "buffers"), index, item) {
        if (!offer_buffer(document, item)) return false;
    }
    json_array_foreach(json_object_get(document->root, "images"), index, item) {
        if (json_object_get(item, "bufferView") && isnan(view_length(document, item)))
            return is_damaged(document, "an image lies outside its buffer");
        if (!check_held(document, item, "image/png")) return false;
        json_object_set_new(item, "mimeType", json_string("image/png")); // its bytes will tell
        const char *name = file_named(document, item);
        if (name) json_object_set_new(item, "uri", json_string(name));
    }
    size_t size = json_dumpb(document->root, NULL, 0, JSON_COMPACT);
    char *text = ARENA_NEW(&document->import->scratch, char, size + 1);
    json_dumpb(document->root, text, size, JSON_COMPACT);
    return import_offer(document->import, "gltf", text, size);
}

bool gltf_prepare(Import *import, const char *bytes, size_t size) {
    Document document = {.import = import};
    import->linear = true;
    bool sound = parse(&document, (Chunk){bytes, size}) && check_extensions(&document);
    if (sound) prune(import, document.root);
    sound = sound && check_scene(&document) && offer_all(&document);
    json_decref(document.root);
    return sound;
}
