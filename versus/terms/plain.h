// Makes another player's files fit to keep and to report on.
#pragma once

#include "base/node.h"
#include "base/plain.h"

// As plain_text, and short and without slashes or a first dot, so that it can name a file.
const char *plain_file_name(Arena *arena, const char *text);

// Does plain_in_place to every key and value of a parsed tree, and returns how many those are.
int plain_tree(Node *root);

// Adds the first few messages and warnings of `found` to `errors`.
void plain_report(Errors *errors, const Errors *found);

enum { PLAIN_MOST_MESSAGES = 20 }; // one more then says that more follow
