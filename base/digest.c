#include "base/digest.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/node.h"

#include <string.h>

static uint64_t hash_tree(uint64_t hash, const Node *node) {
    if (node->key) hash = hash_tree(hash, node->key);
    hash = hash_bytes(hash_number(hash, (uint64_t)node->count), node->text, strlen(node->text) + 1);
    for (const Node *child = node->first; child; child = child->next)
        hash = hash_tree(hash, child);
    return hash;
}

uint64_t digest_of_file(uint64_t hash, const char *path, int most_mb, Errors *errors) {
    Errors scratch = {0};
    ON_FAILURE(errors_undo, &scratch);
    size_t size;
    const Node *root = path_is_yaml(path) ? node_load(path, &scratch.arena, &scratch) : NULL;
    const char *bytes = root ? NULL : file_read(path, most_mb, &size, &scratch.arena, errors);
    if (root) hash = hash_tree(hash, root);
    if (bytes) hash = hash_bytes(hash, bytes, size);
    errors_free(&scratch);
    return hash;
}
