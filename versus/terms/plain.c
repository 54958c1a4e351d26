#include "versus/terms/plain.h"

#include "base/vec.h"

#include <string.h>

enum { LONGEST_FILE_NAME = 120 }; // bytes, which leaves room for a date and an extension

const char *plain_file_name(Arena *arena, const char *text) {
    char *name = (char *)plain_text(arena, text);
    size_t length = strlen(name);
    while (length > LONGEST_FILE_NAME || (name[length] & 0xc0) == 0x80)
        length--;
    name[length] = '\0';
    for (char *slash = name; (slash = strpbrk(slash, "/\\"));)
        *slash = '-';
    if (*name == '.') *name = '-';
    return name;
}

int plain_tree(Node *root) {
    int values = 1;
    if (*root->text) plain_in_place((char *)root->text);
    if (root->key) values += plain_tree((Node *)root->key);
    for (Node *child = root->first; child; child = child->next)
        values += plain_tree(child);
    return values;
}

void plain_report(Errors *errors, const Errors *found) {
    Errors first = *found;
    first.messages.count = mini(found->messages.count, PLAIN_MOST_MESSAGES);
    first.warnings.count = mini(found->warnings.count, PLAIN_MOST_MESSAGES);
    errors_add_all(errors, &first);
    if (found->messages.count > PLAIN_MOST_MESSAGES) errors_add(errors, "more errors follow");
}
