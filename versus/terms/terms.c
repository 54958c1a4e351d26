#include "versus/terms/opened.h"

#include "base/bundle.h"
#include "base/files.h"
#include "base/save.h"

#include <string.h>

const void *terms_parcel(const Terms *terms, size_t *size) {
    *size = terms->parcel_size;
    return terms->parcel;
}

const Customs *terms_customs(const Terms *terms) {
    return &terms->sheet->customs;
}

const Catalog *terms_catalog(const Terms *terms) {
    return terms->catalog;
}

const BattleDef *terms_field(const Terms *terms) {
    return terms->field;
}

Deployment terms_ground(const Terms *terms, int player) {
    return terms->sheet->players.items[player].ground;
}

int terms_room(const Terms *terms, int player) {
    return terms->sheet->players.items[player].room;
}

const UnitDef *const *terms_roster(const Terms *terms, int *count) {
    *count = terms->roster.count;
    return terms->roster.items;
}

bool terms_hires(const Terms *terms, const UnitDef *unit) {
    const Sheet *sheet = terms->sheet;
    const char *id = unit->info.id;
    return id && catalog_find(terms->catalog, &unit_schema, id) == unit &&
           (unit->role != UNIT_EXTRA || names_have(sheet->cardless, id)) &&
           !names_have(sheet->barred, id) && customs_allow(&sheet->customs, terms->catalog, unit);
}

bool terms_bring_data(const Terms *terms) {
    return terms->brought.count;
}

static ArchiveFile manifest(const Terms *terms, Arena *arena) {
    Mod mod;
    library_defaults(NULL, &mod_schema, &mod, arena);
    mod.description = arena_printf(arena, "From the match '%s'", terms->battle->name);
    const char *text = save_text(&mod_schema, &mod, (SaveOptions){0}, arena);
    return (ArchiveFile){"mod.yaml", text, strlen(text)};
}

// The pack stands alone: it takes copies of any meshes and sounds that the opener's packs lent.
bool terms_install(const Terms *terms, const char *path, Errors *errors) {
    if (!path_is_zip(path) || !terms_bring_data(terms)) {
        errors_add(errors, "%s: cannot write: %s", path,
                   path_is_zip(path) ? "the match uses only the game's own data"
                                     : "a pack's name must end in .zip");
        return false;
    }
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    int earlier = errors->messages.count;
    Bundle bundle = {.library = catalog_library(terms->catalog),
                     .prefix = "match",
                     .arena = &arena,
                     .errors = errors};
    for (int i = 0; i < terms->brought.count; i++)
        bundle_add(&bundle, terms->brought.items[i].kind, terms->brought.items[i].def, true);
    bundle_write(&bundle);
    array_push(&bundle.files, manifest(terms, &arena));
    size_t size;
    const char *bytes =
        archive_pack(path, bundle.files.items, bundle.files.count, &size, &arena, errors);
    bool written = errors->messages.count == earlier &&
                   folder_make(path_folder(&arena, path), errors) &&
                   file_write(path, bytes, size, errors);
    bundle_free(&bundle);
    arena_free(&arena);
    return written;
}
