#include "base/plain.h"
#include "base/save.h"
#include "base/words.h"

#include <errno.h>
#include <string.h>
#include <yaml.h>

enum { MOST_VALUES_A_LINE = 20 };

typedef ARRAY(char) Text;

static int append_text(void *context, unsigned char *bytes, size_t size) {
    Text *text = context;
    array_reserve(text, text->count + (int)size + 1);
    memcpy(text->items + text->count, bytes, size);
    text->count += (int)size;
    return 1;
}

// How many scalars a node holds, or too many for a line if it has a list of mappings.
static int line_weight(const Node *node) {
    int weight = !node->first;
    for (const Node *child = node->first; child && weight <= MOST_VALUES_A_LINE;
         child = child->next)
        weight += node->kind == NODE_LIST && child->kind == NODE_MAP ? MOST_VALUES_A_LINE + 1
                                                                     : line_weight(child);
    return weight;
}

// Emits an event, unless it could not be `made`. Nothing but memory fails for a tree of nodes.
static void emit_event(yaml_emitter_t *emitter, yaml_event_t *event, int made) {
    if (!made || !yaml_emitter_emit(emitter, event)) memory_exhausted();
}

static int make_scalar(yaml_event_t *event, const char *text, yaml_scalar_style_t style) {
    return yaml_scalar_event_initialize(event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1,
                                        style);
}

static void emit_scalar(yaml_emitter_t *emitter, const Node *node) {
    const char *text = node->kind == NODE_NULL ? "null" : node->text;
    bool quoted =
        node->kind != NODE_NULL && (!*text || !strcmp(text, "~") || words_same(text, "null"));
    Arena scratch = {0};
    quoted |= plain_escaped(&scratch, text) != text;
    arena_free(&scratch);
    yaml_scalar_style_t style =
        quoted || strchr(text, '\n') ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
    yaml_event_t event;
    errno = 0;
    int made = make_scalar(&event, text, style);
    // libyaml takes only UTF-8, which the name of a file need not be.
    if (!made && errno != ENOMEM) made = make_scalar(&event, "?", style);
    emit_event(emitter, &event, made);
}

static void emit(yaml_emitter_t *emitter, const Node *node, bool is_root) {
    if (node->kind == NODE_SCALAR || node->kind == NODE_NULL) {
        emit_scalar(emitter, node);
        return;
    }
    bool flow = !is_root && line_weight(node) <= MOST_VALUES_A_LINE, map = node->kind == NODE_MAP;
    yaml_event_t event;
    emit_event(emitter, &event,
               map ? yaml_mapping_start_event_initialize(&event, NULL, NULL, 1,
                                                         flow ? YAML_FLOW_MAPPING_STYLE
                                                              : YAML_BLOCK_MAPPING_STYLE)
                   : yaml_sequence_start_event_initialize(&event, NULL, NULL, 1,
                                                          flow ? YAML_FLOW_SEQUENCE_STYLE
                                                               : YAML_BLOCK_SEQUENCE_STYLE));
    for (const Node *child = node->first; child; child = child->next) {
        if (map) emit_scalar(emitter, child->key);
        emit(emitter, child, false);
    }
    emit_event(emitter, &event,
               map ? yaml_mapping_end_event_initialize(&event)
                   : yaml_sequence_end_event_initialize(&event));
}

static void close_emitter(void *emitter) {
    yaml_emitter_delete(emitter);
}

char *node_text(const Node *root, Arena *arena) {
    Text text = {0};
    FREE_ON_FAILURE(text.items);
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!yaml_emitter_initialize(&emitter)) memory_exhausted();
    ON_FAILURE(close_emitter, &emitter);
    yaml_emitter_set_output(&emitter, append_text, &text);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    emit_event(&emitter, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit_event(&emitter, &event, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1));
    emit(&emitter, root, true);
    emit_event(&emitter, &event, yaml_document_end_event_initialize(&event, 1));
    array_push(&text, '\0');
    char *whole = arena_printf(arena, "%s", text.items);
    whole = (char *)plain_escaped(arena, whole); // libyaml writes those that turn the writing round
    close_emitter(&emitter);
    array_free(&text);
    return whole;
}
