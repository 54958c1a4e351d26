// The usual slips behind libyaml's messages. Private to base/.
#pragma once

#include "base/memory.h"

#include <yaml.h>

// What to say in place of the parser's problem, at `*mark`, which it may move; or NULL.
// `after_block` says that the last value read was a block of text.
const char *node_advice(const yaml_parser_t *parser, const char *bytes, size_t size,
                        bool after_block, yaml_mark_t *mark, Arena *arena);

// The length of the key in text such as "seed:10"; 0 for any other.
size_t node_tight_key(const char *text);
