#include "app/workshop/draft.h"

#include "app/edit/own_files.h"
#include "app/workshop/wardrobe.h"
#include "base/save.h"

#include <string.h>

static const char NEW_FACTION[] = "Workshop", NO_FILE_YET[] = "draft";

// Whether `changes` loads as the same thing with no warning. Taking a key back to its default can
// earn one, and an `auto` in the base can come out otherwise.
static bool says_the_same(const Library *library, const Schema *kind, const Node *changes,
                          const void *def, Arena *arena) {
    Errors errors = {0};
    SaveOptions options = {.known = library};
    const void *again =
        library_parse(library, kind, NO_FILE_YET, node_text(changes, arena), arena, &errors);
    bool same =
        again && !errors.warnings.count &&
        !strcmp(save_text(kind, again, options, arena), save_text(kind, def, options, arena));
    errors_free(&errors);
    return same;
}

// A weapon or a skeleton that has been altered is written as the few changes to its own base.
static void shorten_links(const WorkshopDraft *draft, Node *root, Arena *arena) {
    const Library *library = catalog_library(draft->document.catalog);
    for (int i = 0; i < unit_schema.field_count; i++) {
        const Field *field = &unit_schema.fields[i];
        const Node *written = node_get(root, field->name);
        if (field->type != FIELD_REF || !written || written->kind != NODE_MAP) continue;
        const DefInfo *def =
            *(const DefInfo *const *)((const char *)&draft->values + field->offset);
        const void *base = def->id ? library_find(library, field->schema, def->id) : NULL;
        if (!base) continue;
        Node *changes = save_tree(field->schema, def,
                                  (SaveOptions){base, library, draft->document.home}, arena);
        if (says_the_same(library, field->schema, changes, def, arena))
            node_put(arena, root, field->name,
                     node_copy(arena, changes, node_get(changes, "format")));
    }
}

static void write_unit(const Document *document, Written *written, Arena *arena) {
    const WorkshopDraft *draft = document->context;
    const UnitDef *unit = &draft->values, *base = draft->base;
    SaveOptions options = {base, catalog_library(document->catalog), document->home};
    Node *root = save_tree(&unit_schema, unit, options, arena);
    shorten_links(draft, root, arena);
    // Left out, it might follow the new scale.
    if (base && unit->mass == base->mass && unit->scale != base->scale)
        node_printf(arena, root, "mass", "%g", (double)unit->mass);
    written->text = node_text(root, arena);
}

static const char *name_of(const Document *document) {
    return ((const UnitDef *)document->version)->name;
}

const DocumentKind workshop_document = {
    .schema = &unit_schema, .size = sizeof(UnitDef), .name = name_of, .write = write_unit};

// What a unit's file extends. Without a base, every field is written out.
static const UnitDef *find_base(const Catalog *catalog, const char *path, const char *id) {
    Errors ignored = {0};
    const Node *extends = node_get(node_load(path, &ignored.arena, &ignored), "extends");
    const UnitDef *base = extends ? catalog_find(catalog, &unit_schema, extends->text) : NULL;
    errors_free(&ignored);
    return base && id && !strcmp(base->info.id, id) ? NULL : base;
}

// A mass that only follows from the scale goes on following it.
static void loosen_mass(WorkshopDraft *draft) {
    Arena arena = {0};
    UnitDef loose = draft->values;
    loose.mass = NAN;
    const UnitDef *built = presets_build(draft->presets, &loose, &arena);
    if (built && built->mass == draft->values.mass) draft->values.mass = NAN;
    arena_free(&arena);
}

static void begin(WorkshopDraft *draft, const Catalog *catalog, const char *mods, const char *id) {
    draft->built = draft->original;
    draft->presets = presets_load(catalog, &draft->left_out);
    loosen_mass(draft);
    document_start(&draft->document, &workshop_document, catalog, &draft->values, mods, id);
    draft->document.context = draft;
    workshop_draft_check(draft);
}

void workshop_draft_start(WorkshopDraft *draft, const Catalog *catalog, const UnitDef *unit,
                          const char *mods) {
    *draft = (WorkshopDraft){.original = unit, .base = unit, .values = *unit};
    Arena *arena = &draft->document.arena;
    const char *id = own_id(mods, &unit_schema, unit->info.path, arena);
    if (id) {
        draft->base = find_base(catalog, unit->info.path, id);
    } else {
        draft->values.name =
            own_free_name(catalog, &unit_schema, arena_printf(arena, "My %s", unit->name), arena);
        draft->values.faction = NEW_FACTION;
        if (unit->role == UNIT_EXTRA) draft->values.role = UNIT_LINE;
    }
    begin(draft, catalog, mods, id);
}

bool workshop_draft_open(WorkshopDraft *draft, const Catalog *catalog, const char *path,
                         const char *mods, Errors *errors) {
    *draft = (WorkshopDraft){0};
    Arena *arena = &draft->document.arena;
    draft->original = library_read(catalog_library(catalog), &unit_schema, path, arena, errors);
    if (!draft->original) {
        arena_free(arena);
        return false;
    }
    const char *id = own_id(mods, &unit_schema, path, arena);
    draft->values = *draft->original;
    draft->base = find_base(catalog, path, id);
    begin(draft, catalog, mods, id);
    if (!id) document_detach(&draft->document);
    if (id || !draft->problem) return true;
    errors_add(errors,
               "%s: it needs files that lie beside it (%s). Put them all in a mod, and make a pack "
               "of that with `fracas pack`",
               path, draft->problem);
    workshop_draft_free(draft);
    return false;
}

void workshop_draft_free(WorkshopDraft *draft) {
    document_free(&draft->document);
    presets_free(draft->presets);
    errors_free(&draft->left_out);
    arena_free(&draft->built_arena);
}

bool workshop_draft_check(WorkshopDraft *draft) {
    Document *document = &draft->document;
    if (draft->checked_revision == document->revision) return false;
    draft->checked_revision = document->revision;
    Arena arena = {0};
    Errors errors = {0};
    // It is judged where it would be saved, since files are named from there.
    const char *path =
        arena_printf(&arena, "%s/%s/%s.yaml", document->home, unit_schema.folder, NO_FILE_YET);
    const UnitDef *built = library_parse(catalog_library(document->catalog), &unit_schema, path,
                                         document_write(document, &arena).text, &arena, &errors);
    draft->problem =
        built ? NULL
              : arena_printf(&document->arena, "%s", own_cause(errors.messages.items[0], path));
    errors_free(&errors);
    arena_free(built ? &draft->built_arena : &arena);
    if (built) {
        draft->built = built;
        draft->built_arena = arena;
    }
    return true;
}

void workshop_draft_take(WorkshopDraft *draft, const PresetOffer *offer) {
    if (offer->lock) return;
    Document *document = &draft->document;
    Arena arena = {0};
    const UnitDef before = draft->values;
    const char *text = document_write(document, &arena).text;
    bool several = offer->preset->slot == PRESET_ARMOR || offer->preset->slot == PRESET_POWER;
    (several && offer->worn ? presets_remove : presets_apply)(draft->presets, offer->preset,
                                                              &draft->values, &document->arena);
    if (offer->preset->slot == PRESET_ARMOR)
        wardrobe_settle_hair(document->catalog, &draft->values, &document->arena);
    if (!strcmp(text, document_write(document, &arena).text))
        draft->values = before;
    else
        document_changed(document, NULL);
    arena_free(&arena);
}

bool workshop_draft_fits(const WorkshopDraft *draft, const char *path, const void *def) {
    Arena arena = {0};
    int length = (int)strcspn(path, ".");
    const Field *field = schema_field(&unit_schema, arena_printf(&arena, "%.*s", length, path));
    const char *rest = path + length + (path[length] == '.');
    UnitDef tried = draft->values;
    char *member = field ? (char *)&tried + field->offset : NULL;
    // What lies deeper, or in a unit that is refused already, is for the loader to judge later.
    bool fits = draft->problem || !field || field->type != FIELD_REF ||
                (field->most ? strchr(rest, '.') != NULL : *rest);
    if (!fits && field->most) {
        AnyList list;
        memcpy(&list, member, sizeof list);
        const void **items = ARENA_NEW(&arena, const void *, list.count + 1);
        if (list.count) memcpy(items, list.items, (size_t)list.count * sizeof *items);
        items[*rest ? mini((int)strtol(rest, NULL, 10), list.count) : list.count++] = def;
        list.items = (char *)items;
        memcpy(member, &list, sizeof list);
    } else if (!fits) {
        memcpy(member, &def, sizeof def);
    }
    fits = fits || presets_build(draft->presets, &tried, &arena);
    arena_free(&arena);
    return fits;
}
