#include "app/edit/drafts.h"

#include "app/edit/own_files.h"
#include "app/shell/folders.h"
#include "base/files.h"
#include "base/writing.h"

#include <errno.h>
#include <string.h>

enum { MOST_DRAFTS = 1000 };

static const char NO_ID[] = "~new"; // no name gives this id

static DiskLock *lock(const char *folder, Arena *arena) {
    bool taken;
    return disk_lock(arena_printf(arena, "%s/.lock", folder), &taken);
}

static void hold(Draft *draft, const char *folder, DiskLock *held) {
    size_t size = strlen(folder) + 1;
    *draft = (Draft){.folder = memcpy(memory_alloc(size, 1), folder, size), .lock = held};
}

static bool begin(Draft *draft, const char *drafts, Arena *arena, Errors *errors) {
    if (!folders_make(drafts, errors)) return false;
    for (int number = 1; number <= MOST_DRAFTS; number++) {
        const char *folder = arena_printf(arena, "%s/%d", drafts, number);
        bool made = disk_make_folder(folder);
        if (!made && errno == EEXIST) continue;
        DiskLock *held = made ? lock(folder, arena) : NULL;
        if (!held) break;
        hold(draft, folder, held);
        return true;
    }
    return file_refuse_write(drafts, errors);
}

// After a change of id, the draft's earlier file has another name.
static void remove_others(const char *path, Arena *arena) {
    const char *folder = path_folder(arena, path);
    for (const char **name = folder_list_quietly(folder, arena); *name; name++)
        if (path_is_yaml(*name) && strcmp(*name, path_name(path)) != 0)
            disk_remove(arena_printf(arena, "%s/%s", folder, *name));
}

bool draft_keep(Draft *draft, const Document *document, const char *drafts, Errors *errors) {
    Errors found = {0};
    Arena *arena = &found.arena;
    const DocumentKind *kind = document->kind;
    Stored stored = STORED_FAILED;
    if (draft->folder || begin(draft, drafts, arena, &found)) {
        const char *path = arena_printf(arena, "%s/%s/%s.yaml", draft->folder, kind->schema->folder,
                                        document->id ? document->id : NO_ID);
        stored = document_store(document, kind->draft_schema ? kind->draft_schema : kind->schema,
                                path, &found);
        if (stored == STORED_WHOLE) remove_others(path, arena);
        own_sweep(draft->folder);
    }
    if (stored == STORED_FAILED)
        errors_add_all(errors, &found);
    else
        draft->kept_revision = document->revision;
    errors_free(&found);
    return stored != STORED_FAILED;
}

static void remove_all(const char *path, Arena *arena) {
    char **names = disk_own_status(path).kind == DISK_FOLDER ? disk_list(path) : NULL;
    for (int i = 0; names && names[i]; i++)
        remove_all(arena_printf(arena, "%s/%s", path, names[i]), arena);
    if (names)
        disk_remove_folder(path);
    else
        disk_remove(path);
    disk_list_free(names);
}

void draft_drop(Draft *draft) {
    Arena arena = {0};
    if (draft->folder) remove_all(draft->folder, &arena);
    // Windows may keep the lock's file, and so its folder, until that is closed.
    const char *left = draft->folder && folder_exists(draft->folder)
                           ? arena_printf(&arena, "%s", draft->folder)
                           : NULL;
    draft_let_go(draft);
    if (left) disk_remove_folder(left);
    arena_free(&arena);
}

void draft_let_go(Draft *draft) {
    if (draft->lock) disk_unlock(draft->lock);
    free(draft->folder);
    *draft = (Draft){0};
}

static bool find_file(LeftDraft *found, Arena *arena) {
    const char *top = found->draft.folder;
    for (const char **kind = folder_list_quietly(top, arena); *kind; kind++) {
        const char *folder = arena_printf(arena, "%s/%s", top, *kind);
        for (const char **name = folder_list_quietly(folder, arena); *name; name++) {
            if (!path_is_yaml(*name)) continue;
            found->kind = *kind;
            found->path = arena_printf(arena, "%s/%s", folder, *name);
            found->id = strcmp(path_id(arena, *name), NO_ID) ? path_id(arena, *name) : NULL;
            return true;
        }
    }
    return false;
}

bool draft_find(const char *drafts, int *next, LeftDraft *found, Arena *arena) {
    if (!folder_exists(drafts)) return false;
    while (*next <= MOST_DRAFTS) {
        const char *folder = arena_printf(arena, "%s/%d", drafts, (*next)++);
        DiskLock *held = lock(folder, arena);
        if (!held) continue;
        hold(&found->draft, folder, held);
        if (find_file(found, arena)) return true;
        draft_drop(&found->draft); // its game ended before the first file was whole
    }
    return false;
}
