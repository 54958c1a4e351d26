// Makes the files of a parcel fit for the loader.
#include "versus/terms/parcel.h"

#include "base/files.h"
#include "base/save.h"
#include "base/words.h"
#include "versus/terms/plain.h"

#include <string.h>

enum { LONGEST_MEDIA_NAME = 200 }; // bytes, as the loader has it

typedef struct Vet {
    const Archive *archive;
    const Catalog *own;
    Arena *arena, *trees;
    Errors *errors;
    int values, maps; // so far
} Vet;

// The top of the opener's pack of this name, as file_beside wants it; or NULL.
static const char *find_pack(Vet *vet, const char *pack) {
    const Library *library = catalog_library(vet->own);
    const Mod *mod = mods_find(library_mods(library), pack, vet->trees);
    if (mod) return path_in_mod(vet->trees, mod->folder, "-");
    if (strcmp(pack, SHIPPED_PACK) != 0) return NULL;
    return arena_printf(vet->trees, "%s/-", library_shipped_folder(library));
}

// The name of the opener's own copy of a mesh, texture or sound; "" if it has no sound one.
static const char *borrow(Vet *vet, const Field *field, const char *name) {
    const char *colon = strchr(name, ':');
    if (!colon) return "";
    const char *top = find_pack(vet, arena_printf(vet->trees, "%.*s", (int)(colon - name), name));
    const char *path = top ? file_beside(top, colon + 1, NULL, vet->trees) : NULL;
    MediaKind kind = field->most                    ? MEDIA_SOUND
                     : !strcmp(field->name, "mesh") ? MEDIA_MESH
                                                    : MEDIA_IMAGE;
    Errors ignored = {0};
    ON_FAILURE(errors_undo, &ignored);
    bool sound = path && media_check(kind, path, &(MediaFacts){0}, &ignored);
    errors_free(&ignored);
    name = sound ? parcel_media_name(vet->own, path, vet->trees) : "";
    return strlen(name) > LONGEST_MEDIA_NAME ? "" : name;
}

static void vet_picture(Vet *vet, const Field *field, const Node *node) {
    const char *name = arena_printf(vet->trees, PICTURE_FILE, field->name);
    if (strcmp(node->text, name) != 0 || !archive_find(vet->archive, name))
        errors_add(vet->errors, "%s:%d:%d: %s: '%s' is not a picture that came with them",
                   node->path, node->line, node->column, field->name,
                   words_excerpt(vet->trees, node->text));
}

// Returns whether any of the files are left.
static bool vet_media(Vet *vet, const Field *field, Node *node) {
    if (node->kind != NODE_LIST) {
        node->text = borrow(vet, field, node->text);
        return *node->text;
    }
    Node *kept = node_make(vet->trees, NODE_LIST, "", node);
    for (Node *take = node->first; take; take = take->next)
        if (vet_media(vet, field, take)) node_append(vet->trees, kept, take);
    node->first = kept->first;
    node->last = kept->last;
    node->count = kept->count;
    return node->count;
}

// A piece without its files looks as it does in a replay without them. `color` may be NULL.
static void stand_in(Vet *vet, Node *piece, const Node *color) {
    const Node *shape = node_get(piece, "shape");
    if (node_get(piece, "mesh")) return;
    if (color && !node_get(piece, "texture")) node_put(vet->trees, piece, "color", color);
    if (!shape || words_same(shape->text, "mesh"))
        node_printf(vet->trees, piece, "shape", "capsule");
    // Or a saved battle would be warned that it means nothing.
    if (node_get(piece, "stretch")) node_printf(vet->trees, piece, "stretch", "false");
}

static void vet_block(Vet *vet, const Schema *schema, Node *node) {
    for (Node *item = node->first; item && node->kind == NODE_LIST; item = item->next)
        vet_block(vet, schema, item);
    if (node->kind != NODE_MAP) return;
    const Node *color = schema == &piece_schema ? node_get(node, STAND_IN_COLOR) : NULL;
    Node **link = &node->first;
    node->last = NULL;
    for (Node *value; (value = *link);) {
        const Field *field = schema_field(schema, value->key->text);
        bool is_file = field && field->type == FIELD_FILE, stays = value != color;
        if (is_file && field->self_contained) vet_picture(vet, field, value);
        if (is_file && !field->self_contained) stays = vet_media(vet, field, value);
        if (field && field->schema) vet_block(vet, field->schema, value);
        if (stays) {
            node->last = value;
            link = &value->next;
        } else {
            *link = value->next;
            node->count--;
        }
    }
    if (schema == &piece_schema) stand_in(vet, node, color);
}

static Node *vet_yaml(Vet *vet, const ArchiveFile *file, const Schema *schema) {
    const char *path = arena_printf(vet->trees, PARCEL_NAME "/%s", file->name);
    Node *root = node_parse_within(path, file->bytes, file->size, TERMS_MOST_VALUES, vet->trees,
                                   vet->errors);
    if (!root) return NULL;
    vet->values += plain_tree(root);
    if (vet->values > TERMS_MOST_VALUES) {
        errors_add(vet->errors, PARCEL_NAME ": pass the limit of %d values", TERMS_MOST_VALUES);
        return NULL;
    }
    vet_block(vet, schema, root);
    return root;
}

// The kind and id of the definition that a file's name stands for; all zero for any other name.
static Packed def_named(const char *name, Arena *arena) {
    const char *id = plain_file_name(arena, path_id(arena, name));
    for (const Schema *const *kind = catalog_kinds; *kind && *id; kind++)
        if (!strcmp(name, arena_printf(arena, "%s/%s.yaml", (*kind)->folder, id)))
            return (Packed){*kind, NULL, id};
    return (Packed){0};
}

static bool is_picture(const char *name, Arena *arena) {
    for (const Field *field = ground_schema.fields;
         field < ground_schema.fields + ground_schema.field_count; field++)
        if (field->self_contained && !strcmp(name, arena_printf(arena, PICTURE_FILE, field->name)))
            return true;
    return false;
}

static void vet_definition(Vet *vet, const ArchiveFile *file, Packed def, Vetted *vetted) {
    Arena trees = {0};
    FREE_ARENA_ON_FAILURE(&trees);
    vet->trees = &trees;
    const Node *root = vet_yaml(vet, file, def.kind);
    const char *text = root ? node_text(root, vet->arena) : "";
    vetted->files.items[vetted->files.count++] =
        (ArchiveFile){arena_printf(vet->arena, "%s", file->name), text, strlen(text)};
    vetted->defs.items[vetted->defs.count++] = def;
    vet->trees = vet->arena;
    arena_free(&trees);
}

static void vet_file(Vet *vet, const ArchiveFile *file, Vetted *vetted) {
    Packed def = def_named(file->name, vet->arena);
    // A map is slow to build, and a match needs one.
    vet->maps += def.kind == &map_schema;
    if (!strcmp(file->name, SHEET_FILE)) {
        vetted->sheet = vet_yaml(vet, file, &sheet_schema);
    } else if (!strcmp(file->name, BATTLE_FILE)) {
        vetted->battle = vet_yaml(vet, file, &battle_schema);
    } else if (def.kind && vet->maps <= 1) {
        vet_definition(vet, file, def, vetted);
    } else if (is_picture(file->name, vet->arena)) {
        void *bytes = memcpy(arena_alloc(vet->arena, file->size + 1, 1), file->bytes, file->size);
        vetted->files.items[vetted->files.count++] =
            (ArchiveFile){arena_printf(vet->arena, "%s", file->name), bytes, file->size};
        vetted->has_pictures = true;
    } else {
        errors_add(vet->errors, PARCEL_NAME ": '%s' has no place in them",
                   words_excerpt(vet->arena, file->name));
    }
}

static void vet_archive(Vet *vet, Vetted *vetted, size_t size) {
    const Archive *archive = vet->archive;
    size_t unpacked = 0, most = (size_t)TERMS_MOST_MB << 20;
    for (int i = 0; i < archive->count; i++)
        unpacked += archive->files[i].size;
    if (size > most || unpacked > most)
        errors_add(vet->errors, PARCEL_NAME ": are larger than the limit of %d MB", TERMS_MOST_MB);
    else if (archive->fault)
        errors_add(vet->errors, PARCEL_NAME ": cannot be unpacked: %s", archive->fault);
    else if (!archive_find(archive, SHEET_FILE) || !archive_find(archive, BATTLE_FILE))
        errors_add(vet->errors, PARCEL_NAME ": lack " SHEET_FILE " or " BATTLE_FILE);
    vetted->files.items = ARENA_NEW(vet->arena, ArchiveFile, archive->count);
    vetted->defs.items = ARENA_NEW(vet->arena, Packed, archive->count);
    for (int i = 0; i < archive->count && !vet->errors->messages.count; i++)
        vet_file(vet, &archive->files[i], vetted);
}

bool parcel_vet(const void *parcel, size_t size, const Catalog *own, Vetted *vetted, Arena *arena,
                Errors *errors) {
    Archive archive = {0};
    FREE_ARENA_ON_FAILURE(&archive.arena);
    if (size <= (size_t)TERMS_MOST_MB << 20) archive_unpack(&archive, parcel, size, TERMS_MOST_MB);
    *vetted = (Vetted){0};
    vet_archive(&(Vet){&archive, own, arena, arena, errors, 0, 0}, vetted, size);
    arena_free(&archive.arena);
    return !errors->messages.count;
}
