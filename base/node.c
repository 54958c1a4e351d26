#include "base/node.h"

#include "base/archive.h"
#include "base/files.h"
#include "base/node_advice.h"
#include "base/words.h"

#include <string.h>
#include <yaml.h>

enum { MOST_DIRECTIVES = 100 };

typedef struct Reader {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *path;
    Arena *arena;
    Errors *errors;
    int values, most_values;
    const char *rest, *end; // of the text
    bool after_block;       // the last scalar was a block of text
} Reader;

Node *node_make(Arena *arena, NodeKind kind, const char *text, const Node *beside) {
    Node *node = ARENA_NEW(arena, Node, 1);
    *node = (Node){.kind = kind, .path = "generated", .text = text};
    if (beside) {
        node->path = beside->path;
        node->line = beside->line;
        node->column = beside->column;
        node->inherited = beside->inherited;
    }
    return node;
}

static void adopt(Node *parent, Node *child) {
    child->next = NULL;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->count++;
}

Node *node_append(Arena *arena, Node *parent, const Node *child) {
    Node *copy = ARENA_NEW(arena, Node, 1);
    *copy = *child;
    adopt(parent, copy);
    return copy;
}

void node_put(Arena *arena, Node *map, const char *key, const Node *child) {
    Node *slot = (Node *)node_get(map, key), *next = slot ? slot->next : NULL;
    if (!slot) slot = node_append(arena, map, child);
    *slot = *child;
    slot->key = node_make(arena, NODE_SCALAR, key, child);
    slot->next = next;
}

void node_printf(Arena *arena, Node *map, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    node_put(arena, map, key, node_make(arena, NODE_SCALAR, text, map));
}

Node *node_copy(Arena *arena, const Node *root, const Node *omitted) {
    Node *copy = node_make(arena, root->kind, root->text, root);
    copy->key = root->key;
    for (const Node *child = root->first; child; child = child->next)
        if (child != omitted) adopt(copy, node_copy(arena, child, omitted));
    return copy;
}

const Node *node_get(const Node *map, const char *key) {
    if (!map || map->kind != NODE_MAP) return NULL;
    for (const Node *child = map->first; child; child = child->next)
        if (!strcmp(child->key->text, key)) return child;
    return NULL;
}

static void *refuse_at(Reader *reader, yaml_mark_t mark, const char *message) {
    errors_add(reader->errors, "%s:%zu:%zu: %s", reader->path, mark.line + 1, mark.column + 1,
               message);
    return NULL;
}

static void *refuse(Reader *reader, const char *message) {
    return refuse_at(reader, reader->event.start_mark, message);
}

// Text pasted from a web page can have U+00A0 where YAML needs a space.
static bool has_hard_space(const char *bytes, size_t size) {
    for (size_t i = 1; i + 1 < size; i++)
        if (!memcmp(bytes + i, "\xc2\xa0", 2) && strchr(":-\n ", bytes[i - 1])) return true;
    return false;
}

// libyaml compares each with all before it, and reads them all before its first event.
static bool has_many_directives(const Reader *reader) {
    return reader->parser.tag_directives.top - reader->parser.tag_directives.start >
           MOST_DIRECTIVES;
}

static int feed(void *context, unsigned char *buffer, size_t room, size_t *size) {
    Reader *reader = context;
    size_t left = (size_t)(reader->end - reader->rest);
    *size = left < room ? left : room;
    if (*size) memcpy(buffer, reader->rest, *size);
    reader->rest += *size;
    return !has_many_directives(reader);
}

static void report_syntax(Reader *reader, const char *bytes, size_t size) {
    const yaml_parser_t *parser = &reader->parser;
    if (parser->error == YAML_MEMORY_ERROR) memory_exhausted();
    const char *problem = parser->problem;
    yaml_mark_t mark = parser->problem_mark;
    // UTF-16 without a byte order mark has NULs too, so a file that is named as YAML gets the
    // advice.
    const char *advice;
    if (has_many_directives(reader)) {
        problem = "%TAG directives are not allowed";
    } else if (parser->error == YAML_READER_ERROR && memchr(bytes, 0, size) &&
               !path_is_yaml(reader->path)) {
        problem = "this is a binary file, not YAML";
    } else if (parser->error == YAML_READER_ERROR) {
        for (size_t i = 0; i < parser->problem_offset; i++) {
            mark.line += bytes[i] == '\n';
            mark.column = bytes[i] == '\n' ? 0 : mark.column + 1;
        }
        problem = arena_printf(reader->arena, "%s; save the file as UTF-8", problem);
    } else if (has_hard_space(bytes, size)) {
        problem = arena_printf(reader->arena,
                               "%s; the file has no-break spaces, so retype the "
                               "spaces near here",
                               problem);
    } else if (strstr(problem, "cannot start any token") || strstr(problem, "tab character")) {
        problem = arena_printf(reader->arena,
                               "%s; indent with spaces, not tabs, and quote text "
                               "that starts with a symbol",
                               problem);
    } else if ((advice =
                    node_advice(parser, bytes, size, reader->after_block, &mark, reader->arena))) {
        problem = advice;
    } else if (parser->context) {
        problem = arena_printf(reader->arena, "%s %s from line %zu", problem, parser->context,
                               parser->context_mark.line + 1);
    }
    refuse_at(reader, mark, problem);
}

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event);
}

static Node *read_value(Reader *reader, int depth);

static Node *read_scalar(Reader *reader, Node *node) {
    const char *text = (const char *)reader->event.data.scalar.value;
    size_t length = reader->event.data.scalar.length;
    if (strlen(text) != length) return refuse(reader, "text cannot hold a NUL character");
    node->text = memcpy(arena_alloc(reader->arena, length + 1, 1), text, length);
    bool blank = !*text || !strcmp(text, "~") || words_same(text, "null");
    yaml_scalar_style_t style = reader->event.data.scalar.style;
    bool plain = style == YAML_PLAIN_SCALAR_STYLE;
    node->block = reader->after_block =
        style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE;
    node->kind = blank && plain ? NODE_NULL : NODE_SCALAR;
    return node;
}

static Node *read_children(Reader *reader, Node *node, int depth) {
    if (depth >= NODE_MAX_DEPTH)
        return refuse(reader,
                      arena_printf(reader->arena, "nested deeper than the limit of %d levels",
                                   NODE_MAX_DEPTH));
    while (advance(reader)) {
        yaml_event_type_t type = reader->event.type;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) return node;
        Node *key = NULL;
        if (node->kind == NODE_MAP) {
            if (type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT)
                return refuse(reader, "a key must be a word");
            key = read_value(reader, depth + 1);
            if (!key || !advance(reader)) return NULL;
            key->text = words_fold(reader->arena, key->text);
        }
        Node *child = read_value(reader, depth + 1);
        if (!child) return NULL;
        child->key = key;
        adopt(node, child);
    }
    return NULL;
}

static bool has_tag(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT) return event->data.scalar.tag;
    if (event->type == YAML_SEQUENCE_START_EVENT) return event->data.sequence_start.tag;
    return event->data.mapping_start.tag;
}

static Node *read_value(Reader *reader, int depth) {
    const yaml_event_t *event = &reader->event;
    if (event->type == YAML_ALIAS_EVENT)
        return refuse(reader, "an alias (*name) is not allowed; write the value, or use extends");
    if (has_tag(event))
        return refuse(reader, "a tag (!name) is not allowed; quote text that starts with !");
    if (++reader->values > reader->most_values)
        return refuse(reader, arena_printf(reader->arena, "the file passes the limit of %d values",
                                           reader->most_values));
    Node place = {.path = reader->path,
                  .line = (int)event->start_mark.line + 1,
                  .column = (int)event->start_mark.column + 1};
    NodeKind kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    Node *node = node_make(reader->arena, kind, "", &place);
    return event->type == YAML_SCALAR_EVENT ? read_scalar(reader, node)
                                            : read_children(reader, node, depth);
}

// Moves past the stream's start or a document's end, to the next document or the stream's end.
static bool advance_to_document(Reader *reader) {
    return advance(reader) ? advance(reader) : false;
}

static Node *read_document(Reader *reader) {
    if (!advance_to_document(reader)) return NULL;
    if (reader->event.type == YAML_STREAM_END_EVENT)
        return refuse_at(reader, (yaml_mark_t){0}, "the file is empty");
    Node *root = advance(reader) ? read_value(reader, 0) : NULL;
    if (!root || !advance_to_document(reader)) return NULL;
    if (reader->event.type != YAML_STREAM_END_EVENT)
        return refuse(reader, "a second document starts here; a file holds one");
    return root;
}

static void close_reader(void *context) {
    Reader *reader = context;
    yaml_event_delete(&reader->event);
    yaml_parser_delete(&reader->parser);
}

Node *node_parse(const char *path, const void *bytes, size_t size, Arena *arena, Errors *errors) {
    return node_parse_within(path, bytes, size, NODE_MAX_VALUES, arena, errors);
}

Node *node_parse_within(const char *path, const void *bytes, size_t size, int most_values,
                        Arena *arena, Errors *errors) {
    if (size >= 4 && !memcmp(bytes, "PK\3\4", 4)) {
        errors_add(errors, "%s: this is a zip archive, not a YAML file; %s", path,
                   path_is_zip(path) ? "a pack goes after --data, or is dropped on the game"
                                     : "if it is a pack, its name must end in .zip");
        return NULL;
    }
    if (size > (size_t)NODE_MAX_FILE_MB << 20) {
        errors_add(errors, "%s: the file is larger than the limit of %d MB", path,
                   NODE_MAX_FILE_MB);
        return NULL;
    }
    Reader reader = {.path = path,
                     .arena = arena,
                     .errors = errors,
                     .most_values = most_values,
                     .rest = bytes,
                     .end = (const char *)bytes + size};
    if (!yaml_parser_initialize(&reader.parser)) memory_exhausted();
    ON_FAILURE(close_reader, &reader);
    yaml_parser_set_input(&reader.parser, feed, &reader);
    Node *root = read_document(&reader);
    if (reader.parser.error) report_syntax(&reader, bytes, size);
    close_reader(&reader);
    return root;
}

Node *node_load(const char *path, Arena *arena, Errors *errors) {
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    size_t size;
    int most_mb = path_is_zip(path) ? ARCHIVE_MAX_MB : NODE_MAX_FILE_MB; // to say what it is
    const char *bytes = file_read(path, most_mb, &size, &scratch, errors);
    Node *root = bytes ? node_parse(path, bytes, size, arena, errors) : NULL;
    arena_free(&scratch);
    return root;
}
