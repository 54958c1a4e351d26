#include "versus/online/edition.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/plain.h"
#include "base/sort.h"
#include "base/vec.h"
#include "base/words.h"
#include "source_digest.h"

#include <inttypes.h>

enum { MOST_NAMED = 5, LARGEST_FILE_MB = 64, DIGEST_DIGITS = 16 };

enum { LONGEST_MANIFEST = 1 << 20 }; // bytes that are compared

typedef ARRAY(const char *) Lines;

static uint64_t digest_file(const char *path) {
    Errors errors = {0};
    uint64_t hash = digest_of_file(HASH_START, path, LARGEST_FILE_MB, &errors);
    errors_free(&errors);
    return hash;
}

static const char *write_manifest(const char *shipped, Arena *arena) {
    ARRAY(char) text = {0};
    Arena scratch = {0};
    for (const Schema *const *kind = catalog_kinds; *kind; kind++) {
        const char *folder = arena_printf(&scratch, "%s/%s", shipped, (*kind)->folder);
        for (const char **name = folder_list_quietly(folder, &scratch); *name; name++) {
            const char *path = arena_printf(&scratch, "%s/%s", folder, *name);
            if (!path_is_yaml(path) && !media_is(MEDIA_IMAGE, path)) continue;
            const char *line = arena_printf(&scratch, "%s/%s %016" PRIx64 "\n", (*kind)->folder,
                                            *name, digest_file(path));
            while (*line)
                array_push(&text, *line++);
        }
    }
    array_push(&text, '\0');
    const char *manifest = arena_printf(arena, "%s", text.items);
    array_free(&text);
    arena_free(&scratch);
    return manifest;
}

Edition edition_own(const Catalog *catalog, const char **manifest, Arena *arena) {
    *manifest = write_manifest(library_shipped_folder(catalog_library(catalog)), arena);
    return (Edition){.protocol = PROTOCOL_VERSION,
                     .version = FRACAS_VERSION,
                     .source = hash_bytes(HASH_START, SOURCE_DIGEST, sizeof SOURCE_DIGEST),
                     .data = hash_bytes(HASH_START, *manifest, strlen(*manifest)),
                     .rounding = physics_rounding_probe()};
}

const char *edition_difference(const Edition *own, const Edition *other, Arena *arena) {
    if (own->protocol != other->protocol)
        return arena_printf(arena,
                            "has Fracas %s with protocol %d, and this is %s with protocol %d",
                            other->version, other->protocol, own->version, own->protocol);
    if (own->source == other->source) return NULL;
    return arena_printf(
        arena, "has another build: Fracas %s (%08" PRIx32 "), and this is %s (%08" PRIx32 ")",
        other->version, (uint32_t)other->source, own->version, (uint32_t)own->source);
}

static Lines sorted_lines(Blob manifest, Arena *arena) {
    char *rest = arena_printf(arena, "%.*s", mini(manifest.size, LONGEST_MANIFEST),
                              (const char *)manifest.bytes);
    Lines lines = {0};
    for (char *line; (line = words_take(&rest, "\n"));)
        if (strlen(line) > DIGEST_DIGITS + 1) array_push(&lines, line);
    array_sort(&lines, sort_by_text);
    return lines;
}

static const char *file_of(const char *line, Arena *arena) {
    char *file = arena_printf(arena, "%.*s", (int)strlen(line) - DIGEST_DIGITS - 1, line);
    plain_in_place(file);
    return words_excerpt(arena, file);
}

const char *edition_data_difference(const char *own, Blob other, Arena *arena) {
    Lines ours = sorted_lines(blob_of(own), arena);
    Lines theirs = sorted_lines(other, arena);
    const char *named = "", *last = "";
    int count = 0;
    for (int i = 0, k = 0; (i < ours.count || k < theirs.count) && count <= MOST_NAMED;) {
        int order = i == ours.count     ? 1
                    : k == theirs.count ? -1
                                        : strcmp(ours.items[i], theirs.items[k]);
        const char *file =
            order ? file_of(order < 0 ? ours.items[i] : theirs.items[k], arena) : last;
        if (strcmp(file, last) != 0)
            named = count++ == MOST_NAMED
                        ? arena_printf(arena, "%s and more", named)
                        : arena_printf(arena, "%s%s%s", named, *named ? ", " : ": ", file);
        last = file;
        i += order <= 0;
        k += order >= 0;
    }
    array_free(&ours);
    array_free(&theirs);
    return arena_printf(arena, "has other shipped data%s", named);
}
