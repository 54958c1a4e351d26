#include "base/node_advice.h"

#include "base/text.h"
#include "base/words.h"

#include <ctype.h>
#include <string.h>

typedef struct Source {
    const char *text;
    Arena *arena;
} Source;

size_t node_tight_key(const char *text) {
    size_t length = 0;
    while (isalpha((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length && text[length] == ':' && !strchr(" \t/", text[length + 1]) ? length : 0;
}

static const char *line_at(Source source, size_t number) {
    const char *line = source.text;
    for (; number && strchr(line, '\n'); number--)
        line = strchr(line, '\n') + 1;
    return arena_printf(source.arena, "%.*s", (int)strcspn(line, "\r\n"), line);
}

// The nearest line above that is neither blank nor a comment; `number` itself if there is none.
static size_t line_above(Source source, size_t number) {
    size_t found = number;
    const char *line = source.text;
    for (size_t i = 0; i < number && strchr(line, '\n'); i++, line = strchr(line, '\n') + 1)
        if (!strchr("#\r\n", line[strspn(line, " \t")])) found = i;
    return found;
}

static const char *advise_space(Source source, size_t number, yaml_mark_t *mark) {
    const char *line = line_at(source, number), *start = line + strspn(line, " -");
    size_t key = node_tight_key(start);
    if (!key) return NULL;
    *mark = (yaml_mark_t){.line = number, .column = (size_t)(start - line) + key};
    return arena_printf(source.arena, "put a space after the colon: '%.*s: %s'", (int)key, start,
                        words_excerpt(source.arena, start + key + 1));
}

static bool opens_block(const char *line) {
    const char *colon = strstr(line, ": "),
               *value = colon ? colon + 1 + strspn(colon + 1, " ") : "";
    return *value == '|' || *value == '>';
}

static const char *advise_colon(Source source, yaml_mark_t *mark) {
    const char *line = line_at(source, mark->line), *first = strstr(line, ": ");
    if (first && (size_t)(first - line) < mark->column)
        return "text with a colon and a space in it needs quotes, as in name: \"Part 2: the "
               "siege\"";
    const char *space = advise_space(source, line_above(source, mark->line), mark);
    return space ? space
                 : "this key is indented under a line that has a value already, or that lacks its "
                   "colon; line it up with the keys above";
}

const char *node_advice(const yaml_parser_t *parser, const char *bytes, size_t size,
                        bool after_block, yaml_mark_t *mark, Arena *arena) {
    const char *problem = parser->problem, *context = parser->context ? parser->context : "";
    const char *text = text_decode(bytes, &size, arena);
    Source source = {memcpy(arena_alloc(arena, size + 1, 1), text, size), arena};
    if (strstr(problem, "mapping values are not allowed")) return advise_colon(source, mark);
    if (strstr(context, "block scalar"))
        return "| or > starts a block of text, which goes on the lines below, indented; put text "
               "that "
               "starts with either in quotes";
    if (strstr(context, "simple key")) {
        size_t line = parser->context_mark.line;
        const char *space = advise_space(source, line, mark);
        if (space || !(after_block || opens_block(line_at(source, line_above(source, line)))))
            return space;
        *mark = parser->context_mark;
        return "indent the lines of a block of text further than the key with the | or >";
    }
    if (after_block && strstr(problem, "did not find expected key"))
        return "every line of a block of text, after | or >, must be indented as far as its first";
    const char *line = line_at(source, mark->line);
    if (strstr(context, "flow") && mark->column < strlen(line) && line[mark->column] == ':')
        return arena_printf(
            arena,
            "%s; put a comma between keys, and quotes round text with a colon and a space in it",
            problem);
    return NULL;
}
