#include "world/raster.h"

#include "base/files.h"
#include "base/spending.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

enum { RASTER_MOST_MB = 256 };

typedef struct Reader {
    png_structp png;
    png_infop info;
    const char *bytes;
    size_t left;
    int passes;
    char fault[128];
} Reader;

static void take_bytes(png_structp png, png_bytep into, size_t size) {
    Reader *reader = png_get_io_ptr(png);
    if (size > reader->left) png_error(png, "it is cut short");
    memcpy(into, reader->bytes, size);
    reader->bytes += size;
    reader->left -= size;
}

static void give_up(png_structp png, png_const_charp message) {
    Reader *reader = png_get_error_ptr(png);
    snprintf(reader->fault, sizeof reader->fault, "%s", message);
    png_longjmp(png, 1);
}

static void pass_over(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void close_reader(void *context) {
    Reader *reader = context;
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
}

// libpng's simple reader would convert every picture to sRGB, so this takes the long way.
static bool read_header(Reader *reader, Raster *raster) {
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, reader, take_bytes);
    png_set_benign_errors(png, 1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // all but tRNS
    png_read_info(png, reader->info);
    png_set_expand(png);
    reader->passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);
    *raster = (Raster){.columns = (int)png_get_image_width(png, reader->info),
                       .rows = (int)png_get_image_height(png, reader->info),
                       .channels = png_get_channels(png, reader->info),
                       .deep = png_get_bit_depth(png, reader->info) == 16};
    return true;
}

static size_t row_size(const Raster *raster) {
    return (size_t)raster->columns * (size_t)raster->channels * (raster->deep ? 2 : 1);
}

static bool read_rows(Reader *reader, const Raster *raster) {
    if (setjmp(png_jmpbuf(reader->png))) return false;
    for (int i = 0; i < reader->passes * raster->rows; i++)
        png_read_row(reader->png, raster->bytes + (size_t)(i % raster->rows) * row_size(raster),
                     NULL);
    return true;
}

static bool decode(Reader *reader, Raster *raster, const char *const *member, int most_side,
                   Review *review) {
    ON_FAILURE(close_reader, reader);
    FREE_ON_FAILURE(raster->bytes);
    reader->png =
        memory_require(png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, give_up, pass_over));
    reader->info = memory_require(png_create_info_struct(reader->png));
    errno = 0;
    if (read_header(reader, raster)) {
        if (raster->columns > most_side || raster->rows > most_side) {
            review_error(review, member, "%d by %d pixels is more than %d a side", raster->columns,
                         raster->rows, most_side);
            return false;
        }
        if (!spend_on_ground(review, member, (int64_t)raster->columns * raster->rows)) return false;
        raster->bytes = memory_alloc((size_t)raster->rows, row_size(raster));
        if (read_rows(reader, raster)) return true;
    }
    // libpng says only in words that memory ran out, but malloc's errno is still there.
    if (errno == ENOMEM) memory_exhausted();
    free(raster->bytes);
    raster->bytes = NULL;
    review_error(review, member, "cannot read %s: %s", *member, reader->fault);
    return false;
}

bool raster_read(Raster *raster, const char *const *member, int most_side, Review *review) {
    *raster = (Raster){0};
    Errors file = {0};
    ON_FAILURE(errors_undo, &file);
    Reader reader = {0};
    reader.bytes = file_read(*member, RASTER_MOST_MB, &reader.left, &file.arena, &file);
    if (!reader.bytes) review_error(review, member, "cannot read %s", file.messages.items[0]);
    bool read = reader.bytes && decode(&reader, raster, member, most_side, review);
    close_reader(&reader);
    errors_free(&file);
    return read;
}

static unsigned sample(const Raster *raster, size_t index) {
    const uint8_t *bytes = raster->bytes;
    return raster->deep ? (unsigned)bytes[2 * index] << 8 | bytes[2 * index + 1] : bytes[index];
}

void raster_pixel(const Raster *raster, int index, unsigned rgba[4]) {
    size_t channels = (size_t)raster->channels, first = (size_t)index * channels;
    for (size_t i = 0; i < 3; i++)
        rgba[i] = sample(raster, channels > 2 ? first + i : first);
    unsigned opaque = raster->deep ? UINT16_MAX : UINT8_MAX;
    rgba[3] = channels % 2 ? opaque : sample(raster, first + channels - 1);
}
