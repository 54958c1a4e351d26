// Makes another player's text safe to print.
#pragma once

#include "base/node.h"

// `text` with a space for each line break or tab, and a question mark for each other control
// character, each mark that is unseen or turns the writing round, and each byte that is not UTF-8.
const char *plain_text(Arena *arena, const char *text);
void plain_in_place(char *text);

// The same, and short and without slashes or a first dot, so that it can name a file.
const char *plain_file_name(Arena *arena, const char *text);

// Does as plain_text to every key and value of a tree, and returns how many values it has.
int plain_tree(Arena *arena, Node *root);

// Adds the first few messages and warnings of `found` to `errors`, as plain text.
void plain_report(Errors *errors, const Errors *found);

enum { PLAIN_MOST_MESSAGES = 20 }; // one more then says that more follow
