// Numbers, words and the other values that hold no definition.
#include "base/loader.h"
#include "base/node_advice.h"
#include "base/plain.h"
#include "base/words.h"

#include <float.h>
#include <limits.h>
#include <string.h>

enum { MOST_ERRORS_A_FILE = 100, MANY_ERRORS = 1000, LONGEST_NAME = 200 };

// After many in all, each file still gets its first.
bool loader_is_deaf(const Loader *loader) {
    return loader->faults > MOST_ERRORS_A_FILE ||
           (loader->faults && loader->errors->messages.count >= MANY_ERRORS);
}

size_t loader_bytes(const Loader *loader) {
    return loader->arena->bytes + (loader->trees == loader->arena ? 0 : loader->trees->bytes);
}

bool loader_has_room(Loader *loader, const Node *node) {
    if (loader->is_shipped || loader->defaults_only ||
        loader_bytes(loader) <= loader->earlier_bytes + ((size_t)loader->most_mb << 20))
        return true;
    loader_error(loader, node, NULL,
                 "with this, the definitions pass the limit of %d MB of memory in all",
                 loader->most_mb);
    return false;
}

void loader_error(Loader *loader, const Node *node, const char *key, const char *format, ...) {
    bool deaf = loader_is_deaf(loader);
    loader->faults++;
    if (deaf) return;
    if (loader->faults > MOST_ERRORS_A_FILE) {
        errors_add(loader->errors, "%s: more errors follow", loader->path);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(loader->trees, format, arguments);
    va_end(arguments);
    if (node->block && strlen(node->text) <= FIELD_MAX_TEXT)
        message = arena_printf(
            loader->trees,
            "%s (the | or > makes it a block of text, line breaks and all; leave that out)",
            message);
    if (key)
        message = arena_printf(loader->trees, "%s: %s", words_excerpt(loader->trees, key), message);
    if (strcmp(node->path, loader->path) != 0)
        message = arena_printf(loader->trees, "%s (as inherited by %s)", message, loader->path);
    errors_add(loader->errors, "%s:%d:%d: %s", node->path, node->line, node->column, message);
}

void loader_warning(Loader *loader, const Node *node, const char *format, ...) {
    if (node->inherited || loader->errors->warnings.count == ERRORS_MOST_WARNINGS) return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(loader->trees, format, arguments);
    va_end(arguments);
    errors_warn(loader->errors,
                arena_printf(loader->trees, "%s:%d:%d", node->path, node->line, node->column), "%s",
                message);
}

const char *loader_colon_advice(const Node *node) {
    return node_tight_key(node->text) ? "; put a space after the colon" : "";
}

const char *loader_describe(Loader *loader, const Node *node) {
    int line = (int)strcspn(node->text, "\n");
    if (node->block && node->text[line])
        return arena_printf(
            loader->trees, "'%s\\n%s'",
            words_excerpt(loader->trees, arena_printf(loader->trees, "%.*s", line, node->text)),
            node->text[line + 1] ? "..." : "");
    if (node->kind == NODE_SCALAR)
        return arena_printf(loader->trees, "'%s'", words_excerpt(loader->trees, node->text));
    if (node->kind == NODE_LIST) return arena_printf(loader->trees, "a list of %d", node->count);
    return node->kind == NODE_MAP ? "a mapping" : "an empty value";
}

static void expected(Loader *loader, const Field *field, const Node *node, const char *wanted) {
    loader_error(loader, node, field->name, "%s is not %s", loader_describe(loader, node), wanted);
}

static const char *number_advice(Loader *loader, const Field *field, const Node *node) {
    const char *range = field_range(field, loader->trees);
    return arena_printf(loader->trees, "a number%s%s%s", *range ? " in " : "", range,
                        strchr(node->text, ',') ? "; write decimals with a point, and no commas"
                                                : "");
}

static double read_number(Loader *loader, const Field *field, const Node *node) {
    double number;
    if (!words_number(node->text, &number)) {
        expected(loader, field, node, number_advice(loader, field, node));
        return 0;
    }
    const char *text = words_excerpt(loader->trees, node->text);
    if (field->min != field->max && (number < field->min || number > field->max))
        loader_error(loader, node, field->name, "%s is outside %s", text,
                     field_range(field, loader->trees));
    else if (fabs(number) > (field->type == FIELD_INT ? (double)INT_MAX : FLT_MAX))
        loader_error(loader, node, field->name, "%s is too large", text);
    else if (field->type == FIELD_INT && number != floor(number))
        expected(loader, field, node, "a whole number");
    else
        return field_is_angle(field) ? number * (GLM_PI / 180) : number;
    return 0;
}

static bool is_auto(Loader *loader, const Field *field, const Node *node) {
    return field->fallback && !strcmp(field->fallback, "auto") &&
           !strcmp(words_fold(loader->trees, node->text), "auto");
}

static void read_floats(Loader *loader, const Field *field, const Node *node, float *floats) {
    int count = field_floats(field);
    if (is_auto(loader, field, node)) {
        for (int i = 0; i < count; i++)
            floats[i] = NAN;
    } else if (count == 1) {
        *floats = (float)read_number(loader, field, node);
    } else if (node->kind != NODE_LIST || node->count != count) {
        const char *shape = count == 2 ? "[x, y]" : "[x, y, z]";
        const char *hint = node->count > count ? "; write decimals with a point" : "";
        expected(loader, field, node, arena_printf(loader->trees, "%s%s", shape, hint));
    } else {
        for (const Node *item = node->first; item; item = item->next)
            *floats++ = (float)read_number(loader, field, item);
    }
}

static void read_color(Loader *loader, const Field *field, const Node *node, float *color) {
    const char *text = node->text;
    if (is_auto(loader, field, node)) {
        color[0] = color[1] = color[2] = NAN;
    } else if (text[0] != '#' || strlen(text) != 7 ||
               strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        expected(loader, field, node, "a colour such as '#b0a89c', with its quotes");
    } else {
        unsigned long bits = strtoul(text + 1, NULL, 16);
        for (int i = 0; i < 3; i++)
            color[i] = (float)(bits >> (16 - 8 * i) & 0xff) / 255;
    }
}

static bool read_bool(Loader *loader, const Field *field, const Node *node) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", NULL};
    int index = words_index(words_fold(loader->trees, node->text), words);
    if (index < 0) expected(loader, field, node, "true or false");
    return index % 2 == 1;
}

static int read_choice(Loader *loader, const Field *field, const Node *node) {
    const char *word = words_fold(loader->trees, node->text);
    int index = words_index(word, field->choices);
    if (index < 0)
        loader_error(loader, node, field->name, "%s is not allowed; %s",
                     loader_describe(loader, node),
                     words_advice(loader->trees, word, field->choices));
    return maxi(index, 0);
}

static bool has_control(const char *text) {
    for (const char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' && *c != '\n' && *c != '\t') return true;
    return false;
}

// The first release took these characters, so they refuse nothing.
static const char *make_plain(Loader *loader, const Field *field, const Node *node) {
    bool is_name = field->type == FIELD_NAME;
    char *text = arena_printf(is_name ? loader->trees : loader->arena, "%s", node->text);
    bool replaced = plain_lines(text);
    const char *plain = is_name ? plain_id(loader->arena, node->text) : text;
    if (replaced)
        loader_warning(
            loader, node,
            "%s holds a character that acts on a terminal or turns the writing round, so "
            "it is read as '%s'",
            field->name, words_excerpt(loader->trees, plain));
    return plain;
}

static const char *read_text(Loader *loader, const Field *field, const Node *node) {
    int longest = field->type == FIELD_TEXT ? FIELD_MAX_TEXT : LONGEST_NAME;
    if (node->kind != NODE_SCALAR)
        expected(loader, field, node, "text");
    else if (strlen(node->text) > (size_t)longest)
        loader_error(loader, node, field->name, "is longer than the limit of %d bytes", longest);
    else if (has_control(node->text))
        loader_error(loader, node, field->name, "holds a control character");
    else if (field->type == FIELD_FILE)
        return arena_printf(loader->arena, "%s", node->text);
    else
        return make_plain(loader, field, node);
    return "";
}

static const char *read_file_name(Loader *loader, const Field *field, const Node *node) {
    const char *name = read_text(loader, field, node);
    return *name ? load_file_path(loader, field, node, name) : name;
}

void load_plain(Loader *loader, const Field *field, const Node *node, void *value) {
    switch (field->type) {
    case FIELD_BOOL:
        *(bool *)value = read_bool(loader, field, node);
        break;
    case FIELD_INT:
        *(int *)value = (int)read_number(loader, field, node);
        break;
    case FIELD_ENUM:
        *(int *)value = read_choice(loader, field, node);
        break;
    case FIELD_COLOR:
        read_color(loader, field, node, value);
        break;
    case FIELD_TEXT:
    case FIELD_NAME:
        *(const char **)value = read_text(loader, field, node);
        break;
    case FIELD_FILE:
        *(const char **)value = read_file_name(loader, field, node);
        break;
    default:
        read_floats(loader, field, node, value);
    }
}
