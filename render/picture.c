#include "render/picture.h"

#include "base/files.h"

#include <glad/gl.h>
#include <png.h>
#include <string.h>

static size_t pixel_count(const Picture *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

static Rgba *row(const Picture *picture, int y) {
    return picture->pixels + (size_t)y * (size_t)picture->width;
}

void picture_resize(Picture *picture, int width, int height) {
    if (picture->width == width && picture->height == height) return;
    free(picture->pixels);
    *picture = (Picture){width, height, NEW(Rgba, (size_t)width * (size_t)height)};
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}

void picture_read(Picture *picture, int width, int height) {
    picture_resize(picture, width, height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
    size_t bytes = (size_t)width * sizeof(Rgba);
    Rgba *spare = NEW(Rgba, width);
    for (int y = 0; y < height / 2; y++) {
        memcpy(spare, row(picture, y), bytes);
        memcpy(row(picture, y), row(picture, height - 1 - y), bytes);
        memcpy(row(picture, height - 1 - y), spare, bytes);
    }
    free(spare);
}

void picture_paste(Picture *picture, const Picture *tile, int x, int y) {
    for (int i = 0; i < tile->height; i++)
        memcpy(row(picture, y + i) + x, row(tile, i), (size_t)tile->width * sizeof(Rgba));
}

bool picture_save(const Picture *picture, const char *path, Errors *errors) {
    uint8_t *opaque = NEW(uint8_t, 3 * pixel_count(picture));
    for (size_t i = 0; i < pixel_count(picture); i++)
        memcpy(opaque + 3 * i, &picture->pixels[i], 3);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *file = NEW(uint8_t, size);
    bool saved = png_image_write_to_memory(&image, file, &size, 0, opaque, 0, NULL);
    if (!saved) errors_add(errors, "%s: cannot write: %s", path, image.message);
    saved = saved && file_write(path, file, size, errors);
    free(file);
    free(opaque);
    return saved;
}
