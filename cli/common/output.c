#include "cli/common/output.h"

#include "base/files.h"
#include "base/plain.h"
#include "system/clock.h"
#include "system/self.h"

#include <math.h>
#include <string.h>

static const double PROGRESS_PERIOD = 0.25; // s

void output_line(FILE *file, json_t *value) {
    json_dumpf(value, file, TO_JSON_DIGITS);
    fputc('\n', file);
    json_decref(value);
}

json_t *output_as_read(json_t *value) {
    char *text = json_dumps(value, TO_JSON_DIGITS);
    json_decref(value);
    value = json_loads(text, 0, NULL);
    free(text);
    return value;
}

FILE *draft_begin(Draft *draft) {
    return memory_require(memory_stream_open(draft));
}

bool draft_save(Draft *draft, const char *folder, const char *name, Errors *errors) {
    memory_require(memory_stream_close(draft));
    Arena arena = {0};
    bool saved =
        file_write(arena_printf(&arena, "%s/%s", folder, name), draft->bytes, draft->size, errors);
    arena_free(&arena);
    free(draft->bytes);
    return saved;
}

bool output_file(const json_t *value, const char *folder, const char *name, Errors *errors) {
    Draft draft;
    json_dumpf(value, draft_begin(&draft), TO_JSON_DIGITS | JSON_INDENT(1));
    fputc('\n', draft.file);
    return draft_save(&draft, folder, name, errors);
}

void output_padded(const char *text, int width) {
    Arena arena = {0};
    char *line = arena_printf(&arena, "%s", text);
    plain_lines(line);
    for (char *c = line; *c; c++) {
        if ((unsigned char)*c < ' ') *c = ' ';
        width -= (*c & 0xc0) != 0x80;
    }
    printf("%s%*s", line, width > 0 ? width : 0, "");
    arena_free(&arena);
}

void meter_show(Meter *meter, double share, const char *format, ...) {
    double now = clock_seconds();
    if (meter->started == 0) meter->started = meter->shown = now;
    if (now - meter->shown < PROGRESS_PERIOD) return;
    meter->shown = now;
    if (!self_has_terminal()) return;
    va_list arguments;
    va_start(arguments, format);
    fputc('\r', stderr);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    if (share > 0) {
        long left = lround((now - meter->started) * fmax(1 - share, 0) / share);
        fprintf(stderr, ", %ld:%02ld:%02ld left", left / 3600, left / 60 % 60, left % 60);
    }
    fputs("\033[K", stderr);
}

void meter_clear(Meter *meter) {
    if (meter->shown > meter->started && self_has_terminal()) fputs("\r\033[K", stderr);
}
