#include "base/errors.h"

#include "base/plain.h"

#include <string.h>

static const char *printable(char *message) {
    for (char *c = message; (c = strpbrk(c, "\n\t"));)
        *c = '?';
    plain_in_place(message);
    return message;
}

void errors_add(Errors *errors, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = arena_vprintf(&errors->arena, format, arguments);
    va_end(arguments);
    array_push(&errors->messages, printable(message));
}

static void keep_warning(Errors *errors, const char *warning) {
    int count = errors->warnings.count;
    if (count == ERRORS_MOST_WARNINGS) return;
    for (int i = 0; i < count; i++)
        if (!strcmp(errors->warnings.items[i], warning)) return;
    if (!errors->warnings.items)
        errors->warnings.items = ARENA_NEW(&errors->arena, const char *, ERRORS_MOST_WARNINGS);
    errors->warnings.items[count] = count == ERRORS_MOST_WARNINGS - 1
                                        ? "fracas: warning: more warnings follow"
                                        : arena_printf(&errors->arena, "%s", warning);
    errors->warnings.count++;
}

void errors_warn(Errors *errors, const char *place, const char *format, ...) {
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&scratch, format, arguments);
    va_end(arguments);
    keep_warning(errors, printable(arena_printf(&scratch, "%s: warning: %s", place, message)));
    arena_free(&scratch);
}

void errors_add_all(Errors *errors, const Errors *more) {
    for (int i = 0; i < more->messages.count; i++)
        errors_add(errors, "%s", more->messages.items[i]);
    for (int i = 0; i < more->warnings.count; i++)
        keep_warning(errors, more->warnings.items[i]);
}

void errors_free(Errors *errors) {
    array_free(&errors->messages);
    arena_free(&errors->arena);
    *errors = (Errors){0};
}

void errors_undo(void *errors) {
    errors_free(errors);
}
