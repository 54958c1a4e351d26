#include "app/edit/faction_files.h"

#include "app/edit/export.h"
#include "app/edit/own_files.h"
#include "base/files.h"
#include "base/save.h"
#include "base/text.h"
#include "base/words.h"

#include <string.h>

static const char *name_of(const Document *document) {
    return ((const FactionDef *)document->version)->name;
}

static bool is_given(const Catalog *catalog, const char *name) {
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++)
        if (!strcmp(((const UnitDef *)catalog_at(catalog, &unit_schema, i))->faction, name))
            return true;
    return false;
}

// Former names make a renaming one write, and bring along the units whose files cannot be changed.
// They follow from what is on disk, as an undo may go back past a save.
static void list_former_names(FactionDef *faction, const FactionDef *before, const Catalog *catalog,
                              Arena *arena) {
    faction->formerly = before->formerly;
    if (!strcmp(before->name, faction->name)) return;
    const char **names = ARENA_NEW(arena, const char *, before->formerly.count + 1);
    int count = 0;
    names[count++] = before->name;
    for (int i = 0; i < before->formerly.count && count < FACTION_MOST_FORMER_NAMES; i++) {
        const char *former = before->formerly.items[i];
        if (strcmp(former, faction->name) != 0 && is_given(catalog, former))
            names[count++] = former;
    }
    faction->formerly.items = names;
    faction->formerly.count = count;
}

static void write_faction(const Document *document, Written *written, Arena *arena) {
    FactionDef faction = *(const FactionDef *)document->version;
    const FactionDef *before = document->context;
    if (before) list_former_names(&faction, before, document->catalog, arena);
    written->text =
        save_text(&faction_schema, &faction, (SaveOptions){.home = document->home}, arena);
}

const DocumentKind faction_document = {
    .schema = &faction_schema, .size = sizeof(FactionDef), .name = name_of, .write = write_faction};

bool faction_is_editable(const FactionDef *faction, const char *mods) {
    Arena arena = {0};
    bool editable = !faction->info.id || own_id(mods, &faction_schema, faction->info.path, &arena);
    arena_free(&arena);
    return editable;
}

const char *faction_name_fault(const FactionDef *before, const char *name, const Catalog *catalog,
                               Arena *arena) {
    if (!*name) return "It needs a name";
    if (before && !strcmp(before->name, name)) return NULL;
    const char *folded = words_fold(arena, name);
    // A name that units still give is taken too, or they would change sides.
    const char *holder = is_given(catalog, name) ? faction_named(catalog, name).name : NULL;
    Factions factions = faction_list(catalog, arena);
    for (int i = 0; i < factions.count; i++) {
        const char *other = factions.items[i].name;
        if (before && !strcmp(other, before->name)) continue;
        if (!strcmp(words_fold(arena, other), folded))
            return arena_printf(arena, "There is a faction called %s already", other);
        if (holder && !strcmp(other, holder))
            return arena_printf(arena, "Some units of %s still go by that name", other);
    }
    return NULL;
}

int faction_size(const Catalog *catalog, const char *name) {
    int count = 0;
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *unit = catalog_at(catalog, &unit_schema, i);
        count += unit->role != UNIT_EXTRA && faction_has(catalog, name, unit);
    }
    return count;
}

// `text` with another value in place of `old`, if that is written plainly or in quotes.
static const char *splice(const char *text, const Node *old, const char *name, Arena *arena) {
    const char *line = text;
    for (int i = 1; i < old->line && strchr(line, '\n'); i++)
        line = strchr(line, '\n') + 1;
    const char *key = strstr(line, "faction"), *start = key ? strchr(key, ':') : NULL;
    if (start) start = strstr(start, old->text);
    if (!start) return text;
    const char *end = start + strlen(old->text);
    if (start[-1] == *end && (*end == '"' || *end == '\'')) {
        start--;
        end++;
    }
    const char *value = node_text(node_make(arena, NODE_SCALAR, name, NULL), arena);
    return arena_printf(arena, "%.*s%.*s%s", (int)(start - text), text, (int)strcspn(value, "\n"),
                        value, end);
}

// Changing just the value keeps the author's comments. If that would not read as it should, the
// file is written anew.
static const char *refiled(const char *text, Node *root, const char *name, Arena *arena) {
    const char *spliced = splice(text, node_get(root, "faction"), name, arena);
    node_put(arena, root, "faction", node_make(arena, NODE_SCALAR, name, NULL));
    const char *anew = node_text(root, arena);
    Errors ignored = {0};
    const Node *read = node_parse("", spliced, strlen(spliced), arena, &ignored);
    errors_free(&ignored);
    return read && !strcmp(node_text(read, arena), anew) ? spliced : anew;
}

// One that inherits its faction is left to follow what it extends.
static bool refile(const UnitDef *unit, const char *name, Arena *arena, Errors *errors) {
    size_t size;
    const char *path = unit->info.path;
    const char *text = text_read(path, NODE_MAX_FILE_MB, &size, arena, errors);
    Node *root = text ? node_parse(path, text, size, arena, errors) : NULL;
    if (!node_get(root, "faction")) return false;
    text = refiled(text, root, name, arena);
    return file_write(path, text, strlen(text), errors);
}

int faction_refile(const Catalog *catalog, const char *mods, const char *from, const char *to,
                   Errors *errors) {
    Arena arena = {0};
    int changed = 0;
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *unit = catalog_at(catalog, &unit_schema, i);
        if (strcmp(unit->faction, to) != 0 && faction_has(catalog, from, unit) &&
            own_id(mods, &unit_schema, unit->info.path, &arena))
            changed += refile(unit, to, &arena, errors);
    }
    arena_free(&arena);
    return changed;
}

const char *faction_export(const Catalog *catalog, const char *name, const char *folder,
                           Arena *arena, Errors *errors) {
    FactionDef faction = faction_named(catalog, name);
    int units = catalog_count(catalog, &unit_schema), count = 0;
    Exported *roots = ARENA_NEW(arena, Exported, units + 1);
    for (int i = 0; i < units; i++) {
        const UnitDef *unit = catalog_at(catalog, &unit_schema, i);
        if (!unit->info.shipped && faction_has(catalog, faction.name, unit))
            roots[count++] = (Exported){&unit_schema, unit};
    }
    if (faction.info.id && !faction.info.shipped)
        roots[count++] =
            (Exported){&faction_schema, catalog_find(catalog, &faction_schema, faction.info.id)};
    if (count) return export_pack(catalog, roots, count, faction.name, folder, arena, errors);
    errors_add(errors, "%s has nothing in it that the game does not come with", faction.name);
    return NULL;
}
