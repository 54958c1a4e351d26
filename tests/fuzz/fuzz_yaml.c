// Reads any bytes as each kind of file. What is accepted must save as a file that is accepted.
#include "base/save.h"
#include "sim/campaign/campaign.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void read_as(const Library *library, const Schema *kind, const Node *root) {
    Arena arena = {0};
    Errors errors = {0};
    const void *def = library_build(library, kind, root, &arena, &errors);
    if (!def == !errors.messages.count) abort();
    const char *text = def ? save_text(kind, def, (SaveOptions){0}, &arena) : NULL;
    if (text && !library_parse(library, kind, root->path, text, &arena, &errors)) {
        fprintf(stderr, "%s\n%s\n", text, errors.messages.items[0]);
        abort();
    }
    errors_free(&errors);
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const Catalog *catalog;
    Errors errors = {0};
    if (!catalog) catalog = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    const Library *library = catalog_library(catalog);
    const Node *root =
        node_parse(SOURCE_DIR "/data/maps/fuzz.yaml", bytes, size, &errors.arena, &errors);
    if (root) {
        for (const Schema *const *kind = catalog_kinds; *kind; kind++)
            read_as(library, *kind, root);
        read_as(library, &battle_schema, root);
        read_as(library, &campaign_schema, root);
    }
    errors_free(&errors);
    return 0;
}
