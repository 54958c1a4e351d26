#include "base/save.h"

#include "base/bundle.h"
#include "base/files.h"
#include "base/mod.h"
#include "base/save_named.h"
#include "base/writing.h"

#include <float.h>
#include <string.h>

// A definition that the file links to by id.
typedef struct Link {
    const Schema *kind;
    const DefInfo *def;
    const char *id;
    int twin;   // the number on the end of its id, or 1
    Node *tree; // if the file carries it
} Link;

typedef struct Defaults {
    const Schema *schema;
    const char *values;
} Defaults;

typedef struct Writer {
    Arena *arena;
    const Library *known;
    bool carries;
    const char *folder; // where named files are copied; NULL for text alone
    const char *origin; // the file that the definition was read from, or NULL
    const char *home;
    Bundle *bundle;
    const Namer *namer;
    Errors *errors;
    ARRAY(Mod) needed;
    ARRAY(Link) links;
    ARRAY(Defaults) defaults;
} Writer;

static Node *scalar(Writer *writer, const char *text) {
    return node_make(writer->arena, NODE_SCALAR, text, NULL);
}

static const char *defaults_of(Writer *writer, const Schema *schema) {
    for (int i = 0; i < writer->defaults.count; i++)
        if (writer->defaults.items[i].schema == schema) return writer->defaults.items[i].values;
    char *values = arena_alloc(writer->arena, 1, schema->size);
    library_defaults(NULL, schema, values, writer->arena);
    array_push(&writer->defaults, (Defaults){schema, values});
    return values;
}

static AnyList list_at(const char *member) {
    AnyList list;
    memcpy(&list, member, sizeof list);
    return list;
}

static const char *pointer_at(const char *value) {
    return *(const char *const *)value;
}

static const char *text_at(const char *value) {
    return pointer_at(value) ? pointer_at(value) : "";
}

static bool members_equal(const Field *field, const char *a, const char *b);

static bool blocks_equal(const Schema *schema, const char *a, const char *b) {
    if (!a || !b) return a == b;
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        if (!members_equal(field, a + field->offset, b + field->offset) ||
            field_is_given(field, a) != field_is_given(field, b) ||
            field_is_none(field, a) != field_is_none(field, b))
            return false;
    return true;
}

static bool values_equal(const Field *field, const char *a, const char *b) {
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_NAME:
    case FIELD_FILE:
        return !strcmp(text_at(a), text_at(b));
    case FIELD_BLOCK:
        return blocks_equal(field->schema, a, b);
    case FIELD_OPTIONAL:
        return blocks_equal(field->schema, pointer_at(a), pointer_at(b));
    default:
        return !memcmp(a, b, field_size(field));
    }
}

static bool members_equal(const Field *field, const char *a, const char *b) {
    if (!field->most) return values_equal(field, a, b);
    AnyList one = list_at(a), other = list_at(b);
    if (one.count != other.count) return false;
    size_t size = field_size(field);
    for (size_t at = 0; at < (size_t)one.count * size; at += size)
        if (!values_equal(field, one.items + at, other.items + at)) return false;
    return true;
}

// The shortest decimal that loads as the same float.
static Node *write_float(Writer *writer, const Field *field, float value) {
    double scale = field_is_angle(field) ? GLM_PI / 180 : 1;
    const char *text = NULL;
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        text = arena_printf(writer->arena, "%.*g", digits, value / scale);
        if ((float)(strtod(text, NULL) * scale) == value) break;
    }
    return scalar(writer, text);
}

static Node *write_floats(Writer *writer, const Field *field, const float *floats) {
    if (isnan(*floats)) return scalar(writer, "auto");
    if (field_floats(field) == 1) return write_float(writer, field, *floats);
    if (field->type == FIELD_COLOR) {
        long bits = 0;
        for (int i = 0; i < 3; i++)
            bits = bits << 8 | lroundf(clampf(floats[i], 0, 1) * 255);
        return scalar(writer, arena_printf(writer->arena, "#%06lx", bits));
    }
    Node *list = node_make(writer->arena, NODE_LIST, "", NULL);
    for (int i = 0; i < field_floats(field); i++)
        node_append(writer->arena, list, write_float(writer, field, floats[i]));
    return list;
}

// Notes that the file needs the mod whose top is `folder`, and returns that mod.
static Mod need_mod(Writer *writer, const char *folder) {
    for (int i = 0; i < writer->needed.count; i++)
        if (!strcmp(writer->needed.items[i].folder, folder)) return writer->needed.items[i];
    Mod mod = mod_peek(folder, writer->arena);
    array_push(&writer->needed, mod);
    return mod;
}

static void need_mod_of(Writer *writer, const DefInfo *def) {
    const Mod *mod = def->shipped ? NULL : library_mod_of(writer->known, def->path, writer->arena);
    if (mod) need_mod(writer, mod->folder);
}

static void write_needs(Writer *writer, Node *root) {
    Node *list = node_make(writer->arena, NODE_LIST, "", NULL);
    const char *home = writer->home ? path_whole(writer->arena, writer->home) : "";
    for (const Mod *mod = writer->needed.items; mod < writer->needed.items + writer->needed.count;
         mod++)
        if (strcmp(mod->folder, home) != 0)
            node_append(writer->arena, list, scalar(writer, mod_requirement(mod, writer->arena)));
    if (!list->count) return;
    // It goes second, after the format, where a reader sees it.
    Node *placed = ARENA_NEW(writer->arena, Node, 1);
    *placed = *list;
    placed->key = scalar(writer, "requires");
    placed->next = root->first->next;
    root->first->next = placed;
    if (!placed->next) root->last = placed;
    root->count++;
}

// Copies a file beside the saved one, and returns its new name; NULL on failure.
static const char *take_along(Writer *writer, const char *path) {
    Copies copies = copies_of(path, writer->arena, writer->errors);
    for (const ArchiveFile *copy = copies.items; copy < copies.items + copies.count; copy++)
        if (!file_add(writer->folder, copy->name, copy->bytes, copy->size, writer->errors))
            return NULL;
    return copies.count ? copies.items[0].name : NULL;
}

// A mod's meshes, textures and sounds stay in it, and are named as "MOD:NAME".
static Node *write_file_name(Writer *writer, const Field *field, const char *path) {
    Arena *arena = writer->arena;
    const char *name, *top = path_mod_top(arena, path, &name);
    if (!*path) return scalar(writer, "");
    if (writer->namer)
        return scalar(writer, writer->namer->file(writer->namer->context, field, path));
    if (writer->bundle) {
        const char *copy = bundle_copy(writer->bundle, path);
        return scalar(writer, copy ? copy : name);
    }
    if (top && !(field->self_contained && writer->folder))
        return scalar(
            writer, arena_printf(arena, "%s:%s", mod_id(arena, need_mod(writer, top).name), name));
    const char *shipped = writer->folder ? NULL : library_shipped_name(writer->known, path, arena);
    if (shipped) return scalar(writer, arena_printf(arena, SHIPPED_PACK ":%s", shipped));
    const char *here = writer->folder;
    if (!here && writer->origin) here = path_whole(arena, path_folder(arena, writer->origin));
    const char *near = here ? path_within(here, path_whole(arena, path)) : NULL;
    if (near && file_exists(path) &&
        !(field->self_contained && writer->folder && strchr(near, '/')))
        return scalar(writer, near);
    const char *copy = writer->folder ? take_along(writer, path) : NULL;
    if (!copy)
        writer->folder = NULL; // nothing will be saved, and the second pass need not say so again
    return scalar(writer, copy ? copy : path_name(path));
}

static void write_fields(Writer *writer, const Schema *schema, const char *def, const char *base,
                         Node *map);

static Node *write_out(Writer *writer, const Schema *kind, const DefInfo *def, const char *id) {
    Node *map = node_make(writer->arena, NODE_MAP, "", NULL);
    node_put(writer->arena, map, "id", scalar(writer, id));
    write_fields(writer, kind, (const char *)def, NULL, map);
    return map;
}

static bool id_is_taken(const Writer *writer, const Schema *kind, const char *id) {
    for (const Link *link = writer->links.items; link < writer->links.items + writer->links.count;
         link++)
        if (link->kind == kind && link->id && !strcmp(link->id, id)) return true;
    return false;
}

static const char *own_id_of(const Schema *kind, const DefInfo *def) {
    return def->id ? def->id : kind->name;
}

static Node *write_link(Writer *writer, const Schema *kind, const DefInfo *def) {
    const char *own_id = own_id_of(kind, def);
    if (writer->namer) {
        const char *given = writer->namer->link(writer->namer->context, kind, def);
        return given ? scalar(writer, given) : write_out(writer, kind, def, own_id);
    }
    bool named = writer->known ? library_find(writer->known, kind, own_id) == def : def->shipped;
    if (named && writer->bundle && !def->shipped)
        return scalar(writer, bundle_add(writer->bundle, kind, def, false));
    if (named && !writer->carries) need_mod_of(writer, def);
    if (!writer->carries)
        return named ? scalar(writer, own_id) : write_out(writer, kind, def, own_id);
    int twin = 1; // going on from the last namesake keeps thousands from taking cubic time
    for (int i = 0; i < writer->links.count; i++) {
        const Link *link = &writer->links.items[i];
        if (link->def == def) return scalar(writer, link->id);
        if (!named && link->kind == kind && !strcmp(own_id_of(kind, link->def), own_id))
            twin = maxi(twin, link->twin);
    }
    if (named) need_mod_of(writer, def);
    // Under another id, the cues that call it by this one would miss it.
    if (!named && kind->known_by_id && id_is_taken(writer, kind, own_id))
        return write_out(writer, kind, def, own_id);
    const char *id = own_id;
    while (!named && id_is_taken(writer, kind, id))
        id = arena_printf(writer->arena, "%s-%d", own_id, ++twin);
    int index = writer->links.count;
    array_push(&writer->links, (Link){kind, def, id, twin, NULL});
    Node *tree = named ? NULL : write_out(writer, kind, def, id);
    writer->links.items[index].tree = tree;
    return scalar(writer, id);
}

static Node *write_value(Writer *writer, const Field *field, const char *value, const char *base);

static Node *write_block(Writer *writer, const Schema *schema, const char *block,
                         const char *base) {
    Node *map = node_make(writer->arena, NODE_MAP, "", NULL);
    if (!schema->variant) {
        write_fields(writer, schema, block, base, map);
        if (writer->namer && writer->namer->block)
            writer->namer->block(writer->namer->context, schema, block, map);
        return map;
    }
    Node *choice = write_value(writer, schema->fields, block + schema->fields->offset, NULL);
    const Field *field = schema_field(schema, choice->text);
    if (!field) return choice;
    node_put(writer->arena, map, field->name,
             write_value(writer, field, block + field->offset, NULL));
    return map;
}

// `base` is the value that this one will be merged over, or NULL.
static Node *write_value(Writer *writer, const Field *field, const char *value, const char *base) {
    switch (field->type) {
    case FIELD_BOOL:
        return scalar(writer, *(const bool *)value ? "true" : "false");
    case FIELD_INT:
        return scalar(writer, arena_printf(writer->arena, "%d", *(const int *)value));
    case FIELD_ENUM:
        return scalar(writer, field->choices[*(const int *)value]);
    case FIELD_TEXT:
    case FIELD_NAME:
        return scalar(writer, text_at(value));
    case FIELD_FILE:
        return write_file_name(writer, field, text_at(value));
    case FIELD_BLOCK:
        return write_block(writer, field->schema, value, base);
    case FIELD_OPTIONAL:
        if (!pointer_at(value)) return scalar(writer, "none");
        return write_block(writer, field->schema, pointer_at(value),
                           base ? pointer_at(base) : NULL);
    case FIELD_REF:
        if (!pointer_at(value)) return scalar(writer, "none");
        return write_link(writer, field->schema, (const DefInfo *)pointer_at(value));
    default:
        return write_floats(writer, field, (const float *)value);
    }
}

static Node *write_list(Writer *writer, const Field *field, AnyList list) {
    Node *node = node_make(writer->arena, NODE_LIST, "", NULL);
    for (int i = 0; i < list.count; i++)
        node_append(writer->arena, node,
                    write_value(writer, field, list.items + (size_t)i * field_size(field), NULL));
    return node;
}

static bool is_always_saved(const Field *field) {
    bool telling = field->telling;
    for (int i = 0; field->type == FIELD_BLOCK && !field->most && i < field->schema->field_count;
         i++)
        telling |= field->schema->fields[i].telling;
    return telling || field->required;
}

static void write_fields(Writer *writer, const Schema *schema, const char *def, const char *base,
                         Node *map) {
    const char *standard = base ? base : defaults_of(writer, schema);
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        const char *member = def + field->offset, *usual = standard + field->offset;
        if (field_is_none(field, def))
            node_put(writer->arena, map, field->name, scalar(writer, "none"));
        if (field->given_at
                ? !field_is_given(field, def)
                : members_equal(field, member, usual) && (base || !is_always_saved(field)))
            continue;
        node_put(writer->arena, map, field->name,
                 field->most
                     ? write_list(writer, field, list_at(member))
                     : write_value(writer, field, member, base || field->fallback ? usual : NULL));
    }
}

static void write_carried(Writer *writer, Node *root) {
    Node *kinds = node_make(writer->arena, NODE_MAP, "", NULL);
    const Link *end = writer->links.items + writer->links.count;
    for (const Link *first = writer->links.items; first < end; first++) {
        if (!first->tree || node_get(kinds, first->kind->folder)) continue;
        Node *list = node_make(writer->arena, NODE_LIST, "", NULL);
        for (const Link *link = first; link < end; link++)
            if (link->tree && link->kind == first->kind)
                node_append(writer->arena, list, link->tree);
        node_put(writer->arena, kinds, first->kind->folder, list);
    }
    if (kinds->count) node_put(writer->arena, root, "definitions", kinds);
}

static Node *write_root(Writer *writer, const Schema *schema, const void *def,
                        const DefInfo *base) {
    Node *root = node_make(writer->arena, NODE_MAP, "", NULL);
    node_put(writer->arena, root, "format",
             scalar(writer, arena_printf(writer->arena, "%d", FORMAT_VERSION)));
    if (base) node_put(writer->arena, root, "extends", scalar(writer, base->id));
    write_fields(writer, schema, def, (const char *)base, root);
    return root;
}

// Forgets what the file carries and keeps what it names, and returns whether it carried any.
static bool forget_carried(Writer *writer) {
    int before = writer->links.count;
    writer->links.count = 0;
    for (int i = 0; i < before; i++)
        if (!writer->links.items[i].tree)
            writer->links.items[writer->links.count++] = writer->links.items[i];
    return writer->links.count < before;
}

static Node *write_document(Writer *writer, const Schema *schema, const void *def,
                            SaveOptions options) {
    FREE_ON_FAILURE(writer->links.items);
    FREE_ON_FAILURE(writer->defaults.items);
    FREE_ON_FAILURE(writer->needed.items);
    writer->known = options.known;
    writer->home = options.home;
    writer->origin = schema->folder ? ((const DefInfo *)def)->path : NULL;
    if (options.base) need_mod_of(writer, options.base);
    writer->carries = schema->carries;
    Node *root = write_root(writer, schema, def, options.base);
    // Only now are all the ids known that a carried definition must not hide.
    if (forget_carried(writer)) {
        root = write_root(writer, schema, def, options.base);
        write_carried(writer, root);
    }
    if (schema->folder) write_needs(writer, root);
    array_free(&writer->needed);
    array_free(&writer->links);
    array_free(&writer->defaults);
    return root;
}

Node *save_tree(const Schema *schema, const void *def, SaveOptions options, Arena *arena) {
    return write_document(&(Writer){.arena = arena}, schema, def, options);
}

Node *save_named(const Schema *schema, const void *def, Namer namer, Arena *arena) {
    return write_document(&(Writer){.arena = arena, .namer = &namer}, schema, def,
                          (SaveOptions){0});
}

char *save_text(const Schema *schema, const void *def, SaveOptions options, Arena *arena) {
    Arena tree = {0};
    FREE_ARENA_ON_FAILURE(&tree);
    char *text = node_text(save_tree(schema, def, options, &tree), arena);
    arena_free(&tree);
    return text;
}

char *save_bundled(const Schema *schema, const void *def, Bundle *bundle) {
    Writer writer = {.arena = bundle->arena, .bundle = bundle};
    return node_text(write_document(&writer, schema, def, (SaveOptions){.known = bundle->library}),
                     bundle->arena);
}

bool save_file(const Schema *schema, const void *def, SaveOptions options, const char *path,
               Errors *errors) {
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    int earlier = errors->messages.count;
    const char *folder = path_whole(&arena, path_folder(&arena, path));
    Writer writer = {.arena = &arena, .folder = folder, .errors = errors};
    const char *text = node_text(write_document(&writer, schema, def, options), &arena);
    if (strlen(text) > (size_t)NODE_MAX_FILE_MB << 20)
        errors_add(errors, "%s: cannot write: it would pass the limit of %d MB, and not open again",
                   path, NODE_MAX_FILE_MB);
    bool saved = errors->messages.count == earlier && file_write(path, text, strlen(text), errors);
    arena_free(&arena);
    return saved;
}
