// New units that are copies: of one of the player's own, or of a file from elsewhere.
#include "app/edit/own_files.h"
#include "app/workshop/draft.h"
#include "base/save.h"

#include <string.h>

// Without the number that own_free_name puts at its end.
static const char *stem_of(const char *name, Arena *arena) {
    const char *space = strrchr(name, ' ');
    bool numbered = space && space[1] && !space[1 + strspn(space + 1, "0123456789")];
    return numbered ? arena_printf(arena, "%.*s", (int)(space - name), name) : name;
}

// The new name is no step of its history.
static void rename_from_the_start(WorkshopDraft *draft, const char *name) {
    Document *document = &draft->document;
    draft->values.name = name;
    memcpy(document->committed, &draft->values, sizeof draft->values);
    document_detach(document);
}

void workshop_draft_fork(WorkshopDraft *draft, const Catalog *newest) {
    Arena *arena = &draft->document.arena;
    const char *name = draft->values.name, *id = own_id_for(name, arena);
    if (!*id || !strcmp(id, "none"))
        name = arena_printf(arena, "%s %s", name, unit_schema.name);
    else if (draft->document.id)
        name = stem_of(name, arena);
    rename_from_the_start(draft, own_free_name(newest, &unit_schema, name, arena));
}

static const char *nameless_text(const UnitDef *unit, Arena *arena) {
    UnitDef nameless = *unit;
    nameless.name = "";
    return save_text(&unit_schema, &nameless, (SaveOptions){0}, arena);
}

// An earlier copy may have had to take a longer name.
static const UnitDef *find_twin(const Catalog *catalog, const UnitDef *unit) {
    Arena arena = {0};
    const char *text = nameless_text(unit, &arena);
    const UnitDef *twin = NULL;
    for (int i = 0; i < catalog_count(catalog, &unit_schema) && !twin; i++) {
        const UnitDef *other = catalog_at(catalog, &unit_schema, i);
        if (!strncmp(other->name, unit->name, strlen(unit->name)) &&
            !strcmp(nameless_text(other, &arena), text))
            twin = other;
    }
    arena_free(&arena);
    return twin;
}

const char *workshop_import(const char *path, const char *mods, Reload *reload, void *context,
                            Arena *arena, Errors *errors) {
    const Catalog *catalog = reload(context);
    WorkshopDraft draft;
    if (!workshop_draft_open(&draft, catalog, path, mods, errors)) return NULL;
    const UnitDef *twin = find_twin(catalog, draft.original);
    const char *id = twin ? twin->info.id : draft.document.id;
    if (!id) {
        workshop_draft_fork(&draft, catalog);
        if (document_save(&draft.document, reload, context, errors)) id = draft.document.id;
    }
    if (id) id = arena_printf(arena, "%s", id);
    workshop_draft_free(&draft);
    return id;
}
