#include "app/workshop/draft.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/save.h"
#include "base/words.h"
#include "system/disk.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const float TRIAL_GAP_M = 5; // from the middle to the edge of each side

static const char TRIAL[] =
    "name: Trial\n"
    "teams:\n"
    "- {name: Workshop, units: [{unit: {}, at: [-9, 0]}]}\n"
    "- name: Sparring\n"
    "  units:\n"
    "  - at: [9, 0]\n"
    "    count: %d\n"
    "    order: %s\n"
    "    unit:\n"
    "      name: Dummy\n"
    "      skin: '#e3c878'\n"
    "      look:\n"
    "      - {shape: cone, on: head, at: [0, 0, 0.2], size: [0.22, 0.22, 0.2], turn: [180, 0, 0],"
    " color: '#f2dd8a'}\n"
    "      - {shape: cylinder, on: torso, at: [0.17, 0, 0], size: [0.3, 0.3, 0.03], turn: [0, 90, "
    "0],"
    " color: '#ffffff'}\n"
    "      - {shape: cylinder, on: torso, at: [0.18, 0, 0], size: [0.14, 0.14, 0.03], turn: [0, "
    "90, 0],"
    " color: '#d8402c'}\n";

// What the file of one of the workshop's own units extends.
static const UnitDef *find_base(const Catalog *catalog, const UnitDef *unit) {
    Arena arena = {0};
    Errors ignored = {0}; // without a base, every field is written out
    const Node *extends = node_get(node_load(unit->info.path, &arena, &ignored), "extends");
    const UnitDef *base = extends ? catalog_find(catalog, &unit_schema, extends->text) : NULL;
    errors_free(&ignored);
    arena_free(&arena);
    return base == unit ? NULL : base;
}

// A mass that only follows from the scale goes on following it.
static void loosen_mass(WorkshopDraft *draft) {
    float mass = draft->values.mass;
    draft->values.mass = NAN;
    workshop_draft_check(draft);
    if (draft->problem || draft->built->mass != mass) draft->values.mass = mass;
}

void workshop_draft_start(WorkshopDraft *draft, const Catalog *catalog, const UnitDef *unit,
                          const char *mods) {
    *draft = (WorkshopDraft){
        .catalog = catalog, .original = unit, .base = unit, .values = *unit, .built = unit};
    draft->folder = arena_printf(&draft->arena, "%s/" WORKSHOP_MOD "/%s", mods, unit_schema.folder);
    if (!strcmp(path_folder(&draft->arena, unit->info.path), draft->folder)) {
        draft->id = unit->info.id;
        draft->base = find_base(catalog, unit);
    } else {
        draft->values.name = arena_printf(&draft->arena, "My %s", unit->name);
        draft->values.faction = "Workshop";
        if (unit->role == UNIT_EXTRA) draft->values.role = UNIT_LINE;
    }
    loosen_mass(draft);
    workshop_draft_check(draft);
    draft->saved_hash = draft->hash;
}

void workshop_draft_free(WorkshopDraft *draft) {
    array_free(&draft->history);
    arena_free(&draft->arena);
    arena_free(&draft->built_arena);
}

// A weapon or a skeleton that has been altered is written as the few changes to its own base.
static void shorten_links(const WorkshopDraft *draft, Node *root, Arena *arena) {
    const Library *library = catalog_library(draft->catalog);
    for (int i = 0; i < unit_schema.field_count; i++) {
        const Field *field = &unit_schema.fields[i];
        const Node *written = node_get(root, field->name);
        if (field->type != FIELD_REF || !written || written->kind != NODE_MAP) continue;
        const DefInfo *def =
            *(const DefInfo *const *)((const char *)&draft->values + field->offset);
        const void *base = def->id ? library_find(library, field->schema, def->id) : NULL;
        if (!base) continue;
        Node *changes =
            save_tree(field->schema, def,
                      (SaveOptions){base, library, path_folder(arena, draft->folder)}, arena);
        node_put(arena, root, field->name, node_copy(arena, changes, node_get(changes, "format")));
    }
}

const char *workshop_draft_text(const WorkshopDraft *draft, Arena *arena) {
    SaveOptions options = {draft->base, catalog_library(draft->catalog),
                           path_folder(arena, draft->folder)};
    Node *root = save_tree(&unit_schema, &draft->values, options, arena);
    shorten_links(draft, root, arena);
    return node_text(root, arena);
}

// The player sees no file, so a message's "file:line:column: " means nothing to them.
static const char *without_place(const char *message) {
    const char *cause = strstr(message, ": ");
    return cause ? cause + 2 : message;
}

void workshop_draft_check(WorkshopDraft *draft) {
    Arena arena = {0};
    Errors errors = {0};
    const char *text = workshop_draft_text(draft, &arena);
    draft->hash = hash_bytes(HASH_START, text, strlen(text));
    const UnitDef *built = library_parse(catalog_library(draft->catalog), &unit_schema, "draft",
                                         text, &arena, &errors);
    draft->problem =
        built ? NULL : arena_printf(&draft->arena, "%s", without_place(errors.messages.items[0]));
    errors_free(&errors);
    arena_free(built ? &draft->built_arena : &arena);
    if (!built) return;
    draft->built = built;
    draft->built_arena = arena;
}

void workshop_draft_undo(WorkshopDraft *draft) {
    if (!draft->history.count) return;
    draft->values = draft->history.items[--draft->history.count];
    workshop_draft_check(draft);
}

// Letters of any script and digits, with one underscore for each run of anything else.
static const char *id_for(const char *name, Arena *arena) {
    char *id = words_fold(arena, name), *end = id;
    for (const char *at = id; *at; at++) {
        if (*at & 0x80 || isalnum((unsigned char)*at))
            *end++ = *at;
        else if (end > id && end[-1] != '_')
            *end++ = '_';
    }
    end[end > id && end[-1] == '_' ? -1 : 0] = '\0';
    return id;
}

// Only the whole catalog shows a loop through the unit's own id.
static bool write_checked(WorkshopDraft *draft, const char *id, const char *path, Reload *reload,
                          void *context, Errors *errors) {
    size_t size = 0;
    const char *text = workshop_draft_text(draft, &draft->arena), *old = NULL;
    if (file_exists(path) &&
        !(old = file_read(path, NODE_MAX_FILE_MB, &size, &draft->arena, errors)))
        return false;
    if (!folder_make(draft->folder, errors) || !file_write(path, text, strlen(text), errors))
        return false;
    if (catalog_find(reload(context), &unit_schema, id)) return true;
    errors_add(errors, "%s would not load; a unit cannot ride, carry or summon itself", id);
    if (old)
        file_write(path, old, size, errors);
    else
        disk_remove(path);
    reload(context);
    return false;
}

const char *workshop_draft_save(WorkshopDraft *draft, Reload *reload, void *context,
                                Errors *errors) {
    const char *name = draft->values.name, *id = id_for(name, &draft->arena);
    if (draft->id && draft->original->info.id == draft->id && !strcmp(name, draft->original->name))
        id = draft->id;
    const char *path = arena_printf(&draft->arena, "%s/%s.yaml", draft->folder, id);
    bool own = draft->id && !strcmp(draft->id, id);
    if (draft->problem)
        errors_add(errors, "%s", draft->problem);
    else if (!*id || !strcmp(id, "none"))
        errors_add(errors, "'%s' cannot name a unit's file; give it another name", name);
    else if (!own && (file_exists(path) || catalog_find(draft->catalog, &unit_schema, id)))
        errors_add(errors, "there is a unit '%s' already; give this one another name", id);
    else if (write_checked(draft, id, path, reload, context, errors)) {
        draft->id = id;
        draft->saved_hash = draft->hash;
        return path;
    }
    return NULL;
}

BattleDef *workshop_draft_trial(const WorkshopDraft *draft, Sparring sparring, Arena *arena,
                                Errors *errors) {
    const char *text = arena_printf(arena, TRIAL, sparring == SPARRING_CROWD ? 12 : 1,
                                    sparring == SPARRING_ORIGINAL ? "attack" : "idle");
    BattleDef *def = battle_def_parse(draft->catalog, "trial", text, arena, errors);
    if (!def) return NULL;
    PlacementDef *own = def->teams.items[0].units.items, *other = def->teams.items[1].units.items;
    own->unit.def = draft->built;
    if (sparring == SPARRING_ORIGINAL) other->unit.def = draft->original;
    own->at.x = -TRIAL_GAP_M - unit_def_radius(own->unit.def);
    other->at.x = TRIAL_GAP_M + unit_def_radius(other->unit.def);
    return def;
}
