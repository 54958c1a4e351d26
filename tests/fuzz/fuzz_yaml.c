// Reads any bytes as each kind of file. What is accepted must save as a file that is accepted.
#include "app/place/cutting.h"
#include "app/shell/settings.h"
#include "base/save.h"
#include "sim/army_file.h"
#include "sim/campaign/campaign.h"
#include "units/preset_def.h"
#include "view/director/path.h"

#include <stdio.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// Most of the time would go in refusing each file as every other kind.
static bool is_foreign(const Schema *kind, const Node *root) {
    enum { MOST_STRANGE_KEYS = 3 };
    int strange = 0;
    for (const Node *value = root->first; value && value->key; value = value->next)
        strange += !schema_field(kind, value->key->text) && strcmp(value->key->text, "format") != 0;
    return strange > MOST_STRANGE_KEYS;
}

static void read_as(const Library *library, const Schema *kind, const Node *root) {
    if (is_foreign(kind, root)) return;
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
        const Schema *const others[] = {&preset_set_schema, &army_schema,     &mod_schema,
                                        &settings_schema,   &progress_schema, &camera_path_schema};
        for (int i = 0; i < COUNT_OF(others); i++)
            read_as(library, others[i], root);
        library_build(library, &campaign_draft_schema, root, &errors.arena, &errors);
        library_build(library, &campaign_editing_schema, root, &errors.arena, &errors);
        library_build(library, &cue_schema, root, &errors.arena, &errors);
        Cutting cutting = {0};
        cutting_read(&cutting, catalog, root->path, (const char *)bytes, size, &errors.arena,
                     &errors);
        cutting_free(&cutting);
    }
    errors_free(&errors);
    return 0;
}
