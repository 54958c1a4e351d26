#include "versus/online/evidence.h"

#include "base/files.h"
#include "system/clock.h"

#include <inttypes.h>
#include <stdio.h>

enum { LINE_SIZE = 32 };

static const char *fresh_folder(const char *parent, const char *whose, Arena *arena) {
    LocalTime now = clock_local_time();
    const char *stem =
        arena_printf(arena, "%s/mismatch-%d%02d%02d-%02d%02d%02d-%s", parent, now.year, now.month,
                     now.day, now.hour, now.minute, now.second, whose);
    const char *folder = stem;
    for (int copy = 2; folder_exists(folder); copy++)
        folder = arena_printf(arena, "%s-%d", stem, copy);
    return folder;
}

const char *evidence_save(const char *parent, const char *whose, const BattleDef *logged,
                          const uint64_t *hashes, int ticks, Arena *arena, Errors *errors) {
    const char *folder = fresh_folder(parent, whose, arena);
    char *text = ARENA_NEW(arena, char, ticks *LINE_SIZE), *end = text;
    for (int i = 0; i < ticks; i++)
        end += snprintf(end, LINE_SIZE, "%d %016" PRIx64 "\n", i + 1, hashes[i]);
    bool saved = folder_make(folder, errors) &&
                 battle_def_save(logged, arena_printf(arena, "%s/battle.yaml", folder), errors) &&
                 file_write(arena_printf(arena, "%s/hashes.txt", folder), text,
                            (size_t)(end - text), errors);
    return saved ? folder : NULL;
}
