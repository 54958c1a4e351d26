#include "base/errors.h"

void errors_add(Errors *errors, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = arena_vprintf(&errors->arena, format, arguments);
    va_end(arguments);
    for (char *c = message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f') *c = '?';
    array_push(&errors->messages, message);
}

void errors_free(Errors *errors) {
    array_free(&errors->messages);
    arena_free(&errors->arena);
}
