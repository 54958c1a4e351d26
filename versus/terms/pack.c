// Writes a battle and its definitions as the files of a parcel.
#include "base/sort.h"
#include "versus/terms/parcel.h"

#include "base/files.h"
#include "base/save_named.h"
#include "base/words.h"
#include "versus/terms/plain.h"

#include <string.h>

static const char *id_of(const Schema *kind, const DefInfo *def) {
    return def->id && *def->id ? def->id : kind->name;
}

static bool is_shipped(const Packer *packer, const Schema *kind, const DefInfo *def) {
    const DefInfo *listed = catalog_find(packer->catalog, kind, id_of(kind, def));
    return def->shipped && listed && listed->shipped;
}

static const Packed *find_packed(const Packer *packer, const DefInfo *def) {
    for (int i = 0; i < packer->packed.count; i++)
        if (packer->packed.items[i].def == def) return &packer->packed.items[i];
    return NULL;
}

static bool is_free(const Packer *packer, const Schema *kind, const DefInfo *def, const char *id) {
    const DefInfo *listed = catalog_find(packer->catalog, kind, id);
    if ((listed && listed != def) || !strcmp(id, "none")) return false;
    for (int i = 0; i < packer->packed.count; i++)
        if (packer->packed.items[i].kind == kind && !strcmp(packer->packed.items[i].id, id))
            return false;
    return true;
}

const char *packer_add(Packer *packer, const Schema *kind, const void *def) {
    const Packed *packed = find_packed(packer, def);
    if (packed) return packed->id;
    if (is_shipped(packer, kind, def)) return id_of(kind, def);
    const char *stem = plain_file_name(packer->arena, words_fold(packer->arena, id_of(kind, def)));
    const char *id = stem;
    for (int twin = 2; !is_free(packer, kind, def, id); twin++)
        id = arena_printf(packer->arena, "%s-%d", stem, twin);
    array_push(&packer->packed, (Packed){kind, def, id});
    return id;
}

// What the catalog lacks stays in place, under its own id, unless it is used twice: copies of one
// status would stack where it does not. Cues call a thing by its id, so that never changes.
static const char *name_link(void *context, const Schema *kind, const DefInfo *def) {
    Packer *packer = context;
    if (catalog_find(packer->catalog, kind, id_of(kind, def)) == def ||
        is_shipped(packer, kind, def) || find_packed(packer, def))
        return packer_add(packer, kind, def);
    const char *id = id_of(kind, def);
    if (kind->known_by_id &&
        (!is_free(packer, kind, def, id) || strcmp(id, plain_file_name(packer->arena, id)) != 0))
        return NULL;
    for (int i = 0; i < packer->in_place.count; i++) {
        if (packer->in_place.items[i] != def) continue;
        packer->again = true;
        return packer_add(packer, kind, def);
    }
    array_push(&packer->in_place, def);
    return NULL;
}

const char *parcel_media_name(const Catalog *catalog, const char *path, Arena *arena) {
    const char *name, *top = path_mod_top(arena, path, &name);
    if (top) return arena_printf(arena, "%s:%s", mod_id(arena, mod_peek(top, arena).name), name);
    name = library_shipped_name(catalog_library(catalog), path, arena);
    return name ? arena_printf(arena, SHIPPED_PACK ":%s", name) : "";
}

static const char *name_file(void *context, const Field *field, const char *path) {
    Packer *packer = context;
    if (!field->self_contained) return parcel_media_name(packer->catalog, path, packer->arena);
    ArchiveFile file = {.name = arena_printf(packer->arena, PICTURE_FILE, field->name)};
    file.bytes = file_read(path, TERMS_MOST_MB, &file.size, packer->arena, packer->errors);
    if (file.bytes) array_push(&packer->files, file);
    return file.name;
}

static void note_color(void *context, const Schema *schema, const void *block, Node *map) {
    const Piece *piece = block;
    if (schema != &piece_schema || !piece_has_files(piece) || piece->paint == PAINT_TEAM ||
        piece->paint == PAINT_SKIN)
        return;
    Vec3 bytes =
        v3_scale(glms_vec3_clamp(glms_vec3_mul(piece_color(piece), piece->mean), 0, 1), 255);
    node_printf(((Packer *)context)->arena, map, STAND_IN_COLOR, "#%02lx%02lx%02lx",
                lroundf(bytes.x), lroundf(bytes.y), lroundf(bytes.z));
}

static void write_file(Packer *packer, const char *name, const Schema *schema, const void *def) {
    Node *tree =
        save_named(schema, def, (Namer){name_link, name_file, packer, note_color}, packer->arena);
    const char *text = node_text(tree, packer->arena);
    array_push(&packer->files, (ArchiveFile){name, text, strlen(text)});
}

void packer_write(Packer *packer, const BattleDef *battle) {
    Schema schema = sheet_battle_schema();
    packer_add(packer, &map_schema, battle->map.def); // only a file can name pictures
    do {
        packer->again = false;
        packer->files.count = packer->in_place.count = 0;
        write_file(packer, BATTLE_FILE, &schema, battle);
        for (int i = 0; i < packer->packed.count; i++) {
            Packed next = packer->packed.items[i];
            write_file(packer,
                       arena_printf(packer->arena, "%s/%s.yaml", next.kind->folder, next.id),
                       next.kind, next.def);
        }
    } while (packer->again);
}

const void *packer_seal(Packer *packer, const Sheet *sheet, size_t *size) {
    write_file(packer, SHEET_FILE, &sheet_schema, sheet);
    // The order in which they were met would tell of the host's army.
    array_sort(&packer->files, archive_by_name);
    return archive_pack(PARCEL_NAME, packer->files.items, packer->files.count, size, packer->arena,
                        packer->errors);
}

void packer_free(void *context) {
    Packer *packer = context;
    array_free(&packer->packed);
    array_free(&packer->in_place);
    array_free(&packer->files);
}
