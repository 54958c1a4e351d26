#include "app/edit/export.h"

#include "app/edit/own_files.h"
#include "app/shell/folders.h"
#include "base/bundle.h"
#include "base/files.h"
#include "base/save.h"
#include "base/sort.h"
#include "units/faction.h"

#include <string.h>

// A unit names its faction in words, and so does not bring it along by itself.
static void add_factions(Bundle *bundle, const Catalog *catalog) {
    for (int i = 0; i < bundle->defs.count; i++) {
        if (bundle->defs.items[i].kind != &unit_schema) continue;
        const UnitDef *unit = (const UnitDef *)bundle->defs.items[i].def;
        DefInfo faction = faction_named(catalog, unit->faction).info;
        if (faction.id && !faction.shipped)
            bundle_add(bundle, &faction_schema, catalog_find(catalog, &faction_schema, faction.id),
                       false);
    }
}

static Bundle gather(const Catalog *catalog, const Exported *roots, int count, const char *name,
                     Arena *arena, Errors *errors) {
    const char *prefix = own_id_for(name, arena);
    Bundle bundle = {.library = catalog_library(catalog),
                     .prefix = *prefix ? prefix : roots[0].kind->name,
                     .arena = arena,
                     .errors = errors};
    for (int i = 0; i < count; i++)
        if (!((const DefInfo *)roots[i].def)->shipped)
            bundle_add(&bundle, roots[i].kind, roots[i].def, i == 0);
    bundle_write(&bundle);
    add_factions(&bundle, catalog);
    bundle_write(&bundle);
    return bundle;
}

static const char *put(const char *path, const char *bytes, size_t size, Errors *errors) {
    return bytes && folders_prepare(path, errors) && file_write(path, bytes, size, errors) ? path
                                                                                           : NULL;
}

static const char *path_for(const char *folder, const char *name, const char *extension,
                            Arena *arena) {
    enum { MOST_NAME_BYTES = 200 };
    return folders_path(arena, folder,
                        strlen(name) > MOST_NAME_BYTES ? own_id_for(name, arena) : name, extension);
}

static const char *pack(Bundle *bundle, const char *name, const char *folder) {
    Arena *arena = bundle->arena;
    Mod mod;
    library_defaults(NULL, &mod_schema, &mod, arena);
    mod.name = name;
    const char *manifest = save_text(&mod_schema, &mod, (SaveOptions){0}, arena);
    array_push(&bundle->files, (ArchiveFile){"mod.yaml", manifest, strlen(manifest)});
    array_sort(&bundle->files, archive_by_name);
    const char *path = path_for(folder, name, ".zip", arena);
    size_t size = 0, unpacked = 0;
    for (int i = 0; i < bundle->files.count; i++)
        unpacked += bundle->files.items[i].size;
    if (unpacked > (size_t)ARCHIVE_MAX_MB << 20 || bundle->files.count > ARCHIVE_MAX_ENTRIES) {
        errors_add(bundle->errors, "%s: would pass a pack's limit of %d MB or %d files", path,
                   ARCHIVE_MAX_MB, ARCHIVE_MAX_ENTRIES);
        return NULL;
    }
    const char *bytes =
        archive_pack(path, bundle->files.items, bundle->files.count, &size, arena, bundle->errors);
    return put(path, bytes, size, bundle->errors);
}

const char *export_pack(const Catalog *catalog, const Exported *roots, int count, const char *name,
                        const char *folder, Arena *arena, Errors *errors) {
    int earlier = errors->messages.count;
    Bundle bundle = gather(catalog, roots, count, name, arena, errors);
    const char *path = errors->messages.count == earlier ? pack(&bundle, name, folder) : NULL;
    bundle_free(&bundle);
    return path;
}

const char *export_alone(const Catalog *catalog, Exported root, const char *name,
                         const char *folder, Arena *arena, Errors *errors) {
    int earlier = errors->messages.count;
    Bundle bundle = gather(catalog, &root, 1, name, arena, errors);
    const char *path = NULL;
    if (errors->messages.count == earlier && bundle.copies) {
        path = pack(&bundle, name, folder);
    } else if (errors->messages.count == earlier) {
        const char *text = save_text(root.kind, root.def, (SaveOptions){0}, arena);
        path = put(path_for(folder, name, ".yaml", arena), text, strlen(text), errors);
    }
    bundle_free(&bundle);
    return path;
}
