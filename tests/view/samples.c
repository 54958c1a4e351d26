#include "tests/view/samples.h"

#include "base/files.h"

#include <png.h>
#include <string.h>
#include <turbojpeg.h>

const uint32_t SAMPLE_COLORS[4] = {0xff0000ff, 0x00ff00ff, 0x0000ffff, 0xffff00ff};

// Writes bytes, and the folders that they need.
static void sample_write(const char *path, const void *bytes, size_t size) {
    assert_true(folder_make(path_folder(scratch_arena(), path), scratch_errors()));
    assert_true(file_write(path, bytes, size, scratch_errors()));
}

void sample_image(const char *path, int side, const uint32_t colors[4]) {
    uint8_t *pixels = ARENA_NEW(scratch_arena(), uint8_t, 4 * side * side);
    for (int i = 0; i < 4 * side * side; i++) {
        int square = (i / 4 % side >= side / 2) + 2 * (i / 4 / side >= side / 2);
        pixels[i] = (uint8_t)(colors[square] >> (24 - 8 * (i % 4)));
    }
    size_t size = (size_t)1 << 20;
    uint8_t *file = ARENA_NEW(scratch_arena(), uint8_t, size);
    if (strstr(path, ".jpg")) {
        tjhandle jpeg = tjInitCompress();
        unsigned long length = (unsigned long)size;
        assert_false(tjCompress2(jpeg, pixels, side, 0, side, TJPF_RGBA, &file, &length, TJSAMP_444,
                                 95, TJFLAG_NOREALLOC | TJFLAG_PROGRESSIVE));
        size = length;
        tjDestroy(jpeg);
    } else {
        png_image png = {.version = PNG_IMAGE_VERSION,
                         .width = (png_uint_32)side,
                         .height = (png_uint_32)side,
                         .format = PNG_FORMAT_RGBA,
                         .flags = PNG_IMAGE_FLAG_FAST};
        assert_true(png_image_write_to_memory(&png, file, &size, 0, pixels, 0, NULL));
    }
    sample_write(path, file, size);
}

static const struct {
    float points[4][3], spots[4][2];
    uint16_t indices[6];
} PANEL = {{{10, 100, 5}, {14, 100, 5}, {14, 102, 5}, {10, 102, 5}},
           {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
           {0, 1, 2, 0, 2, 3}};

static const char PANEL_JSON[] =
    "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
    " 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'indices': 2,"
    "                             'material': 0}]}],"
    " 'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}],"
    " 'textures': [{'source': 0}], 'images': [{'bufferView': 1, 'mimeType': 'image/png'}],"
    " 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},"
    "  {'bufferView': 0, 'byteOffset': 48, 'componentType': 5126, 'count': 4, 'type': 'VEC2'},"
    "  {'bufferView': 0, 'byteOffset': 80, 'componentType': 5123, 'count': 6, 'type': 'SCALAR'}],"
    " 'bufferViews': [{'buffer': 0, 'byteLength': 92},"
    "                 {'buffer': 0, 'byteOffset': 92, 'byteLength': %zu}],"
    " 'buffers': [{%s'byteLength': %zu}]}";

static json_t *parse(char *text) {
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    return scratch_json(text);
}

void sample_gltf(const char *path, const char *changes, const char *image) {
    Arena *arena = scratch_arena();
    bool binary = strstr(path, ".glb");
    size_t image_size = 0;
    const char *held = image ? file_read(image, 1, &image_size, arena, scratch_errors()) : "";
    size_t size = sizeof PANEL + image_size;
    json_t *root = parse(arena_printf(arena, PANEL_JSON, image_size,
                                      binary ? "" : "'uri': 'the%20panel.bin', ", size));
    json_object_update(root, parse(arena_printf(arena, "{%s}", changes)));
    size_t length = (json_dumpb(root, NULL, 0, 0) + 3) / 4 * 4, total = 28 + length + size;
    char *file = ARENA_NEW(arena, char, total), *text = file + 20, *buffer = text + length + 8;
    memset(text, ' ', length);
    json_dumpb(root, text, length, 0);
    memcpy(file, (uint32_t[]){0x46546c67, 2, (uint32_t)total, (uint32_t)length, 0x4e4f534a}, 20);
    memcpy(text + length, (uint32_t[]){(uint32_t)size, 0x4e4942}, 8);
    memcpy(buffer, &PANEL, sizeof PANEL);
    memcpy(buffer + sizeof PANEL, held, image_size);
    sample_write(path, binary ? file : text, binary ? total : length);
    if (!binary)
        sample_write(arena_printf(arena, "%s/the panel.bin", path_folder(arena, path)), buffer,
                     size);
}
