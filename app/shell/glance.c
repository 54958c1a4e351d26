#include "app/shell/glance.h"

#include "base/hash.h"
#include "sim/mod_files.h"
#include "system/disk.h"

#include <string.h>

typedef struct Glance {
    Arena arena;
    uint64_t sum; // which the order of the files does not change
    int entries;
    bool blind;
} Glance;

typedef struct Level {
    Glance *glance;
    const char *path;
    int depth;
} Level;

static void take_in(void *context, const char *name, DiskStatus status) {
    const Level *level = context;
    Glance *glance = level->glance;
    if (*name == '.' || glance->blind) return;
    const char *path = arena_printf(&glance->arena, "%s/%s", level->path, name);
    const uint64_t facts[] = {status.modified_ns, status.size, status.identity};
    uint64_t hash = hash_bytes(HASH_START, path, strlen(path));
    glance->sum += status.kind == DISK_FILE ? hash_bytes(hash, facts, sizeof facts) : hash;
    if (status.kind == DISK_OTHER || ++glance->entries > MOD_MOST_ENTRIES ||
        level->depth > MOD_DEEPEST ||
        (status.kind == DISK_FOLDER &&
         !disk_scan(path, take_in, &(Level){glance, path, level->depth + 1})))
        glance->blind = true;
}

uint64_t glance_at(const char *folder) {
    Glance glance = {.sum = hash_bytes(HASH_START, folder, strlen(folder))};
    bool seen = disk_scan(folder, take_in, &(Level){&glance, folder, 0}) && !glance.blind;
    arena_free(&glance.arena);
    return seen ? glance.sum : 0;
}
