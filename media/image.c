#include "media/image.h"

#include "base/files.h"
#include "base/media.h"

#include <inttypes.h>
#include <png.h>
#include <string.h>
#include <turbojpeg.h>

enum { CHANNELS = 4, ALPHA = 3, NEARLY_CLEAR = 16, NEARLY_SOLID = 240 };

static const double SHEER_SHARE = 0.3; // of what is not clear: more than any outline takes

static size_t pixel_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

// Makes room for the pixels, unless the header asks for too many.
static bool allot(Image *image, const char *name, int64_t width, int64_t height, Errors *errors) {
    if (width < 1 || height < 1 || width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE) {
        errors_add(errors,
                   "%s: the image is %" PRId64 " by %" PRId64 " pixels, and the limit is %d a side",
                   name, width, height, IMAGE_MAX_SIDE);
        return false;
    }
    *image = (Image){.width = (int)width, .height = (int)height, .decoded = (int)(width * height)};
    image->pixels = NEW(uint8_t, CHANNELS * pixel_count(image));
    return true;
}

static bool decode_png(Image *image, const char *name, const void *bytes, size_t size,
                       Errors *errors) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    bool sound = png_image_begin_read_from_memory(&png, bytes, size);
    if (sound && !allot(image, name, png.width, png.height, errors)) {
        png_image_free(&png);
        return false;
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    sound = sound && png_image_finish_read(&png, NULL, image->pixels, 0, NULL);
    if (!sound) errors_add(errors, "%s: the PNG is damaged: %s", name, png.message);
    return sound;
}

static bool decode_jpeg(Image *image, const char *name, const void *bytes, size_t size,
                        Errors *errors) {
    tjhandle jpeg = memory_require(tjInitDecompress());
    int width = 0, height = 0, sampling, space;
    unsigned long length = (unsigned long)size;
    bool sound = !tjDecompressHeader3(jpeg, bytes, length, &width, &height, &sampling, &space);
    bool fits = !sound || allot(image, name, width, height, errors);
    sound = sound && fits &&
            !tjDecompress2(jpeg, bytes, length, image->pixels, width, 0, height, TJPF_RGBA,
                           TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS);
    if (fits && !sound)
        errors_add(errors, "%s: the JPEG cannot be read: %s", name, tjGetErrorStr2(jpeg));
    tjDestroy(jpeg);
    return sound;
}

// In place: each pixel is written before any that is still to be read.
static void halve(Image *image) {
    int width = (image->width + 1) / 2, height = (image->height + 1) / 2;
    uint8_t *to = image->pixels;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int channel = 0; channel < CHANNELS; channel++) {
                int sum = 2;
                for (int corner = 0; corner < 4; corner++) {
                    int row = mini(2 * y + corner / 2, image->height - 1);
                    int column = mini(2 * x + corner % 2, image->width - 1);
                    sum += image->pixels[CHANNELS * (row * image->width + column) + channel];
                }
                *to++ = (uint8_t)(sum / 4);
            }
    image->width = width;
    image->height = height;
}

void image_shrink(Image *image, int side) {
    while (maxi(image->width, image->height) > side)
        halve(image);
}

static void survey(Image *image) {
    size_t clear = 0, partial = 0, count = pixel_count(image);
    uint64_t sums[3] = {0};
    for (const uint8_t *pixel = image->pixels; pixel < image->pixels + CHANNELS * count;
         pixel += CHANNELS) {
        clear += pixel[ALPHA] < NEARLY_CLEAR;
        if (pixel[ALPHA] < NEARLY_CLEAR) continue;
        partial += pixel[ALPHA] < NEARLY_SOLID;
        for (int i = 0; i < 3; i++)
            sums[i] += pixel[i];
    }
    for (int i = 0; i < 3; i++)
        image->mean.raw[i] = (float)sums[i] / 255 / maxf((float)(count - clear), 1);
    image->coverage = (double)partial > SHEER_SHARE * (double)(count - clear) ? COVERAGE_SHEER
                      : clear + partial                                       ? COVERAGE_HOLED
                                                                              : COVERAGE_WHOLE;
}

static bool starts_with(const void *bytes, size_t size, const char *start) {
    return size >= strlen(start) && !memcmp(bytes, start, strlen(start));
}

bool image_decode(Image *image, const char *name, const void *bytes, size_t size, Arena *arena,
                  Errors *errors) {
    *image = (Image){0};
    bool decoded = false;
    if (starts_with(bytes, size, "\x89PNG"))
        decoded = decode_png(image, name, bytes, size, errors);
    else if (starts_with(bytes, size, "\xff\xd8\xff"))
        decoded = decode_jpeg(image, name, bytes, size, errors);
    else
        errors_add(errors, "%s: this is neither a PNG nor a JPEG image", name);
    uint8_t *whole = image->pixels;
    image->pixels = NULL;
    if (decoded) {
        image->pixels = whole;
        image_shrink(image, IMAGE_KEPT_SIDE);
        survey(image);
        image->pixels = memcpy(arena_alloc(arena, pixel_count(image), CHANNELS), whole,
                               CHANNELS * pixel_count(image));
    }
    free(whole);
    return decoded;
}

bool image_load(Image *image, const char *path, Arena *arena, Errors *errors) {
    Arena file = {0};
    size_t size;
    const char *bytes = file_read(path, IMAGE_MAX_MB, &size, &file, errors);
    bool loaded = bytes && image_decode(image, path, bytes, size, arena, errors);
    arena_free(&file);
    return loaded;
}
